"""The headless host's two jobs: recalculating a workbook, and computing one typed formula."""

import re
from collections.abc import Callable
from contextlib import suppress

from xlcalc import languages
from xlcalc.engine.computation import Computation, Progress, quietly
from xlcalc.engine.model import Area, ErrorValue, FormulaCell, LoadedBook, Sheet, Value
from xlcalc.engine.package import Package
from xlcalc.engine.reader import read_book
from xlcalc.engine.report import Report, unchecked_note
from xlcalc.engine.writer import mark_frozen, store_results
from xlcalc.errors import show
from xlcalc.files import HostError


class Recalculation:
    """A computed workbook, not yet saved anywhere."""

    def __init__(self, package: Package, progress: Progress = quietly, believe_file: bool = True) -> None:
        self._package = package
        self.computation = Computation(read_book(package), progress, believe_file)
        self.report = Report(self.computation)

    @property
    def language(self) -> languages.Language:
        return language_of(self._package)

    def to_bytes(self, freeze: bool = False) -> bytes:
        if freeze:
            self._check_freezing()
        store_results(self._package, self.computation, freeze)
        book = self.computation.book
        if freeze and (mark_frozen(self._package, book) or any("ISFORMULA(" in cell.text for cell in book.formulas)):
            # What is left can tell that it was frozen. The report stays: it is about the formulas that were frozen.
            self.computation = Computation(read_book(self._package))
            store_results(self._package, self.computation, freeze=False)
        return self._package.to_bytes()

    def _check_freezing(self) -> None:
        report = self.report
        if stale := report.ours_among(report.stale):
            raise HostError(
                f"Refusing to freeze, because {report.labels(stale[:20])} may be stale; "
                "nothing was written, so replace the uncomputed cells by their values and try again."
            )
        if disputed := report.ours_among(report.disputed):
            raise HostError(
                f"Refusing to freeze, because recalc disputes the stored value behind {report.labels(disputed[:20])}; "
                "nothing was written, so add --all to take recalc's value, or compute and save the workbook in a "
                "spreadsheet program first."
            )


def language_of(package: Package) -> languages.Language:
    """That of one of our templates. For any other workbook, English."""
    with suppress(HostError):
        about = package.xml("docProps/core.xml")
        if about.findtext("{*}creator") == "xlcalc":
            return languages.named(about.findtext("{*}language") or "") or languages.ENGLISH
    return languages.ENGLISH


def evaluate(formula: str, note: Callable[[str], None] | None = None) -> list[list[Value]]:
    """The rows of a formula's result. An error value is raised, with its reason. `note` is told if it is unchecked."""
    # The Windows command prompt hands over single quotation marks as they are.
    text = _with_commas(re.sub(r"^'(.*)'$", r"\1", formula.strip()).removeprefix("="))
    if not text:
        raise HostError('The formula is empty; give one such as "=POKER_EQUITY(9)".')
    computation = Computation(
        LoadedBook([Sheet("Sheet")], formulas=[FormulaCell(text, Area(0, 1, 1, 1, 1), "dynamic")])
    )
    rewritten, area, values = computation.rewritten[0], computation.spills.areas[0], computation.values[0]
    if rewritten.reads:
        raise HostError(f'{show(formula)} refers to cells, and there is no sheet; type lists as text, like "50 30 20".')
    if rewritten.problem:
        raise HostError(f"{show(formula)} cannot be computed, because {rewritten.problem}; check how it is typed.")
    if note and (doubt := computation.verdicts[0].doubt):
        note(unchecked_note(doubt))
    error = next((value for value in values.values() if isinstance(value, ErrorValue)), None)
    if error:
        advice = f"{show(formula)} ends in an error; check its names, and put text in double quotation marks."
        raise HostError(f"{error} {advice if error == '#NAME?' else computation.reasons.get(0, [advice])[0]}")
    return [[values[row, column] for column in range(1, area.right + 1)] for row in range(1, area.bottom + 1)]


def _with_commas(text: str) -> str:
    """Read a formula typed the German or Brazilian way, with ; between arguments and decimal commas.

    >>> _with_commas('CALL_EV(0,2; "1,5"; 50)')
    'CALL_EV(0.2, "1,5", 50)'
    """
    pieces = re.split(r'("[^"]*"|\{[^}]*\})', text)
    code = "".join(pieces[::2])
    if ";" in code and not re.search(r"(?<![0-9]),|,(?![0-9])", code):
        pieces[::2] = [re.sub(r"[0-9][0-9.,]*", _with_point, piece).replace(";", ",") for piece in pieces[::2]]
    return "".join(pieces)


def _with_point(number: re.Match[str]) -> str:
    if re.fullmatch(r"[1-9][0-9]{0,2}(\.[0-9]{3})+(,[0-9]+)?", number[0]):
        return f'"{number[0]}"'  # 1.500 is read as any typed number is
    return number[0].replace(",", ".")
