"""A pay table with one row for each band of places that get the same prize."""

from typing import NamedTuple

from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.expression import Expr, Value, expr
from xlcalc.templates.kit.functions import COUNT, IF, how_many
from xlcalc.templates.kit.sentences import Flag, flag
from xlcalc.templates.kit.workings import Working

MOST_BANDS = 60


class BandColumns(NamedTuple):
    """A row that is not in use holds ""."""

    places: Working
    prizes: Working
    last_places: Working
    in_use: Working
    too_many: Flag


def in_bands(book: Book, posted: Working, paid: Working, singles: Value = 0) -> BandColumns:
    """The first `singles` places have a row each, even if their prizes are equal."""
    work = book.work
    last, prizes = work.reserve("Last_in_band", MOST_BANDS), work.reserve("Band_prize", MOST_BANDS)
    prizes.fill(lambda band: IF(last.above(band) < paid, posted[last.above(band) + 1], ""))

    def last_place(band: int) -> Expr:
        paid_as_much = how_many(posted.top(paid) >= prizes[band])
        return IF(prizes[band] == "", paid, IF(expr(singles) >= band, band, paid_as_much))

    last.fill(last_place)

    def label(band: int) -> Expr:
        first = last.above(band) + 1
        return IF(prizes[band] == "", "", first & IF(last[band] > first, "-" & last[band], ""))

    too_many = flag(
        last[MOST_BANDS] < paid, "This table has more than {most} different prizes; pay fewer.", most=MOST_BANDS
    )
    return BandColumns(
        work.column("Band_places", MOST_BANDS, label), prizes, last, work.value("Bands", COUNT(prizes)), too_many
    )
