from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xlcalc
from tests.support import flat, refusal
from tests.tournament import best_response
from tests.tournament.plain_spot import PlainSpot
from xlcalc.formulas import cache
from xlcalc.poker.range_text import format_range
from xlcalc.tournament import icm
from xlcalc.tournament.all_in import branches, solver
from xlcalc.tournament.all_in.equilibrium import equilibrium
from xlcalc.tournament.all_in.model import build
from xlcalc.tournament.all_in.spot import Blinds, seat_players
from xlcalc.tournament.all_in.tree import tree_of


def share(name, *arguments):
    return xlcalc.call("RANGE_COMBOS", xlcalc.call(name, *arguments)) / 1326


@pytest.mark.parametrize(
    ("stack", "pushes", "calls", "gain"), [(5, 0.71484, 0.62068, 0.056201), (10, 0.58284, 0.37376, -0.045371)]
)
def test_heads_up_against_linear_programming(stack, pushes, calls, gain):
    assert share("ICM_PUSH_RANGE", [stack] * 2, 1, 1, 0.5, 1) == pytest.approx(pushes, abs=0.005)
    assert share("ICM_CALL_RANGE", [stack] * 2, 1, 2, 1, 0.5, 1) == pytest.approx(calls, abs=0.005)
    assert xlcalc.call("ICM_FUTURE", [stack] * 2, 2 * stack, 0.5, 1, 0, 0, 1, 1) - stack == pytest.approx(
        gain, abs=5e-5
    )


@pytest.mark.parametrize("stacks", [[2, 2], [8, 30], [20, 20], [200, 200]])
def test_heads_up_a_best_response_gains_under_a_thousandth_of_a_blind(stacks):
    assert sum(best_response.regrets(PlainSpot(stacks, [5000 + sum(stacks), 5000]))[0].values()) <= 0.001


@pytest.fixture(scope="module")
def triples():
    return best_response.triples()


@pytest.mark.slow
@pytest.mark.parametrize(
    "spot",
    [
        PlainSpot([10] * 4, [50, 30, 20]),
        PlainSpot([24] * 5, [100, 66, 52, 44], 0.125),
        PlainSpot([22] * 6, [1] * 4),
        PlainSpot([10] * 10, [1 / place**0.8 for place in range(1, 10)]),
        PlainSpot([40, 35, 30, 3, 12, 2.5], [1] * 5, 0, 1),
        PlainSpot([20, 8, 15, 30, 12, 9, 25, 14, 11], [30, 20, 14, 10, 8, 6, 5, 4, 3], 0, 1),
        PlainSpot([3, 20, 20, 20, 20], [83], 0, 1),
        PlainSpot([9, 6, 25, 30], [400, 280, 190], 0.125, bounties=[60, 45, 80, 120], bounty_pool=610),
        PlainSpot([14, 6, 25, 9], np.linspace(900, 100, 200).tolist(), 0.1, others=np.linspace(3, 60, 197).tolist()),
    ],
    ids=["bubble", "deep", "satellite", "ten equal", "locked", "final table", "short", "bounties", "big field"],
)
def test_a_best_response_gains_next_to_nothing_at_any_decision(spot, triples):
    gains, values = best_response.regrets(spot, triples)
    assert max(gains.values()) <= 1e-5 * values.sum()


@pytest.mark.parametrize(
    "spot",
    [
        PlainSpot([50] * 6, [1000] * 4, bounties=[842, 954, 1725, 1318, 1702, 327]),
        PlainSpot([100] * 6, [1000] * 4, 0.1, bounties=[191, 1623, 1239, 366, 399, 1595]),
    ],
)
def test_deep_stacks_with_big_bounties_settle_though_hardly_anyone_pushes(spot, triples):
    gains, values = best_response.regrets(spot, triples)
    assert max(gains.values()) <= 1e-5 * values.sum()


@pytest.mark.parametrize("firsts", [[0], [1, 3], [0, 2, 4]])
def test_some_branches_alone_gain_what_they_do_in_the_whole_tree(firsts):
    spot = seat_players(np.array([9, 14, 5, 20, 11.0]), np.array([50, 30, 20.0]), Blinds(0.5, 1, 0.1))
    model = build(spot, partial(icm.table_values, field=spot.field, payouts=spot.prizes))
    before, after = np.random.default_rng(1).random((2, *model.start.shape))
    model, kept = model.refreshed(before), np.isin(model.tree.first_in, firsts)
    whole = model.outlook(np.where(kept[:, None], after, before))
    part = model.part(kept, model.outlook(before).turns).outlook(after[:, kept])
    assert part.gains == pytest.approx(whole.gains[:, kept], abs=1e-4)
    assert part.values == pytest.approx(whole.values, abs=1e-4)


