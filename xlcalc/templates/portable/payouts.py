"""`tournament/prize_pool.py`, a satellite's seats and equal top prizes, in ordinary formulas."""

from xlcalc.errors import Phrase
from xlcalc.reading.portions import LARGE, LARGEST_FEE
from xlcalc.templates.deal.players import MOST_PLAYERS
from xlcalc.templates.deal.rules import Shown
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import (
    AND,
    COUNTA,
    FIND,
    IF,
    INT,
    ISNUMBER,
    MATCH,
    MAX,
    MIN,
    MOD,
    NOT,
    OR,
    ROUND,
    SUM,
    SUMPRODUCT,
)
from xlcalc.templates.kit.inputs import YES, Input
from xlcalc.templates.kit.number_text import as_it_is, fixed
from xlcalc.templates.kit.sentences import Flag, flag, unless
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.payouts.terms import Night, PayTable
from xlcalc.templates.portable.grid import column_for
from xlcalc.templates.portable.prizes import by_shares, read_prizes
from xlcalc.templates.portable.rounding import cents, down, not_whole_cents
from xlcalc.tournament.posted_prizes import SHARES_OFF_BY

MOST_PLACES = MOST_PLAYERS
_AMOUNT, _SHARE, _EITHER = range(3)


def prize_pool(night: Night, before: Expr) -> Shown:
    work, till, options, money = night.book.work, night.till, night.options, night.till.money
    counts, prices, guaranteed = night.sales.counts, till.prices.number, till.guaranteed.number
    (fees, fee_in_doubt), (bounties, bounty_in_doubt) = (
        _part_of_price(night, typed, typed is till.fees) for typed in (till.fees, till.bounties)
    )
    taken, to_fees, to_bounties = (
        work.value("Till", ROUND(SUMPRODUCT(counts * each), 2)) for each in (prices, fees, bounties)
    )
    after, asked = work.value("After_fees", ROUND(taken - to_fees - to_bounties, 2)), options.deductions.number
    deductions = work.column("Deduction", asked.rows, lambda row: ROUND(asked[row] * IF(asked[row] < 1, after, 1), 2))
    collected = work.value("Collected", ROUND(after - SUM(deductions), 2))
    counted = IF(options.bounties_count == YES, to_bounties, 0)
    overlay = work.value("Overlay", ROUND(MAX(guaranteed - counted - collected, 0), 2))
    pool = work.value("Pool", ROUND(collected + overlay + ROUND(night.sales.added.number, 2), 2))
    takes_all = (counts > 0) * (fees + bounties > 0) * ((fees >= prices) + (fees + bounties > prices) > 0)
    problem = work.first_problem(
        "Pool_problem",
        before,
        not_whole_cents(night.unit),
        fee_in_doubt,
        bounty_in_doubt,
        till.prices.typo(
            (counts > 0) * (prices == 0) * (night.book.positions(counts.rows) > 1),
            Phrase("{where} is blank; type what each of those cost."),
        ),
        till.prices.typo(
            takes_all,
            Phrase("{where} is {typed}, and its fee and bounty take all of it; give the price with both included."),
        ),
        till.guaranteed.typo(
            AND(guaranteed > 0, guaranteed < prices[1]),
            Phrase("{where} is {typed}, less than one buy-in; type it in full, without a thousands mark."),
        ),
        flag(
            collected < 0,
            "The deductions come to {total}, more than the {collected} collected; lower them on the sheet Pay options.",
            total=money(SUM(deductions)),
            collected=money(after),
        ),
        flag(pool == 0, "Nothing is left for prizes; check the buy-in, or fill in the guaranteed pool."),
    )
    odd_money = ROUND(pool - down(pool, MIN(night.unit, 1)), 2)
    lines = [
        taken,
        to_fees,
        to_bounties,
        ROUND(SUM(deductions), 2),
        collected,
        overlay,
        pool,
        odd_money,
        ROUND(bounties[1], 2),
    ]
    return Shown(work.column("Takings", len(lines), lambda row: unless(problem, lines[row - 1])), problem)


