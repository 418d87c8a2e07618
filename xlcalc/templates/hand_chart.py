"""The 13 by 13 chart of starting hands, as a heat map."""

from openpyxl.utils import get_column_letter

from xlcalc.templates import charts, look
from xlcalc.templates.page import Page

KEY = "Pairs are on the diagonal, suited hands above it, and offsuit hands below."
SIDE_BY_SIDE = [3.5, *[5.4] * 13, 2, 3.5, *[5.4] * 13]
"""Column widths for two charts, which start in columns 1 and 16."""

_RANKS = "AKQJT98765432"
_EDGE = look.HEADER._replace(wraps=False)


def hand_chart(page: Page, row: int, column: int, name: str, call: str, form: str, *stops: charts.Stop) -> None:
    """The ranks go in this row and column, and the array formula `call` fills the cells between them."""
    letters = [get_column_letter(column + offset) for offset in range(14)]
    cells = f"{letters[1]}{row + 1}:{letters[13]}{row + 13}"
    page.array(cells, f'=IFERROR({call},"")', form, look.CELL)
    page.name(name, cells)
    page.put(f"{letters[0]}{row}", None, _EDGE)
    for offset, rank in enumerate(_RANKS, 1):
        page.put(f"{letters[offset]}{row}", int(rank) if rank.isdigit() else rank, _EDGE, side="center")
        page.put(f"{letters[0]}{row + offset}", int(rank) if rank.isdigit() else rank, _EDGE, side="center", height=22)
        page.sheet[f"{letters[offset]}{row + offset}"].border = look.OUTLINE
    charts.heat(page, cells, *stops)
