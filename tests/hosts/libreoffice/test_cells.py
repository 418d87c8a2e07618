import re
from pathlib import Path

import pytest

from tests.support import flat
from xlcalc.formulas import FORMULAS


@pytest.fixture
def sheet(calc):
    calc.open()
    calc.fill("A1:A4", [3000, None, "1.000"])
    calc.fill("B1:B2", [100])
    calc.fill("C1:C1", [1])
    calc.type("C2", "=NA()")
    calc.type("C3", "=2")
    return calc


@pytest.mark.parametrize(
    ("formula", "want"),
    [
        ("=POKER_EQUITY(23;;4)", 0.5),
        ("=poker_equity(23;1)", 0.5),
        ("=ICM_EQUITY(A1:A4;B1:B2;3)", 25),
        ("=ICM_EQUITY(A1:A4;B1;1;Z9)", 75),
        ("=ICM_EQUITY(A:A;B:B;7)", 0),
        ("=SUM(ICM_EQUITY(A:A;{60;40}))", 100),
        ('=CHIP_CHOP("9 1";"100";1;0;0;TRUE())', 90),
        ("=POKER_EQUITY(48)", "#NUM!"),
        ("=POKER_EQUITY(9;Z1)", "#VALUE!"),
        ("=POKER_EQUITY(9;;Z1)", "#VALUE!"),
        ("=POKER_EQUITY(9;0)", "#VALUE!"),
        ("=SUM(POKER_EQUITY({8;9};Z1))", "#VALUE!"),
        ("=RUNNER_RUNNER(10;Z1)", "#VALUE!"),
        ("=SUM(FIELD_STACKS(3;900;Z1))", "#VALUE!"),
        ('=ICM_FUTURE("9 5 3";"60 40";0.5;1;Z1;Z1;Z1;1)', "#VALUE!"),
        ('=POKER_EQUITY(9;"0")', 0),
        ('=MAX(FIELD_STACKS(3;900;"0"))', 300),
        ('=POKER_EQUITY(23;Z1&"";4;Z1)', 0.5),
        ("=POKER_EQUITY(0;0)", 0),
        ("=POKER_EQUITY(50;3;0)", 1),
        ('=LEFT(XLCALC_WHY("POKER_EQUITY";9;;Z1);33)', "board_cards is 0 or an empty cell"),
        ('=POKER_EQUITY("nove ñ 九")', "#VALUE!"),
        ("=POKER_EQUITY(C2)", "#N/A"),
        ("=ICM_EQUITY(C1:C3;100;1)", "Err:504"),  # LibreOffice's own refusal of a range with an error
        ('=LEFT(XLCALC_WHY("POKER_EQUITY";"九");11)', 'outs is "九"'),
        ('=LEN(XLCALC_WHY("POKER_EQUITY";9;;4))', 0),
    ],
)
def test_typed_formula(sheet, formula, want):
    sheet.type("E1", formula)
    assert sheet.values("E1") == [[want]]


def test_an_array_follows_its_cells(sheet):
    sheet.type_array("E1:E4", "=ICM_EQUITY(A1:A4;B1:B2)")
    assert sheet.values("E1:E4") == [[75], [0], [25], [0]]
    sheet.fill("A2:A2", [4000])
    assert sheet.values("E1:E4") == [[37.5], [50], [12.5], [0]]


def test_the_wizard_has_help_for_everything(calc):
    wizard = calc.wizard()
    for name, formula in FORMULAS.items():
        description, arguments = wizard[name]
        assert description == formula.help
        assert [label for label, _ in arguments] == [argument.name for argument in formula.arguments]
        assert all(argument.help in text for (_, text), argument in zip(arguments, formula.arguments, strict=True))


def test_the_manual_s_recipe_for_your_own_sheet_survives_inserting_and_sorting(calc):
    guide = (Path(__file__).parents[3] / "docs" / "deals.md").read_text(encoding="utf-8")
    recipe = re.search(r"`(=ICM_CHOP\(\$B[^`]*)`", guide)[1].replace(",", ";")
    stacks, prizes = {"Ann": 2000, "Bo": 5000, "Cy": 500, "Di": 3000}, [10_000, 6000, 4000, 2500]
    want = dict(zip(stacks, flat("ICM_CHOP", list(stacks.values()), prizes, None, 500, 5), strict=True))
    calc.open()
    for cells, values in {"A2:A10": list(stacks), "B2:B10": list(stacks.values()), "E2:E10": prizes}.items():
        calc.fill(cells, values)
    calc.type("C2", recipe)
    for row in range(3, 11):
        calc.paste("C2", f"C{row}", False)
    for edit in [
        ("insert", "A1", True),  # a title
        ("insert", "A3", True),  # between the headings and the first player
        ("sort", "A4:C12", 1, False),
        ("sort", "A4:B7", 0, False),
        ("insert", "A5:C5", False),
    ]:
        getattr(calc, edit[0])(*edit[1:])
        assert {name: amount for name, _, amount in calc.values("A1:C20") if name} == want, edit
