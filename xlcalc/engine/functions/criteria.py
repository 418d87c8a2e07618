"""COUNTIF and its kin. The engine misreads some criteria, skips errors, and walks through every empty cell."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from xlcalc.engine.cells import BLANK, NUMBER, TEXT, Block, Records
from xlcalc.engine.functions.comparing import SIGNS, Mask, compare_each, fitting, order_is_known
from xlcalc.engine.functions.kinds import DIVISION_ERROR, VALUE_ERROR, Unverified, as_number, number_in
from xlcalc.engine.model import Value

_CRITERION = re.compile(f"({'|'.join(SIGNS)})?(.*)", re.DOTALL)
# With no letters but these, text that has a digit may be a date, a time or an amount.
_MAY_BE_A_NUMBER = re.compile(
    r"(?:[\W\d]|jan\w*|feb\w*|mar\w*|apr\w*|may|ju[nl]\w*|aug\w*|sep\w*|oct\w*|nov\w*|dec\w*|[ap]m|e|r\$)+",
    re.IGNORECASE,
)


def count(*pairs: Any) -> Value:
    """`pairs` are a range, its criterion, a range, its criterion, and so on."""
    if len({block.shape for block in pairs[::2]}) > 1:
        return VALUE_ERROR
    kept, dropped = _places(pairs)
    return float(pairs[0].area.size - len(dropped) if kept is None else len(kept))


def over_matches(summary: Callable[[list[float]], Value], values: Block, *pairs: Any) -> Value:
    """A summary of the numbers whose rows meet every criterion."""
    if any(block.shape != values.shape for block in pairs[::2]):
        return VALUE_ERROR
    kept, dropped = _places(pairs)
    records = values.filled()
    places = values.places(records)
    records = records[~np.isin(places, dropped) if kept is None else np.isin(places, kept)]
    return values.first_error(records) or summary(records["value"][records["sort"] == NUMBER].tolist())


def over_one_criterion(
    summary: Callable[[list[float]], Value], block: Block, criterion: Value, values: Block | None = None
) -> Value:
    if values and values.shape != block.shape:
        raise Unverified("ranges of two sizes")
    return over_matches(summary, values or block, block, criterion)


def average(numbers: list[float]) -> Value:
    return sum(numbers) / len(numbers) if numbers else DIVISION_ERROR


def _places(pairs: Sequence[Any]) -> tuple[Any, Any]:
    """The places that meet every criterion. Where empty cells do, it is None and the places that do not."""
    kept, dropped = None, np.array([], int)
    for block, criterion in zip(pairs[::2], pairs[1::2], strict=True):
        records = block.filled()
        met, by_a_blank = _meeting(records, criterion)
        met[records["sort"] == BLANK] = by_a_blank
        places = block.places(records)
        if by_a_blank:
            dropped = np.union1d(dropped, places[~met])
        else:
            kept = places[met] if kept is None else np.intersect1d(kept, places[met], assume_unique=True)
    return (kept if kept is None or not len(dropped) else np.setdiff1d(kept, dropped)), dropped


def _meeting(records: Records, criterion: Value) -> tuple[Mask, bool]:
    """Which records meet a criterion such as ">3,000", and whether an empty cell does."""
    sign, value = _read(criterion)
    if value == "":
        if sign not in ("", "=", "<>"):
            raise Unverified("comparing with nothing")
        return (compare_each("=", records, "") if sign == "" else np.full(len(records), sign == "<>")), sign != "<>"
    if sign not in ("", "=", "<>"):
        if not order_is_known(records, value):
            raise Unverified("putting accents or punctuation in order")
        return compare_each(sign, records, value), False
    met = fitting(records, value)
    if sign == "<>":
        return ~met, True
    if type(value) is float:
        met |= (records["sort"] == TEXT) & (records["number"] == value)
    return met, False


def _read(criterion: Value) -> tuple[str, Value]:
    """
    >>> _read(">3,000"), _read("true"), _read(None)
    (('>', 3000.0), ('', True), ('', 0.0))
    """
    if not isinstance(criterion, str):
        return "", 0.0 if criterion is None else criterion
    sign, text = _CRITERION.findall(criterion)[0]
    if re.fullmatch(r"#[A-Z/0]+[!?]?", text.upper()):
        raise Unverified("an error as a criterion")
    if number_in(text) is not None or (
        _MAY_BE_A_NUMBER.fullmatch(text) and re.search(r"\d", text) and not re.search("[*?]", text)
    ):
        return sign, as_number(text)
    return sign, {"TRUE": True, "FALSE": False}.get(text.upper(), text)
