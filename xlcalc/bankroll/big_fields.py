"""How high a true ROI a poor log leaves possible, when the sizes of its fields are known.

Most of a big field's money is at a final table that a log may never have reached, so the log shows nothing of it.
Here each tournament pays by a usual table, and every paid place has the same chance. The chance of winning as little as
the log did is then found by the saddlepoint method, which is accurate for such a lower tail.
"""

from bisect import bisect_left
from functools import cache
from math import ceil, log, sqrt

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.tournament.pay_curve import usual_curve

_STEP = 1.25  # costs and fields that are within this factor count as alike, which keeps a long log quick
_LARGEST_FIELD = 100_000
_PAID, _MIN_CASH = 0.15, 1.3  # of the entries, and in buy-ins: about the lowest in use, which leaves most at the top
_BANDS = 24  # of places: the first few alone, and then ever more together
_TILTS = -np.geomspace(1e-4, 1e3, 300)  # per average buy-in; the saddlepoint is looked up among these


def highest_return(costs: Floats, fields: Floats, won: float, z: float) -> float:
    """The money back per unit spent, at which winning only `won` would be bad luck of `z` standard deviations."""
    unit, spent = costs.mean(), costs.sum()
    steps = np.round(np.log([np.maximum(costs / unit, 1e-9), np.minimum(fields, _LARGEST_FIELD)]) / log(_STEP))
    kinds = steps[0] * (np.ptp(steps[1]) + 1) + steps[1]  # one number for each pair, which is far quicker to sort
    _, firsts, game_of, counts = np.unique(kinds, return_index=True, return_inverse=True, return_counts=True)
    stakes = np.bincount(game_of, costs / unit) / counts
    prizes, chances = np.array([_usual_table(round(_STEP**size)) for size in steps[1, firsts]]).transpose(1, 0, 2)
    prizes = prizes * stakes[:, None]

    @cache
    def tilted(at: int) -> Floats:
        """Each game's moment generating function is 1 + multiple × this."""
        return np.asarray((chances * np.expm1(_TILTS[at] * prizes)).sum(axis=1))

    def luck(multiple: float) -> float:
        """In standard deviations below the usual, by Barndorff-Nielsen's formula."""

        def exponent(at: int) -> float:
            return float(_TILTS[at] * won / unit - np.log1p(multiple * tilted(at)) @ counts)

        at = bisect_left(range(len(_TILTS) - 1), True, key=lambda at: exponent(at + 1) <= exponent(at))  # its one peak
        weights = multiple * chances * np.exp(_TILTS[at] * prizes) / (1 + multiple * tilted(at)[:, None])
        variance = ((weights * prizes**2).sum(axis=1) - (weights * prizes).sum(axis=1) ** 2) @ counts
        root = sqrt(2 * max(exponent(at), 0))
        return root + log(-_TILTS[at] * sqrt(variance) / root) / root if root > 0.1 and variance > 0 else root

    low, high = won / spent, float((1 - 1e-9) / chances.sum(axis=1).max())  # nobody cashes more often than always
    for _ in range(30 if low < high else 0):
        middle = (low + high) / 2
        low, high = (low, middle) if luck(middle) > z else (middle, high)
    return float(low)


@cache
def _usual_table(entries: int) -> tuple[Floats, Floats]:
    """For each band of places, its prize in buy-ins, and its chance for a player who breaks even."""
    places = max(ceil(_PAID * entries), min(entries // 3, 3))  # a sit-and-go of six pays two, and one of nine three
    prizes = _MIN_CASH + usual_curve(entries, places, _MIN_CASH, None) if places > 1 else np.array([float(entries)])
    bands = (np.log(np.arange(1, places + 1)) / log(places + 1) * _BANDS).astype(int)
    sizes = np.bincount(bands, minlength=_BANDS)
    return np.bincount(bands, prizes, _BANDS) / np.maximum(sizes, 1), sizes / entries
