"""Cells that say what a row is without naming a kind: a No under "Is tournament", or a status such as Cancelled."""

from collections.abc import Iterator

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.formulas.reading.words import TRUTHS, normalized
from xlcalc.importing.headings import Column
from xlcalc.importing.source import ResultsTable

NOT_PLAYED = frozenset(
    ["cancelled", "canceled", "unregistered", "refunded", "void", "voided", "cancelado", "cancelada", "reembolsado"]
)
_A_TOURNAMENT_IF = {"tournament": True, "tourney": True, "torneio": True, "cashgame": False}

Given = dict[str, Kind | None]
"""What `--kind` says of each word. None leaves its rows out, and the word "" is for the rows that name no kind."""


def by_yes_or_no(table: ResultsTable) -> tuple[Column | None, dict[int, Kind]]:
    """A column that says whether each row is a tournament, and the kinds of the rows that it answers for."""
    for column in table.columns:
        answer = _A_TOURNAMENT_IF.get(_asked(column))
        if answer is not None and column.meaning in ("", "event", "kind") and (answers := _answers(table, column)):
            return column, {at: Kind.TOURNAMENT if each == answer else Kind.CASH_GAME for at, each in answers.items()}
    return None, {}


def not_played(table: ResultsTable, given: Given) -> dict[int, Kind | None]:
    """Such a row may have been refunded, or may have paid something, so only a flag settles it."""
    settled = {}
    for column in table.columns:
        for at, word in _statuses(table, column) if column.rank else ():
            if word not in given:
                row = table.rows[at]
                raise HostError(
                    f"{table.where(row, column).argument} is {show(row.cells[column.position])}, so that row may not "
                    f'count; add --kind "{word}=ignore" to leave such rows out, or --kind "{word}=tournament" to keep '
                    "them."
                )
            settled[at] = given[word]
    return settled


def _statuses(table: ResultsTable, column: Column) -> Iterator[tuple[int, str]]:
    if _asked(column) in NOT_PLAYED:
        yield from ((at, _asked(column)) for at, answer in _answers(table, column).items() if answer)
    for at, cell in enumerate(table.cells(column)):
        if isinstance(cell, str) and cell.lower() in NOT_PLAYED:
            yield at, cell.lower()


def _asked(column: Column) -> str:
    return column.key.removeprefix("is")


def _answers(table: ResultsTable, column: Column) -> dict[int, bool]:
    """By row, and empty unless all that the column says is yes or no. A cross is a yes."""
    cells, truths = table.cells(column), TRUTHS | {"x": True}
    words = {cell: f"{cell:g}" if isinstance(cell, float) else normalized(str(cell)) for cell in set(cells) - {None}}
    if not truths.keys() >= set(words.values()):
        return {}
    return {at: truths[words[cell]] for at, cell in enumerate(cells) if cell is not None}
