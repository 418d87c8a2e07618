"""Boards in small groups, with the strength of every hand on each, so that one look-up plays a hand on a whole group.

The boards of a group all have three or more cards of the same suit, or none has. So a hand's strengths are one row of a
table by its ranks and, only in a group with a suit, one row of a table by its cards of that suit.
"""

from functools import cache
from itertools import combinations
from math import comb

import numpy as np

from xlcalc.arrays import Bools, Ints
from xlcalc.poker.cards import Cards, Game
from xlcalc.poker.combos import CARD_BITS, MASKS, RANK_PAIR
from xlcalc.poker.dealing import Dice
from xlcalc.poker.strength import CARD_CODES, KEY_BITS, SUIT_BITS, rank_set_of, strengths, suit_counts

_NO_SUIT = 4
_HOLDINGS, _HOLDING = np.unique(MASKS >> 13 * np.arange(4)[:, None] & SUIT_BITS, return_inverse=True)
"""The 92 ways to hold up to two cards of one suit, and for each suit and combination which that is."""
_FILLER = -1
"""The mask of a board that only fills up its group. It holds every card, so no deal counts on it."""


class Runouts:
    """The ways to finish a board, numbered so that neighbours share their highest cards.

    Each is its three lowest cards, or as many as are to come, and the rest. Both parts are looked up.
    """

    def __init__(self, board: Cards, deck: list[int]) -> None:
        cards, to_come = np.array(sorted(deck, key=lambda card: card % 13)), 5 - len(board)
        self.count, lowest = comb(len(deck), to_come), min(to_come, 3)
        low, high = (_sets(size)[:, : comb(len(deck), size)] for size in (lowest, to_come - lowest))
        sets_below = np.array([comb(card, lowest) for card in range(len(deck) + 1)])
        self._starts = np.append(0, sets_below[high.min(axis=0, initial=len(deck))].cumsum())
        high = np.vstack([cards[high], np.array(board, int)[:, None].repeat(high.shape[1], axis=1)])
        self._codes = [CARD_CODES.take(part).sum(axis=0) for part in (cards[low], high)]
        self._masks = [CARD_BITS.take(part).sum(axis=0) for part in (cards[low], high)]

    def spread(self, size: int, dice: Dice) -> Ints:
        """One at random from each of so many equal stretches. That leaves little to chance in the high cards."""
        stretches, dice_rolls = np.arange(size, dtype=np.int64), dice.words(size).astype(np.int64)
        return (stretches * self.count + (dice_rolls * self.count >> 32)) // size

    def read(self, numbers: Ints) -> tuple[Ints, Ints, Ints]:
        """For rising numbers: each board's rank set, its mask, and the suit of which it has three or more."""
        high = np.arange(len(self._starts) - 1).repeat(np.diff(numbers.searchsorted(self._starts)))
        low = numbers - self._starts.take(high)
        codes, masks = (table[0].take(low) + table[1].take(high) for table in (self._codes, self._masks))
        return rank_set_of().take(codes & (1 << KEY_BITS) - 1), masks, _flush_suits().take(codes >> KEY_BITS)


class Hands:
    """The strength tables, cut down to the combinations that anyone may hold."""

    def __init__(self, combos: Ints, game: Game) -> None:
        tables, holding = strengths(game.table), _HOLDING.reshape(_NO_SUIT, -1)
        pairs, holdings = np.unique(RANK_PAIR[combos]), np.unique(holding[:, combos])
        self.plain, self.pair = tables.with_board[pairs], pairs.searchsorted(RANK_PAIR)
        """[pair of ranks, rank set], and each combination's row of it."""
        self.flush, self.holding = _flushes(game.table)[holdings], holdings.searchsorted(holding)
        """[holding, the board's cards of its suit], and for each suit and combination the row of that."""


class BoardGroups:
    """Each group has `width` boards."""

    def __init__(self, runouts: Runouts, numbers: Ints, width: int, hands: Hands) -> None:
        rank_sets, masks, suits = runouts.read(numbers)
        by_suit = [_in_groups(np.flatnonzero(suits == suit), width) for suit in range(_NO_SUIT + 1)]
        places, self._suits = np.vstack(by_suit), np.repeat(np.arange(_NO_SUIT), [len(each) for each in by_suit[:-1]])
        self.masks = np.append(masks, _FILLER).take(places)
        """[group, board]"""
        self._plain = hands.plain.take(rank_sets.take(places, mode="wrap"), axis=1).reshape(-1, width)
        in_suit = self.masks[: len(self._suits)] >> 13 * self._suits[:, None] & SUIT_BITS
        self._flushes = hands.flush.take(in_suit, axis=1).reshape(-1, width)
        self._pair_rows, self._holding_rows = hands.pair * len(places), hands.holding * len(self._suits)

    def __len__(self) -> int:
        return len(self.masks)

    def play(self, combos: Ints) -> tuple[Ints, Bools]:
        """For combos[player, group, deal]: each player's strength in each pairing, and where no card comes twice."""
        groups, suited, combos = np.arange(len(self))[:, None], len(self._suits), combos.astype(np.intp)
        values = self._plain.take(self._pair_rows.take(combos) + groups, axis=0)
        holdings = self._holding_rows.take(len(MASKS) * self._suits[:, None] + combos[:, :suited])
        flushes = self._flushes.take(holdings + groups[:suited], axis=0)
        np.maximum(values[:, :suited], flushes, out=values[:, :suited])
        clashes = self.masks.repeat(combos.shape[2], axis=0).ravel()  # broadcasting along such short rows is slower
        clashes &= np.bitwise_or.reduce(MASKS.take(combos)).repeat(self.masks.shape[1])
        return values.reshape(len(values), -1), clashes == 0


def _in_groups(boards: Ints, width: int) -> Ints:
    """[group, board]. Neighbours are alike, so they go to different groups. Spare places get -1."""
    return np.concatenate([boards, np.full(-len(boards) % width, -1)]).reshape(width, -1).T


@cache
def _flushes(table: str) -> Ints:
    return strengths(table).flush[_HOLDINGS[:, None] | np.arange(SUIT_BITS + 1)]


@cache
def _flush_suits() -> Ints:
    """[a board's suit counts]"""
    counts = suit_counts()
    return np.where(counts.max(axis=1) >= 3, counts.argmax(axis=1), _NO_SUIT).astype(np.uint8)


@cache
def _sets(size: int) -> Ints:
    """[card, set], in the order of their highest cards. So the sets of a shorter deck come first."""
    sets = list(combinations(range(51, -1, -1), size))[::-1]
    return np.array(sets, np.intp).reshape(len(sets), size).T.copy()
