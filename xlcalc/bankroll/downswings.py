"""The deepest fall from a peak, without sampling.

The depth below the peak is a Markov chain: a loss adds to it, and a cash takes from it, down to 0. On a grid of
depths, one tournament is a matrix, and its power gives the chance of never passing the end of the grid.
"""

from functools import cache

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.bankroll import outlook
from xlcalc.bankroll.tournaments import Schedule

_POINTS = 64  # within about 1% of long simulations; the work grows with its cube
_SHALLOW = 16  # buy-ins; falls below this come in visible steps, which are found and not smoothed over
_FINEST = 1 / 32  # buy-ins
_CLOSE = 0.06  # two depths this near each other, as a share, have a straight line between their chances
_MOST_STEPS = 24  # fewer steps than this are quicker one by one than by squaring the matrix again


def percentiles(schedule: Schedule, shares: Floats) -> Floats:
    """For each share, the least depth that at least that share of runs do not pass. Games come in random order."""
    unit, count = max(bet.buy_in for bet, _ in schedule), sum(count for _, count in schedule)
    losses = np.concatenate([(1 - bet.returns) * (bet.buy_in / unit) for bet, _ in schedule])
    chances = np.concatenate([bet.chances * (times / count) for bet, times in schedule])
    stays_within = cache(lambda depth: _stays_within(depth, losses, chances, count))

    def depth_for(share: float) -> float:
        if chances[losses <= 1e-12].sum() ** count >= share:
            return 0.0
        # Halving from a power of two tries whole buy-ins exactly, and all the shares try the same depths first.
        low, high = 0.0, float(1 << (count - 1).bit_length())
        while high - low > (_FINEST if high <= _SHALLOW else _CLOSE * high):
            middle = (low + high) / 2
            low, high = (low, middle) if stays_within(middle) >= share - 1e-9 else (middle, high)
        if high > _SHALLOW:
            high = float(np.interp(share, [stays_within(low), stays_within(high)], [low, high]))
        return min(high, count * losses.max())

    depths = unit * np.array([depth_for(share) for share in shares])
    if chances @ losses <= 0:
        return depths
    # A steady loser's falls differ too little for the grid. They are at least the final loss, and hardly more.
    return np.maximum(depths, -outlook.profit_percentiles(schedule, 1 - shares + 1e-7))


def _stays_within(depth: float, losses: Floats, chances: Floats, count: int) -> float:
    if depth >= count * losses.max():
        return 1.0
    matrix = _one_tournament(depth, losses, chances)
    surviving = np.ones(len(matrix))  # from each depth
    while count > _MOST_STEPS:
        if count % 2:
            surviving = matrix @ surviving
        matrix, count = matrix @ matrix, count // 2
    for _ in range(count):
        surviving = matrix @ surviving
    return float(surviving[0])


def _one_tournament(depth: float, losses: Floats, chances: Floats) -> Floats:
    """[depth before, depth after]. A row adds up to less than 1 where the fall may pass `depth`.

    A result between grid points is shared among the nearest three, in a way that keeps its mean and its variance.
    """
    step = 1 / (_POINTS // depth) if depth <= _POINTS / 2 else depth / _POINTS  # if it can, a buy-in is whole steps
    last = int(depth / step + 1e-9)
    after = np.maximum(np.arange(last + 1)[:, None] + losses / step, 0)
    weights = chances * (after <= depth / step + 1e-9)
    middle = np.clip(np.rint(after), 1, last - 1).astype(int)
    offset, cells = after - middle, middle + (last + 1) * np.arange(last + 1)[:, None]
    parts = {-1: offset * (offset - 1) / 2, 0: 1 - offset**2, 1: offset * (offset + 1) / 2}
    flat = [
        np.bincount((cells + side).ravel(), (weights * part).ravel(), (last + 1) ** 2) for side, part in parts.items()
    ]
    return np.sum(flat, axis=0).reshape(last + 1, last + 1)
