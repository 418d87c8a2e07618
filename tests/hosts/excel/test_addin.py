"""The built add-in, read back, linted, and run in pyOpenVBA's VBA interpreter against xlwings' real server code.

None of this is Excel. The two DLL calls are replaced, and COM's conversions are imitated here.
"""

import re

import pytest
import pyvbaanalysis
from oletools.olevba import VBA_Parser
from pyopenvba.apps.excel import ExcelApplication
from pyopenvba.interpreter import _values as vba
from pyopenvba.interpreter._objects import VBAObject, method

from tests.hosts.excel.windows import MISSING, com_error
from xlcalc.formulas import FORMULAS
from xlcalc.hosts.excel import addin

PYTHON = "C:\\Users\\Zoë O'Neil 李\\my env\\Scripts\\python.exe"
BINDING = addin.Binding(PYTHON, "C:\\Users\\Zoë O'Neil 李\\my env")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    path = tmp_path_factory.mktemp("addin") / "xlcalc.xlam"
    path.write_bytes(addin.build(BINDING))
    return path


@pytest.fixture(scope="module")
def sources(built):
    reader = VBA_Parser(str(built))
    found = {name.partition(".")[0]: code for _, _, name, code in reader.extract_macros()}
    reader.close()
    return found


def through_com(value):
    if isinstance(value, vba.VBAArray):
        spans = [range(low, high + 1) for low, high in value.bounds]
        if len(spans) == 1:
            return tuple(through_com(value.get([index])) for index in spans[0])
        return tuple(tuple(through_com(value.get([row, column])) for column in spans[1]) for row in spans[0])
    if isinstance(value, vba.VBAErrorValue):
        return com_error(value.number)
    return MISSING if value is vba.MISSING else None if value is vba.EMPTY else value


class Server(VBAObject):
    def __init__(self, xlwings):
        self.real = xlwings.com_server.XLPython()

    @method
    def CallUDF(self, module, name, arguments):
        result = self.real.CallUDF(module, name, through_com(arguments))
        if not isinstance(result, list):
            return result
        rows = result if isinstance(result[0], list) else [result]
        columns = [value for column in zip(*rows, strict=True) for value in column]
        return vba.VBAArray([(0, len(rows) - 1), (0, len(rows[0]) - 1)], items=columns)


DLL_STAND_INS = """
Public TheServer As Object, Starts As Long, LastCommand As String, LastLibrary As String
Public Sub UseServer(server)
    Set TheServer = server
End Sub
Public Function LoadLibraryW(fileName)
    LastLibrary = fileName
    LoadLibraryW = 1
End Function
Public Function XLPyDLLActivateAuto(ByRef server, ByVal commandLine, ByVal mode)
    Starts = Starts + 1
    LastCommand = commandLine
    If TheServer Is Nothing Then
        server = "Could not create Python process."
        XLPyDLLActivateAuto = -1
    Else
        Set server = TheServer
        XLPyDLLActivateAuto = 0
    End If
End Function
"""


class Excel(ExcelApplication):
    def __init__(self, sources):
        super().__init__()
        self.add_workbook()
        self.add_module(DLL_STAND_INS, name="StandIns")
        for name, code in sources.items():
            if name.startswith("Xlcalc"):
                self.add_module(re.sub(r"Private Declare .*|StrPtr", "", code), name=name)
        self._steps = 0

    def do(self, *lines):
        self._steps += 1
        self.add_module("\n".join([f"Sub Step{self._steps}()", *lines, "End Sub"]), name=f"Steps{self._steps}")
        self.run(f"Step{self._steps}")


@pytest.fixture
def excel(sources, xlwings):
    excel = Excel(sources)
    excel.run("UseServer", Server(xlwings))
    excel.do('Range("A1").Value = 3000', 'Range("A3").Value = 1000', 'Range("B1").Value = CCur(100)')
    excel.do('Range("C1").Value = 1', 'Range("C2").Value = CVErr(2042)', 'Range("C3").Value = 2')
    return excel


def test_an_independent_reader_finds_a_wrapper_and_help_for_each_formula(sources):
    for name, formula in FORMULAS.items():
        assert f"Function {name}(" in sources["XlcalcFormulas"]
        assert "_" in name, "the repair skips formulas without an underscore"
        assert addin.literal(formula.help) in sources["XlcalcSettings"]
    everything = "\n".join(sources.values())
    assert everything.isascii()
    assert max(map(len, everything.splitlines())) < 1024
    assert not re.search(r"ActiveWorkbook|GetConfig|VBProject|\.Save\b|\.Path\b", everything)


def test_the_linter_finds_no_error(built):
    findings = pyvbaanalysis.analyze_workbook(built)
    assert "XlcalcRepair" in findings
    assert [
        item.message for items in findings.values() for item in items if "error" in str(item.severity).lower()
    ] == []


