"""Fuzz the formula language or the file reader with atheris: `fuzz.py formula|reader [libFuzzer's flags]`.

Any exception but our own is a finding. Keep each as a case in tests/test_findings.py.
"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["rulepress"]):
    from rulepress.formula import Checker, Names, Pool, Scope, evaluate, in_words, parse, shown, types
    from rulepress.problems import Problems, RulepressError
    from rulepress.reading import decode, parse as parse_yaml, set_in
    from rulepress.schema import conform, core_schemas


def formula(content: bytes) -> None:
    with suppress(RulepressError):
        node = parse(content.decode(errors="replace"))
        Checker(rolls=True).expect(node, Names().plus(a=types.NUMBER, b=types.list_of(types.WORD)), types.ANY)
        in_words(node)
        shown(evaluate(node, Scope({"a": 3, "b": ("x", "y")}, roller=lambda count, sides, _: Pool([sides] * count))))


def reader(content: bytes) -> None:
    with suppress(RulepressError):
        text = decode(content, "file").text
        rules = core_schemas().group("page", "entry", "feature", "record_file")
        conform(parse_yaml(text, "file", Problems()), rules, Problems(), None, "file")
        set_in(text, ("choices", "a"), 1)


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], *sys.argv[2:]], {"formula": formula, "reader": reader}[sys.argv[1]])
    atheris.Fuzz()
