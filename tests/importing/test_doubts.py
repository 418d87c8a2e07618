"""Rows and columns of a player's own sheet that are not what they seem."""

import contextlib

import pytest

from tests.importing.files import JUNE, PLAIN, figures
from xlcalc.bankroll.ledger import Kind
from xlcalc.files import HostError
from xlcalc.importing.results import CASH, COST, CURRENCY, EVENT, KIND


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
        (["Date,Event,Cost,Cash", "2026-03-16,Sold 20% to Mike,0,110"], "may be no game"),
        (["Date,Games,Buy-ins,Cashes,Profit", "2026-07-01,20,100,120,20"], "may be several games"),
        (["Date,Buy-in,Bounties won,Winnings", "2026-08-01,10.80,7.5,30"], "Bounties won=ignore"),
        (["Date,Buy-in,Bounties won,Prize", "2026-08-01,10.80,7.5,7.5"], "Bounties won=ignore"),
        (["Date,Event,Buy-in,Cash", "2026-03-16,Hot 55 x3,55,0"], "headed Bullets"),
        (["Date,Event,Buy-in,Cash", "2026-03-16,Hot 33 (2 bullets),33,0"], "Event=event"),
        (["Date,Event,Cost,Cash", "2026-03-16,HUD licence,60,"], "may be no game"),
        (["Date,Buy-in,Cash,How", "2026-03-16,60,0,Cash", "2026-03-17,60,0,"], "How=kind"),
        (["Date,Event,Cost,Cash", "2026-03-16,Refund Big 11,0,11"], "may be no game"),
        (["Date,Cost,Cash,Notes", "2026-03-16,1000,5000,Mike had half"], "headed Share sold"),
        (["Date,Event,Cost,Cash", "2026-03-16,$11 Big (unregistered),11,11"], "unregistered=ignore"),
        (["Date,Game,Cost,Cash", "2026-03-16,Cash,50,0", "2026-03-17,Home game,20,0"], "no kind of row"),
        (["Date,Event,Cost,Cash", "2026-03-16,Blackjack,200,0"], "may be no game"),
        (["Date,Cost,Cash,Status", "2026-03-15,10,0,Finished", "2026-03-16,600,,Planned"], "planned=ignore"),
    ],
)
def test_money_that_a_sign_or_a_note_puts_in_doubt_is_asked_about(merged, lines, asked):
    with pytest.raises(HostError, match=asked):
        merged(lines)


@pytest.mark.parametrize(
    ("cells", "flag", "kinds"),
    [
        ("Withdrawal reversed,", "withdrawal reversed=deposit", [Kind.DEPOSIT]),
        ("Deposit fee,", "deposit fee=withdrawal", [Kind.WITHDRAWAL]),
        ("Deposit,Declined", "declined=ignore", []),
    ],
)
def test_a_transfer_that_failed_or_came_back_is_asked_about(merged, cells, flag, kinds):
    lines = ["Date,Buy-in,Prize,Event,Status", "2026-01-02,11,0,Big 11,failed a bluff", f"2026-01-22,,200,{cells}"]
    with pytest.raises(HostError, match=flag):
        merged(lines)
    assert [row[KIND] for row in merged(lines, kinds=[flag]).rows[1:]] == kinds


@pytest.mark.parametrize(("heading", "count", "price"), [("Re-entries", 2, 11), ("Bullets", 3, 11), ("Bullets", 7, 33)])
def test_a_total_cost_and_a_count_give_the_price_of_one_entry(merged, heading, count, price):
    found = figures(merged([f"Date,Total Buy-in,{heading},Prize", f"2026-01-02,33,{count},30"]))
    assert (found["average_buy_in"], found["profit"]) == (price, -3)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Initial deposit", Kind.DEPOSIT),
        ("ATM withdrawal", Kind.WITHDRAWAL),
        ("First Deposit Freeroll", None),
        ("GG deposit by card", "asked"),
        ("Monthly cashout", "asked"),
        ("Bankroll start", "asked"),
    ],
)
def test_a_transfer_under_any_name_is_no_tournament(merged, name, kind):
    lines = ["Date,Event,Cost,Cash", f"2026-09-01,{name},0,1000"]
    if kind == "asked":
        with pytest.raises(HostError, match="may be no game"):
            merged(lines)
    else:
        assert merged(lines).rows[0][KIND] == kind


def test_sharkscope_s_rows_are_tournaments_whatever_their_names(merged):
    lines = [
        "Network,Game ID,Stake,Date,Rake,Result,Name",
        "WPN,1,0,2026-03-01,0,5,First Deposit",
        "WPN,2,5,2026-03-01,0,-5,Hotel",
    ]
    assert figures(merged(lines))["played"] == 2
    assert figures(merged(lines, kinds=["hotel=ignore"]))["played"] == 1


