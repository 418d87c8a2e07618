from functools import partial
from math import hypot, log, sqrt

import numpy as np
import pytest

from tests.bankroll.simulation import LADDER, MIXTURES, coverage, held_and_width, mixed_logs, power_table, winnings
from tests.support import column, flat, refusal
from xlcalc.bankroll.big_fields import highest_return
from xlcalc.bankroll.roi import Standing, roi_interval, verdict
from xlcalc.tournament.pay_curve import usual_curve


@pytest.mark.parametrize(
    ("prizes", "entries", "widest"),
    [(power_table(1000, 0.14), 1000, 2.5), ([50, 30, 20], 9, 1.2)],
    ids=["1,000", "nine"],
)
@pytest.mark.parametrize("mixed", [False, True])
def test_the_interval_is_honest_and_not_too_wide(prizes, entries, widest, mixed):
    random = np.random.default_rng(1)
    costs = random.choice([5.0, 10, 20], 200) if mixed else np.ones(200)
    held, _, mean_width, median_width = coverage(
        roi_interval, winnings(random, (600, 200), 0.2, prizes, entries), 0.2, costs
    )
    assert held >= 0.9
    assert max(mean_width, median_width) <= widest


def test_roi_is_profit_over_cost_and_empty_rows_are_skipped():
    costs, cashes = [10, 20, 10, 50, 10], [None, 90, 0, None, 30]
    roi, low, high = row = flat("ROI_INTERVAL", costs, cashes)
    assert -1 <= low < roi == pytest.approx(0.2)
    assert flat("ROI_INTERVAL", costs, cashes, 0.5)[2] < high
    assert flat("ROI_INTERVAL", [None, *costs, "-"], [None, *cashes, ""]).tolist() == row.tolist()
    empty = [None] * 200_000
    assert flat("ROI_INTERVAL", column([*costs, 10, *empty]), column([*cashes, None, *empty]))[0] == pytest.approx(
        1 / 11
    )


@pytest.mark.parametrize(
    ("costs", "cashes", "words"),
    [
        ([10, 10, None, 10, 10, 10], [0, 0, 45, 0, 0, 0], "Row 3"),
        ([10, 10], [0, 45], "too short"),
        ([10] * 20, [None] * 20, "no cash"),
        ([10] * 20, [30] * 19, "same rows"),
    ],
)
def test_logs_that_cannot_be_used_say_why(costs, cashes, words):
    assert words in str(refusal("ROI_INTERVAL", costs, cashes))


def test_five_cashes_in_five_tries_do_not_prove_that_roi():
    roi, low, _ = flat("ROI_INTERVAL", [10] * 5, [18] * 5)
    assert roi == pytest.approx(0.8)
    assert low < 0


def test_a_long_steady_log_has_the_usual_two_sided_interval():
    """Doubling up 55% of the time is nearly normal, and no bigger score is in sight."""
    error = 2 * np.sqrt(0.55 * 0.45 / 40_000)
    for confidence, z in [(None, 1.960), (0.8, 1.282)]:
        roi, low, high = flat("ROI_INTERVAL", [10] * 40_000, [20] * 22_000 + [0] * 18_000, confidence)
        assert (roi, roi - low, high - roi) == pytest.approx((0.1, z * error, z * error), rel=0.015)


def test_dear_events_without_a_cash_leave_room_for_breaking_even():
    """One in ten pays ten times its cost. A log that misses in its few dear events must not call that certain."""
    costs, cashes = np.array([1] * 20_000 + [100] * 20), np.array([10, *[0] * 9] * 2000 + [0] * 20)
    roi, low, high = flat("ROI_INTERVAL", costs, cashes)
    assert low < roi < 0 < high


