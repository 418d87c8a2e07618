"""Charts and heat maps in the shared look."""

from collections.abc import Sequence
from typing import Any

from openpyxl.chart import BarChart, Reference, ScatterChart, Series
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.formatting.rule import ColorScaleRule
from openpyxl.utils import range_boundaries

from xlcalc.templates import look
from xlcalc.templates.page import Page

WAITING = "The chart appears once the inputs are complete"

Stop = tuple[float | str, str]


def caption(problem: str, text: str) -> str:
    """A heading for a chart, which explains why it is empty while there is a `problem`."""
    return f'=IF({problem}="","{text}","{WAITING}")'


def bars(page: Page, where: str, labels: str, series: dict[str, str], form: str) -> Any:
    """A column chart over the cells `where`. `series` has the cells of each, by its title."""
    chart = BarChart()
    chart.gapWidth = 60
    for (title, cells), colour in zip(series.items(), look.SERIES[len(series) == 1 :], strict=False):
        one = Series(_reference(page, cells), title=title)
        one.graphicalProperties = GraphicalProperties(solidFill=colour)
        one.invertIfNegative = False
        chart.series.append(one)
    chart.set_categories(_reference(page, labels))
    _place(page, chart, where, form)
    return chart


def lines(
    page: Page,
    where: str,
    along: str,
    series: dict[str, str],
    form: str,
    axis: str,
    colours: Sequence[str],
) -> Any:
    """A line chart against the numbers in `along`, which `axis` names."""
    chart: Any = ScatterChart(scatterStyle="lineMarker")
    for (title, cells), colour in zip(series.items(), colours, strict=False):
        one = Series(_reference(page, cells), _reference(page, along), title=title)
        one.graphicalProperties = GraphicalProperties(ln=LineProperties(solidFill=colour, w=22000))
        one.marker.symbol, one.smooth = "none", False
        chart.series.append(one)
    chart.x_axis.title = axis
    chart.x_axis.title.overlay = False
    chart.x_axis.number_format = look.WHOLE
    chart.x_axis.majorGridlines = None
    _place(page, chart, where, form)
    return chart


def heat(page: Page, cells: str, *stops: Stop) -> None:
    """Shade cells by value, through two or three pairs of a number (or "min" or "max") and a colour."""
    settings: dict[str, Any] = {}
    for end, (value, colour) in zip(
        ("start", "mid", "end") if len(stops) == 3 else ("start", "end"), stops, strict=True
    ):
        kind, number = (value, None) if isinstance(value, str) else ("num", value)
        settings |= {f"{end}_type": kind, f"{end}_value": number, f"{end}_color": colour}
    page.sheet.conditional_formatting.add(cells, ColorScaleRule(**settings))


def _reference(page: Page, cells: str) -> Reference:
    return Reference(page.sheet, *range_boundaries(cells))


def _place(page: Page, chart: Any, where: str, form: str) -> None:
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
    left, top, right, bottom = (edge or 1 for edge in range_boundaries(where))
    corners = AnchorMarker(col=left - 1, row=top - 1, rowOff=40000), AnchorMarker(col=right, row=bottom, rowOff=-20000)
    chart.anchor = TwoCellAnchor(_from=corners[0], to=corners[1])
    page.sheet.add_chart(chart)
