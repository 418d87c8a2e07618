"""A range's size, written beside it as charts do: `JJ+, AKs = 2.1%`. A percentage may also be a part of the range."""

import re
from collections.abc import Iterator

from xlcalc.poker.range_parts import NUMBER

# Charts print sizes rounded, and some count card removal. A label may be off by this share, or this many points.
_OFF_BY_SHARE, _OFF_BY_POINTS = 0.1, 0.2
_BRACKETS = ("{}", "()", "[]")
_AROUND_A_LABEL = " \t\r\n,;:=~≈-"
_SHARE_OF_HANDS = re.compile(rf"(?<![^\s,;-]){NUMBER}%(?! ?\()")  # as a part of its own, and no weight as in 50%(AK)


def _label(decimal_marks: str) -> str:
    """A percentage, perhaps in brackets."""
    return rf"[(\[]?(?P<size>[0-9]{{1,3}}(?:[{decimal_marks}][0-9]{{1,6}})?)%[)\]]?"


_STANDS_APART = r"(?:(?<![\w.:@%-])|(?=[(\[]))"  # from a hand or a weight before it
_AT_THE_START = re.compile(_label(".,"))
# The comma of a last 99,5% may be decimal, or may follow the hand 99.
_AT_THE_END = [re.compile(f"{_STANDS_APART}{_label(marks)}$") for marks in (".,", ".")]


def possible_labels(text: str) -> Iterator[tuple[float, str]]:
    """A percentage at either end, with the named hands beside it.

    >>> list(possible_labels("JJ+, AKs (2.1%)"))[0]
    (2.1, 'JJ+, AKs')
    """
    if "%" not in text:
        return
    for label in filter(None, [_AT_THE_START.match(text), *(pattern.search(text) for pattern in _AT_THE_END)]):
        hands = text[: label.start()] + text[label.end() :]
        hands = unwrapped(hands.strip(_AROUND_A_LABEL), _BRACKETS)
        if hands and not _SHARE_OF_HANDS.search(hands):
            yield float(label["size"].replace(",", ".")), hands


def is_label(percent: float, size: float) -> bool:
    """Whether a percentage is only the size of the hands beside it, which is in percent too."""
    return size > 0 and round(abs(percent - size) - max(_OFF_BY_SHARE * size, _OFF_BY_POINTS), 9) <= 0


def unwrapped(text: str, brackets: tuple[str, ...]) -> str:
    """Text without a pair of these brackets around all of it."""
    return text[1:-1].strip() if text[:1] + text[-1:] in brackets and text[0] not in text[1:] else text
