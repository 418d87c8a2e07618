"""Rows and sheets that only repeat others, and would count money twice."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from math import fsum, inf, isclose
from statistics import median

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.marks import Given
from xlcalc.importing.results import LogRow
from xlcalc.importing.source import ResultsTable
from xlcalc.reading.dates import MONTHS
from xlcalc.reading.log_words import KINDS, known_site, plain_words
from xlcalc.reading.row_names import names_a_period
from xlcalc.reading.words import TOTALS

_MAY_BE_A_TOTAL = frozenset([*TOTALS, *MONTHS, "summary", "resumo"])


def without_totals(table: ResultsTable, results: list[LogRow], given: Given) -> list[LogRow]:
    """A dated row with no name, or one such as "January", is left out if it adds up the rows above it."""
    names = {each.event for each in results}
    periods = set(filter(names_a_period, names))
    suspects = periods | {name for name in names if _MAY_BE_A_TOTAL & set(plain_words(name).split())}
    suspects |= {""} if len(names) > 1 else set()
    kept, left_out, start = list[LogRow](), [], 0
    since, in_all = [0.0, 0.0], [0.0, 0.0]
    for row, result in zip(table.rows, results, strict=True):
        sums = [since] * (len(kept) - start > 1) + [in_all] * (len(kept) > 1)
        is_suspect = result.event in suspects and result.cost and (result.event in periods or result.cash)
        if is_suspect and not result.id and any(_same(each, (result.cost, result.cash)) for each in sums):
            left_out.append(row)
            since, start = [0.0, 0.0], len(kept)
            continue
        kept.append(result)
        since, in_all = ([cost + result.cost, cash + result.cash] for cost, cash in (since, in_all))
    if left_out:
        table.notes.append(f"Left out {table.named(left_out)}, with a total.")
    if not table.layout and "" not in given:
        _ask_about_periods(table, kept, {name for name in periods if plain_words(name) not in given})
    return kept


def _ask_about_periods(table: ResultsTable, results: list[LogRow], periods: set[str]) -> None:
    """A total that is mistyped, or that takes in a transfer, still costs more than the usual game.

    That of a period with one game repeats the row beside it.
    """
    games = [each for each in results if each.kind < Kind.DEPOSIT] if periods else []
    usual = median([each.cost for each in games if each.event not in periods] or [inf])
    pairs = (pair for pair in pairwise(games) if len({each.event in periods for each in pair}) == 2)
    repeats = {
        each for one, other in pairs if (one.cost, one.cash) == (other.cost, other.cash) for each in (one, other)
    }
    suspects = (each for each in games if each.event in periods and (each.cost > usual or each in repeats))
    names = [*{each.event: None for each in suspects if not each.id}]
    if names:
        flags = " ".join(dict.fromkeys(f'--kind "{plain_words(name)}=ignore"' for name in names))
        raise HostError(
            f"A row{table.of_sheet} is called {show(names[0])}, and may be a total. "
            f"Add {flags} to leave out totals, or put tournament after the = for a game."
        )


def check_sheets_differ(tables: Sequence[ResultsTable], results: Sequence[list[LogRow]]) -> None:
    """A sheet for each year is read whole, but not beside a copy or a summary of it."""
    sums = [(fsum(each.cost for each in rows), fsum(each.cash for each in rows)) for rows in results]
    seen: dict[object, str] = {}
    for at, (table, rows) in enumerate(zip(tables, results, strict=True)):
        others = [fsum(column) - column[at] for column in zip(*sums, strict=True)]
        repeated = next((seen[row[:4]] for row in rows if seen.setdefault(row[:4], table.sheet) != table.sheet), None)
        if repeated or (sums[at][1] and _same(sums[at], others)):
            flags = " ".join(f"--sheet {show(each.sheet)}" for each in tables if each is not table)
            raise HostError(
                f"The sheet {show(table.sheet)} repeats results of "
                f"{show(repeated) if repeated else 'the others'}; name "
                f"the sheets to read, as in {flags}."
            )
    spans = {table.sheet: (min(rows).date, max(rows).date) for table, rows in zip(tables, results, strict=True) if rows}
    for one, other in combinations((name for name in spans if not _says_what_it_holds(name)), 2):
        if spans[one][0] <= spans[other][1] and spans[other][0] <= spans[one][1]:
            raise HostError(
                f"The sheets {show(one)} and {show(other)} cover the same days, and may be two players'; name each "
                f"sheet that is yours, as in --sheet {show(one)}."
            )


def _says_what_it_holds(sheet: str) -> bool:
    words = set(plain_words(sheet).split())
    return bool(
        known_site(sheet)
        or words & {*KINDS, "live", "online", "daily", "weekly"}
        or names_a_period(sheet)
        or sheet.isdigit()
    )


def _same(one: Sequence[float], other: Sequence[float]) -> bool:
    return all(isclose(*pair, abs_tol=0.005) for pair in zip(one, other, strict=True))
