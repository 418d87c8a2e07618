"""The workbook review: the leaks, a row for each hand, and a chart of luck. Its plain values need no add-in."""

from collections.abc import Sequence
from itertools import accumulate
from textwrap import wrap
from typing import Any, NamedTuple

from openpyxl import Workbook

from xlcalc.errors import Phrase
from xlcalc.reviewing import leaks
from xlcalc.reviewing.rows import ReviewedHand
from xlcalc.templates.kit import charts, look
from xlcalc.templates.kit.book import blank_workbook
from xlcalc.templates.kit.cells import Box, Named
from xlcalc.templates.kit.look import Style
from xlcalc.templates.kit.page import FIRST_ROW
from xlcalc.templates.kit.sheets import ROW_HEIGHT, plain_sheet, put, type_into, wear
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.saving import to_bytes

SHORT = 20
"""Big blinds. Up to here, a hand is expected to get a verdict."""
_MISTAKE = look.RESULT._replace(font=look.font(look.BAD, bold=True), fill=look.fill(look.BAD_FILL))
_SUMMARY = look.STATUS_LINE._replace(font=look.font(), fill=look.fill(look.UNUSED))
_HEADING = look.HEADER._replace(from_the_top=True)  # clear of the filter's buttons
_SIGNED = "+#,##0;-#,##0;0"
_CHART_COLUMNS, _CHART_ROWS = 10, 15
_LETTERS_A_DIGIT, _SMALL_LINE = 1.2, 11.5  # small type, by the width of a column and in points


class _Column(NamedTuple):
    title: Phrase
    width: float
    form: str = look.TEXT
    style: Style = look.RESULT


_HAND = _Column(Phrase("Hand"), 14)
_COLUMNS = {
    "number": _HAND,
    "position": _Column(Phrase("Position"), 10.5),
    "stack": _Column(Phrase("Stack"), 8, look.WHOLE),
    "depth": _Column(Phrase("Big blinds"), 8.5, "0.0"),
    "effective": _Column(Phrase("Effective stack"), 9.5, "0.0"),
    "cards": _Column(Phrase("Cards"), 8.5),
    "before": _Column(Phrase("Before you, in big blinds"), 19, style=look.SMALL_PROSE),
    "played": _Column(Phrase("You"), 11),
    "verdict": _Column(Phrase("Verdict"), 10, style=look.ANSWER),
    "mistake": _Column(Phrase("Mistake"), 9.5),
    "cost_in_prizes": _Column(Phrase("Cost in prizes"), 9, look.MONEY_OR_BLANK),
    "cost": _Column(Phrase("Cost in big blinds"), 9, look.MONEY_OR_BLANK),
    "gain": _Column(Phrase("All in gains"), 8, look.GAIN),
    "if_tight": _Column(Phrase("If they are tight"), 8, look.GAIN),
    "if_loose": _Column(Phrase("If they are loose"), 8, look.GAIN),
    "width": _Column(Phrase("Range assumed"), 11, "0%"),
    "turns_at": _Column(Phrase("Turns at"), 8, "0%"),
    "opponent": _Column(Phrase("Against"), 10),
    "why": _Column(Phrase("What is assumed, or why there is no verdict"), 80, style=look.SMALL_PROSE),
}


