"""Dealing a hand to each seat cheaply, and more evenly than chance would.

Each seat has a shuffled pool, which holds its combinations in proportion to their weights. Every pool is cut at
random, and a deal takes the next hand of each. It is thrown away if two of them share a card.
"""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.poker.combos import MASKS
from xlcalc.poker.dealing import Dice

_SIZE = 1 << 16  # rounding a range to so many places moves an equity by about 0.00003
_STRETCH = 1 << 10  # each stretch of a pool is a fair sample of its range too
_ATTEMPTS = 1 << 14  # from one cut; their arrays stay in the processor's cache
_SPARE = 200  # deals aimed for beyond those needed, so that chance seldom calls for another cut
_COMBO_BITS = np.uint32(2047)  # the low bits of a number, which the random ones above them carry along when sorted


class Holdings(NamedTuple):
    """What a seat may hold."""

    combos: Ints
    weights: Floats


class Pools:
    def __init__(self, seats: list[Holdings], dice: Dice) -> None:
        keys = [seat.combos.tobytes() + seat.weights.tobytes() for seat in seats]
        pools = {key: _pool(seat, dice) for key, seat in dict(zip(keys, seats, strict=True)).items()}
        self._pools, self._dice = [pools[key] for key in keys], dice  # seats with the same range share one
        self.share_kept = self._from_a_cut(_ATTEMPTS).shape[1] / _ATTEMPTS

    def deal(self, count: int) -> Ints:
        """[seat, deal]"""
        parts, missing = list[Ints](), count
        while missing > 0:
            parts.append(self._from_a_cut(min(int((missing + _SPARE) / self.share_kept), _ATTEMPTS)))
            missing -= parts[-1].shape[1]
        return np.hstack(parts)[:, :count]

    def _from_a_cut(self, attempts: int) -> Ints:
        cuts = [slice(cut, cut + attempts) for cut in self._dice.slots(len(self._pools)).tolist()]
        first, second, *others = (masks[cut] for (_, masks), cut in zip(self._pools, cuts, strict=True))
        added, joined = first + second, first | second
        for masks in others:
            added += masks
            joined |= masks
        kept = np.flatnonzero(added == joined)  # masks that overlap add up to more
        return np.array([combos[cut].take(kept) for (combos, _), cut in zip(self._pools, cuts, strict=True)])


def _pool(seat: Holdings, dice: Dice) -> tuple[Ints, Ints]:
    """Its combinations and their masks. Its start follows again, so that every cut has enough behind it."""
    ends = seat.weights.cumsum()
    places = np.diff((ends / ends[-1] * _SIZE).round().astype(np.intp), prepend=0)
    stretches = seat.combos.astype(np.uint32).repeat(places).reshape(_STRETCH, -1).T
    shuffled = dice.words(_SIZE).reshape(-1, _STRETCH) & ~_COMBO_BITS
    shuffled |= stretches
    shuffled.sort()
    combos = (shuffled.ravel() & _COMBO_BITS).astype(np.int16)
    combos = np.append(combos, combos[:_ATTEMPTS])
    return combos, MASKS.take(combos)
