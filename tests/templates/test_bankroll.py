import random

import pytest

import xlcalc
from tests.support import flat

pytestmark = pytest.mark.slow


def test_a_pasted_log_with_blank_rows_and_currency_signs(fill):
    dice = random.Random(1)
    rows = [
        (None, None) if dice.random() < 0.05 else (22, dice.choice([None] * 6 + [40.5, 1234.5 / 9]))
        for _ in range(1500)
    ]
    costs, cashes = [cost for cost, _ in rows], [cash and round(cash, 2) for _, cash in rows]
    sheet = fill(
        "bankroll",
        Costs=[cost and "R$ 22,00" for cost in costs],
        Cashes=[cash and f"{cash:,.2f} BRL" for cash in cashes],
    )
    profit = sum(filter(None, cashes)) - sum(filter(None, costs))
    assert [sheet["Profit"], sheet["Running_profit"][-1]] == pytest.approx([profit] * 2)
    assert sheet["Share_cashed"] == pytest.approx(sum(map(bool, cashes)) / sum(map(bool, costs)))
    assert [sheet[name] for name in ("Logged_roi", "Low_roi", "High_roi")] == pytest.approx(
        flat("ROI_INTERVAL", costs, cashes)
    )


def test_the_planner(fill):
    sheet = fill(
        "bankroll", Buy_in=110, Fee=10, Entries=2000, Planned_roi="15%", Ahead=10_000, Costs=[10, None], Cashes=[0, 5]
    )
    game = (110, 0.15, flat("PAYOUT_TABLE", 200_000, 2000), 2000)
    assert sheet["Ruin"] == pytest.approx(xlcalc.call("MTT_RISK_OF_RUIN", 5000, *game, 1 / 11))
    assert sheet["Needed"] == pytest.approx(xlcalc.call("MTT_BANKROLL", *game, 1 / 11))
    assert sheet["Kelly"] == pytest.approx(xlcalc.call("MTT_KELLY", *game, 1 / 11))
    assert sheet["Outlook"] == pytest.approx(flat("MTT_OUTLOOK", *game, 10_000, 1 / 11))
    assert (sheet["Cash_ruin"], sheet["Cash_needed"]) == pytest.approx((0.024632127216141, 2426.5431415787))
    assert "cannot afford" in sheet.status_of("Planner")
    assert sheet.status.startswith("Row 27 of the log has a cash of 5 but no cost")


@pytest.mark.parametrize(
    ("costs", "cashes", "words"),
    [
        (["$10", "¥700", "€10"], [], 'Cost in row 27 has "¥700", which is not in the currency of "$10"'),
        (["$10"] * 5, ["€50"], "Costs and cashes are in different currencies"),
    ],
)
def test_currencies_are_never_added_up(fill, costs, cashes, words):
    sheet = fill("bankroll", Costs=costs, Cashes=cashes)
    assert sheet.status.startswith(words)
    assert (sheet["Profit"], sheet["Running_profit"]) == (None, [])


def test_a_sign_that_the_spreadsheet_swallowed_gets_a_note(live):
    sheet = live("bankroll", Costs=[10] * 5, Cashes=["$95"])
    assert "Note" not in sheet.status
    sheet.calc.type("Log!C26", "$10")
    sheet.calc.fill("Cashes", ["€95"])
    assert "others have none" in sheet.status


@pytest.mark.parametrize(
    ("cashes", "verdict"),
    [
        ([None] * 9 + [50], "Warning: your log speaks against this game. At its ROI the risk is 100.0%."),
        ([None] * 9 + [130], "Note: your log does not prove that ROI yet."),
        ([None, 30], "you can afford this game, even at the low end"),
    ],
)
def test_the_planner_goes_by_the_log(live, cashes, verdict):
    status = live("bankroll", Costs=[10] * 500, Cashes=cashes * (500 // len(cashes))).status_of("Planner")
    assert verdict in status
    assert ("can afford" in status) == ("can afford" in verdict)


def test_a_share_and_an_amount_are_not_mistaken_for_each_other(live):
    sheet = live("bankroll", Fee=2.2)
    needed = sheet["Needed"]
    sheet.calc.type("Fee", "10%")
    assert (sheet["Needed"], sheet.calc.shown("Fee")) == (pytest.approx(needed), "10%")
    for name, value, words in [
        ("Planned_roi", 4, "is 400%"),
        ("Accepted_risk", 5, "Risk that you accept is 5"),
        ("Bankroll", 0.5, "looks like 50%"),
        ("Win_rate", 0.05, "looks like 5%"),
        ("Deviation", 0.9, "looks like 90%"),
    ]:
        before = sheet[name]
        sheet.calc.fill(name, [value])
        assert words in sheet.status_of("Planner")
        sheet.calc.fill(name, [before])


def test_rows_may_be_inserted_in_the_log_and_deleted_from_it(live):
    sheet = live("bankroll", Costs=[10, 20, 30, 40, 50, 60], Cashes=[500])
    sheet.calc.delete("Log!A27", True)
    sheet.calc.insert("Log!A28:A29", True)
    sheet.calc.type("Log!C28", "7")
    assert (sheet.status[:2], sheet["Played"], sheet["Profit"]) == ("OK", 6, 303)
