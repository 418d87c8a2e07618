"""Rows of a log that can be read, but were hardly meant as they stand."""

from collections.abc import Sequence
from heapq import nlargest

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.bankroll.ledger import Kind, Ledger
from xlcalc.errors import Phrase, UnreadableInput, Where
from xlcalc.reading.amounts import Currency
from xlcalc.reading.cells import is_blank
from xlcalc.reading.dates import Moment, day_number, from_days
from xlcalc.reading.event_names import is_only_a_part
from xlcalc.reading.log_words import plain_words, site_key
from xlcalc.reading.row_names import (
    account_stated,
    are_blinds,
    is_total,
    may_be_no_tournament,
    names_a_period,
    names_no_tournament,
    sounds_like_a_game,
)

Column = Sequence[object]

_NEAR = 366  # days from the log's own dates, within which an amount may be a date
_USUAL_DAYS = (43_831, 49_674)  # 2020 to 2035, for a log that has no dates yet
_LONGEST_BREAK = 5 * 365  # days; a player who comes back after longer has the note only until their next game
_FEWEST_DATES = 3  # with two, either could be the wrong one
_ROUND_PRIZE = 50  # a multiple of this is far more likely a prize, unless it is within a month of its row's date


def check_labels(rows: Sequence[int], dates: Column, events: Column) -> None:
    """In the `rows` that were given no kind, and so count as tournaments."""
    for row in rows:
        for label in (cell for cell in (dates[row], events[row]) if isinstance(cell, str)):
            if is_total(label):
                raise _a_total(row)
            if names_no_tournament(label):
                raise _needs_a_kind(row, label)


def check_for_sessions(rows: Sequence[int], events: Column) -> None:
    """In the `rows` that have hours but no kind."""
    for row in rows:
        if isinstance(label := events[row], str) and ("cash" in plain_words(label).split() or are_blinds(label)):
            raise _needs_a_kind(row, label)


def _needs_a_kind(row: int, label: str) -> UnreadableInput:
    return UnreadableInput(
        "Row {where:row} of the log is called {typed}, but would count as a tournament; say what it is under {@kinds}.",
        where=Where("costs", row),
        typed=label,
    )


def check_for_sums(unstated: Bools, costs: Floats, cashes: Floats, dates: Column, events: Column) -> None:
    """A row with no label that adds up all the others, or all above it. Or a month's name that adds up some."""

    def adds_up(column: Floats) -> Bools:
        is_sum = np.isclose(2 * column, column.cumsum(), 1e-9, 0) | np.isclose(2 * column, column.sum(), 1e-9, 0)
        return is_sum & (column > 0)

    is_dated = not all(map(is_blank, dates))
    for row in np.flatnonzero(unstated & adds_up(costs) & (is_dated | adds_up(cashes))).tolist():
        of_several = np.count_nonzero(costs[:row] if row else costs[1:]) > 1
        if of_several and is_blank(dates[row]) and is_blank(events[row]):
            raise _a_total(row)
    periods = {cell for cell in set(events) if isinstance(cell, str) and names_a_period(cell)}
    so_far = np.cumsum(np.pad([costs, cashes], ((0, 0), (1, 0))), axis=1)
    for row in (row for row, cell in enumerate(events if periods else ()) if cell in periods and unstated[row]):
        # One row may be all of a month, but a league's Week 2 is no total of its Week 1.
        since = so_far[:, row, None] - so_far[:, : max(row - (events[row - 1] in periods), 0)]
        if costs[row] and np.isclose(since.T, [costs[row], cashes[row]], 0, 0.005).all(axis=1).any():
            raise _a_total(row)


def _a_total(row: int) -> UnreadableInput:
    return UnreadableInput(
        "Row {where:row} of the log looks like a total, which would count everything twice; clear it, or if it is a "
        "tournament, say so under {@kinds}.",
        where=Where("costs", row),
    )


def check_for_copies(ids: Column, dates: Column, sites: Column) -> None:
    """As when two exports that overlap are pasted in."""
    games = [(game, dates[row], sites[row]) for row, game in enumerate(ids)]
    firsts = dict(zip(reversed(games), reversed(range(len(games))), strict=True))
    for row in (row for row, game in enumerate(games) if firsts[game] != row and not is_blank(game[0])):
        raise UnreadableInput(
            "Rows {first:row} and {where:row} of the log are the same game, {typed}; delete one. If they are two "
            "entries, type (2) after the second ID.",
            first=Where("ids", firsts[games[row]]),
            where=Where("ids", row),
            typed=ids[row],
        )


