"""What the importer is told, and what it hands to the workbook."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from xlcalc.bankroll.ledger import Kind
from xlcalc.formulas.reading.cells import LONGEST_LIST

MOST_ROWS = LONGEST_LIST
MOST_CURRENCIES = 12
FEWEST_ROWS = 2000  # a few years for most players
_MOST_SPARE_ROWS = 10_000  # a spreadsheet hands every empty row to xlcalc at each change


class ImportFlags(NamedTuple):
    """The command's flags, which settle what a file leaves open."""

    dates: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    columns: Sequence[str] = ()
    """Each as HEADING=MEANING."""
    kinds: Sequence[str] = ()
    """Each as WORD=KIND, or a bare KIND for the rows that name none."""
    sheets: Sequence[str] = ()


class LogRow(NamedTuple):
    """A row of the log, with its columns in order."""

    date: datetime.datetime
    event: str
    cost: float
    cash: float
    currency: str = ""
    kind: Kind = Kind.TOURNAMENT
    hours: float = 0
    field: float = 0
    sold: float = 0
    markup: float = 0
    notes: str = ""


LOG_NAMES = "Dates Events Costs Cashes Currencies Kinds Hours Entrants Shares_sold Markups Notes".split()  # noqa: SIM905
"""The workbook's names for those columns."""


class Imported(NamedTuple):
    rows: Sequence[Sequence[object]]
    """Results, or the cells of an earlier log as they stood, with anything that was beside them."""
    inputs: Mapping[str, list[object]]
    """The workbook's other inputs, by their names."""
    account: list[str]
    """What was taken for what."""
    more_headings: Sequence[object] = ()

    @property
    def room(self) -> int:
        """The rows of the log: as many again as are filled."""
        filled = len(self.rows)
        return min(max(filled + min(filled, _MOST_SPARE_ROWS), FEWEST_ROWS), MOST_ROWS)
