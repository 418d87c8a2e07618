"""Finding the table of results in a file, and the rows of it that are tournaments."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from xlcalc.errors import Where, show
from xlcalc.files import HostError
from xlcalc.formulas.reading.cells import is_blank
from xlcalc.formulas.reading.words import normalized
from xlcalc.importing.headings import Column, Headings, read_headings
from xlcalc.importing.results import MOST_ROWS
from xlcalc.importing.tables import BrokenRow, Reading, Row, readings_of

_MOST_ABOVE = 50  # filled rows above the headings; a title and a summary take far fewer
_MOST_NAMED = 10  # rows in one sentence
_TOTAL = re.compile(r"(?:grand |sub-?)?(?:totals?|totais|sum|soma)(?: geral)?:?")


class Source(NamedTuple):
    headings: Headings
    columns: dict[str, Column]
    rows: list[Row]
    notes: list[str]
    """Sentences about anything that was left out or assumed. Each later step adds its own."""

    def cell(self, row: Row, role: str) -> object:
        return row.cells.get(self.columns[role].position) if role in self.columns else None

    def where(self, row: Row, role: str) -> Where:
        """How a refusal names a cell."""
        return Where(f"{show(self.columns[role].heading)} in row {row.number}")


def open_source(path: Path) -> Source:
    candidates = [(headings, reading) for reading in readings_of(path) if (headings := _best_headings(reading))]
    usable = [(headings, reading) for headings, reading in candidates if not headings.missing]
    if not usable:
        raise _no_headings(path, [headings for headings, _ in candidates])
    (headings, reading), *others = usable
    source = Source(headings, headings.chosen(), [], [])
    for _, other in others if reading.sheet else ():
        source.notes.append(
            f"Only the sheet {show(reading.sheet)} was read; to have {show(other.sheet)} too, put its rows there."
        )
    source.rows.extend(islice(_tournaments(source, reading.rows), MOST_ROWS + 1))
    if len(source.rows) > MOST_ROWS:
        raise HostError(f"{path} has more than {MOST_ROWS:,} results; split it, by year for example.")
    if not source.rows:
        raise HostError(f"{path} has no results below its headings in row {headings.row.number}; give one that has.")
    _check_widths(source)
    return source


def rows_named(rows: Sequence[Row]) -> str:
    """
    >>> rows_named([Row(4, {})]), rows_named([Row(4, {}), Row(9, {})])
    ('row 4', 'rows 4, 9')
    """
    numbers = ", ".join(str(row.number) for row in rows[:_MOST_NAMED])
    more = f" and {len(rows) - _MOST_NAMED:,} more" if len(rows) > _MOST_NAMED else ""
    return f"row{'s' * (len(rows) > 1)} {numbers}{more}"


def _best_headings(reading: Reading) -> Headings | None:
    """The first row that has all the headings, after which the reading goes on. Or else the one that has most."""
    tried = []
    with suppress(BrokenRow):  # as is likely with the wrong separator
        for row in islice(reading.rows, _MOST_ABOVE + 1):
            tried.append(read_headings(row))
            if not tried[-1].missing:
                break
    return min(tried, key=_distance, default=None)


def _distance(headings: Headings) -> tuple[int, int]:
    return len(headings.missing), -len(headings.row.cells)


def _no_headings(path: Path, tried: list[Headings]) -> HostError:
    if not tried:
        return HostError(f"{path} has no rows that can be read; give a CSV or .xlsx with a date, a cost and a cash.")
    best = min(tried, key=_distance)
    seen = show(", ".join(map(str, best.row.cells.values())))
    return HostError(
        f"{path} has no heading for the {' or the '.join(best.missing)}, as row {best.row.number} is {seen}; "
        "head its columns Date, Cost and Cash, or Data, Custo and Prêmio."
    )


def _tournaments(source: Source, rows: Iterator[Row]) -> Iterator[Row]:
    left_out: dict[str, list[Row]] = {}
    for row in rows:
        if reason := _why_no_tournament(source, row):
            left_out.setdefault(reason, []).append(row)
        else:
            yield row
    source.notes.extend(f"Left out {rows_named(rows)}, with {reason}." for reason, rows in left_out.items())


def _why_no_tournament(source: Source, row: Row) -> str:
    if row.cells == source.headings.row.cells:
        return "the headings again"
    date = source.cell(row, "date")
    labels = row.cells.values() if is_blank(date) else [date]
    if any(isinstance(label, str) and _TOTAL.fullmatch(normalized(label)) for label in labels):
        return "a total"
    # A lone text in a file of separated cells may be a whole row with another separator, so it is refused later.
    is_lone = row.width == 1
    if not is_lone and all(is_blank(source.cell(row, role)) for role in source.columns.keys() - {"event", "currency"}):
        return "no date and no amount"
    return ""


def _check_widths(source: Source) -> None:
    """A separator too many or too few, as from an unquoted 5,50, moves the cells after it to the wrong headings."""
    heading = source.headings.row
    usual = Counter(row.width for row in source.rows).most_common(1)[0][0]
    last_used = max(column.position for column in source.columns.values())
    for row in source.rows:
        if row.width > heading.width and (row.width != usual or max(row.cells) >= heading.width):
            raise HostError(
                f"Row {row.number} has {row.width} cells under {heading.width} headings, in "
                f"{show(' | '.join(map(str, row.cells.values())))}; put quotation marks around any cell with a comma."
            )
    short = [row for row in source.rows if 0 < row.width <= last_used]
    if short:
        source.notes.append(f"Cells are missing at the end of {rows_named(short)}, and were taken as blank.")
