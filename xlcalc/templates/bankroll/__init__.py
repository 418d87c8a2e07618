"""A log of tournaments with an honest ROI, and a planner for the bankroll that a game takes."""

from xlcalc.importing.results import Results
from xlcalc.templates.bankroll.log import add_log
from xlcalc.templates.bankroll.planner import add_planner
from xlcalc.templates.bankroll.schedule import add_schedule
from xlcalc.templates.old_kit.book import Book


def build(book: Book, results: Results | None = None) -> None:
    add_planner(book, log_trouble=add_log(book, results).trouble)
    add_schedule(book)
