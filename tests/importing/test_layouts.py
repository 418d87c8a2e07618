"""The import is right, or it asks with a flag that makes it right."""

import datetime
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.importing.files import workbook
from xlcalc.bankroll.ledger import Kind
from xlcalc.files import HostError
from xlcalc.importing import ImportFlags, read_files

CASES = Path(__file__).parents[1] / "cases" / "imports"
EXPECTED = json.loads((CASES / "expected.json").read_text())
ANSWERS = {
    "entries_count.csv": ["entries=bullets", "bounty=bounties"],
    "japanese_headings.csv": ["日付=date", "バイイン=cost", "賞金=cash", "純利益=profit"],
    "net_disagrees.csv": ["Buy-in=entry-price"],
}
T, C, IN, OUT = Kind.TOURNAMENT, Kind.CASH_GAME, Kind.DEPOSIT, Kind.WITHDRAWAL


def dated(headings, *rows):
    return "\n".join([f"Date,{headings}", *(f"2026-01-{day:02},{row}" for day, row in enumerate(rows, 1))])


def money(found):
    return [(row.cost, row.cash) for row in found.rows]


@pytest.mark.parametrize("name", EXPECTED)
def test_reference_file(name):
    want = EXPECTED[name]
    if want.get("or_refused"):
        words = re.escape(f'--column "{ANSWERS[name][0]}"') if name in ANSWERS else "a row for each transaction"
        with pytest.raises(HostError, match=words):
            read_files([CASES / name])
    if name in ANSWERS or not want.get("or_refused"):
        played = [
            row
            for row in read_files([CASES / name], ImportFlags(columns=ANSWERS.get(name, ())))[0].rows
            if row.kind == T
        ]
        found = len(played), sum(row.cost for row in played), sum(row.cash for row in played)
        assert found == pytest.approx((want["played"], want["cost"], want["cash"]))


@pytest.mark.parametrize(
    ("headings", "row", "want"),
    [
        ("Buy-in,Fee,Re-entries,Prize", "10,1,2,50", (33, 50)),
        ("Buy-in,Number of rebuys,Prize", "10,2,50", (30, 50)),
        ("Buy-in,Rebuys,Add-on,Prize", "$10,$20,$5,$50", (35, 50)),
        ("Buy-in,Rebuys,Add-on,Prize", "10,20.00,5.50,50", (35.5, 50)),
        ("Buy-in,Rebuys,Total rebuy cost,Prize", "10,2,15,50", (25, 50)),
        ("Buy-in,Prize,Bounties won,Number of bounties", "10,50,7,3", (10, 57)),
        ("Buy-in,Prize,Entries,Place,ROI", "10,50,412,7,400%", (10, 50)),
        ("Buy-in,Rebuys,Total cost,Prize", "10,2,35,50", (35, 50)),
        ("Buy-in,Prize,Bounties ($),Total winnings", "10,50,7,57", (10, 57)),
        ("Buy-in,Rebuys,Add-on,Prize", "10,0,No,50", (10, 50)),
        ("Buy-in,Prize,Knockouts", "10,50,3", (10, 50)),
        ("Buy-in,Prize,KO winnings", "10,50,3", (10, 53)),
        ("Buy-In,Rebuys,Bounty,My C Net Won", "$10+$1,2,1,$17", (33, 50)),
        ("Buy-In,Rebuys,Addons,Won,Net Won", "$10+$1,2,1,$50,$9", (41, 50)),
        # The file's own profit settles what is open.
        ("Buy-in,Rebuys,Prize,Profit", "10,2,50,20", (30, 50)),
        ("Buy-in,Rebuys,Prize,Profit", "10,2,50,38", (12, 50)),
        ("Buy-in,Entries,Prize,Profit", "10,9,50,40", (10, 50)),
        ("Buy-in,Entries,Prize,Profit", "10,3,50,20", (30, 50)),
        ("Buy-in,Rake,Prize,Profit", "11,1,50,39", (11, 50)),
        ("Buy-in,Prize,Bounties ($),Profit", "10,50,7,40", (10, 50)),
        ("Buy-in,Prize,Bounty,Profit", "10,50,5,35", (15, 50)),
        ("Cost,Rebuys ($),Cash,Net", "10,20,50,20", (30, 50)),
        ("Cost,Rebuys ($),Cash,Net", "30,20,50,20", (30, 50)),
        ("Cost,Cash,Net,Mood", "10,50,40,7", (10, 50)),
        ("Total cost,Profit,Mood", "10,40,7", (10, 50)),
        ("Cash,Profit", "50,40", (10, 50)),
    ],
)
def test_what_a_file_settles_itself(read, headings, row, want):
    assert money(read(dated(headings, row))) == [want]


