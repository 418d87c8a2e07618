import datetime

import pytest

from xlcalc.errors import Where
from xlcalc.reading.dates import Moment, cell_date


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        ("2026-01-31 21:57", Moment(2026, 1, 31, 21, 57)),
        ("Sat, Jan 31st, 2026 at 9:57 PM", Moment(2026, 1, 31, 21, 57)),
        ("31 de janeiro de 2026 12:05 am", Moment(2026, 1, 31, 0, 5)),
        ("31-Jan-26", Moment(2026, 1, 31)),
        ("46053,5", Moment(2026, 1, 31, 12)),
        (46053.5, Moment(2026, 1, 31, 12)),
        (datetime.date(2026, 1, 31), Moment(2026, 1, 31)),
        (Moment(2026, 1, 31, 8, tzinfo=datetime.UTC), Moment(2026, 1, 31, 8)),
    ],
)
def test_a_date_with_one_reading(cell, moment):
    assert cell_date(cell, Where("dates"))[1:3] == (moment, moment)


@pytest.mark.parametrize(
    ("text", "day_first", "month_first"),
    [("3/4/26", Moment(2026, 4, 3), Moment(2026, 3, 4)), ("13.04.2026", Moment(2026, 4, 13), None)],
)
def test_a_date_in_numbers_is_read_both_ways(text, day_first, month_first):
    assert cell_date(text, Where("dates"))[1:3] == (day_first, month_first)
