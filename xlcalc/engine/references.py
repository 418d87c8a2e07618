"""What a reference in a formula points at: cells, part of a table, or a defined name."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache

from openpyxl.utils import column_index_from_string

from xlcalc.engine.model import Area, ExcelTable, FormulaCell, LoadedBook, Position
from xlcalc.engine.syntax import Unsupported
from xlcalc.reading.cells import SHEET_COLUMNS, SHEET_ROWS

_SHEET_PREFIX = re.compile(r"(?:'((?:[^']|'')+)'|([^'!\[\]]*|\[[^\]]*\][^'!]*))!(.+)", re.DOTALL)
_CORNER = re.compile(r"(?:(\$?)([A-Za-z]{1,3}))?(?:(\$?)([0-9]{1,7}))?")
_TABLE_ITEM = re.compile(r"\[((?:'.|[^\[\]'])*)\]", re.DOTALL)
_SUBTOTAL = re.compile(r"SUBTOTAL\(|AGGREGATE\(", re.IGNORECASE)
_MANY_ROWS, _MANY_COLUMNS = 20_000, 1000  # up to here, a range is cheap enough to take whole


class References:
    def __init__(self, book: LoadedBook) -> None:
        self.book = book
        self._sheets = {sheet.name.lower(): index for index, sheet in enumerate(book.sheets)}
        self._last_row = max((row for sheet in book.sheets for row, _ in sheet.values), default=1)
        self._last_column = max((column for sheet in book.sheets for _, column in sheet.values), default=1)
        self.reach(cell.area for cell in book.formulas)

    @cached_property
    def _subtotals(self) -> list[Area]:
        return [cell.area for cell in self.book.formulas if _SUBTOTAL.search(cell.text)]

    def reach(self, areas: Iterable[Area]) -> None:
        """Count these cells as filled."""
        for area in areas:
            self._last_row, self._last_column = max(self._last_row, area.bottom), max(self._last_column, area.right)

    @staticmethod
    def is_long(area: Area) -> bool:
        return area.rows > _MANY_ROWS or area.columns > _MANY_COLUMNS

    def filled_part(self, area: Area) -> Area:
        """A very long range, without most of its empty end. Ranges of one size still have one size, and so line up."""
        if not self.is_long(area):
            return area
        rows = min(area.rows, self._last_row + 1) if area.rows > _MANY_ROWS else area.rows
        columns = min(area.columns, self._last_column + 1) if area.columns > _MANY_COLUMNS else area.columns
        return area._replace(bottom=area.top + rows - 1, right=area.left + columns - 1)

    def has_formula(self, cell: Area) -> bool:
        """A cell that a dynamic array spills into has none."""
        formulas = self.book.formulas
        return any(cell.overlaps(each.area.first_cell if each.kind == "dynamic" else each.area) for each in formulas)

    def has_hidden_rows(self, area: Area) -> bool:
        return any(area.top <= row <= area.bottom for row in self.book.sheets[area.sheet].hidden_rows)

    def is_plain_list(self, area: Area) -> bool:
        """Whether SUBTOTAL leaves nothing out of it."""
        return not self.has_hidden_rows(area) and not any(map(area.overlaps, self._subtotals))

    def resolve(self, text: str, cell: FormulaCell, shift: Position) -> list[Area] | str | None:
        """The areas (one for each sheet, none for #REF!), a name's formula, or None for an unknown name."""
        sheets = [cell.area.sheet]
        if match := _SHEET_PREFIX.fullmatch(text):
            written, text = (match[1] or match[2]).replace("''", "'").removeprefix("[0]"), match[3]
            if "[" in written or written.lower().endswith((".xlsx", ".xlsm", ".xls")):
                raise Unsupported("it reads another workbook")
            if written:
                ends = [self._sheets.get(name.lower(), -1) for name in written.split(":")]
                if min(ends) < 0:
                    return []
                sheets = list(range(min(ends), max(ends) + 1))
        if corners := _corners(text, shift):
            return [Area.between(sheet, *corners) for sheet in sheets]
        name, bracket, selection = text.partition("[")
        for scope in (sheets[0], None):
            if not bracket and (scope, name.lower()) in self.book.names:
                return self.book.names[scope, name.lower()]
        table = self.book.tables.get(name.lower()) if name else self._table_around(cell)
        if table:
            return _table_part(table, selection[:-1], cell.area.top)
        if ":" in text and not bracket:
            raise Unsupported(f"it uses {text}, a range between names")
        return [] if bracket else None

    def _table_around(self, cell: FormulaCell) -> ExcelTable | None:
        return next((table for table in self.book.tables.values() if table.area.overlaps(cell.area)), None)


@lru_cache(maxsize=4096)
def _corners(text: str, shift: Position) -> tuple[Position, Position] | None:
    """The corners of `A1`, `A1:B2`, `A:B` or `1:2`, with the parts that have no $ moved by `shift`."""
    ends = [match for end in text.split(":") if (match := _CORNER.fullmatch(end))]
    if len(ends) != text.count(":") + 1 or len(ends) > 2:
        return None
    shapes = {(bool(end[2]), bool(end[4])) for end in ends}
    if len(shapes) > 1 or shapes == {(False, False)} or (len(ends) == 1 and shapes != {(True, True)}):
        return None
    corners = []
    for end, (row, column) in zip((ends[0], ends[-1]), ((1, 1), (SHEET_ROWS, SHEET_COLUMNS)), strict=True):
        row, column = int(end[4] or row), column_index_from_string(end[2]) if end[2] else column
        if not 1 <= row <= SHEET_ROWS or column > SHEET_COLUMNS:
            return None
        if end[4] and not end[3]:
            row = (row + shift[0] - 1) % SHEET_ROWS + 1
        if end[2] and not end[1]:
            column = (column + shift[1] - 1) % SHEET_COLUMNS + 1
        corners.append((row, column))
    return corners[0], corners[1]


def _table_part(table: ExcelTable, selection: str, row: int) -> list[Area]:
    """`selection` is what stands between the outer brackets, such as `[#This Row],[Chips]`."""
    area = table.area
    first, last = area.top + table.header_rows, area.bottom - table.totals_rows
    bands = {
        "#all": (area.top, area.bottom),
        "#data": (first, last),
        "#headers": (area.top, first - 1),
        "#totals": (last + 1, area.bottom),
        "#this row": (max(row, first), min(row, last)),
    }
    items = ["#this row"] if selection.startswith("@") else []
    selection = selection.removeprefix("@").lower()
    items += _TABLE_ITEM.findall(selection) if selection.lstrip().startswith("[") else [selection]
    rows = [bands[item] for item in items if item in bands] or [bands["#data"]]
    names = [re.sub(r"'(.)", r"\1", item) for item in items if item and item not in bands]
    top, bottom = min(band[0] for band in rows), max(band[1] for band in rows)
    if top > bottom or not set(names) <= set(table.columns):
        return []
    columns = [area.left + table.columns.index(name) for name in names] or [area.left, area.right]
    return [Area(area.sheet, top, min(columns), bottom, max(columns))]


def named_cells(book: LoadedBook) -> dict[str, list[Area]]:
    """By the workbook's plain names, in lower case. A name whose cells were deleted has none."""
    references, nowhere = References(book), FormulaCell("", Area(0, 1, 1, 1, 1))
    found = {
        name: references.resolve(text, nowhere, (0, 0))
        for (scope, name), text in book.names.items()
        if scope is None and "[" not in text and "(" not in text
    }
    return {name: areas if isinstance(areas, list) else [] for name, areas in found.items()}
