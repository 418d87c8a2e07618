"""Solving one table, branch by branch.

A branch depends on the others only through what its first player gets by folding. So one that has converged is tidied
and set aside, and the rounds get cheaper. At most tables, only a branch or two are slow to converge.
"""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
from xlcalc.tournament.all_in import solver
from xlcalc.tournament.all_in.model import Model, Turn
from xlcalc.tournament.all_in.solver import Climb, Solution
from xlcalc.tournament.all_in.tidying import tidied

_CONVERGED = 0.8  # of the aim; the margin keeps a waiting branch from being pushed back over it
_SHORTEST_WAIT = 10  # rounds between refreshes; until the first, nobody overcalls, which quickly gives rough ranges
_LONGEST_WAIT = 40  # up to this, each wait doubles, since ranges move less and less
_MOST_TRIES = 5  # by the last, tidying only rounds to the printed digits
_STRICTER = 0.7  # each try asks for less regret than the one before, or it would end where that did


class Accuracy(NamedTuple):
    """What a best reply may gain at one decision."""

    aim: Floats
    """Before tidying."""
    tidy: Floats
    limit: Floats


def solve(model: Model, accuracy: Accuracy) -> Solution:
    """Tidy strategies, measured afresh as a whole. A branch that then fails is solved further, and tidied less."""
    search, unsolved = _Search(model, accuracy), np.ones(len(model.tree.paths), bool)
    found: list[Solution] = []
    while not found or (unsolved.any() and search.played < solver.MOST_ROUNDS and len(found) < _MOST_TRIES):
        search.solve_branches(unsolved)
        found.append(solver.measure(model.refreshed(search.plain), search.plain.copy()))
        unsolved = model.tree.worst_in_branch(found[-1].regrets[0]) > accuracy.limit
        search.failures += 1
    return min(found, key=lambda solution: solution.regret[0])


class _Search:
    def __init__(self, model: Model, accuracy: Accuracy) -> None:
        self._model, self._accuracy, self._turns = model, accuracy, dict[int, Turn]()
        self._best = solver.first_strategy(model)
        self._least = np.full(len(model.tree.paths), np.inf)
        """[decision]: the regret of its branch's best strategy."""
        self.plain = self._best.copy()
        """The best strategies, tidied."""
        self.played = self.failures = 0

    def solve_branches(self, chosen: Bools) -> None:
        """Play until the branches of these decisions have all been set aside."""
        rows = np.flatnonzero(chosen)
        climb = Climb(self._model.part(chosen, self._turns), self._best[:, rows])
        if not self.played:
            self._play(climb, rows)
        self._least[rows] = np.inf
        while True:
            climb.refresh()
            regrets = self._look(climb)[1]
            done = regrets <= self._good_enough()
            self._remember(climb, rows, regrets, done)
            done |= self.played >= solver.MOST_ROUNDS
            if done.all():
                self._set_aside(climb.model, rows)
                return
            if done.any():
                self._set_aside(climb.model.part(done, self._turns), rows[done])
                climb.keep_decisions(~done, self._turns)
                rows = rows[~done]
            self._play(climb, rows)

    def _play(self, climb: Climb, rows: Ints) -> None:
        """Until it is time to sum the three-way table again. A branch that seems solved waits for that."""
        start = self.played
        wait = min(max(start, _SHORTEST_WAIT), _LONGEST_WAIT)
        while self.played < start + wait:
            gains, regrets = self._look(climb)
            self._remember(climb, rows, regrets, regrets < self._least[rows])
            moving = regrets > _CONVERGED * self._good_enough()
            if not moving.any():
                self.played = max(self.played + 1, start + _SHORTEST_WAIT)
                return
            climb.step(gains, self.played, moving)
            self.played += 1

    def _look(self, climb: Climb) -> tuple[Floats, Floats]:
        """The gains, and for each decision the regret of its branch."""
        outlook = climb.model.outlook(climb.strategy)
        self._turns = outlook.turns
        return outlook.gains, climb.model.tree.worst_in_branch(climb.model.regrets(climb.strategy, outlook)[0])

    def _good_enough(self) -> Floats:
        return solver.eased(self._accuracy.aim, self._accuracy.limit, self.played) * _STRICTER**self.failures

    def _remember(self, climb: Climb, rows: Ints, regrets: Floats, better: Bools) -> None:
        self._best[:, rows[better]], self._least[rows[better]] = climb.strategy[:, better], regrets[better]

    def _set_aside(self, part: Model, rows: Ints) -> None:
        self.plain[:, rows] = plain = tidied(part, self._best[:, rows], self._accuracy.tidy[0], plainest=self.failures)
        self._turns = part.outlook(plain).turns
