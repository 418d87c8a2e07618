import datetime
import re
from pathlib import Path

import pytest

from tests.support import WSOP_PRIZES, WSOP_STACKS, recalculated, saved, values_of
from tests.templates.filled import committed_file, with_inputs
from xlcalc import templates

CHANGES = {
    "deal": {
        "Stacks": WSOP_STACKS,
        "Payouts": WSOP_PRIZES,
        "Round_to": [100],
        "Negotiated": [6_500_000],
    },
    "outs": {"Outs": [15], "Street": ["Flop: all in"], "Pot": ["1.500,50"]},
    "bubble": {"Stacks": [30_000, "22k", 14_000, 25_000, None, 3000], "Bounty": [40], "Other_players": [7]},
    "payouts": {
        "Entries": [8569],
        "Paid": [4],
        "Prices": [110],
        "Fee_parts": [60],
        "Stacks": [9000, 5000, 4000],
        "Players": ["Ann", "Bo", "Cy", "Di"],
        "Finished_in": [None, None, None, 4],
        "Other_players": [300],
        "Band_places": ["1", "2nd", "3 to 4"],
        "Band_prizes": [90, 50, 20],
    },
    "study": {
        "Hands": ["AsKs", None, 99, "15%"],
        "Board": ["Q♠ 7♠ 2d"],
        "Chart_range": ["QQ+"],
        "Chart_board": ["Ks9h4h"],
        "Goes_on": ["no", None, None, None, None, "yes", None, None, "YES"],
    },
    "pushfold": {
        "Stacks": [None, 6000, 20_000, 9000, 12_000],
        "Payouts": ["500 300 200 120"],
        "Look_ahead": ["1 hand"],
        "Ante": [100],
        "Bounties": [None, 20, "$35"],
        "Actions": [None, "2.200", "all in"],
        "Ranges": [None, "30%"],
        "Hero": [5],
        "Unit": ["Big blinds"],
    },
    "bankroll": {
        "Costs": [10, None, "$20", 10, 10, "10,50"],
        "Cashes": [None, 500, "US$ 95,00"],
        "Kinds": [None, "Deposit"],
        "Planned_roi": [0.35],
        "Bankroll": [900],
        "Buy_in": [22],
        "Entries": [45],
        "Schedule_bankroll_now": [900],
        "Game_buy_ins": [11],
        "Field_sizes": [90],
        "Rois": [0.3],
        "Times_a_week": [20],
        "Cash_bankroll": [3000],
        "Win_rate": [5],
        "Deviation": [90],
    },
    "selfcheck": {},
}


def assert_same(live, book):
    for sheet in book.worksheets[:-1]:  # all but the workings
        for row, values in enumerate(live[sheet.title], 1):
            for column, value in enumerate(values, 1):
                cell = sheet.cell(row, column)
                if not isinstance(cell.value, datetime.date):
                    want = "" if cell.value is None else cell.value
                    close = want if isinstance(want, str) else pytest.approx(want, rel=1e-9, abs=1e-9)
                    assert value == close, f"{sheet.title}!{cell.coordinate}"


@pytest.mark.parametrize("name", templates.NAMES)
def test_a_changed_template_agrees_with_the_headless_engine(calc, tmp_path, name):
    calc.open(committed_file(name).as_uri(), True)
    for cells, values in CHANGES[name].items():
        calc.fill(cells, values)
    calc.recalculate()
    live = calc.sheets()
    assert all(rows[2][0].startswith("OK") for rows in live.values()), [rows[2][0] for rows in live.values()]
    assert_same(live, values_of(recalculated(saved(with_inputs(name, **CHANGES[name]))).to_bytes()))

    again = tmp_path / "saved.xlsx"
    calc.save(again.as_uri(), "Calc MS Excel 2007 XML")
    result = recalculated(again.read_bytes())
    assert result.report.lines() == []
    assert_same(live, values_of(result.to_bytes()))
    calc.open(again.as_uri())
    calc.recalculate()
    assert_same(calc.sheets(), values_of(result.to_bytes()))


@pytest.mark.parametrize("name", ["deal", "bubble", "payouts", "study", "pushfold", "bankroll"])
def test_a_sheet_of_your_own_can_compare_the_words_that_the_manual_names(calc, name):
    """Text that comes straight from an extension's array equals nothing, not even the same text."""
    manual = (Path(__file__).parents[3] / "docs" / "workbooks.md").read_text(encoding="utf-8")
    results = re.findall(r"`(\w+)`", re.search(rf"^\| `{name}` \|.*\|(.+)\|$", manual, re.MULTILINE)[1])
    calc.open(committed_file(name, example=name in templates.EXAMPLES).as_uri(), True)
    calc.recalculate()
    for result in results:
        calc.type("BZ1", f'=INDEX({result},1,1)=INDEX({result},1,1)&""')
        assert calc.values("BZ1")[0][0] == isinstance(calc.values(result)[0][0], str), result
