"""A built workbook as bytes."""

import io
import zipfile
from typing import Any

from openpyxl import Workbook
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.writer.excel import ExcelWriter


class _InMemory(ExcelWriter):
    """openpyxl passes each sheet through a scratch file, and meets a full disk there with a traceback."""

    _archive: zipfile.ZipFile

    def write_worksheet(self, ws: Any) -> None:
        ws._drawing = SpreadsheetDrawing()
        ws._drawing.charts, ws._drawing.images = ws._charts, ws._images
        writer: Any = WorksheetWriter(ws, io.BytesIO())
        writer.write()
        ws._rels = writer._rels
        self._archive.writestr(ws.path[1:], writer.read())
        self.manifest.append(ws)


def to_bytes(workbook: Workbook) -> bytes:
    """Unlike `Workbook.save`, this leaves the workbook's dates alone, so that building twice gives the same file."""
    content = io.BytesIO()
    _InMemory(workbook, zipfile.ZipFile(content, "w")).save()
    return content.getvalue()
