"""Hand strengths for thousands of dealt hands at once."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Ints
from xlcalc.poker.cards import Game
from xlcalc.poker.combos import CARD_BITS
from xlcalc.poker.strength import CARD_CODES, KEY_BITS, SUIT_BITS, rank_pair, rank_set_of, strengths, suit_counts


class _Pair(NamedTuple):
    """Two hole cards in each deal."""

    both: Ints
    row: Ints
    """Where their strengths start in the table."""
    bits: Ints


class Evaluator:
    """Strengths for cards given as positions in `cards`, along a first axis."""

    def __init__(self, cards: list[int], game: Game) -> None:
        self.game, self.tables, self.size = game, strengths(game.table), len(cards)
        cards_array = np.array(cards)
        self.codes, self.bits = CARD_CODES[cards_array].astype(np.uint32), CARD_BITS[cards_array]
        self.longest_suit = 13 * suit_counts().argmax(axis=1)
        self.pairs = rank_pair(cards_array[:, None], cards_array).ravel()
        self.rows = (self.pairs * self.tables.with_board.shape[1]).astype(np.int32)
        self.both_bits = (self.bits[:, None] | self.bits).ravel()
        self.both_codes = (self.codes[:, None] + self.codes).ravel()

    def _two(self, cards: Ints, first: int, second: int) -> Ints:
        return (cards[first].astype(np.uint16) * np.uint16(self.size) + cards[second]).astype(np.intp)

    def _five(self, cards: Ints) -> tuple[Ints, Ints, Ints]:
        front, back, last = self._two(cards, 0, 1), self._two(cards, 2, 3), cards[4].astype(np.intp)
        code = self.both_codes.take(front) + self.both_codes.take(back) + self.codes.take(last)
        mask = self.both_bits.take(front) | self.both_bits.take(back) | self.bits.take(last)
        return self._read(code, mask)

    def _read(self, code: Ints, mask: Ints) -> tuple[Ints, Ints, Ints]:
        """Five cards' rank set, their mask, and their suit counts."""
        return rank_set_of().take(code & (1 << KEY_BITS) - 1), mask, code >> KEY_BITS

    def on_board(self, hands: list[Ints], board: Ints) -> Ints:
        """[hand, deal]"""
        return self._strengths([self._hole_pairs(hand) for hand in hands], *self._five(board))

    def with_last_card(self, hands: list[Ints], board: Ints, cards: Ints) -> Iterator[Ints]:
        """`on_board` for a board of four and each of `cards` in turn. Ignore the deals that hold that card."""
        pairs = [list(self._hole_pairs(hand)) for hand in hands]
        code, mask = self.codes[board].sum(axis=0, dtype=np.uint32), np.bitwise_or.reduce(self.bits[board])
        for card in cards:
            yield self._strengths(pairs, *self._read(code + self.codes[card], mask | self.bits[card]))

    def _hole_pairs(self, hand: Ints) -> Iterator[_Pair]:
        for first, second in combinations(range(len(hand)), 2):
            pair = self._two(hand, first, second)
            yield _Pair(pair, self.rows.take(pair), self.both_bits.take(pair))

    def _strengths(self, hands: Sequence[Iterable[_Pair]], rank_set: Ints, mask: Ints, counts: Ints) -> Ints:
        shift = self.longest_suit.take(counts)  # only a suit with three on the board can make a flush
        values = np.zeros((len(hands), len(rank_set)), np.int16)
        for value, pairs in zip(values, hands, strict=True):
            for pair, row, held in pairs:
                np.maximum(value, self.tables.with_board.take(row + rank_set), out=value)
                if self.game.is_omaha:
                    suited = held >> shift & SUIT_BITS
                    entry = (self.pairs.take(pair) << 13 | mask >> shift & SUIT_BITS) * (suited & suited - 1 != 0)
                    np.maximum(value, self.tables.omaha_flush.take(entry), out=value)
                else:
                    np.maximum(value, self.tables.flush.take((held | mask) >> shift & SUIT_BITS), out=value)
        return values

    def of_seven(self, cards: Ints) -> Ints:
        (rank_set, mask, counts), pair = self._five(cards), self._two(cards, 5, 6)
        shift = self.longest_suit.take(counts + (self.both_codes.take(pair) >> KEY_BITS))
        flush = self.tables.flush.take((mask | self.both_bits.take(pair)) >> shift & SUIT_BITS)
        return np.maximum(self.tables.with_board.take(self.rows.take(pair) + rank_set), flush)
