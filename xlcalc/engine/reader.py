"""From a package's XML to the model."""

import math
import re
from functools import lru_cache

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import from_ISO8601, to_excel

from xlcalc.engine.dates import epoch
from xlcalc.engine.model import (
    Area,
    ErrorValue,
    ExcelTable,
    FormulaCell,
    LoadedBook,
    Position,
    Sheet,
    Value,
    address_of,
    parse_position,
)
from xlcalc.engine.package import Element, Package
from xlcalc.reading.cells import SHEET_COLUMNS

_TRUE, _FALSE = ("1", "true"), ("0", "false")
_COLUMNS = {get_column_letter(column): column for column in range(1, 27)}  # the usual ones, which need no parsing
_is_date_format = lru_cache(maxsize=1024)(is_date_format)


def read_book(package: Package) -> LoadedBook:
    try:
        return _Reader(package).book
    except (ValueError, LookupError) as error:
        raise package.damaged() from error


class _Reader:
    def __init__(self, package: Package) -> None:
        self.package = package
        main = package.related("", "officeDocument")[0]
        root = package.xml(main)
        self.strings = [_text(item) for part in package.related(main, "sharedStrings") for item in package.xml(part)]
        codes = [code for part in package.related(main, "styles") for code in _formats(package.xml(part))]
        self.formats = {str(style): code for style, code in enumerate(codes)}
        self.book = LoadedBook([], main)
        self.book.dates_from_1904 = any(item.get("date1904") in _TRUE for item in root.iterfind("{*}workbookPr"))
        self.book.rounds_as_shown = any(item.get("fullPrecision") in _FALSE for item in root.iterfind("{*}calcPr"))

        relations = package.relations(main)
        for entry in root.iterfind("{*}sheets/{*}sheet"):
            relation = relations[next((str(value) for key, value in entry.items() if str(key).endswith("}id")), "")]
            sheet = Sheet(_unescape(entry.get("name", "")), visible=entry.get("state", "visible") == "visible")
            self.book.sheets.append(sheet)
            if relation.kind == "worksheet":
                sheet.part = relation.target
                self._read_sheet(len(self.book.sheets) - 1, sheet)
        if not self.book.sheets:
            raise package.damaged()
        for name in root.iterfind("{*}definedNames/{*}definedName"):
            scope = name.get("localSheetId")
            self.book.names[int(scope) if scope else None, name.get("name", "").lower()] = name.text or ""

    def _read_sheet(self, index: int, sheet: Sheet) -> None:
        self.package.fold_plain_rows(sheet.part)
        root = self.package.xml(sheet.part)
        formulas: list[tuple[Position, Element, Element]] = []
        row_number = 0
        for row in root.iterfind("{*}sheetData/{*}row"):
            if not row.get("r"):
                row.set("r", str(row_number + 1))
            row_number = int(row.get("r", ""))
            if row.get("hidden") in _TRUE:
                sheet.hidden_rows.add(row_number)
            self._read_row(sheet, row_number, self.package.unfolded(sheet.part, row), formulas)
        self._read_formulas(index, formulas)
        sheet.merged = [Area.parse(index, item.get("ref", "")) for item in root.iterfind("{*}mergeCells/{*}mergeCell")]
        for columns in root.iterfind("{*}cols/{*}col"):
            if columns.get("hidden") in _TRUE:
                first, last = (min(max(int(columns.get(end, "1")), 1), SHEET_COLUMNS) for end in ("min", "max"))
                sheet.hidden_columns.update(range(first, last + 1))
        for part in self.package.related(sheet.part, "table"):
            table = self.package.xml(part)
            self.book.tables[table.get("displayName", "").lower()] = ExcelTable(
                Area.parse(index, table.get("ref", "")),
                [_unescape(item.get("name", "")).lower() for item in table.iterfind("{*}tableColumns/{*}tableColumn")],
                int(table.get("headerRowCount", "1")),
                int(table.get("totalsRowCount", "0")),
            )

    def _read_row(
        self, sheet: Sheet, number: int, row: Element, formulas: list[tuple[Position, Element, Element]]
    ) -> None:
        namespace, column = row.tag.removesuffix("row"), 0
        value_tag, formula_tag, inline_tag, digits = f"{namespace}v", f"{namespace}f", f"{namespace}is", str(number)
        for cell in row.iterchildren(f"{namespace}c"):
            # Addresses are optional in a file. Filling them in lets the writer find each cell again.
            if not (address := cell.get("r")):
                cell.set("r", address := address_of((number, column + 1)))
            column = _COLUMNS.get(address.removesuffix(digits), 0)
            position = (number, column) if column else parse_position(address)
            column, kind = position[1], cell.get("t", "n")
            value: Value = None
            for part in cell[:]:  # type: ignore[index]  # a slice is quicker to make than an iterator
                if (tag := part.tag) == value_tag and kind != "inlineStr":
                    value = self._value(kind, part.text or "")
                elif tag == inline_tag and kind == "inlineStr":
                    value = _text(part)
                elif tag == formula_tag:
                    formulas.append((position, cell, part))
            if value is not None:
                sheet.values[position] = value
            code = self.formats.get(cell.get("s", "0"), "General")
            if code != "General":
                sheet.number_formats[position] = code
            if type(value) is float and (kind == "d" or _is_date_format(code)):
                sheet.dates.add(position)

    def _value(self, kind: str, stored: str) -> Value:
        if kind == "str":
            return _unescape(stored)
        if not stored:
            return None
        if kind == "s":
            return self.strings[int(stored)]
        if kind == "b":
            return stored in _TRUE
        if kind == "e":
            return ErrorValue(stored)
        if kind == "d":
            return float(to_excel(from_ISO8601(stored), epoch(self.book.dates_from_1904)))
        return number if math.isfinite(number := float(stored)) else ErrorValue("#NUM!")

    def _read_formulas(self, index: int, formulas: list[tuple[Position, Element, Element]]) -> None:
        shared = {f.get("si"): (f.text, position) for position, _, f in formulas if f.get("t") == "shared" and f.text}
        for position, cell, formula in formulas:
            kind, text = formula.get("t"), formula.text or ""
            area = Area(index, *position, *position)
            if kind in ("array", "dataTable"):
                extent = Area.parse(index, formula.get("ref") or area.address)
                area = Area.between(index, position, (extent.bottom, extent.right))
                self.book.formulas.append(FormulaCell(text, area, "dynamic" if cell.get("cm") else kind))
            elif kind == "shared" and not text:
                source, (row, column) = shared[formula.get("si")]
                self.book.formulas.append(FormulaCell(source, area, shift=(position[0] - row, position[1] - column)))
            elif text:
                self.book.formulas.append(FormulaCell(text, area))


def _formats(styles: Element) -> list[str]:
    """The number format of each cell style."""
    codes = dict(BUILTIN_FORMATS)
    for item in styles.iterfind("{*}numFmts/{*}numFmt"):
        codes[int(item.get("numFmtId", "0"))] = item.get("formatCode", "General")
    return [codes.get(int(style.get("numFmtId", "0")), "General") for style in styles.iterfind("{*}cellXfs/{*}xf")]


def _text(item: Element) -> str:
    """A string with its runs joined, and without its phonetic guides."""
    if len(item) == 1 and (only := item[0]).tag.endswith("}t"):
        return _unescape(only.text or "")
    return _unescape("".join(run.text or "" for run in [*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t")]))


def _unescape(text: str) -> str:
    if "_x" not in text:
        return text
    text = re.sub(r"_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
