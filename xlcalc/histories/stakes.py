"""The level's blinds and antes. Each player must have posted them, or else every chip."""

from decimal import Decimal
from typing import NamedTuple

from xlcalc.errors import UnreadableInput
from xlcalc.histories.record import ANTES, BLINDS, Record, WrittenSeat

_NOTHING = Decimal()


class Stakes(NamedTuple):
    small_blind: Decimal
    """0 if it is dead: whoever should have posted it has left."""
    big_blind: Decimal
    ante: Decimal
    big_blind_ante: Decimal


def read_stakes(record: Record, order: list[WrittenSeat]) -> Stakes:
    ante = _ante(record, order)
    stakes = Stakes(*_blinds(record, order[-2], order[-1]), ante, _big_blind_ante(record, order[-1], ante))
    if not stakes.small_blind and not _small_blind_is_dead(order, record.heading.button):
        raise UnreadableInput(
            "{@history} shows no small blind from {name}, whose seat owes it; paste the hand again, with every line.",
            name=order[-2].name,
        )
    for seat in order:
        blind = {order[-2]: stakes.small_blind, order[-1]: stakes.big_blind}.get(seat, _NOTHING)
        antes = stakes.ante + (stakes.big_blind_ante if seat == order[-1] else 0)
        for kinds, due in ((BLINDS, blind), (ANTES, antes)):
            posted = _posted(record, seat, *kinds)
            if posted > due or (posted < due and not _is_all_in(record, seat)):
                raise UnreadableInput(
                    "{@history} has {name} post {posted:,} where that seat owes {due:,} at this level; "
                    "paste the hand again, with every line.",
                    name=seat.name,
                    posted=posted,
                    due=due,
                )
    return stakes


def _small_blind_is_dead(order: list[WrittenSeat], button: int | None) -> bool:
    """It is when the big blind is the first player after the button, except heads-up."""
    if button is None or len(order) == 2:
        return False
    clockwise = sorted(order, key=lambda seat: (seat.number <= button, seat.number))
    return clockwise[0] == order[-1]


def _posted(record: Record, seat: WrittenSeat, *kinds: str) -> Decimal:
    return sum((move.chips for move in record.moves if move.name == seat.name and move.verb in kinds), _NOTHING)


def _is_all_in(record: Record, seat: WrittenSeat) -> bool:
    return _posted(record, seat, *ANTES, *BLINDS) == seat.stack


def _blinds(record: Record, small_seat: WrittenSeat, big_seat: WrittenSeat) -> tuple[Decimal, Decimal]:
    """A blind that is posted in full comes before the heading: as a level ends, GGPoker already prints the next."""
    heading = record.heading
    small, big = _posted(record, small_seat, "small blind"), _posted(record, big_seat, "big blind")
    small_is_short, big_is_short = _is_all_in(record, small_seat), _is_all_in(record, big_seat)
    if small_is_short:
        if heading.small_blind is None or (big and not big_is_short and big != heading.big_blind):
            raise _hidden_level(small_seat)
        small = heading.small_blind
    elif small and big == heading.big_blind:
        small = heading.small_blind or small
    if big_is_short and small and heading.small_blind not in (None, small):
        raise _hidden_level(big_seat)
    if big and not big_is_short:
        return small, big
    if heading.big_blind is None:
        raise _hidden_level(big_seat)
    return small, heading.big_blind


def _ante(record: Record, order: list[WrittenSeat]) -> Decimal:
    """What everyone pays. An ante from the big blind alone is not that."""
    if not any(_posted(record, seat, "ante") for seat in order[:-1]):
        return _NOTHING
    # Someone has posted a blind, so at least one player could pay the whole ante.
    return max(_posted(record, seat, "ante") for seat in order)


def _big_blind_ante(record: Record, seat: WrittenSeat, ante: Decimal) -> Decimal:
    posted = _posted(record, seat, "big blind ante") if ante else _posted(record, seat, *ANTES)
    printed = None if ante else record.heading.ante
    if not _is_all_in(record, seat):
        return posted or printed or _NOTHING
    if printed:
        return printed
    blind, level = _posted(record, seat, "big blind"), record.heading.big_blind
    # Part of a blind shows that the ante came first, and was paid in full.
    if posted and level and not 0 < blind < level and posted != level:
        raise _hidden_level(seat)
    return posted


def _hidden_level(seat: WrittenSeat) -> UnreadableInput:
    return UnreadableInput(
        "{@history} does not show what {name} would have posted with more chips; type this table in yourself.",
        name=seat.name,
    )
