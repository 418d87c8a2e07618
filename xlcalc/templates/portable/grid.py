"""`tournament/house_grid.py` and `reading/grid_headings.py` in ordinary formulas."""

from collections.abc import Callable
from typing import NamedTuple

from xlcalc.reading.grid_headings import LAST_DAY, LATEST_DATE, ROUND_FIELD
from xlcalc.reading.places import EARLIEST_DATE
from xlcalc.templates.kit import typed_text
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import (
    AND,
    CHOOSE,
    FIND,
    IF,
    IFERROR,
    INDEX,
    INT,
    ISNUMBER,
    LEFT,
    LEN,
    MAX,
    MID,
    MIN,
    MOD,
    NOT,
    OR,
    RIGHT,
    ROUND,
    SUBSTITUTE,
    SUMPRODUCT,
    how_many,
)
from xlcalc.templates.kit.inputs import Input, number_in
from xlcalc.templates.kit.number_text import as_it_is
from xlcalc.templates.kit.sentences import Flag, flag, say
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.payouts.grid import COLUMNS, ROWS, HouseGrid
from xlcalc.templates.portable.prizes import is_whole, last_rise

_NO_END = 1e9
_ORDINAL = "#"
_SPELLINGS = [
    *((word, "") for word in ("players", "entries", "jogadores", "entradas", "places", "place", "lugar", "up to")),
    *((word, "+") for word in ("or more", "ou mais")),
    *((word, "-") for word in ("to", " ao ", " a ", " até ", "–", "—")),
    ("até", ""),
    *((ending, _ORDINAL) for ending in typed_text.ORDINAL_ENDINGS),
    *typed_text.SPACES,
]


class Column(NamedTuple):
    """The grid's column for tonight's field: a share for each row, and how many places get it."""

    shares: Working
    counts: Working
    problem: Working


class _Headings(NamedTuple):
    firsts: Working
    """0 for a bare number, which only says where its band ends."""
    lasts: Working
    problem: Flag


def column_for(book: Book, grid: HouseGrid, entries: Expr, in_use: Expr, most_places: int) -> Column:
    work = book.work
    letters = work.constants("Grid_letters", grid.fields.box.letters)

    def at(typed: Input, row: Value, column: Value | None) -> Expr:
        address = (typed.box.letter if column is None else letters[column]) & typed.row_of(row)
        return say("Cell {address} of the sheet {tab}", address=address, tab=typed.sheet.title)

    fields = _headings(book, COLUMNS, lambda n: INDEX(grid.fields, 1, n), lambda n: at(grid.fields, 1, n), True)
    places = _headings(book, ROWS, grid.places.__getitem__, lambda n: at(grid.places, n, None), False)
    unreadable = work.first_problem(
        "Grid_problem",
        fields.problem,
        places.problem,
        flag(
            entries < fields.firsts[1],
            "There are {entries} entries, and the sheet House grid starts at {least}; add a column there.",
            entries=entries,
            least=fields.firsts[1],
        ),
        flag(
            entries > MAX(fields.lasts),
            "There are {entries} entries, and the sheet House grid goes up to {most}; add a column there.",
            entries=entries,
            most=MAX(fields.lasts),
        ),
    )
    is_ready = work.value("Grid_is_ready", AND(in_use, unreadable == ""))
    column = work.value("Grid_column", MIN(SUMPRODUCT((fields.lasts > 0) * (fields.lasts < entries)) + 1, COLUMNS))

    def cell(row: Value) -> Expr:
        return INDEX(grid.shares, row, column)

    texts = typed_text.replaced(work, "Grid_share_text", ROWS, cell, [*typed_text.SPACES, ("–", "-"), ("—", "-")])
    shares = work.column(
        "Grid_column_shares",
        ROWS,
        lambda row: IF(
            AND(is_ready, texts[row] != "-"), number_in(cell(row), typed_text.amount_or_percent(texts[row])), 0
        ),
    )
    lasts = places.lasts
    counts = work.column("Grid_count", ROWS, lambda row: IF(shares[row] > 0, lasts[row] - lasts.above(row), 0))
    wrong = work.value("Grid_no_share", book.last_row(shares < 0, ROWS))
    misfit = work.value("Grid_misfit", MAX(last_rise(book, shares), book.last_row((shares > 0) * (lasts == 0), ROWS)))
    paid, total = (work.value("Grid_sum", SUMPRODUCT(each)) for each in (counts, shares * counts))
    whole = work.value("Grid_whole", IF(total > 10, 100, 1))
    problem = work.first_problem(
        "Grid_column_problem",
        unreadable,
        flag(
            wrong > 0,
            '{where} is "{typed}"; type a plain number, 0 or more.',
            where=at(grid.shares, wrong, column),
            typed=as_it_is(cell(wrong)),
        ),
        flag(
            OR(paid == 0, misfit > 0),
            "{where} does not fit; the column for {entries} entries must fall from first place down, with no gap, and "
            "with places beside each share. A band's share is for each of its places.",
            where=at(grid.shares, MAX(misfit, 1), column),
            entries=entries,
        ),
        flag(
            paid > entries,
            "This pays {paid} places, and there are {entries} entries; check both.",
            paid=paid,
            entries=entries,
        ),
        flag(paid >= most_places, "This workbook has room for fewer than {most:,} places.", most=most_places),
        flag(
            NOT(is_whole(total / whole)),
            "{where} starts a column whose percentages add up to {total}%; make them 100%, counting a band's once for "
            "each of its places.",
            where=at(grid.shares, 1, column),
            total=as_it_is(ROUND(100 * total / whole, 4)),
        ),
    )
    return Column(
        work.column("Grid_share", ROWS, lambda row: IF(problem == "", shares[row] / whole, 0)), counts, problem
    )


