"""Finding the equilibrium. Every method stops on measured regret, and the best strategies seen are kept.

Weighted fictitious play settles most spots in a few dozen rounds. With equal stacks on a bubble it circles for ever:
pairs and ace-blockers take turns as the better push. Responding to where the others are heading damps that out.
"""

from collections.abc import Callable, Generator
from functools import partial

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.tournament.pushfold.endings import Payoffs, Posted
from xlcalc.tournament.pushfold.game import Game, Solution, build, calling_gains, calling_of, measure, pushing_gains

_ROUNDS_A_CHECK = 12

# A method proposes pushes and calls now and then, and is sent which tables to go on with.
_Proposals = Generator[tuple[Floats, Floats], Bools, None]


def _fictitious_play(game: Game, pushes: Floats, calls: Floats, rounds: int) -> _Proposals:
    for played in range(rounds):
        step = 4 / (played + 4)  # round t counts by about t cubed, so that early mistakes fade
        calling = calling_of(game, calls)
        pushes += step * (((pushing_gains(game, pushes, calling)[0] > game.noise) & game.may_push) - pushes)
        gains, reach = calling_gains(game, pushes * (pushes >= 5e-4), calling)
        worthwhile = gains > game.noise * reach.max(axis=2, keepdims=True)
        calls += step * ((worthwhile & game.may_call | game.must_call) - calls)
        if (played + 1) % _ROUNDS_A_CHECK == 0:
            going = yield _tidy(pushes, min(step, 0.05)), _tidy(calls, min(step, 0.05))
            game, pushes, calls = game.at(going), pushes[going], calls[going]


def _anticipation(game: Game, pushes: Floats, calls: Floats, rounds: int, pace: float, lead: float) -> _Proposals:
    """Each share climbs the gain that is expected `lead` rounds on, in steps scaled to its own recent gains."""
    shares = np.concatenate([pushes, calls], axis=1)
    before, power = np.zeros_like(shares), np.zeros_like(shares)
    split = pushes.shape[1]
    for played in range(rounds):
        now = measure(game, shares[:, :split], shares[:, split:])
        gains = np.concatenate([now.push_gains, now.call_gains], axis=1)
        expected = gains + lead * (gains - before) if played else gains
        before, power = gains, 0.95 * power + 0.05 * expected**2
        scale = np.sqrt(power / (1 - 0.95 ** (played + 1))) + game.noise + 1e-300
        shares = np.clip(shares + pace * 100 / (100 + played) * expected / scale, 0, 1)
        shares[:, :split] *= game.may_push
        shares[:, split:] = np.maximum(shares[:, split:] * game.may_call, game.must_call)
        if (played + 1) % _ROUNDS_A_CHECK == 0:
            going = yield _tidy(shares[:, :split], 0.002), _tidy(shares[:, split:], 0.002)
            game, shares, before, power = game.at(going), shares[going], before[going], power[going]


# Each method, and how many times the tolerance it settles for.
_PLAN: list[tuple[Callable[[Game, Floats, Floats], _Proposals], float]] = [
    (partial(_fictitious_play, rounds=120), 1),
    (partial(_anticipation, rounds=240, pace=0.05, lead=10), 3),
    (partial(_anticipation, rounds=900, pace=0.2, lead=3), 15),
    (partial(_anticipation, rounds=1500, pace=0.2, lead=10), 15),
    (partial(_anticipation, rounds=1500, pace=0.02, lead=20), 15),
    (partial(_anticipation, rounds=1500, pace=0.1, lead=1), 25),
    (partial(_anticipation, rounds=3000, pace=0.1, lead=30), 25),
]


def solve(stacks: Floats, posted: Posted, payoffs: Payoffs, tolerance: Floats) -> Solution:
    """Strategies as they will be printed, whose regret is near each table's `tolerance` if that can be reached."""
    game = build(stacks, posted, payoffs)
    best = measure(game, game.may_push * np.ones(169), game.must_call * np.ones(169))
    for method, slack in _PLAN:
        unsolved = best.regret > slack * tolerance
        proposals = method(game.at(unsolved), best.pushes[unsolved], best.calls[unsolved])
        proposal = next(proposals) if unsolved.any() else None
        while proposal:
            tables, tried = np.flatnonzero(unsolved), measure(game.at(unsolved), *proposal)
            better = tried.regret < best.regret[tables]
            for kept, found in zip(best, tried, strict=True):
                kept[tables[better]] = found[better]
            unsolved = unsolved & (best.regret > slack * tolerance)
            try:
                proposal = proposals.send(unsolved[tables]) if unsolved.any() else None
            except StopIteration:
                break
    return best._replace(values=best.values + payoffs.walk)


def _tidy(shares: Floats, edge: float) -> Floats:
    """As printed: to three decimals, and without traces closer than `edge` to never or always."""
    return np.where(shares < edge, 0, np.where(shares > 1 - edge, 1, shares.round(3)))
