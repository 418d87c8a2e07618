"""All-in equity for any mix of hands and ranges: checking a spot, and choosing how to compute it."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.errors import ImpossibleInput, Phrase
from xlcalc.poker import known_hands, multiway, next_card, preflop, sampling, three_way, two_ranges
from xlcalc.poker.cards import HOLDEM, Cards, Game, card_name, check_dealt
from xlcalc.poker.combos import COMBOS, FIRST, HAND, HAND_SIZES, SECOND, by_hand, still_possible
from xlcalc.poker.hands import ANY_HAND, Hand
from xlcalc.poker.sampling import Seat
from xlcalc.poker.showdown import Showdown

MOST_PLAYERS = 10
_SMALLEST_WEIGHT = 1e-12  # beside the largest in its range; products of smaller ones would vanish


class _Spot(NamedTuple):
    seats: list[Seat]
    deck: list[int]

    @property
    def is_known(self) -> bool:
        return all(seat.weights is None and not seat.unknown for seat in self.seats)


def equities(hands: Sequence[Hand], board: Cards = (), dead: Cards = (), game: Game = HOLDEM) -> Showdown:
    """Exact where that is quick, and else sampled.

    >>> from xlcalc.poker.hands import parse_hand
    >>> equities([parse_hand("AA"), ANY_HAND]).equity.round(4).tolist()
    [0.852, 0.148]
    """
    spot = _spot(hands, board, dead, game)
    if spot.is_known and game.has_board:
        return known_hands.showdown([seat.known for seat in spot.seats], board, spot.deck, game)
    if len(hands) == 2 and game.has_ranges and (board or (game == HOLDEM and not dead)):
        return _heads_up(hands, [_as_range(seat, game, board + dead) for seat in spot.seats], board, dead, game)
    if len(hands) == 3 and game == HOLDEM and not board and not dead and (found := _from_table(hands)):
        return found
    arguments = spot.seats, board, spot.deck, game, _seed(spot, board, game)
    heads_up = _beats_a_random_hand(spot.seats) if game == HOLDEM and not board and not dead else None
    return (game.has_ranges and multiway.showdown(*arguments, heads_up)) or sampling.showdown(*arguments)


def by_next_card(hands: Sequence[Hand], board: Cards, dead: Cards = (), game: Game = HOLDEM) -> Floats:
    """[card]: the first hand's equity once it has come, or NaN if it cannot."""
    _check_next_card(board, game)
    spot = _spot(hands, board, dead, game)
    if spot.is_known:
        return known_hands.by_next_card([seat.known for seat in spot.seats], board, spot.deck, game)
    if len(hands) > 2 or not game.has_ranges:
        return sampling.by_next_card(spot.seats, board, spot.deck, game, _seed(spot, board, game))
    hero, villain = (_as_range(seat, game, board + dead) for seat in spot.seats)
    found = np.where(np.isin(np.arange(52), spot.deck), next_card.equities(hero, villain, board, dead, game), np.nan)
    if np.isnan(found[spot.deck]).all():
        equities(hands, board, dead, game)  # which refuses two ranges that can never meet
    for card in spot.deck:
        if np.isnan(found[card]):
            with suppress(ImpossibleInput):
                found[card] = equities(hands, (*board, card), dead, game).equity[0]
    return found


def outs(hands: Sequence[Hand], board: Cards, dead: Cards = (), game: Game = HOLDEM) -> list[int]:
    """The next cards that leave the first hand alone in front."""
    deck = _deck_beside_known(hands, board, dead, game)
    return known_hands.outs([hand.cards for hand in hands], board, deck, game)


def ahead_of_first(hands: Sequence[Hand], board: Cards, dead: Cards = (), game: Game = HOLDEM) -> int:
    """How many hands beat the first on a flop or turn as it stands."""
    _deck_beside_known(hands, board, dead, game)
    return known_hands.ahead_of_first([hand.cards for hand in hands], board, game)


def _deck_beside_known(hands: Sequence[Hand], board: Cards, dead: Cards, game: Game) -> list[int]:
    _check_next_card(board, game)
    spot = _spot(hands, board, dead, game)
    for hand in hands:
        if not hand.cards:
            raise ImpossibleInput("{hand} is a range; outs need known cards, such as AhKh.", hand=hand.name)
    return spot.deck


def equity_grid(opponent: Hand, board: Cards = (), dead: Cards = ()) -> Floats:
    """The chart of each hold'em starting hand's equity, with NaN for one that cannot be dealt."""
    villain = _spot((opponent, ANY_HAND), board, dead, HOLDEM).seats[0]
    wins, losses, deals = map(by_hand, _against(_as_range(villain, HOLDEM, board + dead), board, dead, HOLDEM))
    equity = np.divide(deals + wins - losses, 2 * deals, out=np.full(169, np.nan), where=deals > 0)
    return np.clip(equity, 0, 1).reshape(13, 13)


def range_grid(weights: Floats) -> Floats:
    return (by_hand(weights) / HAND_SIZES).reshape(13, 13)


def count_combos(weights: Floats, dead: Cards = ()) -> float:
    check_dealt(dead, HOLDEM)
    return float(weights @ still_possible(HOLDEM, dead))


def check_players(count: int) -> None:
    if not 2 <= count <= MOST_PLAYERS:
        raise ImpossibleInput(
            "A showdown takes 2 to {most} players, not {count}; give one hand for each.", most=MOST_PLAYERS, count=count
        )


