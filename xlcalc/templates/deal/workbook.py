"""A deal for those who bring their own prizes. It starts empty, since a sample that is left in would be paid."""

from xlcalc.errors import Phrase
from xlcalc.formulas.reading.portions import LARGE
from xlcalc.templates.deal.sheets import DealSheets, rules_of
from xlcalc.templates.deal.terms import FromPayTable
from xlcalc.templates.kit import inputs
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.currency import CurrencyInput
from xlcalc.templates.kit.expression import expr
from xlcalc.templates.kit.functions import COUNTA, MAX
from xlcalc.templates.kit.sentences import flag
from xlcalc.templates.kit.translation import tr

EXAMPLE = {
    "Event": Phrase("Sunday Main Event"),
    "Players": [Phrase("Seat {number}", number=seat) for seat in (1, 3, 4, 7, 9)],
    "Stacks": [985_000, 610_000, 440_000, 295_000, 160_000],
    "Chips_in_play": 2_490_000,
    "Payouts": [5200, 3400, 2300, 1650, 1250, 950, 750, 600, 500],
}


def build(book: Book) -> None:
    sheets = DealSheets(book, tr("Type the stacks, and the prizes from first place down."))
    hint = tr("Amounts, or percentages if you fill in the prize pool.")
    prizes = sheets.prizes.input(tr("Prize"), "Payouts", inputs.MONEY_OR_SHARE, 11, hint)
    form = sheets.add_form()
    event, money = form.input(tr("Event"), "Event", inputs.TEXT), CurrencyInput(form)
    pool = form.input(tr("Prize pool"), "Prize_pool", inputs.MONEY, tr("For percentages, or to check the prizes."))

    waiting = flag(COUNTA(prizes) == 0, "Type the stacks, and to their right the prizes, in the yellow cells.")
    slips = [*prizes.slips, prizes.not_a_share(MAX(prizes) >= LARGE), *pool.slips, pool.not_a_share()]
    typed = book.work.first_problem("Prizes_typed_problem", waiting, *slips)
    posted, problem = rules_of(book).amounts(book, prizes, pool, expr(0), typed)
    sheets.finish(FromPayTable(event, money, posted, problem), "Round_to", waiting)
