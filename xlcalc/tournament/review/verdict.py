"""What hero should have done with one hand, and what doing otherwise cost."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

import numpy as np

from xlcalc.arrays import Bools
from xlcalc.tournament.all_in.spot import Spot
from xlcalc.tournament.all_in.steps import Action, Move
from xlcalc.tournament.review.analysis import Analysis, Situation

_MIXED = 0.05  # a hand that the solver plays less often than this, or folds less often, is not called close
_NOTHING = 0.005  # big blinds; a smaller gain would be shown as 0.00
# In average stacks. A starting bounty is worth a quarter or a half of one, and few ever grow to four.
_USUAL_BOUNTY, _HUGE_BOUNTY = 1, 4


class Verdict(Enum):
    ALL_IN = auto()
    FOLD = auto()
    NOT_ALL_IN = auto()
    """Folding is better than going all in, and calling may be better still."""
    EITHER = auto()


def pool(spot: Spot) -> float:
    """All that is still to be won."""
    return float(spot.prizes.sum() + spot.bounty_pool)


def blind_worth(spot: Spot) -> float:
    """A big blind's share of all the chips, times what is in play above the prize that everyone is sure of.

    Where all the prizes are equal there is nothing to play for, and the pool only serves as a unit.
    """
    in_play = float((spot.prizes - spot.prizes[-1]).sum() + spot.bounty_pool)
    return (in_play or pool(spot)) * spot.blinds.big / _chips(spot)


def _chips(spot: Spot) -> float:
    return float(spot.stacks.sum() + spot.field.sum())


def is_clear(situation: Situation, gain: float, others: Iterable[float]) -> bool:
    """Whether the gains against other ranges all agree with this one."""
    least = _NOTHING * blind_worth(situation.table.spot)
    return all(each * np.sign(gain) > least for each in (gain, *others))


def verdict(situation: Situation, analysis: Analysis, hand: int) -> Verdict:
    gain, share = analysis.gains[hand], analysis.shares[hand]
    if _MIXED <= share <= 1 - _MIXED or abs(gain) <= _NOTHING * blind_worth(situation.table.spot):
        return Verdict.EITHER
    if gain > 0:
        return Verdict.ALL_IN
    return Verdict.NOT_ALL_IN if situation.may_play_small else Verdict.FOLD


def cost(situation: Situation, analysis: Analysis, hand: int, played: Action) -> float | None:
    """The least that hero's play lost. None for a check, a call or a small raise, whose worth depends on the flop."""
    betting, gain = situation.betting, float(analysis.gains[hand])
    bet = betting.highest if isinstance(played, Move) else played
    if played not in (Move.FOLD, Move.ALL_IN) and not betting.commits(situation.hero, bet):
        return None
    if verdict(situation, analysis, hand) is Verdict.EITHER:
        return 0
    return max(gain if played is Move.FOLD else -gain, 0)


def with_likely_bounties(situation: Situation, unknown: Bools) -> Iterator[Situation]:
    """For seats whose bounty is not known: huge ones for hero to win, a huge one on hero, and usual ones all round."""
    spot = situation.table.spot
    average = pool(spot) * spot.stacks.mean() / _chips(spot)
    is_hero = np.arange(len(unknown)) == situation.table.seat(situation.hero)
    known = 0 if spot.bounties is None else spot.bounties
    for stacks in (_HUGE_BOUNTY * ~is_hero, _HUGE_BOUNTY * is_hero, np.full(len(unknown), _USUAL_BOUNTY)):
        tried = spot._replace(bounties=np.where(unknown, average * stacks, known))
        yield situation._replace(table=situation.table._replace(spot=tried))
