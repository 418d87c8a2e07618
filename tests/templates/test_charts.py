"""The stored push/fold charts against the solver, and the workbook against them."""

import os
import random

import numpy as np
import pytest

import xlcalc
from tests.support import flat, recalculated, saved, values_of
from tests.templates import other_engines
from tests.templates.filled import Computed, Live, put, stored
from xlcalc import templates
from xlcalc.poker.combos import COMBOS, HAND_SIZES
from xlcalc.templates.charts import solved
from xlcalc.templates.charts.solved import ANTES, PUSHING, SIZES, STACKS, ChartKey
from xlcalc.templates.saving import to_bytes

SEATS = ["Big blind", "Small blind", "Button", "Cutoff", "Hijack", "Lojack", "UTG+2", "UTG+1", "UTG"]
HANDS = [cell.split("\n")[0] for cell in Computed(stored("charts", True))["Push_chart"]]


def chart(spot):
    return flat("RANGE_GRID", solved.ranges()[spot])


def test_every_spot_is_stored():
    assert len(solved.ranges()) == len(ANTES) * len(STACKS) * sum(size - 1 + size * (size - 1) // 2 for size in SIZES)


@pytest.mark.parametrize(
    "table",
    [
        (2, 0, 10),
        (2, 1, 17),
        (6, 0, 4),
        *(pytest.param(each, marks=pytest.mark.slow) for each in [(6, 1, 19), (9, 1, 12), (9, 0, 7)]),
    ],
)
def test_a_sample_is_solved_again(table):
    """A hand that is nearly indifferent may fall either way, so what counts is how little the stored choice loses."""
    size, ante, stack = table
    terms, blinds = ([stack] * size, size * stack), (0.5, 1, 0, ante)
    for spot, hands in solved.solve(*table).items():
        assert abs(flat("RANGE_GRID", hands) - chart(spot)) @ HAND_SIZES / COMBOS < 0.02, spot
        if spot.caller == PUSHING:
            gains = flat("ICM_PUSH_GRID", *terms, size - spot.pusher, *blinds)
        else:
            gains = flat("ICM_CALL_GRID", *terms, size - spot.caller, size - spot.pusher, *blinds)
        assert (np.maximum(gains, 0) - gains * chart(spot)) @ HAND_SIZES / COMBOS < 0.001, spot


def test_heads_up_at_ten_big_blinds_is_the_published_equilibrium():
    pushes, calls = (chart(ChartKey(2, 0, 10, 1, caller)) @ HAND_SIZES / COMBOS for caller in (PUSHING, 0))
    assert (pushes, calls) == pytest.approx((0.583, 0.374), abs=0.005)


@pytest.fixture(params=["recalc", pytest.param("libreoffice", marks=pytest.mark.slow)])
def charts(request):
    if request.param == "libreoffice":
        calc = request.getfixturevalue("bare_calc")
        return lambda **inputs: Live(calc, "charts", True, **inputs)
    return lambda **inputs: Computed(
        values_of(recalculated(saved(put(templates.build("charts", True), **inputs))).to_bytes())
    )


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
def test_the_workbook_shows_the_chosen_spot(charts, size):
    dice = random.Random(size)
    ante, stack, (caller, pusher) = size % 2, dice.choice(STACKS), sorted(dice.sample(range(size), 2))
    book = charts(
        Table_size=size,
        Ante=["None", "One big blind"][ante],
        Stack=stack,
        Pusher=SEATS[pusher],
        Caller=SEATS[caller],
    )
    assert book.status.startswith("OK")
    for side, word, spot in (
        ("Push", "all in", ChartKey(size, ante, stack, pusher, PUSHING)),
        ("Call", "call", ChartKey(size, ante, stack, pusher, caller)),
    ):
        words = [{0: "", 1: word}.get(share, f"{share:.0%}") for share in chart(spot).round(1)]
        assert book[f"{side}_chart"] == [f"{hand}\n{shown}" for hand, shown in zip(HANDS, words, strict=True)]
        assert flat("RANGE_GRID", book[f"{side}_range"]) == pytest.approx(chart(spot))
        assert book[f"{side}_share"] == pytest.approx(
            xlcalc.call("RANGE_COMBOS", book[f"{side}_range"]) / COMBOS, abs=1e-4
        )

    page = stored("charts", True)["One page"]
    listed = [cell.value for column in "AKU" for cell in page[column][5:] if cell.value]
    assert sorted(listed) == sorted(HANDS)
    shown = np.reshape([cell for part in "123" for cell in book.cells(f"Deepest_{part}_of_3")], (169, 8))
    for behind in range(1, 9):
        pushes = {each: chart(ChartKey(size, ante, each, behind, PUSHING)) >= 0.5 for each in STACKS if behind < size}
        for hand, cell in zip(listed, shown[:, 8 - behind], strict=True):
            stacks = [each for each in pushes if pushes[each][HANDS.index(hand)]]
            assert int((cell or "0").rstrip("+*")) == max(stacks, default=0)
            assert ("*" in (cell or "")) == (stacks != list(range(2, max(stacks, default=0) + 1)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"Table_size": 6, "Pusher": "UTG"}, "no seat UTG; its first is Lojack"),
        ({"Caller": "Cutoff"}, "Cutoff does not act after Button"),
        ({"Stack": 25}, 'is "25"; choose from its list'),
        ({"Stack": 7.5}, "use a whole number"),
        ({"Table_size": 8}, 'is "8"; choose from its list'),
    ],
)
def test_a_spot_that_is_not_stored_shows_no_chart(charts, inputs, words):
    book = charts(**inputs)
    assert words in book.status
    assert (book["Push_chart"], book["Call_range"]) == ([], None)


@pytest.mark.slow
def test_heads_up_the_button_is_the_small_blind(charts):
    assert charts(Table_size=2, Ante="None")["Push_share"] == pytest.approx(0.583, abs=0.005)


@pytest.mark.slow
@pytest.mark.parametrize("engine", other_engines.COMMANDS)
def test_other_programs_show_the_same(tmp_path, engine):
    if not other_engines.is_installed(engine):
        (pytest.fail if os.environ.get("XLCALC_NEEDS_OTHER_ENGINES") else pytest.skip)(f"{engine} is not installed")
    typed, computed = tmp_path / "typed.xlsx", tmp_path / "computed.xlsx"
    typed.write_bytes(to_bytes(put(templates.build("charts", True), Table_size=6, Stack=7, Pusher="Cutoff")))
    other_engines.compute(engine, typed, computed)
    theirs, ours = (
        Computed(values_of(each)) for each in (computed.read_bytes(), recalculated(typed.read_bytes()).to_bytes())
    )
    assert theirs.status == ours.status
    for name in ("Push_chart", "Call_chart", "Push_range", "Deepest_2_of_3"):
        assert theirs.cells(name) == ours.cells(name)
