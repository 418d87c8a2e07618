"""The workings of a deal: from the stacks and the prizes to an amount that can be paid to each player."""

from collections.abc import Sequence
from typing import NamedTuple

from xlcalc.errors import Phrase
from xlcalc.templates.editions import edition_of
from xlcalc.templates.old_kit.currency import money
from xlcalc.templates.old_kit.inputs import MONEY, YES, Input, is_blank, is_share
from xlcalc.templates.old_kit.snippets import all_numbers, flag, text
from xlcalc.templates.old_kit.spelling import as_it_is
from xlcalc.templates.old_kit.workings import Workings

MOST_PLAYERS = 30
BY_CHIPS, BY_ICM, EVENLY, BLEND = Phrase("Chip chop"), Phrase("ICM"), Phrase("Even split"), Phrase("Blend")
METHODS = {BY_CHIPS: "By_chips", BY_ICM: "By_ICM", EVENLY: "Evenly"}
BESIDE_PRIZES = MONEY.beside("MAX(_Posted)")
_HALF_A_CENT = 0.005


class Tournament(NamedTuple):
    """What the workbook around a deal tells it.

    It also provides the workings `_Posted`, with the prize for each row's place, `_Places_paid` and `_Smallest`.
    """

    problems: Sequence[str]
    warnings: Sequence[str] = ()
    usual_unit: str = "0"
    """What to round to if the deal does not say. 0 is the cent."""
    usual_bounty: str = "0"
    """The bounty on a player whose own cell is blank."""


def compute(
    work: Workings, tournament: Tournament, unit: str, stacks: Input, negotiated: Input, typed: list[str]
) -> None:
    """`_Prizes` has the prizes after any payment to the bubble. `typed` has the problems of the deal's settings."""
    work.value("_Left", 'COUNTIF(_Stacks,">0")')
    work.value("_Unit", f"IF({unit}>0,{unit},MAX({tournament.usual_unit},0.01))")
    column(work, "_In_play", "IF([#]<=_Left,[Prizes],0)")
    work.first_problem("_Prize_problem", *tournament.problems, "_Bubble_problem")
    _set_aside(work)
    edition = edition_of(work)
    work.first_problem(
        "_Terms_problem",
        stacks.problem,
        "_Prize_problem",
        *typed,
        *edition.check_stacks(stacks),
        flag(
            "ROUND(_Unit,2)<>ROUND(_Unit,9)",
            "Round to is {unit}; use a whole number of cents, such as 0.05 or 5.",
            unit=as_it_is("_Unit"),
        ),
        flag("Left_to_play_for=1", "Left to play for is 1, which looks like 100%; type a smaller share, or an amount."),
        flag(
            f"_Asked_aside>_Above_sure+{_HALF_A_CENT}",
            "Left to play for is {asked}, but only {most} is above what everyone is sure of; leave less to play for.",
            asked=money("_Asked_aside"),
            most=money("_Above_sure"),
        ),
    )
    work.value("_Capped", f"IF(Cap={text(YES)},1,0)")
    edition.chip_chop("_By_chips_exact", "_Stacks", "_Lowered", "_Capped", "_Terms_problem")
    inexact = edition.icm("_By_ICM_exact", "_Stacks", "_Lowered", "_Terms_problem")
    column(work, "_Evenly_exact", "IF([Stacks]>0,SUM(_Lowered)/_Left,0)")
    work.first_problem("_Problem", "_Terms_problem", *inexact)
    for name in METHODS.values():
        _rounded(work, f"_{name}_rounded", f"_{name}_exact", "_Problem")
    _negotiate(work, negotiated)


def _set_aside(work: Workings) -> None:
    """The money comes off first prize, and past the gap to second it lowers the top prizes together, to `_Top`."""
    work.value("_Sure", "IF(_Left=0,0,INDEX(_In_play,_Left))")
    work.value("_Above_sure", "ROUND(SUM(_In_play)-_Left*_Sure,2)")
    share = is_share("Left_to_play_for", "_Left_to_play_for")
    work.value("_Asked_aside", f"ROUND(_Left_to_play_for*IF({share},SUM(_In_play),1),2)")
    most_units = "INT(ROUND(_Above_sure/_Unit,6))"
    in_units = f"ROUND(MIN(ROUND(ROUND(_Left_to_play_for*SUM(_In_play)/_Unit,9),0),{most_units})*_Unit,2)"
    work.value("_Aside", f"IF({share},{in_units},_Asked_aside)")
    column(work, "_In_play_so_far", "[-In_play_so_far]+[In_play]")
    column(work, "_Level", "IF([#]<=_Left,([In_play_so_far]-_Aside)/[#],0)")
    work.value("_Top", "MAX(_Level,_Sure)")
    column(work, "_Lowered", "MIN([In_play],_Top)")


