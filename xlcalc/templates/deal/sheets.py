"""All the sheets of a deal. The workbooks deal and payouts differ only in where its prizes come from."""

from xlcalc.errors import Phrase
from xlcalc.templates.deal import agreement, comparison, final, settling, with_add_in
from xlcalc.templates.deal.afterwards import Afterwards
from xlcalc.templates.deal.check_number import add_check_number
from xlcalc.templates.deal.rules import Rules
from xlcalc.templates.deal.settling import Outcome
from xlcalc.templates.deal.terms import MOST_PLAYERS, Deal, FromPayTable, Players, RareTerms, SummaryCells, UsualTerms
from xlcalc.templates.kit import look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.functions import AND, IF, MAX, SUM
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Table
from xlcalc.templates.kit.sentences import Flag, either, flag, say
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.portable import deal as portable
from xlcalc.tournament.rounding import CENT


def rules_of(book: Book) -> Rules:
    if book.portable:
        return portable
    return with_add_in


class DealSheets:
    """A workbook may add a column to `prizes`. Then it calls `add_form`, adds its own inputs there, and finishes."""

    def __init__(self, book: Book, intro: str) -> None:
        aside = tr(
            "If a player holds out for a figure, type it under Negotiated, and the others share the rest. To sort, "
            "select all four yellow columns. When everyone agrees, print the sheet Agreement."
        )
        self._book, self.page = (
            book,
            Page(book, Phrase("Deal"), tr("Final table deal"), f"{intro} {aside}", landscape=True),
        )
        self.players = Players(self.page)
        self.prizes = Table(self.page, MOST_PLAYERS)
        self.prizes.numbering(tr("Place"), "Places", 6.5)

    def add_form(self) -> Form:
        self._pays = self.prizes.result(tr("Pays"), "Deal_prizes", look.MONEY_OR_BLANK, 11)
        self._form = Form(self.page, 22, 25, 42)
        self._form.section(tr("The terms"))
        return self._form

    def finish(self, tournament: FromPayTable, unit_name: str, waiting: Flag) -> tuple[Deal, Outcome]:
        """`unit_name` is the defined name of the unit to round to. While the prizes are `waiting`, nothing is red."""
        book, page, rules = self._book, self.page, rules_of(self._book)
        usual, summary = UsualTerms(self._form, unit_name), SummaryCells(self._form)
        typed_unit = usual.round_to.number
        unit = book.work.value("Unit", IF(typed_unit > 0, typed_unit, MAX(tournament.unit, CENT)))
        compare, paper = comparison.new_page(book), agreement.new_page(book, tournament)
        deal = Deal(book, tournament, self.players, usual, RareTerms(book, self.players), self._pays, unit)
        afterwards = Afterwards(deal)

        outcome = settling.settle(deal, rules, summary)
        check_number = add_check_number(deal, outcome)
        no_stacks = settling.not_started(deal)
        empty = either(waiting, Flag(AND(no_stacks.condition, outcome.prizes_problem == ""), no_stacks.sentence))
        problems = [
            *tournament.troubles,
            outcome.settled.problem,
            flag(
                AND(tournament.entries > 0, outcome.left > tournament.entries),
                "There are more stacks than the {entries} entries; check both.",
                entries=tournament.entries,
            ),
            settling.unbalanced(deal, outcome, SUM(outcome.paid) - SUM(outcome.bounties) + summary.tip),
            afterwards.changed_since_signing(check_number),
        ]
        warnings = settling.warnings(deal, outcome)
        page.status(problems, settling.in_short(deal, outcome), warnings, waiting=empty, name="Deal_status")
        comparison.fill(compare, deal, outcome, page, empty)
        agreement.fill(paper, deal, outcome, page, check_number, empty)
        deal.rare.page.status([page.trouble], say("these terms fit the deal."), [page.warning], waiting=empty)
        prizes_trouble = book.work.first_problem("Prizes_trouble", *tournament.troubles, outcome.prizes_problem)
        ending = afterwards.fill(rules, outcome, page, prizes_trouble, waiting)
        final.add_page(deal, outcome, ending, afterwards.page, waiting)
        return deal, outcome
