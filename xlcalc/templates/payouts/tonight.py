"""The sheet Tonight, with all that changes from one night to the next in two blocks of yellow cells."""

from collections.abc import Sequence

from xlcalc.errors import Phrase
from xlcalc.templates.deal import sheets
from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.from_pay_table import FromPayTable
from xlcalc.templates.deal.outcome import Outcome, SummaryCells
from xlcalc.templates.deal.players import Players
from xlcalc.templates.deal.terms import LATER, RARE, USUAL
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.inputs import Input
from xlcalc.templates.kit.page import FIRST_ROW, Page
from xlcalc.templates.kit.panels import Form, Table
from xlcalc.templates.kit.sentences import Flag
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.payouts.sales import Sales


class Tonight:
    def __init__(self, book: Book) -> None:
        aside = tr(
            "Give each entry a row. For a deal, type the stacks. Type each paid place as it is decided. To sort, "
            "select all the players' yellow columns."
        )
        self._book, self._page = (
            book,
            Page(book, Phrase("Tonight"), tr("Tonight's players"), aside, long=True),
        )
        self.players = Players(self._page, sells=True)
        self._page.printed = Box(1, 1, FIRST_ROW + self.players.rows, len(self._page.widths))
        # Nothing but inputs stands between the first of these and the last, so that one Delete clears them all.
        self._form = form = Form(self._page, 24, 16.5, inherits=12)
        heading = form.section("")
        self.sales = Sales(form, self.players)
        self._terms = [term(form, self.players) for term in (*USUAL, *LATER, *RARE)]
        self._summary = SummaryCells(form)
        self.players.add_methods(Table(self._page, self.players.rows))
        self._page.sheet[heading.first] = tr(
            "For a new night, select {players} and {terms}, and press Delete",
            players=_address_of(self.players.table.inputs),
            terms=_address_of(form.inputs),
        )

    def finish(self, tournament: FromPayTable, waiting: Flag) -> tuple[Deal, Outcome]:
        deal = sheets.start(self._book, tournament, self.players, self._terms)
        outcome, _ = sheets.finish(deal, self._page, self._summary, waiting)
        self._form.show_inherited(sheets.inherited(deal), always=self.sales.in_the_table)
        return deal, outcome


def _address_of(block: Sequence[Input]) -> str:
    first, last = block[0].box, block[-1].box
    return first._replace(rows=last.top + last.rows - first.top, columns=last.left + 1 - first.left).address
