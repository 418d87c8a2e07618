"""The portable editions in a LibreOffice without our extension, and the others with it, against xlcalc.call."""

import random
import re
from pathlib import Path

import pytest

import xlcalc
from tests.support import WSOP_PRIZES, WSOP_STACKS, flat
from tests.templates.filled import built
from xlcalc import templates

WORKBOOKS = Path(__file__).parents[2] / "workbooks"
TABLES = 200
# Each of these is in Excel 2010, and in Google's list of the functions of Sheets.
OLD_AND_EVERYWHERE = """
    ABS ADDRESS AND ATAN CHOOSE COLUMN COS COUNT COUNTA COUNTIF EXP FIND FIXED IF IFERROR INDEX INT ISNUMBER LARGE LEFT
    LEN LOWER MATCH MAX MID MIN MOD N NOT OR PRODUCT REPT RIGHT ROUND ROUNDUP ROW ROWS SIN SQRT SUM SUMPRODUCT
    TRIM UPPER
"""


class Sheet:
    def __init__(self, calc, name, portable):
        self.calc = calc
        calc.open((WORKBOOKS / ("portable" * portable) / f"{name}.xlsx").as_uri(), True)

    def fill(self, **inputs):
        for name, values in inputs.items():
            self.calc.fill(name, values if isinstance(values, list) else [values])
        return self.calc.values("A3")[0][0]

    def __getitem__(self, name):
        cells = [cell for (cell,) in self.calc.values(name)]
        return cells[0] if len(cells) == 1 else [cell for cell in cells if cell != ""]


@pytest.fixture(params=["portable", "add-in"])
def open_edition(request, needs_libreoffice):
    portable = request.param == "portable"
    calc = request.getfixturevalue("bare_calc" if portable else "calc")
    return lambda name: Sheet(calc, name, portable)


def random_stacks(dice, seats):
    players = dice.choice([2, 3, 4, 5, 6, 9, seats, dice.randint(2, seats)])
    sizes = dice.choice(
        [
            lambda: dice.randint(1, 4) * 50_000,  # ties
            lambda: dice.randint(1, 400) * 5000,
            lambda: round(10 ** dice.uniform(2.5, 6.5)),
        ]
    )
    stacks = [sizes() for _ in range(players)]
    for _ in range(dice.randint(0, min(seats - players, 2))):
        stacks.insert(dice.randrange(len(stacks)), None)
    return stacks


def random_prizes(dice, most):
    unit = dice.choice([0.01, 1, 50, 1000])
    prizes = (round(dice.randint(1, dice.choice([3, 100, 100])) * unit + 20, 2) for _ in range(dice.randint(1, most)))
    return sorted(prizes, reverse=True)


