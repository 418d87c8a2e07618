"""Draws and prices."""

from typing import Annotated

from xlcalc.errors import Phrase
from xlcalc.formulas.registry import formula
from xlcalc.poker import draws, odds
from xlcalc.reading.kinds import AMOUNT, COUNT, POSITIVE
from xlcalc.reading.worded_numbers import EQUITY, BoardCards, CardsToCome

DRAWS = "Draws and prices"

_OUTS = AMOUNT._replace(for_text=Phrase("type a count of outs such as 9, or use HAND_EQUITY for real cards"))
_CARDS = COUNT._replace(for_text=Phrase("type a count of cards, or flop or turn for the street that you are on"))
_TO_COME = CardsToCome(*_CARDS)
Outs = Annotated[float, _OUTS, "How many unseen cards make your hand. Discounted outs such as 7.5 are fine."]
Equity = Annotated[float, EQUITY, "Your share of the pot, such as 35%, or odds against such as 4 to 1."]
Pot = Annotated[float, POSITIVE, "The pot, including the bet that you face."]
ToCall = Annotated[float, AMOUNT, "What it costs to call."]


@formula(DRAWS, "=POKER_EQUITY(9)", broadcasts=True)
def poker_equity(
    outs: Outs,
    cards_to_come: Annotated[
        int | None, _TO_COME, "Cards still to be dealt, or flop or turn. Default: the rest of the board."
    ] = None,
    board_cards: Annotated[
        int | None, BoardCards(*_CARDS), "Cards on the board now: 3 on the flop, 4 on the turn."
    ] = None,
    dead_cards: Annotated[int, COUNT, "Other cards that you have seen and that are not outs. Default: 0."] = 0,
) -> float:
    """The exact chance that at least one of your outs arrives.

    With neither count, it is the flop with two cards to come. With only `cards_to_come`, the board has 4 cards
    for 1, 3 cards for 2, and none for more.
    """
    return draws.chance_to_hit(outs, cards_to_come, board_cards, dead_cards)


@formula(DRAWS, "=RULE_OF_2_4(9)", broadcasts=True)
def rule_of_2_4(
    outs: Outs, cards_to_come: Annotated[int, _TO_COME, "1 or 2, or turn or flop. Default: 2."] = 2
) -> float:
    """The shortcut used at the table: outs times 2% for one card or 4% for two, and at most 100%."""
    return draws.rule_of_2_4(outs, cards_to_come)


@formula(DRAWS, "=RUNNER_RUNNER(10)", broadcasts=True)
def runner_runner(
    outs: Annotated[Outs, "The cards that help: 10 for a backdoor flush."],
    other_outs: Annotated[float | None, _OUTS, "A second, separate group, if you need one card from each."] = None,
) -> float:
    """From the flop, the chance that both the turn and the river help."""
    return draws.runner_runner(outs, other_outs)


@formula(DRAWS, "=POT_ODDS(150, 50)", broadcasts=True)
def pot_odds(pot: Pot, to_call: ToCall) -> float:
    """The equity that a call needs to break even."""
    return odds.pot_odds(pot, to_call)


@formula(DRAWS, "=CALL_EV(0.2, 150, 50, 200)", broadcasts=True)
def call_ev(
    equity: Equity,
    pot: Pot,
    to_call: ToCall,
    win_later: Annotated[float, AMOUNT, "What you win on later streets when you win. Default: 0."] = 0,
    lose_later: Annotated[float, AMOUNT, "What you lose on later streets when you lose. Default: 0."] = 0,
) -> float:
    """What calling gains on average, compared with folding."""
    return odds.call_value(equity, pot, to_call, win_later, lose_later)


@formula(DRAWS, "=IMPLIED_ODDS(0.2, 150, 50)", broadcasts=True)
def implied_odds(equity: Equity, pot: Pot, to_call: ToCall) -> float:
    """What you must win later for a call to break even, or 0 if it already does."""
    return odds.implied_odds(equity, pot, to_call)
