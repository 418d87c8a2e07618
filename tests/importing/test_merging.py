"""Each result counts once, however the files overlap."""

import contextlib
import datetime
import json
import random
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xlcalc
from tests.importing.test_summaries import summary
from xlcalc.bankroll.ledger import Kind
from xlcalc.files import HostError
from xlcalc.importing import ImportFlags, new_log
from xlcalc.importing.merging import GrowingLog
from xlcalc.importing.rate_table import with_new_currencies
from xlcalc.importing.results import BUY_IN, CASH, COST, CURRENCY, EVENT, ID, KIND, NOTES, SITE, LogRow

CASES = Path(__file__).parents[1] / "cases" / "logs"
PLAIN, EXPORT = "Date,Cost,Cash", "Date,Cost,Cash,Site,Game ID"


@pytest.fixture
def merged(tmp_path):
    def merged(*files, **flags):
        paths = [tmp_path / f"{at}.csv" for at in range(len(files))]
        for path, lines in zip(paths, files, strict=True):
            path.write_text("\n".join(lines), encoding="utf-8")
        return new_log(paths, ImportFlags(**flags))

    return merged


def figures(log):
    games = [row for row in log.rows if row[KIND] in (None, Kind.TOURNAMENT)]
    sessions = [row for row in log.rows if row[KIND] == Kind.CASH_GAME]
    return {
        "played": len(games),
        "profit": sum((row[CASH] or 0) - row[COST] for row in games),
        "cash_profit": sum((row[CASH] or 0) - row[COST] for row in sessions),
        "average_buy_in": sum(row[BUY_IN] or row[COST] for row in games) / max(len(games), 1),
    }


@pytest.mark.parametrize("case", json.loads((CASES / "expected.json").read_text()), ids=lambda case: case["why"])
def test_reference_logs(case):
    flag, value = case.get("flags", ["", ""])
    flags = {"--alike": {"alike": value}, "--player": {"players": [value]}, "--kind": {"kinds": [value]}}.get(flag, {})
    paths = [CASES / name for name in case["files"]]
    asked = {"cash_by_its_stakes.csv": "cash", "cancelled_marked_x.csv": "cancelled=ignore"}.get(paths[0].name)
    if "refused" in case or asked:
        with pytest.raises(HostError, match=case.get("refused", f'--kind "?{asked}')):
            new_log(paths)
    if "refused" not in case:
        found = figures(new_log(paths, ImportFlags(**({"kinds": [asked]} if asked else flags))))
        assert {name: found[name] for name in found if name in case} == {n: case[n] for n in found if n in case}


GAME = st.tuples(st.integers(1, 4), st.sampled_from([5, 11]), st.sampled_from([0, 0, 20]), st.sampled_from("AB"))


@given(st.lists(GAME, min_size=1, max_size=12), st.data())
def test_exports_of_any_days_in_any_order_and_form_give_each_game_once(tmp_path_factory, games, data):
    folder, paths = tmp_path_factory.getbasetemp(), []
    spans = [(1, 4), *data.draw(st.lists(st.tuples(st.integers(1, 4), st.integers(1, 4)), max_size=3))]
    for at, (first, last) in enumerate(data.draw(st.permutations(spans))):
        width, has_times = data.draw(st.sampled_from([3, 4, 5])), data.draw(st.booleans())
        rows = [
            [f"2026-03-0{day}" + f" 19:{number:02}" * has_times, cost, cash, site, 7000 + number][:width]
            for number, (day, cost, cash, site) in enumerate(games)
            if first <= day <= last
        ]
        random.Random(at).shuffle(rows)
        if rows:
            paths.append(folder / f"export{at}.csv")
            paths[-1].write_text("\n".join(",".join(map(str, row)) for row in [EXPORT.split(",")[:width], *rows]))
    found = figures(new_log(paths * 2, ImportFlags(alike="known")))
    assert (found["played"], found["profit"]) == (len(games), sum(cash - cost for _, cost, cash, _ in games))


