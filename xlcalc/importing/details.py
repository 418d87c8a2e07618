"""The columns of a file that move no money by themselves: dates, names, hours, fields and shares sold."""

import datetime
import re
from collections.abc import Sequence

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import Phrase, Refusal, UnreadableInput, Where, show
from xlcalc.files import HostError
from xlcalc.importing.amounts import amount_in
from xlcalc.importing.headings import Column
from xlcalc.importing.results import to_check
from xlcalc.importing.source import ResultsTable
from xlcalc.reading.cells import is_blank
from xlcalc.reading.dates import Moment, cell_date, dates_in_one_order
from xlcalc.reading.logs import HOURS, MARKUP, hours_in

_LONGEST_TEXT = 32_767  # what a cell holds
_MOST_TEXT_BYTES = 10_000_000  # a workbook must stay small enough for recalc
_CLOCK = re.compile(r"([0-9]{1,2})[:h]([0-9]{2})(?::[0-9]{2})? ?(?:([ap])\.?m\.?)?", re.IGNORECASE)
_A_SHARE_SOLD = re.compile(
    r"(?i)\b(?:sold|vendi\w*) (?:[0-9]+ ?%|half|metade)|[0-9] ?% (?:sold|vendid)|(?:half|%) of (?:me|my action)\b"
    r"|\bswap\w* [0-9]+ ?%|[0-9] ?% swap|\b(?:staked|backed) by\b"
    r"|\b(?:had|has|took|bought|gets|got) (?:half|a piece|[0-9]+ ?%)\.?$"
)
_MORE_ENTRIES = re.compile(r"(?i)\b(?:re-?entered|re-?bought|[2-9] bullets|[1-9] (?:re-?entr|re-?buy))|^x[2-9]$")
_BULLETS_IN_A_NAME = re.compile(r"(?i)\b[2-9] bullets|[ (]x[2-9]\)?$")
_A_SPIN = re.compile(r"(?i)spin|expresso|twister|blast|jackpot")  # whose x3 is its prize
_COUNTS_ENTRIES = ["cost", "bullets", "rebuys", "extra-cost", "profit"]
_BOUNTIES_ON_TOP = re.compile(r"(?i)(?:\+|\bplus\b)[^,;+]{0,20}\b(?:bount|kos?\b)")
_A_CURRENCY = re.compile(r"(?i)\b(?:in|em) (?:euros?|eur|pounds|gbp|reais|brl|cad|dollars|usd)\b")
_IN_A_NOTE = (
    (_A_SHARE_SOLD, ["sold", "kept"], "Share sold"),
    (_MORE_ENTRIES, _COUNTS_ENTRIES, "Bullets"),
    (_BOUNTIES_ON_TOP, ["bounties", "profit"], "Bounties won"),
    (_A_CURRENCY, ["currency"], "Currency"),
)
"""What a note may mention, the columns that would count it, and a heading to suggest."""
_HOUR, _DAY = datetime.timedelta(hours=1), datetime.timedelta(1)
_LONGEST_SESSION = 48  # hours; a bare duration above this is in minutes or seconds


def _time_of_day(cell: object) -> datetime.timedelta | None:
    if isinstance(cell, datetime.timedelta):
        return cell
    clock = _CLOCK.fullmatch(cell) if isinstance(cell, str) else None
    hour = clock and (int(clock[1]) % 12 + 12 * (clock[3].lower() == "p") if clock[3] else int(clock[1]))
    return datetime.timedelta(hours=hour or 0, minutes=int(clock[2])) if clock else None


def read_dates(tables: Sequence[ResultsTable], order: str | None) -> list[list[Moment]]:
    """All the tables show each other the order of day and month. A time in a column of its own is added."""
    places = [(table, row, table.meaning("date")[0]) for table in tables for row in table.rows]
    dates = []
    for table, row, column in places:
        if is_blank(cell := row.cells.get(column.position)):
            raise UnreadableInput("{where} is blank; type the date, or delete the row.", where=table.where(row, column))
        dates.append(cell_date(cell, table.where(row, column)))
    advice = Phrase(
        "add --dates dmy if the day comes first, --dates mdy if the month does, or --dates ymd if the year does"
    )
    moments = iter(dates_in_one_order(dates, lambda at: places[at][0].where(*places[at][1:]), advice, order))
    return [_with_times(table, [next(moments) for _ in table.rows]) for table in tables]


