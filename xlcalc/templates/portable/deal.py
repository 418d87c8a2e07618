"""`tournament/settlement.py` and `deals.py` in ordinary formulas, with the rest of a deal's rules."""

from collections.abc import Callable
from typing import NamedTuple

from xlcalc.reading.choices import BLEND, BY_ICM, EVENLY
from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.outcome import DealResults
from xlcalc.templates.deal.players import MOST_DEALING, NOT_IN_THE_DEAL
from xlcalc.templates.deal.seats import Seats
from xlcalc.templates.deal.terms import (
    BlendWith,
    Cap,
    EvenShare,
    Method,
    PaidBy,
    RoundDown,
    SecondMethod,
    SetAside,
    Tip,
)
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import ABS, AND, IF, MATCH, MAX, MIN, OR, ROUND, SUM, SUMPRODUCT, N, how_many
from xlcalc.templates.kit.inputs import YES, is_blank
from xlcalc.templates.kit.number_text import as_it_is
from xlcalc.templates.kit.sentences import Flag, flag, unless
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.portable.icm import add_icm
from xlcalc.templates.portable.players import at_seats, bounties, chips, in_rows
from xlcalc.templates.portable.prizes import amounts, pay_bubble
from xlcalc.templates.portable.rounding import cents, down, make_payable, nearest, up_to_a_cent
from xlcalc.tournament.rounding import CENT
from xlcalc.tournament.settlement import TIP_PARTS

__all__ = ["amounts", "bounties", "chips", "pay_bubble", "settle_deal", "share_one_prize"]

_NOTHING = 1e-9  # of money
_NO_FIGURE = -1


class _Prizes(NamedTuple):
    """Those in play, once the money left to play for is taken off."""

    lowered: Working
    total: Working
    sure: Working
    top: Working
    set_aside: Working
    problem: Working


def settle_deal(
    deal: Deal, chips: Working, seats: Seats, paid_by: Expr, bounties: Working, before: Expr
) -> DealResults:
    book, work, method = deal.book, deal.book.work, deal[Method].choice
    in_table, chips, left = chips, at_seats(seats, "Seat_chips", chips), seats.count
    prizes = _prizes(deal, left, before)
    by_icm, too_far_apart = add_icm(work, chips, prizes.lowered, prizes.problem)
    even_share = IF(is_blank(deal[EvenShare]), 0.5, deal[EvenShare].number)
    not_a_share = flag(
        even_share > 1,
        '{label} is "{typed}"; use 0% to 100%.',
        label=deal[EvenShare].label,
        typed=as_it_is(deal[EvenShare]),
    )
    problem = work.first_problem("Split_problem", prizes.problem, too_far_apart, not_a_share)
    seated = _column(deal, "Seated_chips", lambda row: IF(problem == "", chips[row], 0))
    by_chips = _by_chips(deal, seated, left, prizes)
    evenly = _column(deal, "Evenly", lambda row: IF(seated[row] > 0, SUM(prizes.lowered) / left, 0))

    even = work.value("Even", IF(method == BLEND, even_share, IF(method == EVENLY, 1, 0)))
    uses_icm = work.value("Uses_ICM", IF(method == BLEND, deal[BlendWith].choice, method) == BY_ICM)
    split = _column(
        deal,
        "Split",
        lambda row: IF(seated[row] > 0, even * evenly[row] + (1 - even) * IF(uses_icm, by_icm[row], by_chips[row]), 0),
    )
    payer = IF(N(paid_by) == 0, 0, paid_by if chips is in_table else MATCH(paid_by, seats.rows, 0))
    stray = deal.players.negotiated.typo((deal.players.negotiated.number > 0) * (in_table == 0), NOT_IN_THE_DEAL)
    problem = work.first_problem("Stray_problem", problem, stray)
    paid, tip, problem = _after_the_split(deal, seated, seats, split, prizes, payer, problem)

    def shown(name: str, column: Working, on_top: Value = 0) -> Expr:
        return unless(problem, IF(in_table > 0, ROUND(in_rows(seats, name, column) + on_top, 2), ""))

    by_method = [
        shown("Chop", make_payable(book, exact, seated, deal.unit, prizes.sure, prizes.top))
        for exact in (by_icm, by_chips, evenly)
    ]
    figures = [prizes.total, prizes.sure, up_to_a_cent(prizes.top), prizes.set_aside, tip]
    summary = work.column("Summary", len(figures), lambda row: unless(problem, figures[row - 1]))
    return DealResults(shown("Agreed", paid, bounties), summary, by_method, problem)


