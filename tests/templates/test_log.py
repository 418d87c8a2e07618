import pytest

pytestmark = pytest.mark.slow

JANUARY, FEBRUARY = 46_030, 46_060  # as a spreadsheet counts days
MIXED = {
    "Dates": [FEBRUARY, JANUARY, JANUARY + 1, None, JANUARY + 2, "2026-02-20", FEBRUARY + 1],
    "Costs": [10, 20, 0, None, 10, 10, 5],
    "Cashes": [None, 50, 7, None, None, 30, None],
    "Currencies": ["USD", "USD", "EUR", None, "EUR", "USD", "€"],
    "Rate_codes": ["USD", "EUR"],
}


def test_a_freeroll_and_two_currencies_by_stake_and_by_month(fill):
    sheet = fill("bankroll", **MIXED, Rates=[1, 2])
    assert [sheet.status_of(tab)[:2] for tab in ("Log", "Breakdown", "Rates")] == ["OK"] * 3
    figures = [sheet[name] for name in ("Played", "Profit", "Logged_roi", "Average_buy_in", "Worst_downswing")]
    assert figures == pytest.approx([6, 24, 24 / 70, 70 / 6, 40])
    assert sheet["Stake_names"] == ["Freerolls", "10.00", "20.00", "Total"]
    assert (sheet["Stake_played"], sheet["Stake_profits"]) == ([1, 3, 2, 6], [14, 0, 10, 24])
    assert (sheet["Month_names"], sheet["Month_profits"]) == (["2026-01", "2026-02", "Total"], [24, 0, 24])


def test_a_missing_rate_shows_no_money(fill):
    sheet = fill("bankroll", **MIXED, Rates=[1])
    for tab in ("Log", "Breakdown", "Rates"):
        assert sheet.status_of(tab).startswith('Row 8 of the log is in "EUR", which has no rate')
    assert (sheet["Profit"], sheet["Balance"], sheet["Stake_profits"]) == (None, None, [])


def test_a_doubtful_date_spoils_only_what_needs_dates(fill):
    sheet = fill("bankroll", Dates=["03/04/2026"], Costs=[10] * 5, Cashes=[80])
    assert sheet.status.startswith('Date in row 6 is "03/04/2026", which could be 2026-04-03 or 2026-03-04')
    assert (sheet["Profit"], sheet["Worst_downswing"], sheet["Month_names"]) == (30, None, [])


def test_a_blank_currency_beside_a_rate_gets_a_note(live):
    sheet = live("bankroll", Costs=[10] * 5, Cashes=[80], Currencies=["USD"], Rate_codes=["USD"], Rates=[5])
    assert sheet["Profit"] == 310
    assert "rows with no currency are taken to be in your own" in sheet.status


def test_an_empty_log_says_so(fill):
    assert fill("bankroll", Costs=[], Cashes=[]).status.startswith("The log is empty")
