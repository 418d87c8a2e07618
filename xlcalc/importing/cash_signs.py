"""Signs that rows which name no kind are cash games, and so must not be taken for tournaments unasked."""

import re
from collections.abc import Sequence

from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.amounts import amount_in
from xlcalc.importing.headings import Column
from xlcalc.importing.source import ResultsTable
from xlcalc.importing.spellings import SHARKSCOPE
from xlcalc.importing.tables import Row
from xlcalc.reading.log_words import plain_words
from xlcalc.reading.row_names import are_blinds

_OF_A_PLACE = re.compile(r"place|posi|finish|rank|coloca|level|result")
_OF_A_TOURNAMENT = re.compile(r"place|posi|finish|rank|coloca|prize|premi|tourn|torneio|mtt|itm|bount|reentr|addon")
_OF_A_BLIND = ("smallblind", "bigblind", "sb", "bb")
_SAYS_CASH = re.compile(r"(?:\S+ ){0,2}(?:cash|ring) (?:games?|sessions?)", re.IGNORECASE)


def ask_if_cash_games(table: ResultsTable, rows: Sequence[Row]) -> None:
    if not rows or table.layout == SHARKSCOPE:
        return
    for column in (column for column in table.columns if column.rank):
        cells = {row.cells.get(column.position): row for row in reversed(rows)}
        signs = [row for cell, row in cells.items() if cell and _is_a_sign(table, column, cell)]
        for row in sorted(signs, key=lambda row: row.number)[:1]:
            cell = row.cells[column.position]
            some = f" If only the rows with blinds are, add {column.flag('stakes')}." * are_blinds(cell)
            if column in table.meaning("event")[:1]:
                some += f' If only rows of this name are, add --kind "{plain_words(str(cell))}=cash".'
            raise HostError(
                f"{table.where(row, column).argument} is {show(cell)}, as in a cash game, but the row does not say "
                f"what it is. Add --kind cash if every game is a cash game, or --kind tournament if none is.{some} "
                "Or give the file a column headed Kind."
            )


def _is_a_sign(table: ResultsTable, column: Column, cell: object) -> bool:
    if column.key in _OF_A_BLIND:
        return bool((amount := amount_in(cell)) and amount.value)
    if column.meaning in ("hours", "minutes", "end", "stakes"):
        has_entries = any(table.meaning(meaning) for meaning in ("field", "fee", "bullets"))
        return not has_entries and not any(_OF_A_TOURNAMENT.search(each.key) for each in table.columns)
    if column.meaning == "notes":
        return isinstance(cell, str) and bool(_SAYS_CASH.fullmatch(cell) or (len(cell) < 12 and are_blinds(cell)))
    is_free_text = column.meaning in ("", "ignore", "event") and not _OF_A_PLACE.search(column.key)
    return is_free_text and isinstance(cell, str) and are_blinds(cell)
