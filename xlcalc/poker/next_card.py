"""One range's equity against another after each next card, exactly, in one pass over the run-outs.

As in `two_ranges`, every board is first scored by its ranks alone, and then once for each suit by what flushes in it
change. Each such view sorts the cards into 26 faces: a rank, in the suit or not. Hands and run-outs with the same faces
play alike, so they are compared only once.
"""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.poker.cards import Cards, Game, mask_of
from xlcalc.poker.combos import FIRST, SECOND
from xlcalc.poker.hand_types import NO_SUIT, Types
from xlcalc.poker.strength import RANK_KEYS, SUIT_BITS, rank_set_of, strengths

# Deals are counted by subtracting from a total. What is left below this share of it has lost too many digits.
_LEAST_TRUSTED = 1e-5


class _Side(NamedTuple):
    """One range in one view."""

    combos: Ints
    types: Types
    faces: Ints
    """[face, type]: how many cards of that face a hand of that type holds."""


def equities(hero: Floats, villain: Floats, board: Cards, dead: Cards, game: Game) -> Floats:
    """[card]: hero's equity once it has come. NaN for a card that the ranges always or nearly always hold."""
    deck, lead = game.deck(board + dead), np.zeros(52)
    for suit in range(NO_SUIT + 1):
        if suit == NO_SUIT or sum(card // 13 != suit for card in board) <= 2:  # three of it can be there by the river
            ours, theirs = _side(hero, suit), _side(villain, suit)
            our_meetings, their_meetings = (
                _meetings(hero, ours, villain, theirs),
                _meetings(villain, theirs, hero, ours),
            )
            leads = _leads(ours, theirs, board, deck, suit, game)
            lead += _without_each_card(leads, suit, (ours, our_meetings), (theirs, their_meetings))
    # The last view has no suit. With a lead of 1 everywhere, the same sum counts the deals.
    deals = _without_each_card(np.ones_like(leads), NO_SUIT, (ours, our_meetings), (theirs, their_meetings))
    deals[deals < _LEAST_TRUSTED * hero.sum() * villain.sum()] = np.nan
    rivers = len(deck) - 5 if len(board) == 3 else 1
    return np.clip(0.5 + lead / (2 * rivers * deals), 0, 1)


def _faces(cards: Ints, suit: int) -> Ints:
    return cards % 13 + 13 * (cards // 13 == suit)


def _side(weights: Floats, suit: int) -> _Side:
    combos = np.flatnonzero(weights)
    types = Types(combos, suit)
    in_suit = types.masks >> np.arange(13)[:, None] & 1
    return _Side(combos, types, np.vstack([types.other_ranks, in_suit]).astype(np.int8))


def _meetings(weights: Floats, side: _Side, other_weights: Floats, other: _Side) -> Floats:
    """[combination of one side, type of the other]: the weight of the deals in which they meet."""
    types = len(other.types.pairs)
    by_type = np.zeros((len(weights), types))
    by_type[other.combos, other.types.of_combo] = other_weights[other.combos]
    holding = np.zeros((52, types))
    for cards in (FIRST, SECOND):
        np.add.at(holding, (cards[other.combos], other.types.of_combo), other_weights[other.combos])
    # All of a type, less those that hold either of our cards. The one that holds both was taken away twice.
    free = holding.sum(axis=0) / 2 - holding[FIRST[side.combos]] - holding[SECOND[side.combos]] + by_type[side.combos]
    return weights[side.combos, None] * free


def _leads(ours: _Side, theirs: _Side, board: Cards, deck: list[int], suit: int, game: Game) -> Ints:
    """[next card's face, our type, their type]: the rivers that we win, less those that we lose."""
    left = np.bincount(_faces(np.array(deck), suit), minlength=26).astype(np.int8)
    faces = np.flatnonzero(left)
    needed = 0 if suit == NO_SUIT else 3 - sum(card // 13 == suit for card in board)
    leads = np.zeros((26, len(ours.types.pairs), len(theirs.types.pairs)), np.int8)
    if len(board) == 4:
        rivers = faces[faces // 13 >= needed]
        leads[rivers] = _outcomes(ours, theirs, board, rivers[None], suit, game)
        return leads
    still_left = left[:, None, None] - ours.faces[:, :, None] - theirs.faces[:, None, :]
    for turn in faces:
        # The two cards' order does not matter, so each pair of faces is scored once and counted for both.
        rivers = faces[(faces <= turn) & (faces // 13 + turn // 13 >= needed)]
        if len(rivers):
            outcomes = _outcomes(ours, theirs, board, np.array([np.full_like(rivers, turn), rivers]), suit, game)
            lower = rivers[rivers < turn]
            leads[turn] += (outcomes * still_left[rivers]).sum(axis=0, dtype=np.int8)
            leads[lower] += outcomes[: len(lower)] * still_left[turn]
            if rivers[-1] == turn:
                leads[turn] -= outcomes[-1]  # the turn card itself cannot come again
    return leads


def _outcomes(ours: _Side, theirs: _Side, board: Cards, runouts: Ints, suit: int, game: Game) -> Ints:
    """[run-out, our type, their type]: 1 for a win and -1 for a loss. In a suit's view, what flushes change in that."""
    tables = strengths(game.table)
    rank_sets = rank_set_of()[RANK_KEYS[np.array(board) % 13].sum() + RANK_KEYS[runouts % 13].sum(axis=0)]
    plain = [tables.with_board[side.types.pairs, rank_sets[:, None]] for side in (ours, theirs)]
    if suit == NO_SUIT:
        return _compared(*plain)
    suited = mask_of(board) >> 13 * suit & SUIT_BITS | np.bitwise_or.reduce(runouts // 13 << runouts % 13)
    flushes = [tables.flush[suited[:, None] | side.types.masks] for side in (ours, theirs)]
    return _compared(*map(np.maximum, plain, flushes)) - _compared(*plain)


def _compared(ours: Ints, theirs: Ints) -> Ints:
    ours, theirs = ours[:, :, None], theirs[:, None, :]
    return (ours > theirs).view(np.int8) - (ours < theirs).view(np.int8)


def _without_each_card(leads: Ints, suit: int, *meetings: tuple[_Side, Floats]) -> Floats:
    """[card]: the sum of its face's leads over all deals, less the deals in which either hand holds the card."""
    (ours, our_meetings), _ = meetings
    by_types = np.zeros(leads.shape[1:])
    np.add.at(by_types, ours.types.of_combo, our_meetings)
    total = np.einsum("fot,ot->f", leads, by_types)[_faces(np.arange(52), suit)]
    for (side, weights), seen in zip(meetings, (leads, leads.swapaxes(1, 2)), strict=True):
        for cards in (FIRST[side.combos], SECOND[side.combos]):
            held = np.einsum("ct,ct->c", seen[_faces(cards, suit), side.types.of_combo], weights)
            total -= np.bincount(cards, held, 52)
    return total
