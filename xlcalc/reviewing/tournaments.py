"""What only the other hands of a tournament can show: its bounties, its starting stack, and its last table."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from xlcalc.errors import InputError, show
from xlcalc.files import HostError
from xlcalc.histories import knockouts, progress
from xlcalc.histories.lines import read_lines
from xlcalc.histories.table import DealtHand, read_table
from xlcalc.reading.cells import Grid
from xlcalc.reviewing.source import Written

_TABLE = re.compile(r"\b(?:Table|Mesa)(?:: | )(?:'[^'\n]*?([0-9]+)'|#([0-9]+))")
# Big blinds. Three equal stacks show the starting stack, and so do two deep ones. Two short ones may be chance.
_SHORTEST_START = 50
_SIZE = re.compile(r"' ([0-9]+)-max\b")


@dataclass
class _Run:
    """The hands that had one and the same number of chips on the table."""

    first: float = float("inf")
    last: float = 0
    has_all_chips: bool = False
    """A hand shows that there is no other table."""
    has_others: bool = False
    """A finishing place shows that there are more players than sit here."""


@dataclass
class Tournament:
    is_knockout: bool = False
    bounty: float = 0
    """What every knockout pays, where a hand has shown that."""
    bounty_share: float = 0
    starting_stack: float = 0
    last_table_from: float = float("inf")
    """The `order` of the first hand that is known to be at the last table."""
    _first: float = float("inf")
    _runs: dict[float, _Run] = field(default_factory=lambda: defaultdict(_Run))

    def learn(self, hand: Written, table: DealtHand) -> None:
        self.is_knockout |= knockouts.is_knockout(table) or knockouts.names_a_knockout(hand.file_name)
        self.bounty = self.bounty or knockouts.fixed_bounty(table.record.lines)
        self.bounty_share = self.bounty_share or knockouts.share_shown(table)
        stacks = [float(seat.stack) for seat in table.record.seats]
        if hand.order < self._first:
            self._first = hand.order
            own = [float(seat.stack) for seat, cards in zip(table.seats, table.shown_cards, strict=True) if cards]
            is_deep = bool(own) and own[0] >= _SHORTEST_START * float(table.stakes.big_blind)
            self.starting_stack = own[0] if own and stacks.count(own[0]) > (1 if is_deep else 2) else 0
        run = self._runs[sum(stacks)]
        run.first, run.last = min(run.first, hand.order), max(run.last, hand.order)
        places = progress.finishing_places(table)
        run.has_others |= max(places, default=0) > len(stacks)
        places = [place for place in places if place > 1 or places.count(1) == 1]  # a satellite ends on many tables
        run.has_all_chips |= bool(places) or len(stacks) == 2 or progress.is_one_table_event(table)
        run.has_all_chips |= " - STT - " in hand.file_name  # which is where Ignition says so
        run.has_all_chips |= len(set(stacks)) == 1 and _is_full_table_one(table)

    def finish(self) -> None:
        """Chips come and go at any table but the last, so only the latest run of hands can be there."""
        *earlier, latest = sorted(self._runs.values(), key=lambda run: run.last)
        if latest.has_all_chips and not latest.has_others:
            self.last_table_from = max([latest.first, *(run.last + 1 for run in earlier)])
        self._runs = {}


def _is_full_table_one(table: DealtHand) -> bool:
    """A big tournament starts with equal stacks too, but a sit-and-go has no second table and no empty seat."""
    found, size = (pattern.search(table.record.heading.text) for pattern in (_TABLE, _SIZE))
    return (not found or int(found[1] or found[2]) <= 1) and (not size or int(size[1]) <= len(table.record.seats))


def read_hand(hand: Written) -> DealtHand:
    return read_table(read_lines(Grid(hand.lines, len(hand.lines)), "history"))


def survey(hands: Iterable[Written], final_tables: Collection[str] = ()) -> dict[tuple[str, str], Tournament]:
    """`final_tables` are the numbers of hands with which one starts. They come before what the history shows."""
    tournaments: dict[tuple[str, str], Tournament] = {}
    named: dict[str, Written] = {}
    for hand in hands:
        for number in {hand.number, str(hand.order)}.intersection(final_tables):
            named[number] = hand
        with suppress(InputError):  # its row says why
            table = read_hand(hand)
            tournaments.setdefault(hand.tournament, Tournament()).learn(hand, table)
    for tournament in tournaments.values():
        tournament.finish()
    for number in final_tables:
        if number not in named:
            raise HostError(
                f"--final-table-from is {show(number)}, which is no hand here; copy it from the hand's first line."
            )
        tournaments.setdefault(named[number].tournament, Tournament()).last_table_from = named[number].order
    return tournaments
