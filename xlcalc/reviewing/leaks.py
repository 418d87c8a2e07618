"""What to work on: the clear mistakes, by their kind, the stack's depth and the seat."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from xlcalc.errors import Phrase
from xlcalc.reviewing.rows import ReviewedHand

_KINDS = {
    (False, True): Phrase("Pushes missed"),
    (False, False): Phrase("Pushes too loose"),
    (True, True): Phrase("Calls missed"),
    (True, False): Phrase("Calls too loose"),
}
"""By whether the decision was a call, and whether hero folded."""
_DEPTHS = {5: Phrase("Up to 5"), 10: Phrase("5 to 10"), 15: Phrase("10 to 15"), 20: Phrase("15 to 20")}
_SEATS = Phrase("Big blind"), Phrase("Small blind"), Phrase("Button"), Phrase("Cutoff"), Phrase("Hijack")


class Leak(NamedTuple):
    kind: Phrase
    depth: Phrase
    seat: Phrase
    mistakes: int
    decisions: int
    """All with a verdict at that depth and seat: whether to push, or else whether to call."""
    cost: float
    cost_in_prizes: float


def totals(rows: Sequence[ReviewedHand]) -> list[Leak]:
    """One for each kind."""
    everything = Phrase("Any")
    return [_leak(kind, everything, everything, [row for row in rows if row.verdict]) for kind in _KINDS]


def in_detail(rows: Sequence[ReviewedHand]) -> list[Leak]:
    """Wherever there was a clear mistake, the dearest first."""
    groups = defaultdict(list)
    for row in (row for row in rows if row.verdict):
        most = next((most for most in _DEPTHS if (row.effective or 0) <= most), 0)
        groups[most, min(row.behind, len(_SEATS))].append(row)
    leaks = [
        _leak(kind, _DEPTHS.get(most, Phrase("Over 20")), (*_SEATS, Phrase("Early seats"))[behind], group)
        for (most, behind), group in groups.items()
        for kind in _KINDS
    ]
    return sorted((leak for leak in leaks if leak.mistakes), key=lambda leak: -leak.cost)


def _leak(kind: tuple[bool, bool], depth: Phrase, seat: Phrase, rows: Sequence[ReviewedHand]) -> Leak:
    decisions = [row for row in rows if row.is_a_call == kind[0]]
    clear = [row for row in decisions if row.is_clear and row.has_folded == kind[1]]
    costs = sum(row.cost or 0 for row in clear), sum(row.cost_in_prizes or 0 for row in clear)
    return Leak(_KINDS[kind], depth, seat, len(clear), len(decisions), *costs)
