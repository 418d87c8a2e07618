"""Arguments that are lists of numbers: a row, a column, an array constant or typed text."""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.errors import ImpossibleInput, UnreadableInput, show
from xlcalc.formulas.cells import (
    LARGEST_NUMBER,
    LONGEST_LIST,
    SHEET_ROWS,
    Grid,
    cell_number,
    check_text_size,
    checked_text,
    is_blank,
)
from xlcalc.formulas.typed_lists import read_typed_list

_ADVICE = "type a number there, and leave headings out of the range"


class NumberList(NamedTuple):
    """Numbers of 0 or more, with 0 for a blank, and the shape that they came in."""

    values: Floats
    filled: Bools
    across: bool = False
    open_ended: bool = False

    @property
    def size(self) -> int:
        return len(self.values)

    def index_of(self, position: int, role: str) -> int:
        """The index of a 1-based position, which must be one of these cells."""
        if position > self.size:
            raise ImpossibleInput(f"{role} is {show(position)}, but there are {self.size} cells; use 1 to {self.size}.")
        return position - 1

    def per_player(self, results: Floats, player: int | None) -> float | Floats:
        """One player's result, or all of them in this list's shape."""
        if player is None:
            return results[None, : self.size] if self.across else results[: self.size, None]
        if self.open_ended and self.size < player <= SHEET_ROWS:
            return 0.0
        return float(results[self.index_of(player, "player")])

    def beside(self, other: "NumberList") -> "NumberList | None":
        """This list with one entry for each cell of `other`, or None if it has another length."""
        if self.size == other.size:
            return self
        surplus = self.filled[other.size :].any()
        if surplus or not (self.open_ended or (other.open_ended and self.size > other.size) or self.size == 0):
            return None
        return self.resized(other.size)

    def resized(self, size: int) -> "NumberList":
        extra = (0, max(size - self.size, 0))
        return self._replace(values=np.pad(self.values[:size], extra), filled=np.pad(self.filled[:size], extra))


NO_NUMBERS = NumberList(np.zeros(0), np.zeros(0, bool))


def check_list(grid: Grid, name: str) -> None:
    """Refuse a block, and a list past the limit."""
    if grid.rows > 1 and grid.columns > 1:
        raise UnreadableInput(
            f"{name} is a block of {grid.rows:,} rows and {grid.columns:,} columns; select one column or one row."
        )
    _check_length(len(grid.cells), name)


def read_numbers(grid: Grid, name: str) -> NumberList:
    """A list in which a lone 0 is the number 0."""
    check_list(grid, name)
    if grid.is_single and isinstance(grid.cells[0], str):
        values = np.array(read_typed_list(checked_text(grid.cells[0], name), name))
        _check_length(len(values), name)
    else:
        values = _cell_values(grid, name)
    filled = ~np.isnan(values)
    values[~filled] = 0
    bad = ~((values == 0) | ((values >= 1 / LARGEST_NUMBER) & (values <= LARGEST_NUMBER)))
    if bad.any():
        index = int(bad.argmax())
        wanted = "0 or more" if values[index] < 0 else "0, or a number from 1e-100 to 1e100"
        raise ImpossibleInput(f"Item {index + 1} of {name} is {show(values[index])}; use {wanted}.")
    return NumberList(values, filled, grid.columns > 1, grid.open_ended)


def read_list(grid: Grid, name: str) -> NumberList:
    """A list in which a lone 0 is the empty list, since LibreOffice hands over an empty cell that way."""
    numbers = read_numbers(grid, name)
    return NO_NUMBERS if numbers.size == 1 and numbers.values[0] == 0 else numbers


def read_payouts(grid: Grid, name: str) -> Floats:
    """The prizes from first place down to the last that pays."""
    numbers = read_list(grid, name)
    if not numbers.values.any():
        raise ImpossibleInput(f"{name} has no prize for place 1; list the prizes from first place down.")
    paid = np.flatnonzero(numbers.values)[-1] + 1
    prizes = numbers.values[:paid]
    if not numbers.filled[:paid].all():
        raise ImpossibleInput(
            f"{name} is blank for place {numbers.filled.argmin() + 1} but pays {show(prizes[-1])} for place {paid}; "
            "fill in the missing prize."
        )
    rises = prizes[1:] > prizes[:-1] * (1 + 1e-14)
    if rises.any():
        place = int(rises.argmax()) + 1
        raise ImpossibleInput(
            f"{name} gives {show(prizes[place])} to place {place + 1}, more than the {show(prizes[place - 1])} for "
            f"place {place}; list the prizes from first place down."
        )
    return np.minimum.accumulate(prizes)


def _check_length(length: int, name: str) -> None:
    if length > LONGEST_LIST:
        raise ImpossibleInput(f"{name} has {length:,} items; use at most {LONGEST_LIST:,}.")


def _cell_values(grid: Grid, name: str) -> Floats:
    """NaN stands for a blank, so a real NaN must take the slow path and be refused there."""
    if set(map(type, grid.cells)) <= {int, float, type(None)}:
        try:
            values = np.array(grid.cells, dtype=float)
        except OverflowError:
            pass
        else:
            gaps = np.count_nonzero(np.isnan(values))
            if not gaps or gaps == grid.cells.count(None):
                return values
    check_text_size(grid, name)
    return np.array(
        [
            np.nan if is_blank(cell) else cell_number(cell, grid.where(name, index), _ADVICE)
            for index, cell in enumerate(grid.cells)
        ]
    )
