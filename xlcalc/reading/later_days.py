"""An event of several days has a row for each day, and is one tournament. So is one with a row for its add-on."""

from collections import defaultdict

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
from xlcalc.bankroll.ledger import Kind, Ledger
from xlcalc.errors import Phrase
from xlcalc.reading.cells import is_blank
from xlcalc.reading.dates import day_number
from xlcalc.reading.event_names import (
    ANOTHER_ENTRY,
    goes_on,
    is_first_day,
    is_only_a_final,
    may_cost,
    part_of,
    without_day,
)
from xlcalc.reading.log_typos import Column
from xlcalc.reading.log_words import id_text, plain_words, site_key

USUAL_EVENT = 31
"""Days, within which an event's first days are played, and nearly always its last."""
_LONGEST_EVENT = 183  # days; a club's final may be months later, and a year later it is the next event
LIVE_EVENT = 6
"""Days, that a live event may last. A week apart, it is the next game of a weekly one."""


def with_days_joined(
    ledger: Ledger, events: Column, dates: Column, ids: Column, shares: Column, sites: Column, unstated: Bools
) -> tuple[Ledger, list[Phrase]]:
    """A later row takes its first day's buy-in and share sold. Also returns what is in doubt."""
    games, notes = ledger.games.copy(), []
    buy_ins, sold, markups = ledger.buy_ins.copy(), ledger.sold.copy(), ledger.markups.copy()
    prizes = _by_id(ledger, events, ids, dates, sites)
    bought, doubtful = _more_entries(ledger, events, dates, ids, sites)
    others = ledger.rows(Kind.TOURNAMENT)
    others[[*prizes, *bought]] = False
    # In this order, the row that one joins has found its own first day already.
    for row, flights in (prizes | _by_name(ledger, others, events, dates, sites) | bought).items():
        event = str(events[row])
        if not len(flights):
            notes.append(_lacks_first_day(event))
            continue
        first = flights[-1]
        games[row], buy_ins[row] = games[first], buy_ins[first]
        if ledger.cashes[row] == ledger.cashes[first] > buy_ins[first]:
            notes.append(Phrase("Note: {event} has the same prize on two rows; put all its cash on one.", event=event))
        if is_blank(shares[row]) and np.ptp(sold[flights]):
            notes.append(Phrase("Note: type the share sold for {event}, or 0%; its first days differ.", event=event))
        elif is_blank(shares[row]):
            sold[row], markups[row] = sold[first], markups[first]
    joined = ledger._replace(games=games, buy_ins=buy_ins, sold=sold, markups=markups)
    notes += _paid_again(ledger, others, events, dates, ids) + _may_owe_backers(joined, events, dates, ids, shares)
    notes += [_may_be_a_rebuy(str(events[row])) for row in doubtful if unstated[row]]
    return joined, notes[:1]


def _paid_again(ledger: Ledger, tournaments: Bools, events: Column, dates: Column, ids: Column) -> list[Phrase]:
    """People copy an event's buy-in into the row of each of its days."""
    names = {each for each in set(events) if goes_on(str(each)) and not part_of(str(each))}
    paid = np.flatnonzero(tournaments & (ledger.costs > 0)).tolist() if names else []
    typed = [row for row in paid if is_blank(ids[row])]
    firsts = defaultdict(list)
    for row in (row for row in typed if events[row] not in names):
        firsts[without_day(str(events[row])), ledger.buy_ins[row]].append(row)
    for row in (row for row in typed if events[row] in names):
        named = firsts.get((without_day(str(events[row])), ledger.costs[row]))
        if named and len(_flights(row, np.array(named), _days(dates, [row, *named]), ledger.buy_ins)):
            return [
                Phrase(
                    "Note: {event} costs as much as its first day; type 0 as its cost, or if you paid again, put "
                    "re-entry after its name.",
                    event=str(events[row]),
                )
            ]
    return []


def _may_owe_backers(ledger: Ledger, events: Column, dates: Column, ids: Column, shares: Column) -> list[Phrase]:
    """Whatever it is called, a prize that cost nothing may be from a game that was sold just before."""
    is_free = ledger.rows(Kind.TOURNAMENT) & ledger.starts_game & (ledger.costs == 0) & (ledger.cashes > 0)
    prizes = [
        row
        for row in np.flatnonzero(is_free).tolist()
        if is_blank(shares[row]) and is_blank(ids[row]) and "free" not in str(events[row]).lower()
    ]
    sold = np.flatnonzero(ledger.rows(Kind.TOURNAMENT) & (ledger.sold > 0)).tolist() if prizes else []
    days = _days(dates, prizes + sold) if sold else np.zeros(0)
    for row in prizes if sold else ():
        before = np.nan_to_num(days[row] - days[sold])
        if ((before >= 0) & (before <= LIVE_EVENT)).any():
            return [
                Phrase(
                    "Note: the prize of {cash} cost nothing, soon after a game that you sold; type its share sold, or "
                    "0%.",
                    cash=float(ledger.cashes[row]),
                )
            ]
    return []


