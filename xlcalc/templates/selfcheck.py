"""Every formula beside its expected value, for checking an install."""

from openpyxl import Workbook

from xlcalc.formulas import FORMULAS
from xlcalc.hosts.headless.model import Value
from xlcalc.hosts.headless.recalc import evaluate
from xlcalc.templates import look
from xlcalc.templates.page import Page

_FIRST_ROW = 6
# These use the numbers 3, a blank and 1 in BA1:BA3, and 3, 1 and an error in BB1:BB3.
_PLUMBING: list[tuple[str, str, Value]] = [
    ("A range with a blank cell", "ICM_EQUITY(BA1:BA3,100,3)", 25.0),
    ("A result for each cell", "SUMPRODUCT(ICM_EQUITY(BA1:BA3,100),{1;0;2})", 125.0),
    ("A skipped argument", "POKER_EQUITY(23,,4)", 0.5),
    ("Unreadable input gives #VALUE!", 'ERROR.TYPE(ICM_BUBBLE_CALL("nine",1))', 3.0),
    ("Impossible input gives #NUM!", "ERROR.TYPE(ICM_BUBBLE_CALL(9,1))", 6.0),
    ("An error cell is not a blank", "IF(ISERROR(ICM_EQUITY(BB1:BB3,100,1)),1,0)", 1.0),
]


def build(book: Workbook) -> None:
    checks = [_example(name) for name in FORMULAS] + _PLUMBING
    last = _FIRST_ROW + len(checks) - 1
    intro = (
        "Click Enable Editing if Excel offers it, then press F9. Until this sheet has been recalculated, it only "
        "shows the values that it was saved with."
    )
    page = Page(book, "Self-check", "Is xlcalc working?", intro, [32, 42, 42, 9], rows=last)
    for cell, value in {"BA1": 3, "BA3": 1, "BB1": 3, "BB2": 1, "BB3": "=NA()"}.items():
        page.sheet[cell] = value
    page.header(5, {"A": "Check", "B": "This program gives", "C": "Expected", "D": "Verdict"}, left="ABCD")
    for row, (label, call, expected) in enumerate(checks, _FIRST_ROW):
        style = look.PROSE if isinstance(expected, str) and len(expected) > 38 else look.RESULT
        page.put(f"A{row}", label, look.LABEL, height=15 * (1 + len(str(expected)) // 38) + 3)
        # NOW makes every program compute the cell again on opening, so that a stored pass proves nothing.
        page.put(f"B{row}", f'=IF(NOW()>0,{call},"")', style)
        page.put(f"C{row}", expected, style)
        same = f"B{row}=C{row}" if isinstance(expected, str) else f"ABS(B{row}-C{row})<=0.000001*(1+ABS(C{row}))"
        page.put(f"D{row}", f'=IF(IFERROR({same},FALSE),"pass","FAIL")', look.TOTAL)
    page.working("Failed", f'{len(checks)}-COUNTIF(D{_FIRST_ROW}:D{last},"pass")')
    advice = "run xlcalc doctor, and make sure that this workbook comes from the version that is installed."
    page.working("Problem", f'IF(Failed=0,"","FAIL: "&Failed&" of {len(checks)} checks failed; {advice}")')
    page.status(["Problem"], f'"PASS. All {len(checks)} checks agree."')


def _example(name: str) -> tuple[str, str, Value]:
    """A formula's example. Of an array, a cell in the last row is checked, which also proves its shape."""
    call = FORMULAS[name].example.removeprefix("=")
    rows = evaluate(call)
    if len(rows) == len(rows[0]) == 1:
        return name, call, rows[0][0]
    column = max(len(rows[0]) - 1, 1)
    return name, f"INDEX({call},{len(rows)},{column})", rows[-1][column - 1]
