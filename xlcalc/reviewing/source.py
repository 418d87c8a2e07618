"""The hands in files, folders and zips, one at a time."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from xlcalc.files import HostError
from xlcalc.histories.sites import FIRST_ROUND, SITE_NAMES, site_of
from xlcalc.text_files import TextFiles

MOST_HANDS = 20_000  # about an hour's work for two cores
MOST_BYTES = 60_000_000  # twice what so many hands take
_MISREAD_BOM = "\ufeff".encode().decode("cp1252")
_LINES_ALIKE = 10  # the heading and the seats; some sites and converters give different hands one number
_LONGEST_HAND = 400  # lines; ten players who all chat make under 200


class Written(NamedTuple):
    """One hand, as the site saved it."""

    lines: list[str]
    file_name: str
    number: str
    tournament: tuple[str, str]
    """The site, and its number for the tournament."""
    order: int
    """Grows with time."""


class Source:
    """Files, folders and zips. A hand that is there twice counts once."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.name = ", ".join(map(str, paths))
        self._files = [TextFiles(path, MOST_BYTES) for path in paths]
        self.without_hands: set[str] = set()
        """The names of files."""
        self.count = sum(1 for _ in islice(self.hands(), MOST_HANDS + 1))
        if self.count > MOST_HANDS:
            raise HostError(f"{self.name} holds more than {MOST_HANDS:,} hands; review a part of it at a time.")
        if not self.count:
            raise HostError(
                f"{self.name} holds no hand in the text of {SITE_NAMES}; name a .txt file of hands, a folder or a zip."
            )

    def hands(self) -> Iterator[Written]:
        seen = set()
        for name, text in chain(*self._files):
            if not any(site_of(lines[0]) for lines in _cut_up(_lines(text))):
                self.without_hands.add(name)
                continue
            for lines in _cut_up(_lines(text)):
                if (key := hash(tuple(lines[:_LINES_ALIKE]))) not in seen:
                    seen.add(key)
                    yield _written(lines, name)


def _lines(text: str) -> Iterator[str]:
    """Files that were joined have a byte-order mark each, which may have been read as three letters."""
    return (line.removeprefix(_MISREAD_BOM).strip() for line in io.StringIO(text, newline=None))


def _cut_up(text: Iterable[str]) -> Iterator[list[str]]:
    """The lines of each hand, without the empty ones.

    A hand starts at a first line that we know. Any other, which is damaged or from another site, shows when cards are
    dealt again. It starts after the widest gap since the last deal, so that the hand before it stays whole.
    """
    lines: list[str] = []
    is_dealt, gap, widest, cut = False, 0, 0, 0
    for line in text:
        if not line:
            gap += 1
            continue
        if gap >= widest:
            widest, cut = gap, len(lines)
        gap = 0
        if site_of(line):
            if lines and (is_dealt or site_of(lines[0])):
                yield lines
            lines, is_dealt = [], False
        elif FIRST_ROUND.fullmatch(line):
            if is_dealt:
                yield lines[:cut]
                lines = lines[cut:]
            is_dealt, widest = True, 0
        if len(lines) < _LONGEST_HAND:
            lines.append(line)
    if lines and (is_dealt or site_of(lines[0])):
        yield lines


def _written(lines: list[str], file_name: str) -> Written:
    site = site_of(lines[0])
    if not site:
        return Written(lines, file_name, "", ("", ""), 0)
    start, tournament = site.start.match(lines[0]), site.tournament.search("\n".join(lines[:4]))
    assert start
    number = tournament and tournament["number"]
    return Written(lines, file_name, start["number"] or "", (site.name, number or ""), int(start["order"] or 0))
