"""Fuzz one of our readers with atheris: `fuzz.py formula|dice|reader|markdown|import|workbook [libFuzzer's flags]`.

Any exception but our own is a finding. Keep each as a case in tests/test_findings.py.
"""

import io
import re
import sys
import tempfile
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import atheris

with atheris.instrument_imports(include=["rulepress", *["openpyxl"] * ("workbook" in sys.argv)]):
    import openpyxl

    from rulepress.formula import Checker, Names, Pool, Scope, evaluate, in_words, parse, shown, types
    from rulepress.homebrew import ImportChoices, SheetFile, plan_import
    from rulepress.odds import dice_odds
    from rulepress.press.handouts import read_handout
    from rulepress.press.prose import markdown as as_html, pictures_in
    from rulepress.problems import Problems, RulepressError
    from rulepress.procedure import roll_dice
    from rulepress.reading import decode, parse as parse_yaml, set_in
    from rulepress.ruleset import load_ruleset
    from rulepress.schema import conform, core_schemas

LANTERNS = load_ruleset(Path(__file__).parents[1] / "tests" / "lanterns")
XML_VALUE = re.compile(rb'((?<==")(?!http)[^"]*|(?<=>)[^<>]+(?=<))')
RUNS_CODE = re.compile(r"<script|<[^>]*\son\w+=\"[^>]*>|href=\"\s*javascript:", re.IGNORECASE)


def formula(content: bytes) -> None:
    with suppress(RulepressError):
        node = parse(content.decode(errors="replace"))
        Checker(rolls=True).expect(node, Names().plus(a=types.NUMBER, b=types.list_of(types.WORD)), types.ANY)
        in_words(node)
        shown(evaluate(node, Scope({"a": 3, "b": ("x", "y")}, roller=lambda count, die: Pool([die.faces[0]] * count))))


def dice(content: bytes) -> None:
    """What is rolled has to be among the outcomes that the odds list."""
    text = content.decode(errors="replace")
    with suppress(RulepressError):
        total = roll_dice(text, seed=1).outputs.get("total")
        in_words(parse(text))
        if not re.search(r"\d\d\d|\d\dd|!|explode|\*", text, re.IGNORECASE):  # or the odds take long, or are cut off
            possible = {str(each.values.get("total")) for each in dice_odds(text).outcomes}
            assert str(total) in possible, (total, possible)


def reader(content: bytes) -> None:
    with suppress(RulepressError):
        text = decode(content, "file").text
        rules = core_schemas().group("page", "entry", "feature", "record_file")
        conform(parse_yaml(text, "file", Problems()), rules, Problems(), None, "file")
        set_in(text, ("choices", "a"), 1)


def markdown(content: bytes) -> None:
    with suppress(RulepressError):
        handout = read_handout(path := Path("/handouts/letter.md"), content)
        assert handout.title is not None and handout.for_players().title is not None
        for section in handout.body:
            pictures_in(section.text, path)
            assert not RUNS_CODE.search(re.sub(r'(alt|title)="[^"]*"', "", as_html(section.text, path)))


def import_(content: bytes) -> None:
    for kind in ("calling", "oddment"):  # one that it has, and one to propose a schema for
        with suppress(RulepressError):
            plan_import(LANTERNS, kind, SheetFile("list", content), ImportChoices(update=True))


@cache
def workbook_parts() -> dict[str, bytes]:
    book = openpyxl.Workbook()
    rows = [["Name", "Text", "Bonuses", "Level"], ["Keeper", "=A2", date(2020, 3, 4), 1.5], ["New", True, "#N/A", 2]]
    for row in rows:
        book.worksheets[0].append(row)
    book.worksheets[0].merge_cells("A4:B4")
    book.worksheets[0]["D2"].number_format = "0%"
    book.save(file := io.BytesIO())
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in sorted(archive.namelist()) if "theme" not in name}


def workbook(content: bytes) -> None:
    """Each line replaces one text or attribute inside it. A changed zip would only fail at its checksum."""
    parts = {name: XML_VALUE.split(part) for name, part in workbook_parts().items()}
    spots = [(pieces, at) for pieces in parts.values() for at in range(1, len(pieces), 2)]
    for line in content.split(b"\n"):
        pieces, at = spots[int.from_bytes(line[:2]) % len(spots)]
        pieces[at] = line[2:]
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, pieces in parts.items():
            archive.writestr(name, b"".join(pieces))
    import_(file.getvalue())


TARGETS = {
    "formula": (formula, ["if a > 2 then sum(x for x in [1, 2]) else count(b where it == 'x')"]),
    "dice": (
        dice,
        ["4d6kh3+2", "3dF", "d{1..3,5:2}", "2d6ro<3 >= 7", "5d10!>8", "d66", "2d(3)r1", "d6 reroll it<2"],
    ),
    "reader": (reader, ["name: A\nbonuses: {luck: 1}\nchoices: {a: {pick: 1, from: [b, c]}}"]),
    "markdown": (
        markdown,
        [
            "---\ntitle: A\n---\n# B\n\n::: gm\n*c* ![d](e.png) [f](http://g)\n:::\n<!-- h -->\n| i |\n|-|\n| k |",
            "::: card a\n> b `c` {{ d }}\n\n1. e\n\n[f]: g\n```\nh\n```\n::: page\n",
        ],
    ),
    "import": (
        import_,
        [
            'Name,Text,Bonuses,Wt (lbs),Level\nKeeper,"a, b",row: 1,2 lbs,1\nNew,c,,n/a,2\n',
            "name;bonuses.row;labels\nA;1,5;x, y\n",
            '[{"name": "A", "text": ["b", "c"], "school": {"name": "d"}, "level": 1, "tags": [{"e": 1.5}], "f": null}]',
        ],
    ),
    "workbook": (workbook, ["aa1e999\nab-1", "baXFD9\nbbs", "caA1:Z999\ncbd\ncc60"]),
}

if __name__ == "__main__":
    target, seeds = TARGETS[sys.argv[1]]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_text(seed, "utf-8")
        atheris.Setup([sys.argv[0], corpus, *sys.argv[2:]], target)
        atheris.Fuzz()
