import random
import re

import pytest

import xlcalc
from tests.sample_histories import GGPOKER, POKER_888, POKERSTARS, POKERSTARS_ITEMS, SAMPLES, WINAMAX, WINAMAX_ITEMS
from tests.support import column, refusal
from xlcalc.formulas import cache
from xlcalc.formulas.declarations import histories

each_site = pytest.mark.parametrize(("history", "want"), SAMPLES.values(), ids=SAMPLES)
BLINDS = "D: posts small blind 50/E: posts big blind 100"
STAKES = ("small_blind", "big_blind", "ante", "big_blind_ante")


def read(history, item):
    result = xlcalc.call("HISTORY_READ", history, item)
    return [cell for (cell,) in result] if isinstance(result, list) else result


def everything(history):
    return {item: read(history, item) for item in POKERSTARS_ITEMS}


def stakes(history):
    return [read(history, item) for item in STAKES]


def why(history, item="stacks"):
    return str(refusal("HISTORY_READ", history, item))


def hand(moves, pot, posts=BLINDS, hero="E", level="50/100", button=3, players="ABCDE", **stacks):
    """A short PokerStars hand, with / between lines. A space in `players` is an empty seat."""
    seats = [
        f"Seat {n}: {name} ({stacks.get(name, 5000)} in chips)" for n, name in enumerate(players, 1) if name != " "
    ]
    return "\n".join(
        [
            f"PokerStars Hand #1: Tournament #2, $1+$0.10 USD Hold'em No Limit - Level IV ({level}) - 2026/01/01",
            f"Table '2 1' 9-max Seat #{button} is the button",
            *seats,
            *posts.split("/"),
            "*** HOLE CARDS ***",
            f"Dealt to {hero} [7c 2d]",
            *moves.split("/"),
            f"{hero} collected {pot} from pot",
            "*** SUMMARY ***",
        ]
    )


def folds(names):
    return "/".join(f"{name}: folds" for name in names)


def split_at_commas(history):
    """As a spreadsheet's text import leaves it."""
    rows = [[float(p) if p.isdigit() else p for p in line.split(",")] for line in history.splitlines()]
    return [row + [None] * (12 - len(row)) for row in rows]


@each_site
@pytest.mark.parametrize(
    "pasted",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", " \r\n"),
        lambda text: text.replace("\n", "_x000D_\n"),
        lambda text: f'"{text}"\n',
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.splitlines(),
        lambda text: column(["Paste below", None, *text.replace("\n", "\n\n").splitlines(), None, None]),
        split_at_commas,
    ],
    ids=["cell", "windows", "from a file", "quoted", "web page", "row", "column", "split"],
)
def test_every_item_however_it_is_pasted(history, want, pasted):
    assert everything(pasted(history)) == want


@pytest.mark.slow
@each_site
def test_a_lost_or_cut_line_never_changes_an_answer(history, want):
    lines = history.splitlines()
    damaged = [[*lines[:at], *lines[at + 1 :]] for at in range(len(lines))]
    damaged += [
        [*lines[:at], line[:cut], *lines[at + 1 :]] for at, line in enumerate(lines) for cut in range(len(line))
    ]
    damaged += [[history[:cut]] for cut in range(1, len(history))]
    damaged += [[line.split(",")[0] for line in lines], [" ".join(lines)]]
    for paste in damaged:
        for item in want:
            if not xlcalc.call("XLCALC_WHY", "HISTORY_READ", column(paste), item):
                assert read(column(paste), item) == want[item], paste


@pytest.mark.parametrize(
    "name",
    [
        "a: folds",
        "x calls 100",
        "Seat 3: y",
        "(900 in chips)",
        "[b] (1)",
        "=1+1",
        "12",
        "1e5",
        "Dealt to",
        'a said, "',
        "{x}",
        "李 ñ",
    ],
)
@each_site
def test_any_name(history, want, name):
    for seat in (0, want["hero"] - 1):
        names = [name if index == seat else old for index, old in enumerate(want["names"])]
        assert everything(history.replace(want["names"][seat], name)) == want | {"names": names}


def test_a_name_that_starts_with_another():
    assert read(WINAMAX.replace("Jean Luc", "Noor raises"), "actions") == WINAMAX_ITEMS["actions"]


