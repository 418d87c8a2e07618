import datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import xlcalc
from tests.bankroll.simulation import winnings
from tests.support import column, flat, refusal


def report(*arguments):
    return xlcalc.call("LOG_REPORT", *arguments)


def test_a_freeroll_adds_to_the_roi_but_one_lucky_one_proves_nothing():
    costs, cashes = [10] * 100, list(winnings(np.random.default_rng(1), (100,), -0.2, [50, 30, 20], 9) * 10)
    roi, low, high = flat("ROI_INTERVAL", [*costs, 0], [*cashes, 5000])
    assert low < 0 < roi == pytest.approx((sum(cashes) + 5000) / 1000 - 1)
    assert high > roi
    assert flat("ROI_INTERVAL", [*costs, 0], [*cashes, 0]).tolist() == flat("ROI_INTERVAL", costs, cashes).tolist()
    assert flat("ROI_INTERVAL", [10] * 5 + [0], [0] * 5 + [20])[0] == pytest.approx(-0.6)


def test_the_downswing_is_the_worst_stretch_by_date_in_any_order_of_rows():
    dice = np.random.default_rng(2)
    cashes, days = dice.choice([0, 0, 0, 45], 60), 46_000 + np.arange(60)
    worst = max((10 - cashes[start:end]).sum() for start in range(60) for end in range(start, 61))
    for order in (np.arange(60), np.arange(60)[::-1], cashes.argsort()):
        assert report("downswing", [10] * 60, cashes[order], days[order]) == [[worst]]


