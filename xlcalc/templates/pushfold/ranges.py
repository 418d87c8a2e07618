"""The sheets Ranges, Charts and Gains: the equilibrium of the table in use, with no action or range fixed."""

from typing import NamedTuple

from xlcalc.errors import Phrase
from xlcalc.templates.field import Field
from xlcalc.templates.kit import inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import Call, FromInput, Terms
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import AND, IF, IFERROR, INDEX, MATCH, MAX, NOT
from xlcalc.templates.kit.hand_charts import DOWN, SIZE, HandChart, of_hands
from xlcalc.templates.kit.inputs import is_blank
from xlcalc.templates.kit.number_text import percent
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Table, together
from xlcalc.templates.kit.sentences import flag, say, spaced, unless
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.pushfold.gains import Unit
from xlcalc.templates.pushfold.hand import SEATS, InUse

_AHEAD = Phrase("Off"), Phrase("1 hand"), Phrase("2 hands"), Phrase("3 hands")


class TableInUse(NamedTuple):
    """The table in use."""

    hand: InUse
    field: Field
    terms: Terms
    """The arguments that HAND_REVIEW and PUSH_FOLD_TABLE have in common."""
    for_chips: Expr
    players: Working
    """Each seat's position and name."""
    problem: Working
    summary: Expr


