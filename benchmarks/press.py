"""Printing: a sheet beside dungeon-sheets, a large deck beside bare WeasyPrint, a party, and `make kit`."""

import os
import random
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from harness import ROOT, RULEPRESS, Figure, by_turns, main, measure, python
from library import WORDS

DUNGEON_SHEETS = ROOT / ".venv" / "dungeon-sheets" / "bin" / "makesheets"
FIGHTER = """\
dungeonsheets_version = "0.19.0"
name, race, background = "Tamsin", "Human", "Soldier"
classes, subclasses, levels, hp_max = ["Fighter"], ["Champion"], [3], 28
strength, dexterity, constitution, intelligence, wisdom, charisma = 16, 14, 14, 10, 12, 8
skill_proficiencies = ("athletics", "survival")
weapons, armor = ("longsword", "shortbow"), "chain mail"
equipment = "Rope, a tinderbox and ten days of food."
"""
# The HTML that the press itself lays out, with our fonts, saved for WeasyPrint to print by itself.
SAVE_HTML = """
import sys, pathlib, rulepress
from rulepress.press import documents, fonts
from rulepress.press.cache import Cache
from rulepress.press.jobs import Job, Printed

def save(html, *_):
    faces = "".join(face.rule(face.path.as_uri()) for face in fonts.faces())
    pathlib.Path(sys.argv[2]).write_text(html.replace("</head>", f"<style>{faces}</style></head>"), "utf-8")
    return Printed({})

documents._output = save
documents.print_document(Job(rulepress.load_ruleset(sys.argv[1]), "cards", rulepress.PrintSettings()), Cache(None))
"""
BARE = "import sys, weasyprint; weasyprint.HTML(sys.argv[1]).write_pdf(sys.argv[1] + '.pdf', pdf_tags=True)"


def deck(folder: Path, cards: int) -> Path:
    """Of every twenty cards, one has to shrink and one has to continue."""
    chance = random.Random(1)
    ruleset = folder / f"deck-{cards}"
    ruleset.mkdir()
    (ruleset / "ruleset.yaml").write_text("name: Deck\nversion: '1'\n")
    (ruleset / "kinds.yaml").write_text("charm: {}\n")
    (ruleset / "values.yaml").write_text("oil: 3\n")
    with (ruleset / "charms.yaml").open("w") as file:
        for number in range(cards):
            text = " ".join(chance.choices(WORDS, k={0: 125, 1: 260}.get(number % 20, chance.randint(15, 70))))
            file.write(f"charm_{number}: {{summary: A small thing., bonuses: {{oil: 1}}, text: {text}.}}\n")
    return ruleset


def sheets(folder: Path) -> Iterator[Figure]:
    """Her name changes each time, so that nothing that is printed is in the cache."""
    ash = Path(shutil.copytree(ROOT / "examples" / "wasteland-party", folder / "party"), "ash.yaml")
    text, numbers = ash.read_text("utf-8"), count()
    (folder / "tamsin.py").write_text(FIGHTER)

    def edit() -> None:
        ash.write_text(text.replace("Ash Kettle", f"Ash Kettle {next(numbers)}"), "utf-8")

    def theirs() -> float:
        return measure([str(DUNGEON_SHEETS), "tamsin.py"], cwd=folder, quiet=True).seconds

    def whole() -> float:
        edit()
        return measure(build, cache=folder / "cache").seconds

    def watched() -> float:
        time.sleep(0.5)  # until it is watching again
        start = time.perf_counter()
        edit()
        next(line for line in lines if " file in " in line)
        return time.perf_counter() - start

    build = [*RULEPRESS, "build", str(ash), "--only", "sheet", "--out", str(folder / "sheets")]
    yield Figure("A Fallout sheet, whole process", *by_turns(whole, theirs), "dungeon-sheets", 1.5)
    own = {"RULEPRESS_CACHE": str(folder / "cache"), "PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen(
        [*build, "--watch"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=os.environ | own
    ) as watcher:
        try:
            lines = iter(watcher.stdout or ())
            next(line for line in lines if " file in " in line)
            yield Figure("The same with --watch, from saving her file", *by_turns(watched, theirs), "dungeon-sheets", 1)
        finally:
            watcher.terminate()


def decks(folder: Path) -> Iterator[Figure]:
    large = deck(folder, 900)
    many = measure([*RULEPRESS, "build", "--out", str(folder / "out"), str(large), "--only", "cards"])
    measure(python(SAVE_HTML, str(large), str(folder / "cards.html")))
    bare = measure(python(BARE, str(folder / "cards.html")))
    yield Figure("900 cards, fitted and imposed", many.seconds, bare.seconds, "bare WeasyPrint", 0.65)
    yield Figure("900 cards, memory of all processes", many.megabytes_together, 1000, "1 GB", 1, "MB")


def parties(folder: Path) -> Iterator[Figure]:
    for name in ("wasteland-party", "hooves-herd"):
        build = [*RULEPRESS, "build", "--out", str(folder / name), str(ROOT / "examples" / name / "party.yaml")]
        measure(build)
        [whole] = (folder / name).glob("*/everything.pdf")
        # It has the members' cards on the party's shared sheets, and not each one's own deck.
        parts = set(whole.parent.rglob("*.pdf")) - {whole, *whole.parent.glob("*/cards.pdf")}
        size = sum(each.stat().st_size for each in parts)
        yield Figure(f"everything.pdf of {name}", whole.stat().st_size / 1000, size / 1000, "its parts", 1, "kB")


def kit(folder: Path) -> Iterator[Figure]:
    command = ["make", "--no-print-directory", "-C", str(ROOT), "kit", f"OUT={folder / 'kit'}"]
    made, again = (measure(command, cache=folder / "cache") for _ in range(2))
    yield Figure("make kit, with nothing cached", made.seconds, 120, "two minutes", 1.1)
    yield Figure("Its memory, of the largest process", made.megabytes, 1000, "1 GB", 1, "MB")
    yield Figure("Its memory, of all processes", made.megabytes_together, 1000, "1 GB", 1, "MB")
    yield Figure("The same again, unchanged", again.seconds, made.seconds, "the first time", 0.1)


def figures() -> Iterator[Figure]:
    for part in (sheets, decks, parties, kit):
        with tempfile.TemporaryDirectory() as scratch:
            yield from part(Path(scratch))


if __name__ == "__main__":
    main(figures)
