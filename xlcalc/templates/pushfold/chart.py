"""A 13 by 13 chart whose cells name the hand, and say how often it goes in and what it gains.

Every chart has the same steps of colour, in big blinds, so that a shade means the same in any chart and any spot.
"""

from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Border, Font, Side

from xlcalc.templates.kit import look
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import grids, guards
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.snippets import Call, text, when
from xlcalc.templates.pushfold import units

WIDTHS = [3.5, *[8.2] * 13]
_SIZE = len(grids.RANKS)
_STEPS = (-3, -1, -0.25, 0, 0.25, 1, 3)
_SHADES = ("E8806E", "F0A89B", "F7CDC5", "FCECE9", "E6F4EB", "BFE3CD", "8FCEA8", "5FB983")
_MARK = 10  # added to the shade of hero's own hand
_CELL = look.CELL._replace(font=look.font(size=9), wraps=True)
_RANKS = [text(rank) for rank in grids.RANKS]


def show(lane: Lane, name: str, gains: str, hands: str, problem: str, marked: str = "") -> None:
    """`gains` is a block of workings in money, and `hands` the range that goes in. A `marked` block picks a hand."""
    work = lane.work
    shares = work.array(f"_{name}_shares", when(problem, Call("RANGE_GRID", hands)), _SIZE, _SIZE)

    def words(row: int, column: int) -> str:
        gain, share = (f"INDEX({block},{row + 1},{column + 1})" for block in (gains, shares))
        label = text(f"{_hand_at(row, column)} ")
        lines = f'{label}&ROUND(100*{share},0)&"%"&CHAR(10)&{units.signed(gain)}'
        return f'IFERROR({when(problem, lines)},"")'

    def shade(row: int, column: int) -> str:
        place = f"{row + 1},{column + 1}"
        steps = "+".join(f"(INDEX({gains},{place})>{step}*{units.BLIND})" for step in _STEPS)
        mark = f"+{_MARK}*(INDEX({marked},{place})>0)" if marked else ""
        return f'IF({problem}="",IFERROR(1+{steps}{mark},0),0)'

    work.block(f"_{name}", _SIZE, _SIZE, words)
    work.block(f"_{name}_shades", _SIZE, _SIZE, shade)
    _colour(lane, grids.grid(lane, name, None, _RANKS, "General", _CELL, height=27), name, bool(marked))
    _key(lane, problem)


def show_numbers(lane: Lane, name: str, chart: str) -> None:
    """The working `_name` as plain numbers, in the colours of the `chart` that was made from it."""
    _colour(lane, grids.grid(lane, name, None, _RANKS, look.GAIN, look.CELL), chart, False)


def _hand_at(row: int, column: int) -> str:
    """
    >>> _hand_at(0, 0), _hand_at(0, 1), _hand_at(1, 0)
    ('AA', 'AKs', 'AKo')
    """
    return grids.RANKS[min(row, column)] + grids.RANKS[max(row, column)] + "s" * (row < column) + "o" * (row > column)


def _colour(lane: Lane, box: Box, chart: str, has_mark: bool) -> None:
    corner = lane.canvas.ref(Box(box.top - 1, box.left - 1)).partition("!")[2]
    shade = f"INDEX(_{chart}_shades,ROW()-ROW({corner}),COLUMN()-COLUMN({corner}))"
    rules, edge = lane.canvas.sheet.conditional_formatting, Side("thin", look.INK)
    for number, colour in enumerate(_SHADES, 1):
        rules.add(box.address, FormulaRule([f"{shade}={number}"], fill=look.fill(colour)))
        if has_mark:
            font, border = Font(bold=True, underline="single"), Border(edge, edge, edge, edge)
            rule = FormulaRule([f"{shade}={number + _MARK}"], font=font, border=border, fill=look.fill(colour))
            rules.add(box.address, rule)


def _key(lane: Lane, problem: str) -> None:
    canvas, work = lane.canvas, lane.work
    lane.gap()
    row = lane.take()
    caption = row._replace(columns=row.columns - len(_SHADES))
    shown = [canvas.show(caption, units.CAPTION, look.HINT, side="right")]
    losses = [("≤ ", step) for step in _STEPS if step <= 0]
    wins = [("> ", step) for step in _STEPS if step >= 0]
    for offset, ((sign, step), colour) in enumerate(zip(losses + wins, _SHADES, strict=True)):
        words = work.unnamed(when(problem, f"{text(sign)}&{units.signed(f'({step}*{units.BLIND})')}"))
        cell = Box(row.top, row.left + caption.columns + offset)
        shown.append(canvas.show(cell, words, look.CELL._replace(fill=look.fill(colour)), side="center"))
    canvas.result_checks.append(guards.overtyped(tr("The key to a chart"), shown))
