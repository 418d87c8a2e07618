import numpy as np
import pytest

import xlcalc
from tests.bankroll.simulation import power_table, totals
from tests.support import flat, refusal

USUAL = [0.05, 0.25, 0.5, 0.75, 0.95]


@pytest.mark.parametrize("entries", [9, 100, 1000, 100_000])
@pytest.mark.parametrize("tournaments", [1, 2, 3, 10, 30])
def test_a_few_tournaments_against_adding_up_every_result(entries, tournaments):
    prizes = flat("PAYOUT_TABLE", 100 * entries, entries, None, None, None, 1).astype(int)
    amounts, places = np.unique(prizes, return_counts=True)
    chances = np.zeros(40_000)  # of each total; those beyond cannot affect the ones below
    chances[0] = 1
    for _ in range(tournaments):
        before, chances = chances, chances * (1 - 1.2 * len(prizes) / entries)
        for amount, count in zip(amounts[amounts < len(chances)], places, strict=False):
            chances[amount:] += before[:-amount] * 1.2 * count / entries
    want = chances.cumsum().searchsorted(USUAL) - 100 * tournaments
    assert flat("MTT_OUTLOOK", 100, 0.2, prizes, entries, tournaments) == pytest.approx(want, abs=0.005 * np.ptp(want))


@pytest.mark.parametrize("tournaments", [100, 3000, 100_000])
@pytest.mark.parametrize("entries", [9, 100_000])
def test_many_tournaments_against_a_simulation(entries, tournaments):
    prizes, shares, runs = flat("PAYOUT_TABLE", 100 * entries, entries), np.array([0.02, *USUAL, 0.98]), 400_000
    profits = totals(np.random.default_rng(1), runs, tournaments, 0.2, prizes, entries)
    # With three prizes the profit moves in steps, and the simulation's own noise can put a quantile on the next one.
    noise = 3 * np.sqrt(shares * (1 - shares) / runs)
    low, high = np.quantile(profits, [shares - noise, shares + noise])
    got = flat("MTT_OUTLOOK", 1, 0.2, prizes, entries, tournaments, 0, shares.tolist())
    assert got == pytest.approx(got.clip(low, high), abs=0.005 * np.ptp(low))


def test_neighbouring_cells_agree():
    prizes = power_table(1000, 0.14)
    rows = np.array([flat("MTT_OUTLOOK", 1, 0.2, prizes, 1000, count) for count in range(4990, 5010)])
    assert np.abs(np.diff(rows, 2, axis=0)).max() < 1e-4 * np.ptp(rows)
    assert flat("MTT_OUTLOOK", 1, 0.2, prizes, 1000, 4990, 0, "0.999 0.25")[1] == rows[0, 1]


def test_ends_of_the_range():
    assert xlcalc.call("MTT_OUTLOOK", 10, -1, 1, 9, 50, 0, 0.99) == [[-500]]
    assert flat("MTT_OUTLOOK", 10, 0, 1, 100_000, 100).tolist() == [-1000] * 5
    assert "95" in str(refusal("MTT_OUTLOOK", 10, 0.1, 1, 9, 50, 0, "0.5 95"))
    assert "100,000" in str(refusal("MTT_OUTLOOK", 10, 0.1, 1, 9, 100_001))


@pytest.mark.parametrize("name", ["MTT_OUTLOOK", "MTT_DOWNSWING"])
def test_percentiles_rise_from_the_lowest_allowed_to_the_highest(name):
    shares = [0.0001, 0.5, *np.linspace(0.94, 0.9999, 60).tolist()]
    found = flat(name, 10, 0.1, flat("PAYOUT_TABLE", 9000, 900), 900, 300, 0.1, shares)
    assert (np.diff(found) >= 0).all()
    assert found[0] < found[-1]


def test_a_percentile_that_falls_exactly_on_a_step_takes_the_lower_side():
    """Three in four lose their 10, and the other wins 30."""
    assert flat("MTT_OUTLOOK", 10, 0, 1, 4, 1, 0, [0.75, 0.7501]).tolist() == [-10, 30]
