"""Made-up results, for the filled example."""

import datetime
import random

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import Phrase
from xlcalc.formulas import call
from xlcalc.importing.results import LOG_NAMES
from xlcalc.reading.log_words import KIND_NAMES

_GAMES = (Phrase("Nightly"), 22, 180), (Phrase("Turbo"), 11, 90), (Phrase("Weekly Special"), 55, 400)
_SITES = "GGPoker", "PokerStars", "PokerStars"
_FIRST_DAY = datetime.date(2026, 1, 5)


def sample_log() -> dict[str, list[object]]:
    """By the names of the log's columns."""
    dice = random.Random(12)
    rows: list[dict[str, object]] = [{"Dates": _FIRST_DAY, "Cashes": 5000, "Kinds": KIND_NAMES[Kind.DEPOSIT]}]
    for day in range(150):
        date, (event, cost, entries) = _FIRST_DAY + datetime.timedelta(day), _GAMES[day % 7 % 3]
        place = int(dice.random() * entries / 1.3) + 1
        cash = call("PAYOUT_TABLE", cost * entries // 1.1, entries, None, None, None, None, place)
        rows.append({"Dates": date, "Events": event, "Costs": cost, "Cashes": cash or None, "Entrants": entries})
        rows[-1]["Sites"] = _SITES[day % 7 % 3]
        if day % 7 == 5:
            rows[-1] |= {"Shares_sold": 0.4, "Markups": 1.1}
        if day % 7 == 4:
            session = {"Costs": 100, "Cashes": 5 * int(dice.random() * 46), "Hours": 2 + day % 3}
            rows.append({"Dates": date, "Events": "NL100", "Kinds": KIND_NAMES[Kind.CASH_GAME], **session})
    rows.append({"Dates": date, "Cashes": 300, "Kinds": KIND_NAMES[Kind.WITHDRAWAL]})
    return {name: [row.get(name) for row in rows] for name in LOG_NAMES}