@pytest.mark.parametrize(
    "line",
    [
        'guest [observer] said, "007: calls 100"',
        'Olaf said, "Olaf collected 500 from pot"',
        'Olaf said, "*** SUMMARY ***"',
        'Olaf said, "PokerStars Hand #5: wow"',
        "007 has timed out",
        "stranger is connected",
        "Olaf re-buys and receives 1500 chips for $5.00",
    ],
)
def test_chat_and_notices_are_passed_over(line):
    assert everything(POKERSTARS.replace("007: folds", f"{line}\n007: folds")) == POKERSTARS_ITEMS


@pytest.mark.parametrize("spelling", [r"\1.\2 $", r"\1 \2", "\\1\u00a0\\2 €", r"\1'\2", r"\1\2"])
def test_thousands(spelling):
    assert everything(re.sub(r"\$(\d+),(\d{3})", spelling, POKER_888)) == everything(POKER_888)


def test_spanish_suits():
    spanish = POKER_888.replace("9s, 9d", "9p, 9c").replace("4c, Jh", "4t, Jc").replace("5h", "5c")
    assert read(spanish, "hand") == "9s9h"
    assert '"9e, 9o"' in why(POKER_888.replace("9s, 9d", "9e, 9o"))


def test_any_seats_and_button():
    dice = random.Random(1)
    for _ in range(200):
        seats = sorted(dice.sample(range(10), dice.randint(3, 10)))
        players = "".join("ABCDEFGHIJ"[seat] if seat in seats else " " for seat in range(10))
        button = dice.choice(seats)
        small, big, *rest = (players[button + 1 :] + players[: button + 1]).replace(" ", "")
        posts, hero = f"{small}: posts small blind 50/{big}: posts big blind 100", dice.choice([*rest, small])
        history = hand(folds([*rest, small]), 100, posts, hero, button=button + 1, players=players)
        assert read(history, "names") == [*rest, small, big]
        assert read(history, "hero") == [*rest, small].index(hero) + 1


def test_heads_up_the_button_comes_first():
    history = hand("B: folds", 100, "B: posts small blind 50/A: posts big blind 100", "B", button=2, players="AB")
    assert (read(history, "names"), read(history, "hero"), read(history, "actions")) == (["B", "A"], 1, ["", ""])


def test_a_dead_button():
    assert read(hand(folds("ABD"), 100, players="AB DE"), "names") == list("ABDE")


def test_a_dead_small_blind_is_0():
    history = hand(folds("ABC"), 100, "E: posts big blind 100", players="ABC E")
    assert (read(history, "names"), stakes(history)) == (list("ABCE"), [0, 100, 0, 0])


def test_players_who_are_not_dealt_in_are_left_out():
    noted = hand(folds("ABD"), 100).replace("C (5000 in chips)", "C (5000 in chips) out of hand (moved from a table)")
    assert read(noted, "names") == list("ABDE")
    assert everything(WINAMAX.replace("Seat 6:", "Seat 5: New (700)\nSeat 6:")) == WINAMAX_ITEMS
    no_ante = re.sub(r".* posts ante.*\n|100/|Jean Luc folds\n", "", WINAMAX).replace("10600", "10200")
    no_ante = no_ante.replace("9100", "9000")
    assert "turn" in why(no_ante)
    for summary in ("Seat 1: Jean Luc folded\n", ""):
        assert read(f"{no_ante}{summary}Seat 4: Pia folded on the pre-flop", "names") == ["Noor", "Pia", "Remy"]


ANTES = "/".join(f"{name}: posts the ante 10" for name in "BCD")


@pytest.mark.parametrize(
    ("posts", "pot", "more", "want"),
    [
        (f"E: posts the ante 100/{BLINDS}", 250, {}, [50, 100, 0, 100]),
        (f"{BLINDS}/E: posts big blind ante 80", 230, {}, [50, 100, 0, 80]),
        (
            "/".join(f"{name}: posts the ante 10" for name in "ABCDE") + f"/{BLINDS}/E: posts big blind ante 80",
            280,
            {},
            [50, 100, 10, 80],
        ),
        (f"{BLINDS}/E: posts the ante 30 and is all-in", 180, {"E": 130, "level": "50/100(100)"}, [50, 100, 0, 100]),
        ("E: posts the ante 90/D: posts small blind 50/E: posts big blind 60", 200, {"E": 150}, [50, 100, 0, 90]),
        ("D: posts small blind 50/E: posts big blind 70 and is all-in", 120, {"E": 70}, [50, 100, 0, 0]),
        ("D: posts small blind 20 and is all-in/E: posts big blind 100", 120, {"D": 20}, [50, 100, 0, 0]),
        (f"A: posts the ante 4/{ANTES}/E: posts the ante 10/{BLINDS}", 194, {"A": 4}, [50, 100, 10, 0]),
        (f"A: posts the ante 10/{ANTES}/E: posts the ante 6/D: posts small blind 50", 96, {"E": 6}, [50, 100, 10, 0]),
        (BLINDS, 150, {"level": "75/150"}, [50, 100, 0, 0]),  # the heading already shows the next level
    ],
)
def test_the_blinds_and_antes_are_the_level_s(posts, pot, more, want):
    history = hand(folds(name for name in "ABCD" if name not in more), pot, posts, **more)
    assert (read(history, "names"), stakes(history)) == (list("ABCDE"), want)


