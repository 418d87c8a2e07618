import os
import signal
import subprocess
import sys

import openpyxl
import pytest
from openpyxl.worksheet.formula import ArrayFormula

from tests.engine.books import SHEET, book_with
from tests.support import WSOP_PRIZES, WSOP_STACKS, packed, parts_of, patched, saved, values_of
from xlcalc import cli, templates
from xlcalc.engine import package
from xlcalc.engine.spills import MOST_ARRAY_CELLS

OLE = bytes.fromhex("d0cf11e0a1b11ae1")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["xlcalc", *arguments])
        with pytest.raises(SystemExit) as exit_:
            cli.main()
        return exit_.value.code, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    before = signal.getsignal(signal.SIGTERM)
    yield run
    signal.signal(signal.SIGTERM, before)


def test_a_deal_is_shown_without_its_empty_inputs_and_fits_one_screen(run):
    deal = str(templates.FINISHED / "examples" / "deal.xlsx")
    for sheet in ("deal", "Agreement"):
        code, out, _ = run("recalc", deal, "--show", "--sheet", sheet)
        assert (code, out.count("=="), "3,681.54" in out, len(out.splitlines()) <= 24) == (0, 2, True, True)
    out = run("recalc", deal, "--show")[1]
    assert all(words in out for words in ("== Final ==", "Round to", "Seat 6", "500.00"))
    assert not any(words in out for words in ("Second stack", "Currency sign", "  30\n"))
    assert 'no sheet "Dael"; choose one of Deal, Agreement' in run("recalc", deal, "--sheet", "Dael")[2]


