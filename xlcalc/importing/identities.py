"""The site and the ID of each row of a table, by which a later import knows it."""

from xlcalc.importing.details import read_texts
from xlcalc.importing.source import ResultsTable
from xlcalc.importing.tables import Row
from xlcalc.reading.log_words import id_text

_NO_SITE = ("online", "internet", "live", "ao vivo")
_SHORTEST_OF_A_SITE = 6  # digits, in the IDs that sites give


def weigh_ids(table: ResultsTable) -> None:
    """A column such as "Tournament #" holds IDs if they are a site's. One that counts from 1 numbers the rows."""
    for column in table.columns if not table.meaning("id") else ():
        if column.rank and column.key in ("#", "no", "number", "tournament", "tourney", "torneio", "game"):
            ids = set(map(id_text, table.cells(column))) - {""}
            if ids and all(each.isdigit() and len(each) >= _SHORTEST_OF_A_SITE for each in ids):
                table.replace(column.read_as("id"))
    for column in table.meaning("id"):
        ids = set(map(id_text, table.cells(column))) - {""}
        if column != table.meaning("id")[0] or not ids or (column.rank and column.key == "id" and "1" in ids):
            table.replace(column.read_as("ignore"))


def leave_out_repeats(table: ResultsTable) -> None:
    """Rows with an ID that agree in every cell are one result. Without one, two lost sit-and-gos look alike."""
    for column in [column for column in table.columns if column.meaning == "id" or column.key == "id"][:1]:
        firsts: dict[object, Row] = {}
        for row in table.rows:
            firsts.setdefault(tuple(row.cells.items()) if id_text(row.cells.get(column.position)) else row.number, row)
        kept = {row.number for row in firsts.values()}
        table.leave_out([row for row in table.rows if row.number not in kept], "with the same ID and cells as another")


def read_ids(table: ResultsTable) -> list[str]:
    return [id_text(text) for text in read_texts(table, "id")]


def read_sites(table: ResultsTable) -> list[str]:
    """A tracker has the site or the club under Location."""
    sites = read_texts(table, "site")
    for column in table.meaning("event"):
        if column.key in ("location", "venue", "local"):
            places = [
                cell if isinstance(cell, str) and cell.lower() not in _NO_SITE else "" for cell in table.cells(column)
            ]
            sites = [site or place for site, place in zip(sites, places, strict=True)]
    return sites