def test_many_stakes_become_bands_and_old_months_are_joined():
    costs = [0, *range(1, 40)]
    stakes = report("stakes", costs, None)
    assert [row[:2] for row in stakes[:3]] == [["Freerolls", 1], ["1.00", 1], ["2.00 to 4.00", 3]]
    dates = [datetime.date(2020 + month // 12, month % 12 + 1, 28) for month in range(39)]
    months = report("months", costs, None, [*dates, None])
    assert [row[:2] for row in months[:2] + months[-2:]] == [
        ["Earlier", 3],
        ["2020-04", 1],
        ["No date", 1],
        ["Total", 40],
    ]
    assert sum(row[5] for row in stakes[:-1]) == sum(row[5] for row in months[:-1]) == -sum(costs)


@pytest.mark.parametrize(
    ("costs", "currencies", "codes", "rates", "spent"),
    [
        ([10, 10], ["EUR", "€"], None, None, 20),
        ([10, 10], [None, "eur"], "EUR", 1.5, 25),
        (["$10", "€10"], None, ["USD", "EUR"], [2, "1,5"], 35),
        ([10, 0], ["USDT", "GBP"], "usdt", 3, 30),
    ],
)
def test_rates(costs, currencies, codes, rates, spent):
    assert report("totals", costs, None, None, currencies, codes, rates)[0][2] == spent


@pytest.mark.parametrize(
    ("costs", "currencies", "codes", "rates", "words"),
    [
        ([10, 10], [None, "EUR"], None, None, 'Row 2 of the log is in "EUR", which has no rate'),
        ([10, "€10"], None, ["USD", "EUR"], [1, None], "no rate"),
        ([10, 10], ["$", "CAD"], ["$", "CAD"], [1, None], '"CAD", which has no rate'),
        ([10, 10], ["$", "CAD"], ["USD", "CAD"], [1, 0.7], "more than one rate"),
        ([10, "€10"], ["USD", "USD"], "USD", 1, 'not in the currency of "USD"'),
        ([10, 10], ["EUR", 5], "EUR", 1, "no currency"),
        ([10, 10], ["EUR", "EUR"], ["EUR", "€"], [1, 2], "has a rate already"),
        ([10, 10], ["EUR", "EUR"], ["EUR", "USD"], [0, 1], "above 0"),
        ([10, 10, 10], ["EUR", "EUR"], None, None, "same rows"),
        ([10, "5%"], None, None, None, "use an amount of money"),
    ],
)
def test_money_is_never_guessed(costs, currencies, codes, rates, words):
    assert words in str(refusal("LOG_REPORT", "totals", costs, None, None, currencies, codes, rates))


LEDGER = [
    # cost, cash, date, kind, hours, field, sold, markup, event
    (None, 1000, 46_000, "Deposit", None, None, None, None, None),
    (100, 500, 46_001, None, None, 300, "40%", 1.2, "Main"),
    (50, None, 46_002, "torneio", 3, None, 0.5, None, None),
    (200, 260, 46_003, "Cash game", "2:30", None, None, None, None),
    (200, 100, 46_004, "cash", 4, None, None, None, None),
    (300, None, 46_005, "Withdrawal", None, None, None, None, None),
]


def of_ledger(item, rows=LEDGER):
    costs, cashes, dates, *more = zip(*rows, strict=True)
    return [cell for (cell,) in report(item, costs, cashes, dates, None, None, None, None, *more)]


def test_a_ledger_worked_out_by_hand():
    own = (300 - 100 + 48) + (-50 + 25) + 60 - 100
    assert of_ledger("balance") == pytest.approx([1000 - 300 + own, 1000, 300, own, 100])
    assert of_ledger("tournaments") == [2, 0.5, 75, 350, pytest.approx(350 / 150), "", "", "Too early to say"]
    assert of_ledger("sessions") == [2, -40, 6.5, pytest.approx(-40 / 6.5), "", ""]
    assert of_ledger("running") == ["", 248, 223, 283, 183, ""]


def test_the_hourly_deviation_is_that_of_one_hour_whatever_the_sessions_last():
    dice = np.random.default_rng(3)
    hours = dice.integers(1, 12, 4000)
    profits = [dice.normal(10, 150, length).sum() for length in hours]
    rows = [
        (5000, 5000 + profit, None, "cash", int(length), *[None] * 4)
        for profit, length in zip(profits, hours, strict=True)
    ]
    untimed = (10, 9000, None, "cash", *[None] * 5)
    *_, rate, deviation, low = of_ledger("sessions", [*rows, untimed])
    assert (rate, deviation) == pytest.approx((sum(profits) / hours.sum(), 150), rel=0.03)
    assert rate - low == pytest.approx(1.96 * 150 / hours.sum() ** 0.5, rel=0.03)
    assert "leaves out the cash sessions that have no hours" in of_ledger("notes", [*rows, untimed])[0]


@given(
    st.lists(st.tuples(st.integers(1, 9), st.sampled_from([0, 0, 7, 45]), st.integers(46_000, 46_004)), min_size=1),
    st.randoms(),
)
def test_the_downswing_and_the_curve_do_not_depend_on_the_order_of_rows(rows, dice):
    days = [sum(cash - cost for cost, cash, on in rows if on == day) for day in range(46_000, 46_005)]
    worst, curve = (
        max(-sum(days[start:end]) for start in range(5) for end in range(6)),
        report("curve", *zip(*rows, strict=True)),
    )
    dice.shuffle(rows)
    assert report("downswing", *zip(*rows, strict=True)) == [[worst]]
    assert report("curve", *zip(*rows, strict=True)) == curve


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ((850, 1860, "Total"), "Row 7 of the log looks like a total"),
        ((150, 500, 46_031, *[None] * 5, "January total"), "looks like a total"),
        ((850, 1860), "looks like a total"),
        ((850,), "looks like a total"),
        ((10, 46_145, 46_006), "46,145, which is how a spreadsheet stores the date 2026-05-03"),
        ((46_000, None, 46_006), "stores the date"),
        ((0, 500, 46_006, *[None] * 5, "Deposit"), 'is called "Deposit"'),
        ((10, 20, 46_006, "Deposit"), "give it one amount"),
        ((10, 20, 46_006, "Bonus"), "use Tournament, Cash game"),
        ((None, 20, 46_006, "Cash game"), "but no cost"),
        ((10, 20, 46_006, "cash", 2.5 / 24), "type the hours, as in 2.5"),
        ((10, 20, 46_006, None, None, 1), "2 or more"),
        ((10, 20, 46_006, None, None, None, 50), "a share such as 50%"),
        ((10, 20, 46_006, None, None, None, 0.5, 0.2), "a multiple such as 1.2"),
    ],
)
def test_a_typo_in_a_row_is_named(row, words):
    with pytest.raises(xlcalc.InputError, match=words):
        of_ledger("balance", [*LEDGER, (*row, *[None] * (9 - len(row)))])


