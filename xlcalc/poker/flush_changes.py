"""What flushes change in who wins, before the flop, when hundreds of sets of one suit's cards can come.

Each comparison is made once for two pairs of ranks, or two holdings in the suit, and kept as one bit for each set. The
many pairs of types then only combine those bits, 64 sets at a time.
"""

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
from xlcalc.poker import bits, runouts
from xlcalc.poker.cards import Game
from xlcalc.poker.hand_types import Types
from xlcalc.poker.strength import strengths

_WORDS_A_ROW = 128  # for one comparison at a time, which keeps each table below 10 MB
_WORDS_AT_ONCE = 32_000  # which stay in the processor's cache


def changes(classes: list[runouts.Boards], hero: Types, villain: Types, others: Ints, game: Game) -> Floats:
    """[2, villain type, hero type]: the changes in hero's wins and losses. `others` counts the other suits' ranks."""

    def wins(one: Types, other: Types) -> Floats:
        remaining = one.left_beside(other, others)
        return np.sum([_wins_gained(boards, one, other, remaining, game) for boards in classes], axis=0)

    if 2 * len(villain.keys) < len(hero.keys):
        return np.array([wins(hero, villain).T, wins(villain, hero)])
    # Hero has every type, so one table of them all holds both.
    among_all, theirs = wins(hero, hero), hero.keys.searchsorted(villain.keys)
    return np.array([among_all.T[theirs], among_all[theirs]])


def _wins_gained(boards: runouts.Boards, one: Types, other: Types, remaining: Ints, game: Game) -> Floats:
    """[one, other]: on how many more of these boards the first type wins than it would if there were no flushes."""
    tables, gained = strengths(game.table), np.zeros(remaining.shape[1:])
    our_pairs, our_pair = np.unique(one.pairs, return_inverse=True)
    their_pairs, their_pair = np.unique(other.pairs, return_inverse=True)
    our_masks, our_mask = np.unique(one.masks, return_inverse=True)
    their_masks, their_mask = np.unique(other.masks, return_inverse=True)
    # Sets are added to fill the last word. They hold every card, so that no hand fits beside them.
    spare = -len(boards.masks) % 64
    sets = np.pad(boards.masks, (0, spare), constant_values=len(tables.flush) - 1)
    our_flush, their_flush = (tables.flush[masks[:, None, None] | sets] for masks in (our_masks, their_masks))
    fits = _packed(((our_masks[:, None] | their_masks)[:, :, None, None] & sets == 0) & (sets < len(tables.flush) - 1))
    flush_beats_flush = _above(our_flush, their_flush) & fits

    rows, columns = np.nonzero(np.maximum.outer(one.suited, other.suited) + boards.suited >= 5)
    remaining = np.ascontiguousarray(remaining[:, rows, columns])
    step = max(_WORDS_A_ROW * 64 // len(sets), 1)
    for start in range(0, len(boards.rank_sets), step):
        part = slice(start, start + step)
        rank_sets = np.pad(boards.rank_sets[part], ((0, 0), (0, spare)))
        ours, theirs = (tables.with_board[pairs].take(rank_sets, axis=1) for pairs in (our_pairs, their_pairs))
        beats, beats_flush, flush_beats = _above(ours, theirs), _above(ours, their_flush), _above(our_flush, theirs)
        all_weights = runouts.ways(remaining, boards.others, part)
        at_once = _WORDS_AT_ONCE // beats[0, 0].size
        for first in range(0, len(rows), at_once):
            we, they = rows[first : first + at_once], columns[first : first + at_once]
            masks = our_mask[we], their_mask[they]
            before = _at(beats, our_pair[we], their_pair[they]) & _at(fits, *masks)
            # The better of our two strengths must be above both of theirs.
            after = before & _at(beats_flush, our_pair[we], their_mask[they])
            after |= _at(flush_beats, our_mask[we], their_pair[they]) & _at(flush_beats_flush, *masks)
            change = (bits.count(after) - bits.count(before)).view(np.int8).sum(axis=1, dtype=np.int16)
            weights = all_weights[:, first : first + at_once]
            gained[we, they] += np.einsum("po,op->p", change, weights, dtype=np.int32)
    return gained


def _at(table: Ints, rows: Ints, columns: Ints) -> Ints:
    """`table[rows, columns]`, in half the time."""
    return table.reshape(-1, *table.shape[2:]).take(rows * table.shape[1] + columns, axis=0)


def _above(ours: Ints, theirs: Ints) -> Ints:
    """[ours, theirs, word, other set] from strengths [hand, other set, suited set]."""
    return np.array([_packed(row > theirs) for row in ours])


def _packed(flags: Bools) -> Ints:
    """The last axis as words of 64 bits, which go before the axis of the other sets."""
    return np.ascontiguousarray(bits.packed(flags).swapaxes(-1, -2))
