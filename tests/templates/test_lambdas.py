"""The workbook `formulas`: its named LAMBDAs against xlcalc's own formulas, their stored form, and its sheet."""

import html
import random
import re

import ironcalc
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.utils.formulas import FORMULAE

import xlcalc
from tests.support import all_cases, column, parts_of, patched, recalculated, values_of
from tests.templates import fit
from tests.templates.by_lambdas import FILE, disagreement, in_ironcalc, random_call
from tests.templates.filled import committed_file
from tests.templates.test_every_template import depth
from xlcalc import templates
from xlcalc.formulas import FORMULAS
from xlcalc.languages import ENGLISH, Language, codes
from xlcalc.reading.cells import to_grid
from xlcalc.templates.portable import lambdas

NAMES = list(lambdas.formulas())
PLAIN_TEXT = re.compile(r" *(?:-|[0-9]+(?:\.[0-9]{1,2})?(?:(?: +| */ *|, )[0-9]+(?:\.[0-9]{1,2})?)*)? *")
every_language = pytest.mark.parametrize("language", list(map(Language, codes())), ids=codes())


def disagreements(calls, may_refuse=lambda call: False):
    found = (
        disagreement(call, result, may_refuse(call)) for call, result in zip(calls, in_ironcalc(calls), strict=True)
    )
    return list(filter(None, found))


def has_missing_form(call):
    """As the manual's table has it: any text but plain numbers and plain lists of them."""
    texts = [cell for value in call[1] for cell in to_grid(value, "").cells if isinstance(cell, str)]
    return any(not PLAIN_TEXT.fullmatch(text) or re.search(r"(?<![0-9.])0[0-9]|[0-9] [0-9].*/", text) for text in texts)


def test_every_reference_case():
    calls = [(case["call"], case["args"]) for case in all_cases().values() if case["call"] in NAMES]
    assert {name for name, _ in calls} == set(NAMES)
    assert disagreements(calls, has_missing_form) == []


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("count", "players"), [(40, 9), *(pytest.param(*each, marks=pytest.mark.slow) for each in [(400, 9), (40, 50)])]
)
def test_random_calls(name, count, players):
    rng = random.Random(f"{name}{count}{players}")
    assert disagreements([random_call(name, rng, players) for _ in range(count)]) == []


PIECES = [*["5", "12", "300", "850", "5000", "0", " ", " "] * 4, *"/,.-+%$ekM\n;:", ", ", "000", " 1/2", "E2"]


@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join), min_size=30, max_size=30))
@settings(max_examples=15)
def test_any_text_gives_the_add_in_s_answer_or_an_error(texts):
    calls = [
        call
        for text in texts
        for call in [
            ("DEAL_ROUND", [text, 0]),
            ("CHIP_CHOP", [column([text, "12.5", 300]), text]),
            ("POT_ODDS", [text, 50]),
        ]
    ]
    assert disagreements(calls, lambda call: True) == []


@pytest.mark.parametrize(
    "call",
    [
        ("ICM_EQUITY", [column(range(1, 52)), 100]),
        ("ICM_EQUITY", ["5 3", 100, None, column(range(1, 50))]),
        ("ICM_EQUITY", [column([5, 3] + [None] * 1999), 100]),
        ("ICM_EQUITY", [column([1e16, 3]), 100]),
        ("DEAL_ROUND", [column([1e10, 3]), 0.01]),
    ],
)
def test_past_a_limit_is_an_error(call):
    assert xlcalc.call(call[0], *call[1])
    assert in_ironcalc([call]) == ["#NUM!"]


def test_what_is_impossible_or_doubtful_is_an_error():
    calls = [
        ("ICM_EQUITY", ["12 500 8 300", 100]),
        ("ICM_EQUITY", ["5 3", "20 80"]),
        ("ICM_EQUITY", ["5 3", column([50, 30, 20, 40])]),
        ("ICM_EQUITY", ["5 3 2", column([50, None, 20])]),
        ("ICM_EQUITY", [[[5, 3], [2, 1]], 100]),
        ("ICM_EQUITY", [column([5, "#N/A", 3]), 100, 1]),
        ("ICM_EQUITY", [column([5, True, 3]), 100]),
        ("ICM_EQUITY", [column(["Chips", 5, 3]), 100]),
        *(("ICM_EQUITY", ["5 3", 100, player]) for player in (0, 1.5, -1, column([1, 2]))),
        ("CHIP_CHOP", ["5 3", 100, None, None, None, 2]),
        ("POT_ODDS", [column([1, 2]), column([1, 2, 3])]),
        ("POKER_EQUITY", [column([9, None])]),
    ]
    assert all(isinstance(result, str) for result in in_ironcalc(calls))
    assert disagreements(calls) == []


