"""Arguments that are lists of numbers: a row, a column, an array constant or typed text."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.errors import ImpossibleInput, Phrase, UnreadableInput, Where
from xlcalc.errors.quoting import as_typed, quoting
from xlcalc.reading.amounts import Amount, Currency, currency_of, read_amounts, tidy
from xlcalc.reading.cells import (
    LARGEST_NUMBER,
    LONGEST_LIST,
    SHEET_ROWS,
    Grid,
    cell_amounts,
    checked_text,
    quotable,
)
from xlcalc.reading.kinds import Number
from xlcalc.reading.typed_lists import parse_typed_list

_ADVICE = Phrase("type a number there, and leave headings out of the range")


class NumberList(NamedTuple):
    """Numbers of 0 or more, with 0 for a blank, and the shape that they came in."""

    values: Floats
    filled: Bools
    across: bool = False
    open_ended: bool = False
    currency: Currency = Currency()
    items: Sequence[Amount | None] = ()
    """What the values were read from, if there was any text."""
    text: str = ""
    """The whole list, if it was typed into one cell."""

    @property
    def size(self) -> int:
        return len(self.values)

    def quoted(self, index: int) -> object:
        """One value as it was typed, for an error to quote."""
        item = self.items[index] if index < len(self.items) else None
        typed = item and (as_typed(item.text, self.text, tidy) if self.text else item.text)
        return quotable(typed, self.values[index])

    def index_of(self, position: int, role: str) -> int:
        """The index of a 1-based position, which must be one of these cells."""
        if position > self.size:
            raise ImpossibleInput(
                "{role} is {position}, but there are {size} cells; use 1 to {size}.",
                role=Where(role),
                position=position,
                size=self.size,
            )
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


def read_numbers(grid: Grid, name: str, *, chips: bool = False, optional: bool = False) -> NumberList:
    """A list of amounts: none is below 0, and a blank counts as 0. For any other numbers there is `read_entries`.

    In a list of `chips`, brackets are no minus. In an `optional` one a lone 0 is the empty list, since LibreOffice
    hands over an empty cell that way.
    """
    check_list(grid, name)
    if grid.is_single and isinstance(grid.cells[0], str):
        text = checked_text(grid.cells[0], Where(name))
        numbers = typed_numbers(parse_typed_list(text, Where(name)), text, name, chips)
    else:
        numbers = _cell_numbers(grid, name, chips)._replace(across=grid.columns > 1, open_ended=grid.open_ended)
    return NO_NUMBERS if optional and numbers.size == 1 and numbers.values[0] == 0 else numbers


read_optional_numbers = partial(read_numbers, optional=True)
read_optional_chips = partial(read_numbers, chips=True, optional=True)


def read_entries(grid: Grid, name: str, kind: Number) -> list[float | None]:
    """A list of numbers of one kind, which may be below 0. Unlike in `read_numbers`, a blank is None."""
    check_list(grid, name)
    if grid.is_single and isinstance(grid.cells[0], str):
        items = parse_typed_list(checked_text(grid.cells[0], Where(name)), Where(name))
        check_length(len(items), name)
        return kind.each_of(items, partial(Where, name))
    return kind.read_each(grid, name)


def typed_numbers(items: list[Amount | None], text: str, name: str, chips: bool = False) -> NumberList:
    """The list of items that were found in one cell's `text`."""
    check_length(len(items), name)
    with quoting(text, tidy):
        values, currency = read_amounts(items, lambda _: Where(name), chips), currency_of(items, lambda _: Where(name))
    return _checked(np.array(values), name, currency, items, text)


def check_list(grid: Grid, name: str) -> None:
    """Refuse a block, and a list past the limit."""
    if grid.rows > 1 and grid.columns > 1:
        raise UnreadableInput(
            "{where} is a block of {rows:,} rows and {columns:,} columns; select one column or one row.",
            where=Where(name),
            rows=grid.rows,
            columns=grid.columns,
        )
    check_length(len(grid.cells), name)


def check_length(length: int, name: str) -> None:
    if length > LONGEST_LIST:
        raise ImpossibleInput(
            "{where} has {length:,} items; use at most {most:,}.", where=Where(name), length=length, most=LONGEST_LIST
        )


def _cell_numbers(grid: Grid, name: str, chips: bool) -> NumberList:
    """NaN stands for a blank, so a real NaN must take the slow path and be refused there."""
    if set(map(type, grid.cells)) <= {int, float, type(None)}:
        try:
            values = np.array(grid.cells, dtype=float)
        except OverflowError:
            pass
        else:
            gaps = np.count_nonzero(np.isnan(values))
            if not gaps or gaps == grid.cells.count(None):
                return _checked(values, name, Currency())
    items, where = cell_amounts(grid, name, _ADVICE), partial(grid.where, name)
    numbers = _checked(np.array(read_amounts(items, where, chips)), name, currency_of(items, where), items)
    is_share = np.array([bool(item and item.value and item.unit == "%") for item in items])
    if is_share.any() and (numbers.values[~is_share] > 1).any():
        index = int(is_share.argmax())
        raise UnreadableInput(
            "{where} is {typed}, a share among amounts; put % after every item or after none.",
            where=where(index),
            typed=numbers.quoted(index),
        )
    return numbers


def _checked(
    values: Floats, name: str, currency: Currency, items: Sequence[Amount | None] = (), text: str = ""
) -> NumberList:
    filled = ~np.isnan(values)
    values[~filled] = 0
    numbers = NumberList(values, filled, currency=currency, items=items, text=text)
    bad = ~((values == 0) | ((values >= 1 / LARGEST_NUMBER) & (values <= LARGEST_NUMBER)))
    if bad.any():
        index = int(bad.argmax())
        raise ImpossibleInput(
            "{where:item} is {typed}; use {wanted}.",
            where=Where(name, index),
            typed=numbers.quoted(index),
            wanted=Phrase("0 or more") if values[index] < 0 else Phrase("0, or a number from 1e-100 to 1e100"),
        )
    return numbers
