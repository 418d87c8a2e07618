"""The three deals side by side, to show to the players. Its rows are those of the sheet Deal."""

from xlcalc.errors import Phrase
from xlcalc.formulas.reading.choices import BY_CHIPS, BY_ICM, EVENLY
from xlcalc.templates.deal.settling import HALF_A_CENT, Outcome, unbalanced
from xlcalc.templates.deal.terms import MOST_PLAYERS, Deal
from xlcalc.templates.kit import charts, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.functions import IF, ISNUMBER, MAX, ROUND, SUM
from xlcalc.templates.kit.page import FIRST_ROW, Page
from xlcalc.templates.kit.panels import Table
from xlcalc.templates.kit.sentences import Flag, flag, say, unless
from xlcalc.templates.kit.translation import tr

_CHARTED = 10  # more bars would be too thin to read


def new_page(book: Book) -> Page:
    aside = tr(
        "What each player would get now by each method, before any negotiation, tip or bounty. "
        "The chart shows the first ten rows."
    )
    return Page(book, Phrase("Compare"), tr("The three deals"), aside, landscape=True)


def fill(page: Page, deal: Deal, outcome: Outcome, deal_page: Page, waiting: Flag) -> None:
    settled, table = outcome.settled, Table(page, MOST_PLAYERS, [17], heading=32)
    names = table.result(tr("Player"), "Compared_players", look.TEXT_RESULT, 11, look.PLAIN).show(outcome.names)
    table.result(tr("Stack"), "Compared_stacks", look.CHIPS_OR_BLANK, 10, look.PLAIN).show(outcome.chips)
    by_icm, by_chips, evenly = deals = [
        table.result(tr(method), name, look.MONEY_OR_BLANK, 10.3, look.PLAIN).show(formula)
        for method, name, formula in (
            (BY_ICM, "By_ICM", settled.by_icm),
            (BY_CHIPS, "By_chips", settled.by_chips),
            (EVENLY, "Evenly", settled.evenly),
        )
    ]
    for other in (by_chips, evenly):
        title = tr("{method} minus ICM", method=other.label)
        difference = unless(settled.problem, IF(ISNUMBER(other), ROUND(other - by_icm, 2), ""))
        table.result(title, f"{other}_minus_ICM", look.GAIN_OR_BLANK, 14, look.PLAIN).show(difference)

    page.add_gap()
    series = {each.label: charts.column_of(page.sheet, each.box._replace(rows=_CHARTED)) for each in deals}
    chart = charts.bars(charts.column_of(page.sheet, names.box._replace(rows=_CHARTED)), series)
    charts.place(chart, page.sheet, Box(FIRST_ROW, page.add_column(70), _CHARTED + 3), look.WHOLE)

    summary = outcome.summary
    too_much = flag(
        MAX(by_chips) > summary.first_prize + HALF_A_CENT,
        "Note: the chip chop pays the leader more than first prize, unless you cap it on the sheet Deal options.",
    )
    page.status(
        [deal_page.trouble, *(unbalanced(deal, outcome, SUM(each)) for each in deals)],
        say("each deal pays {total} now.", total=deal.tournament.money(summary.in_play - summary.set_aside)),
        [too_much],
        waiting=waiting,
    )