@pytest.mark.parametrize("players", [2, 3, 7, 16, 30, 50])
def test_icm_is_close_enough_for_the_ties_of_rounding(players):
    rng = random.Random(players)
    prizes = column(sorted((rng.random() for _ in range(players)), reverse=True))
    tables = [[10 ** rng.uniform(0, spread) for _ in range(players)] for spread in (0, 1, 14)]
    calls = [("ICM_EQUITY", [column(stacks), prizes]) for stacks in tables]
    for (name, arguments), result in zip(calls, in_ironcalc(calls), strict=True):
        (alone,) = in_ironcalc([(name, [*arguments, 2])])
        assert alone == pytest.approx(result[1][0], abs=1e-13)
        assert result == [pytest.approx(row, abs=1e-13) for row in xlcalc.call(name, *arguments)]


@every_language
def test_each_name_has_the_add_in_s_arguments_and_help_and_there_are_no_others(language):
    book = openpyxl.load_workbook(committed_file("formulas", True, language))
    assert sorted(book.defined_names) == sorted(NAMES)
    assert [(sheet.defined_names, sheet.print_area) for sheet in book] == [({}, "")]
    for name, defined in book.defined_names.items():
        declared = [f"{'_xlop' if each.optional else '_xlpm'}.{each.name}" for each in FORMULAS[name].arguments]
        assert defined.attr_text.startswith(f"_xlfn.LAMBDA({','.join(declared)},_xlfn.LET(")
        assert (defined.comment == FORMULAS[name].help) == (language == ENGLISH)
        assert 0 < len(defined.comment) <= 255


@pytest.mark.parametrize("name", NAMES)
def test_a_name_keeps_within_excel_s_limits(name):
    formula = lambdas.formulas()[name]
    code = re.sub(r'"[^"]*"', "", formula)
    assert len(lambdas.stored(formula)) <= 8192
    assert depth(formula) <= 64
    assert set(re.findall(r"\b([A-Z][A-Z0-9]*)\(", code)) - FORMULAE <= lambdas.NEWER_FUNCTIONS.keys()
    variables = set(re.findall(r"\b[a-z]\w*", code))
    assert len(variables) <= 126, "a LET may hold no more"
    assert not [each for each in variables if re.fullmatch(r"[a-z]{1,3}[0-9]+|r[0-9]*(c[0-9]*)?|c[0-9]*", each)]


@pytest.mark.parametrize(
    "saved",
    [
        # As Excel saved them: in the workbook of edugca/xlMATRIX, and then in those that IronCalc is tested on.
        "_xlfn.LAMBDA(_xlpm.matrix,_xlop.norm,_xlfn.LET(_xlpm.norm, IF(_xlfn.ISOMITTED(_xlpm.norm), 1, _xlpm.norm), "
        "SUM(ABS(_xlpm.matrix) ^ _xlpm.norm) ^ (1 / _xlpm.norm)))",
        "_xlfn.LET(_xlpm.area, _xlfn.LAMBDA(_xlpm.x,_xlpm.y,_xlpm.x*_xlpm.y), _xlpm.area(D1,E1))",
        "_xlfn.MAP(A1:C2,A5:C6,_xlfn.LAMBDA(_xlpm.x,_xlpm.y, _xlpm.x*_xlpm.y))",
        "_xlfn.REDUCE(0,A1:C2, _xlfn.LAMBDA(_xlpm.x,_xlpm.y, SQRT(_xlpm.x*_xlpm.x+_xlpm.y*_xlpm.y)))",
        "_xlfn._xlws.FILTER(A1:A4,A1:A4>10)",
        "_xlfn.TEXTSPLIT(A26,,)",
        "_xlfn.TOCOL(A1:D4)",
        "_xlfn.SEQUENCE(2)",
    ],
)
def test_the_stored_form_is_that_of_excel(saved):
    assert lambdas.stored(re.sub(r"_xl\w\w\.", "", re.sub(r"_xlop\.(\w+)", r"[\1]", saved))) == saved


