"""Combinations that play alike: by their ranks, and by which of their cards have one suit."""

import numpy as np

from xlcalc.arrays import Ints
from xlcalc.poker.combos import FIRST, MASKS, RANK_PAIR, SECOND
from xlcalc.poker.strength import SUIT_BITS

NO_SUIT = 4
"""In place of a suit, for types by ranks alone."""


class Types:
    """The types among some combinations, those with most cards of the suit first."""

    def __init__(self, combos: Ints, suit: int) -> None:
        first, second = FIRST[combos], SECOND[combos]
        masks = MASKS[combos] >> 13 * suit & SUIT_BITS
        off_suit = (first // 13 != suit).astype(int) + (second // 13 != suit)
        keys = (off_suit * 91 + RANK_PAIR[combos]) << 13 | masks
        self.keys, example, self.of_combo = np.unique(keys, return_index=True, return_inverse=True)
        self.pairs, self.masks, self.suited = RANK_PAIR[combos[example]], masks[example], 2 - off_suit[example]
        self.other_ranks = np.zeros((13, len(example)), np.int16)
        for cards in (first[example], second[example]):
            self.other_ranks[cards % 13, np.arange(len(example))] += cards // 13 != suit

    def left_beside(self, other: "Types", cards: Ints) -> Ints:
        """[rank, own type, other type]: how many of the `cards` of each rank in the other suits neither holds."""
        return cards[:, None, None] - self.other_ranks[:, :, None] - other.other_ranks[:, None, :]
