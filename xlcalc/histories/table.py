"""A hand that has been read whole."""

from typing import NamedTuple

from xlcalc.errors import ImpossibleInput
from xlcalc.histories import ignition
from xlcalc.histories.betting import Played, replay
from xlcalc.histories.record import Record, WrittenSeat, read_record
from xlcalc.histories.seating import order_of_action
from xlcalc.histories.sites import IGNITION
from xlcalc.histories.stakes import Stakes, read_stakes


class DealtHand(NamedTuple):
    seats: list[WrittenSeat]
    """In order of action, ending with the big blind."""
    stakes: Stakes
    record: Record
    played: Played
    shown_cards: list[str]
    """For each seat, the cards that it is shown being dealt, or ""."""

    def hero(self) -> int:
        """The index of the one player whose cards are known."""
        known = [index for index, cards in enumerate(self.shown_cards) if cards]
        if len(known) != 1:
            raise ImpossibleInput(
                '{@history} shows the cards "Dealt to" {count} players, so it has no one hero; '
                "paste a hand that you played, or type the position, hand and actions yourself.",
                count=len(known),
            )
        return known[0]


def read_table(lines: tuple[str, ...]) -> DealtHand:
    record = read_record(lines)
    if record.heading.site is IGNITION:
        record = ignition.completed(record)
    order = order_of_action(record)
    stakes, played = read_stakes(record, order), replay(record, order)
    return DealtHand(order, stakes, record, played, [record.shown_cards.get(seat.name, "") for seat in order])
