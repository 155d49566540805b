"""Generated procedures, counted and also run on every way that their dice can fall."""

import json
import random

import pytest

from odds import brute_force
from rulepress import find_odds

SEEDS = range(80)


class Writer:
    """Writes one procedure at random, using those written before it."""

    def __init__(self, seed, others):
        self.chance = random.Random(seed)
        self.others = others
        self.sides = 4 if others else 3
        self.numbers, self.pools = ["n"], []

    def pick(self, *makers):
        maker = self.chance.choice(makers)
        return maker() if callable(maker) else maker

    def small(self):
        return self.chance.randint(0, 3)

    def dice(self):
        count = self.pick("", "2", "3" if self.others else "", "n ", lambda: f"(clamp({self.number(1)}, 0, 2)) ")
        plain = f"{count}d{self.chance.randint(2, self.sides)}"
        return self.pick(
            plain,
            plain,
            plain,
            f"{plain}kh2",
            f"{plain}kl1",
            f"{plain}dh1",
            f"{plain}dl1",
            *["d2!"] * bool(self.others),
        )

    def pool(self, depth):
        if depth <= 0:
            return self.chance.choice(self.pools)
        inner = self.pool(depth - 1)
        return self.pick(
            inner,
            lambda: f"join({inner}, {self.pool(depth - 1)})",
            lambda: f"join({inner}, showing({self.small()}, {self.small() - 1}))",
            lambda: f"({inner} where it {self.pick('<=', '>', '==', '!=')} {self.number(depth - 2)})",
            lambda: f"{self.pick('highest', 'lowest')}({inner}, {self.number(depth - 2)})",
            lambda: f"discard({inner}, {self.small()}, {self.small() + 1})",
            lambda: f"(if {self.truth(depth - 1)} then {inner} else {self.pool(depth - 1)})",
        )

    def number(self, depth):
        if depth <= 0 or not self.pools:
            return self.pick(str(self.small()), *self.numbers[-4:])

        def pools():
            return ", ".join(self.pool(depth - 1) for _ in range(self.chance.randint(1, 3)))

        return self.pick(
            lambda: f"{self.pick('sum', 'count')}({self.pool(depth - 1)})",
            lambda: f"({self.pick('max', 'min', 'first', 'last')}({self.pool(depth - 1)}) otherwise 0)",
            lambda: f"({self.pick('highest_pool', 'leading_pool')}([{pools()}]) otherwise 0)",
            lambda: f"({self.number(depth - 1)} {self.pick('+', '-', '*')} {self.number(depth - 1)})",
            lambda: f"{self.pick('sum', 'min', 'max')}({self.number(depth - 1)}, {self.number(0)}, {pools()})",
            lambda: f"(if {self.truth(depth - 1)} then {self.number(depth - 1)} else {self.number(depth - 1)})",
            lambda: f"sum(face * face + {self.number(0)} for face in {self.pool(depth - 1)})",
        )

    def truth(self, depth):
        test = f"{self.number(depth)} {self.pick('<', '>=', '==')} {self.number(depth - 1)}"
        return self.pick(test, test, lambda: f"({test} {self.pick('and', 'or')} {self.truth(depth - 1)})")

    def step(self, name):
        sort = self.pick("number", "number", "pool", "cases", "guard", *["use", "repeat"] * bool(self.others))
        if sort == "pool":
            step = self.pool(2)
            self.pools.append(name)
        elif sort == "cases":
            step = {"cases": {"low": self.truth(1), "high": self.truth(2)}, "otherwise": "odd"}
            self.numbers.append(f"position({name}, ['odd', 'low', 'high'])")
        elif sort == "guard":
            step = {"if": self.truth(1), "formula": self.number(2)}
            self.numbers.append(f"({name} otherwise 1)")
        elif sort == "use":
            step = {"use": self.chance.choice(self.others), "with": {"n": f"clamp({self.number(1)}, 0, 2)"}}
            self.numbers.append(f"{name}.first")
            self.pools.append(f"{name}.kept")
        elif sort == "repeat":
            step = {
                "use": self.chance.choice(self.others),
                "repeat": f"clamp({self.number(1)}, 0, 3)",
                "start": {"so_far": self.number(1), "hand": self.pool(0)},
                "while": self.pick("true", f"so_far < 2 + {self.number(1)}", "count(hand where it == 1) < 2"),
                "with": {"n": self.pick("1", "so_far mod 2")},
                "next": {
                    "so_far": f"so_far + turn.first + {self.number(0)}",
                    "hand": self.pick("hand", "turn.kept", "highest(join(hand, turn.kept), 2)"),
                },
            }
            self.numbers.append(f"{name}.so_far")
            self.pools.append(f"{name}.hand")
        else:
            step = self.number(2)
            self.numbers.append(name)
        return step

    def procedure(self, pools, steps):
        written = {"inputs": {"n": {"default": 2}}, "dice": {}, "steps": {}}
        for number in range(steps):
            if number < pools:
                written["dice"][f"pool_{number}"] = self.dice()
                self.pools.append(f"dice.pool_{number}")
            written["steps"][f"step_{number}"] = self.step(f"step_{number}")
        first = f"{self.numbers[-1]} + {self.number(2)}"
        return written | {"outputs": {"first": first, "second": self.truth(2), "kept": self.pool(1)}}


def generate(seeds):
    small = {f"small_{seed}": Writer(-seed, []).procedure(1, 1) for seed in range(1, 13)}
    large = {f"large_{seed}": Writer(seed, list(small)).procedure(1 + seed % 3, 4) for seed in seeds}
    return json.dumps(small | large, indent=1)


@pytest.fixture(scope="module")
def generated(ruleset_of):
    return ruleset_of(generate(SEEDS))


def compare(ruleset, seed, most):
    """Whether brute force could reach an answer. If it could, ours is the same."""
    outputs = [("first", "second", "kept"), ("first",), ("kept", "second"), ("second", "first")][seed % 4]
    expected = brute_force.of_procedure(ruleset, f"large_{seed}", {}, outputs, most)
    if expected is not None:
        assert brute_force.as_counted(find_odds(ruleset, f"large_{seed}", of=outputs)) == expected, f"large_{seed}"
    return expected is not None


def test_counting_agrees_with_brute_force(generated):
    assert sum(compare(generated, seed, 500) for seed in SEEDS) > len(SEEDS) * 0.6


@pytest.mark.parametrize("seed", range(1, 13))
def test_a_table_agrees_with_brute_force_in_every_cell(generated, seed):
    table = find_odds(generated, f"small_{seed}", {"n": "0..4"})
    for n in range(5):
        expected = brute_force.of_procedure(generated, f"small_{seed}", {"n": n}, table.outputs)
        assert brute_force.as_counted(table.at(n=n)) == expected
