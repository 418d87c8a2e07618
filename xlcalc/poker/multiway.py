"""Showdowns of hands with two hole cards, in which each deal of the hands is played on a whole group of boards.

Dealing is what costs, so a deal is used many times, and so is a board. A board that holds a card of the deal does not
count for it, which leaves every possible pairing equally likely. If the deals are few, all meet every board, and the
result is exact. Otherwise results come in independent rounds, whose scatter gives the standard error.
"""

from functools import cache, partial
from math import comb, prod

import numpy as np

from xlcalc.poker import sampling
from xlcalc.poker.board_groups import BoardGroups, Hands, Runouts
from xlcalc.poker.cards import Cards, Game
from xlcalc.poker.combos import COMBO_OF, FIRST, HAND, HAND_SIZES, MASKS, SECOND
from xlcalc.poker.dealing import Dice
from xlcalc.poker.pools import Holdings, Pools
from xlcalc.poker.rounds import Rounds
from xlcalc.poker.sampling import Seat
from xlcalc.poker.showdown import Showdown
from xlcalc.poker.swaps import Swaps

# By the cards on the board: the boards that a deal meets, and the deals in a round. The more is known, the more it is
# the hands that vary, and the less another board tells. Tuned with the benchmark multiway.
_A_ROUND = {0: (16, 6000), 3: (8, 8000), 4: (4, 16_000), 5: (1, 30_000)}
# A round's boards have an even mix of ranks, so a few will do. It takes more to even out the suits, if those matter.
_BOARDS_A_ROUND, _BOARDS_IF_SUITS_MATTER = 2048, 8192
_SELDOM_KEPT, _A_ROUND_OF_DEAR_DEALS = 0.15, (32, 4000)  # before the flop, deals that mostly clash meet more boards
_PAIRINGS_A_ROUND = 130_000  # of a deal and a board, when counting; their arrays stay in the processor's cache
_FEWEST_ROUNDS = 20  # with fewer, the standard error is itself too uncertain
_MOST_COUNTED, _MOST_DEALS_COUNTED = 10e6, 5e5  # pairings and deals, which take about as long to count as to sample
_MOST_WEIGHTS = 200  # different ones among the deals that are counted; each takes a round of its own
# Below these shares of boards and of deals, `sampling` does better: it deals from the cards that are left.
_FEWEST_FITTING, _FEWEST_KEPT = 0.04, 0.01
_FEWEST_KEPT_OF_WEIGHTED = 0.05  # what is kept may be the rare hands, for which a pool's rounding is too coarse


def showdown(
    seats: list[Seat], board: Cards, deck: list[int], game: Game, seed: int, heads_up: float | None = None
) -> Showdown | None:
    """None where this way does not suit. `heads_up` is as in `Rounds`."""
    _keep_memory_between_rounds()
    runouts, choices, rounds = Runouts(board, deck), [_choices(seat, deck) for seat in seats], Rounds(seats, heads_up)
    hands = Hands(np.concatenate([seat.combos for seat in choices]), game)
    are_few = prod(len(seat.combos) for seat in choices) <= min(_MOST_DEALS_COUNTED, _MOST_COUNTED / runouts.count)
    if board and are_few and _count(rounds, runouts, choices, hands):
        return rounds.counted()
    dice, unknown = Dice(seed), 2 * sum(not seat.known for seat in seats)
    pools, fitting = Pools(choices, dice), comb(len(deck) - unknown, 5 - len(board)) / runouts.count
    is_weighted = any(np.ptp(seat.weights) for seat in choices)
    if fitting < _FEWEST_FITTING or pools.share_kept < (_FEWEST_KEPT_OF_WEIGHTED if is_weighted else _FEWEST_KEPT):
        return None
    width, deals = _A_ROUND_OF_DEAR_DEALS if not board and pools.share_kept < _SELDOM_KEPT else _A_ROUND[len(board)]
    swaps = Swaps(choices, width)
    suits_matter = heads_up is None and any(map(_has_some_suits_only, choices))  # `heads_up` evens them out too
    boards = _BOARDS_IF_SUITS_MATTER if suits_matter else _BOARDS_A_ROUND
    every_board = runouts.count <= boards and BoardGroups(runouts.every(), width, hands)
    while len(rounds) < _FEWEST_ROUNDS or rounds.sampled().error.max() > sampling.STANDARD_ERROR:
        groups = every_board or BoardGroups(runouts.spread(boards, dice), width, hands)
        dealt = pools.deal(deals - deals % len(groups)).astype(np.intp)
        values, fits = groups.play(dealt.reshape(len(seats), len(groups), -1))
        rounds.add(values, fits, corrections=partial(swaps.corrections, dealt))
    return rounds.sampled()


@cache
def _keep_memory_between_rounds() -> None:
    """glibc hands freed memory back to the system, and fetching it again can take a quarter of each round.

    It keeps up to twice the largest block that it has seen freed. This one is never written to, so it takes up nothing.
    """
    np.empty(6_000_000, np.uint8)  # twice this holds the arrays of a round of seven seats


def _choices(seat: Seat, deck: list[int]) -> Holdings:
    if seat.known:
        return Holdings(np.array([COMBO_OF[seat.known]]), np.ones(1))
    weights = 1.0 * (np.isin(FIRST, deck) & np.isin(SECOND, deck)) if seat.weights is None else seat.weights
    return Holdings(np.flatnonzero(weights), weights[weights > 0])


def _has_some_suits_only(seat: Holdings) -> bool:
    hands, counts = np.unique(HAND[seat.combos], return_counts=True)
    return bool((counts < HAND_SIZES[hands]).any())


def _count(rounds: Rounds, runouts: Runouts, choices: list[Holdings], hands: Hands) -> bool:
    """Play every deal on every board. False if there is no deal, or their weights are too varied."""
    deals, used, weights = np.zeros((0, 1), np.int16), np.zeros(1, np.int64), np.ones(1)
    for seat in choices:
        earlier, own = np.nonzero(used[:, None] & MASKS[seat.combos] == 0)
        deals, used = np.vstack([deals[:, earlier], seat.combos[own]]), used[earlier] | MASKS[seat.combos[own]]
        weights = weights[earlier] * seat.weights[own]
    if not 0 < len(different := np.unique(weights)) <= _MOST_WEIGHTS:
        return False
    width = min(runouts.count, 64)  # longer rows gain little, and leave more places spare
    groups = BoardGroups(runouts.every(), width, hands)
    step = _PAIRINGS_A_ROUND // groups.masks.size
    for weight in different:
        alike = deals[:, None, weights == weight]
        for start in range(0, alike.shape[2], step):
            rounds.add(*groups.play(alike[:, :, start : start + step].repeat(len(groups), axis=1)), weight)
    return True
