"""What one player may hold: known cards, a range, or any hand."""

import re
from typing import NamedTuple

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, Phrase, UnreadableInput
from xlcalc.poker.cards import HOLDEM, Cards, Game, parse_cards, plain_letters
from xlcalc.poker.range_parts import EVERY_HAND, NO_HAND
from xlcalc.poker.ranges import parse_range


class Hand(NamedTuple):
    """With neither cards nor weights, it is any hand."""

    name: str
    """What an error calls it."""
    cards: Cards = ()
    weights: Floats | None = None


ANY_HAND = Hand("random")


def parse_hand(text: str, game: Game = HOLDEM) -> Hand:
    """
    >>> parse_hand("2c 3c").cards, float(parse_hand("QQ+").weights.sum())
    ((0, 1), 18.0)
    """
    plain = plain_letters(text)
    if EVERY_HAND.fullmatch(plain):
        return Hand(text)
    cards = parse_cards(text)
    if cards and len(cards) in game.hand_sizes:
        return Hand(text, cards)
    if game.has_ranges and (not cards or (len(cards) % 2 == 0 and re.search(r"[\s,;-]", plain))):
        return Hand(text, weights=parse_range(text, game))
    fewest, most = game.hand_sizes[0], game.hand_sizes[-1]
    sentence = Phrase(
        "{typed} is no {game:s} hand; give {sizes} cards or the word random, or set {@game}.",
        typed=text,
        game=game.name,
        sizes=most if fewest == most else Phrase("{fewest} to {most}", fewest=fewest, most=most),
    )
    error = ImpossibleInput if cards or NO_HAND.fullmatch(plain) else UnreadableInput
    raise error(sentence.text, **sentence.blanks)