class Ranges:
    """Its inputs are laid out first, since the review reads one of them."""

    def __init__(self, book: Book) -> None:
        aside = tr(
            "The equilibrium of the table in use, with its prizes, bounties and field, but without its actions and "
            "fixed ranges. Everyone goes all in or folds. The columns ICM and Future count prizes only."
        )
        self._book = book
        self._page = page = Page(book, Phrase("Ranges"), tr("Push or fold"), aside, landscape=True)
        self._form = form = Form(page, 18, 9)
        form.section(tr("Choices"))
        hint = tr("The calling ranges are against this seat. Blank for the player whom you face, or else for you.")
        self.pusher = form.input(tr("Pusher (#)"), "Pusher", inputs.COUNT_OF, hint)
        hint = tr("For the sheet Charts. Blank for you, or else the big blind.")
        self._caller = form.input(tr("Caller (#)"), "Caller", inputs.COUNT_OF, hint)
        hint = tr("Fills the Future column. It can take seconds, so leave it off while you type.")
        self._ahead = form.input(tr("Look ahead"), "Look_ahead", inputs.one_of(*_AHEAD), hint)

    def fill(self, spot: TableInUse, hero: Expr, opponent: Expr) -> None:
        work, table = self._book.work, Table(self._page, SEATS, [46])
        pusher, caller = self._seats(spot.hand.chips, hero, opponent)
        self._terms = spot.terms | {"pusher_seat": FromInput(pusher, self.pusher)}
        self._terms |= {"caller_seat": FromInput(caller, self._caller)}
        ranges = Call("PUSH_FOLD_TABLE", item="ranges", **self._terms)
        self._problem = work.first_problem("Ranges_problem", spot.problem, *self._form.typos, ranges.why)
        self._names = {"pusher": spot.players[pusher], "caller": spot.players[caller]}
        table.numbering("#", "Range_seats", 3.5)
        table.result(tr("Player"), "Range_players", look.TEXT_RESULT, 16).show(spot.players)
        future_problem = self._values(table, spot)
        columns = [
            table.result(tr("Pushes"), "Push_shares", look.PERCENT, 8.5, look.TOTAL),
            table.result(tr("Pushing range"), "Push_ranges", look.TEXT_RESULT, 38, look.SMALL_PROSE),
            table.result(tr("Calls"), "Call_shares", look.PERCENT, 8.5, look.TOTAL),
            table.result(tr("Calling range"), "Call_ranges", look.TEXT_RESULT, 38, look.SMALL_PROSE),
        ]
        found = work.reserve("Equilibrium", SEATS, len(columns)).define(unless(self._problem, ranges))
        together("Equilibrium", columns[0], columns[-1]).show(found)
        pushes = say("{pusher} pushes {share} of hands.", share=percent(INDEX(found, pusher, 1)), **self._names)
        self._page.status([self._problem, future_problem], spaced(pushes, spot.summary), [spot.field.note])

    def _seats(self, chips: Working, hero: Expr, opponent: Expr) -> tuple[Working, Working]:
        work = self._book.work
        first = work.value("First_seat", self._book.first_row(chips > 0, SEATS))
        last = work.value("Last_seat", self._book.last_row(chips > 0, SEATS))
        suspect = work.value("Suspect", IFERROR(opponent + 0, IFERROR(hero + 0, 0)))
        usual = IF(AND(suspect >= 1, suspect < last), suspect, first)
        pusher = work.value("Shover", IF(is_blank(self.pusher), usual, MAX(self.pusher.number, 1)))
        usual = IF(AND(IFERROR(hero + 0, 0) > pusher, hero <= last), hero, last)
        return pusher, work.value("Calls", IF(is_blank(self._caller), usual, MAX(self._caller.number, 1)))

    def _values(self, table: Table, spot: TableInUse) -> Working:
        """Returns what is wrong with looking ahead."""
        work, blinds = self._book.work, spot.hand.blinds
        prizes: Terms = {"stacks": spot.hand.stacks, "payouts": spot.field.prizes}
        now = Call("ICM_EQUITY", field=spot.field.others, **prizes)
        table.result(tr("ICM"), "ICM_values", look.MONEY_OR_BLANK, 9).show(
            unless(spot.problem, IF(spot.for_chips, "", now))
        )
        choices = work.constants("Ahead_choices", [tr(choice) for choice in _AHEAD])
        hands = work.value("Ahead", IFERROR(MATCH(self._ahead, choices, 0) - 1, 0))
        level = {
            name: blinds[row] for row, name in enumerate(("small_blind", "big_blind", "ante", "big_blind_ante"), 1)
        }
        ahead = Call("ICM_FUTURE", hands=FromInput(hands, self._ahead), **prizes, **level)
        last_table = flag(
            (spot.for_chips + spot.field.elsewhere) > 0,
            "Looking ahead needs prizes, and works at the last table only; turn it off, or see the sheet Prizes.",
        )
        why = IF(hands > 0, IF(last_table.condition, last_table.sentence, ahead.why), "")
        problem = work.first_problem("Future_problem", spot.problem, why)
        future = work.array("Future", SEATS, IF(AND(problem == "", NOT(hands == 0)), ahead, ""))
        table.result(tr("Future"), "Future_values", look.MONEY_OR_BLANK, 9).show(future)
        return problem

    def add_charts(self, spot: TableInUse, unit: Unit) -> None:
        book, problem = self._book, self._problem
        told = say("On the left, {pusher} pushes. On the right, {caller} calls that push.", **self._names)
        charts = Page(book, Phrase("Charts"), tr("What each hand gains"), unless(problem, unit.key), landscape=True)
        aside = tr("The gains of the sheet Charts as plain numbers: in money, or in big blinds for chip EV.")
        numbers = Page(book, Phrase("Gains"), tr("Gains as numbers"), aside, landscape=True)
        for side in ("Push", "Call"):
            gains, shares = (
                of_hands(book, f"{side}_{part}", unless(problem, Call("PUSH_FOLD_TABLE", item=item, **self._terms)))
                for part in ("gains", "shares")
                for item in [f"{side.lower()} {part}"]
            )
            unit.show(HandChart(charts, f"{side}_chart"), gains, shares, problem)
            table = Table(numbers, SIZE)
            table.labels("", list(DOWN), 3.5, look.HEADER)
            unit.shade(table.block(DOWN, f"{side}_gains", look.GAIN, 6, look.CELL).show(gains), gains)
        for page in (charts, numbers):
            page.status([problem], spaced(told, spot.summary), [spot.field.note])
