"""A deal for those who bring their own prizes. It starts empty, since a sample that is left in would be paid."""

import datetime

from xlcalc.errors import Phrase
from xlcalc.reading.portions import LARGE
from xlcalc.templates.deal import sheets
from xlcalc.templates.deal.from_pay_table import FromPayTable
from xlcalc.templates.deal.outcome import SummaryCells
from xlcalc.templates.deal.players import MOST_DEALING, Players
from xlcalc.templates.deal.terms import LATER, RARE, USUAL
from xlcalc.templates.kit import inputs
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.currency import CurrencyInput
from xlcalc.templates.kit.expression import expr
from xlcalc.templates.kit.functions import COUNTA, MAX
from xlcalc.templates.kit.page import FIRST_ROW, Page
from xlcalc.templates.kit.panels import Form, Table
from xlcalc.templates.kit.sentences import flag, say
from xlcalc.templates.kit.translation import tr

EXAMPLE = {
    "Event": Phrase("Main Event"),
    "Event_date": datetime.date(2026, 3, 8),
    "Players": [Phrase("Seat {number}", number=seat) for seat in (1, 3, 4, 7, 9, 2, 8, 5, 6)],
    "Finished_in": [None] * 5 + [6, 7, 8, 9],
    "Stacks": [985_000, 610_000, 440_000, 295_000, 160_000],
    "Chips_in_play": 2_490_000,
    "Payouts": [5200, 3400, 2300, 1650, 1250, 950, 750, 600, 500],
}


def build(book: Book) -> None:
    aside = tr(
        "Type the names and stacks, and the prizes from first place down. When everyone agrees, print the sheet "
        "Agreement. Then type each player's place, and print the sheet Final. To sort, select all the yellow columns "
        "of the players."
    )
    page = Page(book, Phrase("Deal"), tr("Final table deal"), aside)
    players = Players(page, sells=False)
    players.add_methods(players.table)
    page.printed = Box(1, 1, FIRST_ROW + players.rows, len(page.widths))
    table = Table(page, MOST_DEALING)
    table.numbering(tr("Paid place"), "Places", 6.5)
    hint = tr("Amounts, or percentages if you fill in the prize pool.")
    prizes = table.input(tr("Prize"), "Payouts", inputs.MONEY_OR_SHARE, 10.5, hint)
    form = Form(page, 23.5, 15, inherits=9)
    form.section(tr("The terms"))
    event, date = form.input(tr("Event"), "Event", inputs.TEXT), form.input(tr("Date"), "Event_date", inputs.DATE)
    pool = form.input(tr("Prize pool"), "Prize_pool", inputs.MONEY, tr("For percentages, or to check the prizes."))
    usual, summary = [term(form, players) for term in USUAL], SummaryCells(form)
    form.section(tr("After the deal"))
    later = [term(form, players) for term in LATER]

    aside = tr("Most deals need nothing here. What you choose is written on the Agreement.")
    options = Page(book, Phrase("Deal options"), tr("More terms for the deal"), aside)
    book.rare_sheets.append(options.sheet)
    more = Form(options, 30, 20, inherits=30)
    more.section(tr("The terms"))
    rare, money = [term(more, players) for term in RARE], CurrencyInput(more)

    waiting = flag(COUNTA(prizes) == 0, "Type the stacks, and to their right the prizes, in the yellow cells.")
    typos = [*prizes.typos, prizes.not_a_share(MAX(prizes) >= LARGE), *pool.typos, pool.not_a_share()]
    typed = book.work.first_problem("Prizes_typed_problem", waiting, *typos)
    tournament = FromPayTable(event, date, money, *sheets.rules_of(book).amounts(book, prizes, pool, expr(0), typed))
    deal = sheets.start(book, tournament, players, [*usual, *later, *rare])
    _, empty = sheets.finish(deal, page, summary, waiting)
    for each in (form, more):
        each.show_inherited(sheets.inherited(deal))
    options.status([page.trouble], say("these terms fit the deal."), [page.warning], waiting=empty)
