"""Stand-ins for pywin32 and Excel's objects, so that xlwings' own Windows code runs on any system."""

import ctypes
import datetime
import importlib
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from types import SimpleNamespace
from unittest import mock

MISSING = -2147352572  # how COM passes an omitted argument
VT_ERROR = 10
_RANGE_IID = "{00020846-0000-0000-C000-000000000046}"
_PYWIN32 = """pythoncom pywintypes win32api win32con win32event win32gui win32process win32timezone win32com
win32com.client win32com.server win32com.server.dispatcher win32com.server.policy win32com.server.util"""


def com_error(number):
    """An error cell as COM hands it over. 2042 is #N/A."""
    return -2146828288 + number


@dataclass
class Variant:
    kind: int
    value: object


class Range:
    """The little of Excel's Range that xlwings reads."""

    def __init__(self, rows):
        self.Value = rows[0][0] if len(rows) == len(rows[0]) == 1 else tuple(map(tuple, rows))
        self.Rows, self.Columns = SimpleNamespace(Count=len(rows)), SimpleNamespace(Count=len(rows[0]))
        self.Row = self.Column = 1
        self.Worksheet = mock.MagicMock()
        self._oleobj_ = mock.Mock(**{"GetTypeInfo.return_value.GetTypeAttr.return_value.iid": _RANGE_IID})


@contextmanager
def xlwings_on_windows():
    """Yields xlwings with its Windows engine, decorators and COM server loaded."""
    fakes = {name: mock.MagicMock(name=name) for name in _PYWIN32.split()}
    fakes["pywintypes"].configure_mock(
        TimeType=datetime.datetime, IID=str, com_error=type("com_error", (Exception,), {})
    )
    fakes["win32com"].client, fakes["win32com"].server = fakes["win32com.client"], fakes["win32com.server"]
    fakes["pythoncom"].VT_ERROR, fakes["win32com.client"].VARIANT = VT_ERROR, Variant
    fakes["pythoncom"].__file__ = "pythoncom.dll"
    fakes["win32com.server"].util.unwrap.side_effect = ValueError
    for kind in ("CDispatch", "CoClassBaseClass", "DispatchBaseClass"):
        setattr(fakes["win32com.client"], kind, type(kind, (), {}))
    importlib.import_module("xlwings")  # so that its dependencies load for the real system, and stay loaded
    for name in ("asyncio", "concurrent.futures.thread", "xlcalc.hosts.excel.values"):
        importlib.import_module(name)
    with (
        mock.patch.dict(sys.modules, fakes),
        mock.patch.multiple(ctypes, create=True, oledll=mock.Mock(), windll=mock.Mock(), PyDLL=mock.Mock()),
    ):
        for name in [name for name in sys.modules if name.startswith("xlwings") and "xlwingslib" not in name]:
            del sys.modules[name]
        for name in ("xlcalc.hosts.excel.udfs", "xlcalc.hosts.excel.bridge", "xlcalc.hosts.excel.xlwings_import"):
            sys.modules.pop(name, None)
        with mock.patch.object(sys, "platform", "win32"):
            xlwings = importlib.import_module("xlwings")
        yield xlwings
