"""Plain cells, as every host hands them over: number, text, boolean, date, blank or error."""

import datetime
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import chain
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from xlcalc.errors import ImpossibleInput, InputError, Phrase, Refusal, UnreadableInput, Where, show
from xlcalc.reading.amounts import Amount, parse_amount, read_amounts, tidy
from xlcalc.reading.layouts import quick_amount

LONGEST_LIST = 100_000
LONGEST_TEXT = 250_000
_CHARACTERS_A_CELL = 40
LARGEST_NUMBER = 1e100
SHEET_ROWS, SHEET_COLUMNS = 1_048_576, 16_384
_NEARLY_A_ROW = 16_000  # as from column B to the end
LARGEST_BLOCK = 2 * SHEET_ROWS

# An error cell travels as its code. The numbers are Excel's, for CVErr.
ERROR_NUMBERS = {
    "#NULL!": 2000,
    "#DIV/0!": 2007,
    "#VALUE!": 2015,
    "#REF!": 2023,
    "#NAME?": 2029,
    "#NUM!": 2036,
    "#N/A": 2042,
    "#GETTING_DATA": 2043,
    "#SPILL!": 2045,
    "#CONNECT!": 2046,
    "#BLOCKED!": 2047,
    "#UNKNOWN!": 2048,
    "#FIELD!": 2049,
    "#CALC!": 2050,
    "#BUSY!": 2051,
}
BLANK_TEXTS = frozenset(["", "-", "–", "—", "−"])
_SEQUENCES = (list, tuple, np.ndarray)


class Grid(NamedTuple):
    """One argument: its cells row by row."""

    cells: Sequence[Any]
    rows: int = 1
    columns: int = 1
    open_ended: bool = False
    """True for a whole column or row, cut after its last filled cell."""
    remembered: dict[object, object] | None = None
    """For a host that hands over the same grid again and again, a place to keep what it was read as."""
    zero_may_be_blank: bool = False
    """The host hands over an empty cell here as 0."""

    @property
    def is_single(self) -> bool:
        return len(self.cells) == 1 and not self.open_ended

    @property
    def is_omitted(self) -> bool:
        return len(self.cells) == 1 and is_blank(self.cells[0])

    def as_selected(self, rows: int = 0, columns: int = 0) -> "Grid":
        """The one place that tells a whole column or row from a list, and cuts it after its last filled cell.

        A host that has left out empty cells gives the size that was selected.
        """
        rows, columns = rows or self.rows, columns or self.columns
        is_whole = rows * columns > LONGEST_LIST or _NEARLY_A_ROW < columns <= SHEET_COLUMNS
        if not is_whole or min(rows, columns) > 1:
            return self
        end = len(self.cells)
        while end > 1 and is_blank(self.cells[end - 1]):
            end -= 1
        return Grid(self.cells[:end], min(self.rows, end), min(self.columns, end), open_ended=True)

    def read_as(self, kind: Callable[["Grid", str], object], name: str) -> object:
        if self.remembered is None:
            return kind(self, name)
        if (kind, name) not in self.remembered:
            self.remembered[kind, name] = kind(self, name)
        return self.remembered[kind, name]

    def where(self, name: str, index: int) -> Where:
        """How a sentence points at one cell."""
        return Where(name, None if self.is_single else index)


def to_grid(value: Any, name: str) -> Grid:
    """A single value, a list of rows, or one flat row.

    >>> to_grid([[5000], [None]], "stacks")
    Grid(cells=[5000, None], rows=2, columns=1, open_ended=False, remembered=None, zero_may_be_blank=False)
    """
    if isinstance(value, Grid):
        return value
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if not isinstance(value, _SEQUENCES):
        return Grid((value,))
    if not value or not isinstance(value[0], _SEQUENCES):
        value = [value]
    if not all(issubclass(kind, _SEQUENCES) for kind in set(map(type, value))) or len(set(map(len, value))) > 1:
        raise UnreadableInput("The rows of {where} differ in length; give a rectangle of cells.", where=Where(name))
    rows, columns = len(value), len(value[0])
    if columns == 0:
        return Grid((None,))
    if rows * columns > LARGEST_BLOCK:
        raise too_many_cells(name, rows, columns)
    cells = [row[0] for row in value] if columns == 1 else list(chain.from_iterable(value))
    return Grid(cells, rows, columns).as_selected()


