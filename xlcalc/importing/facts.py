"""What tells one result from another, whether it was imported or typed."""

import datetime
from collections.abc import Callable, Sequence
from typing import NamedTuple

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import Phrase, Where, show
from xlcalc.importing.players import player_key
from xlcalc.importing.results import BUY_IN, CASH, COST, CURRENCY, DATE, EVENT, ID, KIND, PLAYER, SITE, Cells
from xlcalc.reading.amounts import Amount, read_amounts
from xlcalc.reading.cells import cell_amount, is_blank
from xlcalc.reading.dates import Moment, cell_date, dates_in_one_order
from xlcalc.reading.log_words import id_text, kind_named, site_key
from xlcalc.reading.rates import cell_currency

_NO_SIGN = frozenset[str]()


class Facts(NamedTuple):
    """What a row does not say is None or empty."""

    day: datetime.date | None
    minute: int | None
    cost: float
    cash: float
    """A deposit's or a withdrawal's amount is here, whichever column it stood in."""
    kind: Kind | None
    currency: frozenset[str]
    site: str
    id: str
    player: str
    event: str
    buy_in: float

    @property
    def amounts(self) -> tuple[float, float]:
        return self.cost, self.cash

    @property
    def details(self) -> tuple[object, ...]:
        return self.minute, self.kind, self.currency, self.site, self.player

    @property
    def when(self) -> Moment:
        """A row with no date comes last."""
        return datetime.datetime.combine(self.day or datetime.date.max, datetime.time(*divmod(self.minute or 0, 60)))

    @property
    def is_bare(self) -> bool:
        return self.minute is None and not self.id

    def days_from(self, other: "Facts") -> int:
        """0 if either has no date."""
        return abs((self.day - other.day).days) if self.day and other.day else 0

    def describe(self) -> str:
        name = show(self.event) if self.event else f"(cost {show(self.cost)}, cash {show(self.cash)})"
        return " ".join(filter(None, [str(self.day or ""), name, self.id and f"#{self.id}"]))


def facts_of(rows: Sequence[Cells], place: Callable[[int], str]) -> list[Facts]:
    """`place` names a row, for one that cannot be read."""
    moments, amounts = _moments(rows, place), _amounts(rows, place)
    spellings = {row[CURRENCY]: at for at, row in enumerate(rows)}
    currencies = {
        cell: cell_currency(cell, Where(f"The currency in {place(at)}")).codes for cell, at in spellings.items()
    }
    found = []
    for at, (row, moment) in enumerate(zip(rows, moments, strict=True)):
        (cost, cost_in), (cash, cash_in) = amounts[2 * at], amounts[2 * at + 1]
        game = id_text(row[ID])
        kind = row[KIND] if isinstance(row[KIND], Kind) or row[KIND] is None else kind_named(str(row[KIND]))
        if kind and kind >= Kind.DEPOSIT:
            cost, cash = 0, cost + cash
        found.append(
            Facts(
                moment.date() if moment and (row[COST] is not None or cash) else None,
                (60 * moment.hour + moment.minute or None) if moment else None,
                round(cost, 2),
                round(cash, 2),
                kind or (Kind.TOURNAMENT if game else None),
                currencies[row[CURRENCY]] or cost_in or cash_in,
                site_key(str(row[SITE] or "")),
                game,
                player_key(row[PLAYER]),
                str(row[EVENT] or ""),
                round(row[BUY_IN], 2) if isinstance(row[BUY_IN], float) else 0,
            )
        )
    return found


def _moments(rows: Sequence[Cells], place: Callable[[int], str]) -> list[Moment | None]:
    moments = [row[DATE] if isinstance(row[DATE], Moment) else None for row in rows]
    typed = [at for at, row in enumerate(rows) if not moments[at] and not is_blank(row[DATE])]

    def where(index: int) -> Where:
        return Where(f"The date in {place(typed[index])}")

    dates = [cell_date(rows[at][DATE], where(index)) for index, at in enumerate(typed)]
    for at, moment in zip(
        typed, dates_in_one_order(dates, where, Phrase("type the one you mean in that way")), strict=True
    ):
        moments[at] = moment
    return moments


def _amounts(rows: Sequence[Cells], place: Callable[[int], str]) -> list[tuple[float, frozenset[str]]]:
    """Each row's cost and then its cash, with the currencies that its sign may stand for."""
    cells = [cell for row in rows for cell in (row[COST], row[CASH])]
    amounts = [(cell if isinstance(cell, float) else 0.0, _NO_SIGN) for cell in cells]
    typed = [at for at, cell in enumerate(cells) if not isinstance(cell, float) and not is_blank(cell)]

    def where(index: int) -> Where:
        return Where(f"The {('cost', 'cash')[typed[index] % 2]} in {place(typed[index] // 2)}")

    advice = Phrase("type an amount there, or if that is a formula, save the workbook in a spreadsheet program")
    read: list[Amount] = [cell_amount(cells[at], where(n), advice) for n, at in enumerate(typed)]
    for at, amount, value in zip(typed, read, read_amounts(read, where), strict=True):
        amounts[at] = value, amount.currencies
    return amounts
