"""Numbers as text, and text functions that the engine gets wrong."""

import re
from itertools import groupby

from xlcalc.engine.cells import BLANK, Block
from xlcalc.engine.functions.arithmetic import decimal
from xlcalc.engine.functions.comparing import wildcards
from xlcalc.engine.functions.kinds import VALUE_ERROR, Unverified, as_number, as_text
from xlcalc.engine.model import Value

_FORMAT_PIECE = re.compile(r'"[^"]*"|[\\_].|[#0][#0,]*(?:\.[#0]*)?|.', re.DOTALL)
_DIGITS = re.compile(r"(#,##[#0]|#*0*)(?:\.(0*)(#*))?")
_SHOWN_AS_TYPED = "$€£-+(): %"
_MOST_DIGITS = 15  # beyond these, spreadsheets write zeros or an exponent


def formatted(value: Value, code: str) -> Value:
    """TEXT, for formats of plain numbers.

    >>> formatted(-249.0, "$#,##0_);($#,##0)"), formatted(0.3497, "0.0%")
    ('($249)', '35.0%')
    """
    number = as_number(value)
    if isinstance(value, bool) or not isinstance(number, float):
        raise Unverified("what is not a number", as_text(value))
    pieces = _FORMAT_PIECE.findall(code)
    sections = [list(section) for is_gap, section in groupby(pieces, ";".__eq__) if not is_gap]
    if len(sections) != pieces.count(";") + 1 or len(sections) > 3:
        raise Unverified("this format")
    chosen = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
    section = sections[chosen]
    scaled = abs(number) * 100 ** section.count("%")
    patterns = [piece for piece in section if piece[0] in "#0"]
    if len(patterns) > 1 or section.count("%") > 1:
        raise Unverified("this format")
    text = "".join(_digits(scaled, piece) if piece in patterns else _literal(piece) for piece in section)
    if number and not (patterns and _digits(scaled, patterns[0]).strip("0.,")) and (number < 0 or len(sections) > 2):
        raise Unverified("a number that shows as 0", text)
    return "-" * (number < 0 and chosen == 0) + text


def _literal(piece: str) -> str:
    if len(piece) > 1:
        return {'"': piece[1:-1], "\\": piece[1], "_": " "}[piece[0]]
    if piece not in _SHOWN_AS_TYPED:
        raise Unverified("this format")
    return piece


def _digits(number: float, pattern: str) -> str:
    match = _DIGITS.fullmatch(pattern)
    if not match or number >= 10**_MOST_DIGITS:
        raise Unverified("this format")
    before, needed, optional = match.groups("")
    whole, _, fraction = f"{decimal(number, len(needed + optional)):{',' * (',' in before)}f}".partition(".")
    fraction = fraction.rstrip("0").ljust(len(needed), "0")
    return whole.lstrip("0").rjust(before.count("0"), "0") + "." * ("." in pattern) + fraction


def fixed(number: float, digits: float = 2, no_commas: bool = False) -> str:
    shown = decimal(number, digits)
    text = f"{shown:z{'' if no_commas else ','}f}"
    if number < 0 and not shown:
        raise Unverified("a number that shows as 0", text)
    return text


def value_of(value: Value) -> Value:
    return VALUE_ERROR if isinstance(value, bool) else as_number(value)


def recased(upper: bool, text: str) -> str:
    changed = text.upper() if upper else text.lower()
    if any(letter > "\xff" and letter.isalpha() for letter in text + changed) or "ß" in text:
        raise Unverified("letters from outside western Europe", changed)
    return changed


def find(wanted: str, text: str, start: float = 1) -> Value:
    return text.find(wanted, int(start) - 1) + 1.0 or VALUE_ERROR


def search(wanted: str, text: str, start: float = 1) -> Value:
    if "~" in wanted or not wanted or not text:
        raise Unverified("a ~ or empty text")
    found = wildcards(wanted + "*").search(text.lower(), int(start) - 1)
    return found.start() + 1.0 if found else VALUE_ERROR


def substitute(text: str, old: str, new: str, which: float | None = None) -> str:
    parts = text.split(old) if old else [text]
    if which is None:
        return new.join(parts)
    return old.join(parts[: int(which)]) + new + old.join(parts[int(which) :]) if which < len(parts) else text


def joined(separator: str, skip_empty: bool, *blocks: Block) -> Value:
    texts = []
    for block in blocks:
        records = block.filled()
        if error := block.first_error(records):
            return error
        if separator and not skip_empty and (records["sort"] != BLANK).sum() < block.area.size:
            raise Unverified("keeping empty cells")
        texts += [as_text(value) for value in records["value"][block.places(records).argsort()]]
    return separator.join(text for text in texts if text or not skip_empty)
