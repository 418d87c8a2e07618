"""The xlcalc command. Each subcommand imports what it needs, so that none pays for the others."""

import atexit
import gc
import io
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from xlcalc import __version__, languages, templates
from xlcalc.files import HostError, check_not_open, check_writable, unused_name, write_whole
from xlcalc.hosts.threads import use_one_thread
from xlcalc.terminal import progress_bar, say, stopping_at_once

if TYPE_CHECKING:
    from xlcalc.engine.recalc import Recalculation

_Command = TypeVar("_Command", bound=Callable[..., Any])
_PATH = click.Path(path_type=Path, readable=False)
_ENDINGS = (".xlsx", ".xlsm", ".xltx", ".xltm")
_TEMPLATES = (*templates.NAMES, templates.CHARTS, templates.LAMBDAS, templates.REVIEW)
_READERS = {
    "bankroll": ("dates", "decimal", "encoding", "columns", "kinds", "sheets", "players", "alike"),
    templates.REVIEW: ("prizes", "raises", "bounty", "bounty_share", "buy_in", "starting_stack", "final_tables"),
}
"""The templates that take --from, with the flags of each."""
_NEXT_STEP = "Restart {}, then open the workbook from: xlcalc new selfcheck selfcheck.xlsx"
_SELDOM = 5_000_000
"""Objects between searches for garbage. A workbook's all stay in use, and searching them was a third of the work."""
_show = click.option("--show", is_flag=True, help="Print what is filled in on the computed sheets.")


def _one_of(*words: str) -> "click.Choice[str]":
    return click.Choice(words, case_sensitive=False)


def _import_flags(command: _Command) -> _Command:
    option = partial(click.option, multiple=True)
    flags = [
        click.option("--dates", type=_one_of("dmy", "mdy", "ymd"), help="The order of day, month and year in RESULTS."),
        click.option(
            "--decimal", type=_one_of("point", "comma"), help="The decimal mark, for an amount such as 5.500."
        ),
        click.option("--encoding", metavar="NAME", help="Such as shift_jis, if it is not one that Excel writes."),
        option("--column", "columns", metavar="HEADING=MEANING", help="What a column of RESULTS is."),
        option("--kind", "kinds", metavar="WORD=KIND", help="What the rows of RESULTS with that word are."),
        option("--sheet", "sheets", metavar="NAME", help="Read only these sheets of RESULTS."),
        option("--player", "players", metavar="NAME", help="Whose results to take, or all. May be repeated."),
        click.option("--alike", type=_one_of("new", "known"), help="What results are that look like some in the log."),
    ]
    for flag in reversed(flags):
        command = flag(command)
    return command


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="xlcalc")
def commands() -> None:
    """Poker maths as spreadsheet formulas."""


@commands.command()
@click.argument("workbook", type=_PATH)
@click.option("-o", "--output", type=_PATH, help="Where to write the computed copy.")
@click.option("--freeze", is_flag=True, help="Replace xlcalc's formulas by their values, for people without xlcalc.")
@click.option(
    "--all", "every", is_flag=True, help="Also replace stored values that rest on a function that is not verified."
)
@_show
@click.option("--sheet", "sheets", multiple=True, metavar="NAME", help="Print only that sheet. May be repeated.")
def recalc(workbook: Path, output: Path | None, freeze: bool, every: bool, show: bool, sheets: Sequence[str]) -> None:
    """Compute a workbook without a spreadsheet program. WORKBOOK itself is never changed."""
    from xlcalc.engine.package import Package
    from xlcalc.engine.recalc import Recalculation

    show = show or bool(sheets)
    if output is None and (freeze or not show):
        raise HostError("Say where the result goes: -o OUT.xlsx writes a computed copy, and --show prints it.")
    gc.set_threshold(_SELDOM)
    atexit.register(gc.freeze)
    package = Package.open(workbook)
    if output:
        _check_output(workbook, output)
    with stopping_at_once(), progress_bar() as progress:
        result = Recalculation(package, progress, believe_file=not every)
    tabs = {sheet.name.casefold(): sheet.name for sheet in result.computation.book.sheets}
    for name in (name for name in sheets if name.casefold() not in tabs):
        raise HostError(f'{workbook} has no sheet "{name}"; choose one of {", ".join(tabs.values())}.')
    try:
        if output:
            with stopping_at_once():
                content = result.to_bytes(freeze)
            write_whole(output, content)
    finally:
        if show:
            _show_sheets(result, [tabs[name.casefold()] for name in sheets])
        say(result.report.lines(), error=True)
    if output:
        say([f"Wrote {output}."])
    if result.report.uncomputed:
        sys.exit(1)


