"""From a table and its betting to a spot, and to the one decision of it that is asked about. Players go by cell."""

from collections.abc import Sequence
from typing import NamedTuple

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, Where
from xlcalc.tournament import calls
from xlcalc.tournament.all_in.equilibrium import check
from xlcalc.tournament.all_in.solver import Solution
from xlcalc.tournament.all_in.spot import Bet, Path, Spot
from xlcalc.tournament.all_in.steps import Betting, Move, Seating
from xlcalc.tournament.all_in.tree import tree_of


class Known(NamedTuple):
    """A range that is not solved for, as the share of each starting hand."""

    hands: Floats
    then: Floats | None = None
    """For a player who made a small bet: the share of those hands that goes all in afterwards."""


class Decision(NamedTuple):
    shares: Floats
    """How often each starting hand goes all in."""
    gains: Floats
    """What each gains over folding."""


class Question(NamedTuple):
    spot: Spot
    path: Path

    def answer(self, solution: Solution) -> Decision:
        tree = tree_of(self.spot)
        row = tree.index[self.path]
        check(solution.regrets[:, tree.first_in >= tree.first_in[row]], solution.values)  # those before have folded
        return Decision(solution.strategy[0, row] * self.spot.holding(self.path[-1]), solution.gains[0, row])


def push(table: Seating, hero: int) -> Question | None:
    """None if hero has no choice but to play."""
    calls.check_seated(table.stacks, hero, "hero")
    if table.is_big_blind(hero):
        raise ImpossibleInput(
            "{@Hero}, player {hero:nth}, is the big blind and wins when everyone folds; name an earlier seat.",
            hero=Where("stacks", hero),
        )
    return None if table.is_all_in(hero) else Question(table.spot, (table.seat(hero),))


def call(table: Seating, hero: int, villain: int) -> Question | None:
    calls.check_opponents(table.stacks, hero, villain)
    if hero < villain:
        raise ImpossibleInput(
            "{@Hero}, player {hero:nth}, acts before {@villain}, player {villain:nth}; "
            "list the stacks in order of action, and name a later seat as {@hero}.",
            hero=Where("stacks", hero),
            villain=Where("stacks", villain),
        )
    if table.is_all_in(hero) or (table.is_all_in(villain) and table.is_big_blind(hero)):
        return None
    if table.is_all_in(villain):  # villain made no move, so hero is still the first in
        return push(table, hero)
    return Question(table.spot, (table.seat(villain), table.seat(hero)))


def after(betting: Betting, hero: int, ranges: Sequence[Known | None]) -> Question:
    """Hero's decision after this betting. From the first all-in on, everyone who is still in goes all in or folds."""
    table, small_bets = betting.table, betting.small_bets
    _check_ranges(betting, ranges)
    all_in = betting.who(Move.ALL_IN)
    answers = [cell for cell, action in betting.steps if isinstance(action, Move)]
    before = answers[answers.index(all_in[0]) :] if all_in else []
    behind = sorted((cell for cell in betting.deciding if cell != hero), key=lambda cell: (cell < hero, cell))

    path: Path = ()
    fixed = []
    for cell in [*before, hero, *behind]:
        known = ranges[cell]
        shares = known and (known.then if cell in small_bets else known.hands)
        if shares is not None and cell != hero and len(path) < table.spot.most_all_in:
            has_folded = cell in before and cell not in all_in and cell not in small_bets
            fixed.append(((*path, table.seat(cell)), 1 - shares if has_folded else shares))
        path += (table.seat(cell),) * (cell in all_in or cell == hero)
    order = [*before, hero, *behind]
    # With nobody all in, those who limped or called do not start a war: the last of them takes the pot.
    fixed += [((table.seat(cell),), 0 * _hands(ranges, cell)) for cell in order[1:-1] if cell in small_bets]
    if not small_bets.keys() & order and table.cells[-1] not in order:
        order.append(table.cells[-1])  # all in from posting, so that nobody wins just by being last
    bets = tuple(Bet(table.seat(cell), chips, _hands(ranges, cell)) for cell, chips in small_bets.items())
    return Question(table.spot._replace(bets=bets, order=tuple(map(table.seat, order)), fixed=tuple(fixed)), path)


def _hands(ranges: Sequence[Known | None], cell: int) -> Floats:
    known = ranges[cell]
    assert known
    return known.hands


def _check_ranges(betting: Betting, ranges: Sequence[Known | None]) -> None:
    for cell, known in enumerate(ranges):
        if known and known.then is not None and cell not in betting.small_bets:
            raise ImpossibleInput(
                '{where:item} has a "then", but that player has not raised; give one range.',
                where=Where("ranges", cell),
            )
    for at, (cell, action) in enumerate(betting.steps):
        known = ranges[cell]
        if known and not known.hands.any():
            raise ImpossibleInput(
                "{where:item} holds no hand, but that player has acted with one; widen it.", where=Where("ranges", cell)
            )
        # The solver can find no range for an all-in either, once someone has answered it with a small bet.
        is_solved = action is Move.ALL_IN and not any(isinstance(later, float) for _, later in betting.steps[at:])
        if not known and action is not Move.FOLD and not is_solved:
            raise ImpossibleInput(
                "Player {player:nth} puts in {chips}, and play after the flop is not modelled; "
                "give the hands that do so in {@ranges}, such as 40%.",
                player=Where("stacks", cell),
                chips=betting.bets[cell],
            )
