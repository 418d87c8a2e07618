"""The page that the players sign. It stays empty while anything is wrong, and repeats every warning."""

from collections.abc import Callable, Sequence

from xlcalc.errors import Phrase
from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.outcome import Outcome
from xlcalc.templates.deal.players import MOST_DEALING
from xlcalc.templates.deal.terms import negotiated_remark
from xlcalc.templates.kit import look
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import (
    CHOOSE,
    IF,
    MIN,
    REPT,
    SUM,
    TRIM,
)
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Table, embolden
from xlcalc.templates.kit.sentences import Flag, flag, say, spaced, unless
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working

ROW = look.PLAIN._replace(font=look.font(size=12))
AMOUNT = look.PLAIN._replace(font=look.font(size=12, bold=True))
REMARK = look.HINT._replace(wraps=True)
LINE = REPT("_", 22)
# Room to sign for a full table. With the rest as they are, all 30 still print on one page at 9 points.
_HEIGHTS = [31] * 10 + [16]
_MOST_QUOTED = 10  # posted prizes, which is as many as there is room for beside every term


def add_page(deal: Deal, outcome: Outcome, terms: Expr, deal_page: Page, check_number: Working, waiting: Flag) -> None:
    work, money, summary, signers = deal.book.work, deal.tournament.money, outcome.summary, outcome.left
    page = Page(deal.book, Phrase("Agreement"), tr("Deal agreement"), subtitle=deal.tournament.subtitle, for_paper=True)
    problem = work.first_problem(
        "Not_ready", waiting, flag(deal_page.trouble != "", "Not ready to sign. {why}", why=deal_page.trouble)
    )
    currency = flag(money.sign != "", "Amounts are in {sign}.", sign=TRIM(money.sign))
    page.aside, page.terms_lines = unless(problem, spaced(terms, currency, _acceptance(deal, outcome))), 6
    paid_now = work.value("Paid_now", SUM(outcome.paid))
    # These lines follow the last player directly, so that unused rows leave no hole.
    closing: list[tuple[Phrase, Value, Value, Value]] = [
        (Phrase("Paid now"), "", paid_now, ""),
        (Phrase("Left to play for"), "", summary.set_aside, ""),
        (Phrase("For the dealers"), "", summary.tip, ""),
        (Phrase("Total"), "", paid_now + summary.set_aside + summary.tip, ""),
        (Phrase("Check number"), check_number & "", "", tr("type it in once signed")),
        (Phrase("Director, and time"), "", "", ""),
    ]
    table = Table(page, MOST_DEALING + len(closing), _HEIGHTS)

    def listed(name: str, of_row: Callable[[Expr], Value], lines: Sequence[Value]) -> Working:
        def formula(row: int) -> Expr:
            last = IF(row - signers > len(lines), "", CHOOSE(row - signers, *lines))
            return unless(
                problem, IF(row <= signers, of_row(outcome.seats.rows[row]), last) if row <= MOST_DEALING else last
            )

        return work.column(name, table.rows, formula)

    labels, numbers, totals, remarks = zip(*closing, strict=True)
    names = listed("Signers", deal.players.called.__getitem__, labels)
    embolden(table.result(tr("Player"), "Signers", look.TEXT_RESULT, 21, ROW).show(names), after=signers)
    table.result(tr("Stack"), "Signed_stacks", look.CHIPS, 12, ROW).show(
        listed("Signed_stacks", outcome.chips.__getitem__, numbers)
    )
    amounts = listed("Signed_amounts", outcome.paid.__getitem__, totals)
    table.result(tr("Agreed amount"), "Signed_amounts", look.MONEY, 16, AMOUNT).show(amounts)
    notes = listed("Remarks", lambda row: _remark(deal, outcome, row), remarks)
    table.result(tr("Note"), "Remarks", look.TEXT_RESULT, 36, REMARK).show(notes)
    rows = deal.book.positions(table.rows)
    signs = (rows <= signers) + (rows == signers + len(closing)) > 0
    table.result(tr("Signature"), "Signatures", look.TEXT_RESULT, 26.5, ROW).show(unless(problem, IF(signs, LINE, "")))

    prizes, bounties = money(summary.in_play), SUM(outcome.bounties)
    plain = say("the amounts below add up to {prizes} in prizes.", prizes=prizes)
    with_bounties = say(
        "the amounts below add up to {prizes} in prizes and {bounties} in bounties.",
        prizes=prizes,
        bounties=money(bounties),
    )
    page.status([problem], IF(bounties > 0, with_bounties, plain), [deal_page.warning], waiting=waiting)


def _acceptance(deal: Deal, outcome: Outcome) -> Expr:
    """The posted prizes stand in this sentence. On a signer's row, one would read as theirs."""
    posted, money = deal.tournament.posted, deal.tournament.money
    so_far = deal.book.work.reserve("Posted_so_far", _MOST_QUOTED)
    so_far.fill(
        lambda place: so_far.above(place, "") & IF(posted[place] > 0, " / " * (place > 1) & money(posted[place]), "")
    )
    prizes = so_far[MIN(outcome.left, _MOST_QUOTED)] & IF(outcome.left > _MOST_QUOTED, " / …", "")
    return say(
        "By signing, each player accepts the amount beside their name in place of the posted prizes: {prizes}.",
        prizes=prizes,
    )


def _remark(deal: Deal, outcome: Outcome, row: Expr) -> Expr:
    bounties = outcome.bounties[row]
    with_bounties = flag(bounties > 0, "with {amount} in bounties", amount=deal.tournament.money(bounties))
    return spaced(negotiated_remark(deal, outcome, row), with_bounties)
