"""Hold'em heads up before the flop, from a shipped table of every matchup up to a change of suits."""

from functools import cache
from itertools import permutations
from math import comb
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
from xlcalc.poker.combos import COMBO_OF, COMBOS, FIRST, HAND, HAND_SIZES, MASKS, SECOND
from xlcalc.poker.strength import TABLES

BOARDS = comb(48, 5)
TABLE_FILE = TABLES / "preflop.npz"


class Layout(NamedTuple):
    """Each starting hand is represented by its first combination, against all 1,326."""

    heroes: Ints
    """[hand]: that combination."""
    relabelled: Ints
    """[change of suits, combination]"""
    change_of: Ints
    """[combination]: a change of suits that turns it into its hand's representative."""
    twin: Ints
    """[hand, combination]: the first combination that is the same matchup."""
    can_meet: Bools
    stored: Bools
    """[hand, combination]: the matchups in the file. The others are twins or mirror images of these."""


@cache
def layout() -> Layout:
    suits = np.array(list(permutations(range(4))))
    relabelled = COMBO_OF[13 * suits[:, FIRST // 13] + FIRST % 13, 13 * suits[:, SECOND // 13] + SECOND % 13]
    heroes = np.unique(HAND, return_index=True)[1]
    fixing = relabelled[:, heroes] == heroes
    twin = np.array([relabelled[changes].min(axis=0) for changes in fixing.T])
    can_meet = MASKS[heroes, None] & MASKS == 0
    stored = can_meet & (twin == np.arange(COMBOS)) & (np.arange(169)[:, None] <= HAND)
    return Layout(heroes, relabelled, (relabelled == heroes[HAND]).argmax(axis=0), twin, can_meet, stored)


@cache
def _chances() -> Floats:
    """[3, hand, combination]: to win, to lose, and 1 where the two can meet."""
    plan = layout()
    with np.load(TABLE_FILE) as file:
        wins, ties = np.ascontiguousarray(file["counts"].transpose(1, 2, 0)).view("<u4")[..., 0]
    rows = COMBOS * np.arange(169)[:, None]
    mirrored = rows > COMBOS * HAND
    # Seen from the other side, a matchup is the villain's representative against our hand with its suits changed.
    source = np.where(
        mirrored, COMBOS * HAND + plan.relabelled[plan.change_of][:, plan.heroes].T, rows + np.arange(COMBOS)
    )
    entry = (np.cumsum(plan.stored) - 1).take((rows + plan.twin).take(source))
    won, lost = (wins / BOARDS).take(entry), ((BOARDS - wins - ties) / BOARDS).take(entry)
    return np.array([np.where(mirrored, lost, won), np.where(mirrored, won, lost), plan.can_meet]) * plan.can_meet


def against(weights: Floats) -> Floats:
    """[3, combination]: the weight of the deals that each wins alone, that it loses, and that it can be in at all."""
    plan, chances = layout(), _chances().reshape(-1, COMBOS)
    if np.array_equal(weights, weights[plan.heroes[HAND]]):  # a range that does not care about suits
        return (chances @ weights).reshape(3, 169)[:, HAND]
    seen = np.empty((24, COMBOS))
    seen[np.arange(24)[:, None], plan.relabelled] = weights
    return (chances @ seen.T).reshape(3, 169, 24)[:, HAND, plan.change_of]


@cache
def by_hands() -> Floats:
    """[3, hand, other hand]: as `against`, for one combination of a hand against all those of another."""
    return np.add.reduceat(
        _chances()[:, :, np.argsort(HAND, kind="stable")], np.cumsum(HAND_SIZES) - HAND_SIZES, axis=2
    )