def expected_deal(stacks, prizes, method, cap, aside, unit, figures):
    """The agreed amounts, from the formulas alone."""
    chips = [stack for stack in stacks if stack]
    in_play = (prizes + [0] * len(chips))[: len(chips)]
    chop = {"ICM": ["ICM_CHOP"], "Even split": ["EVEN_CHOP"], "Chip chop": ["CHIP_CHOP", 0, cap]}[method]
    amounts = flat(chop[0], chips, prizes, None, aside, *chop[1:])
    top = max((sum(in_play[:count]) - aside) / count for count in range(1, len(chips) + 1))
    if any(figures):
        amounts = flat("DEAL_ADJUST", amounts, figures, None, in_play[-1])
    free = [0 if figure else amount for figure, amount in zip(figures, amounts, strict=True)]
    most = None if max(free) > top * (1 + 1e-13) else -(-round(100 * top, 4) // 1) / 100
    rounded = flat("DEAL_ROUND", free, unit or 0.01, None, in_play[-1], most)
    return [figure or amount for figure, amount in zip(figures, rounded, strict=True)]


def test_random_deals_agree_to_the_cent(open_edition):
    deal, dice = open_edition("deal"), random.Random(13)
    deal.fill(Chips_in_play=None, Players=[])
    for _ in range(TABLES):
        stacks, prizes = random_stacks(dice, 30), random_prizes(dice, 30)
        players = sum(map(bool, stacks))
        in_play = (prizes + [0] * players)[:players]
        spare, unit = sum(in_play) - players * in_play[-1], dice.choice([None, None, 1, 5, 100])
        aside = dice.choice([0, 0, dice.randint(0, int(spare / 2) // 100) * 100])
        figure = round(in_play[-1] + dice.random() * spare / 3, 2) if spare > 30 and dice.random() < 0.3 else None
        figures = [figure if figure and figure > 1 else None] + [None] * (players - 1)
        method, cap = dice.choice(["ICM", "ICM", "Chip chop", "Even split"]), dice.choice(["Yes", "No"])
        inputs = {"Stacks": stacks, "Payouts": prizes, "Method": method, "Cap": cap, "Round_to": unit}
        each = iter(figures)
        status = deal.fill(**inputs, Left_to_play_for=aside, Negotiated=[stack and next(each) for stack in stacks])
        assert status.startswith("OK"), (status, inputs)
        want = expected_deal(stacks, prizes, method, cap, aside, unit, figures)
        assert deal["Agreed"] == pytest.approx(want, abs=1e-6), (inputs, aside, figures)
        assert deal["Signed_amounts"][:players] == deal["Agreed"]
        exact = flat("ICM_CHOP", stacks, prizes, None, aside).tolist()
        assert deal["_By_ICM_exact"][: len(stacks)] == pytest.approx(exact, abs=1e-12 * prizes[0]), inputs


def test_random_calls_agree(open_edition):
    bubble, dice, answered = open_edition("bubble"), random.Random(14), 0
    for _ in range(TABLES):
        stacks, prizes = random_stacks(dice, 10), random_prizes(dice, 10)
        seated = [seat for seat, stack in enumerate(stacks, 1) if stack]
        hero, villain = dice.sample(seated, 2) if dice.random() < 0.95 else (dice.randint(1, 11), dice.randint(1, 10))
        posted = [
            stack and dice.choice([None, None, 100, 200, 200, 50_000 * (dice.random() < 0.2)]) for stack in stacks
        ]
        antes = [stack and dice.choice([None, 25]) for stack in stacks]
        spot = {"Stacks": stacks, "Payouts": prizes, "Hero": hero, "Villain": villain, "Posted": posted, "Antes": antes}
        spot["Bounty"] = dice.choice([None, None, 15])
        status = bubble.fill(**spot)
        assert status.startswith("OK") == (xlcalc.call("XLCALC_WHY", "ICM_BUBBLE_CALL", *spot.values()) == ""), spot
        if status.startswith("OK"):
            answered += 1
            want = [xlcalc.call(name, *spot.values()) for name in ("ICM_BUBBLE_CALL", "ICM_RISK_PREMIUM")]
            assert [bubble["Equity_needed"], bubble["Risk_premium"]] == pytest.approx(want, rel=1e-7, abs=1e-7), spot
            assert bubble["ICM_values"] == pytest.approx(list(filter(None, flat("ICM_EQUITY", stacks, prizes))))
    assert TABLES / 2 < answered < TABLES


def test_every_count_of_outs_agrees(open_edition):
    outs = open_edition("outs")
    for street, cards in {"Flop: next card": (1, 3), "Flop: all in": (2, 3), "Turn": (1, 4)}.items():
        for count in [0, 0.5, 1, 7.5, 9, 15.25, 21, 45.5, 46, 46.5, 47]:
            status = outs.fill(Outs=count, Street=street, Pot=130, To_call=45)
            if count > 50 - cards[1]:
                assert "impossible" in status
            else:
                assert outs["Chance"] == pytest.approx(xlcalc.call("POKER_EQUITY", count, *cards))
                assert outs["Needed"] == pytest.approx(xlcalc.call("POT_ODDS", 130, 45))
    assert outs["To_river"] == pytest.approx(flat("POKER_EQUITY", list(range(1, 22))))


def test_the_rarer_terms_of_a_deal_are_the_same_in_both(calc, bare_calc):
    inputs = {"Stacks": WSOP_STACKS[:7], "Payouts": WSOP_PRIZES[:8], "Chips_in_play": None, "Method": "Blend"}
    inputs |= {"Bounties": [5000, 700], "Bounties_are": "Shared by chips", "Out_players": ["Di", "Ed"], "Round_to": 500}
    inputs |= {"Bubble_gets": 90_000, "Bubble_from": "Every prize", "Left_to_play_for": 0.1, "Currency": "$"}
    portable, usual = Sheet(bare_calc, "deal", True), Sheet(calc, "deal", False)
    assert portable.fill(**inputs).startswith("OK")
    usual.fill(**inputs)
    assert bare_calc.sheets()["Agreement"] == [
        [*row, "", 1 if at == 2 else ""] for at, row in enumerate(calc.sheets()["Agreement"])
    ]


@pytest.mark.parametrize(
    ("name", "inputs", "words"),
    [
        ("deal", {"Stacks": [985_000, "610000", 5]}, 'Stack in E14 is "610000", which is text'),
        ("deal", {"Round_to": "5"}, 'Round to in D9 is "5", which is text'),
        ("deal", {"Payouts": [500, None, 200]}, "gives 200 to place 3 (row 15)"),
        ("deal", {"Stacks": [1e9] * 28 + [1, 2], "Chips_in_play": None}, "too small beside the others"),
        ("bubble", {"Antes": [None, "1k"]}, 'Ante in E7 is "1k"'),
        ("bubble", {"Stacks": [1e15, 1, 2, 1e15], "Posted": [], "Antes": []}, "too small beside the others"),
        ("outs", {"Pot": "150"}, 'in C8 is "150", which is text'),
    ],
)
def test_what_a_portable_edition_cannot_do_is_red(bare_calc, name, inputs, words):
    status = Sheet(bare_calc, name, portable=True).fill(**inputs)
    assert words in status
    assert not status.startswith("OK")


@pytest.mark.parametrize("name", templates.PORTABLE)
def test_only_ordinary_formulas_and_the_same_names(name):
    portable, usual = built(name, portable=True), built(name)
    formulas = [cell.value for sheet in portable for cell in sheet._cells.values() if cell.data_type == "f"]
    assert all(isinstance(formula, str) for formula in formulas), "no array entry"
    code = re.sub(r'"[^"]*"', "", " ".join(formulas))
    assert set(re.findall(r"([\w.]+)\(", code)) <= set(OLD_AND_EVERYWHERE.split())
    assert "{" not in code
    left_out = {"Xlcalc_frozen", "Hero_hand", "Villain_range", "Hero_equity", "Call_gain", "Bubble_factors"}
    left_out |= {"Other_players", "Other_chips", "Band_places", "Band_prizes"}
    for shown in (shown for shown in usual.defined_names if not shown.startswith("_") and shown not in left_out):
        assert portable.defined_names[shown].attr_text == usual.defined_names[shown].attr_text
