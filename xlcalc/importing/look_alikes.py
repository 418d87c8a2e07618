"""Where the rules of matching may have erred, which the player is told."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from xlcalc.errors import show
from xlcalc.importing.facts import Facts
from xlcalc.importing.likeness import SIGNS, TIME_ZONES, is_like, origin_of, words_in
from xlcalc.importing.results import counted
from xlcalc.reading.later_days import LIVE_EVENT, USUAL_EVENT
from xlcalc.reading.log_words import known_site
from xlcalc.reading.row_names import sounds_live

_DAY = datetime.timedelta(1)
_SAMPLE = 100  # results at each end of a file, which is where it overlaps the log

_Numbered = Iterable[tuple[int, Facts]]


def look_alikes(results: Sequence[Facts], rows: Sequence[Facts], known: dict[int, int]) -> dict[int, int]:
    """For a new result, a row that may be the same but for a typing mistake, a time zone, or a later prize."""
    days = [result.day for result in results if result.day]
    if not days:
        return {}
    first, last, taken = min(days) - USUAL_EVENT * _DAY, max(days) + LIVE_EVENT * _DAY, set(known.values())
    near = [(at, row) for at, row in enumerate(rows) if not row.day or first <= row.day <= last]
    new = [(at, result) for at, result in enumerate(results) if at not in known and result.day]
    start, games = min(days), {(result.amounts, words_in(result.event)) for _, result in new if result.event}

    def is_of_an_earlier_export(row: Facts) -> bool:
        return bool(row.minute and row.day and row.day < start) and (row.amounts, words_in(row.event)) not in games

    left = [(at, row) for at, row in near if at not in taken and not is_of_an_earlier_export(row)]
    found: dict[int, int] = {}
    for key, is_suspect in SIGNS:
        theirs = _only_ones(near, key)
        for shared, at in _only_ones(enumerate(results), key).items():
            if (number := theirs.get(shared)) is None or at in known or number in taken:
                continue
            if is_suspect(results[at], rows[number]):
                found.setdefault(at, number)
    found = _with_two_signs(new, left, overlaps=bool(known)) | found | _by_another_clock(new, left)
    end, used = max(days), set(found.values())
    lacking = [(at, row) for at, row in left if known and at not in used]
    # The one row that a file lacks may have been its first or its last.
    passed_over = [(at, row) for at, row in lacking if row.day and (start <= row.day <= end or len(lacking) == 1)]
    return _with_another_day(new, passed_over) | found


def weak_matches(pairs: Sequence[tuple[Facts, Facts]]) -> str:
    """What to ask, if all the results that match a row may do so by chance."""
    if not pairs or not all(result.is_bare and row.is_bare for result, row in pairs):
        return ""
    (first, its_row), alike = pairs[0], f"{counted(len(pairs), 'row')} alike"
    if all(result.day == first.day for result, _ in pairs):
        return (
            f"{alike}, all of {first.day}, with no ID and no time. Add --alike known if they are the same results, or "
            "--alike new if more were played that day."
        )
    if all(not result.cash and have_other_names(result, row) for result, row in pairs):
        return (
            f"{alike}, all lost and under other names, such as {first.describe()} and {show(its_row.event)}. Add "
            "--alike known if they are the same results, or --alike new if they are not."
        )
    return ""


def have_other_names(result: Facts, row: Facts) -> bool:
    """With no word in common, and no time that would tell."""
    is_named = result.event and row.event and result.event != row.event
    return (
        bool(is_named) and not (result.minute and row.minute) and words_in(result.event).isdisjoint(words_in(row.event))
    )


def may_be_live_and_online(result: Facts, row: Facts) -> bool:
    """Of two that match by day and amounts: a loss in a pub's league is hardly a site's Spin."""
    are_apart = (
        known_site(online.site) and not live.site and sounds_live(live.event)
        for live, online in ((result, row), (row, result))
    )
    return not result.cash and have_other_names(result, row) and any(are_apart)


def _with_two_signs(new: _Numbered, left: _Numbered, overlaps: bool) -> dict[int, int]:
    """A row that was typed, and that the file should have had, with a result of its price and its site or name."""
    waiting: dict[object, dict[int, Facts]] = defaultdict(dict)
    for at, row in left:
        for price in {row.cost, row.buy_in} - {0}:
            waiting[row.day, price, origin_of(row)][at] = row
    found: dict[int, int] = {}
    used: set[int] = set()
    for at, result in new if waiting else ():
        assert result.day
        others = [origin for origin in ("ID", "time", "day") if origin != origin_of(result)]
        keys = [(day, origin) for day in (result.day, result.day - _DAY, result.day + _DAY, None) for origin in others]
        keys += [(result.day, "day")] * (overlaps and result.is_bare)
        groups = (
            waiting.get((day, price, origin), {}) for day, origin in keys for price in {result.cost, result.buy_in}
        )
        rows = (
            number for group in groups for number, row in group.items() if number not in used and is_like(result, row)
        )
        if (number := next(rows, None)) is not None:
            found[at] = number
            used.add(number)
    return found


def _by_another_clock(new: _Numbered, left: _Numbered) -> dict[int, int]:
    """Two exports in different time zones: where they overlap, most games are the same hours apart."""
    rows = {(row.when, row.amounts, row.event): at for at, row in left if row.minute and row.day and not row.id}
    results = [(at, result) for at, result in new if rows and result.minute]
    if not results:
        return {}
    times = [result.when for _, result in results]
    first, last = min(times), max(times)

    def matched(shift: datetime.timedelta, some: _Numbered) -> dict[int, int]:
        keys = ((at, (result.when + shift, result.amounts, result.event)) for at, result in some)
        return {at: rows[key] for at, key in keys if key in rows}

    ends = results[:_SAMPLE] + results[-_SAMPLE:]
    shifts = (datetime.timedelta(minutes=minutes) for minutes in range(-TIME_ZONES, TIME_ZONES + 1, 30) if minutes)
    shift = max(shifts, key=lambda each: len(matched(each, ends)))
    found, within = matched(shift, results), sum(first <= when - shift <= last for when, _, _ in rows)
    return found if len(found) > 1 and 2 * len(found) > within else {}


def _with_another_day(new: _Numbered, passed_over: _Numbered) -> dict[int, int]:
    """A file has lost a row that the log has, and has one that differs only in its day: a date was mended."""
    waiting = defaultdict(list)
    for at, result in new:
        waiting[result._replace(day=None)].append((at, result))
    found = {}
    for number, row in passed_over:
        if alike := waiting.get(row._replace(day=None)):
            nearest = min(alike, key=lambda each: abs(each[1].when - row.when))
            alike.remove(nearest)
            found[nearest[0]] = number
    return found


def _only_ones(each: _Numbered, key: Callable[[Facts], object]) -> dict[object, int]:
    """What only one of them has says something. Sit-and-gos share their names and prizes."""
    groups = defaultdict(list)
    for at, facts in each:
        groups[key(facts)].append(at)
    return {shared: group[0] for shared, group in groups.items() if shared and len(group) == 1}
