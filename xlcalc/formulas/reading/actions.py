"""Arguments with one entry for each seat: what each player did, and with which hands."""

import re

from xlcalc.errors import Phrase, UnreadableInput, Where
from xlcalc.formulas.reading.amounts import Amount, settle
from xlcalc.formulas.reading.cells import Grid, cell_amount, check_text_size, checked_text, is_blank
from xlcalc.formulas.reading.hands import hand_text, is_lone_zero
from xlcalc.formulas.reading.kinds import reads_blank
from xlcalc.formulas.reading.lists import check_list
from xlcalc.formulas.reading.words import ALL_IN, FOLD, RAISE_TO, THEN, any_of, normalized
from xlcalc.tournament.all_in.questions import Action, Move

_MOVES = dict.fromkeys(FOLD, Move.FOLD) | dict.fromkeys(ALL_IN, Move.ALL_IN)
_THEN = re.compile(rf"[\s,]+{any_of(THEN)}[\s,]+", re.IGNORECASE)
_RAISE_TO = re.compile(rf"^\s*{any_of(RAISE_TO)}\s+(?=\S)", re.IGNORECASE)
_ADVICE = Phrase("type fold, all in, or the chips that a raise was to")

Actions = tuple[Action, ...]
Ranges = tuple[tuple[str, ...] | None, ...]
"""For each seat: nothing, a range, or a raiser's two."""


@reads_blank
def read_actions(grid: Grid, name: str) -> Actions:
    cells = _entries(grid, name)
    moves: list[Action] = [None] * len(cells)
    raises: list[Amount | None] = [None] * len(cells)
    for index, cell in enumerate(cells):
        word = re.sub(r"[\s-]+", " ", normalized(cell.strip())) if isinstance(cell, str) else ""
        if word in _MOVES:
            moves[index] = _MOVES[word]
        elif not is_blank(cell):
            raises[index] = cell_amount(
                _RAISE_TO.sub("", cell) if isinstance(cell, str) else cell, Where(name, index), _ADVICE
            )
    chips = settle(raises, lambda index: Where(name, index), True)
    return tuple(float(chips[at]) if raises[at] else move for at, move in enumerate(moves))


def read_ranges(grid: Grid, name: str) -> Ranges:
    each = []
    for index, cell in enumerate(_entries(grid, name)):
        texts = () if is_blank(cell) else tuple(_THEN.split(hand_text(cell, Where(name, index))))
        if len(texts) > 2:
            raise UnreadableInput(
                '{where:item} is {typed}; use "then" once, as in 40% then 66+, AJ+.',
                where=Where(name, index),
                typed=cell,
            )
        each.append(texts or None)
    return tuple(each)


def _entries(grid: Grid, name: str) -> list[object]:
    """A row or a column, or one text with / between seats."""
    check_list(grid, name)
    check_text_size(grid, name)
    if is_lone_zero(grid):
        return []
    cells = [
        checked_text(cell, grid.where(name, at)) if isinstance(cell, str) else cell
        for at, cell in enumerate(grid.cells)
    ]
    return list(map(str.strip, cells[0].split("/"))) if grid.is_single and isinstance(cells[0], str) else cells
