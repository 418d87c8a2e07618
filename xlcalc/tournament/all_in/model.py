"""What each hand gains at each decision, given everyone's strategies.

A strategy is [table, decision, hand]: the share of each of the 169 starting hands that goes all in. A player's cards
depend on the cards of those who are already in. The cards of those who folded before the first all-in are ignored.
"""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.poker.three_way import orders
from xlcalc.tournament.all_in import showdowns
from xlcalc.tournament.all_in.endings import Payoffs, Valuer, hands_shown, payoffs
from xlcalc.tournament.all_in.overcalls import Overcalls, summed
from xlcalc.tournament.all_in.showdowns import DEALT, meeting
from xlcalc.tournament.all_in.spot import Spot
from xlcalc.tournament.all_in.tree import Tree, tree_of
from xlcalc.tournament.all_in.turns import TREMBLE, in_turn
from xlcalc.tournament.pots import CHIP_NOISE

_TINY = 1e-300  # in place of a 0 that would be divided by


class Turn(NamedTuple):
    """What a seat makes of the hand when everyone has folded to it."""

    by_pushing: Floats
    """[table, seat]: everyone's values after the push, times its chance."""
    folds: Floats
    """[table, 1]: the chance that it folds too."""


class Outlook(NamedTuple):
    gains: Floats
    """[table, decision, hand]: over folding."""
    values: Floats
    """[table, seat]: for the whole hand."""
    facing: Floats
    """[table, call, hand]: the chance of facing the push, with that hand."""
    overcallers_hold: Floats | None
    turns: dict[int, Turn]
    """By seat."""


