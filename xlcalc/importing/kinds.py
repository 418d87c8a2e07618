"""Which rows of a file are tournaments, which are cash games, and which only move money."""

import re
from collections.abc import Sequence
from itertools import product, takewhile

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.amounts import amount_in
from xlcalc.importing.cash_signs import ask_if_cash_games
from xlcalc.importing.headings import Column
from xlcalc.importing.marks import Given, by_yes_or_no, is_a_status, not_played, undone_transfers
from xlcalc.importing.source import ResultsTable
from xlcalc.importing.spellings import SHARKSCOPE
from xlcalc.importing.tables import Row
from xlcalc.reading.log_words import KINDS, known_site, plain_words
from xlcalc.reading.row_names import EXPENSES, MOVES, are_blinds, may_be_no_game, names_a_format, names_no_tournament

BY_ITS_SIGN = Kind.EMPTY
"""Money that came in or went out away from the tables. It becomes a deposit or a withdrawal."""

_MOST_NAMED = 20  # names in one question
_NOT_SAID = "not said"
_RowKind = Kind | str | None
"""None for a row that is left out."""

_FLAGS = {
    "tournament": Kind.TOURNAMENT,
    "cash": Kind.CASH_GAME,
    "deposit": Kind.DEPOSIT,
    "withdrawal": Kind.WITHDRAWAL,
    "ignore": None,
}
_WORDS = KINDS | dict.fromkeys(MOVES, BY_ITS_SIGN) | dict.fromkeys([*EXPENSES, "flight", "flights"], Kind.WITHDRAWAL)
_OF_A_PAYMENT = re.compile(r"pay|paid|prize|reward|method|wallet|pag[ao]|premi")  # in the heading of Cash or Ticket
_A_CASH_GAME = re.compile(
    r"\b(?:cash|ring) (?:games?|sessions?|tables?|nlhe?|plo|[0-9]+ max)\b|\bjogo a dinheiro\b"
    r"|\b(?:max|nlhe?|plo|live|online|heads up|hold ?em|omaha|zoom|rush) (?:cash|ring)\b"
)
_A_WORD = re.compile(r"[^\W\d]{3}")
_A_REWARD = re.compile(
    r"\b(?:rakeback|cashback|leaderboard|fish buffet)\b|\bbonus$|^bonus de\b|^transfer(?:encia)?\b(?!.* (?:to|para) )"
)
_FROM_TO = re.compile(r"\b(?:from|to|de|para)\b|[>→]", re.IGNORECASE)
_NO_BLINDS = re.compile(r"\b(?:day|dia|flight|levels?)\b")  # as in Day 1/2


def read_kind_flags(flags: Sequence[str]) -> Given:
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
    statuses = not_played(table, given)
    usual = given.get("", KINDS.get(plain_words(table.sheet), _NOT_SAID))
    kinds: list[_RowKind] = [usual] * len(table.rows)
    for column in table.meaning("stakes")[:1]:
        if "" not in given or not column.rank:
            kinds = [Kind.CASH_GAME if _is_a_cash_stake(cell) else usual for cell in table.cells(column)]
    yes_or_no, answered = by_yes_or_no(table)
    if yes_or_no:
        table.replace(yes_or_no.read_as("ignore"))
        kinds = [answered.get(at, kind) for at, kind in enumerate(kinds)]
    found = _column_of_kinds(table, {word: kind for word, kind in known.items() if not is_a_status(word)})
    for column in table.naming if table.layout != SHARKSCOPE else ():  # which lists only tournaments
        kinds = _by_event(table, column, known, kinds, found)
    for column in table.meaning("kind"):
        table.replace(column.read_as("ignore"))
    if yes_or_no:
        table.replace(yes_or_no.read_as("kind"))
    if found:
        table.replace(found.read_as("kind"))
        by_word = _by_word(table, found, known)
        kinds = [by_word[cell][0] if cell else kind for cell, kind in zip(table.cells(found), kinds, strict=True)]
    for column in table.meaning("event")[:1] if given else ():  # a flag that names the row comes first
        names = (plain_words(str(cell)) if cell else _NOT_SAID for cell in table.cells(column))
        kinds = [given.get(name, kind) if name else kind for name, kind in zip(names, kinds, strict=True)]
    transfers = [at for at, kind in enumerate(kinds) if kind in (Kind.DEPOSIT, Kind.WITHDRAWAL) and at not in statuses]
    statuses |= undone_transfers(table, transfers, given)
    kinds = [statuses.get(at, kind) for at, kind in enumerate(kinds)]
    _ask_about_moves(table, [row for row, kind in zip(table.rows, kinds, strict=True) if kind is BY_ITS_SIGN], found)
    if not any(are_blinds(cell) for column in table.meaning("stakes") for cell in set(table.cells(column))):
        ask_if_cash_games(table, [row for row, kind in zip(table.rows, kinds, strict=True) if kind == _NOT_SAID])
    table.leave_out([row for row, kind in zip(table.rows, kinds, strict=True) if kind is None], "as --kind says")
    return [kind if isinstance(kind, Kind) else Kind.TOURNAMENT for kind in kinds if kind is not None]


