"""MATCH and the lookups. The engine stumbles on blanks, mixed values and unsorted rows."""

from bisect import bisect_left

import numpy as np

from xlcalc.engine.cells import Block, sort_of
from xlcalc.engine.functions.comparing import compare_each, fitting, order_is_known
from xlcalc.engine.functions.kinds import NOT_AVAILABLE, REF_ERROR, VALUE_ERROR, Unverified
from xlcalc.engine.model import Value

Found = Value | list[list[Value]]


def match(key: Value, line: Block, order: float = 1) -> Value:
    if min(line.shape) > 1:
        return NOT_AVAILABLE
    place, doubt = _find(key, line, order)
    return _unless(doubt, NOT_AVAILABLE if place is None else place + 1.0)


def vlookup(key: Value, table: Block, column: float, is_sorted: bool = True) -> Value:
    if not 1 <= column <= table.area.columns:
        raise Unverified("a column outside its table", REF_ERROR if column >= 1 else VALUE_ERROR)
    return _fetch(key, table.column(0), table.column(int(column) - 1), is_sorted)


def hlookup(key: Value, table: Block, row: float, is_sorted: bool = True) -> Value:
    if not 1 <= row <= table.area.rows:
        raise Unverified("a row outside its table", REF_ERROR if row >= 1 else VALUE_ERROR)
    return _fetch(key, table.row(0), table.row(int(row) - 1), is_sorted)


def lookup(key: Value, line: Block, results: Block | None = None) -> Value:
    rows, columns = line.shape
    if results is None:
        return hlookup(key, line, rows) if columns > rows else vlookup(key, line, columns)
    if min(line.shape) > 1 or min(results.shape) > 1 or results.area.size < line.area.size:
        raise Unverified("ranges of two sizes")
    return _fetch(key, line, results, is_sorted=True)


def xlookup(
    key: Value, line: Block, results: Block, missing: Value = NOT_AVAILABLE, mode: float = 0, direction: float = 1
) -> Found:
    """`mode` is 0 for exact, -1 or 1 for the next smaller or larger, and 2 for wildcards."""
    down = line.area.columns == 1 and results.area.rows == line.area.rows
    across = line.area.rows == 1 and results.area.columns == line.area.columns
    if key is None or not (down or across) or mode not in (-1, 0, 1, 2) or direction not in (-1, 1):
        raise Unverified("a blank key, ranges of two sizes or a binary search")
    records = line.filled()[:: int(direction)]
    hits = records[fitting(records, key) if mode == 2 else compare_each("=", records, key)]
    if not len(hits) and mode in (-1, 1):
        if type(key) is not float:
            raise Unverified("the nearest text")
        hits = records[compare_each(">" if mode == 1 else "<", records, key)]
        hits = hits[np.argsort(mode * hits["number"], kind="stable")]
        if not len(hits) and (records["sort"] > sort_of(key)).any():
            raise Unverified("the nearest text")
    if not len(hits):
        return missing
    place = int(line.places(hits[:1])[0])
    found = results.row(place) if down else results.column(place)
    rows, columns = found.shape
    if rows * columns == 1:
        return found.value(0, 0)
    return [[found.value(row, column) for column in range(columns)] for row in range(rows)]


def _fetch(key: Value, line: Block, results: Block, is_sorted: bool) -> Value:
    place, doubt = _find(key, line, int(is_sorted))
    return _unless(doubt, NOT_AVAILABLE if place is None else results.value(*divmod(place, results.area.columns)))


def _unless(doubt: str, result: Value) -> Value:
    if doubt:
        raise Unverified(doubt, 0.0 if result is None else result)
    return result


def _find(key: Value, line: Block, order: float) -> tuple[int | None, str]:
    """The key's place in a row or column that rises (1), falls (-1) or is in no order (0), and any doubt about it."""
    records = line.filled()
    if key is None:
        zeros = compare_each("=", records, 0.0) | compare_each("=", records, "")
        return None, "a blank key" if order or zeros.any() else ""
    if not order:
        hits = np.flatnonzero(fitting(records, key))
        return (int(line.places(records[hits[:1]])[0]) if len(hits) else None), ""
    records = records[records["sort"] == sort_of(key)]
    beyond, equal = compare_each(">" if order > 0 else "<", records, key), compare_each("=", records, key)
    count = bisect_left(range(len(records)), True, key=lambda at: bool(beyond[at]))
    # Every way of halving agrees if what is before the key, at it and beyond it comes in that order.
    in_order = (np.diff(2 * beyond + equal) >= 0).all() and order_is_known(records, key)
    if order < 0 and equal.sum() > 1:
        in_order = False
    place = int(line.places(records[count - 1 : count])[0]) if count else None
    return place, "" if in_order else "values that are out of order"
