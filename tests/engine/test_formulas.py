import datetime

import pytest
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.table import Table

from tests.engine.books import SHEET, book_with, computed
from tests.support import patched, saved

LEADER, SECOND, THIRD = 38.392857142857, 32.75, 28.857142857143


@pytest.mark.parametrize(
    ("formula", "want"),
    [
        ("=ROUND(ICM_EQUITY(A1:A3,B1:B3,1),2)", 38.39),
        ("=SUM(ICM_EQUITY(A:A,B:B))", 100),
        ("=ICM_EQUITY(A2:A1048576,B:B,9)", 0),
        ("=SUMPRODUCT(ROUND(ICM_EQUITY(A1:A3,B1:B3),0))", 100),
        ("=INDEX(ICM_EQUITY(A1:A3*2,{50,30,20}),2,1)", SECOND),
        ("=POKER_EQUITY(9,,4)", 9 / 46),
        ("=POKER_EQUITY(9,Z9,4)", 9 / 46),
        ('=IF(0.1+0.2=0.3,"equal","not")', "equal"),
        ("=SUMPRODUCT(--ISNUMBER(A1:A9))", 3),
        ("=SUMPRODUCT(ROW(A1:A3))", 6),
        ("=A1:A3*2", 6000),
        ("=SUMPRODUCT(2*A1:INDEX(A1:A3,2)*INDEX(B1:B3,2):B3)", 420_000),
        ("=FLOOR(0.3,0.1)+CEILING(0.1*3,0.1)+INT(0.29*100)", 29.6),
        ('=(0.1+0.2)&" chips"', "0.3 chips"),
        ("=SUMPRODUCT((A:A>2500)*(F:F=0))", 2),
        ('=ICM_EQUITY(INDIRECT("S!A1:A3"),OFFSET(B1,0,0,3,1),2)', SECOND),
        ("=_xlfn.LET(_xlpm.x,2,ICM_EQUITY(A1:A3,B1:B3,_xlpm.x))", SECOND),
        ("=_xlfn.SINGLE(ICM_EQUITY(A1:A3,B1:B3))", LEADER),
        ("=@icm_equity(A1:A3, B1:B3, 2)", SECOND),
        ('="ICM_EQUITY(1,,2)"&XLCALC_WHY("POT_ODDS",1,1)', "ICM_EQUITY(1,,2)"),
        ("=ICM_EQUITY(A1:A3,1/0)", "#DIV/0!"),
        ("=ICM_EQUITY(T!A1:XFD1048576,1)", "#NUM!"),
        ("=ICM_EQUITY(A:B,1)", "#VALUE!"),
        ("=ICM_EQUITY(Gone!A1:A3,1)", "#REF!"),
    ],
)
def test_formula(formula, want):
    book = book_with()
    book.create_sheet("T")
    book.active["D2"] = formula
    assert computed(book)[0]["D2"].value == pytest.approx(want)


@pytest.mark.parametrize(
    "prefix",
    ["[1]!", "_xll.", "_xludf.", "_xldudf_", "_xlfn.", "'C:\\Users\\Zoë O''Neil\\xlcalc.xlam'!", "xlcalc.xlam!"],
)
def test_prefixes_that_programs_save(prefix):
    assert computed(book_with(D1=f"={prefix}ICM_EQUITY(A1:A3,B1:B3,2)"))[0]["D1"].value == pytest.approx(SECOND)


