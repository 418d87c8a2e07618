"""Imported rows as the cells of a log, for a new workbook and for the player's own."""

import datetime
from typing import Any

from xlcalc.bankroll.ledger import Kind
from xlcalc.engine.computation import Computation
from xlcalc.engine.dates import epoch
from xlcalc.engine.model import Area, LoadedBook, Value
from xlcalc.engine.writer import store_values
from xlcalc.importing.own_workbook import OwnWorkbook
from xlcalc.importing.results import CASH, COST, DATE, KIND, LOG_NAMES
from xlcalc.languages import Language
from xlcalc.reading.cells import Grid
from xlcalc.reading.log_typos import amounts_like_dates
from xlcalc.reading.log_words import KIND_NAMES
from xlcalc.templates.kit.guards import digest_of

_DAY = datetime.timedelta(1)

Columns = list[list[Any]]


def as_typed(columns: Columns, language: Language, first: int) -> None:
    """Kinds become words. From the row `first` on, an amount that would be taken for a date becomes text."""
    words = {kind: language.translate(name.text) for kind, name in KIND_NAMES.items()}
    columns[KIND] = [words[cell] if isinstance(cell, Kind) else cell for cell in columns[KIND]]
    for amounts in (columns[COST], columns[CASH]):
        for row in amounts_like_dates(amounts, columns[DATE]):
            amounts[row] = f"{amounts[row]:.0f}" if row >= first else amounts[row]


def stored(cell: Any, book: LoadedBook) -> Value:
    """As a file holds it."""
    if cell is None or isinstance(cell, (str, bool)):
        return cell
    if isinstance(cell, (datetime.datetime, datetime.timedelta)):
        return (cell - epoch(book.dates_from_1904) if isinstance(cell, datetime.datetime) else cell) / _DAY
    return float(cell)


def hand_over(own: OwnWorkbook, columns: Columns) -> None:
    """Let LOG_REPORT and the columns' digests have the log directly. Through the engine, that would take far longer.

    A column with the player's formulas in it is left to the engine.
    """
    book, digests = own.book, dict[Area, Value]()
    computed = {
        cell.area.left for cell in book.formulas if cell.area.sheet == own.log.sheet and cell.area.bottom >= own.log.top
    }
    for at, area in own.columns.items():
        if area.left not in computed:
            cells = columns[at][: area.rows]
            book.held_back[area] = Grid([*cells, *[None] * (area.rows - len(cells))], area.rows)
            digests[own.areas[f"_{LOG_NAMES[at].lower()}_digest"]] = digest_of(
                [stored(cell, book) for cell in cells if cell is not None]
            )
    book.formulas = [cell for cell in book.formulas if cell.area not in digests]
    for area, digest in digests.items():
        book.sheets[area.sheet].values[area.top, area.left] = digest
        store_values(own.package, book.sheets[area.sheet].part, {(area.top, area.left): digest})


def why_red(own: OwnWorkbook, computation: Computation) -> list[str]:
    area = own.areas.get("_log_problem")
    problem = area and computation.values[area.sheet].get((area.top, area.left))
    return [f"The workbook is red. {problem}"] if problem and isinstance(problem, str) else []
