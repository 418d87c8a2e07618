"""The sheet Breakdown: the log's tournaments by stake, site and month."""

from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font

from xlcalc.errors import Phrase
from xlcalc.formulas.log_items import MOST_MONTHS, MOST_SITES, MOST_STAKES
from xlcalc.templates.bankroll.log import LogSheet
from xlcalc.templates.bankroll.summary import Logged
from xlcalc.templates.kit import look
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import ABS, AND, IF, IFERROR, ISNUMBER, SUM, N
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Table, together
from xlcalc.templates.kit.sentences import Flag, flag, say
from xlcalc.templates.kit.translation import tr

_FIGURES = [
    (Phrase("Played"), "played", look.WHOLE, 8),
    (Phrase("Average buy-in"), "buy_ins", look.MONEY, 15),
    (Phrase("Cost"), "costs", look.MONEY, 11),
    (Phrase("Cash"), "cashes", look.MONEY, 11),
    (Phrase("Profit"), "profits", look.GAIN, 11),
    (Phrase("ROI"), "rois", look.PERCENT_GAIN, 9),
]
_HALF_A_CENT = 0.005


def add_breakdown(log: LogSheet, logged: Logged) -> None:
    aside = tr("From the sheet Log, in your own currency. A few dozen tournaments say little about a stake or a month.")
    page = Page(log.book, Phrase("Breakdown"), tr("By stake, site and month"), aside, landscape=True)
    # Each has a total. The sites and the months also have a row for all others, and one for those with none.
    by_stake = Table(page, MOST_STAKES + 1, heights=[15])
    stakes = _fill(by_stake, log, logged, Phrase("Stake"), "stakes")
    sites = _fill(Table(page, MOST_SITES + 3, heights=[15], under=by_stake), log, logged, Phrase("Site"), "sites")
    months = _fill(Table(page, MOST_MONTHS + 3, heights=[15]), log, logged, Phrase("Month"), "months")
    waiting = flag(AND(ISNUMBER(logged.played), logged.played == 0), "The log has no tournaments yet.")
    page.status(
        [log.problem, stakes, sites, months],
        say("each table adds up to the log's profit."),
        [log.notes],
        waiting=waiting,
    )


def _fill(table: Table, log: LogSheet, logged: Logged, group: Phrase, item: str) -> Flag:
    """Returns the problem that it does not add up. It has no rules, since most of its rows are often empty."""
    page, rows = table.page, table.rows
    names = table.result(tr(group), f"{group.text}_names", look.TEXT_RESULT, 15, look.PLAIN)
    figures = {
        name: table.result(tr(title), f"{group.text}_{name}", form, width, look.PLAIN)
        for title, name, form, width in _FIGURES
    }
    whole = together(f"By_{group.text.lower()}", names, figures["rois"])
    # The rows that the report does not fill are errors there.
    whole.show(
        IFERROR(
            page.book.work.reserve(f"By_{item}", rows, 1 + len(figures)).define(
                IF(N(logged.played) > 0, log.report(item), "")
            ),
            "",
        )
    )
    is_total = Expr(f"${names.box.first}") == tr("Total")
    page.sheet.conditional_formatting.add(names.box.address, FormulaRule([is_total.text], font=Font(bold=True)))
    # The column holds the profit twice: in its rows, and in their total.
    differs = ABS(SUM(figures["profits"]) / 2 - logged.profit) > _HALF_A_CENT
    return flag(differs, "These tables do not add up to the log's profit; do not use them.")
