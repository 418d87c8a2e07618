"""A verdict against other ranges: the tight and the loose ones, and the width at which it turns."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from xlcalc.arrays import Floats
from xlcalc.tournament.all_in.equilibrium import equilibrium
from xlcalc.tournament.all_in.questions import Known, Question
from xlcalc.tournament.all_in.steps import Move
from xlcalc.tournament.review.analysis import Analysis, Situation, worth_of_checking
from xlcalc.tournament.review.assumed import ask
from xlcalc.tournament.review.ranges import Assumed

# Callers who are too tight and callers who are too loose can both make a push good, so the ends alone say too little.
_LANDMARKS = (2, 12, 35, 100)
NARROWEST = _LANDMARKS[0]

Ranges = dict[int, Floats]
"""By cell, in place of what was assumed."""


class TurningPoint(NamedTuple):
    percent: int
    """The nearest width, in hands of 100, against which the verdict is the other one."""
    is_wider: bool
    hands: Floats
    """The opponent's then, or those of the last player to call."""


def opponent(situation: Situation) -> int | None:
    """Whose range matters most: the player whose bet hero faces, or else the first who came in. None if nobody has."""
    betting = situation.betting
    entered = [cell for cell, action in betting.steps if action is not Move.FOLD]
    rivals = [cell for cell in entered if cell in betting.rivals(situation.hero)]
    return betting.bettor if betting.bettor in rivals else next(iter(rivals), None)


def width(situation: Situation, analysis: Analysis) -> float:
    """That player's hands in 100, or the average of those with which the players behind call. 0 if there are none."""
    ranges = _deciding_ranges(situation, analysis).values()
    return sum(each.percent for each in ranges) / max(len(ranges), 1)


def tight_and_loose(situation: Situation, analysis: Analysis) -> tuple[Floats, Floats]:
    """Each hand's gains, if all who came in are tight and if all are loose. With nobody in, it is those who call."""
    rivals = situation.betting.rivals(situation.hero)
    varied = {cell: each for cell, each in analysis.acted.items() if cell in rivals} or analysis.callers
    if not varied:
        return analysis.gains, analysis.gains
    for_folding = _for_folding(situation, analysis)
    tight, loose = ({cell: getattr(each, side) for cell, each in varied.items()} for side in ("tight", "loose"))
    return _gains(situation, analysis, tight) + for_folding, _gains(situation, analysis, loose) + for_folding


def turn(situation: Situation, analysis: Analysis, hand: int) -> TurningPoint | None:
    """With nobody in the pot, the range that changes is the one with which everyone behind hero calls.

    The search is in a rough game that is quick to solve. Its error is measured where the search starts, and again where
    it ends.
    """
    now, gain, varied = round(width(situation, analysis)), analysis.gains[hand], _deciding_ranges(situation, analysis)
    if not width(situation, analysis):
        return None

    @cache
    def solved(percent: int | None, is_rough: bool) -> float:
        ranges = {cell: each.at(percent) for cell, each in varied.items()} if percent else {}
        return float(_gains(situation, analysis, ranges, is_rough)[hand])

    def search(error: float) -> int | None:
        return _nearest(lambda percent: (solved(percent, True) + error > 0) != (gain > 0), now)

    found = search(gain - solved(None, True))
    if found:
        found = search(solved(found, False) + _for_folding(situation, analysis)[hand] - solved(found, True))
    return TurningPoint(found, found > now, varied[max(varied)].at(found)) if found else None


def _deciding_ranges(situation: Situation, analysis: Analysis) -> dict[int, Assumed]:
    cell = opponent(situation)
    return analysis.callers if cell is None else {cell: analysis.acted[cell]}


def _nearest(has_turned: Callable[[int], bool], now: int) -> int | None:
    wider, tighter = [mark for mark in _LANDMARKS if mark > now], [mark for mark in _LANDMARKS[::-1] if mark < now]
    found = [percent for marks in (wider, tighter) if (percent := _first(has_turned, now, marks))]
    return min(found, key=lambda percent: max(percent, now) / max(min(percent, now), 1), default=None)


def _first(has_turned: Callable[[int], bool], start: int, marks: list[int]) -> int | None:
    """The first turn on the way from `start` past these marks, by halving the stretch that holds it."""
    for end in marks:
        if has_turned(end):
            while abs(end - start) > 1:
                middle = (start + end) // 2
                start, end = (start, middle) if has_turned(middle) else (middle, end)
            return end
        start = end
    return None


def _for_folding(situation: Situation, analysis: Analysis) -> Floats:
    """What hero's branch alone leaves out: by ICM, a fold also gains when the others go on to knock each other out."""
    is_whole = ask(situation.betting, situation.hero, analysis.acted, situation.typed).spot.one_branch
    return 0 * analysis.gains if is_whole else analysis.gains - _gains(situation, analysis, {})


def _gains(situation: Situation, analysis: Analysis, ranges: Ranges, is_rough: bool = False) -> Floats:
    """In hero's branch alone. In the rough game one player at most calls hero, and after an all-in only one who has put
    in chips.
    """
    acted, typed = dict(analysis.acted), list(situation.typed)
    for cell, hands in ranges.items():
        if cell in acted:
            acted[cell] = acted[cell]._replace(hands=hands)
        else:
            typed[cell] = Known(hands)
    spot, path = ask(situation.betting, situation.hero, acted, typed)
    spot = spot._replace(one_branch=True)
    if is_rough:
        behind = spot.order[spot.order.index(path[-1]) + 1 :]
        behind = tuple(seat for seat in behind if len(path) == 1 or any(bet.seat == seat for bet in spot.bets))
        spot = spot._replace(order=path + behind, most_all_in=min(len(path) + 1, 3))
    question = Question(spot, path)
    gains = question.answer(equilibrium(spot)).gains
    return gains - worth_of_checking(situation, question, acted) if situation.can_check else gains
