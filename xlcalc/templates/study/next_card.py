"""A heat map of equity by the next card."""

from xlcalc.templates.kit import look
from xlcalc.templates.old_kit import charts, grids
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.snippets import Call, flag, text, when


def heat_map(lane: Lane, name: str, problem: str, *spot: object) -> None:
    """`spot` is the arguments of EQUITY_BY_CARD. While there is a `problem`, it is shown in the map's place."""
    by_card = Call("EQUITY_BY_CARD", *spot)
    problem = lane.work.first_problem(f"_{name}_problem", problem, by_card.why)
    suits, ranks = [text(suit) for suit in "♠♥♦♣"], [text(rank) for rank in grids.RANKS]
    box = grids.grid(lane, name, when(problem, by_card), suits, "0%", look.CELL, height=22, across=ranks)
    charts.heat(lane, box, *charts.EQUITY_SHADES)
    fine = flag(f'{problem}=""', "A card that cannot come shows 0%.")
    lane.note(f"={problem}&{fine}", lines=2)
