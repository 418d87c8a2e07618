"""The cards of a hand in which hero was part of an all-in."""

import re

import numpy as np

from xlcalc.histories.record import WrittenSeat
from xlcalc.histories.sites import LATER_ROUND
from xlcalc.histories.spelling import card_names
from xlcalc.histories.table import DealtHand
from xlcalc.poker.cards import Cards, parse_cards
from xlcalc.tournament.review.luck import AllIn

_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_BOARD_ON = (0, 3, 4)  # cards, by street


def all_in_of(table: DealtHand) -> AllIn | None:
    """None unless the betting ended with cards to come, hero was still in, and everyone who was showed their hand."""
    record, (_, behind, folded), hero = table.record, table.played, table.hero()
    street, lines = record.moves[-1].street, record.lines
    shown = {found["name"]: found["cards"] for found in map(record.heading.site.shows.fullmatch, lines) if found}
    hands = {
        at: parse_cards(table.shown_cards[at] or "".join(card_names(shown.get(seat.name, ""), lines))) or ()
        for at, seat in enumerate(table.seats)
        if seat.name not in folded or not behind[seat.name]  # a site may "fold" an absent player who is all in
    }
    hands = {at: cards for at, cards in hands.items() if cards or table.seats[at].name not in folded}
    board = _board(table)
    cards = [*board, *(card for hand in hands.values() for card in hand)]
    if hero not in hands or len(hands) < 2 or street >= len(_BOARD_ON) or len(set(cards)) != 5 + 2 * len(hands):
        return None
    put_in = np.array([float(seat.stack - behind[seat.name]) for seat in table.seats])
    dead = np.zeros_like(put_in)
    dead[-1] = _big_blind_ante(table, table.seats[-1])
    return AllIn(put_in - dead, dead, hands, board, _BOARD_ON[street], hero)


def _board(table: DealtHand) -> Cards:
    """Some sites repeat the earlier cards on each street."""
    lines = table.record.lines
    dealt = (cards for line in filter(LATER_ROUND.fullmatch, lines) for cards in _BRACKETS.findall(line))
    return parse_cards("".join(dict.fromkeys(name for cards in dealt for name in card_names(cards, lines)))) or ()


def _big_blind_ante(table: DealtHand, seat: WrittenSeat) -> float:
    posts = (move for move in table.record.moves if move.name == seat.name and move.verb.endswith("ante"))
    return max(float(sum(move.chips for move in posts) - table.stakes.ante), 0)
