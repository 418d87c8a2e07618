"""Slow, plain showdowns on pokerkit's hands, sharing nothing with xlcalc."""

from functools import cache
from itertools import combinations, product

import numpy as np
import pokerkit

SHORT = ("shortdeck", "shortdeck-trips")


def deck(game):
    return [rank + suit for rank in ("6789TJQKA" if game in SHORT else "23456789TJQKA") for suit in "cdhs"]


@cache
def _five(cards, game):
    if game not in SHORT:
        return (0, pokerkit.StandardHighHand("".join(cards)).entry.index)
    entry = pokerkit.ShortDeckHoldemHand("".join(cards)).entry
    middle = ["THREE_OF_A_KIND", "STRAIGHT"] if game == "shortdeck" else ["STRAIGHT", "THREE_OF_A_KIND"]
    order = ["HIGH_CARD", "ONE_PAIR", "TWO_PAIR", *middle, "FULL_HOUSE", "FLUSH", "FOUR_OF_A_KIND", "STRAIGHT_FLUSH"]
    return (order.index(entry.label.name), entry.index)


def strength(hand, board, game):
    if game == "omaha":
        fives = (two + three for two in combinations(hand, 2) for three in combinations(board, 3))
    else:
        fives = combinations([*hand, *board], 5)
    return max(_five(tuple(sorted(five)), game) for five in fives)


def showdown(ranges, board, dead, game):
    """Each range maps a tuple of cards to a weight. Gives a row of equity, win and tie for each."""
    totals, weight = np.zeros((len(ranges), 3)), 0
    for hands in product(*ranges):
        used = [*(card for hand in hands for card in hand), *board, *dead]
        if len(set(used)) == len(used):
            share = np.prod([weights[hand] for weights, hand in zip(ranges, hands, strict=True)])
            rest = [card for card in deck(game) if card not in used]
            for more in combinations(rest, 0 if game == "stud" else 5 - len(board)):
                values = [strength(hand, (*board, *more), game) for hand in hands]
                best = np.array([value == max(values) for value in values])
                totals += share * np.array([best / best.sum(), best * (best.sum() == 1), best * (best.sum() > 1)]).T
                weight += share
    return totals / weight
