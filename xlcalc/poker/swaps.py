"""Getting more from each deal where ranges overlap.

If two seats hold hands that are in both of their ranges, the deal with those hands swapped is just as likely. So over
all such deals the two win equally often. Any difference in a sample is luck, and moving part of it from one seat to
the other lowers the error without a bias.
"""

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.poker import bits
from xlcalc.poker.combos import COMBOS
from xlcalc.poker.pools import Holdings

_RAREST = 0.08  # two seats that can swap in a smaller share of deals gain less than it costs to look


class Swaps:
    """For deals that each meet `width` boards."""

    def __init__(self, seats: list[Holdings], width: int) -> None:
        weights = np.zeros((len(seats), COMBOS))
        for row, seat in zip(weights, seats, strict=True):
            row[seat.combos] = seat.weights
        shared = weights[:, None] == weights  # [seat, other seat, combination]
        inside = (shared * weights).sum(axis=2) / weights.sum(axis=1)
        chances = inside * inside.T  # that two seats can swap, leaving aside the cards that others hold
        # Seats with the same range are averaged anyway, and a deal's boards must fill whole bytes to be picked out.
        pairs = np.triu((chances >= _RAREST) & ~shared.all(axis=2)) & (width % 8 == 0)
        self._one, self._other = np.array(np.nonzero(pairs), np.uint16)
        self._partners = (shared << np.arange(len(seats))[:, None]).sum(axis=1).astype(np.uint16)
        """[seat, combination]: a bit for each seat in whose range it has the same weight."""
        # Among n seats that can all swap, moving 1 / n of each difference gives every seat the mean. For a pair, n is
        # taken to be those two and the further partners that either has on average. Any n would be free of bias.
        partners = chances.sum(axis=1) - 1
        self._parts = 1 / (2 + (partners[self._one] + partners[self._other]) / 2 - chances[pairs])
        self._width = width

    def corrections(self, deals: Ints, won: Ints) -> Floats:
        """[seat]: what to add to its wins, for deals[seat, deal] and won[seat, word] with a bit for each pairing."""
        one, other = self._one, self._other
        if not len(one):
            return np.zeros(len(deals))
        by_deal = won.view(f"u{self._width // 8}")
        partners = np.zeros(by_deal.shape, np.uint16)  # the last word may have room for more deals
        for row, table, combos in zip(partners, self._partners, deals, strict=True):
            row[: len(combos)] = table.take(combos, mode="clip")
        can_swap = partners[one] >> other[:, None]
        can_swap &= partners[other] >> one[:, None]
        can_swap &= 1
        pairings = (-can_swap.astype(by_deal.dtype, copy=False)).view(won.dtype)  # -1 has a bit for each board
        moved = self._parts * (bits.total(won[other] & pairings) - bits.total(won[one] & pairings))
        return (np.bincount(one, moved, len(deals)) - np.bincount(other, moved, len(deals))).astype(float)
