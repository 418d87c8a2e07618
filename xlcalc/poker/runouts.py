"""The boards still to come, in classes that no hand can tell apart: ranks first, flushes after.

Every board is first counted by its ranks alone. Those with three or more cards of one suit are then counted again, by
their exact cards in that suit and the ranks of the rest.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Ints
from xlcalc.poker.cards import Cards, mask_of
from xlcalc.poker.strength import RANK_KEYS, SUIT_BITS, rank_set_of, rank_sets


class Boards(NamedTuple):
    """The boards that add each of some sets of one suit's cards, and each of some sets of other ranks."""

    suited: int
    """How many cards of the suit such a board has."""
    masks: Ints
    """[suited set]: those cards."""
    others: int
    """How many other cards are new. Their ranks run through rank_sets(others)."""
    rank_sets: Ints
    """[other set, suited set]: the whole board's rank set."""


def ranks_left(deck: list[int]) -> Ints:
    """[suit, rank]: 1 for a card that can still come."""
    return np.bincount(deck, minlength=52).reshape(4, 13).astype(np.int16)


def ways(left: Ints, size: int, part: slice = slice(None)) -> Ints:
    """[set, ...]: the ways to deal each of rank_sets(size)[part], when left[rank, ...] cards remain of each."""
    sets, repeats = rank_sets(size)[part], _repeats(size)[:, part]
    repeats = repeats.reshape(*repeats.shape, *[1] * (left.ndim - 1))
    product = np.ones((len(sets), *left.shape[1:]), np.int16)
    for ranks, earlier in zip(sets.T, repeats, strict=True):
        product *= left[ranks] - earlier
    return product // (repeats + 1).prod(axis=0, dtype=np.int16) if size > 1 else product


def by_ranks(board: Cards) -> Boards:
    """Every board, with suits ignored."""
    to_come = 5 - len(board)
    totals = _key(board) + _keys(to_come)[:, None]
    return Boards(0, np.zeros(1, np.intp), to_come, rank_set_of().take(totals))


def by_suit(board: Cards, left: Ints, suit: int, fewest: int = 3) -> Iterator[Boards]:
    """The boards that end with at least `fewest` cards of the suit."""
    known = mask_of(board) >> 13 * suit & SUIT_BITS
    gone = mask_of(np.flatnonzero(left[suit] == 0).tolist())
    for new in range(max(fewest - known.bit_count(), 0), 5 - len(board) + 1):
        masks, keys = _suited_sets(new)
        possible = masks & gone == 0
        others = 5 - len(board) - new
        totals = np.add.outer(_key(board) + _keys(others), keys[possible])
        if possible.any():
            yield Boards(known.bit_count() + new, masks[possible] | known, others, rank_set_of().take(totals))


def _key(board: Cards) -> int:
    return sum(int(RANK_KEYS[card % 13]) for card in board)


@cache
def _keys(size: int) -> Ints:
    return RANK_KEYS[rank_sets(size)].sum(axis=1)


@cache
def _suited_sets(size: int) -> tuple[Ints, Ints]:
    chosen = list(combinations(range(13), size))
    ranks = np.array(chosen, np.intp).reshape(len(chosen), size)
    return (1 << ranks).sum(axis=1), RANK_KEYS[ranks].sum(axis=1)


@cache
def _repeats(size: int) -> Ints:
    """[card, set]: how many earlier cards of the set have the same rank."""
    ranks = rank_sets(size).T
    return ((ranks[:, None] == ranks) & np.tri(size, k=-1, dtype=bool)[:, :, None]).sum(axis=1, dtype=np.int16)