@commands.command(
    name="eval", short_help="Print one formula's result.", context_settings={"ignore_unknown_options": True}
)
@click.argument("formula")
def evaluate(formula: str) -> None:
    """Print one formula's result, as in: xlcalc eval "=POKER_EQUITY(9)"

    Text inside the formula needs quotation marks of its own. In the Windows command prompt, double them. In other
    shells, put the whole formula in single ones.
    """
    from xlcalc.engine import display, recalc

    with stopping_at_once():
        rows = recalc.evaluate(formula, lambda note: say([note], error=True))
    say(display.show_array(rows))


@commands.command(epilog=f"The templates are {', '.join(_TEMPLATES)}.")
@click.argument("name")
@click.argument("file", type=_PATH)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@click.option("--portable", is_flag=True, help=f"An edition that needs no add-in, of {', '.join(templates.PORTABLE)}.")
@click.option("--language", "code", default="en", metavar="CODE", help=f"One of {', '.join(languages.codes())}.")
@click.option(
    "--from",
    "sources",
    type=_PATH,
    multiple=True,
    help="For bankroll, RESULTS. For review, the hands. May be repeated.",
)
@_import_flags
@click.option("--prizes", metavar="LIST", help='Review by ICM at the last table, as in "500 300 200".')
@click.option("--final-table-from", "final_tables", multiple=True, metavar="HAND", help="The number of its first hand.")
@click.option(
    "--raises", multiple=True, metavar="[SEAT=]RANGE", help='What a raiser holds, as in 25% or "BTN=22+, A2s+, ATo+".'
)
@click.option("--bounty", metavar="AMOUNT", help="What a knockout pays at once, where the hands print no bounty.")
@click.option("--bounty-share", metavar="SHARE", help="How much of a printed bounty is paid at once, such as 50%.")
@click.option("--buy-in", metavar="AMOUNT", help="Without the fee. It says what a bounty is worth in chips.")
@click.option("--starting-stack", metavar="CHIPS", help="The chips for that buy-in.")
@_show
def new(
    name: str, file: Path, force: bool, portable: bool, code: str, sources: Sequence[Path], show: bool, **choices: Any
) -> None:
    """Write the template NAME to FILE."""
    if name.lower() not in _TEMPLATES:
        raise HostError(f'There is no template "{name}"; choose one of {", ".join(_TEMPLATES)}.')
    if name.lower() in (templates.CHARTS, templates.LAMBDAS, templates.REVIEW):
        portable = True
    elif portable and name.lower() not in templates.PORTABLE:
        raise HostError(
            f'"{name}" needs xlcalc\'s formulas; the portable editions are {", ".join(templates.PORTABLE)}.'
        )
    language = languages.named(code)
    if language is None:
        raise HostError(f'There is no language "{code}"; choose one of {", ".join(languages.codes())}.')
    choices = _flags_for(name.lower(), sources, choices)
    if file.suffix.lower() != ".xlsx":
        raise HostError(f"{file} would not open as a workbook; give a name that ends in .xlsx.")
    check_writable(file)
    if _is_among(file, sources):
        raise HostError(f"{file} is what --from names, and is never changed; give the new workbook another name.")
    if os.path.lexists(file) and not force:
        adding = f" To add to its log, use: {_typed('xlcalc', 'import', file, *sources)}"
        raise HostError(
            f"{file} exists already; choose another name, or add --force to replace it."
            + adding * (name.lower() == "bankroll" and bool(sources))
        )
    if sources:
        content = (_reviewed if name.lower() == templates.REVIEW else _with_results)(language, sources, choices)
    else:
        content = (templates.FINISHED / templates.Workbook(name.lower(), portable, language).path).read_bytes()
    _keep_a_replaced_log(file, content)
    write_whole(file, content)
    if show:
        _show_file(content, str(file))
    say([f"Wrote {file}."])


