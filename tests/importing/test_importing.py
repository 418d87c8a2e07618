import datetime

import pytest

from tests.importing.files import workbook
from tests.support import recalculated, values_of
from tests.templates.filled import cells_named
from tests.test_cli import run  # noqa: F401
from xlcalc.files import HostError
from xlcalc.importing import new_log, source
from xlcalc.importing.results import Imported, LogRow

DAY = datetime.datetime
CLEAN = [
    LogRow(DAY(2026, 1, 5), "Prêmio, turbo", 5.5, 0),
    LogRow(DAY(2026, 1, 5), "Zoom", 0, 2.25),
    LogRow(DAY(2026, 2, 13), "=1+1", 22, 1234.5),
]
HEAD = "Date,Cost,Cash\n"
SHARKSCOPE = """\
Network, Player, Game ID, Stake, Date, Entrants, Rake, Game, Result, Position, Flags, Currency, Name
PokerStars,"Ana",6,3.16,2026-02-18 21:57,18,0.34,H,-3.16,7,,USD,=1+1
PokerStars,"Ana",5,3.19,2026-02-18 20:06,45,0.31,H,14.75,4,,USD,#N/A
PokerStars,"Ana",4,0,2026-01-18 17:53,45,0,H,2.5,3,,USD,
PokerStars,"Ana",3,10,2026-01-17 17:53,45,1,H,-20,32,,USD,
PokerStars,"Ana",2,10,2026-01-16 17:53,45,1,H,-10,32,,USD,
PokerStars,"Ana",1,10,2026-01-15 17:53,45,1,H,110.5,1,,USD,
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        'Date,Event,Cost,Cash\n2026-01-05,"Prêmio, turbo",5.5,\n2026-01-05,Zoom,0,2.25\n2026-02-13,=1+1,22,"1,234.50"',
        "Meus torneios, 2026\r\n\r\nPrêmio;Torneio;Data;Buy-in;Taxa\r\n1.234,50;=1+1;13/02/2026;20;2\r\n;;;;\r\n"
        "2,25;Zoom;05/01/2026;grátis;\r\n-;Prêmio, turbo;05/01/2026;5,00;0,50\r\n1.236,75;;Total;25;2,5\r\n",
        "name\tDATE\tbuy_in\tProfit\nZoom\t1/5/26\t0\t2.25\n=1+1\t2/13/26\t20+2\t1212.5\n"
        "Prêmio, turbo\tJan 5, 2026\t5.5\t(5.50)",
    ],
    ids=["clean", "Brazilian", "American"],
)
def test_any_way_of_saving_gives_the_same_log(read, text, encoding):
    assert [row._replace(buy_in=0) for row in read(text, encoding).rows] == CLEAN


def test_a_workbook_gives_the_same_log(read):
    book = workbook(["My year"], [], [None, "Date", "Event", "Cost", "Cash"], *([None, *row[:4]] for row in CLEAN))
    book.active["C6"].data_type = "s"
    assert read(book).rows == CLEAN


def test_a_workbook_s_formats_show_currencies_and_its_uncomputed_formulas_are_no_blanks(read):
    book = workbook(["Date", "Cost", "Cash"], [DAY(2026, 1, 1), 5], [DAY(2026, 1, 2), 7])
    book.active["B2"].number_format, book.active["B3"].number_format = '"R$" #,##0.00', "#,##0.00 [$€-407]"
    assert [row.currency for row in read(book).rows] == ["BRL", "EUR"]
    book.active["C3"] = "=B3*2"
    with pytest.raises(HostError, match=r'"Cash" in row 3 is "=B3\*2"'):
        read(book)


def test_dates_that_a_spreadsheet_half_converted_are_refused(read):
    with pytest.raises(HostError, match=r"row 3 is the text .* swapped day and month"):
        read(workbook(["Date", "Cost", "Cash"], [DAY(2026, 5, 1), 5], ["13/01/2026", 7]))


def test_sharkscope_through_the_command(run, tmp_path):  # noqa: F811
    (tmp_path / "in.csv").write_text(SHARKSCOPE)
    code, out, err = run("new", "bankroll", "out.xlsx", "--from", "in.csv")
    assert (code, err) == (0, "")
    assert all(words in out for words in ("a SharkScope export", "buy-in was lost in row 5"))
    book = values_of((tmp_path / "out.xlsx").read_bytes())
    costs, cashes, events, profit = (cells_named(book, name) for name in ("Costs", "Cashes", "Events", "Profit"))
    assert [cell.value for cell in costs[:7]] == [11, 11, 21, 0, 3.5, 3.5, None]
    assert [cell.value for cell in cashes[:6]] == [120.5, None, None, 2.5, 17.94, None]
    assert [(cell.value, cell.data_type) for cell in events[4:6]] == [("#N/A", "s"), ("=1+1", "s")]
    assert profit[0].value == pytest.approx(94.59 - 3.65)  # the results, less the rake
    assert all(book[tab]["A3"].value.startswith("OK") for tab in ("Log", "Summary", "Breakdown", "Rates", "Import"))
    kept = [cell.value for cell in book["Import"]["A"][4:] if cell.value]
    assert " ".join(kept).split() == out.split()[:-2]
    again = recalculated((tmp_path / "out.xlsx").read_bytes())
    assert again.report.lines() == []
    for stored, fresh in zip(book, values_of(again.to_bytes()), strict=True):
        assert [row for row in stored.values if any(row)] == [row for row in fresh.values if any(row)]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("deal out.xlsx --from in.xlsx", "use --from with bankroll"),
        ("bankroll out.xlsx --dates dmy", "name one with --from"),
        ("bankroll out.xlsx --column A=date", "--column says how"),
        ("bankroll out.xlsx --from in.xlsx --column Cost=price?", "is not HEADING=MEANING"),
        ("bankroll out.xlsx --from in.xlsx --column Tip=ignore", 'no heading for --column "Tip=ignore"'),
        ("bankroll out.xlsx --from in.xlsx --kind poker", "is not WORD=KIND"),
        ("bankroll out.xlsx --from in.xlsx --sheet 2026", 'has no sheet "2026"'),
        ("bankroll in.xlsx --from in.xlsx --force", "never changed"),
        ("bankroll out.xlsx --from none.csv", "There is no file none.csv"),
        ("bankroll out.xlsx --from in.xlsx", "add --dates dmy"),
        ("bankroll out.xlsx --from in.xlsx --dates mdy", '"Cost" in row 2 is "x"'),
    ],
)
def test_a_refusal_writes_nothing(run, tmp_path, arguments, words):  # noqa: F811
    workbook(["Date", "Cost", "Cash"], ["03/04/2026", "x"]).save("in.xlsx")
    code, out, err = run("new", *arguments.split())
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert words in err
    assert [path.name for path in tmp_path.iterdir()] == ["in.xlsx"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no rows that can be read"),
        (HEAD, "no results below its headings in row 1"),
        ("Date,Cost,Money\n2026-01-01,5,7", 'no heading for the cash, as row 1 is "Date, Cost, Money"'),
        ("Date,Cost,Prize,Winnings\n2026-01-01,5,7,8", '--column "Winnings=ignore"'),
        ("Date,Cost,Result\n2026-01-01,5,7", '--column "Result=cash" .* --column "Result=profit"'),
        (HEAD + "01/01/2026,5,\n\n03/04/2026,5,", 'row 4 is "03/04/2026", which could be 2026-04-03 or 2026-03-04'),
        (HEAD + "13/04/2026,5,\n04/13/2026,5,", 'row 3 is "04/13/2026", but the other dates have the day first'),
        (HEAD + "2026-02-30,5,", 'row 2 is "2026-02-30", which is not a date'),
        (HEAD + "26-01-05,5,", 'row 2 is "26-01-05", which could be 2005-01-26 or 2026-01-05'),
        (HEAD + ",5,", '"Date" in row 2 is blank'),
        (HEAD + "2026-01-01,,5", '"Cost" in row 2 is blank; type it, or 0 for a freeroll'),
        (HEAD + "2026-01-01,5,ticket", '"Cash" in row 2 is "ticket", which is not a number'),
        (HEAD + "2026-01-01,5,-5", 'row 2 is "-5"; use 0 or more, or add --column "Cash=profit"'),
        (HEAD + "2026-01-01,5,\n2026-01-02,5,\n2026-01-03,5,50,", "Row 4 has 4 cells under 3 headings"),
        (HEAD + "2026-01-01,5,\n2026-01-02;5;7", 'row 3 is "2026-01-02;5;7"'),
        ('Date,Cost,Cash,Event\n2026-01-01,5,,"Big\n2026-01-02,5,,Hot', "Row 2 of .* quotation mark"),
        ('Date,Cost,Cash,Event\n2026-01-01,5,,"Big\n2026-01-02,5,,Hot"', "Row 2 of .* quotation mark"),
        (HEAD + "2026-01-01,$5,€9", '"Cash" in row 2 has "€9", which is not in the currency of'),
        (HEAD + "2026-01-01,$5,\n2026-01-01,€5,\n2026-01-01,5,", "no currency in row 4"),
    ],
)
def test_what_cannot_be_read_gets_a_sentence_with_its_row(read, text, words):
    with pytest.raises(HostError, match=words):
        read(text)


def test_the_order_of_day_and_month_may_be_given(read):
    dates = [read(HEAD + "03/04/2026 9:30 PM,5,", dates=choice).rows[0].date for choice in ("dmy", "mdy")]
    assert dates == [DAY(2026, 4, 3, 21, 30), DAY(2026, 3, 4, 21, 30)]


def test_several_currencies_wait_for_their_rates(read, tmp_path):
    found = read(HEAD + "2026-01-01,$5,\n2026-01-02,5 USD,\n2026-01-03,€5,9")
    assert [row.currency for row in found.rows] == ["USD", "USD", "EUR"]
    log = new_log([tmp_path / "results"])
    assert (log.inputs["rate_codes"][:3], log.inputs["rates"][:2]) == (["USD", "EUR", None], [1, None])
    assert "1 row in EUR, and shows no totals" in log.account[-1]
    assert [row.currency for row in read(HEAD + "2026-01-01,$5,\n2026-01-02,C$5,").rows] == ["$", "CAD"]


def test_whatever_is_left_out_or_assumed_is_said(read):
    head = "Date,Cost,Cash,Notes\n"
    found = read(f"{head}2026-01-01,5,1500,\n{head},,,to do\n2026-01-02,5\nTotal,10,1500,")
    assert [row.cash for row in found.rows] == [1500, 0]
    for words in (
        "row 3, with the headings again",
        "row 4, with no date and no amount",
        "missing at the end of row 5",
        "row 6, with a total",
    ):
        assert words in "".join(found.account)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("event", ["€5", "£5", "é", "Ação ½", "Aš"])
def test_one_special_letter_is_enough_to_tell_the_encoding(read, event, encoding):
    assert read(f"Date,Event,Cost,Cash\n2026-01-01,{event},5,9\n", encoding).rows[0].event == event


def test_another_encoding_is_named(read):
    text, names = (
        "日付,バイイン,賞金,大会\n2026-01-05,11,40,日曜",
        ["日付=date", "バイイン=buy-in", "賞金=cash", "大会=event"],
    )
    assert read(text, "shift_jis", encoding="shift_jis", columns=names).rows == [
        LogRow(DAY(2026, 1, 5), "日曜", 11, 40, buy_in=11)
    ]
    with pytest.raises(HostError, match="not text in no-such"):
        read(text, encoding="no-such")


def test_room_and_the_limit(read, monkeypatch):
    assert [Imported(CLEAN[:1] * rows, {}, []).room for rows in (3, 1500, 60_000, 95_000)] == [
        2000,
        3000,
        70_000,
        100_000,
    ]
    monkeypatch.setattr(source, "MOST_ROWS", 2)
    assert len(read(HEAD + "2026-01-01,5,\n" * 2).rows) == 2
    with pytest.raises(HostError, match="more than 2 results"):
        read(HEAD + "2026-01-01,5,\n" * 3)
