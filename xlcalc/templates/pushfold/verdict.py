"""What hero should do in the hand in use, and the sentences that say so."""

from collections.abc import Iterable

from xlcalc.errors import Phrase
from xlcalc.formulas.reading.words import ALL_IN, CALL, FOLD
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import field, spelling
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import Call, Term, all_numbers, flag, say, spaced, text, when
from xlcalc.templates.old_kit.spelling import as_it_is, fixed, percent
from xlcalc.templates.old_kit.workings import Workings
from xlcalc.templates.pushfold import spot, units
from xlcalc.templates.pushfold.source import IS_PASTED
from xlcalc.templates.pushfold.spot import column

PROBLEM, SENTENCE, STORY, RANGE_IN_WORDS = "_Review_problem", "_Sentence", "_Story", "_Range_in_words"
NOTES = ["_Review_note", "_History_note", spot.NOTE]
HAS_HAND = '_Cards<>""'
HELD = "_Held"
"""A chart that is above 0 for hero's hand alone."""
GAIN = f"SUMPRODUCT(({HELD}>0)*_Hand_gains)"
SHARE = f"SUMPRODUCT(({HELD}>0)*_Hand_chart_shares)"

_ALL_IN, _FOLD = Phrase("All in"), Phrase("Fold")
_MIXED = 0.05  # a hand that the solver plays less often than this, or folds less often, is not called close
_LONGEST_SHOWN = 330


def advice() -> str:
    is_close = f"OR(_Is_mixed,ABS(_Gain)<1E-9*{units.POOL})"
    return f"IF({is_close},{say('Either')},IF(_Gain>0,{say(_ALL_IN)},{say(_FOLD)}))"


def add_workings(page: Page) -> None:
    work = page.work
    _follow_actions(work)
    hero = Term("_You", tr("Your seat (#)"))
    hands, gains = (spot.call(name, hero, spot.ACTIONS, spot.RANGES) for name in ("ICM_SPOT_RANGE", "ICM_SPOT_GRID"))
    cards = Call("RANGE_GRID", Term("_Cards", tr("Your hand")))
    unreadable = work.first_problem("_Cards_problem", f'IF({HAS_HAND},{cards.why},"")')
    work.array(HELD, f'IF(AND({HAS_HAND},{unreadable}=""),{cards},0)', 13, 13)
    work.first_problem(
        PROBLEM,
        spot.PROBLEM,
        "_Play_problem",
        units.PROBLEM,
        flag(
            "MAX(_Flat_calls)>0",
            "Action{_On_sheet} in row {row} is a call with no all-in to call, which cannot "
            "be solved; type fold, or all in if it was for every chip.",
            row="MAX(_Flat_calls)+_First_row-1",
        ),
        hands.why,
        flag(
            f"AND(_At_risk>{spot.TOO_DEEP},SUM(_Is_all_in)=0)",
            "You have {depth} big blinds at risk. Nobody only pushes or folds with more than {most}; "
            "check the stacks and the blinds.",
            depth="ROUND(_At_risk,0)",
            most=spot.TOO_DEEP,
        ),
        unreadable,
        flag(
            f'AND({HAS_HAND},COUNTIF({HELD},">0")<>1)',
            'Your hand is "{_Cards}", which is not one hand; type it like AhKd, AKs, AKo or 99.',
        ),
    )
    work.value("_Hand_range", when(PROBLEM, hands))
    work.array("_Hand_gains", when(PROBLEM, gains), 13, 13)
    _sentences(work)
    page.status([PROBLEM, all_numbers("_Hand_gains,_Hand_chart_shares", 2 * 169)], SENTENCE, NOTES)


