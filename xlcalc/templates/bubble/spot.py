"""The inputs of a call on the bubble, and what either edition makes of them."""

from typing import NamedTuple

from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.inputs import Input
from xlcalc.templates.kit.workings import Working

SEATS = 10


class BubbleInputs(NamedTuple):
    stacks: Input
    posted: Input
    antes: Input
    payouts: Input
    hero: Input
    villain: Input
    bounty: Input


class Answer(NamedTuple):
    """Formulas for the results, which give "" while there is a problem with what they read."""

    icm_values: Expr
    equity_needed: Expr
    risk_premium: Expr
    problem: Working
