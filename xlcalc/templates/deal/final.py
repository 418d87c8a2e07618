"""The last page of the night: every paid place, with a name, an amount and room to sign for it.

A sheet prints its unused rows too. So Final has what fits on one page, and a long pay table goes on in Lower places.
"""

from xlcalc.errors import Phrase
from xlcalc.templates.deal.afterwards import Ending
from xlcalc.templates.deal.agreement import AMOUNT, LINE, REMARK, ROW
from xlcalc.templates.deal.settling import HALF_A_CENT, Outcome
from xlcalc.templates.deal.terms import MOST_OUT, MOST_PLAYERS, Deal
from xlcalc.templates.kit import look
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import (
    ABS,
    CHOOSE,
    IF,
    INDEX,
    ISNUMBER,
    MATCH,
    MAX,
    MIN,
    ROUND,
    SMALL,
    SUM,
    SUMPRODUCT,
    N,
    how_many,
)
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Table, embolden
from xlcalc.templates.kit.sentences import Flag, flag, say, spaced, unless
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working

_NOBODY = 999
_HEIGHT = 22  # any higher, and the page prints below 9 points
_LOWER = Phrase("Lower places")
_RECEIPT = Phrase("By signing, each player confirms that they were paid the amount beside their name.")
_ROW_WEIGHT = 1e-11  # less than any one chip's share, and more than a spreadsheet takes for equal


def add_page(deal: Deal, outcome: Outcome, ending: Ending, afterwards: Page, waiting: Flag) -> None:
    book, work, tournament, rare = deal.book, deal.book.work, deal.tournament, deal.rare
    page = Page(book, Phrase("Final"), tr("Prizes paid"), subtitle=tournament.event & "", for_paper=True)
    problem = work.value("Not_final", flag(afterwards.trouble != "", "Not ready to pay. {why}", why=afterwards.trouble))
    prizes, left, dealt = outcome.all_prizes, outcome.left, outcome.left + outcome.out
    listed = work.value("Listed", MAX(MIN(how_many(prizes > 0), MOST_PLAYERS), dealt))
    unlisted = work.value("Unlisted", ROUND(SUM(tournament.posted) - SUM(prizes.top(MAX(listed, 1))), 2))
    pool, bounties = SUM(tournament.posted) + tournament.odd_money, SUM(outcome.bounties)
    tip = N(outcome.summary.tip)

    order = _order(deal, outcome, ending)
    out_order = work.array("Out_order", MOST_OUT, _out_order(deal, outcome))

    def source(place: int) -> Expr:
        """The row of the sheet Deal, or of those who were knocked out together."""
        out = MATCH(SMALL(out_order, place - left), out_order, 0)
        return unless(problem, IF(place <= left, MATCH(SMALL(order, place), order, 0), IF(place <= dealt, out, 0)))

    rows = work.column("Final_rows", MOST_PLAYERS, source)
    closing: list[tuple[Phrase, Value]] = [
        (_LOWER, unlisted),
        (Phrase("Left to play for"), ending.still_to_play_for),
        (Phrase("For the dealers"), tip),
        (Phrase("Odd money"), tournament.odd_money),
        (Phrase("Total"), pool + bounties),
    ]
    # A line for which there is no money is left out.
    shown = work.column("Closing_lines", len(closing), lambda line: IF(N(closing[line - 1][1]) > 0, line, _NOBODY))
    lines_shown = work.value("Lines_shown", how_many(shown < _NOBODY))

    def column(name: str, seated: Working, out: Working | Expr, posted: Working, lines: list[Value]) -> Working:
        def formula(place: int) -> Expr:
            last = IF(place - listed > lines_shown, "", CHOOSE(SMALL(shown, place - listed), *lines))
            if place <= MOST_PLAYERS:
                last = IF(place <= listed, posted[place], last)
                last = IF(place <= left, seated[rows[place]], IF(place <= dealt, INDEX(out, rows[place]), last))
            return unless(problem, last)

        return work.column(name, MOST_PLAYERS + len(closing), formula)

    table = Table(page, MOST_PLAYERS + len(closing), [_HEIGHT])
    at = book.positions(table.rows)
    table.result(tr("Place"), "Final_places", look.WHOLE, 7, ROW).show(unless(problem, IF(at <= listed, at, "")))
    names = column("Final_names", outcome.names, outcome.out_names, ending.finishers, [label for label, _ in closing])
    embolden(table.result(tr("Player"), "Final_names", look.TEXT_RESULT, 28, ROW).show(names), after=listed)
    amounts = column("Final_amounts", ending.totals, rare.out_prizes, prizes, [amount for _, amount in closing])
    table.result(tr("Amount"), "Final_amounts", look.MONEY, 17, AMOUNT).show(amounts)
    remarks = unless(problem, IF(at <= listed, _remark(deal, outcome, at, amounts), ""))
    table.result(tr("Note"), "Final_remarks", look.TEXT_RESULT, 18, REMARK).show(remarks)
    table.result(tr("Signature"), "Final_signatures", look.TEXT_RESULT, 30, ROW).show(
        unless(problem, IF(at <= listed, LINE, ""))
    )

    money = tournament.money
    page.aside = unless(
        problem,
        spaced(
            _RECEIPT,
            flag(
                bounties > 0,
                "The total is {pool} in prizes and {bounties} in bounties.",
                pool=money(pool),
                bounties=money(bounties),
            ),
            flag(
                ending.later > 0,
                "The amounts include the {amount} that was left to play for.",
                amount=money(ending.later),
            ),
        ),
    )
    rank = book.positions(MOST_PLAYERS)
    problems = [
        problem,
        flag(
            ABS(SUM(amounts) - 2 * (pool + bounties)) > HALF_A_CENT,
            "The totals differ from the prizes; do not pay yet.",
        ),
        flag(
            SUMPRODUCT(
                (rank <= left)
                * (ending.finishers.top(MOST_PLAYERS) != "")
                * (ending.finishers.top(MOST_PLAYERS) != names.top(MOST_PLAYERS))
            )
            > 0,
            "Some places between those that have a name are blank; fill them in on the sheet After the deal.",
        ),
    ]
    page.status(
        problems,
        say("the amounts below add up to the pool of {pool}.", pool=money(pool)),
        [afterwards.warning],
        waiting=waiting,
    )
    if ending.finishers.rows > MOST_PLAYERS:
        _add_lower_places(deal, outcome, ending.finishers, page, waiting)


