"""Audits that are cut anywhere come to what one whole audit does."""

import datetime
import tempfile
from itertools import pairwise
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.importing.test_merging import AUDIT, figures
from xlcalc.importing import new_log
from xlcalc.importing.results import EVENT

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