@pytest.mark.parametrize(
    ("headings", "row", "answers"),
    [
        ("Buy-in,Rebuys,Prize", "10,2,50", {"Rebuys=rebuys": (30, 50), "Rebuys=extra-cost": (12, 50)}),
        ("Buy-in,Rebuys,Profit", "10,2,20", {"Rebuys=rebuys": (30, 50), "Rebuys=ignore": (10, 30)}),
        ("Buy-in,Entries,Prize", "10,3,50", {"Entries=bullets": (30, 50), "Entries=field": (10, 50)}),
        ("Buy-in,Re-entry,Prize", "11,11,50", {"Re-entry=extra-cost": (22, 50)}),
        ("Buy-in,Prize,Ticket", "10,50,$55 ticket", {"Ticket=ignore": (10, 50)}),
        ("Buy-in,Total buy-ins,Prize", "10,2,50", {"Total buy-ins=bullets": (20, 50)}),
        ("Buy-in,Add-on,Prize", "10,1,50", {"Add-on=extra-cost": (11, 50)}),
        ("Buy-in,Add-on,Prize", "10,yes,50", {"Add-on=ignore": (10, 50)}),
        ("Buy-in,Prize,Bounties", "10,50,3", {"Bounties=bounties": (10, 53), "Bounties=ignore": (10, 50)}),
        (
            "Buy-in,Rebuys,Rebuy cost,Prize",
            "10,2,8,50",
            {"Rebuy cost=price": (26, 50), "Rebuy cost=extra-cost": (18, 50)},
        ),
        ("Cost,Rebuys ($),Cash", "10,20,50", {"Cost=cost": (10, 50), "Cost=buy-in": (30, 50)}),
        ("Cost,Cash,Extra", "10,50,4", {"Extra=ignore": (10, 50), "Extra=bounties": (10, 54)}),
        ("Cost,Cash,Tips", "10,50,4", {"Tips=extra-cost": (14, 50)}),
        ("Cost,Cash,", "10,50,4", {"column D=extra-cost": (14, 50)}),
        ("Cost,Cash,Cash", "10,50,4", {"column D=bounties": (10, 54), "column D=cash": (10, 4)}),
        ("Cost,Cash,$HOME", "10,50,4", {"column D=ignore": (10, 50)}),
        ("Buy-in,Fee,Prize", "20,10%,50", {"Fee=fee-share": (22, 50), "Fee=ignore": (20, 50)}),
        ("Buy-in,Prize,Net", "10,50,20", {"Buy-in=entry-price": (30, 50), "Net=ignore": (10, 50)}),
        ("Buy-in,Prize,Net,Extra", "10,50,20,20", {"Extra=extra-cost": (30, 50)}),
    ],
)
def test_what_is_open_is_asked_with_the_flags_that_settle_it(read, headings, row, answers):
    with pytest.raises(HostError, match="in row 2 is") as asked:
        read(dated(headings, row))
    for flag, want in answers.items():
        assert f'--column "{flag}"' in str(asked.value)
        assert money(read(dated(headings, row), columns=[flag])) == [want]


CENTS = st.integers(0, 20_000)


