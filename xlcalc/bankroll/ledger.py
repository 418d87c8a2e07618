"""A player's money: what was put in and taken out, and what tournaments and cash games made of it."""

from enum import IntEnum
from math import sqrt
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints

_UNLUCKY = 1.96  # standard errors: the low end of a 95% interval
FEWEST_SESSIONS = 5
"""With fewer, the deviation of a player's sessions is a guess."""


class Kind(IntEnum):
    EMPTY = 0
    TOURNAMENT = 1
    CASH_GAME = 2
    DEPOSIT = 3
    WITHDRAWAL = 4


class Ledger(NamedTuple):
    """One entry for each row, in one currency. The amount of a deposit or a withdrawal is its cost or its cash."""

    kinds: Ints
    costs: Floats
    cashes: Floats
    hours: Floats
    fields: Floats
    """0 where the size of the field is not known."""
    sold: Floats
    markups: Floats
    buy_ins: Floats
    """The price of one entry. The cost is more with re-entries, and nothing on an event's later day."""
    games: Ints
    """The row on which each game began. That is its own, but for an event's later day or add-on."""

    def rows(self, *kinds: Kind) -> Bools:
        return np.isin(self.kinds, kinds)

    @property
    def starts_game(self) -> Bools:
        return np.asarray(self.games == np.arange(len(self.games)))

    @property
    def own_profits(self) -> Floats:
        """Backers pay their share of the cost at the markup, and take their share of the cash."""
        own = self.cashes * (1 - self.sold) - self.costs * (1 - self.sold * self.markups)
        return own * self.rows(Kind.TOURNAMENT, Kind.CASH_GAME)

    def moved(self, kind: Kind) -> float:
        """All that was deposited, or withdrawn."""
        return float((self.costs + self.cashes)[self.rows(kind)].sum())

    @property
    def balance(self) -> float:
        return self.moved(Kind.DEPOSIT) - self.moved(Kind.WITHDRAWAL) + float(self.own_profits.sum())


class Hourly(NamedTuple):
    rate: float
    deviation: float
    low_rate: float


def hourly(profits: Floats, hours: Floats) -> Hourly:
    """From two or more cash sessions. A session's variance grows with its hours, so a long one may stray further.

    >>> hourly(np.array([100.0, -60.0]), np.array([4.0, 4.0]))[:2]
    (5.0, 56.568542494923804)
    """
    rate = float(profits.sum() / hours.sum())
    deviation = sqrt(float(((profits - rate * hours) ** 2 / hours).sum()) / (len(hours) - 1))
    return Hourly(rate, deviation, rate - _UNLUCKY * deviation / sqrt(hours.sum()))
