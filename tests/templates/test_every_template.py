import html
import re
from itertools import accumulate
from pathlib import Path

import pytest
from openpyxl.worksheet.formula import ArrayFormula

from tests.hosts.libreoffice.seen import fields_of
from tests.support import parts_of, recalculated, saved, values_of
from tests.templates.filled import built, committed_file, every_workbook, example_of, frozen, stored
from xlcalc import templates
from xlcalc.formulas import FORMULAS
from xlcalc.templates.kit import look
from xlcalc.templates.kit.calls import calls_xlcalc
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.saving import to_bytes

WORKBOOKS = Path(__file__).parents[2] / "workbooks"
RELEASED = Path(__file__).parents[1] / "released"
FORMULA = re.compile(r"<f[ >].*?</f>")
NUMBER = re.compile(r"<v>(-?[0-9]+(?:\.[0-9]+)?(?:e[+-]?[0-9]+)?)</v>")


@pytest.mark.slow
@every_workbook
def test_the_committed_file_is_up_to_date_and_computes_without_complaint(workbook):
    """If not, run: python -m xlcalc.generate"""
    result = templates.compute(workbook)
    assert result.report.lines() == []
    committed, fresh = parts_of(committed_file(*workbook).read_bytes()), parts_of(result.to_bytes())
    assert committed.keys() == fresh.keys()
    for part in fresh.keys() - {"docProps/app.xml"}:
        old, new = (NUMBER.split(parts[part].decode()) for parts in (committed, fresh))
        assert old[::2] == new[::2], part
        assert list(map(float, old[1::2])) == pytest.approx(list(map(float, new[1::2])), rel=1e-6, abs=1e-6), part


@every_workbook
def test_a_filled_one_says_ok(workbook):
    book, starts_empty = stored(*workbook), workbook.name in ("deal", "payouts", "bankroll") and not workbook.example
    assert {sheet["A3"].value.startswith("OK") for sheet in book} == {not starts_empty}
    assert not {name.upper() for name in book.defined_names} & set(FORMULAS)


@pytest.mark.parametrize("name", templates.NAMES)
def test_the_committed_file_has_the_builder_s_formulas(name):
    """If not, run: python -m xlcalc.generate"""
    committed, fresh = parts_of(committed_file(name).read_bytes()), parts_of(to_bytes(built(name)))
    for part in (part for part in fresh if part.startswith("xl/worksheets/sheet")):
        old, new = (FORMULA.findall(html.unescape(parts[part].decode())) for parts in (committed, fresh))
        assert old == new, part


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


@pytest.mark.slow
@every_workbook
def test_formulas_keep_within_excels_limits(workbook):
    for sheet in built(*workbook):
        assert len(sheet.title) <= 31
        for rule in sheet.data_validations.dataValidation:
            assert max(len(words or "") for words in (rule.prompt, rule.formula1)) <= 255
            guards_a_result = rule.formula1 == "FALSE"
            assert not rule.showErrorMessage or guards_a_result or rule.type == "list", "it throws away what was typed"
        for cell in sheet._cells.values():
            if cell.data_type == "f":
                formula = getattr(cell.value, "text", cell.value)
                if isinstance(cell.value, ArrayFormula) and calls_xlcalc(Expr(formula)):
                    assert len(formula) <= 255, "the add-in could not enter it again"
                assert not re.search(r"\([a-z]+\)", re.sub(r'"[^"]*"', "", formula)), "a blank has no value"
                assert len(formula) <= 8192
                assert depth(formula) <= 64
                assert max(map(len, re.findall(r'"[^"]*"', formula)), default=0) <= 255, cell.coordinate


@pytest.mark.parametrize("name", [name for name in templates.NAMES if name != "selfcheck"])
def test_a_frozen_copy_says_so_and_turns_red_once_any_input_differs(bare_calc, tmp_path, name):
    path = tmp_path / "frozen.xlsx"
    path.write_bytes(frozen(name))
    statuses = [sheet["A3"].value for sheet in values_of(path.read_bytes()).worksheets[:-1]]
    assert all(re.fullmatch("OK.* This copy is frozen.*", status) for status in statuses)
    bare_calc.open(path.as_uri())
    assert [rows[2][0] for rows in bare_calc.sheets().values()] == statuses
    for input_name, field in fields_of(name).items():
        if field.is_input:
            cells = bare_calc.values(input_name)
            bare_calc.fill(input_name, [[0 if cells[0][0] == "" else None, *cells[0][1:]], *cells[1:]])
            status = bare_calc.values(f"{field.sheet}!A3")[0][0]
            assert status.startswith(f'This copy is frozen, and "{field.label}" has changed')
            bare_calc.fill(input_name, cells)


@pytest.mark.parametrize("is_frozen", [False, True])
def test_the_first_change_after_saving_and_opening_again_is_followed(bare_calc, tmp_path, is_frozen):
    """LibreOffice trusts the stored values of all but array formulas."""
    first, again = tmp_path / "first.xlsx", tmp_path / "again.xlsx"
    first.write_bytes(frozen("deal") if is_frozen else committed_file("deal", portable=True).read_bytes())
    bare_calc.open(first.as_uri())
    for name, values in example_of("deal").items():
        bare_calc.fill(name, values)
    bare_calc.save(again.as_uri(), "Calc MS Excel 2007 XML")
    bare_calc.open(again.as_uri())
    bare_calc.type("O6", "5300")
    assert ('"Prize" has changed' if is_frozen else "share 13,900") in bare_calc.shown("A3")


@pytest.mark.parametrize("name", ["deal", "bubble"])
def test_without_xlcalc_an_edit_says_what_to_install(bare_calc, name):
    bare_calc.open(committed_file(name, example=True).as_uri(), True)
    bare_calc.fill("Stacks", [9000, 52_000, 14_000, 26_000])
    assert "xlcalc install" in bare_calc.values("A3")[0][0]


@every_workbook
def test_the_names_that_a_manual_has_shown_stay(workbook):
    released = [line.split() for path in RELEASED.glob("*/names.txt") for line in path.read_text().splitlines()]
    shown = {name for template, *names in released if template == workbook.name for name in names}
    if workbook.portable:
        shown -= {"Other_players", "Other_chips", "Band_places", "Band_prizes"}  # it has no sheet Prizes
    assert shown <= set(stored(*workbook).defined_names)


def test_no_chart_is_left_for_excel_to_give_a_title():
    parts = [item for path in WORKBOOKS.rglob("*.xlsx") for item in parts_of(path.read_bytes()).items()]
    charts = [content for part, content in parts if part.startswith("xl/charts/")]
    assert charts
    assert all(b'<chart><autoTitleDeleted val="1"/>' in chart for chart in charts)