def summary(rows: Sequence[ReviewedHand], has_prizes: bool) -> list[str]:
    read, mistakes = [row for row in rows if row.was_read], [row for row in rows if row.is_clear]
    short = [row for row in read if row.depth is not None and row.depth <= SHORT]
    judged, by_icm = (sum(bool(row.verdict) and (row.is_icm or not icm) for row in read) for icm in (False, True))
    lines = [
        tr("Hands read: {read:,}. With a verdict: {judged:,}.", read=len(read), judged=judged),
        tr(
            "With {most} big blinds or less: {judged:,} of {short:,}.",
            most=SHORT,
            judged=sum(bool(row.verdict) for row in short),
            short=len(short),
        ),
        tr(
            "Clear mistakes: {count:,}, which cost at least {cost:,.1f} big blinds. Close ones: {close:,}.",
            close=sum(bool(row.cost) for row in rows) - len(mistakes),
            count=len(mistakes),
            cost=float(sum(row.cost or 0 for row in mistakes)),
        ),
    ]
    if not has_prizes:
        lines.append(tr("The verdicts are in chips (chip EV), since no prizes were given."))
    elif by_icm == judged:
        lines.append(tr("The verdicts are by ICM, for one table."))
    else:
        lines.append(tr("Verdicts by ICM, at the last table: {count:,}. The others are in chips.", count=by_icm))
        lines.append(tr("If the final table starts at another hand, give its number with --final-table-from."))
    if (with_prizes := len({row.tournament for row in read if row.is_icm})) > 1:
        lines.append(
            tr("The same prizes were used for {count:,} tournaments; review any with others apart.", count=with_prizes)
        )
    if len(read) < len(rows):
        lines.append(tr("Hands that could not be read, listed last: {count:,}.", count=len(rows) - len(read)))
    return lines


def content(rows: Sequence[ReviewedHand], has_prizes: bool) -> bytes:
    workbook = blank_workbook()
    _leaks(workbook, rows, has_prizes)
    _hands(workbook, rows, has_prizes)
    _luck(workbook, [row for row in rows if row.won is not None])
    return to_bytes(workbook)


def _leaks(workbook: Workbook, rows: Sequence[ReviewedHand], has_prizes: bool) -> None:
    columns = [
        _Column(Phrase("Leak"), 26),
        _Column(Phrase("Effective stack, in big blinds"), 17),
        _Column(Phrase("Position"), 18),
        _Column(Phrase("Clear mistakes"), 11, look.WHOLE),
        _Column(Phrase("Of so many decisions"), 13, look.WHOLE),
        _COLUMNS["cost"]._replace(width=12),
        *[_COLUMNS["cost_in_prizes"]._replace(width=12)] * has_prizes,
    ]
    listed = [
        *((leak, look.TOTAL) for leak in leaks.totals(rows)),
        *((leak, look.RESULT) for leak in leaks.in_detail(rows)),
    ]
    sheet = _sheet(workbook, Phrase("Leaks"), [column.width for column in columns], len(listed))
    hint = tr("A mistake is clear if it stays one against a tight and a loose range. The sheet Hands has each one.")
    _top(sheet, tr("What to work on"), " ".join([*summary(rows, has_prizes), hint]), columns, span=len(columns))
    sheet.row_dimensions[3].height = 95
    for number, (leak, style) in enumerate(listed, FIRST_ROW + 1):
        values = [tr(each) if isinstance(each, Phrase) else each for each in leak]
        _fill(sheet, number, [(value, style, column.form) for value, column in zip(values, columns, strict=False)])


def _hands(workbook: Workbook, rows: Sequence[ReviewedHand], has_prizes: bool) -> None:
    columns = {key: column for key, column in _COLUMNS.items() if has_prizes or key != "cost_in_prizes"}
    columns["number"] = _numbers(rows)
    sheet = _sheet(workbook, Phrase("Hands"), [column.width for column in columns.values()], len(rows))
    sheet.auto_filter.ref = Box(FIRST_ROW, 1, len(rows) + 1, len(columns)).address
    _top(sheet, tr("Tournament review"), " ".join(summary(rows, has_prizes)), list(columns.values()), span=13)
    Named("Hand_numbers", sheet, Box(FIRST_ROW + 1, 1, sum(row.was_read for row in rows)))
    for number, row in enumerate(sorted(rows, key=_dearest_first), FIRST_ROW + 1):
        lines = (wrap(getattr(row, key), int(_LETTERS_A_DIGIT * columns[key].width)) for key in ("before", "why"))
        sheet.row_dimensions[number].height = max(ROW_HEIGHT, _SMALL_LINE * max(map(len, lines)) + 3)
        styles = {key: _MISTAKE for key in ("played", "cost", "cost_in_prizes", "mistake") if row.is_clear}
        _fill(
            sheet,
            number,
            [(getattr(row, key), styles.get(key, each.style), each.form) for key, each in columns.items()],
        )


