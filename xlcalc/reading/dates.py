"""Dates as people write them: `2026-01-31 21:57`, `31/01/2026`, `Jan 31, 2026`, `31 de janeiro de 2026`."""

import datetime
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from xlcalc.errors import Phrase, Refusal, UnreadableInput, Where
from xlcalc.reading.amounts import tidy
from xlcalc.reading.cells import checked_text
from xlcalc.reading.words import normalized

Moment = datetime.datetime

_DAY_ZERO = Moment(1899, 12, 30)  # from which a spreadsheet counts days
_YEARS = range(1950, 2200)  # outside these, a number is an amount or a typo, and no date
_MONTH_NAMES = (
    "january janeiro, february fevereiro, march marco, april abril, may maio, june junho, july julho, "
    "august agosto, september sept setembro, october outubro, november novembro, december dezembro"
)
MONTHS = {
    spelling: month
    for month, names in enumerate(_MONTH_NAMES.split(","), 1)
    for name in names.split()
    for spelling in (name, name[:3])
}
_LONGEST_DATE = 70
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun|seg|ter|qua|qui|sex|sab|dom)[a-z-]*\.?,? ")
_TIME = re.compile(
    r"(?:t|,? (?:at |as |- )?)([0-9]{1,2})[:h]([0-9]{2})(?::([0-9]{2})(?:[.,][0-9]+)?)? ?(?:([ap])\.?m\.?)?"
    r" ?\(?[a-z]{0,4}(?:[-+][0-9:]{1,5})?\)?$"  # a time zone, which is left as it is
)
_YEAR_FIRST = re.compile(r"([0-9]{4})([-/.]?)([0-9]{2}|(?<![0-9])[0-9])\2([0-9]{2}|(?<![0-9])[0-9])")
_YEAR_LAST = re.compile(r"([0-9]{1,2})([-/.])([0-9]{1,2})\2([0-9]{4}|[0-9]{2})")
_DAY, _NAME, _YEAR = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|o)?", r"(?P<name>[a-z]+)", r"(?P<year>[0-9]{4}|[0-9]{2})"
_GAP = r"(?:\.? de |[-/., ]+)"
_NAMED = [re.compile(_GAP.join(parts)) for parts in ((_DAY, _NAME, _YEAR), (_NAME, _DAY, _YEAR))]


class TypedDate(NamedTuple):
    """A date before the rest of its column has had a say. A reading that gives no date is None."""

    typed: object
    day_first: Moment | None
    month_first: Moment | None
    year_first: Moment | None = None
    """For a date such as 26/01/05."""


def cell_date(cell: object, where: Where) -> TypedDate:
    """The date in a cell that is not blank.

    >>> print(cell_date("3 de fev. de 2026 21h30", Where("dates")).day_first)
    2026-02-03 21:30:00
    """
    meanings: list[Moment | None] = [None]
    with suppress(ValueError, OverflowError):
        if isinstance(cell, Moment):
            meanings = [cell.replace(tzinfo=None)]
        elif isinstance(cell, datetime.date):
            meanings = [Moment(cell.year, cell.month, cell.day)]
        elif isinstance(cell, int | float):
            meanings = [from_days(cell)]
    if isinstance(cell, str) and len(checked_text(cell, where)) <= _LONGEST_DATE:
        meanings = _from_text(normalized(tidy(cell)))
    meanings = [moment if moment and moment.year in _YEARS else None for moment in meanings]
    if not any(meanings):
        raise UnreadableInput(
            "{where} is {typed}, which is not a date; write it as in 2026-01-31.", where=where, typed=cell
        )
    return TypedDate(cell, *(meanings * 2)[:2], *meanings[2:])


def dates_in_one_order(
    dates: Sequence[TypedDate], where: Callable[[int], Where], advice: Phrase, order: str | None = None
) -> list[Moment]:
    """The dates of a column, in which one such as 31/01/2026 shows the order of day and month for all.

    `advice` ends the sentence for when none does, and the `order` is not given as dmy, mdy or ymd.
    """
    if order is None:
        _check_year_is_last(dates, where, advice)
    day_first = _order_shown(dates, where, advice) if order is None else order == "dmy"
    moments = []
    for index, date in enumerate(dates):
        moment = date.day_first if day_first else date.month_first
        if order == "ymd":
            moment = date.year_first or (moment if date.day_first == moment else None)
        if moment is None:
            raise UnreadableInput(
                "{where} is {typed}, but the other dates have the {part} first; write it as in 2026-01-31.",
                where=where(index),
                typed=date.typed,
                part=Phrase("year") if order == "ymd" else Phrase("day") if day_first else Phrase("month"),
            )
        moments.append(moment)
    return moments


