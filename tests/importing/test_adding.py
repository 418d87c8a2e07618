"""xlcalc import, on the player's own workbook."""

import datetime
import shlex
import shutil
from pathlib import Path

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.worksheet.table import Table

from tests.support import parts_of, recalculated, saved, values_of
from tests.templates.filled import Computed, committed_file, put
from tests.test_cli import run  # noqa: F401

CASES = Path(__file__).parents[1] / "cases" / "logs"
EARLY, LATE = str(CASES / "march_early.csv"), str(CASES / "march_late.csv")
DAY = datetime.datetime


@pytest.fixture
def mine(run, tmp_path):  # noqa: F811
    return tmp_path / "mine.xlsx"


def typed(path, **inputs):
    book = put(openpyxl.load_workbook(committed_file("bankroll")), **inputs)
    path.write_bytes(saved(book))
    return book


def assert_up_to_date(path):
    content = path.read_bytes()
    for stored, fresh in zip(values_of(content), values_of(recalculated(content).to_bytes()), strict=True):
        assert list(stored.values) == list(fresh.values), stored.title


def test_a_second_export_adds_only_what_is_new_and_a_third_time_nothing(run, mine):  # noqa: F811
    run("new", "bankroll", "mine.xlsx", "--from", EARLY)
    code, out, err = run("import", "mine.xlsx", LATE, str(CASES / "summaries.zip"))
    assert (code, err) == (0, "")
    assert "march_late.csv: 1 new, 2 known." in out and "summaries.zip: 4 new, 0 known." in out
    sheet = Computed(values_of(before := mine.read_bytes()))
    assert (sheet["Played"], sheet["Profit"], sheet["Average_buy_in"]) == pytest.approx((9, 1211.5, 154 / 9))
    assert (sheet["Site_names"], sheet["Site_profits"]) == (["WPN", "GGPoker", "Total"], [34, 1177.5, 1211.5])
    assert sheet.status.startswith("OK:")
    record = " ".join(sheet["Import_account"])
    assert "from march_early.csv" in record and "from summaries.zip" in record and str(CASES) not in record
    assert_up_to_date(mine)
    assert "0 new, 3 known" in run("import", "mine.xlsx", LATE)[1]
    assert mine.read_bytes() == before


def test_a_file_with_other_amounts_turns_the_workbook_amber_once(run, mine):  # noqa: F811
    typed(mine, Dates=[DAY(2026, 3, 1)], Costs=[22], Ids=["7001"])
    mine.with_name("later.csv").write_text("Date,Cost,Cash,Game ID\n2026-03-01,22,300,7001")
    assert "[?] Check the rows" in run("import", "mine.xlsx", "later.csv")[1]
    sheet = Computed(values_of(mine.read_bytes()))
    assert sheet["Profit"] == -22 and sheet.status.startswith("OK, but an import left something")
    book = openpyxl.load_workbook(mine)
    next(cell for cell in book["Import"]["A"] if str(cell.value).startswith("[?]")).value = None
    mine.write_bytes(before := recalculated(saved(book)).to_bytes())
    assert "has a cost of 22 and a cash of 300" in run("import", "mine.xlsx", "later.csv")[1]
    assert mine.read_bytes() == before and Computed(values_of(before)).status.startswith("OK:")


def test_both_commands_say_why_the_workbook_is_red(run, mine):  # noqa: F811
    for month, held in (("01", 500), ("02", 700)):
        mine.with_name(f"{month}.csv").write_text(
            f"Date,Event,Cost,Cash\n2026-{month}-01,Bankroll,,{held}\n2026-{month}-02,Big,5,0"
        )
    assert "is red" not in run("new", "bankroll", "mine.xlsx", "--from", "01.csv")[1]
    for command in (
        ["import", "mine.xlsx", "02.csv"],
        ["new", "bankroll", "both.xlsx", "--from", "01.csv", "--from", "02.csv"],
    ):
        assert 'The workbook is red. Row 8 of the log is called "Bankroll"' in run(*command)[1]


