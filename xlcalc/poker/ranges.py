"""Range notation, such as `QQ+, A5s-A2s, KQo:0.5`. A range is a weight from 0 to 1 for each combination."""

import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.errors import ImpossibleInput, InputError, UnreadableInput, show
from xlcalc.poker.cards import HOLDEM, RANKS, Game, check_dealt, parse_cards, plain_letters
from xlcalc.poker.combos import COMBO_OF, COMBOS, HAND, HAND_SIZES, hand_index, still_possible
from xlcalc.poker.strength import strengths

ANY_HAND = ("random", "any")
_NUMBER = r"(?:[0-9]{1,9}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})"
_CARD = r"(?:10|[2-9tjqka])[cdhs]"
_PIECE = re.compile(
    rf"[\s,;]+|(?P<opens>\[(?P<percent>{_NUMBER})%?\]|(?P<share>{_NUMBER}%?) ?\()|(?P<closes>\[/{_NUMBER}?%?\]|\))"
    rf"|(?P<hands>{_CARD} {_CARD}(?![0-9a-z])|[^\s,;:@()\[\]]+)"
    rf"(?:(?P<sign>[:@]) ?(?P<weight>{_NUMBER}%?)(?![^\s,;)\[]))?"
    r"(?![:@(])(?![^\s,;)\[])",
    re.IGNORECASE,
)
_HAND = r"([2-9TJQKA])([2-9TJQKAX])([SO]?)"
_SPAN = re.compile(rf"{_HAND}(?:(\+)|-{_HAND})?")
_DECIMAL_COMMA = re.compile(r"(?::0|(?<![\w.:@])[0-9]{1,2}(?=,[0-9]%)|(?<![\w.:@])0(?=,[0-9]+\()),[0-9]+(?![\w+:@-])")


def parse_range(text: str, game: Game = HOLDEM) -> Floats:
    """
    >>> float(parse_range("QQ+, AKs:0.5").sum())
    20.0
    """
    tokens = list(_tokens(plain_letters(text)))
    if not tokens:
        raise _unknown(text)
    weights = _weights(tokens, game)
    others = {token: other for token, _ in tokens if (other := _as_connectors(token))}
    if others:
        differs = weights != _weights([(others.get(token, token), weight) for token, weight in tokens], game)
        for token, other in others.items():
            if differs[_combos(other, game)].any():
                raise UnreadableInput(
                    f"{show(token)} could mean just {token[:-1]} or all of {other}; write the one you mean."
                )
    return weights


def _weights(tokens: list[tuple[str, float]], game: Game) -> Floats:
    weights = np.zeros(COMBOS)
    for token, weight in tokens:
        weights[_combos(token, game)] = weight
    return weights * still_possible(game, ())


def _tokens(text: str) -> Iterator[tuple[str, float]]:
    """Each piece of a range with its weight. Nothing is skipped: what is not understood is an error."""
    text = re.sub(r"(?<=\w) - (?=\w)", "-", re.sub(r"(?<=[0-9]) %", "%", text))
    text = _DECIMAL_COMMA.sub(_decimal_point, text)
    block: re.Match[str] | None = None
    position = 0
    while position < len(text):
        piece = _PIECE.match(text, position)
        if not piece:
            raise _unknown(re.split(r"[\s,;]", text[position : position + 80])[0])
        position = piece.end()
        if (piece["opens"] or piece["weight"]) and block:
            raise UnreadableInput(f"{show(piece[0])} has a weight inside {show(block[0])}; give each hand one weight.")
        if piece["opens"]:
            block = piece
        elif piece["closes"]:
            if not block or (piece[0] == ")") != bool(block["share"]):
                raise UnreadableInput(f"{show(piece[0])} in {show(text)} closes nothing; check the brackets.")
            block = None
        elif piece["hands"] and block:
            yield piece["hands"], _weight(block["share"] or block["percent"], bool(block["percent"]), block[0])
        elif piece["hands"]:
            yield piece["hands"], _weight(piece["weight"] or "1", piece["sign"] == "@", piece[0])
    if block:
        raise UnreadableInput(f"{show(block[0])} is never closed; write 0.75(AQs) or [75]AQs, KQs[/75].")


