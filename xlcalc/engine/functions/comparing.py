"""How a spreadsheet compares values: one with another, and one with each cell of a range."""

import operator
import re
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from xlcalc.engine.cells import TEXT, Records, sort_of
from xlcalc.engine.functions.kinds import Unverified, fifteen_digits
from xlcalc.engine.model import Value

Mask = NDArray[np.bool_]

SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    "<>": operator.ne,
    "<=": operator.le,
    ">=": operator.ge,
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
}
_PLAIN = re.compile("[a-z0-9 ]*")  # only these sort in every language as they do in Python
_WILDCARD = re.compile(r"~[*?~]|.", re.DOTALL)


def compare(sign: str, left: Value, right: Value) -> bool:
    """A blank is 0, "" or FALSE, whichever the other side is. Capitals do not count.

    >>> compare("=", 0.1 + 0.2, 0.3), compare("=", None, ""), compare(">", "a", 9.0)
    (True, True, True)
    """
    if left is None:
        left = 0.0 if right is None else type(right)()
    if right is None:
        right = type(left)()
    if type(left) is not type(right):
        return SIGNS[sign](sort_of(left), sort_of(right))
    one, other = _key(left), _key(right)
    result = SIGNS[sign](one, other)
    if sign not in ("=", "<>") and isinstance(left, str) and one and other and not _PLAIN.fullmatch(f"{one}{other}"):
        raise Unverified("putting accents or punctuation in order", result)
    return result


def _key(value: Value) -> Any:
    return value.lower() if isinstance(value, str) else fifteen_digits(float(value or 0))


def compare_each(sign: str, records: Records, value: Value) -> Mask:
    """Which records are of the value's own sort, and stand in this relation to it."""
    same_sort = records["sort"] == sort_of(value)
    return same_sort & SIGNS[sign](records["word" if isinstance(value, str) else "number"], _key(value))


def order_is_known(records: Records, value: Value) -> bool:
    return not isinstance(value, str) or bool(_PLAIN.fullmatch(value.lower() + "".join(records["word"])))


def fitting(records: Records, value: Value) -> Mask:
    """Which records equal the value. In text, * stands for any letters, ? for one, and ~ escapes them."""
    if not isinstance(value, str) or not any(mark in value for mark in "*?~"):
        return compare_each("=", records, value)
    pattern = wildcards(value)
    return (records["sort"] == TEXT) & np.array([bool(pattern.fullmatch(word)) for word in records["word"]], bool)


def wildcards(text: str) -> re.Pattern[str]:
    """The stretch between two stars is found once, at its first place, so that many stars cannot take for ever."""
    stretches = [""]
    for mark in _WILDCARD.findall(text.lower()):
        if mark == "~":
            raise Unverified("a ~ that escapes nothing")
        if mark == "*":
            stretches.append("")
        else:
            stretches[-1] += "." if mark == "?" else re.escape(mark[-1])
    first, *rest = stretches
    pattern = first + "".join(f"(?>.*?{stretch})" for stretch in rest[:-1]) + (f".*{rest[-1]}" if rest else "")
    return re.compile(pattern, re.DOTALL)