@pytest.mark.parametrize(
    "history",
    [
        hand(folds("ABCD"), 180, f"{BLINDS}/E: posts the ante 30 and is all-in", E=130),
        hand(folds("ABCD"), 120, "D: posts small blind 50/E: posts big blind 70", level="75/150", E=70),
        hand(folds("ABC"), 120, "D: posts small blind 20/E: posts big blind 100", level="75/150", D=20),
    ],
)
def test_a_level_that_a_short_stack_hides_is_not_guessed(history):
    assert "would have posted with more chips" in why(history)


@pytest.mark.parametrize(
    ("moves", "pot", "stacks", "want"),
    [
        (folds("ABCD"), 100, {}, ["fold"] * 4),
        (f"A: raises 150 to 250/{folds('BCDE')}", 400, {}, [250, "fold", "fold", "fold"]),
        (f"A: calls 80/{folds('BCD')}", 230, {"A": 80}, ["all in", "fold", "fold", "fold"]),
        (f"A: raises 800 to 900/B: calls 900/{folds('CDE')}", 1950, {"A": 900}, ["all in", "all in", "fold", "fold"]),
        (f"A: raises 100 to 200/B: calls 150/{folds('CDE')}", 500, {"B": 150}, [200, "all in", "fold", "fold"]),
        (f"{folds('ABC')}/D: raises 700 to 800/E: folds", 200, {"E": 800}, ["fold", "fold", "fold", "all in"]),
        (f"{folds('ABC')}/D: raises 699 to 799/E: folds", 200, {"E": 800}, ["fold", "fold", "fold", 799]),
        (f"{folds('ABC')}/D: raises 800 to 900/E: folds", 200, {"D": 901}, ["fold", "fold", "fold", 900]),
    ],
)
def test_actions(moves, pot, stacks, want):
    assert read(hand(moves, pot, **stacks), "actions") == [*want, ""]


def test_actions_stop_at_hero_s_first_decision():
    history = hand(f"A: folds/B: calls 100/C: raises 300 to 400/{folds('DEB')}", 650, hero="B")
    assert read(history, "actions") == ["fold", "", "", "", ""]


def test_a_player_all_in_from_posting_has_no_action():
    posts = "D: posts small blind 20 and is all-in/E: posts big blind 100"
    for moves in (folds("ABC"), folds("ABCD")):
        assert read(hand(moves, 40, posts, D=20), "actions") == ["fold", "fold", "fold", "", ""]


@pytest.mark.parametrize(
    ("moves", "pot", "stacks", "said"),
    [
        (f"A: calls 100/{folds('BCD')}/E: checks", 250, {}, '"A: calls 100", which is a limp'),
        (f"{folds('ABC')}/D: calls 50/E: checks", 200, {}, "a limp"),
        (f"A: calls 80/B: calls 100/{folds('CD')}/E: checks", 330, {"A": 80}, '"B: calls 100", which is a limp'),
        (f"A: raises 100 to 200/B: calls 200/{folds('CDE')}", 550, {}, "a call of a raise"),
        (f"A: raises 100 to 200/B: calls 200/C: calls 200/{folds('DE')}", 750, {"B": 200}, '"C: calls 200"'),
        (f"A: raises 100 to 200/B: raises 400 to 600/{folds('CDEA')}", 550, {}, "a raise short of all in"),
        (f"A: raises 100 to 200/B: raises 400 to 600/{folds('CDE')}", 550, {"A": 200}, "a raise short of all in"),
        ("A: raises 100 to 200/B: calls 200/C: calls 200/D: calls 150/E: folds", 900, {"A": 200}, "a fourth player"),
    ],
)
def test_only_actions_is_an_error_when_they_do_not_fit(moves, pot, stacks, said):
    history = hand(moves, pot, **stacks)
    error = refusal("HISTORY_READ", history, "actions")
    assert (error.code, read(history, "hero")) == ("#NUM!", 5)
    assert said in str(error)


