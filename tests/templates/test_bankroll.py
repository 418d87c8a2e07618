import random
import statistics

import pytest

import xlcalc
from tests.importing.test_layouts import CASES
from tests.support import flat
from xlcalc.engine.computation import quietly
from xlcalc.importing import new_log
from xlcalc.languages import ENGLISH
from xlcalc.templates.bankroll.filling import with_log

pytestmark = pytest.mark.slow

GAME = {"Bankroll": 5000, "Buy_in": 22, "Fee": 2, "Entries": 500, "Planned_roi": 0.2}
WEEK = {"Game_buy_ins": [11], "Field_sizes": [90], "Rois": [0.3], "Times_a_week": [20]}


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
    assert [sheet["Profit"], sheet["Balance"]] == pytest.approx([profit] * 2)
    assert sheet["Share_cashed"] == pytest.approx(sum(map(bool, cashes)) / sum(map(bool, costs)))
    assert [sheet[name] for name in ("Logged_roi", "Low_roi", "High_roi")] == pytest.approx(
        flat("ROI_INTERVAL", costs, cashes)
    )


def test_the_planner(fill):
    sheet = fill(
        "bankroll",
        Bankroll=5000,
        Cash_bankroll=3000,
        Win_rate=5,
        Deviation=90,
        Buy_in=110,
        Fee=10,
        Entries=2000,
        Planned_roi="15%",
        Ahead=10_000,
        Costs=[10, None],
        Cashes=[0, 5],
    )
    game = (110, 0.15, flat("PAYOUT_TABLE", 200_000, 2000), 2000)
    assert sheet["Ruin"] == pytest.approx(xlcalc.call("MTT_RISK_OF_RUIN", 5000, *game, 1 / 11))
    assert sheet["Needed"] == pytest.approx(xlcalc.call("MTT_BANKROLL", *game, 1 / 11))
    assert sheet["Kelly"] == pytest.approx(xlcalc.call("MTT_KELLY", *game, 1 / 11))
    assert sheet["Outlook"] == pytest.approx(flat("MTT_OUTLOOK", *game, 10_000, 1 / 11))
    assert (sheet["Cash_ruin"], sheet["Cash_needed"]) == pytest.approx((0.024632127216141, 2426.5431415787))
    assert "cannot afford" in sheet.status_of("Planner")
    assert sheet.status.startswith("Row 7 of the log has a cash of 5 but no cost")


@pytest.mark.parametrize(
    ("costs", "cashes", "words"),
    [
        (["$10", "¥700", "€10"], [], 'Cost in row 7 has "¥700", which is not in the currency of "$10"'),
        ([10, "$10"], ["€50"], "Costs and cashes are in different currencies"),
    ],
)
def test_currencies_are_never_added_up(fill, costs, cashes, words):
    sheet = fill("bankroll", Costs=costs, Cashes=cashes)
    assert sheet.status.startswith(words)
    assert (sheet["Profit"], sheet["Balance"]) == (None, None)


def test_a_sign_that_the_spreadsheet_swallowed_gets_a_note(live):
    sheet = live("bankroll", Costs=[10] * 5, Cashes=[95])
    assert "Note" not in sheet.status
    sheet.calc.type("Log!C6", "$10")
    sheet.calc.fill("Cashes", ["€95"])
    assert "others have none" in sheet.status


