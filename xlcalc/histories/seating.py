"""Who is in the hand, and in what order. The blinds decide that, since a button may be dead."""

from xlcalc.errors import UnreadableInput
from xlcalc.histories.record import Record, WrittenSeat


def order_of_action(record: Record) -> list[WrittenSeat]:
    """The players who were dealt in, ending with the big blind."""
    seats = [seat for seat in record.seats if not seat.out_of_hand and not _only_watches(seat, record)]
    names = [seat.name for seat in seats]
    small, big = _poster(record, "small blind"), _poster(record, "big blind")
    if big in names:
        last = names.index(big)
    elif small in names:  # the ante took the big blind's last chip
        last = (names.index(small) + 1) % len(names)
    else:
        raise UnreadableInput(
            "{@history} shows nobody posting a blind, so it has no order of action; paste another hand, whole."
        )
    if len(seats) < 2:
        raise UnreadableInput("{@history} has only {name} in the hand; paste all of its lines.", name=names[0])
    return seats[last + 1 :] + seats[: last + 1]


def _poster(record: Record, blind: str) -> str | None:
    return next((move.name for move in record.moves if move.verb == blind), None)


def _only_watches(seat: WrittenSeat, record: Record) -> bool:
    """Someone who has just sat down may be listed with no note, and make no move.

    So does a player whose fold was lost in the paste. Only the summary or the others' antes tell the two apart.
    """
    if seat.name in record.shown_cards or any(move.name == seat.name for move in record.moves):
        return False
    return seat.number in record.idle_seats or sum(move.verb == "ante" for move in record.moves) > 1
