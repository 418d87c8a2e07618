from itertools import product
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xlcalc
from tests.bankroll.simulation import deepest_falls, profits_on_the_way
from tests.support import column, flat, refusal

SHARES = np.array([0.05, 0.25, 0.5, 0.75, 0.95])
# Buy-ins, ROIs, entries, counts and rakes.
MIX = [11, 55, 5.5], [0.25, 0.1, -0.05], [300, 1000, 9], [200, 40, 160], [0.09, 0.08, 0.1]


def usual_table(buy_in, entries, rake):
    return flat("PAYOUT_TABLE", round(buy_in * entries * (1 - rake), 2), entries)


def assert_percentiles(got, simulated, within):
    noise = 3 * np.sqrt(SHARES * (1 - SHARES) / len(simulated))
    low, high = np.quantile(simulated, [SHARES - noise, SHARES + noise])
    assert got == pytest.approx(got.clip(low, high), rel=within, abs=within * np.ptp(simulated) / 10)


@pytest.mark.parametrize(("payouts", "entries", "count"), [([1], 2, 8), ([50, 30, 20], 10, 6), ([65, 35], 6, 7)])
def test_a_few_tournaments_against_every_sequence(payouts, entries, count):
    profits = [*(prize * entries / sum(payouts) - 1 for prize in payouts), -1]
    chances = [*[1.1 / entries] * len(payouts), 1 - 1.1 * len(payouts) / entries]
    runs = np.array(list(product(range(len(profits)), repeat=count)))
    weights, paths = np.take(chances, runs).prod(axis=1), np.take(profits, runs).cumsum(axis=1)
    game = 10, 0.1, payouts, entries, count
    assert xlcalc.call("MTT_LOSS_CHANCE", *game) == pytest.approx(weights[paths[:, -1] < -1e-9].sum(), abs=2e-6)
    order = deepest_falls(paths).argsort()
    want = 10 * deepest_falls(paths)[order][weights[order].cumsum().searchsorted(SHARES)]
    assert flat("MTT_DOWNSWING", *game) == pytest.approx(want, abs=0.7)


@pytest.mark.parametrize(
    ("roi", "entries", "count"),
    [(0.08, 9, 60), (0.08, 9, 2000), (-0.1, 9, 2000), (0.2, 500, 1000), (0.2, 10_000, 1500), (-0.9, 1000, 700)],
)
def test_one_game_against_a_simulation(roi, entries, count):
    prizes, runs = usual_table(100, entries, 0), 8000
    paths = profits_on_the_way(np.random.default_rng(2), runs, [(22, roi, prizes, entries, count, 0.09)])
    game = 22, roi, prizes, entries, count, 0.09
    chance = xlcalc.call("MTT_LOSS_CHANCE", *game)
    assert (paths[:, -1] < -1e-6).mean() == pytest.approx(
        chance, abs=3.5 * (chance * (1 - chance) / runs) ** 0.5 + 1e-4
    )
    assert_percentiles(flat("MTT_DOWNSWING", *game), deepest_falls(paths), 0.02)


def test_a_mix_against_a_simulation():
    games = [
        (buy_in, roi, usual_table(buy_in, field, rake), field, count, rake)
        for buy_in, roi, field, count, rake in zip(*MIX, strict=True)
    ]
    paths = profits_on_the_way(np.random.default_rng(3), 30_000, games)
    assert_percentiles(flat("SCHEDULE_OUTLOOK", *MIX), paths[:, -1], 0.002)
    assert_percentiles(flat("SCHEDULE_DOWNSWING", *MIX), deepest_falls(paths), 0.03)
    assert xlcalc.call("SCHEDULE_LOSS_CHANCE", *MIX) == pytest.approx((paths[:, -1] < 0).mean(), abs=0.009)


