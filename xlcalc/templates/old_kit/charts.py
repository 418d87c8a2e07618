"""Charts and heat maps in the shared look."""

from collections.abc import Sequence
from typing import Any

from openpyxl.chart import BarChart, Reference, ScatterChart, Series
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.formatting.rule import ColorScaleRule
from openpyxl.utils import get_column_letter, range_boundaries

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.old_kit.canvas import Box
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.snippets import say

_WAITING = Phrase("The chart appears once the inputs are complete")
# A drawing is measured in 9,525ths of a pixel. A digit of a column's width is seven pixels, of which six are used.
_INSET, _A_DIGIT = 4 * 9525, 6 * 9525

Stop = tuple[float | str, str]
EQUITY_SHADES: list[Stop] = [(0.15, look.LOW), (0.5, look.MIDDLE), (0.85, look.HIGH)]


def caption(problem: str, heading: str) -> str:
    """A formula for a `heading` above a chart, which explains why it is empty while there is a `problem`."""
    return f'=IF({problem}="",{heading},{say(_WAITING)})'


def bars(lane: Lane, rows: int, labels: str, series: dict[str, str], form: str, most: int | None = None) -> Any:
    """A column chart that is `rows` high, of the first `most` rows of the workings in `series`, by their titles."""
    chart = BarChart()
    chart.gapWidth = 60
    for (title, cells), colour in zip(series.items(), look.SERIES[len(series) == 1 :], strict=False):
        one = Series(_reference(lane, cells, most), title=title)
        one.graphicalProperties = GraphicalProperties(solidFill=colour)
        one.invertIfNegative = False
        chart.series.append(one)
    chart.set_categories(_reference(lane, labels, most))
    _place(lane, chart, rows, form)
    return chart


def lines(
    lane: Lane,
    rows: int,
    along: str,
    series: dict[str, str],
    form: str,
    axis: str,
    colours: Sequence[str],
) -> Any:
    """A line chart against the numbers in `along`, which `axis` names."""
    chart: Any = ScatterChart(scatterStyle="lineMarker")
    for (title, cells), colour in zip(series.items(), colours, strict=False):
        one = Series(_reference(lane, cells), _reference(lane, along), title=title)
        one.graphicalProperties = GraphicalProperties(ln=LineProperties(solidFill=colour, w=22000))
        one.marker.symbol, one.smooth = "none", False
        chart.series.append(one)
    chart.x_axis.title = axis
    chart.x_axis.title.overlay = False
    chart.x_axis.number_format = look.WHOLE
    chart.x_axis.majorGridlines = None
    _place(lane, chart, rows, form)
    return chart


def heat(lane: Lane, box: Box, *stops: Stop) -> None:
    """Shade cells by value, through two or three pairs of a number (or "min" or "max") and a colour."""
    settings: dict[str, Any] = {}
    for end, (value, colour) in zip(
        ("start", "mid", "end") if len(stops) == 3 else ("start", "end"), stops, strict=True
    ):
        kind, number = (value, None) if isinstance(value, str) else ("num", value)
        settings |= {f"{end}_type": kind, f"{end}_value": number, f"{end}_color": colour}
    lane.canvas.sheet.conditional_formatting.add(box.address, ColorScaleRule(**settings))


def _reference(lane: Lane, working: str, most: int | None = None) -> Reference:
    left, top, right, bottom = (edge or 1 for edge in range_boundaries(lane.work.blocks[working].all))
    return Reference(lane.work.sheet, left, top, right, top + most - 1 if most else bottom)


def _place(lane: Lane, chart: Any, rows: int, form: str) -> None:
    _leave_untitled(chart)
    chart.varyColors = False
    chart.roundedCorners = False
    chart.visible_cells_only = False
    chart.graphical_properties = GraphicalProperties(ln=LineProperties(noFill=True))
    chart.x_axis.delete = chart.y_axis.delete = False
    chart.x_axis.tickLblPos = "low"
    chart.y_axis.number_format = form
    chart.y_axis.majorGridlines.spPr = GraphicalProperties(ln=LineProperties(solidFill="E4E7EB"))
    if len(chart.series) == 1:
        chart.legend = None
    else:
        chart.legend.position, chart.legend.overlay = "b", False
    box = lane.take(rows + 1)  # ending inside the last row and column keeps the chart within the print area
    start = AnchorMarker(col=box.left - 1, row=box.top - 1, rowOff=_INSET)
    last = lane.canvas.sheet.column_dimensions[get_column_letter(box.left + box.columns - 1)]
    end = AnchorMarker(col=box.left + box.columns - 2, colOff=int(last.width * _A_DIGIT), row=box.top + rows - 1)
    chart.anchor = TwoCellAnchor(_from=start, to=end)
    lane.canvas.sheet.add_chart(chart)


def _leave_untitled(chart: Any) -> None:
    """Excel gives a chart of one series a title unless it is told not to, and openpyxl has no setting for that."""
    write = chart._write

    def write_untitled() -> Any:
        space = write()
        space.find("chart").insert(0, space.makeelement("autoTitleDeleted", val="1"))
        return space

    chart._write = write_untitled
