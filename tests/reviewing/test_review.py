"""xlcalc new review"""

import io
import resource
import signal
import subprocess
import sys
import time
import zipfile
from functools import partial
from pathlib import Path
from subprocess import PIPE

import openpyxl
import pytest
from click.testing import CliRunner

import xlcalc
from tests import sample_histories
from tests.histories.test_histories import hand
from tests.sample_histories import GGPOKER, IPOKER, PORTUGUESE, WINAMAX
from tests.templates import fit
from xlcalc import cli
from xlcalc.errors import ImpossibleInput
from xlcalc.files import HostError
from xlcalc.reviewing import source
from xlcalc.tournament.review import what_if

HEADS_UP = {"posts": "A: posts small blind 50/B: posts big blind 100", "players": "AB", "button": 1}
SAMPLES = {name: text for name, text in vars(sample_histories).items() if name.isupper() and isinstance(text, str)}


def numbered(number, history, cards="7c 2d"):
    return history.replace("Hand #1:", f"Hand #{number}:").replace("7c 2d", cards) + "\n\n"


def folded(number, cards, chips=1000, other=1000):
    return numbered(number, hand("A: folds", 100, hero="A", A=chips, B=other, **HEADS_UP), cards)


def facing_a_shove(number, cards, buy_in="$1+$0.10"):
    history = hand("A: raises 300 to 400 and is all-in/B: folds", 200, hero="B", A=400, B=1600, **HEADS_UP)
    return numbered(number, history.replace("$1+$0.10", buy_in), cards)