@every_language
def test_the_shipped_file_is_up_to_date_and_stores_no_pass(language):
    workbook = templates.Workbook("formulas", True, language)
    content = committed_file(*workbook).read_bytes()
    fresh, shipped = parts_of(templates.content(workbook)), parts_of(content)
    assert [part for part in fresh if fresh[part] != shipped[part] and part != "docProps/app.xml"] == []
    shown = [str(cell) for row in values_of(content).active.values for cell in row]
    assert not [text for text in shown if text.startswith("OK") or text == language.translate("pass")]


def status_in_ironcalc(path):
    model = ironcalc.load_from_xlsx(str(path), "en", "UTC", "en")
    model.evaluate()
    return model.get_cell_value(0, 3, 1)


@every_language
def test_the_sheet_passes_in_ironcalc_and_in_recalc(language):
    path = committed_file("formulas", True, language)
    result = recalculated(path.read_bytes())
    book = values_of(result.to_bytes())
    assert result.report.lines() == []
    assert book.active["A3"].value == status_in_ironcalc(path)
    assert book.active["A3"].value.startswith("OK: ")
    assert xlcalc.__version__ in book.active["A2"].value
    assert [cell.value for cell in book.active["E"][5:11]] == [7700, 6500, 5800, 0, 0, 0]
    assert {name: each.attr_text for name, each in book.defined_names.items()} == {
        name: lambdas.stored(formula) for name, formula in lambdas.formulas().items()
    }


@pytest.mark.slow
@every_language
def test_every_text_fits_its_cell(language):
    assert (
        fit.misfits(values_of(recalculated(committed_file("formulas", True, language).read_bytes()).to_bytes())) == []
    )


def status_with(tmp_path, name, change):
    definition = html.escape(lambdas.stored(lambdas.formulas()[name]), quote=False)
    assert change(definition) != definition
    (tmp_path / "wrong.xlsx").write_bytes(
        patched(FILE.read_bytes(), "xl/workbook.xml", (definition, change(definition)))
    )
    return status_in_ironcalc(tmp_path / "wrong.xlsx")


@pytest.mark.parametrize("name", NAMES)
def test_the_sheet_fails_if_any_argument_is_ignored(tmp_path, name):
    for argument in (each.name for each in FORMULAS[name].arguments if each.optional and each.name != "player"):
        ignored = f'IF(_xlfn.ISOMITTED(_xlpm.{argument}),"",_xlpm.{argument})'
        assert status_with(tmp_path, name, lambda text: text.replace(ignored, '""')).startswith("FAIL"), argument  # noqa: B023


@pytest.mark.parametrize("name", NAMES)
def test_the_sheet_fails_if_only_a_spilled_result_is_wrong(tmp_path, name):
    """The two that give one number are made wrong in it."""
    wrong = (
        "_xlpm.all*1.001"
        if name in ("ICM_BUBBLE_CALL", "ICM_RISK_PREMIUM")
        else "_xlpm.all+(_xlfn.SEQUENCE(ROWS(_xlpm.all))=3)"
    )

    def change(text):
        return text.replace("_xlfn.LET(", "_xlfn.LET(_xlpm.all,_xlfn.LET(", 1)[:-1] + f",{wrong}))"

    assert re.match("FAIL: [12] of", status_with(tmp_path, name, change))


def test_a_frozen_copy_claims_no_pass():
    sheet = values_of(recalculated(FILE.read_bytes()).to_bytes(freeze=True)).active
    assert sheet["A3"].value.startswith("This copy is frozen")
    assert "pass" not in [cell.value for cell in sheet["D"]]


def test_libreoffice_computes_the_names_with_the_extension(calc):
    calc.open(FILE.as_uri(), True)
    assert calc.shown("A3").startswith("OK: all 32")
    calc.type("B9", "5000")
    calc.type("B13", '=ICM_EQUITY("5k 3k 2k";"50 30 20";1)')
    assert calc.values("G6:G9") == [[5000]] * 4
    assert calc.values("B13") == [[pytest.approx(38.392857142857)]]


def test_without_the_extension_a_pass_that_another_program_stored_turns_to_a_fail(bare_calc, tmp_path):
    (tmp_path / "passed.xlsx").write_bytes(recalculated(FILE.read_bytes()).to_bytes())
    for path in (FILE, tmp_path / "passed.xlsx"):
        bare_calc.open(path.as_uri(), True)
        assert bare_calc.shown("A3").startswith("FAIL: 32 of 32")
        assert bare_calc.values("D15:D46") == [["FAIL"]] * 32
