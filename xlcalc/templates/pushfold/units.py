"""Gains in money, in big blinds, or as a share of the pool."""

from xlcalc.errors import Phrase
from xlcalc.templates.old_kit import field
from xlcalc.templates.old_kit.snippets import say, text, when
from xlcalc.templates.old_kit.spelling import fixed
from xlcalc.templates.old_kit.workings import Workings
from xlcalc.templates.pushfold import spot

CHOICES = (Phrase("Money"), Phrase("Big blinds"), Phrase("Share of the pool"))
POOL, BLIND = "_Pool", "_Blind_worth"
"""In money: all that is still to be won, and the share of it that one big blind is of all the chips."""
PROBLEM = "_Unit_problem"
CAPTION = "_Unit_caption"


def rates() -> str:
    """A formula for the sentences that explain the units."""
    explained = say(
        "The pool is the {pool} still to be won, with the bounty money given on the sheet Review. "
        "A big blind counts as {worth}: its share of all {chips} chips, times the pool.",
        pool=fixed(POOL, 2),
        worth=fixed(BLIND, "_Money_digits"),
        chips=fixed(field.CHIPS, 0),
    )
    return when(spot.PROBLEM, explained)


def add_workings(work: Workings) -> None:
    work.value(POOL, "_Prize_money+_Bounty_pool")
    work.value(BLIND, f'IF(AND({spot.PROBLEM}="",_BB>0),{POOL}*_BB/{field.CHIPS},1)')
    work.value("_Unit_size", _by_unit("1", BLIND, f"MAX({POOL},1E-9)/100"))
    work.value("_Unit_sign", _by_unit('""', '""', '"%"'))
    work.value(CAPTION, _by_unit(say("Gain in money"), say("Gain in big blinds"), say("Gain as a share of the pool")))
    work.value("_Digits", _digits(f"{BLIND}/_Unit_size"))
    work.value("_Money_digits", f"MAX(2,{_digits(BLIND)})")


def signed(money: str) -> str:
    """A formula for a gain in the chosen unit, as short text."""
    size = fixed(f"ABS({money})/_Unit_size", "_Digits")
    return f'IF({money}>0,"+",IF({money}<0,"-",""))&{size}&_Unit_sign'


def in_words(money: str) -> str:
    """A formula for the size of a gain or a loss, with its unit."""
    size = fixed(f"ABS({money})/_Unit_size", "MAX(2,_Digits)")
    return _by_unit(size, say("{size} big blinds", size=size), say("{size}% of the pool", size=size))


def _by_unit(money: str, blinds: str, share: str) -> str:
    return f"IF(Unit={text(CHOICES[1])},{blinds},IF(Unit={text(CHOICES[2])},{share},{money}))"


def _digits(big_blind: str) -> str:
    """Enough decimals to show about a hundredth of a big blind."""
    return f"MAX(0,MIN(6,2-INT(LOG10({big_blind}))))"
