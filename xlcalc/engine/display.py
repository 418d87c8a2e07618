"""Sheets as plain text tables, for a terminal."""

import datetime
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

from openpyxl.styles.numbers import is_date_format
from rich.cells import cell_len

from xlcalc.engine.computation import Computation
from xlcalc.engine.dates import DAYS_LIMIT, epoch
from xlcalc.engine.model import Area, LoadedBook, Position, Value
from xlcalc.engine.references import named_cells
from xlcalc.engine.report import Report
from xlcalc.languages import ENGLISH, Language

_GAP = 2
_LONG_LIST = 10  # rows; a full column of 1, 2, 3 and so on only numbers them, but a short one may have been typed


class _Shown(NamedTuple):
    text: str
    is_number: bool
    last: int
    """The last column that it covers."""


_Rows = dict[int, dict[int, _Shown]]


def format_value(value: Value, code: str = "General", dates_from_1904: bool = False) -> str:
    """A value with about the digits that its number format shows.

    >>> format_value(1234.5, "#,##0.00"), format_value(0.3497, "0.0%"), format_value(1 / 3)
    ('1,234.50', '35.0%', '0.3333333333')
    >>> [format_value(value, "[>=1]#,##0;0%") for value in (1500.0, 0.1)]
    ['1,500', '10%']
    """
    if code == ";;;":
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, float):
        return value or ""
    if is_date_format(code) and 0 <= value < DAYS_LIMIT:
        moment = epoch(dates_from_1904) + datetime.timedelta(seconds=round(value * 86400))
        return str(moment.time()) if value < 1 else str(moment).removesuffix(" 00:00:00")
    sections = re.sub(r'"[^"]*"|\[[^\]]*\]|[\\_*].', " ", _applicable(code, value)).split(";")
    if value == 0 and (sections[2:3] == [""] or (sections == [""] and code)):
        return ""
    pattern = sections[0].strip()
    if not re.search(r"[0#]", pattern) or "E" in pattern.upper():
        return f"{value:.15g}" if abs(value) >= 1e10 else f"{round(value, 10) if abs(value) > 1e-4 else value:.12g}"
    decimals = len(re.findall(r"[0#]", pattern.partition(".")[2]))
    sign = "+" if pattern.startswith("+") and value else ""
    return f"{value:{sign}z{',' * (',' in pattern)}.{decimals}{'%' if '%' in pattern else 'f'}}"


def _applicable(code: str, value: float) -> str:
    """A number format without its first sections, as far as they have a condition such as [<1] that fails."""
    while condition := re.match(r"\[([<>]=?|=)(-?[0-9.]+)\][^;]*;", code):
        limit = float(condition[2])
        if ("<" if value < limit else ">" if value > limit else "=") in condition[1]:
            break
        code = code[condition.end() :]
    return code


def show_sheets(
    computation: Computation, report: Report, language: Language = ENGLISH, only: Collection[str] = ()
) -> Iterator[str]:
    """What is filled in on every visible sheet, or on `only` those. A result that is not sure is marked."""
    book = computation.book
    marks, named = report.marks(), [area for areas in named_cells(book).values() for area in areas]
    for index, sheet in enumerate(book.sheets):
        if not (sheet.name in only if only else sheet.visible):
            continue
        rows: _Rows = defaultdict(dict)
        ends = {(area.top, area.left): area.right for area in sheet.merged}
        for (row, column), value in sorted(computation.values[index].items()):
            text = format_value(value, sheet.number_formats.get((row, column), "General"), book.dates_from_1904)
            text = language.respell(text) if isinstance(value, float) else text
            if mark := marks.get((index, (row, column))):
                text = f"{text or '?'} ({mark})"
            if text.strip() and row not in sheet.hidden_rows and column not in sheet.hidden_columns:
                rows[row][column] = _Shown(text, isinstance(value, float), ends.get((row, column), column))
        kept = _without_empty_inputs(rows, book, [area for area in named if area.sheet == index])
        yield from [f"== {sheet.name} =="] * bool(kept)
        for _, block in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
            if table := {row: kept[row] for _, row in block if row in kept}:
                yield from _table(table, len(str(max(kept))))
                yield ""


def _without_empty_inputs(rows: _Rows, book: LoadedBook, named: list[Area]) -> _Rows:
    """A named cell with no value and no formula is an input. An empty one needs no label, heading or row number."""
    if not named:
        return rows
    stored = book.sheets[named[0].sheet].values
    computed = {cell for each in book.formulas if each.area.sheet == named[0].sheet for cell in each.area.positions()}
    filled = computed | stored.keys()
    unused = {(area.top - 1, area.left) for area in named if area.rows > 1 and not any(map(area.holds, filled))}
    counters = {
        cell
        for area in named
        if area.rows >= _LONG_LIST and all(stored.get(cell) == at for at, cell in enumerate(area.positions(), 1))
        for cell in area.positions()
    }

    def is_named(position: Position) -> bool:
        return any(area.holds(position) for area in named)

    def is_needless(row: int, column: int, beside: int) -> bool:
        is_by_an_empty_input = (row, beside) not in filled and is_named((row, beside))
        if (row, column) in counters:
            return is_by_an_empty_input
        is_label = (row, column) not in computed and not is_named((row, column))
        has_hint = any((row, at) in computed and at in rows[row] for at in (beside + 1, beside + 2))
        return is_label and ((is_by_an_empty_input and not has_hint) or (row, column) in unused)

    kept = {
        row: {column: cell for column, cell in cells.items() if not is_needless(row, column, cell.last + 1)}
        for row, cells in rows.items()
    }
    return {row: cells for row, cells in kept.items() if cells}


def show_array(rows: list[list[Value]]) -> Iterator[str]:
    cells = (
        {at: _Shown(format_value(value), isinstance(value, float), at) for at, value in enumerate(row)} for row in rows
    )
    return _table(dict(enumerate(cells)), 0)


def _table(rows: _Rows, margin: int) -> Iterator[str]:
    """Aligned lines. As in a sheet, text with nothing to its right runs on instead of widening its column."""
    spans: dict[tuple[int, int], int] = defaultdict(int)
    numeric = set()
    for cells in rows.values():
        last = max(cells)
        for column, cell in cells.items():
            width = cell_len(cell.text)
            runs_on = not cell.is_number and column == last and (len(cells) == 1 or width > 20)
            spans[column, cell.last] = max(spans[column, cell.last], 0 if runs_on else width)
            if cell.is_number:
                numeric.add((column, cell.last))
    starts: dict[int, int] = {}
    edge = 0
    for column in sorted({column for first, last in spans for column in (first, last + 1)}):
        needed = [starts[first] + width + _GAP for (first, last), width in spans.items() if last + 1 == column]
        edge = starts[column] = max([edge, *needed])
    for row, cells in rows.items():
        line = ""
        for column, cell in cells.items():
            start = starts[column]
            if (column, cell.last) in numeric:
                start = max(start, starts[cell.last + 1] - _GAP - cell_len(cell.text))
            line += " " * max(start - cell_len(line), _GAP if line else 0) + cell.text
        yield f"{row:{margin}} | {line}" if margin else line
