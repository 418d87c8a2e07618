"""A player's results from a CSV file or a workbook, for the log. The import is right, or it asks.

`source` finds the tables, `headings` and `meanings` say what each column may be, and `money` settles that.
"""

from pathlib import Path

import numpy as np

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import InputError, show
from xlcalc.files import HostError
from xlcalc.formulas.reading.dates import Moment
from xlcalc.formulas.reading.logs import MARKUP
from xlcalc.importing import details
from xlcalc.importing.amounts import Numbers, read_amounts, settle_marks
from xlcalc.importing.audit import read_audit, weigh_audit
from xlcalc.importing.currencies import read_currencies
from xlcalc.importing.kinds import read_kind_flags, read_kinds
from xlcalc.importing.meanings import weigh_columns, with_numbers
from xlcalc.importing.money import read_money
from xlcalc.importing.own_workbook import is_ours, read_own
from xlcalc.importing.results import MOST_ROWS, Imported, ImportFlags, LogRow
from xlcalc.importing.source import ResultsTable, find_tables
from xlcalc.importing.spellings import AUDIT, MEANINGS, SHARKSCOPE
from xlcalc.importing.tables import open_file
from xlcalc.importing.totals import check_sheets_differ, without_totals

__all__ = ["ImportFlags", "import_results"]

_NO_CHOICES = ImportFlags()


def import_results(path: Path, choices: ImportFlags = _NO_CHOICES) -> Imported:
    """The results, oldest first."""
    opened = open_file(path, choices.encoding)
    if opened.package and opened.book and is_ours(opened.book) and not choices.sheets:
        return read_own(path, opened.package, opened.book)
    try:
        tables = find_tables(path, opened.readings, choices)
        results, currencies = _read(tables, choices)
    except InputError as refusal:
        raise HostError(str(refusal)) from refusal
    if not 0 < len(results) <= MOST_ROWS:
        raise HostError(f"{path} comes to {len(results):,} results; give a file with 1 to {MOST_ROWS:,}.")
    results.sort()  # by every column, so that the order of the file makes no difference even within a day
    account = [_summary(path, results), *opened.notes, *(line for table in tables for line in _account(table))]
    return Imported(results, {"rate_codes": [*currencies], "rates": [1] * bool(currencies)}, account)


def _read(tables: list[ResultsTable], choices: ImportFlags) -> tuple[list[LogRow], list[str]]:
    given = read_kind_flags(choices.kinds)
    kinds = [[] if table.layout == AUDIT else read_kinds(table, given) for table in tables]
    tables, kinds = (
        [each for each in tables if each.rows],
        [each for each, table in zip(kinds, tables, strict=True) if table.rows],
    )
    for table in tables:
        (weigh_audit if table.layout == AUDIT else weigh_columns)(table)
    dates = details.read_dates(tables, choices.dates)
    typed = [read_amounts(table, with_numbers(table)) for table in tables]
    currencies, in_use = read_currencies(tables, typed)
    numbers = settle_marks(tables, typed, currencies, choices.decimal)
    results = [
        read_audit(table, numbers[at], dates[at], currencies[at])
        if table.layout == AUDIT
        else _results(table, kinds[at], numbers[at], dates[at], currencies[at])
        for at, table in enumerate(tables)
    ]
    if len(tables) > 1 and not choices.sheets:
        check_sheets_differ(tables, results)
    return [result for each in results for result in each], in_use


def _results(
    table: ResultsTable, kinds: list[Kind], numbers: Numbers, dates: list[Moment], currencies: list[str]
) -> list[LogRow]:
    sold, markups = details.read_shares(table)
    money = read_money(table, numbers, np.array(kinds), sold, markups)
    sold = sold * (money.kinds < Kind.DEPOSIT)
    columns = (
        dates,
        details.read_events(table),
        money.costs.tolist(),
        money.cashes.tolist(),
        currencies,
        map(Kind, money.kinds.tolist()),
        details.read_hours(table, dates, [kind == Kind.CASH_GAME for kind in kinds]),
        details.read_fields(table),
        sold.tolist(),
        (markups * (sold > 0)).tolist(),
        details.read_notes(table),
    )
    results, settlements = list(map(LogRow._make, zip(*columns, strict=True))), []
    paid, won = money.backers
    for at in np.flatnonzero(paid + won).tolist():
        results[at], *more = _with_backers(results[at], float(paid[at]), float(won[at]))
        settlements += more
    return without_totals(table, results) + settlements


def _with_backers(result: LogRow, paid: float, won: float) -> list[LogRow]:
    """As a share and a markup if they make one, and else as a row of its own."""
    cost, cash = result.cost, result.cash
    sold = won / cash if cash else min(paid / cost, 1) * (not won) if cost else 0
    if 0 < sold <= 1 and cost and MARKUP.low <= paid / sold / cost <= MARKUP.high:
        return [result._replace(sold=sold, markup=paid / sold / cost)]
    kind = Kind.DEPOSIT if paid > won else Kind.WITHDRAWAL
    return [result, LogRow(result.date, f"Shares: {result.event}", 0, abs(paid - won), result.currency, kind)]


def _summary(path: Path, results: list[LogRow]) -> str:
    nouns = {
        Kind.TOURNAMENT: "tournament",
        Kind.CASH_GAME: "cash session",
        Kind.DEPOSIT: "deposit",
        Kind.WITHDRAWAL: "withdrawal",
    }
    counts = {noun: sum(result.kind == kind for result in results) for kind, noun in nouns.items()}
    listed = ", ".join(f"{count:,} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count)
    return f"Read {listed} from {path}, {results[0].date:%Y-%m-%d} to {results[-1].date:%Y-%m-%d}."


def _account(table: ResultsTable) -> list[str]:
    """What was taken for what."""
    taken = {meaning: [show(column.heading) for column in table.meaning(meaning)] for meaning in [*MEANINGS, ""]}
    taken["not used"] = taken.pop("ignore") + taken.pop("")
    if table.layout == AUDIT:
        taken = {
            "amount" if meaning == "profit" else meaning: each
            for meaning, each in taken.items()
            if meaning != "not used"
        }
    layout = f", those of {table.layout}" * bool(table.layout)
    lines = [f"The headings are in row {table.headings.number}{table.of_sheet}{layout}:"]
    lines += [f"  {meaning + ':':13}{', '.join(headings)}" for meaning, headings in taken.items() if headings]
    if table.layout == SHARKSCOPE:
        by_prize = "The cost is the prize less the result after rake, so it includes re-entries and rebuys."
        lines.append(by_prize if taken["cash"] else "The cash is the cost plus the result after rake.")
    elif taken.get("profit"):
        is_checked = taken["cash"] and (taken["cost"] or taken["buy-in"])
        lines.append(
            "Every row agrees with the file's own profit."
            if is_checked
            else "The cost and the cash differ by the file's own profit."
        )
    return lines + table.notes
