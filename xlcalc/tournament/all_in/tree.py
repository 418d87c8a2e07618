"""The decisions of one hand. Each also stands for an ending: that player goes all in, and everyone after folds.

With three seats the decisions are (0,) (1,) (2,) for going in first, (0,1) (0,2) (1,2) for calling, and (0,1,2) for
overcalling. A raiser simply acts last. If everyone folds to the big blind or the raiser, they are "in" at no more cost.
"""

from functools import cache, cached_property
from itertools import combinations

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.tournament.all_in.spot import Path, Spot


class Level:
    """The decisions that follow the same number of all-ins. Those with the same parent are siblings."""

    def __init__(self, paths: list[Path], parents: list[Path], start: int) -> None:
        self.paths = paths
        self.rows = slice(start, start + len(paths))
        """Where these are among all the tree's decisions."""
        self.seats = np.array([path[-1] for path in paths], int)
        self.parents = np.array([parents.index(path[:-1]) for path in paths], int)
        self.children: Floats = (np.arange(len(parents))[:, None] == self.parents).astype(float)
        """[parent, decision]: 1 where it follows that parent."""
        self.earlier: Floats = np.tril(self.parents[:, None] == self.parents, -1).astype(float)
        """[decision, sibling]: 1 where the sibling has folded before it."""
        turn = self.earlier.sum(axis=1)
        self.turns = [(np.flatnonzero(turn == each), self.parents[turn == each]) for each in np.unique(turn)]
        """The decisions that come first among their siblings, and their parents; those that come second; and so on."""

    def __len__(self) -> int:
        return len(self.paths)


class Tree:
    def __init__(self, seats: int, actors: Path, posted: Path, most_all_in: int, has_free_pass: bool) -> None:
        self.seats, self.actors = seats, actors
        self.posted = posted
        """The seats that posting has put all in. They make no decision, and are in every showdown."""
        self.free_pass = actors[-1:] if has_free_pass else None
        """The decision that is none, because everyone has folded to the big blind or the raiser."""
        self.paths: list[Path] = []
        levels = []
        parents: list[Path] = [()]
        for size in (1, 2, 3):
            paths = list(combinations(actors, size)) if size <= most_all_in else []
            levels.append(Level(paths, parents, len(self.paths)))
            self.paths += paths
            parents = paths
        self.pushes, self.calls, self.overcalls = self.levels = levels
        self.first_in = np.array([actors.index(path[0]) for path in self.paths], int)
        """For each decision, the turn of the first player all in."""

    @cached_property
    def index(self) -> dict[Path, int]:
        return {path: row for row, path in enumerate(self.paths)}

    @cached_property
    def neighbours(self) -> Bools:
        """[decision, decision]: the second is the first itself, one that it answers, or a direct answer to it."""
        near = np.eye(len(self.paths), dtype=bool)
        for row, path in enumerate(self.paths):
            for answered in (self.index[path[:size]] for size in range(1, len(path))):
                near[row, answered] = True
            if len(path) > 1:
                near[self.index[path[:-1]], row] = True
        return near


def tree_of(spot: Spot) -> Tree:
    """The same seats must be all in from posting at each of the spot's tables."""
    posted = tuple(np.flatnonzero(spot.posted().all_in[0]).tolist())
    return _tree(spot.stacks.shape[1], posted, spot.opening and spot.opening.seat, spot.most_all_in)


@cache
def _tree(seats: int, posted: Path, raiser: int | None, most_all_in: int) -> Tree:
    order = range(seats) if raiser is None else [*range(raiser + 1, seats), raiser]
    return Tree(
        seats, tuple(seat for seat in order if seat not in posted), posted, most_all_in, order[-1] not in posted
    )
