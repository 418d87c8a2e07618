"""Boards in small groups, with the strength of every hand on each, so that one look-up plays a hand on a whole group.

The boards of a group all have three or more cards of the same suit, or none has. So a hand's strengths are one row of a
table by its ranks and, only in a group with a suit, one row of a table by its cards of that suit.
"""

from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Ints
from xlcalc.poker import bits
from xlcalc.poker.cards import Cards, Game
from xlcalc.poker.combos import CARD_BITS, MASKS, RANK_PAIR
from xlcalc.poker.dealing import Dice
from xlcalc.poker.strength import CARD_CODES, KEY_BITS, SUIT_BITS, rank_set_of, rank_sets, strengths, suit_counts

_NO_SUIT, _NO_CARD = 4, 52
_HOLDINGS, _HOLDING = np.unique(MASKS >> 13 * np.arange(4)[:, None] & SUIT_BITS, return_inverse=True)
"""The 92 ways to hold up to two cards of one suit, and for each suit and combination which that is."""
_SUITED = np.flatnonzero(np.isin(bits.count(np.arange(SUIT_BITS + 1, dtype=np.uint64)), (3, 4, 5)))
"""The ways for a board to have three or more cards of one suit."""
_SUITED_ROW = _SUITED[:-1].searchsorted(np.arange(SUIT_BITS + 1))
"""[cards of a suit]: which of those they are. A filler gets the last."""
_SIZES = 5  # a board has none to four cards of a rank
_GOLDEN_STEP = 0x9E3779B9  # 2**32 over the golden ratio: however many such steps are taken, they land evenly
_FILLER = -1
"""The mask of a board that only fills up its group. It holds every card, so no deal counts on it."""


class Boards(NamedTuple):
    rank_sets: Ints
    masks: Ints
    suits: Ints
    """The suit of which each has three or more cards."""


class Runouts:
    """The ways to finish a board. Each is a set of ranks, and a number that picks the suits of each rank in turn."""

    def __init__(self, board: Cards, deck: list[int]) -> None:
        self._board, self._kinds = list(board), _kinds(5 - len(board))
        by_rank = [[card for card in range(rank, 52, 13) if card in deck] for rank in range(13)]
        ways = [list(combinations(cards, size)) for cards in by_rank for size in range(_SIZES)]
        self._ways = np.array([len(each) for each in ways], np.int32)
        """[kind]: how many ways the deck has to supply it."""
        self._first_way = self._ways.cumsum() - self._ways
        cards = np.array([way + (_NO_CARD,) * (_SIZES - len(way)) for each in ways for way in each])
        self._masks, self._codes = (np.append(table, 0).take(cards).sum(axis=1) for table in (CARD_BITS, CARD_CODES))
        self._counts = self._ways.take(self._kinds).prod(axis=0, dtype=np.int32)
        """[set of ranks]: its boards."""
        self._ends, self.count = self._counts.cumsum(), comb(len(deck), 5 - len(board))

    def every(self) -> Boards:
        sets = np.arange(len(self._counts)).repeat(self._counts)
        return self._read(sets, np.arange(self.count) - (self._ends - self._counts).take(sets))

    def spread(self, size: int, dice: Dice) -> Boards:
        """Every board is as likely as any other, but little is left to chance in the mix.

        The ranks come one from each of `size` equal stretches. The suits go round in steps from a random start.
        """
        places, rolls = np.arange(size, dtype=np.int64), dice.words(size + 1).astype(np.int64)
        numbers = (places * self.count + (rolls[1:] * self.count >> 32)) // size
        sets, fractions = self._ends.searchsorted(numbers, "right"), (rolls[0] + places * _GOLDEN_STEP) & (1 << 32) - 1
        return self._read(sets, fractions * self._counts.take(sets) >> 32)

    def _read(self, sets: Ints, suits: Ints) -> Boards:
        masks, codes = (np.full(len(sets), table[self._board].sum()) for table in (CARD_BITS, CARD_CODES))
        suits = suits.astype(np.int32)
        for kinds in self._kinds.take(sets, axis=1):
            suits, way = np.divmod(suits, _look_up(self._ways, kinds))
            way = way + _look_up(self._first_way, kinds)
            masks += _look_up(self._masks, way)
            codes += _look_up(self._codes, way)
        return Boards(rank_set_of().take(codes & (1 << KEY_BITS) - 1), masks, _flush_suits().take(codes >> KEY_BITS))


