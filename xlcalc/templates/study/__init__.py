"""Hands against hands and ranges, and how a range hits a board."""

from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.study import equity, flop


def build(book: Book) -> None:
    equity.add_page(book)
    flop.add_page(book)
