"""The pay table on one page that reads from across a room."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import currency
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.currency import money
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import flag, say, spaced, when
from xlcalc.templates.old_kit.spelling import fixed
from xlcalc.templates.old_kit.table import Table
from xlcalc.templates.payouts import bands

_LARGE_ROWS = 17  # the final table and eight bands, which is the whole table for up to about 300 entries
_SMALL_BLOCKS = 3
_SHARE = "0.00%"


def add_poster(book: Book, pay_table: Page) -> None:
    summary = say(
        "Prize pool {pool}  ·  {entries} entries  ·  {places} paid",
        pool=money("_Pool"),
        entries=fixed("_Entries", 0),
        places=fixed("_Places_paid", 0),
    )
    title, intro = f'=IF(Event="",{say("Prizes")},Event&"")', "=" + when(pay_table.trouble, summary)
    page = Page(book, Phrase("Poster"), title, intro, [11, 14, 9] * _SMALL_BLOCKS, poster=True, status_letters=200)
    page.work.column("_Band_share", ["IF([Width]>0,[Band_prize]/_Pool,0)"] * bands.MOST_BANDS)
    columns = [(tr("Place"), "label", "General"), (tr("Prize"), "prize", look.MONEY), (tr("Share"), "share", _SHARE)]

    def fill(table: Table, block: int, skipped: int, style: look.Style) -> None:
        for title, name, form in columns:
            shown = when(pay_table.trouble, bands.listed(f"_Band_{name}", skipped))
            table.result(title, f"Poster_{name}s_{block}", shown, form, style)

    large = Table(page, _LARGE_ROWS, height=31, heading=30, heading_style=look.POSTER_HEADER, span=_SMALL_BLOCKS)
    fill(large, 1, 0, look.POSTER_ROW)
    rows = -(-(bands.MOST_BANDS - _LARGE_ROWS) // _SMALL_BLOCKS)
    for block, lane in enumerate(page.split(*[len(columns)] * _SMALL_BLOCKS)):
        small = Table(lane, rows, height=16, heading=4, heading_style=None)
        fill(small, block + 2, _LARGE_ROWS + block * rows, look.PLAIN._replace(font=look.font(size=13)))
    bounties = flag(
        "_Bounty_total>0", "Each knockout pays a bounty of {amount} on top.", amount=money("_Entry_bounty_amount")
    )
    seats = flag("_Seat_value>0", "Each {amount} is a seat.", amount=money("_Seat_value"))
    problem = flag(f'{pay_table.trouble}<>""', "Not ready to post. {why}", why=pay_table.trouble)
    page.status([problem], spaced(say("the prizes add up to the pool."), seats, bounties))
    currency.show_on(page)
