"""The sheets of `bankroll`, in order."""

from xlcalc.errors import Phrase
from xlcalc.importing.results import FEWEST_ROWS, Imported
from xlcalc.templates.bankroll.account import add_account
from xlcalc.templates.bankroll.breakdown import add_breakdown
from xlcalc.templates.bankroll.cash_games import add_cash_games
from xlcalc.templates.bankroll.log import LogSheet
from xlcalc.templates.bankroll.planner import add_planner
from xlcalc.templates.bankroll.sample import sample_log
from xlcalc.templates.bankroll.schedule import add_schedule
from xlcalc.templates.bankroll.summary import add_summary
from xlcalc.templates.kit.book import Book

SAMPLES = {"Accepted_risk": 0.05, "Ahead": 1000, "Weeks": 52, "Schedule_risk": 0.05, "Cash_risk": 0.05}
EXAMPLE = {
    **sample_log(),
    "Buy_in": 22,
    "Fee": 2,
    "Entries": 500,
    "Planned_roi": 0.2,
    "Cash_bankroll": 3000,
    "Win_rate": 5,
    "Deviation": 90,
    "Games": [Phrase("Daily turbo"), Phrase("Evening main"), Phrase("Sunday major")],
    "Game_buy_ins": [11, 22, 109],
    "Fee_shares": [0.09, 0.09, 0.08],
    "Field_sizes": [300, 800, 5000],
    "Rois": [0.25, 0.2, 0.1],
    "Times_a_week": [20, 6, 1],
}


def build(book: Book, imported: Imported | None = None) -> None:
    """The rows of an `imported` log are not written here, but by `filling`."""
    log = LogSheet(book, imported.room if imported else FEWEST_ROWS, imported.more_headings if imported else ())
    logged = add_summary(log)
    add_breakdown(log, logged)
    add_planner(book, logged)
    add_schedule(book, logged)
    add_cash_games(book, logged)
    add_account(book, logged, [*imported.inputs.get("import_account", []), *imported.account] if imported else [])
    if imported:
        carried = {each.text: imported.inputs.get(each.text.lower()) for each in book.inputs}
        book.finishers.append(lambda: book.type_in({name: values for name, values in carried.items() if values}))
