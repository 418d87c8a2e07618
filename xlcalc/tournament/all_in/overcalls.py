"""The third player all in, at one table.

Summing the three-way table over ranges is slow, so it is done now and then, by making a new `Overcalls`. That is exact
for the strategy of that moment. For a later one, the effect of each changed range is estimated as if the remaining
player held any two cards, which is quick. In these sums, folds say nothing about anyone's cards.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.poker import three_way
from xlcalc.tournament.all_in.showdowns import DEALT, duel, result_of
from xlcalc.tournament.all_in.tree import Tree
from xlcalc.tournament.all_in.turns import TREMBLE, in_turn

_ROLES = PUSHER, CALLER, OVERCALLER = range(3)
_ORDERS = three_way.orders(3).tolist()  # of the three roles
_RESULTS = np.eye(3)[[result_of(order) for order in _ORDERS]]
_TINY = 1e-30  # in place of the 0 deals of hands that cannot meet


@cache
def _seen_as(*roles: int) -> Ints:
    """Each order, as an order of the roles taken in this sequence."""
    return np.array([_ORDERS.index([ranks[role] for role in roles]) for ranks in _ORDERS])


@cache
def _beside_any_two() -> Floats:
    return duel(3).for_pusher.astype(np.float32, order="C")


class AfterCall(NamedTuple):
    """What may follow each call, and what each overcall gains."""

    none_for_pusher: Floats
    """[call, pusher's hand]: the chance that nobody overcalls."""
    none_for_caller: Floats
    """[call, caller's hand]"""
    endings: Floats
    """[overcall, order, pusher's hand]: the chance of each three-way ending."""
    to_caller: Floats
    """[call, caller's hand]: what the caller gets from those endings."""
    gains: Floats
    """[overcall, hand]"""
    held: Floats
    """[overcall, hand]: in proportion to the chance of holding it."""


class _View(NamedTuple):
    """Of one role, by its own hand."""

    orders: Floats
    """[overcall, order, hand]: the chance of each order, if all three are in."""
    chance: Floats
    """[overcall, hand]: of the overcall, once it is reached. For the overcaller, the weight of the deals instead."""


class Overcalls:
    def __init__(self, tree: Tree, strategy: Floats, holding: Floats, payoffs: Floats, duels: Floats) -> None:
        """`payoffs` is [overcall, order, seat]. `duels` is [call, result, seat], for when nobody overcalls."""
        level = self._level = tree.overcalls
        self._holding, self._payoffs, own = holding, payoffs, (np.arange(len(level)), slice(None))
        self._rows = tree.calls.parents[level.parents], tree.calls.rows.start + level.parents, level.rows.start + own[0]
        """For each role, its decision in each overcall."""
        self._to_caller = payoffs[*own, tree.calls.seats[level.parents]]
        self._to_overcaller = payoffs[*own, level.seats]
        self._if_nobody = duels[level.parents, :, level.seats] @ _RESULTS.T

        ranges = self._ranges(strategy)
        exact = self._exact(ranges)
        orders, meets = self._estimates(ranges)
        self._order_errors = [view.orders - estimate for view, estimate in zip(exact, orders, strict=True)]
        self._chance_ratios = [exact[role].chance / meets for role in (PUSHER, CALLER)]
        self._held = exact[OVERCALLER].chance * holding[level.rows]

    def after_call(self, strategy: Floats) -> AfterCall:
        level, ranges = self._level, self._ranges(strategy)
        orders, meets = self._estimates(ranges)
        for estimate, error in zip(orders, self._order_errors, strict=True):
            estimate += error
        for_pusher, for_caller = (np.minimum(ratio * meets, 1) for ratio in self._chance_ratios)
        reached, none_for_pusher = in_turn(level, for_pusher)
        endings = orders[PUSHER] * (reached * for_pusher)[:, None]
        reached, none_for_caller = in_turn(level, for_caller)
        to_caller = level.children @ ((self._to_caller[:, None] @ orders[CALLER])[:, 0] * reached * for_caller)

        # An overcaller's fold leaves the hand to a later one, or else to the pusher and the caller.
        pushing = ranges[self._rows[PUSHER]] * DEALT
        pushing /= pushing.sum(axis=1, keepdims=True)
        often = (for_pusher * pushing).sum(axis=1, keepdims=True)
        worth = ((orders[PUSHER] @ pushing[:, :, None]).swapaxes(1, 2) @ self._payoffs)[:, 0]
        reached = in_turn(level, often)[0]
        later = level.earlier.T * (reached * often).T / (reached * np.maximum(1 - often, TREMBLE))
        if_folding = (1 - later.sum(axis=1, keepdims=True)) * self._if_nobody
        if_folding += (later * worth[:, level.seats].T).sum(axis=1, keepdims=True)
        gains = ((self._to_overcaller - if_folding)[:, None] @ orders[OVERCALLER])[:, 0]
        return AfterCall(none_for_pusher, none_for_caller, endings, to_caller, gains, self._held)

    def _ranges(self, strategy: Floats) -> Floats:
        return (np.maximum(strategy, TREMBLE) * self._holding).astype(np.float32)

    def _estimates(self, ranges: Floats) -> tuple[list[Floats], Floats]:
        """For each role, `orders` but for a constant. And [overcall, hand]: the chance of meeting the overcall."""
        versus = (ranges @ _beside_any_two()).reshape(len(ranges), -1, 169)
        meets = versus.sum(axis=1) + _TINY
        versus *= 1 / meets[:, None]
        orders, by_order = [], versus.reshape(-1, 169)

        def against(own: int, given: int, any_two: int) -> Floats:
            return by_order.take(len(_ORDERS) * self._rows[given][:, None] + _seen_as(own, given, any_two), axis=0)

        for role in _ROLES:
            one, other = (each for each in _ROLES if each != role)
            orders.append(against(role, one, other))
            orders[-1] += against(role, other, one)
        return orders, meets[self._level.rows].astype(float)

    def _exact(self, ranges: Floats) -> list[_View]:
        """For each role. The overcaller's and the caller's come from sums over the pusher's range."""
        pushes, calls, overcalls = self._rows
        summed = np.unique([pushes, calls])
        given = three_way.Given(ranges[summed])
        dealt, holding = np.empty((3, len(pushes), len(_ORDERS), 169), np.float32), self._holding.astype(np.float32)
        possible = np.empty((2, len(pushes), 169))
        for role, rows, orders in [(PUSHER, calls, _seen_as(CALLER, PUSHER, OVERCALLER)), (CALLER, pushes, range(13))]:
            for row in np.unique(rows):
                these, deals = np.flatnonzero(rows == row), given.deals(int(summed.searchsorted(row)))
                hands = np.vstack([ranges[overcalls[these]], holding[overcalls[these]]]).T
                going, any_hand = np.split(np.array([deals[order] @ hands for order in orders]), 2, axis=2)
                dealt[role, these], possible[role, these] = going.transpose(2, 0, 1), any_hand.sum(axis=0).T
        chances = dealt[:2].sum(axis=2) / (possible + _TINY)

        for row in np.unique(pushes):
            these, deals = np.flatnonzero(pushes == row), given.deals(int(summed.searchsorted(row)))
            dealt[OVERCALLER, these] = np.array([ranges[calls[these]] @ each for each in deals]).swapaxes(0, 1)
        weights = dealt.sum(axis=2, keepdims=True)
        orders_by_role = np.divide(dealt, weights, out=np.full_like(dealt, 1 / len(_ORDERS)), where=weights > 0)
        return [_View(*view) for view in zip(orders_by_role, [*chances, weights[OVERCALLER, :, 0]], strict=True)]
