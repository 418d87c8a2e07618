"""How strong a hand is: a number that is higher for a better hand, and equal for a tie.

Without a flush only ranks matter, and five cards have just 6,175 sets of ranks. With one, only the ranks in its suit
matter, a 13-bit mask. A hand's strength is the higher of the two look-ups.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from pathlib import Path
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Ints
from xlcalc.poker.cards import Cards, Game
from xlcalc.poker.combos import COMBO_OF, RANK_PAIR

TABLES = Path(__file__).with_name("tables")
SUIT_BITS = 0x1FFF
RANK_KEYS = np.array([0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415])
"""Any five ranks have a sum of keys of their own."""
KEY_BITS = 20
CARD_CODES = RANK_KEYS[np.arange(52) % 13] + (1 << KEY_BITS + 3 * (np.arange(52, dtype=np.int64) // 13))
"""One sum of these gives some cards' rank keys in its low bits, and above them a 3-bit count for each suit."""


class Strengths(NamedTuple):
    five: Ints
    """[rank set]: five cards that are no flush."""
    flush: Ints
    """[mask]: the best flush in one suit's cards, or 0."""
    with_board: Ints
    """[rank pair, rank set]: two hole cards and a board, ignoring flushes. In Omaha both must play."""
    omaha_flush: Ints
    """[rank pair, mask]: two suited hole cards and the board's cards of their suit, or 0. Only for Omaha."""
    order: Ints
    """The starting hands from best to worst against a random hand. Only for games with ranges."""


@cache
def strengths(table: str) -> Strengths:
    with np.load(TABLES / f"{table}.npz") as stored:
        return Strengths(**stored)


@cache
def rank_sets(size: int) -> Ints:
    """[set, card]: every way to choose this many ranks, in rising order."""
    sets = [ranks for ranks in combinations_with_replacement(range(13), size) if size < 5 or ranks[0] != ranks[4]]
    return np.array(sets, np.intp).reshape(len(sets), size)


@cache
def rank_set_of() -> Ints:
    """[sum of five keys]: the index in rank_sets(5)."""
    index = np.zeros(5 * RANK_KEYS[-1] + 1, np.int16)
    index[RANK_KEYS[rank_sets(5)].sum(axis=1)] = np.arange(len(rank_sets(5)))
    return index


def suit_counts() -> Ints:
    """[the high bits of a sum of CARD_CODES, suit]"""
    return np.arange(4096)[:, None] >> 3 * np.arange(4) & 7


def of_five(cards: Ints, game: Game) -> Ints:
    """The strength of five cards along the last axis."""
    tables, ranks, suits = strengths(game.table), cards % 13, cards // 13
    plain = tables.five[rank_set_of()[RANK_KEYS[ranks].sum(axis=-1)]]
    suited = (suits == suits[..., :1]).all(axis=-1)
    return np.where(suited, tables.flush[np.bitwise_or.reduce(1 << ranks, axis=-1)], plain)


def of_hand(hand: Cards, boards: Ints, game: Game) -> Ints:
    """The strength of a hand on each of [board, card], by trying every five cards. For short boards."""
    held, size = len(hand), len(hand) + boards.shape[1]
    cards = np.hstack([np.tile(np.array(hand, np.intp), (len(boards), 1)), boards])
    ways = [way for way in combinations(range(size), 5) if not game.is_omaha or way[1] < held <= way[2]]
    return of_five(cards[:, ways], game).max(axis=1)


def rank_pair(first: Ints | int, second: Ints | int) -> Ints:
    return RANK_PAIR[COMBO_OF[first, second]]
