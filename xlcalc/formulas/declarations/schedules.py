"""A mix of tournaments. Each argument has an entry for each game."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from xlcalc.arrays import Floats
from xlcalc.bankroll import downswings, outlook
from xlcalc.bankroll import tournaments as mtt
from xlcalc.errors import ImpossibleInput, UnreadableInput, Where
from xlcalc.formulas.cache import recall
from xlcalc.formulas.declarations.bankroll import BANKROLL, RAKE_KIND, ROI_KIND, Percentiles, Risk, shares_in
from xlcalc.formulas.declarations.shared import HEADCOUNT
from xlcalc.formulas.registry import formula
from xlcalc.reading.cells import LONGEST_LIST
from xlcalc.reading.kinds import AMOUNT, COUNT
from xlcalc.reading.lists import NO_NUMBERS, read_entries
from xlcalc.tournament.pay_tables import pay_table

MOST_GAMES = 50

Column = Sequence[float | None]
BuyIns = Annotated[
    Column, partial(read_entries, kind=AMOUNT._replace(one_currency=True)), "Each game's whole cost, fee included."
]
Rois = Annotated[Column, partial(read_entries, kind=ROI_KIND), "Your true ROI in each, such as 20%."]
Fields = Annotated[
    Column,
    partial(read_entries, kind=HEADCOUNT._replace(low=0)),
    "The entries of each. It pays as PAYOUT_TABLE does for that many.",
]
Counts = Annotated[Column, partial(read_entries, kind=COUNT), "How many of each you play, up to 100,000 in all."]
Rakes = Annotated[
    Column, partial(read_entries, kind=RAKE_KIND), "The house's share of each buy-in, or one for all. Default: 0."
]

_EXAMPLE = '"11 / 55", "25% / 10%", "300 / 1000", "400 / 100"'


@formula(BANKROLL, f"=SCHEDULE_OUTLOOK({_EXAMPLE})")
def schedule_outlook(
    buy_ins: BuyIns,
    rois: Rois,
    entries: Fields,
    counts: Counts,
    rakes: Rakes = (),
    percentiles: Percentiles = NO_NUMBERS,
) -> Floats:
    """A row: your profit after playing a mix of games, at each percentile from bad luck to good.

    In all the `SCHEDULE_` formulas, a game with a count of 0 and an empty row are left out.
    """
    schedule = _schedule(buy_ins, rois, entries, counts, rakes)
    return recall(outlook.profit_percentiles, schedule, shares_in(percentiles))[None]


@formula(BANKROLL, f"=SCHEDULE_BANKROLL({_EXAMPLE})")
def schedule_bankroll(
    buy_ins: BuyIns, rois: Rois, entries: Fields, counts: Counts, rakes: Rakes = (), risk: Risk = 0.05
) -> float:
    """The bankroll that brings the risk of ruin down to the one you accept, if you play this mix for ever."""
    return recall(mtt.bankroll_needed, _schedule(buy_ins, rois, entries, counts, rakes), risk)


@formula(BANKROLL, f"=SCHEDULE_LOSS_CHANCE({_EXAMPLE})")
def schedule_loss_chance(buy_ins: BuyIns, rois: Rois, entries: Fields, counts: Counts, rakes: Rakes = ()) -> float:
    """The chance of being behind after playing a mix of games."""
    return recall(outlook.loss_chance, _schedule(buy_ins, rois, entries, counts, rakes))


@formula(BANKROLL, f"=SCHEDULE_DOWNSWING({_EXAMPLE})")
def schedule_downswing(
    buy_ins: BuyIns,
    rois: Rois,
    entries: Fields,
    counts: Counts,
    rakes: Rakes = (),
    percentiles: Percentiles = NO_NUMBERS,
) -> Floats:
    """A row: the deepest fall from a peak during a mix of games, at each percentile from mild to bad.

    Each tournament is drawn at random from the mix.
    """
    schedule = _schedule(buy_ins, rois, entries, counts, rakes)
    return recall(downswings.percentiles, schedule, shares_in(percentiles))[None]


def _schedule(buy_ins: Column, rois: Column, entries: Column, counts: Column, rakes: Column) -> mtt.Schedule:
    columns = {"buy_ins": buy_ins, "rois": rois, "entries": entries, "counts": counts}
    games = []
    for row in range(max(map(len, [*columns.values(), rakes]))):
        buy_in, roi, field, count = cells = [_entry(column, row) for column in columns.values()]
        rake = rakes[0] if len(rakes) == 1 else _entry(rakes, row)
        if count == 0 or not any(cells):
            continue
        if not (buy_in and field and count) or roi is None:
            missing = next(
                name for name, cell in zip(columns, cells, strict=True) if cell is None or (name != "rois" and not cell)
            )
            raise UnreadableInput(
                "{where:item} is blank or 0; fill in every part of that game, or none.", where=Where(missing, row)
            )
        if 1 < len(rakes) <= row:
            raise UnreadableInput(
                "{@rakes} has {given} entries, and game {game} has none; give one for each game, or one for all.",
                given=len(rakes),
                game=row + 1,
            )
        games.append((row, buy_in, roi, int(field), rake or 0.0, int(count)))
    total = sum(game[-1] for game in games)
    if not 0 < len(games) <= MOST_GAMES or total > LONGEST_LIST:
        raise ImpossibleInput(
            "These are {games:,} games and {total:,} tournaments; "
            "give 1 to {most} games, and at most {longest:,} in all.",
            games=len(games),
            total=total,
            most=MOST_GAMES,
            longest=LONGEST_LIST,
        )
    return tuple((_bet(*game[:-1]), game[-1]) for game in games)


def _entry(column: Column, row: int) -> float | None:
    return column[row] if row < len(column) else None


def _bet(row: int, buy_in: float, roi: float, entries: int, rake: float) -> mtt.Payback:
    # A pay table is rounded to sums of money, so an unusual pool gets the shape of an ordinary one.
    pool = entries * (buy_in * (1 - rake) if 1 <= buy_in * (1 - rake) <= 1e9 else 100)
    prizes = recall(pay_table, round(pool, 2), entries)
    if len(prizes) * (1 + roi) > entries * (1 - rake) * (1 + 1e-12):
        raise ImpossibleInput(
            "{where:item} is {roi}, which means cashing more than every time; give a fraction such as 0.2 or 20%.",
            where=Where("rois", row),
            roi=roi,
        )
    return mtt.make_bet(buy_in, roi, prizes, entries, rake)
