"""The sheet Breakdown: the log by stake and by month."""

from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font

from xlcalc.errors import Phrase
from xlcalc.formulas.declarations.logs import MOST_MONTHS, MOST_STAKES
from xlcalc.templates.bankroll.reports import report
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import flag, say, text, when
from xlcalc.templates.old_kit.table import Table

_FIGURES = [
    (Phrase("Played"), "played", look.WHOLE),
    (Phrase("Average buy-in"), "buy_ins", look.MONEY),
    (Phrase("Cost"), "costs", look.MONEY),
    (Phrase("Cash"), "cashes", look.MONEY),
    (Phrase("Profit"), "profits", look.GAIN),
    (Phrase("ROI"), "rois", look.PERCENT_GAIN),
]
_ROW = look.PLAIN  # without rules, since most of a table's rows are often empty
_HALF_A_CENT = 0.005


def add_breakdown(book: Book) -> None:
    intro = tr("From the sheet Log, in your own currency. A few dozen tournaments say little about a stake or a month.")
    page = Page(book, Phrase("Breakdown"), tr("Results by stake and by month"), intro, [22, 11, 16, 15, 15, 15, 12])
    problems = [
        "_Dates_problem",
        _add_table(page, Phrase("Stake"), tr("By stake"), "stakes", MOST_STAKES + 1, "_Unreadable"),  # and the total
        _add_table(
            page, Phrase("Month"), tr("By month"), "months", MOST_MONTHS + 3, "_Dates_problem"
        ),  # and Earlier, No date and the total
    ]
    page.status(problems, say("each table adds up to the log's profit."), ["_Rates_note"])


def _add_table(page: Page, group: Phrase, title: str, item: str, rows: int, problem: str) -> str:
    """Returns a formula for the problem that it does not add up."""
    page.section(title)
    block = page.work.array(f"_By_{item}", when(problem, report(item)), rows, 1 + len(_FIGURES))
    table = Table(page, rows, height=15)
    for column, (heading, name, form) in enumerate([(group, "names", "General"), *_FIGURES], 1):
        table.result(tr(heading), f"{group.text}_{name}", f'IFERROR(INDEX({block},[#],{column}),"")', form, _ROW)
    body = table.body(page.width)
    is_total = FormulaRule(
        [f"INDEX(_{group.text}_names,{table.position})={say('Total')}"], font=Font(bold=True), fill=look.fill(look.PALE)
    )
    page.canvas.sheet.conditional_formatting.add(body.address, is_total)
    # The column holds the profit twice: in its rows, and in their total.
    differs = f"ABS(SUM(_{group.text}_profits)/2-_Profit)>{_HALF_A_CENT}"
    return flag(
        differs, "The results {title} do not add up to the log's profit; do not use them.", title=text(title.lower())
    )
