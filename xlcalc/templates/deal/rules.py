"""What a deal asks of an edition. `with_add_in` calls xlcalc's formulas, and `portable.deal` spells them out.

Each rule gets the problem found `before` it, and hands on the first that there is then. While there is one, a working
holds zeros, and a formula for a result gives "".
"""

from typing import NamedTuple, Protocol

from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.outcome import DealResults
from xlcalc.templates.deal.seats import Seats
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Named
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.inputs import Input
from xlcalc.templates.kit.workings import Working


class ReadColumn(NamedTuple):
    values: Working
    problem: Working


class Shown(NamedTuple):
    formula: Expr
    problem: Working


class Rules(Protocol):
    def amounts(self, book: Book, prizes: Input, pool: Named, unit: Expr, before: Expr) -> ReadColumn:
        """PAYOUT_AMOUNTS."""

    def pay_bubble(self, deal: Deal, from_top: Expr, before: Expr) -> ReadColumn:
        """PAYOUT_BUBBLE."""

    def chips(self, deal: Deal, in_play: Expr, before: Expr) -> ReadColumn:
        """DEAL_STACKS."""

    def bounties(self, deal: Deal, chips: Working, seats: Seats, before: Expr) -> ReadColumn:
        """DEAL_BOUNTIES."""

    def settle_deal(
        self, deal: Deal, chips: Working, seats: Seats, paid_by: Expr, bounties: Working, before: Expr
    ) -> DealResults:
        """DEAL_SETTLE, DEAL_SUMMARY and the three chops."""

    def share_one_prize(self, deal: Deal, chips: Working, prize: Expr, unit: Expr) -> Working:
        """DEAL_SETTLE, for the money that was left to play for. With no chips it gives zeros."""
