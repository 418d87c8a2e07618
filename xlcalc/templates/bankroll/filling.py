"""A computed `bankroll` with an imported log.

The workbook is built and computed with an empty log, while LOG_REPORT is handed the real columns. The rows are written
into the file last. That way neither openpyxl nor the engine holds an object for each of their cells.
"""

import datetime
from collections.abc import Iterator, Sequence
from html import escape

from openpyxl.utils import get_column_letter

from xlcalc.bankroll.ledger import Kind
from xlcalc.engine.computation import Computation, Progress
from xlcalc.engine.dates import epoch
from xlcalc.engine.model import Area
from xlcalc.engine.package import Package
from xlcalc.engine.reader import read_book
from xlcalc.engine.writer import escaped, store_results
from xlcalc.formulas.reading.cells import Grid
from xlcalc.formulas.reading.log_slips import amounts_like_dates
from xlcalc.formulas.reading.log_words import KIND_NAMES, kind_named
from xlcalc.importing.results import LOG_NAMES, Imported, LogRow
from xlcalc.languages import Language
from xlcalc.templates import build
from xlcalc.templates.kit.page import FIRST_ROW
from xlcalc.templates.saving import to_bytes

_DAY, _DAY_ZERO = datetime.timedelta(1), epoch(False)

Columns = list[list[object]]


def with_log(imported: Imported, language: Language, progress: Progress) -> bytes:
    package = Package(to_bytes(build("bankroll", language=language, imported=imported)), "bankroll")
    book, columns = read_book(package), _columns(imported.rows, language)
    for left, cells in enumerate(columns[: len(LOG_NAMES)], 1):
        area = Area(0, FIRST_ROW + 1, left, FIRST_ROW + imported.room, left)
        book.held_back[area] = Grid([*cells, *[None] * (imported.room - len(cells))], imported.room)
    store_results(package, Computation(book, progress), freeze=False)
    _write_rows(package, book.sheets[0].part, columns, len(imported.rows))
    return package.to_bytes()


def _columns(rows: Sequence[Sequence[object]], language: Language) -> Columns:
    """As someone would have typed them."""
    columns = [list(column) for column in zip(*rows, strict=True)]
    if not rows or not isinstance(rows[0], LogRow):
        return columns or [[] for _ in LOG_NAMES]
    typed = {name: [cell or None for cell in column] for name, column in zip(LogRow._fields, columns, strict=True)}
    results = [row for row in rows if isinstance(row, LogRow)]
    typed["cost"] = [row.cost if row.kind < Kind.DEPOSIT else None for row in results]
    # A tournament needs no kind, unless its name is one.
    words = {kind: language.translate(name.text) for kind, name in KIND_NAMES.items()}
    typed["kind"] = [
        words[row.kind] if row.kind != Kind.TOURNAMENT or kind_named(row.event) else None for row in results
    ]
    for amounts in (typed["cost"], typed["cash"]):
        for row in amounts_like_dates(amounts, typed["date"]):
            amounts[row] = f"{amounts[row]:.0f}"
    return list(typed.values())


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
            text = f'<t xml:space="preserve">{escape(escaped(cell), quote=False)}</t>'
            yield f'<c r="{letter}{row}"{usual} t="inlineStr"><is>{text}</is></c>'
        elif isinstance(cell, datetime.datetime | datetime.timedelta):
            days = (cell - _DAY_ZERO if isinstance(cell, datetime.datetime) else cell) / _DAY
            yield f'<c r="{letter}{row}"{styles[0]}><v>{days!r}</v></c>'
        else:
            kind = ' t="b"' * isinstance(cell, bool)
            yield f'<c r="{letter}{row}"{usual}{kind}><v>{cell:.16g}</v></c>'
