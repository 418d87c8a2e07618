"""The rows of a CSV file or a workbook that another program wrote."""

import csv
import datetime
import io
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from xlcalc.engine.dates import DAYS_LIMIT, epoch
from xlcalc.engine.model import LoadedBook, Position
from xlcalc.engine.package import MOST_BYTES, Package
from xlcalc.engine.reader import read_book
from xlcalc.files import HostError, encoding_of, read_start
from xlcalc.reading.words import CURRENCIES, normalized

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is an old or a locked one, which Package explains
_SEPARATORS = ",;\t|"
_LONGEST_TIME = 31  # days; a smaller number in the format of a date is a time or a duration
# In a number format: [$€-407], or "R$", or a sign by itself. Other brackets hold colours and conditions.
_FORMAT_SIGN = re.compile(r'\[\$([^]-]*)[^]]*\]|\[[^]]*\]|"([^"]*)"|([A-Z]{0,2}\\?[$€£¥])')


class SignedNumber(float):
    """A number whose cell shows a currency sign."""

    sign = ""


class Percentage(float):
    """A number whose cell shows it as one."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet numbers it."""
    cells: dict[int, object]
    """Those that are filled, by their column from 0."""
    width: int = 0
    """In a text file, how many cells it has."""


class Tab(NamedTuple):
    """A sheet of a workbook, or a text file as one of the separators splits it. Empty rows are left out."""

    rows: Iterator[Row]
    sheet: str = ""
    is_visible: bool = True


class Opened(NamedTuple):
    tabs: list[Tab]
    notes: list[str]
    package: Package | None = None
    book: LoadedBook | None = None


def open_file(path: Path, encoding: str | None) -> Opened:
    content = read_start(path, MOST_BYTES + 1, "a CSV or .xlsx")
    if len(content) > MOST_BYTES:
        raise HostError(f"{path} is over the limit of {MOST_BYTES // 1_000_000} MB; split it into smaller files.")
    if content.startswith(_WORKBOOK_STARTS):
        package = Package(content, str(path))
        book = read_book(package)
        sheets = [Tab(_sheet_rows(book, at), sheet.name, sheet.visible) for at, sheet in enumerate(book.sheets)]
        return Opened(sheets, [], package, book)
    found = encoding or encoding_of(content)
    try:
        text = content.decode(found or "utf-8")
    except (UnicodeError, LookupError):
        raise HostError(
            f"{path} is not text in {found or 'UTF-8'}; name its encoding, as in --encoding shift_jis."
        ) from None
    notes = ["The text was read as Windows-1252; if its letters look wrong, name another with --encoding."]
    is_guess = found == "Windows-1252" and not encoding and not text.isascii()
    return Opened([Tab(_text_rows(text, separator, path)) for separator in _SEPARATORS], notes * is_guess)


def _text_rows(text: str, separator: str, path: Path) -> Iterator[Row]:
    """A quotation mark that is never closed would swallow the rows below it, so a cell of several lines is checked."""
    lines = io.StringIO(text, newline="").readlines()
    reader, number, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0, 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                _check_quotes(lines[start : reader.line_num], separator, len(cells))
            number, start = number + 1, reader.line_num
            if filled := {column: cell.strip() for column, cell in enumerate(cells) if cell.strip()}:
                yield Row(number, dict(filled), len(cells))
    except csv.Error:
        raise BrokenRow(
            f"Row {number + 1} of {path} has a quotation mark that is not closed, or a cell that is far too long; "
            "mend that row."
        ) from None


class BrokenRow(HostError):
    """A text file cannot be split with this separator."""


def _check_quotes(lines: Iterable[str], separator: str, width: int) -> None:
    first, *others = lines
    next(csv.reader([first, *others], delimiter=separator, skipinitialspace=True, strict=True))
    if sum(line.count(separator) >= width - 1 for line in [first, *others]) > 1:
        raise csv.Error  # two whole rows, each with a stray quotation mark


def _sheet_rows(book: LoadedBook, index: int) -> Iterator[Row]:
    rows: dict[int, dict[int, object]] = {}
    for (row, column), cell in sorted(cells_of(book, index).items()):
        if (cell := cell.strip() if isinstance(cell, str) else cell) != "":
            rows.setdefault(row, {})[column - 1] = cell
    yield from (Row(number, cells) for number, cells in rows.items())


def cells_of(book: LoadedBook, index: int) -> dict[Position, object]:
    """The filled cells of a sheet. A formula that was never computed must not pass for a blank."""
    formulas = {cell.position: f"={cell.text}" for cell in book.formulas if cell.area.sheet == index}
    sheet = book.sheets[index]
    cells: dict[Position, object] = {**formulas, **sheet.values}
    special = {form for form in set(sheet.number_formats.values()) if "%" in form or _sign_in(form)}
    for position in sheet.dates.union(at for at, form in sheet.number_formats.items() if form in special):
        if isinstance(value := cells.get(position), float):
            cells[position] = _as_shown(book, index, position, value)
    for position in [position for position, value in cells.items() if value == ""]:
        del cells[position]
    return cells


def _as_shown(book: LoadedBook, index: int, position: Position, value: float) -> object:
    """A number as the date, the time, the percentage or the amount of money that its format makes it."""
    sheet = book.sheets[index]
    if position in sheet.dates and 0 <= value < DAYS_LIMIT:
        time = datetime.timedelta(seconds=round(value * 24 * 60 * 60))
        return time if value < _LONGEST_TIME else epoch(book.dates_from_1904) + time
    form = sheet.number_formats.get(position, "")
    if "%" in form and (value < 1 or not form.startswith("[")):
        return Percentage(value)
    if sign := _sign_in(form):
        value = SignedNumber(value)
        value.sign = sign
    return value


@lru_cache(maxsize=256)
def _sign_in(form: str) -> str:
    signs = ("".join(pieces).replace("\\", "").strip() for pieces in _FORMAT_SIGN.findall(form))
    return next((sign for sign in signs if normalized(sign) in CURRENCIES), "")
