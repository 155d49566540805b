"""A large fork of Fallout, made up to be as uneven as real content: five kinds, with fields and formulas by chance."""

import random
from collections.abc import Callable
from pathlib import Path

SKILLS = ("melee", "sneak", "repair", "medicine", "science", "survival", "lockpicking", "small_guns", "explosives")
ATTRIBUTES = ("strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck")
WORDS = "the keeper climbs with oil and wick while fog rolls over harbour boats until morning finds her asleep".split()  # noqa: SIM905
RELIC = """\
rarity: {type: id, allowed: [common, rare], required: true, description: How hard it is to find.}
weight: {type: number, min: 0, description: Its weight.}
damage: {type: dice, description: Its damage.}
skill: {type: entry, kind: skill, description: The skill that it is used with.}
"""


class _Editor(random.Random):
    def sentence(self, most: int) -> str:
        return " ".join(self.choices(WORDS, k=self.randint(4, most))).capitalize() + "."

    def dice(self) -> str:
        return f"{self.randint(1, 9)}d{self.choice((4, 6, 8, 10, 12))}" + self.choice(("", f" + {self.randint(1, 40)}"))

    def amount(self) -> str:
        """Half are plain numbers. Few of the rest are alike."""
        attribute, small, large = self.choice(ATTRIBUTES), self.randint(2, 9), self.randint(1, 60)
        formulas = (
            f"{large} - floor({attribute} / {small})",
            f"min({attribute} * {small}, {large})",
            f"if {attribute} >= {small} then {large} else {self.randint(0, 5)}",
            f"max({attribute}, {self.choice(ATTRIBUTES)}) + {large}",
        )
        return self.choice(formulas) if self.random() < 0.5 else str(large)

    def some(self, *lines: str) -> list[str]:
        return [line for line in lines if self.random() < 0.5]

    def feature(self) -> list[str]:
        first, second, third = self.sample(SKILLS, 3)
        return self.some(
            f"bonuses:\n  {first}: {self.amount()}\n  carry_limit: {self.amount()}",
            f"requires:\n  training: {{that: {second} >= {self.randint(20, 90)}, text: Some training}}",
            f"effects:\n  edge:\n    target: {third}.modifier\n    add: {self.amount()}\n    when: in the dark",
        )

    def perk(self) -> list[str]:
        return [f"from_level: {self.randrange(2, 30, 2)}", *self.feature()]

    def trait(self) -> list[str]:
        choice = f"choices:\n  knack: {{pick: 1, from: [{', '.join(self.sample(SKILLS, 3))}], bonus: 5}}"
        return [f"cost: {self.randint(1, 3)}", *self.feature(), *self.some(choice)]

    def weapon(self) -> list[str]:
        extra = self.some(f"ignores_dt: {self.randint(1, 20)}", "critical: 1.5", "mouth: true", "labels: [old, rusty]")
        return ["skill: melee", f"damage: {self.dice()}", f"ap: {self.randint(10, 50)}", *self.goods(), *extra]

    def item(self) -> list[str]:
        return ["category: food", *self.goods(), *self.some(f"heals: {self.randint(1, 3)}", "diet: any", "rads: 5")]

    def relic(self) -> list[str]:
        extra = self.some(f"damage: {self.dice()}", f"skill: {self.choice(SKILLS)}", f"weight: {self.randint(0, 30)}")
        return [f"rarity: {self.choice(('common', 'rare'))}", *extra, *self.feature()]

    def goods(self) -> list[str]:
        return [f"weight: {self.randint(0, 30)}", f"price: {self.randint(1, 9000)}"]

    def entry(self, number: int, fields: Callable[[], list[str]]) -> str:
        lines = [f"name: Find {number}", f"summary: {self.sentence(12)}", *fields()]
        lines += self.some(f"text: {self.sentence(50)}", f"source: The survey, page {number % 300}")
        self.shuffle(lines)
        return "\n".join(lines) + "\n"


def make_fork(folder: Path, entries: int, *, to_a_file: int) -> Path:
    editor = _Editor(1)
    kinds = {"perks": editor.perk, "traits": editor.trait, "weapons": editor.weapon}
    kinds |= {"gear": editor.item, "relics": editor.relic}
    (folder / "schemas").mkdir(parents=True)
    (folder / "ruleset.yaml").write_text("name: Finds\nextends: fallout-equestria\n")
    (folder / "kinds.yaml").write_text("relic: {}\n")
    (folder / "schemas" / "relic.yaml").write_text(RELIC)
    for start in range(0, entries, to_a_file):
        plural, fields = list(kinds.items())[start // to_a_file % len(kinds)]
        texts = {f"find_{number}": editor.entry(number, fields) for number in range(start, start + to_a_file)}
        if to_a_file == 1:
            (folder / plural).mkdir(exist_ok=True)
            (folder / plural / f"find_{start}.yaml").write_text(*texts.values())
        else:
            listed = (f"{name}:\n  " + text.replace("\n", "\n  ").rstrip() + "\n" for name, text in texts.items())
            (folder / f"{plural}.{start}.yaml").write_text("".join(listed))
    return folder
