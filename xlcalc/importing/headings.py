"""Finding the row of headings in a file of results, and what each column is.

A new spelling is a new entry here. Entries are in lower case, with no accents, and with spaces for other marks.
"""

import re
from typing import NamedTuple

from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.formulas.reading.amounts import tidy
from xlcalc.formulas.reading.words import CURRENCIES, normalized
from xlcalc.importing.tables import Row

_SPELLINGS = {
    "date": "date, data, start date, data de inicio, date time, datetime, data hora, data e hora, tournament date, "
    "data do torneio, date played, played on, started, start time, timestamp, when, day, dia",
    "event": "event, evento, tournament, torneio, tournament name, nome do torneio, event name, name, nome, "
    "description, descricao",
    "cost": "cost, costs, total cost, total buy in, buy in total, spent, invested, custo, custos, custo total, gasto, "
    "investimento, investido, valor investido",
    "buy-in": "buy in, buyin, buy ins, stake, entry, entry fee, entrada, inscricao, valor da inscricao, "
    "valor da entrada, valor do buy in",
    "fee": "rake, fee, fees, taxa, taxas",
    "cash": "cash, cashes, cashed, cash out, cashout, prize, prizes, prize money, prize won, winnings, total winnings, "
    "won, amount won, payout, premio, premios, premiacao, valor do premio, ganho, ganhos, valor ganho, retorno, "
    "recebido",
    "profit": "profit, net, net profit, net result, profit loss, lucro, lucro liquido, lucro prejuizo, "
    "resultado liquido, result including rake, resultado incluindo rake",
    "result": "result, resultado",
    "currency": "currency, moeda",
    "game id": "game id, id do jogo",
    "network": "network, rede",
}
_ROLES = {
    spelling: (role, rank)
    for role, spellings in _SPELLINGS.items()
    for rank, spelling in enumerate(spellings.split(", "))
}
_BY_RANK = ("date", "event", "game id", "network")  # of two such columns the earlier spelling wins; money is no guess
_EXTRA_MONEY = re.compile(r"\b(?:re ?buys?|re ?entr\w+|add ?ons?|bount\w+|recompras?|recompensas?)\b")


class Column(NamedTuple):
    position: int
    heading: str
    currency: str = ""
    """As in "Buy-in (R$)"."""


class Headings(NamedTuple):
    row: Row
    found: dict[str, list[Column]]
    """The columns that could have each role, the likeliest first."""

    @property
    def is_sharkscope(self) -> bool:
        return {"buy-in", "fee", "result"} <= self.found.keys() and bool({"game id", "network"} & self.found.keys())

    @property
    def missing(self) -> list[str]:
        needs = {"date": {"date"}, "cost": {"cost", "buy-in"}, "cash": {"cash", "profit", "result"}}
        return [need for need, roles in needs.items() if not roles & self.found.keys()]

    def chosen(self) -> dict[str, Column]:
        """The columns to read, by role."""
        if self.is_sharkscope:
            money = ["buy-in", "fee", "result"]  # its Prize is not what the player won
        else:
            money = ["cost"] if "cost" in self.found else ["buy-in", "fee"]
            money.append(next(role for role in ("cash", "profit", "result") if role in self.found))
        chosen = {}
        for role in filter(self.found.__contains__, ["date", "event", *money, "currency"]):
            chosen[role], *others = self.found[role]
            if others and role not in _BY_RANK:
                raise HostError(
                    f"Both {show(chosen[role].heading)} and {show(others[0].heading)} in row {self.row.number} could "
                    f"be the {role}; rename the one that is not."
                )
        return chosen

    def extras(self) -> list[Column]:
        """Rebuys, bounties and the like, which may be counts or amounts, and may be in the cost or cash already."""
        return [Column(at, str(cell)) for at, cell in self.row.cells.items() if _EXTRA_MONEY.search(_plain(str(cell)))]


def read_headings(row: Row) -> Headings:
    ranked = []
    for position, cell in row.cells.items():
        words, currency = _without_currency(str(cell))
        if words in _ROLES:
            ranked.append((*_ROLES[words], Column(position, str(cell), currency)))
    found: dict[str, list[Column]] = {}
    for role, _, column in sorted(ranked):
        found.setdefault(role, []).append(column)
    return Headings(row, found)


def _without_currency(heading: str) -> tuple[str, str]:
    """
    >>> _without_currency("Prêmio (R$)"), _without_currency("Buy-in in USD"), _without_currency("Start Date (UTC)")
    (('premio', 'R$'), ('buy in', 'USD'), ('start date', ''))
    """
    *words, last = re.split(r"[\s_()\[\]]+", tidy(heading).strip(" )]"))
    if words and normalized(last) in CURRENCIES:
        name = _plain(" ".join(words))
        return (name if name in _ROLES else re.sub(r" (?:in|em)$", "", name)), last
    before_brackets = _plain(heading.partition("(")[0])
    return (before_brackets if _ROLES.get(before_brackets, [""])[0] == "date" else _plain(heading)), ""


def _plain(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", normalized(tidy(heading))))
