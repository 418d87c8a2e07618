"""What each ending is worth to each seat, for each order in which its hands may rank.

Cards decide among up to three hands: those that went all in, and then those that posting put all in. Any further player
who is all in from posting is an outsider, who beats everyone with a fixed chance and otherwise loses.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
from xlcalc.poker.three_way import orders
from xlcalc.tournament import icm
from xlcalc.tournament.all_in.spot import Spot
from xlcalc.tournament.all_in.tree import Tree
from xlcalc.tournament.pots import award_pots

Valuer = Callable[[Floats], Floats]
"""From stacks[table, seat], all above 0, to their values."""

# Any two cards win 20% of the pot against three hands from the best 30%, and 0.75 / (0.75 + 3) is that.
_ODDS_OF_ANY_TWO = 0.75


class Payoffs(NamedTuple):
    """[table, decision, order, seat] for each level of the tree."""

    pushes: Floats
    calls: Floats
    overcalls: Floats
    nobody: Floats
    """One ending, in which only those who are all in from posting are left."""


class _Results(NamedTuple):
    """The results of the hand, one to a row."""

    ranks: Ints
    all_in: Bools
    chances: Floats
    """Given the ending and its order."""
    starts: Ints
    """The first row of each order of each ending."""


def hands_shown(tree: Tree, all_in: int) -> int:
    return min(3, all_in + len(tree.posted))


def payoffs(spot: Spot, tree: Tree, value: Valuer) -> Payoffs:
    results, (staked, dead, _), (tables, seats) = _results(tree), spot.posted(), spot.stacks.shape
    before, staked, dead = (part.repeat(len(results.ranks), axis=0) for part in (spot.stacks, staked, dead))
    staked = np.where(np.tile(results.all_in, (tables, 1)), before - dead, staked)
    after, collected = award_pots(before, staked, dead, np.tile(results.ranks, (tables, 1)), spot.bounties)

    still_to_win = np.maximum(spot.bounty_pool - collected.sum(axis=1, keepdims=True), 0)
    chips = before.sum(axis=1, keepdims=True) + spot.field.sum()
    values = _prizes(spot, before, after, value) + collected + still_to_win * after / chips
    values = np.add.reduceat(values.reshape(tables, -1, seats) * results.chances[:, None], results.starts, axis=1)

    shapes = [(len(level), len(orders(hands_shown(tree, size)))) for size, level in enumerate(tree.levels, 1)]
    *by_level, nobody = np.split(values, np.cumsum([count * ways for count, ways in shapes]), axis=1)
    pushes, calls, overcalls = (
        part.reshape(tables, *shape, seats) for part, shape in zip(by_level, shapes, strict=True)
    )
    return Payoffs(pushes, calls, overcalls, nobody)


@lru_cache(maxsize=256)
def _results(tree: Tree) -> _Results:
    rows: list[tuple[Ints, Bools, float]] = []
    starts = []
    for path in [*tree.paths, ()]:
        players = [*path, *reversed(tree.posted)] or [tree.seats - 1]  # the blinds have most at stake
        shown, outsiders = players[:3], players[3:]
        all_in = np.isin(np.arange(tree.seats), () if path == tree.free_pass else path)
        odds = _ODDS_OF_ANY_TWO if path else 1  # or else every hand is any two
        for order in orders(len(shown)):
            starts.append(len(rows))
            for lucky in [None, *outsiders]:
                ranks = np.zeros(tree.seats, np.int8)
                ranks[shown], ranks[outsiders] = order + 1, [5 if seat == lucky else 1 for seat in outsiders]
                rows.append((ranks, all_in, (3 if lucky is None else odds) / (3 + odds * len(outsiders))))
    ranks, all_in, chances = map(np.array, zip(*rows, strict=True))
    return _Results(ranks, all_in, chances, np.array(starts))


def _prizes(spot: Spot, before: Floats, after: Floats, value: Valuer) -> Floats:
    values = np.array([icm.prize_when_out(before, after, spot.prizes, seat) for seat in range(after.shape[1])]).T
    survivors = np.count_nonzero(after, axis=1)
    for count in np.unique(survivors):
        alive = (after > 0) & (survivors == count)[:, None]
        distinct, which = np.unique(after[alive].reshape(-1, count), axis=0, return_inverse=True)
        values[alive] = value(distinct)[which.ravel()].ravel() if count + len(spot.field) > 1 else spot.prizes[0]
    return values
