"""Calling an all-in under ICM. Players are indexed from 0; sentences count them from 1."""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, Where
from xlcalc.tournament import clocks, icm
from xlcalc.tournament.pots import CHIP_NOISE, award_pots

SMALLEST_GAIN = 1e-7  # of first prize: a ratio to anything smaller would be rounding noise


class Outcomes(NamedTuple):
    """What hero has after folding, after calling and winning, and after calling and losing."""

    fold: float
    win: float
    lose: float

    def break_even(self) -> float:
        """The chance of winning at which calling is worth as much as folding.

        >>> Outcomes(fold=30, win=40, lose=0).break_even()
        0.75
        """
        return (self.fold - self.lose) / (self.win - self.lose)


class CallDecision(NamedTuple):
    """One decision to call, in money and in chips."""

    money: Outcomes
    chips: Outcomes
    first_prize: float

    def required_equity(self) -> float:
        gain = self.money.win - self.money.lose
        if gain < SMALLEST_GAIN * self.first_prize:
            raise ImpossibleInput(
                "{@Hero} has {value:.10g} after losing and next to nothing more after winning, so no equity "
                "makes this a call; check that the prizes still in play differ.",
                value=self.money.lose,
            )
        return self.money.break_even()

    def risk_premium(self) -> float:
        return self.required_equity() - self.chips.break_even()

    def gain(self, equity: float) -> float:
        return equity * self.money.win + (1 - equity) * self.money.lose - self.money.fold


def facing_all_in(
    stacks: Floats, payouts: Floats, hero: int, villain: int, posted: Floats, antes: Floats, bounty: float = 0
) -> CallDecision:
    """Hero's decision against villain's all-in, once everyone else has folded."""
    check_opponents(stacks, hero, villain)
    behind = _chips_behind(stacks, posted, antes)
    live = behind + posted
    _check_open(stacks, live, behind, posted, hero, villain)

    staked = np.tile(posted, (3, 1))
    staked[:, villain], staked[1:, hero] = live[villain], live[hero]
    ranks = np.zeros(staked.shape, int)
    ranks[:, hero], ranks[:, villain] = (0, 2, 1), (1, 1, 2)
    fold, win, lose = award_pots(stacks[None], staked, antes[None], ranks).stacks

    on_fold, on_win, on_loss = (icm.value_after_hand(stacks, after, payouts, hero) for after in (fold, win, lose))
    money = Outcomes(on_fold, on_win + (bounty if win[villain] == 0 else 0), on_loss)
    return CallDecision(money, Outcomes(fold[hero], win[hero], lose[hero]), payouts[0])


def bubble_factor(stacks: Floats, payouts: Floats, hero: int, villain: int) -> float:
    """What hero risks for each unit of money to be won, all in against villain with no blinds."""
    nothing = np.zeros(len(stacks))
    now, win, lose = facing_all_in(stacks, payouts, hero, villain, nothing, nothing).money
    if win - now < SMALLEST_GAIN * payouts[0]:
        raise ImpossibleInput(
            "Player {hero:nth} is worth {value:.10g} and gains next to nothing by beating player {villain:nth}, "
            "so there is no bubble factor; check that the prizes still in play differ.",
            hero=Where("stacks", hero),
            value=now,
            villain=Where("stacks", villain),
        )
    return (now - lose) / (win - now)


def bubble_factors(stacks: Floats, payouts: Floats, table: int) -> Floats:
    """[hero, villain] among the first `table` stacks, with 0 wherever the factor is undefined."""
    prizes = icm.prizes_in_play(payouts, icm.count_players(stacks))
    seats = np.flatnonzero(stacks[:table])
    now = icm.equities(stacks, prizes)[seats, None]
    win, lose = clocks.all_in_values(stacks[stacks > 0], prizes, len(seats))
    defined = (win - now >= SMALLEST_GAIN * prizes[0]) & ~np.eye(len(seats), dtype=bool)
    grid = np.zeros((table, table))
    grid[np.ix_(seats, seats)] = np.divide(np.maximum(now - lose, 0), win - now, out=np.zeros_like(win), where=defined)
    return grid


def check_opponents(stacks: Floats, hero: int, villain: int) -> None:
    """Hero and villain must be two players with chips."""
    if hero == villain:
        raise ImpossibleInput(
            "{@hero} and {@villain} are both player {player:nth}; name two different players.",
            player=Where("stacks", hero),
        )
    check_seated(stacks, hero, "hero")
    check_seated(stacks, villain, "villain")


def check_seated(stacks: Floats, player: int, role: str) -> None:
    if stacks[player] == 0:
        raise ImpossibleInput(
            "{role} is player {player:nth}, who has no chips; name a player who is still in.",
            role=Where(role),
            player=Where("stacks", player),
        )


def _chips_behind(stacks: Floats, posted: Floats, antes: Floats) -> Floats:
    behind = stacks - antes - posted
    behind[np.abs(behind) <= CHIP_NOISE * stacks] = 0
    if behind.min() < 0:
        player = int(np.argmax(behind < 0))
        raise ImpossibleInput(
            "Player {player:nth} put in {chips} from a stack of {stack}; "
            "give stacks as they were before blinds and antes.",
            player=Where("stacks", player),
            chips=posted[player] + antes[player],
            stack=stacks[player],
        )
    return behind


def _check_open(stacks: Floats, live: Floats, behind: Floats, posted: Floats, hero: int, villain: int) -> None:
    matched = (posted >= live[villain] * (1 - CHIP_NOISE)) & (live > 0)
    matched[villain] = False
    if matched.any():
        player = int(matched.argmax())
        raise ImpossibleInput(
            "Player {player:nth} has posted {chips}, which already matches villain's all-in of {all_in}; "
            "check {@posted}, or name another villain.",
            player=Where("stacks", player),
            chips=posted[player],
            all_in=live[villain],
        )
    all_in = (behind == 0) & (stacks > 0)
    all_in[[hero, villain]] = False
    if all_in.any():
        player = int(all_in.argmax())
        raise ImpossibleInput(
            "Player {player:nth} has put in a whole stack of {stack}, and so cannot have folded; "
            "check {@posted} and {@antes}, since this is for one all-in and one caller.",
            player=Where("stacks", player),
            stack=stacks[player],
        )
    if behind[hero] == 0:
        raise ImpossibleInput(
            "{@Hero}, player {hero:nth}, has nothing left to call with after posting {chips}; "
            "check {@posted} and {@antes}, or name another hero.",
            hero=Where("stacks", hero),
            chips=posted[hero],
        )
