"""Every formula beside its expected value, for checking an install."""

from xlcalc.engine import FROZEN
from xlcalc.engine.model import Value
from xlcalc.engine.recalc import evaluate
from xlcalc.errors import Phrase
from xlcalc.formulas import FORMULAS
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import Words, tr
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import flag, say, text
from xlcalc.templates.old_kit.table import Table

_PLUMBING: list[tuple[Words, str, Value]] = [
    (Phrase("A range with a blank cell"), "ICM_EQUITY(_With_blank,100,3)", 25.0),
    (Phrase("A result for each cell"), "SUMPRODUCT(ICM_EQUITY(_With_blank,100),{1;0;2})", 125.0),
    (Phrase("A skipped argument"), "POKER_EQUITY(23,,4)", 0.5),
    (Phrase("Unreadable input gives #VALUE!"), 'ERROR.TYPE(ICM_BUBBLE_CALL("nine",1))', 3.0),
    (Phrase("Impossible input gives #NUM!"), "ERROR.TYPE(ICM_BUBBLE_CALL(9,1))", 6.0),
    (Phrase("An error cell is not a blank"), "IF(ISERROR(ICM_EQUITY(_With_error,100,1)),1,0)", 1.0),
]
_LETTERS_A_LINE = 38


def build(book: Book) -> None:
    checks = [_example(name) for name in FORMULAS] + _PLUMBING
    labels, calls, expected = zip(*checks, strict=True)
    intro = tr(
        "Click Enable Editing if Excel offers it, then press F9. Until this sheet has been recalculated, it only "
        "shows the values that it was saved with."
    )
    page = Page(book, Phrase("Self-check"), tr("Is xlcalc working?"), intro, [32, 42, 42, 11])
    page.work.column("_With_blank", [3, None, 1])
    page.work.column("_With_error", [3, 1, "NA()"])
    heights = [3 + 15 * (1 + len(str(value)) // _LETTERS_A_LINE) for value in expected]
    table = Table(page, len(checks), height=heights)
    table.result(tr("Check"), "Checks", list(map(text, labels)))
    # NOW makes every program compute the cell again on opening, so that a stored pass proves nothing.
    given = [f'IFERROR(IF(NOW()>0,{call},""),{say("an error")})' for call in calls]
    table.result(tr("This program gives"), "Given", given, style=look.PROSE)
    # Eight digits are more than are compared, and the same on every processor.
    wanted = [text(value) if isinstance(value, str) else f"{value:.8G}" for value in expected]
    table.result(tr("Expected"), "Expected", wanted, style=look.PROSE)
    passes = say("pass")
    same = "IF(ISNUMBER([Expected]),ABS([Given]-[Expected])<=0.000001*(1+ABS([Expected])),[Given]=[Expected])"
    table.result(tr("Verdict"), "Verdicts", f"IF(IFERROR({same},FALSE),{passes},{say('FAIL')})", style=look.TOTAL)
    page.work.value("_Failed", f"{len(checks)}-COUNTIF(_Verdicts,{passes})")
    problems = [
        flag(FROZEN, "This copy is frozen, so it checks nothing; write a new one with xlcalc new selfcheck."),
        flag(
            "_Failed>0",
            "FAIL: {_Failed} of {count} checks failed; run xlcalc doctor, and make sure that this workbook comes from "
            "the version that is installed.",
            count=len(checks),
        ),
    ]
    page.status(problems, say("PASS. All {count} checks agree.", count=len(checks)))


def _example(name: str) -> tuple[Words, str, Value]:
    """A formula's example. Of an array, a cell in the last row is checked, which also proves its shape."""
    call = FORMULAS[name].example.removeprefix("=")
    rows = evaluate(call)
    if len(rows) == len(rows[0]) == 1:
        return name, call, rows[0][0]
    column = max(len(rows[0]) - 1, 1)
    return name, f"INDEX({call},{len(rows)},{column})", rows[-1][column - 1]
