"""Solving spots to a stated accuracy."""

from functools import partial

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput
from xlcalc.tournament import icm
from xlcalc.tournament.all_in import branches, solver
from xlcalc.tournament.all_in.endings import Valuer
from xlcalc.tournament.all_in.model import Model, build
from xlcalc.tournament.all_in.solver import Solution
from xlcalc.tournament.all_in.spot import Spot

# What a best reply may gain at one decision, as shares of the money at stake at the table.
AIM = 3e-7  # before the ranges are tidied
_TIDY = 3e-6  # what tidying may spend
LIMIT = 6e-6  # within the promised 1e-5, with room for the three-way table's rounding
_WORST = 1e-4  # of the table's whole value; beyond it, an error is better than a range
_FEW_OVERCALLS = 6  # as four players have; with more, summing the three-way table in every round takes too long
_HEADS_UP = 40  # big blinds on the table; deeper stacks heads up get the same accuracy in blinds as these


def equilibrium(spot: Spot) -> Solution:
    """One table's strategies as they will be printed, measured as they are. Use `check` on the regrets that matter."""
    model = build(spot, partial(icm.table_values, field=spot.field, payouts=spot.prizes))
    stake = _at_stake(spot, model)
    solution = branches.solve(model, branches.Accuracy(AIM * stake, _TIDY * stake, LIMIT * stake))
    if _is_too_rough(solution.regrets, solution.values) and 0 < len(model.tree.overcalls) <= _FEW_OVERCALLS:
        return min(solution, solver.solve_exactly(model, LIMIT * stake), key=lambda each: each.regret[0])
    return solution


def values_of_tables(spot: Spot, value: Valuer, aim: float, limit: float) -> Floats:
    """[table, seat]: what the hand is worth. Tables are solved together if the same seats are all in from posting."""
    values = np.zeros_like(spot.stacks)
    patterns, which = np.unique(spot.posted().all_in, axis=0, return_inverse=True)
    for pattern in range(len(patterns)):
        alike = spot._replace(stacks=spot.stacks[which.ravel() == pattern])
        model = build(alike, value)
        stake = _at_stake(alike, model)
        solution = solver.solve_tables(model, aim * stake, limit * stake)
        check(solution.regrets, solution.values)
        values[which.ravel() == pattern] = solution.values
    return values


def _at_stake(spot: Spot, model: Model) -> Floats:
    """What everyone is sure of does not make a decision matter less."""
    seats, total = spot.stacks.shape[1], model.base.sum(axis=1)
    stake = np.maximum(total - seats * spot.prizes[-1], 1e-7 * total)
    return stake * np.minimum(1, _HEADS_UP * spot.blinds.big / spot.stacks.sum(axis=1)) if seats == 2 else stake


def _is_too_rough(regrets: Floats, values: Floats) -> bool:
    return bool((regrets > _WORST * values.sum(axis=1, keepdims=True)).any())


def check(regrets: Floats, values: Floats) -> None:
    """Both are by table."""
    if _is_too_rough(regrets, values):
        raise ImpossibleInput(
            "No equilibrium was found to within {worst:.2%} of the table's value; "
            "change a stack by a chip or two, or look fewer hands ahead.",
            worst=_WORST,
        )
