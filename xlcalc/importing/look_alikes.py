"""Where the rules of matching may have erred, which the player is told."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import isclose

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.importing.facts import Facts
from xlcalc.importing.results import counted
from xlcalc.reading.later_days import LIVE_EVENT, USUAL_EVENT
from xlcalc.reading.log_words import known_site, plain_words, sounds_live

_DAY = datetime.timedelta(1)
_BANK_TRANSFER = 5  # days, between the date in a player's own sheet and the site's
_HIGHEST_FEE = 0.2  # of the buy-in, as in a small live game
_TIME_ZONES = 13 * 60  # minutes, by which two clocks may differ

_Numbered = Iterable[tuple[int, Facts]]


def look_alikes(results: Sequence[Facts], rows: Sequence[Facts], known: dict[int, int]) -> dict[int, int]:
    """For a new result, a row that may be the same but for a typing mistake, a time zone, or a later prize."""
    days = [result.day for result in results if result.day]
    if not days:
        return {}
    first, last, taken = min(days) - USUAL_EVENT * _DAY, max(days) + LIVE_EVENT * _DAY, set(known.values())
    near = [(at, row) for at, row in enumerate(rows) if not row.day or first <= row.day <= last]
    new = [(at, result) for at, result in enumerate(results) if at not in known and result.day]
    start, games = min(days), {(result.amounts, _words(result.event)) for _, result in new if result.event}

    def is_of_an_earlier_export(row: Facts) -> bool:
        return bool(row.minute and row.day and row.day < start) and (row.amounts, _words(row.event)) not in games

    left = [(at, row) for at, row in near if at not in taken and not is_of_an_earlier_export(row)]
    found = _with_two_signs(new, left, overlaps=bool(known))
    for key, is_suspect in _SIGNS:
        theirs = _only_ones(near, key)
        for shared, at in _only_ones(enumerate(results), key).items():
            if (number := theirs.get(shared)) is None or at in known or number in taken:
                continue
            if is_suspect(results[at], rows[number]):
                found.setdefault(at, number)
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
    return bool(is_named) and not (result.minute and row.minute) and _words(result.event).isdisjoint(_words(row.event))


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
            waiting[row.day, price, _origin(row)][at] = row
    found: dict[int, int] = {}
    used: set[int] = set()
    for at, result in new if waiting else ():
        assert result.day
        others = [origin for origin in ("ID", "time", "day") if origin != _origin(result)]
        keys = [(day, origin) for day in (result.day, result.day - _DAY, result.day + _DAY, None) for origin in others]
        keys += [(result.day, "day")] * (overlaps and result.is_bare)
        groups = (
            waiting.get((day, price, origin), {}) for day, origin in keys for price in {result.cost, result.buy_in}
        )
        rows = (
            number for group in groups for number, row in group.items() if number not in used and _is_like(result, row)
        )
        if (number := next(rows, None)) is not None:
            found[at] = number
            used.add(number)
    return found


def _origin(facts: Facts) -> str:
    """The most that it is known by. Rows from one source are alike in that."""
    return "ID" if facts.id else "day" if facts.minute is None else "time"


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


def _is_like(result: Facts, row: Facts) -> bool:
    if not _could_be_one(result, row) or (result.site and row.site and result.site != row.site):
        return False
    if result.minute and row.minute and result.day and row.day:
        minutes = 24 * 60 * (result.day - row.day).days + result.minute - row.minute
        if abs(minutes) > _TIME_ZONES:
            return False
    return bool((result.site and row.site) or _words(result.event) & _words(row.event))


@lru_cache(maxsize=1024)
def _words(event: str) -> frozenset[str]:
    return frozenset(word for word in plain_words(event).split() if word.isalpha())


def _day_and_name(facts: Facts) -> object:
    return facts.event and (facts.day, plain_words(facts.event).removeprefix("the "))


def _day_and_words(facts: Facts) -> object:
    return _words(facts.event) and (facts.day, _words(facts.event))


def _day_and_price(facts: Facts) -> object:
    return facts.event and (facts.day, facts.buy_in or facts.cost)


def _day_and_first_word(facts: Facts) -> object:
    return facts.event and (facts.day, _first_word(facts.event))


@lru_cache(maxsize=1024)
def _first_word(event: str) -> str:
    return next((word for word in plain_words(event).split() if word.isalpha() and word != "the"), "")


def _day_and_multiple(facts: Facts) -> object:
    """How many times its cost a game paid, which is the same in any currency."""
    return facts.cost and facts.cash and (facts.day, round(facts.cash / facts.cost, 1))


def _name_and_price(facts: Facts) -> object:
    return facts.event and (facts.event.casefold(), facts.cost, facts.site)


def _day_and_net(facts: Facts) -> object:
    """Some write only what a cash session won or lost."""
    return facts.kind == Kind.CASH_GAME and (facts.day, round(facts.cash - facts.cost))


def _day_and_transfer(facts: Facts) -> object:
    return (facts.kind or 0) >= Kind.DEPOSIT and (facts.day, facts.kind, facts.site)


def _whole_cash(facts: Facts) -> object:
    return round(facts.cash)


def _only_ones(each: _Numbered, key: Callable[[Facts], object]) -> dict[object, int]:
    """What only one of them has says something. Sit-and-gos share their names and prizes."""
    groups = defaultdict(list)
    for at, facts in each:
        groups[key(facts)].append(at)
    return {shared: group[0] for shared, group in groups.items() if shared and len(group) == 1}


def _is_near(result: Facts, row: Facts) -> bool:
    """A later day of an event has a buy-in but no cost."""
    apart = abs((result.day - row.day).days) if result.day and row.day else 0
    is_later_day = any(each.buy_in and not each.cost for each in (result, row))
    has_one_price = bool({result.cost, result.buy_in} & {row.cost, row.buy_in} - {0})
    has_one_name = has_one_price and _words(result.event) & _words(row.event)
    most = USUAL_EVENT if is_later_day else LIVE_EVENT if has_one_name else has_one_price
    if (result.kind or 0) >= Kind.DEPOSIT and result.kind == row.kind and _origin(result) != _origin(row):
        most = _BANK_TRANSFER
    is_same_event = is_later_day and result.cash == row.cash and result.buy_in == row.buy_in
    return apart <= most and (is_same_event or _could_be_one(result, row))


def _is_named_in_full(result: Facts, row: Facts) -> bool:
    """One name is the other with more to it, such as a price. A cost may lack the fee, or the re-entries."""
    short, full = sorted((set(plain_words(each.event).split()) - {"the"} for each in (result, row)), key=len)
    low, high = sorted(each.buy_in or each.cost for each in (result, row))
    is_price_alike = bool(low) and (high <= low * (1 + _HIGHEST_FEE) or isclose(high / low, round(high / low)))
    has_words = bool(_words(" ".join(short)))
    return has_words and short < full and is_price_alike and (result.is_bare or row.is_bare) and _is_like(result, row)


def _may_be_converted(result: Facts, row: Facts) -> bool:
    """People type a game in their own currency, and the site then gives it in another."""
    short, full = sorted((set(plain_words(each.event).split()) for each in (result, row)), key=len)
    is_alike = bool(result.cash and row.cash) or (short <= full and result.cash == row.cash)
    return result.currency != row.currency and (result.is_bare or row.is_bare) and is_alike and _is_like(result, row)


def _gains_a_prize(result: Facts, row: Facts) -> bool:
    return row.is_bare and result.cash > row.cash == 0 and _is_near(result, row)


def _could_be_one(result: Facts, row: Facts) -> bool:
    if (result.id and row.id) or (result.player and row.player and result.player != row.player):
        return False
    return len({(each.kind or 0) >= Kind.DEPOSIT for each in (result, row)}) == 1


_SIGNS = (
    (_day_and_name, _is_near),
    (_day_and_words, _is_named_in_full),
    (_day_and_price, _is_named_in_full),
    (_day_and_first_word, _may_be_converted),
    (_day_and_multiple, _may_be_converted),
    (_whole_cash, _is_near),
    (_day_and_net, _is_near),
    (_day_and_transfer, _is_near),
    (_name_and_price, _gains_a_prize),
)
"""What only one result and one row may share, and what else must then hold for them to be marked."""
