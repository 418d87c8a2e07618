"""What only the other hands of a tournament can show: its bounties, its starting stack, and its last table."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from xlcalc.errors import InputError
from xlcalc.formulas.reading.cells import Grid
from xlcalc.histories import knockouts
from xlcalc.histories.lines import read_lines
from xlcalc.histories.table import DealtHand, read_table
from xlcalc.reviewing.source import Written

_FINISHED = re.compile(r"(?:finished the tournament in|o torneio em) ([0-9]+)[^\"]*$")


@dataclass
class _Run:
    """The hands that had one and the same number of chips on the table."""

    last: int = 0
    is_last_table: bool | None = None
    """Where a finishing place or a heads-up hand shows it."""


@dataclass
class Tournament:
    is_knockout: bool = False
    bounty: float = 0
    """What every knockout pays, where a hand has shown that."""
    bounty_share: float = 0
    starting_stack: float = 0
    last_table_after: float = float("inf")
    """The `order` of the last hand that was not at the last table."""
    _first: float = float("inf")
    _runs: dict[float, _Run] = field(default_factory=lambda: defaultdict(_Run))

    def learn(self, hand: Written, table: DealtHand) -> None:
        self.is_knockout |= knockouts.is_knockout(table) or knockouts.names_a_knockout(hand.file_name)
        self.bounty = self.bounty or knockouts.fixed_bounty(table.record.lines)
        self.bounty_share = self.bounty_share or knockouts.share_shown(table)
        stacks = [float(seat.stack) for seat in table.record.seats]
        if hand.order < self._first:  # only a first hand has two stacks alike, one of them hero's
            self._first = hand.order
            own = [float(seat.stack) for seat, cards in zip(table.seats, table.shown_cards, strict=True) if cards]
            self.starting_stack = own[0] if own and stacks.count(own[0]) > 1 else 0
        run = self._runs[sum(stacks)]
        run.last = max(run.last, hand.order)
        if places := [int(found[1]) for line in table.record.lines if (found := _FINISHED.search(line))]:
            run.is_last_table = max(places) <= len(stacks)
        elif len(stacks) == 2 and run.is_last_table is None:
            run.is_last_table = True

    def finish(self) -> None:
        """Chips come and go at any table but the last. If they never did, there was only one table."""
        *earlier, latest = sorted(self._runs.values(), key=lambda run: run.last)
        if latest.is_last_table or (latest.is_last_table is None and not earlier):
            self.last_table_after = earlier[-1].last if earlier else -1
        self._runs = {}


def read_hand(hand: Written) -> DealtHand:
    return read_table(read_lines(Grid(hand.lines, len(hand.lines)), "history"))


def survey(hands: Iterable[Written]) -> dict[tuple[str, str], Tournament]:
    tournaments: dict[tuple[str, str], Tournament] = {}
    for hand in hands:
        with suppress(InputError):  # its row says why
            table = read_hand(hand)
            tournaments.setdefault(hand.tournament, Tournament()).learn(hand, table)
    for tournament in tournaments.values():
        tournament.finish()
    return tournaments
