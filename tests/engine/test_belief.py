"""What is recomputed, what keeps its stored value, and what is reported. EVEN stands for any unverified function."""

import re

import pytest
from openpyxl.worksheet.formula import ArrayFormula

from tests.engine.books import SHEET, book_with, computed
from tests.support import parts_of, patched, recalculated, saved
from xlcalc.files import HostError


def stored(extra=(), **cells):
    """Each cell is a formula and the number that the file stores for it."""
    content = saved(book_with(**{address: formula for address, (formula, _) in cells.items()}))
    text = parts_of(content)[SHEET].decode()
    changes = []
    for address, (_, value) in cells.items():
        old = re.search(f'<c r="{address}".*?</c>', text)[0]
        kind = ' t="e"' if isinstance(value, str) else ""
        if value is not None:
            changes.append((old, old.replace("<v></v>", f"<v>{value}</v>").replace('">', f'"{kind}>', bool(kind))))
    return patched(content, SHEET, *changes, *extra)


def test_a_verified_formula_is_recomputed_in_silence():
    sheet, report = computed(stored(C1=("=SUM(A1:A3)", 1), C2=("=C1*2", 2)))
    assert (sheet["C1"].value, sheet["C2"].value, report) == (10_000, 20_000, "")


def test_any_other_keeps_its_value_and_ours_read_it():
    sheet, report = computed(stored(C1=("=A1/1000", 5), C2=("=EVEN(C1)", 9), D1=("=POKER_EQUITY(C2,1,4)", 0.5)))
    assert (sheet["C2"].value, sheet["D1"].value) == (9, pytest.approx(9 / 46))
    assert report.startswith("S!D1: Disputed: this xlcalc result rests on the stored value of S!C2.\nS!C2: Kept the")
    assert "Unchecked" not in report


def test_nothing_is_said_where_the_engine_agrees():
    assert computed(stored(C1=("=EVEN(A1+1)", 5002)))[1] == ""


@pytest.mark.parametrize("read", ["C1", "SUM(C1:C1)", "SUM(C:C)", 'INDIRECT("C"&1)', "OFFSET(A1,0,2)", "E1"])
def test_after_a_change_it_is_computed_and_reported(read):
    cells = {"C1": ("=A1/1000", 1), "E1": ("=C1", 1), "D1": (f"=EVEN({read})", 2), "D2": ("=D1+1", 3)}
    sheet, report = computed(stored(**cells, D3=("=POKER_EQUITY(D2,1,4)", 0.1), D4=("=POKER_EQUITY(9)", None)))
    assert [sheet[f"D{row}"].value for row in (1, 2, 3)] == pytest.approx([6, 7, 7 / 46])
    assert [line.split(":")[0] for line in report.splitlines()] == ["S!D1", "S!D2", "S!D3"]
    assert "this xlcalc result rests on S!D1" in report


def test_a_change_elsewhere_or_in_the_last_digits_is_no_change():
    cells = {"C1": ("=0.1+0.2", 0.3), "C2": ("=A1", 1), "D1": ("=EVEN(OFFSET(C2,-1,0))", 77)}
    assert computed(stored(**cells))[0]["D1"].value == 77


def test_a_verified_function_with_unverified_arguments_is_believed_too():
    assert computed(stored(C1=('=VALUE("1.500")', 1500)))[0]["C1"].value == 1500


def test_an_array_is_kept_whole():
    content = stored(C1=(ArrayFormula("C1:C2", "=TRANSPOSE(A1:B1)"), 7), D1=("=SUM(C1:C2)", None))
    content = patched(content, SHEET, ('</row><row r="3"', '<c r="C2"><v>8</v></c></row><row r="3"'))
    assert computed(content)[0]["D1"].value == 15


def test_a_kept_cell_that_calls_ours_is_frozen_as_it_is():
    content = stored(C1=("=POT_ODDS(EVEN(1),2)", 0.5), C2=("=POT_ODDS(EVEN(1),2)", "#NAME?"))
    sheet, report = computed(content, freeze=True)
    assert (sheet["C1"].value, sheet["C2"].value) == (0.5, 0.5)
    assert "S!C2: Unchecked" in report


def test_zeros_that_only_hold_a_place_are_not_believed():
    sheet, report = computed(stored(C1=("=EVEN(A1+1)", 0), C2=("=SUM(A1:A3)", 0)))
    assert sheet["C1"].value == 5002
    assert "S!C1: Unchecked" in report


def test_a_workbook_that_rounds_as_it_shows_is_believed():
    content = patched(stored(C1=("=1/3", 0.33)), "xl/workbook.xml", ("<calcPr", '<calcPr fullPrecision="0"'))
    assert computed(content)[0]["C1"].value == 0.33


def test_many_cells_are_named_briefly():
    assert computed(stored(**{f"C{row}": ("=EVEN(1)", None) for row in range(1, 41)}))[1].startswith("S!C1:C40: ")
    report = computed(stored(**{f"C{row}": ("=EVEN(1)", 5) for row in range(1, 41)}))[1]
    assert report.startswith("S!C1, S!C2, S!C3, S!C4, S!C5 and 35 more: Kept")


LET = "=_xlfn.LET(_xlpm.s,A1:A3,ICM_EQUITY(_xlpm.s,B1:B3,1))"


@pytest.mark.parametrize("cells", [{"D1": (LET, 99)}, {"C1": ("=EVEN(7)", 9), "D1": ("=POKER_EQUITY(C1)", 0.3)}])
def test_none_of_our_results_is_frozen_on_a_disputed_value(cells):
    content = stored(**cells, E1=("=D1*2", 1), F1=("=POKER_EQUITY(9)", 1))
    marks = recalculated(content).report.marks()
    assert {position: word for (_, position), word in marks.items()} == dict.fromkeys(
        [(1, column) for column in range(6 - len(cells) - 1, 6)], "disputed"
    )
    assert "S!E1: Disputed: this rests on" in computed(content)[1]
    with pytest.raises(HostError, match="disputes the stored value behind S!D1; nothing was written"):
        computed(content, freeze=True)


def test_a_dispute_that_none_of_ours_rests_on_does_not_stop_freezing():
    sheet, report = computed(stored(C1=("=POT_ODDS(150,50)", 0.25), D1=("=EVEN(C1)", 9)), freeze=True)
    assert (sheet["D1"].value, report[:10]) == (9, "S!D1: Kept")
