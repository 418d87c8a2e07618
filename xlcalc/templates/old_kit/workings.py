"""The hidden sheet on which a workbook computes."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.utils import absolute_coordinate, get_column_letter, quote_sheetname
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.worksheet import Worksheet

from xlcalc.errors import Phrase
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit.snippets import say

_TOP = 6  # the first row of values, under the title, the status line and the names
_FIRST_COLUMN = 4  # single values and their names are to the left of it
_IN_ROW = re.compile(r"\[([-+]?)(\w+|#)\]")
_FAULT = Phrase("Something here cannot be computed; undo your last change, or mend the cell that shows an error.")


def reference(sheet: Worksheet, cells: str) -> str:
    return f"{quote_sheetname(sheet.title)}!{absolute_coordinate(cells)}"


class Block(NamedTuple):
    """A rectangle of workings. It hands out references, for formulas on the same sheet, by positions from 0."""

    left: int
    rows: int
    columns: int

    def cell(self, row: int, column: int = 0) -> str:
        return f"{get_column_letter(self.left + column)}{_TOP + row}"

    @property
    def all(self) -> str:
        return f"{self.cell(0)}:{self.cell(self.rows - 1, self.columns - 1)}"


class Workings:
    """Single values and columns, each under a hidden name that starts with an underscore.

    Every column starts in the same row, so a formula may use its row's cell of any other.
    """

    def __init__(self, workbook: Workbook) -> None:
        self._workbook = workbook
        self.sheet = workbook.create_sheet(tr("Workings"))
        self.sheet.sheet_state = "hidden"
        self.sheet["A1"], self.sheet["A2"] = self.sheet.title, tr("The other sheets are computed here. Change nothing.")
        self.sheet.column_dimensions["A"].width = 28
        self._row, self._column = _TOP, _FIRST_COLUMN
        self.blocks: dict[str, Block] = {}
        self._columns: list[tuple[Block, Sequence[object]]] = []

    def name(self, name: str, sheet: Worksheet, cells: str) -> None:
        assert name.lower() not in map(str.lower, self._workbook.defined_names), name
        self._workbook.defined_names[name] = DefinedName(
            name, attr_text=reference(sheet, cells), hidden=name.startswith("_") or None
        )

    def value(self, name: str, formula: object) -> str:
        """One value. Returns its name."""
        self.name(name, self.sheet, self._cell(name, f"={formula}"))
        return name

    def constant(self, name: str, value: object) -> None:
        self.name(name, self.sheet, self._cell(name, value))

    def unnamed(self, formula: object) -> str:
        """One value that only its maker needs. Returns a reference to it."""
        return reference(self.sheet, self._cell(None, f"={formula}"))

    def first_problem(self, name: str, *problems: str) -> str:
        """The first of these sentences that is not "". Those after it are not even computed."""
        found = '""'
        for problem in problems:
            guarded = f"IFERROR({problem},{say(_FAULT)})"
            found = self._cell(None, f"={guarded}" if found == '""' else f'=IF({found}<>"",{found},{guarded})')
        return self.value(name, found)

    def column(self, name: str, formulas: Sequence[object]) -> str:
        """A column with these formulas, which may use brackets for the cells of their row. None leaves a blank."""
        self._columns.append((self._claim(name, len(formulas), 1), formulas))
        return name

    def array(self, name: str, formula: object, rows: int, columns: int = 1) -> str:
        """An array formula of a fixed size, which works in every spreadsheet program."""
        block = self._claim(name, rows, columns)
        self.sheet[block.cell(0)] = ArrayFormula(block.all, f"={formula}")
        return name

    def block(self, name: str, rows: int, columns: int, formula: Callable[[int, int], str]) -> Block:
        """A rectangle with a formula for each row and column."""
        block = self._claim(name, rows, columns)
        for row in range(rows):
            for column in range(columns):
                self.sheet[block.cell(row, column)] = f"={formula(row, column)}"
        return block

    def rows_of(self, name: str) -> int:
        return self.blocks[name].rows

    def finish(self, status: str) -> None:
        """Write the columns, now that each knows where the others are."""
        self.sheet["A3"] = f"={status}"
        for block, formulas in self._columns:
            for position, formula in enumerate(formulas, 1):
                if formula is not None:
                    self.sheet[block.cell(position - 1)] = f"={self._for_row(str(formula), position, len(formulas))}"

    def _for_row(self, formula: str, position: int, rows: int) -> str:
        def cell(match: re.Match[str]) -> str:
            step, name = match.groups()
            wanted = position + int(f"{step}1" if step else 0)
            if name == "#":
                return str(wanted)
            return self.blocks[f"_{name}"].cell(wanted - 1) if 1 <= wanted <= rows else "0"

        return _IN_ROW.sub(cell, formula)

    def _cell(self, name: str | None, content: object) -> str:
        self.sheet[f"A{self._row}"], self.sheet[f"B{self._row}"] = name, content
        self._row += 1
        return f"B{self._row - 1}"

    def _claim(self, name: str, rows: int, columns: int) -> Block:
        block = self.blocks[name] = Block(self._column, rows, columns)
        self._column += columns
        self.sheet[block.cell(-1)] = name
        self.name(name, self.sheet, block.all)
        return block
