"""A built workbook as bytes."""

import io
import zipfile
from typing import Any

from openpyxl import Workbook
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.writer.excel import ExcelWriter

from xlcalc.engine.package import Package

_DYNAMIC_ARRAYS = """<metadata xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"
 xmlns:xda="http://schemas.microsoft.com/office/spreadsheetml/2017/dynamicarray">
<metadataTypes count="1"><metadataType name="XLDAPR" minSupportedVersion="120000" copy="1" pasteAll="1" pasteValues="1"
 merge="1" splitFirst="1" rowColShift="1" clearFormats="1" clearComments="1" assign="1" coerce="1" cellMeta="1"/>
</metadataTypes>
<futureMetadata name="XLDAPR" count="1"><bk><extLst><ext uri="{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}">
<xda:dynamicArrayProperties fDynamic="1" fCollapsed="0"/></ext></extLst></bk></futureMetadata>
<cellMetadata count="1"><bk><rc t="1" v="0"/></bk></cellMetadata></metadata>"""
"""The part that a cell points at with cm="1". The file format fixes all of it."""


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


def let_arrays_spill(package: Package) -> None:
    """Mark each array formula as one that was simply typed into current Excel, which then shows it without braces."""
    main = package.related("", "officeDocument")[0]
    package.add_related(main, "sheetMetadata", "xl/metadata.xml", _DYNAMIC_ARRAYS.encode())
    for part in package.related(main, "worksheet"):
        for cell in package.edit(part).iterfind(".//{*}f[@t='array']/.."):
            cell.set("cm", "1")
