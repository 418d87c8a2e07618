"""The ready-made workbooks. Each is a module with a `build(book)` function, made from the parts in `kit`."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from xlcalc.languages import ENGLISH, Language, codes

if TYPE_CHECKING:
    import openpyxl

    from xlcalc.engine.computation import Progress
    from xlcalc.engine.recalc import Recalculation

NAMES = ("deal", "outs", "bubble", "payouts", "study", "pushfold", "bankroll", "selfcheck")
PORTABLE = ("deal", "outs", "bubble")
"""Those that also have an edition in ordinary formulas, which needs no add-in."""
EDITIONS = [(name, False) for name in NAMES] + [(name, True) for name in PORTABLE]
"""Each workbook's name, and whether it is the portable one."""


class Workbook(NamedTuple):
    """One of the files that are shipped."""

    name: str
    portable: bool = False
    language: Language = ENGLISH

    @property
    def path(self) -> Path:
        """Its place in the folder workbooks."""
        return Path(self.language.code * (self.language != ENGLISH), "portable" * self.portable, f"{self.name}.xlsx")


WORKBOOKS = [Workbook(name, portable, Language(code)) for name, portable in EDITIONS for code in codes()]


def build(name: str, portable: bool = False, language: Language = ENGLISH, **contents: object) -> "openpyxl.Workbook":
    """A template with its formulas, but no values yet. Any `contents` go to its builder, in place of the sample."""
    from xlcalc.templates.kit.translation import speaking
    from xlcalc.templates.old_kit.book import Book

    with speaking(language):
        book = Book(portable)
        import_module(f"{__name__}.{name}").build(book, **contents)
        return book.finish()


def compute(
    name: str,
    portable: bool = False,
    progress: "Progress | None" = None,
    language: Language = ENGLISH,
    **contents: object,
) -> "Recalculation":
    """A template with computed values."""
    from xlcalc.engine.computation import quietly
    from xlcalc.engine.package import Package
    from xlcalc.engine.recalc import Recalculation
    from xlcalc.templates.saving import to_bytes

    content = to_bytes(build(name, portable, language, **contents))
    return Recalculation(Package(content, name), progress or quietly)
