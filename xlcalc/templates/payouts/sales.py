"""What was sold tonight: typed on the sheet Tonight, or else counted from its table of players."""

from functools import reduce
from operator import add, and_

from xlcalc.errors import Phrase
from xlcalc.reading.words import TOTALS
from xlcalc.templates.deal.players import Players, is_given
from xlcalc.templates.kit import inputs
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import (
    AND,
    IF,
    INDEX,
    ISNUMBER,
    MAX,
    MID,
    OR,
    RIGHT,
    ROUND,
    SUBSTITUTE,
    SUM,
    how_many,
)
from xlcalc.templates.kit.inputs import Input, is_blank
from xlcalc.templates.kit.panels import Form
from xlcalc.templates.kit.sentences import Flag, flag, say
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working

_NEARLY_PAID = 3  # players who may be listed beyond the paid places, for the bubble and for ties
_MANY = 10  # rebuys or add-ons for one player. So many, and as large as their price, were probably typed as money.
_HEADINGS = ["player", "name", "jogador", "nome"]  # pasted with the list
_COUNTED = ["players", "names", "entries", "jogadores", "nomes", "entradas"]  # a heading, or as in "20 players"


class Sales:
    """It reads no stack, or else every changed stack would compute the pay table again."""

    def __init__(self, form: Form, players: Players) -> None:
        work, self._players = form.page.book.work, players
        assert players.rebuys is not None and players.add_ons is not None
        self._bought = players.rebuys, players.add_ons
        self.date = form.input(tr("Date"), "Event_date", inputs.DATE)
        hint = tr("Leave it blank to have it counted from the table. Type it if you list only those who are paid.")
        sold = {"Entries": tr("Entries"), "Rebuys": tr("Rebuys"), "Add_ons": tr("Add-ons")}
        self._typed = [form.input(label, name, inputs.COUNT_OF, hint) for name, label in sold.items()]
        hint = tr("From the house or a sponsor. It comes on top of any guarantee.")
        self.added = form.input(tr("Added to the pool"), "Added", inputs.MONEY, hint)
        in_table = [how_many(players.typed_names != ""), *(SUM(column.number) for column in self._bought)]
        self._in_table = work.column("In_the_table", len(sold), lambda row: in_table[row - 1])
        self.counts = work.column(
            "Counts",
            len(sold),
            lambda row: IF(is_blank(self._typed[row - 1]), self._in_table[row], self._typed[row - 1].number),
        )
        """The entries, the rebuys and the add-ons."""

    def typos(self, prices: Working) -> list[Expr]:
        names = self._players.typed_names
        as_money = Phrase(
            "{where} is {typed}, which looks like money; type how many. If it is that many, type '{typed}."
        )
        plain = self.added.book.work.array("Plain_names", names.rows, SUBSTITUTE(names, ":", ""))
        is_nobody = reduce(
            add,
            (
                *(plain == word for word in (*TOTALS, *_HEADINGS)),
                *(RIGHT(" " & plain, len(word) + 1) == f" {word}" for word in _COUNTED),
            ),
        )
        has_bought = reduce(add, map(is_given, self._bought)) > 0
        return [
            *(typo for typed in (*self._typed, self.added, *self._bought) for typo in typed.typos),
            self.added.not_a_share(),
            *(
                typed.typo(ISNUMBER(typed) * (typed.number >= MAX(_MANY, INDEX(prices, row))), as_money)
                for row, typed in enumerate(self._bought, 2)
            ),
            self._players.names.typo(is_nobody, Phrase('{where} is "{typed}", which is no player; clear that row.')),
            *(
                flag(
                    self._in_table[row] > self.counts[row],
                    "{label} is {typed}, and the table of players has {count}; check both, or clear it to have it "
                    "counted.",
                    label=typed.label,
                    typed=self.counts[row],
                    count=self._in_table[row],
                )
                for row, typed in enumerate(self._typed, 1)
            ),
            self._players.unnamed(has_bought, self.counts[1]),
        ]

    @property
    def in_the_table(self) -> list[tuple[Input, Value]]:
        return [(typed, say("{count} listed", count=self._in_table[row])) for row, typed in enumerate(self._typed, 1)]

    def counted(self) -> Expr:
        """A sentence on the counts that came from the table, if any did."""
        each = (
            IF(AND(is_blank(typed), self.counts[row] > 0), f", {typed.label} " & self.counts[row], "")
            for row, typed in enumerate(self._typed, 1)
        )
        listed = self.added.book.work.value("Counted", MID(reduce(and_, each), len(", ") + 1, 99))
        return flag(listed != "", "Counted from the table of players: {counts}.", counts=listed)

    def perhaps_stale(self, paid: Expr) -> list[Flag]:
        """A typed count is for a table of only those who are paid. Beside a longer table, it may be last week's."""
        entries, *bought = (self._in_table[row] for row in (1, 2, 3))
        seem_whole = [entries > paid + _NEARLY_PAID, *(AND(entries == self.counts[1], each > 0) for each in bought)]
        return [
            flag(
                AND(self.counts[row] > self._in_table[row], looks_whole),
                "Warning: {label} is typed as {typed}, and the table has {count}. If that has them all, "
                "clear the number.",
                label=typed.label,
                typed=self.counts[row],
                count=self._in_table[row],
            )
            for row, (typed, looks_whole) in enumerate(zip(self._typed, seem_whole, strict=True), 1)
        ]

    def paid_in(self, prices: Working) -> Expr:
        rebuys, add_ons = (column.number for column in self._bought)
        all_listed = self._in_table[1] == self.counts[1]
        only_as_totals = (
            AND(self.counts[row] > self._in_table[row], OR(all_listed, self._in_table[row] == 0)) for row in (2, 3)
        )
        known = ROUND(INDEX(prices, 1) + rebuys * INDEX(prices, 2) + add_ons * INDEX(prices, 3), 2)
        return IF(self.added.book.work.value("Buyers_unknown", OR(*only_as_totals)), tr("unknown"), known)
