"""From what a user says about a hand to a spot and one of its decisions.

Players are counted by cell here, as sentences count them. A cell with a stack of 0 is no seat.
"""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, Phrase, Where
from xlcalc.tournament import calls
from xlcalc.tournament.all_in.equilibrium import check
from xlcalc.tournament.all_in.solver import Solution
from xlcalc.tournament.all_in.spot import Path, Raise, Spot
from xlcalc.tournament.all_in.tree import tree_of
from xlcalc.tournament.pots import CHIP_NOISE


class Move(Enum):
    FOLD = "fold"
    ALL_IN = "all in"


Action = Move | float | None
"""A number is a raise to that many chips."""


class Known(NamedTuple):
    """A range that the user has fixed, as the share of each starting hand."""

    hands: Floats
    then: Floats | None = None
    """For a raiser: the share of those hands that calls hero."""


class Decision(NamedTuple):
    shares: Floats
    """How often each starting hand goes all in."""
    gains: Floats
    """What each gains over folding."""


class Question(NamedTuple):
    spot: Spot
    path: Path

    def answer(self, solution: Solution) -> Decision:
        tree, opening = tree_of(self.spot), self.spot.opening
        row = tree.index[self.path]
        check(solution.regrets[:, tree.first_in >= tree.first_in[row]], solution.values)  # those before have folded
        holding = opening.hands if opening and opening.seat == self.path[-1] else 1
        return Decision(solution.strategy[0, row] * holding, solution.gains[0, row])


