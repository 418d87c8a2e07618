import re
from pathlib import Path

import pytest

from xlcalc import reference
from xlcalc.hosts.headless.functions.proven import PROVEN
from xlcalc.hosts.headless.recalc import evaluate

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_reference_is_up_to_date():
    """Building the page runs every example in it. If it is out of date, run: python -m xlcalc.reference"""
    assert (ROOT / "docs" / "formulas.md").read_text(encoding="utf-8") == reference.page()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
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


def test_the_list_of_proven_functions():
    page = (Path(__file__).parents[1] / "docs" / "commands.md").read_text(encoding="utf-8")
    listed = re.search(r"^ABS, .*?\.$", page, re.MULTILINE | re.DOTALL)[0]
    assert listed.rstrip(".").replace(",", "").split() == sorted(name for name in PROVEN if name[0].isalpha())
