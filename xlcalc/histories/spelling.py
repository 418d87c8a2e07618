"""Amounts and cards, as the sites spell them."""

import re
from collections.abc import Sequence
from decimal import Decimal

from xlcalc.errors import UnreadableInput

# 888poker puts a currency sign on chips too. The last three are a euro sign that was read in the wrong encoding.
SIGN = r"(?:[A-Z]{0,2}\$|[€£¥₹₽₮]|â‚¬|\x80|\ufffd)"
_WHOLE = r"[1-9][0-9]{0,2}(?P<mark>[,. '’])[0-9]{3}(?:(?P=mark)[0-9]{3}){0,3}|[0-9]{1,15}"
_AMOUNT = re.compile(rf"{SIGN}? ?(?P<whole>{_WHOLE})(?:[.,](?P<cents>[0-9]{{1,2}}))? ?{SIGN}?")
MONEY = rf"(?:{SIGN} ?)?[0-9](?:[0-9,.]*[0-9])?(?:{SIGN})?"
"""Finds an amount among other words."""

_CARD = re.compile(r"(10|[2-9TJQKA])([a-z])")
_SUIT_FIRST = re.compile(r"^([SHDC])(10|[2-9TJQKA])$")
_BRACKETS = re.compile(r"\[([^\[\]]*)\]$")
_ENGLISH_SUITS = {suit: suit for suit in "shdc"}
_SPANISH_SUITS = {"p": "s", "c": "h", "d": "d", "t": "c"}  # picas, corazones, diamantes, tréboles


def amount(text: str, line: str) -> Decimal:
    """No site prints three decimals, so a mark before three digits always separates thousands.

    >>> print(amount("$1,500", ""), amount("1.500 $", ""), amount("17,43€", ""))
    1500 1500 17.43
    """
    found = _AMOUNT.fullmatch(text.strip())
    if not found:
        raise UnreadableInput(
            "{@history} has {typed} for an amount in {line}; paste the hand as the site saved it, in chips.",
            typed=text.strip(),
            line=line,
        )
    whole = re.sub(r"[^0-9]", "", found["whole"])
    return Decimal(f"{whole}.{found['cents']}" if found["cents"] else whole)


def hole_cards(text: str, lines: Sequence[str]) -> str:
    """Two cards, such as AhKd."""
    names = card_names(text, lines)
    if len(names) != 2 or len(set(names)) != 2:
        raise UnreadableInput(
            "{@history} deals {typed}, which is not two cards like Ah Kd; paste a hold'em hand saved in English.",
            typed=text.strip(),
        )
    return "".join(names)


def card_names(text: str, lines: Sequence[str]) -> list[str]:
    """Such as Ah, or none if any is not a card. iPoker puts the suit first."""
    spelt = (_SUIT_FIRST.sub(lambda card: card[2] + card[1].lower(), card) for card in text.replace(",", " ").split())
    cards, suits = [_CARD.fullmatch(card) for card in spelt], _suits(lines)
    names = [card[1].replace("10", "T") + suits[card[2]] for card in cards if card and card[2] in suits]
    return names if len(names) == len(cards) else []


def _suits(lines: Sequence[str]) -> dict[str, str]:
    """888poker may write them in Spanish, where c is hearts, which other lines can show."""
    dealt = (_BRACKETS.search(line) for line in lines if line.startswith(("Dealt to ", "** Dealing ")))
    letters = {suit for cards in dealt if cards for _, suit in _CARD.findall(cards[1])}
    if letters <= _ENGLISH_SUITS.keys():
        return _ENGLISH_SUITS
    # With p and c alone it could be Portuguese, where p is clubs.
    return _SPANISH_SUITS if letters <= _SPANISH_SUITS.keys() and letters & {"t", "d"} else {}
