"""Spreadsheet formulas as Python objects."""

from __future__ import annotations

from typing import TypeAlias

from xlcalc.errors import Phrase
from xlcalc.templates.kit.translation import spoken

_COMPARISON, _JOIN, _SUM, _PRODUCT, _WHOLE = range(5)  # how tightly a formula holds together
_LONGEST_TEXT = 240  # Excel takes 255 letters between quotation marks, and one of those inside counts twice


class Expr:
    """A formula, without its =. Python's operators make longer ones, and `&` joins text as it does in a sheet.

    >>> pot, call = Expr("Pot"), Expr("To_call")
    >>> print(call / (pot + call) > 0.25, "Pot: " & 2 * pot)
    To_call/(Pot+To_call)>0.25 "Pot: "&2*Pot
    """

    def __init__(self, text: str, holds: int = _WHOLE) -> None:
        self.text, self._holds = text, holds

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        raise TypeError(f"{self} is decided in the sheet; write IF, AND or OR.")

    def _with(self, sign: str, other: Value, holds: int) -> Expr:
        right = expr(other)
        left_text = self.text if self._holds >= holds else f"({self})"
        return Expr(left_text + sign + (right.text if right._holds > holds else f"({right})"), holds)

    def __add__(self, other: Value) -> Expr:
        return self._with("+", other, _SUM)

    def __sub__(self, other: Value) -> Expr:
        return self._with("-", other, _SUM)

    def __mul__(self, other: Value) -> Expr:
        return self._with("*", other, _PRODUCT)

    def __truediv__(self, other: Value) -> Expr:
        return self._with("/", other, _PRODUCT)

    def __and__(self, other: Value) -> Expr:
        return self._with("&", other, _JOIN)

    def __radd__(self, other: float) -> Expr:
        return expr(other) + self

    def __rsub__(self, other: float) -> Expr:
        return expr(other) - self

    def __rmul__(self, other: float) -> Expr:
        return expr(other) * self

    def __rtruediv__(self, other: float) -> Expr:
        return expr(other) / self

    def __rand__(self, other: str) -> Expr:
        return expr(other) & self

    def __neg__(self) -> Expr:
        return Expr(f"-{self}" if self._holds == _WHOLE else f"-({self})", _PRODUCT)

    def __eq__(self, other: Value) -> Expr:  # type: ignore[override]
        return self._with("=", other, _COMPARISON)

    def __ne__(self, other: Value) -> Expr:  # type: ignore[override]
        return self._with("<>", other, _COMPARISON)

    def __lt__(self, other: Value) -> Expr:
        return self._with("<", other, _COMPARISON)

    def __le__(self, other: Value) -> Expr:
        return self._with("<=", other, _COMPARISON)

    def __gt__(self, other: Value) -> Expr:
        return self._with(">", other, _COMPARISON)

    def __ge__(self, other: Value) -> Expr:
        return self._with(">=", other, _COMPARISON)

    def to(self, last: Expr) -> Expr:
        """The range from this cell to that one."""
        return Expr(f"{self}:{last}")


Value: TypeAlias = Expr | Phrase | str | float
"""A string is text as it stands, and a Phrase is text in the workbook's language."""


def expr(value: Value) -> Expr:
    if isinstance(value, Expr):
        return value
    if isinstance(value, Phrase | str):
        words = spoken(value)
        pieces = [words[start : start + _LONGEST_TEXT] for start in range(0, len(words) or 1, _LONGEST_TEXT)]
        quoted = "&".join('"' + piece.replace('"', '""') + '"' for piece in pieces)
        return Expr(quoted, _WHOLE if len(pieces) == 1 else _JOIN)
    return Expr(repr(value).upper(), _WHOLE if value >= 0 else _PRODUCT)


class Function:
    """One of the spreadsheet's own."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __call__(self, *arguments: Value) -> Expr:
        return Expr(f"{self.name}({','.join(str(expr(argument)) for argument in arguments)})")
