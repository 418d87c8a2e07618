"""PokerStars' audits, which wherever they are cut come to what one whole audit does."""

import datetime
import re
import tempfile
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xlcalc
from tests.importing.files import AUDIT, DEPOSIT, ENTRY, NEXT, PRIZE, REFUND, TYPED, figures
from xlcalc.bankroll.ledger import Kind
from xlcalc.importing import new_log
from xlcalc.importing.results import BUY_IN, CASH, COST, EVENT, ID, KIND, NOTES

LATER = st.sampled_from([("Re-entry", -55), ("Registration", -55), ("Bounty", 5), ("Won", 300)])


@st.composite
def audits(draw):
    """Their lines, and the profit."""
    steps = draw(st.lists(st.tuples(st.integers(391, 393), LATER), min_size=2, max_size=8))
    lines, balance, begun = ["2026/03/01 09:00,Real Money Deposit,,,USD,900,900"], 900, set()
    for hour, (game, later) in enumerate(steps):
        action, amount = later if game in begun else ("Registration", -55)
        begun.add(game)
        balance += amount
        when = datetime.datetime(2026, 3, 31, 20, 30) + datetime.timedelta(hours=hour)
        lines.append(f"{when:%Y/%m/%d %H:%M},Tournament {action},{game},Hot,USD,{amount},{balance}")
    cuts = sorted(draw(st.sets(st.integers(1, len(steps)), min_size=1, max_size=2)))
    return [[AUDIT, *lines[start:end]] for start, end in pairwise([0, *cuts, None])], balance - 900