def test_sheets_names_and_tables():
    book = book_with(D1="=ICM_EQUITY(Final[Chips '#],Prizes,Who)", D2="=Doubled", D3="='Mesa d''água 决赛'!B3")
    other = book.create_sheet("Mesa d'água 决赛")
    other.append(["Chips #", "Value"])
    for chips in (5000, 3000, 2000):
        other.append([chips, "=ICM_EQUITY([Chips '#],Prizes,ROW()-1)+0*Final[[#This Row],[Chips '#]]"])
    other.add_table(Table(displayName="Final", ref="A1:B4"))
    for name, text in {"Prizes": "S!$B$1:$B$3", "Who": "3", "Doubled": "2*ICM_EQUITY(S!$A$1:$A$3,Prizes,Who)"}.items():
        book.defined_names[name] = DefinedName(name, attr_text=text)
    book.active.defined_names["Who"] = DefinedName("Who", attr_text="1")
    sheet, report = computed(book)
    assert [sheet[cell].value for cell in ("D1", "D2", "D3")] == pytest.approx([LEADER, 2 * LEADER, SECOND])
    assert report == ""


def test_shared_formulas():
    call = "ICM_EQUITY($A$1:$A$3,$B$1:$B$3,MATCH(A1,$A$1:$A$3,0))"
    content = patched(
        saved(book_with(D1="=first", D2="=rest", D3="=rest")),
        SHEET,
        ("<f>first</f>", f'<f t="shared" ref="D1:D3" si="0">{call}</f>'),
        ("<f>rest</f>", '<f t="shared" si="0"/>'),
    )
    for freeze in (False, True):
        assert [cell.value for cell in computed(content, freeze)[0]["D"]] == pytest.approx([LEADER, SECOND, THIRD])


def test_an_array_formula_fills_its_cells():
    sheet, _ = computed(book_with(D1=ArrayFormula("D1:D4", "=ICM_EQUITY(A1:A3,B1:B3)"), E1="=D2*2"))
    assert [cell.value for cell in sheet["D"]] == pytest.approx([LEADER, SECOND, THIRD, "#N/A"])
    assert sheet["E1"].value == pytest.approx(2 * SECOND)


def dynamic(extent, **cells):
    book = book_with(D1=ArrayFormula(extent, "=ICM_EQUITY(A1:A3,B1:B3)"), F1="=SUM(_xlfn.ANCHORARRAY(D1))", **cells)
    return patched(saved(book), SHEET, ('<c r="D1"', '<c r="D1" cm="1"'))


def test_a_dynamic_array_grows_shrinks_and_is_blocked():
    for content in (dynamic("D1"), dynamic("D1:D4", D4=99)):
        sheet, _ = computed(content)
        assert [sheet[f"D{row}"].value for row in range(1, 5)] == pytest.approx([LEADER, SECOND, THIRD, None])
        assert sheet["F1"].value == pytest.approx(100)
    sheet, report = computed(dynamic("D1", D3="mine"))
    assert [sheet[cell].value for cell in ("D1", "D3", "F1")] == ["#VALUE!", "mine", "#VALUE!"]
    assert "S!D1: The result needs 3 by 1 cells" in report


def test_a_plain_formula_shows_its_first_value_and_says_so():
    sheet, report = computed(book_with(D1="=ICM_EQUITY(A1:A3,B1:B3)"))
    assert (sheet["D1"].value, sheet["D2"].value) == (pytest.approx(LEADER), None)
    assert "S!D1: Only part" in report


def test_errors_are_reported_with_sheet_cell_and_reason():
    sheet, report = computed(
        book_with(A2=datetime.date(2026, 10, 12), D1="=ICM_EQUITY(A1:A3,B1:B3,1)", D2="=POKER_EQUITY(48)")
    )
    assert (sheet["D1"].value, sheet["D2"].value) == ("#VALUE!", "#NUM!")
    assert "S!D1: Cell 2 of stacks is the date or time 2026-10-12" in report
    assert "S!D2: 48 outs" in report


def test_isformula_tells_a_formula_from_a_value():
    cells = {f"E{row}": f"=_xlfn.ISFORMULA({cell})" for row, cell in enumerate(["A1", "C1", "D2", "Z9"], 1)}
    sheet, report = computed(book_with(C1="=A1", D1=ArrayFormula("D1:D3", "=A1:A3"), **cells))
    assert ([sheet[cell].value for cell in cells], report) == ([False, True, True, False], "")