@pytest.mark.parametrize("heading", ["Prize type", "Paid with", "Payment method"])
def test_a_payment_in_cash_is_no_cash_game(merged, heading):
    lines = [f"Date,Buy-in,Prize,{heading}", "2026-01-03,50,0,Card", "2026-01-04,100,250,Cash"]
    assert figures(merged(lines))["played"] == 2


@pytest.mark.parametrize(("other", "is_marked"), [("Big $11", True), ("Big €11", False)])
def test_names_in_two_currencies_are_left_to_check(merged, other, is_marked):
    log = merged(["Date,Event,Buy-in,Prize", f"2026-01-03,{other},11,0", "2026-01-04,Night €20,20,100"])
    assert any(line.startswith("[?] The name in") for line in log.account) == is_marked


@pytest.mark.parametrize(
    ("headings", "deposit", "game"),
    [
        ("Event #,Event", ",Deposit", "12,Colossus"),
        ("Event,Name", "0,Deposit", "1A,Colossus"),
        ("Event,Description", ",Deposit", "Colossus,Hotel was late"),
    ],
)
def test_a_row_is_named_by_the_column_that_has_its_name(merged, headings, deposit, game):
    rows = merged([f"Date,{headings},Cost,Cash", f"2026-05-31,{deposit},0,2000", f"2026-06-01,{game},400,0"]).rows
    assert [(row[EVENT], row[KIND]) for row in rows] == [("Deposit", Kind.DEPOSIT), ("Colossus", None)]


@pytest.mark.parametrize("flags", [{"columns": ["Game=stakes"]}, {"kinds": ["1/2 NLH=cash"]}])
def test_a_column_headed_game_names_the_rows_that_nothing_else_does(merged, flags):
    games = {
        "1/2 NLH": Kind.CASH_GAME,
        "Main Day 1": Kind.TOURNAMENT,
        "Omaha cash": Kind.CASH_GAME,
        "Hotel": Kind.WITHDRAWAL,
    }
    lines = ["Date,Game,Buy-in,Cash out", *(f"2026-01-0{day},{game},120,0" for day, game in enumerate(games, 1))]
    with pytest.raises(HostError, match="Game=stakes"):
        merged(lines)
    assert {row[EVENT]: row[KIND] for row in merged(lines, **flags).rows} == games


def test_what_the_cells_settle_is_not_asked_about(merged):
    bounties = ["Date,Buy-in,Bounties won,Winnings", "2026-08-01,10,7.5,30", "2026-08-02,10,2.5,0"]
    assert figures(merged(bounties))["profit"] == 20
    assert figures(merged(["Date,Event,Buy-in,Cash", "2026-03-16,Spin x3,5,15"]))["profit"] == 10
    assert merged(["Date,Event,Type,Cost,Cash", "2026-09-01,Top up,Deposit,,200"]).rows[0][KIND] == Kind.DEPOSIT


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


@pytest.mark.parametrize("name", ["June", "Jun 2026", "Week 23", "Q2", "Summary"])
@pytest.mark.parametrize("above", [False, True])
def test_a_period_s_row_that_is_not_quite_the_sum_is_asked_about(merged, name, above):
    lines = [*JUNE]
    lines.insert(1 if above else 4, f"2026-06-30,{name},277,85")
    with pytest.raises(HostError, match=f'--kind "{name.lower()}=ignore"'):
        merged(lines)
    assert figures(merged(lines, kinds=[f"{name}=ignore"]))["profit"] == 8
    assert figures(merged(lines, kinds=[f"{name}=tournament"]))["played"] == 3


@pytest.mark.parametrize("order", [1, -1])
def test_the_total_of_a_month_with_one_game_is_asked_about(merged, order):
    lines = [JUNE[0], *["2026-02-04,Big 22,22,500", "2026-02-28,February,22,500"][::order]]
    with pytest.raises(HostError, match="february=ignore"):
        merged(lines)
    assert figures(merged(lines, kinds=["february=ignore"]))["profit"] == 478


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


@pytest.mark.parametrize("sites", ["Stars to GG", "from ACR to 888", "PS -> Natural8", "from Stars"])
def test_a_transfer_between_two_sites_is_asked_about(merged, sites):
    lines = ["Date,Type,Site,Buy-in,Prize", "2026-03-01,Deposit,Stars,,500", f"2026-03-04,Transfer,{sites},,100"]
    with pytest.raises(HostError, match='--kind "transfer=ignore"'):
        merged(lines)
    assert len(merged(lines, kinds=["transfer=ignore"]).rows) == 1


def test_costs_that_all_have_a_minus_are_money_paid(merged):
    assert figures(merged([PLAIN, "2026-03-01,-11,0", "2026-03-02,-22,50"]))["profit"] == 17
    with pytest.raises(HostError, match="use 0 or more"):
        merged([PLAIN, "2026-03-01,-11,0", "2026-03-02,-22,50", "2026-03-03,22,0"])
