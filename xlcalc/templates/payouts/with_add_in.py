"""The prize pool and the pay table by xlcalc's formulas."""

from xlcalc.errors import Phrase
from xlcalc.reading.portions import LARGE
from xlcalc.templates.deal.rules import Shown
from xlcalc.templates.field import MOST_LEFT
from xlcalc.templates.kit.calls import Call, FromInput
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import (
    AND,
    CHOOSE,
    COUNTA,
    IF,
    IFERROR,
    MAX,
    OR,
    ROW,
    SUMPRODUCT,
    N,
)
from xlcalc.templates.kit.inputs import YES, is_blank
from xlcalc.templates.kit.sentences import Flag, flag, unless
from xlcalc.templates.payouts.terms import BY_GRID, Curve, Night, PayTable

MOST_PLACES = MOST_LEFT
_LEAST_TO_FIRST = 0.1  # of the pool: a first prize up to 100 that is less than this was meant as a percentage


def prize_pool(night: Night, before: Expr) -> Shown:
    till, options = night.till, night.options
    call = Call(
        "PAYOUT_POOL",
        counts=FromInput(night.sales.counts, till.counts),
        prices=till.prices,
        fees=till.fees,
        bounties=till.bounties,
        guaranteed=till.guaranteed,
        deductions=options.deductions,
        bounties_count=options.bounties_count,
        round_to=FromInput(night.unit, options.round_to),
        added=night.sales.added,
    )
    problem = night.book.work.first_problem("Pool_problem", before, call.why)
    return Shown(unless(problem, call), problem)


def pay_table(night: Night, before: Expr) -> PayTable:
    work, options, grid, curve = night.book.work, night.options, night.grid, night.options.curve
    assert curve
    # The names are short, since the add-in can enter an array formula again only up to 255 letters.
    pool, seat = work.value("Purse", night.to_post), options.seat_value
    has_own, by_grid = work.value("Has_own", COUNTA(options.own) > 0), work.value("By_grid", curve.pay_by == BY_GRID)
    has_fixed = COUNTA(curve.fixed_places, curve.fixed_prizes) > 0
    before = work.first_problem("Choice_problem", before, *_conflicts(night, curve, OR(has_own, by_grid), has_fixed))
    seats = Call("PAYOUT_SEATS", prize_pool=pool, seat_value=seat)
    own = Call("PAYOUT_AMOUNTS", prizes=options.own, prize_pool=pool, round_to=night.unit)
    layout = {"fields": grid.fields, "places": grid.places, "shares": grid.shares}
    of_grid = Call("PAYOUT_GRID", prize_pool=pool, entries=night.entries, round_to=night.unit, **layout)
    usual = _usual(night, curve, pool)

    kind = work.value("Kind", IF(seat.number > 0, 1, IF(has_own, 2, IF(by_grid, 3, 4))))
    tables = seats, own, of_grid, usual
    problem = work.first_problem("Base_problem", before, CHOOSE(kind, *(table.why for table in tables)))
    base = work.array("Base", MOST_PLACES, CHOOSE(work.value("Use", IF(problem == "", kind, 5)), *tables, 0))
    # Past its last prize an array formula shows #N/A, but a lone prize it repeats in every row.
    is_repeated = (base[1] >= pool) * (ROW(base) > ROW(base.corner))
    filled = work.array("Base_prizes", MOST_PLACES, IFERROR(base, 0) * (1 - is_repeated))
    too_long = flag(filled[MOST_PLACES] > 0, "This workbook has room for fewer than {most:,} places.", most=MOST_PLACES)
    adjusted = Call(
        "PAYOUT_ADJUST",
        prizes=filled,
        places=curve.fixed_places,
        amounts=curve.fixed_prizes,
        equal_top=options.equal_top,
        round_to=work.value("Step", IF(OR(has_own, by_grid), night.unit, options.round_to.number)),
    )
    is_adjusted = work.value("Is_adjusted", OR(has_fixed, options.equal_top == YES))
    problem = work.first_problem("Adjusted_problem", problem, too_long, IF(is_adjusted, adjusted.why, ""))
    posted = work.array("Posted", MOST_PLACES, IF(problem == "", IF(is_adjusted, adjusted, filled), 0))
    in_cents = (
        Call("PAYOUT_AMOUNTS", prizes=options.own, prize_pool=pool),
        Call("PAYOUT_GRID", prize_pool=pool, entries=night.entries, **layout),
    )
    by_shares = work.value("By_shares", IF(AND(problem == "", OR(kind == 2, kind == 3)), kind - 1, 3))
    unrounded = work.value("Unrounded", CHOOSE(by_shares, *map(MAX, in_cents), 0))
    return PayTable(posted, problem, work.value("Moved", IF(by_shares < 3, filled[1] - unrounded, 0)))


def _conflicts(night: Night, curve: Curve, is_house_s: Expr, has_fixed: Expr) -> list[Flag]:
    has_shape = curve.paid.number + curve.first_prize.number + curve.min_cash.number > 0
    first, options = curve.first_prize, night.options
    in_percent = (first >= 1) * (first <= 100) * (first < _LEAST_TO_FIRST * N(night.takings.pool)) > 0
    return [
        curve.min_cash.not_a_share(night.till.prices.number[1] >= LARGE),
        first.typo(
            in_percent, Phrase("{where} is {typed}, which looks like {typed}%; put % after it, or type the amount.")
        ),
        flag(
            AND(options.seat_value.number > 0, OR(has_shape, has_fixed)),
            "A satellite pays seats; clear the value of a seat, or all the other choices for the prizes.",
        ),
        flag(
            AND(is_house_s, has_shape),
            "The house's grid or your own prizes set every prize; clear the choices for the usual table.",
        ),
        flag(
            AND(first.number > 0, OR(has_fixed, options.equal_top == YES)),
            "First prize would move with the other choices; clear it, and fix place 1 instead.",
        ),
    ]


def _usual(night: Night, curve: Curve, pool: Expr) -> Call:
    """A first place that is fixed by hand shapes the table too."""
    work = night.book.work
    by_hand = SUMPRODUCT((curve.fixed_places.number == 1) * curve.fixed_prizes.number)
    first = work.value("First", IF(by_hand > 0, by_hand, IF(is_blank(curve.first_prize), "", curve.first_prize)))
    paid, least = (work.value(typed.text, IF(is_blank(typed), "", typed)) for typed in (curve.paid, curve.min_cash))
    return Call(
        "PAYOUT_USUAL",
        prize_pool=pool,
        entries=night.entries,
        buy_in=work.value("Buy_in", night.till.prices.number[1]),
        bounty=work.value("Bounty", N(night.takings.bounty)),
        paid=FromInput(paid, curve.paid),
        first_prize=FromInput(first, curve.first_prize),
        min_cash=FromInput(least, curve.min_cash),
        round_to=night.options.round_to,
    )
