"""What the seats of a table are called."""

from xlcalc.errors import Phrase

_LAST_SIX = [Phrase("Big blind"), Phrase("Small blind"), Phrase("Button"), Phrase("Cutoff"), Phrase("Hijack")]
_LAST_SIX += [Phrase("Lojack")]


def position(seat: int, seats: int) -> Phrase:
    """Seats count from 0 in order of action, and the last is the big blind."""
    behind = seats - 1 - seat
    if (behind, seats) == (1, 2):
        return Phrase("Button (SB)")
    if behind < len(_LAST_SIX):
        return _LAST_SIX[behind]
    return Phrase("UTG+{seat:d}", seat=seat) if seat else Phrase("UTG")
