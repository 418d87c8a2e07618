"""What a deal is computed from, and what the sheets ask of each of its terms. The terms themselves are in `terms`."""

from dataclasses import dataclass

from xlcalc.errors import Phrase
from xlcalc.templates.deal.from_pay_table import FromPayTable
from xlcalc.templates.deal.outcome import Outcome
from xlcalc.templates.deal.players import Players
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import FromInput
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.inputs import YES_OR_NO, Entry, Input
from xlcalc.templates.kit.panels import Form
from xlcalc.templates.kit.sentences import Flag
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working

NO_DEAL = Phrase("{where} is {typed}, but there is no deal; type the stacks, or clear it.")


@dataclass
class Deal:
    """All that the rules read. `deal[Tip]` is the cell of that term."""

    book: Book
    tournament: FromPayTable
    players: Players
    terms: "dict[type[Term], Term]"
    unit: Expr
    prizes: Working
    """Those of the first places, once the bubble is paid."""

    def __getitem__(self, term: "type[Term]") -> Input:
        return self.terms[term].typed

    @property
    def prize_unit(self) -> Expr:
        return self.tournament.till.prize_unit if self.tournament.till else self.unit


class Term:
    """`typed` is its input. A term needs a name, a label and an entry, and overrides what else applies to it."""

    name: str
    """The cell's defined name."""
    label: Phrase
    entry: Entry
    hint: Phrase | None = None
    argument = ""
    """Its name in DEAL_SETTLE and DEAL_SUMMARY, and in any of the three chops that takes it."""
    picks_a_player = False
    """The cell offers the names, and must hold that of one player in the deal."""
    is_in_check_number = False
    """For words that are signed for. A term that moves money is in that number already, through the amounts."""

    def __init__(self, form: Form, players: Players) -> None:
        self.typed = self.add_input(form, players)

    def add_input(self, form: Form, players: Players) -> Input:
        entry = self.entry._replace(offers=players.names) if self.picks_a_player else self.entry
        return form.input(tr(self.label), self.name, entry, tr(self.hint) if self.hint else "")

    def if_blank(self, deal: Deal) -> Value | None:
        """What is shown beside the cell while it is blank."""
        return self.typed.entry.choices[0] if self.typed.entry.choices else None

    def as_argument(self, deal: Deal) -> Value | FromInput:
        """What the add-in's formulas get for `argument`."""
        entry = self.typed.entry
        return self.typed.choice if entry.choices and entry is not YES_OR_NO else self.typed

    def sentences(self, deal: Deal, outcome: Outcome) -> list[Expr]:
        """For the Agreement and the top of the deal's page, each while it is in force."""
        return []

    def typos(self, deal: Deal) -> list[Flag]:
        """Red in both editions, beyond what its `entry` refuses."""
        return []

    def typos_without_a_deal(self, deal: Deal) -> list[Flag]:
        """Red on a night without stacks, when the term would be dropped."""
        return []

    def warnings(self, deal: Deal, outcome: Outcome) -> list[Flag]:
        """Shown while there is a deal, which can still be signed."""
        return []

    def is_unused(self, deal: Deal) -> Expr | None:
        """When the other terms leave it without effect. A note then says so, unless it is blank."""
        return None
