"""What happened before hero's first decision, in the words of the all-in game: fold, all in, or one raise."""

from xlcalc.errors import ImpossibleInput, Phrase
from xlcalc.histories.betting import Turn
from xlcalc.histories.table import DealtHand

_MOST_ALL_IN = 3


def actions(table: DealtHand) -> list[float | str]:
    """One for each seat. Hero, those behind, and anyone all in from posting have ""."""
    if table.limit != "no limit":
        raise ImpossibleInput(
            "{@history} is a hand of {limit} hold'em, where nobody is free to go all in; use a no-limit hand.",
            limit=table.limit,
        )
    names = [seat.name for seat in table.seats]
    before_hero = names[: table.hero()]
    done: dict[str, float | str] = {}
    highest, highest_is_all_in = table.stakes.big_blind, False
    for turn in table.turns:
        name = turn.move.name
        if name not in before_hero or name in done:
            break
        if turn.move.verb == "folds":
            done[name] = "fold"
            continue
        raises = turn.bet > highest
        if turn.all_in or (highest_is_all_in and not raises):
            if list(done.values()).count("all in") == _MOST_ALL_IN:
                raise _misfit(turn, Phrase("a fourth player all in"))
            done[name] = "all in"
        elif not raises:
            raise _misfit(turn, Phrase("a limp") if highest == table.stakes.big_blind else Phrase("a call of a raise"))
        elif any(action != "fold" for action in done.values()):
            raise _misfit(turn, Phrase("a raise short of all in after another player has come in"))
        else:
            done[name] = float(turn.bet)
        if raises:
            highest, highest_is_all_in = turn.bet, turn.all_in
    return [done.get(name, "") for name in names]


def _misfit(turn: Turn, what: Phrase) -> ImpossibleInput:
    return ImpossibleInput(
        "Before hero acts, {@history} has {line}, which is {what}; "
        "use a hand with only folds, one opening raise and up to three all-ins before you.",
        line=turn.move.line,
        what=what,
    )
