"""The rarer choices for a prize pool and its pay table."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import currency, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.buy_ins import part_of_buy_in
from xlcalc.templates.old_kit.currency import money
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import Call, Term, flag, say, when
from xlcalc.templates.old_kit.spelling import as_it_is
from xlcalc.templates.old_kit.table import Table
from xlcalc.templates.payouts.bands import MOST_FIXED, MOST_OWN_BANDS

_MOST_DEDUCTIONS = 4
_ROW_HEIGHT = 15
_SHARES_OFF_BY = 0.001
"""Published percentages are rounded, and may miss 100% by this much. They are scaled to the pool."""


def add_options(book: Book, pay_table: Page) -> None:
    intro = tr("Most tournaments need nothing here.")
    page = Page(book, Phrase("Pay options"), tr("More choices for the pay table"), intro, [36, 18, 18, 40])
    (lane,) = page.split((1, 1, 2))
    lane.section(tr("Bounties and satellites"))
    bounty = part_of_buy_in(lane, tr("Bounty in each buy-in"), "Entry_bounty", None, tr("An amount, or a share."))
    counts = lane.setting(tr("Bounties count towards the guarantee"), "Bounties_count", inputs.NO, inputs.YES_OR_NO)
    equal = lane.setting(
        tr("First and second are equal"), "Top_two_equal", inputs.NO, inputs.YES_OR_NO, tr("As knockouts usually pay.")
    )
    seat = lane.setting(
        tr("Value of a seat"), "Seat_value", None, inputs.LARGE_MONEY, tr("For a satellite: seats, then the rest.")
    )
    nothing_left = flag(
        "AND(_Entry_bounty_amount>0,_Fee_amount+_Entry_bounty_amount>_Buy_in)",
        "The fee and the bounty are more than the buy-in; give the buy-in with both included.",
    )
    page.work.first_problem("_Deduction_problem", bounty, counts.problem, nothing_left, *_deductions(lane))
    page.work.first_problem("_Choice_problem", equal.problem, seat.problem, *_fixed_places(lane), *_own_shares(lane))
    page.status([pay_table.trouble], say("these choices fit the pay table."), [pay_table.warning])
    currency.show_on(page)


def _deductions(lane: Lane) -> list[str]:
    lane.gap()
    lane.section(tr("Deductions, as for the house, the staff or a league"))
    lane.note(tr("A share is of the money that is left after fees and bounties."))
    table = Table(lane, _MOST_DEDUCTIONS, height=_ROW_HEIGHT)
    table.input(tr("For"), "Deductions_for", [], inputs.TEXT, feeds=False)
    typed = table.input(tr("Amount or share"), "Deductions", [], inputs.MONEY_OR_SHARE)
    is_share = inputs.is_share(typed.in_row, "[Deductions]")
    table.working("Deduction", f"ROUND([Deductions]*IF({is_share},_Before_deductions,1),2)")
    table.result(
        tr("Comes to"), "Deductions_come_to", when("_Pool_problem", "[Deduction]", "[Deduction]>0"), look.MONEY
    )
    too_much = flag(
        "SUM(_Deduction)>_Before_deductions",
        "The deductions come to {total}, more than the {collected} collected; lower them on the sheet Pay options.",
        total=money("SUM(_Deduction)"),
        collected=money("_Before_deductions"),
    )
    return [typed.problem, too_much]


def _fixed_places(lane: Lane) -> list[str]:
    lane.section(tr("Places fixed by hand"))
    lane.note(tr("The other prizes give way, and the total stays exact."))
    table = Table(lane, MOST_FIXED, height=_ROW_HEIGHT)
    places = table.input(tr("Place"), "Fixed_places", [], inputs.COUNT)
    prizes = table.input(tr("Prize or share"), "Fixed_prizes", [], inputs.MONEY_OR_SHARE)
    is_share = inputs.is_share(prizes.in_row, "[Fixed_prizes]")
    table.working("Fixed_prize", f"ROUND([Fixed_prizes]*IF({is_share},N(_Pool),1),2)")
    table.working("Half_fixed", "IF(([Fixed_places]>0)=([Fixed_prize]>0),0,[#])")
    table.working("Fixed_twice", "IF([Fixed_places]>0,IF(COUNTIF(_Fixed_places,[Fixed_places])>1,[Fixed_places],0),0)")
    return [
        places.problem,
        prizes.problem,
        flag(
            "MAX(_Half_fixed)>0",
            "Row {row} of Pay options needs both a place and its prize.",
            row=places.row_of("MAX(_Half_fixed)"),
        ),
        flag(
            "MAX(_Fixed_twice)>0",
            "Place {place} is fixed twice on the sheet Pay options; clear one.",
            place="MAX(_Fixed_twice)",
        ),
    ]


def _own_shares(lane: Lane) -> list[str]:
    """Provides `_Own_bands`, which with `Own_shares` makes the house's own ladder."""
    lane.section(tr("The house's own percentages"))
    lane.note(tr("From first place down, adding up to 100%. Leave Places blank if each row is one place."))
    table = Table(lane, MOST_OWN_BANDS, height=_ROW_HEIGHT)
    places = table.input(tr("Places, such as 10-12"), "Own_places", [], inputs.TEXT)
    shares = table.input(tr("Share for each"), "Own_shares", [], inputs.SHARE._replace(form="0.00%"))
    table.working("Own_bands", 'IF(COUNTA(Own_places)=0,IF([Own_shares]>0,[#],""),[Own_places])')
    work = lane.work
    is_used = work.value("_Has_own", "COUNTA(Own_places)+SUM(_Own_shares)>0")
    ladder = Call("PAYOUT_LADDER", Term("_Own_bands", tr("Places"), places.first_row), shares)
    total = work.value("_Own_total", f"IF({is_used},IFERROR(SUMPRODUCT({ladder}),0),0)")
    # Pasted percentages may arrive as 50, 30 and 20.
    percent = work.value("_Own_percent", f"IF({total}>10,{total},100*{total})")
    return [
        shares.problem,
        f'IF({is_used},{ladder.why},"")',
        flag(
            f"AND({is_used},ABS({percent}-100)>100*{_SHARES_OFF_BY}+1E-9)",
            "The house's own percentages add up to {total}%; make them 100% on the sheet Pay options.",
            total=as_it_is(f"ROUND({percent},4)"),
        ),
    ]
