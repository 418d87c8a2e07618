import pytest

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