@pytest.mark.parametrize(
    ("one", "other", "count"),
    [
        ("2026-03-01,11,0,GGNetwork,7001", "2026-03-02,11,0,GGPoker,#7001", 1),
        ("2026-03-01,11,0,WPN,7001", "2026-03-01,11,0,GGPoker,7001", 2),
        ("2026-03-01,11,0,WPN,7001", "2026-03-01,11,0,WPN,7002", 2),
        ("2026-03-01,11,0,,7001", "2026-03-01,11,0,WPN,7001", 1),
        ("2026-03-01,11,0,My main site,7001", "2026-03-01,11,0,WPN,7001", 1),
        ("2026-03-01,11,0,,7001", "2026-04-01,22,0,,7001", 2),
        ("2026-03-01,11,0,,", "2026-03-01 19:00,11,0,WPN,7001", 1),
        ("2026-03-01 19:00:30,11,0,,", "2026-03-01 19:00,11,0,,", 1),
        ("2026-03-01 18:00,11,0,,", "2026-03-01 19:00,11,0,WPN,7001", 2),
        ("2026-03-01,11,0,Aria,", "2026-03-01,11,0,WPN,7001", 2),
        ("2026-03-01,€11,0,,", "2026-03-01,$11,0,WPN,7001", 2),
        ("2026-03-01,11,0,WPN,3.9E+09", "2026-03-02,11,0,WPN,3.9E+09", 2),
    ],
)
def test_when_two_rows_are_one_result(merged, one, other, count):
    assert [len(merged([EXPORT, a], [EXPORT, b]).rows) for a, b in ((one, other), (other, one))] == [count, count]


def test_kinds_keep_rows_apart_where_both_have_one(merged):
    cash, head = ["Date,Cost,Cash,Kind", "2026-03-01 19:00,0,50,Cash game"], "Date,Cost,Cash,Kind"
    assert len(merged(cash, [head, "2026-03-01,0,50,MTT"]).rows) == 2
    assert len(merged([head, "2026-03-01,0,50,MTT"], cash).rows) == 2
    assert len(merged(cash, [PLAIN, "2026-03-01,0,50"]).rows) == 1
    assert len(merged([head, "2026-03-01 19:00,,50,Deposit"], [PLAIN, "2026-03-01,0,50"]).rows) == 2


def test_a_row_gains_the_id_and_then_keeps_its_own_amounts(merged):
    log = merged(
        [PLAIN, "2026-03-01,11,0"], [EXPORT, "2026-03-01,11,0,WPN,7001"], [EXPORT, "2026-03-01,22,40,ACR,7001"]
    )
    assert [(row[COST], row[CASH], row[SITE], row[ID]) for row in log.rows] == [(11, None, "WPN", "7001")]
    assert "#7001 has a cost of 22 and a cash of 40, but the log has 11 and 0" in log.account[-1]


def test_a_row_for_each_entry_and_a_row_for_them_all_are_one_game(merged):
    each, whole = (
        [EXPORT, "2026-03-01,11,0,WPN,7001", "2026-03-01,11,40,WPN,7001"],
        [EXPORT, "2026-03-01,22,40,WPN,7001"],
    )
    for files in ((each, whole), (whole, each), (each[:2], each)):
        log = merged(*files)
        assert figures(log)["profit"] == 18 and "stays" not in " ".join(log.account)


def test_rows_that_each_file_numbers_from_1_have_no_id(merged):
    head = "ID,Date,Cost,Cash,Site"
    log = merged([head, "1,2026-03-01,5,0,WPN", "2,2026-03-02,7,0,WPN"], [head, "1,2026-03-02 19:00,7,0,WPN"])
    assert figures(log)["played"] == 2


def test_two_players_in_one_game_and_one_player_under_two_names(merged):
    ana, bo = ([f"{EXPORT},Player", f"2026-03-01,11,0,WPN,7001,{name}"] for name in ("Ana", "Bo"))
    with pytest.raises(HostError, match="--alike known if that is one player under two names"):
        merged(ana, bo)
    assert [len(merged(ana, bo, alike=answer).rows) for answer in ("known", "new")] == [1, 2]
    assert len(merged(ana, [*ana, bo[1]], [*bo, ana[1]], players=["all"]).rows) == 2
    assert len(merged([EXPORT, "2026-03-01,11,0,WPN,7001"], [*ana, bo[1]], players=["all"]).rows) == 2
    assert len(merged(ana, [bo[0], "2026-03-01,11,50,WPN,7001,Bo"]).rows) == 2