@pytest.mark.parametrize(
    "row", [(850, None, None, "Tournament"), (109, "46145", 46_006), (109, 46_200, 46_006), (109, 12_345, 46_006)]
)
def test_a_row_that_only_looks_like_a_typo_can_be_kept(row):
    assert of_ledger("tournaments", [*LEDGER, (*row, *[None] * (9 - len(row)))])[0] == 3


def test_decimal_marks_are_settled_for_each_currency():
    assert report("totals", ["R$ 1.100", "$5.50"], [None, "$2.500"], None, None, ["BRL", "USD"], [1, 1])[0][2:4] == [
        1105.5,
        2.5,
    ]


def test_a_log_that_was_read_before_is_read_again_once_a_cell_differs():
    costs = [1, 5]
    assert report("totals", costs, None)[0][2] == 6
    costs[0] = True
    assert "TRUE" in str(refusal("LOG_REPORT", "totals", costs, None))


def test_stakes_go_by_the_buy_in_and_money_by_the_cost():
    costs, cashes, buy_ins = column([33, 11, 0, 20]), column([0, 22, 50, 0]), column([11, None, 11, "€10"])
    more = [None, column(["USD", "USD", "USD", "EUR"]), column(["USD", "EUR"]), column([1, 2]), *[None] * 7, buy_ins]
    assert xlcalc.call("LOG_REPORT", "stakes", costs, cashes, *more) == [
        ["11.00", 3, 11, 44, 72, 28, pytest.approx(28 / 44)],
        ["20.00", 1, 20, 40, 0, -40, -1],
        ["Total", 4, 13.25, 84, 72, -12, pytest.approx(-12 / 84)],
    ]
    assert "a buy-in but no cost" in str(refusal("LOG_REPORT", "stakes", [5, None], [0, 0], *[None] * 11, [5, 5]))


def test_one_site_s_spellings_are_one_row_and_every_tournament_is_in_one():
    sites = ["GGNetwork", "gg poker", "Aria", "aria ", "ARIA", None, *(f"Club {at:02}" for at in range(20))]
    rows = xlcalc.call("LOG_REPORT", "sites", [5] * 26, [0] * 26, *[None] * 12, sites)
    assert [row[:2] for row in rows[:2] + rows[-3:]] == [
        ["Aria", 3],
        ["GGPoker", 2],
        ["Other sites", 2],
        ["No site", 1],
        ["Total", 26],
    ]


def test_a_month_s_sum_a_session_with_no_kind_and_a_marked_row():
    def notes(events, costs, hours=None):
        return "LOG_REPORT", "notes", costs, [0] * len(costs), *[None] * 6, hours, None, None, None, events

    assert "looks like a total" in str(refusal(*notes(["A", "B", "C", "September"], [7, 10, 20, 30])))
    assert xlcalc.call(*notes(["Daily 11", "Daily 11", "Daily 22"], [11, 11, 22]))[0] == [""]
    assert xlcalc.call(*notes(["January", "February", "March"], [20, 20, 20]))[0] == [""]
    assert "would count as a tournament" in str(refusal(*notes(["A", "1/2 cash"], [7, 200], [3, 4])))
    assert "would count as a tournament" in str(refusal(*notes(["A", "Dealer tip"], [7, 20])))
    assert "rows marked [?] (1 of them)" in xlcalc.call(*notes(["A", "[?] A"], [7, 7]))[0][0]


def test_a_game_that_was_pasted_twice_is_an_error():
    def log(*ids):
        return "LOG_REPORT", "totals", [5, 5, 5], [0, 0, 0], *[None] * 13, ids

    assert "Rows 1 and 3 of the log are the same game" in str(refusal(*log("7001", "7002", "7001")))
    assert [xlcalc.call(*log(*ids))[0][0] for ids in (["7001", "7002", "7001 (2)"], [None, None, "7"])] == [3, 3]


def test_a_prize_typed_again_gets_a_note():
    def note(costs, cashes, events, ids):
        more = [[46_100.8, 46_100], *[None] * 9, events, None, None, ids]
        return xlcalc.call("LOG_REPORT", "notes", costs, cashes, *more)[0][0]

    assert "with an ID and without one" in note([5, 5], [90, 90], ["Hot", "hot"], ids=["7001", None])
    assert note([5, 5], [90, 90], ["Hot", "Hot"], ids=["7001", "7002"]) == ""


