"""Finding the equilibrium by optimistic Adam, from "Training GANs with Optimism" (Daskalakis and others, 2018).

Each round, every hand's share moves towards its better action, in a step scaled to its own recent gains. It answers the
gain that it expects a little later. Without that optimism, equal stacks on a bubble circle for ever: pairs and
ace-blockers take turns as the better push. As in Rprop (Riedmiller and Braun, 1993), a range that turns back shortens
its stride, and one that keeps going lengthens it. No method is sure to settle a game of three or more, so regret is
measured.
"""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.tournament.all_in.model import Model, Turn
from xlcalc.tournament.all_in.showdowns import DEALT

# Tuned on tables from heads up to ten equal stacks, for the fewest rounds.
_FIRST_SHARE = 0.3  # about as wide as ranges are
_FIRST_STEP = 0.2  # a share crosses from never to always in five rounds
_STEP_HALVED_AT = 30  # rounds; steps must shrink for mixed hands to come to rest
_MEMORY = 0.8  # of the size of gains; a short one lets a hand speed up as its gain nears 0
_LEAD_GROWS_IN = 15  # rounds for each further round of looking ahead: the longer it takes, the more it is circling
_LONGEST_LEAD = 16  # beyond this, looking ahead overshoots
_SHORTER, _LONGER = 0.7, 1.1  # a range that turns back in over a fifth of the rounds slows down
_SHORTEST_STRIDE = 1e-3  # from which it recovers in 70 rounds
_LONGEST_STRIDE = 2  # with more, ranges run too far between sums of the three-way table
_NARROW = 0.04  # of all hands; a narrower range takes smaller steps, or one step would swamp it with bad hands
_SLIVER = 1e-4  # lets an empty range grow; with more, one that is nearly empty changes its make-up every round
_NOISE = 1e-12  # of the table's value; smaller gains are rounding, and move nothing
_AIM_DOUBLED_AT = 60  # rounds; a hard table settles for more regret, up to the limit
MOST_ROUNDS = 600  # most tables need under a third of this
_MOST_EXACT_ROUNDS = 120  # about three seconds
_ROUNDS_A_CHECK = 4  # of many tables, where setting the solved ones aside costs as much as a round


class Solution(NamedTuple):
    """Everything is by table first."""

    strategy: Floats
    gains: Floats
    values: Floats
    regrets: Floats
    """[decision]: what a best reply gains there, once it is reached."""

    @property
    def regret(self) -> Floats:
        return self.regrets.max(axis=1, initial=0)


def measure(model: Model, strategy: Floats) -> Solution:
    outlook = model.outlook(strategy)
    return Solution(strategy, outlook.gains, outlook.values, model.regrets(strategy, outlook))


def first_strategy(model: Model) -> Floats:
    return np.where(model.free[:, :, None], _FIRST_SHARE, model.start)


def eased(aim: Floats, limit: Floats, played: int) -> Floats:
    """The regret that is good enough by now."""
    return np.minimum(aim * 2 ** (played / _AIM_DOUBLED_AT), limit)


class Climb:
    """A strategy on its way to the equilibrium."""

    def __init__(self, model: Model, strategy: Floats) -> None:
        self.model, self.strategy = model, strategy
        self._size, self._last_move = np.zeros_like(strategy), np.zeros_like(strategy)
        self._strides, self._steps = np.ones(model.free.shape), 0
        self._last_gains: Floats | None = None

    def step(self, gains: Floats, played: int, moving: Bools | bool = True) -> None:
        steadiness = (self._strides[:, :, None] / _LONGEST_STRIDE) ** 2  # a range that jitters has no trend to follow
        lead = 1 + min(played / _LEAD_GROWS_IN, _LONGEST_LEAD) * steadiness
        expected = gains if self._last_gains is None else gains + lead * (gains - self._last_gains)
        self._last_gains, self._size = gains, _MEMORY * self._size + (1 - _MEMORY) * expected**2
        self._steps += 1
        pace = _FIRST_STEP / (1 + played / _STEP_HALVED_AT) * np.sqrt(1 - _MEMORY**self._steps)
        paces = pace * self._strides * np.minimum((self.strategy @ DEALT + _SLIVER) / _NARROW, 1)
        paces *= self.model.free & moving
        # A hand that is already played right stays, or optimism would let in all the bad hands at once.
        expected = expected * (self.strategy != (gains > 0))
        noise = _NOISE * self.model.base.sum(axis=1)[:, None, None]
        moved = np.clip(self.strategy + expected / (np.sqrt(self._size) + noise) * paces[:, :, None], 0, 1)

        move = moved - self.strategy
        onward = move * self._last_move @ DEALT
        change = np.where(onward < 0, _SHORTER, np.where(onward > 0, _LONGER, 1))
        self._strides = np.clip(self._strides * change, _SHORTEST_STRIDE, _LONGEST_STRIDE)
        self.strategy, self._last_move = moved, move

    def refresh(self) -> None:
        """The gains jump, and that is no trend to follow."""
        self.model, self._last_gains = self.model.refreshed(self.strategy), None

    def keep_tables(self, tables: Bools) -> None:
        self._keep(self.model.at(tables), (tables,))

    def keep_decisions(self, decisions: Bools, turns: dict[int, Turn]) -> None:
        self._keep(self.model.part(decisions, turns), (slice(None), decisions))

    def _keep(self, model: Model, kept: tuple[slice | Bools, ...]) -> None:
        self.model, self.strategy, self._size = model, self.strategy[kept], self._size[kept]
        self._strides, self._last_move = self._strides[kept], self._last_move[kept]
        self._last_gains = None if self._last_gains is None else self._last_gains[kept]


def solve_exactly(model: Model, limit: Floats) -> Solution:
    """One table, with the three-way table summed in every round. Estimates mislead where all hold only big pairs."""
    climb = Climb(model, first_strategy(model))
    for played in range(_MOST_EXACT_ROUNDS):
        now = measure(model.refreshed(climb.strategy), climb.strategy)
        if now.regret[0] <= limit[0] / 2:  # the other half is for rounding to the printed digits
            break
        climb.step(now.gains, played)
    plain = np.where(model.free[:, :, None], climb.strategy.round(3), model.start)
    return measure(model.refreshed(plain), plain)


def solve_tables(model: Model, aim: Floats, limit: Floats) -> Solution:
    """Many tables without overcalls. Each stops when its regret is low enough, and keeps the best that it has seen."""
    climb, going = Climb(model, first_strategy(model)), np.arange(len(aim))
    now = measure(model, climb.strategy)
    best = Solution(*(part.copy() for part in now))
    for played in range(0, MOST_ROUNDS, _ROUNDS_A_CHECK):
        unsolved = best.regret[going] > eased(aim, limit, played)[going]
        if not unsolved.any():
            break
        climb.step(now.gains, played)
        if not unsolved.all():
            climb.keep_tables(unsolved)
            going = going[unsolved]
        for later in range(played + 1, played + _ROUNDS_A_CHECK):
            climb.step(climb.model.outlook(climb.strategy).gains, later)
        now = measure(climb.model, climb.strategy)
        better = now.regret < best.regret[going]
        for kept, found in zip(best, now, strict=True):
            kept[going[better]] = found[better]
    return best
