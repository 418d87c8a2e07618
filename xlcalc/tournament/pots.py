"""Side pots. Each row is one way for a hand to end, with a column for each seat."""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints

CHIP_NOISE = 1e-12
"""Of a stack: so that 0.1 posted and 0.2 of ante use up a stack of 0.3."""


class Awarded(NamedTuple):
    stacks: Floats
    bounties: Floats
    """What each seat collects. A bounty goes to the winners of the last pot that its owner was in."""


def award_pots(stacks: Floats, staked: Floats, dead: Floats, ranks: Ints, bounties: Floats | None = None) -> Awarded:
    """Give each pot to the best hand in it. The highest rank is best, and 0 has folded.

    A player wins from each other player at most what they have `staked` themselves, and chips that nobody contests go
    back. `dead` chips go to the main pot.

    >>> all_in = np.array([[10.0, 30.0, 50.0]])
    >>> award_pots(all_in, all_in, 0 * all_in, np.array([[3, 2, 1]])).stacks.tolist()
    [[30.0, 40.0, 20.0]]
    """
    after, last_pots = stacks - staked - dead, []
    start, extra = np.zeros((len(ranks), 1)), dead.sum(axis=1, keepdims=True)
    # A pot ends at each stake of a player who has not folded. Rows with fewer such players start with empty pots.
    ends = np.sort(staked * (ranks > 0), axis=1)[:, -np.count_nonzero(ranks, axis=1).max() :]
    for end in ends.T[:, :, None]:
        contenders = np.where(staked >= end * (1 - CHIP_NOISE), ranks, 0)
        winners = contenders == contenders.max(axis=1, keepdims=True)
        shares = winners / winners.sum(axis=1, keepdims=True)
        after += shares * (np.clip(staked - start, 0, end - start).sum(axis=1, keepdims=True) + extra)
        last_pots.append((shares, (contenders > 0) & (staked <= end * (1 + CHIP_NOISE))))
        start, extra = end, 0 * extra
    after += np.maximum(staked - start, 0)
    after[after <= CHIP_NOISE * stacks] = 0

    collected, unclaimed = np.zeros_like(after), (after == 0) * (0 if bounties is None else bounties)
    for shares, ends_here in last_pots:
        collected += shares * (unclaimed * ends_here).sum(axis=1, keepdims=True)
        unclaimed = unclaimed * ~ends_here
    return Awarded(after, collected)
