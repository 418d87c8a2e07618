"""Numbers that may come with words of their own: a street by its name, odds, and a win rate by the hour."""

import re

from xlcalc.errors import UnreadableInput
from xlcalc.reading.amounts import tidy
from xlcalc.reading.cells import Grid
from xlcalc.reading.kinds import CHANCE, Number
from xlcalc.reading.words import AGAINST, HOUR, ON_THE, PER, STREETS, any_of, normalized

_STREET = re.compile(rf"(?:{any_of(ON_THE)} )?({any_of(STREETS)})")
_HOURLY = re.compile(rf"(?:(?: ?/ ?| {any_of(PER)} ){any_of(HOUR)}\.?| ?p/?h| hourly)$")
_SIDE = r"([0-9]{1,6}(?:[.,][0-9]{1,2})?)"
_ODDS = re.compile(rf"{_SIDE}[ -]{any_of(AGAINST)}[ -]{_SIDE}(?: against)?")
_BY_HANDS = re.compile(r"/ ?100$")


class _Reworded(Number):
    """Each cell of text goes through `plain` first."""

    def plain(self, text: str) -> object:
        raise NotImplementedError

    def __call__(self, grid: Grid, name: str) -> float:
        return super().__call__(self._plain_cells(grid), name)

    def read_each(self, grid: Grid, name: str) -> list[float | None]:
        return super().read_each(self._plain_cells(grid), name)

    def _plain_cells(self, grid: Grid) -> Grid:
        if str not in set(map(type, grid.cells)):
            return grid
        return grid._replace(cells=[self.plain(cell) if isinstance(cell, str) else cell for cell in grid.cells])


class BoardCards(_Reworded):
    """A count, or the street that you are on."""

    def plain(self, text: str) -> object:
        street = _STREET.fullmatch(normalized(tidy(text)))
        return STREETS[street[1]] if street else text


class CardsToCome(BoardCards):
    def plain(self, text: str) -> object:
        on_the_board = super().plain(text)
        return 5 - on_the_board if isinstance(on_the_board, int) else text


class ChanceOrOdds(_Reworded):
    """A fraction, or the odds against: 4 to 1 is 20%."""

    def plain(self, text: str) -> object:
        odds = _ODDS.fullmatch(normalized(tidy(text)))
        misses, hits = (float(side.replace(",", ".")) for side in odds.groups()) if odds else (0, 0)
        return hits / (misses + hits) if hits else text


EQUITY = ChanceOrOdds(*CHANCE)


class _Typed(float):
    """A rate that said what it is for: an hour, or 100 hands."""

    text: str
    is_hourly: bool


class Rate(_Reworded):
    """An amount, which may say that it is for an hour or for 100 hands."""

    def plain(self, text: str) -> object:
        tidied = tidy(text)
        ending = _HOURLY.search(normalized(tidied))
        return tidied[: ending.start()] if ending and ending.start() else text

    def __call__(self, grid: Grid, name: str) -> float:
        return _with_period(super().__call__(grid, name), grid.cells[0])

    def read_each(self, grid: Grid, name: str) -> list[float | None]:
        numbers = super().read_each(grid, name)
        return [number and _with_period(number, cell) for number, cell in zip(numbers, grid.cells, strict=True)]


def _with_period(number: float, cell: object) -> float:
    if not isinstance(cell, str) or not (
        (hourly := _HOURLY.search(normalized(tidy(cell)))) or _BY_HANDS.search(tidy(cell))
    ):
        return number
    rate = _Typed(number)
    rate.text, rate.is_hourly = cell, bool(hourly)
    return rate


def check_same_period(win_rate: float, std_dev: float) -> None:
    if isinstance(win_rate, _Typed) and isinstance(std_dev, _Typed) and win_rate.is_hourly != std_dev.is_hourly:
        raise UnreadableInput(
            "{@win_rate} is {typed} and {@std_dev} is {other}; give both by the hour, or both for 100 hands.",
            typed=win_rate.text,
            other=std_dev.text,
        )
