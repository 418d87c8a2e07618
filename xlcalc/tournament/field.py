"""Plausible stacks for the tables that one cannot see."""

import numpy as np

from xlcalc.arrays import Floats


def field_stacks(players: int, chips: float, spread: float) -> Floats:
    """Evenly spaced quantiles of a log-normal, largest first, adding up to `chips`.

    >>> field_stacks(3, 900, 0.6).round().tolist()
    [481.0, 269.0, 151.0]
    """
    from statistics import NormalDist  # too slow an import for every start

    quantiles = np.fromiter(map(NormalDist().inv_cdf, ((np.arange(players) + 0.5) / players).tolist()), float)
    sizes = np.exp(-spread * quantiles)
    return chips * sizes / sizes.sum()
