"""Showdowns by sampling, for the spots that are too big to count. Each runs until its error is small enough."""

from math import comb
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.errors import ImpossibleInput
from xlcalc.poker.cards import Cards, Game
from xlcalc.poker.combos import FIRST, SECOND
from xlcalc.poker.dealing import Dice, draw
from xlcalc.poker.evaluator import Evaluator
from xlcalc.poker.range_dealing import RangeDealer
from xlcalc.poker.showdown import Showdown

STANDARD_ERROR = 0.0005
LOOSE_ERROR = 0.005
"""What `by_next_card` accepts in a crowded pot, where reaching the other for every card would take minutes."""

_BATCH = 16_000  # deals at a time, whose arrays stay in the processor's cache
_FEWEST_IN_BATCH = 4000  # with fewer, the time goes on starting each operation
_FEWEST_DEALS = 20_000  # with fewer, a rare outcome may be missed, and the error would look too small
# Work is roughly in nanoseconds, but is counted and not timed, so that every computer gives the same result.
_WORK_A_HAND, _WORK_A_BATCH = 10, 1e5
_MOST_WORK, _MOST_WORK_FOR_NOTHING, _WORK_BEFORE_LOOSENING = 2.4e9, 3e8, 1.5e9
_HOPEFUL = 1.1  # an early estimate of the work may be this much too high
_DEAR_DEAL, _MOST_BOARDS = 150, 32  # below that work, or past those boards, another board gains nothing


class Seat(NamedTuple):
    """A player: known cards and a number of unknown ones, or else a range."""

    known: Cards = ()
    unknown: int = 0
    weights: Floats | None = None

    @property
    def holding(self) -> object:
        """Equal for two seats that hold the same."""
        return self.known, self.unknown, None if self.weights is None else self.weights.tobytes()


def _scatter(mean: Floats, ww: Floats | float, wwx: Floats, wwxx: Floats) -> Floats:
    """The sum of (w (x - mean))^2 over deals with weight w and share x, from the sums of w w, w w x and w w x x."""
    return wwxx - 2 * mean * wwx + mean**2 * ww


class _Tally:
    """Weighted sums over independent deals, for each player's mean and its standard error.

    Seats with the same range have the same equity, so each deal counts for the mean of their shares.
    """

    def __init__(self, seats: list[Seat]) -> None:
        self.weight = self.weight_squared = 0.0
        self.sums = np.zeros((5, len(seats)))  # of w x, w win, w best, w w x and w w x x
        holdings = [seat.holding for seat in seats]
        groups = ([at for at, other in enumerate(holdings) if other == own] for own in dict.fromkeys(holdings))
        self._alike = [group for group in groups if len(group) > 1]

    def add(self, values: Ints, weights: Floats | None, boards: int) -> None:
        """values[player, board * deal], with several boards for each deal."""
        best = values == values.max(axis=0)
        winners = best.sum(axis=0, dtype=np.uint8)
        alone = best & (winners == 1)
        share = best * (np.float32(1) / winners)
        for group in self._alike:
            share[group] = share[group].mean(axis=0)
        if boards == 1 and weights is None:
            counts = [[np.count_nonzero(row) for row in flags] for flags in (alone, best)]
            total = share.sum(axis=1).astype(float)
            self.sums += [total, *counts, total, np.einsum("pd,pd->p", share, share)]
            weight = weight_squared = float(values.shape[1])
        else:
            means = [part.reshape(len(values), boards, -1).mean(axis=1, dtype=float) for part in (share, alone, best)]
            weights = np.ones(means[0].shape[1]) if weights is None else weights
            self.sums += [*(mean @ weights for mean in means), means[0] @ weights**2, means[0] ** 2 @ weights**2]
            weight, weight_squared = float(weights.sum()), float(weights @ weights)
        self.weight, self.weight_squared = self.weight + weight, self.weight_squared + weight_squared

    @property
    def effective_deals(self) -> float:
        return self.weight**2 / self.weight_squared if self.weight_squared else 0

    def result(self) -> Showdown:
        equity, alone, best = self.sums[:3] / self.weight
        for group in self._alike:
            alone[group], best[group] = alone[group].mean(), best[group].mean()
        scatter = _scatter(equity, self.weight_squared, self.sums[3], self.sums[4])
        error = np.sqrt(np.maximum(scatter, 0)) / self.weight
        return Showdown(equity / equity.sum(), alone, np.maximum(best - alone, 0), error)


