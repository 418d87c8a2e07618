"""Reviewing an all-in hand, pasted or typed. The verdict and all its sentences come from HAND_REVIEW."""

from xlcalc.errors import Phrase
from xlcalc.formulas.review_items import Figures, Words
from xlcalc.reading.words import UNKNOWN
from xlcalc.templates.field import Field
from xlcalc.templates.kit import inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import Call, FromInput, Labelled, Terms
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import AND, COUNTA, FIND, IF, IFERROR, ISNUMBER, NOT, OR, how_many
from xlcalc.templates.kit.hand_charts import TWO_LINES, HandChart, of_hands
from xlcalc.templates.kit.inputs import is_blank
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Table, strike_out
from xlcalc.templates.kit.sentences import flag, say, spaced, unless
from xlcalc.templates.kit.translation import language, tr
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.pushfold.gains import UNITS, Unit
from xlcalc.templates.pushfold.hand import SEATS, InUse, Pasted, Typed
from xlcalc.templates.pushfold.ranges import Ranges, TableInUse

SAMPLES = {"Stacks": [9000, 14_000, 32_000, 11_000, 7500], "Small_blind": 500, "Big_blind": 1000, "Hero_hand": "KQo"}
_BY_PRIZES, _BY_CHIPS = Phrase("Prizes, if any"), Phrase("Chip EV")
_HELP = Phrase(
    "Paste a hand from your poker site in the yellow box on the right, after clearing the last one. Or type it on the "
    "sheet Table. Other tables, a long pay table and the rules of a knockout go on the sheet Prizes."
)


class _Review:
    """The first sheet, as it is laid out."""

    def __init__(self, book: Book) -> None:
        self.page = page = Page(book, Phrase("Review"), tr("Review a hand"), landscape=True)
        self.table = table = Table(page, SEATS, [TWO_LINES], heading=32)
        self.seats = table.numbering("#", "Seats", 3.2)
        self.players = table.result(tr("Player"), "Players_in_use", look.TEXT_RESULT, 13.5, look.SMALL_PROSE)
        self.stacks = table.result(tr("Stack"), "Stacks_in_use", look.CHIPS_OR_BLANK, 7.5)
        self.bounties = table.result(tr("Bounty"), "Bounties_in_use", look.MONEY_OR_BLANK + ";@", 7.3)
        self.actions = table.result(tr("Action"), "Actions_in_use", look.TEXT_RESULT, 7.8, look.SMALL_PROSE)
        self.widths = table.result(tr("Range"), "Ranges_in_use", "0%", 6.5)
        self.instead = {
            "ranges": table.input(
                tr("Range instead"), "Other_ranges", inputs.TEXT, 8.5, tr("Such as 25%, or 77+, AJ+.")
            ),
            "bounties": table.input(tr("Bounty instead"), "Other_bounties", inputs.MONEY, 7.3),
        }
        self.chart = HandChart(page, "Hand_chart", 5.3)
        self.form = form = Form(page, 12.5, 14)
        form.section(tr("Choices"))
        self.judge_by = form.input(tr("Judge by"), "Judge_by", inputs.one_of(_BY_PRIZES, _BY_CHIPS))
        hint = tr("From first place down, as in 500 / 300 / 200. While there are none, the verdict is by chip EV.")
        self.payouts = form.input(tr("Prizes"), "Payouts", inputs.TEXT, hint)
        self.unit = form.input(tr("Show gains in"), "Unit", UNITS)
        self.instead["hand"] = form.input(tr("Another hand"), "Other_hand", inputs.TEXT, tr("In place of your cards."))
        self.pasted = Pasted(form)


