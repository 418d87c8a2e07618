"""A director's night in one workbook. It starts empty, since a sample that is left in would be paid."""

import datetime

from xlcalc.errors import Phrase
from xlcalc.reading.portions import LARGE
from xlcalc.templates.deal.from_pay_table import FromPayTable, Till
from xlcalc.templates.deal.outcome import HALF_A_CENT
from xlcalc.templates.deal.terms import bubble_sentence
from xlcalc.templates.kit import look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Named
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import ABS, AND, COUNTA, IF, MAX, OR, ROUND, SUM, SUMPRODUCT, N, how_many
from xlcalc.templates.kit.inputs import YES, is_blank
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Table
from xlcalc.templates.kit.sentences import Flag, either, flag, say, spaced, unless
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.payouts import big_field, with_add_in
from xlcalc.templates.payouts.bands import MOST_BANDS, in_bands
from xlcalc.templates.payouts.grid import HouseGrid
from xlcalc.templates.payouts.poster import Poster, filling_the_poster
from xlcalc.templates.payouts.terms import Night, Options, TakingsCells, TillInputs
from xlcalc.templates.payouts.tonight import Tonight
from xlcalc.templates.portable import payouts as portable
from xlcalc.tournament.rounding import CENT
from xlcalc.tournament.usual_table import WHOLE_FROM

_FAR_OFF = 2  # units: only bands can move first prize further from its share
_NOTICED = 0.05  # of first prize: a big field's bands always move it a little

_FINAL_TABLE = [1365, 880, 600, 400, 215, 100]
_PAID = 18  # of the example's 120 entries

EXAMPLE = {
    "Event": Phrase("Friday Deepstack"),
    "Event_date": datetime.date(2026, 3, 6),
    "Entries": 120,
    "Rebuys": 34,
    "Add_ons": 48,
    "Prices": [110, 100, 50],
    "Fee_parts": [10],
    "Chips_each": [20_000, 20_000, 10_000],
    "Guaranteed": 15_000,
    "Players": [Phrase("Player {number}", number=number) for number in range(1, _PAID + 1)],
    "Stacks": [1000 * stack for stack in _FINAL_TABLE],
    "Finished_in": [None] * len(_FINAL_TABLE) + list(range(len(_FINAL_TABLE) + 1, _PAID + 1)),
    "Player_rebuys": [1, None, 2, None, None, 1],
    "Player_add_ons": [1, 1, None, 1],
}


def build(book: Book) -> None:
    aside = tr(
        "Set the prices here once. Each night, list the players or type their number on the sheet Tonight, and print "
        "the sheet Poster. Satellites, deductions and your own prizes are on the sheet Pay options."
    )
    page = Page(book, Phrase("Pay table"), tr("Prize pool and pay table"), aside)
    till, listing = TillInputs(page), Table(page, MOST_BANDS, heading=32)
    places = listing.result(tr("Place"), "Table_places", look.TEXT_RESULT, 10, look.PLAIN)
    prizes = listing.result(tr("Prize each"), "Table_prizes", look.MONEY, 15, look.PLAIN)
    form = Form(page, 30, 15)
    takings, tonight, poster = TakingsCells(form), Tonight(book), Poster(book)
    options, work, sales = Options(book), book.work, tonight.sales
    buy_in, typed_unit = till.prices.number[1], options.round_to.number
    unit = work.value("Pay_unit", IF(typed_unit > 0, typed_unit, IF(AND(buy_in > 0, buy_in < WHOLE_FROM), CENT, 1)))
    night = Night(book, till, sales, options, HouseGrid(book), takings, work.value("Entries", sales.counts[1]), unit)
    till.counts.show(sales.counts)
    options.form.show_inherited([(options.round_to, till.money(unit))])

    waiting = either(
        flag(COUNTA(till.prices) == 0, "Type the buy-in on the sheet Pay table, or 0 for a freeroll."),
        flag(
            AND(night.entries == 0, COUNTA(tonight.players.names) == 0),
            "On the sheet Tonight, list the players or type the number of entries.",
        ),
    )
    rules = portable if book.portable else with_add_in
    lines, problem = rules.prize_pool(night, work.first_problem("Till_problem", waiting, *_typos(night)))
    takings.all.show(lines)
    posted, problem, moved = rules.pay_table(
        night, work.first_problem("Satellite_problem", problem, _satellite_with_more(night))
    )
    paid = work.value("Places_paid", how_many(posted > 0))
    bands = in_bands(book, posted, paid)
    problem = work.first_problem("Table_problem", problem, *_unpayable(night, posted, paid), bands.too_many)
    places.show(unless(problem, bands.places))
    prizes.show(unless(problem, bands.prizes))
    Named("Prizes", work.sheet, work.array("As_posted", posted.rows, unless(problem, IF(posted > 0, posted, ""))).box)
    form.result(tr("Places paid"), "Places_paid", look.WHOLE).show(unless(problem, paid))
    chips, uncounted = _chips(night)
    form.result(tr("Chips in play"), "Chips_sold", look.CHIPS_OR_BLANK).show(unless(problem, chips))

    counted, added = sales.counted(), sales.added.number
    summary = spaced(
        say("the prizes add up to the pool of {pool}; places paid: {paid}.", pool=till.money(takings.pool), paid=paid),
        flag(added > 0, "It includes the {amount} added.", amount=till.money(added)),
        flag(options.seat_value.number > 0, "Each {amount} is a seat.", amount=till.money(options.seat_value.number)),
        flag(COUNTA(options.own) > 0, "They are your own prizes."),
        counted,
    )
    stale = work.value("Stale_counts", unless(problem, spaced(*sales.perhaps_stale(paid))))
    page.status([problem], summary, [stale, *_notes(night, posted, paid, moved), uncounted], waiting=waiting)
    options.page.status([page.trouble], say("these choices fit the pay table."), [page.warning], waiting=waiting)
    night.grid.page.status([page.trouble], summary, waiting=waiting)

    by_the_house = N(takings.overlay) + ROUND(added, 2)
    tournament = FromPayTable(
        till.event,
        sales.date,
        till.money,
        posted,
        problem,
        Till(
            counted,
            sales.paid_in(till.prices.number),
            takings.taken,
            by_the_house,
            takings.fees,
            takings.deductions,
            unit,
        ),
        troubles=[flag(page.trouble != "", "The pay table is not ready. {why}", why=page.trouble)],
        warnings=[stale] if book.portable else [stale, big_field.add_page(book, tonight.players, posted, problem)],
        entries=night.entries,
        unit=typed_unit,
        chips=chips,
        odd_money=N(takings.odd_money),
        seat_value=options.seat_value.number,
        bounty=work.value("Bounty", N(takings.bounty)),
        all_bounties=work.value("All_bounties", N(takings.bounties)),
        is_progressive=work.value("Grows", AND(options.progressive == YES, N(takings.bounty) > 0)),
    )
    deal, outcome = tonight.finish(tournament, waiting)
    bands = filling_the_poster(book, posted, paid, bands)
    poster.fill(night, bands, [page.trouble, outcome.prizes_problem], bubble_sentence(deal, outcome), waiting)


