"""Stacks with a label before each, as articles and hand histories print them: `BTN: 4,200`, `Seat 1: Ana (4,200)`."""

import re
from functools import cache

from xlcalc.errors import UnreadableInput, Where, show
from xlcalc.reading.amounts import parse_amount, tidy
from xlcalc.reading.cells import Grid, check_text_size, checked_text, is_blank
from xlcalc.reading.hands import is_lone_zero
from xlcalc.reading.lists import NumberList, check_list, read_numbers
from xlcalc.reading.words import AND, NO_PLAYER_FILLERS, NO_PLAYERS, SEATS, any_of, normalized

_LONGEST = 200  # letters in a label with its stack


def read_stacks(grid: Grid, name: str, *, optional: bool = False) -> NumberList:
    """A list of chips. Either every stack has a label, or none."""
    check_list(grid, name)
    return read_numbers(_without_labels(grid, name) or grid, name, chips=True, optional=optional)


def read_names(grid: Grid, name: str) -> tuple[str, ...]:
    """A cell for each player, or text with / between them. A blank is ""."""
    check_list(grid, name)
    check_text_size(grid, name)
    if is_lone_zero(grid):
        return ()
    cells = grid.cells[0].split("/") if grid.is_single and isinstance(grid.cells[0], str) else grid.cells
    texts = (cell if isinstance(cell, str) else "" if cell is None else show(cell) for cell in cells)
    return tuple(checked_text(text, grid.where(name, index)).strip() for index, text in enumerate(texts))


def _without_labels(grid: Grid, name: str) -> Grid | None:
    first = next((cell for cell in grid.cells if not is_blank(cell)), None)
    if not isinstance(first, str):
        return None
    check_text_size(grid, name)
    if grid.is_single:
        items = _items(tidy(checked_text(first, Where(name))))
        grid, first = Grid(items, len(items)), items[0]
    if not _split(first):
        return None
    stacks = [None if is_blank(cell) else _stack(cell, Where(name, index)) for index, cell in enumerate(grid.cells)]
    return grid._replace(cells=stacks) if len(stacks) > 1 else Grid([*stacks, None], 2)  # a lone cell is a list


def _items(text: str) -> list[str]:
    """One a line. On a single line, a new item starts wherever a label follows a stack."""
    lines = [line.strip(" \t,;") for line in text.splitlines() if line.strip()]
    if len(lines) != 1:
        return lines or [""]
    between = rf"(?: ?[;/|] ?|, ?(?=[^\W\d])|, |,? {any_of(AND)} )(?:{any_of(AND)} )?"
    outside_brackets = r"(?![^()]{0,100}\))"
    before_a_label = rf"(?:(?<=[0-9)])|(?<=[0-9][km])|(?<=[0-9]bb)) (?={any_of(SEATS)}:? |seat [0-9]|[^\W\d]\w*: )"
    return re.split(rf"{between}{outside_brackets}|{before_a_label}", lines[0], flags=re.IGNORECASE)


def _stack(cell: object, where: Where) -> str:
    parts = _split(cell) if isinstance(cell, str) else None
    if not parts:
        raise UnreadableInput(
            "{where:item} is {typed}, which is not a label with a stack; write every one as in BTN: 4200, or give only "
            "the numbers.",
            where=where,
            typed=cell,
        )
    if names_no_player(parts[0]):
        raise UnreadableInput(
            "{where:item} is {typed}, which is not a player; leave it out of the stacks.", where=where, typed=cell
        )
    return parts[1]


def names_no_player(label: str) -> bool:
    """
    >>> names_no_player("Total chips:"), names_no_player("Totally Tilted")
    (True, False)
    """
    words = set(re.findall(r"[a-z]+", normalized(label))) - set(NO_PLAYER_FILLERS)
    return bool(words) and words <= set(NO_PLAYERS)


def _split(text: str) -> tuple[str, str] | None:
    """The label and the stack."""
    plain = tidy(text)
    if len(plain) > _LONGEST or parse_amount(plain):
        return None
    for match in filter(None, (pattern.fullmatch(plain) for pattern in _forms())):
        if parse_amount(match["stack"]) and not _holds_a_stack(match["label"]):
            return match["label"], match["stack"]
    return None


def _holds_a_stack(label: str) -> bool:
    """As in `Player 1: 4200 Player 2`, which is two items run together."""
    name = re.sub(r"^\w+ [0-9]{1,2}: (?=\S+ ?$|[^\W\d])", "", label)  # after a seat's number, even 777 is a name
    return bool(parse_amount(label.strip()) or re.search(r"(?:[:=(]| - ) ?[^\w\s]?[0-9]", name))


@cache
def _forms() -> list[re.Pattern[str]]:
    label = r"(?P<label>.*[^\W\d].*?)"  # with a letter, so that 1: 500 stays a table of ranks
    in_big_blinds = r"(?: ?\( ?[0-9.,]+ ?(?:bbs?|big blinds) ?\))?"
    forms = [
        rf"{label} ?[:=] ?(?P<stack>[^:=()]+?){in_big_blinds}",  # BTN: 4,200 (21 bb)
        rf"{label} - (?P<stack>[^:=()]+?){in_big_blinds}",  # Ana - 4,200
        rf"(?P<label>{any_of(SEATS)}) (?P<stack>[^:=()]+?){in_big_blinds}",  # BTN 4,200, but not Player 2
        rf"{label} ?\( ?(?P<stack>[^()]+?)(?:, ?[^(),]+ bounty)? ?\)(?: is sitting out)?",  # Seat 1: Ana (4,200)
    ]
    return [re.compile(form, re.IGNORECASE) for form in forms]