@given(st.lists(st.tuples(CENTS, st.integers(0, 3), CENTS, CENTS, CENTS), min_size=1, max_size=6), st.data())
def test_every_row_has_the_file_s_own_profit_or_that_row_is_named(tmp_path_factory, games, data):
    path = tmp_path_factory.getbasetemp() / "games.csv"
    profits = [prize + won - buy_in * (1 + more) - add_on for buy_in, more, add_on, prize, won in games]

    def write():
        rows = (
            f"{buy_in / 100:.2f},{more},{add_on / 100:.2f},{prize / 100:.2f},{won / 100:.2f},{profit / 100:.2f}"
            for (buy_in, more, add_on, prize, won), profit in zip(games, profits, strict=True)
        )
        path.write_text(dated("Buy-in,Rebuys,Add-on,Prize,Bounty,Profit", *rows))

    write()
    assert [100 * (cash - cost) for cost, cash in money(read_files([path])[0])] == pytest.approx(profits, abs=1.1)
    wrong = data.draw(st.integers(0, len(games) - 1))
    profits[wrong] += 10_000_000
    write()
    with pytest.raises(HostError, match=f'"Profit" in row {wrong + 2} is'):
        read_files([path])[0]


@pytest.mark.parametrize(
    ("text", "want"),
    [
        (
            dated("Type,Buy-in,Prize,Profit", "MTT,10,0,-10", "Deposit,,2690,", "Saque,,,-300"),
            [(T, 10, 0), (IN, 0, 2690), (OUT, 0, 300)],
        ),
        (
            dated("Event,Cost,Cash", "Big Cash,10,0", "Deposit,0,500", "Deposit Freeroll,0,2"),
            [(T, 10, 0), (IN, 0, 500), (T, 0, 2)],
        ),
        (
            dated("What,Cost,Cash", "Cash game,100,150", "Turbo,10,0", "Rakeback,,4"),
            [(C, 100, 150), (T, 10, 0), (IN, 0, 4)],
        ),
        (dated("Format,Cost,Cash", "6-max,10,0", "Heads up,5,9"), [(T, 10, 0), (T, 5, 9)]),
        (dated("Stakes,Buy-in,Cash out", "$1/$2,200,150", "NL50,50,70"), [(C, 200, 150), (C, 50, 70)]),
        (dated("Kind,Buy-in,Profit", "cash,,-30", "cash,,45", "mtt,10,-10"), [(C, 30, 0), (C, 0, 45), (T, 10, 0)]),
        (
            dated("Event,Cost,Cash", "A,10,0", "B,10,30", "January,20,30", "Total KO,10,0"),
            [(T, 10, 0), (T, 10, 30), (T, 10, 0)],
        ),
    ],
)
def test_kinds_of_row(read, text, want):
    assert [(row.kind, row.cost, row.cash) for row in read(text).rows] == want


def test_a_dated_sum_with_no_name_is_left_out(read):
    assert money(read(dated("Event,Cost,Cash", "A,10,0", "B,10,30", ",20,30"))) == [(10, 0), (10, 30)]


def test_yes_or_no_is_never_taken_for_the_cash(read):
    with pytest.raises(HostError, match='"Cashed" in row 1 says only yes or no'):
        read(dated("Buy-in,Cashed", "11,1", "11,0"))


def test_unknown_headings_over_numbers_are_offered_as_the_cost_and_the_cash(read):
    with pytest.raises(HostError, match='--column "Einsatz=cost" --column "Gewinn=cash"'):
        read("Datum;Turnier;Einsatz;Gewinn\n13.01.2026;Sonntag;5,50;0")


@pytest.mark.parametrize(
    ("heading", "played", "cancelled", "word"),
    [
        ("Status", "Finished", "Cancelled", "cancelled"),
        ("Notes", "", "unregistered", "unregistered"),
        ("Type", "MTT", "Refunded", "refunded"),
        ("Situação", "Jogado", "CANCELADO", "cancelado"),
        ("Cancelled?", "No", "Yes", "cancelled"),
        ("Cancelled", "-", "x", "cancelled"),
        ("Was it cancelled", "–", "by the club", "cancelled"),
        ("Status", "Finished", "Cancelled by site", "cancelled"),
        ("Is refunded", "", "x", "refunded"),
    ],
)
def test_a_tournament_that_may_not_have_been_played_is_asked_about(read, heading, played, cancelled, word):
    text = dated(f"Cost,Cash,{heading}", f"10,50,{played}", f"20,0,{cancelled}")
    with pytest.raises(HostError, match=f'in row 3 is .* --kind "{word}=ignore"'):
        read(text)
    assert money(read(text, kinds=[f"{word}=ignore"])) == [(10, 50)]
    assert money(read(text, kinds=[f"{word}=tournament"])) == [(10, 50), (20, 0)]


