"""What the flags of a review say. Each is checked before any hand is read."""

from typing import NamedTuple

from xlcalc.errors import InputError
from xlcalc.files import HostError
from xlcalc.poker.ranges import parse_range
from xlcalc.reading.cells import Grid
from xlcalc.reading.hands import read_hand
from xlcalc.reading.kinds import CHANCE, POSITIVE, Number
from xlcalc.reading.prizes import read_payouts

_SEATS = {"bb": 0, "sb": 1, "btn": 2, "co": 3, "hj": 4, "lj": 5, "utg": 6}  # by the number of players behind
_EVERY_SEAT = -1


class ReviewFlags(NamedTuple):
    prizes: list[float]
    bounty: float
    bounty_share: float
    buy_in: float
    starting_stack: float
    raises: dict[int, str]
    final_tables: list[str]
    """The numbers of the hands with which one starts."""

    def range_of_raiser(self, behind: int) -> str | None:
        return self.raises.get(min(behind, _SEATS["utg"])) or self.raises.get(_EVERY_SEAT)


def read_choices(
    prizes: str | None = None,
    bounty: str | None = None,
    bounty_share: str | None = None,
    buy_in: str | None = None,
    starting_stack: str | None = None,
    raises: tuple[str, ...] = (),
    final_tables: tuple[str, ...] = (),
) -> ReviewFlags:
    if final_tables and prizes is None:
        raise HostError('--final-table-from says where ICM starts, which needs the prizes; add --prizes "500 300 200".')

    def number(typed: str | None, flag: str, kind: Number = POSITIVE) -> float:
        return 0 if typed is None else kind(Grid([typed]), flag)

    try:
        return ReviewFlags(
            [] if prizes is None else read_payouts(Grid([prizes]), "--prizes").tolist(),
            number(bounty, "--bounty"),
            number(bounty_share, "--bounty-share", CHANCE),
            number(buy_in, "--buy-in"),
            number(starting_stack, "--starting-stack"),
            dict(map(_raises, raises)),
            [number.strip().removeprefix("#") for number in final_tables],
        )
    except InputError as error:
        raise HostError(str(error)) from None


def _raises(typed: str) -> tuple[int, str]:
    seat, _, hands = typed.rpartition("=")
    if seat and seat.strip().lower() not in _SEATS:
        raise HostError(f'--raises names the seat "{seat}"; use one of {", ".join(_SEATS).upper()}, as in BTN=45%.')
    hands = read_hand(Grid([hands]), "--raises")
    if not parse_range(hands).any():
        raise HostError(f'--raises is "{typed}", which holds no hand; widen it.')
    return _SEATS.get(seat.strip().lower(), _EVERY_SEAT), hands
