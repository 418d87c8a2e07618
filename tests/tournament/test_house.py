"""The till, and the prizes that a house sets itself."""

from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import xlcalc
from tests.support import flat, refusal

GRID = "20 60", "1 2 3 5", [[0.65, 0.4], [0.35, 0.25], [None, 0.15], [None, 0.1]]
SOLD = st.tuples(st.integers(1, 500), st.integers(8000, 50_000), st.integers(100, 3000), st.sampled_from([0, 2550]))


def cents(amounts):
    return [round(100 * amount) for amount in amounts]


@given(st.lists(SOLD, min_size=1, max_size=3), st.sampled_from([0, 30_000]), st.integers(0, 9), st.booleans())
def test_the_takings_agree_with_a_till_that_counts_cents(sold, guaranteed, percent, bounties_count):
    counts, *in_cents = zip(*sold, strict=True)
    taken, fees, bounties = (sum(count * each for count, each in zip(counts, row, strict=True)) for row in in_cents)
    deducted = int(Fraction(percent, 100) * (taken - fees - bounties) + Fraction(1, 2)) + 1000
    collected = taken - fees - bounties - deducted
    pool = max(collected, 100 * guaranteed - bounties * bounties_count)
    prices = ([each / 100 for each in row] for row in in_cents)
    lines = flat("PAYOUT_POOL", list(counts), *prices, guaranteed, [percent / 100, 10], bounties_count, 1)
    assert cents(lines) == [taken, fees, bounties, deducted, collected, pool - collected, pool, pool % 100, sold[0][3]]


@pytest.mark.parametrize(
    ("price", "fee", "fees"), [(250, 0.2, 500), (250, "20%", 500), (5.5, 0.5, 5), (20, "$0.50", 5)]
)
def test_a_fee_is_an_amount_or_a_share(price, fee, fees):
    assert flat("PAYOUT_POOL", 10, price, fee)[1] == fees


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([83, 110, 10, None, 25], "is 25, less than one buy-in of 110"),
        ([83, 110, 60, 60], "take all of it"),
        ([[83, 5], [110, None]], "is blank; type what each of those cost"),
        ([8.5, 110], "use a whole number"),
        ([83, 10, 0.1], "could be 10%"),
        ([83, 110, None, None, None, 10_000], "more than the 9,130.00 collected"),
        ([83, 0], "Nothing is left for prizes"),
    ],
)
def test_a_till_that_cannot_be(arguments, words):
    assert words in str(refusal("PAYOUT_POOL", *arguments))


@settings(max_examples=200)
@given(st.lists(st.integers(5, 99), min_size=1, max_size=12), st.integers(5000, 10**6), st.sampled_from([0.01, 1, 5]))
def test_percentages_are_met_in_whole_units_and_first_place_has_the_rest(weights, pool, unit):
    shares = [Fraction(weight, sum(weights)) for weight in sorted(weights, reverse=True)]
    prizes = flat("PAYOUT_AMOUNTS", list(map(float, shares)), pool, unit).tolist()
    assert sum(cents(prizes)) == 100 * pool
    assert prizes == sorted(prizes, reverse=True)
    for prize, share in list(zip(prizes, shares, strict=True))[1:]:
        assert abs(prize - pool * share) < unit
        assert round(100 * prize) % round(100 * unit) == 0


def test_amounts_are_checked_against_the_pool():
    assert flat("PAYOUT_AMOUNTS", "500 300 200", 1000).tolist() == flat("PAYOUT_AMOUNTS", "50 30 20", 1000).tolist()
    assert flat("PAYOUT_AMOUNTS", "50 30 20").tolist() == [50, 30, 20]
    assert "100.00 less than the prize pool" in str(refusal("PAYOUT_AMOUNTS", "500 300 100", 1000))
    assert "100.00 more than the prize pool" in str(refusal("PAYOUT_AMOUNTS", "500 300 300", 1000))
    assert "which is a share" in str(refusal("PAYOUT_AMOUNTS", "50% 30% 20%"))


