"""The ready-made workbooks. Each is a module with a `build(book)` function."""

import datetime
import io
import zipfile
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from openpyxl import Workbook

    from xlcalc.hosts.headless.recalc import Recalculation

NAMES = ("deal", "outs", "bubble", "payouts", "study", "pushfold", "bankroll", "selfcheck")


def build(name: str) -> "Workbook":
    """A template with its formulas, but no values yet."""
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "xlcalc"
    # A fixed date, so that building twice gives the same file.
    book.properties.created = book.properties.modified = datetime.datetime(2026, 1, 1)
    import_module(f"{__name__}.{name}").build(book)
    return book


def compute(name: str) -> "Recalculation":
    """A template with computed values."""
    from openpyxl.writer.excel import ExcelWriter

    from xlcalc.hosts.headless.package import Package
    from xlcalc.hosts.headless.recalc import Recalculation

    content = io.BytesIO()
    ExcelWriter(build(name), zipfile.ZipFile(content, "w")).save()
    return Recalculation(Package(content.getvalue(), name))
