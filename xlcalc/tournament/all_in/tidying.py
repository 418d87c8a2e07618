"""Making ranges plain enough to print: a hand is mixed only where always or never would cost too much."""

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.tournament.all_in.model import Model
from xlcalc.tournament.all_in.solver import measure

# A share this close to never or always is moved there. The first leaves no mixed hand; the last is the printed digits.
_EDGES = np.array([0.5, 0.3, 0.15, 0.06, 0.0005])


def tidied(model: Model, strategy: Floats, limit: float, plainest: int = 0) -> Floats:
    """Start with no mixed hands. Where regret passes the limit, let that decision and those beside it mix more."""
    steps = np.full(len(model.tree.paths), min(plainest, len(_EDGES) - 1))
    while True:
        edges = _EDGES[steps, None]
        plain = np.where(strategy < edges, 0, np.where(strategy >= 1 - edges, 1, strategy.round(3)))
        plain = np.where(model.free[:, :, None], plain, model.start)
        costly = measure(model, plain).regrets[0] > limit
        more = np.minimum(steps + model.tree.neighbours[costly].any(axis=0), len(_EDGES) - 1)
        if np.array_equal(more, steps):
            return plain
        steps = more
