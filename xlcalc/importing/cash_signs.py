"""Signs that rows which name no kind are cash games, and so must not be taken for tournaments unasked."""

import datetime
import re
from collections.abc import Sequence

from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.amounts import amount_in
from xlcalc.importing.headings import Column
from xlcalc.importing.source import ResultsTable
from xlcalc.importing.spellings import SHARKSCOPE
from xlcalc.importing.tables import Row

_NUMBER = r"([0-9]*[.,]?[0-9]+)"
_BLINDS = re.compile(
    rf"(?<![0-9/.,:#-]){_NUMBER}c? ?[$€£]? ?([/-]) ?(?:R?[$€£])? ?{_NUMBER}(?![0-9:]|[.,-][0-9]| ?max)"
)
_STAKE_NAME = re.compile(r"\b(?:(?:nl|plo)[0-9]{2,}|nl ?[0-9]+|[0-9]+ ?(?:nl|plo))\b(?!-| ?max| ?k\b)", re.IGNORECASE)
_WIDEST_BLINDS = 5  # times the small blind, as in 1/5
_OF_A_PLACE = re.compile(r"place|posi|finish|rank|coloca|level|result")
_OF_A_TOURNAMENT = re.compile(r"place|posi|finish|rank|coloca|prize|premi|tourn|torneio|mtt|itm|bount|reentr|addon")
_OF_A_BLIND = ("smallblind", "bigblind", "sb", "bb")
_SAYS_CASH = re.compile(r"(?:\S+ ){0,2}(?:cash|ring) (?:games?|sessions?)", re.IGNORECASE)


def are_blinds(cell: object) -> bool:
    """In a column of stakes. A spreadsheet makes a date of a typed 1/2.

    >>> [are_blinds(cell) for cell in ("$0.25/$0.50", "PLO 2/5/10", "1-3 NLH", "NL50", "10/1", "6-9 max", "Low")]
    [True, True, True, True, False, False, False]
    """
    if not isinstance(cell, str):
        return isinstance(cell, datetime.datetime)
    pairs = ([float(each.replace(",", ".")) for each in found[::2]] for found in _BLINDS.findall(cell))
    return bool(_STAKE_NAME.search(cell)) or any(small <= big <= _WIDEST_BLINDS * small for small, big in pairs)


def ask_if_cash_games(table: ResultsTable, rows: Sequence[Row]) -> None:
    if not rows or table.layout == SHARKSCOPE:
        return
    for column in (column for column in table.columns if column.rank):
        cells = {row.cells.get(column.position): row for row in reversed(rows)}
        signs = [row for cell, row in cells.items() if cell and _is_a_sign(table, column, cell)]
        for row in sorted(signs, key=lambda row: row.number)[:1]:
            cell = row.cells[column.position]
            some = f" If only the rows with blinds are, add {column.flag('stakes')}." * are_blinds(cell)
            raise HostError(
                f"{table.where(row, column).argument} is {show(cell)}, as in a cash game, but the row does not say "
                f"what it is. Add --kind cash if such rows are cash games, or --kind tournament if they are not.{some} "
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
