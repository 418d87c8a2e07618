import numpy as np
import pytest
from hypothesis import given

import xlcalc
from tests.support import flat, refusal
from tests.tournament import plain
from tests.tournament.strategies import payouts, stacks
from xlcalc.tournament import clocks, few_paid, icm, proxies, subsets

RANDOM = np.random.default_rng(7)
PRIZES = {
    "ladder": lambda n: (1000 / np.arange(1, n * 15 // 100 + 1)).tolist(),
    "satellite": lambda n: [1000.0] * (n // 2),
    "all but one": lambda n: [1000.0] * (n - 1),
    "winner takes all": lambda n: [1000.0],
    "everyone paid": lambda n: np.linspace(1000, 1, n).tolist(),
}


@given(stacks(15), payouts(16))
def test_both_methods_agree_where_they_overlap(chips, prizes):
    chips = np.array(chips, float)
    prizes = icm.prizes_in_play(np.array(prizes, float), len(chips))
    chances = subsets.place_chances(chips, len(chips))
    assert clocks.values(chips, prizes) == pytest.approx(prizes @ chances, abs=1e-12 * prizes[0], rel=0)
    assert clocks.place_chances(chips) == pytest.approx(chances.T, abs=1e-12)


@pytest.mark.parametrize("kind", PRIZES)
@pytest.mark.parametrize(
    ("sizes", "counts"),
    [
        ([1e9, 1], [1, 999]),
        ([1e9, 3e4, 1], [20, 40, 40]),
        ([5, 4, 3], [30, 30, 30]),
        ([2.5, 1], [300, 300]),
        ([7], [10_000]),
    ],
)
def test_hard_fields_against_exact_answers(sizes, counts, kind):
    prizes = PRIZES[kind](sum(counts))
    got = flat("ICM_EQUITY", np.repeat(sizes, counts), prizes)
    assert got == pytest.approx(np.repeat(plain.icm_by_groups(sizes, counts, prizes), counts), abs=1e-8, rel=0)
    assert got.min() >= 0


@pytest.mark.parametrize(
    "chips", [RANDOM.lognormal(9, 0.8, 2000), 10 ** RANDOM.uniform(0, 9, 2000)], ids=["usual", "1e9"]
)
def test_a_straight_line_of_prizes_has_a_closed_form(chips):
    """With one unit for each player beaten, a value is the sum of the chances of beating each."""
    want = (chips[:, None] / (chips[:, None] + chips)).sum(axis=1) - 0.5
    assert flat("ICM_EQUITY", chips, np.arange(1999.0, -1, -1)) == pytest.approx(want, abs=1e-11 * 1999, rel=0)


@pytest.mark.parametrize("kind", PRIZES)
def test_proxies_lose_nothing(kind, monkeypatch):
    chips, prizes = RANDOM.lognormal(0, 1, 400), np.array(PRIZES[kind](400))
    interpolated = icm.equities(chips, prizes)
    monkeypatch.setattr(proxies, "_FEW", 400)
    assert interpolated == pytest.approx(icm.equities(chips, prizes), abs=1e-9, rel=0)


def test_the_largest_field_adds_up_and_one_more_is_refused():
    chips, prizes = np.sort(RANDOM.lognormal(9, 0.8, 100_000)), PRIZES["ladder"](100_000)
    values = flat("ICM_EQUITY", chips, prizes)
    assert values.sum() == pytest.approx(sum(prizes), rel=1e-12)
    assert np.diff(values).min() > -1e-10
    assert flat("ICM_CHOP", chips, prizes, None, None, 0.01).sum() == pytest.approx(sum(prizes), abs=1e-7)
    assert "100,000" in str(refusal("ICM_EQUITY", [5, 5], prizes, None, chips[1:]))
    assert "100,000" in str(refusal("ICM_EQUITY", [*chips, 1], prizes))


def test_a_call_on_the_bubble_of_a_thousand_players():
    prizes = np.linspace(5000, 1000, 999).tolist()
    fold = plain.icm_by_groups([300, 100], [2, 998], prizes)[0]
    win = plain.icm_by_groups([600, 100], [1, 998], prizes)[0]
    assert xlcalc.call("ICM_BUBBLE_CALL", [300, 300], prizes, *[None] * 5, [100] * 998) == pytest.approx(
        fold / win, abs=1e-9
    )


def test_the_grid_with_a_field_holds_the_single_factors():
    table, field, prizes = [900, 901, 40, 0, 5000], RANDOM.lognormal(6, 0.7, 300), PRIZES["ladder"](1900)
    grid = xlcalc.call("ICM_BUBBLE_FACTOR", table, prizes, None, None, field)
    for hero, villain in [(1, 2), (2, 1), (3, 5), (5, 3)]:
        single = xlcalc.call("ICM_BUBBLE_FACTOR", table, prizes, hero, villain, field)
        assert grid[hero - 1][villain - 1] == pytest.approx(single, rel=1e-8)


def test_places_of_a_big_field_by_table_row_and_column():
    chips = RANDOM.lognormal(0, 1, 1000)
    table = np.array(xlcalc.call("ICM_PLACES", chips))
    assert table.sum(axis=0) == pytest.approx(1, abs=1e-10)
    assert table[:, 0] == pytest.approx(chips / chips.sum(), abs=1e-13)
    assert flat("ICM_PLACES", chips, 17) == pytest.approx(table[16], abs=1e-12)
    assert flat("ICM_PLACES", chips, None, 1000) == pytest.approx(table[:, 999], abs=1e-11)
    assert "1,000" in str(refusal("ICM_PLACES", [*chips, 1]))
    assert "100" in str(refusal("ICM_BUBBLE_FACTOR", chips[:101], 1))


@pytest.mark.parametrize(("players", "paid"), [(13, 9), (30, 1), (60, 45), (100, 15), (500, 11)])
def test_counting_clocks_one_by_one_agrees_with_the_fourier_sum(players, paid):
    chips = np.random.default_rng(players).lognormal(9, 0.4, players).round(-3)
    for prizes in (1 / np.arange(1, paid + 1), np.ones(paid)):
        prizes = icm.prizes_in_play(prizes, players)
        values = few_paid.values(chips, prizes)
        assert values == pytest.approx(clocks.values(chips, prizes), abs=1e-12, rel=0)
        assert len(set(values)) <= len(set(chips)), "equal stacks get the same, to the last bit"


def test_stacks_that_are_too_slow_to_count_one_by_one_are_left_to_the_fourier_sum():
    assert few_paid.values(np.array([1e6] * 5 + [1.0] * 15), np.arange(20.0)[::-1]) is None


@pytest.mark.parametrize("spread", [0.3, 6])
def test_many_tables_beside_one_field_are_each_worth_their_own_icm(spread):
    dice = np.random.default_rng(3)
    tables, field, prizes = dice.lognormal(9, 2, (4, 6)), dice.lognormal(9, spread, 3000), np.linspace(900, 100, 2700)
    alone = [icm.equities(np.append(table, field), prizes)[:6] for table in tables]
    assert icm.table_values(tables, field, prizes) == pytest.approx(np.array(alone), abs=1e-9, rel=0)