def test_the_bankroll_for_a_mix_solves_its_equation():
    """With z to the power of the bankroll as the risk, z to the power of the schedule's profit averages 1."""
    z, means = 0.02 ** (1 / xlcalc.call("SCHEDULE_BANKROLL", *MIX, 0.02)), []
    for buy_in, roi, entries, count, rake in zip(*MIX, strict=True):
        prizes, each = usual_table(buy_in, entries, rake), (1 + roi) / (entries * (1 - rake))
        means.append((z**-buy_in * (1 + each * (z**prizes - 1).sum())) ** count)
    assert prod(means) == pytest.approx(1, abs=1e-6)
    assert max(means) > 1.01


def test_a_bankroll_for_a_mix_is_seldom_lost():
    mix = [10, 20], [0.2, 0.15], [9, 6], [1000, 500]
    games = [
        (buy_in, roi, usual_table(buy_in, field, 0), field, count, 0)
        for buy_in, roi, field, count in zip(*mix, strict=True)
    ]
    lowest = profits_on_the_way(np.random.default_rng(4), 6000, games).min(axis=1)
    assert 0.07 < (lowest <= -xlcalc.call("SCHEDULE_BANKROLL", *mix, 0, 0.1)).mean() < 0.11


@settings(max_examples=15)
@given(st.sampled_from([2, 9, 180, 4000]), st.floats(0.02, 0.5), st.integers(2, 3000))
def test_a_schedule_of_one_game_is_that_game(entries, roi, count):
    game = 22, roi, usual_table(22, entries, 0.1), entries
    for mix in [
        (22, roi, entries, count, 0.1),
        ([22, None, 22], [roi, None, roi], [entries, None, entries], [1, None, count - 1], 0.1),
    ]:
        want = flat("MTT_OUTLOOK", *game, count, 0.1)
        assert flat("SCHEDULE_OUTLOOK", *mix) == pytest.approx(want, abs=1e-3 * np.ptp(want) + 1e-9)
        assert xlcalc.call("SCHEDULE_BANKROLL", *mix) == pytest.approx(xlcalc.call("MTT_BANKROLL", *game, 0.1))
        for name in ("LOSS_CHANCE", "DOWNSWING"):
            assert flat(f"SCHEDULE_{name}", *mix) == pytest.approx(flat(f"MTT_{name}", *game, count, 0.1), abs=1e-5)


def test_sure_things():
    assert xlcalc.call("MTT_LOSS_CHANCE", 10, -1, 1, 9, 50) == pytest.approx(1, abs=1e-5)
    assert flat("MTT_DOWNSWING", 10, -1, 1, 9, 700) == pytest.approx([7000] * 5)
    assert xlcalc.call("MTT_LOSS_CHANCE", 10, 1, 1, 2, 50) == 0
    assert flat("MTT_DOWNSWING", 10, 1, 1, 2, 50).tolist() == [0] * 5


def test_a_schedule_as_typed_text():
    typed = "$11 / $55 / $5.50", "25% / 10% / -5%", "300 / 1,000 / 9", "200 / 40 / 160", "9% / 8% / 10%"
    assert xlcalc.call("SCHEDULE_BANKROLL", *typed) == pytest.approx(
        xlcalc.call("SCHEDULE_BANKROLL", *map(column, MIX))
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (([11, 22], [0.1], [9, 9], [5, 5]), "Item 2 of rois is blank"),
        (([11, 22], [0.1, 0.1], [9, 9], [5, None]), "Item 2 of counts is blank"),
        (([11, None], [0.1, 0.1], [9, 9], [5, 5]), "Item 2 of buy_ins is blank"),
        (([11, 22], [0.1, 20], [9, 9], [5, 5]), "Item 2 of rois is 20"),
        (([11, 22], [0.1, 0.1], [9, 9], [60_000] * 2), "120,000 tournaments"),
        (([11] * 3, [0.1] * 3, [9] * 3, [5] * 3, [0.1, 0.1]), "game 3 has none"),
        ((["$11", "€22"], [0.1, 0.1], [9, 9], [5, 5]), "€22"),
        (([11, 22], [0.1, -0.1], [9, 9], [5, 5]), "no bankroll lasts"),
        ((11, 0.1, 9, 0), "0 games"),
    ],
)
def test_refusals(arguments, words):
    assert words in str(refusal("SCHEDULE_BANKROLL", *arguments))