def _part_of_price(night: Night, typed: Input, is_fee: bool) -> tuple[Working, Flag]:
    work, part, prices = night.book.work, typed.number, night.till.prices.number

    def meaning(row: int) -> Expr:
        is_own_cents = AND(is_fee, ROUND(100 * part[row], 6) == MOD(cents(prices[row]), 100))
        is_share = AND(prices[row] >= LARGE, part[row] <= (LARGEST_FEE if is_fee else 1))
        bare = IF(
            OR(part[row] <= 0, part[row] >= 1, prices[row] == 0, is_own_cents), _AMOUNT, IF(is_share, _SHARE, _EITHER)
        )
        return IF(ISNUMBER(typed[row]), bare, IF(ISNUMBER(FIND("%", typed[row])), _SHARE, _AMOUNT))

    meanings = work.column("Part_is", part.rows, meaning)
    amounts = work.column("Part", part.rows, lambda row: part[row] * IF(meanings[row] == _SHARE, prices[row], 1))
    row = MATCH(_EITHER, meanings, 0)
    return amounts, flag(
        MAX(meanings) == _EITHER,
        "{where} is {typed}, which could be {percent}% or an amount. Type '{percent}% for the share, which is {share}, "
        "or '{amount} for the amount, with the apostrophe.",
        where=typed.at(row),
        typed=as_it_is(part[row]),
        percent=as_it_is(ROUND(100 * part[row], 4)),
        share=fixed(part[row] * prices[row], 2),
        amount=fixed(part[row], 2),
    )


def pay_table(night: Night, before: Expr) -> PayTable:
    book, work, options = night.book, night.book.work, night.options
    pool, seat = work.value("To_post", night.to_post), work.value("Seat", ROUND(options.seat_value.number, 2))
    has_own = work.value("Has_own", COUNTA(options.own) > 0)
    by_grid = work.value("By_grid", AND(before == "", seat == 0, NOT(has_own)))
    own, grid = (
        read_prizes(book, options.own, pool, before),
        column_for(book, night.grid, night.entries, by_grid, MOST_PLACES),
    )

    def padded(column: Working, row: int) -> Value:
        return column[row] if row <= column.rows else 0

    shares = work.column("Share", options.own.rows, lambda row: own.shares[row] + padded(grid.shares, row))
    counts = work.column(
        "Share_count", shares.rows, lambda row: IF(shares[row] > 0, IF(has_own, 1, padded(grid.counts, row)), 0)
    )
    unread = work.value("Unread", IF(has_own, own.problem, grid.problem))
    of_shares, shares_problem = by_shares(book, shares, counts, MOST_PLACES, pool, night.unit, unread)
    seats = work.value("Seats", IF(seat > 0, INT(ROUND(pool / seat, 9)), 0))
    no_seat = flag(
        seats == 0,
        "A pool of {pool} does not buy one seat of {seat}; check both, or pay it out as cash.",
        pool=night.till.money(pool),
        seat=night.till.money(seat),
    )

    def prize(place: int) -> Expr:
        of_seats = IF(seats >= place, seat, IF(seats + 1 == place, ROUND(pool - seats * seat, 2), 0))
        return IF(seat > 0, of_seats, of_shares[place] + padded(own.amounts, place))

    base = work.column("Base", MOST_PLACES, prize)
    too_long = flag(base[MOST_PLACES] > 0, "This workbook has room for fewer than {most:,} places.", most=MOST_PLACES)
    is_equal = options.equal_top == YES
    problem = work.first_problem(
        "Base_problem",
        before,
        IF(seat > 0, no_seat, shares_problem),
        too_long,
        flag(
            AND(is_equal, base[2] == 0), "First and second are to be equal; pay at least two places, and fix neither."
        ),
    )
    top = _halved(night, base)
    posted = work.column(
        "Posted",
        MOST_PLACES,
        lambda place: IF(problem == "", IF(is_equal, top[place], base[place]) if place <= top.rows else base[place], 0),
    )
    moved = IF(
        AND(problem == "", shares[1] > 0),
        base[1] - pool * shares[1] / MAX(SUMPRODUCT(shares * counts), 1 - SHARES_OFF_BY),
        0,
    )
    return PayTable(posted, problem, work.value("Moved", ROUND(moved, 2)))


def _halved(night: Night, base: Working) -> Working:
    """The top three prizes, once first and second are equal."""
    work = night.book.work
    both = work.value("Top_two", base[1] + base[2])
    in_units = down(both / 2, night.unit)
    to_third = work.value("Odd_to_third", AND(base[3] > base[4], ROUND(base[3] + both - 2 * in_units, 2) <= in_units))
    half = work.value("Half", IF(to_third, in_units, down(both / 2)))
    prizes = [IF(to_third, half, both - half), half, base[3] + IF(to_third, both - 2 * half, 0)]
    return work.column("Equal_top", len(prizes), lambda place: ROUND(prizes[place - 1], 2))
