"""Every formula beside its expected value, for checking an install."""

from xlcalc.engine.model import Value
from xlcalc.engine.recalc import evaluate
from xlcalc.errors import Phrase
from xlcalc.formulas import FORMULAS
from xlcalc.templates.kit import look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import comparable
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import ABS, IF, IFERROR, NOW, how_many
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Table
from xlcalc.templates.kit.sentences import flag, say
from xlcalc.templates.kit.translation import Words, spoken, tr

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
    checks, work = [_example(name) for name in FORMULAS] + _PLUMBING, book.work
    labels, calls, expected = zip(*checks, strict=True)
    aside = tr(
        "Click Enable Editing if Excel offers it, then press F9. Until this sheet has been recalculated, it only "
        "shows the values that it was saved with."
    )
    page, count = Page(book, Phrase("Self-check"), tr("Is xlcalc working?"), aside), len(checks)
    work.constants("With_blank", [3, None, 1])
    work.constants("With_error", [3, 1, "=NA()"])
    # NOW makes every program compute the cell again on opening, so that a stored pass proves nothing.
    formulas = (IFERROR(IF(NOW() > 0, Expr(call), ""), say("an error")) for call in calls)
    given = work.constants("Given", [f"={formula}" for formula in formulas])
    # Eight digits are more than are compared, and the same on every processor.
    wanted = work.constants("Expected", [each if isinstance(each, str) else float(f"{each:.8G}") for each in expected])

    def verdict(row: int) -> Expr:
        is_close = ABS(given[row] - wanted[row]) <= 1e-6 * (1 + ABS(wanted[row]))
        is_right = comparable(given[row]) == wanted[row] if isinstance(expected[row - 1], str) else is_close
        return IF(IFERROR(is_right, False), say("pass"), say("FAIL"))

    verdicts = work.column("Verdicts", count, verdict)
    table = Table(page, count, [3 + 15 * (1 + len(str(value)) // _LETTERS_A_LINE) for value in expected])
    table.labels(tr("Check"), list(map(spoken, labels)), 36)
    table.result(tr("Verdict"), "Verdicts", look.TEXT_RESULT, 12, look.ANSWER).show(verdicts)
    table.result(tr("This program gives"), "Given", look.TEXT_RESULT, 42, look.PROSE).show(given)
    table.result(tr("Expected"), "Expected", look.TEXT_RESULT, 42, look.PROSE).show(wanted)
    failed = work.value("Failed", how_many(verdicts != say("pass")))
    problems = [
        flag(book.is_frozen, "This copy is frozen, so it checks nothing; write a new one with xlcalc new selfcheck."),
        flag(
            failed > 0,
            "FAIL: {failed} of {count} checks failed; run xlcalc doctor, and make sure that this workbook comes from "
            "the version that is installed.",
            failed=failed,
            count=count,
        ),
    ]
    page.status(problems, say("PASS. All {count} checks agree.", count=count))


def _example(name: str) -> tuple[Words, str, Value]:
    """A formula's example. Of an array, a cell in the last row is checked, which also proves its shape."""
    call = FORMULAS[name].example.removeprefix("=")
    rows = evaluate(call)
    if len(rows) == len(rows[0]) == 1:
        return name, call, rows[0][0]
    column = max(len(rows[0]) - 1, 1)
    return name, f"INDEX({call},{len(rows)},{column})", rows[-1][column - 1]
