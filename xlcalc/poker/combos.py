"""The 1,326 two-card combinations, and the 169 starting hands of the 13 by 13 chart.

A hand's index is its place in the chart, row by row: AA first, and suited hands above the diagonal.
"""

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.poker.cards import RANKS, Cards, Game, mask_of

COMBOS = 1326
SECOND, FIRST = np.tril_indices(52, -1)
CARD_BITS = 1 << np.arange(52, dtype=np.int64)
"""In 64 bits by name, since Pyodide's whole numbers have 32, and so do older numpy's on Windows."""
MASKS = CARD_BITS[FIRST] | CARD_BITS[SECOND]
COMBO_OF = np.zeros((52, 52), np.intp)
COMBO_OF[FIRST, SECOND] = COMBO_OF[SECOND, FIRST] = np.arange(COMBOS)

_LOW, _HIGH = np.minimum(FIRST % 13, SECOND % 13), np.maximum(FIRST % 13, SECOND % 13)
RANK_PAIR = _HIGH * (_HIGH + 1) // 2 + _LOW
"""Which of the 91 pairs of ranks each combination has."""
HAND = np.where(FIRST // 13 == SECOND // 13, 13 * (12 - _HIGH) + 12 - _LOW, 13 * (12 - _LOW) + 12 - _HIGH)
HAND_SIZES = np.bincount(HAND)


def hand_index(high: int, low: int, suited: bool) -> int:
    return 13 * (12 - high) + 12 - low if suited else 13 * (12 - low) + 12 - high


def hand_name(hand: int) -> str:
    """
    >>> hand_name(0), hand_name(1), hand_name(13)
    ('AA', 'AKs', 'AKo')
    """
    row, column = divmod(hand, 13)
    return RANKS[12 - min(row, column)] + RANKS[12 - max(row, column)] + "s" * (row < column) + "o" * (row > column)


def still_possible(game: Game, known: Cards) -> Bools:
    """The combinations that are in the game's deck and use no known card."""
    return (game.lowest_rank <= _LOW) & (MASKS & mask_of(known) == 0)


def by_hand(per_combo: Floats) -> Floats:
    """Sums for each starting hand."""
    return np.bincount(HAND, per_combo, 169).astype(float)