def _remark(deal: Deal, outcome: Outcome, places: Expr, amounts: Expr) -> Expr:
    tournament = deal.tournament
    is_bubble = (places == how_many(tournament.posted > 0) + 1) * (deal.rare.bubble.number > 0) > 0
    is_seat = (tournament.seat_value > 0) * (amounts == tournament.seat_value) > 0
    others = IF(places <= outcome.left, tr("by the deal"), IF(is_bubble, tr("the bubble"), ""))
    return IF(is_seat, tr("takes a seat"), others)


def _add_lower_places(deal: Deal, outcome: Outcome, finishers: Working, final: Page, waiting: Flag) -> None:
    book, last, money = deal.book, finishers.rows, deal.tournament.money
    page = Page(book, _LOWER, _LOWER, _RECEIPT, subtitle=deal.tournament.event & "")
    book.rare_sheets.append(page.sheet)
    table = Table(page, last - MOST_PLAYERS, [_HEIGHT])
    places = book.positions(table.rows) + MOST_PLAYERS
    names, prizes = (
        book.work.array("Lower", table.rows, column[MOST_PLAYERS + 1].to(column[last]))
        for column in (finishers, outcome.all_prizes)
    )
    for title, name, form, width, style, formula in (
        (tr("Place"), "Lower_places", look.WHOLE, 7, ROW, places),
        (tr("Player"), "Lower_names", look.TEXT_RESULT, 28, ROW, names),
        (tr("Amount"), "Lower_amounts", look.MONEY, 17, AMOUNT, prizes),
        (tr("Note"), "Lower_remarks", look.TEXT_RESULT, 18, REMARK, _remark(deal, outcome, places, prizes)),
        (tr("Signature"), "Lower_signatures", look.TEXT_RESULT, 30, ROW, LINE),
    ):
        table.result(title, name, form, width, style).show(unless(final.trouble, IF(prizes > 0, formula, "")))
    beyond = flag(
        how_many(outcome.all_prizes > 0) > last,
        "Note: this list ends at place {last}, and the pay table has the rest.",
        last=last,
    )
    summary = say("these places are paid {total}.", total=money(SUM(prizes)))
    page.status(
        [final.trouble],
        IF(SUM(prizes) > 0, summary, say("every paid place is on the sheet Final.")),
        [beyond],
        waiting=waiting,
    )


def _order(deal: Deal, outcome: Outcome, ending: Ending) -> Working:
    """The smallest is first. Those with no place typed take the first free ones, by their latest stacks."""
    work, chips, rows = deal.book.work, outcome.chips, deal.book.positions(MOST_PLAYERS)
    is_blank = ending.finishers.top(MOST_PLAYERS) == ""
    first_free = work.value("First_free", _NOBODY - SUMPRODUCT(MAX(is_blank * (_NOBODY - rows))))
    place = IF(ending.typed_places > 0, ending.typed_places, first_free)
    lead = (ending.later_chips > 0) * (1 + ending.later_chips / MAX(SUM(ending.later_chips), 1)) + (
        ending.later_chips == 0
    ) * chips / MAX(SUM(chips), 1)
    return work.array("Order", MOST_PLAYERS, IF(chips > 0, place - lead / 3 + rows * _ROW_WEIGHT, _NOBODY + rows))


def _out_order(deal: Deal, outcome: Outcome) -> Expr:
    places = deal.rare.out_places
    return IF((outcome.out_names != "") * ISNUMBER(places) > 0, places, _NOBODY) + deal.book.positions(MOST_OUT) / 100
