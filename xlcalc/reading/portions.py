"""Lists in which each item may be an amount or a share, as fees and deductions are."""

from functools import partial
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import Phrase, UnreadableInput, Where
from xlcalc.reading.cells import Grid, cell_amounts, checked_text
from xlcalc.reading.kinds import AMOUNT
from xlcalc.reading.lists import check_length, check_list
from xlcalc.reading.typed_lists import parse_typed_list
from xlcalc.tournament.portion import Portion
from xlcalc.tournament.rounding import in_cents

LARGE = 20
"""A spreadsheet stores a typed 10% as 0.1. Beside an amount of this size or more, a number below 1 is such a share."""
LARGEST_FEE = 0.3
"""No house takes a larger share of a price, so a fee of 0.5 may well be fifty cents."""


class Part(NamedTuple):
    number: float = 0
    in_percent: bool = False
    has_sign: bool = False
    is_text: bool = False

    def portion(self) -> Portion:
        return Portion(self.number, self.in_percent or (self.number < 1 and not self.has_sign))


def read_parts(grid: Grid, name: str) -> tuple[Part, ...]:
    check_list(grid, name)
    # The apostrophe that marks text stays in some cells, such as those where the rest is no number to the spreadsheet.
    grid = grid._replace(cells=[cell.removeprefix("'") if isinstance(cell, str) else cell for cell in grid.cells])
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


def parts_of_prices(parts: tuple[Part, ...], prices: Floats, name: str, are_fees: bool = False) -> Floats:
    """An amount for each price. Text says what it is, and a bare number below 1 must leave no doubt."""
    if any(part.number for part in parts[len(prices) :]):
        raise UnreadableInput("{where} has more items than there are prices; give one for each.", where=Where(name))
    amounts = np.zeros(len(prices))
    for row, (part, price) in enumerate(zip(parts, prices, strict=False)):
        is_bare = not part.is_text and 0 < part.number < 1 and price > 0
        is_share = _means_a_share(part.number, price, are_fees, Where(name, row)) if is_bare else part.in_percent
        amounts[row] = Portion(part.number, is_share).of(price)
    return amounts


def _means_a_share(number: float, price: float, is_fee: bool, where: Where) -> bool:
    if is_fee and round(100 * number, 6) == in_cents(price) % 100:
        return False
    if price >= LARGE and not (is_fee and number > LARGEST_FEE):
        return True
    raise UnreadableInput(
        "{where} is {typed}, which could be {percent:.6g}% or an amount. Type '{percent:.6g}% for the share, which is "
        "{share:.2f}, or '{typed:.2f} for the amount, with the apostrophe.",
        where=where,
        typed=number,
        percent=100 * number,
        share=number * price,
    )
