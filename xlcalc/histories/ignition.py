"""What Ignition leaves unsaid: where its players sit, and whether an all-in before the deal is an ante or a blind."""

from xlcalc.histories.record import Record, WrittenMove, WrittenSeat
from xlcalc.histories.sites import FIRST_ROUND, IGNITION

_POSITIONS = ("UTG", *(f"UTG+{later}" for later in range(1, 8)), "Dealer", "Small Blind", "Big Blind")
_BLINDS = {"Small Blind": "small blind", "Big Blind": "big blind"}


def completed(record: Record) -> Record:
    """A seat's number there is the player's number in the tournament, so seats are numbered anew by position."""
    in_order = sorted(record.seats, key=lambda seat: _POSITIONS.index(_position(seat.name)))
    seats = [seat._replace(number=number) for number, seat in enumerate(in_order, 1)]
    heading = record.heading._replace(button=_button(seats))
    return record._replace(heading=heading, seats=seats, moves=_with_posts(record))


def _position(name: str) -> str:
    return name.removesuffix(" [ME]")


def _button(seats: list[WrittenSeat]) -> int | None:
    """Nobody is called Dealer when the button is dead."""
    return max((seat.number for seat in seats if _position(seat.name) not in _BLINDS), default=None)


def _with_posts(record: Record) -> list[WrittenMove]:
    deal = next((at for at, line in enumerate(record.lines) if FIRST_ROUND.fullmatch(line)), 0)
    count = sum(1 for line in record.lines[:deal] if IGNITION.move.fullmatch(line))
    posts = record.moves[:count]
    named = [move._replace(verb=_post(move, record)) if move.verb == "all in" else move for move in posts]
    return named + record.moves[count:]


def _post(all_in: WrittenMove, record: Record) -> str:
    paid_ante = [move.name for move in record.moves if move.verb == "ante"]
    if paid_ante and all_in.name not in paid_ante:
        return "ante"
    return _BLINDS.get(_position(all_in.name), "small blind")  # heads-up, Dealer posts that
