"""Whether the stacks of a deal can be believed."""

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, Phrase, Where
from xlcalc.tournament.icm import count_players

COLOUR_UP = 0.005
"""Racing off small chips changes the count by up to about this share. A larger difference is a miscount."""
FAR_APART = 200
"""A leader seldom has this many times the shortest stack. With a lost thousands mark, nearly every table does."""
EXACTLY = 1e-6
"""Chips that differ by less are the same, as sums of big blinds with decimals may."""


def check_stacks(stacks: Floats, in_play: float, totals: list[tuple[int, str]]) -> None:
    """Stacks that look like a typo pass only if they add up to exactly the chips `in_play`.

    `totals` has the index and the name of each row that is named like a total.
    """
    count_players(stacks)
    over = stacks.sum() - in_play
    if in_play and abs(over) > COLOUR_UP * in_play:
        sums = {"total": stacks.sum(), "gap": abs(over)}
        more = Phrase("{total:,.12g}, which is {gap:,.12g} more than the chips in play", **sums)
        less = Phrase("{total:,.12g}, which is {gap:,.12g} less than the chips in play", **sums)
        raise ImpossibleInput("The stacks add up to {sum}; count again.", sum=more if over > 0 else less)
    if abs(over) > EXACTLY and (typo := _typo(stacks, totals)):
        raise ImpossibleInput("{typo}. If that is right, fill in {@chips_in_play} with their exact total.", typo=typo)


def _typo(stacks: Floats, totals: list[tuple[int, str]]) -> Phrase | None:
    for index, name in totals:
        if stacks[index]:
            return Phrase(
                "{where} is named {name}, like a total of the stacks", where=Where("stacks", index), name=name
            )
    if (fractions := stacks % 1 != 0).any():
        index = int(fractions.argmax())
        return Phrase(
            "{where} is {stack}, but stacks are whole chips; type it in full",
            where=Where("stacks", index),
            stack=stacks[index],
        )
    shortest = stacks[stacks > 0].min()
    if stacks.max() >= FAR_APART * shortest:
        return Phrase(
            "{where} is {stack}, and other stacks are up to {largest:,.12g}; type it in full",
            where=Where("stacks", stacks.tolist().index(shortest)),
            stack=shortest,
            largest=stacks.max(),
        )
    return None
