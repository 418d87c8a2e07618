"""The sheets Range and Charts: how a hold'em range hits the board, the part that goes on, and the range as a whole."""

from xlcalc.errors import Phrase
from xlcalc.poker.combos import COMBOS, HAND_SIZES
from xlcalc.templates.kit import inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import Call, FromInput, Terms
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import AND, CHAR, IF, IFERROR, ROUND, SUBSTITUTE
from xlcalc.templates.kit.hand_charts import DOWN, SIZE, TWO_LINES, HandChart, of_hands, own, shade
from xlcalc.templates.kit.inputs import Input, is_blank
from xlcalc.templates.kit.number_text import fixed, percent
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Result
from xlcalc.templates.kit.sentences import flag, say, spaced, unless
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.study.equity import SUITS
from xlcalc.templates.study.kinds import Kinds

_COMBOS = "#,##0.0"
_EQUITY_STEPS = (0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, -1)


class _Range:
    """The sheet Range, as it is laid out."""

    def __init__(self, book: Book) -> None:
        aside = tr(
            "Type in the yellow cells. A draw is also of one made kind, and your own two cards count as dead. The "
            "chart counts the combos that go on. Dark green is all of a hand, light green some of it, and red none."
        )
        self.book, self.page = book, Page(book, Phrase("Range"), tr("A range on a board"), aside, landscape=True)
        form = Form(self.page, 19, 25)
        form.section(tr("The spot"))
        self.hands = form.input(tr("Range"), "Chart_range", inputs.TEXT)
        self.page.dress(self.hands.box, look.LONG_INPUT, look.TEXT)
        self.board = form.input(tr("Board"), "Chart_board", inputs.TEXT)
        self.dead = form.input(tr("Dead cards"), "Chart_dead", inputs.TEXT)
        self.hero = form.input(tr("Your hand"), "Chart_hand", inputs.TEXT, tr("Optional."))
        form.section(tr("Your equity against"))
        self.against_all = form.result(tr("The whole range"), "Equity_against_all", look.PERCENT)
        self.against_kept = form.result(tr("What goes on"), "Equity_against_kept", look.PERCENT, look.TOTAL)
        form.section(tr("Combos"))
        self.live = form.result(tr("Can be dealt"), "Combinations", _COMBOS)
        self.kept = form.result(tr("Go on"), "Kept_combinations", _COMBOS)
        self.share = form.result(tr("Share that goes on"), "Kept_share", look.PERCENT)
        heading = form.section(tr("What goes on, as text to copy"))
        self.text = heading._replace(top=heading.top + 1, rows=6)
        self.kinds, self.chart = Kinds(self.page), HandChart(self.page, "Kept_chart", 5.1)


def add_pages(book: Book) -> None:
    sheet, work = _Range(book), book.work
    hands, board, kinds = sheet.hands, sheet.board, sheet.kinds
    equities = Call("EQUITY_GRID", opponent=hands, board=board, dead=sheet.dead, blanks=True)
    problem = work.first_problem("Range_problem", equities.why)
    others, gone = _dead_cards(book, sheet.dead, sheet.hero)
    on_board: Terms = {"hand_range": hands, "board": board, "dead": FromInput(gone, sheet.dead)}
    shares = Call("RANGE_HITS", kind=kinds.names, **on_board)
    fault = work.first_problem("Hits_fault", problem, kinds.typo, IF(is_blank(board), "", shares.why))
    no_hits = work.first_problem("No_hits", fault, flag(is_blank(board), "Type a board."))

    live = work.value("Live", unless(no_hits, Call("RANGE_KEEP", kind="no pair+", **on_board)))
    kept = work.value("Kept", unless(no_hits, Call("RANGE_KEEP", kind=kinds.chosen, **on_board)))
    sheet.live.show(unless(no_hits, Call("RANGE_COMBOS", hand_range=live)))
    sheet.kept.show(unless(no_hits, Call("RANGE_COMBOS", hand_range=kept)))
    sheet.share.show(unless(no_hits, sheet.kept / sheet.live))
    kinds.shares.show(unless(no_hits, shares))
    kinds.combinations.show(unless(no_hits, kinds.shares * sheet.live))
    _chart_of_combos(sheet, live, kept, no_hits)
    text = IF(kept == "none", say("none"), SUBSTITUTE(kept, ",", ", "))  # a long line can break at a space
    sheet.page.write(sheet.text, text, look.LONG_TEXT, name="Kept_range")
    hand_fault = _equities(sheet, kept, FromInput(others, sheet.dead), problem, no_hits)

    size = work.value("Share_of_hands", unless(problem, Call("RANGE_COMBOS", hand_range=hands) / COMBOS))
    holds = say("the range holds {share} of all hands.", share=percent(size))
    going_on = unless(no_hits, say("On this board, {share} of it goes on.", share=percent(sheet.share)))
    sheet.page.status([fault, hand_fault], spaced(holds, going_on))
    _whole_range(book, hands, equities, problem).status([problem], holds)


