"""Finding the tables of results in a file, and the rows of each that are results."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from xlcalc.errors import Where, show
from xlcalc.files import HostError
from xlcalc.importing.headings import Column, Headings, by_letter, key_of, read_flags, read_headings, with_flag
from xlcalc.importing.results import MOST_ROWS, ImportFlags, Statement
from xlcalc.importing.spellings import MEANINGS, OF_A_STATEMENT
from xlcalc.importing.tables import BrokenRow, Row, Tab
from xlcalc.reading.cells import is_blank
from xlcalc.reading.row_names import is_total

_MOST_ABOVE = 50  # filled rows above the headings; a title and a summary take far fewer
_MOST_NAMED = 10  # rows in one sentence
_MOST_SHOWN = 3  # values of a column
_HAS_NO_WORD = re.compile(r"(?:\D{0,4}\d[\W\d]*\D{0,4})?")  # such as a date, an amount or a blank
_NO_MONEY = ("event", "currency", "kind", "notes", "ignore", "stakes", "site", "id", "player", "")


@dataclass
class ResultsTable:
    headings: Row
    layout: str
    columns: list[Column]
    rows: list[Row]
    notes: list[str]
    """Sentences about anything that was left out or assumed. Each later step adds its own."""
    sheet: str = ""
    """In a workbook of several."""
    title: str = ""
    statement: Statement | None = None

    @property
    def of_sheet(self) -> str:
        return f" of the sheet {show(self.sheet)}" if self.sheet else ""

    def meaning(self, meaning: str) -> list[Column]:
        """The likeliest first."""
        return sorted((column for column in self.columns if column.meaning == meaning), key=lambda each: each.rank)

    @property
    def naming(self) -> list[Column]:
        """The columns that name the rows. One that a flag calls the stakes may have the tournaments' names too."""
        return self.meaning("event") + [column for column in self.meaning("stakes") if not column.rank]

    def replace(self, column: Column) -> None:
        self.columns = [column if other.position == column.position else other for other in self.columns]

    def cells(self, column: Column) -> list[object]:
        return [row.cells.get(column.position) for row in self.rows]

    def where(self, row: Row, column: Column) -> Where:
        """How a refusal names a cell."""
        return Where(f"{show(column.heading)} in row {row.number}{self.of_sheet}")

    def sample(self, column: Column) -> str:
        """How a question shows a column. It starts with a cell that is not 0."""
        rows = [row for row in self.rows if str(row.cells.get(column.position, "")).strip("0.,")] or self.rows
        first, *others = islice(dict.fromkeys(row.cells.get(column.position, "") for row in rows), _MOST_SHOWN)
        more = f", and further down {' and '.join(map(show, others))}" * bool(others)
        return f"{self.where(rows[0], column).argument} is {show(first)}{more}"

    def leave_out(self, rows: Sequence[Row], reason: str) -> None:
        if rows:
            numbers = {row.number for row in rows}
            self.rows = [row for row in self.rows if row.number not in numbers]
            self.notes.append(f"Left out {self.named(rows)}, {reason}.")

    def named(self, rows: Sequence[Row]) -> str:
        numbers = ", ".join(str(row.number) for row in rows[:_MOST_NAMED])
        more = f" and {len(rows) - _MOST_NAMED:,} more" if len(rows) > _MOST_NAMED else ""
        return f"row{'s' * (len(rows) > 1)} {numbers}{more}{self.of_sheet}"


def find_tables(path: Path, tabs: list[Tab], choices: ImportFlags) -> list[ResultsTable]:
    """One for a text file, and for a workbook one for each sheet that has the headings."""
    flags, sheets = read_flags(choices.columns), [tab.sheet for tab in tabs if tab.sheet]
    named = [each for each in tabs if each.sheet in choices.sheets]
    wanted = named or [each for each in tabs if each.is_visible]
    candidates = [(headings, tab) for tab in wanted if (headings := _best_headings(tab, flags))]
    usable = [(headings, tab) for headings, tab in candidates if not headings.missing]
    if not usable:
        raise _no_headings(path, [headings for headings, _ in candidates])
    tables = [_table(*each, flags, len(sheets) > 1) for each in usable[: None if sheets else 1]]
    if sum(len(table.rows) for table in tables) > MOST_ROWS:
        raise HostError(f"{path} has more than {MOST_ROWS:,} results; split it, by year for example.")
    filled = [table for table in tables if table.rows]
    if not filled:
        raise HostError(
            f"{path} has no results below its headings in row {tables[0].headings.number}; give one that has."
        )
    for headings, tab in candidates:
        if tab.sheet and headings.missing:
            filled[0].notes.append(f"The sheet {show(tab.sheet)} was not read: it has no {headings.missing[0]}.")
    for tab in () if named else (each for each in tabs if not each.is_visible):
        filled[0].notes.append(f"The sheet {show(tab.sheet)} is hidden, and was not read.")
    return filled


