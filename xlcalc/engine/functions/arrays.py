"""Checks on a computed array as a whole. Each hands it on, and says if the engine cannot be trusted with it."""

from typing import Any

from xlcalc.engine.functions.kinds import VALUE_ERROR, Unverified


def with_empty_end(rows: Any) -> Any:
    """An array from whole rows or columns. Its last element stands for all the empty ones that were cut off."""
    if type(rows) is list and type(rows[-1][-1]) is float and rows[-1][-1]:
        raise Unverified("the empty cells of whole rows or columns", rows)
    return rows


def in_one_line(rows: Any) -> Any:
    if type(rows) is list and len(rows) > 1 and len(rows[0]) > 1:
        raise Unverified("a block and only one number", rows)
    return rows


def of_one_size(result: Any) -> Any:
    """A choice between arrays. The engine gives up on them if their sizes differ, where a spreadsheet does not."""
    if result == VALUE_ERROR:
        raise Unverified("arrays of two sizes", result)
    return result


def countable(value: Any) -> Any:
    """The engine's COUNT skips an error only inside an array."""
    return value if type(value) is list else [[value, None]]
