"""The kinds of argument. Each turns a grid of plain cells into a typed value, checked once."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from xlcalc.errors import ImpossibleInput, UnreadableInput, show
from xlcalc.formulas.cells import Grid, cell_number, checked_text, single_cell

Kind = Callable[[Grid, str], object]
"""Reads an argument's cells, given the argument's name."""

_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Number(NamedTuple):
    """One number from `low` to `high`. `wanted` says that in words, to follow "use"."""

    wanted: str
    low: float = -np.inf
    high: float = np.inf
    whole: bool = False
    strict: bool = False
    """The ends themselves are refused."""
    for_text: str = "type a number such as 1500 or 12.5"

    def __call__(self, grid: Grid, name: str) -> float:
        return self.read(single_cell(grid, name), name)

    def read(self, cell: object, where: str) -> float:
        number = cell_number(cell, where, self.for_text)
        if self.whole and abs(number - round(number)) < 1e-9:
            number = round(number)
        inside = self.low < number < self.high if self.strict else self.low <= number <= self.high
        if not inside or (self.whole and not isinstance(number, int)):
            raise ImpossibleInput(f"{where} is {show(float(number))}; use {self.wanted}.")
        return number


ANY_NUMBER = Number("a number")
AMOUNT = Number("0 or more", low=0)
POSITIVE = Number("a number above 0", low=0, strict=True)
COUNT = Number("a whole number, 0 or more", low=0, whole=True)
POSITION = Number("a whole number, counting from 1", low=1, whole=True)
CHANCE = Number("a fraction from 0 to 1, such as 0.35 or 35%", low=0, high=1)


def read_flag(grid: Grid, name: str) -> bool:
    cell = single_cell(grid, name)
    word = checked_text(cell, name).strip() if isinstance(cell, str) else show(cell)
    if word.lower() not in _TRUTHS:
        raise UnreadableInput(f"{name} is {show(cell)}; use TRUE or FALSE.")
    return _TRUTHS[word.lower()]


def read_text(grid: Grid, name: str) -> str:
    cell = single_cell(grid, name)
    if not isinstance(cell, str):
        raise UnreadableInput(f"{name} is {show(cell)}; use text, in quotation marks.")
    return checked_text(cell, name).strip()


def keep_cells(grid: Grid, name: str) -> Grid:
    return grid
