"""The workings of a pay table, with a row for each band of places that get the same prize.

It starts from a base table: the usual one, the house's own, or a satellite's. Fixed places cut its bands. If the base
cannot be paid as it is, the free bands are then rounded from the bottom up, each taking its part of what is left, so
that the top one ends with exactly the rest.
"""

from collections.abc import Callable
from typing import NamedTuple

from xlcalc.formulas.declarations.deals import MOST_BANDS as MOST_USUAL_BANDS
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit.currency import money
from xlcalc.templates.old_kit.inputs import YES, Input, is_blank
from xlcalc.templates.old_kit.snippets import Call, Term, flag, optional, text
from xlcalc.templates.old_kit.spelling import as_it_is
from xlcalc.templates.old_kit.workings import Workings

MOST_FIXED = 5
MOST_OWN_BANDS = 24
MOST_BANDS = MOST_USUAL_BANDS + 2 * MOST_FIXED  # a fixed place cuts its band in three


class Shape(NamedTuple):
    """The choices for a usual table."""

    paid: Input
    first_prize: Input
    min_cash: Input
    unit: Input


def prize_for(place: str) -> str:
    """A formula for one place's prize, or 0."""
    return f"SUMPRODUCT((_First<={place})*(_Last>={place})*_Band_prize)"


def listed(working: str, skipped: int) -> str:
    """For a table's row, a working of the band that it shows, or "" if there is none."""
    band = f"[#]+{skipped}"
    return f'IF(_Table_problem="",IF(INDEX(_Width,{band})>0,INDEX({working},{band}),""),"")'


def compute(work: Workings, shape: Shape) -> None:
    def column(name: str, formula: str) -> None:
        work.column(name, [formula] * MOST_BANDS)

    of_base = _base(work, shape)
    # Enough places at the top stand alone for one of them to be free, and able to take an odd amount.
    work.value("_Singles", 'IF(_Is_adjusted,COUNTIF(_Fixed_places,">0")+3,0)')
    column("_First", "[-Last]+1")
    column(
        "_Base",
        f'IF(_Base_problem="",IF([First]<=_Base_places,{of_base(lambda table: f"INDEX({table},[First],1)")},0),0)',
    )
    base_last = of_base(lambda table: f"SUMPRODUCT(--({table}>=[Base]))")
    next_fixed = 'IFERROR(SMALL(_Fixed_places,COUNTIF(_Fixed_places,"<"&[First])+1),1E+9)'
    column("_Last", f"IF([Base]>0,IF([First]<=_Singles,[First],MAX([First],MIN({base_last},{next_fixed}-1))),[-Last])")
    column("_Width", "[Last]-[-Last]")
    column("_Band_label", 'IF([Width]>0,[First]&IF([Width]>1,"-"&[Last],""),"")')
    _adjust(work, column)
    column("_Band_total", "ROUND([Band_prize]*[Width],2)")
    column("_Rises", "IF(OR([Band_prize]<[+Band_prize],AND([Width]>0,[Band_prize]<=0)),[Last],0)")
    work.first_problem(
        "_Table_problem",
        "_Base_problem",
        flag(
            "MAX(_Fixed_places)>_Base_places",
            "Place {place} is fixed, but only {_Base_places} are paid; clear it, or pay more places.",
            place="MAX(_Fixed_places)",
        ),
        flag("MAX(_Last)<_Base_places", "This table has more than {most} bands; fix fewer places.", most=MOST_BANDS),
        flag(
            "AND(SUM(_Free_width)=0,ABS(SUM(_Fixed)-_Pool)>0.005)",
            "Every place is fixed, and they come to {total}, not the pool of {pool}; clear one.",
            total=money("SUM(_Fixed)"),
            pool=money("_Pool"),
        ),
        flag(
            "MAX(_Rises)>0",
            "Place {place} would get nothing, or less than the place below it; change the fixed places, "
            "or round to a smaller unit.",
            place="MAX(_Rises)",
        ),
    )


