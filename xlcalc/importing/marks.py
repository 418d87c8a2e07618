"""Cells that say what a row is without naming a kind: a No under "Is tournament", or a status such as Cancelled."""

import re
from collections.abc import Iterator
from itertools import product

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.headings import Column
from xlcalc.importing.source import ResultsTable
from xlcalc.reading.amounts import tidy
from xlcalc.reading.log_words import plain_words
from xlcalc.reading.words import TRUTHS, normalized

NOT_PLAYED = frozenset(
    ["cancelled", "canceled", "unregistered", "refunded", "void", "voided", "cancelado", "cancelada", "reembolsado"]
) | {"planned", "upcoming", "planejado"}
_UNDONE = re.compile(
    r"\b(?:revers(?:ed|al)|cancel\w*|returned|rejected|failed|declined|denied|refund\w*|bounced|charge ?back"
    r"|estorn\w*|recusad[oa]|devolvid[oa])\b"
)
_A_FEE = re.compile(r"\b(?:fees?|taxas?|tarifas?)\b")
_LONGEST_STATUS = 4  # words, as in "Cancelled by the site"
_TRUTHS = TRUTHS | dict.fromkeys("x✓✔", True) | dict.fromkeys(["-", "n/a"], False)
_A_TOURNAMENT_IF = {"tournament": True, "tourney": True, "torneio": True, "cashgame": False}

Given = dict[str, Kind | None]
"""What `--kind` says of each word. None leaves its rows out, and the word "" is for the rows that name no kind."""


def by_yes_or_no(table: ResultsTable) -> tuple[Column | None, dict[int, Kind]]:
    """A column that says whether each row is a tournament, and the kinds of the rows that it answers for."""
    for column in table.columns:
        answer = _A_TOURNAMENT_IF.get(_asked(column))
        if answer is not None and column.meaning in ("", "event", "kind") and (said := answers(table, column)):
            return column, {at: Kind.TOURNAMENT if each == answer else Kind.CASH_GAME for at, each in said.items()}
    return None, {}


def not_played(table: ResultsTable, given: Given) -> dict[int, Kind | None]:
    """Such a row may have been refunded, or may have paid something, so only a flag decides."""
    kinds = {}
    for column in table.columns:
        for at, word in _statuses(table, column, given) if column.rank or column.meaning == "notes" else ():
            if word not in given:
                row = table.rows[at]
                raise HostError(
                    f"{table.where(row, column).argument} is {show(row.cells[column.position])}, so that row may not "
                    f'count; add --kind "{word}=ignore" to leave such rows out, or --kind "{word}=tournament" to keep '
                    "them."
                )
            kinds[at] = given[word]
    return kinds


def is_a_status(words: str) -> bool:
    return words in NOT_PLAYED or bool(_UNDONE.fullmatch(words))


def undone_transfers(table: ResultsTable, transfers: list[int], given: Given) -> dict[int, Kind | None]:
    """Of the rows that are `transfers`, those that failed, came back or were a fee. Only a flag says which way."""
    kinds = {}
    for at, column in product(transfers, table.columns):
        row = table.rows[at]
        words = plain_words(cell) if isinstance(cell := row.cells.get(column.position), str) else ""
        is_a_fee = column.meaning in ("event", "kind") and _A_FEE.search(words)
        if not (_UNDONE.search(words) or is_a_fee) or (column.meaning == "notes" and not column.rank):
            continue
        if words not in given:
            raise HostError(
                f'{table.where(row, column).argument} is {show(cell)}; add --kind "{words}=deposit" if it brought '
                f'money in, --kind "{words}=withdrawal" if it took money out, or --kind "{words}=ignore" if none moved.'
            )
        kinds[at] = given[words]
    return kinds


def _statuses(table: ResultsTable, column: Column, given: Given) -> Iterator[tuple[int, str]]:
    """Under a heading such as Cancelled, anything but a no is a yes. Elsewhere, a short cell must say the word."""
    cells = table.cells(column)
    asked = next((word for word in [*plain_words(column.heading).split(), _asked(column)] if word in NOT_PLAYED), "")
    if asked:
        yield from ((at, asked) for at, cell in enumerate(cells) if cell and _answer(cell) is not False)
        return
    longest = {"player": 1, "notes": 2}.get(column.meaning, _LONGEST_STATUS)
    texts = {cell for cell in cells if isinstance(cell, str)}
    if column.meaning == "event":  # as in "$11 Big (cancelled)"
        said = {text: plain_words(text).split()[-1:] for text in texts}
    else:
        said = {text: plain_words(text).split() for text in texts if text[0].isalpha()}
    marks = sorted(NOT_PLAYED, key=lambda word: (word in given, word))  # of two in one cell, the last counts
    found = {cell: word for cell, words in said.items() if len(words) <= longest for word in marks if word in words}
    yield from ((at, found[cell]) for at, cell in enumerate(cells if found else ()) if cell in found)


def _asked(column: Column) -> str:
    return column.key.removeprefix("is")


def answers(table: ResultsTable, column: Column) -> dict[int, bool]:
    """By row, and empty unless all that the column says is yes or no."""
    cells = table.cells(column)
    said = {cell: answer for cell in set(cells) - {None} if (answer := _answer(cell)) is not None}
    is_whole = len(said) == len(set(cells) - {None})
    return {at: said[cell] for at, cell in enumerate(cells) if cell is not None} if is_whole else {}


def _answer(cell: object) -> bool | None:
    return _TRUTHS.get(f"{cell:g}" if isinstance(cell, float) else normalized(tidy(str(cell))))