def test_audits_of_two_months_end_at_the_site_s_balance_in_either_order(merged):
    head = "Date/Time,Action,Table Name / Player / Tournament #,Game,Account Currency,Amount,Balance"
    march = [head, "2026/03/01 7:00 PM,Tournament Registration,1001,Hot,USD,(11.00),89.00"]
    april = [head, "2026/04/01 7:00 PM,Tournament Registration,1002,Hot,USD,(22.00),67.00"]
    for files in ((march, april), (april, march), (march, [*march, april[1]]), (april, march, april, march)):
        rows = merged(*files).rows
        assert (
            sum((row[CASH] or 0) * (-1 if row[KIND] == Kind.WITHDRAWAL else 1) - (row[COST] or 0) for row in rows) == 67
        )


AUDIT = "Date/Time,Action,Table Name / Player / Tournament #,Game,Account Currency,Amount,Balance"
DEPOSIT = "2026/03/30 9:00 AM,Real Money Deposit,,,USD,500,500"
ENTRY = "2026/03/31 10:00 PM,Tournament Registration,391,Hot,USD,-55,445"
REFUND = "2026/04/01 4:00 AM,Tournament Unregistration,391,Hot,USD,55,500"
PRIZE = "2026/04/01 4:00 AM,Tournament Won,391,Hot,USD,800,1245"
NEXT = "2026/04/02 7:00 PM,Tournament Registration,393,Hot,USD,-22,{}"
TYPED = "Date,Kind,Cost,Cash,Currency,Site"


@pytest.mark.parametrize(
    ("earlier", "later", "advice"),
    [
        ([AUDIT, DEPOSIT, ENTRY], [AUDIT, NEXT.format(423)], None),
        ([AUDIT, NEXT.format(423)], [AUDIT, DEPOSIT, ENTRY], None),
        ([AUDIT, DEPOSIT, ENTRY, PRIZE], [AUDIT, PRIZE, NEXT.format(1223)], None),
        ([AUDIT, DEPOSIT, ENTRY, PRIZE], [AUDIT, DEPOSIT, ENTRY], None),
        ([AUDIT, DEPOSIT, ENTRY], [AUDIT, DEPOSIT, ENTRY, REFUND, NEXT.format(478)], "was refunded"),
        ([AUDIT, DEPOSIT, ENTRY], [AUDIT, REFUND, NEXT.format(478)], "was refunded"),
        ([AUDIT, REFUND, NEXT.format(478)], [AUDIT, DEPOSIT, ENTRY], "held 500.00, but .* 445.00"),
        ([AUDIT, DEPOSIT, ENTRY], [AUDIT, DEPOSIT, ENTRY, PRIZE], "cash of 800. If it has only a part"),
        ([AUDIT, DEPOSIT, ENTRY], [AUDIT, NEXT.format(1378)], "held 1,378.00, but .* 423.00"),
        ([TYPED, "2026-03-29,Deposit,,500,USD,PokerStars"], [AUDIT, DEPOSIT, ENTRY], "held 445.00, but .* 945.00"),
        ([TYPED, "2026-03-30,Cash game,200,330,USD,PokerStars"], [AUDIT, DEPOSIT, ENTRY], "is not in the audit"),
        ([TYPED, "2026-03-30,Cash game,200,330,USD,Aria"], [AUDIT, DEPOSIT, ENTRY], None),
    ],
)
def test_a_log_that_differs_from_an_audit_gets_one_marked_row(merged, earlier, later, advice):
    for files in ((earlier, later), (earlier, later, later)):
        marked = [row for row in merged(*files).rows if "The log differs" in (row[EVENT] or "")]
        assert bool(marked) == bool(advice)
        assert all(re.search(advice, row[NOTES]) and not row[CASH] for row in marked)


