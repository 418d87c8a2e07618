"""What a log of tournaments says about the true ROI."""

from enum import Enum
from math import hypot, sqrt

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.bankroll.big_fields import highest_return
from xlcalc.errors import ImpossibleInput, Phrase

FEWEST_TOURNAMENTS = 5
_MOST_GROWTH = 2.0  # from one record to the next. It gives the coverage in docs/measurements.md.
_WIDEST = 1.5  # deviations to the mean; past this the cube stops growing with the spread, and would narrow the interval
_BIG_FIELD = 20_000  # only a few online events a week are larger


class Standing(Enum):
    WINNING = Phrase("Winning")
    LOSING = Phrase("Losing")
    NEEDS_FIELDS = Phrase("Needs field sizes")
    OPEN = Phrase("Too early to say")


def roi_interval(
    costs: Floats, cashes: Floats, confidence: float = 0.95, fields: Floats | None = None
) -> tuple[float, float, float]:
    """ROI, low and high. Rows with neither cost nor cash are skipped, and a freeroll's cash is won at no cost.

    The money returned per unit spent is given a gamma distribution, which is skewed as winnings are. A log that has
    not met its big score yet looks both poor and steady, so the upper end allows for one score above any so far.
    The lower end allows for one more miss, which matters in a short log of steady cashes.
    With the sizes of the `fields`, the upper end also allows for their prizes. One that is 0 counts as the largest.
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

    # From here on, everything is a share of the estimate, so that no size of amount can overflow.
    returned, weights = cashes.sum() / costs.sum(), costs / costs.sum()
    # A freeroll's cash is no multiple of its cost, so it is measured against the average buy-in.
    multiples = cashes / np.where(paid, costs, costs.sum() / count) / returned
    spread = _standard_error(weights, cashes / cashes.sum(), multiples[paid])
    one_more = float(weights @ weights)  # the share of the costs that one more tournament would have
    unseen = _next_record(multiples) * one_more

    from statistics import NormalDist  # too slow an import for every start

    z = NormalDist().inv_cdf((1 + confidence) / 2)  # what is outside the interval is shared between its two ends
    low = _gamma_quantile(1 / (1 + one_more), hypot(spread, one_more), -z)
    high = _gamma_quantile(1 + unseen, hypot(spread, unseen), z)
    highest = returned * max(high, 1)
    if fields is not None and fields.any():
        sizes = np.where(fields > 0, fields, fields.max())[counts][paid]
        highest = max(highest, highest_return(costs[paid], sizes, float(cashes.sum()), z))
    return returned - 1, returned * low - 1, highest - 1


def verdict(costs: Floats, cashes: Floats, fields: Floats) -> Standing:
    """Nobody is called a loser whom big fields could explain, unless the log shows that they were not big."""
    if not can_bound(costs, cashes):
        return Standing.OPEN
    _, low, high = roi_interval(costs, cashes, fields=fields)
    if low > 0 or high >= 0:
        return Standing.WINNING if low > 0 else Standing.OPEN
    if_big = roi_interval(costs, cashes, fields=np.where(fields > 0, fields, max(_BIG_FIELD, fields.max())))[2]
    return Standing.LOSING if if_big < 0 else Standing.NEEDS_FIELDS


def can_bound(costs: Floats, cashes: Floats) -> bool:
    return bool(np.count_nonzero(costs) >= FEWEST_TOURNAMENTS and cashes.any())


def _standard_error(cost_shares: Floats, cash_shares: Floats, multiples: Floats) -> float:
    """The larger of two estimates. `multiples` has the cash for each unit of cost, in the tournaments that had one."""
    count = len(multiples)
    as_played = hypot(*(cash_shares - cost_shares))
    # A few dear events without a cash hide their variance. This lends them that of the others.
    if_all_alike = hypot(*(multiples - 1)) / sqrt(count) * hypot(*cost_shares)
    return max(as_played, if_all_alike) * sqrt(count / (count - 1))  # the mean came from the same log


def _next_record(multiples: Floats) -> float:
    """A score above any so far. The further the best is above the usual cash, the longer the tail that it hints at."""
    best, usual = multiples.max(), np.median(multiples[multiples > 0])
    return float(best * min(sqrt(best / usual), _MOST_GROWTH))


def _gamma_quantile(mean: float, deviation: float, z: float) -> float:
    """By Wilson and Hilferty: the cube root of a gamma variable is nearly normal, with a third of its spread."""
    third = min(deviation / mean, _WIDEST) / 3
    return mean * max(1 - third**2 + z * third, 0) ** 3
