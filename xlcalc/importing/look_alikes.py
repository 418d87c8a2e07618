"""Where the rules of matching may have erred, which the player is told."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from xlcalc.bankroll.ledger import Kind
from xlcalc.formulas.reading.log_words import plain_words
from xlcalc.importing.facts import Facts


def look_alikes(results: Sequence[Facts], rows: Sequence[Facts], known: dict[int, int]) -> dict[int, int]:
    """For a new result, a row that may be the same but for a slip, a time zone, or a prize that was filled in later.

    They share a day and a name, or else a cash. Neither side has that twice, as it would with sit-and-gos.
    """
    days = [result.day for result in results if result.day]
    if not days:
        return {}
    first, last = min(days) - datetime.timedelta(1), max(days) + datetime.timedelta(1)
    near = [(at, row) for at, row in enumerate(rows) if row.day and first <= row.day <= last]
    taken, found = set(known.values()), {}
    for key in (_day_and_name, _whole_cash):
        theirs = _only_ones(near, key)
        for shared, at in _only_ones(enumerate(results), key).items():
            row = theirs.get(shared)
            if row is not None and at not in known and row not in taken and _could_be_one(results[at], rows[row]):
                found[at] = row
    return found


def have_other_names(result: Facts, row: Facts) -> bool:
    """With no word in common, and no time that would settle it."""
    if not result.event or not row.event or result.event == row.event or (result.minute and row.minute):
        return False
    return {word for word in plain_words(result.event).split() if word.isalpha()}.isdisjoint(
        plain_words(row.event).split()
    )


def _day_and_name(facts: Facts) -> object:
    return facts.event and (facts.day, facts.event.casefold())


def _whole_cash(facts: Facts) -> object:
    return round(facts.cash)


def _only_ones(each: Iterable[tuple[int, Facts]], key: Callable[[Facts], object]) -> dict[object, int]:
    groups = defaultdict(list)
    for at, facts in each:
        groups[key(facts)].append(at)
    return {shared: group[0] for shared, group in groups.items() if shared and len(group) == 1}


def _could_be_one(result: Facts, row: Facts) -> bool:
    if (result.id and row.id) or (result.player and row.player and result.player != row.player):
        return False
    moves_money = {(each.kind or 0) >= Kind.DEPOSIT for each in (result, row)}
    apart = abs((result.day - row.day).days) if result.day and row.day else None
    return len(moves_money) == 1 and (apart == 0 or (apart == 1 and result.cost == row.cost))
