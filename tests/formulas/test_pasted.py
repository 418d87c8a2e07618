"""Forms from hand histories, tournament reports and other programs' exports."""

import numpy as np
import pytest

import xlcalc
from tests.support import column, flat, refusal
from xlcalc.reading.cells import to_grid
from xlcalc.reading.labelled_stacks import read_stacks
from xlcalc.reading.prizes import read_payouts


def stacks(value):
    return read_stacks(to_grid(value, "stacks"), "stacks").values.tolist()


def prizes(value):
    return read_payouts(to_grid(value, "payouts"), "payouts").tolist()


@pytest.mark.parametrize(
    ("text", "want"),
    {
        "$640.00 USD": 640, "USD $640": 640, "640,00 € EUR": 640, "US$ 1,200": 1200, "R$ 1.200 BRL": 1200,
        "$600 (60%)": 600, "1.234,50 € (12,5 %)": 1234.5, "$4.60+$0.40 USD": 5, "$10 + $10 + $2": 22, "0.1+0.2": 0.3,
        "R$ 1.000 + R$ 100": 1100, "1e+3": 1000, "(500)": -500, "($1,234.50)": -1234.5, "$(5)": -5, "(5%)": -0.05,
        "(1500 in chips)": 1500, "(t1,500)": 1500, "T3000": 3000, "t12.5k": 12500, "1.500 puntos": 1500,
        "45 mil fichas": 45000, "R$ 1,5 milhão": 1.5e6, "2 MILHÕES de reais": 2e6, "3 milho\u0303es": 3e6, "2kk": 2e6,
        "-2,5 BB/100": -2.5, "4.250 bb / 100": 4.25, "(3 bb/100)": -3, "12.375bb": 12.375, "0.250bb": 0.25,
        "1,000,000bb": 1e6, "5 kr": 5, "5 Kč": 5, "5k": 5000,
    }.items(),
)  # fmt: skip
def test_an_amount_as_printed(text, want):
    assert xlcalc.call("XLCALC_NUMBER", text) == want


@pytest.mark.parametrize(
    "text",
    ["$5 EUR", "$5 + €1", "5 + 10%", "5 +", "5 + -1", "(-5)", "-(5)", "((5))", "(25bb)", "3,000bb", "12.500 BB",
     "1.250 mil", "5k%", "t$", "(60%) 600", "5 mil mil"],
)  # fmt: skip
def test_an_amount_in_doubt_is_refused_and_quoted(text):
    assert f'"{text}"' in str(refusal("XLCALC_NUMBER", text))


@pytest.mark.parametrize(
    ("value", "want"),
    [
        (column(["12.500", "8.25", 10.5]), [12.5, 8.25, 10.5]),
        (column(["12,500", "8,25 fichas"]), [12.5, 8.25]),
        (column(["12.500", "8,25"]), [12500, 8.25]),
        (column(["(1500)", "(3,000 in chips)", "(25bb)"]), [1500, 3000, 25]),
        ("12.500bb 8.25bb", [12.5, 8.25]),
        ("3,000bb / 12.5bb", [3000, 12.5]),
        ("5000,\n3000,\n2000", [5000, 3000, 2000]),
        ("5000,3000,\r\n2000,1000", [5000, 3000, 2000, 1000]),
        ("5,000,\n3,000", [5000, 3000]),
        ("900 / 700 /\n300 / 200", [900, 700, 300, 200]),
        ("900; 700\n; 300", [900, 700, 300]),
        ("900\t700\t\n300", [900, 700, 300]),
        ("12 500\n8 300", [12500, 8300]),
        ("900 700\n300 000", [900700, 300000]),
        ("5000, 3000,2000,1000", [5000, 3000, 2000, 1000]),
        ("500 €,300", [500, 300]),
        ("500,2k,3k", [500, 2000, 3000]),
        ("12,450 in chips 8,300 in chips", [12450, 8300]),
        ("(1500 in chips) (500 in chips)", [1500, 500]),
        ("t3000 t1,500", [3000, 1500]),
        ("R$ 45 mil R$ 1,2 mi", [45000, 1.2e6]),
        ("45 mil 30 mil", [45000, 30000]),
        ("$5 + $0.50 $10 + $1", [5.5, 11]),
        ("$640.00 USD $300.00 USD", [640, 300]),
        ("$10 / US$20 / 30 USD / 40", [10, 20, 30, 40]),
    ],
)
def test_a_list_as_pasted(value, want):
    assert stacks(value) == want


@pytest.mark.parametrize(
    "value",
    ["1\t6000\n2\t2500", "1\t6000\t\n2\t2500\t\n3\t900", "900 700\n300 200", "1 600\n2 250\n3 150", "900;700\n300;200",
     "5000, 3000\n2000", "5000 / 3000; 2000", "5000 3000 / 2000", "5000 3000, 2000", "45,67,8 / 3000", "1,5k,2k",
     "2k,1,5k", "12,5bb,8bb", "125,5k,98k", "50,30,\n20,10", "$10 / €10", "$10 R$10", "5000 / 3000 / 20%",
     "0.05 / 0.5 / 95%", column(["$10", 5, "10 €"]), column(["$1", "USD 2", "C$3"]), column([5000, "30%"]),
     column(["3,000bb", "25bb"])],
)  # fmt: skip
def test_a_table_or_a_typo_is_never_flattened(value):
    assert refusal("ICM_EQUITY", value, 100).code == "#VALUE!"