@commands.command(name="import", short_help="Add new results to your bankroll workbook.")
@click.argument("workbook", type=_PATH)
@click.argument("results", type=_PATH, nargs=-1, required=True)
@_import_flags
def import_results(workbook: Path, results: Sequence[Path], **flags: Any) -> None:
    """Add to the log in WORKBOOK what it does not have yet.

    RESULTS are CSV or .xlsx files, or GGPoker's tournament summaries as files, a folder or a zip.
    """
    from xlcalc.importing import ImportFlags
    from xlcalc.templates.bankroll.adding import NeedsUpgrade, with_results

    if workbook.suffix.lower() not in _ENDINGS or _is_among(workbook, results):
        raise HostError("Name your workbook first and then other files, as in: xlcalc import mine.xlsx april.csv")
    check_writable(workbook)
    check_not_open(workbook)
    gc.set_threshold(_SELDOM)
    atexit.register(gc.freeze)
    try:
        with stopping_at_once(), progress_bar() as progress:
            content, account = with_results(workbook, results, ImportFlags(**flags), progress)
    except NeedsUpgrade as reason:
        words = ["xlcalc", "new", "bankroll", unused_name(workbook.with_suffix(".xlsx"), "new")]
        words += [word for file in (workbook, *results) for word in ("--from", file)]
        words += ["--language", reason.language.code] * (reason.language != languages.ENGLISH)
        for option in (option for option in import_results.params if flags.get(option.name or "")):
            values = flags[option.name or ""]
            words += [word for value in (values if option.multiple else [values]) for word in (option.opts[0], value)]
        raise HostError(
            f"{reason}. Nothing was changed. This makes a new workbook with it all: {_typed(*words)}"
        ) from None
    if content:
        write_whole(workbook, content)
    say([*account, f"Wrote {workbook}." if content else f"Nothing was added, and {workbook} was not changed."])


def _is_among(file: Path, others: Sequence[Path]) -> bool:
    return os.path.exists(file) and any(os.path.exists(other) and file.samefile(other) for other in others)


def _typed(*words: object) -> str:
    """A command, as this system's shell wants it."""
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([str(word) for word in words])


def _keep_a_replaced_log(file: Path, content: bytes) -> None:
    """A bankroll workbook may be the only record of years of results."""
    if not file.is_file() or (before := file.read_bytes()) == content:
        return
    from xlcalc.engine.package import Package
    from xlcalc.importing.own_workbook import is_ours

    try:
        holds_a_log = is_ours(Package(before, str(file)))
    except HostError:  # it is no workbook
        return
    if holds_a_log:
        write_whole(copy := unused_name(file, "replaced"), before)
        say([f"{file} held a log, which is kept as {copy}."])


def _flags_for(name: str, source: Sequence[Path], choices: dict[str, Any]) -> dict[str, Any]:
    if source and name not in _READERS:
        raise HostError(f'"{name}" has no log to fill; use --from with {" or ".join(_READERS)}.')
    if name == templates.REVIEW and not source:
        raise HostError("A review is made from your hands; name their file, folder or zip with --from.")
    spelt = {option.name: option.opts[0] for option in new.params}
    for reader, flags in _READERS.items():
        for flag in (flag for flag in flags if choices[flag] not in (None, ())):
            if name != reader or not source:
                raise HostError(f"{spelt[flag]} says how to read a file for {reader}; name one with --from.")
    return {flag: choices[flag] for flag in _READERS.get(name, ())}


def _reviewed(language: languages.Language, paths: Sequence[Path], flags: dict[str, Any]) -> bytes:
    from xlcalc.reviewing import review_hands
    from xlcalc.reviewing.choices import read_choices
    from xlcalc.reviewing.source import Source
    from xlcalc.templates import review
    from xlcalc.templates.kit.translation import speaking

    choices, source = read_choices(**flags), Source(paths)
    say(f"{file} holds no hand that xlcalc knows, and is left out." for file in sorted(source.without_hands))
    with progress_bar() as progress:
        rows = review_hands(source, choices, language, progress)
    say(review.summary(rows, bool(choices.prizes)))
    with speaking(language):
        return review.content(rows, bool(choices.prizes))


def _with_results(language: languages.Language, paths: Sequence[Path], flags: dict[str, Any]) -> bytes:
    from xlcalc.importing import ImportFlags, new_log
    from xlcalc.templates.bankroll.filling import with_log

    gc.set_threshold(_SELDOM)
    atexit.register(gc.freeze)
    imported = new_log(paths, ImportFlags(**flags))
    say(imported.account)
    with stopping_at_once(), progress_bar() as progress:
        content, problems = with_log(imported, language, progress)
    say(problems)
    return content


