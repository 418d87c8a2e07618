"""Runs in Windows Python, and plays Excel: the installed add-in's own VBA, with its Declare lines on the real DLLs.

It takes a command a line as JSON, and answers likewise. Start it with the base Python, since an environment's launcher
would end the server by itself, and name the environment: python -m tests.windows.host ENVIRONMENT
"""

import ctypes
import json
import os
import re
import site
import sys
import threading
import time
from pathlib import Path

site.addsitedir(str(Path(sys.argv[1], "Lib", "site-packages")))

from pyopenvba import ExcelFile
from pyopenvba.interpreter import _values as vba
from pyopenvba.interpreter._objects import VBAObject, method

from tests.hosts.excel.interpreter import Interpreter
from tests.windows.com import Remote, Variant, from_variant

DECLARED = """
Public Windows As Object, LastResult As Variant
Public Sub UseWindows(it)
    Set Windows = it
End Sub
Public Function LoadLibraryW(fileName)
    LoadLibraryW = Windows.Load(fileName)
End Function
Public Function XLPyDLLActivateAuto(ByRef server, ByVal commandLine, ByVal mode)
    Dim status
    status = Windows.Activate(commandLine, mode)
    If status = 0 Then Set server = Windows.Activated() Else server = Windows.Activated()
    XLPyDLLActivateAuto = status
End Function
"""


class Libraries(VBAObject):
    """The two declared functions. VBA finds a DLL by its bare name, and passes a String in the legacy character set."""

    def __init__(self, name):
        self.name, self.activated = name, None

    @method
    def Load(self, path):
        return int(bool(ctypes.windll.kernel32.LoadLibraryW(path)))

    @method
    def Activate(self, command, mode):
        server, start = Variant(), time.perf_counter()
        status = ctypes.WinDLL(self.name, winmode=0).XLPyDLLActivateAuto(
            ctypes.byref(server), command.encode("mbcs"), mode
        )
        Remote.seconds += time.perf_counter() - start
        self.activated = from_variant(server)
        return status

    @method
    def Activated(self):
        return self.activated


class Result(VBAObject):
    """Takes a result from VBA as it is, where the interpreter's own run would flatten an array."""

    @method
    def Keep(self, value):
        self.value = value


def to_vba(value):
    if isinstance(value, list):
        columns = zip(*value, strict=True)
        return vba.VBAArray(
            [(1, len(value)), (1, len(value[0]))], items=[to_vba(cell) for cells in columns for cell in cells]
        )
    return vba.EMPTY if value is None else value if isinstance(value, bool | str) else float(value)


def to_json(value):
    if isinstance(value, vba.VBAArray):
        rows = value.bounds[0][1] - value.bounds[0][0] + 1 if len(value.bounds) == 2 else 1
        return [value.items[row::rows] for row in range(rows)]
    return {"error": value.number} if isinstance(value, vba.VBAErrorValue) else value


class Excel:
    def __init__(self):
        ctypes.windll.ole32.OleInitialize(None)
        with ExcelFile(Path(os.environ["APPDATA"], "Microsoft/Excel/XLSTART/xlcalc.xlam")) as addin:
            sources = addin.vba_modules()
        self.libraries = Libraries(re.search(r'Lib "(xlwings64[^"]*)"', sources["XlcalcPython"])[1])
        self.vba, self.callers = Interpreter(sources, DECLARED), set()
        self.vba.run("UseWindows", self.libraries)

    def call(self, name, arguments):
        caller, result = f"Call_{name}_{len(arguments)}", Result()
        if caller not in self.callers:
            names = [f"a{index}" for index in range(len(arguments))]
            source = f"Sub {caller}({', '.join(['result', *names])})\nresult.Keep {name}({', '.join(names)})\nEnd Sub"
            self.vba.add_module(source, name=f"Module_{caller}")
            self.callers.add(caller)
        self.vba.run(caller, result, *map(to_vba, arguments))
        return to_json(result.value)

    def evaluate(self, expression, *statements):
        self.vba.do(*statements)
        return to_json(self.vba.evaluate(expression))

    def call_imported(self, name, arguments):
        """As the wrappers from xlwings' Import Functions do, which hand Excel whatever comes back."""
        self.libraries.Load(rf"{self.vba.run('XlcalcLibraryFolder')}\{self.libraries.name}")
        self.libraries.Activate(self.vba.run("XlcalcCommand"), 1)
        values = vba.VBAArray([(0, len(arguments) - 1)], items=list(map(to_vba, arguments)))
        return to_json(self.libraries.activated.vba_get("CallUDF", ["xlcalc.hosts.excel.udfs", name, values]))

    def dialogs(self):
        return list(map(str, self.vba.dialogs))

    def crash(self):
        threading.Timer(0.1, ctypes.windll.kernel32.TerminateProcess, [ctypes.c_void_p(-1), 1]).start()

    def time_ours(self, calls):
        """The seconds that these calls spend in the DLL and in COM. The interpreter's own time is left out."""
        Remote.seconds = 0
        for name, arguments in calls:
            assert isinstance(self.call(name, arguments), float)
        return Remote.seconds

    def time_nothing(self, calls):
        """The same for the UDF `nothing`, called as by xlwings' own wrappers, which ask the DLL each time."""
        Remote.seconds, command = 0, self.vba.run("XlcalcCommand")
        for _, arguments in calls:
            self.libraries.Activate(command, 1)
            values = vba.VBAArray([(0, len(arguments) - 1)], items=list(map(to_vba, arguments)))
            assert self.libraries.activated.vba_get("CallUDF", ["does_nothing", "nothing", values]) == 0
        return Remote.seconds


if __name__ == "__main__":
    excel = Excel()
    for line in sys.stdin:
        command, *arguments = json.loads(line)
        print(json.dumps({"result": getattr(excel, command)(*arguments)}), flush=True)