def test_a_blank_currency_is_assumed_aloud_and_a_shared_game_shows_which_it_is(merged):
    typed, export = [PLAIN, "2026-03-01,11,0"], [EXPORT, "2026-03-02,11 USD,0,WPN,7002"]
    assert "count as USD" in merged(typed, export).inputs["rate_notes"][0]
    shown = merged(typed, [*export, "2026-03-01,11 EUR,0,WPN,7001", "2026-03-03,5 USD,0,WPN,7003"]).inputs
    assert (shown["rate_codes"][:2], shown["rates"][:2], any(shown["rate_notes"])) == (
        ["USD", None],
        [None, None],
        False,
    )


def test_a_flag_may_be_for_one_file_and_a_refusal_names_its_file(merged):
    files = [PLAIN, "2026-03-01,11,0"], [f"{PLAIN},Tip", "2026-03-02,11,50,5"]
    with pytest.raises(HostError, match=r'In .*1\.csv: "Tip" in row 2'):
        merged(*files)
    assert figures(merged(*files, columns=["Tip=extra-cost"]))["profit"] == 23


@pytest.mark.parametrize(
    ("later", "is_marked"),
    [
        ("2026-03-01,Main,550,1200,Aria", True),
        ("2026-03-02,Deep,100,900,Aria", True),
        ("2026-03-02,Deep,110,900,The Aria", True),
        ("2026-03-03,Sunday,110,900.4,", True),
        ("2026-03-02,Main,550,0,Aria", False),
        ("2026-03-09,Deep,110,900,Aria", False),
    ],
)
def test_a_new_row_that_is_much_like_an_old_one_is_marked(merged, later, is_marked):
    head = "Date,Event,Cost,Cash,Site"
    log = merged([head, "2026-03-01,Main,550,,Aria", "2026-03-02,Deep,110,900,Aria"], [head, later])
    assert (len(log.rows), sum(row[1].startswith("[?] ") for row in log.rows)) == (3, is_marked)


@pytest.mark.parametrize(
    ("row", "again"),
    [
        ("2026-03-05,Hot 55,,55,0,888", "2026-03-06 00:30,Hot 55,,55,0,888poker"),
        ("2026-03-05,Hot 55,,55,0,888", "2026-03-05 20:00,The Hot $55,,50,0,888poker"),
        ("2026-03-05,,Withdrawal,,200,", "2026-03-05,,Withdrawal,,250,"),
        ("2026-03-05,Main,,500,0,Aria", "2026-03-06,Main,,500,2400,Aria"),
        ("2026-03-05,Main,,500,2400,", "2026-03-15,Main,,500,2400,"),
    ],
)
def test_a_row_that_comes_again_with_a_correction_is_marked(merged, row, again):
    others = ["Date,Event,Kind,Cost,Cash,Site", "2026-03-01,Daily,,100,0,", "2026-03-02,Daily,,100,0,"]
    assert merged([*others, row], [*others, again]).rows[-1][EVENT].startswith("[?]")


def test_one_answer_does_not_undo_another(merged):
    noted = ["Date,Buy-in,Cash,Notes", "2026-03-14,550,2000,sold 50%", "2026-03-15,109,0,unregistered - refunded"]
    assert figures(merged(noted, kinds=["unregistered=ignore"], columns=["Notes=notes"]))["profit"] == 1450
    typed = ["Date,Type,Event,Cost,Cash", "2026-03-02,MTT,Big,11,0", "2026-03-03,Expense,Hotel refund,,50"]
    assert merged(typed, kinds=["hotel refund=deposit"]).rows[-1][KIND] == Kind.DEPOSIT


@pytest.mark.parametrize(
    ("lines", "asked"),
    [
        (["Date,Type,Cost,Cash", "2026-03-03,Withdrawal,,200", "2026-03-05,Withdrawal,,-200"], "call it a deposit"),
        (["Date,Buy-in,Cash,Notes", "2026-03-16,11,0,re-entered x2"], "headed Bullets"),
        (["Date,Event,Cost,Cash", "2026-03-16,Transfer Stars to GG,,200"], "may be no game"),
        (["Date,Event,Cost,Cash", "2026-03-16,Blackjack,200,0"], "may be no game"),
        (["Date,Cost,Cash,Status", "2026-03-15,10,0,Finished", "2026-03-16,600,,Planned"], "planned=ignore"),
    ],
)
def test_money_that_a_sign_or_a_note_puts_in_doubt_is_asked_about(merged, lines, asked):
    with pytest.raises(HostError, match=asked):
        merged(lines)


