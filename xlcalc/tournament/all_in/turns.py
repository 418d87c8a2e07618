"""Players who act one after another, until one goes all in."""

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.tournament.all_in.tree import Level

TREMBLE = 1e-9
"""Every hand goes all in, and folds, at least this often. So every decision is reached, and has a best reply."""


def in_turn(level: Level, chances: Floats) -> tuple[Floats, Floats]:
    """From each decision's chance of going all in: the chance that it is reached, and for each parent that all fold."""
    folding, reached = np.maximum(1 - chances, TREMBLE), np.empty(chances.shape)
    all_fold = np.ones((*chances.shape[:-2], len(level.children), chances.shape[-1]))
    for decisions, parents in level.turns:
        reached[..., decisions, :] = so_far = all_fold[..., parents, :]
        all_fold[..., parents, :] = so_far * folding[..., decisions, :]
    return reached, all_fold
