"""`tournament/posted_prizes.py` in ordinary formulas."""

from typing import NamedTuple

from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.rules import ReadColumn
from xlcalc.templates.deal.terms import Bubble
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Named
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import ABS, AND, IF, INT, MAX, MIN, NOT, OR, ROUND, SUM, SUMPRODUCT, N, how_many
from xlcalc.templates.kit.inputs import Input
from xlcalc.templates.kit.number_text import amount, as_it_is
from xlcalc.templates.kit.sentences import Flag, flag
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.portable.percentages import SharingOut
from xlcalc.templates.portable.rounding import cents, evenly, nearest, not_whole_cents, step
from xlcalc.tournament.posted_prizes import LARGE_POOL, LONG_LIST, SHARES_OFF_BY
from xlcalc.tournament.rounding import CENT


def last_rise(book: Book, prizes: Working) -> Working:
    """The last place that gets more than the one above it, or 0."""
    upper, lower = prizes[1].to(prizes[prizes.rows - 1]), prizes[2].to(prizes[prizes.rows])
    return book.work.value("Rise", SUMPRODUCT(MAX((lower > upper) * (book.positions(prizes.rows - 1) + 1))))


def not_a_pay_table(book: Book, typed: Input) -> list[Flag]:
    prizes = typed.number
    place = last_rise(book, prizes)
    return [
        flag(
            MAX(prizes) == 0,
            "{label} has no prize for place 1; list the prizes from first place down.",
            label=typed.label,
        ),
        flag(
            place > 0,
            "{label} gives {prize} to place {place} (row {row}), more than the place above it gets; "
            "list the prizes from first place down, without a gap.",
            label=typed.label,
            prize=as_it_is(prizes[place]),
            place=place,
            row=typed.row_of(place),
        ),
    ]


class TypedPrizes(NamedTuple):
    """One of the two columns is all zeros."""

    amounts: Working
    shares: Working
    problem: Working


def amounts(book: Book, prizes: Input, pool: Named, unit: Expr, before: Expr) -> ReadColumn:
    work, typed = book.work, read_prizes(book, prizes, pool, before)
    counts = work.column("One_place", prizes.rows, lambda row: IF(typed.shares[row] > 0, 1, 0))
    of_shares, problem = by_shares(book, typed.shares, counts, prizes.rows, SUM(pool), MAX(unit, CENT), typed.problem)
    values = work.column("Amounts", prizes.rows, lambda row: IF(problem == "", of_shares[row] + typed.amounts[row], 0))
    return ReadColumn(values, problem)


def read_prizes(book: Book, prizes: Input, pool: Named, before: Expr) -> TypedPrizes:
    work, typed, money = book.work, prizes.number, SUM(pool)  # in Gnumeric, N of a blank is an error
    total, paid = SUM(typed), how_many(typed > 0)
    as_fractions = AND(MAX(typed) <= 1, OR(money > 0, total <= 1 + SHARES_OFF_BY))
    as_percent = AND(money >= LARGE_POOL, is_whole(total / 100))
    whole = work.value("Whole", IF(ABS(total - money) < CENT / 2, 0, IF(as_fractions, 1, IF(as_percent, 100, 0))))
    in_cents = work.column("In_cents", typed.rows, lambda row: IF(whole > 0, 0, ROUND(typed[row], 2)))
    over = work.value("Over", IF(OR(whole > 0, money == 0), 0, ROUND(SUM(in_cents) - money, 2)))
    sums = {"total": amount(SUM(in_cents)), "gap": amount(ABS(over))}
    problem = work.first_problem(
        "Amounts_problem",
        before,
        *not_a_pay_table(book, prizes),
        flag(
            AND(whole > 0, money == 0),
            "First prize is {percent}%, which is a share; fill in the prize pool, or type the prizes as amounts.",
            percent=as_it_is(ROUND(100 * typed[1], 4)),
        ),
        flag(over > 0, "The prizes add up to {total}, which is {gap} more than the prize pool; check both.", **sums),
        flag(
            AND(over < 0, paid < LONG_LIST),
            "The prizes add up to {total}, which is {gap} less than the prize pool; list every paid place, "
            "and put % after any percentages.",
            **sums,
        ),
    )
    shares = work.column("Shares", typed.rows, lambda row: IF(AND(problem == "", whole > 0), typed[row] / whole, 0))
    return TypedPrizes(in_cents, shares, problem)


