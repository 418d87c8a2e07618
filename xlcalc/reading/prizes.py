"""The prizes of a tournament: a list that never rises, which may name its places, as in `1st 60% 2nd 40%`."""

import re
from functools import cache
from itertools import pairwise

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, UnreadableInput, Where, show
from xlcalc.errors.quoting import quoting
from xlcalc.reading.amounts import NO_BREAK_SPACES, SHARE_AFTER, Amount, parse_amount, tidy
from xlcalc.reading.cells import Grid, check_text_size, checked_text, is_blank
from xlcalc.reading.lists import NumberList, check_list, read_optional_numbers, typed_numbers
from xlcalc.reading.places import ENDING, JOIN, OPENING, SPELT, WORD, PlaceRange, paired, parse_band
from xlcalc.reading.typed_lists import parse_typed_list, two_meanings
from xlcalc.reading.words import AND, GETS, any_of, normalized
from xlcalc.tournament.pay_tables import ladder
from xlcalc.tournament.posted_prizes import LARGE_POOL, SHARES_OFF_BY
from xlcalc.tournament.rounding import CENT

_HYPHEN = re.compile(r"(?<=[^\s-])(?<![0-9][eE])(?:-| - )(?=[^\s-])")
_DATE = re.compile(r"(?:19|20)[0-9]{2}-[01]?[0-9]-[0-3]?[0-9]")
_AND_AT_THE_END = re.compile(rf"\s{any_of(AND)}\s*$", re.IGNORECASE)
_GETS = re.compile(rf"^\s*{any_of(GETS)}\s", re.IGNORECASE)
_STEEPEST_FALL = 5
"""No real pay table falls by more than this from one place to the next, so `$250,000` is not 250 and 0."""


def read_payouts(grid: Grid, name: str) -> Floats:
    return paid_places(read_prize_list(grid, name))


def paid_places(prizes: NumberList) -> Floats:
    """The prizes from first place down to the last that pays."""
    return np.minimum.accumulate(np.trim_zeros(prizes.values, "b"))


def as_shares(prizes: NumberList, pool: float) -> Floats | None:
    """The prizes as fractions, if they were typed as percentages. A spreadsheet stores a typed 50% as 0.5."""
    values, typed = paid_places(prizes), [item for item in prizes.items if item and item.text]
    if any(item.unit == "%" for item in typed):
        return values
    if prizes.currency.codes or abs(values.sum() - pool) < CENT / 2:
        return None
    if values[0] <= 1 and (pool or (values.sum() <= 1 + SHARES_OFF_BY and not typed)):
        return values
    return values / 100 if pool >= LARGE_POOL and abs(values.sum() / 100 - 1) <= SHARES_OFF_BY + 1e-12 else None


def read_prize_list(grid: Grid, name: str) -> NumberList:
    """With any blank cells after the last prize."""
    check_list(grid, name)
    with_places = _with_places(grid, name)
    numbers = with_places or _between_hyphens(grid, name) or read_optional_numbers(grid, name)
    if numbers.text and numbers.size == 1 and not with_places:
        _check_single(numbers, name)
    if not numbers.values.any():
        raise ImpossibleInput(
            "{where} has no prize for place 1; list the prizes from first place down.", where=Where(name)
        )
    paid = int(np.flatnonzero(numbers.values)[-1]) + 1
    prizes = numbers.values[:paid]
    if not numbers.filled[:paid].all():
        raise ImpossibleInput(
            "{where} is blank for place {blank:nth} but pays {prize} for place {last}; fill in the missing prize.",
            where=Where(name),
            blank=Where(name, int(numbers.filled.argmin())),
            prize=numbers.quoted(paid - 1),
            last=paid,
        )
    rises = prizes[1:] > prizes[:-1] * (1 + 1e-14)
    if rises.any():
        higher = int(rises.argmax())
        raise ImpossibleInput(
            "{where} gives {prize} to place {place:nth}, more than the {higher_prize} for place {higher}; "
            "list the prizes from first place down.",
            where=Where(name),
            prize=numbers.quoted(higher + 1),
            place=Where(name, higher + 1),
            higher_prize=numbers.quoted(higher),
            higher=higher + 1,
        )
    return numbers


def _between_hyphens(grid: Grid, name: str) -> NumberList | None:
    """`50-30-20`. In other lists a dash may be a blank, but no prize before the last may be."""
    if not grid.is_single or not isinstance(typed := grid.cells[0], str):
        return None
    text = tidy(checked_text(typed, Where(name)))
    if not _HYPHEN.search(text) or re.search(r"[/;|\n\t]|- -|-$", text) or _DATE.fullmatch(text) or parse_amount(text):
        return None
    with quoting(typed, tidy):
        try:
            return typed_numbers(parse_typed_list(_HYPHEN.sub(" / ", text), Where(name)), typed, name)
        except UnreadableInput as refusal:
            if "text" in refusal.sentence.blanks:
                refusal.sentence.blanks["text"] = typed.strip()
            raise


