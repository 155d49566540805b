"""The ways that like dice can add up, when each adds something whatever the others show."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate, repeat
from math import comb, factorial, gcd
from operator import add, mul, sub

from .. import limits
from .budget import Budget

_FOLLOWING = 100  # the steps of work that one sum leads to, here and in the formulas that read it


def add_up(die: Mapping[int, int], count: int, budget: Budget) -> dict[int, int]:
    """The ways to each sum of `count` dice, given the ways to each amount that one die adds."""
    low, ways = min(die), sum(die.values()) ** count
    if len(die) == 1:
        return {low * count: ways}
    stride = gcd(*(amount - low for amount in die))
    span = (max(die) - low) // stride
    if span >= 2 * len(die):
        return _scattered(die, count, ways.bit_length(), budget)
    row = _in_a_row([die.get(low + place * stride, 0) for place in range(span + 1)], count, ways.bit_length(), budget)
    return {low * count + place * stride: found for place, found in enumerate(row) if found}


def chained(last: Mapping[int, int], exploding: Mapping[int, int], budget: Budget) -> dict[int, int]:
    """What one die adds, with all the dice that it brings. Those that it might have brought count as thrown."""
    sides, sums, going = sum(last.values()) + sum(exploding.values()), defaultdict[int, int](int), {0: 1}
    for left in reversed(range(limits.EXPLOSIONS + 1)):
        budget.spend(len(going) * (len(last) + len(exploding)))
        further = defaultdict[int, int](int) if left else sums
        for total, before in going.items():
            for amount, ways in last.items():
                sums[total + amount] += before * ways * sides**left
            for amount, ways in exploding.items():
                further[total + amount] += before * ways
        going = further
    return sums


def drawn(cards: Mapping[int, int], count: int, budget: Budget) -> dict[int, int]:
    """The ways to each sum of `count` cards in order, given how many cards there are that add each amount."""
    hands: list[dict[int, int]] = [{0: 1}, *({} for _ in range(count))]  # by their size
    for amount, copies in cards.items():
        budget.spend(sum(map(len, hands)) * min(copies, count))
        budget.hold(sum(map(len, hands)), amount.bit_length())
        for size in reversed(range(count)):
            for more in range(1, min(copies, count - size) + 1):
                larger, ways = hands[size + more], comb(copies, more)
                for total, before in hands[size].items():
                    larger[total + more * amount] = larger.get(total + more * amount, 0) + before * ways
    return {total: ways * factorial(count) for total, ways in hands[count].items()}


def _in_a_row(die: list[int], count: int, bits: int, budget: Budget) -> list[int]:
    """Convolve with the die's differences and then take running sums: a fair die has two, however many its sides."""
    changes = [(place, change) for place, change in enumerate(map(sub, [*die, 0], [0, *die])) if change]
    budget.spend(len(changes) * len(die) * count * count // 8, 4 * bits)
    row = [1]
    for _ in range(count):
        steps = [0] * (len(row) + len(die))
        for place, change in changes:
            part = slice(place, place + len(row))
            scaled = row if abs(change) == 1 else map(mul, row, repeat(abs(change)))
            steps[part] = map(add if change > 0 else sub, steps[part], scaled)
        row = list(accumulate(steps[:-1]))
    return row


def _scattered(die: Mapping[int, int], count: int, bits: int, budget: Budget) -> dict[int, int]:
    sums = {0: 1}
    for done in range(count):
        # If no two handfuls have had the same sum so far, expect that none will.
        apart = done >= 2 and len(sums) == comb(done + len(die) - 1, done)
        handfuls = comb(count + len(die) - 1, count) if apart else len(sums)
        budget.expect(_FOLLOWING * handfuls if apart else len(die) * len(sums) * (count - done))
        budget.hold(handfuls, bits + max(die).bit_length())
        budget.spend(len(sums) * len(die), bits + max(die).bit_length())
        more: dict[int, int] = defaultdict(int)
        for total, before in sums.items():
            for amount, each in die.items():
                more[total + amount] += before * each
        sums = more
    return sums