class Seating(NamedTuple):
    stacks: Floats
    """By cell."""
    spot: Spot

    def seat(self, cell: int) -> int:
        return int(np.count_nonzero(self.stacks[:cell]))

    def is_all_in(self, cell: int) -> bool:
        """From posting."""
        return bool(self.spot.posted().all_in[0, self.seat(cell)])

    def is_big_blind(self, cell: int) -> bool:
        return self.seat(cell) == self.spot.stacks.size - 1

    def push(self, hero: int) -> Question | None:
        """None if hero has no choice but to play."""
        calls.check_seated(self.stacks, hero, "hero")
        if self.is_big_blind(hero):
            raise ImpossibleInput(
                "{@Hero}, player {hero:nth}, is the big blind and wins when everyone folds; name an earlier seat.",
                hero=Where("stacks", hero),
            )
        return None if self.is_all_in(hero) else Question(self.spot, (self.seat(hero),))

    def call(self, hero: int, villain: int) -> Question | None:
        calls.check_opponents(self.stacks, hero, villain)
        if hero < villain:
            raise ImpossibleInput(
                "{@Hero}, player {hero:nth}, acts before {@villain}, player {villain:nth}; "
                "list the stacks in order of action, and name a later seat as {@hero}.",
                hero=Where("stacks", hero),
                villain=Where("stacks", villain),
            )
        if self.is_all_in(hero) or (self.is_all_in(villain) and self.is_big_blind(hero)):
            return None
        if self.is_all_in(villain):  # villain made no move, so hero is still the first in
            return self.push(hero)
        return Question(self.spot, (self.seat(villain), self.seat(hero)))

    def after(self, hero: int, actions: Sequence[Action], ranges: Sequence[Known | None]) -> Question:
        """Hero's decision after these actions. Both lists have an entry for each cell."""
        calls.check_seated(self.stacks, hero, "hero")
        if self.is_all_in(hero):
            raise _no_decision(hero, Phrase("is all in from posting"))
        moves = {cell: self._move(cell, action) for cell, action in enumerate(actions) if self._acts(cell, action)}
        raiser = self._raiser(moves)
        cells = [cell for cell in moves if raiser is None or cell > raiser] + ([] if raiser is None else [raiser])
        if raiser is not None and hero < raiser:
            raise _out_of_turn(raiser)
        before, behind = cells[: cells.index(hero)], cells[cells.index(hero) + 1 :]
        for cell in [hero, *behind]:
            if moves[cell] is not None and cell != raiser:
                raise _out_of_turn(cell)

        path: Path = ()
        fixed = []
        for cell in before:
            known, all_in = self._known(cell, ranges, raiser), moves[cell] is Move.ALL_IN
            if known and len(path) < self.spot.most_all_in:
                fixed.append(((*path, self.seat(cell)), known.hands if all_in else 1 - known.hands))
                _check_not_empty(known.hands, cell)
            path += (self.seat(cell),) * all_in
        if len(path) >= self.spot.most_all_in:
            raise _no_decision(hero, Phrase("acts after three players are all in, and so folds"))
        if not path and (hero == raiser or (raiser is None and self.is_big_blind(hero))):
            raise _no_decision(hero, Phrase("has no all-in to call"))
        path += (self.seat(hero),)
        for cell in behind:
            known = self._known(cell, ranges, raiser)
            shares = known and (known.then if cell == raiser else known.hands)
            if shares is not None and len(path) < self.spot.most_all_in:
                fixed.append(((*path, self.seat(cell)), shares))
        opening = None if raiser is None else self._opening(raiser, moves[raiser], ranges[raiser])
        return Question(self.spot._replace(opening=opening, fixed=tuple(fixed)), path)

    def _acts(self, cell: int, action: Action) -> bool:
        if self.stacks[cell] and not self.is_all_in(cell):
            return True
        if isinstance(action, float):
            raise ImpossibleInput(
                "{where:item} is a raise to {chips}, but that player is all in from posting; leave it blank.",
                where=Where("actions", cell),
                chips=action,
            )
        return False

    def _move(self, cell: int, action: Action) -> Action:
        """A raise of a whole stack is an all-in."""
        if not isinstance(action, float):
            return action
        blinds, where = self.spot.blinds, Where("actions", cell)
        most = self.stacks[cell] - blinds.ante - self.spot.posted().dead[0, self.seat(cell)]
        if action > self.stacks[cell] * (1 + CHIP_NOISE):
            raise ImpossibleInput(
                "{where:item} is a raise to {chips}, from a stack of {stack}; "
                "give both in the same unit, or type all in.",
                where=where,
                chips=action,
                stack=self.stacks[cell],
            )
        if action >= most * (1 - CHIP_NOISE):
            return Move.ALL_IN
        if action <= blinds.big:
            raise ImpossibleInput(
                "{where:item} is {chips}, which is no raise over a big blind of {big}; a limp cannot be solved, "
                "so give a raise in chips, fold or all in.",
                where=where,
                chips=action,
                big=blinds.big,
            )
        return action

    @staticmethod
    def _raiser(moves: dict[int, Action]) -> int | None:
        entered = [cell for cell, move in moves.items() if move not in (None, Move.FOLD)]
        for cell in entered[1:]:
            if isinstance(moves[cell], float):
                raise ImpossibleInput(
                    "{where:item} is a raise to {chips}, but only the first player in may raise; type fold or all in.",
                    where=Where("actions", cell),
                    chips=moves[cell],
                )
        return entered[0] if entered and isinstance(moves[entered[0]], float) else None

    @staticmethod
    def _known(cell: int, ranges: Sequence[Known | None], raiser: int | None) -> Known | None:
        known = ranges[cell]
        if known and known.then is not None and cell != raiser:
            raise ImpossibleInput(
                '{where:item} has a "then", but that player has not raised; give one range.',
                where=Where("ranges", cell),
            )
        return known

    def _opening(self, raiser: int, chips: Action, known: Known | None) -> Raise:
        assert isinstance(chips, float)
        if not known:
            raise ImpossibleInput(
                "Player {raiser:nth} raises to {chips}, and play after the flop is not modelled; "
                "give the hands that raise in {@ranges}, such as 40%.",
                raiser=Where("stacks", raiser),
                chips=chips,
            )
        _check_not_empty(known.hands, raiser)
        return Raise(self.seat(raiser), chips, known.hands)


def _check_not_empty(hands: Floats, cell: int) -> None:
    if not hands.any():
        raise ImpossibleInput(
            "{where:item} holds no hand, but that player has acted with one; widen it.", where=Where("ranges", cell)
        )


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