def _check_year_is_last(dates: Sequence[TypedDate], where: Callable[[int], Where], advice: Phrase) -> None:
    """26/01/05 may start with its year. It does not if the column's dates would then lie years further apart."""
    pairs = {
        at: (date.day_first or date.month_first or date.year_first, date.year_first) for at, date in enumerate(dates)
    }
    both = {at: (last, first) for at, (last, first) in pairs.items() if last and first}
    if not both or any(date.day_first != date.month_first and not date.year_first for date in dates):
        return
    plain = [last for last, first in pairs.values() if last and not first]
    as_last, as_first = ([*plain, *reading] for reading in zip(*both.values(), strict=True))
    if max(as_first) - min(as_first) < max(as_last) - min(as_last) + datetime.timedelta(300):
        at = next((at for at, (last, first) in both.items() if last != first), None)
        if at is not None:
            raise _two_meanings(where(at), dates[at].typed, *both[at], advice)


def _two_meanings(where: Where, typed: object, one: Moment | None, other: Moment | None, advice: Phrase) -> Exception:
    return UnreadableInput(
        "{where} is {typed}, which could be {one:%Y-%m-%d} or {other:%Y-%m-%d}; {advice}.",
        where=where,
        typed=typed,
        one=one,
        other=other,
        advice=advice,
    )


def _order_shown(dates: Sequence[TypedDate], where: Callable[[int], Where], advice: Phrase) -> bool:
    """Whether the day comes first."""
    telling = [at for at, date in enumerate(dates) if not (date.day_first and date.month_first)]
    doubtful = [at for at, date in enumerate(dates) if date.day_first != date.month_first]
    if telling and telling == doubtful and _may_be_swapped(dates):
        raise UnreadableInput(
            "{where} is the text {typed} among real dates, so the spreadsheet may have swapped day and month in "
            "those; check them, and write this one as in 2026-01-31.",
            where=where(telling[0]),
            typed=dates[telling[0]].typed,
        )
    if telling:
        return dates[telling[0]].day_first is not None
    if doubtful:
        date = dates[doubtful[0]]
        raise _two_meanings(where(doubtful[0]), date.typed, date.day_first, date.month_first, advice)
    return True


def _may_be_swapped(dates: Sequence[TypedDate]) -> bool:
    """A spreadsheet that expects the other order converts the days up to 12 wrongly, and leaves the rest as text."""
    real = [date.day_first for date in dates if date.day_first and not isinstance(date.typed, str)]
    return all(moment.day <= 12 for moment in real) and any(moment.day != moment.month for moment in real)


def day_number(cell: object) -> float | None:
    """As a spreadsheet counts days, if the cell can be read as a date in any way."""
    with suppress(Refusal):
        date = cell_date(cell, Where("dates"))
        if moment := date.day_first or date.month_first:
            return (moment - _DAY_ZERO) / datetime.timedelta(1)
    return None


def from_days(days: float) -> Moment:
    return _DAY_ZERO + datetime.timedelta(seconds=round(days * 24 * 60 * 60))


def _from_text(text: str) -> list[Moment | None]:
    """One reading, or three: with the day first, the month first and the year first."""
    if re.fullmatch(r"[0-9]{5}(?:[.,][0-9]+)?", text):
        return [from_days(float(text.replace(",", ".")))]
    text, clock = _WEEKDAY.sub("", text), (0, 0, 0)
    if time := _TIME.search(text):
        hour = int(time[1]) % 12 + 12 * (time[4] == "p") if time[4] else int(time[1])
        text, clock = text[: time.start()], (hour, int(time[2]), int(time[3] or 0))

    def moment(year: str, month: str | int, day: str) -> Moment | None:
        try:
            return Moment(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day), *clock)
        except ValueError:
            return None

    if match := _YEAR_FIRST.fullmatch(text):
        return [moment(match[1], match[3], match[4])]
    if match := _YEAR_LAST.fullmatch(text):
        year_first = moment(match[1], match[3], match[4]) if len(match[1]) == len(match[4]) == 2 else None
        return [moment(match[4], match[3], match[1]), moment(match[4], match[1], match[3]), year_first]
    for form in _NAMED:
        if (match := form.fullmatch(text)) and match["name"] in MONTHS:
            return [moment(match["year"], MONTHS[match["name"]], match["day"])]
    return [None]
