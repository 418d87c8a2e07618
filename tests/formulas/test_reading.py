import datetime
import random
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import xlcalc
from tests.support import column, flat, refusal
from xlcalc.reading.amounts import parse_amount, tidy
from xlcalc.reading.cells import Grid
from xlcalc.reading.layouts import quick_amount
from xlcalc.reading.lists import read_numbers


def read_typed_list(text, name):
    numbers = read_numbers(Grid([text]), name)
    return np.where(numbers.filled, numbers.values, np.nan).tolist()


@pytest.mark.parametrize(
    ("text", "want"),
    [
        ("250,000", [250000]),
        ("1,250,000", [1250000]),
        ("1 000 € 500 €", [1000, 500]),
        ("R$ 10.000 R$ 6.000", [10000, 6000]),
        ("$50 30 20", [50, 30, 20]),
        ("$500,$300,$200", [500, 300, 200]),
        ("25 bb 12,5 bb", [25, 12.5]),
        ("1.500,2.500,3.000", [1500, 2500, 3000]),
        ("5000,3000", [5000, 3000]),
        ("5k,3k,2k", [5000, 3000, 2000]),
        ("1,5k", [1500]),
        ("1,250k / 12,5", [1250, 12.5]),
        ("0 0 100 200", [0, 0, 100, 200]),
        ("0,0,100,200", [0, 0, 100, 200]),
        ("0.125 0.250", [0.125, 0.25]),
        ("5000\t3000\t2000,", [5000, 3000, 2000]),
        ("12,5, 10,25, 7", [12.5, 10.25, 7]),
        ("5000 / - / 3000", [5000, np.nan, 3000]),
        ("5000;;3000", [5000, np.nan, 3000]),
        ("1.000,- € / 500,- €", [1000, 500]),
        ("５０００ ３０００", [5000, 3000]),
        ("1e6 2.5E+05", [1e6, 2.5e5]),
    ],
)
def test_typed_lists(text, want):
    np.testing.assert_array_equal(read_typed_list(text, "stacks"), want)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("650,350", ["650350", "650 / 350"]),
        ("65,35", ["65.35", "65 / 35"]),
        ("1,500", ["1500", "1 / 500"]),
        ("12 500 8 300", ["12500 / 8300", "12 / 500 / 8 / 300"]),
        ("1 234,50", ["1234,50"]),
        ("1,250k 850k", ["1250 or 1250000"]),
        ("$500 300 200", ["500300200"]),
        ("$500 300 $200", ["500300", "500 / 300"]),
        ("50, 30,20", ["30.20"]),
        ("5000,3000 2000", ["5000 / 3000"]),
        ("50 - 30 - 20", ["dashes"]),
        ("50% 30 20%", ["%"]),
        ("5000 3000\n2000 1000", ["two ways"]),
        ("1.000.000 / 12.5 / 1.500", ["1.500"]),
        ("Ann 5000 Bo 3000", ["Ann"]),
        ("01/02/2024", ["01"]),
    ],
)
def test_doubtful_lists_are_refused_with_their_readings(text, words):
    error = refusal("ICM_EQUITY", text, 100)
    assert error.code == "#VALUE!"
    assert all(word in str(error) for word in words), str(error)


@given(
    st.lists(st.integers(1, 10**11), min_size=2, max_size=9),
    st.sampled_from([(",", "."), (".", ","), (" ", ","), ("'", "."), ("\u00a0", ",")]),
    st.sampled_from([" / ", ";", "\n"]),
    st.sampled_from(["{}", "R$ {}", "{} €"]),
)
def test_money_in_any_national_spelling_reads_back(cents, marks, separator, wrapper):
    spell = str.maketrans({",": marks[0], ".": marks[1]})
    text = separator.join(wrapper.format(f"{Decimal(amount) / 100:,.2f}".translate(spell)) for amount in cents)
    assert read_typed_list(text, "payouts") == [amount / 100 for amount in cents]


