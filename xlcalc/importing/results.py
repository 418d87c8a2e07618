"""What the importer is told, and what it hands to the workbook."""

import datetime
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from textwrap import wrap
from typing import Any, NamedTuple

from xlcalc.bankroll.ledger import Kind
from xlcalc.reading.cells import LONGEST_LIST, is_blank
from xlcalc.reading.log_words import TO_CHECK
from xlcalc.reading.row_names import may_be_no_tournament, names_no_tournament, sounds_like_a_game

MOST_ROWS = LONGEST_LIST
MOST_CURRENCIES = 12
FEWEST_ROWS = 2000  # a few years for most players
_MOST_SPARE_ROWS = 10_000  # a spreadsheet hands every empty row to xlcalc at each change
_LETTERS_A_ROW = 140  # the width of the sheet Import
OPENING_BALANCE = "Opening balance"


class ImportFlags(NamedTuple):
    """The command's flags, which decide what a file leaves open."""

    dates: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    columns: Sequence[str] = ()
    """Each as HEADING=MEANING."""
    kinds: Sequence[str] = ()
    """Each as WORD=KIND, or a bare KIND for the rows that name none."""
    sheets: Sequence[str] = ()
    players: Sequence[str] = ()
    alike: str | None = None


Cells = list[Any]
"""A row as the log holds it, with None for a blank. What the player typed beside it may follow."""


class LogRow(NamedTuple):
    """A result that was read from a file, with the log's columns in order."""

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
    buy_in: float = 0
    site: str = ""
    id: str = ""
    player: str = ""

    def cells(self, says_kind: bool) -> Cells:
        """As someone would have typed it. `says_kind` is that the file tells tournaments from other rows."""
        cells: Cells = [cell or None for cell in self]
        cells[COST] = self.cost if self.kind < Kind.DEPOSIT else None
        # A blank is a tournament. The word is needed only where a later import, or the row's name, may leave a doubt.
        sounds_otherwise = names_no_tournament(self.event) or (not self.id and may_be_no_tournament(self.event))
        # Money that cost nothing and names no game keeps its blank, so that the log points it out.
        is_plain = self.id or not says_kind or (not self.cost and self.event and not sounds_like_a_game(self.event))
        if self.kind == Kind.TOURNAMENT and is_plain and not sounds_otherwise:
            cells[KIND] = None
        return cells


DATE, EVENT, COST, CASH, CURRENCY, KIND, HOURS, FIELD, SOLD, MARKUP, NOTES, BUY_IN, SITE, ID, PLAYER = range(
    len(LogRow._fields)
)
LOG_NAMES = (  # noqa: SIM905
    "Dates Events Costs Cashes Currencies Kinds Hours Entrants Shares_sold Markups Notes Buy_ins Sites Ids Screen_names"
).split()
"""The workbook's names for those columns."""


class Statement(NamedTuple):
    """What an audit says besides its results."""

    first: datetime.datetime
    last: datetime.datetime
    """To the minute, as rows are compared."""
    refunded: frozenset[str]
    """The IDs of tournaments that were paid back."""
    running: frozenset[str]
    """Those that had begun before it starts, so that it has only their end."""


class Found(NamedTuple):
    """The results of one file."""

    name: str
    """Without its folder, since the workbook keeps it and may be passed on."""
    rows: list[LogRow]
    account: list[str]
    """What was taken for what."""
    says_kind: bool = True
    statement: Statement | None = None


class Imported(NamedTuple):
    """What a new workbook starts with."""

    rows: list[Cells]
    inputs: Mapping[str, list[Any]]
    """The workbook's other inputs, by their names in lower case."""
    account: list[str]
    more_headings: Sequence[object] = ()
    carried: int = 0
    """So many rows come first, from an earlier workbook."""

    @property
    def room(self) -> int:
        """The rows of the log: as many again as are filled."""
        filled = len(self.rows)
        return min(max(filled + min(filled, _MOST_SPARE_ROWS), FEWEST_ROWS), MOST_ROWS)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def currencies_in(rows: Iterable[Cells]) -> Counter[str]:
    """Of the rows with money. Those with no currency are counted under the empty text."""
    return Counter("" if is_blank(row[CURRENCY]) else str(row[CURRENCY]) for row in rows if row[COST] or row[CASH])


def summary(name: str, rows: Sequence[LogRow]) -> str:
    """Of rows that are in order of date."""
    nouns = {
        Kind.TOURNAMENT: "tournament",
        Kind.CASH_GAME: "cash session",
        Kind.DEPOSIT: "deposit",
        Kind.WITHDRAWAL: "withdrawal",
    }
    counts = {noun: sum(row.kind == kind for row in rows) for kind, noun in nouns.items()}
    listed = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
    return f"Read {listed} from {name}, {rows[0].date:%Y-%m-%d} to {rows[-1].date:%Y-%m-%d}."


def to_check(line: str) -> str:
    """The workbook is amber while the sheet Import has such a line."""
    return f"{TO_CHECK} {line} Then clear this line on the sheet Import."


def in_rows(lines: Iterable[object]) -> list[str]:
    """For the sheet Import. A long line goes on in the next row, so that no row has to change its height."""
    return [row for line in lines for row in wrap(str(line), _LETTERS_A_ROW, subsequent_indent="    ")]
