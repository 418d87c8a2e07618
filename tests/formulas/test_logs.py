import datetime

import numpy as np
import pytest

import xlcalc
from tests.bankroll.simulation import winnings
from tests.support import flat, refusal


def report(*arguments):
    return xlcalc.call("LOG_REPORT", *arguments)


def test_a_freeroll_adds_to_the_roi_but_one_lucky_one_proves_nothing():
    costs, cashes = [10] * 100, list(winnings(np.random.default_rng(1), (100,), -0.2, [50, 30, 20], 9) * 10)
    roi, low, high = flat("ROI_INTERVAL", [*costs, 0], [*cashes, 5000])
    assert low < 0 < roi == pytest.approx((sum(cashes) + 5000) / 1000 - 1)
    assert high > roi
    assert flat("ROI_INTERVAL", [*costs, 0], [*cashes, 0]).tolist() == flat("ROI_INTERVAL", costs, cashes).tolist()
    assert flat("ROI_INTERVAL", [10] * 5 + [0], [0] * 5 + [20])[0] == pytest.approx(-0.6)


def test_the_downswing_is_the_worst_stretch_by_date_in_any_order_of_rows():
    dice = np.random.default_rng(2)
    cashes, days = dice.choice([0, 0, 0, 45], 60), 46_000 + np.arange(60)
    worst = max((10 - cashes[start:end]).sum() for start in range(60) for end in range(start, 61))
    for order in (np.arange(60), np.arange(60)[::-1], cashes.argsort()):
        assert report("downswing", [10] * 60, cashes[order], days[order]) == [[worst]]


def test_many_stakes_become_bands_and_old_months_are_joined():
    costs = [0, *range(1, 40)]
    stakes = report("stakes", costs, None)
    assert [row[:2] for row in stakes[:3]] == [["Freerolls", 1], ["1.00", 1], ["2.00 to 4.00", 3]]
    dates = [datetime.date(2020 + month // 12, month % 12 + 1, 28) for month in range(39)]
    months = report("months", costs, None, [*dates, None])
    assert [row[:2] for row in months[:2] + months[-2:]] == [
        ["Earlier", 3],
        ["2020-04", 1],
        ["No date", 1],
        ["Total", 40],
    ]
    assert sum(row[5] for row in stakes[:-1]) == sum(row[5] for row in months[:-1]) == -sum(costs)


@pytest.mark.parametrize(
    ("costs", "currencies", "codes", "rates", "spent"),
    [
        ([10, 10], ["EUR", "€"], None, None, 20),
        ([10, 10], [None, "eur"], "EUR", 1.5, 25),
        (["$10", "€10"], None, ["USD", "EUR"], [2, "1,5"], 35),
        ([10, 0], ["USDT", "GBP"], "usdt", 3, 30),
    ],
)
def test_rates(costs, currencies, codes, rates, spent):
    assert report("totals", costs, None, None, currencies, codes, rates)[0][2] == spent


@pytest.mark.parametrize(
    ("costs", "currencies", "codes", "rates", "words"),
    [
        ([10, 10], [None, "EUR"], None, None, 'Row 2 of the log is in "EUR", which has no rate'),
        ([10, "€10"], None, ["USD", "EUR"], [1, None], "no rate"),
        ([10, 10], ["$", "CAD"], ["$", "CAD"], [1, None], '"CAD", which has no rate'),
        ([10, 10], ["$", "CAD"], ["USD", "CAD"], [1, 0.7], "more than one rate"),
        ([10, "€10"], ["USD", "USD"], "USD", 1, 'not in the currency of "USD"'),
        ([10, 10], ["EUR", 5], "EUR", 1, "no currency"),
        ([10, 10], ["EUR", "EUR"], ["EUR", "€"], [1, 2], "has a rate already"),
        ([10, 10], ["EUR", "EUR"], ["EUR", "USD"], [0, 1], "above 0"),
        ([10, 10, 10], ["EUR", "EUR"], None, None, "same rows"),
        ([10, "5%"], None, None, None, "use an amount of money"),
    ],
)
def test_money_is_never_guessed(costs, currencies, codes, rates, words):
    assert words in str(refusal("LOG_REPORT", "totals", costs, None, None, currencies, codes, rates))
