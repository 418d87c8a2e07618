"""Dealing at random, many deals at once. Cards here are positions in the list of cards that can still come."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.poker.combos import MASKS

_SLOTS = 1 << 16
_PILOT = 30_000
_FEWEST_ACCEPTED = 40
_LARGEST_MATRIX = 200_000
_SPARE_BIT = 1 << 60
_MASKS_AND_SPARE = np.append(MASKS, _SPARE_BIT)  # the extra combination fills spare slots, and always clashes
_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1)
_BITS_SET, _NTH_BIT = _BITS.sum(axis=1, dtype=np.uint8), np.argsort(1 - _BITS, axis=1, kind="stable")


class Dice:
    """Raw bits only, because numpy promises that these never change between its versions."""

    def __init__(self, seed: int) -> None:
        self._bits = np.random.PCG64(seed)

    def slots(self, count: int) -> Ints:
        return self._bits.random_raw(count // 4 + 1).view(np.uint16)[:count]

    def below(self, limits: Ints, count: int) -> Ints:
        """`count` whole numbers along a last axis, each below its limit to within one part in a million."""
        shape = np.broadcast_shapes(limits.shape, (count,))
        size = int(np.prod(shape))
        numbers = self._bits.random_raw(size // 2 + 1).view(np.uint32)[:size].reshape(shape)
        if limits.max(initial=0) < 64:
            numbers >>= 6
            numbers *= limits.astype(np.uint32)
            numbers >>= 26
            return numbers
        return numbers.astype(np.int64) * limits >> 32


def draw(dice: Dice, taken: Ints, deck_size: int, count: int) -> Ints:
    """[count, deal]: distinct cards that are not among taken[card, deal], with no retries.

    A card is first named by its position among those not dealt before it. Undoing that takes only byte comparisons.
    """
    before = len(taken)
    cards = np.empty((before + count, taken.shape[1]), np.uint8)
    cards[:before] = taken
    for card in range(before - 1):
        cards[card + 1 : before] -= (cards[card + 1 : before] > cards[card]).view(np.uint8)
    cards[before:] = dice.below(deck_size - before - np.arange(count)[:, None], taken.shape[1])
    for card in range(before + count - 2, -1, -1):
        later = cards[max(card + 1, before) :]
        later += (later >= cards[card]).view(np.uint8)
    return cards[before:]


class Deals(NamedTuple):
    combos: Ints
    """[range, deal]"""
    weights: Floats | None
    """None if they all count the same."""
    work: float
    """Roughly in nanoseconds, but the same on every computer."""


class RangeDealer:
    """Deals one combination from each range, so that each deal counts by the product of its weights."""

    def __init__(self, ranges: list[Floats], dice: Dice) -> None:
        self._dice = dice
        self._order = sorted(range(len(ranges)), key=lambda index: np.count_nonzero(ranges[index]))
        self._ranges = [ranges[index] / ranges[index].max() for index in self._order]
        self._slots, self._corrections = zip(*map(_slot_table, self._ranges), strict=True)
        pilot = self._by_rejection(_PILOT)
        accepted = pilot.combos.shape[1]
        # A few huge weights among many tiny ones mean that the deals that count are rare, whatever is accepted.
        effective = accepted if pilot.weights is None or not accepted else pilot.weights.sum() / pilot.weights.max()
        in_turn = 50.0 * len(ranges) + 0.6 * int(np.count_nonzero(self._ranges))
        rejects = min(accepted, 4 * effective) >= _FEWEST_ACCEPTED and pilot.work / accepted < 2 * in_turn
        self._acceptance = accepted / _PILOT if rejects else 0
        self.work_a_deal = pilot.work / accepted if rejects else in_turn

    def deal(self, count: int) -> Deals:
        """About `count` deals."""
        deals = (
            self._by_rejection(min(int(count / self._acceptance), 1 << 20))
            if self._acceptance
            else self._in_turn(count)
        )
        return deals._replace(combos=deals.combos[np.argsort(self._order)])

    def _by_rejection(self, attempts: int) -> Deals:
        """Whole deals that clash are thrown away. Dealing only the clashing hand again would be biased."""
        hands: list[Ints] = []
        used, clash, work = np.zeros(attempts, np.int64), np.zeros(attempts, np.int64), 0.0
        for player, slots in enumerate(self._slots, 1):
            hands.append(slots.take(self._dice.slots(len(used))))
            masks = _MASKS_AND_SPARE.take(hands[-1])
            clash |= (used | _SPARE_BIT) & masks
            used |= masks
            work += 6 * len(used)
            if player == len(self._slots) or (player > 2 and player % 2):
                kept = np.flatnonzero(clash == 0)
                hands, used, clash = [hand.take(kept) for hand in hands], used.take(kept), clash[: len(kept)] * 0
        factors = [table.take(hand) for table, hand in zip(self._corrections, hands, strict=True) if table is not None]
        return Deals(np.array(hands), np.prod(factors, axis=0) if factors else None, work)

    def _in_turn(self, count: int) -> Deals:
        """For ranges that seldom fit together: each takes any combination left, and a weight corrects for it."""
        count = min(count, 8 * _LARGEST_MATRIX // int(np.count_nonzero(self._ranges[-1])))
        hands = np.zeros((0, count), np.intp)
        weights = np.ones(count)
        for shares, (combos, everything, fitting) in zip(self._ranges, self._bitmaps, strict=True):
            free = np.tile(everything, (len(weights), 1))
            for hand in hands:
                free &= fitting.take(hand, axis=0)
            running = np.cumsum(_BITS_SET.take(free), dtype=np.int32)
            ends = running[len(everything) - 1 :: len(everything)]
            choices = np.diff(ends, prepend=0)
            alive = np.flatnonzero(choices)
            picks = (ends[alive] - 1 - self._dice.below(choices[alive], len(alive))).astype(np.int32)
            byte = running.searchsorted(picks, side="right")
            chosen = combos[8 * (byte % len(everything)) + _NTH_BIT[free.take(byte), running[byte] - 1 - picks]]
            hands = np.vstack([hands.take(alive, axis=1), chosen])
            weights = weights[alive] * choices[alive] * shares[chosen]
        return Deals(hands, weights, count * self.work_a_deal)

    @cached_property
    def _bitmaps(self) -> list[tuple[Ints, Ints, Ints]]:
        """For each range: its combinations, a bit for each, and [combination] the bits of those that fit beside it."""
        listed = [np.flatnonzero(shares) for shares in self._ranges]
        return [
            (combos, np.packbits(combos >= 0), np.packbits(MASKS[:, None] & MASKS[combos] == 0, axis=1))
            for combos in listed
        ]


def _slot_table(shares: Floats) -> tuple[Ints, Floats | None]:
    """65,536 slots shared out by weight, and the factors that correct for rounding, if it matters."""
    combos = np.flatnonzero(shares)
    slots = np.maximum((shares[combos] * ((_SLOTS - len(combos)) // shares.sum())).astype(int), 1)
    table = np.repeat(np.append(combos, len(MASKS)).astype(np.int16), np.append(slots, _SLOTS - slots.sum()))
    corrections = np.zeros(len(MASKS))
    corrections[combos] = shares[combos] / slots * slots.max()
    return table, None if np.all(corrections[combos] == corrections[combos[0]]) else corrections