def build(book: Book) -> None:
    work, sheet, typed = book.work, _Review(book), Typed(book)
    hand = InUse(typed, sheet.pasted, sheet.instead)
    spot, bounties = _spot(sheet, typed, hand)
    ranges = Ranges(book)
    hero = hand.hero(ranges.pusher)
    terms = spot.terms | {"hero": FromInput(hero, typed.hero), "hand": FromInput(hand.cards, typed.hand)}
    terms |= {"actions": FromInput(hand.actions, typed.actions), "ranges": FromInput(hand.ranges, typed.ranges)}

    def review(item: str) -> Call:
        return Call("HAND_REVIEW", item=item, played=hand.played, **terms)

    unsolved = work.first_problem("Unsolved", spot.problem, hand.no_decision, review("verdict").why)
    solved = work.array("Figures", len(Figures._fields), unless(unsolved, review("figures")))
    figures = {name: solved[row] for row, name in enumerate(Figures._fields, 1)}
    said = work.array("Words", len(Words._fields), unless(unsolved, review("words")))
    words = {name: said[row] for row, name in enumerate(Words._fields, 1)}
    margins = work.array("Margins", 3, unless(unsolved, review("margins")))
    figures |= {"sureness": margins[1], "if_tight": margins[2], "if_loose": margins[3]}
    too_many = flag(
        AND(spot.field.is_unstated, figures["places_paid"] > how_many(hand.chips > 0)),
        'More places are paid than the {left} stacks here. Fill in "Players at other tables" on the sheet Prizes, '
        "with 0 if this is the last table.",
        left=how_many(hand.chips > 0),
    )
    for_share = flag(
        AND(hand.prints_bounties, how_many(ISNUMBER(FIND(UNKNOWN, bounties))) > 0),
        "Or give the share of a printed bounty that is paid at once, on the sheet Prizes.",
    )
    problem = work.first_problem("Review_problem", IF(unsolved == "", too_many, spaced(unsolved, for_share)))

    sheet.players.show(spot.players)
    sheet.stacks.show(hand.chips)
    sheet.bounties.show(bounties)
    sheet.actions.show(hand.actions)
    sheet.widths.show(work.array("Widths", SEATS, IFERROR(unless(spot.problem, review("ranges")), "")))
    _show_figures(sheet, work.value("Verdict", unless(problem, review("verdict"))), figures, problem)
    ranges.fill(spot, hero, figures["opponent"])
    units = work.array("Units", 2, IFERROR(Call("PUSH_FOLD_TABLE", item="units", **spot.terms), 1))
    unit = Unit(book, sheet.unit, spot.for_chips, work.value("Worth", units[1]), units[2])
    no_chart = work.first_problem("No_chart", problem, flag(words["hands"] == "", "The chart needs the bounties."))
    gains, shares = (of_hands(book, f"Hand_{item}", unless(no_chart, review(item))) for item in ("gains", "shares"))
    held = of_hands(book, "Held", IFERROR(Call("RANGE_GRID", hand_range=hand.cards), 0))
    unit.show(sheet.chart, gains, shares, no_chart, held)
    sheet.page.write(sheet.chart.below(5), IF(no_chart == "", spaced(unit.key, words["hands"]), ""), look.ASIDE)
    ranges.add_charts(spot, unit)

    sheet.page.subtitle = IF(hand.is_pasted, say("The pasted hand"), say("The hand typed on the sheet Table"))
    sheet.page.aside = IF(problem == "", spaced(words["assumed"], words["turn"]), _HELP)
    changed = flag(
        COUNTA(*sheet.instead.values()) > 0,
        'Note: an "instead" cell or "Another hand" is filled in; clear it afterwards.',
    )
    last_table = flag(
        AND(hand.is_pasted, NOT(spot.for_chips), spot.field.is_unstated),
        "Note: this counts as the last table until you give the field on the sheet Prizes.",
    )
    notes, advice = [words["notes"], changed, last_table, spot.field.note], spaced(words["advice"], spot.summary)
    sheet.page.status([problem], advice, notes)
    unused = flag(hand.is_pasted, "A hand is pasted on the sheet Review; clear it there to use this table.")
    typed.page.status([problem], advice, notes, waiting=unused)


