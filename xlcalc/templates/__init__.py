"""The ready-made workbooks. Each is a module with a `build(book)` function, made from the parts in `kit`."""

import io
import zipfile
from importlib import import_module
from typing import TYPE_CHECKING

from xlcalc.languages import ENGLISH, Language

if TYPE_CHECKING:
    from openpyxl import Workbook

    from xlcalc.hosts.headless.engine import Progress
    from xlcalc.hosts.headless.recalc import Recalculation

NAMES = ("deal", "outs", "bubble", "payouts", "study", "pushfold", "bankroll", "selfcheck")
PORTABLE = ("deal", "outs", "bubble")
"""Those that also have an edition in ordinary formulas, which needs no add-in."""
EDITIONS = [(name, False) for name in NAMES] + [(name, True) for name in PORTABLE]
"""Each workbook's name, and whether it is the portable one."""


def build(name: str, portable: bool = False, language: Language = ENGLISH, **contents: object) -> "Workbook":
    """A template with its formulas, but no values yet. Any `contents` go to its builder, in place of the sample."""
    from xlcalc.templates.kit.book import Book
    from xlcalc.templates.kit.speech import speaking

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
    from openpyxl.writer.excel import ExcelWriter

    from xlcalc.hosts.headless.engine import quietly
    from xlcalc.hosts.headless.package import Package
    from xlcalc.hosts.headless.recalc import Recalculation

    content = io.BytesIO()
    ExcelWriter(build(name, portable, language, **contents), zipfile.ZipFile(content, "w")).save()
    return Recalculation(Package(content.getvalue(), name), progress or quietly)
