"""Whose results a file holds. One name on each site is one person."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.amounts import amount_in
from xlcalc.importing.details import read_texts
from xlcalc.importing.headings import Column
from xlcalc.importing.identities import read_sites
from xlcalc.importing.source import ResultsTable
from xlcalc.reading.log_words import known_site, site_key
from xlcalc.reading.row_names import sounds_like_a_game

EVERYONE = "all"
_MOST_NAMED = 8


@lru_cache(maxsize=256)
def player_key(name: object) -> str:
    return " ".join(str(name or "").casefold().split())


def choose_players(path: Path, tables: Sequence[ResultsTable], chosen: Sequence[str]) -> None:
    """Other players' rows are taken out of the tables."""
    for table in tables:
        _weigh_names(table)
    wanted = set(map(player_key, chosen))
    names = [read_texts(table, "player") for table in tables]
    on_site: dict[str, dict[str, str]] = defaultdict(dict)
    for table, each in zip(tables, names, strict=True):
        for site, name in dict.fromkeys(zip(read_sites(table), each, strict=True)):
            on_site[site_key(site)] |= {player_key(name): name} if name else {}
    crowded = next((found for found in on_site.values() if len(found) > 1), {})
    if crowded and not wanted:
        raise HostError(
            f"{path} has the results of several players: {_listed(crowded.values())}. Add --player "
            f"{show(next(iter(crowded.values())))} with your name, once for each name that is yours, or --player all "
            "to count them all together."
        )
    if not wanted or EVERYONE in wanted:
        return
    everyone = {key: name for found in on_site.values() for key, name in found.items()}
    if everyone and not wanted & everyone.keys():
        raise HostError(f"{path} has no player {_listed(chosen)}; its players are {_listed(everyone.values())}.")
    for table, each in zip(tables, names, strict=True):
        rows = list(zip(table.rows, each, strict=True))
        if crowded and table.meaning("player") and (nameless := [row for row, name in rows if not name]):
            raise HostError(f"There is no player in {table.named(nameless)} of {path}; type whose result each is.")
        others = [(row, name) for row, name in rows if name and player_key(name) not in wanted]
        table.leave_out([row for row, _ in others], f"of {_listed(dict.fromkeys(name for _, name in others))}")


def _listed(names: Iterable[str]) -> str:
    quoted = list(map(show, names))
    return ", ".join(quoted[:_MOST_NAMED]) + f" and {len(quoted) - _MOST_NAMED:,} more" * (len(quoted) > _MOST_NAMED)


def _weigh_names(table: ResultsTable) -> None:
    """Player may be over the size of a field, and Name over people."""
    for column in table.meaning("player"):
        cells = set(table.cells(column)) - {None}
        if column.rank and (column != table.meaning("player")[0] or all(map(amount_in, cells))):
            table.replace(column.read_as("ignore"))
    for column in () if table.layout or table.meaning("player") else table.columns:
        may_be = not column.meaning or column.key in ("name", "nome", "players", "jogadores")
        if column.rank and may_be and _looks_like_people(table, column):
            raise HostError(
                f"{table.sample(column)}, which may be several players; add {column.flag('player')} and --player with "
                f"your name if they are, or {column.flag('event')} if not."
            )


def _looks_like_people(table: ResultsTable, column: Column) -> bool:
    """Most rows share their day and event with others, and none of them has the same name."""
    names = set(table.cells(column)) - {None}
    texts = [name for name in names if isinstance(name, str) and not amount_in(name) and not known_site(name)]
    if 2 * sum(not sounds_like_a_game(name) for name in texts) <= len(names):
        return False
    shared = [each for each in table.meaning("date")[:1] + table.meaning("event") if each != column]
    games = [tuple(row.cells.get(each.position) for each in shared) for row in table.rows]
    sizes, seats = Counter(games), Counter(zip(games, table.cells(column), strict=True))
    together = sum(sizes[game] > 1 and times == 1 for (game, name), times in seats.items() if name)
    return 2 * together > len(table.rows)
