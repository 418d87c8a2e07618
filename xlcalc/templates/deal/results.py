"""The night's books: the money in and out on one page, and each player's result as a block to copy."""

from xlcalc.errors import Phrase
from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.outcome import Outcome, differs
from xlcalc.templates.deal.winnings import Winnings
from xlcalc.templates.kit import look
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import IF, ROUND, SUM, N
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Table
from xlcalc.templates.kit.sentences import Flag, say, unless
from xlcalc.templates.kit.translation import tr


def add_page(
    deal: Deal, outcome: Outcome, winnings: Winnings, deal_page: Page, warnings: list[Expr], waiting: Flag
) -> None:
    players, till, money = deal.players, deal.tournament.till, deal.tournament.money
    aside = tr("For a league's own sheet, copy the block below, and paste it there as values.")
    page = Page(deal.book, Phrase("Results"), tr("The night's money"), aside, subtitle=deal.tournament.subtitle)
    form, problem = Form(page, 34, 16), winnings.problem

    def side(title: str, total_name: str, lines: list[tuple[str, str, Expr]]) -> Expr:
        form.section(title)
        shown = [form.result(label, name, look.MONEY).show(unless(problem, amount)) for label, name, amount in lines]
        return form.result(tr("Total"), total_name, look.MONEY, look.TOTAL).show(unless(problem, SUM(*shown)))

    if till:
        coming = [(tr("Taken in all"), "Taken_in", till.taken), (tr("Added by the house"), "House_added", till.added)]
    else:
        coming = [
            (tr("Prizes"), "Prizes_in", winnings.pool),
            (tr("Bounties on heads"), "Bounties_in", winnings.bounty_money),
        ]
    money_in = side(tr("Money in"), "Money_in", coming)
    going = [
        (tr("Prizes"), "Prizes_out", ROUND(SUM(winnings.won) - SUM(winnings.bounties) + winnings.unlisted, 2)),
        (tr("Bounties won"), "Bounties_out", SUM(winnings.bounties)),
        (tr("For the dealers"), "Dealers_out", N(outcome.summary.tip)),
    ]
    if till:
        going += [
            (tr("Deductions"), "Deductions_out", till.deductions),
            (tr("The house: fees and odd money"), "House_keeps", till.fees + deal.tournament.odd_money),
        ]
    money_out = side(
        tr("Money out"), "Money_out", [*going, (tr("Not yet given to anyone"), "Unclaimed", winnings.unclaimed)]
    )

    page.printed = Box(1, 1, page.sheet.max_row, len(page.widths))
    table = Table(page, players.rows)
    columns = [
        (tr("Player"), "Result_names", look.TEXT_RESULT, 22, players.called),
        (tr("Place"), "Result_places", look.WHOLE, 7, IF(winnings.places.typed > 0, winnings.places.typed, "")),
        *([(tr("Paid in"), "Paid_in", look.MONEY, 12, till.paid_in)] if till else []),
        (tr("Won"), "Won", look.MONEY, 12, winnings.won),
    ]
    for title, name, form_of, width, formula in columns:
        table.result(title, name, form_of, width, look.PLAIN).show(
            unless(problem, IF(players.in_use == 1, formula, ""))
        )
    summary = say("everyone is paid once, and the money closes at {total}.", total=money(money_in))
    page.status([deal_page.trouble, differs(money_in - money_out)], summary, warnings, waiting=waiting)