@dataclass(frozen=True)
class Model:
    tree: Tree
    base: Floats
    """[table, seat]: a typical value. Payoffs count from it, so that rounding is small beside what is at stake."""
    payoffs: Payoffs
    holding: Floats
    """[decision, hand]: 1, or the share that made a small bet."""
    meetings: Floats
    """[call, pusher's hand]: the caller's share of all hands, which is 1 except after a small bet."""
    free: Bools
    """[table, decision]: it is to be solved."""
    start: Floats
    """A strategy that has the other decisions right."""
    after_push: Bools
    """[push, ending and order]: the ending follows that push."""
    to_all: Floats
    """[table, ending and order, seat]: the payoffs of pushes and calls in one list."""
    to_caller: Floats
    """[table, call, 1, order]"""
    to_pusher: Floats
    """[table, push, ending and order]: the pusher's payoffs in the endings that follow the push, and else 0."""
    to_folder: Floats
    """[table, call, ending and order]: likewise for a caller, in the endings that follow their fold."""
    overcalls: Overcalls | None = None
    """Without this, nobody overcalls."""
    left_out: dict[int, Turn] = field(default_factory=dict)
    """By seat: all that matters of the branches that the tree lacks."""

    def at(self, tables: Bools) -> "Model":
        parts = {
            name: getattr(self, name)[tables]
            for name in ("base", "free", "start", "to_all", "to_caller", "to_pusher", "to_folder")
        }
        return replace(self, payoffs=Payoffs(*(part[tables] for part in self.payoffs)), **parts)

    def part(self, kept: Bools, turns: dict[int, Turn]) -> "Model":
        """With only these decisions, which make up whole branches. The others are played as `turns` says."""
        tree = self.tree.part(kept)
        pushes, calls, overcalls = (self.payoffs[at][:, kept[level.rows]] for at, level in enumerate(self.tree.levels))
        paid = Payoffs(pushes, calls, overcalls, self.payoffs.nobody)
        model = _model(tree, self.base, paid, self.holding[kept], self.free[:, kept], self.start[:, kept])
        sums = self.overcalls.part(tree, kept) if self.overcalls and len(tree.overcalls) else None
        return replace(model, overcalls=sums, left_out=turns)

    def refreshed(self, strategy: Floats) -> "Model":
        if not len(self.tree.overcalls):
            return self
        # Whether the pusher beats the caller is all that a third player's own cards bear on.
        calls, duel = self.tree.calls, showdowns.duel(hands_shown(self.tree, 2))
        ranges = (strategy[0] + TREMBLE) * self.holding
        versus = (ranges[calls.parents] @ duel.for_caller).reshape(len(calls), -1, 169)
        chances = versus @ (ranges[calls.rows] * DEALT)[:, :, None] + _TINY
        weights = (chances * duel.results).transpose(0, 2, 1)
        duels = weights @ self.payoffs.calls[0] / weights.sum(axis=2, keepdims=True)
        return replace(self, overcalls=summed(self.tree, strategy[0], self.holding, self.payoffs.overcalls[0], duels))

    def outlook(self, strategy: Floats) -> Outlook:
        tree, tables, calls = self.tree, len(strategy), self.tree.calls
        duel = showdowns.duel(hands_shown(tree, 2))
        by_order = tables, len(calls), len(duel.results), 169
        after = self.overcalls.after_call(strategy[0]) if self.overcalls else None

        # By the pusher's hand: who calls, and how the hand then ends.
        calling = np.maximum(strategy[:, calls.rows], TREMBLE) * self.holding[calls.rows]
        duels = _times(calling * after.none_for_caller if after else calling, duel.for_pusher).reshape(by_order)
        duelling = duels.sum(axis=2)
        called = (_times(calling, meeting()) if after else duelling) / self.meetings
        reached, uncalled = in_turn(calls, called)
        is_caller = reached * called
        duels *= ((is_caller * after.none_for_pusher if after else is_caller) / (duelling + _TINY))[:, :, None]
        parts = [uncalled[:, :, None] * showdowns.alone(hands_shown(tree, 1)), duels]
        endings = np.concatenate([part.reshape(tables, -1, 169) for part in parts], axis=1)
        three_way = after and after.to_seats * is_caller[0, :, None]

        # By the caller's hand: what calling and folding are worth.
        pushing = (strategy[:, calls.parents] + TREMBLE) * self.holding[calls.parents] + _TINY
        folding = self.to_folder @ endings
        if three_way is not None:
            folding += (calls.earlier.T @ three_way.swapaxes(0, 1))[calls.seats, np.arange(len(calls))]
        folding *= pushing / np.maximum(1 - called, TREMBLE)
        pushing *= reached
        versus = _times(pushing * after.none_for_pusher if after else pushing, duel.for_caller).reshape(by_order)
        facing = versus.sum(axis=2)
        if_calling = (self.to_caller @ versus)[:, :, 0] / facing
        if after:
            if_calling, facing = if_calling * after.none_for_caller + after.to_caller, _times(pushing, meeting())

        push_gains, values, turns = self._pushes(strategy, endings, three_way)
        gains = np.zeros_like(strategy)
        gains[:, tree.pushes.rows], gains[:, calls.rows] = push_gains, if_calling - _times(folding, meeting()) / facing
        if after:
            gains[0, tree.overcalls.rows] = after.gains
        return Outlook(gains, self.base + values, facing, after and after.held, turns)

    def regrets(self, strategy: Floats, outlook: Outlook) -> Floats:
        """[table, decision]: what a best reply gains there, once it is reached."""
        held = np.tile(DEALT * self.holding, (len(strategy), 1, 1))
        held[:, self.tree.calls.rows] *= outlook.facing
        if outlook.overcallers_hold is not None:
            held[0, self.tree.overcalls.rows] = outlook.overcallers_hold
        forgone = np.maximum(outlook.gains, 0) - strategy * outlook.gains
        return (held * forgone).sum(axis=2) / (held.sum(axis=2) + _TINY) * self.free

    def _pushes(
        self, strategy: Floats, endings: Floats, three_way: Floats | None
    ) -> tuple[Floats, Floats, dict[int, Turn]]:
        """Folding is worth what the seats behind make of the hand, so this works back from the last."""
        tree, pushers = self.tree, self.tree.pushes.seats
        dealt = DEALT * self.holding[tree.pushes.rows]
        pushing = strategy[:, tree.pushes.rows] * (dealt / dealt.sum(axis=1, keepdims=True))
        by_pushing = (pushing @ endings.transpose(0, 2, 1) * self.after_push) @ self.to_all
        gains, folds = self.to_pusher @ endings, 1 - pushing.sum(axis=2, keepdims=True)
        if three_way is not None:
            to_seats = tree.calls.totals(three_way)
            by_pushing += (to_seats @ pushing[0, :, :, None])[:, :, 0]
            gains += to_seats[np.arange(len(pushers)), pushers]
        turns = self.left_out | {
            seat: Turn(by_pushing[:, at], folds[:, at]) for at, seat in enumerate(pushers.tolist())
        }
        values = showdowns.alone(hands_shown(tree, 0)) @ DEALT @ self.payoffs.nobody
        if_folding = np.empty_like(values)
        for seat in filter(turns.__contains__, reversed(tree.actors)):
            if_folding[:, seat] = values[:, seat]
            values = turns[seat].by_pushing + turns[seat].folds * values
        return gains - if_folding[:, pushers, None], values, turns


