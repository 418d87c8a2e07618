"""xlwings, as everything here must import it on Windows.

On import it registers an exit hook that kills every Excel with no workbook window, such as one at its start screen.
"""

import atexit
import sys

import xlwings as xw

if windows := sys.modules.get("xlwings._xlwindows"):
    atexit.unregister(windows.cleanup)

__all__ = ["xw"]
