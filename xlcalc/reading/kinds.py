"""The kinds of argument. Each turns a grid of plain cells into a typed value, checked once."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np

from xlcalc import languages
from xlcalc.errors import ImpossibleInput, Phrase, UnreadableInput, Where, show
from xlcalc.reading.amounts import Amount, currency_of, read_amounts, tidy
from xlcalc.reading.cells import (
    LARGEST_NUMBER,
    Grid,
    cell_amount,
    cell_amounts,
    cell_number,
    checked_text,
    quotable,
    single_cell,
)
from xlcalc.reading.words import TRUTHS, normalized
from xlcalc.tournament.portion import Portion

Kind = Callable[[Grid, str], object]
"""Reads an argument's cells, given the argument's name."""

READ_WHEN_BLANK: list[Kind] = []
_Reader = TypeVar("_Reader", bound=Kind)


def reads_blank(kind: _Reader) -> _Reader:
    """For a kind to which a blank means something, though its argument has no default."""
    READ_WHEN_BLANK.append(kind)
    return kind


class Number(NamedTuple):
    """One number from `low` to `high`. `wanted` says that in words, to follow "use"."""

    wanted: Phrase
    low: float = -np.inf
    high: float = np.inf
    whole: bool = False
    strict: bool = False
    """The ends themselves are refused."""
    for_text: Phrase = Phrase("type a number such as 1500 or 12.5")
    one_currency: bool = False
    """A range of these is there to be added up, so its currencies must agree."""

    def __call__(self, grid: Grid, name: str) -> float:
        cell = single_cell(grid, name)
        return self._checked(cell_number(cell, Where(name), self.for_text), cell, lambda _: Where(name))

    def read_each(self, grid: Grid, name: str) -> list[float | None]:
        """The number in each cell of a range, or None for a blank. Text cells show each other which mark is decimal."""
        if not self.whole and set(map(type, grid.cells)) == {float}:  # a million of these take one look
            numbers = np.array(grid.cells) + 0.0
            if max(self.low, -LARGEST_NUMBER) < numbers.min() and numbers.max() < min(self.high, LARGEST_NUMBER):
                return numbers.tolist()
        return self.each_of(cell_amounts(grid, name, self.for_text), partial(grid.where, name))

    def each_of(self, amounts: list[Amount | None], where: Callable[[int], Where]) -> list[float | None]:
        if self.one_currency:
            currency_of(amounts, where)
        return [
            self._checked(number, amount.text, where, index) if amount else None
            for index, (amount, number) in enumerate(zip(amounts, read_amounts(amounts, where), strict=True))
        ]

    def _checked(self, number: float, typed: object, where: Callable[[int], Where], index: int = 0) -> float:
        if self.whole and abs(number - round(number)) < 1e-9:
            number = round(number)
        inside = self.low < number < self.high if self.strict else self.low <= number <= self.high
        if not inside or (self.whole and not isinstance(number, int)):
            raise ImpossibleInput(
                "{where} is {typed}; use {wanted}.",
                where=where(index),
                typed=quotable(typed, number),
                wanted=self.wanted,
            )
        return number


ANY_NUMBER = Number(Phrase("a number"))
AMOUNT = Number(Phrase("0 or more"), low=0)
POSITIVE = Number(Phrase("a number above 0"), low=0, strict=True)
COUNT = Number(Phrase("a whole number, 0 or more"), low=0, whole=True)
POSITION = Number(Phrase("a whole number, counting from 1"), low=1, whole=True)
CHANCE = Number(Phrase("a fraction from 0 to 1, such as 0.35 or 35%"), low=0, high=1)


class AmountOrShare(NamedTuple):
    """A number below 1 is a share unless it has a currency sign, and so is any text that ends in %."""

    kind: Number

    def __call__(self, grid: Grid, name: str) -> Portion:
        number, cell = self.kind(grid, name), grid.cells[0]
        in_percent = isinstance(cell, str) and tidy(cell).endswith("%")
        if in_percent and number > 1:
            raise ImpossibleInput("{where} is {typed}; use a share of at most 100%.", where=Where(name), typed=cell)
        has_sign = isinstance(cell, str) and bool(cell_amount(cell, Where(name), self.kind.for_text).currencies)
        return Portion(number, in_percent or (number < 1 and not has_sign))


def read_flag(grid: Grid, name: str) -> bool:
    cell = single_cell(grid, name)
    word = normalized(tidy(checked_text(cell, Where(name)) if isinstance(cell, str) else show(cell)))
    if word not in TRUTHS:
        raise UnreadableInput("{where} is {typed}; use TRUE or FALSE.", where=Where(name), typed=cell)
    return TRUTHS[word]


def read_text(grid: Grid, name: str) -> str:
    cell = single_cell(grid, name)
    if not isinstance(cell, str):
        raise UnreadableInput("{where} is {typed}; use text, in quotation marks.", where=Where(name), typed=cell)
    return checked_text(cell, Where(name)).strip()


def read_language(grid: Grid, name: str) -> languages.Language:
    typed = read_text(grid, name)
    language = languages.named(typed)
    if language is None:
        raise UnreadableInput(
            "{where} is {typed}; use one of {items:s}.",
            where=Where(name),
            typed=typed,
            items=", ".join(languages.codes()),
        )
    return language


def keep_cells(grid: Grid, name: str) -> Grid:
    return grid
