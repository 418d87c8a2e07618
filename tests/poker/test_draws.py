from itertools import combinations

import pytest

import xlcalc
from tests.support import refusal


@pytest.mark.parametrize(("to_come", "board", "dead"), [(1, 3, 0), (2, 3, 0), (1, 4, 5), (3, 0, 2)])
@pytest.mark.parametrize("outs", [0, 1, 9, 40])
def test_agrees_with_dealing_every_run_out(outs, to_come, board, dead):
    deals = list(combinations(range(50 - board - dead), to_come))
    want = sum(min(deal) < outs for deal in deals) / len(deals)
    assert xlcalc.call("POKER_EQUITY", outs, to_come, board, dead) == pytest.approx(want)


def test_the_street_mistake_is_named():
    assert "five cards" in str(refusal("POKER_EQUITY", 9, 2, 4))


def test_a_second_group_of_no_outs_is_not_an_omitted_one():
    assert xlcalc.call("RUNNER_RUNNER", 10, 0) == 0


def test_implied_odds_make_the_call_break_even():
    later = xlcalc.call("IMPLIED_ODDS", 0.08, 120, 70)
    assert xlcalc.call("CALL_EV", 0.08, 120, 70, later) == pytest.approx(0)
    assert refusal("IMPLIED_ODDS", 0, 120, 70).code == "#NUM!"
