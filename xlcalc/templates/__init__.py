"""The ready-made workbooks. Each is a module with a `build(book)` function, made from the parts in `kit`.

A module may have `SAMPLES` for the inputs that every use replaces, and an `EXAMPLE` with more, for its filled twin.
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from xlcalc.languages import ENGLISH, Language, codes

if TYPE_CHECKING:
    import openpyxl

    from xlcalc.engine.recalc import Recalculation

NAMES = ("deal", "outs", "bubble", "payouts", "study", "pushfold", "bankroll", "selfcheck")
PORTABLE = ("deal", "outs", "bubble", "payouts")
"""Those that also have an edition in ordinary formulas, which needs no add-in."""
CHARTS = "charts"
"""It is portable only."""
LAMBDAS = "formulas"
"""It is portable only, and the one that is not made from the kit's pages."""
REVIEW = "review"
"""It is made from the user's own hands, so none is shipped."""
EXAMPLES = ("deal", "bubble", "payouts", "bankroll")
"""Those that have a filled twin."""
_IN_A_FOLDER = ("deal", "bubble", "payouts", "study", "pushfold", "bankroll", CHARTS)
EDITIONS = [(name, False) for name in NAMES] + [(name, True) for name in (*PORTABLE, CHARTS)]
"""Each workbook's name, and whether it is the portable one."""
_IN_A_WHEEL, _IN_A_CHECKOUT = Path(__file__).with_name("workbooks"), Path(__file__).parents[2] / "workbooks"
FINISHED = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _IN_A_CHECKOUT
"""The folder workbooks, which a wheel carries, so that `xlcalc new` need not build one."""


class Workbook(NamedTuple):
    """One of the files that are shipped."""

    name: str
    portable: bool = False
    language: Language = ENGLISH
    example: bool = False

    @property
    def path(self) -> Path:
        """Its place in the folder workbooks."""
        folders = self.language.code * (self.language != ENGLISH), "portable" * self.portable, "examples" * self.example
        return Path(*folders, f"{self.name}.xlsx")


WORKBOOKS = [Workbook(name, portable, Language(code)) for name, portable in EDITIONS for code in codes()]
WORKBOOKS += [Workbook(name, False, Language(code), example=True) for name in EXAMPLES for code in codes()]
WORKBOOKS += [Workbook(name, True, Language(code), example=True) for name in ("deal", "payouts") for code in codes()]
SHIPPED = [*WORKBOOKS, *(Workbook(LAMBDAS, True, Language(code)) for code in codes())]


def build(
    name: str, portable: bool = False, language: Language = ENGLISH, example: bool = False, **contents: object
) -> "openpyxl.Workbook":
    """A template with its formulas, but no values yet. Any `contents` go to its builder."""
    from xlcalc.templates.kit.book import Book
    from xlcalc.templates.kit.translation import speaking

    module = import_module(f"{__name__}.{name}" + ".workbook" * (name in _IN_A_FOLDER))
    with speaking(language):
        book = Book(portable)
        module.build(book, **contents)
        book.type_in(getattr(module, "SAMPLES", {}) | (module.EXAMPLE if example else {}))
        return book.finish()


def compute(workbook: Workbook) -> "Recalculation":
    """A template with computed values."""
    from xlcalc.engine.package import Package
    from xlcalc.engine.recalc import Recalculation
    from xlcalc.templates.saving import to_bytes

    built = build(workbook.name, workbook.portable, workbook.language, workbook.example)
    return Recalculation(Package(to_bytes(built), workbook.name))


def content(workbook: Workbook) -> bytes:
    """The file that is shipped."""
    from xlcalc.templates import formulas
    from xlcalc.templates.kit.translation import speaking

    with speaking(workbook.language):
        return formulas.content() if workbook.name == LAMBDAS else compute(workbook).to_bytes()