@pytest.mark.parametrize(
    ("entries", "want"),
    [(2, [650, 350]), (20, [650, 350]), (21, [400, 250, 150, 100, 100]), (60, [400, 250, 150, 100, 100])],
)
def test_the_entries_pick_the_grid_s_column(entries, want):
    assert flat("PAYOUT_GRID", 1000, entries, *GRID).tolist() == want


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([61, *GRID], "goes up to 60"),
        ([9, "60 20", *GRID[1:]], "each larger than the one before"),
        ([9, 20, "1 2", [[0.4], [0.6]]], "must fall from first place down"),
        ([9, 20, "1 2 3", [[0.6], [None], [0.4]]], "with no gap"),
        ([9, 20, "1 2", [[0.6], [0.3]]], "add up to 90%"),
        ([2, 20, "1 3", [[0.5], [0.25]]], "pays 3 places, and there are 2 entries"),
    ],
)
def test_a_grid_that_cannot_be_paid(arguments, words):
    assert words in str(refusal("PAYOUT_GRID", 1000, *arguments))


@settings(max_examples=150)
@given(st.integers(20, 600), st.data(), st.sampled_from([None, 5]))
def test_a_fixed_place_is_kept_and_the_total_stays_exact(entries, data, unit):
    table = flat("PAYOUT_TABLE", 100 * entries, entries).tolist()
    place = data.draw(st.integers(1, len(table)))
    amount = round(table[place - 1] * data.draw(st.floats(0.9, 1.1)), 2)
    assume(not xlcalc.call("XLCALC_WHY", "PAYOUT_ADJUST", table, place, amount, False, unit))
    adjusted = flat("PAYOUT_ADJUST", table, place, amount, False, unit).tolist()
    assert (adjusted[place - 1], len(adjusted), sum(cents(adjusted))) == (amount, len(table), 10_000 * entries)
    assert adjusted == sorted(adjusted, reverse=True)


def test_what_is_above_the_smallest_prize_gives_way_in_proportion():
    assert flat("PAYOUT_ADJUST", "5000 3000 1500 500", 1, 5700, False, 1).tolist() == [5700, 2500, 1300, 500]
    assert flat("PAYOUT_ADJUST", "5000 3000 2000", 3, "12%").tolist() == [5500, 3300, 1200]


@pytest.mark.parametrize(
    ("prizes", "unit", "want"),
    [("500 300 200", None, [400, 400, 200]), ("510 300 190", 10, [400, 400, 200]), ("651 350", 1, [500.5, 500.5])],
)
def test_first_and_second_share_their_prizes(prizes, unit, want):
    assert flat("PAYOUT_ADJUST", prizes, None, None, True, unit).tolist() == want


@given(st.integers(1, 4), st.integers(1, 20_000))
def test_the_bubble_s_money_comes_in_equal_parts_from_the_top(from_top, amount):
    posted = [300_000, 180_000, 120_000, 60_000]
    part = amount // from_top
    want = [prize - part * (place < from_top) for place, prize in enumerate(posted)] + [amount]
    want[0] -= amount % from_top
    assert cents(flat("PAYOUT_BUBBLE", [prize / 100 for prize in posted], amount / 100, from_top)) == want


def test_the_usual_table_repays_the_buy_in_in_whole_amounts():
    assert flat("PAYOUT_TABLE", 2400, 40)[-1] < 150
    assert flat("PAYOUT_USUAL", 2400, 40, 150)[-1] == 150
    assert flat("PAYOUT_USUAL", 2400, 40, 200, 60)[-1] == 140, "the bounty is no part of it"
    assert flat("PAYOUT_USUAL", 2400, 40, 150, 0, None, None, 80)[-1] == 80
    assert flat("PAYOUT_USUAL", 2400, 40, 900, 0, 6).tolist() == flat("PAYOUT_TABLE", 2400, 40).tolist(), (
        "too dear to repay"
    )
    assert flat("PAYOUT_USUAL", 900, 9, 200).tolist() == [450, 270, 180]
    assert not (flat("PAYOUT_USUAL", 99, 9, 12) % 1).any()
    assert flat("PAYOUT_USUAL", 9, 9, 1.1).tolist() == [4.5, 2.7, 1.8]


def test_percentages_that_just_miss_100_are_all_scaled_to_the_pool():
    assert flat("PAYOUT_AMOUNTS", "33.3% 33.3% 33.3%", 9000).tolist() == [3000, 3000, 3000]
