"""What a hand shows of how far its tournament has come, and of its size."""

import re

from xlcalc.histories.table import DealtHand

# What follows a player's name in a line that gives their finishing place.
_FINISHED = re.compile(
    r"(?: finished the tournament in| (?i:terminou|acabou) o torneio em| finished in| ?: Ranking)"
    r" (?P<place>[0-9]{1,3}(?:[, ]?[0-9]{3})*)(?![0-9]).*"
)
_WON = re.compile(r" (?:wins the tournament|ganh(?:a|ou) o torneio)\b.*")
_ONE_TABLE = re.compile(
    r"TableType: STT|\((?:STT|SNG JackPot) Tournament #|BLAST Hand History"
    r"|\b(?i:spin ?(?:&|and) ?go(?:ld)?|expresso|twister|cub3d)\b"
)
_NAMED_AFTER_ONE = re.compile(r"(?i)freeroll|\bgtd\b|guarantee|garanti|leaderboard")
_HEADS_UP_MATCH = re.compile(r"(?s)Match Round .*' (?:2-max|1-on-1) ")


def finishing_places(table: DealtHand) -> list[int]:
    """The places that the hand says players finished in, in the order of its lines. A winner's is 1."""
    names = [seat.name for seat in table.record.seats]
    lines = dict.fromkeys(table.record.lines)  # Ignition may repeat one
    places = (_place(line, name) for line in lines for name in names if name in line)
    return [place for place in places if place]


def _place(line: str, name: str) -> int:
    """0 unless the line starts with the name, as chat about someone else does not."""
    for start in (name, f"Player {name}"):
        if line.startswith(start):
            if found := _FINISHED.fullmatch(line, len(start)):
                return int(re.sub("[, ]", "", found["place"]))
            if _WON.fullmatch(line, len(start)):
                return 1
    return 0


def is_one_table_event(table: DealtHand) -> bool:
    """Whether the heading itself shows a sit-and-go of one table. Most headings do not say."""
    heading = table.record.heading.text
    return bool(
        _HEADS_UP_MATCH.search(heading) or (_ONE_TABLE.search(heading) and not _NAMED_AFTER_ONE.search(heading))
    )