def of_days(item, *rows):
    """Each row is a date, an event, a cost, a cash, a buy-in and a share sold."""
    dates, events, costs, cashes, buy_ins, sold = map(list, zip(*rows, strict=True))
    return xlcalc.call("LOG_REPORT", item, costs, cashes, dates, *[None] * 7, sold, None, events, buy_ins)


DAY_1 = "2026-03-30", "Main [Day 1A]", 50, 10, 50, 0.5
OTHER = "2026-03-31", "Daily", 10, 0, None, None


@pytest.mark.parametrize("buy_in", [50, None])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "name",
    [
        "Main [Day 2]",
        "main, final day",
        "Main - Final Table",
        "Main FT",
        "Main Final",
        "Main Day Two",
        "Main D2",
        "Main 2nd day",
        "Day 2: Main",
        "Main Day 2 (Sunday)",
    ],
)
def test_the_days_of_an_event_are_one_tournament(buy_in, order, name):
    rows = [DAY_1, OTHER, ("2026-04-02", name, 0, 290, buy_in, None)][::order]
    assert of_days("totals", *rows) == [[2, 30, 60, 300, 240, 4, 1]]
    assert of_days("balance", *rows)[3] == [(300 - 50) / 2 - 10]
    assert [row[:5] for row in of_days("months", *rows)[:2]] == [["2026-03", 2, 30, 60, 10], ["2026-04", 0, "", 0, 290]]
    assert [row[:2] for row in of_days("stakes", *rows)[:2]] == [["10.00", 1], ["50.00", 1]]
    assert of_days("notes", *rows)[0] == [""]


@pytest.mark.parametrize(
    ("day", "event", "buy_in"),
    [("2027-04-02", "Main [Day 2]", 50), ("2026-04-02", "Mini [Day 2]", None), ("2026-04-02", "Main [Day 2]", 150)],
)
def test_a_later_day_with_no_first_one_is_pointed_out(day, event, buy_in):
    rows = DAY_1, (day, event, 0, 290, buy_in, None)
    assert (of_days("totals", *rows)[0][0], "its first day is not" in of_days("notes", *rows)[0][0]) == (2, True)


def test_a_final_months_later_and_rows_for_a_re_entry_and_an_add_on_belong_to_their_tournament():
    bought = [
        (DAY_1[0], f"main [day 1a] {what}", 25, 0, None, None) for what in ("2nd re-entry", "(add-on)", "- Rebuy x2")
    ]
    rows = [
        *bought,
        DAY_1,
        ("2026-06-02", "Main Day 2", 0, 290, None, None),
        (DAY_1[0], "Sunday Rebuy", 10, 0, None, None),
    ]
    assert of_days("totals", *rows) == [[2, 30, 135, 300, 165, pytest.approx(165 / 135), 1]]
    assert of_days("balance", *rows)[3] == [(300 - 125) / 2 - 10]


@given(st.permutations(["Main Day 1", "Main (2nd bullet)", "Main Day 2", "Main Day 2 add-on", "Main Day 3"]))
def test_an_event_s_rows_are_one_tournament_in_any_order(events):
    rows = [
        (f"2026-03-0{event[9] if 'Day' in event else 1}", event, 0 if event[-1] in "23" else 50, 10, None, None)
        for event in events
    ]
    assert of_days("totals", *rows)[0][:4] == [1, 50, 150, 50]


def test_a_prize_on_both_of_an_event_s_rows_is_pointed_out():
    rows = [(f"2026-03-0{day}", f"Main Day {day}", cost, 300, None, None) for day, cost in ((1, 50), (2, 0))]
    assert "same prize on two rows" in of_days("notes", *rows)[0][0]


def test_flights_with_other_shares_leave_the_later_day_s_open():
    flights = DAY_1, ("2026-03-31", "Main [Day 1B]", 50, 0, 50, None)
    assert "type the share" in of_days("notes", *flights, ("2026-04-02", "Main [Day 2]", 0, 290, 50, None))[0][0]
    assert of_days("notes", *flights, ("2026-04-02", "Main [Day 2]", 0, 290, 50, 0))[0] == [""]