def _check_next_card(board: Cards, game: Game) -> None:
    if not game.has_board:
        raise ImpossibleInput("Stud has no board; a next card follows a flop of 3 cards or a turn of 4.")
    if len(board) not in (3, 4):
        raise ImpossibleInput(
            "The board has {count} cards; a next card follows a flop of 3 cards or a turn of 4.", count=len(board)
        )


def _seed(spot: _Spot, board: Cards, game: Game) -> int:
    """The same spot is always sampled in the same way."""
    seats = [(sorted(seat.known), seat.unknown) for seat in spot.seats]
    weights = b"".join(seat.weights.tobytes() for seat in spot.seats if seat.weights is not None)
    described = repr((game.table, sorted(board), spot.deck, seats)).encode()
    return int.from_bytes(hashlib.sha256(described + weights).digest()[:8])


def _heads_up(hands: Sequence[Hand], ranges: list[Floats], board: Cards, dead: Cards, game: Game) -> Showdown:
    """The work grows with the range that plays the villain, so that is the narrower one."""
    wider = int(np.count_nonzero(ranges[1]) > np.count_nonzero(ranges[0]))
    wins, losses, deals = _against(ranges[1 - wider], board, dead, game) @ ranges[wider]
    if deals == 0:
        raise ImpossibleInput(
            "{one} and {other} always need the same card; change one of them.", one=hands[0].name, other=hands[1].name
        )
    alone = np.clip(np.array([losses, wins] if wider else [wins, losses]) / deals, 0, 1)
    tie = 1 - alone.sum() if alone.sum() < 1 - 1e-14 else 0.0
    return Showdown(alone + tie / 2, alone, np.full(2, tie), np.zeros(2))


def _from_table(hands: Sequence[Hand]) -> Showdown | None:
    """The table knows no suits. That is no loss if at most one of the ranges cares about them."""
    ranges = np.array([_as_range(Seat(hand.cards, weights=hand.weights), HOLDEM, ()) for hand in hands])
    ranges /= ranges.max(axis=1, keepdims=True)
    shares = np.array([range_grid(weights).ravel() for weights in ranges])
    if np.isclose(ranges, shares[:, HAND], rtol=1e-9, atol=0).all(axis=1).sum() < 2:
        return None
    return three_way.showdown(shares, sampling.STANDARD_ERROR)


def _beats_a_random_hand(seats: list[Seat]) -> float | None:
    """How often the first does, if all the others are random. Those block nothing, so it is as it would be heads up."""
    if seats[0].unknown or not all(seat.unknown for seat in seats[1:]):
        return None
    _, losses, deals = preflop.against(_as_range(seats[0], HOLDEM, ())).sum(axis=1)
    return float(losses / deals)


def _against(weights: Floats, board: Cards, dead: Cards, game: Game) -> Floats:
    if game == HOLDEM and not board and not dead:
        return preflop.against(weights)
    return two_ranges.against(weights, board, dead, game)


def _as_range(seat: Seat, game: Game, known: Cards) -> Floats:
    if seat.known:
        return (np.isin(FIRST, seat.known) & np.isin(SECOND, seat.known)).astype(float)
    return still_possible(game, known) * (np.ones(COMBOS) if seat.weights is None else seat.weights)


def _spot(hands: Sequence[Hand], board: Cards, dead: Cards, game: Game) -> _Spot:
    check_players(len(hands))
    if len(board) not in ((0, 3, 4, 5) if game.has_board else (0,)):
        advice = (
            Phrase("give 3, 4 or 5 cards, or none")
            if game.has_board
            else Phrase("stud has none, so put seen cards in {@dead}")
        )
        raise ImpossibleInput("The board is {board}; {advice}.", board=" ".join(map(card_name, board)), advice=advice)
    seats = [Seat(hand.cards, weights=hand.weights) for hand in hands]
    known = (*(card for seat in seats for card in seat.known), *board, *dead)
    check_dealt(known, game)

    size = max(len(seat.known) for seat in seats) if game.has_board else 7
    size = size or game.hand_sizes[0]
    for index, (hand, seat) in enumerate(zip(hands, seats, strict=True)):
        if seat.weights is not None:
            seats[index] = _narrowed(hand.name, seat.weights, still_possible(game, known))
        elif game.has_board and 0 < len(seat.known) < size:
            raise ImpossibleInput(
                "{hand} has {cards} cards and another hand has {size}; give all the same.",
                hand=hand.name,
                cards=len(seat.known),
                size=size,
            )
        else:
            seats[index] = seat._replace(unknown=size - len(seat.known))
    deck = game.deck(known)
    needed = sum(size - len(seat.known) for seat in seats) + (5 - len(board)) * game.has_board
    if needed > len(deck):
        raise ImpossibleInput(
            "{needed} more cards must be dealt, and only {left} are left; use fewer players or dead cards.",
            needed=needed,
            left=len(deck),
        )
    return _Spot(seats, deck)


def _narrowed(name: str, weights: Floats, possible: Bools) -> Seat:
    """A range without the combinations that clash with known cards."""
    weights = weights * possible
    if not weights.any():
        raise ImpossibleInput(
            "{hand} has no hand that can be dealt here; widen it, or check the known cards.", hand=name
        )
    weights = weights / weights.max()
    weights[(weights > 0) & (weights < _SMALLEST_WEIGHT)] = _SMALLEST_WEIGHT
    return Seat(unknown=2) if np.array_equal(weights, possible) else Seat(weights=weights)
