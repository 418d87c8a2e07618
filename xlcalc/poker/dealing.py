"""Dealing at random, many deals at once. Cards here are positions in the list of cards that can still come."""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.poker.combos import MASKS

_SLOTS = 1 << 16
_PILOT = 30_000
_FEWEST_ACCEPTED = 40
_LARGEST_MATRIX = 2_000_000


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
        self._acceptance = 1.0
        pilot = self._by_rejection(_PILOT)
        accepted = pilot.combos.shape[1]
        # A few huge weights among many tiny ones mean that the deals that count are rare, whatever is accepted.
        effective = accepted if pilot.weights is None or not accepted else pilot.weights.sum() / pilot.weights.max()
        self._acceptance = accepted / _PILOT if min(accepted, 4 * effective) >= _FEWEST_ACCEPTED else 0
        self.work_a_deal = pilot.work / accepted if self._acceptance else 2.0 * np.count_nonzero(self._ranges)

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
            masks = _MASKS_OR_ALL.take(hands[-1])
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
        count = min(count, _LARGEST_MATRIX // int(np.count_nonzero(self._ranges[-1])))
        hands = np.zeros((0, count), np.intp)
        used, weights = np.zeros(count, np.int64), np.ones(count)
        for shares in self._ranges:
            combos = np.flatnonzero(shares)
            free = MASKS[combos] & used[:, None] == 0
            choices = np.count_nonzero(free, axis=1)
            alive = np.flatnonzero(choices)
            picks = (np.cumsum(choices) - choices)[alive] + self._dice.below(choices[alive], len(alive))
            chosen = combos[np.flatnonzero(free)[picks] % len(combos)]
            hands, used = np.vstack([hands[:, alive], chosen]), used[alive] | MASKS[chosen]
            weights = weights[alive] * choices[alive] * shares[chosen]
        return Deals(hands, weights, count * self.work_a_deal)


_SPARE_BIT = 1 << 60
_MASKS_OR_ALL = np.append(MASKS, _SPARE_BIT)  # the extra combination fills spare slots, and always clashes


def _slot_table(shares: Floats) -> tuple[Ints, Floats | None]:
    """65,536 slots shared out by weight, and the factors that correct for rounding, if it matters."""
    combos = np.flatnonzero(shares)
    slots = np.maximum((shares[combos] * ((_SLOTS - len(combos)) // shares.sum())).astype(int), 1)
    table = np.repeat(np.append(combos, len(MASKS)).astype(np.int16), np.append(slots, _SLOTS - slots.sum()))
    corrections = np.zeros(len(MASKS))
    corrections[combos] = shares[combos] / slots * slots.max()
    return table, None if np.all(corrections[combos] == corrections[combos[0]]) else corrections
