"""What a best reply gains against the printed ranges, summed over every three starting hands.

Unlike the solver, it lets every fold after the first all-in bear on both hands that are in. Everyone covers the blinds.
"""

from functools import cache
from itertools import product

import numpy as np

from xlcalc.poker import preflop, three_way
from xlcalc.poker.combos import HAND

DUELS = [(2, 1), (1, 2), (1, 1)]
ORDERS = [ranks for ranks in product((1, 2, 3), repeat=3) if len(set(ranks)) == max(ranks)]


@cache
def matchups():
    """Pairs of combinations, for each two starting hands: those that the first wins, loses and ties."""
    counts = np.zeros((3, 169, 169))
    for other in range(169):
        wins, losses, deals = preflop.against((other == HAND) * 1.0)
        counts[:, :, other] = [np.bincount(HAND, part) for part in (wins, losses, deals - wins - losses)]
    return counts


def triples():
    """[order, two hands, third hand]: the chance of that order and third hand, given the two."""
    given = three_way.Given(np.eye(169))
    deals = np.stack([given.deals(hand) for hand in range(169)], axis=1).reshape(13, -1, 169)
    deals /= deals.sum(axis=(0, 2))[:, None]
    return deals


def regrets(spot, three=None):
    """The gain at each decision as if it were reached, and each seat's value. Without `three`, nobody overcalls."""

    def worths(path, orders):
        ranked = (dict(zip(path, order, strict=True)) for order in orders)
        return np.array([spot.worth(path, tuple(ranks.get(seat, 0) for seat in range(spot.seats))) for ranks in ranked])

    def note(path, gain, weight):
        found[path] = (np.maximum(gain, 0) - spot.printed(path) * gain).sum() / weight.sum()

    counts, found = matchups(), {}
    meetings = counts.sum(axis=0)
    if_folded = np.array(spot.worth((), (*[0] * (spot.seats - 1), 1)))
    for pusher in reversed(range(spot.seats - 1)):
        push, callers = spot.printed((pusher,)), range(pusher + 1, spot.seats)
        folds = {seat: meetings @ (1 - spot.printed((pusher, seat))) / meetings.sum(axis=1) for seat in callers}
        onward = np.tile(worths((pusher,), [(1,)]), (169, 1))  # by the pusher's hand, if the rest fold
        for caller in reversed(callers):
            call = spot.printed((pusher, caller))
            belief = (push + 1e-9) * np.prod([folds[seat] + 1e-9 for seat in range(pusher + 1, caller)], axis=0)
            ending = (counts / meetings).reshape(3, -1).T @ worths((pusher, caller), DUELS)  # by both hands
            thirds = range(caller + 1, spot.seats) if three is not None else []
            goes = {seat: three @ spot.printed((pusher, caller, seat)).astype(np.float32) for seat in thirds}
            for third in reversed(thirds):
                path, both = (pusher, caller, third), (belief[:, None] * meetings * (call + 1e-9)).ravel()
                for seat in range(caller + 1, third):
                    both = both * np.maximum(1 - goes[seat].sum(axis=0), 1e-9)
                both, paid = both / both.sum(), worths(path, ORDERS)
                facing, folding = (np.array([both, both * ending[:, third]], np.float32) @ three).swapaxes(0, 1)
                note(path, paid[:, third] @ facing - folding.sum(axis=0), facing)
                ending = goes[third].T @ paid + (1 - goes[third].sum(axis=0))[:, None] * ending
            ending = ending.reshape(169, 169, -1) * meetings[:, :, None]
            gain = belief @ ending[:, :, caller] - (belief * onward[:, caller]) @ meetings
            note((pusher, caller), gain, belief @ meetings)
            onward = call @ ending / meetings.sum(axis=1)[:, None] + folds[caller][:, None] * onward
        prior = meetings.sum(axis=1) / meetings.sum()
        note((pusher,), prior * (onward[:, pusher] - if_folded[pusher]), prior)
        if_folded = (prior * push) @ onward + (1 - prior @ push) * if_folded
    return found, if_folded
