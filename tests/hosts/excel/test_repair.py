"""What the add-in does when a workbook opens, in the VBA interpreter and on stand-ins for Excel's objects."""

import pytest
from pyopenvba.exceptions import VBARuntimeError

from tests.hosts.excel.interpreter import Holder, Interpreter, listed
from xlcalc.hosts.excel import addin
from xlcalc.templates.portable import lambdas

BINDING = addin.Binding("C:\\env\\python.exe", "C:\\env")


class Cell(Holder):
    """The interpreter's own cells cannot hold a call to an add-in, so the repair gets these."""

    def __init__(self, formula, array=False, form="General"):
        super().__init__(formula=formula, formula2=formula, formulaarray=formula, hasarray=array, numberformat=form)
        self.members |= {"address": "$A$1", "currentarray": self, "cells": self}

    def vba_set(self, name, value, *_, **__):
        if name.lower() == "formulaarray" and len(value) > 255:
            raise VBARuntimeError(1004, "Unable to set the FormulaArray property of the Range class")
        super().vba_set(name, value)


@pytest.fixture
def sources():
    return addin.modules(BINDING)


def book_with(*cells, protected=False, links=()):
    sheet = Holder(name="Deal", protectcontents=protected, usedrange=Holder(specialcells=Holder(cells=listed(*cells))))
    book = Holder(name="night.xlsx", isaddin=False, saved=True, worksheets=listed(sheet), names=listed())
    book.members["linksources"] = listed(*links) if links else None
    return book


def repair(sources, *cells, protected=False):
    excel = Interpreter(sources)
    excel.run("XlcalcRepairWorkbook", book_with(*cells, protected=protected))
    return excel


@pytest.mark.parametrize(
    ("formula", "want"),
    [
        ("=icm_equity(A1:A3,B1:B3,1)", "=icm_equity(A1:A3,B1:B3,1)"),
        ("='C:\\O''Neil (x)\\xlcalc.xlam'!ICM_CHOP('My sheet'!A:A,1)", "=ICM_CHOP('My sheet'!A:A,1)"),
        ("='S 1'!A1+xlcalc.xlam!POT_ODDS(1,_xludf.POT_ODDS(1,2))", "='S 1'!A1+POT_ODDS(1,POT_ODDS(1,2))"),
        ('="_xll.POT_ODDS("&ORG.XLCALC.FORMULAS.ICM_CALL_EV(1)', '="_xll.POT_ODDS("&ICM_CALL_EV(1)'),
        ("=SUM(A1:A3)", None),
        ('="POT_ODDS(1,2)"', None),
        ("=MY_POT_ODDS(1,2)", None),
        ("='C:\\other.xlam'!POT_ODDS(1,2)", None),
        ("='C:\\notxlcalc.xlam'!POT_ODDS(1,2)", None),
    ],
)
def test_the_repair_touches_only_our_calls(sources, formula, want):
    cell = Cell(formula)
    assert repair(sources, cell).dialogs == []
    assert cell.written == ([("formula2", want)] if want else [])


def test_the_repair_keeps_arrays_and_text_formats(sources):
    array, text = Cell("=_xll.EVEN_CHOP(A:A,9)", array=True), Cell("=POT_ODDS(1,2)", form="@")
    repair(sources, array, text)
    assert array.written == [("formulaarray", "=EVEN_CHOP(A:A,9)")]
    assert text.written == [("numberformat", "General"), ("formula2", "=POT_ODDS(1,2)"), ("numberformat", "@")]


def test_the_repair_skips_protected_sheets_and_can_be_switched_off(sources):
    cell = Cell("=POT_ODDS(1,2)")
    repair(sources, cell, protected=True)
    repair(addin.modules(BINDING._replace(repairs=False)), cell)
    assert cell.written == []


def test_calls_that_are_bound_already_are_not_entered_again(sources):
    excel, bound, foreign = Interpreter(sources), Cell("=POT_ODDS(1,2)"), Cell("='D:\\xlcalc.xlam'!POT_ODDS(1,2)")
    book = book_with(bound, foreign, links=["D:\\xlcalc.xlam", excel.evaluate("ThisWorkbook.FullName")])
    excel.run("XlcalcRepairWorkbook", book)
    assert (bound.written, foreign.written, book.written) == ([], [("formula2", "=POT_ODDS(1,2)")], [])


def test_an_array_too_long_to_enter_is_reported_and_the_rest_is_repaired(sources):
    long, short = Cell(f'=_xll.EVEN_CHOP("{"1 " * 130}",9)', array=True), Cell("=_xll.POT_ODDS(1,2)")
    (dialog,) = repair(sources, long, short).dialogs
    assert "Deal!$A$1" in str(dialog)
    assert short.written == [("formula2", "=POT_ODDS(1,2)")]


@pytest.mark.parametrize("in_protected_view", [False, True])
def test_a_workbook_that_leaves_protected_view_is_repaired_once_it_is_active(sources, in_protected_view):
    excel, cell = Interpreter(sources), Cell("=POT_ODDS(1,2)")
    book, other = book_with(cell), Holder(name="other.xlsx")
    excel.run("XlcalcOpened", book, in_protected_view)
    excel.run("XlcalcActivated", other)
    assert len(cell.written) == (not in_protected_view)
    for _ in range(2):
        excel.run("XlcalcActivated", book)
    assert len(cell.written) == 1


def test_the_add_in_shows_itself_for_a_moment_if_excel_refuses_its_help_texts(sources):
    refusing_once = """
        Public Tries As Long
        Public Sub XlcalcDescribe()
            Tries = Tries + 1
            If Tries = 1 Then Err.Raise 1004, , "Cannot edit a macro on a hidden workbook."
        End Sub
    """
    excel, add_in = Interpreter({"XlcalcEvents": sources["XlcalcEvents"]}, refusing_once), Holder()
    for _ in range(2):
        excel.run("XlcalcDescribeOnce", add_in)
    assert add_in.written == [("isaddin", False), ("isaddin", True), ("saved", True)]
    assert excel.evaluate("Tries") == 2


@pytest.mark.parametrize("name", ["ICM_EQUITY", "'Poker formulas'!icm_equity"])
def test_a_name_that_the_workbook_defines_itself_is_left_alone(sources, name):
    own, other = Cell("=ICM_EQUITY(A1:A3,B1:B3)"), Cell("=_xll.ICM_PLACES(A1:A3)")
    book, defined = book_with(own, other), Holder(name=name, refersto=f"={lambdas.formulas()['ICM_EQUITY']}")
    book.members["names"] = listed(defined)
    Interpreter(sources).run("XlcalcRepairWorkbook", book)
    assert (own.written, defined.written, other.written) == ([], [], [("formula2", "=ICM_PLACES(A1:A3)")])
