"""`check` on a large ruleset, the start-up of the everyday commands, and bare dice."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import ROOT, RULEPRESS, Figure, main, measure, python

ENTRY = """\
relic_{n}:
  name: Relic {n}
  summary: Dug out of shaft {n}, and still a little warm.
  source: The survey, page {page}
  labels: [old, shaft_{page}]
  rarity: {rarity}
  weight: {weight}
  damage: {count}d6 + {n}
  skill: {skill}
  bonuses:
    {skill}: {count}
    carry_limit: {n} - floor(strength / 2)
"""
SCHEMA = """\
rarity: {type: id, allowed: [common, rare], required: true, description: How hard it is to find.}
weight: {type: number, min: 0, description: Its weight.}
damage: {type: dice, description: Its damage.}
skill: {type: entry, kind: skill, description: The skill that it is used with.}
"""
C_LOADER = """
import pathlib, sys, time
from ruamel.yaml import YAML
start = time.process_time()
loaded = [YAML(typ="safe").load(file) for file in pathlib.Path(sys.argv[1]).glob("relics.*.yaml")]
print(time.process_time() - start)
"""
ROLLS = """
import sys, time
sys.path[:0] = sys.argv[3:]
if sys.argv[1] == "d20":
    from d20 import roll
else:
    from rulepress import roll_dice as roll
def batch():
    start = time.process_time()
    for _ in range(10_000):
        roll(sys.argv[2])
    return (time.process_time() - start) * 100
print(min(batch() for _ in range(5)))
"""


def make_ruleset(folder: Path, entries: int) -> str:
    """A fork of Fallout with entries of twelve lines in a hundred files. Each has two formulas of its own."""
    (folder / "schemas").mkdir(parents=True)
    (folder / "ruleset.yaml").write_text("name: Relics\nextends: fallout-equestria\n")
    (folder / "kinds.yaml").write_text("relic: {}\n")
    (folder / "schemas" / "relic.yaml").write_text(SCHEMA)
    for page in range(100):
        texts = (
            ENTRY.format(
                n=n,
                page=page,
                rarity=("common", "rare")[n % 2],
                weight=n % 17,
                count=1 + n % 9,
                skill=("melee", "sneak", "repair")[n % 3],
            )
            for n in range(page * entries // 100, (page + 1) * entries // 100)
        )
        (folder / f"relics.{page}.yaml").write_text("".join(texts))
    return str(folder)


def scale(scratch: Path) -> Iterator[Figure]:
    large, small = make_ruleset(scratch / "large", 10_000), make_ruleset(scratch / "small", 1_000)
    cold = measure([*RULEPRESS, "check", large], cache=scratch / "cache")
    loader = measure(python(C_LOADER, large)).answer
    yield Figure("check, 10,000 entries, cold", cold.cpu_seconds, loader, "the C loader's loading alone", 2)
    yield Figure("its memory", cold.megabytes, 500, "the ceiling", 1, "MB")
    yield Figure("the same", cold.cpu_seconds, measure([*RULEPRESS, "check", small]).cpu_seconds, "1,000 entries", 12)
    edited = Path(large, "relics.42.yaml")
    edited.write_text(edited.read_text().replace("a little warm", "quite cold"))
    warm = measure([*RULEPRESS, "check", large], cache=scratch / "cache")
    yield Figure("the same after one file changed", warm.cpu_seconds, cold.cpu_seconds, "the cold run", 1 / 5)


def start_up(scratch: Path) -> Iterator[Figure]:
    ash = str(ROOT / "examples" / "wasteland-party" / "ash.yaml")
    commands = {
        "roll, Hooves": ["roll", "dont-rest-your-hooves", "conflict", "discord=4"],
        "roll, Fallout": ["roll", "fallout-equestria", "skill_roll", "skill=sneak", "--character", ash],
        "show": ["show", ash],
        "check, both games": ["check", "fallout-equestria", "dont-rest-your-hooves"],
    }

    def best(command: list[str]) -> float:
        return min(measure(command, cache=scratch / "cache").cpu_seconds for _ in range(5))

    weasyprint = best(python("import weasyprint"))
    for name, arguments in commands.items():
        yield Figure(f"{name}, whole process", best([*RULEPRESS, *arguments]), weasyprint, "import weasyprint", 1)


def dice() -> Iterator[Figure]:
    for expression in ("180 + 2d8 * 10", "4d6kh3"):
        ours = measure(python(ROLLS, "rulepress", expression)).answer
        theirs = measure(python(ROLLS, "d20", expression, str(ROOT / ".venv" / "peers"))).answer
        yield Figure(f"rolling {expression}", ours, theirs, "d20", 1, "µs")


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        yield from scale(Path(scratch))
        yield from start_up(Path(scratch))
    yield from dice()


if __name__ == "__main__":
    main(figures)
