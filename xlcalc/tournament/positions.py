"""What the seats of a table are called."""

from xlcalc.errors import Phrase

_LAST_SIX = [Phrase("Big blind"), Phrase("Small blind"), Phrase("Button"), Phrase("Cutoff"), Phrase("Hijack")]
_LAST_SIX += [Phrase("Lojack")]


def seats_behind(seat: int, seats: int, small_blind: float) -> int:
    """Seats count from 0 in order of action, and the last is the big blind. A small blind of 0 is an empty seat.

    >>> [seats_behind(seat, 4, small_blind=0) for seat in range(4)]
    [4, 3, 2, 0]
    """
    players = seats - 1 - seat
    return players + (players > 0 and seats > 2 and not small_blind)


def position(seat: int, seats: int, small_blind: float) -> Phrase:
    behind = seats_behind(seat, seats, small_blind)
    if (behind, seats) == (1, 2):
        return Phrase("Button (SB)")
    if behind < len(_LAST_SIX):
        return _LAST_SIX[behind]
    return Phrase("UTG+{seat:d}", seat=seat) if seat else Phrase("UTG")