@pytest.mark.parametrize("stacks", [[10, 10], [4, 17]])
def test_a_future_hand_is_worth_what_its_ranges_give(stacks):
    values = best_response.regrets(PlainSpot(stacks, [65, 35], 0.1))[1]
    assert flat("ICM_FUTURE", stacks, [65, 35], 0.5, 1, 0.1) == pytest.approx(values, abs=1e-4)


@pytest.mark.parametrize(
    ("stacks", "prizes", "ante"), [([10] * 4, [50, 30, 20], 0), ([20, 8, 15, 30, 12, 9], [30, 20, 14, 10, 8], 0.1)]
)
def test_a_future_hand_has_one_caller(stacks, prizes, ante):
    spot = seat_players(np.array(stacks, float), np.array(prizes, float), Blinds(0.5, 1, ante))._replace(most_all_in=2)
    plain, solution = PlainSpot(stacks, prizes, ante), equilibrium(spot)
    plain.printed = lambda path: solution.strategy[0, tree_of(spot).index[path]]
    gains, values = best_response.regrets(plain)
    assert max(gains.values()) <= 1e-5 * values.sum()
    assert solution.values[0] == pytest.approx(values, abs=1e-7 * values.sum())
    # Tidying the ranges moves money between the others, though it costs the player who chooses next to nothing.
    assert flat("ICM_FUTURE", stacks, prizes, 0.5, 1, ante) == pytest.approx(values, abs=1e-3 * values.sum())


def test_the_player_behind_a_short_all_in_allows_for_those_behind():
    assert share("ICM_CALL_RANGE", [3, 20, 20, 20, 20], 1, 2, 1, 0.5, 1, 0, 1) == pytest.approx(0.17, abs=0.015)


def test_on_a_bubble_the_big_stack_pushes_wider_and_the_middle_calls_tighter():
    stacks = [4, 40, 12, 12]
    assert share("ICM_PUSH_RANGE", stacks, "50 30 20", 2, 0.5, 1) > 2 * share("ICM_PUSH_RANGE", stacks, 1, 2, 0.5, 1)
    assert (
        share("ICM_CALL_RANGE", stacks, "50 30 20", 4, 2, 0.5, 1) < share("ICM_CALL_RANGE", stacks, 1, 4, 2, 0.5, 1) / 2
    )


def test_in_a_satellite_aces_can_be_a_fold():
    spot = ([2, 50, 30, 30], "100 100 100", 4, 2, 0.5, 1)
    assert xlcalc.call("ICM_CALL_RANGE", *spot) == "none"
    assert xlcalc.call("ICM_CALL_GRID", *spot)[0][0] < 0


def test_a_big_blind_who_is_all_in_from_posting_sees_a_showdown():
    # The small blind has already covered 0.4, so every hand plays for 0.8 at no further cost.
    gains = flat("ICM_PUSH_GRID", [10, 0.4], 10.4, 1, 0.5, 1)
    assert gains == pytest.approx(0.8 * flat("EQUITY_GRID", "random"))
    assert share("ICM_CALL_RANGE", [10, 0.4], 1, 2, 1, 0.5, 1) == 1
    assert flat("ICM_FUTURE", [10, 0.4], 10.4, 0.5, 1) == pytest.approx([10, 0.4])


def test_a_player_all_in_from_the_ante_wins_only_antes():
    assert xlcalc.call("ICM_FUTURE", [0.05, 20, 20], 40.05, 0.5, 1, 0.1, 0, 1, 1) == pytest.approx(0.06, abs=0.015)


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from([0.05, 0.3, 0.5, 1, 1.1, 2, 7, 15]), min_size=2, max_size=5),
    st.sampled_from([(0, 0), (0.1, 0), (0, 1), (0.1, 1)]),
    st.integers(0, 2),
)
def test_future_values_add_up(stacks, antes, hands):
    prizes = [50, 30, 15, 5]
    values = flat("ICM_FUTURE", stacks, prizes, 0.5, 1, *antes, hands)
    assert values.sum() == pytest.approx(sum(prizes[: len(stacks)]))
    assert values.min() >= [*prizes, 0][len(stacks) - 1] - 1e-9
    assert hands or values.tolist() == flat("ICM_EQUITY", stacks, prizes).tolist()


