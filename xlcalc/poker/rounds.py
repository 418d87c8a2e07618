"""Adding up showdowns round by round. The scatter between independent rounds gives the standard error."""

from collections.abc import Callable

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
from xlcalc.poker import bits
from xlcalc.poker.sampling import Seat
from xlcalc.poker.showdown import Showdown


class Rounds:
    """`heads_up` is the exact chance that the first hand beats any one of the others, if that is known.

    A round in which it beats them more often than that was lucky for it, and is corrected: a control variate.
    """

    def __init__(self, seats: list[Seat], heads_up: float | None) -> None:
        holdings = [seat.holding for seat in seats]
        self._alike = np.array([[one == other for other in holdings] for one in holdings])
        self._sums = np.zeros((0, 3, len(seats)))
        """[round, part, seat]: the pots won alone, the pots tied, and the shares of those."""
        self._heads_up, self._luck = heads_up, list[float]()

    def __len__(self) -> int:
        return len(self._sums)

    def add(
        self, values: Ints, fits: Bools, weight: float = 1, corrections: Callable[[Ints], Floats] | None = None
    ) -> None:
        """values[seat, pairing], of which only those count that fit. `corrections` is as in `Swaps`."""
        best = values == values.max(axis=0)
        winning = bits.packed(best) & bits.packed(fits)
        one, two, three = np.zeros((3, winning.shape[1]), winning.dtype)  # the pairings with at least so many winners
        for row in winning:
            three |= two & row
            two |= one & row
            one |= row
        won = winning & ~two
        alone = bits.total(won) + (corrections(won) if corrections else 0)
        in_two = bits.total(winning & (two & ~three))
        in_more = best.take(bits.places(three), axis=1)  # these are few, so they are picked out
        shares = in_two / 2 + (in_more / in_more.sum(axis=0)).sum(axis=1)
        sums = np.array([alone, in_two + in_more.sum(axis=1), shares])
        # Seats with the same range have the same equity.
        sums = (sums[:, None] * self._alike).sum(axis=2) / self._alike.sum(axis=1)
        self._sums = np.concatenate([self._sums, weight * sums[None]])
        if self._heads_up is not None:
            first = values[0] * fits
            beaten = np.mean([np.count_nonzero(first > other) for other in values[1:]])
            self._luck.append(float(beaten - self._heads_up * np.count_nonzero(fits)))

    def counted(self) -> Showdown:
        """For rounds that together hold every pairing."""
        return _showdown(self._sums.sum(axis=0), np.zeros(len(self._alike)))

    def sampled(self) -> Showdown:
        pots = (self._sums[:, 0] + self._sums[:, 2]).sum(axis=1)[:, None, None]
        totals, fitted = self._sums.sum(axis=0), 1
        surplus = self._sums - pots * totals / pots.sum()
        if self._luck:
            luck = (np.array(self._luck) - np.mean(self._luck))[:, None, None]
            slopes = (luck * surplus).sum(axis=0) / (luck**2).sum()
            totals, surplus = totals - slopes * sum(self._luck), surplus - slopes * luck
            fitted = 3  # the mean, the slope, and one for the slope's own error
        scatter = ((surplus[:, 0] + surplus[:, 2]) ** 2).sum(axis=0) * len(self) / (len(self) - fitted)
        return _showdown(np.maximum(totals, 0), np.sqrt(scatter) / pots.sum())


def _showdown(totals: Floats, error: Floats) -> Showdown:
    alone, tied, shares = totals / (totals[0] + totals[2]).sum()
    return Showdown(alone + shares, alone, tied, error)
