"""The third player all in, at one table.

Summing the three-way table over ranges is slow, so it is done now and then, in `summed`. That is exact
for the strategy of that moment. For a later one, the effect of each changed range is estimated as if the remaining
player held any two cards, which is quick. In these sums, folds say nothing about anyone's cards.
"""

from functools import cache
from math import frexp
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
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
    to_seats: Floats
    """[call, seat, pusher's hand]: what each seat gets from the three-way endings."""
    to_caller: Floats
    """[call, caller's hand]: what the caller gets from them."""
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


class Overcalls(NamedTuple):
    """Everything after `unit` is by overcall first."""

    tree: Tree
    holding: Floats
    unit: float
    """Of the payoffs here. It is near the largest, since single precision cannot hold every size of prize."""
    to_seats: Floats
    """[overcall, seat, order]: the payoffs."""
    if_nobody: Floats
    """[overcall, order]: the overcaller's payoff if nobody overcalls."""
    order_errors: Floats
    """[overcall, role, order, hand]: what the estimates lacked when the table was summed."""
    chance_ratios: Floats
    """[overcall, role, hand]: likewise, as a factor, for the pusher's and the caller's chance of meeting it."""
    held: Floats

    def part(self, tree: Tree, kept: Bools) -> "Overcalls":
        """For the tree that has only these decisions."""
        rows = kept[self.tree.overcalls.rows]
        return Overcalls(tree, self.holding[kept], self.unit, *(each[rows] for each in self[3:]))

    def after_call(self, strategy: Floats) -> AfterCall:
        level, ranges = self.tree.overcalls, _ranges(strategy, self.holding)
        orders, meets = _estimates(self.tree, ranges)
        for role in _ROLES:
            orders[role] += self.order_errors[:, role]
        chances = np.minimum(self.chance_ratios.swapaxes(0, 1) * meets, 1)
        reached, none = in_turn(level, chances)
        overcalling, own = (reached * chances).astype(np.float32), np.arange(len(level))
        to_seats = self.to_seats @ orders[PUSHER]
        to_caller = self.to_seats[own, self.tree.calls.seats[level.parents], None] @ orders[CALLER]

        # An overcaller's fold leaves the hand to a later one, or else to the pusher and the caller.
        pushing = ranges[self.tree.trios[PUSHER]] * DEALT
        pushing /= pushing.sum(axis=1, keepdims=True)
        often = (chances[PUSHER] * pushing).sum(axis=1, keepdims=True)
        worth = (to_seats @ pushing[:, :, None].astype(np.float32))[:, :, 0]
        reached = in_turn(level, often)[0]
        later = level.earlier.T * (reached * often).T / (reached * np.maximum(1 - often, TREMBLE))
        if_folding = (1 - later.sum(axis=1, keepdims=True)) * self.if_nobody
        if_folding += (later * worth[:, level.seats].T).sum(axis=1, keepdims=True)
        gains = (self.to_seats[own, level.seats] - if_folding).astype(np.float32)[:, None] @ orders[OVERCALLER]

        to_seats *= overcalling[PUSHER, :, None]
        amounts = level.totals(to_seats), level.totals(to_caller[:, 0] * overcalling[CALLER]), gains[:, 0]
        to_seats, to_caller, gains = (np.multiply(amount, self.unit, dtype=float) for amount in amounts)
        return AfterCall(none[PUSHER], none[CALLER], to_seats, to_caller, gains, self.held)


def summed(tree: Tree, strategy: Floats, holding: Floats, payoffs: Floats, duels: Floats) -> Overcalls:
    """`payoffs` is [overcall, order, seat]. `duels` is [call, result, seat], for when nobody overcalls."""
    level, ranges = tree.overcalls, _ranges(strategy, holding)
    exact, (orders, meets) = _exact(tree, ranges, holding), _estimates(tree, ranges)
    unit = 2.0 ** frexp(max(np.abs(payoffs).max(), np.abs(duels).max()))[1]  # a power of two divides without rounding
    return Overcalls(
        tree,
        holding,
        unit,
        to_seats=(payoffs / unit).swapaxes(1, 2).astype(np.float32, order="C"),
        if_nobody=duels[level.parents, :, level.seats] @ _RESULTS.T / unit,
        order_errors=np.stack([exact[role].orders - orders[role] for role in _ROLES], axis=1),
        chance_ratios=np.stack([exact[role].chance / meets for role in (PUSHER, CALLER)], axis=1),
        held=exact[OVERCALLER].chance * holding[level.rows],
    )


def _ranges(strategy: Floats, holding: Floats) -> Floats:
    return (np.maximum(strategy, TREMBLE) * holding).astype(np.float32)


def _estimates(tree: Tree, ranges: Floats) -> tuple[list[Floats], Floats]:
    """For each role, `orders` but for a constant. And [overcall, hand]: the chance of meeting the overcall."""
    versus = (ranges @ _beside_any_two()).reshape(len(ranges), -1, 169)
    meets = versus.sum(axis=1) + _TINY
    versus *= 1 / meets[:, None]
    orders, by_order, rows = [], versus.reshape(-1, 169), tree.trios

    def against(own: int, given: int, any_two: int) -> Floats:
        return by_order.take(len(_ORDERS) * rows[given][:, None] + _seen_as(own, given, any_two), axis=0)

    for role in _ROLES:
        one, other = (each for each in _ROLES if each != role)
        orders.append(against(role, one, other))
        orders[-1] += against(role, other, one)
    return orders, meets[tree.overcalls.rows].astype(float)


def _exact(tree: Tree, ranges: Floats, holding: Floats) -> list[_View]:
    """For each role. The overcaller's and the caller's come from sums over the pusher's range."""
    pushes, calls, overcalls = tree.trios
    firsts = np.unique([pushes, calls])
    given = three_way.Given(ranges[firsts])
    dealt, holding = np.empty((3, len(pushes), len(_ORDERS), 169), np.float32), holding.astype(np.float32)
    possible = np.empty((2, len(pushes), 169))
    for role, rows, orders in [(PUSHER, calls, _seen_as(CALLER, PUSHER, OVERCALLER)), (CALLER, pushes, range(13))]:
        for row in np.unique(rows):
            these, deals = np.flatnonzero(rows == row), given.deals(int(firsts.searchsorted(row)))
            hands = np.vstack([ranges[overcalls[these]], holding[overcalls[these]]]).T
            going, any_hand = np.split(np.array([deals[order] @ hands for order in orders]), 2, axis=2)
            dealt[role, these], possible[role, these] = going.transpose(2, 0, 1), any_hand.sum(axis=0).T
    chances = dealt[:2].sum(axis=2) / (possible + _TINY)

    for row in np.unique(pushes):
        these, deals = np.flatnonzero(pushes == row), given.deals(int(firsts.searchsorted(row)))
        dealt[OVERCALLER, these] = np.array([ranges[calls[these]] @ each for each in deals]).swapaxes(0, 1)
    weights = dealt.sum(axis=2, keepdims=True)
    orders_by_role = np.divide(dealt, weights, out=np.full_like(dealt, 1 / len(_ORDERS)), where=weights > 0)
    return [_View(*view) for view in zip(orders_by_role, [*chances, weights[OVERCALLER, :, 0]], strict=True)]