class Hands:
    """The strength tables, cut down to the combinations that anyone may hold."""

    def __init__(self, combos: Ints, game: Game) -> None:
        tables, holding = strengths(game.table), _HOLDING.reshape(_NO_SUIT, -1)
        pairs, holdings = np.unique(RANK_PAIR[combos]), np.unique(holding[:, combos])
        self.plain, self.pair = tables.with_board[pairs].T.copy(), pairs.searchsorted(RANK_PAIR)
        """[rank set, pair of ranks], and each combination's column of it."""
        self.flush, self.holding = _flushes(game.table)[holdings].T.copy(), holdings.searchsorted(holding)
        """[the board's cards of its suit, holding], and for each suit and combination the column of that."""


class BoardGroups:
    """Each group has `width` boards."""

    def __init__(self, boards: Boards, width: int, hands: Hands) -> None:
        by_suit = [_in_groups(np.flatnonzero(boards.suits == suit), width) for suit in range(_NO_SUIT + 1)]
        places, self._suits = np.vstack(by_suit), np.repeat(np.arange(_NO_SUIT), [len(each) for each in by_suit[:-1]])
        self.masks = np.append(boards.masks, _FILLER).take(places)
        """[group, board]"""
        in_suit = self.masks[: len(self._suits)] >> 13 * self._suits[:, None] & SUIT_BITS
        self._plain = _rows(hands.plain, boards.rank_sets.take(places))
        self._flushes = _rows(hands.flush, _SUITED_ROW.take(in_suit))
        self._plain_starts = hands.plain.shape[1] * np.arange(len(places))[:, None]
        self._flush_starts = hands.flush.shape[1] * np.arange(len(self._suits))[:, None]
        self._hands = hands

    def __len__(self) -> int:
        return len(self.masks)

    def play(self, combos: Ints) -> tuple[Ints, Bools]:
        """For combos[player, group, deal]: each player's strength in each pairing, and where no card comes twice."""
        suited, combos = len(self._suits), combos.astype(np.intp, copy=False)
        rows = _look_up(self._hands.pair, combos)
        rows += self._plain_starts
        values = _look_up(self._plain, rows)
        rows = _look_up(self._hands.holding.ravel(), len(MASKS) * self._suits[:, None] + combos[:, :suited])
        rows += self._flush_starts
        np.maximum(values[:, :suited], _look_up(self._flushes, rows), out=values[:, :suited])
        clashes = self.masks.repeat(combos.shape[2], axis=0).ravel()  # broadcasting along such short rows is slower
        clashes &= np.bitwise_or.reduce(_look_up(MASKS, combos)).repeat(self.masks.shape[1])
        return values.reshape(len(values), -1), clashes == 0


def _rows(table: Ints, boards: Ints) -> Ints:
    """[group * hand, board], from table[board, hand] and boards[group, board].

    Fetching a board's strengths together and then turning each group round misses the cache least.
    """
    return _look_up(table, boards).swapaxes(1, 2).reshape(-1, boards.shape[1])


def _look_up(table: Ints, places: Ints) -> Ints:
    """For places that are all in the table. Clipping them is quicker than the check that `take` otherwise makes."""
    return table.take(places, axis=0, mode="clip")


def _in_groups(boards: Ints, width: int) -> Ints:
    """[group, board]. Neighbours are alike, so they go to different groups. Spare places get -1."""
    return np.concatenate([boards, np.full(-len(boards) % width, -1)]).reshape(width, -1).T


@cache
def _flushes(table: str) -> Ints:
    """[holding, the board's cards of its suit]"""
    return strengths(table).flush[_HOLDINGS[:, None] | _SUITED]


@cache
def _flush_suits() -> Ints:
    """[a board's suit counts]"""
    counts = suit_counts()
    return np.where(counts.max(axis=1) >= 3, counts.argmax(axis=1), _NO_SUIT).astype(np.uint8)


@cache
def _kinds(size: int) -> Ints:
    """[card, set of ranks]: a rank and how many cards of it the set has, as one number. Its further cards have 0.

    The sets are in order of how paired they are, and then of their highest ranks, so that neighbours play alike.
    """
    ranks = rank_sets(size).T
    is_first = np.diff(ranks, axis=0, prepend=-1) > 0
    kinds = (ranks * _SIZES + (ranks[:, None] == ranks).sum(axis=1)) * is_first
    return kinds.take(np.lexsort([*ranks, is_first.sum(axis=0)]), axis=1)
