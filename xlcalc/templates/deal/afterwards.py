"""The sheet After the deal: the check number, who finished where, and what became of the money left to play for."""

from typing import NamedTuple

from xlcalc.errors import Phrase
from xlcalc.formulas.reading.choices import BY_CHIPS, EVENLY
from xlcalc.templates.deal.rules import Rules
from xlcalc.templates.deal.settling import HALF_A_CENT, Outcome
from xlcalc.templates.deal.terms import MOST_PLAYERS, Deal
from xlcalc.templates.kit import inputs, look
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import (
    ABS,
    AND,
    COUNTA,
    IF,
    ISNUMBER,
    MAX,
    NOT,
    OR,
    ROUND,
    SUM,
    SUMPRODUCT,
    TRIM,
    N,
    how_many,
    row_with,
)
from xlcalc.templates.kit.inputs import is_blank
from xlcalc.templates.kit.number_text import fixed
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Table
from xlcalc.templates.kit.sentences import Flag, flag, say
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working
from xlcalc.tournament.chip_count import COLOUR_UP

MOST_LISTED = 200
"""Places with a name of their own, which is enough for 1,300 entries."""
_SECOND_DEAL = 10


class Ending(NamedTuple):
    """How the tournament ended. `totals`, `later_chips` and `typed_places` have a row for each of the sheet Deal's."""

    totals: Working
    later: Working
    """How much of the money that was left to play for is in the totals."""
    later_chips: Working
    typed_places: Working
    finishers: Working
    still_to_play_for: Working