def test_a_tournament_s_name_is_no_pair_of_blinds(merged):
    games = ["1/2 NLH", "50/50 SNG", "Main Event Day 1/2", "Turbo 15/15"]
    lines = ["Date,Game,Cost,Cash", *(f"2026-03-0{day},{game},10,0" for day, game in enumerate(games, 1))]
    assert figures(merged(lines, columns=["Game=stakes"]))["played"] == 3


def test_every_note_that_speaks_of_uncounted_money_is_named(merged):
    notes = ["fired 3 bullets", "good run", "sold 50%", "in euros"]
    lines = ["Date,Buy-in,Cash,Notes", *(f"2026-03-0{day},10,0,{note}" for day, note in enumerate(notes, 1))]
    with pytest.raises(HostError, match="Bullets and one headed Share sold and one headed Currency.* rows 2, 4, 5"):
        merged(lines)
    assert "notes of rows 2, 4, 5" in " ".join(merged(lines, columns=["Notes=notes"]).account)


def test_a_date_to_come_is_pointed_out(merged):
    assert "2162-06-06 has not come yet" in " ".join(merged([PLAIN, "2162-06-06,10,0"]).account)


def test_a_foreign_currency_that_waits_for_its_rate_is_not_made_the_player_s_own():
    day = datetime.datetime(2026, 3, 1)
    rows = [
        LogRow(day + datetime.timedelta(at), "", 10, 0, name).cells(True) for at, name in enumerate(["", "EUR", ""])
    ]
    log = GrowingLog(rows[:2], str, ImportFlags())
    log.add("more.csv", rows[2:])
    table, notes = with_new_currencies({}, log)
    assert (table["rate_codes"][0], table["rates"][0], "what 1 EUR is worth" in notes[0]) == ("EUR", None, True)


def test_a_match_under_another_name_is_named_and_blanks_are_filled_in(merged):
    log = merged(
        ["Date,Event,Cost,Cash", "2026-03-01,Kings live,22,0"],
        ["Date,Event,Cost,Cash,Sold,Notes", "2026-03-01 19:00,Daily Big,22,0,50%,to Bo"],
    )
    assert '"Daily Big" was taken to be 2026-03-01 "Kings live"' in " ".join(log.account)
    assert [(row[1], *row[8:11]) for row in log.rows] == [("Kings live", 0.5, 1, "to Bo")]


@pytest.mark.parametrize(
    ("typed", "marked"),
    [
        ("2026-04-01,Daily Big,25,0,", ["1"]),
        ("2026-03-31,BH,25,0,GG", ["1"]),
        ("2026-04-01 03:30,Mine,50,0,GG", ["1"]),
        ("2026-04-02,Mystery,55,1250.5,GG", ["2", "9"]),
        ("2026-04-01,Club night,25,0,", []),
        ("2026-04-01,Daily Big,25,0,PokerStars", []),
    ],
)
def test_a_typed_row_that_an_export_should_have_matched(merged, typed, marked):
    export = [
        summary(1, "Daily Big $25", "$25", ending="You made 1 re-entries and received a total of {}.").replace(
            "18:", "00:"
        ),
        summary(2, "Mystery [Day 1]", "$55"),
        summary(9, "Mystery [Day 2]", "$55", "$1,250.5"),
    ]
    rows = merged(["Date,Event,Cost,Cash,Site", typed], export).rows
    assert [row[ID][-1] for row in rows if row[1].startswith("[?] ")] == marked


def test_two_entries_into_one_game_get_two_ids_and_are_known_again(merged):
    twice = [f"{EXPORT},Place", "2026-03-01,11,0,WPN,7001,40", "2026-03-01,11,0,WPN,7001,90"]
    for files in ([twice], [twice[:2], twice, twice]):
        assert [row[ID] for row in merged(*files).rows] == ["7001", "7001 (2)"]


