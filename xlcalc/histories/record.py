"""What the lines of a hand say: who sat where, and each move. Whether it all fits is checked later."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from xlcalc.errors import UnreadableInput
from xlcalc.histories.heading import Heading, read_heading
from xlcalc.histories.sites import LATER_ROUND, SEAT_START, SUMMARY, WINAMAX, Site
from xlcalc.histories.spelling import amount, hole_cards

MOST_SEATS = 10
ANTES = ("ante", "big blind ante")
BLINDS = ("small blind", "big blind")
_WITHOUT_CHIPS = ("folds", "checks")


class WrittenSeat(NamedTuple):
    number: int
    name: str
    stack: Decimal
    bounty: Decimal
    out_of_hand: bool
    is_away: bool
    """Dealt in, but sitting out."""


class WrittenMove(NamedTuple):
    line: str
    street: int
    """0 before the flop."""
    name: str
    verb: str
    """One of ANTES or BLINDS, or folds, checks, calls, bets or raises, or "all in" if the site says no more."""
    chips: Decimal
    meaning: Literal["added", "total"]
    said_all_in: bool

    @property
    def is_post(self) -> bool:
        return self.verb in ANTES + BLINDS


class Record(NamedTuple):
    heading: Heading
    seats: list[WrittenSeat]
    moves: list[WrittenMove]
    shown_cards: dict[str, str]
    """Hole cards by name, for those whom the history shows being dealt them."""
    won: Decimal
    idle_seats: set[int]
    """Seats that the summary gives no part in the play."""
    lines: Sequence[str]
    """From the first seat on."""


def read_record(lines: Sequence[str]) -> Record:
    """Chat and notices are passed over. If such a line was really a move, the turns or the pot will not fit."""
    heading, rest = read_heading(lines)
    site = heading.site
    rest = [line for line in rest if not (SEAT_START.match(line) and _is_notice(line, site))]
    end = next((index for index, line in enumerate(rest) if SUMMARY.fullmatch(line)), None)
    won = [amount(found["chips"], line) for line in rest if (found := site.won.fullmatch(line))]
    seats = _seats(rest[:end], site)
    if end is None or not won:
        raise UnreadableInput(
            "{@history} ends at {line}, without the hand's result; paste and select it down to the end of its summary.",
            line=rest[-1],
        )
    names = [seat.name for seat in seats]
    moves, shown_cards, street = [], {}, 0
    for line in rest[len(seats) : end]:
        if LATER_ROUND.fullmatch(line):
            street += 1
        elif move := _move(line, street, site, names):
            moves.append(move)
        elif _is_notice(line, site):
            continue
        elif moves and line == f"{moves[-1].name} is all-In.":
            moves[-1] = moves[-1]._replace(said_all_in=True)
        elif (dealt := site.dealt.fullmatch(line)) and dealt["name"] in names:
            shown_cards[dealt["name"]] = hole_cards(dealt["cards"], rest)
        elif _should_be_read(line, site, names):
            raise _unreadable(line)
    idle = _idle_seats(seats, rest[end:]) if site is WINAMAX else set()
    known_cards = _known_in_play(shown_cards, rest[: len(seats)], site)
    return Record(heading, seats, moves, known_cards, sum(won, Decimal()), idle, rest)


def _known_in_play(cards: dict[str, str], seat_lines: Sequence[str], site: Site) -> dict[str, str]:
    """Run It Once shows everyone's cards afterwards, and marks hero's seat."""
    marked = [found["name"] for line in seat_lines if line.endswith(" [hero]") and (found := site.seat.fullmatch(line))]
    return {name: each for name, each in cards.items() if name in marked or not marked}


def _is_notice(line: str, site: Site) -> bool:
    """A player's name may make any line look like chat."""
    dealt = site.dealt.fullmatch(line)
    is_play = site.seat.fullmatch(line) or (dealt and " " in dealt["cards"])
    return bool(site.notice.fullmatch(line)) and not is_play


def _seats(lines: Sequence[str], site: Site) -> list[WrittenSeat]:
    seats: list[WrittenSeat] = []
    for line in lines:
        found = site.seat.fullmatch(line)
        if not found or (seats and _move(line, 0, site, [seat.name for seat in seats])):
            if SEAT_START.match(line) and not site.move.fullmatch(line):
                raise _unreadable(line)
            break
        extras = found.groupdict()
        seat = WrittenSeat(
            int(found["number"]),
            found["name"],
            amount(found["stack"], line),
            amount(extras.get("bounty") or "0", line),
            out_of_hand=(extras.get("note") or "").startswith((" out of hand", " fora d")),
            is_away=(extras.get("note") or "").startswith((" is sitting out", " está ")),
        )
        if len(seats) == MOST_SEATS or any(seat.name == other.name or seat.number == other.number for other in seats):
            raise UnreadableInput(
                "{@history} has a seat or a name too many at {line}; paste the hand as the site saved it.", line=line
            )
        seats.append(seat)
    return sorted(seats)


def _idle_seats(seats: list[WrittenSeat], summary: Sequence[str]) -> set[int]:
    """Where Winamax says when each player folded, one who was not dealt in has no line, or merely "folded"."""
    if not any(" folded on the " in line for line in summary):
        return set()
    played = [line for line in summary if not line.endswith(" folded")]
    return {seat.number for seat in seats if not any(line.startswith(f"Seat {seat.number}:") for line in played)}


def _move(line: str, street: int, site: Site, names: list[str]) -> WrittenMove | None:
    found = site.move.fullmatch(line)
    if not found or found["name"] not in names:
        return None
    verb, extras = site.verbs[found["verb"]], found.groupdict()
    if verb not in _WITHOUT_CHIPS and not found["chips"]:
        return None
    chips = Decimal() if verb in _WITHOUT_CHIPS else amount(found["chips"], line)
    meaning: Literal["added", "total"] = "added" if extras.get("to") is None else "total"
    said_all_in = verb == "all in" or extras.get("all_in") is not None
    return WrittenMove(line, street, found["name"], verb, chips, meaning, said_all_in)


def _should_be_read(line: str, site: Site, names: list[str]) -> bool:
    """A late seat, a move or cards for someone who has no seat, or a move that is cut short or of a new kind."""
    names_someone = any(line == f"Dealt to {name}" or line.endswith(f") returned to {name}") for name in names)
    if names_someone or site.won.fullmatch(line):
        return False
    if site.seat.fullmatch(line) or site.move.fullmatch(line):
        return True
    speaker = max((name for name in names if line.startswith((f"{name} ", f"{name}: "))), key=len, default=None)
    if speaker is None:
        return line.startswith("Dealt to ")
    with_chips = tuple(words.split()[0] for words, verb in site.verbs.items() if verb not in _WITHOUT_CHIPS)
    return line.removeprefix(speaker).lstrip(": ").startswith(with_chips)


def _unreadable(line: str) -> UnreadableInput:
    return UnreadableInput(
        "{@history} has the line {line}, which cannot be read or names no seated player; "
        "paste the hand again into cells formatted as text, and select all of them.",
        line=line,
    )