class Reviewed:
    def __init__(self, folder, *flags, **files):
        (folder / "hands").mkdir(exist_ok=True)
        for name, text in files.items():
            (folder / "hands" / f"{name}.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
        arguments = ["new", "review", str(folder / "out.xlsx"), "--force", "--from", str(folder / "hands"), *flags]
        self.printed = CliRunner().invoke(cli.commands, arguments, catch_exceptions=False).output
        self.book = openpyxl.load_workbook(io.BytesIO((folder / "out.xlsx").read_bytes()))
        titles, *rows = self.book.worksheets[1].iter_rows(min_row=5, values_only=True)
        self.rows = [dict(zip(titles, row, strict=True)) for row in rows]

    def __getitem__(self, title):
        return [value for row in self.rows for key, value in row.items() if key.startswith(title)]


def test_mistakes_come_first_and_a_broken_hand_loses_no_other(tmp_path):
    broken = folded(5, "As Ks").replace("collected 100", "collected 900")
    hands = folded(1, "7c 2d") + folded(2, "Kc 9d") + broken + folded(3, "Ac Ad") + folded(4, "Ac Ad", 9000, 9000)
    review = Reviewed(tmp_path, a=hands, again=folded(1, "7c 2d"), notes="Play better.")
    assert review["Hand"] == ["3", "2", "1", "4", "5"]
    assert review["Verdict"] == ["All in", "All in", "Not all in", None, None]
    gains = xlcalc.call("ICM_PUSH_GRID", [10, 10], 20, 1, 0.5, 1)
    assert review["Cost"][:3] == pytest.approx([gains[0][0], gains[5][1], None], abs=0.01)
    assert ("90 big blinds at risk" in review["What"][3], "900 is won" in review["What"][4]) == (True, True)
    assert review.book.defined_names["Hand_numbers"].attr_text == "'Hands'!$A$6:$A$9"
    assert all(words in review.book["Hands"]["A3"].value for words in ("3 of 3", "in chips", "listed last: 1"))
    assert "notes.txt holds no hand" in review.printed
    assert not any(cell.data_type == "f" for sheet in review.book for row in sheet for cell in row)


@pytest.mark.parametrize("line_end, between", [("\n", "\n"), ("\n", "\n\n\n"), ("\n\n", "\n\n")])
@pytest.mark.parametrize("history", SAMPLES.values(), ids=SAMPLES)
def test_a_hand_with_an_unknown_first_line_is_a_hand_of_its_own(tmp_path, history, line_end, between):
    lines = [line for line in history.splitlines() if not line.startswith("#Game No")]  # 888poker's, above its first
    good, before, after = (line_end.join([start + lines[0], *lines[1:]]) for start in ("", "Damaged ", "Elsewhere "))
    (tmp_path / "alone.txt").write_text(f"My hands\n\n{good}", encoding="utf-8")
    (tmp_path / "mixed.txt").write_text(between.join([before, good, after]), encoding="utf-8")
    (alone,) = source.Source([tmp_path / "alone.txt"]).hands()
    first, middle, last = source.Source([tmp_path / "mixed.txt"]).hands()
    assert (first.number, middle.number, last.number) == ("", alone.number, "")
    for item in ("stacks", "last_actions", "big_blind"):
        got, wanted = (xlcalc.call("HISTORY_READ", "\n".join(each.lines), item) for each in (middle, alone))
        assert got == wanted


def test_a_hand_from_another_site_says_so_and_loses_no_other(tmp_path):
    foreign = folded(2, "Kc 9d").replace("PokerStars Hand", "Partida")
    review = Reviewed(tmp_path, a=folded(1, "Ac Ad") + foreign + folded(3, "7c 2d"), b=foreign.replace("#2", "#4"))
    assert review["Verdict"] == ["All in", "Not all in", None]
    assert "Partida #2" in review["What"][2]
    assert "b.txt holds no hand" in review.printed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_any_site_saves_it(tmp_path, encoding):
    review = Reviewed(tmp_path, a=(PORTUGUESE + IPOKER).replace("Teo", "=Zoë").replace("\n", "\r\n").encode(encoding))
    assert (review["Against"], review["Range"], review["You"]) == (
        ["=Zoë"] * 2,
        [pytest.approx(0.454, abs=0.001)] * 2,
        ["All in"] * 2,
    )
    assert review.book["Hands"]["Q6"].data_type == "s"
    expected = 14_850 * xlcalc.call("HAND_EQUITY", "AhTd", "8s8c") - 7200
    assert [cell.value for cell in review.book["Luck"][7][5:7]] == pytest.approx([-14_400, 2 * expected])
    assert len(review.book["Luck"]._charts[0].series) == 2


@pytest.mark.parametrize(
    ("flag", "width"), [("15%", 0.15), ("btn=60%", 0.6), ("CO=60%", 0.454), ("BTN=TT+, AKs:0.5, AKo", 0.033)]
)
def test_a_raiser_s_range_can_be_changed(tmp_path, flag, width):
    assert Reviewed(tmp_path, "--raises", flag, a=IPOKER)["Range"] == [pytest.approx(width, abs=0.005)]


def test_prizes_count_at_the_last_table_only(tmp_path):
    review = Reviewed(tmp_path, "--prizes", "70 30", a=folded(9, "Ac Ad", 1000, 3000) + folded(8, "Kc Kd"))
    in_blinds = xlcalc.call("ICM_PUSH_GRID", [10, 30], 40, 1, 0.5, 1)[0][
        0
    ]  # and 40 are worth the 40 between the prizes
    assert review["Cost in prizes"] == [pytest.approx(in_blinds, abs=0.01), None]
    assert review["Cost in big"][0] == pytest.approx(in_blinds, abs=0.01)
    assert "by ICM, at the last table: 1." in review.printed


def three_handed(number, table=1, end="", seats=3, **stacks):
    history = hand(
        "A: folds/B: folds",
        100,
        "B: posts small blind 50/C: posts big blind 100",
        "A",
        button=1,
        players="ABC",
        **stacks,
    )
    history = history.replace("9-max", f"{seats}-max")
    return numbered(number, history.replace("'2 1'", f"'2 {table}'").replace("*** SUMM", f"{end}\n*** SUMM"), "Ac Ad")


UNEVEN = {"A": 800, "B": 1000, "C": 1200}
EVEN = dict.fromkeys("ABC", 1000)


@pytest.mark.parametrize(
    ("hands", "flags", "by_icm"),
    [
        ([three_handed(1, **UNEVEN), three_handed(2, **UNEVEN)], [], []),
        ([three_handed(1, **UNEVEN), three_handed(2, **UNEVEN)], ["--final-table-from", "#2"], ["2"]),
        ([three_handed(1, **EVEN), three_handed(2, **UNEVEN)], [], ["1", "2"]),
        ([three_handed(1, 37, **EVEN), three_handed(2, 37, **UNEVEN)], [], []),
        ([three_handed(1, **EVEN), three_handed(2, A=800, B=1000, C=900)], [], []),
        ([three_handed(1, **EVEN), three_handed(2, end="C finished the tournament in 45th place", **UNEVEN)], [], []),
        ([three_handed(1, end="C finished the tournament in 3rd place", **UNEVEN)], [], ["1"]),
        (
            [three_handed(1, A=800, B=500, C=500), three_handed(2, **UNEVEN), folded(3, "Ac Ad", 1000, 2000)],
            [],
            ["2", "3"],
        ),
        ([three_handed(1, seats=9, **EVEN)], [], []),
        (
            [three_handed(1, end="\n".join(f"{x} finished the tournament in 1st place" for x in "ABC"), **UNEVEN)],
            [],
            [],
        ),
    ],
    ids=range(10),
)
def test_icm_needs_proof_of_the_last_table(tmp_path, hands, flags, by_icm):
    review = Reviewed(tmp_path, "--prizes", "50 30 20", *flags, a="".join(hands))
    assert sorted(row["Hand"] for row in review.rows if row["Cost in prizes"]) == by_icm
    assert ("--final-table-from" in review.printed) == (len(by_icm) < len(hands))


def test_a_raise_of_most_of_a_stack_is_judged_whether_or_not_it_gets_through(tmp_path):
    through = hand("A: raises 800 to 900/B: folds", 200, hero="A", A=1000, B=1000, **HEADS_UP)
    moves = "A: raises 800 to 900/B: raises 100 to 1000 and is all-in/A: calls 100 and is all-in"
    called = hand(moves, 2000, hero="A", A=1000, B=1000, **HEADS_UP)
    first, second = Reviewed(tmp_path, a=numbered(1, through) + numbered(2, called))["Cost"]
    assert first == second > 0


def test_one_list_of_prizes_for_two_tournaments_is_pointed_out(tmp_path):
    other = folded(2, "Ac Ad").replace("Tournament #2", "Tournament #3")
    assert "used for 2 tournaments" in Reviewed(tmp_path, "--prizes", "70 30", a=folded(1, "Ac Ad") + other).printed


def test_close_mistakes_come_after_clear_ones_and_are_no_leaks(tmp_path):
    shoved = hand("A: raises 900 to 1000 and is all-in/B: folds", 200, hero="B", A=1000, B=3000, **HEADS_UP)
    hands = [numbered(1, shoved, "Kc 8d"), numbered(2, shoved, "Ac Kd"), numbered(3, shoved, "3c 2d")]
    review = Reviewed(tmp_path, a="".join(hands) + folded(4, "Kc 2d", 400, 900) + folded(5, "Kc Kd", 400, 900))
    assert (review["Hand"], review["Mistake"]) == (["2", "5", "4", "1", "3"], ["Clear"] * 3 + ["Close", None])
    assert review["Effective"] == [10, 4, 4, 10, 10]
    assert review["If they are tight"][3] < 0 < review["If they are loose"][3]
    assert [cell.font.bold for cell in review.book["Hands"]["J"][5:9]] == [True, True, True, False]
    assert "22+, A2s+" in review["What"][0]
    costs = review["Cost in big"]
    assert f"Clear mistakes: 3, which cost at least {sum(costs[:3]):.1f} big blinds. Close ones: 1." in review.printed
    assert list(review.book.active.iter_rows(min_row=6, values_only=True)) == [
        ("Pushes missed", "Any", "Any", 2, 2, pytest.approx(costs[1] + costs[2])),
        ("Pushes too loose", "Any", "Any", 0, 2, 0),
        ("Calls missed", "Any", "Any", 1, 3, costs[0]),
        ("Calls too loose", "Any", "Any", 0, 3, 0),
        ("Calls missed", "5 to 10", "Big blind", 1, 3, costs[0]),
        ("Pushes missed", "Up to 5", "Small blind", 2, 2, pytest.approx(costs[1] + costs[2])),
    ]


@pytest.mark.parametrize("start", [b"\xef\xbb\xbf", b""])
@pytest.mark.parametrize("chat", ["", "é".encode("cp1252"), "é".encode()], ids=["plain", "Windows", "UTF-8"])
def test_a_zip_and_a_byte_order_mark(tmp_path, start, chat):
    with zipfile.ZipFile(tmp_path / "hands.zip", "w") as archive:
        for number in (1, 2):
            text = folded(number, "7c 2d").encode().replace(b"A: folds", b'A said, "%b"\nA: folds' % (chat or b"hi"))
            archive.writestr(f"GG/{number}.txt", start + text)
    assert [each.number for each in source.Source([tmp_path / "hands.zip"]).hands()] == ["1", "2"]


def test_figures_that_would_leave_out_a_bounty_are_not_shown_and_the_flag_is_named(tmp_path):
    history = facing_a_shove(3, "Ac Ad", "$5+$5+$1").replace(" in chips)", " in chips, $5 bounty)")
    review = Reviewed(tmp_path, a=history)
    assert (review["Verdict"], review["All in gains"]) == (["All in"], [None])
    assert review["What"][0].count("--starting-stack") == 1 and "--buy-in" not in review["What"][0]
    plain, paid = (
        Reviewed(tmp_path, "--starting-stack", "1000", *flags)["All in gains"][0] for flags in (["--buy-in", "1e9"], [])
    )
    assert paid - plain == pytest.approx(0.85 * 2.5, abs=0.05)  # half the bounty is a quarter of the starting stack


def test_a_knockout_holds_back_what_a_bounty_could_turn(tmp_path):
    hands = facing_a_shove(2, "3c 2d", "$5+$5+$1") + facing_a_shove(3, "Ac Ad", "$5+$5+$1")
    review = Reviewed(tmp_path, a=hands)
    assert (review["Verdict"], "--bounty." in review["What"][1]) == (["All in", None], True)
    assert "--starting-stack" in Reviewed(tmp_path, "--bounty", "5")["What"][1]
    assert Reviewed(tmp_path, "--bounty", "5", "--starting-stack", "1000")["Verdict"] == ["All in"] * 2
    # An earlier hand shows the starting stack, and what a knockout pays.
    for stack, verdict in ((5000, "All in"), (1000, None)):
        first = folded(1, "7c 2d", stack, stack).replace("*** SUMM", "B wins the $5 bounty for eliminating Z\n*** SUMM")
        review = Reviewed(tmp_path, first=first)
        assert review["Verdict"][review["Hand"].index("2")] == verdict


def test_seats_keep_their_names_when_no_small_blind_is_posted(tmp_path):
    moves = "A: raises 100 to 200/B: folds/D: folds"
    history = hand(moves, 200, "D: posts big blind 100", "B", button=2, players="AB D", **dict.fromkeys("ABD", 2000))
    review = Reviewed(tmp_path, "--raises", "CO=AA", a=history.replace("B collected", "A collected"))
    assert (review["Position"], review["Before"]) == (["Button"], ["Cutoff 2.0"])
    assert review["What"][0].startswith("Cutoff is taken to hold") and review["Range"] == [pytest.approx(0, abs=0.01)]


def test_a_push_that_needs_everyone_to_fold_aces_is_close():
    spot = "2 2 13.5 12.5", "100 100 100", "0.5 1", 3, "32o"
    assert xlcalc.call("HAND_REVIEW", "verdict", *spot) == [["All in"]]
    (margin,), (tight,), (loose,) = xlcalc.call("HAND_REVIEW", "margins", *spot)
    assert (margin, tight > 0 > loose) == ("Close", True)


def test_whoever_sits_out_calls_with_nothing_and_makes_no_mistake(tmp_path):
    away = [
        folded(at, "3c 2d").replace(f"{name} (1000 in chips)", f"{name} (1000 in chips) is sitting out")
        for at, name in enumerate("BA")
    ]
    review = Reviewed(tmp_path, a="".join(away))
    assert (review["Verdict"], review["All in gains"]) == (["All in", None], [pytest.approx(1.5), None])
    assert "sitting out" in review["What"][1]


def test_only_the_file_s_name_may_show_a_knockout(tmp_path):
    assert Reviewed(tmp_path, Lightning_PKO=facing_a_shove(2, "3c 2d"))["Verdict"] == [None]


def test_an_unknown_share_is_asked_for(tmp_path):
    assert (
        "--bounty-share"
        in Reviewed(tmp_path, "--prizes", "50 30 20 12", a=WINAMAX.replace("Kh Jh", "9h 8h"))["What"][0]
    )


def test_in_portuguese(tmp_path):
    review = Reviewed(tmp_path, "--language", "pt", a=folded(1, "Ac Ad"))
    assert (review.book.sheetnames, review["Veredito"]) == (["Leaks", "Mãos", "Sorte"], ["All in"])


@pytest.mark.parametrize(
    ("flags", "text", "said"),
    [
        ((), "Dear diary", "holds no hand in the text of PokerStars"),
        ((), GGPOKER.replace("Hold'em No", "Omaha Pot"), "No hand in .* could be read.*Omaha"),
        (("--prizes", "20 30 50"), GGPOKER, "--prizes"),
        (("--raises", "dealer=20%"), GGPOKER, '"dealer"; use one of'),
        (("--raises", "AKx"), GGPOKER, "AKx"),
        (("--bounty-share", "50"), GGPOKER, "--bounty-share"),
        (("--final-table-from", "7"), GGPOKER, "add --prizes"),
        (("--prizes", "50 30", "--final-table-from", "7"), GGPOKER, '"7", which is no hand here'),
        (("--dates", "dmy"), GGPOKER, "--dates says how to read a file for bankroll"),
    ],
    ids=range(9),
)
def test_refusals_write_nothing(tmp_path, flags, text, said):
    with pytest.raises(HostError, match=said):
        Reviewed(tmp_path, *flags, a=text)
    assert [path.name for path in tmp_path.iterdir()] == ["hands"]


def test_too_many_hands_are_refused_before_any_is_solved(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "MOST_HANDS", 2)
    with pytest.raises(HostError, match="more than 2 hands"):
        Reviewed(tmp_path, a="".join(folded(number, "7c 2d") for number in range(3)))


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "pt"])
def test_every_row_has_room_for_its_words(needs_libreoffice, tmp_path, language):
    hands = Reviewed(tmp_path, "--language", language, a=GGPOKER, b=WINAMAX, c=IPOKER, d=PORTUGUESE)
    assert fit.misfits(hands.book) == []