def _check_single(numbers: NumberList, name: str) -> None:
    """`$500,300,200` reads as one prize, but its groups make a pay table too."""
    (amount,) = numbers.items
    if amount is None or amount.power:
        return
    spaced = tidy(re.sub(f"[{NO_BREAK_SPACES}]", " ", numbers.text))
    body = re.sub(r"^[^0-9]+|[^0-9]+$", "", SHARE_AFTER.sub("", spaced))
    groups = body.split(" " if " " in body else ",")
    items = [None if group.startswith("0") else parse_amount(group) for group in groups]
    sizes = [item.value for item in items if item]
    if 1 < len(sizes) == len(groups) and all(more >= less >= more / _STEEPEST_FALL for more, less in pairwise(sizes)):
        one, sign = (100 * amount.value, "%") if amount.unit == "%" else (amount.value, "")
        raise two_meanings(Where(name), numbers.text, [show(one) + sign], [group + sign for group in groups])


def _with_places(grid: Grid, name: str) -> NumberList | None:
    """The prizes, if the text names the place of each. It may be in one cell, or in one for each place."""
    if not isinstance(grid.cells[0], str) or parse_amount(tidy(checked_text(grid.cells[0], Where(name)))):
        return None
    check_text_size(grid, name)
    filled = [(index, cell) for index, cell in enumerate(grid.cells) if not is_blank(cell)]
    typed = "\n".join(
        checked_text(cell, grid.where(name, index)) if isinstance(cell, str) else show(cell) for index, cell in filled
    )
    text = tidy(typed)
    style = next((style for style in _styles() if style.match(normalized(text))), None)
    marks = list(style.finditer(normalized(text))) if style else []
    if not marks or (len(marks) == 1 and "\t" in marks[0][0]):  # one line with tabs is a row of prizes
        return None
    bands: list[PlaceRange | None] = []
    prizes: list[Amount | None] = []
    with quoting(typed, tidy):
        for mark, end in zip(marks, [*(mark.start() for mark in marks[1:]), len(text)], strict=True):
            band = parse_band(text[mark.start() : mark.end()].strip())
            written = _GETS.sub("", _AND_AT_THE_END.sub("", text[mark.end() : end]))
            prize = parse_amount(written.lstrip(" \t\r\n:=-").rstrip(" \t\r\n,;/|-"))
            if not band or band.first > band.last or not prize:
                raise UnreadableInput(
                    "{where} has {typed}, which is not a place with its prize; write them as in 1st 500 / 2nd 300.",
                    where=Where(name),
                    typed=text[mark.start() : end].strip(),
                )
            bands.append(band)
            prizes.append(prize)
    if len({prize.unit == "%" for prize in prizes if prize and prize.value}) > 1:
        raise UnreadableInput(
            "{where} is {text}, which mixes percentages with amounts; put % after every prize or after none.",
            where=Where(name),
            text=typed,
        )
    values = ladder(paired(bands, typed_numbers(prizes, typed, name)))
    return NumberList(values, np.ones(len(values), bool))


@cache
def _styles() -> list[re.Pattern[str]]:
    """The ways in which a text marks its places as such, so that they stand out from the prizes. It keeps to one."""
    bare = r"[0-9]{1,6}"
    ordinal = rf"(?:{bare}{ENDING}|{SPELT})"
    span = rf"{bare}\.?(?:{JOIN}{bare}\.?)?"
    styles = [
        rf"{OPENING}(?:{ordinal}{JOIN}|{bare}-|{bare} to )?{ordinal}(?: {WORD})?(?!\w|(?<=[0-9]e)[-+][0-9])",  # 2nd-3rd
        rf"{WORD} ?#?{bare}(?:-{bare}|{JOIN}{bare}(?= ?:))?(?![0-9])",  # Platz 2-3
        rf"{span} ?{WORD}(?![^\W\d])",  # 2. Platz
        rf"#{bare}(?:-#?{bare})?(?![0-9])",  # #2
        rf"{bare}(?:\.?-{bare})?(?:[.)](?=\s)|:)",  # 2.  2)  2:
        rf"(?<![^\n]){span} ?\t",  # 2, in a column of its own
    ]
    return [re.compile(rf"(?<![^\s,;/|]){style}") for style in styles]