def _follow_actions(work: Workings) -> None:
    """Only for the words and the warnings. The formulas read the actions for themselves."""

    def is_any(words: Iterable[str]) -> str:
        return f"OR({','.join(f'[Word]={text(word)}' for word in words)})"

    column(work, "_Word", 'TRIM(SUBSTITUTE([Moves],"-"," "))')
    column(work, "_Is_all_in", f"IF({is_any(sorted(ALL_IN))},1,0)")
    column(work, "_Is_in", f"IF({is_any(['', *sorted(FOLD)])},0,1)")
    column(work, "_All_in_so_far", "[-All_in_so_far]+[Is_all_in]")
    column(work, "_Flat_calls", f"IF(AND({is_any(CALL)},[-All_in_so_far]=0),[#],0)")
    work.value("_You_raised", "IFERROR(INDEX(_Is_in,MAX(_You,1)),0)=1")
    column(work, "_Rivals", "IF([#]=_You,0,IF(OR([Is_in]=1,AND([#]>_You,NOT(_You_raised))),[Chips],0))")
    work.value("_At_risk", "IFERROR(MIN(INDEX(_Chips,MAX(_You,1)),MAX(_Rivals))/_BB,0)")
    pushes = say("{player} goes all in", player="[Who]")
    raises = say("{player} raises to {chips}", player="[Who]", chips=as_it_is("[Moves]"))
    move = f"IF([Is_all_in]=1,{pushes},{raises})"
    told = f'IF(TRIM([Fixed])="",{move},{say("{move} with a fixed range", move=move)})'
    column(work, "_Told", f'IF([#]=1,"",[-Told])&IF([Is_in]=1,{told}&". ","")')


def _sentences(work: Workings) -> None:
    you = "INDEX(_Who,_You)"
    holding, seated = say("You are {player}, with {_Cards}", player=you), say("You are {player}", player=you)
    work.value("_You_are", when(PROBLEM, f"IF({HAS_HAND},{holding},{seated})"))
    before = f"IF(SUM(_Is_in)=0,{say('Nobody has entered the pot.')},INDEX(_Told,{work.rows_of('_Told')}))"
    depth = say("You have {depth} big blinds at risk, and go all in or fold.", depth=fixed("_At_risk", 1))
    no_call = flag("AND(SUM(_Is_in)>0,SUM(_Is_all_in)=0)", "Just calling the raise is not considered.")
    work.value(STORY, when(PROBLEM, spaced(before, depth, no_call)))

    work.value("_Hand_range_size", when(PROBLEM, f"{Call('RANGE_COMBOS', '_Hand_range')}/1326"))
    goes_in = say("{player} goes all in with {share} of hands", player=you, share=percent("_Hand_range_size"))
    in_full = spelling.hands("_Hand_range")
    listed = f"IF(LEN({in_full})>{_LONGEST_SHOWN},{say('see the chart')},{in_full})"
    work.value(RANGE_IN_WORDS, when(PROBLEM, f'{goes_in}&": "&{listed}&"."'))

    # A raiser's share also counts how often the hand was raised.
    is_mixed = f"AND(NOT(_You_raised),N(_Hand_share)>={_MIXED},N(_Hand_share)<={1 - _MIXED})"
    work.value("_Is_mixed", is_mixed)
    facts = {"player": you, "amount": work.value("_Gain_in_words", when(PROBLEM, units.in_words("_Gain"), HAS_HAND))}
    push = say("go all in with {_Cards} as {player}. It gains {amount} over folding.", **facts)
    fold = say("fold {_Cards} as {player}. Going all in loses {amount}.", **facts)
    either = say("{_Cards} as {player} is too close to matter. Going all in and folding differ by {amount}.", **facts)
    of_hand = f"IF(_Verdict={say(_ALL_IN)},{push},IF(_Verdict={say(_FOLD)},{fold},{either}))"
    source = flag(IS_PASTED, "This is the pasted hand.")
    work.value(SENTENCE, when(PROBLEM, spaced(f'IF({HAS_HAND},{of_hand},{goes_in}&".")', source, field.SUMMARY)))

    too_deep = flag(f"_At_risk>{spot.DEEP}", spot.DEPTH_NOTE)
    notes = [
        too_deep,
        flag('AND(TRIM(INDEX(_Fixed,_You))<>"",NOT(_You_raised))', "Note: your own range counts only if you raised."),
        flag("AND(_You_raised,N(_Gain)>0,N(_Hand_share)=0)", "Note: this hand is not in the range that you raise."),
    ]
    work.value("_Review_note", when(PROBLEM, spaced(*notes)))
