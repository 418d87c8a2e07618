"""Arguments that hold cards, hands, ranges or a game."""

import re

from xlcalc.errors import Phrase, UnreadableInput, Where, show
from xlcalc.poker.cards import HOLDEM, Cards, Game, parse_cards, parse_game
from xlcalc.reading.cells import Grid, cell_number, check_text_size, checked_text, is_blank, single_cell
from xlcalc.reading.kinds import read_text
from xlcalc.reading.lists import check_list

_VERSUS = re.compile(r"(?<=\s)(?:vs\.?|v|versus)(?=\s)", re.IGNORECASE)


def read_game(grid: Grid, name: str) -> Game:
    return HOLDEM if is_lone_zero(grid) else parse_game(read_text(grid, name))


def read_cards(grid: Grid, name: str) -> Cards:
    """Cards in one cell or in several. A lone 0 is no cards."""
    check_list(grid, name)
    check_text_size(grid, name)
    if is_lone_zero(grid):
        return ()
    cards: list[int] = []
    for index, cell in enumerate(grid.cells):
        if not is_blank(cell):
            found = parse_cards(checked_text(cell, grid.where(name, index))) if isinstance(cell, str) else None
            if found is None:
                raise UnreadableInput(
                    "{where} is {typed}; write cards like Ah Kd 10c.", where=grid.where(name, index), typed=cell
                )
            cards += found
    return tuple(cards)


def read_hand(grid: Grid, name: str) -> str:
    """The text of one hand or range."""
    return hand_text(single_cell(grid, name), Where(name))


def read_hands(grid: Grid, name: str) -> tuple[str, ...]:
    """One cell for each player, or text joined by vs."""
    check_list(grid, name)
    check_text_size(grid, name)
    texts = (hand_text(cell, grid.where(name, index)) for index, cell in enumerate(grid.cells) if not is_blank(cell))
    return tuple(hand.strip() for text in texts for hand in _VERSUS.split(text))


def is_lone_zero(grid: Grid) -> bool:
    """Which is how LibreOffice hands over an empty cell."""
    return grid.is_single and type(grid.cells[0]) in (int, float) and grid.cells[0] == 0


def hand_text(cell: object, where: Where) -> str:
    """A spreadsheet makes the number 99 of the hand `99`, and 0.15 of `15%`."""
    if isinstance(cell, str):
        text = checked_text(cell, where).strip()
        if not re.fullmatch(r"0[.,][0-9]{1,20}", text):
            return text
    number = cell_number(cell, where, Phrase("write cards like AhKh, or a range like QQ+, AKs"))
    return f"{100 * number:.10f}".rstrip("0").rstrip(".") + "%" if 0 <= number <= 1 else show(number)
