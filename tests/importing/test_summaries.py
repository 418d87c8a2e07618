"""GGPoker's tournament summaries."""

import zipfile

import pytest

from xlcalc.files import HostError
from xlcalc.importing import read_files, summaries


def summary(number=1, name="Daily $11", buy_in="$10+$1", prize="$0", ending="You received a total of {}."):
    return (
        f"Tournament #{810_000_000 + number}, {name}, Hold'em No Limit\nBuy-in: {buy_in}\n1240 Players\n"
        f"Total Prize Pool: $12,400\nTournament started 2026/04/{number:02} 18:30:00 \n14th : Hero, {prize}\n"
        f"You finished the tournament in 14th place.\n{ending.format(prize)}\n"
    )


def money(found):
    return [(row.cost, row.cash, row.buy_in, row.currency) for row in found.rows]


@pytest.mark.parametrize(
    ("parts", "want"),
    [
        ({"buy_in": "$920+$80+$1,000", "prize": "$12,345.6"}, [(2000, 12345.6, 2000, "USD")]),
        ({"ending": "You made 2 re-entries and received a total of {}.", "prize": "$1"}, [(33, 1, 11, "USD")]),
        ({"buy_in": "¥9.36 + ¥2.64 + ¥21", "prize": "¥1,200"}, [(33, 1200, 33, "CNY")]),
        ({"buy_in": "€5.4", "prize": "€55 Entry"}, [(5.4, 55, 5.4, "EUR")]),
        ({"buy_in": "₩10,000+₩1,000", "prize": "0 chips"}, [(11000, 0, 11000, "KRW")]),
        ({"buy_in": "C$10+C$1", "prize": "C$20"}, [(11, 20, 11, "CAD")]),
        ({"prize": "T$20"}, [(11, 20, 11, "USD")]),
        ({"buy_in": "$0", "prize": "C$2"}, [(0, 2, 0, "USD")]),
        ({"buy_in": "Free", "prize": "$2"}, [(0, 2, 0, "USD")]),
        ({"prize": "¥110 Entry"}, [(11, 0, 11, "USD"), (0, 110, 0, "CNY")]),
        ({"name": "Satellite to Main [Day 2]"}, [(11, 0, 11, "USD")]),
        ({"name": "Festival Day 2: Turbo"}, [(11, 0, 11, "USD")]),
        ({"name": "Main [Day 1B]", "prize": "20,801 chips"}, [(11, 0, 11, "USD")]),
    ],
)
def test_one_summary(read, parts, want):
    assert money(read(summary(**parts))) == want


@pytest.mark.parametrize("shown", ["$10+$1", "$0"])
@pytest.mark.parametrize("day", ["[Day 2]", "[Final Day]", "[Stage 2]", "[Final Stage]", "- Day 3"])
def test_the_buy_in_of_several_days_counts_once(read, day, shown):
    ending = "You have re-entered 1 times, and have advanced to Day2 with 20,801 chips."
    first = summary(1, "Opener [Day 1]", prize="$0 Entry$7.02", ending=ending)
    found = read(summary(2, f"Opener {day}", shown, "$45.1") + "\n" + first)
    assert money(found) == [(22, 7.02, 11, "USD"), (0, 45.1, 11, "USD")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_a_folder_and_a_zip_give_the_same(tmp_path, encoding):
    folder, texts = tmp_path / "April", [summary(1, buy_in="€5", prize="€9"), summary(2, "A, b", "€5", "€0")]
    folder.mkdir()
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for at, text in enumerate([*texts, texts[0]]):
            (folder / f"{at}.TXT").write_bytes(content := text.replace("\n", "\r\n").encode(encoding))
            archive.writestr(f"../inner/{at}.txt", content)
        archive.writestr("hands.txt", "Poker Hand #TM1: Tournament #810000001, Daily")
        archive.writestr("__MACOSX/._0.txt", b"\0\5")
    before = sorted(tmp_path.rglob("*"))
    found = [read_files(paths)[0] for paths in (sorted(folder.iterdir()), [folder], [tmp_path / "a.zip"], [tmp_path])]
    for each in found:
        assert [(row.id, row.event, row.site, row.field, row.cash) for row in each.rows] == [
            ("810000001", "Daily $11", "GGPoker", 1240, 9),
            ("810000002", "A, b", "GGPoker", 1240, 0),
        ]
    assert 'Left out 1 file with no summary: "hands.txt".' in found[2].account
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (summary(prize="a trip to Paris"), '810000001 in "results" has "a trip to Paris", which is no amount'),
        (summary(prize="$1.234,50"), "which is no amount"),
        (summary().replace("Buy-in", "Price"), 'no line with "Buy-in"'),
        (summary().partition("14th")[0], 'no line with "Hero"'),
        (summary(ending="You made 2 rebuys and received a total of {}."), "but not what those cost"),
        (summary().replace("04/01", "14/41"), "not a date"),
    ],
)
def test_what_cannot_be_read_is_named(read, text, words):
    with pytest.raises(HostError, match=words):
        read(text)


def test_a_zip_that_is_too_large_damaged_or_of_something_else(tmp_path, monkeypatch):
    path = tmp_path / "a.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.txt", " " * 2_000_000)
    with pytest.raises(HostError, match="holds no tournament summary"):
        read_files([path])
    monkeypatch.setattr(summaries, "MOST_BYTES", 1_000_000)
    with pytest.raises(HostError, match="more than 1 MB"):
        read_files([path])
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(HostError, match="damaged zip"):
        read_files([path])