def _show_file(content: bytes, name: str) -> None:
    from xlcalc.engine.package import Package
    from xlcalc.engine.recalc import Recalculation

    with stopping_at_once(), progress_bar() as progress:
        result = Recalculation(Package(content, name), progress)
    _show_sheets(result)


@commands.group()
def install() -> None:
    """Make the formulas work in a spreadsheet program."""


@install.command(name="excel")
@click.option("--to", "folder", type=_PATH, help="Only write the add-in to this folder. Works on any system.")
@click.option("--no-repair", is_flag=True, help="Leave formulas in workbooks exactly as they are on opening.")
def install_excel(folder: Path | None, no_repair: bool) -> None:
    """Put xlcalc.xlam in Excel's start-up folder (Windows)."""
    from xlcalc.hosts.excel import install

    path = install.install(folder, repairs=not no_repair)
    say([f"Wrote {path}." if folder else f"Installed {path}. {_NEXT_STEP.format('Excel')}"])


@install.command(name="libreoffice")
@click.option("--to", "folder", type=_PATH, help="Only write the extension to this folder.")
def install_libreoffice(folder: Path | None) -> None:
    """Add the xlcalc extension to LibreOffice."""
    from xlcalc.hosts.libreoffice import install

    if folder:
        say([f"Wrote {install.write(folder)}."])
        return
    if opened := install.install():
        say([f"LibreOffice is opening {opened}. Confirm there, to add it. {_NEXT_STEP.format('LibreOffice')}"])
        return
    scope = f" for all users who may run {sys.executable}" if install.for_everyone() else ""
    say([f"Installed xlcalc in LibreOffice{scope}. {_NEXT_STEP.format('LibreOffice')}"])


@commands.group()
def uninstall() -> None:
    """Take the formulas out of a spreadsheet program. Workbooks are not touched."""


@uninstall.command(name="excel")
@click.option("--to", "folder", type=_PATH, help="The folder that was given to install.")
def uninstall_excel(folder: Path | None) -> None:
    """Remove xlcalc.xlam from Excel's start-up folder."""
    from xlcalc.hosts.excel import install

    path = install.uninstall(folder)
    say([f"Removed {path}." if path else "The Excel add-in was not installed."])


@uninstall.command(name="libreoffice")
def uninstall_libreoffice() -> None:
    """Remove the xlcalc extension from LibreOffice."""
    from xlcalc.hosts.libreoffice import install

    say(["Removed xlcalc from LibreOffice." if install.uninstall() else "xlcalc was not installed in LibreOffice."])


@commands.command(short_help="Check an install, and say how to mend it.")
def doctor() -> None:
    """Check each link from a cell to xlcalc, and say how to mend a broken one."""
    from xlcalc.hosts.doctor import examine

    findings = list(examine())
    say(f"{finding.state:8} {finding.link:12} {finding.text}" for finding in findings)
    if any(finding.state == "PROBLEM" for finding in findings):
        sys.exit(1)


def _check_output(workbook: Path, output: Path) -> None:
    check_writable(output)
    if os.path.exists(output) and output.samefile(workbook):
        raise HostError(f"{output} is the input, which is never changed; give the output another name.")
    ending = workbook.suffix.lower() if workbook.suffix.lower() in _ENDINGS else ".xlsx"
    if output.suffix.lower() != ending:
        raise HostError(
            f"recalc writes a workbook, which would not open as {output}; give a name that ends in {ending}."
        )


def _show_sheets(result: "Recalculation", only: Sequence[str] = ()) -> None:
    from xlcalc.engine.display import show_sheets

    say(show_sheets(result.computation, result.report, result.language, only))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a scratch file is cleared away
    try:
        use_one_thread()
        commands(prog_name="xlcalc", windows_expand_args=False)  # or out[1].xlsx would mean out1.xlsx
    except HostError as error:
        say([str(error)], error=True)
        sys.exit(1)
    except MemoryError:
        say(["There is not enough memory for this; close other programs, or use a smaller workbook."], error=True)
        sys.exit(1)
    except OSError as error:  # as when what it prints goes to a file that may not grow
        say([f"The system refused a file ({error.strerror or error}); make room or lift that limit."], error=True)
        sys.exit(1)
    except SystemExit:
        raise
    except BaseException as fault:  # a panic in the engine is no Exception
        say([f"xlcalc stopped on a fault of its own ({fault!r:.200}); please report it, with the file."], error=True)
        sys.exit(1)
