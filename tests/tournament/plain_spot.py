"""One all-in hand, settled the slow way. It shares nothing with the solver but the ranges that it prints."""

from dataclasses import dataclass, field
from functools import cache

import numpy as np

import xlcalc
from tests.support import flat
from tests.tournament.plain import icm_by_winner


@dataclass(eq=False)
class PlainSpot:
    stacks: list
    prizes: list
    ante: float = 0
    big_blind_ante: float = 0
    bounties: list | None = None
    bounty_pool: float = 0
    others: list = field(default_factory=list)
    bets: tuple = ()
    """The seat, chips and range of each player who has limped, raised or called, in order."""

    def __post_init__(self):
        """The blinds are 0.5 and 1."""
        self.seats = len(self.stacks)
        blinds = [*[0] * (self.seats - 2), 0.5, 1]
        self.posted = [min(stack, self.ante + blind) for stack, blind in zip(self.stacks, blinds, strict=True)]
        self.dead = [*[0] * (self.seats - 1), min(self.stacks[-1] - self.posted[-1], self.big_blind_ante)]
        self.short = [seat for seat in range(self.seats) if self.posted[seat] + self.dead[seat] >= self.stacks[seat]]
        order = list(range(self.seats))
        for seat, chips, _ in self.bets:
            self.posted[seat], order = self.ante + chips, [*range(seat + 1, self.seats), *(bet[0] for bet in self.bets)]
        self.holding = {seat: flat("RANGE_GRID", hands) for seat, _, hands in self.bets}
        self.last, self.actors = order[-1], [seat for seat in order if seat not in self.short]
        self.worth, self.printed = cache(self._worth), cache(self._printed)

    def _printed(self, path, name="ICM_SPOT_RANGE"):
        """For the last seat of `path`, once the others in it are all in."""
        actions = [["all in" if seat in path[:-1] else None] for seat in range(self.seats)]
        ranges = [[None] for _ in range(self.seats)]
        for seat, chips, hands in self.bets:
            actions[seat], ranges[seat] = [f"{chips} then all in" if seat in path[:-1] else chips], [hands]
        blinds = 0.5, 1, self.ante, self.big_blind_ante
        rest = ranges, self.bounties, self.bounty_pool, self.others or None
        result = xlcalc.call(name, self.stacks, self.prizes, path[-1] + 1, actions, *blinds, *rest)
        return flat("RANGE_GRID", result) if isinstance(result, str) else np.ravel(result)

    def _worth(self, all_in, ranks):
        """Each seat's money. `ranks` has a number for each seat: higher is better, and 0 has folded."""
        seats, bounties = range(self.seats), self.bounties or [0] * self.seats
        left = [self.stacks[s] - self.dead[s] if s in all_in else self.posted[s] for s in seats]
        after = [self.stacks[s] - self.dead[s] - left[s] for s in seats]
        pot, last_winners = sum(self.dead), {}
        while playing := [s for s in seats if ranks[s] and left[s] > 1e-9]:
            stake = min(left[s] for s in playing)
            pot += sum(min(chips, stake) for chips in left)
            left = [max(chips - stake, 0) for chips in left]
            winners = [s for s in playing if ranks[s] == max(ranks[other] for other in playing)]
            for seat in winners:
                after[seat] += pot / len(winners)
            pot, last_winners = 0, last_winners | dict.fromkeys(playing, winners)
        after = [round(chips + back, 9) for chips, back in zip(after, left, strict=True)]

        ladder = [*self.prizes, *[0] * (self.seats + len(self.others))][: self.seats + len(self.others)]
        money = self._icm(after, ladder)
        out = sorted((s for s in seats if not after[s]), key=lambda s: self.stacks[s])
        for seat in out:
            shared = [ladder[-1 - place] for place, other in enumerate(out) if self.stacks[other] == self.stacks[seat]]
            money[seat] = sum(shared) / len(shared)
        for seat in out:
            for winner in last_winners[seat]:
                money[winner] += bounties[seat] / len(last_winners[seat])
        later = max(self.bounty_pool - sum(bounties[seat] for seat in out), 0)
        return [cash + later * chips / sum(self.stacks + self.others) for cash, chips in zip(money, after, strict=True)]

    def _icm(self, stacks, ladder):
        if len(self.others) > 3:
            return flat("ICM_EQUITY", stacks, ladder, None, self.others).tolist()
        return icm_by_winner((*stacks, *self.others), tuple(ladder))[: self.seats]
