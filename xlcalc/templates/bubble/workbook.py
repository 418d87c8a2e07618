"""What a call needs on the bubble. With the add-in, also whether a hand has it, and who can pressure whom."""

from xlcalc.errors import Phrase
from xlcalc.reading.portions import LARGE
from xlcalc.templates.bubble.spot import SEATS, BubbleInputs
from xlcalc.templates.bubble.with_add_in import WholeTournament
from xlcalc.templates.kit import inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import AND, IF, MAX, TRIM, how_many
from xlcalc.templates.kit.number_text import percent
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Table
from xlcalc.templates.kit.sentences import flag, say, spaced, unless
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.portable import bubble as portable

SAMPLES = {"Stacks": [9_000, 52_000, 14_000, 25_000], "Payouts": [500, 300, 200], "Hero": 4, "Villain": 2}
EXAMPLE = {
    "Players": [Phrase("Cutoff"), Phrase("Button"), Phrase("Small blind"), Phrase("Big blind")],
    "Posted": [None, None, 1000, 2000],
    "Antes": [None, None, None, 2000],
    "Hero_hand": "AQo",
    "Villain_range": "60%",
}
_IN_CHIPS = 1000  # stacks in big blinds have fractions, and run into the hundreds
_ELSEWHERE = Phrase(
    "Note: there are more prizes than stacks, so this is right only if nobody is playing at another table."
)


def build(book: Book) -> None:
    aside = tr(
        "Type in the yellow cells. Stacks are as they were before the hand. Villain is all in, everyone else has "
        "folded, and hero must decide."
    )
    if book.portable:
        aside += " " + tr("This edition is for a last table only: other tables and a longer pay table need the add-in.")
    else:
        aside += " " + tr("Other tables and a longer pay table go on the sheet Prizes.")
    page = Page(book, Phrase("Bubble"), tr("Calling on the bubble"), aside, landscape=True)
    seats = Table(page, SEATS, heading=32)
    rows = seats.numbering("#", "Seats", 3.5)
    players = seats.input(tr("Player"), "Players", inputs.TEXT, 12)
    stacks = seats.input(tr("Stack"), "Stacks", inputs.CHIPS, 10)
    posted = seats.input(tr("Blind or bet"), "Posted", inputs.CHIPS, 8.5)
    antes = seats.input(tr("Ante"), "Antes", inputs.CHIPS, 7)
    values = seats.result(tr("ICM value"), "ICM_values", look.MONEY_OR_BLANK, 10)
    prizes = Table(page, SEATS)
    prizes.numbering(tr("Place"), "Places", 6.5)
    payouts = prizes.input(tr("Prize"), "Payouts", inputs.MONEY_OR_SHARE, 12)
    form = Form(page, 32, 20)
    form.section(tr("The call"))
    hero, villain = (
        form.input(tr("Hero (#)"), "Hero", inputs.COUNT_OF),
        form.input(tr("Villain (#)"), "Villain", inputs.COUNT_OF),
    )
    spot = BubbleInputs(
        stacks, posted, antes, payouts, hero, villain, form.input(tr("Bounty on villain"), "Bounty", inputs.MONEY)
    )
    needed = form.result(tr("Equity needed"), "Equity_needed", look.PERCENT, look.ANSWER)
    for_chips = form.result(tr("For chips alone"), "Chips_needed", look.PERCENT)
    premium = form.result(tr("Risk premium"), "Risk_premium", look.PERCENT_GAIN)

    are_large, in_chips = MAX(payouts) >= LARGE, MAX(stacks) >= _IN_CHIPS
    lists = [*seats.typos, *prizes.typos, payouts.not_a_share(are_large), stacks.not_a_share(in_chips)]
    call = [hero.missing, villain.missing, *form.typos, spot.bounty.not_a_share(are_large)]
    call += [chips.not_a_share(in_chips) for chips in (posted, antes)]
    left = book.work.value("Left", how_many(stacks.number > 0))
    given = TRIM(players)
    names = book.work.array(
        "Names", SEATS, IF(stacks.number > 0, IF(given == "", say("Player {number}", number=rows), given), "")
    )
    more_prizes = how_many(payouts.number > 0) > left
    problems: list[Expr] = []
    field: Value
    notes: list[Expr]
    if book.portable:
        answer, field, notes = portable.answer(book, spot, lists, call), "", [flag(more_prizes, _ELSEWHERE)]
    else:
        whole = WholeTournament(page, spot, left, lists, call)
        answer, field = whole.answer, whole.field.summary
        notes = [flag(AND(more_prizes, whole.field.is_unstated), _ELSEWHERE), whole.field.note]
        problems.append(whole.add_hand(form))
        whole.add_factors(names)
    values.show(answer.icm_values)
    needed.show(answer.equity_needed)
    premium.show(answer.risk_premium)
    for_chips.show(unless(answer.problem, needed - premium))
    facts = {"hero": names[hero.number], "villain": names[villain.number], "needed": percent(needed)}
    summary = spaced(say("{hero} needs {needed} equity against {villain}.", **facts), field)
    page.status([answer.problem, *problems], summary, notes)
