import datetime
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xlcalc
from tests.support import column, flat, refusal
from xlcalc.tournament.pay_curve import usual_curve

ENTRIES = st.one_of(st.integers(2, 300), st.integers(2, 100_000))
BUY_INS = st.sampled_from(["0.25", "1", "4.55", "20", "87.5", "100", "455", "9400", "250000"]).map(Decimal)


def assert_sound(prizes, pool):
    amounts, counts = np.unique(prizes, return_counts=True)
    assert sum(Decimal(repr(float(amount))) * int(count) for amount, count in zip(amounts, counts, strict=True)) == pool
    assert np.all(np.diff(prizes) <= 0)
    assert prizes[-1] > 0
    assert len(amounts) <= 40


def assert_usual(entries, buy_in):
    pool = entries * buy_in
    prizes = flat("PAYOUT_TABLE", float(pool), entries)
    assert_sound(prizes, pool)
    assert len(prizes) == max(-(-15 * entries // 100), 1 + (entries >= 5) + (entries >= 8))
    if len(prizes) <= 3:
        shares = [[1], [0.65, 0.35], [0.5, 0.3, 0.2]][len(prizes) - 1]
        assert prizes == pytest.approx(np.multiply(shares, float(pool)), abs=0.01)
        return
    assert np.all(np.diff(prizes[:9], 2) >= -1e-9), "a jump never shrinks as you climb"
    if entries >= 200:
        assert 11 < prizes[0] / prizes[8] < 15
        assert prizes[:8] / prizes[1:9] == pytest.approx(1.38, abs=0.22)
    assert float(buy_in) <= prizes[-1] <= float(2 * buy_in)
    assert np.all(np.diff(prizes[:10]) < 0)
    amounts, widths = np.unique(prizes, return_counts=True)
    assert np.all(np.diff(widths) <= 0), "bands widen"
    assert all(len(Decimal(repr(float(amount))).normalize().as_tuple().digits) <= 3 for amount in amounts[:-1])


@settings(max_examples=300)
@given(ENTRIES, BUY_INS)
def test_a_usual_table_keeps_every_rule(entries, buy_in):
    assert_usual(entries, buy_in)


def test_every_small_field():
    for entries in range(2, 400):
        assert_usual(entries, Decimal(50))


def test_it_resembles_the_2019_main_event():
    prizes = flat("PAYOUT_TABLE", 80_548_600, 8569)
    assert (len(prizes), prizes[-1]) == (1286, 15_000)
    assert prizes[:9] == pytest.approx(np.array([10, 6, 4, 3, 2.2, 1.85, 1.525, 1.25, 1]) * 1e6, rel=0.25)


@settings(max_examples=600)
@given(
    st.integers(2, 2000),
    BUY_INS,
    st.none() | st.floats(0.01, 1),
    st.none() | st.floats(0.001, 1),
    st.none() | st.floats(0.2, 8),
    st.none() | st.sampled_from([0.01, 1, 5, 25, 100]),
)
def test_given_arguments_are_met_whenever_they_can_be(entries, buy_in, share, first, least, unit):
    pool, step = entries * buy_in, Decimal(str(unit or 0.01))
    paid = share and max(1, round(share * entries))
    first = first and max(round(Decimal(first) * pool / step) * step, 1, step)
    least = least and max(round(Decimal(least) * buy_in / step), 1) * step
    arguments = [value and float(value) for value in (pool, entries, paid, first, least, unit)]
    if xlcalc.call("XLCALC_WHY", "PAYOUT_TABLE", *arguments):
        floor = least or (step if unit else Decimal("1e-9"))
        for places in [paid] if paid else range(1, entries + 1):
            if places == 1:
                assert (first or pool) != pool or (least or 0) > pool
            else:
                lowest = (first or floor) + floor * (places - 1)
                highest = (first or pool) * (places - 1) + (least or first or pool)
                assert not lowest <= pool <= highest
        return
    prizes = flat("PAYOUT_TABLE", *arguments)
    assert_sound(prizes, pool)
    assert len(prizes) == (paid or len(prizes)) <= entries
    assert prizes[0] == float(first or prizes[0])
    assert len(prizes) == 1 or prizes[-1] == float(least or prizes[-1])
    if unit:
        assert np.count_nonzero(np.abs(prizes / unit - np.round(prizes / unit)) > 1e-6) <= 2


@pytest.mark.parametrize(
    ("pool", "entries", "unit", "want"),
    [
        (1800, 18, None, [900, 540, 360]),
        (185, 5, None, [120.25, 64.75]),
        (1000, 500, None, [650, 350]),
        (1100, 11, 100, [600, 300, 200]),
        (185, 5, 5, [120, 65]),
    ],
)
def test_two_and_three_places_pay_the_usual_shares(pool, entries, unit, want):
    assert flat("PAYOUT_TABLE", pool, entries, len(want), None, None, unit).tolist() == want


@settings(max_examples=300)
@given(st.integers(20, 3000), st.sampled_from([0.1, 0.125, 0.2]), st.sampled_from([None, 1, 5, 10, 25]))
def test_jumps_never_shrink_whatever_is_paid_or_rounded(entries, share, unit):
    assert np.all(np.diff(flat("PAYOUT_TABLE", 100 * entries, entries, share, None, None, unit)[:9], 2) >= 0)


@given(st.integers(1, 10**7), st.integers(1, 10**5))
def test_seats_and_the_rest_use_up_the_pool(spare_cents, seat_cents):
    pool = seat_cents + spare_cents % (seat_cents * 500)
    want = [seat_cents] * (pool // seat_cents) + [pool % seat_cents] * (pool % seat_cents > 0)
    assert flat("PAYOUT_SEATS", pool / 100, seat_cents / 100).tolist() == [cents / 100 for cents in want]


def test_too_many_seats_are_refused_at_once():
    assert "100,000" in str(refusal("PAYOUT_SEATS", 1e14, 0.01))


def test_shares_and_single_places():
    prizes = flat("PAYOUT_TABLE", 10_000, 100, 0.1, 0.3)
    assert (len(prizes), prizes[0]) == (10, 3000)
    assert [xlcalc.call("PAYOUT_TABLE", 10_000, 100, 0.1, 0.3, None, None, place) for place in (2, 11)] == [
        prizes[1],
        0,
    ]


@pytest.mark.parametrize(
    "places", ["1, 2, 3-4", "1 2 3 - 4", column(["1º", "2.", "3 a 4"]), column(["#1", 2.0, "3rd to 4th place"])]
)
def test_spellings_of_places(places):
    assert flat("PAYOUT_LADDER", places, [9, 5, 2]).tolist() == [9, 5, 2, 2]


@pytest.mark.parametrize(
    ("band", "words"),
    [
        (datetime.date(2026, 10, 12), "date"),
        ("10-Dec", "date"),
        ("Place", "headings"),
        (None, "no place"),
        ("2-100001", "100,000"),
    ],
)
def test_bad_bands(band, words):
    assert words in str(refusal("PAYOUT_LADDER", [1, band], [9, 5]))


@given(st.lists(st.integers(100, 9000), min_size=3, max_size=9), st.floats(0, 1), st.sampled_from([0, 0.01, 5]))
def test_an_adjusted_deal_keeps_the_figure_the_total_and_the_guarantee(amounts, share, unit):
    figure = int(share * (sum(amounts) - 50 * (len(amounts) - 1)))
    adjusted = flat("DEAL_ADJUST", amounts, [figure] + [None] * (len(amounts) - 1), None, 50, unit)
    assert adjusted[0] == figure
    assert adjusted.sum() == pytest.approx(sum(amounts), abs=1e-8)
    assert adjusted[1:].min() >= 50


def test_a_share_for_first_is_met_to_the_cent():
    assert xlcalc.call("PAYOUT_TABLE", 100_010, 100, None, 0.25, None, None, 1) == 25_002.5


@pytest.mark.parametrize("entries", [300, 2000, 20_000])
def test_behind_the_final_table_prizes_go_on_falling_gently(entries):
    curve = 2 + usual_curve(entries, 15 * entries // 100, 2, None)
    assert 1 < curve[8] / curve[9] < curve[7] / curve[8]
    assert curve[9] - curve[10] == pytest.approx((curve[8] - curve[9]) * 9 / 11)


@pytest.mark.parametrize("first", [0.18, 0.25, 0.4])
@pytest.mark.parametrize("entries", [120, 1000, 9000])
def test_a_given_first_prize_keeps_the_usual_shape_below_it(entries, first):
    prizes = flat("PAYOUT_TABLE", 100 * entries, entries, None, first + 0.1 * (entries < 200))
    assert_sound(prizes, 100 * entries)
    assert 100 <= prizes[-1] <= 200
    assert np.all(np.diff(prizes[:9], 2) >= 0), "a jump never shrinks as you climb"
    assert np.all(prizes[2:] % 5 == 0)


@pytest.mark.parametrize(
    ("terms", "ends"), [((1000, 100, 10, 999), (999, 1 / 9)), ((1000, 4, 4, 300, None, 100), (300, 200))]
)
def test_a_first_prize_that_leaves_very_little_or_very_much(terms, ends):
    prizes = flat("PAYOUT_TABLE", *terms)
    assert_sound(prizes, terms[0])
    assert prizes[0] == ends[0]
    assert prizes[-1] <= ends[1]