def test_two_hands_heads_up_charge_each_player_the_small_blind_once():
    """At 10 big blinds the small blind loses 0.045. The second hand gives nearly all of that back."""
    assert abs(xlcalc.call("ICM_FUTURE", [10, 10], 20, 0.5, 1, 0, 0, 2, 1) - 10) < 0.025


def test_a_short_stack_is_worth_less_before_the_big_blind_than_on_the_button():
    on_button = xlcalc.call("ICM_FUTURE", [15, 3, 15, 15], "50 30 20", 0.5, 1, 0, 1, 2, 2)
    assert xlcalc.call("ICM_FUTURE", [3, 15, 15, 15], "50 30 20", 0.5, 1, 0, 1, 2, 1) < on_button - 0.5
    assert xlcalc.call("ICM_FUTURE", [15, 15, 15, 3], "50 30 20", 0.5, 1, 0, 1, 1, 4) < on_button - 0.5


@pytest.mark.parametrize("scale", [2.0**-300, 2.0**300])
def test_gains_are_in_proportion_to_prizes_of_any_size(scale):
    usual, scaled = (
        flat("ICM_CALL_GRID", [3, 12, 9, 10], [50 * times, 30 * times, 20 * times], 2, 1, 0.5, 1)
        for times in (1, scale)
    )
    assert np.array(scaled) / scale == pytest.approx(usual, abs=1e-6)


def test_blank_cells_are_no_seats():
    assert xlcalc.call("ICM_CALL_RANGE", [9, None, 12, 7, 0], "60 40", 4, 3, 0.5, 1) == xlcalc.call(
        "ICM_CALL_RANGE", [9, 12, 7], "60 40", 3, 2, 0.5, 1
    )


def test_all_the_formulas_of_a_spot_share_one_solve(monkeypatch):
    solves, solve = [], branches.solve
    monkeypatch.setattr(branches, "solve", lambda *arguments: solves.append(1) or solve(*arguments))
    for name, who in {
        "PUSH_RANGE": [1],
        "PUSH_GRID": [2],
        "CALL_RANGE": [3, 1],
        "SPOT_GRID": [3, "push / call"],
    }.items():
        xlcalc.call(f"ICM_{name}", "7.5 / 13 / 11", "70 30", *who, 0.5, 1)
    assert len(solves) == 1


def test_a_solve_that_does_not_settle_is_an_error(monkeypatch):
    monkeypatch.setattr(solver, "MOST_ROUNDS", 2)
    monkeypatch.setattr(solver, "_MOST_EXACT_ROUNDS", 2)
    assert "No equilibrium" in str(refusal("ICM_PUSH_RANGE", "7.25 / 13 / 11", "70 30", 1, 0.5, 1))
    cache.forget()


@pytest.mark.parametrize(
    ("name", "arguments", "words"),
    [
        ("ICM_PUSH_RANGE", ([9] * 11, 1, 1, 0.5, 1), "at most 10"),
        ("ICM_PUSH_RANGE", ([9] * 3, 1, 1, 2, 1), "small blind"),
        ("ICM_PUSH_RANGE", ([9] * 3, 1, 3, 0.5, 1), "big blind"),
        ("ICM_CALL_RANGE", ([9] * 3, 1, 1, 2, 0.5, 1), "order of action"),
        ("ICM_FUTURE", ([9] * 7, 1, 0.5, 1, 0, 0, 2), "at most 1"),
        ("ICM_FUTURE", ([9] * 4, 1, 0.5, 1, 0, 0, 4), "at most 3"),
    ],
)
def test_refusals(name, arguments, words):
    error = refusal(name, *arguments)
    assert (error.code, words in str(error)) == ("#NUM!", True)


@given(st.lists(st.sampled_from([0, 0, 1, 1, 1, 0.4, 0.005]), min_size=169, max_size=169))
def test_a_printed_range_reads_back(shares):
    assert flat("RANGE_GRID", format_range(np.array(shares))) == pytest.approx(shares)


def test_a_short_big_blind_posts_its_blind_first_and_what_is_left_as_the_ante():
    spot = seat_players(np.array([10, 10, 1.4]), np.ones(1), Blinds(0.5, 1, 0, 1))
    staked, dead, all_in = (part[0] for part in spot.posted())
    assert (staked.tolist(), all_in.tolist()) == ([0, 0.5, 1], [False, False, True])
    assert dead == pytest.approx([0, 0, 0.4])
