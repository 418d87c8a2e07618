"""Exact showdowns between known hands."""

from itertools import combinations

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.poker import runouts
from xlcalc.poker.cards import Cards, Game, mask_of
from xlcalc.poker.evaluator import Evaluator
from xlcalc.poker.showdown import Showdown
from xlcalc.poker.strength import of_hand, rank_pair, strengths

# In 2,520ths, a pot divides exactly between any number of players up to ten.
_SHARES = (2520 // np.maximum(np.arange(11), 1)).astype(np.int16)


def showdown(hands: list[Cards], board: Cards, deck: list[int], game: Game) -> Showdown:
    """Over every board that can come."""
    tables, left = strengths(game.table), runouts.ranks_left(deck)
    plain = np.array([tables.with_board[_pairs(hand)].max(axis=0) for hand in hands])
    every = runouts.by_ranks(board)
    counts = np.bincount(every.rank_sets[:, 0], runouts.ways(left.sum(axis=0), every.others), plain.shape[1])
    total, tally = counts.sum(), np.zeros((len(hands), 3))
    for suit in range(4):
        held = [tuple(card for card in hand if card // 13 == suit) for hand in hands]
        most = max(map(len, held))
        if game.is_omaha and most < 2:
            continue
        for boards in runouts.by_suit(board, left, suit, fewest=3 if game.is_omaha else 5 - most):
            flushes = np.array([_flushes(cards, boards.masks, game) for cards in held])
            values = np.maximum(plain.take(boards.rank_sets, axis=1), flushes[:, None, :])
            weights = runouts.ways(left.sum(axis=0) - left[suit], boards.others).astype(float)
            tally += _tally(values, weights)
            counts -= np.bincount(boards.rank_sets.ravel(), np.repeat(weights, len(boards.masks)), len(counts))
    equity, win, tie = (tally + _tally(plain[:, :, None], counts.astype(float))).T / total
    return Showdown(equity, win, tie, np.zeros(len(hands)))


def outs(hands: list[Cards], board: Cards, deck: list[int], game: Game) -> list[int]:
    """The next cards that leave the first hand alone in front, highest first."""
    cards = sorted(deck, key=lambda card: (card % 13, card), reverse=True)
    values = [of_hand(hand, np.array([(*board, card) for card in cards]), game) for hand in hands]
    return [card for card, ahead in zip(cards, values[0] > np.max(values[1:], axis=0), strict=True) if ahead]


def ahead_of_first(hands: list[Cards], board: Cards, game: Game) -> int:
    """How many hands beat the first on the board as it stands."""
    first, *others = (of_hand(hand, np.array([board]), game)[0] for hand in hands)
    return sum(int(other > first) for other in others)


def by_next_card(hands: list[Cards], board: Cards, deck: list[int], game: Game) -> Floats:
    """[card]: the first hand's equity once it has come, or NaN if it cannot."""
    to_come = np.array(list(combinations(deck, 5 - len(board)))).T

    def in_every_deal(cards: Cards) -> Ints:
        return np.tile(np.array(cards)[:, None], to_come.shape[1])

    evaluator = Evaluator(list(range(52)), game)
    values = evaluator.on_board(list(map(in_every_deal, hands)), np.vstack([in_every_deal(board), to_come]))
    best = values == values.max(axis=0)
    shares = np.tile(best[0] / best.sum(axis=0), len(to_come))
    equities = np.bincount(to_come.ravel(), shares, 52) / (len(deck) - 1 if len(board) == 3 else 1)
    return np.where(np.isin(np.arange(52), deck), equities, np.nan)


def _pairs(cards: Cards) -> list[Ints]:
    return [rank_pair(*pair) for pair in combinations(cards, 2)]


def _flushes(suited: Cards, masks: Ints, game: Game) -> Ints:
    tables = strengths(game.table)
    if not game.is_omaha:
        return tables.flush[masks | mask_of(card % 13 for card in suited)]
    return tables.omaha_flush[np.ix_(np.array(_pairs(suited), np.intp), masks)].max(axis=0, initial=0)


def _tally(values: Ints, weights: Floats) -> Floats:
    """For values[player, group, board], where each board of a group has that group's weight."""
    best = values == values.max(axis=0)
    winners = best.sum(axis=0, dtype=np.uint8)
    shares = _SHARES.take(winners)
    tally = np.empty((len(values), 3))
    tally[:, 0] = (best * shares).sum(axis=2, dtype=np.int32) @ weights / 2520
    tally[:, 1] = (best & (winners == 1)).sum(axis=2, dtype=np.int16) @ weights
    tally[:, 2] = best.sum(axis=2, dtype=np.int16) @ weights - tally[:, 1]
    return tally
