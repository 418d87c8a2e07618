"""The sheet Import, which keeps what each import took for what."""

from collections.abc import Iterable

from xlcalc.errors import Phrase
from xlcalc.importing.results import in_rows
from xlcalc.templates.bankroll.log import ACCOUNT, left_to_check
from xlcalc.templates.bankroll.summary import Logged
from xlcalc.templates.kit import look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Box, Named
from xlcalc.templates.kit.page import FIRST_ROW, Page
from xlcalc.templates.kit.sentences import say
from xlcalc.templates.kit.sheets import type_into
from xlcalc.templates.kit.translation import tr

_WIDTHS = 50, 90
_ROWS = 20_000  # years of daily imports


def add_account(book: Book, logged: Logged, lines: Iterable[object]) -> None:
    aside = tr("The command xlcalc import adds results to the log, and notes here what it did.")
    page = Page(book, Phrase("Import"), tr("How the log was imported"), aside, landscape=True)
    for width in _WIDTHS:
        page.add_column(width)
    for row, line in enumerate(in_rows(lines), FIRST_ROW):
        type_into(page.sheet, row, 1, line)
        page.sheet.cell(row, 1).font = look.PLAIN.font
    Named(ACCOUNT.text, page.sheet, Box(FIRST_ROW, 1, _ROWS))
    fine = say("this is a record, and no figure is computed from it.")
    page.status([logged.problem], fine, [left_to_check()], waiting=logged.is_empty)
    page.ends_with_its_rows, page.sheet.page_setup.fitToHeight = True, 0
    book.rare_sheets.append(page.sheet)
