import openpyxl

from xlcalc.bankroll.ledger import Kind
from xlcalc.importing.results import BUY_IN, CASH, COST, KIND

PLAIN, EXPORT = "Date,Cost,Cash", "Date,Cost,Cash,Site,Game ID"
AUDIT = "Date/Time,Action,Table Name / Player / Tournament #,Game,Account Currency,Amount,Balance"
DEPOSIT = "2026/03/30 9:00 AM,Real Money Deposit,,,USD,500,500"
ENTRY = "2026/03/31 10:00 PM,Tournament Registration,391,Hot,USD,-55,445"
REFUND = "2026/04/01 4:00 AM,Tournament Unregistration,391,Hot,USD,55,500"
PRIZE = "2026/04/01 4:00 AM,Tournament Won,391,Hot,USD,800,1245"
NEXT = "2026/04/02 7:00 PM,Tournament Registration,393,Hot,USD,-22,{}"
TYPED = "Date,Kind,Cost,Cash,Currency,Site"
JUNE = ["Date,Event,Cost,Cash", "2026-06-01,Big 22,22,0", "2026-06-02,Big 55,55,85", "2026-06-03,Withdrawal,200,0"]


def workbook(*rows, **sheets):
    """The `rows` go on the first sheet."""
    book = openpyxl.Workbook()
    for name, each in {"": rows, **sheets}.items():
        sheet = book.create_sheet(name) if name else book.active
        for row in each:
            sheet.append(row)
    return book


def figures(log):
    games = [row for row in log.rows if row[KIND] in (None, Kind.TOURNAMENT)]
    sessions = [row for row in log.rows if row[KIND] == Kind.CASH_GAME]
    return {
        "played": len(games),
        "profit": sum((row[CASH] or 0) - row[COST] for row in games),
        "cash_profit": sum((row[CASH] or 0) - row[COST] for row in sessions),
        "average_buy_in": sum(row[BUY_IN] or row[COST] for row in games) / max(len(games), 1),
    }