def test_the_high_end_of_a_short_log_worked_out_in_money():
    """Six entries of 10 and a freeroll that paid 0.50, step by step."""
    costs, cashes = [10] * 6 + [0], [0, 0, 0, 20, 20, 45, 0.5]
    mean = sum(cashes) / 60
    error = sqrt(sum((cash - mean * cost) ** 2 for cost, cash in zip(costs, cashes, strict=True)) * 6 / 5) / 60
    unseen = (45 - 10) / 60  # the best score again, which is already over a quarter of the costs
    ninth = (hypot(error, unseen) / (mean + unseen)) ** 2 / 9
    high = (mean + unseen) * (1 - ninth + 1.281552 * sqrt(ninth)) ** 3
    assert flat("ROI_INTERVAL", costs, cashes, 0.8)[::2] == pytest.approx([mean - 1, high - 1], abs=1e-5)


@pytest.mark.parametrize(("wins", "games"), [(1, 5), (5, 5), (3, 200), (550, 1000)])
@pytest.mark.parametrize(("confidence", "z"), [(0.5, 0.6744898), (0.95, 1.959964), (0.999999, 4.891638)])
def test_with_one_prize_the_low_end_is_the_likelihood_bound_of_a_coin(wins, games, confidence, z):
    low = roi_interval(np.ones(games), np.where(np.arange(games) < wins, 7.0, 0), confidence)[1]
    chance, seen, misses = (1 + low) / 7, wins / (games + 1), games + 1 - wins
    assert chance < seen
    z += 1 / (3 * sqrt(wins))
    assert wins * log(seen / chance) + misses * log((1 - seen) / (1 - chance)) == pytest.approx(z**2 / 2, rel=1e-5)


@pytest.mark.parametrize(("wins", "exact"), [(1, 0.0253), (3, 0.619), (10, 4.795)])
def test_with_a_few_rare_wins_the_low_end_is_the_poisson_bound(wins, exact):
    low = roi_interval(np.ones(5000), np.where(np.arange(5000) < wins, 5000.0, 0))[1]
    assert 1 + low == pytest.approx(exact, rel=0.1)


def random_logs(seed):
    """Short and long, each with a few stakes, and a last game that is often the only one at its stake."""
    random = np.random.default_rng(seed)
    for _ in range(300):
        count = int(random.choice([12, 50, 1000]))
        costs = random.choice(np.exp(random.normal(2, 2, 4)), count) * random.choice([0, 1, 1, 1, 2, 3], count)
        costs[:8], costs[-1] = 1, costs.max() * random.choice([1, 1.5, 50])
        cashes = np.maximum(costs, 1) * (random.random(count) < 0.2) * (1.5 + random.pareto(1, count))
        cashes[:3], cashes[-1] = 2, costs[-1] * random.choice([0, 2, 30])
        yield random, costs, cashes


def test_a_smaller_cash_never_raises_the_low_end():
    for random, costs, cashes in random_logs(1):
        low = roi_interval(costs, cashes)[1]
        for row in (cashes.argmax(), random.choice(np.flatnonzero(cashes))):
            less = cashes.copy()
            less[row] *= random.choice([0, 0.5, 0.99])
            assert roi_interval(costs, less)[1] <= low + 1e-7


def test_deleting_the_biggest_wins_never_raises_the_low_end():
    """A win is a profit that beats the low end. One that does not is a drag on the log."""
    for _, costs, cashes in random_logs(2):
        low = roi_interval(costs, cashes)[1]
        for row in np.argsort(np.where(cashes > costs * max(1 + low, 1), -cashes, 0))[:2]:
            if cashes[row] > costs[row] * max(1 + low, 1):
                costs[row] = cashes[row] = 0
                assert roi_interval(costs, cashes)[1] <= low + 1e-7


def test_a_big_score_at_the_lowest_stake_counts_only_as_its_money():
    costs, cashes = np.array([0.5] * 1000 + [100] * 1000), np.array([0.0] * 1000 + [300, 0, 0, 150] * 250)
    before = roi_interval(costs, cashes)
    cashes[0] = 800 * 0.5
    assert roi_interval(costs, cashes) == pytest.approx(before, abs=0.015)


