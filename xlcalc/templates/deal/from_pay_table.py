"""What the workbook around a deal provides."""

from collections.abc import Sequence
from typing import NamedTuple

from xlcalc.templates.kit.cells import Named
from xlcalc.templates.kit.currency import CurrencyInput
from xlcalc.templates.kit.expression import Expr, expr
from xlcalc.templates.kit.functions import IF, TRIM
from xlcalc.templates.kit.number_text import dated
from xlcalc.templates.kit.sentences import say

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
