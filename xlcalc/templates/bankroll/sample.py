"""Made-up results, for a log that was not imported."""

import datetime
import random

from xlcalc.formulas import call
from xlcalc.importing.results import Result, Results
from xlcalc.templates.kit.translation import tr


def sample() -> Results:
    games = (tr("Nightly"), 22, 180), (tr("Turbo"), 11, 90), (tr("Weekly Special"), 55, 400)
    dice, rows = random.Random(12), []
    for day in range(150):
        event, cost, entries = games[day % 7 % 3]
        place = int(dice.random() * entries / 1.3) + 1
        cash = call("PAYOUT_TABLE", cost * entries // 1.1, entries, None, None, None, None, place)
        assert isinstance(cash, float)
        rows.append(Result(datetime.date(2026, 1, 5) + datetime.timedelta(day), event, cost, cash))
    return Results(rows)