@pytest.mark.parametrize(
    ("typed", "later"),
    [
        ("2026-03-01,,0,220,Cash game", "2026-03-01,1/3,300,520,Cash game"),
        ("2026-03-06,Main Event,1100,5400,", "2026-03-03,Wynn Main,1100,5400,"),
    ],
)
def test_a_session_by_its_net_and_a_score_by_its_last_day_are_marked(merged, typed, later):
    head = "Date,Event,Cost,Cash,Kind"
    assert sum((row[1] or "").startswith("[?]") for row in merged([head, typed], [head, later]).rows) == 1


JUNE = ["Date,Event,Cost,Cash", "2026-06-01,Big 22,22,0", "2026-06-02,Big 55,55,85", "2026-06-03,Withdrawal,200,0"]


@pytest.mark.parametrize("name", ["June", "Jun 2026", "Week 23", "Q2", "Summary"])
@pytest.mark.parametrize("above", [False, True])
def test_a_period_s_row_that_is_not_quite_the_sum_is_asked_about(merged, name, above):
    lines = [*JUNE]
    lines.insert(1 if above else 4, f"2026-06-30,{name},277,85")
    with pytest.raises(HostError, match=f'--kind "{name.lower()}=ignore"'):
        merged(lines)
    assert figures(merged(lines, kinds=[f"{name}=ignore"]))["profit"] == 8
    assert figures(merged(lines, kinds=[f"{name}=tournament"]))["played"] == 3


def test_games_that_are_named_for_their_round_are_no_totals(merged):
    league = ["Date,Event,Cost,Cash", *(f"2026-06-0{week},Week {week},{20 + week},0" for week in range(1, 5))]
    assert figures(merged(league))["played"] == 4
    assert figures(merged([*JUNE, "2026-06-04,The Daily,100,0", "2026-06-05,Day 1,500,0"]))["played"] == 4


@pytest.mark.parametrize(
    ("costs", "currencies", "rates"),
    [
        (["22", "55", "€100"], [None, None, "EUR"], {"EUR": None}),
        (["22", "55", "11", "€100", "£50"], [None, None, None, "EUR", "GBP"], {"EUR": None, "GBP": None}),
        (["22", "€55", "€100"], [None, "EUR", "EUR"], {"EUR": 1}),
        (["22", "55", "$100"], [None, None, "$"], {"$": 1}),
    ],
)
def test_rows_with_no_currency_are_in_the_player_s_own(merged, costs, currencies, rates):
    log = merged([PLAIN, *(f"2026-07-0{day},{cost}," for day, cost in enumerate(costs, 1))])
    assert [row[CURRENCY] for row in log.rows] == currencies
    assert {
        code: rate for code, rate in zip(log.inputs["rate_codes"], log.inputs["rates"], strict=True) if code
    } == rates
    assert any(log.inputs["rate_notes"]) == (1 in rates.values())


def test_a_tip_is_no_tournament(merged):
    assert [row[KIND] for row in merged([*JUNE[:2], "2026-06-09,Dealer tip,20,0"]).rows] == [None, Kind.WITHDRAWAL]
    with pytest.raises(HostError, match="may be no game"):
        merged([*JUNE, "2026-06-09,Solver subscription,49,0"])


def test_more_entries_in_a_note_beside_a_cost_are_pointed_out(merged):
    account = merged([PLAIN + ",Notes", "2026-06-01,22,0,re-entered twice"]).account
    assert "row 2 speak of more entries" in " ".join(account)


def test_a_mended_date_is_marked_among_games_of_one_name(merged):
    def sheet(*days):
        return ["Date,Event,Cost,Cash", *(f"2026-01-{day},Daily,100,0" for day in days)]

    log = merged(sheet(10, 12, 15), sheet(10, 13, 15, 20))
    assert [row[EVENT] for row in log.rows] == ["Daily", "Daily", "[?] Daily", "Daily", "Daily"]


def test_sharkscope_s_own_re_entries_count_where_it_has_no_prize(merged):
    lines = [
        "Network,Game ID,Stake,Date,Rake,Result,ReEntries/Rebuys,Total ReEntries",
        "WPN,1,20,2026-03-01,2,-22.50,2,120",
        "WPN,2,5,2026-03-02,0.5,-10.50,1,120",
        "WPN,3,10,2026-03-03,1,-30,2,120",
        "WPN,4,10,2026-03-04,1,-10,,120",
    ]
    assert [(row[COST], row[CASH]) for row in merged(lines).rows] == [(66, 41.5), (11, None), (31, None), (11, None)]