def test_fixed_limit_has_a_table_but_no_actions():
    history = hand(folds("ABCD"), 100, level="100/200").replace("No Limit", "Limit")
    assert stakes(history) == [50, 100, 0, 0]
    assert "no-limit" in why(history, "actions")


@pytest.mark.parametrize("dealt", ["", "Dealt to Marta [Ah Kd]\nDealt to Olaf [2s 2h]"])
def test_a_hand_without_one_hero_still_has_its_table(dealt):
    history = POKERSTARS.replace("Dealt to Marta [Ah Kd]", dealt)
    assert read(history, "stacks") == POKERSTARS_ITEMS["stacks"]
    assert all("no one hero" in why(history, item) for item in ("hero", "hand", "actions"))


@pytest.mark.parametrize(
    ("history", "said"),
    [
        (POKERSTARS + GGPOKER, "holds 2 hands"),
        (POKER_888 * 3, "holds 3 hands"),
        (POKERSTARS[: POKERSTARS.index("Marta: raises")], 'ends at "007: folds"'),
        (POKERSTARS[200:], "from its first line"),
        (POKERSTARS.replace("\n", " "), "line breaks"),
        (re.sub(r"Tournament.*", " Hold'em No Limit ($0.05/$0.10 USD) - 2026/03/14", POKERSTARS), "cash game"),
        (re.sub(r"Tournament.*", "Table Oslo 6 Max (Real Money)", POKER_888), "cash game"),
        (WINAMAX.replace('Tournament "APERO"', "CashGame"), "cash game"),
        (POKERSTARS.replace("Hold'em No", "Omaha Pot"), "Omaha Pot Limit"),
        (POKERSTARS.replace("Hold'em", "6+ Hold'em"), "6+ Hold'em"),
        (GGPOKER.replace("Hold'em No Limit", "Hold'em No Limit Cup Omaha Pot Limit"), "Omaha"),
        (POKER_888.replace("No Limit Holdem", "Pot Limit Omaha"), "Omaha"),
        (WINAMAX.replace("Holdem no", "Omaha pot"), "Omaha"),
        (POKERSTARS.replace("to Marta [Ah Kd]", "to Marta [Ah Ah]"), '"Ah Ah"'),
        (POKERSTARS.replace("21000 in", "21 BB in"), '"21 BB"'),
        (POKERSTARS.replace("8400 in", "8500 in"), "has 8,400 chips"),
        (POKERSTARS.replace("collected 20900", "collected 20000"), "a pot of 20,900, but 20,000"),
        (POKERSTARS.replace("Seat 4: 007 (", "Seat 4: Olaf ("), "a name too many"),
        (POKERSTARS.replace("007: folds", "007: posts straddle 2000"), '"007: posts straddle 2000"'),
        (hand(f"{folds('ABC')}/D: raises 100 to 200/E: folds", 200, "E: posts big blind 100"), 'small blind from "D"'),
        (hand(folds("ABCD"), 100, posts=""), "nobody posting a blind"),
        (column(POKERSTARS.replace("=Zoë=: posts the ante 100", "#NAME?").splitlines()), "format the cells as text"),
        (12.5, '"12.5"'),
        (column([None, ""]), "paste one"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_what_cannot_be_read_is_refused_for_every_item(history, said):
    assert all(said in why(history, item) for item in POKERSTARS_ITEMS)


def test_item_names():
    assert [read(GGPOKER, item) for item in (" Big Blind ", "BIG_BLIND", "big-blind", "bigblind")] == [2000] * 4
    assert 'item is "pot"; use one of names, stacks' in why(GGPOKER, "pot")


def test_a_sheet_of_items_reads_the_hand_once(monkeypatch):
    cache.forget()
    calls, read_table = [], histories.read_table
    monkeypatch.setattr(histories, "read_table", lambda lines: calls.append(1) or read_table(lines))
    xlcalc.call("HISTORY_READ", POKERSTARS, "names")[0][0] = "changed"
    assert (everything(POKERSTARS), len(calls)) == (POKERSTARS_ITEMS, 1)
