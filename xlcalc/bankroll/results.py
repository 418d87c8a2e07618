"""Plain figures from a log of results: its worst downswing, and its tournaments grouped by stake."""

import numpy as np
from numpy.typing import NDArray

from xlcalc.arrays import Floats

# Buy-ins cluster just above round numbers (5.50, 11, 22), so a band starts at one and keeps such a cluster whole.
_BAND_STARTS = np.array([step * 10.0**power for power in range(10) for step in (1, 2, 5)])


def worst_downswing(profits: Floats) -> float:
    """The deepest fall from a peak of the running profit, the start included.

    >>> worst_downswing(np.array([-10.0, 50, -20, 5, -20, 100]))
    35.0
    """
    running = np.concatenate([[0.0], profits.cumsum()])
    return float((np.maximum.accumulate(running) - running).max())


def stake_groups(buy_ins: Floats, most: int) -> NDArray[np.intp]:
    """The group of each buy-in, counting from the cheapest. Freerolls are a group of their own.

    Each buy-in is a group while there are at most `most`. Otherwise bands start at 1, 2, 5, 10, 20 and so on, and the
    last takes all that are dearer.

    >>> stake_groups(np.array([22, 0, 33, 11]), most=4).tolist(), stake_groups(np.array([22, 0, 33, 11]), 3).tolist()
    ([2, 0, 3, 1], [2, 0, 2, 1])
    """
    stakes = np.where(buy_ins > 0, buy_ins.round(2), -1)
    if len(np.unique(stakes)) > most:
        stakes = np.where(buy_ins > 0, np.searchsorted(_BAND_STARTS, stakes, side="right"), -1)
    return np.minimum(np.unique(stakes, return_inverse=True)[1], most - 1)
