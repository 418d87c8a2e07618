"""What the log is filled with: a player's own results, or a made-up sample."""

import datetime
import random
from collections.abc import Sequence
from typing import NamedTuple

from xlcalc.formulas import call
from xlcalc.formulas.reading.cells import LONGEST_LIST
from xlcalc.templates.kit.speech import tr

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


def sample() -> Results:
    games = (tr("Nightly"), 22, 180), (tr("Turbo"), 11, 90), (tr("Weekly Special"), 55, 400)
    dice, rows = random.Random(12), []
    for day in range(150):
        event, cost, entries = games[day % 7 % 3]
        place = int(dice.random() * entries / 1.3) + 1
        cash = call("PAYOUT_TABLE", cost * entries // 1.1, entries, None, None, None, None, place)
        assert isinstance(cash, float)
        rows.append(Result(datetime.date(2026, 1, 5) + datetime.timedelta(day), event, cost, cash))
    return Results(rows)
