"""The headings of a house's grid: `2-20`, `21 to 60` and `61+` for entries, and `1st` or `10-12` for places.

A bare number is only where its band ends, so that 12 after 9 is 10 to 12.
"""

import re
from contextlib import suppress
from math import inf
from typing import NamedTuple

import numpy as np

from xlcalc.errors import ImpossibleInput, Phrase, UnreadableInput, Where
from xlcalc.reading.amounts import parse_amount, tidy
from xlcalc.reading.cells import Grid, cell_number, check_text_size, checked_text, is_blank
from xlcalc.reading.lists import check_list, read_numbers
from xlcalc.reading.places import EARLIEST_DATE, check_not_a_date, parse_band, turned_into_a_date, typed_bands
from xlcalc.reading.words import AT_MOST, ENTRIES, OR_MORE, any_of, normalized
from xlcalc.tournament.house_grid import Headings

LATEST_DATE, LAST_DAY, ROUND_FIELD = 73_050, 31, 5000
"""A spreadsheet stores a date up to 2099 as a number up to the first of these. Only a band that starts by the second
can become one. A multiple of the third is a round size of field, as for a last column that is to take any.
"""
_AROUND = re.compile(rf"(?:(?P<up_to>{any_of(AT_MOST)}) )?(?P<band>.*?)(?: ?(?P<open>{any_of(OR_MORE)}))?")
_ENTRIES = re.compile(rf" ?{any_of(ENTRIES)}")
_ADVICE = Phrase("write a number such as 20, or a band such as 21-60")


class _Band(NamedTuple):
    first: int | None
    last: float


def read_fields(grid: Grid, name: str) -> Headings:
    return _read(grid, name, may_start_late=True)


def read_last_places(grid: Grid, name: str) -> Headings:
    return _read(grid, name, may_start_late=False)


def _read(grid: Grid, name: str, may_start_late: bool) -> Headings:
    cells, start, ends = _cells(grid, name), 1, [0.0]
    while len(cells) > 1 and (is_blank(cells[-1]) or cells[-1] == 0):
        cells.pop()
    for index, cell in enumerate(cells):
        where = Where(name, index)
        first, last = _band(cell, where, ends[-1])
        if not index and may_start_late:
            start = first or 1
        elif first and first != ends[-1] + 1 and ends[-1] < inf:
            raise ImpossibleInput(
                "{where} is {typed}, but this band must start at {next}; leave no gap and no overlap between bands.",
                where=where,
                typed=cell,
                next=ends[-1] + 1,
            )
        if last <= ends[-1] or last < (first or 1) or (last < inf and last % 1):
            raise ImpossibleInput(
                "{where} is {typed}; use whole numbers, each larger than the one before.",
                where=where,
                typed=Phrase("blank") if is_blank(cell) else cell,
            )
        ends.append(last)
    return Headings(start, np.array(ends[1:]))


def _cells(grid: Grid, name: str) -> list[object]:
    check_list(grid, name)
    check_text_size(grid, name)
    if not grid.is_single or not isinstance(text := grid.cells[0], str):
        return list(grid.cells)
    with suppress(UnreadableInput):
        if (numbers := read_numbers(grid, name)).filled.all() and "+" not in text:
            return [f"{number:.15g}" for number in numbers.values]
    return list(typed_bands(_ENTRIES.sub("", tidy(text))))


def _band(cell: object, where: Where, after: float) -> _Band:
    if is_blank(cell):
        return _Band(None, 0)
    check_not_a_date(cell, where)
    if not isinstance(cell, str):
        number = cell_number(cell, where, _ADVICE)
        if EARLIEST_DATE < number <= LATEST_DATE and after < LAST_DAY and number % ROUND_FIELD:
            raise turned_into_a_date(where, number)
        return _Band(None, number)
    parts = _AROUND.fullmatch(" ".join(_ENTRIES.sub("", normalized(tidy(checked_text(cell, where)))).split()))
    assert parts
    if not parts["open"] and (amount := parse_amount(parts["band"])) and not amount.unit:
        return _Band(None, amount.value)
    band = parse_band(parts["band"])
    if not band or not band.first or parts["up_to"] or (parts["open"] and band.first != band.last):
        raise UnreadableInput(
            "{where} is {typed}, which is not a number; {advice}.", where=where, typed=cell, advice=_ADVICE
        )
    return _Band(band.first, inf if parts["open"] else band.last)
