"""The equilibria that the workbook charts looks up: equal stacks, and chips alone.

Solving them takes a minute, and a mixed hand may come out differently between computers, so they are kept in a file.
"""

from concurrent.futures import Executor
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.files import write_whole
from xlcalc.formulas import call

FILE = Path(__file__).with_name("solved.txt")
SIZES, ANTES, STACKS = (2, 6, 9), (0, 1), range(2, 21)
PUSHING = -1
"""In place of a caller."""


class ChartKey(NamedTuple):
    size: int
    ante: int
    """The big blind's, in big blinds."""
    stack: int
    pusher: int
    """A seat, as the number of players behind it."""
    caller: int


@cache
def shares(hands: str) -> Floats:
    return np.ravel(call("RANGE_GRID", hands))


def solve(size: int, ante: int, stack: int) -> dict[ChartKey, str]:
    """Every range of one table. A mixed hand is given to the nearest tenth."""
    table, blinds, solved = ([stack] * size, size * stack), (0.5, 1, 0, ante), {}
    for pusher in range(size - 1, 0, -1):
        solved[pusher, PUSHING] = call("ICM_PUSH_RANGE", *table, size - pusher, *blinds)
        for caller in range(pusher - 1, -1, -1):
            solved[pusher, caller] = call("ICM_CALL_RANGE", *table, size - caller, size - pusher, *blinds)
    charts = {seats: shares(str(hands)).round(1).reshape(13, 13).tolist() for seats, hands in solved.items()}
    return {ChartKey(size, ante, stack, *seats): str(call("RANGE_TEXT", chart)) for seats, chart in charts.items()}


@cache
def ranges() -> dict[ChartKey, str]:
    lines = (line.split("\t") for line in FILE.read_text(encoding="utf-8").splitlines()[1:])
    return {ChartKey(*map(int, spot)): hands for *spot, hands in lines}


def write(pool: Executor) -> None:
    tables = pool.map(solve, *zip(*product(SIZES, ANTES, STACKS), strict=True))
    rows = [(*ChartKey._fields, "range"), *((*spot, hands) for table in tables for spot, hands in table.items())]
    write_whole(FILE, "".join("\t".join(map(str, row)) + "\n" for row in rows).encode())
