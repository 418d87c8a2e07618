"""Arguments that are one of a few words: a short one, or what a workbook shows in any language."""

from collections.abc import Mapping
from functools import cached_property
from typing import Generic, TypeVar

from xlcalc import languages
from xlcalc.errors import Phrase, UnreadableInput, Where
from xlcalc.reading.amounts import tidy
from xlcalc.reading.cells import Grid, checked_text, single_cell
from xlcalc.reading.hands import is_lone_zero
from xlcalc.reading.words import normalized

_Meaning = TypeVar("_Meaning")

BY_ICM, BY_CHIPS, EVENLY, BLEND = Phrase("ICM"), Phrase("Chip chop"), Phrase("Even split"), Phrase("Blend")
KEPT, SHARED = Phrase("Kept by owners"), Phrase("Shared by chips")


class Choice(Generic[_Meaning]):
    """Each option is a short word, with what a workbook shows for it and what it means."""

    def __init__(self, options: Mapping[str, tuple[Phrase, _Meaning]], if_blank: _Meaning | None = None) -> None:
        self._options, self._if_blank = options, if_blank

    def __call__(self, grid: Grid, name: str) -> _Meaning:
        cell = single_cell(grid, name)
        if self._if_blank is not None and is_lone_zero(grid):
            return self._if_blank
        word = normalized(tidy(checked_text(cell, Where(name)))) if isinstance(cell, str) else ""
        if word not in self._meanings:
            raise UnreadableInput(
                "{where} is {typed}; use one of {items:s}.",
                where=Where(name),
                typed=cell,
                items=", ".join(self._options),
            )
        return self._meanings[word]

    @cached_property
    def _meanings(self) -> dict[str, _Meaning]:
        return {
            normalized(word): meaning
            for short, (shown, meaning) in self._options.items()
            for word in [short, *(languages.Language(code).translate(shown.text) for code in languages.codes())]
        }
