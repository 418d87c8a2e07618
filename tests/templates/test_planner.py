import pytest

import xlcalc
from tests.support import flat
from xlcalc.importing.results import LOG_NAMES
from xlcalc.templates.bankroll.workbook import EXAMPLE

pytestmark = pytest.mark.slow


def test_a_sit_and_go_and_a_week_of_games(fill):
    week = {"Game_buy_ins": ["$5.50", None, "$55"], "Rois": ["-5%", None, 0.3], "Field_sizes": [9, None, 400]}
    one = {
        "Bankroll": 5000,
        "Schedule_bankroll_now": 8000,
        "Fee": 2,
        "Buy_in": 22,
        "Entries": 9,
        "Own_payouts": "60/40",
        "Planned_roi": 0.08,
        "Ahead": 200,
    }
    sheet = fill("bankroll", **one, **week, Times_a_week=[10, None, 0.5], Fee_shares=[0.1, None, "8%"], Weeks=20)

    game = 22, 0.08, "60/40", 9, 200, 1 / 11
    assert sheet.status_of("Planner").startswith("OK")
    assert sheet["Loss_chance"] == pytest.approx(xlcalc.call("MTT_LOSS_CHANCE", *game))
    assert [sheet["Usual_downswing"], sheet["Bad_downswing"]] == pytest.approx(flat("MTT_DOWNSWING", *game)[[2, 4]])
    assert sheet["Needed"] == pytest.approx(xlcalc.call("MTT_BANKROLL", *game[:4], 1 / 11))
    assert sheet["Most_markup"] == pytest.approx(1.08)

    mix = [5.5, 55], [-0.05, 0.3], [9, 400], [200, 10], [0.1, 0.08]
    assert sheet.status_of("Schedule").startswith("OK, but you cannot afford")
    assert sheet["Schedule_needed"] == pytest.approx(xlcalc.call("SCHEDULE_BANKROLL", *mix))
    assert sheet["Weeks_loss_chance"] == pytest.approx(xlcalc.call("SCHEDULE_LOSS_CHANCE", *mix))
    assert sheet["Weeks_bad_downswing"] == pytest.approx(flat("SCHEDULE_DOWNSWING", *mix)[4])
    assert [sheet[f"Weeks_profit_{at}"] for at in range(1, 6)] == pytest.approx(flat("SCHEDULE_OUTLOOK", *mix))
    assert sheet["Schedule_markup"] == pytest.approx((1100 * 0.95 + 550 * 1.3) / 1650)


def test_typos_are_named(live):
    sheet = live(
        "bankroll",
        **{name: value for name, value in EXAMPLE.items() if name not in [*LOG_NAMES, "Games"]},
        Bankroll=5000,
        Schedule_bankroll_now=8000,
    )
    for tab, name, values, words in [
        ("Schedule", "Rois", [0.25, None, 0.1], "Your true ROI in row 7 is blank"),
        ("Schedule", "Rois", [25, 0.2, 0.1], "Your true ROI in row 6 is 2500%"),
        ("Schedule", "Rois", [-0.5, 0.2, 0.1], "OK, but without a positive ROI"),
        ("Schedule", "Times_a_week", [20, 6, None], "Times a week in row 8 is blank"),
        ("Schedule", "Fee_shares", [1, 2, 9], "row 8 is 900%, more than any house"),
        ("Schedule", "Field_sizes", [300, None, 5000], "Entries in row 7 is blank"),
        ("Schedule", "Game_buy_ins", [11, None, 109], "Buy-in with fee in row 7 is blank"),
        ("Schedule", "Weeks", [9000], "at most 100,000"),
        ("Schedule", "Schedule_bankroll_now", [500], "cannot afford"),
        ("Planner", "Own_payouts", ["20/30/50"], "Pay table"),
    ]:
        before = sheet.cells(name)
        sheet.calc.fill(name, values)
        assert words in sheet.status_of(tab)
        sheet.calc.fill(name, before)
