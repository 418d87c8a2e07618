"""PokerStars' playing history audit, which has a row for each transaction."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.amounts import Numbers, amount_in
from xlcalc.importing.headings import Column
from xlcalc.importing.results import OPENING_BALANCE, LogRow, Statement
from xlcalc.importing.source import ResultsTable
from xlcalc.reading.dates import Moment

_OF_A_TOURNAMENT = re.compile(r"tournament|bounty|knockout|spin", re.IGNORECASE)
_PAID_BACK = re.compile(r"unregist|refund|cancel", re.IGNORECASE)
_A_LATER_PAYMENT = re.compile(r"re-?entr|re-?buy|add-?on", re.IGNORECASE)
_OF_A_CASH_GAME = re.compile(r"table", re.IGNORECASE)
_LEAVING = re.compile(r"leave|left", re.IGNORECASE)
_NAME = re.compile(r".*?Buy-In: \S+ (.+)")
_PRICE = re.compile(r"Buy-In: ((?:[0-9]+\.[0-9]{2}/){1,2}[0-9]+\.[0-9]{2})\b")
_MONEY = ("amount", "tmoney")  # tournament money is worth its face. Later columns of those names are balances.


@dataclass
class _Game:
    kind: Kind
    start: Moment
    end: Moment
    currency: str
    name: str
    id: str
    buy_in: float
    cost: float = 0
    cash: float = 0
    hours: float = 0
    is_paid_back: bool = False
    was_running: bool = False


def weigh_audit(table: ResultsTable) -> None:
    table.columns = [each if each.meaning in ("date", "currency") else each.read_as("ignore") for each in table.columns]
    for key in _MONEY:
        for column in _keyed(table, key):
            table.replace(column.read_as("profit"))


def read_audit(table: ResultsTable, numbers: Numbers, dates: list[Moment], currencies: list[str]) -> list[LogRow]:
    """A tournament's transactions become one row, and so do those from sitting down at a table to leaving it."""
    amounts = np.nan_to_num(list(numbers.values())).sum(axis=0).tolist()
    actions, places, names = (_texts(table, key) for key in ("action", "tablenameplayertournament", "game"))
    order = sorted(range(len(dates))[:: -1 if dates[0] > dates[-1] else 1], key=dates.__getitem__)
    games, open_games = list[_Game](), dict[tuple[Kind, str, str], _Game]()
    results: list[LogRow] = []
    for at in order:
        action, amount = actions[at], amounts[at]
        if not _OF_A_TOURNAMENT.search(action) and not _OF_A_CASH_GAME.search(action):
            kind = Kind.DEPOSIT if amount > 0 else Kind.WITHDRAWAL
            results += [LogRow(dates[at], action, 0, abs(amount), currencies[at], kind)] * bool(amount)
            continue
        key = Kind.TOURNAMENT if _OF_A_TOURNAMENT.search(action) else Kind.CASH_GAME, places[at], currencies[at]
        if not places[at] and amount:
            raise HostError(
                f"The {show(action)} in {table.named([table.rows[at]])} names no tournament or table; mend that row."
            )
        if key not in open_games and not amount and not re.search("regist", action, re.IGNORECASE):
            continue
        if key not in open_games:
            name = _NAME.sub(r"\1", names[at]) or places[at]
            was_running = amount > 0 or bool(_A_LATER_PAYMENT.search(action))
            price = -amount or _listed_price(names[at])
            entry = (places[at], 0 if was_running else price) if key[0] == Kind.TOURNAMENT else ("", 0)
            games.append(_Game(key[0], dates[at], dates[at], currencies[at], name, *entry, was_running=was_running))
        game = open_games.setdefault(key, games[-1])
        game.end, game.is_paid_back = dates[at], bool(_PAID_BACK.search(action))
        if amount < 0 or (game.is_paid_back and (not game.cost or amount <= game.cost + 1e-9)):
            game.cost -= amount
        else:
            game.cash += amount
        if _LEAVING.search(action):
            del open_games[key]
    played = [game for game in games if not game.is_paid_back or round(game.cost, 8) > 0 or game.cash]
    refunded = [game for game in games if game.is_paid_back and round(game.cost, 8) <= 0 and not game.cash]
    first, last = (moment.replace(second=0, microsecond=0) for moment in (min(dates), max(dates)))
    running = [game for game in played if game.was_running]
    table.statement = Statement(first, last, *(frozenset(g.id for g in each if g.id) for each in (refunded, running)))
    results += _opening_balances(table, numbers, order, dates, currencies, refunded)
    _share_hours([game for game in played if game.kind == Kind.CASH_GAME])
    table.notes.append(
        "Each tournament's or table's transactions were joined. All others are deposits and withdrawals."
    )
    if free := sum(not game.cost for game in played):
        table.notes.append(f"{free:,} cost nothing here: freerolls, tickets, or entries from before the audit starts.")
    return [result._replace(site="PokerStars") for result in results + list(map(_result, played))]


def _listed_price(name: str) -> float:
    """A seat that a ticket paid for moves no money, but is no freeroll."""
    price = _PRICE.search(name)
    return round(sum(map(float, price[1].split("/"))), 2) if price else 0


def _share_hours(sittings: list[_Game]) -> None:
    """An hour at two tables is half an hour of each, so that the hourly rate goes by the clock."""
    changes = sorted((moment, at) for at, game in enumerate(sittings) for moment in (game.start, game.end))
    seated: set[int] = set()
    for (moment, at), (until, _) in pairwise(changes):
        seated ^= {at}
        for each in seated:
            sittings[each].hours += (until - moment).total_seconds() / 3600 / len(seated)


def _result(game: _Game) -> LogRow:
    hours = round(game.hours, 2)
    cost, cash = round(max(game.cost, 0), 8) + 0.0, round(game.cash + max(-game.cost, 0), 8)
    return LogRow(game.start, game.name, cost, cash, game.currency, game.kind, hours, buy_in=game.buy_in, id=game.id)


def _opening_balances(
    table: ResultsTable,
    numbers: Numbers,
    order: list[int],
    dates: list[Moment],
    currencies: list[str],
    refunded: list[_Game],
) -> list[LogRow]:
    """What the account held in each currency before its first transaction, with earlier entries that came back."""
    tournament_money = [column for column in table.columns if column.key == "tmoney"]
    pairs = [each for each in (_keyed(table, "amount") + _keyed(table, "balance"), tournament_money) if len(each) == 2]
    openings = []
    for currency, at in {currencies[at]: at for at in reversed(order)}.items():
        held = -sum(game.cost for game in refunded if game.currency == currency)
        for moved, balance in pairs:
            if after := amount_in(str(table.rows[at].cells.get(balance.position, ""))):
                held += after.value - float(np.nan_to_num(numbers[moved.position][at]))
        openings.append(LogRow(dates[at], OPENING_BALANCE, 0, round(held, 8), currency, Kind.DEPOSIT))
    return [each for each in openings if each.cash > 0]


def _keyed(table: ResultsTable, key: str) -> list[Column]:
    return [column for column in table.columns if column.key == key][:1]


def _texts(table: ResultsTable, key: str) -> list[str]:
    cells = table.cells(_keyed(table, key)[0]) if _keyed(table, key) else [None] * len(table.rows)
    return [cell if isinstance(cell, str) else "" if cell is None else show(cell) for cell in cells]
