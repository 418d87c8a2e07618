"""The sheet on which a deal is typed in, and the sheets that follow from it."""

from xlcalc.errors import Phrase
from xlcalc.templates.deal import agreement, amounts, comparison, options
from xlcalc.templates.deal.amounts import MOST_PLAYERS, Tournament
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import currency, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.currency import money
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import flag, player_name, say, when
from xlcalc.templates.old_kit.spelling import fixed
from xlcalc.templates.old_kit.table import Table

_ROW_HEIGHT = 19  # with these widths, all the rows print at more than 9 points
_WIDTHS = [9, 10.5, 1.5, 16, 11, 11.5, 11.5, 9, 10.5, 10.5, 10.5]  # the usual inputs and results first, for a phone
_COLOUR_UP = 0.005
"""Racing off small chips changes the count by up to about this share. A larger difference is a miscount."""


class DealSheet:
    """A workbook adds its settings to `terms` and `sums`, calls `ask`, adds a column to `prizes`, and finishes."""

    prizes: Table

    def __init__(self, book: Book, intro: str) -> None:
        intro += " " + tr("When a player is knocked out, clear the stack. Then sign the Agreement.")
        self._book, self._page = (
            book,
            Page(book, Phrase("Deal"), tr("Final table deal"), intro, _WIDTHS, status_letters=300),
        )
        self.terms, self.sums = self._page.split((3, 1, 3), (3, 1))

    def ask(self, unit_name: str, sample: dict[int, int], chips: int | None, has_prize_inputs: bool) -> None:
        """The terms and the players. `unit_name` is the defined name for the unit to round to.

        The `sample` has the stack in each seat.
        """
        terms, page = self.terms, self._page
        methods = inputs.one_of(*amounts.METHODS, amounts.BLEND)
        self._unit_name = unit_name
        self._typed = [
            terms.setting(tr("Chips in play"), "Chips_in_play", chips, inputs.CHIPS, tr("To have your count checked.")),
            terms.setting(tr("Method"), "Method", amounts.BY_ICM, methods, tr("The one that the players agree on.")),
            terms.setting(
                tr("Left to play for"), "Left_to_play_for", None, inputs.MONEY_OR_SHARE, tr("An amount, or 10%.")
            ),
            terms.setting(tr("Round to"), unit_name, None, inputs.MONEY, tr("The smallest note or coin.")),
            terms.setting(tr("Cap chip chop"), "Cap", inputs.NO, inputs.YES_OR_NO, tr("Yes keeps it to first prize.")),
        ]
        for label, name, formula, style in (
            (tr("Prizes still in play"), "Prizes_in_play", when("_Prize_problem", "SUM(_In_play)"), look.RESULT),
            (tr("Everyone is sure of"), "Guarantee", when("_Problem", "INDEX(_In_play,_Left)"), look.RESULT),
            (tr("Left to play for, to the winner"), "Set_aside", when("_Problem", "_Aside"), look.RESULT),
            (tr("Paid now"), "Paid_now", when("_Agreed_problem", "SUM(_Agreed)"), look.TOTAL),
        ):
            self.sums.figure(label, name, formula, look.MONEY, style)
        page.gap()
        left, _, right = page.split(2, 1, len(_WIDTHS) - 3)
        self.prizes = Table(left, MOST_PLAYERS, beside=has_prize_inputs)
        paid = say("{place} (paid)", place="[#]")
        place = f'IF(AND([#]>_Left,_Left>1,[Posted]>0),{paid},[#]&"")'
        self.prizes.result(tr("Place"), "Places", place, may_shrink=True)
        self._players(Table(right, MOST_PLAYERS, beside=has_prize_inputs, height=_ROW_HEIGHT), sample)

    def _players(self, table: Table, sample: dict[int, int]) -> None:
        table.input(tr("Player"), "Players", [tr("Seat {number}", number=seat) for seat in sample], inputs.TEXT)
        self.stacks = table.input(tr("Stack"), "Stacks", sample.values(), inputs.chips_beside("_Stacks"))
        table.working("Names", player_name("Players", "Stacks"))
        total = "ROUND([Prize_paid]+[Bounty_paid],2)"
        table.result(tr("Agreed"), "Agreed", when("_Agreed_problem", total, "[Stacks]>0"), look.MONEY, look.TOTAL)
        self._negotiated = table.input(tr("Negotiated"), "Negotiated", [], amounts.BESIDE_PRIZES)
        self._bounties = table.input(tr("Bounty"), "Bounties", [], amounts.BESIDE_PRIZES)
        for title, name in amounts.METHODS.items():
            table.result(tr(title), name, when("_Problem", f"[{name}_rounded]", "[Stacks]>0"), look.MONEY)

    def finish(self, tournament: Tournament) -> None:
        book, page = self._book, self._page
        agreement.add_agreement(book, page)
        comparison.add_comparison(book, page)
        options.add_options(book, page, tournament, self._bounties)
        typed = [setting.problem for setting in self._typed]
        amounts.compute(book.work, tournament, f"_{self._unit_name}", self.stacks, self._negotiated, typed)

        off_by = book.work.value("_Off_by", "IF(_Chips_in_play=0,0,ROUND(SUM(_Stacks)-_Chips_in_play,6))")
        over, under = (
            say(sentence, total=fixed("SUM(_Stacks)", 0), gap=fixed("ABS(_Off_by)", 0))
            for sentence in (
                Phrase("stacks add up to {total}, which is {gap} more than the chips in play"),
                Phrase("stacks add up to {total}, which is {gap} less than the chips in play"),
            )
        )
        count = f"IF({off_by}>0,{over},{under})"
        miscount = flag(f"ABS({off_by})>{_COLOUR_UP}*_Chips_in_play", "The {count}; count again.", count=count)
        colour_up = flag(f"{off_by}<>0", "Note: the {count}, as after a colour-up.", count=count)
        page.status(
            ["_Agreed_problem", *amounts.proofs(), miscount],
            say("{_Left} players share {total}, and every deal adds up.", total=money("_Prizes_in_play")),
            [*amounts.warnings(), colour_up, *tournament.warnings],
            name="Deal_status",
        )
        currency.show_on(page)
