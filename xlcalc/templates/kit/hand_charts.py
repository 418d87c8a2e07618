"""The 13 by 13 chart of starting hands, in which each cell names its hand."""

from collections.abc import Sequence

from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Border, Font, Side

from xlcalc.poker.cards import RANKS
from xlcalc.templates.kit import look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import AND, CHAR, COLUMN, IF, IFERROR, INDEX, ROW
from xlcalc.templates.kit.page import FIRST_ROW, Page
from xlcalc.templates.kit.panels import Result, Table
from xlcalc.templates.kit.workings import Working

DOWN = RANKS[::-1]
SIZE = len(DOWN)
TWO_LINES = 24
"""The height of a row, in points."""


def hand_at(row: int, column: int) -> str:
    """
    >>> hand_at(1, 1), hand_at(1, 2), hand_at(2, 1)
    ('AA', 'AKs', 'AKo')
    """
    return DOWN[min(row, column) - 1] + DOWN[max(row, column) - 1] + "s" * (row < column) + "o" * (row > column)


def hand_names(book: Book) -> Working:
    return book.once("Hand_names", lambda: book.work.fixed_block("Hand_names", SIZE, SIZE, hand_at))


def of_hands(book: Book, name: str, formula: Expr) -> Working:
    return book.work.reserve(name, SIZE, SIZE).define(formula)


class HandChart:
    """It is laid out first. Each cell then `show`s its hand over a figure, in a `shade`."""

    def __init__(self, page: Page, name: str, width: float = 5.8) -> None:
        self._page, table = page, Table(page, SIZE, [TWO_LINES])
        self.cells = table.block(DOWN, name, look.TEXT_RESULT, width, look.TWO_LINE_CELL, "center")

    def below(self, rows: int = 2, skip: int = 0) -> Box:
        """Room for words."""
        return Box(FIRST_ROW + SIZE + 1 + skip, self.cells.box.left, rows, SIZE)

    def show(self, figures: Expr, problem: Expr) -> None:
        book = self._page.book
        words = hand_names(book) & CHAR(10) & figures
        self.cells.show(of_hands(book, self.cells.text, IF(problem == "", IFERROR(words, ""), "")))


def own(cells: Result, block: Working) -> Expr:
    """For a colour rule of these cells: the one at the same place in a working."""
    corner = Expr(cells.box._replace(rows=1, columns=1).pinned)
    return INDEX(block, ROW() - ROW(corner) + 1, COLUMN() - COLUMN(corner) + 1)


def shade(cells: Result, shades: Sequence[tuple[Expr, str]], marked: Expr | None = None) -> None:
    """A cell takes the colour of the first condition that holds. Some programs apply only one rule to a cell."""
    edge = Side("thin", look.INK)
    mark = {"font": Font(bold=True, underline="single"), "border": Border(edge, edge, edge, edge)}
    rules = [] if marked is None else [(AND(holds, marked), colour, mark) for holds, colour in shades]
    for holds, colour, more in [*rules, *((holds, colour, {}) for holds, colour in shades)]:
        rule = FormulaRule([AND(Expr(cells.box.first) != "", holds).text], True, fill=look.fill(colour), **more)
        cells.sheet.conditional_formatting.add(cells.box.address, rule)