@pytest.mark.parametrize(
    ("heading", "tournament", "cash"),
    [("Is tournament", "TRUE", "FALSE"), ("Tournament?", "1", "0"), ("Torneio", "Sim", "Não"), ("Cash game", "", "x")],
)
def test_a_column_of_yes_and_no_tells_tournaments_from_cash_games(read, heading, tournament, cash):
    rows = f"{tournament},Main,10,0", f"{cash},Club,200,350", f"{cash},Deposit,,500"
    got = read(dated(f"{heading},Name,Cost,Cash", *rows))
    assert [(row.event, row.kind) for row in got.rows] == [("Main", T), ("Club", C), ("Deposit", IN)]
    assert f'  kind:        "{heading}"' in got.account


@pytest.mark.parametrize(
    ("event", "cost", "kind"),
    [
        ("Rakeback January", "0", IN),
        ("Weekly rakeback", "", IN),
        ("Fish Buffet", "0", IN),
        ("Deposit bonus", "0", IN),
        ("Bônus de boas-vindas", "0", IN),
        ("Transfer from Ana", "", IN),
        ("Sunday Bonus", "11", T),
        ("Rakeback freeroll", "0", T),
        ("Bonus Builder", "0", T),
    ],
)
def test_a_reward_is_no_prize(read, event, cost, kind):
    got = read(dated("Event,Buy-in,Prize", "Main,10,0", f"{event},{cost},25"))
    assert [(row.kind, row.cash) for row in got.rows] == [(T, 0), (kind, 25)]


@pytest.mark.parametrize("numbers", [(1, 2, 3), (43, 41, 42), (3_100_400, 3_100_977, 3_200_001), (1, 1, 1)])
def test_the_numbers_of_rows_or_tournaments_count_for_nothing(read, numbers):
    assert money(read(dated("#,Buy-in,Prize", *(f"{number},5,0" for number in numbers)))) == [(5, 0)] * 3


@pytest.mark.parametrize("numbers", [(20, 3, 30), (1, 2, 1)])
def test_other_numbers_may_count_entries(read, numbers):
    text = dated("Number,Buy-in,Prize", *(f"{number},5,0" for number in numbers))
    with pytest.raises(HostError, match='--column "Number=bullets"'):
        read(text)
    assert money(read(text, columns=["Number=bullets"])) == [(5 * number, 0) for number in numbers]


def test_an_unknown_column_is_offered_the_meanings_that_fit_its_cells(read):
    with pytest.raises(HostError, match='--column "Staked=sold"'):
        read(dated("Buy-in,Prize,Staked", "100,0,50%"))
    text = dated("Buy-in,Fee,Total,Prize", "20,2,44,50")
    with pytest.raises(HostError, match='--column "Total=cost"'):
        read(text)
    assert money(read(text, columns=["Total=cost"])) == [(44, 50)]


def test_an_unknown_kind_is_asked_about(read):
    text = dated("Type,Cost,Cash", "Tournament,10,0", "Home game,20,50")
    with pytest.raises(HostError, match='"Type" in row 3 is "Home game".* --kind "home game=tournament"'):
        read(text)
    assert [row.kind for row in read(text, kinds=["home game=cash"]).rows] == [T, C]
    assert money(read(text, kinds=["Home game=ignore"])) == [(10, 0)]
    assert [row.kind for row in read(dated("Cost,Cash", "100,50"), kinds=["cash"]).rows] == [C]


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Hours", "2.5"),
        ("Duration", "2:30"),
        ("Length", "2 hrs 30 min"),
        ("Minutes", "150"),
        ("Start time,End time", "11:00 PM,1:30 AM"),
    ],
)
def test_the_hours_of_a_cash_session(read, headings, cells):
    assert read(dated(f"Type,Cost,Cash,{headings}", f"Cash,100,50,{cells}")).rows[0].hours == 2.5