def test_a_list_of_transfers_is_read_with_the_flag_that_is_named(merged):
    lines = ["Date,Type,Amount", "2026-03-01,Deposit,500", "2026-03-02,Withdrawal,200", "2026-03-03,Withdrawal,-50"]
    with pytest.raises(HostError, match='add --column "Amount=profit"'):
        merged(lines)
    rows = merged(lines, columns=["Amount=profit"]).rows
    assert [(row[KIND], row[CASH]) for row in rows] == [
        (Kind.DEPOSIT, 500),
        (Kind.WITHDRAWAL, 200),
        (Kind.WITHDRAWAL, 50),
    ]


@pytest.mark.parametrize("months", ["01", "10", "011", "010", "101", "012", "102", "20", "21"])
def test_a_prize_in_the_next_month_s_audit_counts_once_and_as_the_same_tournament(merged, months):
    audits = (
        [AUDIT, DEPOSIT, ENTRY],
        [AUDIT, PRIZE, NEXT.format(1223)],
        [AUDIT, DEPOSIT, ENTRY, PRIZE, NEXT.format(1223)],
    )
    rows = merged(*(audits[int(month)] for month in months)).rows
    assert not any("[?]" in (row[EVENT] or "") for row in rows)
    games = [row for row in rows if row[KIND] in (None, Kind.TOURNAMENT)]
    costs, cashes, buy_ins, ids = ([row[at] for row in games] for at in (COST, CASH, BUY_IN, ID))
    totals = xlcalc.call("LOG_REPORT", "totals", costs, cashes, *[None] * 11, buy_ins, None, ids)[0]
    assert (totals[:4], totals[-1]) == ([2, 38.5, 77, 800], 1)


def test_an_export_gives_the_price_of_one_entry_to_a_row_whose_buy_in_is_its_cost(merged):
    own, export = (
        ["Date,Buy-in,Cash", "2026-02-02,44,100"],
        ["Date,Buy-in,Bullets,Cash,Game ID", "2026-02-02,22,2,100,7"],
    )
    assert figures(merged(own, export)) == figures(merged(export, own)) == figures(merged(export))


def test_a_bankroll_and_a_swap_are_no_freerolls(merged):
    assert merged([JUNE[0], "2026-01-01,Bankroll,0,2000"]).rows[0][KIND] == Kind.DEPOSIT
    with pytest.raises(HostError, match="may be no game"):
        merged([*JUNE, "2026-06-09,Swap with Tom,0,300"])


def test_a_lost_game_that_costs_as_much_as_those_above_is_no_total(merged):
    lines = [JUNE[0], "2026-03-01,Hot,11,0", "2026-03-02,Hot,11,0", "2026-03-03,March Madness,22,0"]
    assert figures(merged(lines))["played"] == 3


@pytest.mark.parametrize(
    ("knockouts", "is_asked"), [((50, 75), True), ((10, 5), True), ((32, 0), True), ((2, 5), False)]
)
def test_knockouts_that_may_be_money_are_asked_about(merged, knockouts, is_asked):
    lines = ["Date,Buy-in,Prize,KOs", *(f"2026-03-0{day},100,0,{each}" for day, each in enumerate(knockouts, 1))]
    with pytest.raises(HostError, match="KOs=bounties") if is_asked else contextlib.nullcontext():
        assert figures(merged(lines))["profit"] == -200


@pytest.mark.parametrize(
    ("note", "heading"), [("swapped 10% with Tom", "Share sold"), ("+2 bounties $50", "Bounties won")]
)
def test_a_swap_or_bounties_in_a_note_are_asked_about(merged, note, heading):
    with pytest.raises(HostError, match=heading):
        merged([PLAIN + ",Notes", f"2026-03-01,100,600,{note}"])


def test_a_currency_that_only_the_name_has_is_pointed_out(merged):
    assert "name in row 5 has a currency" in " ".join(merged([*JUNE, "2026-06-09,EPT €330,330,900"]).account)


