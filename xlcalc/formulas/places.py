"""The left column of a banded pay table: `1`, `2nd`, `10-12`, `13th–15th`, `16 to 18`."""

import datetime
import re
from typing import NamedTuple

from xlcalc.errors import ImpossibleInput, InputError, UnreadableInput, show
from xlcalc.formulas.amounts import tidy
from xlcalc.formulas.cells import LONGEST_LIST, Grid, cell_number, check_text_size, checked_text, is_blank
from xlcalc.formulas.lists import NumberList, check_list
from xlcalc.tournament.pay_tables import Band

_PLACE = r"#?([0-9]{1,3}(?:[.,' ][0-9]{3})+|[0-9]{1,9})(?:st|nd|rd|th|\.?[ºª°]|\.)?"
_BAND = re.compile(rf"{_PLACE}(?: ?(?:-|to|a|ao|bis) ?{_PLACE})?(?: (?:places?|lugar|platz))?", re.IGNORECASE)
_WRITTEN_DATE = re.compile(r"[0-9]{1,4}[/.][0-9]{1,2}[/.][0-9]{2,4}|[0-9]{1,2}-[^\W\d]{3}|[^\W\d]{3}-[0-9]{1,2}")
_EARLIEST_DATE = 10_000  # a spreadsheet reads 28-30 or 1-30 as a day in 1930 or later
_ADVICE = "write a place such as 1 or 2nd, or a band such as 10-12, and leave headings out of the range"


class PlaceRange(NamedTuple):
    first: int
    last: int
    was_number: bool = False


def read_places(grid: Grid, name: str) -> list[PlaceRange | None]:
    check_list(grid, name)
    check_text_size(grid, name)
    cells = list(grid.cells)
    if grid.is_single and isinstance(cells[0], str) and not _BAND.fullmatch(tidy(checked_text(cells[0], name))):
        text = tidy(cells[0])
        cells = re.split(r"\s*[;/|\n]\s*|, |,(?![0-9]{3})", text)
        if len(cells) == 1:
            cells = re.sub(r" ?(-|to) ?", "-", text).split()
    return [None if is_blank(cell) else _read(cell, grid.where(name, index)) for index, cell in enumerate(cells)]


def paired(places: list[PlaceRange | None], amounts: NumberList) -> list[Band]:
    """Rows that are blank on both sides are skipped."""
    rows = max(len(places), amounts.size)
    padded = amounts.resized(rows)
    ends = {0} | {band.last for band in places if band}
    bands = []
    for row, (band, prize, filled) in enumerate(
        zip(places + [None] * rows, padded.values, padded.filled, strict=False)
    ):
        if band and band.was_number and band.first >= _EARLIEST_DATE and band.first - 1 not in ends:
            raise _date(f"Cell {row + 1} of places", band.first)
        if band and band.last > LONGEST_LIST:
            raise ImpossibleInput(f"Row {row + 1} reaches place {band.last}; use at most {LONGEST_LIST:,} places.")
        if band and filled:
            bands.append(Band(band.first, band.last, float(prize)))
        elif band or filled:
            found = f"place {band.first} but no amount" if band else f"the amount {show(prize)} but no place"
            raise UnreadableInput(f"Row {row + 1} of the pay table has {found}; fill in both, or neither.")
    if not bands:
        raise ImpossibleInput("The pay table has no prize for place 1; list the bands from first place down.")
    return bands


def _read(cell: object, where: str) -> PlaceRange:
    if isinstance(cell, datetime.date) or (isinstance(cell, str) and _WRITTEN_DATE.fullmatch(cell.strip())):
        raise _date(where, cell)
    if isinstance(cell, str):
        match = _BAND.fullmatch(tidy(checked_text(cell, where))[:60])
        if not match:
            raise UnreadableInput(f"{where} has {show(cell)}, which is not a place; {_ADVICE}.")
        first, last = (int(re.sub(r"\D", "", end)) for end in (match[1], match[2] or match[1]))
        band = PlaceRange(first, last)
    else:
        number = cell_number(cell, where, _ADVICE)
        band = PlaceRange(int(number), int(number), was_number=True) if number == int(number) else PlaceRange(0, 0)
    if not 1 <= band.first <= band.last:
        raise ImpossibleInput(f"{where} has {show(cell)}; use whole places from 1, with the better place first.")
    return band


def _date(where: str, value: object) -> InputError:
    return UnreadableInput(
        f"{where} is {show(value).removesuffix(' 00:00:00')}, a band that the spreadsheet seems to have turned into a "
        "date; format the cells as text and enter it again, or write it as 10 to 12."
    )
