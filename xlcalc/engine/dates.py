"""A sheet stores a date as a count of days."""

import datetime

from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

DAYS_LIMIT = 2_900_000  # short of the year 9999, where Python's dates end


def epoch(dates_from_1904: bool) -> datetime.datetime:
    """The moment that day 0 stands for."""
    return MAC_EPOCH if dates_from_1904 else WINDOWS_EPOCH
