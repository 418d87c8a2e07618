"""Everyday formulas that the engine gets wrong by itself, and those where Excel and LibreOffice differ."""

import pytest
from openpyxl.worksheet.formula import ArrayFormula

from tests.engine.books import SHEET, book_with, computed
from tests.support import patched, recalculated, saved

COLUMNS = {
    "E": [1200, 3100, 4000, 3240],
    "F": [0, 25, 50],
    "G": ["3", 3, True, "pear", None, 7, 1, 1, 7],
    "H": [0.5, 0.3, 0.2],
    "I": [1, "=NA()", 3],
}


def sheet_with(**cells):
    data = {f"{column}{row}": value for column, values in COLUMNS.items() for row, value in enumerate(values, 1)}
    return book_with(**data, **cells)


@pytest.mark.parametrize(
    ("formula", "want"),
    [
        ("RISK_OF_RUIN(LOOKUP(9.99E+307,E1:E100),5,90)", 0.01831563888873418),
        ("LOOKUP(30,F1:F10,H1:H10)", 0.3),
        ("LOOKUP(2,1/(A1:A3>2500),B1:B3)", 30),
        ("LOOKUP(9.99E+307,I:I)", 3),
        ('MATCH("pear",A1:A3)', "#N/A"),
        ('MATCH("3000",A1:A3,0)', "#N/A"),
        ("INDEX(A1:A3*2,2)", 6000),
        ("INDEX(A:A,900)", 0),
        ("_xlfn.XLOOKUP(3200,E1:E4,E1:E4,,1)+_xlfn.XLOOKUP(3900,E:E,E:E,,-1)", 6480),
        ('_xlfn.XLOOKUP(1,E1:E4,E1:E4,"none")', "none"),
        ("SUM(_xlfn.XLOOKUP(3000,A1:A3,A1:B3))", 3030),
        ('COUNTIF(E1:E4,">3,000")', 3),
        ("SUMPRODUCT(COUNTIF(A1:A3,{3000,5000}))", 2),
        ('COUNTIF(G1:G9,3)&" "&COUNTIF(G1:G9,"<>3")&" "&COUNTIF(G1:G9,TRUE)', "2 8 1"),
        ('COUNTIFS(F1:F4,"<>25",E1:E4,">0")', 3),
        ('COUNTIF(A:A,"<>3000")', 1_048_575),
        ('COUNTIFS(T!$1:$1,">1",T!$1:$1,"<9")', 2),
        ('SUMIF(A1:A3,">0",I1:I3)', "#N/A"),
        ('SUMPRODUCT({1,2},{"3","4"})', 0),
        ("SUMPRODUCT((T!1:1>1)*T!1:1)", 17),
        ("SUM(G1:G9)&COUNT(G1:G9)&COUNT(1/0,TRUE)", "1951"),
        ("PRODUCT(I1:I3)", "#N/A"),
        ("SUM(A1:A3*2)", 6000),
        ("SUBTOTAL(109,A1:A3)", 10_000),
        ("MODE(G1:G9)", 7),
        ("SUM(LARGE(E1:E4,{1,2}))", 7240),
        ('TEXT(-249,"$#,##0_);($#,##0)")', "($249)"),
        ("FIXED(1.005)&DOLLAR(1234.5,0)", "1.01$1,235"),
        ("_xlfn.FLOOR.MATH(1234,5,0)", 1230),
        ('VALUE("1,000")+"50%"', 1000.5),
        ("0.3-0.1-0.2", 0),
        ('G3&UPPER("são")&ISNUMBER(G3)&(G3=1)&(G3>"z")', "TRUESÃOFALSEFALSETRUE"),
        ('SUMPRODUCT(--EXACT(G1:G2,"3"))', 2),
        ('FIND("","abc",2)', 2),
        ("ROWS(D$1:D2)", 2),
        ("+".join(["A1"] * 200), 1_000_000),
        ("LEN(" + "&".join(["A1"] * 200) + ")", 800),
    ],
)
def test_is_right_and_not_in_doubt(formula, want):
    book = sheet_with(D2="=" + formula)
    book.create_sheet("T").append([1, 3, 5, 9])
    sheet, report = computed(book)
    assert (sheet["D2"].value, report) == (want if isinstance(want, str) else pytest.approx(want, rel=1e-12, abs=0), "")


@pytest.mark.parametrize(
    "formula",
    [
        "IRR(G1:G9)",
        "PPMT(0.1,1,10,1000,0,1)",
        "VLOOKUP(3500,E1:E4,1)",
        'VALUE("1.500")',
        'TEXT(45000,"mmmm")',
        'TEXT(0.5,"0,00")',
        'COUNTIF(E1:E4,">1/2/2026")',
        'SUMPRODUCT(--(A:A=""))',
        "SUMPRODUCT(IF(A1:A3>2500,1,0))",
        "SUM(OFFSET(A1,0,0):OFFSET(A1,1,0))",
        'LEN("🂡")',
    ],
)
def test_is_not_trusted(formula):
    assert computed(sheet_with(D2="=" + formula))[1].startswith("S!D2: Unchecked")


def test_an_unverified_function_still_takes_each_element():
    sheet, report = computed(book_with(C1=0.05, C2=0.95, D1="=SUMPRODUCT(_xlfn.BINOM.INV(100,0.2,C1:C2))"))
    assert sheet["D1"].value == 41
    assert "not verified for BINOM.INV" in report


def test_a_whole_column_reaches_the_end_of_a_spill_that_grows():
    book = book_with(D1=ArrayFormula("D1", "=ROW(A1:A50)"), F1="=SUM(D:D)", F2='=COUNTIF(D:D,">40")')
    sheet, report = computed(patched(saved(book), SHEET, ('<c r="D1"', '<c r="D1" cm="1"')))
    assert (sheet["F1"].value, sheet["F2"].value, report) == (1275, 10, "")


def test_the_engine_is_never_given_a_whole_row_or_column_to_walk():
    formulas = ['COUNTIFS(1:1,">1",2:2,"<9")', "SUMXMY2(1:1,2:2)", "SUMPRODUCT(A:A*B:B)", "MAX(A2:XFD1048576)"]
    book = book_with()
    book.create_sheet("T")
    for row, formula in enumerate(formulas, 1):
        book["T"].cell(row, 1, "=" + formula.replace("(", "(S!").replace(",2:", ",S!2:").replace("*B", "*S!B"))
    texts = [formula.text for formula in recalculated(saved(book)).computation.rewritten]
    assert len(texts) == 4
    assert not any("XFD" in text or "1048576" in text for text in texts)
