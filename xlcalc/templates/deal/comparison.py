"""The three deals side by side, to show to the players."""

from xlcalc.errors import Phrase
from xlcalc.templates.deal.amounts import BY_CHIPS, EVENLY, METHODS, MOST_PLAYERS
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import charts, currency
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import flag, say, when
from xlcalc.templates.old_kit.table import Table

_CHARTED = 10  # more bars would be too thin to read


def add_comparison(book: Book, deal: Page) -> None:
    intro = tr("What each player would get now by each method, before any negotiation or bounty.")
    page = Page(book, Phrase("Compare"), tr("The three deals"), intro, [24, 14, 14, 14, 14, 14, 14])
    # The Agreement lists those who are still in without gaps, and this sheet follows its order.
    shown = {tr("Player"): ("Names", "General"), tr("Stack"): ("Stacks", look.CHIPS)}
    shown |= {tr(title): (name, look.MONEY) for title, name in METHODS.items()}
    for name, _ in shown.values():
        listed = when(deal.trouble, f"INDEX(_{name},[Seat_listed])", "[Seat_listed]>0")
        page.work.column(f"_Listed_{name}", [listed] * MOST_PLAYERS)
    heading = f"IF(_Left>{_CHARTED},{say('The first ten players')},{say('Side by side')})"
    page.section(charts.caption(deal.trouble, heading))
    series = {tr(title): f"_Listed_{name}" for title, name in METHODS.items()}
    charts.bars(page, 11, "_Listed_Names", series, look.WHOLE, most=_CHARTED)

    table = Table(page, MOST_PLAYERS, height=17, heading=32)
    for title, (name, form) in shown.items():
        table.result(title, f"Listed_{name}", None, form, look.PLAIN)
    for method in (BY_CHIPS, EVENLY):
        name = METHODS[method]
        difference = f'IF([Listed_{name}]="","",ROUND([Listed_{name}]-[Listed_By_ICM],2))'
        table.result(tr("{method} minus ICM", method=method), f"{name}_minus_ICM", difference, look.GAIN, look.PLAIN)
    too_much = flag(
        "MAX(_By_chips)>_Top+0.01", "Note: the chip chop pays the leader more than first prize, unless you cap it."
    )
    page.status(
        [deal.trouble], say("each deal pays {total} now.", total=currency.money("_Prizes_in_play-_Aside")), [too_much]
    )
    currency.show_on(page)
