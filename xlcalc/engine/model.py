"""A workbook as the engine needs it: values, formulas, names and tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from openpyxl.utils import column_index_from_string, get_column_letter

from xlcalc.reading.cells import SHEET_COLUMNS, SHEET_ROWS, Grid

_ADDRESS = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,7})")

Position = tuple[int, int]
"""Row and column, from 1."""


class ErrorValue(str):
    """An error such as #N/A, as opposed to text that reads the same."""


Value = float | str | bool | None


def storable(error: ErrorValue) -> str:
    """Newer errors need parts of their own in the file. Excel itself stores #VALUE! in their place."""
    return str(error) if error in ("#NULL!", "#DIV/0!", "#REF!", "#NAME?", "#NUM!", "#N/A") else "#VALUE!"


@lru_cache(maxsize=1 << 16)  # the reader, the writer and formulas ask for the same cells
def parse_position(address: str) -> Position:
    """
    >>> parse_position("$C$12")
    (12, 3)
    """
    match = _ADDRESS.fullmatch(address)
    if match:
        row, column = int(match[2]), column_index_from_string(match[1])
        if 1 <= row <= SHEET_ROWS and column <= SHEET_COLUMNS:
            return row, column
    raise ValueError(f"{address} is not a cell")


def address_of(position: Position) -> str:
    return f"{get_column_letter(position[1])}{position[0]}"


class Area(NamedTuple):
    """A rectangle of cells. `sheet` is an index into the book's sheets."""

    sheet: int
    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def parse(cls, sheet: int, text: str) -> "Area":
        first, _, last = text.partition(":")
        return cls.between(sheet, parse_position(first), parse_position(last or first))

    @classmethod
    def between(cls, sheet: int, one: Position, other: Position) -> "Area":
        (top, bottom), (left, right) = sorted((one[0], other[0])), sorted((one[1], other[1]))
        return cls(sheet, top, left, bottom, right)

    @property
    def rows(self) -> int:
        return self.bottom - self.top + 1

    @property
    def columns(self) -> int:
        return self.right - self.left + 1

    @property
    def size(self) -> int:
        return self.rows * self.columns

    @property
    def first_cell(self) -> "Area":
        return self._replace(bottom=self.top, right=self.left)

    @property
    def address(self) -> str:
        first = address_of((self.top, self.left))
        return first if self.size == 1 else f"{first}:{address_of((self.bottom, self.right))}"

    def holds(self, position: Position) -> bool:
        return self.top <= position[0] <= self.bottom and self.left <= position[1] <= self.right

    def overlaps(self, other: "Area") -> bool:
        rows_meet = self.top <= other.bottom and other.top <= self.bottom
        return self.sheet == other.sheet and rows_meet and self.left <= other.right and other.left <= self.right

    def positions(self) -> Iterator[Position]:
        return product(range(self.top, self.bottom + 1), range(self.left, self.right + 1))


class FormulaCell(NamedTuple):
    text: str
    area: Area
    """The cells that held its result when the file was saved."""
    kind: str = "plain"
    """plain, array (a fixed size), dynamic (it spills) or dataTable."""
    shift: Position = (0, 0)
    """For a shared formula, how far this cell is from the one that `text` was written for."""

    @property
    def position(self) -> Position:
        return self.area.top, self.area.left


class ExcelTable(NamedTuple):
    area: Area
    columns: list[str]
    header_rows: int
    totals_rows: int


@dataclass
class Sheet:
    name: str
    part: str = ""
    visible: bool = True
    values: dict[Position, Value] = field(default_factory=dict)
    """What the file stores, for formulas too."""
    number_formats: dict[Position, str] = field(default_factory=dict)
    dates: set[Position] = field(default_factory=set)
    merged: list[Area] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)


@dataclass
class LoadedBook:
    sheets: list[Sheet]
    part: str = ""
    formulas: list[FormulaCell] = field(default_factory=list)
    names: dict[tuple[int | None, str], str] = field(default_factory=dict)
    """By sheet, or None for the whole book, and by name in lower case."""
    tables: dict[str, ExcelTable] = field(default_factory=dict)
    dates_from_1904: bool = False
    rounds_as_shown: bool = False
    """Excel's "precision as displayed"."""
    held_back: dict[Area, Grid] = field(default_factory=dict)
    """Cells that are not in the sheets yet. Our formulas get them when given exactly that area, and no others do."""

    def label(self, area: Area) -> str:
        """How a report names cells."""
        return f"{self.sheets[area.sheet].name}!{area.address}"
