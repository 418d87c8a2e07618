"""One hand of all in or fold, as a value. Seats are in order of action, ending with the blinds."""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.errors import ImpossibleInput
from xlcalc.tournament import icm
from xlcalc.tournament.pots import CHIP_NOISE

MOST_PLAYERS = 10
NONE = np.zeros(0)

Path = tuple[int, ...]
"""A decision: the seats that are already all in, in order, and then the seat whose turn it is."""


class Blinds(NamedTuple):
    small: float
    big: float
    ante: float = 0
    big_blind_ante: float = 0

    def check(self) -> None:
        if self.small > self.big:
            raise ImpossibleInput(
                "The small blind, {small}, is above the big blind, {big}; swap them.", small=self.small, big=self.big
            )


class Bet(NamedTuple):
    """A limp, a call or a raise that leaves chips behind. When the turn comes back, its maker goes all in or folds."""

    seat: int
    chips: float
    hands: Floats
    """The share of each of the 169 starting hands that makes it."""


class Posted(NamedTuple):
    """[table, seat], before anyone is all in by choice."""

    staked: Floats
    """Antes, blinds and bets, of which an all-in player wins only as much as they put in."""
    dead: Floats
    """The big-blind ante, which goes to the main pot."""
    all_in: Bools


class Spot(NamedTuple):
    stacks: Floats
    """[table, seat], all above 0. Several tables are solved side by side, and share everything else."""
    prizes: Floats
    """One for each player, the field included."""
    blinds: Blinds
    field: Floats = NONE
    bounties: Floats | None = None
    bounty_pool: float = 0
    bets: tuple[Bet, ...] = ()
    order: Path = ()
    """The seats that are still in, in the order in which they decide. Empty for all of them, from the first."""
    one_branch: bool = False
    """If the first of them folds, so does everyone. That is quick, and changes only what that fold is worth."""
    fixed: tuple[tuple[Path, Floats], ...] = ()
    """Decisions that are not solved, each with the share of each starting hand that goes all in."""
    most_all_in: int = 3

    def posted(self) -> Posted:
        """A short stack pays the ante first, then the blind, and the big-blind ante last."""
        owed = np.full(self.stacks.shape[1], float(self.blinds.ante))
        owed[-2:] += self.blinds.small, self.blinds.big
        staked = np.minimum(self.stacks, owed)
        dead = np.zeros_like(staked)
        dead[:, -1] = np.minimum(self.stacks[:, -1] - staked[:, -1], self.blinds.big_blind_ante)
        all_in = self.stacks - staked - dead <= CHIP_NOISE * self.stacks
        for bet in self.bets:
            staked[:, bet.seat] = self.blinds.ante + bet.chips
        return Posted(staked, dead, all_in)

    def holding(self, seat: int) -> Floats:
        """The share of each starting hand that the seat may hold."""
        return next((bet.hands for bet in self.bets if bet.seat == seat), np.ones(169))


def seat_players(stacks: Floats, payouts: Floats, blinds: Blinds, field: Floats = NONE) -> Spot:
    """The spot at one table, from lists in which a stack of 0 is no player."""
    blinds.check()
    players, others = icm.count_players(stacks), field[field > 0]
    if players > MOST_PLAYERS:
        raise ImpossibleInput(
            "{@stacks} has {players} players; give one table of at most {most}.", players=players, most=MOST_PLAYERS
        )
    return Spot(stacks[None, stacks > 0], icm.prizes_in_play(payouts, players + len(others)), blinds, others)