def _typos(night: Night) -> list[Expr]:
    till, options = night.till, night.options
    are_large = MAX(till.prices) >= LARGE
    no_amount = Phrase('{where} is "{typed}", with no amount beside it; type the amount or the share there, or 0.')
    all_of_it = Phrase("{where} is 1, which looks like 100%. Type '100% for the share, or '1 for the amount.")
    return [
        *night.sales.typos(till.prices.number),
        *till.table.typos,
        *till.form.typos,
        *options.form.typos,
        *options.deductions.typos,
        options.deductions_for.typo((1 - is_blank(options.deductions_for)) * is_blank(options.deductions), no_amount),
        *options.own.typos,
        till.prices.not_a_share(are_large),
        till.guaranteed.not_a_share(),
        till.bounties.typo((till.bounties == 1) * (till.prices.number >= LARGE), all_of_it),
        options.seat_value.not_a_share(),
        options.own.not_a_share(MAX(options.own) >= LARGE),
    ]


def _satellite_with_more(night: Night) -> Flag:
    options = night.options
    return flag(
        AND(options.seat_value.number > 0, OR(COUNTA(options.own) > 0, options.equal_top == YES)),
        "A satellite pays seats; clear the value of a seat, or all the other choices for the prizes.",
    )


def _unpayable(night: Night, posted: Working, paid: Expr) -> list[Flag]:
    entries = night.entries
    return [
        flag(
            paid > entries,
            "This pays {paid} places, and there are {entries} entries; check both.",
            paid=paid,
            entries=entries,
        ),
        flag(
            ABS(SUM(posted) - night.to_post) > HALF_A_CENT, "The prizes differ from the pool; do not post this table."
        ),
    ]


def _chips(night: Night) -> tuple[Working, Flag]:
    """The chips that were sold, or 0 if some are not known. With that, a note for when only some are."""
    counts, chips = night.sales.counts, night.till.chips.number
    some_unknown = SUMPRODUCT((counts > 0) * (chips == 0)) > 0
    return night.book.work.value("Chips_sold", IF(some_unknown, 0, SUMPRODUCT(counts * chips))), flag(
        AND(some_unknown, SUM(chips) > 0), "Note: a deal's count is checked only if every row that sold has its chips."
    )


def _notes(night: Night, posted: Working, paid: Expr, moved: Expr) -> list[Flag]:
    takings, money = night.takings, night.till.money
    stake = night.till.prices.number[1] - takings.bounty
    return [
        flag(
            takings.overlay > 0,
            "Warning: the house adds an overlay of {overlay} to the {collected} collected, to meet the guarantee.",
            overlay=money(takings.overlay),
            collected=money(takings.collected),
        ),
        flag(
            AND(ABS(moved) > _FAR_OFF * night.unit, ABS(moved) > _NOTICED * posted[1]),
            "Note: paying equal places in units of {unit} moves first prize by {amount}; a smaller unit comes nearer.",
            unit=money(night.unit),
            amount=money(ABS(moved)),
        ),
        flag(
            AND(posted[paid] < stake, paid > 1, night.options.seat_value.number == 0),
            "Note: the smallest prize, {amount}, does not repay the buy-in.",
            amount=money(posted[paid]),
        ),
    ]
