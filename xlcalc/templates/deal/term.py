"""What the sheets ask of a term of a deal. The terms themselves are in `terms`."""

from xlcalc.errors import Phrase
from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.outcome import Outcome
from xlcalc.templates.deal.players import Players
from xlcalc.templates.kit.calls import StandIn
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.inputs import YES_OR_NO, Entry, Input
from xlcalc.templates.kit.panels import Form
from xlcalc.templates.kit.sentences import Flag
from xlcalc.templates.kit.translation import tr

NO_DEAL = Phrase("{where} is {typed}, but there is no deal; type the stacks, or clear it.")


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

    def as_argument(self, deal: Deal) -> Value | StandIn:
        """What the add-in's formulas get for `argument`."""
        entry = self.typed.entry
        return self.typed.choice if entry.choices and entry is not YES_OR_NO else self.typed

    def sentences(self, deal: Deal, outcome: Outcome) -> list[Expr]:
        """For the Agreement and the top of the deal's page, each while it is in force."""
        return []

    def mistakes(self, deal: Deal) -> list[Flag]:
        """Red in both editions, beyond what its `entry` refuses."""
        return []

    def mistakes_without_a_deal(self, deal: Deal) -> list[Flag]:
        """Red on a night without stacks, when the term would be dropped."""
        return []

    def warnings(self, deal: Deal, outcome: Outcome) -> list[Flag]:
        """Shown while there is a deal, which can still be signed."""
        return []

    def is_unused(self, deal: Deal) -> Expr | None:
        """When the other terms leave it without effect. A note then says so, unless it is blank."""
        return None
