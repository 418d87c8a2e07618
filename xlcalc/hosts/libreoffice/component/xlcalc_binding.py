"""Runs inside LibreOffice: binds calls that a file wrote under a name that Calc's importer does not know."""

from __future__ import annotations

import contextlib
import re
from typing import Any

_FORMULA_CELLS = 16  # com.sun.star.sheet.CellFlags.FORMULA
_PREFIX = r"(?:(?:'(?:[^']|'')*xlcalc\.xlam'|xlcalc\.xlam|\[\d+\])[!#.]|_xl(?:l|udf|fn)\.|_xldudf_|{service}\.)*"


class Binder:
    def __init__(self, service: str, names: list[str]) -> None:
        self._service = service
        prefix = _PREFIX.format(service=re.escape(service))
        self._call = re.compile(rf'"[^"]*"|(?<![\w.]){prefix}({"|".join(names)})(?=\s*\()', re.IGNORECASE)

    def rebound(self, formula: str) -> str:
        """The formula with each of our functions under its full name. Text in quotation marks is left alone."""
        return self._call.sub(lambda call: f"{self._service}.{call[1].upper()}" if call[1] else call[0], formula)

    def bind(self, document: Any) -> None:
        was_modified, automatic = document.isModified(), document.isAutomaticCalculationEnabled()
        document.enableAutomaticCalculation(False)
        try:
            changed = self._bind_names(document.NamedRanges)
            for sheet in document.Sheets:
                changed += self._bind_names(sheet.NamedRanges)
                if not sheet.isProtected():
                    changed += self._bind_sheet(sheet)
        finally:
            document.enableAutomaticCalculation(automatic)
        if changed:
            document.calculateAll()
        with contextlib.suppress(Exception):  # a read-only document refuses
            document.setModified(was_modified)

    def _bind_names(self, names: Any) -> int:
        unbound = [name for name in names if self.rebound(name.Content) != name.Content]
        for name in unbound:
            name.Content = self.rebound(name.Content)
        return len(unbound)

    def _bind_sheet(self, sheet: Any) -> int:
        changed = 0
        for block in sheet.queryContentCells(_FORMULA_CELLS):
            for row, formulas in enumerate(block.getFormulaArray()):
                for column, formula in enumerate(formulas):
                    if self.rebound(formula) != formula:
                        self._bind_cell(sheet, block.getCellByPosition(column, row))
                        changed += 1
        return changed

    def _bind_cell(self, sheet: Any, cell: Any) -> None:
        formula = cell.getFormula()
        rebound = self.rebound(formula)
        if rebound == formula:  # an earlier cell of the same array did it
            return
        if formula.startswith("{"):
            whole = sheet.createCursorByRange(cell)
            whole.collapseToCurrentArray()
            whole.setArrayFormula(rebound[1:-1])
        else:
            cell.setFormula(rebound)