def test_shares_sold(read):
    for headings, row in [
        ("Sold,Markup", "40%,1.2"),
        ("% sold,Markup,Profit", "40,1.2,248"),
        ("Sold,MU,Profit", "0.4,120%,400"),
    ]:
        (found,) = read(dated(f"Cost,Cash,{headings}", f"100,500,{row}")).rows
        assert (found.cost, found.cash, found.sold, found.markup) == (100, 500, 0.4, 1.2)
    with pytest.raises(HostError, match='--column "Sold=sold" if it is a percentage'):
        read(dated("Cost,Cash,Sold", "100,500,40"))


def test_a_tracker_s_backers_and_expenses_keep_its_net_profit(read):
    rows = [
        "2026-01-01 18:00:00,532,Cash Game,Club,105,680,475,482,1,100,0,7,,0,0",
        "2026-01-02 20:00:00,99,Tournament,Casino,130,0,-117,-130,0,0,0,,171,13,0",
        "2026-01-03 20:00:00,99,Tournament,Casino,100,1000,440,900,0,0,20,,50,60,500",
        "2026-01-04 20:00:00,99,Tournament,Casino,100,0,-130,-100,0,0,0,,50,0,30",
        "2026-01-05 14:00:00,,Deposit/Payout,,200,0,-200,-200,,,,,,0,0",
    ]
    headings = "buyin,cashout,netprofit,grossprofit,rebuys,rebuycosts,expenses,expensesfromstack,player"
    found = read(
        "\n".join([f"starttime,playingminutes,variant,type,{headings},sharesincomings,sharesoutgoings", *rows])
    ).rows
    signs = {T: 1, C: 1, IN: 1, OUT: -1}
    own = [signs[row.kind] * (row.cash * (1 - row.sold) - row.cost * (1 - row.sold * row.markup)) for row in found]
    assert own == pytest.approx([475, -117, 440, -100, -30, -200])
    assert (found[0].hours, found[1].field, found[2].sold) == (8.87, 171, 0.5)


def test_tables_played_at_once_share_their_hours(read):
    lines = [
        "Date/Time,Action,Table Name / Player / Tournament #,Game,Account Currency,Amount,Balance",
        "2026/02/02 1:00 PM,Table Buy In,Aase,,USD,-50,50",
        "2026/02/02 2:00 PM,Table Buy In,Berg,,USD,-50,0",
        "2026/02/02 4:00 PM,Leave Table,Aase,,USD,95,95",
        "2026/02/02 4:30 PM,Leave Table,Berg,,USD,5,100",
    ]
    assert [row.hours for row in read("\n".join(lines)).rows if row.kind == C] == [2, 1.5]


def test_an_audit_joins_transactions_and_ends_at_its_balance(read):
    lines = [
        "Date/Time,Action,Table Name / Player / Tournament #,Game,Account Currency,Amount,T Money,Balance,T Money",
        "2026/02/01 7:00 PM,Tournament Registration,1,NL Hold'em Buy-In: 10.00/1.00 Hot,USD,(11.00),0,89.00,5",
        "2026/02/01 7:05 PM,Tournament Unregistration,1,,USD,11.00,0,100.00,5",
        "2026/02/01 8:00 PM,Tournament Registration,2,NL Hold'em Buy-In: 20.00/2.00 Big,USD,(17.00),(5.00),83.00,0",
        "2026/02/01 8:30 PM,Reward: Knockout Bounty,2,,USD,5.00,0,88.00,0",
        "2026/02/02 1:00 PM,Table Buy In,Aase II,,USD,(50.00),0,38.00,0",
        "2026/02/02 2:00 PM,Table Rebuy,Aase II,,USD,(20.00),0,18.00,0",
        "2026/02/02 3:30 PM,Leave Table,Aase II,,USD,95.00,0,113.00,0",
        "2026/02/03 9:00 AM,Withdrawal,,,USD,(60.00),0,53.00,0",
    ]
    for rows in (lines, [lines[0], *lines[:0:-1]]):
        assert [(row.kind, row.event, row.cost, row.cash, row.hours) for row in read("\n".join(rows)).rows] == [
            (IN, "Opening balance", 0, 105, 0),
            (T, "Big", 22, 5, 0),
            (C, "Aase II", 70, 95, 2.5),
            (OUT, "Withdrawal", 0, 60, 0),
        ]


