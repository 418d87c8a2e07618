"""ICM_BUBBLE_CALL and ICM_RISK_PREMIUM in ordinary formulas. `tournament/calls.py` has the same rules in Python."""

from xlcalc.errors import Phrase
from xlcalc.templates.editions.edition import AllIn
from xlcalc.templates.editions.portable_icm import add_icm
from xlcalc.templates.old_kit.snippets import flag, say, text
from xlcalc.templates.old_kit.workings import Workings

_CHIP_NOISE = 1e-12  # of a stack: so that 0.1 posted and 0.2 of ante use up a stack of 0.3
_SMALLEST_GAIN = 1e-7  # of first prize: a ratio to anything smaller would be rounding noise


def add_call(work: Workings, spot: AllIn, problem: str) -> tuple[str, str, list[str]]:
    """The workings `_Hero_seat` and `_Villain_seat` have the two players' positions."""
    seats = work.rows_of(str(spot.stacks.read))
    stack, posted, antes = (f"[{column.name}]" for column in (spot.stacks, spot.posted, spot.antes))

    def column(name: str, formula: str) -> str:
        return work.column(name, [formula] * seats)

    def of(role: str, working: object) -> str:
        return f"INDEX({working},MIN(_{role}_seat,{seats}))"

    def chips(formula: str) -> str:
        return f"IF(ABS({formula})<={_CHIP_NOISE}*{stack},0,{formula})"

    column("_Behind", chips(f"{stack}-{posted}-{antes}"))
    column("_Live", f"[Behind]+{posted}")
    column("_Is_in", "IF(OR([#]=_Hero_seat,[#]=_Villain_seat),1,0)")
    all_in = of("Villain", "_Live")
    slips = {
        "[Behind]<0": Phrase("{who} put in more than their stack; give stacks as they were before blinds and antes."),
        f"AND([#]<>_Villain_seat,[Live]>0,{posted}>={all_in}*(1-{_CHIP_NOISE}))": Phrase(
            "{who} has already matched villain's all-in; check the bets, or name another villain."
        ),
        f"AND([Is_in]=0,{stack}>0,[Behind]=0)": Phrase(
            "{who} has put in a whole stack, and so cannot have folded; this is for one all-in and one caller."
        ),
        "AND([#]=_Hero_seat,[Behind]=0)": Phrase(
            "{who} has nothing left to call with; check the bets, or name another hero."
        ),
    }
    problems = [
        flag(
            f"OR(_{role}_seat>{seats},{of(role, spot.stacks.read)}=0)",
            "{label} is player {number}, who has no chips; name a player who is still in.",
            label=text(typed.label),
            number=f"_{role}_seat",
        )
        for role, typed in (("Hero", spot.hero), ("Villain", spot.villain))
    ]
    problems.append(flag("_Hero_seat=_Villain_seat", "Hero and villain are the same; name two different players."))
    for number, (is_slip, sentence) in enumerate(slips.items(), 1):
        player = f"MAX({column(f'_Slip_{number}', f'IF({is_slip},[#],0)')})"
        who = say("Player {number} (row {row})", number=player, row=spot.stacks.row_of(player))
        problems.append(flag(f"{player}>0", sentence, who=who))
    unsound = work.first_problem("_Spot_problem", problem, *problems)

    work.value("_Stake", f"MIN({of('Hero', '_Live')},{all_in})")
    column("_Put_in", f"IF([Is_in]=1,_Stake,{posted})")
    column("_Winnable", "MIN([Put_in],_Stake)")
    column("_Kept", f"IF([Is_in]=1,{chips('[Live]-_Stake')},[Behind])")
    dead, to_hero, to_villain = f"SUM({spot.antes.read})", "([#]=_Hero_seat)", "([#]=_Villain_seat)"
    after = {
        "fold": f"[Behind]+{to_villain}*(SUM({spot.posted.read})+{dead})",
        "win": f"[Kept]+{to_hero}*(SUM(_Winnable)+{dead})+{to_villain}*SUMPRODUCT(_Put_in-_Winnable)",
        "loss": f"[Kept]+{to_villain}*(SUM(_Put_in)+{dead})",
    }
    prizes, last_problems = str(spot.prizes), []
    for outcome, formula in after.items():
        stacks = column(f"_After_{outcome}", formula)
        last_problems.append(add_icm(work, f"_ICM_on_{outcome}", stacks, prizes, unsound))
        when_out = f'INDEX({prizes},MAX(COUNTIF({spot.stacks.read},">0"),1))'
        work.value(f"_Chips_on_{outcome}", of("Hero", stacks))
        work.value(f"_Money_on_{outcome}", f"IF(_Chips_on_{outcome}=0,{when_out},{of('Hero', f'_ICM_on_{outcome}')})")
    bounty = f"IF({of('Villain', '_After_win')}=0,{spot.bounty.read},0)"
    gain = work.value("_Gain", f"_Money_on_win+{bounty}-_Money_on_loss")
    pointless = flag(
        f"{gain}<{_SMALLEST_GAIN}*MAX({prizes})",
        "Hero has next to nothing more after winning than after losing, so no equity makes this a call; check that "
        "the prizes still in play differ.",
    )
    needed = f"(_Money_on_fold-_Money_on_loss)/{gain}"
    for_chips = "(_Chips_on_fold-_Chips_on_loss)/(_Chips_on_win-_Chips_on_loss)"
    return needed, f"{needed}-{for_chips}", [unsound, *last_problems, pointless]
