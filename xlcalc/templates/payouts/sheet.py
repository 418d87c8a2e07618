"""The sheet that goes from the entries to the prize pool and the pay table."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import charts, currency, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.buy_ins import part_of_buy_in
from xlcalc.templates.old_kit.currency import money
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import all_numbers, flag, say, text, when
from xlcalc.templates.old_kit.table import Table
from xlcalc.templates.payouts import bands

_CHARTED = 12


def add_pay_table(book: Book) -> Page:
    intro = tr(
        "Type in the yellow cells. Deductions, bounties, satellites and your own percentages are under Pay options."
    )
    page = Page(book, Phrase("Pay table"), tr("Prize pool and pay table"), intro, [14, 18, 20, 3, 14, 18, 20])
    (top,) = page.split((2, 5))
    top.setting(tr("Event"), "Event", tr("Friday Deepstack"), inputs.TEXT)
    page.gap()
    left, _, right = page.split(3, 1, 3)
    _takings(left)
    _breakdown(right)
    page.gap()
    left.section(tr("Leave these blank for a usual table"))
    shape = bands.Shape(
        left.setting(tr("Places paid, or a share"), "Paid", None, inputs.COUNT_OR_SHARE),
        left.setting(tr("First prize, or a share"), "First_prize", None, inputs.MONEY_OR_SHARE),
        left.setting(tr("Smallest prize"), "Min_cash", None, inputs.MONEY.beside("_Buy_in")),
        left.setting(tr("Round to"), "Round_to", None, inputs.MONEY),
    )
    bands.compute(page.work, shape)
    left.gap()
    left.figure(tr("Places paid"), "Places_paid", when("_Table_problem", "_Base_places"), look.WHOLE)
    left.figure(
        tr("The last of them gets"), "Smallest", when("_Table_problem", bands.prize_for("_Base_places")), look.MONEY
    )
    total = when("_Table_problem", "ROUND(SUMPRODUCT(_Band_prize*_Width),2)")
    left.figure(tr("Total of all prizes"), "Total_paid", total, look.MONEY, look.TOTAL)
    right.section(charts.caption("_Table_problem", say("The top prizes")))
    charts.bars(right, 7, "_Band_label", {tr("Prize"): "_Band_prize"}, look.WHOLE, most=_CHARTED)
    page.gap()
    for half, lane in enumerate((left, right)):
        _listing(lane, half)

    problems = [
        "_Table_problem",
        all_numbers("_Band_prize", bands.MOST_BANDS),
        flag("ABS(_Total_paid-_Pool)>0.005", "The prizes differ from the pool; do not post this table."),
    ]
    small = flag(
        "AND(_Smallest<_Stake,_Places_paid>1,_Seat_value=0)",
        "Note: the smallest prize, {amount}, does not repay the buy-in.",
        amount=money("_Smallest"),
    )
    page.status(
        problems,
        say("the prizes add up to the pool of {pool}; places paid: {_Places_paid}.", pool=money("_Pool")),
        [small],
    )
    currency.show_on(page)
    return page


def _takings(lane: Lane) -> None:
    price = inputs.MONEY.beside("_Buy_in")
    typed = [
        lane.setting(tr("Entries"), "Entries", 120, inputs.COUNT).problem,
        lane.setting(tr("Buy-in, with fee and bounty"), "Buy_in", 110, inputs.MONEY).problem,
        part_of_buy_in(lane, tr("Fee in each buy-in, or a share"), "Fee", 10),
        lane.setting(tr("Rebuys"), "Rebuys", 34, inputs.COUNT).problem,
        lane.setting(tr("To the pool from a rebuy"), "Rebuy_price", 100, price).problem,
        lane.setting(tr("Add-ons"), "Add_ons", 48, inputs.COUNT).problem,
        lane.setting(tr("To the pool from an add-on"), "Add_on_price", 50, price).problem,
        lane.setting(tr("Guaranteed pool"), "Guaranteed", 20_000, inputs.LARGE_MONEY).problem,
    ]
    currency.ask(lane)
    lane.work.first_problem(
        "_Pool_problem",
        *typed,
        flag("OR(_Entries=0,_Buy_in+_Guaranteed=0)", "Type the number of entries and the buy-in."),
        flag("AND(_Rebuys>0,_Rebuy_price=0)", "There are {_Rebuys} rebuys; type what each adds to the pool."),
        flag("AND(_Add_ons>0,_Add_on_price=0)", "There are {_Add_ons} add-ons; type what each adds to the pool."),
        "_Deduction_problem",
    )


def _breakdown(lane: Lane) -> None:
    """Each line is rounded to the cent before the next is taken from it, so that the lines add up as shown."""
    work = lane.work
    work.value("_Stake", "_Buy_in-_Entry_bounty_amount")
    work.value("_Gross", "ROUND(_Entries*_Buy_in+_Rebuys*_Rebuy_price+_Add_ons*_Add_on_price,2)")
    work.value("_Fee_total", "ROUND(_Entries*_Fee_amount,2)")
    work.value("_Bounty_total", "ROUND(_Entries*_Entry_bounty_amount,2)")
    work.value("_Before_deductions", "ROUND(_Gross-_Fee_total-_Bounty_total,2)")
    counted = f"IF(Bounties_count={text(inputs.YES)},_Bounty_total,0)"
    for label, name, formula, style in (
        (tr("Taken in all"), "Taken", "_Gross", look.RESULT),
        (tr("Less fees"), "Fees", "_Fee_total", look.RESULT),
        (tr("Less bounties"), "Bounty_pool", "_Bounty_total", look.RESULT),
        (tr("Less deductions"), "Deducted", "SUM(_Deduction)", look.RESULT),
        (tr("Collected for prizes"), "Collected", "ROUND(_Before_deductions-_Deducted,2)", look.TOTAL),
        (
            tr("Overlay, to meet the guarantee"),
            "Overlay",
            f"ROUND(MAX(_Guaranteed-{counted}-_Collected,0),2)",
            look.RESULT,
        ),
        (tr("Prize pool"), "Pool", "ROUND(_Collected+_Overlay,2)", look.TOTAL),
    ):
        lane.figure(label, name, when("_Pool_problem", formula), look.MONEY, style)


def _listing(lane: Lane, half: int) -> None:
    rows = bands.MOST_BANDS // 2
    table, skipped = Table(lane, rows, height=16), half * rows
    prize = bands.listed("_Band_prize", skipped)
    table.result(tr("Place"), f"Table_places_{half + 1}", bands.listed("_Band_label", skipped), style=look.PLAIN)
    table.result(tr("Prize each"), f"Table_prizes_{half + 1}", prize, look.MONEY, look.PLAIN)
    table.result(
        tr("Band total"), f"Table_totals_{half + 1}", bands.listed("_Band_total", skipped), look.MONEY, look.PLAIN
    )
