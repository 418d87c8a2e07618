"""Hands against hands and ranges, and how a range hits a board."""

from xlcalc.templates.kit.book import Book
from xlcalc.templates.study import equity, flop, kinds

SAMPLES = {
    "Hands": ["AhKh", "QsQd"],
    "Board": "Qh 7h 2c",
    "Chart_range": "22+, A2s+, KTs+, QTs+, JTs, T9s, 87s, ATo+, KQo:0.5",
    "Chart_board": "Th 9h 6c",
    "Chart_hand": "Jh Js",
    "Goes_on": kinds.USUAL,
}


def build(book: Book) -> None:
    equity.add_pages(book)
    flop.add_pages(book)
