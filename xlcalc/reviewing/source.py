"""The hands in a file or a folder, one at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from xlcalc.files import HostError, encoding_of, read_start
from xlcalc.histories.sites import FIRST_ROUND, SITE_NAMES, site_of

MOST_HANDS = 20_000  # about an hour's work for two cores
MOST_BYTES = 60 << 20  # twice what so many hands take
_SAMPLE = 1 << 16  # bytes, from which to tell a file's encoding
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
    """Of a folder, every .txt file in it or below it. A hand that is there twice counts once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        found = sorted(path.rglob("*")) if path.is_dir() else [path]
        self._files = [file for file in found if file == path or (file.suffix.lower() == ".txt" and file.is_file())]
        self._encodings = {file: _encoding(file) for file in self._files}
        if sum(file.stat().st_size for file in self._files) > MOST_BYTES:
            raise HostError(f"{path} holds more than {MOST_BYTES >> 20} MB of text; review a part of it at a time.")
        self.count = sum(1 for _ in islice(self.hands(), MOST_HANDS + 1))
        if self.count > MOST_HANDS:
            raise HostError(f"{path} holds more than {MOST_HANDS:,} hands; review a part of it at a time.")
        if not self.count:
            raise HostError(
                f"{path} holds no hand in the text of {SITE_NAMES}; name a .txt file of hands, or its folder."
            )

    @property
    def without_hands(self) -> list[Path]:
        return [file for file in self._files if next(self._hands_of(file), None) is None]

    def hands(self) -> Iterator[Written]:
        seen = set()
        for file in self._files:
            for hand in self._hands_of(file):
                key = hash(tuple(hand.lines[:_LINES_ALIKE]))
                if key not in seen:
                    seen.add(key)
                    yield hand

    def _hands_of(self, file: Path) -> Iterator[Written]:
        if any(site_of(lines[0]) for lines in self._cut_up(file)):
            yield from (_written(lines, file) for lines in self._cut_up(file))

    def _cut_up(self, file: Path) -> Iterator[list[str]]:
        with file.open(encoding=self._encodings[file], errors="replace") as text:
            yield from _cut_up(line.replace("\ufeff", "").strip() for line in text)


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


def _encoding(file: Path) -> str:
    start = read_start(file, _SAMPLE, "a hand history")
    return encoding_of(start[: start.rfind(b"\n") + 1] or start) or "utf-8"


def _written(lines: list[str], file: Path) -> Written:
    site = site_of(lines[0])
    if not site:
        return Written(lines, file.name, "", ("", ""), 0)
    start, tournament = site.start.match(lines[0]), site.tournament.search("\n".join(lines[:4]))
    assert start
    number = tournament and tournament["number"]
    return Written(lines, file.name, start["number"] or "", (site.name, number or ""), int(start["order"] or 0))