def test_all_that_the_player_made_stays_and_follows(run, mine):  # noqa: F811
    book = typed(mine, Dates=[DAY(2026, 3, 4), None, "2026-03-03"], Costs=[55, None, "$33"], Cashes=[None, None, 40])
    log, own = book["Log"], book.create_sheet("Mine")
    log["R5"], log["R6"], log["B6"].comment = "Mood", "tilted", Comment("a flip", "Ana")
    log["S9"], own["A1"], own["A2"], own["A3"] = "=D9-C9", "=SUM(Costs)", "=Profit*2", "=MMULT(A1,A2)"
    log.add_table(Table(displayName="Moods", ref="R5:R8"))
    (chart := BarChart()).add_data(Reference(own, 1, 1, 1, 2))
    own.add_chart(chart)
    mine.write_bytes(saved(book))
    before = parts_of(mine.read_bytes())
    code, out, _ = run("import", "mine.xlsx", LATE)
    assert code == 0 and "1 new, 2 known" in out and "will compute Mine!A3 on opening" in out
    after, sheet = parts_of(mine.read_bytes()), Computed(values_of(mine.read_bytes()))
    assert before.keys() == after.keys()
    assert all(after[part] == before[part] for part in before if "sheet" not in part and part != "xl/workbook.xml")
    log, own = sheet.book["Log"], sheet.book["Mine"]
    assert [log[cell].value for cell in ("C8", "N6", "N8", "N9", "R6", "S9")] == [
        "$33",
        "7004",
        "7003",
        "7005",
        "tilted",
        20,
    ]
    assert (log["A9"].value, log["B6"].comment.text) == (DAY(2026, 3, 5, 19), "a flip")
    assert ([cell.value for cell in own["A"]], sheet["Profit"]) == ([66, -56, None], -28)


def test_rows_past_the_dressed_ones_look_the_same_and_a_table_grows(run, mine):  # noqa: F811
    book = typed(mine, Dates=[DAY(2026, 1, 1)] * 300, Costs=[5] * 300)
    book["Log"].add_table(Table(displayName="Results", ref="A5:O305"))
    mine.write_bytes(saved(book))
    run("import", "mine.xlsx", LATE)
    log = openpyxl.load_workbook(mine)["Log"]
    assert [(cell.number_format, cell.fill.fgColor.rgb) for cell in log[306][:4]] == [
        (cell.number_format, cell.fill.fgColor.rgb) for cell in log[6][:4]
    ]
    assert log.tables["Results"].ref == "A5:O308"
    assert "the import assumed what your own currency" in Computed(values_of(mine.read_bytes())).status


@pytest.mark.parametrize("reason", ["is full", "of an older release"])
def test_the_command_that_upgrades_is_printed_and_works(run, mine, reason):  # noqa: F811
    if reason == "is full":
        typed(mine, Costs=[5] * 1999)
    else:
        shutil.copy(CASES.parents[1] / "released" / "0.3.0" / "bankroll-pt-example.xlsx", mine)
    before = mine.read_bytes()
    code, out, err = run("import", "mine.xlsx", LATE, "--player", "player_one")
    assert (code, out, mine.read_bytes()) == (1, "", before) and reason in err
    assert run(*shlex.split(err.partition(": xlcalc ")[2]))[0] == 0
    new = Computed(values_of(mine.with_name("mine-new.xlsx").read_bytes()))
    assert (new["Played"], new.book.sheetnames[0]) == ((2002, "Log") if reason == "is full" else (152, "Registro"))
    assert "7004" in new["Ids"], "which the example has already, as a loss of 55 on that day"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["mine.xlsx", LATE, "none.csv"], "There is no file none.csv"),
        (["mine.xlsx", "mine.xlsx"], "Name your workbook first"),
        ([LATE, "mine.xlsx"], "Name your workbook first"),
        (["none.xlsx", LATE], "There is no file none.xlsx"),
        (["deal.xlsx", LATE], "no bankroll workbook"),
        (["mine.xlsx", LATE], 'The cost in row 7 of the log in mine.xlsx is "five"'),
        (["open.xlsx", LATE], "is open in a spreadsheet program"),
    ],
)
def test_a_refusal_changes_nothing(run, mine, arguments, words):  # noqa: F811
    typed(mine, Costs=[5, "five"])
    shutil.copy(committed_file("deal"), "deal.xlsx")
    Path("~$open.xlsx").touch()
    before = {path: path.read_bytes() for path in mine.parent.iterdir()}
    code, out, err = run("import", *arguments)
    assert (code, out) == (1, "") and words in err
    assert {path: path.read_bytes() for path in mine.parent.iterdir()} == before


def test_force_keeps_the_log_that_it_replaces(run, mine):  # noqa: F811
    typed(mine, Costs=[5])
    before = mine.read_bytes()
    assert "use: xlcalc import mine.xlsx" in run("new", "bankroll", "mine.xlsx", "--from", LATE)[2]
    for _ in range(2):
        assert run("new", "bankroll", "mine.xlsx", "--from", LATE, "--force")[0] == 0
    assert [path.read_bytes() for path in mine.parent.iterdir() if path != mine] == [before]
