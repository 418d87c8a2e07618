"""What the typed table and the pasted history both supply."""

from typing import NamedTuple

from xlcalc.templates.old_kit.inputs import Input

SEATS = 10
SAMPLE_PRIZES = "500 / 300 / 200 / 120"
IS_PASTED = "_Is_pasted"


class Source(NamedTuple):
    """Formulas for one hand. The first four are for a row of the table."""

    name: str
    stack: str
    bounty: str
    action: str
    ranges: Input
    """Its rows are the ones that an error names."""
    blinds: list[str]
    """In the order of the formulas' arguments."""
    hero: str
    hand: str
    table_problem: str
    """What is wrong with the stacks, the bounties or the blinds."""
    play_problem: str
    """What is wrong with the actions or with hero's seat."""
