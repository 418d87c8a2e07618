"""Any mix of cells gives a finite result, or a refusal in one sentence. Nothing else."""

import datetime
import os
import random
from decimal import Decimal

import formualizer
import numpy as np
import pytest

import xlcalc
from xlcalc.engine.recalc import evaluate
from xlcalc.formulas import FORMULAS

CALLS = int(os.environ.get("XLCALC_FUZZ_CALLS", "150"))
NUMBERS = [0, 1, 2, 3, 4, 9, 47, 100, 5000, -1, -0.0, 0.5, 0.15, 0.999999999999, 1e-9, 1e-100, 5e-324, 1e9, 1e15, 1e100]
ODD = [
    1e308,
    10**400,
    float("nan"),
    float("inf"),
    Decimal("2.5"),
    Decimal("NaN"),
    True,
    False,
    None,
    None,
    "",
    " ",
    "-",
]
ODD += [
    datetime.datetime(2026, 10, 12),
    datetime.time(1),
    "#N/A",
    b"5",
    2j,
    {},
    np.float32(3),
    np.int64(2),
    np.bool_(True),
]
TEXTS = [
    "5000 3000 2000",
    "50/30/20",
    "1,5",
    "1.500",
    "20%",
    "R$ 5",
    "1e99 1e-99",
    "9 9 9",
    "0 0",
    "1-3",
    "x",
    "\x00\ud800",
]
TEXTS += [
    "AhKh",
    "QsQd vs 7c6c",
    "2c3d9s",
    "TT+",
    "none",
    "omaha",
    "stud",
    "6+",
    "AsKsQdJd",
    "ICM_EQUITY",
    "XLCALC_WHY",
    "=1+1",
]


def any_cell(dice):
    return dice.choice(dice.choice([NUMBERS, NUMBERS, ODD, TEXTS]))


def any_value(dice):
    rows, columns = dice.choice([(0, 0)] * 6 + [(1, 1), (3, 1), (4, 1), (1, 3), (2, 2), (14, 1)])
    if dice.random() < 0.5 and rows:
        return [[cell] for cell in sorted((dice.choice(NUMBERS) for _ in range(rows * columns)), reverse=True)]
    return [[any_cell(dice) for _ in range(columns)] for _ in range(rows)] if rows else any_cell(dice)


def example_arguments(formula):
    """Starting from a call that works gets the damage past the first argument's checks."""
    written = formualizer.parse(formula.example).children()
    return [None if node.node_type() == "Omitted" else evaluate(node.to_formula()) for node in written]


@pytest.mark.parametrize("formula", FORMULAS.values(), ids=FORMULAS)
def test_any_cells(formula):
    dice, example = random.Random(formula.name), example_arguments(formula)
    for _ in range(CALLS):
        arguments = example + [None] * (len(formula.arguments) + 1 - len(example))
        for _ in range(dice.choice([1, 1, 2, 3, 5])):
            arguments[dice.randrange(max(len(formula.arguments), 1))] = any_value(dice)
        try:
            result = xlcalc.call(formula.name, *arguments)
        except xlcalc.InputError as refusal:
            sentence = str(refusal)
            assert sentence.endswith(".") and sentence.isprintable() and len(sentence) < 400, arguments
        except Exception as fault:
            raise AssertionError(arguments) from fault
        else:
            cells = np.array(result, dtype=object).ravel()
            assert np.isfinite([cell for cell in cells if not isinstance(cell, str)]).all(), arguments
