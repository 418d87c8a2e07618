import re
from pathlib import Path

import pytest

from xlcalc import reference
from xlcalc.engine.functions.verified import VERIFIED
from xlcalc.engine.recalc import evaluate

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PORTUGUESE = sorted((ROOT / "docs" / "pt").glob("*.md"))


def test_the_reference_is_up_to_date():
    """Building the page runs every example in it. If it is out of date, run: python -m xlcalc.generate"""
    assert (ROOT / "docs" / "formulas.md").read_text(encoding="utf-8") == reference.page()


@pytest.mark.parametrize("page", PAGES + PORTUGUESE, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target


def test_examples_in_the_manual_give_the_numbers_printed_beside_them():
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    examples = re.findall(r"`(=[^`]+)`\s+(?:gives|\|)\s+([-+]?[0-9][0-9,]*(?:\.([0-9]+))?)(%?)", text)
    assert len(examples) >= 3
    for formula, printed, decimals, percent in examples:
        got = evaluate(formula)[0][0] * (100 if percent else 1)
        assert round(got, len(decimals)) == float(printed.replace(",", "")), formula


@pytest.mark.parametrize("page", PORTUGUESE, ids=lambda page: page.name)
def test_the_portuguese_examples_work_as_typed_in_a_brazilian_libreoffice(brazilian_calc, page):
    calc, text = brazilian_calc, page.read_text(encoding="utf-8")
    calc.open()
    prizes = [10_000, 6000, 4000]
    for cells, values in {"B2:B10": [5000, 3000, 2000], "D2:D10": prizes, "E2:E10": prizes}.items():
        calc.fill(cells, values)
    examples = re.findall(r"[`\n](=[^`\n]+)`?(?: \| ([0-9.]+(?:,([0-9]+))?)(%?))?", text)
    assert len(examples) >= 5
    for formula, printed, decimals, percent in examples:
        calc.type("F2", formula)
        got = calc.values("F2")[0][0]
        assert not str(got).startswith(("Err:", "#")), formula
        if printed:
            wanted = float(printed.replace(".", "").replace(",", "."))
            assert round(got * (100 if percent else 1), len(decimals)) == wanted, formula


def test_the_list_of_verified_functions():
    page = (Path(__file__).parents[1] / "docs" / "commands.md").read_text(encoding="utf-8")
    listed = re.search(r"^ABS, .*?\.$", page, re.MULTILINE | re.DOTALL)[0]
    assert listed.rstrip(".").replace(",", "").split() == sorted(name for name in VERIFIED if name[0].isalpha())
