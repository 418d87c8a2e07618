"""A player's results, as a log holds them."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from xlcalc.formulas.reading.cells import LONGEST_LIST

MOST_ROWS = LONGEST_LIST
MOST_CURRENCIES = 12
_FEWEST_ROWS = 2000  # a few years for most players, and still quick to open


class Result(NamedTuple):
    date: datetime.date
    event: str
    cost: float
    cash: float
    currency: str = ""


class Results(NamedTuple):
    rows: Sequence[Result]
    rates: Sequence[tuple[str, float | None]] = ()
    """Each currency, with its rate if that is known."""

    @property
    def room(self) -> int:
        """The rows of the log: as many again as are filled."""
        return min(max(2 * len(self.rows), _FEWEST_ROWS), MOST_ROWS)
