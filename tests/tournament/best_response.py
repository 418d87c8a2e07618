"""What a best response gains against the printed ranges, written apart from the solver. Everyone covers the blinds."""

from functools import cache

import numpy as np
import pytest

import xlcalc
from tests.support import flat
from xlcalc.poker import preflop
from xlcalc.poker.combos import HAND


@cache
def matchups():
    """Pairs of combinations, for each two starting hands: those that the first wins, loses and ties."""
    counts = np.zeros((3, 169, 169))
    for other in range(169):
        wins, losses, deals = preflop.against((other == HAND) * 1.0)
        counts[:, :, other] = [np.bincount(HAND, part) for part in (wins, losses, deals - wins - losses)]
    return counts


def regrets(stacks, prizes, small, big, ante=0, big_ante=0, field=()):
    """The gain at each decision as if it were reached, and each seat's value."""
    seats, counts = len(stacks), matchups()
    blinds, field = (small, big, ante, big_ante, list(field) or None), list(field)
    dead = np.full(seats, float(ante))
    dead[-1] += big_ante
    live = np.zeros(seats)
    live[-2:] = small, big
    ladder = np.array([*prizes, *[0] * (seats + len(field))])

    def worth(winners, losers=()):
        contest = [*winners, *losers]
        put_in = live.copy()
        put_in[contest] = min(stacks[seat] - dead[seat] for seat in contest)
        after = np.array(stacks, float) - dead - put_in
        after[list(winners)] += (put_in.sum() + dead.sum()) / len(winners)
        after[np.abs(after) < 1e-9] = 0
        if np.count_nonzero(after) + len(field) == 1:
            return np.where(after > 0, ladder[0], ladder[1])
        values = flat("ICM_EQUITY", after, prizes, None, field or None)
        return np.where(after > 0, values, ladder[seats + len(field) - 1])

    def printed(name, *who):
        return flat("RANGE_GRID", xlcalc.call(name, stacks, prizes, *(seat + 1 for seat in who), *blinds))

    meetings = counts.sum(axis=0)
    prior = meetings.sum(axis=1) / meetings.sum()
    found, if_folded = [], worth([seats - 1])
    for pusher in reversed(range(seats - 1)):
        push = printed("ICM_PUSH_RANGE", pusher)
        calls = {caller: printed("ICM_CALL_RANGE", caller, pusher) for caller in range(pusher + 1, seats)}
        folds = {caller: meetings @ (1 - call) / meetings.sum(axis=1) for caller, call in calls.items()}
        onward = np.tile(worth([pusher]), (169, 1))  # by the pusher's hand, if the rest fold
        for caller in reversed(calls):
            endings = np.array([worth([pusher], [caller]), worth([caller], [pusher]), worth([pusher, caller])])
            belief = push if push.any() else np.ones(169)
            for earlier in range(pusher + 1, caller):
                belief = belief * (folds[earlier] + 1e-12)
            gain = np.einsum("h,khg,k->g", belief, counts, endings[:, caller]) - (belief * onward[:, caller]) @ meetings
            found.append((np.maximum(gain, 0) - calls[caller] * gain).sum() / (belief @ meetings).sum())
            called = np.einsum("khg,g,kp->hp", counts, calls[caller], endings) / meetings.sum(axis=1)[:, None]
            onward = called + folds[caller][:, None] * onward
        gain = onward[:, pusher] - if_folded[pusher]
        assert flat("ICM_PUSH_GRID", stacks, prizes, pusher + 1, *blinds) == pytest.approx(gain, abs=1e-7 * prizes[0])
        found.append(prior @ (np.maximum(gain, 0) - push * gain))
        if_folded = (prior * push) @ onward + (1 - prior @ push) * if_folded
    return found, if_folded