@pytest.mark.parametrize(
    ("games", "played"),
    [
        ({"Friday Rebuy add-on": 20, "Friday Rebuy": 30}, 1),
        ({"Friday Rebuy add-on": 45, "Friday Rebuy": 60, "Friday": 30}, 1),
        ({"Special": 22, "Special Re-entry": 44}, 1),
        ({"Special": 22, "Special Re-entry": 109}, 2),
        ({"KO": 80, "KO bounties": 0}, 1),
        ({"Sunday": 22, "Sunday Bounty": 22}, 2),
        ({"Goliath 1A": 150, "Goliath Day 2": 0}, 1),
    ],
)
def test_which_rows_of_one_day_are_one_tournament(games, played):
    rows = [("2026-03-01", event, cost, 0, None, None) for event, cost in games.items()]
    assert of_days("totals", *rows)[0][:3:2] == [played, sum(games.values())]


def test_a_second_starting_balance_of_one_account_is_refused():
    def balance(*events, days=(46_100, 46_050), sites=None):
        more = [list(days), *[None] * 4, ["Deposit"] * 2, *[None] * 4, list(events), None, sites]
        return xlcalc.call("LOG_REPORT", "balance", [None, None], [489, 500], *more)[0][0]

    for names in (["Starting bankroll"] * 2, ["March opening balance", None], ["Carried over, GG", "GG start roll"]):
        with pytest.raises(xlcalc.InputError, match=r"Row 1 .* earlier deposit"):
            balance(*names)
    assert balance("Deposit", "Starting balance") == balance("Starting balance GG", "Starting balance Stars") == 989
    assert (
        balance("Bankroll", "Bankroll", days=[46_100] * 2) == balance("Bankroll", "Bankroll", sites=["A", "B"]) == 989
    )


def test_a_later_day_that_repeats_the_buy_in_is_pointed_out():
    def note(event, cost):
        return of_days("notes", DAY_1, ("2026-04-02", event, cost, 290, None, None))[0][0]

    assert "costs as much as its first day" in note("Main Day 2", 50)
    assert note("Main Day 2 re-entry", 50) == note("Main Day 2", 400) == note("Main Day 1B", 50) == ""


@pytest.mark.parametrize("name", ["Initial deposit", "Bank withdrawal", "Monthly cashout", "Withdrew for rent"])
def test_a_transfer_with_no_kind_is_refused(name):
    with pytest.raises(xlcalc.InputError, match="would count as a tournament"):
        of_days("totals", OTHER, ("2026-04-02", name, 0, 290, None, None))


def test_a_buy_in_above_the_cost_is_pointed_out():
    def note(cost):
        return of_days("notes", OTHER, ("2026-04-02", "Big", cost, 50, 110, None))[0][0]

    assert "buy-in of 110 is more" in note(11)
    assert note(0) == note(110) == note(220) == ""


@pytest.mark.parametrize(
    ("date", "event", "cost", "site", "played"),
    [
        ("2026-03-01 22:00", "Main Rebuy", 180, "Stars", 1),
        ("2026-03-01", "Main Rebuy", 200, "888", 2),
        ("2026-03-02", "Main re-entry", 200, None, 1),
        ("2026-03-02", "Main Rebuy", 20, "Stars", 2),
        ("2026-03-03", "Main re-entry", 200, None, 2),
        ("2026-03-03", "Main Day 2", 0, "PS", 1),
        ("2026-03-03", "Main Day 2", 0, "Aspers", 2),
    ],
)
def test_a_part_is_of_its_tournament_s_site_and_night(date, event, cost, site, played):
    more = [["2026-03-01 19:00", date], *[None] * 9, ["Main", event], None, ["PokerStars", site]]
    assert xlcalc.call("LOG_REPORT", "totals", [200, cost], [0, 0], *more)[0][0] == played


@pytest.mark.parametrize(("day", "site", "played"), [(46_101, "Club", 1), (46_101, "Pub", 2), (46_200, "Club", 2)])
def test_a_prize_joins_its_id_only_at_that_site_and_time(day, site, played):
    more = [[46_100, day], *[None] * 11, ["Club", site], ["1", "1 (2)"]]
    assert xlcalc.call("LOG_REPORT", "totals", [50, 0], [0, 90], *more)[0][0] == played