def _ask_about_moves(table: ResultsTable, rows: Sequence[Row], of_kinds: Column | None) -> None:
    """Money that goes from one of the player's sites to another is no new money."""
    for row, column in product(rows, [of_kinds] if of_kinds else table.meaning("event")[:1]):
        word = plain_words(str(row.cells.get(column.position, "")))
        for cell in row.cells.values():
            ends = _FROM_TO.split(str(cell))
            sites = sum(bool(known_site(end)) for end in ends)
            if sites > 1 or (sites and len(ends) > 1 and word.startswith("transfer")):
                raise HostError(
                    f'{show(cell)} in {table.named([row])} moves money between your sites; add --kind "{word}=ignore" '
                    "to leave out all such rows, or put deposit or withdrawal after the = if your bankroll changed."
                )


def _is_a_cash_stake(cell: object) -> bool:
    """A 50/50 SNG has no blinds in its name."""
    if not are_blinds(cell):
        return False
    words = plain_words(str(cell))
    return _named_in(words, dict(_WORDS)) != [Kind.TOURNAMENT] and not _NO_BLINDS.search(words)


def _by_event(
    table: ResultsTable, column: Column, known: Given, kinds: list[_RowKind], of_kinds: Column | None
) -> list[_RowKind]:
    """The Sunday Bonus has a buy-in, and a welcome bonus has none."""
    names = {cell: plain_words(str(cell)) for cell in set(table.cells(column)) if cell}
    by_name = {cell: _of_event(words, known) for cell, words in names.items()}
    rewards = {
        cell
        for cell, words in names.items()
        if _A_REWARD.search(words) and _named_in(words, known) != [Kind.TOURNAMENT]
    }
    prices = table.meaning("cost") + table.meaning("buy-in")
    likelier = list(takewhile(lambda each: each != column, table.naming))  # which name a row, unless blank

    def kind_of(row: Row, otherwise: _RowKind) -> _RowKind:
        name = row.cells.get(column.position)
        if any(row.cells.get(each.position) for each in likelier):
            return otherwise
        if by_name.get(name):
            return by_name[name][0]
        paid = (amount_in(row.cells.get(price.position)) for price in prices)
        if name in rewards and prices and not any(each and each.value for each in paid):
            return BY_ITS_SIGN
        if (
            (may_be_no_game(words := names.get(name, "")) or names_no_tournament(words))
            and otherwise == _NOT_SAID
            and not (of_kinds and row.cells.get(of_kinds.position))
            and _named_in(words, known) != [Kind.TOURNAMENT]
        ):
            doubtful.setdefault(name, row)
        return otherwise

    doubtful: dict[object, Row] = {}
    kinds = list(map(kind_of, table.rows, kinds))
    if doubtful:
        (name, row), *others = doubtful.items()
        raise HostError(
            f'{table.where(row, column).argument} is {show(name)}, which may be no game; add --kind "{names[name]}='
            f'withdrawal" if the money went out, --kind "{names[name]}=deposit" if it came in, or else tournament or '
            "ignore after the =."
            + f" Do the same for {', '.join(show(names[each]) for each, _ in others[:_MOST_NAMED])}."
            * bool(others)
        )
    return kinds


def _named_in(words: str, known: Given) -> list[Kind | None]:
    """The kind that these words are or mention, if there is one. A deposit freeroll is a tournament."""
    if words in known:
        return [known[words]]
    mentioned = {kind for spelling, kind in _WORDS.items() if f" {spelling} " in f" {words} "}
    if Kind.TOURNAMENT in mentioned or names_a_format(words):
        return [Kind.TOURNAMENT]
    if _A_CASH_GAME.search(words):
        return [Kind.CASH_GAME]
    return [Kind.WITHDRAWAL] if re.search(r"\bcash ?out\b", words) else [*mentioned] * (len(mentioned) == 1)


def _of_event(words: str, known: Given) -> list[Kind | None]:
    """A name says less than a column of kinds: the Big Cash and the Bonus Builder are tournaments."""
    is_plain = (
        words in known
        or re.match(r"(?:deposito?|withdrawal|withdraw|cash ?out|saque)\b", words)
        or re.search(r"\b(?:deposito?|withdrawal|saque)$", words)
        or _A_CASH_GAME.search(words)
    )
    return _named_in(words, known) if words and is_plain else []


def _column_of_kinds(table: ResultsTable, known: Given) -> Column | None:
    """Whatever its heading, it is the one that has rows which are no tournaments, or else some that say they are."""
    headed = table.meaning("kind")
    others = [each for each in table.columns if each.meaning in ("", "ignore", "stakes") and table.layout != SHARKSCOPE]
    if headed and headed[0].rank == 0:
        return headed[0]
    words = {
        column: {
            plain_words(cell) for cell in set(table.cells(column)) if isinstance(cell, str) and _A_WORD.search(cell)
        }
        for column in headed + [column for column in others if column.rank and not _OF_A_PAYMENT.search(column.key)]
    }
    for column, each in words.items():
        kinds = [_named_in(word, known) if column in headed else _of_event(word, known) for word in each]
        if not column.meaning and each - {"ticket"} == {"cash"}:
            raise HostError(
                f"{table.sample(column)}; add {column.flag('kind')} if those rows are cash games, or "
                f"{column.flag('ignore')} if it says how they were paid."
            )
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