def _spot(sheet: _Review, typed: Typed, hand: InUse) -> tuple[TableInUse, Working]:
    """Adds the sheet Prizes. Returns the table, and its bounties."""
    work, wants_chips = sheet.page.book.work, sheet.judge_by == _BY_CHIPS
    is_empty = work.value("No_small_blind", IFERROR((hand.blinds[1] == 0) * (hand.blinds[2] > 0) > 0, False))
    positions = Call("TABLE_POSITIONS", stacks=hand.stacks, language=language().code, no_small_blind=is_empty)
    before = work.first_problem("Seats_problem", hand.problem, *sheet.form.typos, positions.why)
    left = work.value("Left", how_many(hand.chips > 0))
    field = Field(sheet.page, hand.chips, left, sheet.payouts, before, unused=wants_chips)
    strike_out(sheet.payouts, wants_chips)
    for_chips = work.value("For_chips", OR(wants_chips, AND(is_blank(sheet.payouts), NOT(field.is_banded))))

    form = field.form
    form.section(tr("In a knockout"))
    hint = tr("How much of a printed bounty is paid at once. Blank for what the hand or its site shows.")
    share = form.input(tr("Share of a bounty paid at once"), "Bounty_share", inputs.SHARE, hint)
    hint = tr("For ICM. It includes the bounties at this table.")
    pool = form.input(tr("All bounty money still to be won"), "Bounty_pool", inputs.MONEY, hint)
    hint = tr(
        "For chip EV: with the starting stack, it says what a bounty is worth in chips. Blank for the pasted hand's."
    )
    buy_in = form.input(tr("Buy-in without the fee"), "Buy_in", inputs.MONEY, hint)
    start = form.input(tr("Starting stack"), "Starting_stack", inputs.CHIPS)
    too_much = share.typo(share.number > 1, Phrase("{where} is {typed}; use 0% to 100%."))
    problem = work.first_problem("Table_problem", field.problem, *form.typos, too_much)

    bounties = hand.bounties(share)
    price = IF(is_blank(buy_in), hand.buy_in, buy_in.number)
    value = work.value("Chip", IF(start.number > 0, price / start.number, 0))
    chip_value = Labelled("_Chip_value", value.sheet, value.box)
    chip_value.label = tr("the buy-in and the starting stack on the sheet Prizes")
    terms: Terms = {"stacks": hand.stacks, "payouts": field.prizes, "blinds": hand.blinds, "field": field.others}
    terms |= {"bounties": FromInput(bounties, sheet.instead["bounties"]), "bounty_pool": FromInput(pool.number, pool)}
    terms |= {"chip_value": FromInput(value, chip_value)}
    seated = work.array("Positions", SEATS, unless(before, positions))
    typed.positions.show(IF(hand.is_pasted, "", seated))
    players = work.array("Named", SEATS, seated & IF((seated == "") + (hand.names == ""), "", " (" & hand.names & ")"))
    summary = work.value("Basis", IF(for_chips, say("This is chip EV."), spaced(say("This is ICM."), field.summary)))
    field.page.status([problem], summary, [field.note])
    return TableInUse(
        hand, field, terms | {"language": language().code}, for_chips, players, problem, summary
    ), bounties


def _show_figures(sheet: _Review, verdict: Expr, figures: dict[str, Expr], problem: Working) -> None:
    form = Form(sheet.page, 2, 1, under=sheet.table)
    form.result(tr("Verdict"), "Verdict", look.TEXT_RESULT, look.ANSWER).show(verdict)
    for label, name, figure, shown in (
        (tr("Clear or close"), "Clear_or_close", "sureness", look.TEXT_RESULT),
        (tr("All in gains"), "Gain", "gain", look.GAIN),
        (tr("Share of the pool"), "Gain_share", "gain_share", "+0.000%;-0.000%;0%"),
        (tr("In big blinds"), "Gain_in_blinds", "gain_in_blinds", look.GAIN),
        (tr("If they are tight"), "Gain_if_tight", "if_tight", look.GAIN),
        (tr("If they are loose"), "Gain_if_loose", "if_loose", look.GAIN),
        (tr("Turns at"), "Turns_at", "turns_at", "0%"),
    ):
        form.result(label, name, shown).show(sheet.page.book.work.value(name, unless(problem, figures[figure])))
