"""All-in equity for any mix of hands and ranges: reading a spot, checking it, and choosing how to compute it."""

import hashlib
import re
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.errors import ImpossibleInput, UnreadableInput, show
from xlcalc.poker import known_hands, preflop, sampling, two_ranges
from xlcalc.poker.cards import HOLDEM, Cards, Game, card_name, check_dealt, parse_cards, plain_letters
from xlcalc.poker.combos import COMBOS, FIRST, HAND_SIZES, SECOND, by_hand, still_possible
from xlcalc.poker.ranges import ANY_HAND, parse_range
from xlcalc.poker.sampling import Seat

MOST_PLAYERS = 10
_SMALLEST_WEIGHT = 1e-12  # beside the largest in its range; products of smaller ones would vanish


class _Spot(NamedTuple):
    seats: list[Seat]
    deck: list[int]

    @property
    def is_known(self) -> bool:
        return all(seat.weights is None and not seat.unknown for seat in self.seats)


def equities(hands: tuple[str, ...], board: Cards = (), dead: Cards = (), game: Game = HOLDEM) -> Floats:
    """[player, 4]: equity, the chance to win alone, the chance to tie, and the standard error, 0 when exact.

    >>> equities(("AA", "random"))[0].round(4).tolist()
    [0.852, 0.8493, 0.0054, 0.0]
    """
    spot = _spot(hands, board, dead, game)
    if spot.is_known and game.has_board:
        exact = known_hands.showdown([seat.known for seat in spot.seats], board, spot.deck, game)
        return np.hstack([exact, np.zeros((len(hands), 1))])
    if len(hands) == 2 and game.has_ranges and (board or (game == HOLDEM and not dead)):
        return _heads_up(hands, [_as_range(seat, game, board + dead) for seat in spot.seats], board, dead, game)
    described = repr(
        (game.table, sorted(board), spot.deck, [(sorted(seat.known), seat.unknown) for seat in spot.seats])
    )
    weights = b"".join(seat.weights.tobytes() for seat in spot.seats if seat.weights is not None)
    seed = int.from_bytes(hashlib.sha256(described.encode() + weights).digest()[:8])
    return sampling.showdown(spot.seats, board, spot.deck, game, seed)


def outs(hands: tuple[str, ...], board: Cards, dead: Cards = (), game: Game = HOLDEM) -> list[int]:
    """The next cards that leave the first hand alone in front."""
    if len(board) not in (3, 4) or not game.has_board:
        found = f"The board has {len(board)} cards" if game.has_board else "Stud has no board"
        raise ImpossibleInput(f"{found}; outs are counted on a flop of 3 cards or a turn of 4.")
    spot = _spot(hands, board, dead, game)
    for text, seat in zip(hands, spot.seats, strict=True):
        if not seat.known:
            raise ImpossibleInput(f"{show(text)} is a range; outs need known cards, such as AhKh.")
    return known_hands.outs([seat.known for seat in spot.seats], board, spot.deck, game)


def equity_grid(opponent: str, board: Cards = (), dead: Cards = ()) -> Floats:
    """The chart of each hold'em starting hand's equity, with 0 for one that cannot be dealt."""
    villain = _spot((opponent, "random"), board, dead, HOLDEM).seats[0]
    wins, losses, deals = map(by_hand, _against(_as_range(villain, HOLDEM, board + dead), board, dead, HOLDEM))
    equity = np.divide(deals + wins - losses, 2 * deals, out=np.zeros(169), where=deals > 0)
    return np.clip(equity, 0, 1).reshape(13, 13)


def range_grid(text: str) -> Floats:
    return (by_hand(parse_range(text)) / HAND_SIZES).reshape(13, 13)


def count_combos(text: str, dead: Cards = ()) -> float:
    check_dealt(dead, HOLDEM)
    return float(parse_range(text) @ still_possible(HOLDEM, dead))


