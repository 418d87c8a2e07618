"""The chips that an all-in won, beside those that it was worth when the betting ended."""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.poker import known_hands
from xlcalc.poker.cards import HOLDEM, Cards


class AllIn(NamedTuple):
    staked: Floats
    """By seat, folded ones too."""
    dead: Floats
    """A big-blind ante, which goes to the main pot."""
    hands: dict[int, Cards]
    """By seat, for those who are still in."""
    board: Cards
    """All five cards."""
    seen: int
    """How many of them had come when the betting ended."""
    hero: int

    @property
    def won(self) -> float:
        return self._chips(self.board)

    @property
    def expected(self) -> float:
        return self._chips(self.board[: self.seen])

    def _chips(self, board: Cards) -> float:
        """Hero's share of each pot, less what hero put in. Every shown card is out of the deck, for side pots too."""
        gone = {*board, *(card for hand in self.hands.values() for card in hand)}
        deck, mine = [card for card in range(52) if card not in gone], self.staked[self.hero]
        chips, start, extra = -mine - self.dead[self.hero], 0.0, self.dead.sum()
        for end in sorted({self.staked[seat] for seat in self.hands if self.staked[seat] <= mine}):
            rivals = [hand for seat, hand in self.hands.items() if seat != self.hero and self.staked[seat] >= end]
            share = known_hands.showdown([self.hands[self.hero], *rivals], board, deck, HOLDEM).equity[0]
            chips += share * (np.clip(self.staked - start, 0, end - start).sum() + extra)
            start, extra = end, 0.0
        return float(chips)
