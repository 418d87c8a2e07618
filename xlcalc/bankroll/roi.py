"""What a log of tournaments says about the true ROI."""

from math import sqrt

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput

FEWEST_TOURNAMENTS = 5
_MOST_GROWTH, _GROWTH_POWER = 2.0, 0.5


def roi_interval(costs: Floats, cashes: Floats, confidence: float = 0.95) -> tuple[float, float, float]:
    """ROI, low and high. Rows with neither cost nor cash are skipped, and a freeroll's cash is won at no cost.

    The money returned per unit spent is given a gamma distribution, which is skewed as winnings are. A log that has
    not met its big score yet looks both poor and steady, so the upper end allows for one score above any so far.
    The lower end allows for one more miss, which matters in a short log of steady cashes.
    """
    counts = (costs > 0) | (cashes > 0)
    costs, cashes = costs[counts], cashes[counts]
    paid = costs > 0
    count = int(paid.sum())
    if count < FEWEST_TOURNAMENTS:
        raise ImpossibleInput(
            "The log is too short, with {count} tournaments that cost money; list at least {fewest}.",
            count=count,
            fewest=FEWEST_TOURNAMENTS,
        )
    if not cashes.any():
        raise ImpossibleInput(
            "The log has no cash in {count} tournaments, so it cannot bound ROI; add more results.", count=count
        )

    returned = cashes.sum() / costs.sum()
    # As shares of the estimate, so that no size of amount can overflow.
    weights = costs / costs.sum()
    # A freeroll's cash is no multiple of its cost, so it is measured against the average buy-in.
    multiples = cashes / np.where(paid, costs, costs.sum() / count) / returned
    # A few dear events without a cash hide their variance. The second estimate lends them that of the others.
    spread = max(
        np.hypot.reduce(cashes / cashes.sum() - weights),
        np.hypot.reduce(multiples[paid] - 1) * sqrt(weights @ weights / count),
    )
    spread *= sqrt(count / (count - 1))
    growth = min((multiples.max() / np.median(multiples[multiples > 0])) ** _GROWTH_POWER, _MOST_GROWTH)
    one_more = float(weights @ weights)  # the share of the costs that one more tournament would have
    unseen = growth * multiples.max() * one_more

    from statistics import NormalDist  # too slow an import for every start

    z = NormalDist().inv_cdf((1 + confidence) / 2)
    low = _gamma_quantile(1 / (1 + one_more), float(np.hypot(spread, one_more)), -z)
    high = _gamma_quantile(1 + unseen, float(np.hypot(spread, unseen)), z)
    return returned - 1, returned * low - 1, returned * max(high, 1) - 1


def _gamma_quantile(mean: float, deviation: float, z: float) -> float:
    """By the Wilson-Hilferty cube."""
    third = min(deviation / mean, 1.5) / 3
    return mean * max(1 - third**2 + z * third, 0) ** 3
