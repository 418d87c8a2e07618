"""Charts and heat maps of the workings, in a lane."""

from collections.abc import Sequence
from typing import Any

from openpyxl.utils import range_boundaries

from xlcalc.errors import Phrase
from xlcalc.templates.kit import charts, look
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.charts import Stop
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.snippets import say

_WAITING = Phrase("The chart appears once the inputs are complete")
EQUITY_SHADES: list[Stop] = [(0.15, look.LOW), (0.5, look.MIDDLE), (0.85, look.HIGH)]


def caption(problem: str, heading: str) -> str:
    """A formula for a `heading` above a chart, which explains why it is empty while there is a `problem`."""
    return f'=IF({problem}="",{heading},{say(_WAITING)})'


def bars(lane: Lane, rows: int, labels: str, series: dict[str, str], form: str, most: int | None = None) -> Any:
    """A column chart that is `rows` high, of the first `most` rows of the workings in `series`, by their titles."""
    chart = charts.bars(_cells(lane, labels, most), {title: _cells(lane, name, most) for title, name in series.items()})
    return charts.place(chart, lane.canvas.sheet, lane.take(rows + 1), form)


def lines(
    lane: Lane, rows: int, along: str, series: dict[str, str], form: str, axis: str, colours: Sequence[str]
) -> Any:
    chart = charts.lines(
        _cells(lane, along), {title: _cells(lane, name) for title, name in series.items()}, axis, colours
    )
    return charts.place(chart, lane.canvas.sheet, lane.take(rows + 1), form)


def heat(lane: Lane, box: Box, *stops: Stop) -> None:
    charts.heat(lane.canvas.sheet, box, *stops)


def _cells(lane: Lane, working: str, most: int | None = None) -> Any:
    left, top, _, bottom = (edge or 1 for edge in range_boundaries(lane.work.blocks[working].all))
    return charts.column_of(lane.work.sheet, Box(top, left, most or bottom - top + 1))
