"""How one or two starting hands rank, beside up to two players who are all in from posting with any two cards."""

from functools import cache
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.poker import preflop, three_way
from xlcalc.poker.combos import COMBOS, HAND_SIZES

DEALT = HAND_SIZES / COMBOS
"""The chance of each starting hand."""
_OTHER_COMBOS = 1225  # of the 50 cards that are left


class Duel(NamedTuple):
    """The chance of the other's hand and of each order, given one's own: [other hand, order * own hand]."""

    for_pusher: Floats
    for_caller: Floats
    results: Floats
    """[order, result]: 1 where the order has the pusher and the caller in that one of their three orders."""


@cache
def meeting() -> Floats:
    """[other hand, own hand]: the chance of the other's hand, given one's own."""
    return preflop.by_hands()[2].T / _OTHER_COMBOS


def result_of(order: list[int]) -> int:
    """Which of the orders of two hands the first two of these are in."""
    return 0 if order[0] == order[1] else 1 if order[0] < order[1] else 2


@cache
def _given_first(hands: int) -> Floats:
    """[order, first hand, second hand]"""
    if hands == 2:
        wins, losses, deals = preflop.by_hands() / _OTHER_COMBOS
        return np.array([deals - wins - losses, losses, wins])
    deals = three_way.beside_any_two()
    return deals / deals.sum(axis=0) * meeting().T


@cache
def duel(hands: int) -> Duel:
    chances = _given_first(hands)
    given_second = chances * DEALT[:, None] / DEALT
    results = np.eye(3)[[result_of(order) for order in three_way.orders(hands).tolist()]]
    return Duel(chances.transpose(2, 0, 1).reshape(169, -1), given_second.transpose(1, 0, 2).reshape(169, -1), results)


@cache
def alone(hands: int) -> Floats:
    """[order, hand]: the chances for the first hand, when any others are any two cards."""
    return np.ones((1, 169)) if hands < 2 else _given_first(hands).sum(axis=2)
