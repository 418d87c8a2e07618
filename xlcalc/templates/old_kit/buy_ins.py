"""A part of a buy-in, such as its fee, which people give as an amount or as a share."""

from xlcalc.templates.old_kit import inputs
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.snippets import flag, text
from xlcalc.templates.old_kit.spelling import as_it_is, fixed

# Beside a small buy-in, 0.10 may be ten cents or a typed 10%. No house takes an amount below this share of the
# buy-in, or a share above this one, so a number that is both was probably a share.
_LEAST_TAKEN, _MOST_TAKEN = 0.04, 0.3


def part_of_buy_in(lane: Lane, label: str, name: str, sample: float | None, hint: str = "") -> str:
    """An input whose amount is the working `_name_amount`. Returns the working for what is wrong with it."""
    is_large = f"_Buy_in>={inputs.LARGE}"
    typed = lane.setting(label, name, sample, inputs.MONEY_OR_SHARE._replace(amount_if=f"NOT({is_large})"), hint)
    number = typed.read
    lane.work.value(f"_{name}_amount", f"{number}*IF({inputs.is_share(name, str(number), is_large)},_Buy_in,1)")
    in_doubt = (
        f"AND(ISNUMBER({name}),NOT({is_large}),{number}>0,{number}<={_MOST_TAKEN},{number}<{_LEAST_TAKEN}*_Buy_in)"
    )
    return lane.work.first_problem(
        f"_{name}_amount_problem",
        typed.problem,
        flag(
            in_doubt,
            "{label} is {typed}, which could be {percent}%. If so, type {amount}; "
            "if it is an amount, type an apostrophe before it.",
            label=text(label),
            typed=as_it_is(number),
            percent=as_it_is(f"100*{number}"),
            amount=fixed(f"{number}*_Buy_in", 2),
        ),
        flag(
            f"AND(_Buy_in>0,_{name}_amount>=_Buy_in)",
            "{label} is {typed}, which takes the whole buy-in; give the buy-in with this included.",
            label=text(label),
            typed=as_it_is(name),
        ),
    )
