"""Each result counts once, however the files overlap."""

import datetime
import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.importing.files import AUDIT, DEPOSIT, ENTRY, EXPORT, JUNE, PLAIN, figures
from tests.importing.test_summaries import summary
from xlcalc.files import HostError
from xlcalc.importing import ImportFlags, new_log
from xlcalc.importing.merging import GrowingLog
from xlcalc.importing.rate_table import with_new_currencies
from xlcalc.importing.results import CASH, COST, EVENT, FIELD, ID, SITE, SOLD, LogRow

CASES = Path(__file__).parents[1] / "cases" / "logs"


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
    assert "#7001 has a cost of 22 and a cash of 40, but the log has 11 and 0" in log.account[-2]


def test_a_row_gains_its_field_size(merged):
    log = merged([PLAIN, "2026-03-01,11,0"], [EXPORT + ",Entrants", "2026-03-01,11,0,WPN,7001,450"])
    assert (log.rows[0][FIELD], log.account[-1]) == (
        450,
        "1 row of the log had blanks filled in: field size, site, ID.",
    )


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


def test_a_foreign_currency_that_waits_for_its_rate_is_not_made_the_player_s_own():
    day = datetime.datetime(2026, 3, 1)
    rows = [
        LogRow(day + datetime.timedelta(at), "", 10, 0, name).cells(True) for at, name in enumerate(["", "EUR", ""])
    ]
    log = GrowingLog(rows[:2], str, ImportFlags())
    log.add("more.csv", rows[2:])
    table, notes = with_new_currencies({}, log)
    assert (table["rate_codes"][0], table["rates"][0], "what 1 EUR is worth" in notes[0]) == ("EUR", None, True)


@pytest.mark.parametrize(
    ("typed", "later", "is_marked"),
    [
        ("Sunday Million,109", "$109 Sunday Million,218,109,", True),
        ("Sunday Million,109", "$109 Sunday Million,218,,7001", True),
        ("Sunday Million,100", "$109 Sunday Million,109,,", True),
        ("Million,109", "$109 Sunday Million [1M Gtd],218,109,", True),
        ("Big 11,11", "Big 22,22,,", False),
        ("Sunday Million,109", "Mini Sunday Million,5.5,,", False),
        ("Sunday Million,109", "Sunday Warm-up,218,109,", False),
    ],
)
def test_a_lost_game_with_its_full_name_and_cost_is_marked(merged, typed, later, is_marked):
    log = merged(
        ["Date,Cash,Event,Cost", f"2026-01-11,0,{typed}"],
        ["Date,Cash,Event,Total cost,Buy-in,Game ID", f"2026-01-11,0,{later}"],
    )
    assert [row[EVENT].startswith("[?]") for row in log.rows] == [False, is_marked]


@pytest.mark.parametrize(
    ("typed", "cash", "is_marked"),
    [
        ("Zodiac,140,USD", 1000, True),
        ("Yuan game,140,", 1000, True),
        ("Zodiac,0,", 0, True),
        ("Zodiac Ox,0,", 0, False),
    ],
)
def test_a_game_that_was_typed_in_another_currency_is_marked(merged, typed, cash, is_marked):
    head = "Date,Site,Cost,Event,Cash,Currency,Game ID"
    log = merged([head, f"2026-01-06,GG,15.40,{typed},"], [head, f"2026-01-06,GG,110,Zodiac Dog ¥110,{cash},CNY,7001"])
    assert [row[EVENT].startswith("[?]") for row in log.rows] == [False, is_marked]


def test_an_id_that_a_club_uses_again_is_a_new_game_or_is_left_to_check(merged):
    head = "Date,Site,Event,Cost,Cash,Tournament ID"
    june, autumn, weekly = (
        [head, f"2026-{day},Club,{name},50,0,1"]
        for day, name in (("06-01", "Weekly"), ("09-07", "Autumn"), ("09-07", "Weekly"))
    )
    assert figures(merged(june, autumn, autumn, june))["played"] == 2
    assert merged(june, weekly).account[-1].startswith("[?]")


def test_an_export_in_another_time_zone_is_marked(merged):
    def export(*times):
        return ["Date,Event,Cost,Cash", *(f"2026-01-{time},Big 11,11,0" for time in times)]

    log = merged(export("01 20:30", "03 20:30", "05 20:00"), export("04 01:30", "06 01:00", "08 01:30"))
    assert [row[EVENT].startswith("[?]") for row in log.rows] == [False, False, True, False, True, False]
    log = merged(export("03 20:30", "04 20:30"), export("05 20:30", "06 20:30"))
    assert {row[EVENT] for row in log.rows} == {"Big 11"}


def test_deposits_at_two_sites_are_not_marked(merged):
    files = (["Date,Event,Cost,Cash,Site", f"2026-03-01,Deposit,,100,{site}"] for site in ("Stars", "GG"))
    assert [row[EVENT] for row in merged(*files).rows] == ["Deposit"] * 2


