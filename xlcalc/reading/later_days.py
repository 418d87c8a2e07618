"""An event of several days has a row for each day, and is one tournament."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.bankroll.ledger import Kind, Ledger
from xlcalc.errors import Phrase
from xlcalc.reading.cells import is_blank
from xlcalc.reading.dates import day_number
from xlcalc.reading.log_words import plain_words

LONGEST_EVENT = 31
"""Days, from a first day to its final one."""
PRIZE = "Prize: "
"""Before an event's name, on the row of a prize that was paid in another currency."""

_DAY = r"(?:(?:day|dia|stage|phase) ?(?:[2-9]|final)[a-z]?|final (?:day|stage|phase)|go stage)"
_LATER_DAY = re.compile(rf"[\[(](?:{_DAY}\b[^])]*|final|final table)[])]|\b{_DAY}$", re.IGNORECASE)
_A_SATELLITE = re.compile(
    r"\b(?:satellite|sat|qualifier|step [0-9]|[0-9]+ seats?|(?:step|mega|chance) to)\b", re.IGNORECASE
)
_ANY_DAY = re.compile(r"\[.*|\(.*|\b(?:day|dia|flight|stage|phase|final)(?![a-z]).*", re.IGNORECASE)


def is_later_day(event: str) -> bool:
    """
    >>> [is_later_day(each) for each in ("Main [Day 2]", "Main, final day", "Main Day 1B", "Satellite to Day 2")]
    [True, True, False, False]
    """
    return bool(_LATER_DAY.search(event)) and not _A_SATELLITE.search(event)


@lru_cache(maxsize=1024)
def without_day(event: str) -> str:
    return plain_words(_ANY_DAY.sub("", event.removeprefix(PRIZE)))


def with_days_joined(
    ledger: Ledger, events: Sequence[object], dates: Sequence[object], shares: Sequence[object]
) -> tuple[Ledger, list[Phrase]]:
    """A later day that cost nothing takes its first day's buy-in and share sold. Also returns what is in doubt."""
    tournaments = ledger.rows(Kind.TOURNAMENT)
    free = np.flatnonzero(tournaments & (ledger.costs == 0)).tolist()
    later = {row: str(events[row]) for row in free if _goes_on(str(events[row]))}
    if not later:
        return ledger, []
    wanted, firsts = set(map(without_day, later.values())), defaultdict(list)
    for row in np.flatnonzero(tournaments).tolist():
        if row not in later and events[row] and (name := without_day(str(events[row]))) in wanted:
            firsts[name].append(row)
    days = np.full(len(events), np.nan)
    for row in [*later, *(row for rows in firsts.values() for row in rows)]:
        days[row] = np.nan if is_blank(dates[row]) else (day_number(dates[row]) or np.nan) // 1

    buy_ins, sold, markups = ledger.buy_ins.copy(), ledger.sold.copy(), ledger.markups.copy()
    games, notes = ledger.games.copy(), []
    for row, event in later.items():
        flights = _flights(row, np.array(firsts[without_day(event)], int), days, ledger.buy_ins)
        if not len(flights):
            notes += [_lacks_first_day(event)] * bool(buy_ins[row])
            continue
        games[row] = first = flights[-1]
        buy_ins[row] = buy_ins[first]
        if is_blank(shares[row]) and np.ptp(sold[flights]):
            notes.append(Phrase("Note: type the share sold for {event}, or 0%; its first days differ.", event=event))
        elif is_blank(shares[row]):
            sold[row], markups[row] = sold[first], markups[first]
    return ledger._replace(games=games, buy_ins=buy_ins, sold=sold, markups=markups), notes[:1]


def _goes_on(event: str) -> bool:
    return is_later_day(event) or event.startswith(PRIZE)


def _flights(row: int, named: Ints, days: Floats, buy_ins: Floats) -> Ints:
    """Of the rows with its name, those that may have led to this one, in order of date. A blank rules nothing out."""
    before = np.nan_to_num(days[row] - days[named])
    fits = (before >= 0) & (before <= LONGEST_EVENT) & (np.isclose(buy_ins[named], buy_ins[row]) | (not buy_ins[row]))
    return np.asarray(named[fits][np.argsort(-before[fits], kind="stable")])


def _lacks_first_day(event: str) -> Phrase:
    return Phrase(
        "Note: {event} cost nothing, and its first day is not in the log; add that day, type what you paid, or clear "
        "its buy-in.",
        event=event,
    )