def test_one_lucky_shot_does_not_make_a_winner():
    costs, cashes = np.array([1.0] * 20 + [1000]), np.array([0, 0, 0, 3.0] * 5 + [10_000])
    assert verdict(costs, cashes, 0 * costs) is Standing.OPEN


@pytest.mark.parametrize("games", [*MIXTURES.values(), LADDER], ids=[*MIXTURES, "ladder"])
@pytest.mark.parametrize(("tried", "least"), [(15, 0.8), pytest.param(1000, 0.93, marks=pytest.mark.slow)])
def test_at_mixed_stakes_the_interval_holds_the_truth_and_is_at_most_twice_as_wide_as_results_vary(games, tried, least):
    random = np.random.default_rng(5)
    costs, fields, cashes, roi = mixed_logs(random, max(tried, 300), 0.2, games, 0.2 if games is LADDER else 0)
    held, width = held_and_width(partial(roi_interval, fields=fields), costs, cashes, roi, tried)
    assert held >= least
    assert max(width, held_and_width(roi_interval, costs, cashes, roi, tried)[1]) <= 2


@pytest.mark.parametrize(
    ("entries", "prizes"),
    [
        (9, [50, 30, 20]),
        (180, None),
        (1000, power_table(1000, 0.14)),
        (5000, None),
        (10_000, power_table(10_000, 0.12)),
    ],
    ids=["9", "180", "1,000", "5,000", "10,000"],
)
@pytest.mark.parametrize("logs", [100, pytest.param(3000, marks=pytest.mark.slow)])
def test_with_field_sizes_the_interval_holds_the_truth_in_any_field(entries, prizes, logs):
    random = np.random.default_rng(entries)
    costs, table = (
        random.choice([5.0, 10, 20], 200),
        flat("PAYOUT_TABLE", 100 * entries, entries) if prizes is None else prizes,
    )
    interval = partial(roi_interval, fields=np.full(200, float(entries)))
    held, _, mean_width, _ = coverage(interval, winnings(random, (logs, 200), 0.2, table, entries), 0.2, costs)
    assert held >= 0.93
    assert mean_width <= (1.3 if entries == 9 else 3)


def test_at_the_highest_return_a_simulation_does_that_badly_one_time_in_forty():
    prizes = 1.3 + usual_curve(2000, 300, 1.3, None)
    multiple = highest_return(np.ones(400), np.full(400, 2000.0), 250, 1.96)
    won = winnings(np.random.default_rng(1), (20_000, 400), multiple - 1, prizes, 2000).sum(axis=1)
    assert np.mean(won <= 250) == pytest.approx(0.025, abs=0.008)


def test_without_field_sizes_nobody_is_called_a_loser_whom_a_big_field_could_explain():
    random, costs = np.random.default_rng(4), np.ones(1000)
    logs = winnings(random, (200, 1000), 0.2, power_table(10_000, 0.12), 10_000)
    verdicts = [verdict(costs, cashes, 0 * costs) for cashes in logs]
    assert Standing.NEEDS_FIELDS in verdicts and Standing.LOSING not in verdicts
    poor = winnings(random, (1000,), -0.3, [50, 30, 20], 9)
    assert [verdict(costs, poor, size * costs) for size in (0, 9)] == [Standing.NEEDS_FIELDS, Standing.LOSING]
    assert [verdict(costs, times * poor, 0 * costs) for times in (0.2, 2)] == [Standing.LOSING, Standing.WINNING]


def test_entries_is_one_size_or_a_column_of_them():
    costs, cashes = [10] * 60, [25, 0, 0, 0, 0, 0] * 10
    without, one, each, some = (
        flat("ROI_INTERVAL", costs, cashes, None, sizes).tolist()
        for sizes in (None, 5000, [5000] * 60, [5000] + [None] * 59)
    )
    assert one == each == some and one[:2] == without[:2] and one[2] > 0 > without[2]
    assert "same rows" in str(refusal("ROI_INTERVAL", costs, cashes, None, [9, 9]))
    assert "2 or more" in str(refusal("ROI_INTERVAL", costs, cashes, None, 0.5))