def _dead_cards(book: Book, dead: Input, hero: Input) -> tuple[Working, Working]:
    """Without hero's own two cards, and with them."""
    # People who know other tools type their own cards as the dead ones too.
    is_same = SUBSTITUTE(dead, " ", "") == SUBSTITUTE(hero, " ", "")
    others = book.work.value("Others_dead", IF(is_same, "", dead & ""))
    is_known = AND(Call("RANGE_COMBOS", hand_range=hero) == 1, Call("RANGE_COMBOS", hand_range=hero, dead=hero) == 0)
    seen = [others, IF(IFERROR(is_known, False), hero, "")]
    return others, book.work.column("Seen", len(seen), lambda row: seen[row - 1])


def _chart_of_combos(sheet: _Range, live: Expr, kept: Expr, problem: Expr) -> None:
    book, cells = sheet.book, sheet.chart.cells
    sizes = book.work.fixed_block("Hand_sizes", SIZE, SIZE, lambda row, at: int(HAND_SIZES[SIZE * (row - 1) + at - 1]))
    dealt, going = (
        of_hands(book, name, unless(problem, sizes * Call("RANGE_GRID", hand_range=hands)))
        for name, hands in (("Live_combos", live), ("Kept_combos", kept))
    )
    sheet.chart.show(IF(going > 0, fixed(going, 1 * (ROUND(going, 1) != ROUND(going, 0))), ""), problem)
    some, every = own(cells, going), own(cells, dealt)
    dark, _, light, *_, red, _, _ = look.GAINS_TO_LOSSES
    shade(cells, [(AND(some > 0, some > every - 1e-6), dark), (some > 0, light), (every > 0, red)])


def _equities(sheet: _Range, kept: Expr, dead: FromInput, problem: Expr, no_hits: Expr) -> Working:
    """Returns what is wrong with hero's hand."""
    page, work, hero = sheet.page, sheet.book.work, sheet.hero
    spot: Terms = {"hand": hero, "board": sheet.board, "dead": dead}
    against_all = Call("HAND_EQUITY", opponents=sheet.hands, **spot)
    no_hand = work.first_problem("No_hand", problem, flag(is_blank(hero), "Type your hand to see its equity."))
    fault = work.first_problem("Hand_fault", unless(no_hand, against_all.why))
    sheet.against_all.show(unless(no_hand & fault, against_all))
    spot["opponents"] = FromInput(kept, sheet.against_kept)
    against_kept, by_card = Call("HAND_EQUITY", **spot), Call("EQUITY_BY_CARD", blanks=True, **spot)
    nothing = flag(sheet.kept == 0, "No hand goes on.")
    no_equity = work.first_problem("No_equity", no_hand, fault, no_hits, nothing, against_kept.why)
    sheet.against_kept.show(unless(no_equity, against_kept))

    no_card = work.first_problem("No_card", no_equity, by_card.why)
    title = say("Your equity against what goes on, after each next card")
    page.write(sheet.chart.below(2), IF(no_card == "", title, no_card), look.CAPTION)
    place = sheet.chart.below(len(SUITS), skip=2)
    page.dress(place, look.TWO_LINE_CELL, side="center")
    for row in range(place.top, place.top + place.rows):
        page.raise_row(row, TWO_LINES)
    equities = work.reserve("Kept_by_card", len(SUITS), SIZE).define(unless(no_card, by_card))

    def card(row: int, column: int) -> Expr:
        """Cell by cell, because LibreOffice scrambles two joined arrays that are not square."""
        return IFERROR(DOWN[column - 1] + SUITS[row - 1] & CHAR(10) & _percent(equities.cell(row, column)), "")

    named = work.block("Named_cards", len(SUITS), SIZE, card)
    _shade_equities(Result(page, "Kept_by_card", place, tr("Next card")).show(named), equities)
    return fault


def _whole_range(book: Book, hands: Input, equities: Call, problem: Expr) -> Page:
    aside = tr(
        "On the left, the range on the sheet Range. On the right, each hand's equity against it, on that sheet's "
        "board. A hand that cannot be dealt is blank."
    )
    page = Page(book, Phrase("Charts"), tr("The whole range"), aside, landscape=True)
    held = of_hands(book, "Range_grid", unless(problem, Call("RANGE_GRID", hand_range=hands)))
    chart = HandChart(page, "Range_chart")
    chart.show(IF((held > 0) * (held < 1), _percent(held), ""), problem)
    shade(
        chart.cells, [(own(chart.cells, held) >= 1, look.HIGH), (own(chart.cells, held) > 0, look.GAINS_TO_LOSSES[2])]
    )
    worth = of_hands(book, "Equity_grid", unless(problem, equities))
    chart = HandChart(page, "Equity_chart")
    chart.show(_percent(worth), problem)
    _shade_equities(chart.cells, worth)
    return page


def _percent(shares: Expr) -> Expr:
    """For "", which stands for what cannot be dealt, it is an error."""
    return ROUND(100 * shares, 0) & "%"


def _shade_equities(cells: Result, equities: Working) -> None:
    steps = zip(_EQUITY_STEPS, look.GAINS_TO_LOSSES, strict=True)
    shade(cells, [(own(cells, equities) > step, colour) for step, colour in steps])
