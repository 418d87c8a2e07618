"""The filled cells of a sheet or an array, stored so that any rectangle costs only as much as its filled cells."""

import math
from bisect import bisect_left, bisect_right
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from xlcalc.engine.functions.kinds import fifteen_digits, number_in
from xlcalc.engine.model import Area, ErrorValue, Position, Value

BLANK, NUMBER, TEXT, LOGICAL, ERROR = range(5)
"""The sorts of value. Numbers, text and logicals compare in this order."""

_SORTS = {type(None): BLANK, float: NUMBER, str: TEXT, bool: LOGICAL, ErrorValue: ERROR}
# `number` is what a value is compared as, or for text the number that it looks like. `word` is text in lower case.
_CELL = np.dtype([("row", "i8"), ("column", "i8"), ("sort", "i1"), ("number", "f8"), ("word", "O"), ("value", "O")])

Records = NDArray[Any]


def sort_of(value: Value) -> int:
    return _SORTS[type(value)]


def _record(position: Position, value: Value) -> tuple[object, ...]:
    if isinstance(value, str):
        number = number_in(value)
        return *position, sort_of(value), math.nan if number is None else number, value.lower(), value
    return *position, sort_of(value), fifteen_digits(float(value or 0)), "", value


class Cells:
    """The positions are fixed, and their values may change. They are kept column by column."""

    def __init__(self, values: dict[Position, Value]) -> None:
        self._order = sorted((column, row) for row, column in values)
        self._columns = sorted({column for column, _ in self._order})
        self.index = {(row, column): at for at, (column, row) in enumerate(self._order)}
        self.records = np.array([_record(position, values[position]) for position in self.index], _CELL)

    def put(self, position: Position, value: Value) -> None:
        self.records[self.index[position]] = _record(position, value)

    def value(self, position: Position) -> Value:
        return self.records["value"][self.index[position]] if position in self.index else None

    def runs(self, area: Area) -> list[slice]:
        """Where the area's cells are among the records: one run for each column that is in use."""
        columns = self._columns[bisect_left(self._columns, area.left) : bisect_right(self._columns, area.right)]
        return [
            slice(bisect_left(self._order, (column, area.top)), bisect_right(self._order, (column, area.bottom)))
            for column in columns
        ]


class Block(NamedTuple):
    """A range or an array, as an overridden function gets it. Its rows and columns count from 0."""

    cells: Cells
    area: Area

    @classmethod
    def of(cls, rows: list[list[Value]]) -> "Block":
        values = {(down, across): value for down, row in enumerate(rows) for across, value in enumerate(row)}
        return cls(Cells(values), Area(0, 0, 0, len(rows) - 1, len(rows[0]) - 1))

    @property
    def shape(self) -> tuple[int, int]:
        return self.area.rows, self.area.columns

    def value(self, row: int, column: int) -> Value:
        return self.cells.value((self.area.top + row, self.area.left + column))

    def row(self, index: int) -> "Block":
        return self._replace(area=self.area._replace(top=self.area.top + index, bottom=self.area.top + index))

    def column(self, index: int) -> "Block":
        return self._replace(area=self.area._replace(left=self.area.left + index, right=self.area.left + index))

    def filled(self) -> Records:
        runs = [self.cells.records[run] for run in self.cells.runs(self.area)]
        return runs[0] if len(runs) == 1 else np.concatenate([self.cells.records[:0], *runs])

    def places(self, records: Records) -> NDArray[np.int64]:
        """How far into the block each record is, counting row by row."""
        return (records["row"] - self.area.top) * self.area.columns + records["column"] - self.area.left

    def first_error(self, records: Records) -> Value:
        errors = records[records["sort"] == ERROR]
        return errors["value"][self.places(errors).argmin()] if len(errors) else None
