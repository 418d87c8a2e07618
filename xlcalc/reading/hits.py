"""Kinds of hand, such as `top pair+, gutshot and flush draw`."""

import re
from functools import lru_cache
from typing import NamedTuple

from xlcalc.errors import UnreadableInput, Where
from xlcalc.poker.hits import Choice, Condition, Hit, or_better
from xlcalc.reading import words
from xlcalc.reading.cells import Grid, check_text_size, checked_text, is_blank
from xlcalc.reading.lists import check_length

_AND, _NOT = re.compile(r"\s(?:and|e)\s|&", re.IGNORECASE), re.compile(r"(?:not|n[aã]o)\s", re.IGNORECASE)


class KindCells(NamedTuple):
    """The kinds that each cell names. A blank names none."""

    cells: list[Choice]
    shape: tuple[int, int]
    is_single: bool


def read_choices(grid: Grid, name: str) -> KindCells:
    check_length(len(grid.cells), name)
    check_text_size(grid, name)
    cells = [_choice(cell, grid.where(name, index)) for index, cell in enumerate(grid.cells)]
    return KindCells(cells, (grid.rows, grid.columns), grid.is_single)


def _choice(cell: object, where: Where) -> Choice:
    if is_blank(cell):
        return frozenset()
    parts = re.split(r"[,;\n]", checked_text(cell, where)) if isinstance(cell, str) else []
    if not (parts := [part.strip() for part in parts if part.strip()]):
        raise _no_kind(cell, where)
    return frozenset(frozenset(_condition(each.strip(), where) for each in _AND.split(part)) for part in parts)


def _condition(typed: str, where: Where) -> Condition:
    negation = _NOT.match(typed)
    kinds = _KINDS.get(_key(typed[negation.end() if negation else 0 :].removesuffix("+")))
    if not kinds:
        raise _no_kind(typed, where)
    if typed.endswith("+") and not (kinds := or_better(kinds)):
        raise UnreadableInput(
            "{where} has {typed}, but draws and overcards have no order; join the kinds that you mean with commas.",
            where=where,
            typed=typed,
        )
    return Condition(kinds, wanted=not negation)


def _no_kind(typed: object, where: Where) -> UnreadableInput:
    return UnreadableInput(
        "{where} has {typed}, which is no kind of hand; use straight flush, quads, full house, flush, straight, set, "
        "trips, two pair, overpair, top pair, pocket pair below top, second pair, weak pair, bottom pair, ace high, "
        "overcards, no pair, flush draw, backdoor flush draw, open-ended or gutshot.",
        where=where,
        typed=typed,
    )


@lru_cache(maxsize=256)
def _key(text: str) -> str:
    """A name without accents, spaces, hyphens or a plural's ending."""
    return re.sub(r"[\s_\-–]", "", words.normalized(text)).removesuffix("s").removesuffix("e")


_KINDS = {
    _key(name): frozenset(Hit[kind] for kind in kinds.split())
    for names, kinds in words.HITS.items()
    for name in names.split(",")
}