def imported(files):
    """The profit, and whether any row is marked."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{at}.csv") for at in range(len(files))]
        for path, lines in zip(paths, files, strict=True):
            path.write_text("\n".join(lines), encoding="utf-8")
        log = new_log(paths)
    return figures(log)["profit"], any("[?]" in row[EVENT] for row in log.rows)


@settings(max_examples=60)
@given(audits())
def test_in_order_each_transaction_counts_once_however_often_it_is_imported(made):
    files, profit = made
    assert imported(files) == imported(files + files) == (profit, False)


@settings(max_examples=60)
@given(audits(), st.data())
def test_in_any_order_the_profit_is_right_or_a_row_is_marked(made, data):
    files, profit = made
    found, is_marked = imported(data.draw(st.permutations(files)))
    assert found == profit or is_marked


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("action", ["Registration", "Re-entry"])
def test_an_entry_in_the_next_audit_is_no_second_tournament(merged, order, action):
    again = f"2026/04/01 12:10 AM,Tournament {action},391,Hot,USD,-55,390"
    rows = merged(*[[AUDIT, DEPOSIT, ENTRY], [AUDIT, again]][::order]).rows
    games = [row for row in rows if row[ID]]
    events, costs, ids = ([row[column] for row in games] for column in (EVENT, COST, ID))
    report = xlcalc.call("LOG_REPORT", "totals", costs, [0, 0], *[None] * 10, events, None, None, ids)
    assert report[0][:3] == [1, 55, 110]


def test_a_seat_that_a_ticket_paid_for_keeps_its_stake(merged):
    seat = "2026/03/31 10:00 PM,Tournament Registration,391,NL Hold'em Buy-In: 100.00/9.00 Million,USD,0.00,500"
    assert [(row[COST], row[BUY_IN]) for row in merged([AUDIT, DEPOSIT, seat]).rows if row[ID]] == [(0, 109)]


def test_audits_of_two_months_end_at_the_site_s_balance_in_either_order(merged):
    head = "Date/Time,Action,Table Name / Player / Tournament #,Game,Account Currency,Amount,Balance"
    march = [head, "2026/03/01 7:00 PM,Tournament Registration,1001,Hot,USD,(11.00),89.00"]
    april = [head, "2026/04/01 7:00 PM,Tournament Registration,1002,Hot,USD,(22.00),67.00"]
    for files in ((march, april), (april, march), (march, [*march, april[1]]), (april, march, april, march)):
        rows = merged(*files).rows
        assert (
            sum((row[CASH] or 0) * (-1 if row[KIND] == Kind.WITHDRAWAL else 1) - (row[COST] or 0) for row in rows) == 67
        )


@pytest.mark.parametrize(
    ("earlier", "later", "advice"),
    [
        ([AUDIT, DEPOSIT, ENTRY], [AUDIT, NEXT.format(423)], None),
        ([AUDIT, NEXT.format(423)], [AUDIT, DEPOSIT, ENTRY], None),
        ([AUDIT, DEPOSIT, ENTRY, PRIZE], [AUDIT, PRIZE, NEXT.format(1223)], None),
        ([AUDIT, DEPOSIT, ENTRY, PRIZE], [AUDIT, DEPOSIT, ENTRY], None),
        ([AUDIT, DEPOSIT, ENTRY], [AUDIT, DEPOSIT, ENTRY, REFUND, NEXT.format(478)], "was refunded"),
        ([AUDIT, DEPOSIT, ENTRY], [AUDIT, REFUND, NEXT.format(478)], "was refunded"),
        ([AUDIT, REFUND, NEXT.format(478)], [AUDIT, DEPOSIT, ENTRY], "held 500.00, but .* 445.00"),
        ([AUDIT, DEPOSIT, ENTRY], [AUDIT, DEPOSIT, ENTRY, PRIZE], "cash of 800. If it has only a part"),
        ([AUDIT, DEPOSIT, ENTRY], [AUDIT, NEXT.format(1378)], "held 1,378.00, but .* 423.00"),
        ([TYPED, "2026-03-29,Deposit,,500,USD,PokerStars"], [AUDIT, DEPOSIT, ENTRY], "held 445.00, but .* 945.00"),
        ([TYPED, "2026-03-30,Cash game,200,330,USD,PokerStars"], [AUDIT, DEPOSIT, ENTRY], "is not in the audit"),
        ([TYPED, "2026-03-30,Cash game,200,330,USD,Aria"], [AUDIT, DEPOSIT, ENTRY], None),
    ],
)
def test_a_log_that_differs_from_an_audit_gets_one_marked_row(merged, earlier, later, advice):
    for files in ((earlier, later), (earlier, later, later)):
        marked = [row for row in merged(*files).rows if "The log differs" in (row[EVENT] or "")]
        assert bool(marked) == bool(advice)
        assert all(re.search(advice, row[NOTES]) and not row[CASH] for row in marked)


@pytest.mark.parametrize("months", ["01", "10", "011", "010", "101", "012", "102", "20", "21"])
def test_a_prize_in_the_next_month_s_audit_counts_once_and_as_the_same_tournament(merged, months):
    audits = (
        [AUDIT, DEPOSIT, ENTRY],
        [AUDIT, PRIZE, NEXT.format(1223)],
        [AUDIT, DEPOSIT, ENTRY, PRIZE, NEXT.format(1223)],
    )
    rows = merged(*(audits[int(month)] for month in months)).rows
    assert not any("[?]" in (row[EVENT] or "") for row in rows)
    games = [row for row in rows if row[KIND] in (None, Kind.TOURNAMENT)]
    costs, cashes, buy_ins, ids = ([row[at] for row in games] for at in (COST, CASH, BUY_IN, ID))
    totals = xlcalc.call("LOG_REPORT", "totals", costs, cashes, *[None] * 11, buy_ins, None, ids)[0]
    assert (totals[:4], totals[-1]) == ([2, 38.5, 77, 800], 1)


@pytest.mark.parametrize("months", ["01", "10", "011", "010", "101", "100", "012", "20", "21"])
@pytest.mark.parametrize("action", ["Registration", "Re-entry"])
def test_a_re_entry_in_the_next_month_s_audit_counts_once(merged, months, action):
    again = f"2026/04/01 12:10 AM,Tournament {action},391,Hot,USD,-55,390"
    audits = [AUDIT, DEPOSIT, ENTRY], [AUDIT, again], [AUDIT, DEPOSIT, ENTRY, again]
    log = merged(*(audits[int(month)] for month in months))
    assert (figures(log)["profit"], [row for row in log.rows if "[?]" in row[EVENT]]) == (-110, [])