def test_decimal_marks_are_settled_for_each_currency_or_asked_about(read):
    assert money(read(dated("Cost,Cash", "R$ 1.100,", "$5.50,$2.500"))) == [(1100, 0), (5.5, 2.5)]
    assert money(read(dated("Cost,Cash", "5.500,", '"5,50",'))) == [(5500, 0), (5.5, 0)]
    for text in (dated("Cost,Cash", "5.500,", "11,"), dated("Cost,Cash,Currency", "5.500,,BRL", "11.00,,USD")):
        with pytest.raises(
            HostError, match='row 2 is "5.500", which could be 5500 or 5.5; add --decimal comma for the first'
        ):
            read(text)
        assert [money(read(text, decimal=mark))[0][0] for mark in ("comma", "point")] == [5500, 5.5]


def test_a_date_that_may_start_with_its_year_is_asked_about(read):
    text = "Date,Cost,Cash\n26/01/05,5,\n26/02/13,5,"
    with pytest.raises(HostError, match="could be 2005-01-26 or 2026-01-05; .* --dates ymd"):
        read(text)
    assert [row.date.day for row in read(text, dates="ymd").rows] == [5, 13]
    assert [row.date.year for row in read("Date,Cost,Cash\n05/01/26,5,\n13/02/26,5,").rows] == [2026, 2026]


def test_a_fee_that_is_formatted_as_a_percentage_is_asked_about(read):
    book = workbook(["Date", "Buy-in", "Fee", "Prize"], [datetime.date(2026, 1, 5), 100, 0.1, 0])
    book.active["C2"].number_format = "0%"
    with pytest.raises(HostError, match='"Fee" in row 2 is 10%, a share'):
        read(book)
    assert money(read(book, columns=["Fee=fee-share"])) == [(110, 0)]


def test_sheets_are_read_together_but_no_result_twice(read):
    head, old, new = ["Date", "Cost", "Cash"], ["13/01/2025", 5, 20], ["03/04/2026", 7, 0]
    found = read(workbook(["Goals"], Old=[head, old], New=[head[::-1], new[::-1]]))
    assert [(row.date.month, row.cost) for row in found.rows] == [(1, 5), (4, 7)]
    assert 'The sheet "Sheet" was not read' in "".join(found.account)
    for repeat in ([old, new], [["31/12/2026", 12, 20]]):
        book = workbook(Old=[head, old], New=[head, new], All=[head, *repeat])
        with pytest.raises(HostError, match='"All" repeats .* --sheet "Old" --sheet "New"'):
            read(book)
        assert money(read(book, sheets=["Old", "New"])) == [(5, 20), (7, 0)]


@pytest.mark.parametrize(
    ("headings", "row", "flags", "price"),
    [
        ("Buy-in,Fee,Re-entries,Prize", "10,1,2,50", [], 11),
        ("Buy-in,Bullets,Prize", "11,3,0", [], 11),
        ("Buy-in,Fee,Total cost,Prize", "10,1,33,50", [], 11),
        ("Buy-in,Fee,Total cost,Prize", "11,1,11,50", [], 11),
        ("Buy-in,Rake,Prize,Profit", "11,1,50,39", [], 11),
        ("Buy-in,Profit", "11,-33", [], 11),
        ("Buy-In,Rebuys,Addons,Won,Net Won", "$10+$1,2,1,$50,$9", [], 11),
        ("Network,Stake,Rake,Result,Prize", "WPN,10,1,8,40", [], 11),
        ("Buy-in,Prize,Net", "10,50,20", ["Buy-in=entry-price"], 10),
        ("Cost,Cash", "33,0", [], 0),
        ("Kind,Buy-in,Cash", "Cash game,200,0", [], 0),
    ],
)
def test_the_price_of_one_entry_is_kept(read, headings, row, flags, price):
    assert read(dated(headings, row), columns=flags).rows[0].buy_in == price


