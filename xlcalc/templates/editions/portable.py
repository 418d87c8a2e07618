"""The edition that needs no add-in: ordinary formulas as old as Excel 2010, none of them entered as an array.

Only SUMPRODUCT takes arrays without that, and an IF inside it would not, so conditions are multiplied.
"""

from xlcalc.templates.editions import portable_call
from xlcalc.templates.editions.edition import AllIn
from xlcalc.templates.editions.portable_icm import add_icm
from xlcalc.templates.old_kit.inputs import Input
from xlcalc.templates.old_kit.snippets import flag, text
from xlcalc.templates.old_kit.spelling import as_it_is
from xlcalc.templates.old_kit.workings import Workings

_NOISE = 3e-13  # of the largest amount: what is closer than this is tied, as it is in DEAL_ROUND


class Portable:
    def __init__(self, work: Workings) -> None:
        self._work = work

    def check_stacks(self, stacks: Input) -> list[str]:
        return [flag(f'COUNTIF({stacks.read},">0")<2', "Give the chips of at least two players.")]

    def check_prizes(self, payouts: Input) -> list[str]:
        prizes, rises = payouts.name, f"_{payouts.name}_rises"
        self._beside(f"_{prizes}", rises, f"IF(AND([#]>1,[{prizes}]>[-{prizes}]),[#],0)")
        place = f"MAX({rises})"
        return [
            flag(
                f"MAX(_{prizes})=0",
                "{label} has no prize for place 1; list the prizes from first place down.",
                label=text(payouts.label),
            ),
            flag(
                f"{place}>0",
                "{label} gives {prize} to place {place} (row {row}), more than the place above it gets; "
                "list the prizes from first place down, without a gap.",
                label=text(payouts.label),
                prize=as_it_is(f"INDEX(_{prizes},{place})"),
                place=place,
                row=payouts.row_of(place),
            ),
        ]

    def icm(self, name: str, stacks: str, prizes: str, problem: str) -> list[str]:
        return [add_icm(self._work, name, stacks, prizes, problem)]

    def chip_chop(self, name: str, stacks: str, prizes: str, capped: str, problem: str) -> None:
        """With the cap, some leaders are at first prize and the rest get one price a chip. Each player's row has that
        price if just the larger stacks are capped, and the right one is the highest.
        """
        work, own, players = self._work, f"[{stacks[1:]}]", f'COUNTIF({stacks},">0")'
        sure = work.value(f"{name}_sure", f'IF({problem}="",INDEX({prizes},{players}),0)')
        spare = work.value(f"{name}_spare", f"SUM({prizes})-{players}*{sure}")
        to_leaders = f"(MAX({prizes})-{sure})*SUMPRODUCT(--({stacks}>{own}))"
        price = f"({spare}-{to_leaders})/SUMPRODUCT({stacks}*({stacks}<={own}))"
        prices = self._beside(stacks, f"{name}_prices", f"IF(AND({capped}=1,{own}>0),{price},0)")
        amount = f"IF({capped}=1,MIN({sure}+MAX({prices})*{own},MAX({prizes})),{sure}+{spare}*{own}/SUM({stacks}))"
        self._beside(stacks, name, f'IF(AND({problem}="",{own}>0),{amount},0)')

    def rounded(self, name: str, amounts: str, unit: str, sure: str, most: str, problem: str) -> None:
        work, key, own = self._work, name[1:], f"[{amounts[1:]}]"
        noise = work.value(f"{name}_noise", f"MIN({_NOISE}*MAX({amounts}),{unit}/1000)")
        floor, rest = f"[{key}_floor]", f"[{key}_rest]"

        def column(part: str, formula: str) -> str:
            return self._beside(amounts, name + part, f'IF({problem}="",IF({own}>0,{formula},0),0)')

        floors = column("_floor", f"ROUND(MAX(INT(({own}+{noise})/{unit})*{unit},{sure}),2)")
        rests, rows = column("_rest", f"{own}-{floor}"), column("_row", "[#]")
        top = f"(INT(ROUND({floor}/{unit},6))+1)*{unit}"
        rooms = column("_room", f'ROUND(MAX(IF({most}="",{top},MIN({top},{most}))-{floor},0),2)')
        left = work.value(f"{name}_left", f"ROUND(SUM({amounts})-SUM({floors}),2)")
        by_amount = f"({amounts}>{own}+{noise})+(ABS({amounts}-{own})<={noise})*({rows}<[#])"
        is_ahead = f"({rests}>{rest}+{noise})+(ABS({rests}-{rest})<={noise})*({by_amount})"
        column("", f"ROUND({floor}+MAX(MIN([{key}_room],{left}-SUMPRODUCT({rooms}*({is_ahead}))),0),2)")

    def call(self, spot: AllIn, problem: str) -> tuple[str, str, list[str]]:
        return portable_call.add_call(self._work, spot, problem)

    def chance(self, outs: str, to_come: str, board: str) -> str:
        """Discounted outs lie on the line from one whole count to the next, which is that much steeper."""
        unseen, misses = f"(50-{board})", f"(50-{board}-INT({outs}))"
        both_miss = f"({misses}-1)*({misses}-2*({outs}-INT({outs})))/({unseen}*({unseen}-1))"
        return f"IF({to_come}=1,{outs}/{unseen},1-{both_miss})"

    def _beside(self, other: str, name: str, formula: str) -> str:
        return self._work.column(name, [formula] * self._work.rows_of(other))