def _column(deal: Deal, name: str, formula: Callable[[int], Value]) -> Working:
    return deal.book.work.column(name, MOST_DEALING, formula)


def _prizes(deal: Deal, left: Working, before: Expr) -> _Prizes:
    """The money comes off first prize, and past the gap to second it lowers the top prizes together."""
    work, typed, money = deal.book.work, deal[SetAside].number, deal.tournament.money
    in_play = _column(deal, "In_play", lambda place: IF(left >= place, N(deal.prizes[place]), 0))
    total, sure = work.value("All_in_play", ROUND(SUM(in_play), 2)), work.value("Sure", IF(left == 0, 0, in_play[left]))
    above = work.value("Above_sure", ROUND(total - left * sure, 2))
    asked = work.value("Asked", typed * IF(typed < 1, total, 1))
    too_much = flag(
        ROUND(asked - above, 6) > 0,
        "Left to play for is {asked}, but only {most} is above what everyone is sure of; leave less to play for.",
        asked=money(asked),
        most=money(above),
    )
    aside = work.value("Aside", IF(typed < 1, MIN(nearest(asked, deal.unit), down(above, deal.unit)), ROUND(asked, 2)))
    levels = _column(
        deal, "Level", lambda place: IF(left >= place, (SUM(in_play[1].to(in_play[place])) - aside) / place, 0)
    )
    top = work.value("Top", MAX(levels, sure))
    lowered = _column(deal, "Lowered", lambda place: MIN(in_play[place], top))
    return _Prizes(lowered, total, sure, top, aside, work.first_problem("Aside_problem", before, too_much))


def _by_chips(deal: Deal, chips: Working, left: Working, prizes: _Prizes) -> Working:
    """With the cap, some leaders are at first prize and the rest get one price a chip. Each player's row has that
    price if just the larger stacks are capped, and the right one is the highest.
    """
    spare, is_capped = deal.book.work.value("Spare", SUM(prizes.lowered) - left * prizes.sure), deal[Cap] == YES

    def price(row: int) -> Expr:
        to_leaders = (prizes.top - prizes.sure) * how_many(chips > chips[row])
        return IF(AND(is_capped, chips[row] > 0), (spare - to_leaders) / SUMPRODUCT(chips * (chips <= chips[row])), 0)

    prices = _column(deal, "Price", price)

    def amount(row: int) -> Expr:
        capped = MIN(prizes.sure + MAX(prices) * chips[row], prizes.top)
        return IF(chips[row] > 0, IF(is_capped, capped, prizes.sure + spare * chips[row] / SUM(chips)), 0)

    return _column(deal, "By_chips", amount)


def _after_the_split(
    deal: Deal, chips: Working, seats: Seats, split: Working, prizes: _Prizes, paid_by: Expr, before: Expr
) -> tuple[Working, Working, Working]:
    """Negotiation, the tip and rounding. Returns what each player is paid, the tip, and the first problem."""
    work, typed = deal.book.work, deal.players.negotiated
    asked_for = work.array("Asked_for", typed.rows, IF(is_blank(typed), _NO_FIGURE, ROUND(typed.number, 2)))
    asked_for = at_seats(seats, "Seat_asks_for", asked_for)
    free = _column(deal, "Free_chips", lambda row: IF(asked_for[row] == _NO_FIGURE, chips[row], 0))
    figures = _column(deal, "Figure", lambda row: IF(chips[row] > free[row], asked_for[row], 0))
    paid_now = work.value("To_pay", ROUND(prizes.total - prizes.set_aside, 2))
    others, problems = _negotiate(deal, chips, free, figures, split, prizes.sure, paid_by)

    asked = deal[Tip].number
    exact_tip = work.value("Tip_exact", cents(asked * IF(asked < 1, paid_now, 1)) / 100)
    tip = work.value("Tip_asked", IF(asked < 1, _first_near(exact_tip, nearest(exact_tip, deal.unit)), exact_tip))
    too_much = flag(
        AND(tip > 0, tip >= paid_now),
        "The tip comes to {tip}, and the players share only {total}; give less.",
        tip=deal.tournament.money(tip),
        total=deal.tournament.money(paid_now),
    )
    problem = work.first_problem(
        "Problem", before, *problems, _past_the_cap(deal, seats, figures, others, prizes.top), too_much
    )
    has_tip = work.value("Has_tip", AND(problem == "", tip > 0))
    has_others = work.value("Has_others", cents(SUM(others)) > 0)
    step = work.value("Tip_step", IF(has_others, deal.unit, CENT))
    parts = _column(deal, "Part_of_tip", lambda row: IF(has_tip, cents(figures[row] * tip / paid_now) / 100, 0))
    lower = _column(deal, "Part_in_units", lambda row: down(parts[row], step))
    net = _column(
        deal, "Net_figure", lambda row: ROUND(figures[row] - _first_near(parts[row], lower[row], lower[row] + step), 2)
    )
    kept = work.value("Kept", IF(AND(has_tip, has_others), (paid_now - tip - SUM(net)) / SUM(others), 1))
    exact = _column(deal, "After_tip", lambda row: others[row] * kept)
    sure, first = (
        work.value("Net_sure", down(prizes.sure * kept)),
        work.value("Net_first", up_to_a_cent(prizes.top * kept)),
    )
    rounded = make_payable(deal.book, exact, free, deal.unit, sure, first, only_down=deal[RoundDown] == YES)
    paid = _column(deal, "Prize_paid", lambda row: net[row] + rounded[row])
    to_dealers = IF(OR(asked > 0, deal[RoundDown] == YES), ROUND(paid_now - SUM(paid), 2), 0)
    return paid, work.value("To_dealers", to_dealers), problem