def _headings(
    book: Book, size: int, cell: Callable[[Value], Expr], where: Callable[[Expr], Expr], may_start_late: bool
) -> _Headings:
    work = book.work
    marked = typed_text.replaced(work, "Heading_marked", size, cell, _SPELLINGS)
    texts = work.column("Heading", size, lambda n: SUBSTITUTE(marked[n], _ORDINAL, ""))
    # For 2-20, 61+ and 20, these are 2, 61 and 20, and then 20, nothing and 20.
    ends = work.column("Heading_cut", size, lambda n: MIN(FIND("-", texts[n] & "-"), FIND("+", texts[n] & "+")))
    after = work.column("Heading_end", size, lambda n: MID(texts[n], IF(ends[n] > LEN(texts[n]), 1, ends[n] + 1), 99))
    before = work.column("Heading_start", size, lambda n: LEFT(texts[n], ends[n] - 1))

    def first(n: int) -> Expr:
        return IF(OR(marked[n] == before[n], texts[n] == "-"), 0, IFERROR(typed_text.whole(before[n]), -1))

    def last(n: int) -> Expr:
        read = IF(AND(RIGHT(texts[n], 1) == "+", after[n] == ""), _NO_END, IFERROR(typed_text.whole(after[n]), -1))
        return IF(ISNUMBER(cell(n)), cell(n), IF(SUBSTITUTE(texts[n], "-", "") == "", 0, read))

    firsts, lasts = work.column("Heading_first", size, first), work.column("Heading_last", size, last)
    used = work.value("Headings_used", MAX(book.last_row(lasts != 0, size), 1))

    def fault(n: int) -> Expr:
        end, above = lasts[n], lasts.above(n)
        is_date = AND(
            ISNUMBER(cell(n)), end > EARLIEST_DATE, end <= LATEST_DATE, above < LAST_DAY, MOD(end, ROUND_FIELD) > 0
        )
        has_gap = False if n == 1 and may_start_late else AND(firsts[n] > 0, firsts[n] != above + 1, above < _NO_END)
        falls = OR(end <= above, end < firsts[n], end != INT(end))
        return IF(used < n, 0, IF(is_date, 1, IF(MIN(firsts[n], end) < 0, 2, IF(has_gap, 3, IF(falls, 4, 0)))))

    faults = work.column("Heading_fault", size, fault)
    n = work.value("First_fault", book.first_row(faults > 0, size))
    facts = {"where": where(n), "typed": as_it_is(cell(n))}
    sentence = CHOOSE(
        faults[n],
        say(
            "{where} is {typed}, a band that the spreadsheet seems to have turned into a date; "
            "format the cells as text and enter it again, or write it as 10 to 12.",
            **facts,
        ),
        say('{where} is "{typed}"; write a number such as 20, or a band such as 21-60.', **facts),
        say(
            '{where} is "{typed}", but this band must start at {next}; leave no gap and no overlap between bands.',
            next=IF(n > 1, lasts[n - 1], 0) + 1,
            **facts,
        ),
        say('{where} is "{typed}"; use whole numbers, each larger than the one before.', **facts),
    )
    return _Headings(firsts, lasts, Flag(how_many(faults > 0) > 0, sentence))
