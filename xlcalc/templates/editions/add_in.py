"""The edition that calls xlcalc's formulas. A whole column takes one call, since each is a trip to Python."""

from xlcalc.templates.editions.edition import AllIn
from xlcalc.templates.old_kit.inputs import Input
from xlcalc.templates.old_kit.snippets import Call
from xlcalc.templates.old_kit.workings import Workings


class AddIn:
    def __init__(self, work: Workings) -> None:
        self._work = work

    def check_stacks(self, stacks: Input) -> list[str]:
        return [Call("ICM_EQUITY", stacks, 1).why]

    def check_prizes(self, payouts: Input) -> list[str]:
        return [Call("EVEN_CHOP", '"1/1"', payouts).why]

    def icm(self, name: str, stacks: str, prizes: str, problem: str) -> list[str]:
        self._column(name, Call("ICM_EQUITY", stacks, prizes), prizes, problem)
        return []

    def chip_chop(self, name: str, stacks: str, prizes: str, capped: str, problem: str) -> None:
        self._column(name, Call("CHIP_CHOP", stacks, prizes, '""', 0, 0, capped), prizes, problem)

    def rounded(self, name: str, amounts: str, unit: str, sure: str, most: str, problem: str) -> None:
        self._column(name, Call("DEAL_ROUND", amounts, unit, '""', sure, most), amounts, problem)

    def call(self, spot: AllIn, problem: str) -> tuple[str, str, list[str]]:
        needed = Call("ICM_BUBBLE_CALL", *spot)
        return str(needed), str(Call("ICM_RISK_PREMIUM", *spot)), [needed.why]

    def chance(self, outs: str, to_come: str, board: str) -> str:
        return str(Call("POKER_EQUITY", outs, to_come, board))

    def _column(self, name: str, call: Call, money: str, problem: str) -> None:
        self._work.array(name, f'IF({problem}="",IF(MAX({money})>0,{call},0),0)', self._work.rows_of(money))
