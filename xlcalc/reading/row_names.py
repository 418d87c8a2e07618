"""What a row's name shows it to be, if it is no tournament: a transfer, an expense, a total or a cash game."""

import datetime
import re
from functools import lru_cache

from xlcalc.bankroll.ledger import Kind
from xlcalc.reading.dates import MONTHS
from xlcalc.reading.log_words import KINDS, kind_named, plain_words
from xlcalc.reading.words import TOTALS

_NUMBER = r"([0-9]*[.,]?[0-9]+)"
_BLINDS = re.compile(
    rf"(?<![0-9/.,:#-]){_NUMBER}c? ?[$€£]? ?([/-]) ?(?:R?[$€£])? ?{_NUMBER}(?![0-9:]|[.,-][0-9]| ?max)"
)
_STAKE_NAME = re.compile(r"\b(?:(?:nl|plo)[0-9]{2,}|nl ?[0-9]+|[0-9]+ ?(?:nl|plo))\b(?!-| ?max| ?k\b)", re.IGNORECASE)
_A_PRICE_OR_A_DAY = re.compile(
    r"(?<![0-9/.,$-])\$?[0-9.,]+ (?:nl|plo)|\b(?:day|dia|flight|week|semana|place|event|gtd)\b", re.IGNORECASE
)
_WIDEST_BLINDS = 5  # times the small blind, as in 1/5
_OF_AN_EVENT = re.compile(
    rf"\b(?:[0-9]+k?|{'|'.join(KINDS)}|main|event|evento|daily|nightly|weekly|\w+day|domingo|big|hot|mini|special|"
    r"classic|turbo|hyper|deep|deepstack|bounty|p?ko|gtd|rebuy|freezeout|nlhe?|plo|max|poker|open|series|million|cup|"
    r"free\w*|gratis|gratuito|ticket|league|liga|game|final)\b"
)
_OF_A_LIVE_GAME = re.compile(r"\b(?:live|pub|bar|casino|cassino|club|clube|home|league|liga|vivo|presencial)\b")
_WITH_A_TOTAL = (
    "grand sub geral running overall year yearly month monthly week weekly day daily ytd so far for of the to date "
    "q1 q2 q3 q4 de do da ano anual mes mensal semana semanal dia acumulado"
)
_BESIDE_A_TOTAL = {*_WITH_A_TOTAL.split(), *MONTHS}
_OF_A_PERIOD = {*_BESIDE_A_TOTAL, "summary", "resumo"}
_GAMES_BY_THEIR_ROUND = {"daily", "weekly", "monthly", "day", "dia", "semanal", "mensal", "anual", "grand"}
_MOVES = (
    "deposit payout, deposit withdrawal, transfer, transferencia, bonus, jackpot bonus, rakeback, cashback, "
    "casino games"
)
_EXPENSES = (
    "expense, expenses, costs, despesa, despesas, hotel, travel, coaching, viagem, passagem, tip, tips, dealer tip, "
    "dealer tips, gorjeta, parking, estacionamento, gas, petrol, fuel, tolls, gasolina, combustivel, pedagio, airfare, "
    "lodging, accommodation, hospedagem, food, meal, meals, lunch, dinner, drinks, food drinks, alimentacao, massage"
)
MOVES, EXPENSES = frozenset(_MOVES.split(", ")), frozenset(_EXPENSES.split(", "))
"""Money that moved away from the tables: either way, or only out."""
_TRANSFERS = MOVES | EXPENSES | {"cashout", "cash out"} | {word for word, kind in KINDS.items() if kind >= Kind.DEPOSIT}
_A_TRANSFER = re.compile(
    r"\b(?:deposit(?:ed|s|o)?|withdr[ae]w(?:n|al|als)?|saque|retirada|bankroll start)\b"
    r"|\b(?:cash ?out|rakeback|cashback)$"
)
_A_TOURNAMENT = re.compile(rf"\b(?:{'|'.join(word for word in KINDS if KINDS[word] == Kind.TOURNAMENT)}|gtd)\b")
_MAY_BE_NO_GAME = re.compile(
    r"(?:hotel|airbnb|travel|taxi|train|flights? to|coaching|viagem|passagem|reload|top ?up|transfer\w*|sent to|loan"
    r"|sold|blackjack|roulette|roleta|baccarat|slots|sports? ?bet\w*|uber|lyft|fuel|parking|bus|hud|rent"
    r"|(?:gas|food|lunch|dinner) (?:at|to|for|in|and)|tips? (?:to|for))\b"
    r"|.*\b(?:tips?|subscription|software|expenses?|bankroll|balance|banca|saldo|gift|salary"
    r"|licen[cs]e|books?|course|lessons?|coach(?:ing)?|training|solver|tracker|membership|tax(?:es)?|fees|curso)$"
    r"|.*\b(?:swaps?|swapped|staking|backers?|last longer|prop bet|side bet|refund(?:ed)?|reembolso)\b"
)
_A_FORMAT = re.compile(r"\b(?:p?ko|knockout|bounty|turbo|hyper|freezeout|rebuy|re ?entry|deep ?stack|qualifier)\b")
_A_BALANCE = re.compile(
    r"\b(?:opening|starting|start|initial|beginning|previous|current|closing|ending|end|final) "
    r"(?:balance|bankroll|roll|br)\b|\b(?:(?:balance|bankroll) )?(?:brought|carried|carry) ?(?:forward|over)\b"
    r"|\b(?:saldo|banca) (?:inicial|anterior|atual|final)\b|^(?:balance|bankroll|saldo|banca)$"
)
_BESIDE_A_TRANSFER = {"to", "from", "my", "bank", "account", "card", "paypal", "skrill", "neteller", "pix", *MONTHS}


