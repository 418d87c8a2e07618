"""A book's cells while they are computed directly. A range is read as a numpy array."""

from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from xlcalc.engine.cell_status import Rows, spread
from xlcalc.engine.cells import ERROR, NUMBER, Block, Cells, sort_of
from xlcalc.engine.model import Area, LoadedBook, Position, Sheet, Value
from xlcalc.engine.references import References

_MOST_CELLS = 4_000_000
"""In the rectangles around the sheets' filled cells. Each costs 21 bytes, filled or not."""
_MOST_SEARCHED = 50  # sets of columns that are kept ready, since each takes memory and must be kept up to date
_WAITING, _LEFT = ERROR + 1, ERROR + 2
"""Two more sorts of cell: not computed yet, and left to the engine."""

Array = NDArray[Any]
"""Two dimensions of floats, of bools, or of any values."""


class Unusual(Exception):
    """This formula is left to the engine."""


class NotYet(Exception):
    """These formulas must be computed first."""

    def __init__(self, numbers: list[int]) -> None:
        self.numbers = numbers


class Sheets:
    """Formulas are known by `number`, their index in the book."""

    def __init__(self, book: LoadedBook) -> None:
        self._book = book
        self._sheets: list[_Sheet] = []

    def load(self) -> bool:
        """Take the book's values, with no formula computed yet. False if it is too large."""
        corners = _corners(self._book)
        if sum(rows * columns for rows, columns in corners) > _MOST_CELLS:
            return False
        self._sheets = [_Sheet(*each) for each in zip(corners, self._book.sheets, strict=True)]
        for number, cell in enumerate(self._book.formulas):
            sheet, where = self._sheets[cell.area.sheet], _where(cell.area)
            sheet.sorts[where], sheet.owners[where] = _WAITING, number
            if cell.kind == "dynamic":
                sheet.spills.append(cell.position)
        return True

    def store(self, number: int, rows: Rows) -> None:
        area = self._book.formulas[number].area
        for position, value in spread(rows, area):
            self._sheets[area.sheet].put(position, value)

    def leave(self, number: int) -> None:
        area = self._book.formulas[number].area
        self._sheets[area.sheet].sorts[_where(area)] = _LEFT

    def has_formula(self, area: Area) -> bool:
        return bool((self._sheet_of(area).owners[_where(area.first_cell)] >= 0).any())

    def read(self, area: Area) -> Value | Array:
        """One cell's value, or an array."""
        _, top, left, bottom, right = area
        sheet = self._sheet_of(area)
        if top == bottom and left == right:
            if top >= sheet.rows or left >= sheet.columns:
                return None
            if sheet.sorts.item(top, left) > ERROR:
                self._sorts(area)
            return sheet.values[top, left]
        sorts, where = self._sorts(area), _where(area)
        if bottom < sheet.rows and right < sheet.columns:
            return sheet.numbers[where] if (sorts == NUMBER).all() else sheet.values[where]
        if References.is_long(area):
            raise Unusual
        values = np.empty((area.rows, area.columns), object)
        values[: len(sorts), : sorts.shape[1]] = sheet.values[where]
        return values

    def numbers_in(self, area: Area) -> tuple[Array, Value]:
        """Those of a range, and its first error if it has one."""
        sheet, sorts, where = self._sheet_of(area), self._sorts(area), _where(area)
        error = sheet.values[where][sorts == ERROR][0] if sorts.max(initial=0) == ERROR else None
        return sheet.numbers[where][sorts == NUMBER], error

    def count_filled(self, area: Area) -> int:
        return int(np.count_nonzero(self._sorts(area)))

    def block(self, area: Area) -> Block:
        self._sorts(area)
        return Block(self._sheet_of(area).as_cells(area.left, area.right), area)

    def _sheet_of(self, area: Area) -> "_Sheet":
        sheet = self._sheets[area.sheet]
        if sheet.spills and any(area.bottom >= row and area.right >= column for row, column in sheet.spills):
            raise Unusual  # a dynamic array may yet spill into it
        return sheet

    def _sorts(self, area: Area) -> Array:
        """Of the cells that are within the sheet, once they are all computed."""
        sheet, where = self._sheet_of(area), _where(area)
        sorts = sheet.sorts[where]
        last = sorts.max(initial=0)
        if last == _LEFT:
            raise Unusual
        if last == _WAITING:
            raise NotYet(list(dict.fromkeys(sheet.owners[where].T[sorts.T == _WAITING].tolist())))
        return sorts


class _Sheet:
    def __init__(self, corner: Position, sheet: Sheet) -> None:
        self.rows, self.columns = corner
        self.values, self.numbers = np.empty(corner, object), np.zeros(corner)
        self.sorts, self.owners = np.zeros(corner, np.int8), np.full(corner, -1, np.int32)
        self.spills: list[Position] = []
        self._searched: dict[tuple[int, int], Cells] = {}
        self._searched_in: dict[int, list[Cells]] = {}
        where = tuple(np.fromiter(chain.from_iterable(sheet.values), int).reshape(-1, 2).T)
        values = np.fromiter(sheet.values.values(), object)
        self.values[where], self.sorts[where] = values, np.fromiter(map(sort_of, values), np.int8)
        self.numbers[self.sorts == NUMBER] = self.values[self.sorts == NUMBER]

    def put(self, position: Position, value: Value) -> None:
        self.values[position], self.sorts[position] = value, sort_of(value)
        if type(value) is float:
            self.numbers[position] = value
        for cells in self._searched_in.get(position[1], ()):
            cells.put(position, value)

    def as_cells(self, left: int, right: int) -> Cells:
        """Some columns, as the functions that search take them."""
        if (left, right) not in self._searched:
            if len(self._searched) >= _MOST_SEARCHED:
                self._searched, self._searched_in = {}, {}
            rows, columns = np.nonzero(self.sorts[:, left : right + 1])
            positions = zip(rows.tolist(), (left + columns).tolist(), strict=True)
            cells = self._searched[left, right] = Cells(
                dict(zip(positions, self.values[rows, left + columns], strict=True))
            )
            for column in range(left, min(right + 1, self.columns)):
                self._searched_in.setdefault(column, []).append(cells)
        return self._searched[left, right]


def _where(area: Area) -> tuple[slice, slice]:
    return slice(area.top, area.bottom + 1), slice(area.left, area.right + 1)


def _corners(book: LoadedBook) -> list[Position]:
    """For each sheet, the row and the column after its last."""
    filled = [[(0, 0), *sheet.values] for sheet in book.sheets]
    for cell in book.formulas:
        filled[cell.area.sheet].append(cell.area[3:])
    return [(max(each)[0] + 1, max(column for _, column in each) + 1) for each in filled]