@pytest.mark.parametrize(
    ("games", "cost"),
    [(["Big $11,11,1", "Hot 22,22,2"], None), (["Big $11,10,1", "$3+0.30,3,0.30"], 14.3), (["Club 100,100,9"], 109)],
)
def test_a_fee_that_the_names_show_to_be_in_the_buy_in_is_asked_about(merged, games, cost):
    lines = ["Date,Event,Buy-in,Rake,Prize", *(f"2026-03-01,{game},0" for game in games)]
    with contextlib.nullcontext() if cost else pytest.raises(HostError, match="Rake=ignore"):
        assert figures(merged(lines))["profit"] == pytest.approx(-cost)


def test_all_doubtful_names_are_asked_about_at_once_and_a_running_balance_is_pointed_out(merged):
    with pytest.raises(HostError, match='"Uber home".* the same for "reload", "swap with tom"'):
        merged([JUNE[0], *(f"2026-06-09,{name},20,0" for name in ("Uber home", "Reload", "Swap with Tom", "Reload"))])
    assert "as a deposit" in " ".join(merged([PLAIN + ",Bankroll", "2026-06-09,20,0,1480"]).account)


def test_lost_games_under_other_names_are_asked_about(merged):
    aria, wynn = ([JUNE[0], *(f"2026-03-0{day},{name},100,0" for day in (1, 8))] for name in ("Aria", "Wynn"))
    with pytest.raises(HostError, match="under other names"):
        merged(aria, wynn)
    assert [figures(merged(aria, wynn, alike=answer))["played"] for answer in ("known", "new")] == [2, 4]


@pytest.mark.parametrize("sites", ["Stars to GG", "from ACR to 888", "PS -> Natural8"])
def test_a_transfer_between_two_sites_is_asked_about(merged, sites):
    lines = ["Date,Type,Site,Buy-in,Prize", "2026-03-01,Deposit,Stars,,500", f"2026-03-04,Transfer,{sites},,100"]
    with pytest.raises(HostError, match='--kind "transfer=ignore"'):
        merged(lines)
    assert len(merged(lines, kinds=["transfer=ignore"]).rows) == 1


def test_every_game_that_another_clock_puts_on_the_next_day_is_marked(merged):
    typed = [JUNE[0], *(f"2026-03-0{day} 19:00,Big 11,11,0" for day in (1, 3))]
    export = [JUNE[0] + ",Game ID", *(f"2026-03-0{day} 01:00,$11 Big,11,0,700{day}" for day in (2, 4))]
    assert [row[EVENT].startswith("[?]") for row in merged(typed, export).rows] == [False, True, False, True]


@pytest.mark.parametrize("months", ["01", "10", "011", "010", "101", "100", "012", "20", "21"])
@pytest.mark.parametrize("action", ["Registration", "Re-entry"])
def test_a_re_entry_in_the_next_month_s_audit_counts_once(merged, months, action):
    again = f"2026/04/01 12:10 AM,Tournament {action},391,Hot,USD,-55,390"
    audits = [AUDIT, DEPOSIT, ENTRY], [AUDIT, again], [AUDIT, DEPOSIT, ENTRY, again]
    log = merged(*(audits[int(month)] for month in months))
    assert (figures(log)["profit"], [row for row in log.rows if "[?]" in row[EVENT]]) == (-110, [])


def test_a_first_row_whose_month_was_mended_and_a_deposit_that_took_days_are_marked(merged):
    old, new = ([JUNE[0], f"2026-0{month}-14,A,55,900", "2026-03-20,B,5,0", "2026-03-21,C,5,0"] for month in (3, 4))
    assert merged(old, new).rows[-1][EVENT] == "[?] A"
    typed = ["Date,Kind,Cost,Cash", "2026-03-28,Deposit,,500"]
    assert merged(typed, [AUDIT, DEPOSIT, ENTRY]).rows[1][EVENT] == "[?] Real Money Deposit"


def test_costs_that_all_have_a_minus_are_money_paid(merged):
    assert figures(merged([PLAIN, "2026-03-01,-11,0", "2026-03-02,-22,50"]))["profit"] == 17
    with pytest.raises(HostError, match="use 0 or more"):
        merged([PLAIN, "2026-03-01,-11,0", "2026-03-02,-22,50", "2026-03-03,22,0"])
