"""The call by xlcalc's formulas, which also know other tables, cards and bubble factors."""

from collections.abc import Sequence

from xlcalc.errors import Phrase
from xlcalc.templates.bubble.spot import SEATS, Answer, BubbleInputs
from xlcalc.templates.field import Field
from xlcalc.templates.kit import charts, inputs, look
from xlcalc.templates.kit.calls import Call, Terms
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import IF, ISNUMBER, NOT
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Table, show_verdict
from xlcalc.templates.kit.sentences import Flag, either, unless
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working


class WholeTournament:
    """`lists` and `call` are the typos in the stacks and prizes, and in the rest."""

    def __init__(self, page: Page, spot: BubbleInputs, left: Expr, lists: Sequence[Expr], call: Sequence[Expr]) -> None:
        self._page, work = page, page.book.work
        self.field = field = Field(
            page, spot.stacks.number, left, spot.payouts, work.first_problem("Lists_problem", *lists)
        )
        self._table: Terms = {"stacks": spot.stacks, "payouts": field.prizes, "field": field.others}
        self._call: Terms = self._table | {"hero": spot.hero, "villain": spot.villain, "bounty": spot.bounty}
        self._call |= {"posted": spot.posted, "antes": spot.antes}
        values, needed = Call("ICM_EQUITY", **self._table), Call("ICM_BUBBLE_CALL", **self._call)
        self._table_problem = work.first_problem("Table_problem", field.problem, values.why)
        field.page.status([self._table_problem], field.summary, [field.note])
        problem = work.first_problem("Problem", self._table_problem, *call, needed.why)
        premium = unless(problem, Call("ICM_RISK_PREMIUM", **self._call))
        self.answer = Answer(unless(self._table_problem, values), unless(problem, needed), premium, problem)

    def add_hand(self, form: Form) -> Working:
        """Returns what is wrong with the cards."""
        work = self._page.book.work
        form.section(tr("Does hero have it?"))
        hand = form.input(tr("Hero's hand"), "Hero_hand", inputs.TEXT, tr("Such as AQo, or Ah Qd."))
        against = form.input(
            tr("Villain's range"), "Villain_range", inputs.TEXT, tr("Such as 60%, or 22+, A2s+, KTo+.")
        )
        equity, has_cards = Call("HAND_EQUITY", hand=hand, opponents=against), hand & against != ""
        blank = either(hand.missing, against.missing)
        problem = work.first_problem(
            "Equity_problem", IF(has_cards, IF(blank.condition, blank.sentence, equity.why), "")
        )
        shown = form.result(tr("Hero's equity against that range"), "Hero_equity", look.PERCENT)
        shown.show(unless(problem, IF(has_cards, equity, "")))
        no_gain = work.first_problem("No_gain", self.answer.problem, Flag(NOT(ISNUMBER(shown)), "-"))
        gain = form.result(tr("Calling gains, in prize money"), "Call_gain", look.GAIN)
        show_verdict(form, gain.show(unless(no_gain, Call("ICM_CALL_EV", equity=shown, **self._call))), no_gain)
        return problem

    def add_factors(self, names: Working) -> None:
        aside = tr(
            "What the player on the left risks for each unit to be won, all in against the one on top. "
            "1 is no pressure."
        )
        page = Page(self._page.book, Phrase("Factors"), tr("Bubble factors"), aside, landscape=True)
        table = Table(page, SEATS)
        table.numbering("#", "Factor_seats", 3.5)
        table.result(tr("Player"), "Factor_players", look.TEXT_RESULT, 16).show(names)
        factors = table.block([str(seat) for seat in range(1, SEATS + 1)], "Bubble_factors", "0.00;;;", 8)
        factors.show(unless(self._table_problem, Call("ICM_BUBBLE_FACTOR", **self._table)))
        charts.heat(page.sheet, factors.box, (1, look.MIDDLE), (3.5, look.LOW))
        page.status([self._table_problem], self.field.summary, [self.field.note])
