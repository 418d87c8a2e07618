"""The words for a log's kinds, sites and IDs. A new spelling is a new entry here, in lower case and without accents."""

import re
from functools import lru_cache

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import Phrase
from xlcalc.reading.amounts import tidy
from xlcalc.reading.words import normalized

KIND_NAMES = {
    Kind.TOURNAMENT: Phrase("Tournament"),
    Kind.CASH_GAME: Phrase("Cash game"),
    Kind.DEPOSIT: Phrase("Deposit"),
    Kind.WITHDRAWAL: Phrase("Withdrawal"),
}
"""As the workbook's list offers them. Their translations are among the spellings."""
_SPELLINGS = {
    Kind.TOURNAMENT: "tournament, tournaments, tourney, torneio, torneios, torneo, tournoi, turnier, mtt, mtts, stt, "
    "sng, sngs, sit go, sit and go, sit n go, spin, spins, spin go, satellite, satelite, freeroll",
    Kind.CASH_GAME: "cash, cash game, cash games, cashgame, cash session, ring, ring game, ring games, jogo a dinheiro",
    Kind.DEPOSIT: "deposit, deposits, deposito, depositos, depot, einzahlung, aporte, opening balance, "
    "starting balance, starting bankroll, initial bankroll, bankroll, saldo inicial, banca inicial, "
    "carried over, carried forward, brought forward",
    Kind.WITHDRAWAL: "withdrawal, withdrawals, withdraw, saque, saques, retirada, retiro, retrait, auszahlung",
}
KINDS = {spelling: kind for kind, spellings in _SPELLINGS.items() for spelling in spellings.split(", ")}
_SITE_SPELLINGS = {
    "GGPoker": "gg, gg network, natural8, n8, pokerok, gg poker ok",
    "PokerStars": "stars, ps",
    "WPN": "winning poker network, acr, acr poker, americas cardroom, black chip poker, ya poker",
    "partypoker": "party",
    "888poker": "888",
    "Winamax": "wina",
    "iPoker": "ipoker network",
    "Chico": "chico poker, chico poker network, betonline, tiger gaming",
    "Ignition": "ignition poker, ignition casino, bovada, bodog, paiwangluo",
    "CoinPoker": "coin",
    "WPT Global": "wpt global",
    "Unibet": "unibet poker",
}
"""The rooms of one network share its tournaments and their numbers. Spaces do not matter here."""
_SITES = {
    spelling.replace(" ", ""): site
    for site, spellings in _SITE_SPELLINGS.items()
    for spelling in [site.lower(), *spellings.split(", ")]
}
_DOMAIN = re.compile(r"(?: (?:com|net|eu|uk|fr|es|pt|it|de|ca|br|ag))+$")
_NO_ID = re.compile(r"[-–—?0]*|n/?a|none|null|[0-9.,]+e\+?[0-9]+")  # a spreadsheet saves a long number as 3.9E+09
_AS_A_NUMBER = re.compile(r"([0-9]{1,3}(?:[.,'\s][0-9]{3})+|[0-9]+)(?:[.,]00?)?")
TO_CHECK = "[?]"
"""An import puts this before the name of a row that may be in the log twice, or that says what is missing."""


def plain_words(text: str) -> str:
    """
    >>> plain_words(" Sit & Go's (Prêmio) ")
    'sit go s premio'
    """
    return " ".join(re.findall(r"[^\W_]+", normalized(tidy(text))))


@lru_cache(maxsize=1024)
def kind_named(text: str) -> Kind | None:
    return KINDS.get(plain_words(text))


@lru_cache(maxsize=1024)
def known_site(text: str) -> str | None:
    """
    >>> [known_site(text) for text in ("GGNetwork", "gg poker", "PokerStars(FR-ES-PT)", "Winamax.fr", "Aria")]
    ['GGPoker', 'GGPoker', 'PokerStars', 'Winamax', None]
    """
    return _SITES.get(_DOMAIN.sub("", plain_words(text)).replace(" ", ""))


@lru_cache(maxsize=1024)
def site_key(text: str) -> str:
    """The same for every spelling of one site or club."""
    return known_site(text) or plain_words(text).replace(" ", "")


def id_text(cell: object) -> str:
    """
    >>> [id_text(cell) for cell in ("#7001", 7001.0, "7001.0", "7,001", "3.9E+09", "-", None)]
    ['7001', '7001', '7001', '7001', '', '', '']
    """
    if isinstance(cell, str) and cell.isdigit() and cell[0] != "0":  # as nearly all are
        return cell
    text = f"{cell:.15g}" if isinstance(cell, float) else str(cell or "").strip().removeprefix("#")
    text = re.sub(r" \([0-9]+\)$", "", text)  # the log numbers the entries into one game
    if number := _AS_A_NUMBER.fullmatch(text):
        text = re.sub(r"\D", "", number[1])
    return "" if _NO_ID.fullmatch(text.lower()) else text