class _Table:
    """Deals every seat's unknown cards and `to_come` more for the board, and counts the work that this takes."""

    def __init__(self, seats: list[Seat], board: Cards, deck: list[int], game: Game, seed: int, to_come: int) -> None:
        self._seats, self._board, self._deck_size, self._dice = seats, board, len(deck), Dice(seed)
        cards = [*deck, *board, *(card for seat in seats for card in seat.known)]
        self.evaluator = Evaluator(cards, game)
        self._position = np.zeros(52, np.uint8)
        self._position[cards] = np.arange(len(cards))
        self._combo_cards = self._position[np.array([FIRST, SECOND])]
        ranges = [seat.weights for seat in seats if seat.weights is not None]
        self._dealer = RangeDealer(ranges, self._dice) if ranges else None
        self._unknown = to_come + sum(seat.unknown for seat in seats)
        self.work = 0.0

    @property
    def boards_a_deal(self) -> int:
        """When deals are dear, each is played out on several boards."""
        if not self._dealer or not self._unknown or self._dealer.work_a_deal <= _DEAR_DEAL:
            return 1
        return min(int(np.sqrt(self._dealer.work_a_deal / _WORK_A_HAND)), _MOST_BOARDS)

    def deal(self, boards: int, any_found: bool) -> tuple[list[Ints], Ints, Floats | None]:
        """The hands and the board, as [card, board * deal] of positions in the deck, and the deals' weights."""
        held, weights = np.zeros((0, 0 if self._dealer else _BATCH), np.uint8), None
        while self._dealer and not held.shape[1]:
            self.check_work(self.work, any_found)
            combos, weights, spent = self._dealer.deal(max(_BATCH // boards, _FEWEST_IN_BATCH))
            pairs = self._combo_cards.take(combos, axis=1).swapaxes(0, 1)
            held = np.tile(pairs.reshape(2 * len(combos), -1), boards)
            self.work += spent + _WORK_A_HAND * len(self._seats) * held.shape[1] + _WORK_A_BATCH
        dealt, hands = draw(self._dice, held, self._deck_size, self._unknown), []
        for seat in self._seats:
            if seat.weights is None:
                hands.append(self._joined(seat.known, dealt[: seat.unknown]))
                dealt = dealt[seat.unknown :]
            else:
                hands.append(held[:2])
                held = held[2:]
        return hands, self._joined(self._board, dealt), weights

    def _joined(self, known: Cards, dealt: Ints) -> Ints:
        if not known:
            return dealt
        return np.vstack([np.repeat(self._position[list(known), None], dealt.shape[1], axis=1), dealt])

    def check_work(self, work: float, any_found: bool) -> None:
        if any_found and work > _MOST_WORK:
            raise ImpossibleInput(
                "These {count} hands and ranges can hardly be dealt together, because they need the same cards; "
                "widen a range, or leave a player out.",
                count=len(self._seats),
            )
        if not any_found and work > _MOST_WORK_FOR_NOTHING:
            raise ImpossibleInput(
                "These {count} hands and ranges can never, or hardly ever, be dealt together, because they need the "
                "same cards; widen a range, or leave a player out.",
                count=len(self._seats),
            )


def showdown(seats: list[Seat], board: Cards, deck: list[int], game: Game, seed: int) -> Showdown:
    table = _Table(seats, board, deck, game, seed, 5 - len(board) if game.has_board else 0)
    tally, boards = _Tally(seats), table.boards_a_deal
    while tally.effective_deals < _FEWEST_DEALS / boards or tally.result().error.max() > STANDARD_ERROR:
        if tally.weight and table.work > _MOST_WORK_FOR_NOTHING:
            # The error falls with the square root of the work, so a hopeless spot shows early.
            table.check_work(table.work * (tally.result().error.max() / STANDARD_ERROR) ** 2 / _HOPEFUL, True)
        hands, river, weights = table.deal(boards, any_found=tally.weight > 0)
        if game.has_board:
            tally.add(table.evaluator.on_board(hands, river), weights, boards)
        else:
            tally.add(np.array([table.evaluator.of_seven(hand) for hand in hands]), weights, boards)
    return tally.result()


def by_next_card(seats: list[Seat], board: Cards, deck: list[int], game: Game, seed: int) -> Floats:
    """[card]: the first seat's equity once it has come, or NaN if every deal needed it.

    Each deal leaves the board one card short, and is played out with every card that it has not used.
    """
    table = _Table(seats, board, deck, game, seed, 4 - len(board))
    sums = np.zeros((5, len(deck)))  # of w, w x, w w, w w x and w w x x
    pending, effective_deals, judging = np.arange(len(deck)), 0.0, 0.0
    while len(pending):
        hands, short_board, weights = table.deal(1, any_found=effective_deals > 0)
        weights = np.ones(short_board.shape[1]) if weights is None else weights
        effective_deals += weights.sum() ** 2 / (weights @ weights)
        judging += _WORK_A_HAND * sum(comb(len(hand), 2) for hand in hands) * len(pending) * len(weights)
        used = np.bitwise_or.reduce(table.evaluator.bits[np.vstack([*hands, short_board])])
        for card, values in zip(pending, table.evaluator.with_last_card(hands, short_board, pending), strict=True):
            best = values == values.max(axis=0)
            share = best[0] / best.sum(axis=0, dtype=np.uint8)
            free = weights * (used & table.evaluator.bits[card] == 0)
            won = free * share
            sums[:, card] += free.sum(), won.sum(), free @ free, free @ won, won @ won
        seen = np.flatnonzero(sums[0])
        weight, won, squared, won_squared, both_squared = sums[:, seen]
        equity = won / weight
        variance = _scatter(equity, squared, won_squared, both_squared) / weight**2
        if effective_deals >= _FEWEST_DEALS:
            error = STANDARD_ERROR if table.work + judging < _WORK_BEFORE_LOOSENING else LOOSE_ERROR
            too_few = weight**2 / squared < _FEWEST_DEALS * STANDARD_ERROR / error
            pending = seen[(variance > error**2) | too_few]
    result = np.full(52, np.nan)
    result[np.array(deck)[seen]] = equity
    return result
