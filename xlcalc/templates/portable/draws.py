"""`poker/draws.py` and `odds.py` in ordinary formulas, after the flop. The arguments are named as the formulas' are."""

from collections.abc import Callable

from xlcalc.templates.kit.expression import Expr, Value, expr
from xlcalc.templates.kit.functions import IF, INT, MAX


def _poker_equity(outs: Expr, cards_to_come: Value, board_cards: Value) -> Expr:
    """Discounted outs lie on the line from one whole count to the next, which is that much steeper."""
    unseen = 50 - expr(board_cards)
    misses = unseen - INT(outs)
    both_miss = (misses - 1) * (misses - 2 * (outs - INT(outs))) / (unseen * (unseen - 1))
    return IF(expr(cards_to_come) == 1, outs / unseen, 1 - both_miss)


def _rule_of_2_4(outs: Expr, cards_to_come: int) -> Expr:
    return outs * cards_to_come / 50


def _pot_odds(pot: Expr, to_call: Expr) -> Expr:
    return to_call / (pot + to_call)


def _implied_odds(equity: Expr, pot: Expr, to_call: Expr) -> Expr:
    return MAX(to_call / equity - to_call - pot, 0)


def _call_ev(equity: Expr, pot: Expr, to_call: Expr, win_later: Expr) -> Expr:
    return equity * (pot + win_later) - (1 - equity) * to_call


FORMULAS: dict[str, Callable[..., Expr]] = {
    "POKER_EQUITY": _poker_equity,
    "RULE_OF_2_4": _rule_of_2_4,
    "POT_ODDS": _pot_odds,
    "IMPLIED_ODDS": _implied_odds,
    "CALL_EV": _call_ev,
}
