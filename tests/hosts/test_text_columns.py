"""Every host carries a column with text: names that look like a formula or a number, and actions of both kinds."""

import pytest
from openpyxl.worksheet.formula import ArrayFormula

from tests.engine.books import book_with, computed
from tests.hosts.excel.windows import Range, xlwings_on_windows
from tests.sample_histories import POKERSTARS, POKERSTARS_ITEMS
from tests.support import column
from xlcalc.hosts import lite

LINES = POKERSTARS.splitlines()
each_column = pytest.mark.parametrize(("item", "want"), [(i, POKERSTARS_ITEMS[i]) for i in ("names", "actions")])


@pytest.fixture(scope="module")
def server():
    with xlwings_on_windows() as xlwings:
        yield xlwings.com_server.XLPython()


@each_column
def test_excel_s_bridge_and_udfs(server, item, want):
    cells = tuple((line,) for line in LINES)
    assert server.CallUDF("xlcalc.hosts.excel.bridge", "evaluate", ("HISTORY_READ", "", cells, item)) == column(want)
    assert server.CallUDF("xlcalc.hosts.excel.udfs", "HISTORY_READ", (Range(column(LINES)), item)) == column(want)


@each_column
def test_lite(item, want):
    assert lite.respond("HISTORY_READ", column(LINES), [[item]]) == column(want)


@each_column
@pytest.mark.parametrize("freeze", [False, True])
def test_recalc(item, want, freeze):
    book = book_with(D1=POKERSTARS.replace("\n", "\r\n"), F1=ArrayFormula("F1:F6", f'=HISTORY_READ(D1,"{item}")'))
    for row, line in enumerate(LINES, 1):
        book.active.cell(row, 5, line).data_type = "s"
    for row in range(1, 7):
        book.active.cell(row, 7, f'=INDEX(HISTORY_READ(E:E,"{item}"),{row},1)')
    sheet, report = computed(book, freeze)
    for letter in "FG":
        cells = [sheet[f"{letter}{row}"] for row in range(1, 7)]
        assert ["" if cell.value is None else cell.value for cell in cells] == want
    assert report == ""


@each_column
def test_libreoffice(calc, item, want):
    calc.open()
    calc.fill("A1:A100", LINES)
    calc.fill("B1:B1", [POKERSTARS])
    calc.type_array("C1:C6", f'=HISTORY_READ(A1:A100;"{item}")')
    calc.type_array("D1:D6", f'=HISTORY_READ(B1;"{item}")')
    calc.type("E1", f'=INDEX(HISTORY_READ(A:A;"{item}");2;1)')
    calc.type("E2", '=HISTORY_READ(B1;"hand")')
    calc.type("E3", '=HISTORY_READ(B1;"hero")')
    calc.type("E4", f'=HISTORY_READ(A1:A20;"{item}")')
    assert calc.values("C1:C6") == calc.values("D1:D6") == column(want)
    assert calc.values("E1:E4") == column([want[1], "AhKd", 4, "#VALUE!"])
