"""Reading a long column of amounts in text quickly: `$ 1,234.50` is read as `$ 1,111.10` was, but for its digits."""

import re
from functools import lru_cache
from math import log10
from typing import NamedTuple

from xlcalc.reading.amounts import Amount, parse_amount, tidy

_LONGEST = 40  # letters, which also keeps a value far below the largest number
_TO_LAYOUT = bytes.maketrans(b"23456789", b"11111111")  # zeros stay, since 0,500 and 3,000bb have rules of their own
_NO_DIGITS = bytes(letter for letter in range(256) if letter not in b"0123456789")
_ONE_NUMBER = re.compile(r"\D*[01.,' \u00a0\u202f]*1[01.,' \u00a0\u202f]*\D*")


class _Layout(NamedTuple):
    amount: Amount
    sign: int
    exponent: bytes
    """What makes the value of all the digits, as in e-2."""


def quick_amount(text: str) -> Amount | None:
    """What `parse_amount` gives for a text with one plain number in it. None says nothing about the text."""
    letters = text.encode(errors="replace") if len(text) <= _LONGEST and "/" not in text else b""  # not bb/100
    layout = _layout(letters.translate(_TO_LAYOUT))
    if not layout:
        return None
    return Amount(
        text.strip(), layout.sign * float(letters.translate(None, _NO_DIGITS) + layout.exponent), *layout.amount[2:]
    )


@lru_cache(maxsize=8192)
def _layout(letters: bytes) -> _Layout | None:
    text = letters.decode()
    amount = parse_amount(tidy(text)) if _ONE_NUMBER.fullmatch(text) else None
    if not amount:
        return None
    exponent = round(log10(abs(amount.value) / int(letters.translate(None, _NO_DIGITS))))
    return _Layout(amount, -1 if amount.value < 0 else 1, b"e%d" % exponent)
