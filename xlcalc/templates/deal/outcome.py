"""A deal as it was computed, for the sheets that show it."""

from typing import NamedTuple

from xlcalc.templates.deal.seats import Seats
from xlcalc.templates.kit import look
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import ABS, NOT
from xlcalc.templates.kit.panels import Form, together
from xlcalc.templates.kit.sentences import Flag, flag
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working

HALF_A_CENT = 0.005


class DealResults(NamedTuple):
    agreed: Expr
    summary: Expr
    by_method: list[Expr]
    """By ICM, by chips and evenly."""
    problem: Working


class SummaryCells:
    """The figures of DEAL_SUMMARY."""

    def __init__(self, form: Form) -> None:
        form.section(tr("The money"))
        self.in_play = form.result(tr("Prizes still in play"), "Prizes_in_play", look.MONEY)
        self.sure = form.result(tr("Everyone is sure of"), "Guarantee", look.MONEY)
        self.first_prize = form.result(tr("First prize in the deal"), "Top_prize", look.MONEY)
        self.set_aside = form.result(tr("Kept for the winner"), "Set_aside", look.MONEY)
        self.tip = form.result(tr("For the dealers"), "Dealers_get", look.MONEY)
        self.all = together("Deal_figures", self.in_play, self.tip)


class Outcome(NamedTuple):
    """The columns have a row for each of the table's, with 0 for one not in the deal."""

    results: DealResults
    summary: SummaryCells
    all_prizes: Working
    """For every place, once the bubble is paid."""
    prizes_problem: Working
    bubble_from_top: Working
    """The last place that gives to the bubble."""
    no_stacks: Flag
    problem: Working
    """With the deal, or on a night without one, with what was typed."""
    chips: Working
    chips_in_play: Working
    seats: Seats
    paid: Working
    """With any `bounties`."""
    bounties: Working
    has_figure: Working
    paid_by: Working

    @property
    def left(self) -> Working:
        return self.seats.count

    @property
    def has_deal(self) -> Expr:
        return NOT(self.no_stacks.condition)


def differs(gap: Expr) -> Flag:
    """Whatever the cause, money that does not add up is red."""
    return flag(ABS(gap) > HALF_A_CENT, "The totals differ from the prizes; do not pay yet.")
