"""The betting before hero's decision, one step after another.

Players are counted by cell here, as sentences count them. A cell with a stack of 0 is no seat.
"""

from collections.abc import Sequence
from enum import Enum
from itertools import cycle
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, Phrase, Where
from xlcalc.tournament import calls
from xlcalc.tournament.all_in.spot import Spot
from xlcalc.tournament.pots import CHIP_NOISE


class Move(Enum):
    FOLD = "fold"
    ALL_IN = "all in"
    CALL = "call"


Action = Move | float
"""A number is the player's whole bet after a limp, a call or a raise, without the ante."""


class Step(NamedTuple):
    cell: int
    action: Action
    """Never the word call, which has become all in or a number."""


class Seating(NamedTuple):
    stacks: Floats
    """By cell."""
    spot: Spot

    @property
    def cells(self) -> list[int]:
        return np.flatnonzero(self.stacks).tolist()

    def seat(self, cell: int) -> int:
        return int(np.count_nonzero(self.stacks[:cell]))

    def is_all_in(self, cell: int) -> bool:
        """From posting."""
        return bool(self.spot.posted().all_in[0, self.seat(cell)])

    def is_big_blind(self, cell: int) -> bool:
        return cell == self.cells[-1]


class Betting:
    """Where the hand stands after some steps. Its amounts leave out antes."""

    def __init__(self, table: Seating, steps: Sequence[Step] = ()) -> None:
        (staked,), (dead,), _ = table.spot.posted()
        ante, self.table, self.steps = table.spot.blinds.ante, table, list[Step]()
        self.bets = dict(zip(table.cells, np.maximum(staked - ante, 0).tolist(), strict=True))
        self.most = dict(zip(table.cells, np.maximum(table.spot.stacks[0] - dead - ante, 0).tolist(), strict=True))
        """The bet of each player who goes all in."""
        self.deciding = [cell for cell in table.cells if not table.is_all_in(cell)]
        """Those who have neither folded nor gone all in."""
        self.highest = table.spot.blinds.big
        self.bettor: int | None = None
        """Who made the highest bet, unless that is still the big blind."""
        for step in steps:
            self.take(step)

    def take(self, step: Step) -> None:
        cell, action = step
        self.steps.append(step)
        if isinstance(action, Move):
            self.deciding.remove(cell)
        if action is not Move.FOLD:
            self.bets[cell] = action if isinstance(action, float) else self.most[cell]
            if self.bets[cell] > self.highest * (1 + CHIP_NOISE):
                self.highest, self.bettor = self.bets[cell], cell

    def who(self, move: Move) -> list[int]:
        return [cell for cell, action in self.steps if action is move]

    @property
    def small_bets(self) -> dict[int, float]:
        """The last bet short of all in, for each player who made one."""
        return {cell: action for cell, action in self.steps if isinstance(action, float)}

    def rivals(self, cell: int) -> list[int]:
        return [other for other in self.bets if other != cell and other not in self.who(Move.FOLD)]

    def at_risk(self, cell: int) -> float:
        """The player's stack, or the biggest of those still in if that is less."""
        return float(min(self.table.stacks[cell], self.table.stacks[self.rivals(cell)].max(initial=0)))

    def commits(self, cell: int, bet: float) -> bool:
        """Whether that bet takes half of what the player can still lose. Nobody then folds, so it is all in."""
        most = min(self.most[cell], max(self.most[other] for other in self.rivals(cell)))
        return 2 * (bet - self.bets[cell]) >= most - self.bets[cell]

    def is_matched(self, cell: int) -> bool:
        return self.bets[cell] >= self.highest * (1 - CHIP_NOISE)


def steps_before(table: Seating, hero: int, actions: Sequence[Sequence[Action]]) -> list[Step]:
    """Go round the table until hero has the turn and no action left. `actions` has those of each cell, in order."""
    calls.check_seated(table.stacks, hero, "hero")
    if table.is_all_in(hero):
        raise _no_decision(hero, Phrase("is all in from posting"))
    betting, waiting = Betting(table), {cell: list(actions[cell]) for cell in table.cells}
    for cell in filter(table.is_all_in, table.cells):
        for chips in filter(lambda action: isinstance(action, float), waiting.pop(cell)):
            raise ImpossibleInput(
                "{where:item} is a raise to {chips}, but that player is all in from posting; leave it blank.",
                where=Where("actions", cell),
                chips=chips,
            )
    for cell in cycle(waiting):
        if cell == hero and not waiting[hero]:
            break
        if cell == hero or (cell in betting.deciding and not (cell in betting.small_bets and betting.is_matched(cell))):
            action = _as_played(betting, cell, waiting[cell].pop(0) if waiting[cell] else Move.FOLD)
            if cell == hero and isinstance(action, Move):
                raise _out_of_turn(hero)
            betting.take(Step(cell, action))
    for cell in filter(waiting.get, waiting):
        raise _out_of_turn(cell)
    _check_decision(betting, hero)
    return betting.steps


def _as_played(betting: Betting, cell: int, action: Action) -> Action:
    """A bet of a whole stack is an all-in, and so is the word call when that is what it answers."""
    if action is Move.CALL and betting.bettor in betting.who(Move.ALL_IN):
        return Move.ALL_IN
    if action is Move.CALL:
        action = float(min(betting.highest, betting.most[cell]))
    if isinstance(action, Move):
        return action
    where, stack = Where("actions", cell), betting.table.stacks[cell]
    if action > stack * (1 + CHIP_NOISE):
        raise ImpossibleInput(
            "{where:item} is a raise to {chips}, from a stack of {stack}; give both in the same unit, or type all in.",
            where=where,
            chips=action,
            stack=stack,
        )
    if action >= betting.most[cell] * (1 - CHIP_NOISE):
        return Move.ALL_IN
    if action < betting.highest * (1 - CHIP_NOISE):
        raise ImpossibleInput(
            "{where:item} is {chips}, when the bet is already {highest}; give that player's whole bet, or type call.",
            where=where,
            chips=action,
            highest=betting.highest,
        )
    return action


def _check_decision(betting: Betting, hero: int) -> None:
    if len(betting.who(Move.ALL_IN)) >= betting.table.spot.most_all_in:
        raise ImpossibleInput("Three players are all in already, and a fourth cannot be solved.")
    since = max((at for at, step in enumerate(betting.steps) if step.cell == hero), default=-1) + 1
    news = [action for _, action in betting.steps[since:] if action is not Move.FOLD]
    if since and betting.is_matched(hero):
        news = [action for action in news if action is Move.ALL_IN]
    if not news and (since or betting.table.is_big_blind(hero)):
        raise _no_decision(hero, Phrase("has no all-in to call"))


def _no_decision(hero: int, reason: Phrase) -> ImpossibleInput:
    return ImpossibleInput(
        "{@Hero}, player {hero:nth}, {reason}; check {@actions}, or name a player who has a decision to make.",
        hero=Where("stacks", hero),
        reason=reason,
    )


def _out_of_turn(cell: int) -> ImpossibleInput:
    return ImpossibleInput(
        "{where:item} is filled in, but that player has not acted when {@hero} decides; leave it blank.",
        where=Where("actions", cell),
    )
