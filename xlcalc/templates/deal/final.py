"""The last page of the night: everyone who is paid, with an amount and room to sign for it."""

from collections.abc import Sequence

from xlcalc.errors import Phrase
from xlcalc.templates.deal.agreement import AMOUNT, LINE, REMARK, ROW
from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.outcome import Outcome, differs
from xlcalc.templates.deal.seats import NOBODY, Seats
from xlcalc.templates.deal.terms import Bubble, trophy_handed_over
from xlcalc.templates.deal.winnings import Winnings
from xlcalc.templates.kit import look
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.expression import Expr, Value, expr
from xlcalc.templates.kit.functions import CHOOSE, IF, MAX, ROUND, SMALL, SUM, N, how_many
from xlcalc.templates.kit.page import FIRST_ROW, Page
from xlcalc.templates.kit.panels import Table, embolden
from xlcalc.templates.kit.sentences import Flag, flag, say, spaced, unless
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working

_HEIGHT, _LINES = 18, 38
"""So many lines of this height fit a page at 9 points. A sheet prints its unused rows too, so it prints only these."""
_ROW_WEIGHT = 1e-11  # less than any one chip's share, and more than a spreadsheet takes for equal


def add_page(
    deal: Deal, outcome: Outcome, winnings: Winnings, deal_page: Page, warnings: list[Expr], waiting: Flag
) -> None:
    book, work, tournament, players = deal.book, deal.book.work, deal.tournament, deal.players
    page = Page(book, Phrase("Final"), tr("Prizes paid"), subtitle=tournament.subtitle, for_paper=True)
    page.terms_lines, money = 3, tournament.money
    problem = work.first_problem(
        "Not_final", waiting, flag(deal_page.trouble != "", "Not ready to pay. {why}", why=deal_page.trouble)
    )
    paid = Seats(book, "Final_row", _order(deal, outcome, winnings, problem), players.rows)
    total = winnings.pool + winnings.bounty_money
    closing: list[tuple[Phrase, Value]] = [
        (Phrase("Lower places"), winnings.unlisted),
        (Phrase("For the dealers"), N(outcome.summary.tip)),
        (Phrase("Odd money"), tournament.odd_money),
        (Phrase("Total"), total),
    ]
    # A line for which there is no money is left out.
    shown = work.column("Closing_lines", len(closing), lambda line: IF(N(closing[line - 1][1]) > 0, line, NOBODY))
    last_line = work.value("Last_line", IF(problem == "", paid.count + how_many(shown < NOBODY), 0))
    table = Table(page, players.rows + len(closing), [_HEIGHT])

    def column(name: str, of_table: Working, lines: Sequence[Value] = ()) -> Working:
        def formula(line: int) -> Expr:
            last = IF(line <= last_line, CHOOSE(SMALL(shown, line - paid.count), *lines), "") if lines else expr("")
            return IF(line <= paid.count, of_table[paid.rows[line]], last) if line <= players.rows else last

        return work.column(name, table.rows, formula)

    labels, figures = zip(*closing, strict=True)
    places, amounts = column("Final_places", winnings.places.typed), column("Final_amounts", winnings.won, figures)
    table.result(tr("Place"), "Final_places", look.WHOLE_OR_BLANK, 7, ROW).show(places)
    names = table.result(tr("Player"), "Final_names", look.TEXT_RESULT, 23, ROW).show(
        column("Final_names", players.called, labels)
    )
    embolden(names, after=paid.count)
    table.result(tr("Amount"), "Final_amounts", look.MONEY, 16, AMOUNT).show(amounts)
    remarks = column("Final_remarks", _remarks(deal, outcome, winnings))
    table.result(tr("Note"), "Final_remarks", look.TEXT_RESULT, 36, REMARK._replace(wraps=False)).show(remarks)
    signatures = IF(book.positions(table.rows) <= paid.count, LINE, "")
    table.result(tr("Signature"), "Final_signatures", look.TEXT_RESULT, 26.5, ROW).show(signatures)

    page.printed = Box(1, 1, FIRST_ROW + min(_LINES, table.rows), len(page.widths))
    page.aside = unless(problem, _terms(deal, winnings))
    too_long = flag(
        last_line > _LINES,
        "Note: this page prints {lines} lines. To print all {count}, select the rows and print the selection.",
        lines=_LINES,
        count=last_line,
    )
    summary = say("the amounts below add up to {total}.", total=money(total))
    page.status([problem, differs(SUM(amounts) - 2 * total)], summary, [*warnings, too_long], waiting=waiting)


def _terms(deal: Deal, winnings: Winnings) -> Expr:
    money, is_alone = deal.tournament.money, how_many(winnings.places.typed == 1) == 1
    return spaced(
        say("By signing, each player confirms that they were paid the amount beside their name."),
        flag(
            winnings.bounty_money > 0,
            "The total is {pool} in prizes and {bounties} in bounties.",
            pool=money(winnings.pool),
            bounties=money(winnings.bounty_money),
        ),
        flag(
            SUM(winnings.later) > 0,
            "The amounts include the {amount} that was left to play for.",
            amount=money(SUM(winnings.later)),
        ),
        trophy_handed_over(deal, IF(is_alone, winnings.finishers[1], say("first place"))),
    )


def _remarks(deal: Deal, outcome: Outcome, winnings: Winnings) -> Working:
    tournament, places, money = deal.tournament, winnings.places, deal.tournament.money
    bubble = deal.book.work.value("Bubble_place", (deal[Bubble].number > 0) * (how_many(tournament.posted > 0) + 1))
    is_seat = (tournament.seat_value > 0) * (ROUND(winnings.won - winnings.bounties, 2) == tournament.seat_value) > 0
    by_place = IF(
        places.last > places.typed,
        tr("a shared place"),
        IF((bubble > 0) * (places.typed == bubble), tr("the bubble"), ""),
    )
    by_deal = IF(
        winnings.later > 0, say("by the deal, and {amount} more", amount=money(winnings.later)), tr("by the deal")
    )
    how = deal.book.work.array(
        "How_paid", places.typed.rows, IF(outcome.chips > 0, by_deal, IF(is_seat, tr("takes a seat"), by_place))
    )
    bounties = IF(how == "", "", "; ") & say("{amount} in bounties", amount=money(winnings.bounties))
    return deal.book.work.array(
        "Paid_how", how.rows, how & IF(MAX(winnings.bounties) > 0, IF(winnings.bounties > 0, bounties, ""), "")
    )


def _order(deal: Deal, outcome: Outcome, winnings: Winnings, problem: Expr) -> Working:
    """By place. Those in the deal who have none take the first free ones, by their latest stacks."""
    places, chips, second, rows = winnings.places, outcome.chips, deal.players.second_stacks.number, deal.players.rows
    lead = IF(second > 0, 1 + second / MAX(SUM(second), 1), chips / MAX(SUM(chips), 1))
    unplaced = IF(chips > 0, places.first_free - lead / 3, rows + 2)
    order = IF(places.filled > rows, rows + 1, IF(places.filled > 0, places.filled, unplaced))
    is_paid = (problem == "") * ((winnings.won > 0) + (chips > 0)) > 0
    return deal.book.work.array(
        "Final_order", rows, IF(is_paid, order + deal.book.positions(rows) * _ROW_WEIGHT, NOBODY)
    )
