"""Dealing one hand from each of several ranges, so that every possible deal counts by the product of its weights.

Usually each range just deals a hand, and deals that clash are thrown away. Where nearly all would be, the ranges take
turns among the hands that are left, and a weight for each deal makes up for that.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.poker import bits
from xlcalc.poker.combos import COMBOS, MASKS
from xlcalc.poker.dealing import Dice

_SLOTS = 1 << 16  # as many as Dice.slots tells apart
_NO_HAND = 1 << 60
_MASKS = np.append(MASKS, _NO_HAND)
"""With one more combination, for the slots that are left over. It clashes in every deal."""

_TRIAL = 30_000  # deals that are tried first, to choose between the two ways
_FEWEST_KEPT = 40  # of those; with fewer, the share that is kept is too uncertain to plan with
_MOST_TRIED = 1 << 20  # at a time, which bounds the memory
# Work is roughly in nanoseconds, as measured once.
_WORK_TO_TRY, _WORK_A_TURN, _WORK_A_COMBINATION = 6, 50, 0.1
_WEIGHTS_COST = 2  # uneven weights take about this many times the deals for the same error
_UNEVEN = 4  # weights count as uneven once the largest is this many times their mean


class Deals(NamedTuple):
    combos: Ints
    """[range, deal]"""
    weights: Floats | None
    """None if they all count the same."""
    work: float
    """Counted and not timed, so that every computer gives the same result."""


class _Lottery(NamedTuple):
    """A range as slots, of which each combination has about its share."""

    slots: Ints
    corrections: Floats | None
    """[combination]: the weight that makes up for rounding to whole slots, unless it is the same for all."""


class RangeDealer:
    def __init__(self, ranges: list[Floats], dice: Dice) -> None:
        # The narrowest go first, so that a deal that must fail does so early.
        self._order = sorted(range(len(ranges)), key=lambda index: np.count_nonzero(ranges[index]))
        self._ranges = [ranges[index] / ranges[index].max() for index in self._order]
        self._lotteries, self._dice = list(map(_lottery, self._ranges)), dice

        trial = self._by_rejection(_TRIAL)
        kept = trial.combos.shape[1]
        # A few huge weights among many tiny ones mean that the deals that count are rare, however many are kept.
        heavy = kept if trial.weights is None or not kept else trial.weights.sum() / trial.weights.max()
        in_turn = _WORK_A_TURN * len(ranges) + _WORK_A_COMBINATION * int(np.count_nonzero(self._ranges))
        rejects = min(kept, _UNEVEN * heavy) >= _FEWEST_KEPT and trial.work / kept < _WEIGHTS_COST * in_turn
        self._share_kept = kept / _TRIAL if rejects else 0
        self.work_a_deal = trial.work / kept if rejects else in_turn

    def deal(self, count: int) -> Deals:
        """About `count` deals."""
        if self._share_kept:
            deals = self._by_rejection(min(int(count / self._share_kept), _MOST_TRIED))
        else:
            deals = self._in_turn(count)
        return deals._replace(combos=deals.combos[np.argsort(self._order)])

    def _by_rejection(self, attempts: int) -> Deals:
        """Whole deals that clash are thrown away. Dealing only the clashing hand again would be biased."""
        hands: list[Ints] = []
        used, clash, work = np.full(attempts, _NO_HAND), np.zeros(attempts, np.int64), 0.0
        for player, lottery in enumerate(self._lotteries, 1):
            hands.append(lottery.slots.take(self._dice.slots(len(used))))
            masks = _MASKS.take(hands[-1])
            clash |= used & masks
            used |= masks
            work += _WORK_TO_TRY * len(used)
            # Clearing out costs as much as a hand, so it waits for the third, fifth, seventh... and last.
            if player == len(self._lotteries) or (player > 2 and player % 2):
                kept = np.flatnonzero(clash == 0)
                hands, used, clash = [hand.take(kept) for hand in hands], used.take(kept), np.zeros_like(kept, np.int64)
        corrections = (lottery.corrections for lottery in self._lotteries)
        factors = [table.take(hand) for table, hand in zip(corrections, hands, strict=True) if table is not None]
        return Deals(np.array(hands), np.prod(factors, axis=0) if factors else None, work)

    def _in_turn(self, count: int) -> Deals:
        """Each range takes any of its combinations that are left. The more there were, the more the deal counts."""
        hands, weights = [], np.ones(count)
        free = np.tile(self._everything, (count, 1))  # [deal, word], for this range and then for the later ones
        for shares, combos, fitting in zip(self._ranges, self._combos, self._fitting, strict=True):
            own, free = np.hsplit(free, [free.shape[1] - fitting.shape[1]])
            own = np.ascontiguousarray(own.T)
            choices = bits.count(own).sum(axis=0, dtype=np.int16)
            chosen = combos.take(bits.nth(own, self._dice.below(choices, count)), mode="clip")
            hands.append(chosen)
            weights *= choices * shares.take(chosen)
            free = free & fitting.take(chosen, axis=0)
        possible = np.flatnonzero(weights)
        return Deals(np.array(hands)[:, possible], weights[possible], count * self.work_a_deal)

    @cached_property
    def _combos(self) -> list[Ints]:
        return [np.flatnonzero(shares) for shares in self._ranges]

    @cached_property
    def _everything(self) -> Ints:
        """A bit for each combination of each range."""
        return np.concatenate([bits.packed(np.ones(len(combos), bool)) for combos in self._combos])

    @cached_property
    def _fitting(self) -> list[Ints]:
        """For each range, [combination, word]: the bits of the later ranges' combinations that fit beside it."""
        fits = [bits.packed(MASKS[:, None] & MASKS[combos] == 0) for combos in self._combos]
        return [np.hstack([own[:, :0], *fits[turn + 1 :]]) for turn, own in enumerate(fits)]


def _lottery(shares: Floats) -> _Lottery:
    combos = np.flatnonzero(shares)
    for_a_whole_share = (_SLOTS - len(combos)) // shares.sum()  # which leaves a slot for even the smallest
    counts = np.maximum((shares[combos] * for_a_whole_share).astype(int), 1)
    slots = np.repeat(np.append(combos, COMBOS).astype(np.int16), np.append(counts, _SLOTS - counts.sum()))
    corrections = np.zeros(COMBOS)
    corrections[combos] = shares[combos] / counts * counts.max()
    return _Lottery(slots, corrections if np.ptp(corrections[combos]) else None)
