"""A pay table with one row for each band of places that get the same prize."""

from typing import NamedTuple

from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import COUNT, IF, SUMPRODUCT
from xlcalc.templates.kit.sentences import Flag, flag
from xlcalc.templates.kit.workings import Working

MOST_BANDS = 60


class Bands(NamedTuple):
    """A row that is not in use holds ""."""

    places: Working
    prizes: Working
    in_use: Working
    too_many: Flag


def in_bands(book: Book, posted: Working, paid: Working) -> Bands:
    work = book.work
    last, prizes = work.reserve("Last_in_band", MOST_BANDS), work.reserve("Band_prize", MOST_BANDS)
    prizes.fill(lambda band: IF(last.above(band) < paid, posted[last.above(band) + 1], ""))
    last.fill(lambda band: IF(prizes[band] == "", paid, SUMPRODUCT(1 * (posted.top(paid) >= prizes[band]))))

    def label(band: int) -> Expr:
        first = last.above(band) + 1
        return IF(prizes[band] == "", "", first & IF(last[band] > first, "-" & last[band], ""))

    too_many = flag(
        last[MOST_BANDS] < paid, "This table has more than {most} different prizes; pay fewer.", most=MOST_BANDS
    )
    return Bands(work.column("Band_places", MOST_BANDS, label), prizes, work.value("Bands", COUNT(prizes)), too_many)
