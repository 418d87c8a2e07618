"""Push/fold charts that need nothing installed. The workbook only looks up what `solved` holds."""

from xlcalc.errors import Phrase
from xlcalc.poker.combos import COMBOS, HAND_SIZES
from xlcalc.templates.charts import deepest, solved
from xlcalc.templates.charts.solved import PUSHING, SIZES, STACKS
from xlcalc.templates.kit import inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.expression import Expr, Value, expr
from xlcalc.templates.kit.functions import AND, IF, LOWER, MATCH, MID, NOT, OR, RIGHT
from xlcalc.templates.kit.hand_charts import SIZE, HandChart, shade
from xlcalc.templates.kit.number_text import percent
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form
from xlcalc.templates.kit.sentences import flag, say, unless
from xlcalc.templates.kit.translation import spoken, tr

_ANTES = Phrase("None"), Phrase("One big blind")
_SEATS = [Phrase("Big blind"), Phrase("Small blind"), Phrase("Button"), Phrase("Cutoff"), Phrase("Hijack")]
_SEATS += [Phrase("Lojack"), Phrase("UTG+2"), Phrase("UTG+1"), Phrase("UTG")]
"""By the number of players behind."""
_TENTHS = "0123456789X"
"""A chart is stored as one letter for each hand: how many times in ten it goes in."""
_LIMITS = Phrase("These charts are for equal stacks and chips alone. With prizes at stake, use pushfold.")
SAMPLES = {"Table_size": 9, "Ante": _ANTES[1], "Stack": 10, "Pusher": _SEATS[2], "Caller": _SEATS[0]}


def build(book: Book) -> None:
    aside = tr(
        "{limits} Everyone goes all in or folds. A stack is counted before the blinds and the ante, which the big "
        "blind pays. A percentage in a chart is how often that hand goes in.",
        limits=_LIMITS,
    )
    page, work = Page(book, Phrase("Charts"), tr("Push or fold"), aside, landscape=True), book.work
    form = Form(page, 16, 15)
    form.section(tr("Choices"))
    size = form.input(tr("Players"), "Table_size", inputs.COUNT_OF._replace(offers=expr(",".join(map(str, SIZES)))))
    ante = form.input(tr("Ante"), "Ante", inputs.one_of(*_ANTES))
    stack = form.input(
        tr("Big blinds each"), "Stack", inputs.COUNT_OF._replace(offers=expr(",".join(map(str, STACKS))))
    )
    pusher = form.input(tr("Pusher"), "Pusher", inputs.one_of(*_SEATS[:0:-1]), tr("Everyone before has folded."))
    caller = form.input(tr("Caller"), "Caller", inputs.one_of(*_SEATS[-2::-1]), tr("Everyone between has folded."))
    seats = work.constants("Seats", list(map(spoken, _SEATS)))
    is_small_blind = AND(size.number == 2, pusher == _SEATS[2])  # heads up, the button is
    first = work.value("Pusher", MATCH(pusher, seats, 0) - 1 - is_small_blind)
    second = work.value("Caller", MATCH(caller, seats, 0) - 1)
    has_ante = work.value("Has_ante", 1 * (ante == _ANTES[1]))
    no_table = work.first_problem(
        "Table_problem",
        *size.typos,
        *ante.typos,
        flag(
            NOT(OR(*(size.number == each for each in SIZES))),
            '{label} is "{typed}"; choose from its list.',
            label=size.label,
            typed=size,
        ),
    )
    problem = work.first_problem(
        "Problem",
        no_table,
        *form.typos,
        flag(
            OR(stack.number < STACKS[0], stack.number > STACKS[-1]),
            '{label} is "{typed}"; choose from its list.',
            label=stack.label,
            typed=stack,
        ),
        flag(
            first >= size.number,
            "A table of {size} has no seat {seat}; its first is {first}.",
            size=size,
            seat=pusher,
            first=seats[size.number],
        ),
        flag(
            second >= first,
            "{caller} does not act after {pusher}; choose a later caller.",
            caller=caller,
            pusher=pusher,
        ),
    )
    stored, table = _Stored(book), (size.number, has_ante, stack.number, first)
    form.section(tr("Share of hands"))
    pushes = stored.show(form, "Push", _key(*table, expr(PUSHING)), tr("Pushes"), tr("all in"), problem)
    calls = stored.show(form, "Call", _key(*table, second), tr("Calls"), tr("call"), problem)
    told = say(
        "on the left, {pusher} pushes {pushes} of hands. On the right, {caller} calls with {calls}.",
        pusher=pusher,
        pushes=percent(pushes),
        caller=caller,
        calls=percent(calls),
    )
    page.status([problem], told)
    chosen = say("{size} players. Ante: {ante}.", size=size, ante=LOWER(ante))
    deepest.add_page(book, size.number, has_ante, no_table, chosen, _LIMITS)


def _key(size: Value, ante: Value, stack: Value, pusher: Value, caller: Value) -> Expr:
    return expr("s") & size & "_" & ante & "_" & stack & "_" & pusher & "_" & caller


class _Stored:
    """Every solved range: its spot, its text, its share of all hands, and its chart."""

    def __init__(self, book: Book) -> None:
        self._book, work, ranges = book, book.work, solved.ranges()
        charts = list(map(solved.shares, ranges.values()))
        words = {"any two": tr("any two"), "none": tr("none")}
        self._keys = work.constants("Spots", ["s" + "_".join(map(str, spot)) for spot in ranges])
        self._texts = work.constants("Ranges", [words.get(text, text.replace(",", ", ")) for text in ranges.values()])
        self._shares = work.constants("Shares", [round(float(chart @ HAND_SIZES) / COMBOS, 4) for chart in charts])
        self._charts = work.constants(
            "Charts", ["".join(_TENTHS[round(10 * each)] for each in chart) for chart in charts]
        )

    def show(self, form: Form, name: str, key: Expr, label: str, word: str, problem: Expr) -> Expr:
        """Adds a chart to the form's page, with its text below. Returns its share of hands."""
        page, work = form.page, self._book.work
        row = work.value(f"{name}_row", unless(problem, MATCH(key, self._keys, 0)))
        letters = work.value(f"{name}_letters", unless(problem, self._charts[row]))

        def figure(down: int, across: int) -> Expr:
            letter = MID(letters, SIZE * (down - 1) + across, 1)
            return IF(letter == _TENTHS[-1], word, IF(letter == _TENTHS[0], "", letter & "0%"))

        chart = HandChart(page, f"{name}_chart", 4.9)
        chart.show(work.block(f"{name}_figures", SIZE, SIZE, figure), problem)
        cell = Expr(chart.cells.box.first)
        shade(
            chart.cells, [(RIGHT(cell, len(word)) == word, look.HIGH), (RIGHT(cell, 1) == "%", look.GAINS_TO_LOSSES[2])]
        )
        page.write(chart.below(3), unless(problem, self._texts[row]), look.LONG_TEXT, name=f"{name}_range")
        return form.result(label, f"{name}_share", look.PERCENT).show(unless(problem, self._shares[row]))
