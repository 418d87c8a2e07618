"""The hand in use. All of it is typed, or all of it is pasted."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import field
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import Call, Term, flag, optional, say, spaced, text
from xlcalc.templates.old_kit.spelling import fixed
from xlcalc.templates.old_kit.workings import Workings
from xlcalc.templates.pushfold.source import IS_PASTED, SAMPLE_PRIZES, SEATS, Source

PROBLEM = "_Table_problem"
"""What is wrong with the table, the prizes or the field. No sheet has results until it is mended."""
NOTE = "_Table_note"
# In big blinds at risk. Push/fold charts stop at 20 to 25, since from there on good players make small raises.
DEEP, TOO_DEEP = 20, 30
DEPTH_NOTE = Phrase(
    "Note: above {depth} big blinds, players also call and make small raises, which this leaves out.", depth=DEEP
)

_ROW = "_First_row"
STACKS = Term("_Chips", Phrase("Stack"), _ROW)
BLINDS = [Term("_SB", Phrase("Small blind")), Term("_BB", Phrase("Big blind")), Term("_Each", Phrase("Ante from each"))]
BLINDS.append(Term("_BBA", Phrase("Big-blind ante")))
ACTIONS = Term("_Moves", Phrase("Action{_On_sheet}"), _ROW)
RANGES = Term("_Fixed", Phrase("Range{_On_sheet}"), _ROW)
_BOUNTIES = Term("_Cash", Phrase("Bounty{_On_sheet}"), _ROW)
_BOUNTY_POOL = Term("_Bounty_pool", Phrase("All bounty money still to be won"))


def call(name: str, hero: object, actions: object = '""', ranges: object = '""') -> Call:
    """ICM_SPOT_RANGE or ICM_SPOT_GRID. An array formula has only 255 letters, which is why the names are short."""
    return Call(name, STACKS, field.PRIZES, hero, actions, *BLINDS, ranges, _BOUNTIES, _BOUNTY_POOL, field.OTHERS)


def column(work: Workings, name: str, formula: str) -> str:
    return work.column(name, [formula] * SEATS)


def seat_from_end(count: str) -> str:
    """A formula for the row of a player, counting the big blind as 1. Blank rows above them have the same count."""
    return f"IFERROR(MATCH({count},_Behind,0)+COUNTIF(_Behind,{count})-1,1)"


def choose(page: Page, typed: Source, pasted: Source) -> None:
    work = page.work

    def either(if_typed: str, if_pasted: str) -> str:
        return f"IF({IS_PASTED},{if_pasted},{if_typed})"

    column(work, "_Names", f"TRIM({either(typed.name, pasted.name)})")
    column(work, str(STACKS), either(typed.stack, pasted.stack))
    column(work, str(_BOUNTIES), either(typed.bounty, pasted.bounty))
    column(work, str(ACTIONS), either(typed.action, pasted.action))
    column(work, str(RANGES), either(f"[{typed.ranges.name}]", f"[{pasted.ranges.name}]"))
    for blind, *sources in zip(BLINDS, typed.blinds, pasted.blinds, strict=True):
        work.value(str(blind), either(*sources))
    work.value("_You", either(typed.hero, pasted.hero))
    work.value("_Cards", f"TRIM({either(typed.hand, pasted.hand)})")
    work.value(_ROW, either(typed.ranges.first_row, pasted.ranges.first_row))
    work.value("_On_sheet", flag(IS_PASTED, " on the sheet History"))
    work.first_problem("_Play_problem", either(typed.play_problem, pasted.play_problem))
    _seats(work)
    _prizes(page, either(typed.table_problem, pasted.table_problem))


def _seats(work: Workings) -> None:
    work.value("_Left", f'COUNTIF({STACKS},">0")')
    column(work, "_Behind", "[+Behind]+([Chips]>0)")  # this seat, and those left to act
    work.value("_First_seat", seat_from_end("_Left"))
    early = '"UTG"&IF([Behind]=_Left,"","+"&(_Left-[Behind]))'
    small_blind = f"IF(_Left=2,{say('Button (SB)')},{say('Small blind')})"
    late = [say("Big blind"), small_blind, say("Button"), say("Cutoff"), say("Hijack"), say("Lojack")]
    column(work, "_Positions", f'IF([Chips]>0,IF([Behind]>{len(late)},{early},CHOOSE([Behind],{",".join(late)})),"")')
    column(work, "_Who", '[Positions]&IF([Names]="",""," ("&[Names]&")")')


def _prizes(page: Page, table_problem: str) -> None:
    work, short = page.work, Term(optional("Payouts"), tr("Prizes"))
    work.first_problem("_Seats_problem", table_problem, Call("ICM_EQUITY", STACKS, 1).why)
    work.first_problem("_Short_problem", Call("EVEN_CHOP", '"1/1"', short).why)
    prizes_page = field.add_page(page, STACKS, "_Seats_problem", short, "_Short_problem")

    def prizes_for(players: str) -> str:
        """The prizes may be typed text, so they are added up by chopping them between that many equal stacks."""
        equal_stacks = f'REPT("1/",{players})'
        return f"({players})*{Call('EVEN_CHOP', equal_stacks, field.PRIZES, 1)}"

    work.value("_Prize_money", f'IF({field.PROBLEM}="",{prizes_for(field.PLAYERS)},0)')
    too_many = flag(f"{prizes_for('_Left+1')}>(1+1E-9)*_Prize_money", field.ASK_FOR_FIELD)
    has_bounties = f"SUM({_BOUNTIES})+{_BOUNTY_POOL}>0"
    work.first_problem(
        PROBLEM,
        field.PROBLEM,
        f'IF({field.IS_UNSTATED},{too_many},"")',
        "_Bounty_pool_problem",
        flag(
            f"AND({_BOUNTY_POOL}>0,{_BOUNTY_POOL}*(1+1E-9)<SUM({_BOUNTIES}))",
            'The bounties at this table add up to {total}, more than "{label}"; include them in it, or leave it blank.',
            total=fixed(f"SUM({_BOUNTIES})", 2),
            label=_BOUNTY_POOL.label,
        ),
        flag(
            f"AND({has_bounties},_Prize_money<1+1E-9)",
            "The prizes are shares, and bounties are money; give the prizes in money too.",
        ),
    )
    notes = [
        flag(
            f"AND({IS_PASTED},NOT({field.IS_BANDED}),Payouts={text(SAMPLE_PRIZES)})",
            "Warning: a history shows no prizes, and these are still the sample's.",
        ),
        flag(
            f"AND({IS_PASTED},{field.IS_UNSTATED})",
            "Note: this counts as the last table until you give the field on the sheet Prizes.",
        ),
        flag(
            f"AND({has_bounties},ABS(_Prize_money-100)<1E-6)",
            "Warning: the prizes add up to 100; beside bounties they must be money, and not percentages.",
        ),
        "_Bounty_note",
        field.NOTE,
    ]
    work.value(NOTE, spaced(*notes))
    in_all = say("The prizes still to be won add up to {total}.", total=fixed("_Prize_money", 2))
    prizes_page.status([PROBLEM], spaced(field.SUMMARY, in_all), [NOTE])