def is_whole(total: Expr) -> Expr:
    return ROUND(ABS(total - 1) - SHARES_OFF_BY, 12) <= 0


def by_shares(
    book: Book, shares: Working, counts: Working, places: int, pool: Expr, unit: Expr, before: Expr
) -> ReadColumn:
    """A prize for each of so many `places`. `counts` has those in each row of `shares`. With none, it gives zeros."""
    work, rows = book.work, shares.rows
    total, paid = work.value("All_shares", SUMPRODUCT(shares * counts)), work.value("Sharing", SUM(counts))
    is_all = work.value("Is_all", is_whole(total))
    scaled = work.column("Scaled", rows, lambda row: IF(is_all, shares[row] / total, 0))
    sharing = SharingOut(book, scaled, counts, pool, unit)
    last = work.reserve("Last_place", rows)
    last.fill(lambda row: last.above(row) + counts[row])

    def prize(place: int) -> Expr:
        row = how_many(last < place) + 1
        top = evenly(sharing.prizes.for_the_top, sharing.at_the_top, place)
        in_cents = IF(sharing.at_the_top >= place, top, sharing.prizes.lower[row])
        return IF(paid >= place, IF(is_all, in_cents / 100, nearest(pool * shares[row], unit)), 0)

    prizes = work.column("By_shares", places, prize)
    rise = last_rise(book, prizes)
    problem = work.first_problem(
        "Shares_problem",
        before,
        flag(
            AND(paid > 0, NOT(is_all), OR(total > 1, paid < LONG_LIST)),
            "The percentages add up to {total}%; make them 100%.",
            total=as_it_is(ROUND(100 * total, 4)),
        ),
        flag(
            OR(how_many(prizes > 0) < MIN(paid, places), rise > 0),
            "Place {place} would get nothing, or less than the place below it; round to a smaller unit, or pay fewer "
            "places.",
            place=IF(rise > 0, rise - 1, how_many(prizes > 0) + 1),
        ),
    )
    return ReadColumn(prizes, problem)


def pay_bubble(deal: Deal, from_top: Expr, before: Expr) -> ReadColumn:
    """`from_top` already takes in the prizes that equal the last of them."""
    work, posted, money = deal.book.work, deal.tournament.posted, deal.tournament.money
    bubble, paid = work.value("Bubble", ROUND(deal[Bubble].number, 2)), work.value("Posted", how_many(posted > 0))
    is_paid = work.value("Bubble_is_paid", AND(before == "", bubble > 0, from_top >= 1, from_top <= paid))
    unit = work.value("Bubble_unit", step(deal.prize_unit))
    units = INT(cents(bubble) / unit)
    each = work.value("Units_each", IF(is_paid, INT(units / from_top), 0))
    one_more = work.value("One_more", IF(is_paid, how_many(posted > posted[units - each * from_top + 1]), 0))
    is_top = (posted > 0) * (posted > posted[1] - 1.5 * CENT)
    at_the_top = work.value("Equal_at_the_top", MAX(SUMPRODUCT(is_top), 1))
    from_the_others = unit * (each * (from_top - at_the_top) + MAX(one_more - at_the_top, 0))
    for_the_top = work.value("Top_keeps", cents(SUMPRODUCT(is_top * posted) - bubble) + from_the_others)

    def prize(place: int) -> Expr:
        lower = cents(posted[place]) - IF(from_top >= place, unit * (each + IF(one_more >= place, 1, 0)), 0)
        kept = IF(at_the_top >= place, evenly(for_the_top, at_the_top, place), lower) / 100
        return IF(is_paid, IF(paid + 1 == place, bubble, kept), IF(before == "", N(posted[place]), 0))

    prizes = work.column("Prizes", posted.rows, prize)
    overtaken = last_rise(deal.book, prizes)
    problem = work.first_problem(
        "Prizes_problem",
        before,
        not_whole_cents(IF(is_paid, deal.prize_unit, 0)),
        flag(
            AND(bubble > 0, OR(from_top < 1, from_top > paid)),
            "The top few are {count} places, and {paid} are paid; take the bubble's money from fewer.",
            count=from_top,
            paid=paid,
        ),
        flag(
            overtaken > 0,
            "With {amount} for the bubble, place {place} would get less than the place below it; "
            "pay less, or take it from other prizes.",
            amount=money(bubble),
            place=overtaken - 1,
        ),
    )
    return ReadColumn(prizes, problem)
