"""`tournament/posted_prizes.py` in ordinary formulas."""

from xlcalc.templates.deal.rules import ReadColumn
from xlcalc.templates.deal.terms import Deal
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Named
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import ABS, AND, IF, MAX, NOT, OR, ROUND, SUM, SUMPRODUCT, N, how_many
from xlcalc.templates.kit.inputs import Input
from xlcalc.templates.kit.number_text import amount, as_it_is
from xlcalc.templates.kit.sentences import Flag, flag
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.portable.rounding import down, nearest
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


def amounts(book: Book, prizes: Input, pool: Named, unit: Expr, before: Expr) -> ReadColumn:
    work, typed, money = book.work, prizes.number, SUM(pool)  # in Gnumeric, N of a blank is an error
    total, paid = SUM(typed), how_many(typed > 0)
    as_fractions = AND(MAX(typed) <= 1, OR(money > 0, total <= 1 + SHARES_OFF_BY))
    as_percent = AND(money >= LARGE_POOL, is_whole(total / 100))
    whole = work.value("Whole", IF(ABS(total - money) < CENT / 2, 0, IF(as_fractions, 1, IF(as_percent, 100, 0))))
    in_cents = work.column("In_cents", typed.rows, lambda row: ROUND(typed[row], 2))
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
    of_shares, problem = by_shares(book, shares, money, MAX(unit, CENT), problem)
    values = work.column(
        "Amounts", typed.rows, lambda row: IF(problem == "", IF(whole > 0, of_shares[row], in_cents[row]), 0)
    )
    return ReadColumn(values, problem)


def is_whole(total: Expr) -> Expr:
    return ROUND(ABS(total - 1) - SHARES_OFF_BY, 12) <= 0


def by_shares(book: Book, shares: Working, pool: Expr, unit: Expr, before: Expr) -> ReadColumn:
    """With no shares at all, it gives zeros and finds no problem."""
    work, rows = book.work, shares.rows
    total, paid = work.value("All_shares", SUM(shares)), work.value("Sharing", how_many(shares > 0))
    is_all = work.value("Is_all", is_whole(total))
    exact = work.column("Exact", rows, lambda row: IF(shares[row] > 0, pool * shares[row] / IF(is_all, total, 1), 0))
    near = work.column("Nearest", rows, lambda row: IF(exact[row] > 0, nearest(exact[row], unit), 0))
    goes_down = work.value("Goes_down", IF(is_all, ROUND(pool - SUM(near) + near[1], 2) < near[2], False))
    prizes = work.reserve("By_shares", rows)
    first = IF(is_all, ROUND(pool - SUM(prizes[2].to(prizes[rows])), 2), near[1])
    prizes.fill(lambda row: first if row == 1 else IF(goes_down, down(exact[row], unit), near[row]))
    problem = work.first_problem(
        "Shares_problem",
        before,
        flag(
            AND(paid > 0, NOT(is_all), OR(total > 1, paid < LONG_LIST)),
            "The percentages add up to {total}%; make them 100%.",
            total=as_it_is(ROUND(100 * total, 4)),
        ),
        flag(
            how_many(prizes > 0) < paid,
            "Place {place} would get nothing; round to a smaller unit, or pay fewer places.",
            place=how_many(prizes > 0) + 1,
        ),
    )
    return ReadColumn(prizes, problem)


def pay_bubble(deal: Deal, from_top: Expr, before: Expr) -> ReadColumn:
    work, posted, money = deal.book.work, deal.tournament.posted, deal.tournament.money
    bubble, paid = work.value("Bubble", ROUND(deal.rare.bubble.number, 2)), work.value("Posted", how_many(posted > 0))
    part = work.value("Part", IF(from_top > 0, down(bubble / from_top), 0))

    def prize(place: int) -> Expr:
        given_up = bubble - (from_top - 1) * part if place == 1 else IF(from_top >= place, part, 0)
        return IF(
            before == "", IF(paid + 1 == place, bubble, ROUND(N(posted[place]) - IF(paid >= place, given_up, 0), 2)), 0
        )

    prizes = work.column("Prizes", posted.rows, prize)
    overtaken = last_rise(deal.book, prizes)
    problem = work.first_problem(
        "Prizes_problem",
        before,
        flag(
            AND(bubble > 0, OR(from_top < 1, from_top > paid)),
            "The top few are {count} places, and {paid} are paid; change that on the sheet Deal options.",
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
