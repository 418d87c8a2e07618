"""Checks that the visible sheets are still as they were built. They turn a status line red, and blank no result."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from math import fsum
from operator import add

from xlcalc.templates.kit.calls import Call, Labelled, calls_xlcalc
from xlcalc.templates.kit.cells import Box, Named, reference
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import (
    ABS,
    AND,
    COLUMN,
    COLUMNS,
    COUNT,
    COUNTA,
    FIND,
    IF,
    IFERROR,
    ISERROR,
    ISFORMULA,
    ISNUMBER,
    ISTEXT,
    LEN,
    MID,
    NOT,
    OR,
    ROUND,
    ROW,
    ROWS,
    SUM,
    SUMPRODUCT,
    UPPER,
)
from xlcalc.templates.kit.sentences import UNDO, Flag, flag
from xlcalc.templates.kit.workings import Working, Workings

_MARGIN = 40_000  # rows below a long table in which a stray one is noticed
_BETWEEN_CENTS = 1.0003  # so that no amount makes up for a cleared cell
_LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def _fails(*conditions: Expr) -> Expr:
    """A deleted cell makes a condition an error, which fails it too."""
    return NOT(IFERROR(AND(*conditions), False))


def _same(cells: Expr, others: Expr) -> Expr:
    """A blank is the same as "", and not as 0."""
    return SUMPRODUCT((cells != others) + (ISNUMBER(cells) != ISNUMBER(others))) == 0


def in_place(cells: Labelled, label: Box, neighbour: Box | None = None) -> Flag:
    """The cells stand where they did from their `label`, which is still in the row of its `neighbour`."""
    caption, box = reference(cells.sheet, label), cells.box
    conditions = [
        caption == cells.label,
        ROW(cells.corner) == ROW(caption) + (box.top - label.top),
        COLUMN(cells.corner) == COLUMN(caption) + (box.left - label.left),
        *([ROWS(cells) == box.rows] if box.rows > 1 else []),
        *([COLUMNS(cells) == box.columns] if box.columns > 1 else []),
        *([ROW(caption) == ROW(reference(cells.sheet, neighbour))] if neighbour else []),
    ]
    return flag(
        _fails(*conditions),
        '"{label}" on the sheet {tab} has been moved or renamed, or has lost or gained a row; {undo}',
        label=cells.label,
        tab=cells.sheet.title,
        undo=UNDO,
    )


def nothing_below(column: Labelled) -> Flag:
    """What is pasted past a table's end must not be lost in silence."""
    below = reference(column.sheet, column.box._replace(top=column.box.top + column.rows, rows=1))
    first_below = reference(column.sheet, Box(column.box.top + column.rows, column.box.left))
    return flag(
        _fails(COUNTA(below) == 0, ROW(first_below) == column.row_of(column.rows + 1)),
        '"{label}" on the sheet {tab} has room for {rows:,} rows; clear what is below them.',
        label=column.label,
        tab=column.sheet.title,
        rows=column.rows,
    )


def in_step(column: Labelled, first: Labelled) -> Flag:
    """For a table that may gain and lose whole rows: the column is under its heading, and level with the first."""
    heading = reference(column.sheet, column.box._replace(top=column.box.top - 1, rows=1))
    is_level = ROW(column.corner) == ROW(first.corner), ROWS(column) == ROWS(first)
    return flag(
        _fails(
            heading == column.label,
            ROW(column.corner) == ROW(heading) + 1,
            COLUMN(column.corner) == COLUMN(heading),
            *is_level,
        ),
        '"{label}" on the sheet {tab} has been moved or renamed, or has a new row above its first; {undo}',
        label=column.label,
        tab=column.sheet.title,
        undo=UNDO,
    )


def room_left(columns: Sequence[Labelled]) -> Flag:
    """For such a table, `nothing_below`."""
    first = columns[0]
    below = Box(first.box.top + first.rows, first.box.left, _MARGIN, len(columns))
    starts_there = ROW(reference(first.sheet, below._replace(rows=1, columns=1))) == ROW(first.corner) + ROWS(first)
    return flag(
        _fails(COUNTA(reference(first.sheet, below)) == 0, starts_there),
        "The sheet {tab} has room up to row {row}; clear what is below, or import this workbook into a new one.",
        tab=first.sheet.title,
        row=ROW(first.corner) + ROWS(first) - 1,
    )


def digest(cells: Labelled) -> Expr:
    """A number that changes with nearly any change to a column that is too long for a frozen copy to remember."""
    letters = (IFERROR(FIND(UPPER(MID(cells, at, 1)), _LETTERS), 0) * at for at in (1, 2, 3))
    of_text = IF(COUNTA(cells) > COUNT(cells), SUMPRODUCT(ISTEXT(cells) * reduce(add, letters, LEN(cells))), 0)
    return ROUND(_BETWEEN_CENTS * COUNTA(cells) + SUM(cells) + of_text, 4)


def digest_of(cells: Sequence[object]) -> float:
    """What `digest` gives for these filled cells. An import stores this, since the formula is slow there."""
    counts = Counter(cell for cell in cells if isinstance(cell, str))
    of_text = sum(
        times * (len(text) + sum(at * (_LETTERS.find(text[at - 1 : at].upper()) + 1) for at in (1, 2, 3)))
        for text, times in counts.items()
    )
    return round(_BETWEEN_CENTS * len(cells) + fsum(cell for cell in cells if type(cell) is float) + of_text, 4)


def still_computed(result: Labelled, formula: Expr, is_frozen: Expr) -> Flag:
    """A whole array can still be replaced by its values. Asking xlcalc again, to compare, would double the calls."""
    if calls_xlcalc(formula):
        intact = OR(is_frozen, ISFORMULA(reference(result.sheet, result.box._replace(rows=1, columns=1))))
    else:
        intact = _same(result, formula)
    return flag(
        _fails(intact),
        '"{label}" on the sheet {tab} has been typed over; {undo}',
        label=result.label,
        tab=result.sheet.title,
        undo=UNDO,
    )


def arrays_left_behind(work: Workings, result: Working, inputs: Sequence[Named]) -> None:
    """A program with no array formulas may keep their stored values, those of all the other guards too.

    So an array copies each input, and one plain formula gives TRUE once a copy differs.
    """

    def differs(cells: Named) -> Expr:
        copy = work.reserve(f"{cells}_as_copied", cells.rows, cells.box.columns)
        copy.enter_as(IF(ISERROR(cells), "", IF(cells == "", "", cells)), is_array=True)
        count = IFERROR(SUMPRODUCT(1 * (cells != copy)), 0) + ABS(COUNT(cells) - COUNT(copy))
        return work.reserve(f"{cells}_differs").enter_as(count, is_array=False) if cells.rows > 1 else count

    result.enter_as(SUM(*map(differs, inputs)) > 0, is_array=False)


def changed_since_frozen(
    work: Workings, edited_input: Working, is_frozen: Expr, remembered: Sequence[Labelled]
) -> Flag:
    """Freezing keeps only the value of a formula that mentions one of ours, which makes such a formula a memory."""

    def changed(cells: Named) -> Expr:
        value: Value = IF(cells == "", "", cells)
        then = work.reserve(f"{cells}_when_frozen", cells.rows, cells.box.columns)
        then.define(IF(True, value, Call("XLCALC_VERSION")))
        return _fails(_same(cells, then))

    work.first_problem(edited_input, *(Flag(IF(is_frozen, changed(cells), False), cells.label) for cells in remembered))
    return flag(
        AND(is_frozen, edited_input != ""),
        'This copy is frozen, and "{label}" has changed since; undo that, or make the change in the original.',
        label=edited_input,
    )
