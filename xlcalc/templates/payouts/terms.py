"""The inputs of the sheets Pay table and Pay options, and the lines from the takings to the prize pool."""

from typing import NamedTuple

from xlcalc.errors import Phrase
from xlcalc.reading.portions import LARGE, LARGEST_FEE
from xlcalc.templates.kit import inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Named
from xlcalc.templates.kit.currency import CurrencyInput
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import AND, INT, ROUND, N
from xlcalc.templates.kit.inputs import Input
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Table, show_as, together
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.payouts.grid import HouseGrid
from xlcalc.templates.payouts.sales import Sales

USUAL, BY_GRID = Phrase("The usual table"), Phrase("The house grid")
MOST_FIXED, _MOST_DEDUCTIONS, _MOST_OWN = 5, 4, 60


class TillInputs:
    """What the house sets once: a row for the entries, the rebuys and the add-ons, and below them its other terms."""

    def __init__(self, page: Page) -> None:
        self.table = table = Table(page, 3, heading=32)
        table.captions(tr("Sold"), "Sold", [tr("Entries"), tr("Rebuys"), tr("Add-ons")], 9.5)
        self.counts = table.result(tr("How many"), "Counts", look.WHOLE_OR_BLANK, 8.5)
        hint = tr("The whole price, with its fee and its bounty. For 100 + 10, type 110.")
        self.prices = self._column(tr("Price"), "Prices", inputs.MONEY, 8, hint, "Buy_in Rebuy_price Add_on_price")
        part, hint = inputs.Entry(look.CHIPS, takes_shares=True, is_part=True), tr("An amount, or a share such as 10%.")
        self.fees = self._column(tr("Fee in it"), "Fee_parts", part, 7, hint, "Fee Rebuy_fee Add_on_fee")
        names = "Entry_bounty Rebuy_bounty Add_on_bounty"
        self.bounties = self._column(tr("Bounty in it"), "Bounty_parts", part, 8.5, hint, names)
        hint = tr("The chips that each one buys. They check the count in a deal.")
        self.chips = self._column(
            tr("Chips"), "Chips_each", inputs.CHIPS, 8.5, hint, "Starting_stack Rebuy_chips Add_on_chips"
        )
        for column in (self.fees, self.bounties):
            _show_shares(column, self.prices, is_fee=column is self.fees)
        self.form = form = Form(page, 4, 3, under=table)
        self.guaranteed = form.input(tr("Guaranteed pool"), "Guaranteed", inputs.MONEY)
        self.event = form.input(tr("Event"), "Event", inputs.TEXT)
        self.money = CurrencyInput(form)

    def _column(self, title: str, name: str, entry: inputs.Entry, width: float, hint: str, cells: str) -> Input:
        column = self.table.input(title, name, entry, width, hint)
        for row, cell in enumerate(cells.split(), column.box.top):
            Named(cell, column.sheet, column.box._replace(top=row, rows=1))
        return column


def _show_shares(parts: Input, prices: Input, is_fee: bool) -> None:
    """A number below 1 that is taken for a share of its price shows as one."""
    part, price = Expr(parts.box.first), Expr(prices.box.first)
    is_share = AND(part < 1, price >= LARGE, *[part <= LARGEST_FEE, ROUND(price - part, 2) != INT(price)] * is_fee)
    show_as(parts, AND(part > 0, is_share), look.PERCENT)


class TakingsCells:
    """The figures of PAYOUT_POOL."""

    def __init__(self, form: Form) -> None:
        form.section(tr("The money"))
        self.taken = form.result(tr("Taken in all"), "Taken", look.MONEY)
        self.fees = form.result(tr("Less fees"), "Fees", look.MONEY)
        self.bounties = form.result(tr("Less bounties"), "Bounty_pool", look.MONEY)
        self.deductions = form.result(tr("Less deductions"), "Deducted", look.MONEY)
        self.collected = form.result(tr("Collected for prizes"), "Collected", look.MONEY, look.TOTAL)
        self.overlay = form.result(tr("Overlay, to meet the guarantee"), "Overlay", look.MONEY)
        self.pool = form.result(tr("Prize pool, with what is added"), "Pool", look.MONEY, look.TOTAL)
        self.odd_money = form.result(tr("Odd money, in no prize"), "Odd_money", look.MONEY)
        self.bounty = form.result(tr("Bounty on each entry"), "Starting_bounty", look.MONEY)
        self.all = together("Takings", self.taken, self.bounty)


