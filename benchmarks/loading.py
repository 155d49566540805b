"""`check` on a large ruleset, the start-up of the everyday commands, an attack, and bare dice."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from harness import FIRST_RELEASE, ROOT, RULEPRESS, Figure, by_turns, first_release, main, measure, python
from library import make_fork

NOW = {"EXAMPLES": str(ROOT / "examples")}
C_LOADER = """
import pathlib, sys, time
from ruamel.yaml import YAML
start, yaml = time.process_time(), YAML(typ="safe")
loaded = [yaml.load(file) for folder in sys.argv[1:] for file in pathlib.Path(folder).rglob("*.yaml")]
print(time.process_time() - start)
"""
LOAD = "import gc, sys, rulepress; gc.disable(); rulepress.load_ruleset(sys.argv[1]); gc.freeze()"  # as `check` does
ATTACKS = """
import os, sys, time, rulepress
def opened():
    party = os.environ["EXAMPLES"] + "/wasteland-party"
    return [rulepress.load_record(f"{party}/{name}.yaml") for name in ("ash", "opponents/raider")]
def batch():
    pairs = [opened() for _ in range(20)] if sys.argv[1] == "fresh" else [opened()] * 200
    start = time.process_time()
    for seed, (ash, raider) in enumerate(pairs):
        rulepress.roll(ash.ruleset, "attack", roles={"attacker": ash, "target": raider}, seed=seed)
    return (time.process_time() - start) * 1000 / len(pairs)
print(min(batch() for _ in range(3)))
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


def scale(scratch: Path) -> Iterator[Figure]:
    for name, to_a_file in (("in lists of a hundred", 100), ("one to a file", 1)):
        fork = make_fork(scratch / name, 10_000, to_a_file=to_a_file)
        cold = measure(check := [*RULEPRESS, "check", str(fork)], cache=(cache := scratch / f"cache {name}"))
        loader = measure(python(C_LOADER, str(fork), str(ROOT / "content" / "fallout-equestria"))).answer
        yield Figure(f"check, 10,000 entries {name}, cold", cold.cpu_seconds, loader, "the C loader's loading", 2)
        yield Figure("its memory", cold.megabytes_together or cold.megabytes, 1000, "1 GB", 1, "MB")
        loading = measure(python(LOAD, str(fork))).cpu_seconds
        yield Figure("all of that but the trials", loading, loader, "the C loader's loading", 2)
    edited = next(file for file in sorted(fork.glob("perks/*.yaml"))[1000:] if "carry_limit: " in file.read_text())
    edited.write_text(edited.read_text().replace("carry_limit: ", "carry_limit: luck - 1\n  radiation_resistance: "))
    warm = measure(check, cache=cache)
    yield Figure("the same after one formula changed", warm.cpu_seconds, cold.cpu_seconds, "the cold run", 1 / 5)


def start_up(scratch: Path) -> Iterator[Figure]:
    """Each release has its own example party, since that is what its users had."""

    def seconds(arguments: list[str], env: dict[str, str]) -> float:
        ash = str(Path(env["EXAMPLES"], "wasteland-party", "ash.yaml"))
        cache = scratch / ("then" if "PYTHONPATH" in env else "now")
        return measure([*RULEPRESS, *arguments, ash], cache=cache, env=env, quiet=True).cpu_seconds

    for arguments in (["roll", "fallout-equestria", "skill_roll", "skill=sneak", "--character"], ["show"]):
        ours, then = by_turns(partial(seconds, arguments, NOW), partial(seconds, arguments, first_release()), turns=15)
        yield Figure(f"{arguments[0]} on Fallout, whole process", ours, then, FIRST_RELEASE, 1)


def attacks() -> Iterator[Figure]:
    def milliseconds(how: str, env: dict[str, str]) -> float:
        return float(measure(python(ATTACKS, how), env=env).answer)

    for name, how, limit in (("attack", "same", 1 / 4), ("attack, by records just opened", "fresh", 1)):
        ours, then = by_turns(partial(milliseconds, how, NOW), partial(milliseconds, how, first_release()), turns=3)
        yield Figure(name, ours, then, FIRST_RELEASE, limit, "ms")


def dice() -> Iterator[Figure]:
    for expression in ("180 + 2d8 * 10", "4d6kh3"):
        ours = measure(python(ROLLS, "rulepress", expression)).answer
        theirs = measure(python(ROLLS, "d20", expression, str(ROOT / ".venv" / "peers"))).answer
        yield Figure(f"rolling {expression}", ours, theirs, "d20", 1, "µs")


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        yield from scale(Path(scratch))
        yield from start_up(Path(scratch))
    yield from attacks()
    yield from dice()


if __name__ == "__main__":
    main(figures)
