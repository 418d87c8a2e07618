"""The sheets Log and Rates, which hold only what is typed. With no formula in its rows, a log may have 100,000."""

from collections.abc import Sequence

from openpyxl.worksheet.datavalidation import DataValidation

from xlcalc.errors import Phrase
from xlcalc.formulas.log_items import CURVE_POINTS
from xlcalc.importing.results import LOG_NAMES, MOST_CURRENCIES
from xlcalc.reading.log_words import KIND_NAMES, TO_CHECK
from xlcalc.templates.kit import guards, inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import Call, Labelled
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.expression import Expr, expr
from xlcalc.templates.kit.functions import COUNTA, COUNTIF, IF, IFERROR, ISNUMBER
from xlcalc.templates.kit.inputs import Entry, Input
from xlcalc.templates.kit.page import FIRST_ROW, Page
from xlcalc.templates.kit.panels import Table
from xlcalc.templates.kit.sentences import flag, spaced
from xlcalc.templates.kit.sheets import dress, dress_column, put, type_into
from xlcalc.templates.kit.translation import language, tr

_COLUMNS = [
    (Phrase("Date"), look.DATE, 12),
    (Phrase("Event"), look.TEXT, 22),
    (Phrase("Cost"), look.MONEY, 10),
    (Phrase("Cash"), look.MONEY, 11),
    (Phrase("Currency"), look.TEXT, 11),
    (Phrase("Kind"), look.TEXT, 12),
    (Phrase("Hours"), look.TEXT, 8),  # as a number, a typed 2:30 would become a tenth of a day
    (Phrase("Field size"), look.WHOLE, 10),
    (Phrase("Share sold"), look.PERCENT, 10),
    (Phrase("Markup"), "0.00", 9),
    (Phrase("Notes"), look.TEXT, 16),
    (Phrase("Buy-in"), look.MONEY, 9),
    (Phrase("Site"), look.TEXT, 12),
    (Phrase("Game ID"), look.TEXT, 12),
    (Phrase("Player"), look.TEXT, 10),
]
_DRESSED_ROWS = 200  # the others take the look of their column
_RATE = Entry("0.0000##", is_number=False)  # LOG_REPORT reads it
ACCOUNT = Expr("Import_account")
"""The lines on the sheet Import."""


def left_to_check() -> Expr:
    marked = COUNTIF(ACCOUNT, TO_CHECK.replace("?", "~?") + "*")  # a bare ? would stand for any letter
    return flag(
        IFERROR(marked, 0) > 0,
        "Note: an import left something to check; see the line marked [?] on the sheet Import.",
    )


class LogSheet:
    def __init__(self, book: Book, room: int, more_headings: Sequence[object]) -> None:
        aside = tr(
            "A row for each tournament, up to {rows:,}. Only Cost is needed: a freeroll costs 0, and a blank Cash is "
            "nothing won. For a cash game, a deposit or a withdrawal, choose its Kind. Log your starting bankroll as a "
            "deposit, under Cash. Field sizes make the ROI on the sheet Summary more honest. If you entered more than "
            "once, Cost is all that you paid, and Buy-in the price of one entry.",
            rows=room,
        )
        self.book, self.page = book, Page(book, Phrase("Log"), tr("Your results"), aside, landscape=True)
        self.columns = {name: self._column(name, room, *each) for name, each in zip(LOG_NAMES, _COLUMNS, strict=True)}
        self._finish_sheet(more_headings)
        self.rates_page = self._add_rates()

        work = book.work
        self.curve = work.reserve("Curve", CURVE_POINTS, 2).define(IFERROR(self.report("curve"), ""))
        self.problem = work.first_problem("Log_problem", IF(ISNUMBER(self.curve.corner), "", self.report("curve").why))
        notes = work.array("Log_notes", 2, IFERROR(self.report("notes"), ""))
        assumed = flag(
            COUNTA(self._to_check) > 0, "Note: the import assumed what your own currency is; check the sheet Rates."
        )
        self.notes = work.value("Log_note", spaced(assumed, left_to_check(), notes[1], notes[2]))

    def report(self, item: str) -> Call:
        typed = self.columns
        return Call(
            "LOG_REPORT",
            item=item,
            costs=typed["Costs"],
            cashes=typed["Cashes"],
            dates=typed["Dates"],
            currencies=typed["Currencies"],
            codes=self._codes,
            rates=self._rates,
            language=language().code,
            kinds=typed["Kinds"],
            hours=typed["Hours"],
            entries=typed["Entrants"],
            sold=typed["Shares_sold"],
            markups=typed["Markups"],
            events=typed["Events"],
            buy_ins=typed["Buy_ins"],
            sites=typed["Sites"],
            ids=typed["Ids"],
        )

    def _column(self, name: str, room: int, title: Phrase, form: str, width: float) -> Input:
        page, left = self.page, self.page.add_column(width)
        dress_column(page.sheet, left, look.INPUT, form)
        dress(page.sheet, Box(1, left, FIRST_ROW - 1), look.PLAIN)
        page.put(Box(FIRST_ROW, left), tr(title), look.HEADER, side=look.side_for(form))
        page.dress(Box(FIRST_ROW + 1, left, _DRESSED_ROWS), look.INPUT, form)
        typed = Input(self.book, name, page.sheet, Box(FIRST_ROW + 1, left, room), tr(title), Entry(form))
        typed.is_remembered = False
        return typed

    def _finish_sheet(self, more_headings: Sequence[object]) -> None:
        book, sheet, columns = self.book, self.page.sheet, list(self.columns.values())
        book.moved_inputs += [guards.in_step(each, columns[0]) for each in columns] + [guards.room_left(columns)]
        for typed in columns:
            digest = book.work.value(f"{typed}_digest", guards.digest(typed))
            book.freezing_results.append(Labelled(f"_{typed}_now", digest.sheet, digest.box))
            book.freezing_results[-1].label = typed.label
        kinds = expr(",".join(map(tr, KIND_NAMES.values())))
        offer = DataValidation(type="list", formula1=kinds.text, allow_blank=True)
        offer.add(self.columns["Kinds"].box.address)
        sheet.add_data_validation(offer)
        for heading in more_headings:
            left = self.page.add_column(20)
            put(sheet, Box(FIRST_ROW, left), None, look.HEADER)
            type_into(sheet, FIRST_ROW, left, heading)
        self.page.raise_row(FIRST_ROW, 32)
        sheet.freeze_panes = Box(FIRST_ROW + 1, 1).first
        self.page.ends_with_its_rows = True

    def _add_rates(self) -> Page:
        aside = tr(
            "Only for a log in several currencies. List each, with what one of it is worth in your own currency, which "
            "has the rate 1. If you count in dollars and a euro buys 1.10 of them: USD 1, EUR 1.10."
        )
        page = Page(self.book, Phrase("Rates"), tr("Exchange rates"), aside)
        table = Table(page, MOST_CURRENCIES)
        self._codes = table.input(tr("Currency code"), "Rate_codes", inputs.TEXT, 24)
        self._rates = table.input(tr("Rate"), "Rates", _RATE, 24)
        self._to_check = table.input(tr("Left by an import: check it, then clear it"), "Rate_notes", inputs.TEXT, 70)
        self.book.rare_sheets.append(page.sheet)
        return page
