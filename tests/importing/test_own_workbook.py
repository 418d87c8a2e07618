"""A bankroll workbook of any release, imported into a new one."""

import datetime
from pathlib import Path

import openpyxl
import pytest
from openpyxl.comments import Comment
from openpyxl.workbook.defined_name import DefinedName

from tests.support import recalculated, saved, values_of
from tests.templates.filled import Computed, cells_named, committed_file, put
from xlcalc.engine.computation import quietly
from xlcalc.importing import new_log
from xlcalc.importing.results import LOG_NAMES
from xlcalc.importing.upgrading import INPUT_NAMES
from xlcalc.languages import ENGLISH, Language
from xlcalc.templates import build
from xlcalc.templates.bankroll.filling import with_log
from xlcalc.templates.kit import look
from xlcalc.templates.kit.book import Book

RELEASED = Path(__file__).parents[1] / "released"
SOURCES = sorted(RELEASED.glob("*/bankroll*.xlsx"))


def carried(path, language=ENGLISH):
    return Computed(values_of(with_log(new_log([path]), language, quietly)[0]))


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_every_input_is_carried_and_gives_the_same_figures(source):
    old, new = Computed(values_of(source.read_bytes())), carried(source)
    names = [name for name in old.book.defined_names if name[0] != "_"]
    inputs = [name for name in names if cells_named(old.book, name)[0].fill.fgColor.rgb == look.INPUT.fill.fgColor.rgb]
    assert len(inputs) >= 14
    renamed = {} if "Game_buy_ins" in inputs else {"Buy_ins": "Game_buy_ins"}
    assert {name: new[renamed.get(name, name)] for name in inputs} == {name: old[name] for name in inputs}
    assert (new["Played"], new["Profit"]) == pytest.approx((old["Played"], old["Profit"]))
    is_filled = any(cost is not None for cost in old["Costs"])
    for sheet in new.book:
        if is_filled and (sheet.title != "Schedule" or "Games" in inputs):
            assert sheet["A3"].value.startswith("OK"), sheet.title
    assert is_filled or new.status == Computed(values_of(committed_file("bankroll").read_bytes())).status
    assert new.book["Log"].max_column <= 17, "no result or working came along as a note"


def test_blank_currencies_rates_notes_and_rows_past_the_end_are_carried(tmp_path):
    book = put(
        openpyxl.load_workbook(RELEASED / "0.2.0" / "bankroll.xlsx"),
        Currencies=[None, "EUR"],
        Rate_codes=["EUR"],
        Rates=[1.5],
        Games=["=1+1"],
    )
    log = book["Log"]
    log["H25"], log["H27"], log["I28"] = "Why", "bad beat", datetime.datetime(2026, 3, 1)
    log["B26"].comment = Comment("first try", "Ana")
    log["A2030"], log["C2030"] = datetime.datetime(2026, 9, 1), 7
    (tmp_path / "old.xlsx").write_bytes(saved(book))
    (tmp_path / "new.xlsx").write_bytes(with_log(new_log([tmp_path / "old.xlsx"]), Language("pt"), quietly)[0])
    for new in (Computed(values_of((tmp_path / "new.xlsx").read_bytes())), carried(tmp_path / "new.xlsx")):
        assert (new["Played"], new["Currencies"], new["Rates"], new["Games"]) == (151, ["EUR"], [1.5], ["=1+1"])
        sheet = new.book.worksheets[0]
        beside = [sheet[cell].value for cell in ("K6", "P5", "P7", "Q8")]
        assert beside == ["first try", "Why", "bad beat", datetime.datetime(2026, 3, 1)]


@pytest.mark.slow
def test_a_frozen_copy_brings_no_results_along(tmp_path):
    (tmp_path / "frozen.xlsx").write_bytes(
        recalculated((RELEASED / "0.2.0" / "bankroll.xlsx").read_bytes()).to_bytes(freeze=True)
    )
    found = new_log([tmp_path / "frozen.xlsx"])
    assert (len(found.rows), found.more_headings) == (150, [])


def test_an_empty_workbook_and_a_prize_that_looks_like_a_date(tmp_path):
    assert carried(committed_file("bankroll")).status.startswith("The log is empty")
    (tmp_path / "in.csv").write_text("Date,Event,Cost,Cash\n2026-05-01,a\x07<b>&,109,46145")
    assert carried(tmp_path / "in.csv")["Profit"] == 46_036


def test_what_is_hidden_or_in_a_note_is_carried_or_named(tmp_path):
    book = openpyxl.load_workbook(RELEASED / "0.3.0" / "bankroll-example.xlsx")
    log = book["Log"]
    log["O5"], log["O7"], log["P5"], log["P7"] = "Owed", "Bo", "Net", "=D7-C7"
    log.column_dimensions["O"].hidden = True
    log["C5"].comment, book["Planner"]["B6"].comment = Comment("with fees", "Ana"), Comment("ask\nBo", "Ana")
    book.create_sheet("Loans").sheet_state = "hidden"
    book.create_sheet("Goals")["A1"] = 1
    book.defined_names["Goal"] = DefinedName("Goal", attr_text="Goals!$A$1")
    (tmp_path / "old.xlsx").write_bytes(saved(book))
    found = new_log([tmp_path / "old.xlsx"])
    assert (found.more_headings, found.rows[1][-2]) == (["Owed", "Net"], "Bo")
    for words in (
        'now show: "Owed"',
        'as their values, in "Net"',
        "Log!C5 said: with fees",
        "Planner!B6 said: ask Bo",
        'copy "Loans" (hidden), "Goals" over',
    ):
        assert words in " ".join(found.account)


def test_the_upgrade_knows_every_yellow_cell(monkeypatch):
    monkeypatch.setattr(Book, "finish", lambda book: [typed.text for typed in book.inputs])
    assert build("bankroll") == LOG_NAMES + INPUT_NAMES.split()


def test_an_own_column_of_sites_becomes_the_log_s_and_a_formula_in_a_yellow_cell_is_named(tmp_path):
    book = put(openpyxl.load_workbook(RELEASED / "0.3.0" / "bankroll.xlsx"), Costs=[5], Bankroll=["=Balance/2"])
    cells_named(book, "Bankroll")[0].data_type = "f"
    log = book["Log"]
    log["N5"], log["N6"], log["O5"], log["O6"], log["P5"], log["P6"] = "Mood", "fine", "site", "Stars", "Buy-in", "five"
    (tmp_path / "old.xlsx").write_bytes(saved(book))
    found = new_log([tmp_path / "old.xlsx"])
    assert (found.more_headings, found.rows[0][11:]) == (
        ["Mood", "Buy-in"],
        [None, "Stars", None, None, "fine", "five"],
    )
    assert "Your formulas in Planner!B6 were carried as their values" in " ".join(found.account)


def test_another_workbook_s_rows_keep_the_currency_that_it_counted_in(tmp_path):
    for code in ("USD", "EUR"):
        book = put(openpyxl.load_workbook(committed_file("bankroll")), Costs=[5], Rate_codes=[code], Rates=[1])
        (tmp_path / f"{code}.xlsx").write_bytes(saved(book))
    found = new_log([tmp_path / "USD.xlsx", tmp_path / "EUR.xlsx"])
    assert ([row[4] for row in found.rows], found.inputs["rates"][:2]) == ([None, "EUR"], [1, None])
