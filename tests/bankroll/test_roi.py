import numpy as np
import pytest

from tests.bankroll.simulation import coverage, power_table, winnings
from tests.support import column, flat, refusal
from xlcalc.bankroll.roi import roi_interval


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