def too_many_cells(name: str, rows: int, columns: int) -> InputError:
    return ImpossibleInput(
        "{where} is a block of {rows:,} rows and {columns:,} columns; select only the filled cells.",
        where=Where(name),
        rows=rows,
        columns=columns,
    )


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and cell.strip() in BLANK_TEXTS)


def checked_text(text: str, where: Where) -> str:
    """Text that is neither an error cell, which passes through, nor past the limit."""
    if text in ERROR_NUMBERS:
        error = Refusal("{where} holds the error {code:s}; mend that cell first.", where=where, code=text)
        error.code = text
        raise error
    if len(text) > LONGEST_TEXT:
        raise ImpossibleInput(
            "{where} holds {length:,} characters, starting {start}; use at most {most:,}.",
            where=where,
            length=len(text),
            start=text[:20],
            most=LONGEST_TEXT,
        )
    return text


def cell_amount(cell: object, where: Where, advice: Phrase) -> Amount:
    """The one number in a cell that is not blank. `advice` ends the sentence for text that is no number."""
    amount = None
    if isinstance(cell, str):
        amount = parse_amount(tidy(checked_text(cell, where)))
        amount = amount and amount._replace(text=cell.strip())
    elif isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        raise UnreadableInput(
            "{where} is the date or time {date}; format the cell as a number and type it again.", where=where, date=cell
        )
    elif isinstance(cell, Real | Decimal) and not isinstance(cell, bool):
        try:
            amount = Amount("", float(cell) + 0.0)
        except (OverflowError, ValueError):
            amount = Amount("", np.inf)
    if amount is None:
        raise UnreadableInput(
            "{where} is {typed}, which is not a number; {advice}.", where=where, typed=cell, advice=advice
        )
    if not abs(amount.value) <= LARGEST_NUMBER:
        raise ImpossibleInput(
            "{where} is {typed}; use an ordinary number, below {most}.",
            where=where,
            typed=quotable(amount.text, amount.value),
            most=LARGEST_NUMBER,
        )
    return amount


def cell_amounts(grid: Grid, name: str, advice: Phrase) -> list[Amount | None]:
    """The number in each cell, or None for a blank."""
    check_text_size(grid, name)
    amounts = list(map(_usual_amount, grid.cells))
    for index, cell in enumerate(grid.cells):
        if amounts[index] is None and not is_blank(cell):
            amounts[index] = cell_amount(cell, grid.where(name, index), advice)
    return amounts


def _usual_amount(cell: Any) -> Amount | None:
    """As `cell_amount`, but far quicker, for the cells about which there is no question."""
    if type(cell) is str:
        return quick_amount(cell)
    return Amount("", cell + 0.0) if type(cell) in (int, float) and abs(cell) <= LARGEST_NUMBER else None


def cell_number(cell: object, where: Where, advice: Phrase) -> float:
    """The value of a cell that has no list around it."""
    amount = cell_amount(cell, where, advice)
    return read_amounts([amount], lambda _: where)[0] if amount.text else amount.value


def quotable(typed: object, number: float) -> object:
    """What an error quotes for a number: the text that it was read from, if that is spelt any other way."""
    return typed.strip() if isinstance(typed, str) and typed.strip() not in ("", show(float(number))) else float(number)


def check_text_size(grid: Grid, name: str) -> None:
    """A range of many long texts is refused before any of them is read."""
    size = sum(len(cell) for cell in grid.cells if isinstance(cell, str))
    if size > LONGEST_TEXT + _CHARACTERS_A_CELL * len(grid.cells) and len(grid.cells) > 1:
        raise ImpossibleInput(
            "{where} holds {size:,} characters of text; select only the cells that you need.",
            where=Where(name),
            size=size,
        )


def single_cell(grid: Grid, name: str) -> Any:
    if len(grid.cells) > 1:
        raise UnreadableInput(
            "{where} is a range of {size:,} cells; give one cell or one value.", where=Where(name), size=len(grid.cells)
        )
    return grid.cells[0]