def _heads_up(hands: tuple[str, ...], ranges: list[Floats], board: Cards, dead: Cards, game: Game) -> Floats:
    """The work grows with the range that plays the villain, so that is the narrower one."""
    wider = int(np.count_nonzero(ranges[1]) > np.count_nonzero(ranges[0]))
    wins, losses, deals = _against(ranges[1 - wider], board, dead, game) @ ranges[wider]
    if deals == 0:
        raise ImpossibleInput(f"{show(hands[0])} and {show(hands[1])} always need the same card; change one of them.")
    alone = np.clip(np.array([losses, wins] if wider else [wins, losses]) / deals, 0, 1)
    tie = 1 - alone.sum() if alone.sum() < 1 - 1e-14 else 0.0
    return np.array([[win + tie / 2, win, tie, 0] for win in alone])


def _against(weights: Floats, board: Cards, dead: Cards, game: Game) -> Floats:
    if game == HOLDEM and not board and not dead:
        return preflop.against(weights)
    return two_ranges.against(weights, board, dead, game)


def _as_range(seat: Seat, game: Game, known: Cards) -> Floats:
    if seat.known:
        return (np.isin(FIRST, seat.known) & np.isin(SECOND, seat.known)).astype(float)
    return still_possible(game, known) * (np.ones(COMBOS) if seat.weights is None else seat.weights)


def _spot(hands: tuple[str, ...], board: Cards, dead: Cards, game: Game) -> _Spot:
    if not 2 <= len(hands) <= MOST_PLAYERS:
        raise ImpossibleInput(
            f"A showdown takes 2 to {MOST_PLAYERS} players, not {len(hands)}; give one hand for each."
        )
    if len(board) not in ((0, 3, 4, 5) if game.has_board else (0,)):
        advice = "give 3, 4 or 5 cards, or none" if game.has_board else "stud has none, so put seen cards in dead"
        raise ImpossibleInput(f"The board is {show(' '.join(map(card_name, board)))}; {advice}.")
    seats = [_seat(text, game) for text in hands]
    known = (*(card for seat in seats for card in seat.known), *board, *dead)
    check_dealt(known, game)

    size = max(len(seat.known) for seat in seats) if game.has_board else 7
    size = size or game.hand_sizes[0]
    for index, (text, seat) in enumerate(zip(hands, seats, strict=True)):
        if seat.weights is not None:
            seats[index] = _narrowed(text, seat.weights, still_possible(game, known))
        elif game.has_board and 0 < len(seat.known) < size:
            raise ImpossibleInput(
                f"{show(text)} has {len(seat.known)} cards and another hand has {size}; give all the same."
            )
        else:
            seats[index] = seat._replace(unknown=size - len(seat.known))
    deck = game.deck(known)
    needed = sum(size - len(seat.known) for seat in seats) + (5 - len(board)) * game.has_board
    if needed > len(deck):
        raise ImpossibleInput(
            f"{needed} more cards must be dealt, and only {len(deck)} are left; use fewer players or dead cards."
        )
    return _Spot(seats, deck)


def _seat(text: str, game: Game) -> Seat:
    if text.strip().lower() in ANY_HAND:
        return Seat()
    cards = parse_cards(text)
    if cards and len(cards) in game.hand_sizes:
        return Seat(cards)
    if game.has_ranges and (not cards or (len(cards) % 2 == 0 and re.search(r"[\s,;]", plain_letters(text)))):
        return Seat(weights=parse_range(text, game))
    sizes = " to ".join(map(str, sorted({game.hand_sizes[0], game.hand_sizes[-1]})))
    error = ImpossibleInput if cards or text.strip().lower() == "none" else UnreadableInput
    raise error(f"{show(text)} is no {game.name} hand; give {sizes} cards or the word random, or set game.")


def _narrowed(text: str, weights: Floats, possible: Bools) -> Seat:
    """A range without the combinations that clash with known cards."""
    weights = weights * possible
    if not weights.any():
        raise ImpossibleInput(f"{show(text)} has no hand that can be dealt here; widen it, or check the known cards.")
    weights = weights / weights.max()
    weights[(weights > 0) & (weights < _SMALLEST_WEIGHT)] = _SMALLEST_WEIGHT
    return Seat(unknown=2) if np.array_equal(weights, possible) else Seat(weights=weights)
