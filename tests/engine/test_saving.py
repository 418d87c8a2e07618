import io

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.formula import ArrayFormula

from tests.engine.books import SHEET, book_with
from tests.support import packed, parts_of, patched, recalculated, saved, values_of

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def test_everything_but_stored_values_survives():
    book = book_with(D1="=ICM_EQUITY(A1:A3,B1:B3,2)")
    book.active["D1"].font = Font(bold=True)
    book.active.add_data_validation(DataValidation(type="whole", sqref="A1:A3"))
    chart = BarChart()
    chart.add_data(Reference(book.active, 1, 1, 1, 3))
    book.active.add_chart(chart)
    before = parts_of(saved(book)) | {"xl/vbaProject.bin": b"macros"}
    content = recalculated(packed(before)).to_bytes()
    after = parts_of(content)
    assert [part for part in before if before[part] != after[part]] == [SHEET]
    sheet = openpyxl.load_workbook(io.BytesIO(content)).active
    assert (sheet["D1"].value, sheet["D1"].font.bold) == ("=ICM_EQUITY(A1:A3,B1:B3,2)", True)
    assert sheet.data_validations.count == 1


def test_freezing_replaces_only_our_formulas_and_text_stays_text():
    book = book_with(D1="=ICM_EQUITY(A1:A3,B1:B3,2)", D2="=D1*2", D3='="=1+1 "&XLCALC_WHY("POT_ODDS",1,1)')
    sheet = openpyxl.load_workbook(io.BytesIO(recalculated(saved(book)).to_bytes(freeze=True))).active
    assert [cell.value for cell in sheet["D"]] == pytest.approx([32.75, "=D1*2", "=1+1 "])
    assert sheet["D3"].data_type == "s"


def test_freezing_removes_the_calculation_chain_and_the_link_to_the_add_in():
    links = "".join(
        f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{kind}.xml"/>'
        for kind in ("calcChain", "externalLink")
    )
    content = saved(book_with(D1="=[1]!POT_ODDS(150,50)"))
    content = patched(content, "xl/_rels/workbook.xml.rels", ("</Relationships>", links + "</Relationships>"))
    reference = (
        f'<externalReferences><externalReference xmlns:r="{RELATIONS}" r:id="externalLink"/></externalReferences>'
    )
    content = patched(content, "xl/workbook.xml", ("</sheets>", "</sheets>" + reference))
    link = (
        '<Relationships><Relationship Id="a" Target="file:///C:/x/xlcalc.xlam" TargetMode="External"/></Relationships>'
    )
    extra = {"xl/calcChain.xml": "<c/>", "xl/externalLink.xml": "<e/>", "xl/_rels/externalLink.xml.rels": link}
    frozen = recalculated(packed(parts_of(content) | extra)).to_bytes(freeze=True)
    assert not any(b"calcChain" in data or b"externalLink" in data for data in parts_of(frozen).values())
    assert not set(extra) & set(parts_of(frozen))
    assert values_of(frozen).active["D1"].value == 0.25


def test_a_long_sheet_s_plain_rows_are_read_and_kept_byte_for_byte():
    book = openpyxl.Workbook()
    for row in range(1, 12_001):
        book.active.append([row, f"a <f> & {row}", None, row / 7])
    book.active["F1"], book.active["C2"] = "=SUM(A1:A12000)", ArrayFormula("C2:C3", "=A2:A3*2")
    before = saved(book)
    after = recalculated(before).to_bytes()
    sheet = values_of(after).active
    assert [sheet[cell].value for cell in ("F1", "C3", "B3", "B12000")] == [72_006_000, 6, "a <f> & 3", "a <f> & 12000"]
    old, new = (parts_of(each)["xl/worksheets/sheet1.xml"].partition(b'<row r="4"')[2] for each in (before, after))
    assert len(old) > 1_000_000 and old == new
