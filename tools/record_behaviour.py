"""Record what `show`, `roll`, `odds` and `build --format html` give on the examples, one file to a subject.

To see what a change does, record with each release installed, and compare the folders:

    OLD/bin/python tools/record_behaviour.py EXAMPLES before
    NEW/bin/python tools/record_behaviour.py EXAMPLES after
    diff -r before after
"""

import io
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path

import rulepress
from rulepress.cli import main

GAMES = ("fallout-equestria", "dont-rest-your-hooves", "./my-wasteland", "./ironsworn", "./blades-in-the-dark")
DICE = ("4d6kh3", "3d6!", "2d20kl1 + 5", "180 + 2d8 * 10", "d% + 4d6dl1", "(d4)d6", "count(8d10 where it >= 7)")
SEEDS = range(6)
CAST = {  # who fills the roles, in order
    "fallout-equestria": ("wasteland-party", "ash.yaml", "opponents/raider.yaml"),
    "./my-wasteland": ("my-wasteland/caravan", "ember.yaml", "dusty.yaml"),
    "dont-rest-your-hooves": ("hooves-herd", "tansy.yaml", "ginger-snap.yaml"),
}
# What differs from run to run or from checkout to checkout: a roll's id, embedded fonts, and the bundled folders.
NOISE = re.compile(r'"id": "[0-9a-f]{12}"|base64,[\w+/=]{2000,}|[\w./-]*/(?=content/|templates/)')


def run(*arguments: object) -> str:
    with redirect_stdout(said := io.StringIO()), redirect_stderr(said), suppress(SystemExit):
        main([str(each) for each in arguments])
    return f"$ rulepress {' '.join(map(str, arguments))}\n{said.getvalue()}"


def shown(file: Path) -> Iterator[str]:
    yield run("show", file)
    yield run("show", file, "--json")
    for value in rulepress.load_record(file).values:
        yield run("show", file, "--explain", value)


def rolled(game: str, procedure: str, written: dict) -> Iterator[str]:
    """With the inputs of each worked example: alone, and with a cast. Every follow-up is taken."""
    folder, *members = CAST.get(game, ("",))
    people = [word for each in members for word in ("--character", f"{folder}/{each}")]
    casts = [[], *([*people[:count], "--party", f"{folder}/party.yaml"] for count in (2, 4) if members)]
    given = [each.get("inputs", {}) for each in written.get("examples", {}).values()]
    for inputs in dict.fromkeys(tuple(f"{key}={value}" for key, value in each.items()) for each in [{}, *given[:3]]):
        for cast in casts:
            question = (game, procedure, *inputs, *cast)
            yield run("roll", *question, "--inputs") if not inputs else ""
            for seed in SEEDS:
                yield (told := run("roll", *question, "--seed", seed))
                if "error:" in told:
                    break
                for offer in re.findall(r"rulepress roll --then (\w+)", told):
                    yield run("roll", *question, "--seed", seed, "--then", offer, "--json")
                if not written.get("dice") and "[" not in told:
                    break
            if "error:" not in told:
                yield run("odds", *question)


def subjects() -> Iterator[tuple[str, Iterator[str]]]:
    yield "dice", (run(*words) for each in DICE for words in (("roll", each, "--seed", 1), ("odds", each, "--json")))
    for file in sorted(Path().rglob("*.yaml")):
        if re.search("(?m)^ruleset:", file.read_text(encoding="utf-8")):
            yield f"show {file}", shown(file)
    for game in GAMES:
        ruleset = rulepress.load_ruleset(game)
        made = (rulepress.random_record(ruleset, seed=seed) for seed in SEEDS if game in CAST)
        yield f"random {game}", (f"{dict(each.data)}\n{each.values}\n" for each in made)
        for name, written in ruleset.entries["procedure"].items():
            yield f"roll {game} {name}", rolled(game, name, written)
    yield "diff", iter([run("diff", "./my-wasteland", "--party", "wasteland-party/party.yaml")])
    with tempfile.TemporaryDirectory() as out:
        for gm in (False, True):
            targets = [*GAMES, *sorted(Path().rglob("party.yaml"))]
            for file in rulepress.build(targets, out, rulepress.PrintSettings(format="html", gm=gm)).files:
                yield f"build {gm} {file.relative_to(out)}", iter([file.read_text(encoding="utf-8")])


if __name__ == "__main__":
    examples, into = (Path(each).resolve() for each in sys.argv[1:])
    into.mkdir(exist_ok=True)
    os.chdir(examples)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(RULEPRESS_CACHE=scratch, RULEPRESS_STATE=scratch)
        for subject, texts in subjects():
            (into / re.sub(r"\W+", "-", subject)).write_text(NOISE.sub("", "".join(texts)), encoding="utf-8")
