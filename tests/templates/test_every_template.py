import re
from pathlib import Path

import pytest
from openpyxl.worksheet.formula import ArrayFormula

from tests.support import parts_of, recalculated, saved, values_of
from xlcalc import templates
from xlcalc.formulas import FORMULAS
from xlcalc.templates import look

WORKBOOKS = Path(__file__).parents[2] / "workbooks"
NUMBER = re.compile(r"<v>(-?[0-9]+(?:\.[0-9]+)?(?:e[+-]?[0-9]+)?)</v>")
every_template = pytest.mark.parametrize("name", templates.NAMES)


@every_template
def test_the_committed_file_is_up_to_date(name):
    """If not, run: python -m xlcalc.templates"""
    committed, fresh = parts_of((WORKBOOKS / f"{name}.xlsx").read_bytes()), parts_of(templates.compute(name).to_bytes())
    assert committed.keys() == fresh.keys()
    for part in fresh.keys() - {"docProps/app.xml"}:
        old, new = (NUMBER.split(parts[part].decode()) for parts in (committed, fresh))
        assert old[::2] == new[::2], part
        assert list(map(float, old[1::2])) == pytest.approx(list(map(float, new[1::2])), rel=1e-6, abs=1e-6), part


@every_template
def test_the_sample_computes_without_complaint(name):
    result = templates.compute(name)
    assert result.report.lines() == []
    book = values_of(result.to_bytes())
    assert all(sheet["A3"].value.startswith("OK:") for sheet in book)
    assert not {name.upper() for name in book.defined_names} & set(FORMULAS)


@pytest.mark.parametrize("typed", [None, "oops"])
@pytest.mark.parametrize("name", [name for name in templates.NAMES if name != "selfcheck"])
def test_empty_or_wrong_inputs_give_a_sentence_and_no_raw_error(name, typed):
    book = templates.build(name)
    for sheet in book:
        for cell in list(sheet._cells.values()):
            if cell.fill == look.INPUT.fill and type(cell).__name__ == "Cell":
                cell.value = typed
    for sheet in values_of(recalculated(saved(book)).to_bytes()):
        assert re.fullmatch(r"(?!OK).{15,}\.", sheet["A3"].value), sheet.title
        shown = (cell for row in sheet.iter_rows(max_col=52) for cell in row)
        assert [cell.coordinate for cell in shown if cell.data_type == "e"] == [], sheet.title


@every_template
def test_formulas_keep_within_excels_limits(name):
    for sheet in templates.build(name):
        for cell in sheet._cells.values():
            if isinstance(cell.value, ArrayFormula):
                assert len(cell.value.text) <= 255, "the add-in could not enter it again"
            elif cell.data_type == "f":
                assert len(cell.value) <= 8192
                assert max(map(len, re.findall(r'"[^"]*"', cell.value)), default=0) <= 255, cell.coordinate