def _first_near(exact: Expr, *in_units: Expr) -> Expr:
    first, *others = in_units
    is_near = TIP_PARTS * ABS(cents(first) - cents(exact)) <= cents(exact)
    return IF(is_near, first, _first_near(exact, *others) if others else exact)


def _past_the_cap(deal: Deal, seats: Seats, figures: Working, others: Working, first_prize: Expr) -> Flag:
    most, first, money = MAX(figures, others), up_to_a_cent(first_prize), deal.tournament.money
    rows = deal.book.positions(figures.rows) if seats.table_rows == figures.rows else seats.rows
    row = SUMPRODUCT(MAX((figures + others == most) * rows))
    return flag(
        AND(deal[Cap] == YES, cents(most) > cents(first)),
        "With the negotiated figures, the player in row {row} gets {amount}, more than the cap of {first}; change "
        "them, or do without the cap.",
        row=deal.players.stacks.row_of(row),
        amount=money(most),
        first=money(first),
    )


def _negotiate(
    deal: Deal, chips: Working, free: Working, figures: Working, split: Working, sure: Expr, paid_by: Expr
) -> tuple[Working, list[Flag]]:
    """What those without a figure get, before any tip or rounding."""
    work, money = deal.book.work, deal.tournament.money
    count = work.value("Figures", how_many(chips > free))
    payer = work.value("Paying", IF(count > 0, paid_by, 0))
    by_all = work.value("By_all", AND(count > 0, payer == 0))
    spare = work.value("For_the_others", ROUND(SUM(split) - SUM(figures) - sure * how_many(free > 0), 2))
    above = work.value("Others_above", SUMPRODUCT((free > 0) * (split - sure)))
    extra = work.value("Extra", SUM(figures) - SUMPRODUCT((chips > free) * split))

    def amount(row: int) -> Expr:
        scaled = sure + IF(above < _NOTHING, 0, spare * MAX(split[row] - sure, 0) / above)
        return IF(free[row] > 0, IF(by_all, scaled, split[row] - IF(payer == row, extra, 0)), 0)

    others, total = _column(deal, "Others_get", amount), money(SUM(figures))
    return others, [
        flag(
            AND(by_all, spare < 0),
            "The negotiated amounts come to {total}, which is {gap} more than is left once the others have what they "
            "are sure of; lower them.",
            total=total,
            gap=money(-spare),
        ),
        flag(
            AND(by_all, spare > 0, above < _NOTHING),
            "The negotiated amounts come to {total}, which leaves {gap} that nobody else can take; "
            "raise them, or clear one.",
            total=total,
            gap=money(spare),
        ),
        flag(
            IF(payer > 0, free[payer] == 0, False),
            "{player} has a negotiated figure, and so cannot pay for them; name one of the others.",
            player=deal[PaidBy],
        ),
        flag(
            IF(payer > 0, cents(others[payer]) < cents(sure), False),
            "Paying for the negotiated figures leaves {player} with less than the {sure} that everyone is sure of; "
            "lower them, or let all the others pay.",
            player=deal[PaidBy],
            sure=money(sure),
        ),
    ]


def share_one_prize(deal: Deal, chips: Working, prize: Expr, unit: Expr) -> Working:
    """With one prize, ICM is by chips."""
    money, is_even = N(prize), deal[SecondMethod] == EVENLY

    def exact(seat: int) -> Expr:
        return IF(chips[seat] > 0, money * IF(is_even, 1 / how_many(chips > 0), chips[seat] / SUM(chips)), 0)

    return make_payable(deal.book, _column(deal, "Second_exact", exact), chips, unit, 0, money)
