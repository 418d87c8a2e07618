import re
from pathlib import Path

import pytest

from tests.support import flat
from tests.templates.filled import Computed, InMemory, stored
from xlcalc import reference
from xlcalc.engine.functions.verified import VERIFIED
from xlcalc.engine.recalc import evaluate
from xlcalc.formulas import FORMULAS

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


def test_the_portuguese_examples_work_as_typed_in_a_brazilian_libreoffice(brazilian_calc):
    calc, text = brazilian_calc, "\n".join(page.read_text(encoding="utf-8") for page in PORTUGUESE)
    calc.open()
    prizes = [10_000, 6000, 4000]
    for cells, values in {"B2:B10": [5000, 3000, 2000], "D2:D10": prizes, "E2:E10": prizes}.items():
        calc.fill(cells, values)
    examples = re.findall(r"[`\n](=[^`\n]+)`?(?: \| ([0-9.]+(?:,([0-9]+))?)(%?))?", text)
    assert len(examples) >= 10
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


def test_every_picture_is_small_and_shown_somewhere():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES + PORTUGUESE)
    for picture in (ROOT / "docs" / "pictures").iterdir():
        assert f"pictures/{picture.name})" in text
        assert picture.stat().st_size < 100_000, picture.name


@pytest.mark.parametrize("page", PAGES + PORTUGUESE, ids=lambda page: page.name)
def test_links_to_a_section_find_its_heading(page):
    for target, section in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8")):
        headings = re.findall(r"(?m)^#+ (.+)", (page.parent / (target or page.name)).read_text(encoding="utf-8"))
        assert section in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(
    "terms",
    [
        {"method": "icm"},
        {},
        {"method": "blend"},
        {"set_aside": 100},
        {"round_to": 50},
        {"agreed": "900 - -", "paid_by": 2},
        {"stacks": "9000 500 500"},
        {"stacks": "9000 500 500", "cap": True},
        {"tip": 100},
        {"round_to": 50, "round_down": True},
    ],
    ids=str,
)
def test_the_worked_examples_of_a_deal_s_terms(terms):
    terms = {"stacks": "5000 3000 2000", "payouts": "1000 600 400", "method": "chips"} | terms
    amounts = flat("DEAL_SETTLE", *(terms.get(argument.name) for argument in FORMULAS["DEAL_SETTLE"].arguments))
    for guide in ("deals.md", "pt/acordos.md"):
        text = re.sub(r"(?<=\d)[.,](?=\d{3})", "", (ROOT / "docs" / guide).read_text(encoding="utf-8"))
        assert re.search("{:.0f}, {:.0f}(,| and| e) {:.0f}".format(*amounts), text), guide


def test_the_director_s_guide_has_the_prizes_of_the_night_in_its_pictures():
    night = InMemory("payouts", True, Prices=[110, 100], Fee_parts=[10], Entries=60, Rebuys=20, Round_to=10)
    prizes = "{:,.0f}, {:,.0f}, {:,.0f}, {:,.0f} and {:,.0f}".format(*night["Prizes"])
    assert prizes in (ROOT / "docs" / "director.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Logged_roi", "ROI of {:+.0%}"),
        ("Played", "after {:.0f} tournaments"),
        ("Low_roi", "from {:+.0%}"),
        ("High_roi", "to {:+.0%}"),
        ("Verdict", "**{}**"),
        ("Balance", "With {:,.0f}"),
        ("Ruin", "a {:.1%} chance"),
        ("Needed", "{:,.0f} is enough"),
        ("Loss_chance", "{:.0%} of such players"),
        ("Usual_downswing", "more than {:,.0f}"),
    ],
)
def test_the_player_s_guide_has_the_figures_of_the_filled_example(name, words):
    guide = (ROOT / "docs" / "bankroll.md").read_text(encoding="utf-8").replace("\N{MINUS SIGN}", "-")
    assert words.format(Computed(stored("bankroll", example=True))[name]) in guide
