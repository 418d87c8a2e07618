"""The integral of `clocks` for a small field, or few paid places, where counting the clocks one by one is quicker.

A clock with the rate s has rung by the time t with the odds r = exp(s t) − 1. The chance that exactly j have rung is
exp(−t) times the sum of all products of j different odds. Those sums are built one j at a time, by running totals over
the players: forwards for those before each player, and backwards for those after.
"""

from math import log, sqrt

import numpy as np

from xlcalc.arrays import Floats

_MOST_STEPS = 6000  # players times paid places; above this, `clocks` is quicker
_LAST_TIME = 600.0  # exp(t) overflows a little later
_NEGLIGIBLE = 1e-15
# The times are _MIDDLE exp(u − exp(−u)), for u in equal steps from _START. That spacing makes the plain sum converge
# very fast. More places make the integrand sharper, so the step is the scale over their square root.
_START, _MIDDLE = -3.4, 1.0
_LONGEST_STEP, _STEP_SCALE = 0.2, 0.7


def values(stacks: Floats, prizes: Floats) -> Floats | None:
    """As `clocks.values`. None if that is quicker, or if the paid places are not surely taken by the last time."""
    above_last = np.trim_zeros(prizes - prizes[-1], "b")
    if not 0 < len(stacks) * len(above_last) <= _MOST_STEPS:
        return None
    shares, largest = stacks / stacks.sum(), np.abs(above_last).max()
    times, weights = _times(len(above_last))
    odds = np.expm1(np.outer(shares, times))

    # before[j, i]: exp(−t) times the sum of the products of j odds, among the first i players.
    before = np.zeros((len(above_last), len(stacks) + 1, len(times)))
    before[0] = np.exp(-times)
    for count in range(1, len(above_last)):
        np.cumsum(odds * before[count - 1, :-1], axis=0, out=before[count, 1:])
    if before[:, -1, -1].sum() > _NEGLIGIBLE:
        return None

    # after[i]: a player's prize if `count` of those before have rung, summed likewise over those after.
    after, expected = np.zeros_like(odds), np.zeros_like(odds)
    for count in reversed(range(len(above_last))):
        after[:-1], after[-1] = np.cumsum((odds * after)[:0:-1], axis=0)[::-1], 0
        after += above_last[count] / largest
        expected += before[count, :-1] * after
    found = prizes[-1] + largest * shares * (expected @ weights)
    _, first, alike = np.unique(stacks, return_index=True, return_inverse=True)
    return np.clip(found[first][alike], prizes.min(), prizes.max())  # equal stacks get the same, to the last bit


def _times(places: int) -> tuple[Floats, Floats]:
    """The times of the sum, and their weights."""
    step = min(_LONGEST_STEP, _STEP_SCALE / sqrt(places))
    spaced = np.arange(_START, log(_LAST_TIME / _MIDDLE), step)
    times = _MIDDLE * np.exp(spaced - np.exp(-spaced))
    return times, step * times * (1 + np.exp(-spaced))