def test_a_real_final_table_in_a_plain_workbook(run, tmp_path):
    book = openpyxl.Workbook()
    for player, pair in enumerate(zip(WSOP_STACKS, WSOP_PRIZES, strict=True), 1):
        book.active.append([*pair, *(f"={name}(A1:A9,B1:B9,{player})" for name in ("ICM_EQUITY", "CHIP_CHOP"))])
    book.active["C1"].number_format = "#,##0.00"
    book.save("in.xlsx")
    before = (tmp_path / "in.xlsx").read_bytes()
    code, out, err = run("recalc", "in.xlsx", "-o", "out.xlsx", "--show")
    assert (code, err) == (0, "")
    assert "6,233,683.32" in out
    sheet = values_of((tmp_path / "out.xlsx").read_bytes()).active
    got = [round(sheet[cell].value, 2) for cell in ("C1", "D1", "C9", "D9")]
    assert got == [6_233_683.32, 8_503_933.57, 2_234_663.68, 1_852_141.61]
    assert (tmp_path / "in.xlsx").read_bytes() == before


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "no file"),
        (b"", "damaged"),
        (saved(book_with())[:-200], "damaged"),
        (packed(parts_of(saved(book_with())) | {SHEET: "<worksheet"}), "damaged"),
        (packed(parts_of(saved(book_with())) | {SHEET: '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "damaged"),
        (packed({"readme.txt": "hello"}), "damaged"),
        (OLE + b"Workbook", "old .xls"),
        (OLE + "EncryptedPackage".encode("utf-16-le"), "password"),
        (packed({"big": bytes(2_000_000)}), "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_sentence(run, tmp_path, monkeypatch, content, words):
    monkeypatch.setattr(package, "MOST_BYTES", 1_000_000)
    if content is not None:
        (tmp_path / "in.xlsx").write_bytes(content)
    code, out, err = run("recalc", "in.xlsx", "-o", "out.xlsx")
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert words in err
    assert not (tmp_path / "out.xlsx").exists()


@pytest.mark.parametrize(
    "output", ["in.xlsx", "./in.xlsx", "missing/out.xlsx", ".", "out.xlsm", "out.csv", "out", "x" * 300]
)
def test_a_bad_output_gets_one_sentence(run, tmp_path, output):
    book_with().save("in.xlsx")
    code, _, err = run("recalc", "in.xlsx", "-o", output)
    assert (code, err.count("\n")) == (1, 1)
    assert [path.name for path in tmp_path.iterdir()] == ["in.xlsx"]


def test_stale_results_are_marked_and_never_frozen(run, tmp_path):
    book_with(A2="=MYMACRO()", D1="=ICM_EQUITY(A1:A3,B1:B3,1)").save("in.xlsx")
    code, out, err = run("recalc", "in.xlsx", "--show")
    assert code == 1
    assert "(stale)" in out
    assert "S!D1: May be stale" in err
    assert run("recalc", "in.xlsx", "-o", "out.xlsx", "--freeze")[0] == 1
    assert not (tmp_path / "out.xlsx").exists()


def test_a_workbook_cannot_send_codes_to_the_terminal(run):
    book_with(D1="_x001B_[2J[bold]").save("in.xlsx")
    assert " [2J[bold]" in run("recalc", "in.xlsx", "--show")[1]


@pytest.mark.parametrize(
    ("formula", "want"),
    [
        ('=ICM_EQUITY("5000 3000 2000", "50 30 20")', "38.3928571429 32.75 28.8571428571"),
        ("ROUND(POKER_EQUITY(9,,4),3)", "0.196"),
        ("'=POT_ODDS(150,50)'", "0.25"),  # as the Windows command prompt hands it over
        ("=CALL_EV(0,5; 1.500; 50)", "725"),
    ],
)
def test_eval(run, formula, want):
    code, out, _ = run("eval", formula)
    assert (code, out.split()) == (0, want.split())


@pytest.mark.parametrize(
    ("formula", "words"),
    [("=POKER_EQUITY(48)", "#NUM! 48 outs"), ("=POT_ODDS(B1,1)", "no sheet"), ("=SUM(1", "brackets"), ("=", "empty")],
)
def test_eval_refuses(run, formula, words):
    code, out, err = run("eval", formula)
    assert (code, out) == (1, "")
    assert words in err


def test_brackets_in_a_file_s_name_are_no_pattern(run, tmp_path):
    book_with(D1="=POT_ODDS(150,50)").save("in[1].xlsx")
    for bystander in ("in1.xlsx", "out1.xlsx"):
        (tmp_path / bystander).write_text("mine")
    assert run("recalc", "in[1].xlsx", "-o", "out[1].xlsx")[0] == 0
    assert (tmp_path / "out1.xlsx").read_text() == "mine"
    assert values_of((tmp_path / "out[1].xlsx").read_bytes()).active["D1"].value == 0.25


def test_new_does_not_overwrite_unless_told(run, tmp_path):
    (tmp_path / "deal.xlsx").write_text("mine")
    assert "--force" in run("new", "deal", "deal.xlsx")[2]
    assert (tmp_path / "deal.xlsx").read_text() == "mine"
    assert run("new", "deal", "deal.xlsx", "--force")[0] == 0
    assert run("new", "outs", "outs.xlsx", "--portable")[0] == 0
    assert "portable editions are deal" in run("new", "study", "study.xlsx", "--portable")[2]
    assert values_of((tmp_path / "deal.xlsx").read_bytes())["Deal"]["A3"].value.startswith("Type the stacks")
    assert "bubble" in run("new", "dael", "other.xlsx")[2]


def test_an_interruption_while_writing_leaves_what_was_there(run, tmp_path, monkeypatch):
    book_with().save("in.xlsx")
    (tmp_path / "out.xlsx").write_text("earlier")
    monkeypatch.setattr(os, "fsync", lambda _: signal.default_int_handler(signal.SIGINT, None))
    assert run("recalc", "in.xlsx", "-o", "out.xlsx")[0] == 1
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.xlsx", "out.xlsx"]
    assert (tmp_path / "out.xlsx").read_text() == "earlier"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_long_work_shows_progress_and_can_be_interrupted(tmp_path):
    book = book_with(**{f"D{row}": f'=HAND_EQUITY("AK","QQ vs JTs:{row / 1000},99")' for row in range(1, 1001)})
    book.save(tmp_path / "in.xlsx")
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "xlcalc", "recalc", "in.xlsx", "-o", "out.xlsx"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=terminal, env=os.environ | {"TERM": "xterm"}) as process:
        os.close(terminal)
        shown = b""
        while b"Computing" not in shown:
            shown += os.read(screen, 1000)
        process.terminate()
    os.close(screen)
    assert process.returncode == 1
    assert [path.name for path in tmp_path.iterdir()] == ["in.xlsx"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_stops_the_engine_itself():
    """Each of these sums takes the engine about ten seconds, without coming back to Python."""
    endless = "=SUM(" + ",".join(f"CUMIPMT(0.01,1E12,{loan},1,1E12,0)" for loan in range(1, 100)) + ")"
    script = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"  # a background job ignores Ctrl+C
        "from xlcalc import cli; from xlcalc.engine import callbacks as c;"
        "start = c.Callbacks.interruptible;"
        "c.Callbacks.interruptible = lambda self: (print('started', flush=True), start(self))[1];"
        "cli.main()"
    )
    command = [sys.executable, "-c", script, "eval", endless]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "started\n"
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(1)
            process.send_signal(signal.SIGINT)
            assert (process.wait(60), process.stderr.read().strip()) == (1, "Aborted!")
        finally:
            process.kill()


def test_unchecked_results_are_named_and_the_status_stays_0(run):
    book_with(C1="=EVEN(7)", D1="=POKER_EQUITY(C1)").save("in.xlsx")
    status, _, errors = run("recalc", "in.xlsx", "-o", "out.xlsx", "--freeze")
    assert status == 0
    assert "S!C1: Unchecked: xlcalc is not verified for EVEN" in errors
    assert "S!D1: Unchecked: this xlcalc result rests on S!C1" in errors
    assert "8 (unchecked)" in run("recalc", "in.xlsx", "--show")[1]
    status, printed, errors = run("eval", "=EVEN(7)")
    assert (status, printed.strip()) == (0, "8")
    assert errors.startswith("Unchecked: xlcalc is not verified for EVEN")
    assert run("eval", "=ROUND(7.5,0)")[2] == ""


def test_all_takes_the_engines_value(run, tmp_path):
    content = patched(saved(book_with(C1="=EVEN(7)")), SHEET, ("<v></v>", "<v>99</v>"))
    (tmp_path / "in.xlsx").write_bytes(content)
    status, printed, errors = run("recalc", "in.xlsx", "--show")
    assert (status, "99" in printed, "S!C1: Kept the stored value" in errors) == (0, True, True)
    status, printed, errors = run("recalc", "in.xlsx", "--show", "--all")
    assert (status, "8 (unchecked)" in printed, "Kept" in errors) == (0, True, False)


def test_new_in_another_language(run):
    assert "19,6%" in run("new", "outs", "outs.xlsx", "--language", "pt-BR", "--portable", "--show")[1]
    assert (
        run("new", "deal", "x.xlsx", "--language", "fr")[2].strip()
        == 'There is no language "fr"; choose one of en, pt.'
    )


def test_a_stack_changed_under_let_is_not_frozen_at_its_old_value(run, tmp_path):
    book = book_with(A1=500, D1="=_xlfn.LET(_xlpm.s,A1:A3,ICM_EQUITY(_xlpm.s,B1:B3,1))")
    (tmp_path / "in.xlsx").write_bytes(patched(saved(book), SHEET, ("<v></v>", "<v>38.39</v>")))
    status, printed, errors = run("recalc", "in.xlsx", "-o", "out.xlsx", "--freeze", "--show")
    assert (status, "38.39 (disputed)" in printed, "add --all" in errors) == (1, True, True)
    assert not (tmp_path / "out.xlsx").exists()
    assert run("recalc", "in.xlsx", "-o", "out.xlsx", "--freeze", "--all")[0] == 0
    assert values_of((tmp_path / "out.xlsx").read_bytes()).active["D1"].value == pytest.approx(24.33766)


def limited(tmp_path, limit, size, *arguments):
    """The command, under one of the system's limits, with what it prints going to a file."""
    code = f"import resource as r; r.setrlimit(r.RLIMIT_{limit}, ({size},) * 2); from xlcalc import cli; cli.main()"
    with (tmp_path / "printed").open("w") as printed:
        done = subprocess.run(
            [sys.executable, "-c", code, *arguments], cwd=tmp_path, stdout=printed, stderr=subprocess.PIPE, text=True
        )
    return done.returncode, done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs its limits")
@pytest.mark.parametrize(
    "command",
    ["recalc in.xlsx -o out.xlsx", "recalc in.xlsx --show", "new outs out.xlsx", "new bankroll out.xlsx --from r.csv"],
)
def test_a_limit_on_a_file_s_size_is_named(tmp_path, command):
    book_with(**{f"D{row}": row for row in range(1, 900)}).save(tmp_path / "in.xlsx")
    (tmp_path / "r.csv").write_text("Date,Cost,Cash\n2026-01-31,10,25\n")
    status, errors = limited(tmp_path, "FSIZE", 2000, *command.split())
    assert (status, errors.count("\n"), "File too large" in errors, "fault" in errors) == (1, 1, True, False), errors
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.xlsx", "printed", "r.csv"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs its limits")
def test_arrays_at_the_stated_limit_fit_in_3_gb(tmp_path):
    for rows, want in ((MOST_ARRAY_CELLS + 2, 1), (MOST_ARRAY_CELLS, 0)):
        book_with(D1=ArrayFormula(f"D1:D{rows}", f"=ROW(D1:D{rows})*A1"), C1="=SUM(D:D)").save(tmp_path / "in.xlsx")
        status, errors = limited(tmp_path, "AS", 3 << 30, "recalc", "in.xlsx", "-o", "out.xlsx")
        assert (status, f"over {MOST_ARRAY_CELLS:,} cells" in errors) == (want, bool(want)), errors


@pytest.mark.parametrize("flags", [[], ["--portable"]])
def test_new_formulas_is_the_portable_file_with_or_without_the_flag(run, tmp_path, flags):
    assert run("new", "Formulas", "mine.xlsx", "--language", "pt", *flags)[0] == 0
    assert (tmp_path / "mine.xlsx").read_bytes() == (templates.FINISHED / "pt/portable/formulas.xlsx").read_bytes()
