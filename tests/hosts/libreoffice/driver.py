"""Runs in a Python that has LibreOffice's uno module. Takes a command a line as JSON, and answers likewise."""

import json
import re
import sys
import time

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.table import TableSortField
from com.sun.star.uno import RuntimeException

ERRORS = {503: "#NUM!", 519: "#VALUE!", 524: "#REF!", 525: "#NAME?", 532: "#DIV/0!", 32767: "#N/A"}


class Calc:
    def __init__(self, pipe):
        local = uno.getComponentContext()
        resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
        for _ in range(1200):
            try:
                self.context = resolver.resolve(f"uno:pipe,name={pipe};urp;StarOffice.ComponentContext")
                break
            except Exception:
                time.sleep(0.1)
        self.desktop, self.document = self.service("frame.Desktop"), None
        self.reusable, self.replaced = None, {}

    def service(self, name):
        return self.context.ServiceManager.createInstanceWithContext(f"com.sun.star.{name}", self.context)

    def cells(self, address):
        if self.document.NamedRanges.hasByName(address):
            return self.document.NamedRanges.getByName(address).ReferredCells
        sheet, _, cells = address.rpartition("!")
        return self.document.Sheets[sheet or 0].getCellRangeByName(cells)

    def open(self, url="private:factory/scalc", as_copy=False):
        if self.document:
            self.document.close(True)
        settings = PropertyValue(Name="Hidden", Value=True), PropertyValue(Name="AsTemplate", Value=as_copy)
        self.document = self.desktop.loadComponentFromURL(url, "_blank", 0, settings)

    def reopen(self, url):
        """Like opening a copy, and much quicker if that one is open and was only filled in."""
        if url == self.reusable:
            for address, values in reversed(self.replaced.items()):
                self.cells(address).setDataArray(values)
        else:
            self.open(url, True)
        self.reusable, self.replaced = url, {}

    def save(self, url, kind):
        self.document.storeToURL(url, (PropertyValue(Name="FilterName", Value=kind),))

    def print_cells(self, address, url):
        """As a PDF. Returns their width on the sheet, in millimetres."""
        cells = self.cells(address)
        only = uno.Any("[]com.sun.star.beans.PropertyValue", (PropertyValue(Name="Selection", Value=cells),))
        kind = PropertyValue(Name="FilterName", Value="calc_pdf_Export")
        self.document.storeToURL(url, (kind, PropertyValue(Name="FilterData", Value=only)))
        return cells.Size.Width / 100

    def fill(self, address, values):
        """Values down a column, or lists of them as rows, and blanks after them."""
        target = self.cells(address)
        before = target.getDataArray()
        self.replaced.setdefault(address, before)
        rows = [[""] * len(row) for row in before]
        for row, value in zip(rows, values, strict=False):
            for column, each in enumerate(value if isinstance(value, list) else [value]):
                row[column] = "" if each is None else each
        if len(values) > len(rows):
            raise ValueError(f"{address} has only {len(rows)} rows")
        if (after := tuple(map(tuple, rows))) != before:
            target.setDataArray(after)
        if any(isinstance(value, str) and re.match(r"\W*\d", value) for value in values):
            self.reusable = None  # Calc has formatted that cell as text

    def type(self, address, text):
        """As at the keyboard, with ; between arguments."""
        self.cells(address).FormulaLocal = text

    def type_array(self, address, text):
        self.cells(address).setArrayFormula(text)

    def formulas(self, address, rows):
        self.cells(address).setFormulaArray(rows)

    def sort(self, address, column, ascending, has_header=False):
        settings = {
            "SortFields": uno.Any(
                "[]com.sun.star.table.TableSortField", (TableSortField(Field=column, IsAscending=ascending),)
            ),
            "ContainsHeader": has_header,
        }
        self.cells(address).sort(tuple(PropertyValue(Name=name, Value=value) for name, value in settings.items()))

    def paste(self, source, target, cut):
        sheet = self.cells(source).Spreadsheet
        (sheet.moveRange if cut else sheet.copyRange)(self.cells(target).CellAddress, self.cells(source).RangeAddress)

    def insert(self, address, whole_rows):
        cells = self.cells(address)
        mode = uno.Enum("com.sun.star.sheet.CellInsertMode", "ROWS" if whole_rows else "DOWN")
        cells.Spreadsheet.insertCells(cells.RangeAddress, mode)

    def delete(self, address, whole_rows):
        cells = self.cells(address)
        mode = uno.Enum("com.sun.star.sheet.CellDeleteMode", "ROWS" if whole_rows else "UP")
        cells.Spreadsheet.removeRange(cells.RangeAddress, mode)

    def attempt(self, command, *arguments):
        """Whether Calc allows an edit. It refuses some, such as splitting merged cells."""
        try:
            getattr(self, command)(*arguments)
        except RuntimeException:
            return False
        return True

    def shown(self, address):
        """The text that the first cell shows."""
        return self.cells(address).getCellByPosition(0, 0).String

    def recalculate(self):
        start = time.perf_counter()
        self.document.calculateAll()
        return time.perf_counter() - start

    def time_change(self, address, value, status):
        """The seconds from typing a number until a status line is up to date."""
        cell, line = self.cells(address).getCellByPosition(0, 0), self.cells(status)
        start = time.perf_counter()
        cell.setValue(value)
        assert line.getDataArray()[0][0].startswith("OK")
        return time.perf_counter() - start

    def values(self, address):
        return self._values(self.cells(address))

    def sheets(self, hidden_too=False):
        """Each sheet's values, from A1 to the last used cell."""
        found = {}
        for sheet in (sheet for sheet in self.document.Sheets if sheet.IsVisible or hidden_too):
            used = sheet.createCursor()
            used.gotoEndOfUsedArea(False)
            end = used.RangeAddress
            found[sheet.Name] = self._values(sheet.getCellRangeByPosition(0, 0, end.EndColumn, end.EndRow))
        return found

    def _values(self, cells):
        rows = [list(row) for row in cells.getDataArray()]
        for row, values in enumerate(rows):
            for column, value in enumerate(values):
                if value is None:
                    number = cells.getCellByPosition(column, row).getError()
                    values[column] = ERRORS.get(number, f"Err:{number}")
        return rows

    def wizard(self):
        found = {}
        for entry in self.service("sheet.FunctionDescriptions"):
            fields = {field.Name: field.Value for field in entry}
            found[fields["Name"]] = [
                fields["Description"],
                [[a.Name, a.Description] for a in fields["Arguments"] or ()],
            ]
        return found

    def quit(self):
        if self.document:
            self.document.close(True)
        self.desktop.terminate()


calc = Calc(sys.argv[1])
for line in sys.stdin:
    command, *arguments = json.loads(line)
    if command not in ("reopen", "fill", "values", "sheets", "shown", "save"):
        calc.reusable = None
    try:
        reply = {"result": getattr(calc, command)(*arguments)}
    except Exception as error:
        reply = {"error": repr(error)}
    print(json.dumps(reply), flush=True)
