"""Reviewing an all-in hand, typed or pasted, and the equilibrium ranges of its table.

`review` and `history` take the hand, `spot` chooses between them, and `verdict` answers. `ranges` has the table's
equilibrium. That makes two solves at most: one of the hand as it was played, and one with nothing fixed.
"""

from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.pushfold import history, ranges, review, spot, units, verdict


def build(book: Book) -> None:
    page, typed = review.add_page(book)
    pasted = history.add_page(book)
    spot.choose(page, typed, pasted)
    units.add_workings(book.work)
    verdict.add_workings(page)
    ranges.add_pages(book)
