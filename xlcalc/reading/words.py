"""The words that people write around numbers, in English, Portuguese, Spanish, French and German.

A new spelling is a new entry here. Entries are in lower case and without accents, as `normalized` leaves a text.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache


def _each(words: str) -> list[str]:
    return words.split()


_DOLLARS = "usd cad aud nzd hkd sgd twd mxn ars clp cop"
_CODES = f"{_DOLLARS} eur gbp brl chf jpy cny inr rub sek nok dkk pln czk huf zar"
_SIGNS = {
    "$ ＄": f"{_DOLLARS} t$",
    "dollar dollars dolar dolares": _DOLLARS,
    "us$ u$ u$s": "usd",
    "c$ ca$": "cad",
    "a$ au$": "aud",
    "nz$": "nzd",
    "hk$": "hkd",
    "s$": "sgd",
    "nt$": "twd",
    "mx$": "mxn",
    "t$": "t$",  # tournament dollars
    "r$ real reais": "brl",
    "€ euro euros": "eur",
    "£": "gbp",
    "¥ ￥": "jpy cny",
    "円": "jpy",
    "元": "cny twd",
    "₹ rs rs.": "inr",
    "₽": "rub",
    "kr kr.": "sek nok dkk",
    "zł": "pln",
    "kc": "czk",
    "ft": "huf",
}
_OTHER_SIGNS = ["¢", "¤", "฿", *map(chr, range(ord("₠"), ord("₿") + 1))]

CURRENCIES = {name: frozenset([name]) for name in _each(_CODES) + _OTHER_SIGNS} | {
    sign: frozenset(_each(codes)) for signs, codes in _SIGNS.items() for sign in _each(signs)
}
"""The currencies that each sign or code may stand for. Two agree if they have one in common."""

POWERS = dict.fromkeys(_each("k mil thousand mille tsd"), 3) | dict.fromkeys(
    _each("m kk mi mio mio. million millions millionen milhao milhoes millon millones"), 6
)
CHIPS = _each("chip chips ficha fichas punto puntos ponto pontos point points pts jeton jetons")
BIG_BLINDS = _each("bb bbs")
LINKS = _each("in em en de")
"""As in "12,450 in chips" and "2 milhões de reais"."""

TRUTHS = dict.fromkeys(_each("1 true yes y verdadeiro sim s verdadero si vrai oui wahr ja"), True) | dict.fromkeys(
    _each("0 false no n falso nao faux non falsch nein"), False
)

ORDINAL_ENDINGS = _each(
    "st nd rd th  o a ° os  er ro ra do da to ta mo ma vo va no na  e re ere eme ieme nde de  te ter"
)
_ORDINALS = [
    "first primeiro primeira primero primer primera premier premiere erste erster",
    "second segundo segunda seconde deuxieme zweite zweiter",
    "third terceiro terceira tercero tercer tercera troisieme dritte dritter",
    "fourth quarto quarta cuarto cuarta quatrieme vierte vierter",
    "fifth quinto quinta cinquieme funfte funfter",
    "sixth sexto sexta sixieme sechste sechster",
    "seventh setimo setima septimo septima septieme siebte siebter",
    "eighth oitavo oitava octavo octava huitieme achte achter",
    "ninth nono nona noveno novena neuvieme neunte neunter",
    "tenth decimo decima dixieme zehnte zehnter",
]
ORDINALS = {word: place for place, words in enumerate(_ORDINALS, 1) for word in _each(words)}
PLACE_WORDS = _each(
    "place places prize prizes position positions pos rank  lugar lugares colocado colocados colocada colocacao "
    "posicao posicoes premio premios  puesto puestos posicion posiciones clasificado clasificados  prix rang  "
    "platz platze preis preise"
)
FROM = _each("from de do del du von")
UP_TO = _each("- to through thru a ao ate al hasta au bis")
AND = _each("& and e y et und")

GETS = _each("is are get gets win wins pay pays receives  leva levam recebe recebem ganha ganham")
"""As in "1st is 60%"."""
OR_MORE = ["+", "or more", "and over", "and up", "ou mais", "o mas", "ou plus", "oder mehr"]
ENTRIES = _each("players entries entrants runners jogadores entradas inscritos jugadores joueurs spieler")
AT_MOST = ["up to", "ate", "hasta", "bis"]
AGAINST = _each("to para pra a contra contre zu")
"""As in odds of "4 to 1"."""

PER = _each("per an a each por la par de pro je")
HOUR = _each("h hr hrs hour hora heure std stunde")
STREETS = {"preflop": 0, "pre-flop": 0, "pre flop": 0, "flop": 3, "turn": 4}
"""With the cards on the board. On the river nothing is to come, and people who type it mean something else."""
ON_THE = ["the", "on", "on the", "from the", "after the", "no", "en el", "au", "am"]
SEATS = _each("utg utg+1 utg+2 utg+3 ep mp mp+1 mp1 mp2 mp3 lj hj co btn bu sb bb lojack hijack cutoff button botao")
SEATS += ["small blind", "big blind", "hero", "villain"]
TOTALS = _each("total totals totais subtotal sum soma suma summe gesamt average avg")
NO_PLAYERS = TOTALS + _each("media pot pote blinds ante antes")
"""What stands in a list of stacks, and is nobody's."""
NO_PLAYER_FILLERS = _each("chip chips count stack stacks in play of all grand the de do da das fichas em jogo geral")