@pytest.mark.parametrize(
    ("cell", "want"),
    [("12,5", 12.5), ("1,500", 1500), ("1.500", 1500), ("1 500", 1500), ("-$5", -5), (Decimal("1.5"), 1.5), ("-", 0)],
)
def test_one_number(cell, want):
    assert xlcalc.call("XLCALC_NUMBER", cell) == want


@pytest.mark.parametrize("cell", [True, datetime.datetime(2026, 10, 12), "5 30", "1,2,3", "1/2", "nan", {}])
def test_what_is_no_number_is_refused(cell):
    assert refusal("ICM_EQUITY", column([5, cell]), 100).code == "#VALUE!"


@pytest.mark.parametrize("cell", [-1, float("nan"), float("inf"), 10**400, "1e999"])
def test_impossible_numbers_are_refused(cell):
    assert refusal("ICM_EQUITY", column([5, 5, cell]), 100).code == "#NUM!"


@pytest.mark.parametrize("code", ["#N/A", "#DIV/0!", "#SPILL!"])
def test_an_error_cell_passes_through(code):
    assert refusal("ICM_EQUITY", column([5, code, 3]), 100).code == code
    assert refusal("ICM_EQUITY", "5 3", 100, code).code == code
    assert refusal("POKER_EQUITY", column([9, code])).code == code


def test_a_whole_column_ends_at_its_last_filled_cell():
    whole = column([3, None, 1] + [None] * (1_048_576 - 3))
    assert flat("ICM_EQUITY", whole, 100).tolist() == [75, 0, 25]
    assert xlcalc.call("ICM_EQUITY", whole, 100, 7) == 0


def test_a_lone_zero_is_an_empty_list_but_a_real_number():
    assert xlcalc.call("ICM_EQUITY", "3 1", 100, 1, 0) == 75
    assert xlcalc.call("POKER_EQUITY", 9, 0) == 0
    assert xlcalc.call("POKER_EQUITY", 9, "") == xlcalc.call("POKER_EQUITY", 9)


def test_broadcasting_refuses_ranges_that_do_not_fit():
    assert "2 by 1" in str(refusal("POT_ODDS", column([1, 2]), column([1, 2, 3])))
    assert "Cell 2 of outs" in str(refusal("POKER_EQUITY", column([9, None])))


def test_the_quick_way_to_read_an_amount_agrees_with_the_full_one():
    dice, quick = random.Random(1), 0
    before = ["", "", "$", "R$\u00a0", "-", "(", "t", " ", "€-", "１", "5 + "]
    after = ["", "", "k", " mil", "%", "bb", " bb/100", ")", "e3", ",-", " (60%)", " USD", "٣"]
    for _ in range(20_000):
        body = "".join(dice.choice("00012345789" * 2 + ".,., '\u00a0") for _ in range(dice.randint(1, 9)))
        text = dice.choice(before) + body + dice.choice(after)
        if found := quick_amount(text):
            quick += 1
            assert found == parse_amount(tidy(text))._replace(text=text.strip()), text
    assert quick > 3000


def test_the_last_player_of_a_whole_column_has_a_result_and_the_next_row_none():
    whole = [[3], [1], *[[None]] * 200_000]
    assert [xlcalc.call("ICM_EQUITY", whole, 100, player) for player in (2, 3)] == [25, 0]


@pytest.mark.parametrize(
    ("call", "want"),
    [
        (("PAYOUT_LADDER", "1 2 3rd to 4th 5th", "9 7 5 1"), [9, 7, 5, 5, 1]),
        (("ICM_EQUITY", "5000,3000,\n2000", 1), [0.5, 0.3, 0.2]),
        (("ICM_EQUITY", "3 / - / 1%", 1), [0.75, 0, 0.25]),
        (("ICM_EQUITY", ".5 / 1.500", 1), [0.25, 0.75]),
    ],
)
def test_rarer_ways_to_type_a_list(call, want):
    assert flat(*call) == pytest.approx(want)