def test_a_range_of_numbers_is_read_as_its_list_is():
    assert flat("XLCALC_NUMBER", column(["12.500", None, "8.25"])).tolist() == [12.5, 0, 8.25]
    assert 'Cell 2 of value has "¥700", which is not in the currency of "$10"' in str(
        refusal("XLCALC_NUMBER", column(["$10", "¥700"]))
    )
    assert flat("POT_ODDS", column(["$150", "€300"]), 100).tolist() == [0.4, 0.25], "these rows are not added up"


def test_lists_that_are_set_against_each_other_share_a_currency():
    assert "currency" in str(refusal("ROI_INTERVAL", ["$10"] * 5, ["€50", 0, 0, 0, 0]))
    assert "currency" in str(refusal("DEAL_ADJUST", "$600 / $400", "€550 / -"))


@pytest.mark.parametrize(
    "value",
    ["1st 500 2nd 300 3rd 100 4th 100", "1st: $500, 2nd: $300, 3rd-4th: $100",
     "1st place - 500; 2nd place - 300; 3-4th 100", "#1 500 #2 300 #3-4 100",
     "1º R$ 500,00\n2º R$ 300,00\n3º ao 4º R$ 100,00", "1er 500 € 2e 300 € 3e-4e 100 €", "1\t500\n2\t300\n3-4\t100",
     "Platz 1: 500 Platz 2: 300 Platz 3 bis 4: 100", "1. Platz 500 2. Platz 300 3.-4. Platz 100",
     "1. 500 2. 300 3. 100 4. 100", "1) 500 / 2) 300 / 3-4) 100", "First 500 Second 300 Third and fourth 100",
     "2nd 300 1st 500 3rd to 4th 100", "1st $500 (50%) 2nd $300 (30%) 3rd-4th $100 (10%)", "5e2 3e2 1e2 1e+2",
     column(["1st $500", "2nd $300", None, "3rd–4th $100"]), "$500 (50%) $300 (30%) $100 (10%) $100 (10%)",
     "500\t300\t100\t100\n"],
)  # fmt: skip
def test_prizes_with_their_places_or_shares(value):
    assert prizes(value) == [500, 300, 100, 100]


@pytest.mark.parametrize(
    "value", ["1st 500 3rd 100", "1st 500 2nd", "1st 60% 2nd 400", "1st 5 2nd 9", "1st Seat", "2nd 5"]
)
def test_places_and_prizes_that_do_not_make_a_pay_table(value):
    assert "not a number" not in str(refusal("ICM_EQUITY", "5 3", value))


@pytest.mark.parametrize("text", ["50/30/20%", "50 30 20 %", "50,30,20%", "50; 30; 20%"])
def test_one_per_cent_sign_for_a_whole_list(text):
    assert prizes(text) == [0.5, 0.3, 0.2]


@pytest.mark.parametrize(
    ("text", "groups"),
    [("$500,300,200", "500 / 300 / 200"), ("65,35%", "65% / 35%"), ("500\u00a0300\u202f200", "500 / 300 / 200"),
     ("500,100 €", "500 / 100"), ("$600 400", "600 / 400")],
)  # fmt: skip
def test_one_prize_whose_groups_make_a_pay_table_has_two_readings(text, groups):
    assert f'or "{groups}"' in str(refusal("ICM_EQUITY", "5 3", text))
    assert xlcalc.call("XLCALC_NUMBER", text) > 0, "an argument that takes one number has no such doubt"


@pytest.mark.parametrize(
    ("text", "want"),
    [("$1,500", 1500), ("$12,500", 12500), ("$250,000", 250000), ("97,5%", 0.975), ("$600,100", 600100),
     ("500'300", 500300), ("$500.30", 500.3), ("5,2k", 5200)],
)  # fmt: skip
def test_any_other_single_prize_stays_one(text, want):
    assert prizes(text) == [want]


@pytest.mark.parametrize(
    "places",
    [
        ["1st place:", "2nd Prize", "3rd & 4th"],
        ["1º lugar", "2° colocado", "do 3º ao 4º lugar"],
        ["1er puesto", "2do", "3º al 4º"],
        ["1ère place :", "2ème", "3ᵉ à 4ᵉ"],
        ["1. Platz", "Platz 2:", "Plätze 3 bis 4"],
        ["Primeiro prêmio", "Segundo", "3.º-4.º"],
    ],
)
def test_places_in_five_languages(places):
    for value in (column(places), " / ".join(places)):
        assert flat("PAYOUT_LADDER", value, [9, 5, 2]).tolist() == [9, 5, 2, 2]


def test_and_joins_only_neighbours():
    assert "not a place" in str(refusal("PAYOUT_LADDER", ["1", "2nd and 4th"], [9, 5]))


@pytest.mark.parametrize(("yes", "no"), [("Yes", "No"), ("SIM", "Não"), ("sí", "no"), ("Oui", "non"), ("ja", "NEIN")])
def test_yes_and_no_in_five_languages(yes, no):
    assert [xlcalc.call("CHIP_CHOP", "9000/500/500", "50/30/20", 1, 0, 0, word) for word in (yes, no)] == [50, 56]


def test_text_that_ends_in_per_cent_is_always_a_share():
    assert len(flat("PAYOUT_TABLE", 1000, 10, "100%")) == 10
    assert len(flat("PAYOUT_TABLE", 1000, 10, 1)) == 1
    assert np.sum(flat("EVEN_CHOP", "5 3", "100", None, "100 %")) == 0
    assert np.sum(flat("EVEN_CHOP", "5 3", "100", None, 1)) == 99
    assert '"150%"' in str(refusal("EVEN_CHOP", "5 3", "100", None, "150%"))
