"""What a builder may ask of either edition."""

from typing import NamedTuple, Protocol

from xlcalc.errors import Phrase
from xlcalc.templates.old_kit.inputs import Input
from xlcalc.templates.old_kit.snippets import Term


class AllIn(NamedTuple):
    """The inputs of a call, in the order of ICM_BUBBLE_CALL's arguments."""

    stacks: Input
    prizes: Term
    hero: Input
    villain: Input
    posted: Input
    antes: Input
    bounty: Input
    field: Term = Term('""', Phrase("The field"))
    """Only the add-in's edition has one."""


class Edition(Protocol):
    """Columns are named workings of the same length. `problem` names a working that must be "" for there to be a
    result; until then a column holds zeros. A list that is returned has formulas for what else can be wrong.
    """

    def check_stacks(self, stacks: Input) -> list[str]:
        """There must be two players."""

    def check_prizes(self, payouts: Input) -> list[str]:
        """There must be a first prize, and none above the one before it."""

    def icm(self, name: str, stacks: str, prizes: str, problem: str) -> list[str]:
        """Make the column `name` of ICM values."""

    def chip_chop(self, name: str, stacks: str, prizes: str, capped: str, problem: str) -> None:
        """Make the column `name` as CHIP_CHOP would. `prizes` has one for each player and then zeros."""

    def rounded(self, name: str, amounts: str, unit: str, sure: str, most: str, problem: str) -> None:
        """Make the column `name` as DEAL_ROUND would. All but the amounts are whole cents, or for `most` maybe ""."""

    def call(self, spot: AllIn, problem: str) -> tuple[str, str, list[str]]:
        """Formulas for the equity needed and the risk premium. `problem` covers all but the list."""

    def chance(self, outs: str, to_come: str, board: str) -> str:
        """A formula for POKER_EQUITY, with one or two cards to come."""
