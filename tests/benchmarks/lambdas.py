"""A column of 30 by the named ICM_EQUITY, beside the plainest LAMBDA that is exact, both in IronCalc."""

import random

import ironcalc

import xlcalc
from tests.benchmarks.timing import best_of
from tests.support import column
from tests.templates.by_lambdas import FILE

PLAIN = """LAMBDA(stacks, payouts, [player], LET(
  chips, TOCOL(stacks)*1,  share, chips/SUM(chips),  seated, SUM(--(chips>0)),
  prizes, TAKE(TOCOL(payouts)*1, MIN(seated, ROWS(TOCOL(payouts)))),  paid, ROWS(prizes),
  step, (LN(30/MIN(IF(share>0, share, 1)))+3.4)/119,
  us, -3.4+step*SEQUENCE(120,1,0),  ts, EXP(us-EXP(-us)),  weight, step*ts*(1+EXP(-us)),
  shift, --(SEQUENCE(paid)+1=SEQUENCE(1,paid)),
  one, LAMBDA(me, LET(
    ahead, REDUCE(ts*0+(SEQUENCE(1,paid)=1), SEQUENCE(ROWS(share)), LAMBDA(so_far, other, LET(
      waits, EXP(-IF(other=me, 0, INDEX(share,other,1))*ts),
      so_far*waits+MMULT(so_far,shift)*(1-waits)))),
    SUM(weight*INDEX(share,me,1)*EXP(-INDEX(share,me,1)*ts)*MMULT(ahead,prizes)))),
  IF(ISOMITTED(player), MAP(SEQUENCE(ROWS(share)), one), one(player))))"""
"""It checks no input, and takes the same integral one player at a time."""


def timed(function, stacks, prizes, each):
    model = ironcalc.load_from_xlsx(str(FILE), "en", "UTC", "en")
    model.add_sheet("Calls")
    model.delete_sheet(0)
    for left, values in enumerate([stacks, prizes], 1):
        for row, value in enumerate(values, 1):
            model.update_cell_with_number(0, row, left, value)
    for row in range(1, 31 if each else 2):
        model.set_user_input(0, row, 3, f"={function}(A1:A30,B1:B{len(prizes)}{f',{row}' * each})")
    taken = best_of(model.evaluate)
    wanted = xlcalc.call("ICM_EQUITY", column(stacks), column(prizes))
    off = max(abs(model.get_cell_value(0, row, 3) - value) for row, (value,) in enumerate(wanted, 1))
    return f"{taken:6.0f} ms, off by {off / prizes[0]:.0e} of first prize"


rng = random.Random(30)
stacks = [round(rng.lognormvariate(10, 0.7)) for _ in range(30)]
for paid in (30, 9, 3):
    prizes = [1000 / place for place in range(1, paid + 1)]
    for each in (False, True):
        print(f"{paid} paid,", "a cell for each player" if each else "one array")
        print("  ours: ", timed("ICM_EQUITY", stacks, prizes, each))
        print("  plain:", timed(" ".join(PLAIN.split()), stacks, prizes, each))