class Afterwards:
    def __init__(self, deal: Deal) -> None:
        aside = tr(
            "Once the Agreement is signed, type its check number, and leave the sheet Deal as it is. Type each name "
            "beside the place in which that player finishes: first place wins the money left to play for. If the "
            "players share that money instead, type their names and their stacks now, under Second deal."
        )
        self._deal, self.page = deal, Page(deal.book, Phrase("After the deal"), tr("To the last hand"), aside)
        self._form = form = Form(self.page, 30, 20)
        hint = tr("From the signed Agreement. Any later change to the deal then turns red.")
        self._signed = form.input(tr("Check number, once signed"), "Signed_as", inputs.Entry("0", whole=True), hint)
        self._method = form.input(tr("A second deal is by"), "Second_method", inputs.one_of(BY_CHIPS, EVENLY))
        a_player = inputs.TEXT._replace(offers=deal.players.names)
        places = Table(self.page, min(deal.tournament.posted.rows, MOST_LISTED))
        places.numbering(tr("Place"), "Finishing_places", 6.5)
        self._finishers = places.input(tr("Finished here"), "Finishers", a_player, 22)
        second = Table(self.page, _SECOND_DEAL)
        self._names = second.input(tr("Second deal"), "Second_players", a_player, 18)
        self._stacks = second.input(tr("Stack now"), "Second_stacks", inputs.CHIPS, 12)
        self._agreed = second.result(tr("Gets"), "Second_agreed", look.MONEY_OR_BLANK, 13, look.TOTAL)
        self.is_signed = NOT(is_blank(self._signed))

    def changed_since_signing(self, check_number: Working) -> Flag:
        return flag(
            AND(self.is_signed, self._signed.number != check_number),
            "This is not the deal that was signed as number {signed}; undo what has changed since, and type any "
            "knockouts on the sheet After the deal. For a new deal, clear that number there.",
            signed=self._signed,
        )

    def fill(self, rules: Rules, outcome: Outcome, deal_page: Page, prizes_trouble: Expr, no_prizes: Flag) -> Ending:
        deal, work = self._deal, self._deal.book.work
        aside = N(outcome.summary.set_aside)
        has_deal = work.value("Has_deal", COUNTA(deal.players.stacks) + self.is_signed > 0)
        finishers = work.array("Finishers", self._finishers.rows, TRIM(self._finishers))
        found = row_with(outcome.names, finishers)
        typed_places = work.array("Typed_places", MOST_PLAYERS, IF(outcome.names == "", 0, found))
        has_second = work.value("Has_second", COUNTA(self._names, self._stacks) > 0)
        chips, second_problem = self._second_deal(rules, outcome, has_second)

        row = row_with(outcome.names, work.array("Second_names", _SECOND_DEAL, TRIM(self._names)))
        second_rows = work.array("Second_rows", MOST_PLAYERS, IF(outcome.names == "", 0, row))
        later_chips = work.array("Later_chips", MOST_PLAYERS, _picked(second_rows, chips))
        shared = _picked(
            second_rows, work.array("Second_paid", _SECOND_DEAL, IF(ISNUMBER(self._agreed), self._agreed, 0))
        )
        first = SUMPRODUCT((typed_places == 1) * deal.book.positions(MOST_PLAYERS))
        winner = work.value("Winner", IF(OR(has_second, how_many(typed_places == 1) != 1), "", first))
        totals = rules.pay_the_rest(deal, outcome.paid, aside, winner, work.array("Shared", MOST_PLAYERS, shared))
        later = work.value("Later", ROUND(SUM(totals) - SUM(outcome.paid), 2))
        seated = how_many(later_chips > 0)
        problems = [
            prizes_trouble,
            *self._form.slips,
            Flag(has_deal * (deal_page.trouble != "") > 0, deal_page.trouble),
            flag(AND(has_second, aside == 0), "Nothing was left to play for; clear the second deal."),
            Flag(has_second * (second_problem != "") > 0, second_problem),
            flag(
                seated != how_many(chips > 0),
                "Give each stack of the second deal the name of one player who signed the first, and each only once.",
            ),
            self._misplaced(outcome, finishers),
            flag(
                AND(has_second, ABS(later - aside) > HALF_A_CENT),
                "The totals differ from the prizes; do not pay yet.",
            ),
        ]
        recount = flag(
            AND(has_second, ABS(SUM(chips) - SUM(outcome.chips)) > COLOUR_UP * SUM(outcome.chips)),
            "Note: the second deal has {now} chips, and the first had {before}.",
            now=fixed(SUM(chips)),
            before=fixed(SUM(outcome.chips)),
        )
        unsigned = flag(
            AND(has_deal, NOT(self.is_signed)),
            "Note: once the Agreement is signed, type its check number on the sheet After the deal. If there is no "
            "deal, clear the stacks.",
        )
        unpaid = work.value("Still_to_play_for", ROUND(aside - later, 2))
        not_won = flag(
            AND(self.is_signed, unpaid > 0),
            "Note: {amount} is still to play for. On the sheet After the deal, type the winner beside place 1, or a "
            "second deal.",
            amount=deal.tournament.money(unpaid),
        )
        summary = say("the sheet Final has what everyone is paid.")
        self.page.status(problems, summary, [unsigned, not_won, recount], waiting=no_prizes)
        return Ending(totals, later, later_chips, typed_places, finishers, unpaid)

    def _second_deal(self, rules: Rules, outcome: Outcome, in_use: Working) -> tuple[Working, Working]:
        deal, aside = self._deal, outcome.summary.set_aside
        # With nothing to share there is no call. The sentence is never shown.
        unused = Flag(NOT(AND(in_use, N(aside) > 0)), "-")
        before = deal.book.work.first_problem("Second_typed_problem", unused, *self._stacks.slips, *self._method.slips)
        total = SUM(self._stacks.number)
        confirmed = IF(ABS(total - SUM(outcome.chips)) <= COLOUR_UP * total, total, 0)
        chips, problem = rules.chips(
            deal, self._names, self._stacks, deal.book.work.value("Second_count", confirmed), before
        )
        agreed, problem = rules.share_one_prize(deal, chips, aside, self._method, problem)
        self._agreed.show(agreed)
        return chips, problem

    def _misplaced(self, outcome: Outcome, finishers: Working) -> Flag:
        places = self._deal.book.positions(finishers.rows)
        work = self._deal.book.work
        is_signer = work.array("In_the_deal", finishers.rows, row_with(finishers, outcome.names)) > 0
        is_first_time = work.array("First_time", finishers.rows, row_with(finishers, finishers)) == places
        fits = (places <= outcome.left) * is_signer * is_first_time + (places > outcome.left) * (1 - is_signer)
        wrong = work.value("Misplaced", SUMPRODUCT(MAX((finishers != "") * (1 - fits) * places)))
        return flag(
            wrong > 0,
            '"{name}" cannot be in place {place}; the first {left} places are for those in the deal, once each.',
            name=finishers[wrong],
            place=wrong,
            left=outcome.left,
        )


def _picked(rows: Working, column: Working) -> Expr:
    """For each of `rows`, that row of the column, or 0 for row 0. INDEX takes no list of rows in older Excel."""
    first, *others = ((rows == row) * column[row] for row in range(1, column.rows + 1))
    return sum(others, first)
