"""Dealing cards at random, many deals at once. A card here is a position in the list of cards that can still come."""

import numpy as np

from xlcalc.arrays import Ints

_SMALL_BITS = 6  # enough for a deck


class Dice:
    """Raw bits only, because numpy promises that these never change between its versions."""

    def __init__(self, seed: int) -> None:
        self._bits = np.random.PCG64(seed)

    def slots(self, count: int) -> Ints:
        """Whole numbers below 65,536, of which each raw number has four."""
        return self._bits.random_raw(count // 4 + 1).view(np.uint16)[:count]

    def words(self, count: int) -> Ints:
        """Whole numbers of 32 bits."""
        return self._bits.random_raw(count // 2 + 1).view(np.uint32)[:count]

    def below(self, limits: Ints, count: int) -> Ints:
        """`count` whole numbers along a last axis, each below its limit to within one part in a million.

        Random bits are a fraction of 1, and that fraction of the limit, rounded down, is the number.
        """
        shape = np.broadcast_shapes(limits.shape, (count,))
        numbers = self.words(int(np.prod(shape))).reshape(shape)
        if limits.max(initial=0) >= 1 << _SMALL_BITS:
            return numbers.astype(np.int64) * limits >> 32
        numbers >>= _SMALL_BITS  # so that the product fits in 32 bits, which is twice as quick
        numbers *= limits.astype(np.uint32)
        numbers >>= 32 - _SMALL_BITS
        return numbers


def draw(dice: Dice, taken: Ints, deck_size: int, count: int) -> Ints:
    """[count, deal]: distinct cards that are not among taken[card, deal], with no retries.

    A card is first named by its position in the deck that the cards before it have left. Any position will do, so
    nothing can clash. Then each earlier card is put back, from the last to the first, which moves up those above it.
    """
    known = len(taken)
    cards = np.empty((known + count, taken.shape[1]), np.uint8)
    cards[:known] = taken
    for card in range(known - 1):  # name the cards that are taken in the same way
        later = cards[card + 1 : known]
        later -= (later > cards[card]).view(np.uint8)
    cards[known:] = dice.below(deck_size - known - np.arange(count)[:, None], taken.shape[1])
    for card in reversed(range(known + count - 1)):
        later = cards[max(card + 1, known) :]
        later += (later >= cards[card]).view(np.uint8)
    return cards[known:]