def _numbers(rows: Sequence[ReviewedHand]) -> _Column:
    """Winamax's have over 30 digits."""
    return _HAND._replace(width=max([_HAND.width, *(len(row.number) + 2 for row in rows if row.was_read)]))


def _dearest_first(row: ReviewedHand) -> tuple[float, ...]:
    return not row.is_clear, -(row.cost_in_prizes or 0), -(row.cost or 0), not row.verdict, not row.was_read


def _luck(workbook: Workbook, rows: Sequence[ReviewedHand]) -> None:
    titles = Phrase("Chips won"), Phrase("Chips expected"), Phrase("Won so far"), Phrase("Expected so far")
    columns = [
        _Column(Phrase("#"), 5, "0"),
        _numbers(rows),
        _COLUMNS["cards"],
        *(_Column(each, 11, _SIGNED) for each in titles),
    ]
    widths = [*(column.width for column in columns), *[8.5] * _CHART_COLUMNS]
    sheet = _sheet(workbook, Phrase("Luck"), widths, max(len(rows), _CHART_ROWS))
    won, expected = ([getattr(row, key) for row in rows] for key in ("won", "expected"))
    facts = {"count": len(rows), "won": float(sum(won)), "expected": float(sum(expected))}
    told = tr(
        "All-ins with shown cards: {count:,}. You won {won:+,.0f} chips in them, and your cards were worth "
        "{expected:+,.0f} when the betting ended. The difference is luck.",
        **facts,
    )
    _top(sheet, tr("Luck in all-ins"), told, columns, span=len(columns))
    for number, (row, *chips) in enumerate(
        zip(rows, won, expected, accumulate(won), accumulate(expected), strict=True)
    ):
        values: list[str | float] = [number + 1, row.number, row.cards, *chips]
        cells = zip(values, columns, strict=True)
        _fill(sheet, FIRST_ROW + 1 + number, [(value, column.style, column.form) for value, column in cells])
    if rows:
        along, *totals = (charts.column_of(sheet, Box(FIRST_ROW + 1, left, len(rows))) for left in (1, 6, 7))
        chart = charts.lines(along, dict(zip(map(tr, titles), totals, strict=False)), tr("All-in number"), look.SERIES)
        for line, colour in zip(chart.series, look.SERIES, strict=False):  # a lone all-in would draw no line
            line.marker.symbol, line.marker.size = "circle", 4
            line.marker.graphicalProperties = charts.filled(colour)
        charts.place(chart, sheet, Box(FIRST_ROW + 1, len(columns) + 1, _CHART_ROWS, _CHART_COLUMNS), look.WHOLE)


def _sheet(workbook: Workbook, tab: Phrase, widths: Sequence[float], rows: int) -> Any:
    sheet = plain_sheet(workbook, tab, landscape=True)
    sheet.page_setup.fitToHeight, sheet.print_title_rows = 0, f"{FIRST_ROW}:{FIRST_ROW}"
    sheet.freeze_panes = Box(FIRST_ROW + 1, 1).first
    sheet.print_area = Box(1, 1, FIRST_ROW + rows, len(widths)).address
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[Box(1, column).letter].width = width
    for row, height in enumerate([28, 3, 48, 5, 48], 1):
        sheet.row_dimensions[row].height = height
    return sheet


def _top(sheet: Any, title: str, told: str, columns: Sequence[_Column], span: int) -> None:
    for row, words, style in ((1, title, look.TITLE), (3, told, _SUMMARY)):
        put(sheet, Box(row, 1, 1, span), words, style, look.TEXT)
    for left, column in enumerate(columns, 1):
        put(sheet, Box(FIRST_ROW, left), tr(column.title), _HEADING, look.TEXT, look.side_for(column.form))


def _fill(sheet: Any, row: int, cells: Sequence[tuple[object, Style, str]]) -> None:
    """Each with its look and its format. Text stays text, even if it starts with =."""
    for column, (value, style, form) in enumerate(cells, 1):
        type_into(sheet, row, column, None if value == "" else value)
        wear(sheet.cell(row, column), style, form, None)
