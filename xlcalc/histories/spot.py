"""What happened before hero's first decision or last, in the words of the push/fold formulas."""

from xlcalc.errors import ImpossibleInput, Phrase
from xlcalc.histories.betting import PreflopTurn
from xlcalc.histories.table import DealtHand

_MOST_ALL_IN = 3


def last_actions(table: DealtHand) -> list[float | str]:
    """For each seat, all that it did before hero's last decision before the flop, or ""."""
    done: dict[str, list[float | str]] = {seat.name: [] for seat in table.seats}
    for turn in turns_before(table):
        done[turn.move.name].append(_action(turn))
    return [each[0] if len(each) == 1 else " then ".join(map(_spelt, each)) for each in done.values()]


def played(table: DealtHand) -> float | str:
    """What hero did at that decision."""
    turn = table.played.turns[_last_turn(table)]
    return {"checks": "check", "calls": "call"}.get(turn.move.verb) or _action(turn)


def turns_before(table: DealtHand) -> list[PreflopTurn]:
    return table.played.turns[: _last_turn(table)]


def _last_turn(table: DealtHand) -> int:
    _check_no_limit(table)
    hero = table.seats[table.hero()].name
    turns = [at for at, turn in enumerate(table.played.turns) if turn.move.name == hero]
    if not turns:
        raise ImpossibleInput("In {@history} you had no decision before the flop.")
    if table.played.turns[turns[-1]].move.verb == "folds":
        return turns[-1]
    return next((at for at in turns if _leaves_no_choice(table, at)), turns[-1])


def _leaves_no_choice(table: DealtHand, at: int) -> bool:
    """A bet of half of what hero can lose was the real decision. Putting in the rest is none."""
    turns, hero = table.played.turns, table.seats[table.hero()]
    gone = {hero.name, *(turn.move.name for turn in turns[:at] if turn.move.verb == "folds")}
    deepest = max((seat.stack for seat in table.seats if seat.name not in gone), default=hero.stack)
    return turns[at].bet > table.stakes.big_blind and 2 * turns[at].bet >= min(hero.stack, deepest)


def _action(turn: PreflopTurn) -> float | str:
    return "fold" if turn.move.verb == "folds" else "all in" if turn.all_in else float(turn.bet)


def _spelt(action: float | str) -> str:
    return action if isinstance(action, str) else f"{action:.2f}".removesuffix(".00")


def _check_no_limit(table: DealtHand) -> None:
    if (limit := table.record.heading.limit) != "no limit":
        raise ImpossibleInput(
            "{@history} is a hand of {limit} hold'em, where nobody is free to go all in; use a no-limit hand.",
            limit=limit,
        )


def actions(table: DealtHand) -> list[float | str]:
    """Before hero's first decision: fold, all in, or one raise. Whoever has not acted has ""."""
    _check_no_limit(table)
    names = [seat.name for seat in table.seats]
    before_hero = names[: table.hero()]
    done: dict[str, float | str] = {}
    highest, highest_is_all_in = table.stakes.big_blind, False
    for turn in table.played.turns:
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


def _misfit(turn: PreflopTurn, what: Phrase) -> ImpossibleInput:
    return ImpossibleInput(
        "Before hero acts, {@history} has {line}, which is {what}; "
        "use a hand with only folds, one opening raise and up to three all-ins before you.",
        line=turn.move.line,
        what=what,
    )