def test_a_live_game_is_not_taken_for_a_site_s(merged):
    typed = ["Date,Event,Cost,Cash", "2026-03-01,Pub league,20,0"]
    online = ["Date,Event,Cost,Cash,Site,Game ID", "2026-03-01,Spin,20,0,PS,7001"]
    for log in (merged(typed, online), merged(typed, online, online)):
        assert [row[EVENT] for row in log.rows] == ["Pub league", "[?] Spin"]
    assert len(merged(typed, online, alike="known").rows) == 1


@pytest.mark.parametrize("name", ["Starting bankroll", "Opening balance", "Carried over"])
def test_a_balance_that_is_carried_over_counts_once(merged, name):
    def month(number, held):
        return ["Date,Event,Cost,Cash", f"2026-0{number}-01,{name},,{held}", f"2026-0{number}-20,Big 11,11,0"]

    def deposits(*files):
        return [row[CASH] for row in merged(*files).rows if row[EVENT] == name]

    january, february, march = month(1, 500), month(2, 489), month(3, 478)
    assert deposits(january, february, march) == deposits(march + february[1:] + january[1:]) == [500]
    assert deposits(january, month(2, 700)) == [500, 700]  # which the log refuses


def test_a_bounty_that_was_paid_is_part_of_the_buy_in(merged):
    lines = ["Date,Buy-in,Bounty,Fee,Prize", "2026-01-04,10,10,2,0"]
    with pytest.raises(HostError, match="Bounty=fee"):
        merged(lines)
    for log in (merged(lines, columns=["Bounty=fee"]), merged([lines[0] + ",Profit", lines[1] + ",-22"])):
        assert (figures(log)["average_buy_in"], figures(log)["profit"]) == (22, -22)


def test_a_share_kept_is_the_rest_of_the_share_sold(merged):
    lines = [
        "Date,Cost,Cash,My share",
        *(f"2026-03-0{day},100,0,{kept}" for day, kept in enumerate(["30%", "", "100%", "0%"], 1)),
    ]
    with pytest.raises(HostError, match="My share=kept"):
        merged(lines)
    assert [row[SOLD] for row in merged(lines, columns=["My share=kept"]).rows] == [0.7, None, None, 1]


def test_a_match_under_another_name_is_named_and_blanks_are_filled_in(merged):
    log = merged(
        ["Date,Event,Cost,Cash", "2026-03-01,Kings live,22,0"],
        ["Date,Event,Cost,Cash,Sold,Notes", "2026-03-01 19:00,Daily Big,22,0,50%,to Bo"],
    )
    assert '"Daily Big" was taken to be 2026-03-01 "Kings live"' in " ".join(log.account)
    assert log.account[-1].startswith("[?]")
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


def test_a_mended_date_is_marked_among_games_of_one_name(merged):
    def sheet(*days):
        return ["Date,Event,Cost,Cash", *(f"2026-01-{day},Daily,100,0" for day in days)]

    log = merged(sheet(10, 12, 15), sheet(10, 13, 15, 20))
    assert [row[EVENT] for row in log.rows] == ["Daily", "Daily", "[?] Daily", "Daily", "Daily"]


def test_an_export_gives_the_price_of_one_entry_to_a_row_whose_buy_in_is_its_cost(merged):
    own, export = (
        ["Date,Buy-in,Cash", "2026-02-02,44,100"],
        ["Date,Buy-in,Bullets,Cash,Game ID", "2026-02-02,22,2,100,7"],
    )
    assert figures(merged(own, export)) == figures(merged(export, own)) == figures(merged(export))


def test_lost_games_under_other_names_are_asked_about(merged):
    aria, wynn = ([JUNE[0], *(f"2026-03-0{day},{name},100,0" for day in (1, 8))] for name in ("Aria", "Wynn"))
    with pytest.raises(HostError, match="under other names"):
        merged(aria, wynn)
    assert [figures(merged(aria, wynn, alike=answer))["played"] for answer in ("known", "new")] == [2, 4]


def test_every_game_that_another_clock_puts_on_the_next_day_is_marked(merged):
    typed = [JUNE[0], *(f"2026-03-0{day} 19:00,Big 11,11,0" for day in (1, 3))]
    export = [JUNE[0] + ",Game ID", *(f"2026-03-0{day} 01:00,$11 Big,11,0,700{day}" for day in (2, 4))]
    assert [row[EVENT].startswith("[?]") for row in merged(typed, export).rows] == [False, True, False, True]


def test_a_first_row_whose_month_was_mended_and_a_deposit_that_took_days_are_marked(merged):
    old, new = ([JUNE[0], f"2026-0{month}-14,A,55,900", "2026-03-20,B,5,0", "2026-03-21,C,5,0"] for month in (3, 4))
    assert merged(old, new).rows[-1][EVENT] == "[?] A"
    typed = ["Date,Kind,Cost,Cash", "2026-03-28,Deposit,,500"]
    assert merged(typed, [AUDIT, DEPOSIT, ENTRY]).rows[1][EVENT] == "[?] Real Money Deposit"
