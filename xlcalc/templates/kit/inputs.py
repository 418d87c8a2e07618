"""What may be typed into a yellow cell, how a formula reads it, and the typos that a spreadsheet invites."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from openpyxl.worksheet.worksheet import Worksheet

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look, typed_text
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import Call, Labelled
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.expression import Expr, Value, expr
from xlcalc.templates.kit.functions import (
    COUNT,
    COUNTA,
    IF,
    IFERROR,
    INT,
    ISNUMBER,
    NOT,
    OR,
    RIGHT,
    ROUND,
    SUBSTITUTE,
    TRIM,
)
from xlcalc.templates.kit.number_text import as_it_is
from xlcalc.templates.kit.sentences import Flag, flag, say
from xlcalc.templates.kit.workings import Working

YES, NO = Phrase("Yes"), Phrase("No")
_UNREADABLE = -1
_LONG = 100  # rows: a column that has so many is mostly empty, and is read faster as one array


class Entry(NamedTuple):
    """A kind of input."""

    form: str
    is_number: bool = True
    takes_shares: bool = False
    whole: bool = False
    is_chips: bool = False
    is_part: bool = False
    """Of a price. Text says whether it is an amount or a share."""
    is_tallied: bool = False
    """None of xlcalc's formulas reads it, so both editions read it with ordinary ones."""
    is_signed: bool = False
    """It may be below 0, so the formula that takes it must say if it cannot be read."""
    choices: Sequence[Phrase] = ()
    may_be_blank: bool = False
    """A blank is the first of its choices."""
    offers: Expr | None = None
    """What a list beside the cell offers, though anything else may be typed."""


TEXT = Entry(look.TEXT, is_number=False)
DATE = Entry(look.DATE, is_number=False)
MONEY = Entry(look.MONEY)
CHIPS = Entry(look.CHIPS, is_chips=True)
COUNT_OF = Entry(look.WHOLE, whole=True)
SHARE = Entry(look.PERCENT, takes_shares=True)
MONEY_OR_SHARE = Entry(look.MONEY_OR_SHARE, takes_shares=True)
COUNT_OR_SHARE = Entry(look.COUNT_OR_SHARE, takes_shares=True)


def one_of(*choices: Phrase, may_be_blank: bool = False) -> Entry:
    return TEXT._replace(choices=choices, may_be_blank=may_be_blank)


YES_OR_NO = one_of(NO, YES, may_be_blank=True)


def is_blank(typed: Expr) -> Expr:
    """A lone dash is blank too."""
    return SUBSTITUTE(TRIM(typed), "-", "") == ""


def number_in(cell: Expr, from_text: Expr | None) -> Expr:
    """A blank is 0, and text that cannot be read is below 0."""
    read = _UNREADABLE if from_text is None else IFERROR(from_text, _UNREADABLE)
    return IF(ISNUMBER(cell), cell, IF(is_blank(cell), 0, read))


class Input(Labelled):
    """One yellow cell, or a column of them. In a formula it is what was typed, which may be text such as 1.2M."""

    def __init__(self, book: Book, name: str, sheet: Worksheet, box: Box, label: str, entry: Entry) -> None:
        super().__init__(name, sheet, box)
        self.book, self.label, self.entry = book, label, entry
        book.inputs.append(self)

    @cached_property
    def number(self) -> Working:
        """Its value, even if it is text. A blank is 0."""
        work, name = self.book.work, self.text
        if self.rows == 1:
            return work.value(name, self._number_in(self))
        if self.book.portable and self.entry.is_part:
            bare = typed_text.replaced(work, name, self.rows, self.__getitem__, typed_text.AROUND_AN_AMOUNT)
            return work.column(
                name, self.rows, lambda row: number_in(self[row], typed_text.amount_or_percent(bare[row]))
            )
        if self._is_read_plainly and self.rows < _LONG and self.book.portable:
            return work.column(name, self.rows, lambda row: self._number_in(self[row]))
        if self._is_read_plainly:
            return work.array(name, self.rows, IF(COUNTA(self) > COUNT(self), self._number_in(self), self + 0))
        # One call reads the whole column, so that its text cells show each other which mark is decimal.
        read = IFERROR(Call("XLCALC_NUMBER", value=self), 0)
        return work.array(name, self.rows, IF(COUNTA(self) > COUNT(self), read, self + 0))

    def _number_in(self, cell: Expr) -> Expr:
        if not self._is_read_plainly:
            return number_in(cell, Call("XLCALC_NUMBER", value=cell))
        reader = (
            typed_text.chips
            if self.entry.is_chips
            else typed_text.count
            if self.entry.is_tallied and self.entry.whole
            else None
        )
        return number_in(cell, reader(cell) if reader else None)

    @property
    def _is_read_plainly(self) -> bool:
        return self.book.portable or self.entry.is_tallied

    @cached_property
    def choice(self) -> Working:
        """For one that may be blank."""
        return self.book.work.value(self.text, IF(is_blank(self), self.entry.choices[0], self))

    def at(self, position: Value) -> Expr:
        """The words that point at one cell of a column."""
        return say("{label} in row {row}", label=self.label, row=self.row_of(position))

    @property
    def missing(self) -> Flag:
        return flag(is_blank(self), "{label} is blank; fill it in.", label=self.label)

    @property
    def typos(self) -> list[Flag]:
        """What cannot have been meant. In the add-in's edition, the formula that reads a column says most of that."""
        entry, typos = self.entry, []
        if entry.choices:
            unlisted = NOT(OR(*(self == choice for choice in entry.choices), *[self == ""] * entry.may_be_blank))
            return [flag(unlisted, '{label} is "{typed}"; choose from its list.', label=self.label, typed=self)]
        if entry.is_number and not entry.is_signed and (self.rows == 1 or self._is_read_plainly):
            typos.append(self.typo(self.number < 0, Phrase('{where} is "{typed}"; type a plain number, 0 or more.')))
        if entry.whole:
            typos.append(self.typo(self.number != INT(self.number), Phrase("{where} is {typed}; use a whole number.")))
        if entry.is_number and not entry.takes_shares and not self._is_read_plainly:
            as_share = Phrase("{where} is {typed}, which is a share; type the number itself.")
            typos.append(self.typo(RIGHT(TRIM(self), 1) == "%", as_share))
        return typos

    def not_a_share(self, applies: Value = True) -> Flag:
        """For an amount that is too large to be below 1, while `applies` holds."""
        plain = Phrase("{where} looks like {percent}%, which is a share; type the amount.")
        with_way_out = Phrase(
            "{where} looks like {percent}%, which is a share; type the amount, or if you do mean {typed}, "
            "type an apostrophe before it."
        )
        # Text is never below 1 to a spreadsheet, so an apostrophe lets a small amount through.
        return self.typo((self > 0) * (self < 1) * expr(applies) > 0, plain if self._is_read_plainly else with_way_out)

    def typo(self, test: Expr, sentence: Phrase) -> Flag:
        """The `test` is on the cell, or on each of a column. The sentence may have {where}, {typed} and {percent}."""
        where: Value = self.label
        cell: Expr = self
        if self.rows > 1:
            last = self.book.last_row(test, self.rows)
            test, where, cell = last > 0, self.at(last), self[last]
        return flag(test, sentence, where=where, typed=as_it_is(cell), percent=as_it_is(ROUND(100 * cell, 4)))
