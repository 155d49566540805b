"""Past a limit, the refusal names it. Each case runs in a process with a cap on its time and its memory."""

import subprocess
import sys

import pytest

from rulepress import limits
from support import LANTERNS

CAPPED = """
import sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from rulepress.cli import main
main(sys.argv[1:])
"""
FORK = f"name: F\nextends: {LANTERNS.as_posix()}\n"
ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 10))
MERGES = "a0: &a0 {x: 1}\n" + "".join(f"a{n}: &a{n} {{<<: [{', '.join([f'*a{n - 1}'] * 9)}]}}\n" for n in range(1, 10))
SQUARES = "v0: {of: game, formula: 99}\n" + "".join(
    f"v{n}: {{of: game, formula: v{n - 1} * v{n - 1}}}\n" for n in range(1, 60)
)
DOUBLES = "v0: {of: game, formula: [1]}\n" + "".join(
    f"v{n}: {{of: game, formula: [v{n - 1}, v{n - 1}]}}\n" for n in range(1, 60)
)
CHAIN = "".join(f"v{n}: {{of: game, formula: v{n + 1} + 1}}\n" for n in range(2000)) + "v2000: {of: game, formula: 1}\n"
LAYERS = {f"l{n}/ruleset.yaml": f"name: L\nextends: ../l{n + 1}\n" for n in range(40)}
REPEAT = "{{repeat: {}, use: {}, start: {{n: 0}}, next: {{n: n + 1}}}}"
USES = "".join(f"p{n}: {{outputs: {{a: {{use: p{n + 1}}}}}}}\n" for n in range(30)) + "p30: {outputs: {a: 1}}\n"


def value(formula):
    return {"f/values.yaml": f"v: {{of: game, formula: '{formula}'}}"}


def procedures(text):
    return {"f/procedures.yaml": text + "\nleaf: {outputs: {a: 1}}\n"}


CASES = {
    "file size": ({"f/charms.yaml": "#" * (limits.FILE_BYTES + 1)}, "check ./f", limits.FILE_BYTES),
    "nesting": ({"f/charms.yaml": "[" * 100_000}, "check ./f", limits.NESTING),
    "aliases": ({"f/charms.yaml": ALIASES}, "check ./f", limits.NODES),
    "merges": ({"f/charms.yaml": MERGES}, "check ./f", limits.NODES),
    "formula length": (value("1 + " * 100_000 + "1"), "check ./f", limits.FORMULA_LENGTH),
    "formula depth": (value("-" * 1900 + "1"), "check ./f", limits.FORMULA_DEPTH),
    "formula work": (
        value("sum(sum(b for b in range(1, 9999)) for a in range(1, 9999))"),
        "check ./f",
        limits.FORMULA_WORK,
    ),
    "long range": (value("count(range(1, 99999999999))"), "check ./f", limits.FORMULA_WORK),
    "growing lists": ({"f/values.yaml": DOUBLES}, "check ./f", limits.FORMULA_WORK),
    "growing numbers": ({"f/values.yaml": SQUARES}, "check ./f", limits.NUMBER_DIGITS),
    "chain of values": ({"f/values.yaml": CHAIN}, "check ./f", "depth"),
    "dice": ({}, "roll 999999999d6", limits.DICE),
    "dice by input": ({}, "roll dont-rest-your-hooves conflict discord=999999999", limits.DICE),
    "sides": ({}, "roll d999999999", limits.SIDES),
    "repeats": (procedures(f"p: {{outputs: {{a: {REPEAT.format(10**9, 'leaf')}}}}}"), "roll ./f p", limits.REPEATS),
    "nested repeats": (
        procedures(
            f"p: {{outputs: {{a: {REPEAT.format(999, 'q')}}}}}\nq: {{outputs: {{a: {REPEAT.format(999, 'leaf')}}}}}"
        ),
        "roll ./f p",
        limits.PROCEDURE_RUNS,
    ),
    "procedure depth": (procedures(USES), "roll ./f p0", limits.PROCEDURE_DEPTH),
    "layers": (LAYERS, "check ./l0", limits.LAYERS),
    "held entries": (
        {"a.yaml": "ruleset: ./f\ncharms:\n" + "- brass_key: spare\n" * (limits.HELD + 1)},
        "check a.yaml",
        limits.HELD,
    ),
    "party": (
        {f"c{n}.yaml": "ruleset: ./f" for n in range(limits.PARTY + 1)}
        | {"p.yaml": f"ruleset: ./f\ncharacters: [{', '.join(f'c{n}.yaml' for n in range(limits.PARTY + 1))}]"},
        "check p.yaml",
        limits.PARTY,
    ),
    "copies of a card": ({}, "build ./f --only cards --copies 99999999", limits.COPIES),
}


@pytest.mark.parametrize(("files", "command", "limit"), CASES.values(), ids=CASES)
def test_the_refusal_is_quick_and_names_the_limit(write, files, command, limit):
    write({"f/ruleset.yaml": FORK} | files)
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, *command.split()],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    said = done.stdout + done.stderr
    assert (done.returncode, "Traceback" in said, "limit" in said) == (1, False, True), said[-2000:]
    assert (limit if isinstance(limit, str) else f"{limit:,}") in said, said[-2000:]
