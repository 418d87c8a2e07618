"""The built add-in, read back, linted, and run in pyOpenVBA's VBA interpreter against xlwings' real server code.

None of this is Excel. The two DLL calls are replaced, and COM's conversions are imitated here.
"""

import datetime
import re
import zipfile

import olefile
import pytest
import pyvbaanalysis
from oletools.olevba import VBA_Parser
from pyopenvba.interpreter import _values as vba
from pyopenvba.interpreter._objects import VBAObject, method

from tests.hosts.excel.interpreter import Holder, Interpreter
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
    if isinstance(value, vba.VBADate):
        return datetime.datetime(1899, 12, 30) + datetime.timedelta(value.serial)
    return MISSING if value is vba.MISSING else None if value is vba.EMPTY else value


class Server(VBAObject):
    def __init__(self, xlwings):
        self.real = xlwings.com_server.XLPython()

    @method
    def Builtin(self):
        return None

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
Public Clock As Double, Wait As Double
Public Function Timer()
    Timer = Clock
End Function
Public Sub UseServer(server)
    Set TheServer = server
End Sub
Public Function LoadLibraryW(fileName)
    LastLibrary = fileName
    LoadLibraryW = 1
End Function
Public Function XLPyDLLActivateAuto(ByRef server, ByVal commandLine, ByVal mode)
    Starts = Starts + 1
    Clock = (Clock + Wait) Mod 86400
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


def start_excel(sources):
    return Interpreter(sources, DLL_STAND_INS)


@pytest.fixture
def excel(sources, xlwings):
    excel = start_excel(sources)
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
    assert not re.search(r"ActiveWorkbook|GetConfig|VBProject|\.Save\b|(?<!Application)\.Path\b", everything)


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
    excel = start_excel(sources)
    assert [excel.evaluate("POKER_EQUITY(9)") for _ in range(5)] == [vba.VBAErrorValue(2042)] * 5
    assert excel.evaluate("Starts") == 1
    assert len(excel.dialogs) == 1
    assert "python -m xlcalc doctor" in str(excel.dialogs[0])


def test_a_currency_cell_keeps_all_its_decimals_and_a_date_stays_a_date(excel):
    def cells(shown, exact):
        return Holder(value=shown, value2=exact, areas=Holder(count=1), rows=Holder(count=2))

    def column(*items):
        return vba.VBAArray([(1, len(items)), (1, 1)], items=list(items))

    cut = vba.VBACurrency("0.1235")
    assert excel.run("XLCALC_NUMBER", cells(cut, 0.123456)) == 0.123456
    assert excel.run("ICM_EQUITY", "1 1", cells(column(cut, 0.0), column(0.123456, 0.0)), 1) == 0.123456 / 2
    day = vba.VBADate(46_000)
    assert "date" in excel.run("XLCALC_WHY", "ICM_EQUITY", cells(column(cut, day), column(0.123456, 46_000.0)), 1)


@pytest.mark.parametrize(("clock", "wait", "starts"), [(100, 1, 3), (86_399, 2, 3), (100, 120, 1), (86_390, 120, 1)])
def test_a_start_that_failed_at_once_is_tried_again_but_not_one_that_timed_out(sources, clock, wait, starts):
    excel = start_excel(sources)
    excel.do(f"Clock = {clock}", f"Wait = {wait}")
    for _ in range(3):
        assert excel.evaluate("POKER_EQUITY(9)") == vba.VBAErrorValue(2042)
        excel.do("Clock = Clock + 60")
    assert (excel.evaluate("Starts"), len(excel.dialogs)) == (starts, 1)


def test_the_microsoft_store_s_excel_is_named_and_never_waits(sources):
    store = r'"C:\Program Files\WindowsApps\Microsoft.Office.Desktop.Excel_16051_x86__8wekyb3d8bbwe\Office16"'
    excel = start_excel({name: code.replace("Application.Path", store) for name, code in sources.items()})
    assert [excel.evaluate("POKER_EQUITY(9)") for _ in range(2)] == [vba.VBAErrorValue(2042)] * 2
    (dialog,) = excel.dialogs
    assert (excel.evaluate("Starts"), "Microsoft Store's Excel" in str(dialog)) == (0, True)


def test_the_project_is_written_without_a_version_or_a_cache_as_ms_ovba_asks(built):
    with zipfile.ZipFile(built) as archive, olefile.OleFileIO(archive.read("xl/vbaProject.bin")) as project:
        assert project.openstream("VBA/_VBA_PROJECT").read() == b"\xcc\x61\xff\xff\0\0\0"
