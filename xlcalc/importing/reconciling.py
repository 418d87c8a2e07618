"""An audit lists every transaction of an account, so it shows where the log has too much or too little."""

import datetime
from collections.abc import Callable, Sequence

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.importing.facts import Facts
from xlcalc.importing.results import OPENING_BALANCE, Statement

_MOST_NAMED = 5  # rows; they must fit one cell of Notes


def doubts(
    statement: Statement,
    results: Sequence[Facts],
    rows: Sequence[Facts],
    known: dict[int, int],
    describe: Callable[[int], str],
) -> list[str]:
    """`known` gives the row of each result that the log had. `describe` names a row."""
    matched, currencies = set(known.values()), frozenset[str]().union(*(result.currency for result in results))
    found = [
        f"{describe(row)}, lacks money: the audit has a cost of {show(results[at].cost)} and a cash of "
        f"{show(results[at].cash)}. If it has only a part of that game, add them to the row; if all, type them in."
        for at, row in known.items()
        if results[at].cost > rows[row].cost + 0.005 or results[at].cash > rows[row].cash + 0.005
    ]
    for at, row in enumerate(rows):
        if at in matched or not any(row.amounts) or not _is_of(row, results[0].site, currencies):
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
        first = min([statement.first, *(row.when for row in account if (row.kind or 0) >= Kind.DEPOSIT)])
        later = [row for row in account if row.event == OPENING_BALANCE and row.when > statement.last]
        balances = {statement.last + datetime.timedelta(minutes=1): sum(map(_net, ours))}
        for end, held in (balances | {row.when: row.cash for row in later[:1]}).items():
            logged = sum(_net(row) for row in account if first <= row.when < end)
            if abs(logged - held) > 0.005:
                found.append(
                    f"On {end.date()} the account held {held:,.2f}, but its rows in the log come to {logged:,.2f}. "
                    "Import any audit that is missing, delete what is there twice, or add the rest as a deposit or "
                    "withdrawal."
                )
    return found


def _is_of(row: Facts, site: str, currencies: frozenset[str]) -> bool:
    return row.site == site and (not row.currency or bool(row.currency & currencies))


def _is_within(row: Facts, statement: Statement) -> bool:
    if row.minute is None:
        return bool(row.day and statement.first.date() <= row.day <= statement.last.date())
    return statement.first <= row.when <= statement.last


def _net(row: Facts) -> float:
    return -row.cash if row.kind == Kind.WITHDRAWAL else row.cash - row.cost
