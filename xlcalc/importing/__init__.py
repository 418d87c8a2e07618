"""A player's results from a CSV file or a workbook, for the log."""

import re
from pathlib import Path

from xlcalc.errors import InputError, Phrase, UnreadableInput, show
from xlcalc.files import HostError
from xlcalc.formulas.reading.cells import is_blank
from xlcalc.formulas.reading.dates import Moment, cell_date, settle_dates
from xlcalc.importing.currencies import read_currencies
from xlcalc.importing.money import CASH_ROLES, COST_ROLES, costs_and_cashes, read_amounts
from xlcalc.importing.results import Result, Results
from xlcalc.importing.source import Source, open_source

_UNWRITABLE = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]+")  # a workbook cannot hold most of these
_LONGEST_EVENT = 32_767  # what a cell holds
_MOST_EVENT_BYTES = 10_000_000  # a workbook holds each name twice, and must stay small enough for recalc


def import_results(path: Path, day_first: bool | None = None) -> tuple[Results, list[str]]:
    """The results, oldest first, and lines that say what was taken for what."""
    source = open_source(path)
    try:
        dates, amounts = _dates(source, day_first), read_amounts(source)
        money = costs_and_cashes(source, amounts)
        currencies, rates = read_currencies(source, amounts)
    except InputError as refusal:
        raise HostError(str(refusal)) from refusal
    rows = zip(dates, _events(source), money, currencies, strict=True)
    # By every column, so that the order of the file makes no difference even within a day.
    results = Results(sorted(Result(date, event, *pair, currency) for date, event, pair, currency in rows), rates)
    return results, [*_account(path, source, results), *source.notes]


def _dates(source: Source, day_first: bool | None) -> list[Moment]:
    dates = []
    for row in source.rows:
        cell, where = source.cell(row, "date"), source.where(row, "date")
        if is_blank(cell):
            raise UnreadableInput("{where} is blank; type the date, or delete the row.", where=where)
        dates.append(cell_date(cell, where))
    advice = Phrase("add --dates dmy if the day comes first, or --dates mdy if the month does")
    return settle_dates(dates, lambda at: source.where(source.rows[at], "date"), advice, day_first)


def _events(source: Source) -> list[str]:
    events = []
    for row in source.rows:
        cell = source.cell(row, "event")
        event = _UNWRITABLE.sub(" ", cell if isinstance(cell, str) else "" if cell is None else show(cell))
        if len(event) > _LONGEST_EVENT:
            raise HostError(f"{source.where(row, 'event').argument} is too long for a cell; shorten {show(event)}.")
        events.append(event.strip())
    if sum(len(event.encode()) for event in events) > _MOST_EVENT_BYTES:
        raise HostError(
            f"{show(source.columns['event'].heading)} holds over {_MOST_EVENT_BYTES // 1_000_000} MB of text; "
            "shorten it, or delete that column."
        )
    return events


def _account(path: Path, source: Source, results: Results) -> list[str]:
    def taken(*roles: str) -> str:
        return " + ".join(show(source.columns[role].heading) for role in roles if role in source.columns)

    cash = taken(*CASH_ROLES)
    if "cash" not in source.columns:
        cash += f" + {taken('buy-in') if source.headings.is_sharkscope else taken(*COST_ROLES)}"
    used = {column.position for column in source.columns.values()}
    columns = {
        "Date": taken("date"),
        "Event": taken("event"),
        "Cost": taken(*COST_ROLES),
        "Cash": cash,
        "Currency": taken("currency") or ", ".join(code for code, _ in results.rates),
        "Not used": ", ".join(show(cell) for at, cell in source.headings.row.cells.items() if at not in used),
    }
    rows, kind = results.rows, ", a SharkScope export," * source.headings.is_sharkscope
    return [
        f"Read {len(rows):,} result{'s' * (len(rows) > 1)}, from {rows[0].date:%Y-%m-%d} to {rows[-1].date:%Y-%m-%d}, "
        f"in {path}{kind} under the headings in row {source.headings.row.number}:",
        *(f"  {role + ':':10}{headings}" for role, headings in columns.items() if headings),
    ]
