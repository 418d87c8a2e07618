"""The lines of a history, out of the cells that it was pasted into."""

import re
from collections.abc import Sequence

from xlcalc.errors import Refusal, UnreadableInput, Where, show
from xlcalc.reading.cells import ERROR_NUMBERS, Grid, check_text_size, checked_text

_LONGEST_LINE = 600  # twice a long heading or chat line
_LINE_BREAK = re.compile(r"\r|\n|_x000D_")  # the last is how a workbook file spells \r
_ODD_SPACES = str.maketrans("\t\u00a0\u202f\u2009", "    ", "\ufeff")
_MISREAD_BOM = "ï»¿"


def read_lines(grid: Grid, name: str) -> tuple[str, ...]:
    """The lines that are not blank. Each row of a block is one line that a spreadsheet split at its commas."""
    check_text_size(grid, name)
    for index, cell in enumerate(grid.cells):
        if isinstance(cell, str):
            _check_cell(cell, grid.where(name, index))
    width = grid.columns if grid.rows > 1 else 1
    rows = (_rejoined(grid.cells[start : start + width]) for start in range(0, len(grid.cells), width))
    text = "\n".join(rows).translate(_ODD_SPACES).replace(_MISREAD_BOM, "")
    # Copying a cell of several lines puts quotation marks around it.
    lines = tuple(filter(None, map(str.strip, _LINE_BREAK.split(text.strip().strip('"')))))
    for line in lines:
        if len(line) > _LONGEST_LINE:
            raise UnreadableInput(
                "{where} has a line of {length:,} characters, {line}; paste the hand again with its line breaks.",
                where=Where(name),
                length=len(line),
                line=line,
            )
    return lines


def _check_cell(cell: str, where: Where) -> None:
    if cell in ERROR_NUMBERS:
        error = Refusal(
            "{where} holds the error {code:s}, as a line that starts with =, + or - does; "
            "format the cells as text and paste the hand again.",
            where=where,
            code=cell,
        )
        error.code = cell
        raise error
    checked_text(cell, where)


def _rejoined(cells: Sequence[object]) -> str:
    """A piece that became a number has lost its leading zeros.

    >>> _rejoined(["Ana: raises 500 to 1", 50.0, None])
    'Ana: raises 500 to 1,050'
    """
    pieces: list[str] = []
    for cell in cells:
        if isinstance(cell, str):
            pieces += [cell] if cell else []
        elif cell is not None:
            ends_a_number = pieces and pieces[-1][-1].isdigit()
            pieces.append(show(cell).zfill(3) if ends_a_number else show(cell))
    return ",".join(pieces)
