"""What a log of tournaments says about the true ROI."""

from enum import Enum
from math import exp, hypot, sqrt

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.bankroll.big_fields import highest_return
from xlcalc.errors import ImpossibleInput, Phrase

FEWEST_TOURNAMENTS = 5
_MOST_GROWTH = 2.0  # from one record to the next. It gives the coverage in docs/measurements.md.
_TOP_SHARE = 0.25  # of a prize pool, a usual first prize. One never reached hides about that share of the buy-ins.
_LUCKY_STAKES = 5  # a real log seldom has more stakes at its top that never lost, and each one takes a pass over it
_MOST_STEPS = 100  # of Newton's method, which usually needs fewer than ten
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

    Results count in money, so a big score at a low stake says nothing of the dear games.
    The lower end allows for one more miss at the dearest stake, and never falls when a cash grows.
    For the upper end, the money returned per unit spent is given a gamma distribution, which is skewed as winnings are.
    A log that has not met its big score yet looks both poor and steady, so that end allows for one more score.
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

    from statistics import NormalDist  # too slow an import for every start

    z = NormalDist().inv_cdf((1 + confidence) / 2)  # what is outside the interval is shared between its two ends
    spent = float(costs.sum())
    returned = float(cashes.sum()) / spent
    # These two are shares of the estimate, so that no size of amount can overflow.
    spread = float(np.linalg.norm(cashes / cashes.sum() - costs / spent)) * sqrt(count / (count - 1))
    unseen = _unseen_profit(costs, cashes) / float(cashes.sum())
    highest = returned * max(_gamma_quantile(1 + unseen, hypot(spread, unseen), z), 1)
    if fields is not None and fields.any():
        sizes = np.where(fields > 0, fields, fields.max())[counts][paid]
        highest = max(highest, highest_return(costs[paid], sizes, float(cashes.sum()), z))
    return returned - 1, min(_lowest_return(costs, cashes, z), returned) - 1, highest - 1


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


def _lowest_return(costs: Floats, cashes: Floats, z: float) -> float:
    """A shot that won must not count against the player by making the one more miss dearer.

    So while every game at the dearest stake made a profit, the log is also judged without that stake.
    """
    lowest = _lowest_with_a_miss(costs, cashes, z)
    for _ in range(_LUCKY_STAKES):
        cheaper = costs < costs.max()
        if (cashes <= costs)[~cheaper].any() or not can_bound(costs[cheaper], cashes[cheaper]):
            break
        costs, cashes = costs[cheaper], cashes[cheaper]
        lowest = max(lowest, _lowest_with_a_miss(costs, cashes, z))
    return lowest


def _lowest_with_a_miss(costs: Floats, cashes: Floats, z: float) -> float:
    """The least money back per unit spent that fits the log and one more miss, by Owen's empirical likelihood.

    Think of a backer who is paid `boost` times each cash, and picks the best Kelly bet in hindsight. If the true return
    were 1 / boost, the bets would be fair, and only luck of `z` deviations would grow the bankroll by exp(z² / 2).
    Newton's method finds the bet and that boost together. A bigger cash can only help the backer.
    """
    dearest = costs.max()
    costs, cashes = np.append(costs / dearest, 1), np.append(cashes / dearest, 0)
    z += 1 / (3 * sqrt(np.count_nonzero(cashes)))  # with few equal cashes, this comes close to the exact Poisson bound
    boost = float(costs.sum() / cashes.sum())
    bet = min(z / float(np.linalg.norm(costs)), 1) / 2  # the share of the bankroll that goes on a dearest game
    for _ in range(_MOST_STEPS):
        profits = boost * cashes - costs
        growths = 1 + bet * profits
        slopes = profits / growths
        bet_step = float(slopes.sum() / (slopes @ slopes))
        boost_step = float((z**2 / 2 - np.log(growths).sum()) / (bet * boost * (cashes / growths).sum()))
        # Short steps keep the bet between nothing and everything, and the boost from overshooting.
        bet = min(max(bet + bet_step, bet / 2), (bet + 1) / 2)
        boost *= exp(min(max(boost_step, -1), 1))
        if max(abs(boost_step), abs(bet_step)) < 1e-6:
            break
    return 1 / boost


def _unseen_profit(costs: Floats, cashes: Floats) -> float:
    """What one more score could add: the biggest cash again and more, or a first cash in the dearest games.

    The further the biggest cash is above the usual one in buy-ins, the longer the tail that it hints at.
    The dearest games get at least a double-up, and a first prize's share of those above every stake that cashed.
    """
    # A freeroll's cash is no multiple of its cost, so it is measured against the average buy-in.
    stakes = np.where(costs > 0, costs, costs[costs > 0].mean())
    multiples, best = cashes / stakes, cashes.argmax()
    usual = np.median(multiples[cashes > 0])
    grown = cashes[best] * min(sqrt(multiples[best]) / sqrt(usual), _MOST_GROWTH)
    spent_there = costs[stakes >= stakes[best] / 2].sum()  # half, since a re-entry doubles the cost of the same game
    record = max(cashes[best], min(grown, _TOP_SHARE * spent_there))
    never_cashed = costs[costs > costs[cashes > 0].max()].sum()
    return float(max(record - costs[best], costs.max(), _TOP_SHARE * never_cashed))


def _gamma_quantile(mean: float, deviation: float, z: float) -> float:
    """By Wilson and Hilferty: the cube root of a gamma variable is nearly normal, with a third of its spread."""
    third = min(deviation / mean, _WIDEST) / 3
    return mean * max(1 - third**2 + z * third, 0) ** 3
