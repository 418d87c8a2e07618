"""A computed `bankroll` with an imported log.

The workbook is built and computed with an empty log, while LOG_REPORT is handed the real columns. The rows are written
into the file last. That way neither openpyxl nor the engine holds an object for each of their cells.
"""

import datetime
from collections.abc import Iterator
from html import escape
from pathlib import Path

from openpyxl.utils import get_column_letter

from xlcalc.engine.computation import Computation, Progress
from xlcalc.engine.dates import epoch
from xlcalc.engine.package import Package
from xlcalc.engine.reader import read_book
from xlcalc.engine.writer import escaped, store_results
from xlcalc.importing.own_workbook import OwnWorkbook
from xlcalc.importing.results import LOG_NAMES, Imported
from xlcalc.languages import Language
from xlcalc.templates import build
from xlcalc.templates.bankroll.log_cells import Columns, as_typed, hand_over, why_red
from xlcalc.templates.kit.page import FIRST_ROW
from xlcalc.templates.saving import to_bytes

_DAY, _DAY_ZERO = datetime.timedelta(1), epoch(False)


def with_log(imported: Imported, language: Language, progress: Progress) -> tuple[bytes, list[str]]:
    """Also returns what to tell the player, if it is red."""
    package = Package(to_bytes(build("bankroll", language=language, imported=imported)), "bankroll")
    book, width = read_book(package), len(LOG_NAMES) + len(imported.more_headings)
    columns = [[row[at] if at < len(row) else None for row in imported.rows] for at in range(width)]
    as_typed(columns, language, imported.carried)
    hand_over(own := OwnWorkbook(Path(), package, book), columns)
    store_results(package, computation := Computation(book, progress), freeze=False)
    _write_rows(package, book.sheets[0].part, columns, len(imported.rows))
    return package.to_bytes(), why_red(own, computation)


def _write_rows(package: Package, part: str, columns: Columns, count: int) -> None:
    """In place of the empty rows, whose look they take."""
    root = package.edit(part)
    data = root.findall("{*}sheetData")[0]
    empty = [row for row in data if int(row.get("r", "")) > FIRST_ROW]
    styles = [f' s="{cell.get("s")}"' for cell in empty[0]]
    for row in empty:
        data.remove(row)
    for dimension in root.iterfind("{*}dimension"):
        dimension.set("ref", f"A1:{get_column_letter(len(columns) + 2)}{FIRST_ROW + count}")
    cells = (_cells(column, get_column_letter(at + 1), styles, at) for at, column in enumerate(columns))
    rows = (
        f'<row r="{number}">{"".join(each)}</row>'
        for number, each in enumerate(zip(*cells, strict=True), FIRST_ROW + 1)
    )
    package.insert(part, b"</sheetData>", "".join(rows).encode(errors="replace"))


def _cells(column: list[object], letter: str, styles: list[str], at: int) -> Iterator[str]:
    usual = styles[at] if at < len(LOG_NAMES) else ""
    for row, cell in enumerate(column, FIRST_ROW + 1):
        if cell is None:
            yield ""
        elif isinstance(cell, str):
            spaces = ' xml:space="preserve"' * (cell != cell.strip())
            text = f"<t{spaces}>{escape(escaped(cell), quote=False)}</t>"
            yield f'<c r="{letter}{row}"{usual} t="inlineStr"><is>{text}</is></c>'
        elif isinstance(cell, datetime.datetime | datetime.timedelta):
            days = (cell - _DAY_ZERO if isinstance(cell, datetime.datetime) else cell) / _DAY
            yield f'<c r="{letter}{row}"{styles[0]}><v>{days!r}</v></c>'
        else:
            kind = ' t="b"' * isinstance(cell, bool)
            yield f'<c r="{letter}{row}"{usual}{kind}><v>{cell:.16g}</v></c>'