@pytest.mark.parametrize(
    ("call", "want"),
    [
        ("POKER_EQUITY(23, , 4)", 0.5),
        ('POKER_EQUITY(23, Range("Z9"), 4)', 0.5),
        ('ICM_EQUITY(Range("A1:A3"), Range("B1"), 3)', 25),
        ('ICM_EQUITY(Range("A:A"), Range("B:B"), 50)', 0),
        ("ICM_EQUITY(Array(3, 1), 100, 1)", 75),
        ('XLCALC_WHY("POKER_EQUITY", 9, , 4)', ""),
        ("POKER_EQUITY(48)", vba.VBAErrorValue(2036)),
        ('POKER_EQUITY("nine")', vba.VBAErrorValue(2015)),
        ('ICM_EQUITY(Range("C1:C3"), 100, 1)', vba.VBAErrorValue(2042)),
        ("POKER_EQUITY(CVErr(2045))", vba.VBAErrorValue(2045)),
        ('ICM_EQUITY(Range("A1,A3"), 100, 1)', vba.VBAErrorValue(2015)),
    ],
)
def test_from_a_range_to_a_result(excel, call, want):
    assert excel.evaluate(call) == want
    assert excel.dialogs == []


def test_an_array_comes_back_to_cells(excel):
    excel.do('Range("E1:E3").Value = ICM_EQUITY(Range("A1:A3"), Range("B1"))')
    assert [excel.sheet(1).value(f"E{row}") for row in (1, 2, 3)] == [75, 0, 25]


def test_it_starts_the_interpreter_that_it_was_bound_to(excel):
    excel.evaluate("XLCALC_VERSION()")
    assert excel.evaluate("LastCommand").startswith(f'"{PYTHON}" -E -P -c ')
    assert re.fullmatch(
        re.escape(BINDING.library_folder) + r"\\xlwings(32|64)-[0-9.]+dll", excel.evaluate("LastLibrary")
    )


def test_a_python_that_cannot_start_gives_one_message(sources):
    excel = Excel(sources)
    assert [excel.evaluate("POKER_EQUITY(9)") for _ in range(5)] == [vba.VBAErrorValue(2042)] * 5
    assert excel.evaluate("Starts") == 1
    assert len(excel.dialogs) == 1
    assert "xlcalc doctor" in str(excel.dialogs[0])


class Cell(VBAObject):
    """The interpreter's own cells cannot hold a call to an add-in, so the repair gets these."""

    def __init__(self, formula, array=False, form="General"):
        self.members = {"formula": formula, "formula2": formula, "formulaarray": formula, "hasarray": array}
        self.members |= {"numberformat": form, "address": "A1", "currentarray": self, "cells": self}
        self.written = []

    def vba_get(self, name, args=(), named=None):
        return self.members[name.lower()]

    def vba_set(self, name, value, *_, **__):
        self.written.append((name.lower(), value))


class Holder(Cell):
    def __init__(self, **members):
        self.members, self.written = members, []


def listed(*items):
    return vba.VBAArray([(0, len(items) - 1)], items=list(items))


def repair(sources, *cells, protected=False):
    used = Holder(specialcells=Holder(cells=listed(*cells)))
    book = Holder(saved=True, worksheets=listed(Holder(protectcontents=protected, usedrange=used)), names=listed())
    Excel(sources).run("XlcalcRepairWorkbook", book)
    return book


@pytest.mark.parametrize(
    ("formula", "want"),
    [
        ("=icm_equity(A1:A3,B1:B3,1)", "=icm_equity(A1:A3,B1:B3,1)"),
        ("='C:\\O''Neil (x)\\xlcalc.xlam'!ICM_CHOP('My sheet'!A:A,1)", "=ICM_CHOP('My sheet'!A:A,1)"),
        ("='S 1'!A1+xlcalc.xlam!POT_ODDS(1,_xludf.POT_ODDS(1,2))", "='S 1'!A1+POT_ODDS(1,POT_ODDS(1,2))"),
        ('="_xll.POT_ODDS("&ORG.XLCALC.FORMULAS.ICM_CALL_EV(1)', '="_xll.POT_ODDS("&ICM_CALL_EV(1)'),
        ("=SUM(A1:A3)", None),
        ('="POT_ODDS(1,2)"', None),
        ("=MY_POT_ODDS(1,2)", None),
        ("='C:\\other.xlam'!POT_ODDS(1,2)", None),
        ("='C:\\notxlcalc.xlam'!POT_ODDS(1,2)", None),
    ],
)
def test_the_repair_touches_only_our_calls(sources, formula, want):
    cell = Cell(formula)
    assert repair(sources, cell).written == [("saved", True)]
    assert cell.written == ([("formula2", want)] if want else [])


def test_the_repair_keeps_arrays_and_text_formats(sources):
    array, text = Cell("=_xll.EVEN_CHOP(A:A,9)", array=True), Cell("=POT_ODDS(1,2)", form="@")
    repair(sources, array, text)
    assert array.written == [("formulaarray", "=EVEN_CHOP(A:A,9)")]
    assert text.written == [("numberformat", "General"), ("formula2", "=POT_ODDS(1,2)"), ("numberformat", "@")]


def test_the_repair_skips_protected_sheets_and_can_be_switched_off(sources):
    cell = Cell("=POT_ODDS(1,2)")
    repair(sources, cell, protected=True)
    repair(addin.modules(BINDING._replace(repairs=False)), cell)
    assert cell.written == []
