"""Runs inside LibreOffice: binds calls that a file wrote under a name that Calc's importer does not know."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterable
from itertools import product
from typing import Any

_FORMULA_CELLS = 16  # com.sun.star.sheet.CellFlags.FORMULA
_PREFIX = r"(?:(?:'(?:[^']|'')*xlcalc\.xlam'|xlcalc\.xlam|\[\d+\])[!#.]|_xl(?:l|udf|fn)\.|_xldudf_|{service}\.)*"


class Binder:
    def __init__(self, service: str, names: list[str]) -> None:
        self._service = service
        self._single = re.compile(rf'("[^"]*")|_xlfn\.single(?=\({re.escape(service)}\.)', re.IGNORECASE)
        prefix = _PREFIX.format(service=re.escape(service))
        self._call = re.compile(rf'"[^"]*"|(?<![\w.]){prefix}({"|".join(names)})(?=\s*\()', re.IGNORECASE)

    def rebound(self, formula: str) -> str:
        """The formula with each of our functions under its full name. Text in quotation marks is left alone."""
        named = self._call.sub(lambda call: f"{self._service}.{call[1].upper()}" if call[1] else call[0], formula)
        # Excel's @ before a call asks for its first value, which is what a plain formula shows anyway.
        return named if named.startswith("{") else self._single.sub(lambda found: found[1] or "", named)

    def bind(self, document: Any) -> None:
        was_modified, automatic = document.isModified(), document.isAutomaticCalculationEnabled()
        document.enableAutomaticCalculation(False)
        try:
            calls = self._bind_names(document.NamedRanges)
            for sheet in document.Sheets:
                calls += self._bind_names(sheet.NamedRanges)
                if not sheet.isProtected():
                    calls += self._bind_sheet(sheet)
        finally:
            document.enableAutomaticCalculation(automatic)
        if calls:  # even if Calc knew them all: an array formula passes on no change until it has been computed once
            document.calculateAll()
        with contextlib.suppress(Exception):  # a read-only document refuses
            document.setModified(was_modified)

    def _bind_names(self, names: Any) -> int:
        unbound = [name for name in names if self.rebound(name.Content) != name.Content]
        for name in unbound:
            name.Content = self.rebound(name.Content)
        return len(unbound)

    def _bind_sheet(self, sheet: Any) -> int:
        """Returns the number of cells with a call."""
        calls = 0
        done: set[tuple[int, int]] = set()
        for block in sheet.queryContentCells(_FORMULA_CELLS).RangeAddresses:
            cells = sheet.getCellRangeByPosition(block.StartColumn, block.StartRow, block.EndColumn, block.EndRow)
            for row, formulas in enumerate(cells.getFormulaArray(), block.StartRow):
                for column, formula in enumerate(formulas, block.StartColumn):
                    calls += any(self._call.findall(formula))
                    if (column, row) not in done and (rebound := self.rebound(formula)) != formula:
                        done.update(_enter(sheet, column, row, rebound))
        return calls


def _enter(sheet: Any, column: int, row: int, formula: str) -> Iterable[tuple[int, int]]:
    """Set a cell's formula, or that of the whole array that it is in. Returns the cells that were set."""
    cell = sheet.getCellByPosition(column, row)
    if not formula.startswith("{"):
        cell.setFormula(formula)
        return [(column, row)]
    array = sheet.createCursorByRange(cell)
    array.collapseToCurrentArray()
    array.setArrayFormula(formula[1:-1])
    extent = array.RangeAddress
    return product(range(extent.StartColumn, extent.EndColumn + 1), range(extent.StartRow, extent.EndRow + 1))
