"""A row of headings, and what each may mean by its words alone."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.spellings import AUDIT, EXTRAS, HEADINGS, IN_LAYOUT, LAYOUTS, MEANINGS
from xlcalc.importing.tables import Row
from xlcalc.reading.amounts import tidy
from xlcalc.reading.log_words import plain_words
from xlcalc.reading.words import CURRENCIES, normalized


def key_of(heading: str) -> str:
    return plain_words(heading).replace(" ", "") or heading.strip()


_SPELT = {
    key_of(spelling): (meaning, rank)
    for meaning, spellings in HEADINGS.items()
    for rank, spelling in enumerate(spellings.split(", "), 1)
} | {"#": ("ignore", 1)}


class Column(NamedTuple):
    position: int
    heading: str
    key: str = ""
    currency: str = ""
    """As in "Buy-in (R$)"."""
    meanings: tuple[str, ...] = ()
    """What it could be, the likeliest first. A heading that is not known has none."""
    rank: int = 0
    """How far down its meaning's spellings it is, or 0 if a flag gave it that meaning."""
    is_open: bool = False
    """Its likeliest meaning is not to be taken without proof."""

    @property
    def meaning(self) -> str:
        return self.meanings[0] if self.meanings else ""

    @property
    def extra(self) -> str:
        return next((name for name, pattern in EXTRAS.items() if re.search(pattern, self.key)), "")

    def read_as(self, *meanings: str, is_open: bool = False) -> "Column":
        return self._replace(meanings=meanings, is_open=is_open)

    def flag(self, meaning: str) -> str:
        """As it is typed. A heading that a shell would change goes by its letter."""
        is_safe = not re.search(r'["`\\!\x00-\x1f]|\$[\w({]|%.*%', self.heading) and len(self.heading) < 60
        return f'--column "{self.heading if is_safe else by_letter(self.position)}={meaning}"'


def by_letter(position: int) -> str:
    return f"column {get_column_letter(position + 1)}"


class Headings(NamedTuple):
    row: Row
    columns: list[Column]
    layout: str
    below: Row | None = None
    title: str = ""
    """All that stands above."""

    @property
    def missing(self) -> list[str]:
        found = {column.meaning for column in self.columns}
        has_cost = {"cost", "buy-in"} & found or ("profit" in found and {"cash", "kind", "stakes", "hours"} & found)
        needs = {"date": "date" in found, "cost": has_cost, "cash": {"cash", "profit"} & found}
        return [need for need, is_met in needs.items() if not is_met and (self.layout != AUDIT or need == "date")]


def read_flags(flags: Sequence[str]) -> dict[str, str]:
    """The meaning that `--column` gives to each heading, by its key."""
    given = {}
    for flag in flags:
        heading, _, meaning = flag.rpartition("=")
        if not heading.strip() or meaning.strip().lower() not in MEANINGS:
            raise HostError(f"--column {show(flag)} is not HEADING=MEANING; the meanings are {', '.join(MEANINGS)}.")
        given[key_of(heading)] = meaning.strip().lower()
    return given


def read_headings(row: Row, flags: dict[str, str]) -> Headings:
    columns, seen = [], set()
    for position, cell in row.cells.items():
        key, currency = _without_currency(str(cell))
        meaning, rank = _SPELT.get(key, ("", 1))
        heading = by_letter(position) if key_of(str(cell)) in seen else str(cell)
        seen.add(key_of(str(cell)))
        columns.append(Column(position, heading, key, currency, (meaning,) * bool(meaning), rank))
    layout = _layout({column.key for column in columns})
    special = IN_LAYOUT.get(layout, {})
    columns = [column.read_as(*special[column.key]) if column.key in special else column for column in columns]
    return Headings(row, [with_flag(column, flags) for column in columns], layout)


def with_flag(column: Column, flags: dict[str, str]) -> Column:
    meaning = flags.get(key_of(by_letter(column.position))) or flags.get(key_of(column.heading))
    return column._replace(meanings=(meaning,), rank=0) if meaning else column


def _layout(keys: set[str]) -> str:
    for layout, headings in LAYOUTS.items():
        if all(keys & set(map(key_of, spellings.split("|"))) for spellings in headings.split(", ")):
            return layout
    return ""


def _without_currency(heading: str) -> tuple[str, str]:
    """
    >>> _without_currency("Prêmio (R$)"), _without_currency("Buy-in in USD"), _without_currency("Start Date (UTC)")
    (('premio', 'R$'), ('buyin', 'USD'), ('startdate', ''))
    """
    *words, last = re.split(r"[\s_()\[\]]+", tidy(heading).strip(" )]"))
    if words and normalized(last) in CURRENCIES:
        key = key_of(" ".join(words))
        return (key_of(" ".join(words[:-1])) if key not in _SPELT and words[-1].lower() in ("in", "em") else key), last
    before_brackets = key_of(heading.partition("(")[0])
    return (before_brackets if _SPELT.get(before_brackets, [""])[0] in ("date", "end") else key_of(heading)), ""
