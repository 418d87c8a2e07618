"""What a deal is computed from: the players, the terms, and what the workbook around it provides."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from xlcalc.templates.deal.players import Players
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Named
from xlcalc.templates.kit.currency import CurrencyInput
from xlcalc.templates.kit.expression import Expr, expr
from xlcalc.templates.kit.functions import IF, TRIM
from xlcalc.templates.kit.inputs import Input
from xlcalc.templates.kit.number_text import dated
from xlcalc.templates.kit.sentences import say
from xlcalc.templates.kit.workings import Working

if TYPE_CHECKING:
    from xlcalc.templates.deal.term import Term

_NONE = expr(0)


class Till(NamedTuple):
    """What only the workbook that sold the entries knows."""

    counted: Expr
    """A sentence on what was counted from the table, or ""."""
    paid_in: Expr
    """For each row of the table."""
    taken: Expr
    added: Expr
    """By the house or a sponsor, with any overlay."""
    fees: Expr
    deductions: Expr
    prize_unit: Expr


class FromPayTable(NamedTuple):
    """The numbers are 0 in a workbook that does not know them."""

    event: Expr
    date: Expr
    money: CurrencyInput
    posted: Named
    """A prize for each place, and then zeros."""
    problem: Expr
    """Why there are no prizes yet, or ""."""
    till: Till | None = None
    troubles: Sequence[Expr] = ()
    """What else keeps a deal from being signed."""
    warnings: Sequence[Expr] = ()
    entries: Expr = _NONE
    unit: Expr = _NONE
    chips: Expr = _NONE
    odd_money: Expr = _NONE
    """What the pool has beyond the prizes."""
    seat_value: Expr = _NONE
    bounty: Expr = _NONE
    all_bounties: Expr = _NONE
    is_progressive: Expr = expr(False)

    @property
    def subtitle(self) -> Expr:
        """For a page that is signed. With no date there is room to write one."""
        date = IF(self.date == "", say("Date: {line}", line="_" * 12), dated(self.date))
        return IF(TRIM(self.event) == "", "", TRIM(self.event) & "  ·  ") & date


@dataclass
class Deal:
    """All that the rules read. `deal[Tip]` is the cell of that term."""

    book: Book
    tournament: FromPayTable
    players: Players
    terms: "dict[type[Term], Term]"
    unit: Expr
    prizes: Working
    """Those of the first places, once the bubble is paid."""

    def __getitem__(self, term: "type[Term]") -> Input:
        return self.terms[term].typed

    @property
    def prize_unit(self) -> Expr:
        return self.tournament.till.prize_unit if self.tournament.till else self.unit
