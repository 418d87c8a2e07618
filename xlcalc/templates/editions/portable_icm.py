"""Exact ICM in ordinary formulas, by the integral of docs/icm.md.

Each player has a clock that rings at a random time, sooner for a larger share of the chips, and they finish in that
order from first place down. A player's value is the integral, over the time of their own ring, of the prize for the
number of clocks that have rung by then.

That number has the generating function Π (q + (1 − q)z), where q is the chance that a clock is still silent. At
z = exp(iω) a factor is exp(iω/2) cos(ω/2) (1 + i d τ), with d = 1 − 2q and τ = tan(ω/2). So one real number for each
player and time is enough, a product is a length and a sum of angles, and leaving a player out is one division. An
empty seat has d = −1 and drops out.
"""

from collections.abc import Callable
from math import cos, pi, tan

from xlcalc.templates.old_kit.snippets import flag
from xlcalc.templates.old_kit.workings import Block, Workings

# The times are _MIDDLE × players × exp(u − exp(−u)), for u in equal steps from _START. That spacing makes the plain sum
# converge very fast. With these values it is within about 1e-13 of first prize.
_START, _MIDDLE = -3.4, 0.25
_LONGEST_STEP, _STEP_SCALE = 0.22, 0.85  # more players make the integrand sharper: the step is the scale over √players
_TAIL = 34  # the sum ends when the chance that the two smallest clocks are both silent is exp(−34)
_TIMES = {10: 92, 30: 122}  # by the seats: enough for the two smallest stacks to hold a millionth of the chips


def add_icm(work: Workings, name: str, stacks: str, prizes: str, problem: str) -> str:
    """Make the column `name`. Returns the problem that the stacks are too far apart for the times that there are."""
    seats, key = work.rows_of(stacks), name[1:]
    rows, own = _TIMES[seats], f"[{stacks[1:]}]"
    players = work.value(f"{name}_players", f'IF({problem}="",COUNTIF({stacks},">0"),0)')
    # Only what is above the last prize in play is integrated. That is 0 once all the other clocks have rung.
    last = work.value(f"{name}_last", f"IF({players}=0,0,INDEX({prizes},{players}))")
    above = work.column(f"{name}_above", [f"IF([#]<={players},[{prizes[1:]}]-{last},0)"] * seats)
    beaten_by = work.column(f"{name}_beaten_by", ["[#]-1"] * seats)
    shares = work.column(f"{name}_share", [f"IF({players}=0,0,{own}/SUM({stacks}))"] * seats)

    step = work.value(f"{name}_step", f"MIN({_LONGEST_STEP},{_STEP_SCALE}/SQRT(MAX({players},1)))")
    smallest = f"(LARGE({shares},{players})+LARGE({shares},{players}-1))"
    end = work.value(f"{name}_end", f"IF({players}<2,0,{_TAIL}/{smallest})")
    work.column(f"{name}_u", [f"{_START}+([#]-1)*{step}"] * rows)
    times = work.column(f"{name}_time", [f"{_MIDDLE}*MAX({players},1)*EXP([{key}_u]-EXP(-[{key}_u]))"] * rows)
    weight = f"IF([{key}_time]<{end},{step}*[{key}_time]*(1+EXP(-[{key}_u])),0)"
    weights = work.column(f"{name}_weight", [weight] * rows)

    # The roots of z^seats = −1 determine the polynomial. They come in mirrored pairs, so half of them are enough.
    count = seats // 2
    angles = [pi * (2 * index + 1) / seats for index in range(count)]
    taus = [tan(angle / 2) for angle in angles]

    def prize_part(part: int, at: int) -> str:
        scale = 2 / seats * cos(angles[at] / 2) ** (seats - 1) * taus[at] ** (seats - 2)
        return f"{scale!r}*SUMPRODUCT({above}*{('COS', 'SIN')[part]}({angles[at]!r}*({(seats - 1) / 2}-{beaten_by})))"

    prize = work.block(f"{name}_prize", 2, count, prize_part)

    def block(part: str, columns: int, formula: Callable[[int, int], str]) -> Block:
        """A row for each time. Those past the end are not computed."""
        return work.block(
            f"{name}_{part}",
            rows,
            columns,
            lambda row, at: f"IF({work.blocks[weights].cell(row)}=0,0,{formula(row, at)})",
        )

    share_of, time_of = work.blocks[shares], work.blocks[times]
    rung = block("d", seats, lambda row, seat: f"1-2*EXP(-{share_of.fixed(seat)}*{time_of.cell(row)})")
    turn = block("angle", count, lambda row, at: f"SUMPRODUCT(ATAN({rung.row(row)}*{taus[at]!r}))")
    # The length is τ^seats √Π(1/τ² + d²). Its constant part is in `prize`.
    length = block(
        "length",
        count,
        lambda row, at: f"SQRT(SUMPRODUCT(PRODUCT({rung.row(row)}*{rung.row(row)}+{taus[at] ** -2!r})))",
    )

    def turned(row: int, at: int, by_cosine: str, by_sine: str) -> str:
        size, angle = f"{work.blocks[weights].cell(row)}*{length.cell(row, at)}", turn.cell(row, at)
        return f"{size}*({by_cosine}*COS({angle})+{by_sine}*SIN({angle}))"

    # Dividing by a player's own factor gives (real + d τ imaginary) / (1 + d² τ²). Both are kept divided by τ².
    real = block("real", count, lambda row, at: turned(row, at, prize.fixed(0, at), f"-{prize.fixed(1, at)}"))
    imaginary = block(
        "imaginary", count, lambda row, at: f"{taus[at]!r}*" + turned(row, at, prize.fixed(1, at), prize.fixed(0, at))
    )
    cotangents = work.block(f"{name}_cot_squared", 1, count, lambda _, at: repr(taus[at] ** -2))
    used = work.value(f"{name}_times_used", f'MAX(COUNTIF({weights},">0"),1)')

    def value(seat: int) -> str:
        share, d = f"[{key}_share]", rung.top(used, seat)
        of_others = f"({real.top(used)}+{d}*{imaginary.top(used)})/({d}*{d}+{cotangents.all})"
        return f"IF({share}=0,0,{last}+{share}*SUMPRODUCT(EXP(-{share}*{time_of.top(used)})*({of_others})))"

    work.column(name, [value(seat) for seat in range(seats)])
    return flag(
        f"MAX({times})<{end}",
        "The two smallest stacks are too small beside the others for this edition to be exact; check the stacks, or "
        "use the add-in.",
    )