@pytest.mark.parametrize(
    ("headings", "row"),
    [
        ("Game / stake,Hours,Buy-in,Cash-out", "1/2 NLH,4,200,350"),
        ("Game,Buy-in,Cash-out", "PLO $0.25/$0.50,50,70"),
        ("Table,Buy-in,Cash-out", "NL50,50,70"),
        ("Event,Cost,Cash", "Aria 2-5,500,70"),
        ("Small blind,Big blind,Buy-in,Cash-out", "1,2,200,350"),
        ("Hours,Buy-in,Cash-out", "4,200,350"),
        ("Stakes,Buy-in,Cash-out", "Low,200,350"),
        ("Cost,Cash,Notes", "200,350,cash game"),
    ],
)
def test_rows_that_may_be_cash_games_are_asked_about(read, headings, row):
    with pytest.raises(HostError, match="in row 2 is .* --kind cash .* --kind tournament"):
        read(dated(headings, row))
    assert [read(dated(headings, row), kinds=[kind]).rows[0].kind for kind in ("cash", "tournament")] == [C, T]


@pytest.mark.parametrize(
    ("headings", "row"),
    [
        ("Place,Buy-in,Cash", "2/6,10,20"),
        ("Hours,Buy-in,Prize", "4,200,350"),
        ("Event,Cost,Cash", "6-9 max Turbo,5,0"),
        ("Event,Cost,Cash", "NL 6-Max,5,0"),
        ("Event,Cost,Cash", "Series 2026-01-05,5,0"),
        ("Event,Cost,Cash", "Big 10/1,11,0"),
    ],
)
def test_tournaments_that_only_resemble_cash_games(read, headings, row):
    assert read(dated(headings, row)).rows[0].kind == T


@pytest.mark.parametrize("heading", ["Table", "What", "Game", "Structure"])
@pytest.mark.parametrize("phrase", ["6-max Cash Game", "NLH cash", "9-max ring game"])
def test_a_kind_in_a_phrase(read, heading, phrase):
    text = dated(f"{heading},Buy-in,Cash-out", "9-max Tournament,30,80", f"{phrase},200,150")
    assert [row.kind for row in read(text).rows] == [T, C]


def test_blinds_in_some_rows(read):
    text = dated("Game,Buy-in,Cash-out", "Nightly,30,80", "1/2 NLH,200,150")
    with pytest.raises(HostError, match='--column "Game=stakes"'):
        read(text)
    assert [row.kind for row in read(text, columns=["Game=stakes"]).rows] == [T, C]


def test_a_question_shows_a_few_values_and_only_the_flags_that_fit_them(read):
    with pytest.raises(HostError, match='"Up" in row 2 is "-5", and further down "12" and "7.5"') as asked:
        read(dated("Cost,Cash,Up", "5,0,-5", "5,17,12", "5,12.5,7.5", "5,9,4"))
    assert re.findall(r"Up=([\w-]+)", str(asked.value)) == ["ignore", "profit"]
    with pytest.raises(HostError, match="differs in 2 of 2 rows") as asked:
        read(dated("Buy-in,Prize,Net,Shots", "10,50,20,3", "10,0,-20,2"))
    assert "bullets" in re.findall(r"Shots=([\w-]+)", str(asked.value))


FRIENDS = "Date,{},Buy-in,Cash\n2026-08-14,Ana,40,120\n2026-08-14,Bo,40,0\n2026-08-21,ana,40,0\n2026-08-21,Cy,40,80"


