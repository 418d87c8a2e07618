"""Blocks of results with labels along two edges, such as the 13 by 13 chart of starting hands."""

from collections.abc import Sequence

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.charts import Stop
from xlcalc.templates.kit.look import Style
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import charts, guards
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.snippets import text

KEY = Phrase("Pairs are on the diagonal, suited hands above it, and offsuit hands below.")
SIDE_BY_SIDE = [3.5, *[5.4] * 13, 2, 3.5, *[5.4] * 13]
"""Column widths for two hand charts, with one column between them."""
HAND_CHART = 14
RANKS = "AKQJT98765432"

_EDGE = look.HEADER._replace(wraps=False)


def grid(
    lane: Lane,
    name: str,
    formula: object,
    labels: Sequence[str],
    form: str,
    style: Style,
    height: float = 0,
    across: Sequence[str] = (),
) -> Box:
    """The array `formula` fills the lane's last columns, and the rest holds the formulas for its rows' `labels`.

    The columns have the same labels, or those `across`. With None for a `formula`, the working `_name` exists already.
    """
    canvas, work, rows, columns = lane.canvas, lane.work, len(labels), len(across or labels)
    edge = lane.width - columns
    corner = lane.take()._replace(columns=edge)
    box = Box(lane.take(rows, height).top, lane.left + edge, rows, columns)
    canvas.put(corner, None, _EDGE)
    working = f"_{name}" if formula is None else work.array(f"_{name}", f'IFERROR({formula},"")', rows, columns)
    canvas.fetch(box, working, Box(corner.top, box.left - 1), style, form, "center")
    work.name(name, canvas.sheet, box.address)
    intact = [f"SUMPRODUCT({guards.mismatches(name, working)})=0"]
    row_words = [work.unnamed(label) for label in labels]
    for offset, words in enumerate([work.unnamed(label) for label in across] or row_words):
        above = Box(corner.top, box.left + offset)
        intact.append(canvas.show(above, words, _EDGE, side="center"))
        intact.append(f"COLUMN({canvas.ref(above)})=COLUMN(INDEX({name},1,1))+{offset}")
    for offset, words in enumerate(row_words):
        beside = Box(box.top + offset, lane.left, 1, edge)
        intact.append(canvas.show(beside, words, _EDGE, side="center" if edge == 1 else "left"))
        intact.append(f"ROW({canvas.first_cell(beside)})=ROW(INDEX({name},1,1))+{offset}")
    canvas.result_checks.append(guards.overtyped(tr("A cell of a chart"), intact))
    return box


def hand_chart(lane: Lane, name: str, formula: object, form: str, *stops: Stop) -> Box:
    box = grid(lane, name, formula, [text(rank) for rank in RANKS], form, look.CELL, height=22)
    for offset in range(box.rows):
        lane.canvas.sheet.cell(box.top + offset, box.left + offset).border = look.OUTLINE
    charts.heat(lane, box, *stops)
    return box
