"""Number formats that follow what cells hold: a currency sign, and no cents on whole amounts."""

from collections.abc import Iterator

from openpyxl.formatting.rule import Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat
from openpyxl.utils import absolute_coordinate
from openpyxl.worksheet.worksheet import Worksheet

from xlcalc.templates.kit import look
from xlcalc.templates.kit.cells import Box, Named
from xlcalc.templates.kit.expression import Expr, expr
from xlcalc.templates.kit.functions import AND, FIND, ISNUMBER, ROUND, SUMPRODUCT
from xlcalc.templates.kit.number_text import DECIMAL_MARK

SIGNS = ["$", "€", "£", "R$", "¥", "₹", "A$", "C$", "CHF", "kr", "zł"]
"""A number format cannot read a cell, so each of these has its own. Any other sign shows in sentences only."""
_FIRST_FREE_FORMAT = 300  # well past the numbers that openpyxl gives to the cells' own formats


class Formats:
    """One for a workbook, which knows each format by one number."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def numbered(self, form: str) -> NumberFormat:
        return NumberFormat(self._numbers.setdefault(form, _FIRST_FREE_FORMAT + len(self._numbers)), form)

    def follow(self, sheet: Worksheet, box: Box, form: str, sign: Expr | None, edited_input: Expr | None) -> None:
        """The first rule that holds wins. The results of a frozen copy that has been changed show as nothing."""
        hidden = [(edited_input != "", look.HIDDEN)] if isinstance(edited_input, Named) else []
        for condition, shown in [*hidden, *_rules(box, form, sign)]:
            style = DifferentialStyle(numFmt=self.numbered(shown))
            rule = Rule("expression", formula=[condition.text], dxf=style, stopIfTrue=True)
            sheet.conditional_formatting.add(box.address, rule)


def _rules(box: Box, form: str, sign: Expr | None) -> Iterator[tuple[Expr, str]]:
    cell, whole = Expr(box.first), form.replace(look.MONEY, look.WHOLE).replace(";0.00", ";0")
    if "#%" in form:  # in which Excel would show 10% as 10.%
        yield AND(cell > 0, cell < 1, ROUND(cell, 2) == cell), "0%"
    if look.MONEY not in form:
        return
    # A column keeps its cents if any amount in it has some, so that the digits line up.
    is_whole = SUMPRODUCT(1 * ISNUMBER(FIND(DECIMAL_MARK, Expr(absolute_coordinate(box.address))))) == 0
    if sign is not None and not form.startswith("+"):
        for shown in (each + " " * (len(each) > 1) for each in SIGNS):
            yield AND(sign == shown, is_whole), whole.replace(look.WHOLE, f"{expr(shown)}{look.WHOLE}")
            yield sign == shown, form.replace(look.WHOLE, f"{expr(shown)}{look.WHOLE}")
    yield is_whole, whole
