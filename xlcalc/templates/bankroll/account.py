"""The sheet Import, which keeps what the importer took for what."""

from collections.abc import Sequence

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Box, Named
from xlcalc.templates.kit.page import FIRST_ROW, Page
from xlcalc.templates.kit.sentences import say
from xlcalc.templates.kit.sheets import type_into
from xlcalc.templates.kit.translation import tr

_WIDTHS, _LETTERS_A_LINE, _LINE = (50, 90), 140, 15


def add_account(book: Book, lines: Sequence[object]) -> None:
    page = Page(book, Phrase("Import"), tr("How the log was imported"), landscape=True)
    for width in _WIDTHS:
        page.add_column(width)
    for row, line in enumerate(lines, FIRST_ROW):
        page.put(Box(row, 1, 1, len(_WIDTHS)), None, look.TERMS)
        type_into(page.sheet, row, 1, line)
        page.raise_row(row, 3 + _LINE * (1 + len(str(line)) // _LETTERS_A_LINE))
    Named("Import_account", page.sheet, Box(FIRST_ROW, 1, len(lines)))
    page.status([], say("this is a record, and nothing is computed from it."))
    book.rare_sheets.append(page.sheet)
