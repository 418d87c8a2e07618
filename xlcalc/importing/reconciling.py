"""An audit lists every transaction of an account, so it shows where the log has too much or too little."""

import datetime
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.importing.facts import Facts
from xlcalc.importing.matching import Matches
from xlcalc.importing.results import OPENING_BALANCE, Statement
from xlcalc.reading.row_names import account_stated

_CLOSE = 0.005
_MOST_NAMED = 5  # rows; they must fit one cell of Notes


def other_parts(
    statement: Statement, results: Sequence[Facts], rows: Sequence[Facts], known: dict[int, int]
) -> set[int]:
    """Of the results that are `known` by their ID, those that the log has only another part of.

    A tournament that runs past the end of one audit has its buy-in there, and its prize or a re-entry in the next. The
    balance between the two shows that, or else the amounts do.
    """
    has_part = {row.id for row in rows if row.site == results[0].site and _is_within(row, statement)}

    @cache
    def held(currency: frozenset[str]) -> tuple[float, float]:
        """By the audit, at its start and its end."""
        ours = [result for result in results if result.currency == currency]
        return sum(result.cash for result in ours if result.event == OPENING_BALANCE), sum(map(_net, ours))

    def is_other_part(result: Facts, row: Facts) -> bool:
        account = [each for each in rows if each.day and _is_of(each, result.site, result.currency)]
        opening, closing = held(result.currency)
        if row.when < statement.first:
            adds_money = result.cash > row.cash + _CLOSE or result.cost > row.cost - row.buy_in + _CLOSE
            before = _between(account, statement.first, statement.first)
            ends_at_opening = row in before and abs(sum(map(_net, before)) - opening) < _CLOSE
            return ends_at_opening or (adds_money and result.id in statement.running)
        later = [each for each in account if each.event == OPENING_BALANCE and statement.last < each.when <= row.when]
        is_only_a_prize = bool(result.cost) and not row.cost and not row.buy_in
        return is_only_a_prize or any(abs(each.cash - closing) < _CLOSE for each in later)

    return {
        at
        for at, row in known.items()
        if any(results[at].amounts) and results[at].id not in has_part and rows[row].minute
        if is_other_part(results[at], rows[row])
    }


def doubts(
    statement: Statement,
    results: Sequence[Facts],
    rows: Sequence[Facts],
    matches: Matches,
    describe: Callable[[int], str],
) -> list[str]:
    """`describe` names a row."""
    matched = {*matches.same_id.values(), *matches.alike.values()}
    currencies = frozenset[str]().union(*(result.currency for result in results))
    found = [
        f"{describe(row)}, lacks money: the audit has a cost of {show(results[at].cost)} and a cash of "
        f"{show(results[at].cash)}. If it has only a part of that game, add them to the row; if all, type them in."
        for at, row in matches.differing.items()
        if results[at].cost > rows[row].cost + _CLOSE or results[at].cash > rows[row].cash + _CLOSE
    ]
    games = {result.id for result in results} - {""}
    for at, row in enumerate(rows):
        if at in matched or row.id in games or not any(row.amounts) or not _is_of(row, results[0].site, currencies):
            continue
        if row.id in statement.refunded:
            found.append(f"{describe(at)}, was refunded; delete that row.")
        elif _is_within(row, statement) and not row.event.startswith(OPENING_BALANCE):
            found.append(f"{describe(at)}, is not in the audit; delete it if it came again with another date or sum.")
    return found[:_MOST_NAMED] + [f"{len(found) - _MOST_NAMED:,} more rows differ."] * (len(found) > _MOST_NAMED)


def missing_money(statement: Statement, results: Sequence[Facts], rows: Sequence[Facts]) -> list[str]:
    """Compares what the account held, at the audit's end and at the start of any later one. `rows` are all, now."""
    found = []
    for currency in dict.fromkeys(result.currency for result in results):
        ours = [result for result in results if result.currency == currency]
        account = [row for row in rows if row.day and _is_of(row, results[0].site, currency)]
        later = [row for row in account if row.event == OPENING_BALANCE and row.when > statement.last]
        balances = {statement.last + datetime.timedelta(minutes=1): sum(map(_net, ours))}
        for end, held in (balances | {row.when: row.cash for row in later[:1]}).items():
            logged = sum(map(_net, _between(account, statement.first, end)))
            if abs(logged - held) > _CLOSE:
                found.append(
                    f"On {end.date()} the account held {held:,.2f}, but its rows in the log come to {logged:,.2f}. "
                    "Import any audit that is missing, delete what is there twice, or add the rest as a deposit or "
                    "withdrawal."
                )
    return found


def carried_over(results: dict[int, Facts], rows: Sequence[Facts]) -> list[int]:
    """Of the new `results`, each stated balance that is just what the `rows` and the others add up to by then."""
    stated = [
        at for at, each in results.items() if each.kind == Kind.DEPOSIT and account_stated(each.event) is not None
    ]
    found: list[int] = []
    for at in sorted(stated, key=lambda at: results[at].when):
        balance = results[at]
        counted = chain(rows, (each for number, each in results.items() if number not in found))
        account = (row for row in counted if _is_of(row, balance.site or row.site, balance.currency))
        earlier = [row for row in account if row.day and row.when < balance.when]
        if any(row.kind == Kind.DEPOSIT for row in earlier) and abs(sum(map(_net, earlier)) - balance.cash) < _CLOSE:
            found.append(at)
    return found


def _between(account: Sequence[Facts], start: datetime.datetime, end: datetime.datetime) -> list[Facts]:
    """From the first deposit, if that is earlier. Games before it were paid with money that the log does not show."""
    first = min([start, *(row.when for row in account if (row.kind or 0) >= Kind.DEPOSIT)])
    return [row for row in account if first <= row.when < end]


def _is_of(row: Facts, site: str, currencies: frozenset[str]) -> bool:
    return row.site == site and (not row.currency or bool(row.currency & currencies))


def _is_within(row: Facts, statement: Statement) -> bool:
    if row.minute is None:
        return bool(row.day and statement.first.date() <= row.day <= statement.last.date())
    return statement.first <= row.when <= statement.last


def _net(row: Facts) -> float:
    return -row.cash if row.kind == Kind.WITHDRAWAL else row.cash - row.cost
