import numpy as np
import pokerkit
import pytest
from hypothesis import given
from hypothesis import strategies as st

import xlcalc
from tests.support import WSOP_PRIZES, WSOP_STACKS, column, flat, refusal
from tests.tournament import plain
from tests.tournament.strategies import payouts, stacks
from xlcalc.tournament import icm


@given(stacks(), payouts())
def test_agrees_with_every_finishing_order(chips, prizes):
    want = [float(value) for value in plain.icm_by_orders(chips, prizes)]
    assert flat("ICM_EQUITY", chips, prizes) == pytest.approx(want, abs=1e-12 * prizes[0])


def test_agrees_with_pokerkit():
    want = pokerkit.calculate_icm(WSOP_PRIZES[:7], WSOP_STACKS[:7])
    assert flat("ICM_EQUITY", WSOP_STACKS[:7], WSOP_PRIZES) == pytest.approx(want, rel=1e-11)


def test_eighteen_players_are_exact():
    prizes = list(range(1800, 0, -100))
    want = np.repeat(plain.icm_by_groups([50, 7, 1], [3, 6, 9], prizes), [3, 6, 9])
    assert flat("ICM_EQUITY", [50] * 3 + [7] * 6 + [1] * 9, prizes) == pytest.approx(want, abs=1e-9)


@given(stacks(14), payouts(16))
def test_money_adds_up_and_more_chips_are_never_worth_less(chips, prizes):
    values = flat("ICM_EQUITY", sorted(chips), prizes)
    assert values.sum() == pytest.approx(sum(prizes[: len(chips)]), rel=1e-11)
    assert np.diff(values).min() >= -1e-11 * prizes[0]


@given(stacks(14), payouts(), st.floats(1e-6, 1e6), st.randoms())
def test_scale_and_order_do_not_matter(chips, prizes, scale, random):
    order = random.sample(range(len(chips)), len(chips))
    moved = flat("ICM_EQUITY", [chips[index] * scale for index in order], prizes)
    assert moved == pytest.approx(flat("ICM_EQUITY", chips, prizes)[order], abs=1e-11 * prizes[0])


@given(stacks(14), payouts())
def test_places_add_up_and_give_the_equities(chips, prizes):
    table = np.array(xlcalc.call("ICM_PLACES", chips))
    assert table.sum(axis=0) == pytest.approx(1)
    assert table.sum(axis=1) == pytest.approx(1)
    paid = min(len(chips), len(prizes))
    assert table[:, :paid] @ prizes[:paid] == pytest.approx(flat("ICM_EQUITY", chips, prizes), abs=1e-7)


def test_places_pick_rows_and_columns_with_blank_cells():
    chips = column([3, None, 1])
    assert xlcalc.call("ICM_PLACES", chips) == [[0.75, 0.25], [0, 0], [0.25, 0.75]]
    assert xlcalc.call("ICM_PLACES", chips, 3) == [[0.25, 0.75]]
    assert xlcalc.call("ICM_PLACES", [[3, None, 1]], None, 1) == [[0.75], [0], [0.25]]
    assert xlcalc.call("ICM_PLACES", chips, 1, 3) == 0
    assert "4" in str(refusal("ICM_PLACES", chips, 1, 4))


@pytest.mark.parametrize(
    ("before", "prizes"),
    [
        ([90, 5, 5, 5], [0, 50 / 3, 50 / 3, 50 / 3]),
        ([90, 5, 7, 5], [0, 10, 30, 10]),
        ([90, 7, 5, 7], [0, 22.5, 5, 22.5]),
    ],
)
def test_players_knocked_out_together_finish_by_stack_and_equal_ones_share(before, prizes):
    hand = np.array([before], float), np.array([[sum(before), 0, 0, 0]], float), np.array([50.0, 30, 15, 5])
    assert [icm.prize_when_out(*hand, player)[0] for player in range(4)] == pytest.approx(prizes)


def test_no_prize_is_lost_when_equal_stacks_are_all_in_from_their_antes():
    values = flat("ICM_FUTURE", [0.1, 0.1, 20, 20], [50, 30, 15, 5], 0.5, 1, 0.1)
    assert values.sum() == pytest.approx(100)
    assert values[0] == pytest.approx(values[1], abs=0.03)  # the three-way table is rounded
