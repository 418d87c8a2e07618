"""Three hold'em hands before the flop, from a shipped table of how every three starting hands rank.

The table is counted over all boards, and its only error is rounding: see STEPS. It is loaded when first needed.
"""

from functools import cache
from itertools import product
from math import sqrt

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.poker.combos import FIRST, HAND, HAND_SIZES, MASKS, SECOND
from xlcalc.poker.showdown import Showdown
from xlcalc.poker.strength import TABLES

TABLE_FILE = TABLES / "three_way.npz"
STEPS = 255
"""A chance is stored as its square root in this many steps, which keeps the small chances of ties from vanishing."""
DIFFERENCES_ALONG = (0, 2, 0, 0)
"""Each cube is stored as its differences along the axis that compresses best."""

# The standard error that rounding gives one triple's equity is at most 1 / STEPS / sqrt(12). It averages out over a
# range, except that the same three hands may come in six orders.
_ROUNDING = sqrt(6 / 12) / STEPS

_AT_ONCE = 4  # ranges; BLAS sums over four a quarter more quickly than over three

_STRICT, _TOP_TIED, _BOTTOM_TIED, _ALL_TIED = range(4)
"""The table's four cubes, by hand, hand and hand: a > b > c, a = b > c, a > b = c and a = b = c."""


def orders(hands: int) -> Ints:
    """[order, hand]: the ways for hands to rank, ties included. The lowest rank is 1, and higher is better.

    >>> orders(2).tolist(), len(orders(3))
    ([[1, 1], [1, 2], [2, 1]], 13)
    """
    rankings = product(range(1, hands + 1), repeat=hands)
    return np.array([ranks for ranks in rankings if len(set(ranks)) == max(ranks, default=0)], int)


def _where(ranks: list[int]) -> tuple[int, int, bool]:
    """An order's cube, the axis of it that the first hand takes, and whether the third hand comes before the second."""
    best_first = sorted(range(3), key=lambda hand: -ranks[hand])
    cube = (
        _STRICT if max(ranks) == 3 else _ALL_TIED if max(ranks) == 1 else _TOP_TIED if sum(ranks) == 5 else _BOTTOM_TIED
    )
    return cube, best_first.index(0), best_first.index(2) < best_first.index(1)


_ORDERS = [_where(ranks) for ranks in orders(3).tolist()]


def ways_to_deal() -> Floats:
    """[hand, hand, hand]: the combinations of each three starting hands that share no card."""
    ways = np.empty((169, 169, 169), np.float32)
    for hand, combo in enumerate(np.unique(HAND, return_index=True)[1]):
        live = MASKS & MASKS[combo] == 0
        counts = np.bincount(HAND[live], minlength=169).astype(np.float32)
        holding = np.concatenate([52 * HAND[live] + cards[live] for cards in (FIRST, SECOND)])
        by_card = np.bincount(holding, minlength=169 * 52).reshape(169, 52).astype(np.float32)
        # All pairs, less those that share a card. A combination with itself shares two, so it is put back once.
        ways[hand] = float(HAND_SIZES[hand]) * (np.outer(counts, counts) - by_card @ by_card.T + np.diag(counts))
    return ways


@cache
def _cubes() -> list[Floats]:
    """The chances, times the ways to deal the hands. They take 77 MB."""
    ways, cubes = ways_to_deal() / np.float32(STEPS**2), []
    with np.load(TABLE_FILE) as file:
        for cube, axis in enumerate(DIFFERENCES_ALONG):
            steps = file[f"cube_{cube}"]
            layers = np.moveaxis(steps, axis, 0)
            for layer, before in zip(layers[1:], layers, strict=False):  # far quicker than cumsum, on bytes
                layer += before
            chances = steps.astype(np.float32)
            chances *= chances
            chances *= ways
            cubes.append(chances)
    return cubes


class Given:
    """The table, summed over each of several ranges for the first hand. A range is each starting hand's share."""

    def __init__(self, ranges: Floats) -> None:
        shares, cubes = np.pad(ranges.astype(np.float32), ((0, -len(ranges) % _AT_ONCE), (0, 0))), _cubes()
        self._sums = {}
        for cube, axis in sorted({order[:2] for order in _ORDERS}):  # a cube's second pass may find it in the cache
            if axis == 0:
                sums = shares @ cubes[cube].reshape(169, -1)
            elif axis == 1:
                sums = (shares @ cubes[cube]).transpose(1, 0, 2)
            else:
                sums = shares @ cubes[cube].reshape(-1, 169).T
            self._sums[cube, axis] = sums.reshape(-1, 169, 169)

    def deals(self, which: int) -> list[Floats]:
        """[order][second hand, third hand]: the weight of the deals, with range number `which` for the first."""
        return [
            self._sums[cube, axis][which].T if swapped else self._sums[cube, axis][which]
            for cube, axis, swapped in _ORDERS
        ]


@cache
def beside_any_two() -> Floats:
    """[order, first hand, second hand]: the weight of the deals in which the third hand is any two cards."""
    third_first = orders(3)[:, [2, 0, 1]].tolist()
    deals = Given(np.ones((1, 169))).deals(0)
    return np.array([deals[orders(3).tolist().index(ranks)] for ranks in third_first], float)


def showdown(ranges: Floats, most_error: float) -> Showdown | None:
    """For three ranges. None if they hold so few hands that the table's rounding may pass `most_error`."""
    combos = ranges * HAND_SIZES
    spread = _ROUNDING * np.linalg.norm(combos, axis=1).prod()
    if spread > most_error * combos.sum(axis=1).prod():  # known without loading the table
        return None
    sums = [(ranges.astype(np.float32) @ cube.reshape(169, -1)).reshape(3, 169, 169) for cube in _cubes()]
    deals = np.zeros(len(_ORDERS))
    for order, (ranks, (cube, _, _)) in enumerate(zip(orders(3), _ORDERS, strict=True)):
        best, middle, worst = np.argsort(-ranks)
        deals[order] = ranges[middle] @ sums[cube][best] @ ranges[worst]
    if spread > most_error * deals.sum():
        return None
    chances, winners = deals / deals.sum(), orders(3) == orders(3).max(axis=1, keepdims=True)
    count = winners.sum(axis=1, keepdims=True)
    alone, tied = chances @ (winners & (count == 1)), chances @ (winners & (count > 1))
    return Showdown(chances @ (winners / count), alone, tied, np.full(3, spread / deals.sum()))