@lru_cache(maxsize=1024)
def names_no_tournament(text: str) -> bool:
    """
    >>> [names_no_tournament(text) for text in ("Cash game", "Cashout to bank", "GG rakeback", "Rakeback Freeroll")]
    [True, True, True, False]
    >>> names_no_tournament("May rakeback")
    True
    """
    if _A_TRANSFER.search(plain := plain_words(text)) and not _A_TOURNAMENT.search(plain):
        return True
    words = [word for word in plain.split() if word not in _BESIDE_A_TRANSFER and not word.isdigit()]
    return (kind_named(text) or Kind.TOURNAMENT) != Kind.TOURNAMENT or " ".join(words) in _TRANSFERS


@lru_cache(maxsize=1024)
def account_stated(name: str) -> str | None:
    """For the name of a balance, any other words, which may say where the money is.

    >>> [account_stated(name) for name in ("May starting balance", "Opening bankroll (Bank)", "Deposit")]
    ['', 'bank', None]
    """
    rest, found = _A_BALANCE.subn("", plain_words(name))
    words = [word for word in rest.split() if word not in _OF_A_PERIOD and word != "from" and not word.isdigit()]
    return " ".join(words) if found else None


def names_a_format(words: str) -> bool:
    """Of plain words, that they say what kind of tournament it is."""
    return bool(_A_FORMAT.search(words))


@lru_cache(maxsize=1024)
def may_be_no_game(name: str) -> bool:
    """
    >>> [may_be_no_game(name) for name in ("Uber home", "HUD licence", "Blackjack", "Uber Turbo", "Big 11")]
    [True, True, True, False, False]
    """
    words = plain_words(name)
    return bool(_MAY_BE_NO_GAME.match(words)) and not _A_TOURNAMENT.search(words) and not names_a_format(words)


def sounds_like_a_game(name: str) -> bool:
    return bool(_OF_AN_EVENT.search(plain_words(re.sub(r"[0-9]{1,3} ?%", "", name))))


def sounds_live(name: str) -> bool:
    return bool(_OF_A_LIVE_GAME.search(plain_words(name)))


@lru_cache(maxsize=1024)
def is_total(text: str) -> bool:
    """
    >>> [is_total(text) for text in ("Total:", "January 2026 total", "Total Knockout")]
    [True, True, False]
    """
    words = [word for word in plain_words(text).split() if word not in _BESIDE_A_TOTAL and not word.isdigit()]
    return len(words) == 1 and words[0] in [*TOTALS, "subtotals"]


def names_a_period(text: str) -> bool:
    """
    >>> [names_a_period(text) for text in ("September", "Q1 2026", "Week 3", "May Madness", "22", "The Daily 22")]
    [True, True, True, False, False, False]
    """
    words = [word for word in plain_words(text).split() if not word.isdigit()]
    return _OF_A_PERIOD.issuperset(words) and _GAMES_BY_THEIR_ROUND.isdisjoint(words) and bool(words)


def are_blinds(cell: object) -> bool:
    """In a column of stakes. A spreadsheet makes a date of a typed 1/2.

    >>> [are_blinds(cell) for cell in ("$0.25/$0.50", "PLO 2/5/10", "1-3 NLH", "NL50", "10/1", "6-9 max", "Low")]
    [True, True, True, True, False, False, False]
    """
    if not isinstance(cell, str):
        return isinstance(cell, datetime.datetime)
    pairs = ([float(each.replace(",", ".")) for each in found[::2]] for found in _BLINDS.findall(cell))
    return bool(_STAKE_NAME.search(cell)) or any(small <= big <= _WIDEST_BLINDS * small for small, big in pairs)


@lru_cache(maxsize=1024)
def names_a_cash_game(name: str) -> bool:
    """
    >>> [names_a_cash_game(name) for name in ("NL50 Zoom", "Aria $1/$3 NL", "Friday cash", "$55 NL", "Day 1/2")]
    [True, True, True, False, False]
    """
    says_so = name.lower().endswith((" cash", " cash game")) and not name.lower().endswith(("min cash", "no cash"))
    return says_so or (are_blinds(name) and not _A_PRICE_OR_A_DAY.search(name))


def may_be_no_tournament(name: str) -> bool:
    return names_a_cash_game(name) or may_be_no_game(name)