def _negotiate(work: Workings, negotiated: Input) -> None:
    """Those with a figure get it to the cent. The others share the rest, and only they are rounded."""
    by_method = "_Even_weight*[Evenly_exact]+(1-_Even_weight)*IF(_Uses_ICM=1,[By_ICM_exact],[By_chips_exact])"
    is_blend = f"Method={text(BLEND)}"
    work.value("_Even_weight", f"IF({is_blend},_Blend_even,IF(Method={text(EVENLY)},1,0))")
    work.value("_Uses_ICM", f"IF(IF({is_blend},Blend_with,Method)={text(BY_ICM)},1,0)")
    column(work, "_Chosen", f'IF(_Problem="",{by_method},0)')
    column(work, "_Figures", f'IF({is_blank(negotiated.in_row)},"",ROUND([Negotiated],2))')
    column(work, "_Is_free", "IF(AND([Stacks]>0,COUNT([Figures])=0),1,0)")
    column(work, "_Stray", "IF(AND([Stacks]=0,[Negotiated]>0),[#],0)")
    spare = work.value("_Spare", "ROUND(SUM(_Chosen)-SUM(_Figures)-_Sure*SUM(_Is_free),2)")
    work.value("_Above_free", "SUMPRODUCT(_Is_free*(_Chosen-_Sure))")
    figures = money("SUM(_Figures)")
    work.first_problem(
        "_Agreed_problem",
        "_Problem",
        negotiated.problem,
        flag(
            "MAX(_Stray)>0",
            "Row {row} has a negotiated amount but no stack; clear it, or type the stack.",
            row=negotiated.row_of("MAX(_Stray)"),
        ),
        flag(
            f"{spare}<0",
            "The negotiated amounts come to {total}, which is {gap} more than is left once the others have what they "
            "are sure of; lower them.",
            total=figures,
            gap=money(f"-{spare}"),
        ),
        flag(
            f"AND({spare}>0,_Above_free<1E-9)",
            "The negotiated amounts come to {total}, which leaves {gap} that nobody else can take; "
            "raise them, or clear one.",
            total=figures,
            gap=money(spare),
        ),
        "_Options_problem",
    )
    scaled = f"IF(_Above_free<1E-9,0,{spare}*MAX([Chosen]-_Sure,0)/_Above_free)"
    column(work, "_Free_exact", f"IF([Is_free]=1,IF(COUNT(_Figures)=0,[Chosen],_Sure+{scaled}),0)")
    _rounded(work, "_Free_rounded", "_Free_exact", "_Agreed_problem")
    column(work, "_Prize_paid", "N([Figures])+N([Free_rounded])")


def _rounded(work: Workings, name: str, exact: str, problem: str) -> None:
    """Nobody is rounded up past first prize, unless someone is past it already."""
    most = work.value(f"{name}_most", f'IF(MAX({exact})>_Top*(1+1E-13),"",ROUNDUP(ROUND(_Top,6),2))')
    edition_of(work).rounded(name, exact, "_Unit", "_Sure", most, problem)


def proofs() -> list[str]:
    """Problems that show if the money does not add up, whatever the cause."""
    columns = [f"_{name}" for name in METHODS.values()]
    totals = [f"SUM({column})" for column in columns] + ["SUM(_Agreed)-_Bounties_on_heads"]
    unbalanced = ",".join(f"ABS({total}+_Aside-_Prizes_in_play)>{_HALF_A_CENT}" for total in totals)
    return [
        all_numbers(",".join([*columns, "_Agreed"]), f"{len(totals)}*_Left"),
        flag(f"OR({unbalanced})", "The totals differ from the prizes; do not pay yet."),
    ]


def warnings() -> list[str]:
    most = "MAX(_Prize_paid)"
    is_above = f"{most}>ROUNDUP(ROUND(_Top,6),2)+{_HALF_A_CENT}"
    above = {"player": f"INDEX(_Names,MATCH({most},_Prize_paid,0))", "amount": money(most), "first": money("_Top")}
    return [
        flag(
            f"AND({is_above},_Aside=0)",
            "Warning: {player} gets {amount}, more than first prize, which is {first}.",
            **above,
        ),
        flag(
            f"AND({is_above},_Aside>0)",
            "Warning: {player} gets {amount}, more than first prize, which is {first} once the money left to play for "
            "is taken off.",
            **above,
        ),
        flag(
            "SUMPRODUCT((_Stacks>0)*(1-_Is_free)*(_Prize_paid<_Sure))>0",
            "Warning: a negotiated amount is below the {amount} that everyone is sure of.",
            amount=money("_Sure"),
        ),
        flag(
            "AND(_Asked_aside>0,_Aside=0)",
            "Note: the money left to play for rounds to nothing.",
        ),
    ]


def column(work: Workings, name: str, formula: str) -> None:
    work.column(name, [formula] * MOST_PLAYERS)