@pytest.mark.parametrize(
    ("cashes", "verdict"),
    [
        ([None] * 9 + [50], "OK, but your log speaks against this game. At its ROI the risk is 100.0%."),
        ([None] * 9 + [130], "OK, but your log does not prove that ROI yet."),
        ([None, 30], "You can afford this game, even at the low end"),
    ],
)
def test_the_planner_goes_by_the_log(live, cashes, verdict):
    status = live("bankroll", **GAME, Costs=[10] * 500, Cashes=cashes * (500 // len(cashes))).status_of("Planner")
    assert verdict in status
    assert ("can afford" in status) == ("can afford" in verdict)


@pytest.mark.parametrize(
    ("cashes", "entries", "words"),
    [([12, None, None, None], 9, "OK, but you are probably losing"), ([None, 30], 9, "very likely a winner")],
)
def test_the_summary_puts_its_verdict_into_words(fill, cashes, entries, words):
    log = {"Costs": [10] * 300, "Cashes": cashes * (300 // len(cashes)), "Entrants": [entries] * 300}
    assert words in fill("bankroll", **log).status_of("Summary")


def test_a_share_and_an_amount_are_not_mistaken_for_each_other(live):
    sheet = live("bankroll", **GAME | {"Fee": 2.2}, Cash_bankroll=3000, Win_rate=5, Deviation=90)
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
        assert words in sheet.status_of("Cash games" if name in ("Win_rate", "Deviation") else "Planner")
        sheet.calc.fill(name, [before])


def test_rows_may_be_inserted_in_the_log_and_deleted_from_it(live):
    sheet = live("bankroll", Costs=[10, 20, 30, 40, 50, 60], Cashes=[500])
    sheet.calc.delete("Log!A7", True)
    sheet.calc.insert("Log!A8:A9", True)
    sheet.calc.type("Log!C8", "7")
    assert (sheet.status[:2], sheet["Played"], sheet["Profit"]) == ("OK", 6, 303)


def test_the_planners_go_by_the_balance(fill):
    sessions = [160, 40, 190, 70, 130, 100]
    sheet = fill(
        "bankroll",
        **GAME | {"Bankroll": None},
        **WEEK,
        Kinds=["Deposit", "Withdrawal", None, *["Cash game"] * 6],
        Costs=[None, 400, 100, *[100] * 6],
        Cashes=[6000, None, 300, *sessions],
        Shares_sold=[None, None, 0.5],
        Markups=[None, None, 1.2],
        Hours=[None] * 3 + ["2:00"] * 6,
    )
    balance = 6000 - 400 + (150 - 100 + 60) + 90
    assert [sheet[name] for name in ("Balance", "Played", "Profit", "Cash_profit", "Hourly_rate")] == [
        balance,
        1,
        200,
        90,
        7.5,
    ]
    assert sheet["Ruin"] == pytest.approx(
        xlcalc.call("MTT_RISK_OF_RUIN", balance, 22, 0.2, flat("PAYOUT_TABLE", 50_000, 500), 500, 1 / 11)
    )
    assert sheet["Logged_cash_ruin"] == pytest.approx(
        xlcalc.call("RISK_OF_RUIN", balance, 7.5, statistics.stdev(sessions) / 2**0.5)
    )
    assert sheet.status_of("Schedule").startswith("OK: your bankroll is 5,800. You can afford")


@pytest.mark.parametrize(
    ("cashes", "words"),
    [
        ([26] + [None] * 9, "at an ROI of -74.0%, speaks against"),
        ([], "speaks against"),
        ([130] + [None] * 9, "does not prove"),
        (["x"], "cannot be read"),
    ],
)
def test_the_schedule_goes_by_the_log(live, cashes, words):
    status = live("bankroll", **WEEK, Schedule_bankroll_now=8000, Costs=[10] * 200, Cashes=cashes * 20).status_of(
        "Schedule"
    )
    assert words in status and "can afford" not in status


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"B10": "Total", "C10": "=SUM(C6:C9)", "D10": "=SUM(D6:D9)"}, "Row 10 of the log looks like a total"),
        ({"C12": "=SUM(C6:C9)", "D12": "=SUM(D6:D9)"}, "Row 12 of the log looks like a total"),
        ({"D7": "2026-05-03"}, "Cash in row 7 is 46,145"),
        ({"C2010": "5"}, "The sheet Log has room up to row 2005"),
        ({"F7": "Cash game", "G7": "2:30", "I8": "50%"}, "OK: your own profit is 25,"),
    ],
)
def test_what_people_type_into_the_log(live, typed, words):
    sheet = live("bankroll", Dates=[46_140] * 4, Costs=[10] * 4, Cashes=[60])
    for cell, text in typed.items():
        sheet.calc.type(cell, text)
    assert sheet.status.startswith(words)
    assert sheet["Cash_hours"] == 2.5 or not words.startswith("OK")


def test_an_imported_log_is_live_in_libreoffice(calc, tmp_path):
    path = tmp_path / "mine.xlsx"
    path.write_bytes(with_log(new_log([CASES / "bankroll_tracker.csv"]), ENGLISH, quietly)[0])
    calc.open(path.as_uri(), True)
    assert (calc.shown("A6"), calc.shown("A3")) == (
        "2026-02-14",
        "OK: your own profit is 422.75, and your balance 1,222.75.",
    )
    calc.type("C12", "22.75")
    calc.type("E12", "EUR")
    assert calc.values("Balance") == [[1200]]