def check_for_balances(
    ledger: Ledger, dates: Column, events: Column, sites: Column, currencies: dict[int, Currency]
) -> None:
    """A month's starting balance is no new money, if the log has a deposit into that account on an earlier day."""
    moved, firsts = ledger.costs + ledger.cashes, dict[object, float]()
    # An import cancels an audit's opening balance with a withdrawal, once it has an earlier audit.
    taken_back = {(dates[row], moved[row]) for row in np.flatnonzero(ledger.rows(Kind.WITHDRAWAL)).tolist()}
    deposits = np.flatnonzero(ledger.rows(Kind.DEPOSIT) & (moved > 0)).tolist()
    days = {row: day // 1 for row in deposits if not is_blank(dates[row]) and (day := day_number(dates[row]))}
    for row in sorted(days, key=days.__getitem__):
        stated = account_stated(str(events[row] or ""))
        account = site_key(str(sites[row] or stated or "")), currencies[row].codes
        is_later = firsts.setdefault(account, days[row]) < days[row]
        if is_later and stated is not None and (dates[row], moved[row]) not in taken_back:
            raise UnreadableInput(
                "Row {where:row} of the log is called {typed}, but an earlier deposit has that money already; clear "
                "the row, or if it is new money, call it Deposit.",
                where=Where("events", row),
                typed=events[row],
            )


def typed_again(cashes: Floats, dates: Column, events: Column, ids: Column) -> list[Phrase]:
    """A note on a row with no ID that has the day, name and prize of an imported one."""
    prizes = {row: (cashes[row], str(events[row]).casefold()) for row in np.flatnonzero(cashes).tolist()}
    typed = {prize for row, prize in prizes.items() if is_blank(ids[row])}
    imported = {prize for row, prize in prizes.items() if not is_blank(ids[row])}
    both = typed & imported
    games = {row: (prize, int(day_number(dates[row]) or 0)) for row, prize in prizes.items() if prize in both}
    with_id = {game for row, game in games.items() if not is_blank(ids[row])}
    return [
        Phrase(
            "Note: {event} is in the log with an ID and without one; delete one if they are the same.",
            event=str(events[row] or ""),
        )
        for row, game in games.items()
        if is_blank(ids[row]) and game in with_id
    ][:1]


def money_for_nothing(unstated: Bools, ledger: Ledger, events: Column, ids: Column) -> list[Phrase]:
    """A note on the largest row that would count as a won freeroll, though nothing about it says that it was a game."""
    is_bare = unstated & ledger.starts_game & (ledger.costs + ledger.buy_ins + ledger.fields == 0) & (ledger.cashes > 0)
    return [
        Phrase("Note: {event} counts as a freeroll that you won; choose its kind.", event=event)
        for row in sorted(np.flatnonzero(is_bare).tolist(), key=lambda row: -ledger.cashes[row])
        if is_blank(ids[row]) and isinstance(event := events[row], str) and event and not sounds_like_a_game(event)
    ][:1]


def doubtful_kind(unstated: Bools, ledger: Ledger, events: Column, ids: Column) -> list[Phrase]:
    """A note on a row that is named like a cash game or an expense."""
    names = {event for event in set(events) if isinstance(event, str) and may_be_no_tournament(event)}
    return [
        Phrase("Note: {event} counts as a tournament; choose its kind.", event=str(events[row]))
        for row in (np.flatnonzero(unstated & (ledger.kinds > 0) & (ledger.fields == 0)).tolist() if names else ())
        if events[row] in names and is_blank(ids[row])
    ][:1]


def nameless_part(unstated: Bools, ledger: Ledger, events: Column) -> list[Phrase]:
    """A note on a row such as Add-on. In a sorted log, its place does not say whose it is."""
    names = {event for event in set(events) if isinstance(event, str) and is_only_a_part(event)}
    return [
        Phrase(
            "Note: {event} counts as a tournament of its own; put its tournament's name first, or choose its kind.",
            event=str(events[row]),
        )
        for row in (np.flatnonzero(unstated & (ledger.kinds > 0)).tolist() if names else ())
        if events[row] in names
    ][:1]


def buy_in_above_cost(ledger: Ledger, buy_ins: Column, ids: Column) -> list[Phrase]:
    """A note on a typed row whose one entry costs more than all that was paid. A ticket or a later day costs 0."""
    is_short = ledger.rows(Kind.TOURNAMENT) & ledger.starts_game & (ledger.costs > 0)
    return [
        Phrase("Note: a buy-in of {buy_in} is more than its row's cost; mend one of them.", buy_in=buy_ins[row])
        for row in np.flatnonzero(is_short & (ledger.buy_ins > ledger.costs + 0.005)).tolist()
        if is_blank(ids[row])
    ][:1]


def mistyped_year(dates: Column) -> list[Phrase]:
    """A note on a date long after all the others, as when 2026 is typed 2062."""
    cells = set(dates)
    # Reading every date would slow a long log, so only the latest of each form are read. Text has no order.
    latest = [
        *nlargest(_FEWEST_DATES, (cell for cell in cells if isinstance(cell, float))),
        *nlargest(_FEWEST_DATES, (cell for cell in cells if isinstance(cell, Moment)), key=Moment.toordinal),
        *(cell for cell in cells if isinstance(cell, str) and not is_blank(cell)),
    ]
    days = nlargest(_FEWEST_DATES, filter(None, map(day_number, latest)))
    if len(days) < _FEWEST_DATES or days[0] - days[1] < _LONGEST_BREAK:
        return []
    return [Phrase("Note: {date} is years after every other date; check its year.", date=from_days(days[0]))]


def amounts_like_dates(amounts: Column, dates: Column) -> list[int]:
    """The rows in which a number could be a date, which a spreadsheet stores as about 46,000."""
    first, last = _USUAL_DAYS
    numbers = ((row, cell) for row, cell in enumerate(amounts) if isinstance(cell, int | float))
    suspects = {row: cell for row, cell in numbers if first / 2 < cell < 2 * last and cell % 1 == 0}
    days = [day_number(cell) for cell in dates] if suspects else []
    if known := [day for day in days if day]:
        first, last = int(min(known)) - _NEAR, int(max(known)) + _NEAR
    return [
        row
        for row, number in suspects.items()
        if first <= number <= last and (number % _ROUND_PRIZE or abs(number - (days[row] or 0)) <= 31)
    ]


def check_for_dates(amounts: Column, dates: Column, name: str) -> None:
    for row in amounts_like_dates(amounts, dates):
        raise UnreadableInput(
            "{where} is {number:,.0f}, which is how a spreadsheet stores the date {date}; type the amount, or if this "
            "is it, type an apostrophe before it.",
            where=Where(name, row),
            number=amounts[row],
            date=from_days(float(str(amounts[row]))),
        )