def _with_times(table: ResultsTable, days: list[Moment]) -> list[Moment]:
    for column in table.meaning("date")[1:]:
        times = list(map(_time_of_day, table.cells(column)))
        if any(times) and not any(day.hour or day.minute for day in days):
            days = [day + time if time else day for day, time in zip(days, times, strict=True)]
        else:
            table.replace(column.read_as("ignore"))
    return days


def read_texts(table: ResultsTable, meaning: str) -> list[str]:
    """Where the likeliest column is blank, the next one serves."""
    return [next(filter(None, texts), "") for texts in _texts(table, meaning)]


def read_notes(table: ResultsTable) -> list[str]:
    unread = [(words, heading) for words, meanings, heading in _IN_A_NOTE if not any(map(table.meaning, meanings))]
    for column in table.meaning("notes"):
        cells = ((row, cell) for row, cell in zip(table.rows, table.cells(column), strict=True) if cell)
        found = [(row, cell, heading) for row, cell in cells for words, heading in unread if words.search(str(cell))]
        if not found:
            _point_out_entries(table, column)
            continue
        rows, headings = [*{row.number: row for row, _, _ in found}.values()], {each[2]: None for each in found}
        if column.rank:
            raise HostError(
                f"{table.where(found[0][0], column).argument} is {show(found[0][1])}; give the file a column headed "
                f"{' and one headed '.join(headings)}, or add {column.flag('notes')} and mend the log afterwards, by "
                f"the notes of {table.named(rows)}."
            )
        table.notes.append(
            to_check(f"The notes of {table.named(rows)} speak of money that is not counted; type it into the log.")
        )
    return [" ".join(filter(None, notes))[:_LONGEST_TEXT] for notes in _texts(table, "notes")]


def check_entries_in_names(table: ResultsTable) -> None:
    """Beside the price of one entry, a name such as Hot 55 x3 may say all that was paid."""
    if table.layout or any(map(table.meaning, _COUNTS_ENTRIES)):
        return
    for column in (each for each in table.meaning("event")[:1] if each.rank):
        cells = zip(table.rows, map(str, table.cells(column)), strict=True)
        for row, name in (each for each in cells if _BULLETS_IN_A_NAME.search(each[1]) and not _A_SPIN.search(each[1])):
            raise HostError(
                f"{table.where(row, column).argument} is {show(name)}; give the file a column headed Bullets, or add "
                f"{column.flag('event')} if the buy-in is all that it cost."
            )


def _point_out_entries(table: ResultsTable, notes: Column) -> None:
    """Some write the price of one entry under Cost, and the others in a note."""
    if not any(map(table.meaning, ("bullets", "rebuys", "extra-cost", "profit", "buy-in"))):
        cells = zip(table.rows, table.cells(notes), strict=True)
        if rows := [row for row, cell in cells if cell and _MORE_ENTRIES.search(str(cell))]:
            table.notes.append(f"The notes of {table.named(rows)} speak of more entries; check that Cost has them all.")


def _texts(table: ResultsTable, meaning: str) -> list[tuple[str, ...]]:
    columns = [[""] * len(table.rows)]
    for column in table.naming if meaning == "event" else table.meaning(meaning):
        columns.append(
            [cell if isinstance(cell, str) else "" if cell is None else show(cell) for cell in table.cells(column)]
        )
        for row, text in zip(table.rows, columns[-1], strict=True):
            if len(text) > _LONGEST_TEXT:
                raise HostError(f"{table.where(row, column).argument} is too long for a cell; shorten {show(text)}.")
        if len("".join(columns[-1]).encode(errors="replace")) > _MOST_TEXT_BYTES:
            raise HostError(
                f"{show(column.heading)} holds over {_MOST_TEXT_BYTES // 1_000_000} MB of text; shorten it, or add "
                f"{column.flag('ignore')}."
            )
    return list(zip(*columns, strict=True))