@pytest.mark.slow
def test_ctrl_c_leaves_no_file(tmp_path):
    hands = (GGPOKER.replace("TM41", f"TM{number}") for number in range(2000))
    (tmp_path / "a.txt").write_text("Hello\n" + "".join(hands), encoding="utf-8")
    (tmp_path / "b.txt").write_text("Hello", encoding="utf-8")
    command = [sys.executable, "-m", "xlcalc", "new", "review", "out.xlsx", "--from", "."]
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a shell's background job starts deaf to it
    with subprocess.Popen(command, cwd=tmp_path, stdout=PIPE, stderr=PIPE, text=True, preexec_fn=listen) as process:
        assert "left out" in process.stdout.readline()
        time.sleep(4)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=120)[1].strip() == "Aborted!"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.txt", "b.txt"]


def _review_command(folder, hands, **options):
    (folder / "a.txt").write_text(hands, encoding="utf-8")
    command = [sys.executable, "-m", "xlcalc", "new", "review", "out.xlsx", "--from", "a.txt"]
    return subprocess.Popen(command, cwd=folder, stdout=PIPE, stderr=PIPE, text=True, **options)


@pytest.mark.slow
def test_a_full_disk_gets_a_sentence(tmp_path):
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (2000, 2000))
    with _review_command(tmp_path, folded(1, "Ac Ad"), preexec_fn=limit) as process:
        assert (
            process.communicate()[1]
            == "Cannot write out.xlsx (File too large); make room or lift that limit, or choose another place.\n"
        )
    assert [path.name for path in tmp_path.iterdir()] == ["a.txt"]


@pytest.mark.slow
def test_a_killed_command_leaves_no_worker(tmp_path):
    hands = "".join(GGPOKER.replace("TM41", f"TM{number}") for number in range(2000))
    with _review_command(tmp_path, hands) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while not children.read_text():
            time.sleep(0.1)
        time.sleep(1)
        process.kill()
        assert process.communicate(timeout=60) == ("", "")  # a worker would keep its pipes open


def test_a_hand_that_is_refused_half_way_has_no_cost(tmp_path, monkeypatch):
    def refuse(*_):
        raise ImpossibleInput("You were sitting out, so this fold was no decision.")

    monkeypatch.setattr(what_if, "tight_and_loose", refuse)
    review = Reviewed(tmp_path, a=facing_a_shove(1, "Ac Ad"))
    assert (review["Verdict"], review["Cost"], "Close ones: 0" in review.printed) == ([None], [None], True)
