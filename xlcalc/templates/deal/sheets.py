"""A night from its table of players on. The workbooks deal and payouts differ in where the prizes come from."""

from collections.abc import Sequence

from xlcalc.templates.deal import agreement, final, results, telling, with_add_in
from xlcalc.templates.deal.check_number import add_check_number, changed_since_signing
from xlcalc.templates.deal.computing import compute_outcome
from xlcalc.templates.deal.deal import Deal, Term
from xlcalc.templates.deal.from_pay_table import FromPayTable
from xlcalc.templates.deal.outcome import Outcome, SummaryCells
from xlcalc.templates.deal.players import MOST_DEALING, Players
from xlcalc.templates.deal.rules import Rules
from xlcalc.templates.deal.terms import RoundTo
from xlcalc.templates.deal.winnings import add_winnings
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import AND, COUNTA, IF, MAX
from xlcalc.templates.kit.inputs import Input
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.sentences import Flag, either
from xlcalc.templates.portable import deal as portable
from xlcalc.tournament.rounding import CENT


def rules_of(book: Book) -> Rules:
    if book.portable:
        return portable
    return with_add_in


def start(book: Book, tournament: FromPayTable, players: Players, terms: Sequence[Term]) -> Deal:
    by_kind = {type(term): term for term in terms}
    typed = by_kind[RoundTo].typed.number
    unit = book.work.value("Unit", IF(typed > 0, typed, MAX(tournament.unit, CENT)))
    return Deal(book, tournament, players, by_kind, unit, book.work.reserve("Deal_prizes", MOST_DEALING))


def inherited(deal: Deal) -> list[tuple[Input, Value]]:
    """What each term is while it is blank."""
    return [(term.typed, value) for term in deal.terms.values() if (value := term.if_blank(deal)) is not None]


def finish(deal: Deal, page: Page, summary: SummaryCells, no_prizes: Flag) -> tuple[Outcome, Flag]:
    """Compute the `page` with the table, and add its views. Returns the deal, and what the page waits for in grey."""
    work, rules, tournament = deal.book.work, rules_of(deal.book), deal.tournament
    outcome = compute_outcome(deal, rules, summary)
    check_number = add_check_number(deal, outcome)
    problem = work.first_problem("Signed_problem", outcome.problem, changed_since_signing(deal, check_number))
    winnings = add_winnings(deal, rules, outcome, problem)

    def waiting_for(more: Flag, trouble: Expr) -> Flag:
        """Only while nothing is wrong."""
        return either(no_prizes, Flag(IF(trouble == "", more.condition, False), more.sentence))

    no_stacks = outcome.no_stacks
    no_players = Flag(AND(no_stacks.condition, COUNTA(deal.players.places) == 0), no_stacks.sentence)
    empty = no_prizes if tournament.till else waiting_for(no_players, outcome.prizes_problem)
    terms = telling.terms_in_force(deal, outcome)
    page.aside = IF(terms == "", page.aside, terms)
    problems, warnings = [*tournament.troubles, winnings.problem], telling.money_warnings(deal, outcome)
    page.status(
        problems,
        telling.in_short(deal, outcome),
        [*warnings, telling.table_warning(deal, outcome)],
        waiting=empty,
        name="Deal_status",
    )
    agreement.add_page(deal, outcome, terms, page, check_number, waiting_for(no_stacks, outcome.prizes_problem))
    unfinished = either(empty, waiting_for(winnings.waiting, page.trouble))
    for view in (final, results):
        view.add_page(deal, outcome, winnings, page, [*warnings, *winnings.warnings], unfinished)
    return outcome, empty
