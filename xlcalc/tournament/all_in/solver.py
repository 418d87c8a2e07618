"""Finding the equilibrium by optimistic Adam, from "Training GANs with Optimism" (Daskalakis and others, 2018).

Each round, every hand's share moves towards its better action, in a step scaled to its own recent gains. It answers the
gain that it expects a little later. Without that optimism, equal stacks on a bubble circle for ever: pairs and
ace-blockers take turns as the better push. No method is sure to settle a game of three or more, so regret is measured.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.tournament.all_in.model import Model
from xlcalc.tournament.all_in.showdowns import DEALT

# Tuned on tables from heads up to ten equal stacks, for the fewest rounds.
_FIRST_SHARE = 0.3  # about as wide as ranges are
_FIRST_STEP = 0.2  # a share crosses from never to always in five rounds
_STEP_HALVED_AT = 30  # rounds; steps must shrink for mixed hands to come to rest
_MEMORY = 0.8  # of the size of gains; a short one lets a hand speed up as its gain nears 0
_LEAD_GROWS_IN = 30  # rounds for each further round of looking ahead: the longer it takes, the more it is circling
_LONGEST_LEAD = 8  # beyond this, looking ahead overshoots
_NARROW = 0.04  # of all hands; a narrower range takes smaller steps, or one step would swamp it with bad hands
_SLIVER = 0.005  # about one pair, so that an empty range can still grow
_NOISE = 1e-12  # of the table's value; smaller gains are rounding, and move nothing
_AIM_DOUBLED_AT = 60  # rounds; a hard table settles for more regret, up to the limit
_SETTLED = 0.8  # of the aim; the margin keeps a waiting branch from being pushed back over it
MOST_ROUNDS = 600  # over twice what the hardest satellite tried needs
_ROUNDS_A_CHECK = 4  # of many tables, where setting the solved ones aside costs as much as a round

_FIRST_REFRESH = 10  # until then nobody overcalls, which is quick and gives rough ranges
_LONGEST_WAIT = 40  # rounds between refreshes; up to this, each wait doubles, since ranges move less and less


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


class _Climb:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.strategy = np.where(model.free[:, :, None], _FIRST_SHARE, model.start)
        self._size = np.zeros_like(self.strategy)
        self._last_gains: Floats | None = None

    def step(self, gains: Floats, played: int, moving: Bools | bool = True) -> None:
        lead = min(1 + played / _LEAD_GROWS_IN, _LONGEST_LEAD)
        expected = gains if self._last_gains is None else gains + lead * (gains - self._last_gains)
        self._last_gains, self._size = gains, _MEMORY * self._size + (1 - _MEMORY) * expected**2
        pace = _FIRST_STEP / (1 + played / _STEP_HALVED_AT) * np.sqrt(1 - _MEMORY ** (played + 1))
        paces = pace * np.minimum((self.strategy @ DEALT + _SLIVER) / _NARROW, 1) * (self.model.free & moving)
        noise = _NOISE * self.model.base.sum(axis=1)[:, None, None]
        self.strategy = np.clip(self.strategy + expected / (np.sqrt(self._size) + noise) * paces[:, :, None], 0, 1)

    def refresh(self, model: Model) -> None:
        """The gains jump, and that is no trend to follow."""
        self.model, self._last_gains = model, None

    def keep(self, tables: Bools) -> None:
        self.model, self.strategy, self._size = self.model.at(tables), self.strategy[tables], self._size[tables]
        self._last_gains = None if self._last_gains is None else self._last_gains[tables]


def solve_tables(model: Model, aim: Floats, limit: Floats) -> Solution:
    """Many tables without overcalls. Each stops when its regret is low enough, and keeps the best that it has seen."""
    climb, going = _Climb(model), np.arange(len(aim))
    now = measure(model, climb.strategy)
    best = Solution(*(part.copy() for part in now))
    for played in range(0, MOST_ROUNDS, _ROUNDS_A_CHECK):
        unsolved = best.regret[going] > _eased(aim, limit, played)[going]
        if not unsolved.any():
            break
        climb.step(now.gains, played)
        if not unsolved.all():
            climb.keep(unsolved)
            going = going[unsolved]
        for later in range(played + 1, played + _ROUNDS_A_CHECK):
            climb.step(climb.model.outlook(climb.strategy).gains, later)
        now = measure(climb.model, climb.strategy)
        better = now.regret < best.regret[going]
        for kept, found in zip(best, now, strict=True):
            kept[going[better]] = found[better]
    return best


def candidates(model: Model, aim: Floats, limit: Floats) -> Iterator[tuple[Model, Solution]]:
    """One table's strategies, each time that they seem good enough, and at the end the best seen.

    The model that comes with them was refreshed some rounds ago, so their regret needs measuring afresh.
    """
    climb, best = _Climb(model), None
    has_overcalls = bool(len(model.tree.overcalls))
    next_refresh, next_offer = _FIRST_REFRESH, 2 * _FIRST_REFRESH
    for played in range(MOST_ROUNDS):
        if has_overcalls and played >= next_refresh:
            climb.refresh(model.refreshed(climb.strategy))
            next_refresh, best = played + min(played, _LONGEST_WAIT), None
        now = measure(climb.model, climb.strategy)
        best = now if best is None or now.regret < best.regret else best
        if played >= next_offer and now.regret <= _eased(aim, limit, played):
            yield climb.model, now
            next_refresh, next_offer = played, played + _FIRST_REFRESH
        # The branches under each first all-in hardly affect each other, so one that has settled waits for the rest.
        unsettled = model.tree.first_in[now.regrets[0] > _SETTLED * _eased(aim, limit, played)]
        climb.step(now.gains, played, np.isin(model.tree.first_in, unsettled))
    yield climb.model, best or measure(climb.model, climb.strategy)


def _eased(aim: Floats, limit: Floats, played: int) -> Floats:
    return np.minimum(aim * 2 ** (played / _AIM_DOUBLED_AT), limit)
