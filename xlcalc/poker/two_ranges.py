"""Every combination against one range, exactly, on any board.

Combinations fall into types that play alike: by their ranks, and, on boards with three of a suit, also by which of
their cards have that suit. Types are compared over the classes of run-outs, and only then spread over combinations.
"""

from math import comb

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
from xlcalc.poker import flush_changes, runouts
from xlcalc.poker.cards import Cards, Game
from xlcalc.poker.combos import COMBOS, MASKS, still_possible
from xlcalc.poker.hand_types import NO_SUIT, Types
from xlcalc.poker.strength import strengths

_CHUNK = 400_000  # comparisons at a time, which stay in the processor's cache


def against(weights: Floats, board: Cards, dead: Cards, game: Game) -> Floats:
    """[3, combination]: the weight of the deals that each wins alone, that it loses, and that it can be in at all."""
    possible = still_possible(game, board + dead)
    heroes, villains = np.flatnonzero(possible), np.flatnonzero(possible & (weights > 0))
    deck = game.deck(board + dead)
    left = runouts.ranks_left(deck)
    meetings = (MASKS[villains, None] & MASKS[heroes] == 0) * weights[villains, None]

    result = np.zeros((3, COMBOS))
    before_the_flop: dict[tuple[bytes, bytes], Floats] = {}
    for suit in range(5):
        classes = [runouts.by_ranks(board)] if suit == NO_SUIT else list(runouts.by_suit(board, left, suit))
        if classes:
            hero, villain = Types(heroes, suit), Types(villains, suit)
            others = left.sum(axis=0, dtype=np.int16) - (left[suit] if suit != NO_SUIT else 0)
            if board or suit == NO_SUIT:
                remaining = villain.left_beside(hero, others)
                counts = sum(_compare(boards, hero, villain, remaining, game) for boards in classes)
            else:
                key = left[suit].tobytes(), villain.keys.tobytes()  # suits that nothing tells apart are counted once
                if key not in before_the_flop:
                    before_the_flop[key] = flush_changes.changes(classes, hero, villain, others, game)
                counts = before_the_flop[key]
            order = np.argsort(villain.of_combo, kind="stable")
            by_type = np.add.reduceat(meetings[order], np.flatnonzero(np.diff(villain.of_combo[order], prepend=-1)))
            result[:2, heroes] += np.einsum("kvh,vh->kh", np.take(counts, hero.of_combo, axis=2), by_type)
    result[:2] /= comb(len(deck) - 4, 5 - len(board))
    result[2, heroes] = meetings.sum(axis=0)
    return result


def _compare(boards: runouts.Boards, hero: Types, villain: Types, remaining: Ints, game: Game) -> Floats:
    """[2, villain type, hero type]: hero's wins and losses on these boards. For suited boards, what flushes change."""
    counts = np.zeros((2, len(villain.pairs), len(hero.pairs)))
    # On suited boards nothing changes unless one of the two has a flush. Those types come first.
    needed = 5 - boards.suited if boards.suited else 0
    villains, heroes = (int(np.count_nonzero(types.suited >= needed)) for types in (villain, hero))
    height = max(1, _CHUNK // (len(hero.pairs) * len(boards.masks)))
    blocks = [(slice(top, min(top + height, villains)), slice(None)) for top in range(0, villains, height)]
    blocks += [(slice(top, top + 4 * height), slice(heroes)) for top in range(villains, len(villain.pairs), 4 * height)]
    step = max(1, _CHUNK // (counts[0].size * len(boards.masks)))
    for start in range(0, len(boards.rank_sets), step):
        part = slice(start, start + step)
        weights = runouts.ways(remaining, boards.others, part)
        ours, theirs = _values(boards, part, hero, game), _values(boards, part, villain, game)
        for sign, (our_low, our_high), (their_low, their_high) in zip((1, -1), ours, theirs, strict=False):
            for rows, columns in blocks:
                wins = our_low[:, :, None, columns] > their_high[:, :, rows, None]
                losses = our_high[:, :, None, columns] < their_low[:, :, rows, None]
                for count, outcomes in zip(counts, (wins, losses), strict=True):
                    count[rows, columns] += sign * _weighted(outcomes, weights[:, rows, columns])
    return counts


def _values(boards: runouts.Boards, part: slice, types: Types, game: Game) -> list[tuple[Ints, Ints]]:
    """Strengths [other set, suited set, type], with flushes and then without.

    Each comes twice: where the type holds a card of the board it is too low to win, and then too high to lose.
    """
    tables = strengths(game.table)
    plain = tables.with_board.take(types.pairs * tables.with_board.shape[1] + boards.rank_sets[part, :, None])
    if not boards.suited:
        return [(plain, plain)]
    clash = boards.masks[:, None] & types.masks != 0
    ceiling, floor = np.where(clash, -1, 32767).astype(np.int16), np.where(clash, 32767, -1).astype(np.int16)
    best = np.maximum(plain, tables.flush[boards.masks[:, None] | types.masks])
    return [(np.minimum(values, ceiling), np.maximum(values, floor)) for values in (best, plain)]


def _weighted(outcomes: Bools, weights: Ints) -> Ints:
    """Sum over both kinds of set. Bytes add up fastest, and 255 of them cannot overflow."""
    flags = outcomes.view(np.uint8)
    counts = sum(
        flags[:, start : start + 255].sum(axis=1, dtype=np.uint8).astype(np.int16)
        for start in range(0, flags.shape[1], 255)
    )
    return (counts * weights).sum(axis=0, dtype=np.int32)
