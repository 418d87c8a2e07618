"""Cards."""

from math import isnan
from typing import Annotated

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.formulas.cache import recall
from xlcalc.formulas.registry import formula
from xlcalc.poker import equity
from xlcalc.poker.cards import HOLDEM, Cards, Game, card_name
from xlcalc.poker.hands import Hand, parse_hand
from xlcalc.reading.hands import read_cards, read_game, read_hand, read_hands
from xlcalc.reading.kinds import read_flag

CARDS = "Cards"
Rows = list[list[float | str]]

HandText = Annotated[str, read_hand, "Your cards, such as AhKh, or a range such as QQ+, AKs."]
Opponents = Annotated[
    tuple[str, ...], read_hands, "A hand or range in one cell for each opponent, or text joined by vs."
]
Board = Annotated[Cards, read_cards, "The board, in one cell or one card to a cell."]
Dead = Annotated[Cards, read_cards, "Cards that are known to be out of play."]
Variant = Annotated[Game, read_game, "holdem, omaha, shortdeck, shortdeck-trips or stud. Default: holdem."]
HandRange = Annotated[HandText, "A hold'em range, such as QQ+, ATs+, KQo:0.5 or 15%."]
KnownHand = Annotated[HandText, "Your cards, such as AhKh."]
KnownOpponents = Annotated[Opponents, "The cards of each opponent: one cell for each, or text joined by vs."]
Blanks = Annotated[bool, read_flag, "TRUE gives empty text, and not 0, for what cannot be dealt. Default: FALSE."]


@formula(CARDS, '=HAND_EQUITY("AhKh", "QQ+, AKs", "Qh 7h 2c")')
def hand_equity(
    hand: HandText, opponents: Opponents, board: Board = (), dead: Dead = (), game: Variant = HOLDEM
) -> float:
    """The share of the pot that a hand or range wins all in, with split pots included.

    [Cards and ranges](cards.md) has the notation, and says which results are exact.
    """
    return float(recall(equity.equities, _hands((hand, *opponents), game), board, dead, game).equity[0])


@formula(CARDS, '=HAND_EQUITY_TABLE("AhKd vs AsKc vs 8s8d", "Qh 7h 2c")')
def hand_equity_table(
    hands: Annotated[Opponents, "A hand or range in one cell for each player, or text joined by vs."],
    board: Board = (),
    dead: Dead = (),
    game: Variant = HOLDEM,
) -> Floats:
    """A row for each player: equity, chance to win alone, chance to tie, and standard error (0 if exact)."""
    return np.column_stack(recall(equity.equities, _hands(hands, game), board, dead, game))


@formula(CARDS, '=HAND_OUTS("AhKh", "QsQd", "Qh 7h 2c 3s")')
def hand_outs(
    hand: KnownHand, opponents: KnownOpponents, board: Board, dead: Dead = (), game: Variant = HOLDEM
) -> float:
    """On a flop or turn, how many next cards leave your hand alone in front, whether or not it leads now.

    A card that only splits the pot is no out.
    """
    return len(recall(equity.outs, _hands((hand, *opponents), game), board, dead, game))


@formula(CARDS, '=HAND_OUT_CARDS("AhKh", "QsQd", "Qh 7h 2c 3s")')
def hand_out_cards(
    hand: KnownHand, opponents: KnownOpponents, board: Board, dead: Dead = (), game: Variant = HOLDEM
) -> str:
    """The cards that HAND_OUTS counts, highest first, or empty text if there are none."""
    return " ".join(map(card_name, recall(equity.outs, _hands((hand, *opponents), game), board, dead, game)))


@formula(CARDS, '=HAND_BEATEN_BY("AhKh", "QsQd vs JcTc", "Qh 7h 2c")')
def hand_beaten_by(
    hand: KnownHand, opponents: KnownOpponents, board: Board, dead: Dead = (), game: Variant = HOLDEM
) -> float:
    """On a flop or turn, how many opponents are ahead of your hand before the next card. It is 0 if you lead or tie."""
    return equity.ahead_of_first(_hands((hand, *opponents), game), board, dead, game)


@formula(CARDS, '=EQUITY_GRID("15%")')
def equity_grid(opponent: HandRange, board: Board = (), dead: Dead = (), blanks: Blanks = False) -> Rows:
    """The 13 by 13 hold'em chart of each starting hand's equity against a hand or range.

    AA is at the top left, and suited hands are above the diagonal. A hand that cannot be dealt has 0.
    """
    return _as_cells(recall(equity.equity_grid, parse_hand(opponent), board, dead), blanks)


@formula(CARDS, '=EQUITY_BY_CARD("AhKh", "QQ+, AQs", "Qh 7h 2c")')
def equity_by_card(
    hand: HandText,
    opponents: Opponents,
    board: Annotated[Board, "A flop or a turn, in one cell or one card to a cell."],
    dead: Dead = (),
    game: Variant = HOLDEM,
    blanks: Blanks = False,
) -> Rows:
    """Your equity after each next card: rows for spades, hearts, diamonds and clubs, and columns from ace to deuce.

    A card that cannot come has 0.
    """
    by_card = recall(equity.by_next_card, _hands((hand, *opponents), game), board, dead, game)
    return _as_cells(by_card[::-1].reshape(4, 13), blanks)


def _as_cells(equities: Floats, blanks: bool) -> Rows:
    """NaN stands for what cannot be dealt."""
    return [[("" if blanks else 0) if isnan(cell) else cell for cell in row] for row in equities.tolist()]


def _hands(texts: tuple[str, ...], game: Game) -> list[Hand]:
    """What a hand's text means depends on the game, which is a later argument."""
    equity.check_players(len(texts))
    return [recall(parse_hand, text, game) for text in texts]
