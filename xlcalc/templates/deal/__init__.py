"""A deal for those who bring their own prizes. The payouts workbook builds the same sheets on its pay table."""

from xlcalc.templates.deal.amounts import MOST_PLAYERS, Tournament
from xlcalc.templates.deal.sheet import DealSheet
from xlcalc.templates.editions import edition_of
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import currency, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.currency import money
from xlcalc.templates.old_kit.snippets import flag

_STACKS = {1: 985_000, 3: 610_000, 4: 440_000, 7: 295_000, 9: 160_000}
_PRIZES = [5200, 3400, 2300, 1650, 1250, 950, 750, 600, 500]


def build(book: Book) -> None:
    sheet = DealSheet(book, tr("Type the prizes and the stacks in the yellow cells."))
    sheet.terms.setting(tr("Event"), "Event", tr("Sunday Main Event"), inputs.TEXT, wide=True)
    currency.ask(sheet.sums)
    pool = sheet.sums.setting(tr("Prize pool, to check the prizes"), "Prize_pool", None, inputs.LARGE_MONEY)
    sheet.ask("Round_to", _STACKS, chips=sum(_STACKS.values()), has_prize_inputs=True)
    # Small change is a share beside a large prize, or if there is no more than 100% in all.
    amount = inputs.MONEY._replace(share_if=f"OR(MAX(_Payouts)>={inputs.LARGE},SUM(_Payouts)<1.01)")
    payouts = sheet.prizes.input(tr("Prize"), "Payouts", _PRIZES, amount)
    sheet.prizes.working("Posted", "ROUND([Payouts],2)")

    work = book.work
    work.value("_Places_paid", 'COUNTIF(_Posted,">0")')
    work.value("_Smallest", "IF(_Places_paid=0,0,INDEX(_Posted,_Places_paid))")
    gap = work.value("_Unlisted", "IF(_Prize_pool=0,0,ROUND(_Prize_pool-SUM(_Posted),2))")
    totals = {"total": money("SUM(_Posted)"), "gap": money(f"ABS({gap})")}
    problems = [
        payouts.problem,
        pool.problem,
        *edition_of(work).check_prizes(payouts),
        flag("AND(MAX(_Posted)=1,_Places_paid=1)", "First prize is 1, which looks like 100%; type the amount."),
        flag(
            f"{gap}<0",
            "The prizes add up to {total}, which is {gap} more than the prize pool. "
            "To pay the bubble, use the sheet Deal options.",
            **totals,
        ),
        flag(
            f"AND({gap}>0,_Places_paid<{MOST_PLAYERS})",
            "The prizes add up to {total}, which is {gap} less than the prize pool; "
            "list every paid place, or clear the prize pool.",
            **totals,
        ),
    ]
    sheet.finish(Tournament(problems))
