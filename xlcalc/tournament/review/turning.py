"""How wide an opponent's range must be for a verdict to turn."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from xlcalc.tournament.all_in.equilibrium import equilibrium
from xlcalc.tournament.all_in.questions import Known, Question
from xlcalc.tournament.all_in.steps import Move
from xlcalc.tournament.review import usual
from xlcalc.tournament.review.analysis import Analysis, Situation, worth_of_checking
from xlcalc.tournament.review.assumed import Origin, ask, of_hands

# Callers who are too tight and callers who are too loose can both make a push good, so the ends alone say too little.
_LANDMARKS = (2, 12, 35, 100)
NARROWEST = _LANDMARKS[0]


class TurningPoint(NamedTuple):
    percent: int
    """The nearest range, as the best so many hands in 100, against which the verdict is the other one."""
    is_wider: bool


def opponent(situation: Situation) -> int | None:
    """Whose range matters most: the player whose bet hero faces, or else the first who came in. None if nobody has."""
    betting = situation.betting
    entered = [cell for cell, action in betting.steps if action is not Move.FOLD]
    rivals = [cell for cell in entered if cell in betting.rivals(situation.hero)]
    return betting.bettor if betting.bettor in rivals else next(iter(rivals), None)


def width(situation: Situation, analysis: Analysis) -> float:
    """That player's hands in 100, or the average of those with which the players behind call. 0 if there are none."""
    cell = opponent(situation)
    ranges = [analysis.acted[cell]] if cell is not None else analysis.callers.values()
    return sum(each.percent for each in ranges) / max(len(ranges), 1)


def turn(situation: Situation, analysis: Analysis, hand: int) -> TurningPoint | None:
    """With nobody in the pot, the range that changes is the one with which everyone behind hero calls.

    The search is in a rough game that is quick to solve. Its error is measured where the search starts, and again where
    it ends.
    """
    now, gain = round(width(situation, analysis)), analysis.gains[hand]
    if not width(situation, analysis):
        return None
    solved = cache(partial(_gain, situation, analysis, hand))

    def search(error: float) -> int | None:
        return _nearest(lambda percent: (solved(percent, True) + error > 0) != (gain > 0), now)

    found = search(gain - solved(None, True))
    if found:
        is_whole = ask(situation.betting, situation.hero, analysis.acted, situation.typed).spot.one_branch
        for_folding = 0 if is_whole else gain - solved(None, False)
        found = search(solved(found, False) + for_folding - solved(found, True))
    return TurningPoint(found, found > now) if found else None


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


def _gain(situation: Situation, analysis: Analysis, hand: int, percent: int | None, is_rough: bool) -> float:
    """Against that range, in hero's branch alone. In the rough game one player at most calls hero, and after an
    all-in only one who has put in chips.
    """
    betting, cell = situation.betting, opponent(situation)
    acted, typed = dict(analysis.acted), list(situation.typed)
    if percent and cell is not None:
        acted[cell] = of_hands(usual.best(percent), Origin.TYPED)
    elif percent:
        typed = [Known(usual.best(percent)) if each in analysis.callers else None for each in range(len(typed))]
    spot, path = ask(betting, situation.hero, acted, typed)
    spot = spot._replace(one_branch=True)
    if is_rough:
        behind = spot.order[spot.order.index(path[-1]) + 1 :]
        behind = tuple(seat for seat in behind if len(path) == 1 or any(bet.seat == seat for bet in spot.bets))
        spot = spot._replace(order=path + behind, most_all_in=min(len(path) + 1, 3))
    question = Question(spot, path)
    gain = question.answer(equilibrium(spot)).gains[hand]
    return float(gain - worth_of_checking(situation, question, acted)[hand] if situation.can_check else gain)
