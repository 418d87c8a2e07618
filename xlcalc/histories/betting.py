"""Playing a hand's moves through. A line that is lost or changed shows as a turn, a stack or a pot that is wrong."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from xlcalc.errors import UnreadableInput
from xlcalc.histories.record import ANTES, Record, WrittenMove, WrittenSeat

_ROUNDING = Decimal("2e-7")  # partypoker keeps only seven digits of a bet


class PreflopTurn(NamedTuple):
    """A decision before the flop. Its amounts leave out antes."""

    move: WrittenMove
    bet: Decimal
    """The player's whole bet after it."""
    all_in: bool
    """The player has no chip left, or has bet all that anyone still in could match."""


class _Chips:
    """Where the chips are, as the hand goes on."""

    def __init__(self, order: list[WrittenSeat]) -> None:
        self.behind = {seat.name: seat.stack for seat in order}
        self.bets = dict.fromkeys(self.behind, Decimal())
        self.folded: set[str] = set()
        self.pot = self.uncalled = Decimal()

    def play(self, move: WrittenMove) -> None:
        if move.name not in self.behind or move.name in self.folded:
            raise _out_of_turn(move)
        added = move.chips - self.bets[move.name] if move.meaning == "total" else move.chips
        if move.said_all_in and abs(self.behind[move.name] - added) < added * _ROUNDING:
            added = self.behind[move.name]
        left = self.behind[move.name] - added
        if added < 0 or left < 0 or (move.said_all_in and left):
            raise UnreadableInput(
                "{@history} has {line} when that player has {chips:,} chips; paste the hand as the site saved it.",
                line=move.line,
                chips=self.behind[move.name],
            )
        self.behind[move.name] = left
        self.pot += added
        if move.verb not in ANTES:
            self.bets[move.name] += added
        if move.verb == "folds":
            self.folded.add(move.name)

    def end_street(self) -> None:
        *_, second, highest = sorted(self.bets.values())
        self.uncalled += highest - second
        self.bets = dict.fromkeys(self.bets, Decimal())

    def can_act(self, name: str) -> bool:
        return name not in self.folded and self.behind[name] > 0

    def is_all_in(self, name: str) -> bool:
        others = (other for other in self.bets if other != name and other not in self.folded)
        return not self.behind[name] or all(self.bets[name] >= self.bets[o] + self.behind[o] for o in others)


class Played(NamedTuple):
    turns: list[PreflopTurn]
    behind: dict[str, Decimal]
    """The chips that each player never put in."""
    folded: set[str]


def replay(record: Record, order: list[WrittenSeat]) -> Played:
    """The whole hand must add up."""
    chips, turns = _Chips(order), []
    for street, moves in groupby(record.moves, lambda move: move.street):
        if street == 0:
            turns = list(_first_round(list(moves), chips))
        else:
            _later_round(list(moves), chips)
        chips.end_street()
    # Some sites hand an uncalled bet back, and some count it as won. Old Winamax hands have half chips, and round.
    if all(
        abs(record.won - pot) >= max(Decimal(1), pot * _ROUNDING) for pot in (chips.pot, chips.pot - chips.uncalled)
    ):
        raise UnreadableInput(
            "The bets in {@history} make a pot of {pot:,}, but {won:,} is won; paste the hand again, with every line.",
            pot=chips.pot - chips.uncalled,
            won=record.won,
        )
    return Played(turns, chips.behind, chips.folded)


def _first_round(moves: list[WrittenMove], chips: _Chips) -> Iterator[PreflopTurn]:
    waiting, acted = list(chips.behind), set()
    for move in moves:
        # PokerStars folds an absent player even when a blind has put them all in. That is no decision.
        if move.is_post or (move.verb == "folds" and chips.behind.get(move.name) == 0):
            chips.play(move)
            continue
        if move.name != next(filter(chips.can_act, waiting), None):
            raise _out_of_turn(move)
        after = waiting.index(move.name) + 1
        waiting = waiting[after:] + waiting[:after]
        acted.add(move.name)
        highest = max(chips.bets.values())
        chips.play(move)
        bet = chips.bets[move.name]
        verb = ("raises" if bet > highest else "calls") if move.verb == "all in" else move.verb
        yield PreflopTurn(move._replace(verb=verb), bet, chips.is_all_in(move.name))
    for name in filter(chips.can_act, waiting):
        if name not in acted and not chips.is_all_in(name):
            raise UnreadableInput(
                "{@history} shows no move by {name} before the flop; paste the hand again, with every line.", name=name
            )


def _later_round(moves: list[WrittenMove], chips: _Chips) -> None:
    """A bet that is written twice could pass for one that nobody called."""
    for before, move in zip([None, *moves], moves, strict=False):
        if move.chips and move == before:
            raise _out_of_turn(move)
        chips.play(move)


def _out_of_turn(move: WrittenMove) -> UnreadableInput:
    return UnreadableInput(
        "{@history} has {line} when it is not that player's turn; paste the hand again, with every line in order.",
        line=move.line,
    )
