"""Kinds of argument. Each turns a value into what a function expects, as Excel would, or raises Unverified.

Errors pass through every kind. Text is read, and numbers are spelt, as in an English-language spreadsheet.
"""

import math
import re
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from xlcalc.engine.model import ErrorValue, Value
from xlcalc.errors import show

VALUE_ERROR, NUM_ERROR, DIVISION_ERROR = ErrorValue("#VALUE!"), ErrorValue("#NUM!"), ErrorValue("#DIV/0!")
NOT_AVAILABLE, REF_ERROR = ErrorValue("#N/A"), ErrorValue("#REF!")

_ENGLISH_NUMBER = re.compile(
    r" *([-+]?)((?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,2}|%)? *"
)
_THOUSANDS_ELSEWHERE = re.compile(r" *[-+]?[1-9][0-9]{0,2}\.[0-9]{3} *")  # 1.500 in Brazil or Germany


class Unverified(Exception):
    """A function was given something that it is not known to get right.

    `what` follows the function's name and "with". `guess` is the likely result; without one the engine is asked.
    """

    def __init__(self, what: str, guess: Any = None) -> None:
        self.what, self.guess = what, guess


class Shape(Enum):
    ONE = auto()
    """One value. A range stands for its cell in the formula's row or column, or in an array formula for each cell."""
    PASSED = auto()
    """Whatever the function's own result is wanted as, like a branch of IF."""
    CELLS = auto()
    """Any number of cells. A single value that is no cell is converted."""
    ARRAY = auto()
    """Like CELLS, but computed as an array even in a plain formula."""


class ArgumentKind(NamedTuple):
    shape: Shape
    convert: Callable[[Value], Value] | None = None
    gives: type | None = None
    """A value of this type needs no converting."""


def fifteen_digits(number: float) -> float:
    """A spreadsheet compares, cuts and spells numbers at 15 digits, so that 0.1 + 0.2 = 0.3 is true."""
    return number if number.is_integer() else float(f"{number:.15g}")


def number_in(text: str) -> float | None:
    """
    >>> number_in("1,000"), number_in("12.5%"), number_in("1,5")
    (1000.0, 0.125, None)
    """
    match = _ENGLISH_NUMBER.fullmatch(text)
    if not match:
        return None
    return float(match[1] + match[2].replace(",", "") + (match[3] or "").replace("%", "e-2"))


def as_number(value: Value) -> Value:
    if not isinstance(value, str):
        return float(value or 0)
    number = number_in(value)
    if _THOUSANDS_ELSEWHERE.fullmatch(value):
        raise Unverified(f"text such as {show(value)}, which depends on the language", number)
    if number is None and any(letter.isdigit() for letter in value):
        raise Unverified("text that may be a date or an amount")
    return VALUE_ERROR if number is None else number


def as_text(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, float):
        return value or ""
    text = f"{value + 0.0:.15G}"
    if "E" in text:
        raise Unverified("spelling a very large or very small number", text)
    return text


def _as_letters(value: Value) -> Value:
    text = as_text(value)
    if not text.isascii() and max(text) > "\uffff":
        raise Unverified("counting emoji")  # Excel counts some as two letters
    return text


def _as_logical(value: Value) -> Value:
    if isinstance(value, str):
        raise Unverified("text in place of TRUE or FALSE")
    return bool(value)


def _as_listed_number(value: Value) -> Value:
    if value is None or isinstance(value, str):
        raise Unverified("text or a blank that is not in a cell")
    return float(value)


def between(lowest: float, highest: float, whole: bool = False, strictly: bool = False) -> ArgumentKind:
    """A number in this span. `whole` cuts off its fraction, and `strictly` refuses TRUE and FALSE as Excel may."""

    def convert(value: Value) -> Value:
        if strictly and isinstance(value, bool):
            raise Unverified("TRUE or FALSE in place of a number")
        number = as_number(value)
        if not isinstance(number, float):
            return number
        if not lowest <= number <= highest:
            raise Unverified(f"a number outside {lowest:g} to {highest:g}")
        if whole and not number.is_integer() and (number < 0 or fifteen_digits(number).is_integer()):
            raise Unverified("a fraction that could be cut either way")
        return float(math.trunc(number)) if whole else number

    return ArgumentKind(Shape.ONE, convert)


NUMBER = ArgumentKind(Shape.ONE, as_number, float)
TEXT = ArgumentKind(Shape.ONE, as_text, str)
LETTERS = ArgumentKind(Shape.ONE, _as_letters)
LOGICAL = ArgumentKind(Shape.ONE, _as_logical, bool)
ANY = ArgumentKind(Shape.ONE)
ANY_OR_ERROR = ArgumentKind(Shape.ONE)
"""An override is given this even if it is an error. Any other error is the result at once."""
PASSED = ArgumentKind(Shape.PASSED)
CELLS = ArgumentKind(Shape.CELLS)
NUMBERS = ArgumentKind(Shape.CELLS, _as_listed_number, float)
LOGICALS = ArgumentKind(Shape.CELLS, _as_logical, bool)
TEXTS = ArgumentKind(Shape.CELLS, as_text, str)
ARRAY = ArgumentKind(Shape.ARRAY)
