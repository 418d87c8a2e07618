"""What the rewriter makes of a formula."""

from dataclasses import dataclass, field
from typing import NamedTuple

from xlcalc.engine.functions.kinds import ArgumentKind
from xlcalc.engine.functions.verified import Signature
from xlcalc.engine.model import Area


class Subformula(NamedTuple):
    """Part of a formula for the engine, and what is known of its value before it is computed."""

    text: str
    gives: type | None = None
    many: bool = False
    """It may be an array, or more than one cell."""
    refers: bool = False
    """It may be cells, as opposed to a value."""
    area: Area | None = None
    """The cells, if it is nothing but a reference to them."""
    cut: int = 0
    """If it stands for whole rows or columns but stops just past the last filled cell, their full size."""
    operator: str = ""
    """Its outermost operator, if it has no brackets around it."""


class CallSite(NamedTuple):
    """A place in a formula where the engine calls back."""

    name: str
    areas: list[Area | None]
    """For each argument, its cells if it is a plain reference."""
    kinds: tuple[ArgumentKind, ...] = ()
    function: Signature | None = None


@dataclass
class Rewritten:
    text: str = ""
    reads: list[Area] = field(default_factory=list)
    sites: list[CallSite] = field(default_factory=list)
    calls_ours: bool = False
    volatile: bool = False
    doubt: str = ""
    """What is not verified about it, whatever values it meets."""
    problem: str = ""
    """Why the engine cannot compute it at all, if that is so."""


def engine_sheet(index: int) -> str:
    return f"S_{index}"


def engine_reference(area: Area) -> str:
    return f"{engine_sheet(area.sheet)}!{area.address}"