def _decimal_point(match: re.Match[str]) -> str:
    """In `AQs:0,5` and `12,5%` the comma can only be decimal. In `AQs:0,75` and `22,5%` it could also separate."""
    before, _, after = match[0].partition(",")
    if re.fullmatch(r"[2-9]{2}", after if before == ":0" else before):
        raise UnreadableInput(
            f"{show(match[0])} could be one number or end one hand and start another; "
            f"write {before}.{after}, or put a space after the comma."
        )
    return f"{before}.{after}"


def _weight(number: str, in_percent: bool, token: str) -> float:
    weight = float(number.rstrip("%")) / (100 if in_percent or number.endswith("%") else 1)
    if weight > 1:
        raise ImpossibleInput(f"{show(token)} has a weight above 100%; write AQs:0.75 or AQs@75.")
    return weight


@lru_cache(maxsize=1024)
def _combos(token: str, game: Game) -> Ints:
    if token.lower() in (*ANY_HAND, "none"):
        return np.arange(0 if token.lower() == "none" else COMBOS)
    if cards := parse_cards(token):
        if len(cards) != 2:
            raise ImpossibleInput(f"{show(token)} is no {game.name} hand; give two cards, or set game.")
        check_dealt(cards, game)
        return COMBO_OF[cards[:1], cards[1:]]
    chosen = np.zeros(169, bool)
    is_share = re.fullmatch(rf"{_NUMBER}%", token)
    chosen[_best(token, game) if is_share else _hands(token)] = True
    combos = np.flatnonzero(chosen[HAND] & still_possible(game, ()))
    if not len(combos) and not is_share:
        raise ImpossibleInput(f"{show(token)} is not in the short deck; use cards from 6 to ace.")
    return combos


def _best(token: str, game: Game) -> Ints:
    """The whole starting hands that come nearest to a share of all combinations."""
    share = float(token[:-1]) / 100
    if share > 1:
        raise ImpossibleInput(f"{show(token)} is more than every hand; use at most 100%.")
    order = strengths(game.table).order
    sizes = np.cumsum(HAND_SIZES[order])
    return order[: np.abs(sizes - share * sizes[-1]).argmin() + 1 if share else 0]


def _hands(token: str) -> list[int]:
    match = _SPAN.fullmatch(token.upper().replace("10", "T"))
    if not match or "X" in (match[6] or "") or (match[2] == "X" and (match[4] or match[5] or match[1] == "2")):
        raise _unknown(token)
    if match[2] == "X":
        pairs = [(RANKS.index(match[1]), low) for low in range(RANKS.index(match[1]))]
    else:
        high, low = _ranks(match[1], match[2])
        if match[5]:
            top, kicker = _ranks(match[5], match[6])
        else:
            top, kicker = (high, low) if not match[4] else (12, 12) if high == low else (high, high - 1)
        keeps_gap = top - kicker == high - low
        keeps_top = top == high and high > max(low, kicker)
        if (high == low and match[3]) or (match[5] and match[3] != match[7]) or not (keeps_gap or keeps_top):
            raise _unknown(token)
        lows = range(min(low, kicker), max(low, kicker) + 1)
        pairs = [(rank + high - low if keeps_gap else high, rank) for rank in lows]
    suitings = {"S": [True], "O": [False], "": [True, False]}[match[3]]
    return [hand_index(*pair, suited) for pair in pairs for suited in suitings]


def _ranks(one: str, other: str) -> list[int]:
    return sorted((RANKS.index(one), RANKS.index(other)), reverse=True)


def _as_connectors(token: str) -> str:
    """What some people mean by `T9s+`, or "" for any other kind of token."""
    match = _SPAN.fullmatch(token.upper().replace("10", "T")) if token.endswith("+") else None
    if not match or match[2] == "X" or abs(RANKS.index(match[1]) - RANKS.index(match[2])) != 1:
        return ""
    return f"AK{match[3].lower()}-{token[:-1]}"


def _unknown(token: str) -> InputError:
    return UnreadableInput(
        f"{show(token)} is not a hand or part of a range; write it like AhKh, QQ+, ATs+, A5s-A2s or 15%."
    )
