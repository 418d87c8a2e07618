"""The sheet Review: the typed hand on the left, and the verdict on the right."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import charts, grids, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.inputs import Input
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import flag, say, text, when
from xlcalc.templates.old_kit.table import Table
from xlcalc.templates.pushfold import chart, units, verdict
from xlcalc.templates.pushfold.source import IS_PASTED, SAMPLE_PRIZES, SEATS, Source

_WIDTHS = [4, 12, 13, 11, 10, 10, 26]
_INTRO = Phrase(
    "Type the hand in the yellow cells, or paste it on the sheet History. List the stacks as they were before the "
    "blinds, in order of action, ending with the big blind. Other tables and a longer pay table go on the sheet Prizes."
)
_TYPED = Phrase("In use: the table typed below.")
_PASTED = Phrase("In use: the hand pasted on the sheet History. Clear it there to use the grey cells below.")
_HELP = (
    Phrase(
        "Action: fold or blank, all in, or the chips of one opening raise. "
        "Bounty: the cash that a knockout pays at once."
    ),
    Phrase(
        "Range: blank for equilibrium, or the hands that a player acts with. A raiser needs one, and 40% then 66+, AJ+ "
        "also says what calls you."
    ),
    Phrase("With no seat, action or range, you are first to act, or the pusher if the sheet Ranges names one."),
)


def add_page(book: Book) -> tuple[Page, Source]:
    page = Page(
        book,
        Phrase("Review"),
        tr("Review a hand"),
        tr(_INTRO),
        [*_WIDTHS, 2, *chart.WIDTHS],
        landscape=True,
        status_letters=500,
    )
    left, _, right = page.split(len(_WIDTHS), 1, grids.HAND_CHART)
    left.section(f"=IF({IS_PASTED},{say(_PASTED)},{say(_TYPED)})")
    blinds, hero, hand = _settings(left)
    _verdict(right)
    page.gap()

    table = Table(left, SEATS, beside=True)
    table.numbering("#", "Typed_seats")
    table.result(tr("Position"), "Typed_positions", f'IF({IS_PASTED},"",[Positions])')
    table.input(tr("Player"), "Players", [], inputs.TEXT)
    stacks = table.input(tr("Stack"), "Stacks", [9000, 14_000, 32_000, 11_000, 7500], inputs.chips_beside("_Stacks"))
    bounties = table.input(tr("Bounty"), "Bounties", [], inputs.MONEY)
    table.input(tr("Action"), "Actions", [], inputs.TEXT)
    ranges = table.input(tr("Range"), "Ranges", [], inputs.TEXT)
    for line in _HELP:
        left.line(tr(line), look.NOTE._replace(font=look.font(look.MUTED, 9)), height=27)
    chart.show(right, "Hand_chart", "_Hand_gains", "_Hand_range", verdict.PROBLEM, marked=verdict.HELD)
    page.gap()
    page.line(f"={verdict.RANGE_IN_WORDS}", look.NOTE, height=33)
    page.note(f"={units.rates()}")

    names = ["Players", "Stacks", "Bounties", "Actions", "Ranges", *(cell.name for cell in (*blinds, hero, hand))]
    page.canvas.strike_out(names, IS_PASTED)
    work = page.work
    table_problem = work.first_problem(
        "_Typed_table_problem",
        *(typed.problem for typed in (stacks, bounties, *blinds)),
        flag(inputs.is_blank("Small_blind"), "Small blind is blank; fill it in, with 0 if there is none."),
    )
    no_seat = inputs.is_blank(hero.name)
    play_problem = work.first_problem(
        "_Typed_play_problem",
        hero.problem,
        flag(
            f'AND({no_seat},SUMPRODUCT(--(_Actions&_Ranges<>""))>0)',
            "{label} is blank; type the number of your row in the table.",
            label=text(hero.label),
        ),
        f'IF({no_seat},_Pusher_problem,"")',
    )
    return page, Source(
        "[Players]",
        "[Stacks]",
        "[Bounties]",
        "[Actions]",
        ranges,
        [str(blind.read) for blind in blinds],
        f"IF({no_seat},IF(_Pusher>0,_Pusher,_First_seat),{hero.read})",
        str(hand),
        table_problem,
        play_problem,
    )


def _settings(lane: Lane) -> tuple[list[Input], Input, Input]:
    left, right = lane.split((2, 1), (3, 1))
    part_of_blind = inputs.CHIPS.beside("_Big_blind")
    blinds = [
        left.setting(tr("Small blind"), "Small_blind", 500, part_of_blind),
        left.setting(tr("Big blind"), "Big_blind", 1000, inputs.chips_beside("_Stacks")),
        left.setting(tr("Ante from each"), "Ante", None, part_of_blind),
        left.setting(tr("Big-blind ante"), "Big_blind_ante", 1000, part_of_blind),
    ]
    hero = right.setting(tr("Your seat (#)"), "Hero", None, inputs.COUNT)
    hand = right.setting(tr("Your hand"), "Hero_hand", "KQo", inputs.TEXT)
    right.setting(tr("Prizes, from first place down"), "Payouts", SAMPLE_PRIZES, inputs.TEXT)
    right.setting(tr("All bounty money still to be won"), "Bounty_pool", None, inputs.MONEY)
    right.setting(tr("Show gains in"), "Unit", units.CHOICES[0], inputs.one_of(*units.CHOICES))
    return blinds, hero, hand


def _verdict(lane: Lane) -> None:
    lane.section(charts.caption(verdict.PROBLEM, "_You_are"))
    figures, _, story = lane.split((4, 2), 1, grids.HAND_CHART - 7)

    def of_hand(formula: str) -> str:
        return when(verdict.PROBLEM, formula, verdict.HAS_HAND)

    figures.figure(tr("Verdict"), "Verdict", of_hand(verdict.advice()), look.PERCENT, look.TOTAL)
    figures.figure(tr("All in gains, in money"), "Gain", of_hand(verdict.GAIN), look.GAIN)
    lane.canvas.reformat([lane.canvas.box_of("Gain")], "_Money_digits>2", "+0.00000;-0.00000;0")
    figures.figure(tr("In big blinds"), "Gain_in_blinds", of_hand(f"_Gain/{units.BLIND}"), look.GAIN)
    figures.figure(tr("As a share of the pool"), "Gain_share", of_hand(f"_Gain/{units.POOL}"), "+0.000%;-0.000%;0%")
    figures.figure(tr("How often it goes all in"), "Hand_share", of_hand(verdict.SHARE), "0%")
    story.line(f"={verdict.STORY}", look.NOTE, rows=5)
