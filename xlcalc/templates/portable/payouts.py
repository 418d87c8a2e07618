"""`tournament/prize_pool.py`, `house_grid.py`, a satellite's seats and equal top prizes, in ordinary formulas."""

from xlcalc.errors import Phrase
from xlcalc.formulas.reading.portions import LARGE, LEAST_TAKEN, MOST_TAKEN
from xlcalc.templates.deal.afterwards import MOST_LISTED
from xlcalc.templates.deal.rules import ReadColumn, Shown
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import (
    AND,
    COUNT,
    COUNTA,
    IF,
    INDEX,
    INT,
    MAX,
    MIN,
    NOT,
    OR,
    ROUND,
    SUM,
    SUMPRODUCT,
    how_many,
)
from xlcalc.templates.kit.inputs import YES, Input
from xlcalc.templates.kit.number_text import as_it_is
from xlcalc.templates.kit.sentences import Flag, flag, unless
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.payouts import grid as house
from xlcalc.templates.payouts.terms import Night
from xlcalc.templates.portable.prizes import amounts, by_shares, is_whole, last_rise
from xlcalc.templates.portable.rounding import down, not_whole_cents

MOST_PLACES = MOST_LISTED


def prize_pool(night: Night, before: Expr) -> Shown:
    work, till, options, money = night.book.work, night.till, night.options, night.till.money
    counts, prices, guaranteed = till.counts.number, till.prices.number, till.guaranteed.number
    (fees, fee_in_doubt), (bounties, bounty_in_doubt) = (
        _part_of_price(night, typed) for typed in (till.fees, till.bounties)
    )
    taken, to_fees, to_bounties = (
        work.value("Till", ROUND(SUMPRODUCT(counts * each), 2)) for each in (prices, fees, bounties)
    )
    after, asked = work.value("After_fees", ROUND(taken - to_fees - to_bounties, 2)), options.deductions.number
    deductions = work.column("Deduction", asked.rows, lambda row: ROUND(asked[row] * IF(asked[row] < 1, after, 1), 2))
    collected = work.value("Collected", ROUND(after - SUM(deductions), 2))
    counted = IF(options.bounties_count == YES, to_bounties, 0)
    overlay = work.value("Overlay", ROUND(MAX(guaranteed - counted - collected, 0), 2))
    pool = work.value("Pool", ROUND(collected + overlay, 2))
    takes_all = (counts > 0) * (fees + bounties > 0) * ((fees >= prices) + (fees + bounties > prices) > 0)
    problem = work.first_problem(
        "Pool_problem",
        before,
        not_whole_cents(night.unit),
        fee_in_doubt,
        bounty_in_doubt,
        flag(counts[1] == 0, "Type the number of entries and the buy-in."),
        till.prices.slip(
            (counts > 0) * (prices == 0) * (night.book.positions(counts.rows) > 1),
            Phrase("{where} is blank; type what each of those cost."),
        ),
        till.prices.slip(
            takes_all,
            Phrase("{where} is {typed}, and its fee and bounty take all of it; give the price with both included."),
        ),
        till.guaranteed.slip(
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


def _part_of_price(night: Night, typed: Input) -> tuple[Working, Flag]:
    part, prices = typed.number, night.till.prices.number
    amounts = night.book.work.column(
        "Part", part.rows, lambda row: part[row] * IF(AND(part[row] < 1, prices[row] >= LARGE), prices[row], 1)
    )
    in_doubt = (prices < LARGE) * (part > 0) * (part <= MOST_TAKEN) * (part < LEAST_TAKEN * prices)
    return amounts, typed.slip(
        in_doubt, Phrase("{where} is {typed}, which could be {percent}%; if so, type it as an amount.")
    )


def pay_table(night: Night, before: Expr) -> ReadColumn:
    book, work, options = night.book, night.book.work, night.options
    pool, seat = work.value("To_post", night.to_post), work.value("Seat", ROUND(options.seat_value.number, 2))
    has_own = work.value("Has_own", COUNTA(options.own) > 0)
    by_grid = work.value("By_grid", AND(before == "", seat == 0, NOT(has_own)))
    own, own_problem = amounts(book, options.own, pool, night.unit, before)
    of_grid, grid_problem = _by_grid(night, pool, by_grid)
    seats = work.value("Seats", IF(seat > 0, INT(ROUND(pool / seat, 9)), 0))
    no_seat = flag(
        seats == 0,
        "A pool of {pool} does not buy one seat of {seat}; check both, or pay it out as cash.",
        pool=night.till.money(pool),
        seat=night.till.money(seat),
    )

    def prize(place: int) -> Expr:
        of_seats = IF(seats >= place, seat, IF(seats + 1 == place, ROUND(pool - seats * seat, 2), 0))
        return IF(seat > 0, of_seats, IF(has_own, own[place] if place <= own.rows else 0, of_grid[place]))

    base = work.column("Base", MOST_PLACES, prize)
    too_long = flag(base[MOST_PLACES] > 0, "This workbook has room for fewer than {most:,} places.", most=MOST_PLACES)
    is_equal = options.equal_top == YES
    problem = work.first_problem(
        "Base_problem",
        before,
        IF(seat > 0, no_seat, IF(has_own, own_problem, grid_problem)),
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
    return ReadColumn(posted, problem)


def _halved(night: Night, base: Working) -> Working:
    """The top three prizes, once first and second are equal."""
    work = night.book.work
    both = work.value("Top_two", base[1] + base[2])
    in_units = down(both / 2, night.unit)
    to_third = work.value("Odd_to_third", AND(base[3] > 0, ROUND(base[3] + both - 2 * in_units, 2) <= in_units))
    half = work.value("Half", IF(to_third, in_units, down(both / 2)))
    prizes = [IF(to_third, half, both - half), half, base[3] + IF(to_third, both - 2 * half, 0)]
    return work.column("Equal_top", len(prizes), lambda place: ROUND(prizes[place - 1], 2))


def _by_grid(night: Night, pool: Expr, in_use: Expr) -> ReadColumn:
    book, work, grid, entries = night.book, night.book.work, night.grid, night.entries
    fields = work.column("Grid_fields", house.COLUMNS, lambda column: SUM(INDEX(grid.fields, 1, column)))
    places = work.column("Grid_last_places", house.ROWS, lambda row: SUM(grid.places[row]))
    typed = (grid.fields, grid.places, grid.shares)
    unreadable = work.first_problem(
        "Grid_problem",
        flag(
            OR(COUNTA(*typed) > COUNT(*typed), MIN(grid.shares) < 0),
            "The sheet House grid holds text or a minus; type plain numbers there.",
        ),
        *(_not_rising(night, numbers, each.label) for numbers, each in ((fields, grid.fields), (places, grid.places))),
        flag(
            entries > MAX(fields),
            "There are {entries} entries, and the sheet House grid goes up to {most}; add a column there.",
            entries=entries,
            most=MAX(fields),
        ),
    )
    is_ready = work.value("Grid_is_ready", AND(in_use, unreadable == ""))
    column = work.value("Grid_column", SUMPRODUCT((fields > 0) * (fields < entries)) + 1)
    shares = work.column(
        "Grid_column_shares", house.ROWS, lambda row: IF(is_ready, SUM(INDEX(grid.shares, row, column)), 0)
    )
    bands = work.value("Grid_bands", how_many(shares > 0))
    paid = work.value("Grid_paid", IF(bands > 0, places[bands], 0))
    total = work.value(
        "Grid_total",
        SUM(work.column("Grid_band", house.ROWS, lambda row: shares[row] * (places[row] - places.above(row)))),
    )
    whole = work.value("Grid_whole", IF(total > 10, 100, 1))
    problem = work.first_problem(
        "Grid_column_problem",
        unreadable,
        flag(
            OR(paid == 0, last_rise(book, shares) > 0),
            "The grid's column for up to {most} entries must fall from first place down, with no gap, and with places "
            "beside each share.",
            most=fields[MIN(column, house.COLUMNS)],
        ),
        flag(
            paid > entries,
            "This pays {paid} places, and there are {entries} entries; check both.",
            paid=paid,
            entries=entries,
        ),
        flag(paid >= MOST_PLACES, "This workbook has room for fewer than {most:,} places.", most=MOST_PLACES),
        flag(
            NOT(is_whole(total / whole)),
            "The percentages add up to {total}%; make them 100%.",
            total=as_it_is(ROUND(100 * total / whole, 4)),
        ),
    )

    def share(place: int) -> Expr:
        return IF(AND(problem == "", paid >= place), shares[how_many((places > 0) * (places < place)) + 1] / whole, 0)

    return by_shares(book, work.column("Grid_share", MOST_PLACES, share), pool, night.unit, problem)


def _not_rising(night: Night, numbers: Working, label: str) -> Flag:
    upper, lower = numbers[1].to(numbers[numbers.rows - 1]), numbers[2].to(numbers[numbers.rows])
    out_of_order = SUMPRODUCT((lower != 0) * ((lower <= upper) + (upper == 0)))
    return flag(
        OR(numbers[1] < 1, out_of_order + how_many(numbers != INT(numbers)) > 0),
        'On the sheet House grid, "{label}" must be whole numbers, each larger than the one before.',
        label=label,
    )
