"""Lists in which each item may be an amount or a share, as fees and deductions are."""

from functools import partial
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import Phrase, UnreadableInput, Where
from xlcalc.formulas.reading.cells import Grid, cell_amounts, checked_text
from xlcalc.formulas.reading.kinds import AMOUNT
from xlcalc.formulas.reading.lists import check_length, check_list
from xlcalc.formulas.reading.typed_lists import parse_typed_list
from xlcalc.tournament.portion import Portion

LARGE = 20
"""A spreadsheet stores a typed 10% as 0.1. Beside an amount of this size or more, a number below 1 is such a share."""
LEAST_TAKEN, MOST_TAKEN = 0.04, 0.3
"""Beside a small buy-in, 0.10 may be ten cents or a typed 10%. No house takes an amount below the first of these
shares of the buy-in, or a share above the second, so a number that is both was probably a share.
"""


class Part(NamedTuple):
    number: float = 0
    in_percent: bool = False
    has_sign: bool = False
    is_text: bool = False

    def portion(self, small_is_share: bool = True) -> Portion:
        return Portion(self.number, self.in_percent or (self.number < 1 and small_is_share and not self.has_sign))


def read_parts(grid: Grid, name: str) -> tuple[Part, ...]:
    check_list(grid, name)
    if grid.is_single and isinstance(text := grid.cells[0], str):
        amounts = parse_typed_list(checked_text(text, Where(name)), Where(name))
        check_length(len(amounts), name)
    else:
        amounts = cell_amounts(grid, name, Phrase("type an amount, or a share such as 10%"))
    numbers = AMOUNT.each_of(amounts, partial(Where, name))
    return tuple(
        Part(number, amount.unit == "%", bool(amount.currencies), bool(amount.text)) if amount and number else Part()
        for amount, number in zip(amounts, numbers, strict=True)
    )


def parts_of_prices(parts: tuple[Part, ...], prices: Floats, name: str) -> Floats:
    """An amount for each price. A number below 1 is a share of a large price, and an amount beside a small one."""
    if any(part.number for part in parts[len(prices) :]):
        raise UnreadableInput("{where} has more items than there are prices; give one for each.", where=Where(name))
    amounts = np.zeros(len(prices))
    for row, (part, price) in enumerate(zip(parts, prices, strict=False)):
        if not part.is_text and price < LARGE and 0 < part.number <= MOST_TAKEN and part.number < LEAST_TAKEN * price:
            raise UnreadableInput(
                "{where} is {typed}, which could be {percent:.6g}%. If so, type {amount:.2f}; if it is an amount, type "
                "an apostrophe before it.",
                where=Where(name, row),
                typed=part.number,
                percent=100 * part.number,
                amount=part.number * price,
            )
        amounts[row] = part.portion(small_is_share=price >= LARGE).of(price)
    return amounts
