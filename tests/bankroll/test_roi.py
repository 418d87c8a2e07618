from functools import partial
from math import hypot, sqrt

import numpy as np
import pytest

from tests.bankroll.simulation import coverage, power_table, winnings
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
        roi_interval, winnings(random, (2000, 200), 0.2, prizes, entries), 0.2, costs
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


def test_dear_events_without_a_cash_are_as_uncertain_as_the_cheap_ones():
    """One in ten pays ten times its cost. A log that misses in its few dear events must not call that certain."""
    costs, cashes = np.array([1] * 20_000 + [100] * 20), np.array([10, *[0] * 9] * 2000 + [0] * 20)
    roi, low, _ = flat("ROI_INTERVAL", costs, cashes)
    assert roi - low == pytest.approx(1.96 * 3 * np.linalg.norm(costs) / costs.sum(), rel=0.1)


def test_a_short_log_worked_out_in_money():
    """Six entries of 10 and a freeroll that paid 0.50, step by step."""
    costs, cashes = [10] * 6 + [0], [0, 0, 0, 20, 20, 45, 0.5]
    mean = sum(cashes) / 60
    error = sqrt(sum((cash - mean * cost) ** 2 for cost, cash in zip(costs, cashes, strict=True)) * 6 / 5) / 60
    unseen = 4.5 * sqrt(4.5 / 2) / 6  # the best multiple, grown by how far it is above the median one, once in six

    def end(centre, deviation, z):
        ninth = (deviation / centre) ** 2 / 9
        return centre * (1 - ninth + z * sqrt(ninth)) ** 3 - 1

    low, high = end(mean * 6 / 7, hypot(error, mean / 6), -1.281552), end(mean + unseen, hypot(error, unseen), 1.281552)
    assert flat("ROI_INTERVAL", costs, cashes, 0.8) == pytest.approx([mean - 1, low, high], abs=1e-5)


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
@pytest.mark.parametrize("logs", [300, pytest.param(3000, marks=pytest.mark.slow)])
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
    verdicts = [verdict(costs, log, 0 * costs) for log in logs]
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