@pytest.mark.parametrize("name", ["Rebuy", "add-on", "2nd bullet"])
def test_an_add_on_that_names_no_tournament_is_pointed_out(name):
    assert "tournament of its own" in of_days("notes", OTHER, (OTHER[0], name, 10, 0, None, None))[0][0]


def test_a_rebuy_of_another_price_stays_apart_and_is_pointed_out():
    rows = ("2026-03-30", "Saturday", 50, 0, None, 0.5), ("2026-03-30", "Saturday Rebuy", 10, 100, None, None)
    assert (of_days("balance", *rows)[3], "call it an add-on" in of_days("notes", *rows)[0][0]) == ([65], True)
    assert of_days("notes", rows[0], ("2026-03-30", "Saturday Bounty", 10, 100, None, None))[0] == [""]


def test_the_total_of_a_month_with_one_game_is_refused():
    def played(*events):
        return of_days("totals", *(("2026-02-04", event, 22, 0, None, None) for event in events))[0][0]

    assert played("Week 1", "Week 2") == 2
    with pytest.raises(xlcalc.InputError, match="looks like a total"):
        played("Big 22", "February")


def test_a_league_s_final_is_a_tournament_of_its_own():
    rows = ("2026-03-30", "Pub League", 20, 0, None, None), ("2026-04-02", "Pub League Final", 0, 290, None, None)
    assert (of_days("totals", *rows)[0][0], of_days("notes", *rows)[0]) == (2, [""])


def test_a_free_prize_of_any_name_soon_after_a_sold_game_is_pointed_out():
    def note(day, event, sold=None):
        return of_days("notes", DAY_1, (day, event, 0, 290, None, sold))[0][0]

    assert "prize of 290 cost nothing" in note("2026-04-02", "Sunday restart")
    assert note("2026-04-02", "Sunday restart", 0) == note("2026-05-02", "Sunday restart") == ""
    assert note("2026-04-02", "Freeroll") == ""


def test_a_later_day_has_its_first_day_s_site_and_must_name_a_foreign_currency():
    def report(item, *currencies):
        events = ["Cup Day 1", "Cup Day 2"]
        more = [None, list(currencies), ["USD", "EUR"], [1, 1.2], *[None] * 6, events, None, ["Aspers", None]]
        return xlcalc.call("LOG_REPORT", item, [200, 0], [0, 2000], *more)

    assert report("sites", "USD", None)[0] == ["Aspers", 1, 200, 200, 2000, 1800, 9]
    assert report("balance", "EUR", "EUR")[0] == [2160]
    with pytest.raises(xlcalc.InputError, match='began in "EUR"'):
        report("balance", "EUR", None)


def test_a_row_named_like_a_cash_game_or_an_expense_is_pointed_out():
    def note(event):
        return of_days("notes", OTHER, ("2026-04-02", event, 50, 290, None, None))[0][0]

    assert all(
        "counts as a tournament" in note(event) for event in ("NL50 Zoom", "1/2 NLH", "Aria $2/$5", "25NL", "Uber")
    )
    assert not any(map(note, ("$55 NL Hold'em", "5.50 PLO", "Main Day 1/2", "PLO8 Daily", "Big 11, min cash")))


def test_money_that_cost_nothing_and_names_no_game_is_pointed_out():
    def note(event, cost=0):
        return of_days("notes", OTHER, ("2026-04-02", event, cost, 290, None, None))[0][0]

    assert '"From Dad" counts as a freeroll' in note("From Dad")
    assert note("From Dad", 5) == note("Club freeroll") == note("Sunday Storm") == note(None) == ""


def test_a_date_years_after_all_the_others_is_pointed_out():
    def note(*dates):
        return xlcalc.call("LOG_REPORT", "notes", [5] * len(dates), [0] * len(dates), list(dates))[0][0]

    assert note("2026-06-01", "2062-06-02", "2026-06-03").startswith("Note: 2062-06-02 is years after")
    assert note("2019-06-01", "2026-06-02", "2026-06-03") == ""