def _table(headings: Headings, tab: Tab, flags: dict[str, str], names_sheet: bool) -> ResultsTable:
    table = ResultsTable(
        headings.row, headings.layout, headings.columns, [], [], tab.sheet * names_sheet, headings.title
    )
    table.rows.extend(islice(_results(table, tab.rows), MOST_ROWS + 1))
    if table.rows:
        _check_widths(table)
    unheaded = set().union(*(row.cells for row in table.rows)) - headings.row.cells.keys()
    table.columns += [with_flag(Column(at, by_letter(at), rank=1), flags) for at in sorted(unheaded)]
    return table


def check_column_flags(files: str, flags: Sequence[str], tables: Sequence[ResultsTable]) -> None:
    """Each must fit one of the files."""
    columns = (column for table in tables for column in table.columns)
    keys = {key_of(name) for column in columns for name in (column.heading, by_letter(column.position))}
    for flag in flags:
        if key_of(flag.rpartition("=")[0]) not in keys:
            raise HostError(f"{files} has no heading for --column {show(flag)}; spell it as the file does.")


def _best_headings(tab: Tab, flags: dict[str, str]) -> Headings | None:
    """The first row that has all the headings, after which the reading goes on. Or else the one that has most."""
    tried: list[Headings] = []
    with suppress(BrokenRow):  # as is likely with the wrong separator
        for row in islice(tab.rows, _MOST_ABOVE + 1):
            title = " ".join(str(cell) for each in tried for cell in each.row.cells.values())
            tried.append(read_headings(row, flags)._replace(title=title))
            if len(tried) > 1:
                tried[-2] = tried[-2]._replace(below=row)
            # A flag that goes by a column's letter fits any row, a title too.
            if not tried[-1].missing and len(row.cells) > 1:
                break
    return min(tried, key=_distance, default=None)


def _distance(headings: Headings) -> tuple[int, int]:
    return len(headings.missing), -len(headings.row.cells)


def _no_headings(path: Path, tried: list[Headings]) -> HostError:
    if not tried:
        return HostError(f"{path} has no rows that can be read; give a CSV or .xlsx with a date, a cost and a cash.")
    best = min(tried, key=_distance)
    amounts = [column for column in best.columns if re.search(OF_A_STATEMENT, column.key) and not column.meaning]
    if amounts and "cost" in best.missing:
        return HostError(
            f"{path} is a site's statement, with a row for each transaction under {show(amounts[0].heading)}. Of "
            "those, only PokerStars' audit in English can be read; give a file with a row for each tournament, such "
            f"as SharkScope's export. If it lists only deposits and withdrawals, add {amounts[0].flag('profit')}."
        )
    below = best.below.cells if best.below else {}
    unknown = [
        each for each in best.columns if not each.meaning and _HAS_NO_WORD.fullmatch(str(below.get(each.position, "")))
    ]
    example = " ".join(column.flag(need) for column, need in zip(unknown, best.missing, strict=False))
    return HostError(
        f"{path} has no heading for the {' or the '.join(best.missing)}, as row {best.row.number} is "
        f"{show(', '.join(map(str, best.row.cells.values())))}; head its columns Date, Cost and Cash"
        + (f", or say what they are, as in {example}. The meanings are {', '.join(MEANINGS)}." if example else ".")
    )


def _results(table: ResultsTable, rows: Iterator[Row]) -> Iterator[Row]:
    left_out: dict[str, list[Row]] = {}
    date, events = table.meaning("date")[0].position, [column.position for column in table.meaning("event")[:1]]
    needed = [column.position for column in table.columns if column.meaning not in _NO_MONEY]
    for row in rows:
        labels = row.cells.values() if date not in row.cells else map(row.cells.get, [date, *events])
        if row.cells == table.headings.cells:
            reason = "the headings again"
        elif any(isinstance(label, str) and not label[0].isdigit() and is_total(label) for label in labels):
            reason = "a total"
        # A lone text in a file of separated cells may be a whole row with another separator, so it is refused later.
        elif row.width != 1 and all(is_blank(row.cells.get(position)) for position in needed):
            reason = "no date and no amount"
        else:
            yield row
            continue
        left_out.setdefault(reason, []).append(row)
    table.notes.extend(f"Left out {table.named(rows)}, with {reason}." for reason, rows in left_out.items())


def _check_widths(table: ResultsTable) -> None:
    """A separator too many or too few, as from an unquoted 5,50, moves the cells after it to the wrong headings."""
    heading = table.headings
    usual = Counter(row.width for row in table.rows).most_common(1)[0][0]
    last_used = max(column.position for column in table.columns if column.meaning not in ("", "ignore"))
    for row in table.rows:
        if row.width > heading.width and (row.width != usual or max(row.cells) >= heading.width):
            raise HostError(
                f"Row {row.number} has {row.width} cells under {heading.width} headings, in "
                f"{show(' | '.join(map(str, row.cells.values())))}; put quotation marks around any cell with a comma."
            )
    short = [row for row in table.rows if 0 < row.width <= last_used]
    if short:
        table.notes.append(f"Cells are missing at the end of {table.named(short)}, and were taken as blank.")
