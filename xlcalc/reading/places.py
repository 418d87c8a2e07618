"""Places as pay tables print them: `1`, `2nd`, `10-12`, `13th–15th`, `2º al 3º`, `Platz 4:`."""

import datetime
import re
from functools import cache
from typing import NamedTuple

from xlcalc.errors import ImpossibleInput, InputError, Phrase, UnreadableInput, Where
from xlcalc.errors.quoting import quoting
from xlcalc.reading.amounts import tidy
from xlcalc.reading.cells import LONGEST_LIST, Grid, cell_number, check_text_size, checked_text, is_blank
from xlcalc.reading.lists import NumberList, check_list
from xlcalc.reading.words import AND, FROM, ORDINAL_ENDINGS, ORDINALS, PLACE_WORDS, UP_TO, any_of, normalized
from xlcalc.tournament.pay_tables import Band

# Patterns for folded text.
_DIGITS = r"(?:[0-9]{1,3}(?:[.,' ][0-9]{3})+|[0-9]{1,9})"
ENDING = rf"\.?{any_of(ORDINAL_ENDINGS)}\.?"
SPELT = any_of(ORDINALS)
WORD = rf"{any_of(PLACE_WORDS)}\.?"
OPENING = rf"(?:{any_of(FROM)} )?"
JOIN = rf" ?{any_of(UP_TO + AND)} ?"

_WRITTEN_DATE = re.compile(r"[0-9]{1,4}[/.][0-9]{1,2}[/.][0-9]{2,4}|[0-9]{1,2}-[^\W\d]{3}|[^\W\d]{3}-[0-9]{1,2}")
EARLIEST_DATE = 10_000  # a spreadsheet reads 28-30 or 1-30 as a day in 1930 or later
_LONGEST_BAND = 80
_ADVICE = Phrase("write a place such as 1 or 2nd, or a band such as 10-12, and leave headings out of the range")


class PlaceRange(NamedTuple):
    first: int
    last: int
    was_number: bool = False


def parse_band(text: str) -> PlaceRange | None:
    """Tidy text as a place or a band of places, or None if it is neither.

    >>> [parse_band(text)[:2] for text in ("2º al 3º", "Platz 4:", "Third prize")]
    [(2, 3), (4, 4), (3, 3)]
    """
    match = _band().fullmatch(normalized(text)) if len(text) <= _LONGEST_BAND else None
    if not match:
        return None
    first, last = (
        ORDINALS.get(end) or int("".join(filter(str.isdigit, end)))
        for end in (match["first"], match["last"] or match["first"])
    )
    only_neighbours = (match["join"] or "").strip() in AND
    return None if only_neighbours and last != first + 1 else PlaceRange(first, last)


@cache
def _band() -> re.Pattern[str]:
    def place(name: str) -> str:
        return rf"(?:{WORD} ?)?#?(?P<{name}>{_DIGITS}|{SPELT})(?:{ENDING}|[.)])?(?: ?{WORD})?"

    return re.compile(rf"{OPENING}{place('first')}(?:(?P<join>{JOIN}){place('last')})?(?: ?:)?")


def read_places(grid: Grid, name: str) -> list[PlaceRange | None]:
    check_list(grid, name)
    check_text_size(grid, name)
    text = grid.cells[0]
    if grid.is_single and isinstance(text, str) and not parse_band(tidy(checked_text(text, Where(name)))):
        with quoting(text, tidy):
            return [None if is_blank(item) else _read(item, Where(name)) for item in typed_bands(tidy(text))]
    return [None if is_blank(cell) else _read(cell, grid.where(name, index)) for index, cell in enumerate(grid.cells)]


def paired(places: list[PlaceRange | None], amounts: NumberList) -> list[Band]:
    """Rows that are blank on both sides are skipped."""
    rows = max(len(places), amounts.size)
    padded = amounts.resized(rows)
    ends = {0} | {band.last for band in places if band}
    bands = []
    for row, (band, prize, filled) in enumerate(
        zip(places + [None] * rows, padded.values, padded.filled, strict=False)
    ):
        where = Where("places", row)
        if band and band.was_number and band.first >= EARLIEST_DATE and band.first - 1 not in ends:
            raise turned_into_a_date(where, band.first)
        if band and band.last > LONGEST_LIST:
            raise ImpossibleInput(
                "Row {where:row} reaches place {place}; use at most {most:,} places.",
                where=where,
                place=band.last,
                most=LONGEST_LIST,
            )
        if band and filled:
            bands.append(Band(band.first, band.last, float(prize)))
        elif band or filled:
            raise UnreadableInput(
                "Row {where:row} of the pay table has {found}; fill in both, or neither.",
                where=where,
                found=Phrase("place {place} but no amount", place=band.first)
                if band
                else Phrase("the amount {prize} but no place", prize=amounts.quoted(row)),
            )
    if not bands:
        raise ImpossibleInput("The pay table has no prize for place 1; list the bands from first place down.")
    return bands


def typed_bands(text: str) -> list[str]:
    """The bands in one cell. With only spaces between them, each takes as many words as it can."""
    items = re.split(r"\s*[;/|\n]\s*|, |,(?![0-9]{3})", text)
    if len(items) > 1:
        return items
    words, items = text.split()[::-1], []
    while words:
        longest = 1
        for count in range(2, min(len(words), 6) + 1):  # "from 2nd place to 3rd place" has six
            candidate = " ".join(words[: -count - 1 : -1])
            if parse_band(candidate) and not re.search(r"[0-9] [0-9]", candidate):
                longest = count
        items.append(" ".join(words.pop() for _ in range(longest)))
    return items


def _read(cell: object, where: Where) -> PlaceRange:
    check_not_a_date(cell, where)
    if isinstance(cell, str):
        band = parse_band(tidy(checked_text(cell, where)))
        if not band:
            raise UnreadableInput(
                "{where} has {typed}, which is not a place; {advice}.", where=where, typed=cell, advice=_ADVICE
            )
    else:
        number = cell_number(cell, where, _ADVICE)
        band = PlaceRange(int(number), int(number), was_number=True) if number == int(number) else PlaceRange(0, 0)
    if not 1 <= band.first <= band.last:
        raise ImpossibleInput(
            "{where} has {typed}; use whole places from 1, with the better place first.", where=where, typed=cell
        )
    return band


def check_not_a_date(cell: object, where: Where) -> None:
    if isinstance(cell, datetime.date) or (isinstance(cell, str) and _WRITTEN_DATE.fullmatch(cell.strip())):
        raise turned_into_a_date(where, cell)


def turned_into_a_date(where: Where, value: object) -> InputError:
    return UnreadableInput(
        "{where} is {typed}, a band that the spreadsheet seems to have turned into a date; "
        "format the cells as text and enter it again, or write it as 10 to 12.",
        where=where,
        typed=value,
    )