@pytest.mark.parametrize("heading", ["Player", "Who", "Screen name", "Jogador"])
def test_several_players_are_asked_about(read, heading):
    text = FRIENDS.format(heading)
    with pytest.raises(HostError, match='several players: "ana", "Bo", "Cy". Add --player'):
        read(text)
    cashes = [[row.cash for row in read(text, players=names).rows] for names in (["ANA"], ["Bo", "Cy"], ["all"])]
    assert cashes == [[120, 0], [0, 80], [0, 120, 0, 80]]
    for names in (["Di"], ["Ana", "Di"]):
        with pytest.raises(HostError, match='has no player "Di"'):
            read(text, players=names)


@pytest.mark.parametrize("heading", ["Name", "Spieler"])
def test_people_under_another_heading_are_asked_about(read, heading):
    with pytest.raises(HostError, match=f'--column "{heading}=player"'):
        read(FRIENDS.format(heading))
    assert len(read(FRIENDS.format(heading), columns=[f"{heading}=player"], players=["Ana"]).rows) == 2
    assert len(read("Date,Name,Cost,Cash\n2026-01-01,Big Shot,5,0\n2026-01-01,Hot Turbo,5,0").rows) == 2


def test_one_name_on_each_site_is_one_person(read):
    assert len(read(dated("Site,Player,Cost,Cash", "WPN,ana1,5,0", "GGPoker,Ana_2,5,0")).rows) == 2
    with pytest.raises(HostError, match="several players"):
        read(dated("Site,Player,Cost,Cash", "GGNetwork,ana1,5,0", "GGPoker,Ana_2,5,0"))


def test_a_sheet_for_each_friend_is_asked_about(read):
    head, one, other = ["Date", "Cost", "Cash"], ["2026-01-13", 5, 20], ["2026-01-13", 5, 0]
    with pytest.raises(HostError, match='"Ana" and "Bo" cover the same days'):
        read(workbook(Ana=[head, one], Bo=[head, other]))
    assert len(read(workbook(GGPoker=[head, one], Live=[head, other])).rows) == 2


def test_a_title_may_give_the_currency_and_words_about_backers_are_asked_about(read):
    text = dated("Cost,Cash", "5,0")
    titles = "All amounts in USD", "Results (€)", "My $5 games in MAY"
    assert [read(f"{title}\n{text}").rows[0].currency for title in titles] == ["USD", "EUR", ""]
    with pytest.raises(HostError, match='"50% Joe".* or else type numbers there'):
        read(dated("Cost,Cash,Staked", "5,0,50% Joe"))


def test_sharkscope_s_rake_counts_once_whether_or_not_its_result_holds_it(read):
    for lost, won in ((-20, 30), (-22, 28)):
        text = dated("Network,Stake,Rake,Result,Prize", f"WPN,20,2,{lost},", f"WPN,20,2,{won},50")
        assert money(read(text)) == [(22, 0), (22, 50)]


def test_an_expense_or_a_share_in_words_is_asked_about_and_a_venue_is_a_site(read):
    text = dated("Event,Venue,Cost,Cash,Notes", "Hotel Rozvadov,Kings,120,0,", "Main,Online,50,0,sold 50% at 1.1")
    with pytest.raises(HostError, match='--kind "hotel rozvadov=withdrawal"'):
        read(text)
    with pytest.raises(HostError, match='--column "Notes=notes"'):
        read(text, kinds=["hotel rozvadov=withdrawal"])
    rows = read(text, kinds=["hotel rozvadov=withdrawal"], columns=["Notes=notes"]).rows
    assert [(row.kind, row.site) for row in rows] == [(OUT, "Kings"), (T, "")]


def test_money_that_leaves_or_tops_up_the_account_is_no_tournament(read):
    text = dated("Event,Buy-in,Cash", "Cashout,0,200", "Cash out to bank,,100", "Reload,50,0", "Reload Freeroll,0,2")
    with pytest.raises(HostError, match='--kind "reload=deposit" if it came in'):
        read(text)
    assert [row.kind for row in read(text, kinds=["reload=deposit"]).rows] == [OUT, OUT, IN, T]
