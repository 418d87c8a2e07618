"""What a sheet can ask of a hand."""

import re
from collections.abc import Callable, Iterable

from xlcalc.errors import UnreadableInput, Where
from xlcalc.histories.knockouts import buy_in, paid_at_once
from xlcalc.histories.spot import actions, last_actions, played
from xlcalc.histories.table import DealtHand
from xlcalc.reading.cells import Grid
from xlcalc.reading.kinds import read_text

Column = list[list[float | str]]
Item = Callable[[DealtHand, float], float | str | Column]

ITEMS: dict[str, Item] = {
    "names": lambda table, _: _column(seat.name for seat in table.seats),
    "stacks": lambda table, _: _column(float(seat.stack) for seat in table.seats),
    "bounties": lambda table, _: _column(float(seat.bounty) for seat in table.seats),
    "bounties_paid": lambda table, share: _column(paid_at_once(table, share)),
    "actions": lambda table, _: _column(actions(table)),
    "last_actions": lambda table, _: _column(last_actions(table)),
    "played": lambda table, _: played(table),
    "hero": lambda table, _: table.hero() + 1,
    "hand": lambda table, _: table.shown_cards[table.hero()],
    "small_blind": lambda table, _: float(table.stakes.small_blind),
    "big_blind": lambda table, _: float(table.stakes.big_blind),
    "ante": lambda table, _: float(table.stakes.ante),
    "big_blind_ante": lambda table, _: float(table.stakes.big_blind_ante),
    "buy_in": lambda table, _: buy_in(table),
}


def read_item(grid: Grid, name: str) -> Item:
    typed = read_text(grid, name)
    for known, item in ITEMS.items():
        if _plain(known) == _plain(typed):
            return item
    raise UnreadableInput(
        "{where} is {typed}; use one of {items:s}.", where=Where(name), typed=typed, items=", ".join(ITEMS)
    )


def _plain(text: str) -> str:
    return re.sub(r"[\s_:-]", "", text).lower()


def _column(values: Iterable[float | str]) -> Column:
    return [[value] for value in values]
