"""The table of players: a row for each, from paying in to being paid. No name is typed anywhere else."""

from functools import cached_property, reduce
from operator import add

from xlcalc.errors import Phrase
from xlcalc.reading.choices import BY_CHIPS, BY_ICM, EVENLY
from xlcalc.templates.deal.text_number import number_of
from xlcalc.templates.kit import inputs, look
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import COUNT, COUNTA, IF, SUMPRODUCT, TRIM
from xlcalc.templates.kit.inputs import Input, is_blank
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Result, Table
from xlcalc.templates.kit.sentences import Flag, say
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working

MOST_DEALING, MOST_PLAYERS = 30, 200
TWINS = 1000
"""More than any table has players. A key is a name's number times this, plus its rank among names with that number."""
NOT_IN_THE_DEAL = Phrase(
    "{where} is {typed}, but that player is not in the deal; clear it, or put it beside the right player."
)
_COUNT = inputs.COUNT_OF._replace(is_tallied=True)


class Players:
    """The inputs stand side by side, so that a sort keeps them together. Agreed is to their left, to fit a phone.

    A workbook that `sells` the entries has a longer table, with what each player bought and won on the way.
    """

    def __init__(self, page: Page, sells: bool) -> None:
        self._book, self.sells, self.rows = page.book, sells, MOST_PLAYERS if sells else MOST_DEALING
        self.table = table = Table(page, self.rows, [16], heading=30)  # any higher, and the page prints below 9 points
        self.agreed = table.result(tr("Agreed"), "Agreed", look.MONEY_OR_BLANK, 11, look.TOTAL)
        self.names = table.input(tr("Player"), "Players", inputs.TEXT, 12.5)
        self.stacks = table.input(tr("Stack"), "Stacks", inputs.CHIPS, 10.5, tr("Whoever has a stack is in the deal."))
        hint = tr("Where the player finished. Those who share places all get the best of them, as in 2, 2, 4.")
        self.places = table.input(tr("Place"), "Finished_in", _COUNT, 6.5, hint)
        self.rebuys = self.add_ons = self.bounties_won = None
        if sells:
            self.rebuys = table.input(tr("Rebuys"), "Player_rebuys", _COUNT, 7.5)
            self.add_ons = table.input(tr("Add-ons"), "Player_add_ons", _COUNT, 8.5)
            hint = tr("The bounty money collected, up to any deal. With no deal, the winner's includes their own head.")
            entry = inputs.MONEY._replace(is_tallied=True)
            self.bounties_won = table.input(tr("Bounties won"), "Bounties_won", entry, 9, hint)
        hint = tr("In a deal, the bounty that is still on this player's head.")
        self.bounties = table.input(tr("Bounty on head"), "Bounties", inputs.MONEY, 8.5, hint)
        hint = tr("If a player holds out for a figure, type it here. The others share the rest.")
        self.negotiated = table.input(tr("Negotiated"), "Negotiated", inputs.MONEY, 11, hint)
        hint = tr("If the last players share the money that was left to play for, their stacks now.")
        entry = inputs.CHIPS._replace(is_tallied=True, whole=True)
        self.second_stacks = table.input(tr("Second stack"), "Second_stacks", entry, 9.5, hint)
        self.by_method: list[Result] = []

    def add_methods(self, table: Table) -> None:
        """What each player would get by each, before any negotiation, tip or bounty."""
        methods = {"By_ICM": BY_ICM, "By_chips": BY_CHIPS, "Evenly": EVENLY}
        self.by_method = [table.result(tr(title), name, look.MONEY_OR_BLANK, 12) for name, title in methods.items()]

    @cached_property
    def typed_names(self) -> Working:
        return self._array("Typed_names", IF(is_blank(self.names), "", TRIM(self.names)))

    @cached_property
    def in_use(self) -> Working:
        """1 for a row with a name, or with anything else."""
        others = (
            is_given(typed) for typed in self.table.inputs if typed is not self.names and typed is not self.stacks
        )
        has_others = self._array("Has_others", reduce(add, others, self.typed_names != ""))
        return self._array("In_use", 1 * (has_others + self.has_stack > 0))

    @cached_property
    def has_stack(self) -> Working:
        """Even one that cannot be read."""
        stacks = self.stacks
        return self._array("Has_stack", IF(COUNTA(stacks) > COUNT(stacks), is_given(stacks), 1 * (stacks != 0)))

    @cached_property
    def has_figure(self) -> Working:
        return self._array("Negotiates", 1 - is_blank(self.negotiated))

    @cached_property
    def called(self) -> Working:
        """A row with no name goes by its number, whether it is in use or not."""
        unnamed = say("Player {number}", number=self._book.positions(self.rows))
        return self._array("Called", IF(self.typed_names == "", unnamed, self.typed_names))

    @cached_property
    def name_numbers(self) -> Working:
        return number_of(self._book, self.typed_names)

    @cached_property
    def keys(self) -> Working:
        """An order of the names that no sort changes. Only the same names have the same key.

        Programs differ on the alphabetical order, so that decides only between names with one number.
        """
        names, numbers = self.typed_names, self.name_numbers

        def key(row: int) -> Expr:
            is_twin = (numbers == numbers[row]) * (names != names[row])
            rank = IF(SUMPRODUCT(is_twin) > 0, SUMPRODUCT(is_twin * (IF(is_twin, names, "") < names[row])), 0)
            return IF(names[row] == "", 0, TWINS * numbers[row] + rank)

        return self._book.work.column("Name_key", self.rows, key)

    def unnamed(self, used: Expr, entries: Expr) -> Flag:
        """Only the rows with a name are counted for the till, so another that is `used` may be an entry too many."""
        is_extra = used * (self.typed_names == "")
        sentence = Phrase("{where} is blank, and with that row there are more players than entries; type the name.")
        return self.names.typo(IF(SUMPRODUCT(is_extra + (self.typed_names != "")) > entries, is_extra, 0), sentence)

    def _array(self, name: str, formula: Expr) -> Working:
        return self._book.work.array(name, self.rows, formula)


def is_given(typed: Input) -> Expr:
    """For each row, 1 unless it is blank or 0."""
    return (1 - is_blank(typed)) * (typed != 0)
