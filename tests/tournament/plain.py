"""Slow, plain tournament maths in exact fractions, sharing nothing with xlcalc."""

from fractions import Fraction
from functools import cache
from itertools import permutations


def icm_by_orders(stacks, payouts):
    """Walk every finishing order."""
    values = [Fraction(0)] * len(stacks)
    players = [index for index, stack in enumerate(stacks) if stack]
    for order in permutations(players):
        chance, left = Fraction(1), sum(map(Fraction, stacks))
        for player in order:
            chance *= Fraction(stacks[player]) / left
            left -= Fraction(stacks[player])
        for player, prize in zip(order, payouts, strict=False):
            values[player] += chance * Fraction(prize)
    return values


def icm_by_groups(sizes, counts, payouts):
    """One player's value in each group of equal stacks, by how many of each group have been placed."""
    values = [0.0] * len(sizes)
    states = {tuple(counts): 1.0}
    for prize in payouts[: sum(counts)]:
        following = {}
        for left, chance in states.items():
            chips = sum(size * count for size, count in zip(sizes, left, strict=True))
            for group, count in enumerate(left):
                step = chance * sizes[group] * count / chips
                if step > 1e-40:
                    values[group] += step * prize / counts[group]
                    key = (*left[:group], count - 1, *left[group + 1 :])
                    following[key] = following.get(key, 0) + step
        states = following
    return values


@cache
def icm_by_winner(stacks, payouts):
    """Choose a winner, and play on without them."""
    values = [0.0] * len(stacks)
    for winner, stack in enumerate(stacks):
        if stack and payouts:
            rest = icm_by_winner((*stacks[:winner], 0, *stacks[winner + 1 :]), payouts[1:])
            for player, value in enumerate(rest):
                values[player] += stack / sum(stacks) * (payouts[0] if player == winner else value)
    return values


def rounded(amounts, unit, guarantee, ranks, ceiling):
    paid = [max(amount // unit * unit, guarantee) for amount in amounts]
    for player in sorted(range(len(paid)), key=lambda i: (paid[i] - amounts[i], -ranks[i], i)):
        paid[player] = min((paid[player] // unit + 1) * unit, paid[player] + sum(amounts) - sum(paid), ceiling)
    return paid


def chip_chop(stacks, prizes, cap):
    amounts = [prizes[-1] + Fraction(sum(prizes) - prizes[-1] * len(stacks)) * stack / sum(stacks) for stack in stacks]
    while cap and max(amounts) > prizes[0]:
        excess = sum(max(amount - prizes[0], 0) for amount in amounts)
        chips = sum(stack for stack, amount in zip(stacks, amounts, strict=True) if amount < prizes[0])
        amounts = [
            prizes[0] if amount >= prizes[0] else amount + excess * stack / chips
            for stack, amount in zip(stacks, amounts, strict=True)
        ]
    return amounts
