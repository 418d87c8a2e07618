"""What going all in gains, found by dealing real cards and playing out the printed ranges."""

import numpy as np

from xlcalc.poker.cards import HOLDEM
from xlcalc.poker.combos import COMBO_OF, HAND
from xlcalc.poker.evaluator import Evaluator


def dealt_gains(spot, path, deals, seed=0):
    """For deals that reach the decision `path`: hero's starting hand, and the money gained over folding."""
    dice = np.random.default_rng(seed)
    cards = dice.permuted(np.tile(np.arange(52, dtype=np.uint8), (deals, 1)), axis=1)[:, : 2 * spot.seats + 5].T
    hands = HAND[COMBO_OF[cards[5::2], cards[6::2]]]
    throws, reached = dice.random(hands.shape), np.ones(deals, bool)
    for seat, holding in spot.holding.items():
        reached &= dice.random(deals) < holding[hands[seat]]

    def goes_in(path):
        """After a small bet, a range is printed as a share of all hands."""
        if len(path) == 1 and path[0] in spot.holding:
            return np.zeros(169)
        return spot.printed(path) / np.maximum(spot.holding.get(path[-1], 1), 1e-9)

    all_in = ()
    for seat in spot.actors[: spot.actors.index(path[-1])]:
        if all_in or seat in path:  # the cards of those who fold before anyone is in do not count
            reached &= (throws[seat] < goes_in((*all_in, seat))[hands[seat]]) == (seat in path)
        all_in += (seat,) * (seat in path)
    cards, hands, throws = cards[:, reached], hands[:, reached], throws[:, reached]
    evaluator = Evaluator(list(range(52)), HOLDEM)
    strengths = np.array([evaluator.of_seven(cards[[0, 1, 2, 3, 4, 5 + 2 * s, 6 + 2 * s]]) for s in range(spot.seats)])

    def money(all_in, to_act, these):
        """Hero's, in each of these deals."""
        if not len(these):
            return np.zeros(0)
        if to_act and len(all_in) < 3 and (all_in or to_act[0] != spot.last):
            shares = goes_in((*all_in, to_act[0]))
            goes, result = throws[to_act[0], these] < shares[hands[to_act[0], these]], np.zeros(len(these))
            result[goes] = money((*all_in, to_act[0]), to_act[1:], these[goes])
            result[~goes] = money(all_in, to_act[1:], these[~goes])
            return result
        shown = strengths[:, these] * np.isin(range(spot.seats), [*(all_in or to_act), *spot.short])[:, None]
        ranks = (shown[:, None] >= shown).sum(axis=1) * (shown > 0)
        kinds, which = np.unique(ranks.T, axis=0, return_inverse=True)
        return np.array([spot.worth(all_in, tuple(kind))[path[-1]] for kind in kinds.tolist()])[which.ravel()]

    behind, everything = spot.actors[spot.actors.index(path[-1]) + 1 :], np.arange(reached.sum())
    return hands[path[-1]], money(path, behind, everything) - money(path[:-1], behind, everything)
