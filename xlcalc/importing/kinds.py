"""Which rows of a file are tournaments, which are cash games, and which only move money."""

import re
from collections.abc import Sequence

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.formulas.reading.log_words import KINDS, plain_words
from xlcalc.importing.headings import Column
from xlcalc.importing.source import ResultsTable

BY_ITS_SIGN = Kind.EMPTY
"""Money that came in or went out away from the tables. It becomes a deposit or a withdrawal."""

_FLAGS = {
    "tournament": Kind.TOURNAMENT,
    "cash": Kind.CASH_GAME,
    "deposit": Kind.DEPOSIT,
    "withdrawal": Kind.WITHDRAWAL,
    "ignore": None,
}
_MOVES = "deposit payout, deposit withdrawal, transfer, transferencia, bonus, jackpot bonus, rakeback, casino games"
_WORDS = KINDS | dict.fromkeys(_MOVES.split(", "), BY_ITS_SIGN)
_WORDS |= dict.fromkeys(["expense", "expenses", "costs", "despesa", "despesas"], Kind.WITHDRAWAL)
_A_FORMAT = re.compile(r"\b(?:p?ko|knockout|bounty|turbo|hyper|freezeout|rebuy|re ?entry|deep ?stack|qualifier)\b")
_BLINDS = re.compile(r"\D{0,3}[0-9.,]+ ?/ ?\D{0,3}[0-9.,]+.*|(?:nl|plo) ?[0-9]+|[0-9]+ ?(?:nl|plo)", re.IGNORECASE)

Given = dict[str, Kind | None]


def read_kind_flags(flags: Sequence[str]) -> Given:
    """The word "" is for the rows that name no kind."""
    given = {}
    for flag in flags:
        word, _, kind = flag.rpartition("=")
        if kind.strip().lower() not in _FLAGS:
            raise HostError(f"--kind {show(flag)} is not WORD=KIND; the kinds are {', '.join(_FLAGS)}.")
        given[plain_words(word)] = _FLAGS[kind.strip().lower()]
    return given


def read_kinds(table: ResultsTable, given: Given) -> list[Kind]:
    """Rows that a flag says to ignore are taken out of the table."""
    known: Given = {**_WORDS, **given}
    usual = given.get("", KINDS.get(plain_words(table.sheet), Kind.TOURNAMENT))
    kinds = [usual] * len(table.rows)
    for column in table.meaning("stakes")[:1] if "" not in given else ():
        kinds = [Kind.CASH_GAME if _BLINDS.fullmatch(str(cell)) else usual for cell in table.cells(column)]
    for column in table.meaning("event")[:1]:
        by_name = {cell: _of_event(plain_words(str(cell)), known) for cell in set(table.cells(column)) if cell}
        kinds = [(by_name.get(cell) or [kind])[0] for cell, kind in zip(table.cells(column), kinds, strict=True)]
    found = _column_of_kinds(table, known)
    for column in table.meaning("kind"):
        table.replace(column.read_as("ignore"))
    if found:
        table.replace(found.read_as("kind"))
        by_word = _by_word(table, found, known)
        kinds = [(by_word.get(cell) or [kind])[0] for cell, kind in zip(table.cells(found), kinds, strict=True)]
    if ignored := [row for row, kind in zip(table.rows, kinds, strict=True) if kind is None]:
        table.notes.append(f"Left out {table.named(ignored)}, as --kind says.")
        table.rows = [row for row, kind in zip(table.rows, kinds, strict=True) if kind is not None]
    return [kind for kind in kinds if kind is not None]


def _named_in(words: str, known: Given) -> list[Kind | None]:
    """The kind that these words are or mention, if there is one. A deposit freeroll is a tournament."""
    if words in known:
        return [known[words]]
    mentioned = {kind for spelling, kind in _WORDS.items() if f" {spelling} " in f" {words} "}
    if Kind.TOURNAMENT in mentioned or _A_FORMAT.search(words):
        return [Kind.TOURNAMENT]
    return [Kind.WITHDRAWAL] if "cash out" in words else [*mentioned] * (len(mentioned) == 1)


def _of_event(words: str, known: Given) -> list[Kind | None]:
    """A name says less than a column of kinds: the Big Cash and the Bonus Builder are tournaments."""
    is_plain = words in known or re.match(r"(?:deposito?|withdrawal|saque)\b", words) or "cash game" in words
    return _named_in(words, known) if words and is_plain else []


def _column_of_kinds(table: ResultsTable, known: Given) -> Column | None:
    """Whatever its heading, it is the one that has rows which are no tournaments, or else some that say they are."""
    headed, others = table.meaning("kind"), [each for each in table.columns if not each.meaning or each.key == "game"]
    if headed and headed[0].rank == 0:
        return headed[0]
    words = {
        column: {plain_words(cell) for cell in set(table.cells(column)) if isinstance(cell, str) and cell[0].isalpha()}
        for column in headed + [column for column in others if column.rank]
    }
    for column, each in words.items():
        kinds = [_named_in(word, known) if column in headed else _of_event(word, known) for word in each]
        if any(kind and kind != [Kind.TOURNAMENT] for kind in kinds):
            return column
    return next((column for column in headed if words[column] & {"tournament", "torneio", "mtt", "tourney"}), None)


def _by_word(table: ResultsTable, column: Column, known: Given) -> dict[object, list[Kind | None]]:
    by_word = {cell: _named_in(plain_words(str(cell)), known) for cell in set(table.cells(column)) if cell}
    for row, cell in zip(table.rows, table.cells(column), strict=True):
        if cell and not by_word[cell]:
            word = plain_words(str(cell))[:60]
            raise HostError(
                f"{table.where(row, column).argument} is {show(cell)}, which is no kind of row that xlcalc knows; add "
                f'--kind "{word}=tournament", or with cash, deposit, withdrawal or ignore in place of tournament.'
            )
    return by_word