class Curve:
    """The choices that only the add-in's edition has: the shape of the usual table, and places fixed by hand."""

    def __init__(self, form: Form) -> None:
        form.section(tr("The usual table"))
        hint = tr("The grid is on the sheet House grid.")
        self.pay_by = form.input(tr("Pay by"), "Pay_by", inputs.one_of(USUAL, BY_GRID), hint)
        self.paid = form.input(tr("Places paid, or a share"), "Paid", inputs.COUNT_OR_SHARE, tr("Blank is 15%."))
        self.first_prize = form.input(tr("First prize, or a share"), "First_prize", inputs.MONEY_OR_SHARE)
        self.min_cash = form.input(tr("Smallest prize"), "Min_cash", inputs.MONEY)

    def add_fixed_places(self, page: Page) -> None:
        table, hint = Table(page, MOST_FIXED, heading=32), tr("The other prizes give way, and the total stays exact.")
        self.fixed_places = table.input(tr("Fixed place"), "Fixed_places", inputs.COUNT_OF, 8, hint)
        self.fixed_prizes = table.input(tr("Prize or share"), "Fixed_prizes", inputs.MONEY_OR_SHARE, 11, hint)


class Options:
    def __init__(self, book: Book) -> None:
        aside = tr("Most tournaments need nothing here.")
        self.page = page = Page(
            book, Phrase("Pay options"), tr("More choices for the pay table"), aside, landscape=True
        )
        book.rare_sheets.append(page.sheet)
        self.form = form = Form(page, 35, 16, inherits=7)
        form.section(tr("The prizes"))
        self.round_to = form.input(tr("Round to"), "Round_to", inputs.MONEY, tr("Blank pays whole amounts."))
        hint = tr("As knockouts usually pay.")
        self.equal_top = form.input(tr("First and second are equal"), "Top_two_equal", inputs.YES_OR_NO, hint)
        hint = tr("For a satellite: seats, then the rest.")
        self.seat_value = form.input(tr("Value of a seat"), "Seat_value", inputs.MONEY, hint)
        form.section(tr("Bounties"))
        hint = tr("A knockout pays half the bounty, and the other half goes on the winner's head.")
        self.progressive = form.input(tr("Bounties are progressive"), "Progressive", inputs.YES_OR_NO, hint)
        self.bounties_count = form.input(tr("Bounties count towards the guarantee"), "Bounties_count", inputs.YES_OR_NO)
        self.curve = None if book.portable else Curve(form)

        table = Table(page, _MOST_DEDUCTIONS, heading=32)
        self.deductions_for = table.input(tr("Deduction for whom"), "Deductions_for", inputs.TEXT, 18)
        hint = tr("A share is of the money that is left after fees and bounties.")
        self.deductions = table.input(tr("Amount or share"), "Deductions", inputs.MONEY_OR_SHARE, 12, hint)
        if self.curve:
            self.curve.add_fixed_places(page)
        table = Table(page, _MOST_OWN, heading=32)
        table.numbering(tr("Place"), "Own_places", 6.5)
        hint = tr("Amounts or percentages, from first place down. They replace every other table.")
        self.own = table.input(tr("Your own prizes"), "Own_prizes", inputs.MONEY_OR_SHARE, 13, hint)


class Night(NamedTuple):
    """All that the rules read."""

    book: Book
    till: TillInputs
    sales: Sales
    options: Options
    grid: HouseGrid
    takings: TakingsCells
    entries: Expr
    unit: Expr
    """That of the posted prizes."""

    @property
    def to_post(self) -> Expr:
        return ROUND(N(self.takings.pool) - N(self.takings.odd_money), 2)


class PayTable(NamedTuple):
    posted: Working
    problem: Working
    moved: Expr
    """How far rounding has taken first prize from its percentage, if it has one."""
