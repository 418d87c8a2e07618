import pytest

from tests.support import WSOP_PRIZES, WSOP_STACKS
from tests.templates.filled import Filled

PLAIN = {"Chips_in_play": None}


def test_a_real_final_table():
    deal = Filled("deal", Stacks=WSOP_STACKS, Payouts=WSOP_PRIZES, **PLAIN)
    got = [round(deal.sheet[cell].value, 2) for cell in ("E12", "D12", "E20", "D20")]
    assert got == [6_233_683.32, 8_503_933.57, 2_234_663.68, 1_852_141.61]
    assert deal.status.startswith("OK: 9 players share 30,825,000.00")


@pytest.mark.parametrize(
    ("method", "want"), [("Chip chop", [7000, 5800, 5200]), ("ICM", [6700, 5900, 5400]), ("Even split", [6000] * 3)]
)
def test_the_method_fills_the_agreement(method, want):
    deal = Filled(
        "deal",
        Players=["=1+1", "Out", "Zoë", None],
        Stacks=["5.000", None, "3k", 2000],
        Payouts=[10000, "R$ 6.000,00", 4000, 3000],
        Chips_in_play="10,000",
        Left_to_play_for=0.1,
        Round_to=100,
        Method=method,
    )
    assert deal.column("A6:A15", sheet=1) == ["=1+1", "Zoë", "Player 4"]
    assert deal.column("C6:C19", sheet=1) == [*want, 18000, 2000, 20000]


def test_a_miscount_keeps_the_agreement_empty():
    deal = Filled("deal", Chips_in_play=2_500_000)
    assert "10,000 less" in deal.status
    assert deal.column("C6:C19", sheet=1) == []


@pytest.mark.parametrize(("cap", "warned"), [("No", True), ("Yes", False)])
def test_a_chip_chop_above_first_prize_is_flagged(cap, warned):
    deal = Filled("deal", Stacks=[9000, 500, 500], Payouts=[10000, 6000, 4000], Cap=cap, **PLAIN)
    assert bool(deal.sheet["A26"].value) == warned


def test_a_negotiated_amount_is_kept_and_the_others_share_the_rest():
    inputs = {"Stacks": [5000, 3000, 2000], "Payouts": [10000, 6000, 4000], "Method": "Chip chop", **PLAIN}
    deal = Filled("deal", Negotiated=[7600], **inputs)
    assert deal["Agreed"][:3] == pytest.approx([7600, 6640, 5760])
    assert "negotiated" in deal.book["Agreement"]["A2"].value
    assert "no stack" in Filled("deal", Negotiated=[None, None, None, 50], **inputs).status
    assert "12001" in Filled("deal", Negotiated=[12001], **inputs).status
