"""What each hand gains at each decision, given everyone's strategies. Many tables are handled at once.

A strategy is the share of each of the 169 starting hands that goes all in. Given the pusher's cards, the callers' cards
are independent of each other, and the cards of players who folded before the push are ignored.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.poker import preflop
from xlcalc.poker.combos import COMBOS, HAND_SIZES
from xlcalc.tournament.pushfold.endings import Payoffs, Posted, duels

_TREMBLE = 1e-9  # every hand pushes and folds this often, so that every decision is reached
_PRIOR = HAND_SIZES / COMBOS


class Solution(NamedTuple):
    """Everything is by table first."""

    pushes: Floats
    """[seat, hand], without the big blind."""
    calls: Floats
    """[duel, hand], without the duels in which nobody calls."""
    push_gains: Floats
    call_gains: Floats
    values: Floats
    """[seat]"""
    regret: Floats
    """The most that a best response gains at any one decision, once it is reached."""


class Game(NamedTuple):
    """By table first. Payoffs count from the walk's, and go with a showdown's chances to win, lose and happen."""

    payoffs: Floats  # [duel * 3, seat]
    to_pusher: Floats  # [pusher, duel * 3]
    to_folder: Floats  # [duel, duel * 3]: what the caller gets from the later duels, after folding
    to_caller: Floats  # [duel, 3, 1]
    may_push: Bools
    may_call: Bools
    must_call: Bools
    noise: Floats

    @property
    def seats(self) -> int:
        return self.payoffs.shape[2]

    def at(self, tables: Bools) -> "Game":
        return Game._make(part[tables] for part in self)


class Calling(NamedTuple):
    """What the callers' strategies mean for each of the pusher's hands."""

    reach: Floats  # [duel, hand]: nobody called earlier
    folds: Floats  # [duel, hand]
    endings: Floats  # [duel, 3, hand]


def build(stacks: Floats, posted: Posted, payoffs: Payoffs) -> Game:
    tables, seats = stacks.shape
    pushers, callers = duels(seats)
    real = np.flatnonzero(callers < seats)
    linear = payoffs.duels - payoffs.walk[:, None, None, :]
    linear[:, :, :2] -= linear[:, :, 2:]
    by_seat = linear.transpose(0, 3, 1, 2)
    own = np.arange(seats - 1)[:, None] == pushers
    later = (pushers[real, None] == pushers) & (callers[real, None] < callers)
    may_call = ~posted.all_in[:, callers[real], None]
    already_matched = posted.matched[:, callers[real], None] >= stacks[:, pushers[real], None]
    return Game(
        payoffs=linear.reshape(tables, -1, seats),
        to_pusher=(by_seat[:, :-1] * own[:, :, None]).reshape(tables, seats - 1, -1),
        to_folder=(by_seat[:, callers[real]] * later[:, :, None]).reshape(tables, len(real), -1),
        to_caller=by_seat[:, callers[real], real][:, :, [1, 0, 2], None],
        may_push=~posted.all_in[:, :-1, None],
        may_call=may_call,
        must_call=may_call & already_matched,
        noise=1e-13 * np.abs(payoffs.walk).max(axis=1)[:, None, None],
    )


@cache
def _showdowns() -> tuple[Floats, Floats]:
    """The chances to win, to lose and to meet, given one's own hand: [other, 3 * own] and [3 * other, own]."""
    chances = preflop.by_hands() / 1225
    return chances.transpose(2, 0, 1).reshape(169, -1).copy(), chances.transpose(0, 2, 1).reshape(-1, 169).copy()


def calling_of(game: Game, calls: Floats) -> Calling:
    (tables, real, _), seats, showdowns = calls.shape, game.seats, _showdowns()[0]
    endings = np.empty((tables, real + seats - 1, 3, 169))
    endings[:, :real] = (calls.reshape(-1, 169) * (1 - _TREMBLE) @ showdowns).reshape(tables, real, 3, 169)
    endings[:, real:] = showdowns.sum(axis=0).reshape(3, 169)
    folds = 1 - endings[:, :real, 2]
    reach = np.ones((tables, real + seats - 1, 169))
    for caller in range(1, seats):
        start = caller * (caller - 1) // 2
        block, following = slice(start, start + caller), slice(start + caller, start + 2 * caller)
        np.multiply(reach[:, block], folds[:, block], out=reach[:, following])
    endings *= reach[:, :, None]
    return Calling(reach[:, :real], folds, endings)


def pushing_gains(game: Game, pushes: Floats, calling: Calling) -> tuple[Floats, Floats]:
    """[seat, hand] over folding, and each seat's value for the whole hand."""
    tables, pushers = len(pushes), duels(game.seats)[0]
    dealt = pushes * _PRIOR
    chances = (calling.endings @ dealt[:, pushers, :, None]).reshape(tables, -1, 1)
    when_pushing = (np.arange(game.seats - 1)[:, None] == pushers.repeat(3)) @ (chances * game.payoffs)
    folding = 1 - dealt.sum(axis=2)
    gains = game.to_pusher @ calling.endings.reshape(tables, -1, 169)
    values = np.zeros((tables, game.seats))
    for seat in range(game.seats - 2, -1, -1):
        gains[:, seat] -= values[:, seat, None]
        values = when_pushing[:, seat] + folding[:, seat, None] * values
    return gains, values


def calling_gains(game: Game, pushes: Floats, calling: Calling) -> tuple[Floats, Floats]:
    """[duel, hand] over folding, times the chance of facing the push; and [duel, pusher's hand] that chance."""
    tables, real, _ = calling.reach.shape
    pushing = pushes[:, duels(game.seats)[0][:real]] + _TREMBLE
    reach = pushing * calling.reach
    stakes = game.to_caller * reach[:, :, None]
    stakes[:, :, 2] -= game.to_folder @ calling.endings.reshape(tables, -1, 169) * pushing / calling.folds
    return (stakes.reshape(-1, 3 * 169) @ _showdowns()[1]).reshape(tables, real, 169), reach


def measure(game: Game, pushes: Floats, calls: Floats) -> Solution:
    calling = calling_of(game, calls)
    push_gains, values = pushing_gains(game, pushes, calling)
    call_gains, reach = calling_gains(game, pushes, calling)
    facing = reach @ _showdowns()[1][2 * 169 :]
    push_regret = (game.may_push * (np.maximum(push_gains, 0) - pushes * push_gains)) @ _PRIOR
    call_regret = ((game.may_call & ~game.must_call) * (np.maximum(call_gains, 0) - calls * call_gains)) @ _PRIOR
    regret = np.maximum(push_regret.max(axis=1), (call_regret / (facing @ _PRIOR)).max(axis=1))
    return Solution(pushes, calls, push_gains, call_gains / facing, values, regret)