def _base(work: Workings, shape: Shape) -> Callable[[Callable[[Call], str]], str]:
    """Returns a maker of formulas about the base table. An array may not pass through IF, so IF picks between them."""
    pool, entries = Term("_Pool", tr("The prize pool")), Term("_Entries", tr("Entries"))

    by_hand = "SUMPRODUCT((_Fixed_places=1)*_Fixed_prize)"
    first = work.value("_First_given", f"IF({by_hand}>0,{by_hand},{shape.first_prize})")

    def usual(least: object) -> Call:
        return Call(
            "PAYOUT_TABLE", pool, entries, shape.paid, Term(optional(first), tr("First prize")), least, shape.unit
        )

    # The usual smallest prize repays the pool per entry. With a large fee that is less than the buy-in. Tables of
    # up to three places keep their usual shares.
    plain = usual('""')
    stake = "ROUNDUP(_Stake,0)"
    lifted = f'IF(AND(MIN({plain})<_Stake,COUNT({plain})>3),IF(ISERROR(MIN({usual(stake)})),"",{stake}),"")'
    work.value("_Least", f'IF({is_blank("Min_cash")},IFERROR({lifted},""),Min_cash)')
    seats = Call("PAYOUT_SEATS", pool, Term("ROUND(_Seat_value,2)", tr("Value of a seat")))
    own = Call("PAYOUT_LADDER", "_Own_bands", "_Own_shares_given")
    work.column("_Own_shares_given", ['IF([Own_shares]>0,[Own_shares],"")'] * MOST_OWN_BANDS)
    table = usual(Term(optional("_Least"), shape.min_cash.label))

    def of_base(formula: Callable[[Call], str]) -> str:
        return f"IF(_Seat_value>0,{formula(seats)},IF(_Has_own,{formula(own)},{formula(table)}))"

    is_equal, has_fixed = f"Top_two_equal={text(YES)}", "MAX(_Fixed_places)>0"
    has_shape = "_Paid+_First_prize+_Min_cash>0"
    work.value("_Is_adjusted", f"OR(_Has_own,{is_equal},{has_fixed})")
    work.value("_Base_places", of_base(lambda table: f"SUMPRODUCT(--({table}>0))"))
    work.first_problem(
        "_Base_problem",
        "_Pool_problem",
        *(choice.problem for choice in shape),
        "_Choice_problem",
        flag(
            "ROUND(_Round_to,2)<>ROUND(_Round_to,9)",
            "Round to is {unit}; use a whole number of cents.",
            unit=as_it_is("Round_to"),
        ),
        flag(
            f"AND(_Seat_value>0,OR(_Is_adjusted,{has_shape}))",
            "A satellite pays seats; clear the value of a seat, or all the other choices for the prizes.",
        ),
        flag(
            f"AND(_Has_own,{has_shape})",
            "The house's own percentages set every prize; clear them, or the choices for a usual table.",
        ),
        flag(
            f"AND({is_equal},_First_prize+COUNTIF(_Fixed_places,1)+COUNTIF(_Fixed_places,2)>0)",
            "First and second are to be equal, and one is set by hand too; answer No, and fix both.",
        ),
        flag("AND(_First_prize>0,COUNTIF(_Fixed_places,1)>0)", "First prize is given twice; clear one of them."),
        of_base(lambda table: table.why),
        flag("_Base_places>_Entries", "This pays {_Base_places} places, and there are {_Entries} entries; check both."),
        flag(f"AND({is_equal},_Base_places<2)", "First and second are to be equal, but one place is paid; pay two."),
    )
    return of_base


def _adjust(work: Workings, column: Callable[[str, str], None]) -> None:
    """Provides `_Band_prize`."""
    given = "SUMPRODUCT((_Fixed_places=[First])*_Fixed_prize)"
    column("_Fixed", f"IF([Width]=0,0,IF(AND([#]=1,_First_prize>0),[Base],{given}))")
    column("_Free_width", "IF([Fixed]>0,0,[Width])")
    column("_Free_so_far", "[-Free_so_far]+[Free_width]")
    # The usual table keeps its smallest prize, and what is above that gives way. The house's own is in proportion.
    work.value("_Floor", "IF(_Has_own,0,SUMPRODUCT((_Last=_Base_places)*(_Width>0)*_Base))")
    column("_Weight_so_far", "[-Weight_so_far]+([Base]-_Floor)*[Free_width]")
    column("_Paid_below", "[+Paid_below]+[+Unequal]*[+Free_width]")
    column("_Rest", "N(_Pool)-SUM(_Fixed)-[Paid_below]")
    above_floor = "([Rest]-_Floor*[Free_so_far])"
    column("_Ideal", f"IF([Weight_so_far]>0,_Floor+{above_floor}*([Base]-_Floor)/[Weight_so_far],_Floor)")
    # Without a unit, own percentages are met to the cent, and a usual prize stays as round as 455 or 2,750.
    work.value("_Coin", "MAX(_Round_to,0.01)")
    round_looking = "MAX(5*10^(INT(LOG10(MAX([Ideal],1)))-2),IF([Ideal]>=20,1,0.05))"
    column("_Step", f"IF(OR(_Round_to>0,_Has_own),_Coin,{round_looking})")
    is_unmoved = "AND(NOT(_Has_own),ABS([Ideal]-[Base])<0.005)"
    nearest = f"IF({is_unmoved},[Base],ROUND([Ideal]/[Step],0)*[Step])"
    level = "INT(ROUND([Rest]/[Free_so_far]/_Coin,6))*_Coin"  # any more, and a place above would get less
    column("_Fixed_above", "IF([Fixed]>0,[Fixed],IF([#]=1,N(_Pool),[-Fixed_above]))")
    free = f"IF([-Free_so_far]=0,[Rest]/[Width],MAX(MIN({nearest},{level},[Fixed_above]),[+Unequal]))"
    column("_Unequal", f"IF([Width]=0,0,IF([Fixed]>0,[Fixed],IF(_Is_adjusted,ROUND({free},2),[Base])))")

    # Equal top prizes: what cannot be halved goes to third place if that is free, and else an odd cent to first.
    two = work.value("_Top_two", "INDEX(_Unequal,1)+INDEX(_Unequal,2)")
    has_third = work.value("_Third_is_free", "INDEX(_Free_width,3)=1")
    coin = f"IF({has_third},_Coin,0.01)"
    half = work.value("_Half", f"ROUND(INT(ROUND({two}/2/{coin},6))*{coin},2)")
    odd = f"IF([#]=IF({has_third},3,1),{two}-2*{half},0)"
    column("_Band_prize", f"IF(Top_two_equal={text(YES)},ROUND(IF([#]<=2,{half},[Unequal])+{odd},2),[Unequal])")