def _by_id(ledger: Ledger, events: Column, ids: Column, dates: Column, sites: Column) -> dict[int, Ints]:
    """A prize has a row of its own if it came in another currency. So has all that came in the next month's audit."""
    is_part = (ledger.costs == 0) & (ledger.buy_ins == 0)
    if names := {event for event in set(events) if str(event).endswith(f"({ANOTHER_ENTRY})")}:
        is_part |= np.array([event in names for event in events])
    played = ledger.rows(Kind.TOURNAMENT)
    parts = [row for row in np.flatnonzero(played & is_part).tolist() if not is_blank(ids[row])]
    entries = np.flatnonzero(played & ~is_part).tolist() if parts else []
    paid = {game: row for row in entries if (game := id_text(ids[row]))}
    pairs = {row: paid[id_text(ids[row])] for row in parts if id_text(ids[row]) in paid}
    days = _days(dates, [*pairs, *pairs.values()])
    return {
        row: np.array([first])
        for row, first in pairs.items()
        if _have_one_site(sites[row], sites[first]) and not abs(days[row] - days[first]) > USUAL_EVENT
    }


def _more_entries(
    ledger: Ledger, events: Column, dates: Column, ids: Column, sites: Column
) -> tuple[dict[int, Ints], list[int]]:
    """Such as "Main add-on", on the day of a row called "Main" or "Main Day 1". Also returns rebuys of an odd price."""
    wholes = {each: plain_words(whole) for each in set(events) if (whole := part_of(str(each)))}
    rows = np.flatnonzero(ledger.rows(Kind.TOURNAMENT)).tolist() if wholes else []
    parts, wanted = [row for row in rows if events[row] in wholes and is_blank(ids[row])], set(wholes.values())
    named = [(without_day(str(events[row])), row) for row in rows if events[row] not in wholes]
    named += [(plain_words(str(events[row])), row) for row in rows]
    named = [(name, row) for name, row in named if name in wanted]
    days, firsts = np.nan_to_num(_days(dates, parts + [row for _, row in named])), defaultdict(list)
    for name, row in named:
        firsts[name, days[row]].append(row)
    joins, doubtful = {}, []
    # "Main rebuy add-on" may join "Main rebuy", which may join "Main".
    for row in sorted(parts, key=lambda row: len(str(events[row]))):
        name, cost = wholes[events[row]], ledger.costs[row]
        # A re-entry at the same price may come after midnight.
        late = [first for first in firsts[name, days[row] - 1] if ledger.buy_ins[first] == cost]
        there = [first for first in late + firsts[name, days[row]] if _have_one_site(sites[first], sites[row])]
        if fitting := [first for first in there if may_cost(str(events[row]), cost, ledger.buy_ins[first])]:
            joins[row] = np.array(fitting[-1:])
        elif any(may_cost(str(events[row]), ledger.buy_ins[first], ledger.buy_ins[first]) for first in there):
            doubtful.append(row)
    return joins, doubtful


def _have_one_site(one: object, other: object) -> bool:
    return is_blank(one) or is_blank(other) or site_key(str(one)) == site_key(str(other))


def _by_name(ledger: Ledger, tournaments: Bools, events: Column, dates: Column, sites: Column) -> dict[int, Ints]:
    """For each later day among the `tournaments`, those that may have led to it."""
    free = np.flatnonzero(tournaments & (ledger.costs == 0)).tolist()
    finals = {row for row in free if is_only_a_final(str(events[row]))}
    later = {row: without_day(str(events[row])) for row in free if row in finals or goes_on(str(events[row]))}
    wanted, firsts = set(later.values()), defaultdict(list)
    for row in np.flatnonzero(tournaments).tolist() if later else ():
        if row not in later and events[row] and (name := without_day(str(events[row]))) in wanted:
            firsts[name].append(row)
    days = _days(dates, [*later, *(row for rows in firsts.values() for row in rows)])
    at_site = {
        (name, site): np.array([first for first in firsts[name] if _have_one_site(sites[first], site)], int)
        for name, site in {(name, sites[row]) for row, name in later.items()}
    }
    found = {row: _flights(row, at_site[name, sites[row]], days, ledger.buy_ins) for row, name in later.items()}
    # The final of a league is a tournament of its own.
    return {
        row: flights
        for row, flights in found.items()
        if row not in finals or any(is_first_day(str(events[first])) for first in flights)
    }


def _days(dates: Column, rows: list[int]) -> Floats:
    """Only the dates of these `rows` are read. The others, and blanks, are NaN."""
    days = np.full(len(dates), np.nan)
    for row in rows:
        days[row] = np.nan if is_blank(dates[row]) else (day_number(dates[row]) or np.nan) // 1
    return days


def _flights(row: int, named: Ints, days: Floats, buy_ins: Floats) -> Ints:
    """Of the rows with its name, those that may have led to this one, in order of date. A blank rules nothing out."""
    before = np.nan_to_num(days[row] - days[named])
    fits = (before >= 0) & (before <= _LONGEST_EVENT) & (np.isclose(buy_ins[named], buy_ins[row]) | (not buy_ins[row]))
    fits &= before <= before[fits].min(initial=_LONGEST_EVENT) + USUAL_EVENT
    return np.asarray(named[fits][np.argsort(-before[fits], kind="stable")])


def _lacks_first_day(event: str) -> Phrase:
    return Phrase(
        "Note: {event} cost nothing, and its first day is not in the log; add that day, type what you paid, or rename "
        "it.",
        event=event,
    )


def _may_be_a_rebuy(event: str) -> Phrase:
    return Phrase(
        "Note: {event} counts as a tournament of its own; choose its kind if it is one, or else call it an add-on.",
        event=event,
    )