FOLD = _each("fold folds folded f  folda foldou desiste desistiu desistir larga largou largar corre correu correr")
CALL = _each("call calls called limp limps limped check checks  paga pagou pagar completa completou passa passou")
ALL_IN = _each("allin ai push pushes shove shoves jam jams  shova shovou empurra empurrou tudo")
ALL_IN += ["all in", "vai all in", "foi all in"]
RAISE_TO = [
    f"{verb} {link}".strip()
    for verb in _each("raise raises  aumenta aumentou aumentar aumento abre abriu")
    for link in ("", "to", "para", "pra")
]
UNKNOWN = "?"
"""In place of a bounty that there is, but that nobody has given."""
THEN = _each("then depois entao então")
"""Between the hands that raise and those of them that call."""

HITS = {
    "straight flush, sequencia de cor": "STRAIGHT_FLUSH",
    "quads, four of a kind, quadra": "QUADS",
    "full house, boat, full hand": "FULL_HOUSE",
    "flush": "FLUSH",
    "straight, sequencia": "STRAIGHT",
    "set": "SET",
    "trips": "TRIPS",
    "three of a kind, trinca": "SET TRIPS",
    "two pair, dois pares": "TWO_PAIR",
    "overpair": "OVERPAIR",
    "top pair, maior par, par mais alto": "TOP_PAIR",
    "second pair, middle pair, segundo par, par do meio": "SECOND_PAIR",
    "weak pair, par fraco": "WEAK_PAIR",
    "no pair, high card, sem par, carta alta": "NO_PAIR",
    "flush draw, pedida de flush, projeto de flush": "FLUSH_DRAW",
    "open-ended, open-ended straight draw, oesd, duas pontas": "OPEN_ENDED",
    "gutshot, gutshot straight draw, broca, gaveta": "GUTSHOT",
    "straight draw, pedida de sequencia, projeto de sequencia": "OPEN_ENDED GUTSHOT",
    "backdoor flush draw, backdoor flush, bdfd, backdoor de flush": "BACKDOOR_FLUSH_DRAW",
    "pocket pair below top, pocket pairs below top, par de mao medio": "POCKET_PAIR_BELOW_TOP",
    "bottom pair, menor par, par mais baixo": "BOTTOM_PAIR",
    "ace high, as alto": "ACE_HIGH",
    "overcards, two overcards": "OVERCARDS",
}
"""Names for each kind of `poker.hits.Hit`, or for two of them. Spaces, hyphens and a plural do not matter."""


def normalized(text: str) -> str:
    """Text in lower case and without accents, letter for letter, so that each letter keeps its position.

    >>> normalized("3º Prêmio")
    '3o premio'
    """
    return text.lower() if text.isascii() else "".join(map(_plain_letter, text))


@cache
def _plain_letter(letter: str) -> str:
    return unicodedata.normalize("NFKD", letter)[0].lower()[0] if letter.isalpha() else letter


def any_of(words: Iterable[str]) -> str:
    """A pattern for one of these words, which tries the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"