def read_hours(table: ResultsTable, starts: list[Moment], is_cash_game: Sequence[bool]) -> list[float]:
    """Of the cash sessions, by their length or else by their end. 0 is not known."""
    hours = [0.0] * len(starts)
    for column in [*table.meaning("hours"), *table.meaning("minutes"), *table.meaning("end")]:
        if not any(is_cash_game):
            table.replace(column.read_as("ignore"))
        for at, (row, cell) in enumerate(zip(table.rows, table.cells(column), strict=True)):
            if is_cash_game[at] and not hours[at] and not is_blank(cell):
                length = _until(starts[at], cell) if column.meaning == "end" else _length(cell, column)
                is_bare = column.rank and column.meaning == "hours" and not column.key.startswith("h")
                if length is None or not 0 <= length <= (_LONGEST_SESSION if is_bare else HOURS.high):
                    raise HostError(
                        f"{table.where(row, column).argument} is {show(cell)}, which gives no length of a session; "
                        f"mend it, or add {column.flag('minutes')} if it is in minutes, or {column.flag('ignore')}."
                    )
                hours[at] = round(length, 2)
    return hours


def _length(cell: object, column: Column) -> float | None:
    if isinstance(cell, datetime.timedelta):
        return cell / _HOUR
    if isinstance(cell, str) and (clock := hours_in(cell)) is not None:
        return clock
    amount = amount_in(cell)
    if amount is None:
        return None
    return amount.value / (1000 if amount.doubtful_mark else 1) if column.meaning == "hours" else amount.value / 60


def _until(start: Moment, cell: object) -> float | None:
    if not start.hour and not start.minute:  # a bare date
        return 0
    if (time := _time_of_day(cell)) is not None:
        return (start.replace(hour=0, minute=0, second=0) + time - start) % _DAY / _HOUR
    try:
        _, *ends = cell_date(cell, Where("end"))
    except Refusal:
        return None
    return min(((end - start) / _HOUR for end in ends if end and end >= start), default=None)


def read_fields(table: ResultsTable) -> list[float]:
    """0 is not known. A field only widens the interval of the ROI, so one that cannot be read stops nothing."""
    for column in table.meaning("field")[:1]:
        cells = table.cells(column)
        amounts = {cell: amount_in(cell) for cell in set(cells)}
        sizes = {cell: each.value for cell, each in amounts.items() if each and each.value > 1 and each.value % 1 == 0}
        odd = {
            cell
            for cell, each in amounts.items()
            if cell not in sizes and not is_blank(cell) and (not each or each.value)
        }
        if rows := [row for row, cell in zip(table.rows, cells, strict=True) if cell in odd]:
            table.notes.append(
                f"{show(column.heading)} is no size of a field in {table.named(rows)}, and was left blank."
            )
        return [sizes.get(cell, 0) for cell in cells]
    return [0] * len(table.rows)


def read_shares(table: ResultsTable) -> tuple[Floats, Floats]:
    """The share sold, and its markup."""
    sold: Floats = np.zeros(len(table.rows))
    markups: Floats = sold + 1
    for column in (table.meaning("sold") + table.meaning("kept"))[:1]:
        in_percent = "%" in column.heading or "percent" in column.key
        sold = _shares(table, column, 0, (0, 1), in_percent, "a share such as 50%")
        if column.meaning == "kept":
            sold = np.where(list(map(is_blank, table.cells(column))), 0, (1 - sold).round(10))
    for column in table.meaning("markup")[:1]:
        markups = _shares(table, column, 1, (MARKUP.low, MARKUP.high), False, "a multiple such as 1.2")
    return sold, markups


def _shares(
    table: ResultsTable, column: Column, blank: float, ends: tuple[float, float], in_percent: bool, wanted: str
) -> Floats:
    cells = table.cells(column)
    amounts = list(map(amount_in, cells))
    values = [each.value / (1000 if each.doubtful_mark else 1) if each else 0 for each in amounts]
    scale = 100 if (in_percent or not column.rank) and ends[1] == 1 and max(values) > 1 else 1
    shares = np.array(
        [value / (1 if not each or each.unit else scale) or blank for value, each in zip(values, amounts, strict=True)]
    )
    for row, cell, amount, share in zip(table.rows, cells, amounts, shares, strict=True):
        if not is_blank(cell) and (not amount or amount.currencies or not ends[0] <= share <= ends[1]):
            percent = f"{column.flag('sold')} if it is a percentage, or " * bool(column.rank and ends[1] == 1)
            raise HostError(
                f"{table.where(row, column).argument} is {show(cell)}; use {wanted}, or add "
                f"{percent}{column.flag('ignore')}."
            )
    return shares
