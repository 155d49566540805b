"""Printing: a large deck beside bare WeasyPrint, its growth, and rebuilds."""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import ROOT, RULEPRESS, Figure, main, measure, python

WORDS = "the keeper climbs with oil and wick while fog rolls over harbour boats until morning finds her asleep".split()  # noqa: SIM905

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


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        build = [*RULEPRESS, "build", "--out", str(folder / "out")]
        small, large = deck(folder, 90), deck(folder, 900)
        few, many = (measure([*build, str(each), "--only", "cards"]) for each in (small, large))
        measure(python(SAVE_HTML, str(large), str(folder / "cards.html")))
        bare = measure(python(BARE, str(folder / "cards.html")))
        yield Figure(
            "900 cards, fitted and imposed", many.cpu_seconds, bare.cpu_seconds, "bare WeasyPrint", 1.5, "CPU s"
        )
        yield Figure("900 cards, memory", many.megabytes, 1000, "1 GB", 1, "MB")
        yield Figure("900 cards, growth", many.cpu_seconds, few.cpu_seconds, "90 cards", 10, "CPU s")

        party = str(ROOT / "examples" / "wasteland-party" / "party.yaml")
        for name, targets in (("both games", ["fallout-equestria", "dont-rest-your-hooves"]), ("a party", [party])):
            first, again = (measure([*build, *targets], cache=folder / name) for _ in range(2))
            yield Figure(f"Rebuilding {name}, unchanged", again.seconds, first.seconds, "the first build", 0.1)


if __name__ == "__main__":
    main(figures)
