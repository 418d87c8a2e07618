"""Arguments with one entry for each seat: what each player did, and with which hands."""

import re

from xlcalc.errors import Phrase, UnreadableInput, Where
from xlcalc.reading.amounts import Amount, read_amounts
from xlcalc.reading.cells import Grid, cell_amount, check_text_size, checked_text, is_blank
from xlcalc.reading.hands import hand_text, is_lone_zero
from xlcalc.reading.kinds import reads_blank
from xlcalc.reading.lists import check_list
from xlcalc.reading.words import ALL_IN, CALL, FOLD, RAISE_TO, THEN, any_of, normalized
from xlcalc.tournament.all_in.steps import Action, Move

_MOVES = dict.fromkeys(FOLD, Move.FOLD) | dict.fromkeys(ALL_IN, Move.ALL_IN) | dict.fromkeys(CALL, Move.CALL)
_THEN = re.compile(rf"[\s,]+{any_of(THEN)}[\s,]+", re.IGNORECASE)
_RAISE_TO = re.compile(rf"^\s*{any_of(RAISE_TO)}\s+(?=\S)", re.IGNORECASE)
_ADVICE = Phrase("type fold, call, all in, or the chips that a raise was to")

Actions = tuple[tuple[Action, ...], ...]
"""For each seat, what it did each time that it had the turn."""
Ranges = tuple[tuple[str, ...] | None, ...]
"""For each seat: nothing, a range, or a raiser's two."""


@reads_blank
def read_actions(grid: Grid, name: str) -> Actions:
    """A player who acted twice has "then" between the two, as in 2200 then fold."""
    seats = entries(grid, name)
    parts = [
        (seat, part)
        for seat, cell in enumerate(seats)
        if not is_blank(cell)
        for part in (_THEN.split(cell) if isinstance(cell, str) else [cell])
    ]
    found = [_action(part, Where(name, seat)) for seat, part in parts]
    bets = [None if isinstance(action, Move) else action for action in found]
    chips = read_amounts(bets, lambda index: Where(name, parts[index][0]), True)
    moves = [action if isinstance(action, Move) else float(bet) for action, bet in zip(found, chips, strict=True)]
    by_seat: list[tuple[Action, ...]] = [()] * len(seats)
    for (seat, _), move in zip(parts, moves, strict=True):
        by_seat[seat] += (move,)
    return tuple(by_seat)


def _action(typed: object, where: Where) -> Move | Amount:
    if not isinstance(typed, str):
        return cell_amount(typed, where, _ADVICE)
    word = re.sub(r"[\s-]+", " ", normalized(typed.strip()))
    return _MOVES.get(word) or cell_amount(_RAISE_TO.sub("", typed), where, _ADVICE)


def read_ranges(grid: Grid, name: str) -> Ranges:
    each = []
    for index, cell in enumerate(entries(grid, name)):
        texts = () if is_blank(cell) else tuple(_THEN.split(hand_text(cell, Where(name, index))))
        if len(texts) > 2:
            raise UnreadableInput(
                '{where:item} is {typed}; use "then" once, as in 40% then 66+, AJ+.',
                where=Where(name, index),
                typed=cell,
            )
        each.append(texts or None)
    return tuple(each)


def entries(grid: Grid, name: str) -> list[object]:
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