def build(spot: Spot, value: Valuer) -> Model:
    tree = tree_of(spot)
    paid, (staked, dead, _) = payoffs(spot, tree, value), spot.posted()
    base = paid.nobody[:, 0]
    paid = Payoffs._make([*(part - base[:, None, None] for part in paid[:3]), paid.nobody - base[:, None]])
    holding = np.ones((len(tree.paths), 169))
    free, start = np.ones((len(spot.stacks), len(tree.paths)), bool), np.zeros((len(spot.stacks), *holding.shape))
    for path, shares in spot.fixed:
        if path in tree.index:
            free[:, tree.index[path]], start[:, tree.index[path]] = False, shares
    highest = max((bet.chips for bet in spot.bets), default=0)
    may_have_matched = {bet.seat for bet in spot.bets if bet.chips == highest} | set(tree.free_pass or ())
    for row, (*all_in, seat) in enumerate(tree.paths):
        holding[row] = spot.holding(seat)
        if seat in may_have_matched and (all_in or (seat,) == tree.free_pass):  # with nothing to call, nobody folds
            matched = staked[:, seat] >= (spot.stacks - dead)[:, all_in].max(axis=1, initial=0) * (1 - CHIP_NOISE)
            free[matched, row], start[matched, row] = False, 1
    return _model(tree, base, paid, holding, free, start)


def _model(tree: Tree, base: Floats, paid: Payoffs, holding: Floats, free: Bools, start: Floats) -> Model:
    calls, (after_push, after_fold) = tree.calls, _following(tree)
    to_all = np.concatenate([part.reshape(len(free), -1, tree.seats) for part in paid[:2]], axis=1)
    return Model(
        tree,
        base,
        paid,
        holding,
        meetings=holding[calls.rows] @ meeting() + _TINY,
        free=free,
        start=start,
        after_push=after_push,
        to_all=to_all,
        to_caller=np.take_along_axis(paid.calls, calls.seats[None, :, None, None], axis=3).swapaxes(2, 3),
        to_pusher=to_all.swapaxes(1, 2)[:, tree.pushes.seats] * after_push,
        to_folder=to_all.swapaxes(1, 2)[:, calls.seats] * after_fold,
    )


def _times(rows: Floats, matrix: Floats) -> Floats:
    """One big product is quicker than one for each table.

    For many tables, which are those of later hands, single precision is enough and twice as quick. Each row is scaled
    to its largest entry, so that a decision that is hardly ever reached does not vanish.
    """
    flat = rows.reshape(-1, 169)
    if len(rows) == 1:
        product = flat @ matrix
    else:
        scale = flat.max(axis=1, keepdims=True) + _TINY
        product = (flat / scale).astype(np.float32) @ matrix.astype(np.float32) * scale
    return product.reshape(*rows.shape[:2], matrix.shape[1])


@lru_cache(maxsize=64)
def _following(tree: Tree) -> tuple[Bools, Bools]:
    """[push, ending and order]: it follows that push. [call, ending and order]: it follows that caller's fold."""
    paths = tree.pushes.paths + tree.calls.paths
    ways = [len(orders(hands_shown(tree, len(path)))) for path in paths]
    turn = {seat: turn for turn, seat in enumerate(tree.actors)}
    pushed = [[path[0] == seat for path in paths] for (seat,) in tree.pushes.paths]
    folded = [
        [path[0] == pusher and (len(path) == 1 or turn[path[1]] > turn[caller]) for path in paths]
        for pusher, caller in tree.calls.paths
    ]
    after_push, after_fold = (
        np.array(rows, bool).reshape(len(rows), len(ways)).repeat(ways, axis=1) for rows in (pushed, folded)
    )
    return after_push, after_fold
