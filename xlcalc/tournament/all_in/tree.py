"""The decisions of one hand. Each also stands for an ending: that player goes all in, and everyone after folds.

With three seats the decisions are (0,) (1,) (2,) for going in first, (0,1) (0,2) (1,2) for calling, and (0,1,2) for
overcalling. Those who made small bets act again. If everyone folds to the last seat, it is "in" at no more cost.
A branch is the decisions that start with the same seat.
"""

from functools import cached_property, lru_cache
from itertools import combinations, compress

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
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

    def totals(self, amounts: Floats) -> Floats:
        """[parent, ...] from [decision, ...]."""
        flat = self.children.astype(amounts.dtype) @ amounts.reshape(len(self), -1)
        return flat.reshape(-1, *amounts.shape[1:])


class Tree:
    def __init__(self, seats: int, actors: Path, posted: Path, free_pass: Path | None, paths: list[Path]) -> None:
        self.seats, self.actors = seats, actors
        self.posted = posted
        """The seats that posting has put all in. They make no decision, and are in every showdown."""
        self.free_pass = free_pass
        """The decision that is none, because everyone has folded to the last seat."""
        self.paths = paths
        """The shortest first."""
        levels: list[Level] = []
        parents: list[Path] = [()]
        for size in (1, 2, 3):
            levels.append(Level([path for path in paths if len(path) == size], parents, sum(map(len, levels))))
            parents = levels[-1].paths
        self.pushes, self.calls, self.overcalls = self.levels = levels
        self.first_in = np.array([actors.index(path[0]) for path in self.paths], int)
        """For each decision, the turn of the first player all in."""

    def part(self, kept: Bools) -> "Tree":
        """With only these decisions, which make up whole branches."""
        return Tree(self.seats, self.actors, self.posted, self.free_pass, list(compress(self.paths, kept)))

    def worst_in_branch(self, regrets: Floats) -> Floats:
        """[decision]: the largest regret in its branch."""
        worst = np.zeros(len(self.actors))
        np.maximum.at(worst, self.first_in, regrets)
        return worst[self.first_in]

    @cached_property
    def index(self) -> dict[Path, int]:
        return {path: row for row, path in enumerate(self.paths)}

    @cached_property
    def trios(self) -> tuple[Ints, Ints, Ints]:
        """For each overcall, the rows of the push, of the call and of itself."""
        level, calls = self.overcalls, self.calls
        return calls.parents[level.parents], calls.rows.start + level.parents, level.rows.start + np.arange(len(level))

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
    seats = spot.stacks.shape[1]
    return _tree(seats, posted, spot.order or tuple(range(seats)), spot.one_branch, spot.most_all_in)


@lru_cache(maxsize=256)
def _tree(seats: int, posted: Path, order: Path, one_branch: bool, most_all_in: int) -> Tree:
    actors = tuple(seat for seat in order if seat not in posted)
    free_pass = None if order[-1] in posted else actors[-1:]
    paths = [path for size in range(1, most_all_in + 1) for path in combinations(actors, size)]
    if one_branch:
        paths = [path for path in paths if path[0] == actors[0] or path == free_pass]
    return Tree(seats, actors, posted, free_pass, paths)
