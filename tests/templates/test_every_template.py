import html
import re
from itertools import accumulate
from pathlib import Path

import pytest
from openpyxl.worksheet.formula import ArrayFormula

from tests.hosts.libreoffice.seen import fields_of
from tests.support import parts_of, recalculated, saved, values_of
from tests.templates.filled import built, committed_file, every_workbook, frozen, stored
from xlcalc import templates
from xlcalc.formulas import FORMULAS
from xlcalc.templates.kit import look
from xlcalc.templates.saving import to_bytes

WORKBOOKS = Path(__file__).parents[2] / "workbooks"
RELEASED = Path(__file__).parents[1] / "released"
FORMULA = re.compile(r"<f[ >].*?</f>")
NUMBER = re.compile(r"<v>(-?[0-9]+(?:\.[0-9]+)?(?:e[+-]?[0-9]+)?)</v>")


@pytest.mark.slow
@every_workbook
def test_the_committed_file_is_up_to_date_and_computes_without_complaint(name, portable, language):
    """If not, run: python -m xlcalc.generate"""
    result = templates.compute(name, portable, language=language)
    assert result.report.lines() == []
    committed, fresh = parts_of(committed_file(name, portable, language).read_bytes()), parts_of(result.to_bytes())
    assert committed.keys() == fresh.keys()
    for part in fresh.keys() - {"docProps/app.xml"}:
        old, new = (NUMBER.split(parts[part].decode()) for parts in (committed, fresh))
        assert old[::2] == new[::2], part
        assert list(map(float, old[1::2])) == pytest.approx(list(map(float, new[1::2])), rel=1e-6, abs=1e-6), part


@every_workbook
def test_the_committed_file_has_the_builder_s_formulas_and_says_ok(name, portable, language):
    """If not, run: python -m xlcalc.generate"""
    content = committed_file(name, portable, language).read_bytes()
    committed, fresh = parts_of(content), parts_of(to_bytes(built(name, portable, language)))
    for part in (part for part in fresh if part.startswith("xl/worksheets/sheet")):
        old, new = (FORMULA.findall(html.unescape(parts[part].decode())) for parts in (committed, fresh))
        assert old == new, part
    book = stored(name, portable, language)
    assert all(sheet["A3"].value.startswith("OK:") for sheet in book)
    assert not {name.upper() for name in book.defined_names} & set(FORMULAS)


@pytest.mark.slow
@pytest.mark.parametrize("typed", [None, "oops"])
@pytest.mark.parametrize(("name", "portable"), [edition for edition in templates.EDITIONS if edition[0] != "selfcheck"])
def test_empty_or_wrong_inputs_give_a_sentence_and_no_raw_error(name, portable, typed):
    book = templates.build(name, portable)
    for sheet in book:
        for cell in list(sheet._cells.values()):
            if cell.fill == look.INPUT.fill and type(cell).__name__ == "Cell":
                cell.value = typed
    for sheet in values_of(recalculated(saved(book)).to_bytes()).worksheets[:-1]:
        assert re.fullmatch(r"(?!OK).{15,}\.", sheet["A3"].value), sheet.title
        shown = (cell for row in sheet.iter_rows() for cell in row)
        assert [cell.coordinate for cell in shown if cell.data_type == "e"] == [], sheet.title


def depth(formula):
    brackets = re.findall(r"[()]", re.sub(r'"[^"]*"', "", formula))
    return max(accumulate(1 if bracket == "(" else -1 for bracket in brackets), default=0)


@every_workbook
def test_formulas_keep_within_excels_limits(name, portable, language):
    for sheet in built(name, portable, language):
        assert len(sheet.title) <= 31
        for rule in sheet.data_validations.dataValidation:
            assert max(len(rule.error), len(rule.formula1)) <= 255
        for cell in sheet._cells.values():
            if isinstance(cell.value, ArrayFormula):
                assert len(cell.value.text) <= 255, "the add-in could not enter it again"
            elif cell.data_type == "f":
                assert not re.search(r"\([a-z]+\)", re.sub(r'"[^"]*"', "", cell.value)), "a blank has no value"
                assert len(cell.value) <= 8192
                assert depth(cell.value) <= 64
                assert max(map(len, re.findall(r'"[^"]*"', cell.value)), default=0) <= 255, cell.coordinate


@pytest.mark.parametrize("name", [name for name in templates.NAMES if name != "selfcheck"])
def test_a_frozen_copy_says_so_and_turns_red_once_any_input_differs(bare_calc, tmp_path, name):
    path = tmp_path / "frozen.xlsx"
    path.write_bytes(frozen(name))
    statuses = [sheet["A3"].value for sheet in values_of(path.read_bytes()).worksheets[:-1]]
    assert all(re.fullmatch("OK: .* This copy is frozen.*", status) for status in statuses)
    bare_calc.open(path.as_uri())
    bare_calc.recalculate()
    assert [rows[2][0] for rows in bare_calc.sheets().values()] == statuses
    for input_name, field in fields_of(name).items():
        if field.is_input:
            cells = [None if value == "" else value for (value,) in bare_calc.values(input_name)]
            bare_calc.fill(input_name, [0 if cells[0] is None else None, *cells[1:]])
            status = bare_calc.values(f"{field.sheet}!A3")[0][0]
            assert status.startswith(f'This copy is frozen, and "{field.label}" has changed')
            bare_calc.fill(input_name, cells)


@pytest.mark.parametrize("name", ["deal", "bubble"])
def test_without_xlcalc_an_edit_says_what_to_install(bare_calc, name):
    bare_calc.open((WORKBOOKS / f"{name}.xlsx").as_uri(), True)
    bare_calc.fill("Stacks", [9000, 52_000, 14_000, 26_000])
    assert "xlcalc install" in bare_calc.values("A3")[0][0]


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*/*.xlsx")), ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_the_names_of_a_released_workbook_s_inputs_and_results_stay(path):
    old = values_of(path.read_bytes())
    shown = {
        name
        for name, definition in old.defined_names.items()
        if not re.search(r"^_|!\$B[A-Z]\$", f"{name}{definition.attr_text}")  # workings, which 0.1.0 has in columns
    }
    assert shown <= set(built(path.stem.partition("-")[0], "portable" in path.stem).defined_names)


def test_no_chart_is_left_for_excel_to_give_a_title():
    parts = [item for path in WORKBOOKS.rglob("*.xlsx") for item in parts_of(path.read_bytes()).items()]
    charts = [content for part, content in parts if part.startswith("xl/charts/")]
    assert charts
    assert all(b'<chart><autoTitleDeleted val="1"/>' in chart for chart in charts)
