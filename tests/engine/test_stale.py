import pytest

from tests.engine.books import SHEET, book_with, computed
from tests.support import patched, recalculated, saved
from xlcalc.files import HostError


def with_stored(formula, **cells):
    book = book_with(A2="=marker", C1="=A2+0", D1="=ICM_EQUITY(A1:A3,B1:B3,2)", D2="=POKER_EQUITY(9)", **cells)
    return patched(saved(book), SHEET, ("<f>marker</f><v></v>", f"<f>{formula}</f><v>3000</v>"))


@pytest.mark.parametrize(
    "formula", ["MYMACRO(1)", "IFERROR(MYMACRO(1),0)", "[1]Other!A1", "C1+1", "A2+1", "SUM(1,", "SUM(B1:B2 B2:B3)"]
)
def test_an_uncomputable_cell_keeps_its_value_and_taints_what_depends_on_it(formula):
    sheet, report = computed(with_stored(formula))
    assert sheet["A2"].value == 3000
    assert "S!A2" in report
    assert "S!D1" in report
    assert "S!D2" not in report
    with pytest.raises(HostError, match="S!D1"):
        computed(with_stored(formula), freeze=True)


def test_taint_follows_chains_and_indirect():
    result = recalculated(with_stored("MYMACRO()", E1="=C1*2", E2="=POT_ODDS(E1,1)", E3='=POT_ODDS(INDIRECT("A"&2),1)'))
    assert result.report.labels(result.report.ours_among(result.report.stale)) == "S!D1, S!E2, S!E3"


def test_no_stored_value_is_an_error_and_not_a_missing_player():
    sheet, report = computed(book_with(A2="=MYMACRO()", D1="=ICM_EQUITY(A1:A3,B1:B3,1)"))
    assert (sheet["A2"].value, sheet["D1"].value) == (None, "#N/A")
    assert "no stored value" in report


def test_an_unrelated_uncomputable_cell_does_not_stop_a_freeze():
    sheet, report = computed(book_with(F1="=MYMACRO()", D1="=ICM_EQUITY(A1:A3,B1:B3,2)"), freeze=True)
    assert sheet["D1"].value == pytest.approx(32.75)
    assert "S!F1" in report


def test_a_misspelt_formula_gets_a_suggestion():
    assert "perhaps you meant ICM_EQUITY" in computed(book_with(D1="=ICM_EQUTY(A1:A3,B1:B3)"))[1]


def test_a_subtotal_over_hidden_rows_is_not_guessed():
    book = book_with(D1="=SUBTOTAL(109,A1:A3)")
    book.active.row_dimensions[2].hidden = True
    assert "hidden" in computed(book)[1]
