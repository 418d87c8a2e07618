"""Kinds of hand, such as `top pair+, flush draw`."""

import re
from functools import lru_cache
from typing import NamedTuple

from xlcalc.errors import UnreadableInput, Where
from xlcalc.formulas.reading import words
from xlcalc.formulas.reading.cells import Grid, check_text_size, checked_text, is_blank
from xlcalc.formulas.reading.lists import check_length
from xlcalc.poker.hits import Hit


class Choices(NamedTuple):
    """The kinds that each cell names. A blank names none."""

    cells: list[frozenset[Hit]]
    shape: tuple[int, int]
    is_single: bool


def read_choices(grid: Grid, name: str) -> Choices:
    check_length(len(grid.cells), name)
    check_text_size(grid, name)
    cells = [_choice(cell, grid.where(name, index)) for index, cell in enumerate(grid.cells)]
    return Choices(cells, (grid.rows, grid.columns), grid.is_single)


def _choice(cell: object, where: Where) -> frozenset[Hit]:
    if is_blank(cell):
        return frozenset()
    parts = [part.strip() for part in re.split(r"[,;\n]", checked_text(cell, where))] if isinstance(cell, str) else []
    chosen: set[Hit] = set()
    for part in [part for part in parts if part] or [cell]:
        kinds = _KINDS.get(_key(part.removesuffix("+"))) if isinstance(part, str) else None
        if not kinds:
            raise UnreadableInput(
                "{where} has {typed}, which is no kind of hand; use straight flush, quads, full house, flush, "
                "straight, set, trips, two pair, overpair, top pair, second pair, weak pair, no pair, flush draw, "
                "open-ended or gutshot.",
                where=where,
                typed=part,
            )
        if str(part).endswith("+"):
            if max(kinds).is_draw:
                raise UnreadableInput(
                    "{where} has {typed}, but draws have no order; join the kinds that you mean with commas.",
                    where=where,
                    typed=part,
                )
            kinds = [kind for kind in Hit if kind <= max(kinds)]
        chosen.update(kinds)
    return frozenset(chosen)


@lru_cache(maxsize=256)
def _key(text: str) -> str:
    """A name without accents, spaces, hyphens or a plural's ending."""
    return re.sub(r"[\s_\-–]", "", words.normalized(text)).removesuffix("s").removesuffix("e")


_KINDS = {
    _key(name): [Hit[kind] for kind in kinds.split()]
    for names, kinds in words.HITS.items()
    for name in names.split(",")
}
