import re

import numpy as np
import pytest

import xlcalc
from tests.support import refusal
from xlcalc.formulas import FORMULAS, cache
from xlcalc.tournament import icm


@pytest.mark.parametrize("formula", FORMULAS.values(), ids=FORMULAS)
def test_help_fits_the_function_wizard(formula):
    for text in [formula.help, *(argument.help for argument in formula.arguments)]:
        assert text.isascii()
        assert re.fullmatch(r".{5,254}\.", text)


def test_a_misspelt_name_gets_a_suggestion():
    assert "ICM_EQUITY" in str(refusal("ICM_EQUTY", "5 3", 1))
    assert "ICM_EQUITY" in xlcalc.call("XLCALC_WHY", "icm_equty")


def test_too_many_and_too_few_arguments():
    assert "POT_ODDS(pot, to_call)" in str(refusal("POT_ODDS", 1, 2, 3))
    assert "to_call is blank" in str(refusal("POT_ODDS", 1))


def test_a_column_of_players_solves_once(monkeypatch):
    solved, equities = [], icm.equities
    monkeypatch.setattr(icm, "equities", lambda *arguments: solved.append(1) or equities(*arguments))
    values = [xlcalc.call("ICM_EQUITY", list(range(1, 10)), "50 30 20", player) for player in range(1, 10)]
    assert sum(values) == pytest.approx(100)
    assert len(solved) == 1


def test_the_cache_drops_the_oldest_results_when_full(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 100_000)
    solved = []

    def solve(seed):
        solved.append(seed)
        return np.zeros(5000)

    for seed in (1, 2, 2, 3, 4, 1):
        cache.recall(solve, seed)
    assert solved == [1, 2, 3, 4, 1]


def test_changing_a_result_does_not_change_the_next():
    xlcalc.call("ICM_EQUITY", "3 1", 100)[0][0] = 0
    assert xlcalc.call("ICM_EQUITY", "3 1", 100) == [[75], [25]]


def test_why_has_room_for_the_arguments_of_every_formula():
    most = max(len(each.arguments) for name, each in FORMULAS.items() if not name.startswith("XLCALC_WHY"))
    assert [len(FORMULAS[name].arguments) - most for name in ("XLCALC_WHY", "XLCALC_WHY_IN")] == [1, 2]
