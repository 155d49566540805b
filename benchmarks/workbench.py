"""The workbench over real HTTP: how soon a change is answered, and whether tabs at work together lose anything."""

import html
import json
import re
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import rulepress
from harness import ROOT, RULEPRESS, Figure, main, measure, median_seconds

TABS, TURNS = 8, 5
_HIDDEN = re.compile(r'<input type="hidden" name="(\w+)" value="([^"]*)">')


class Tab:
    """Sends a page's form as its script does, and waits for the whole new page."""

    def __init__(self, address: str) -> None:
        self.address, self.page = address, ""
        self._ask(None)

    def _ask(self, body: bytes | None) -> None:
        with build_opener(ProxyHandler({})).open(self.address, body) as answer:
            self.page = answer.read().decode()
        self.hidden = {name: html.unescape(value) for name, value in _HIDDEN.findall(self.page)}

    def send(self, fields: dict[str, str]) -> None:
        self._ask(urlencode(self.hidden | fields).encode())

    def enter(self, path: list[str], value: object) -> None:
        name = json.dumps(["text", *path])
        self.send({"changed": name, name: str(value)})

    def press(self, *does: object, fields: dict[str, str] | None = None) -> None:
        self.send({"do": json.dumps(does), **(fields or {})})


@contextmanager
def serving(example: str) -> Iterator[tuple[Path, str]]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(ROOT / "examples" / example, Path(scratch) / example))
        command = [*RULEPRESS, "serve", str(folder), "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                yield folder, re.findall(r"http://\S+", server.stdout.readline())[0]
            finally:
                server.terminate()


def recomputing() -> Figure:
    with serving("wasteland-party") as (folder, address):
        tab, scores = Tab(f"{address}edit?file=ash.yaml"), cycle(range(2, 8))

        def change() -> None:
            tab.enter(["attributes", "strength"], score := next(scores))
            assert f'data-value="strength">{score}<' in tab.page

        # They take turns, so that a busy machine slows both. The first run fills the command's cache.
        show = [*RULEPRESS, "show", str(folder / "ash.yaml")]
        turns = [(median_seconds(change, 5), measure(show, cache=folder / ".cache").seconds) for _ in range(8)]
    ours, baseline = map(statistics.median, zip(*turns[1:], strict=True))
    return Figure("A character's page after one change", ours, baseline, "`rulepress show`, cached", 1 / 5)


def losses() -> Figure:
    """Each tab rolls a Chaos candy onto the table, and saves an adjustment in the very file that holds it."""
    with serving("hooves-herd") as (folder, address):

        def work(number: int) -> None:
            play, edit = Tab(f"{address}play?table=party.yaml"), Tab(f"{address}edit?file=party.yaml")
            for turn in range(TURNS):
                play.press("roll", fields={"procedure": "aftermath", "aftermath.tone": "discord"})
                play.press("apply", play.hidden["roll"])
                adjustment = {"target": "chaos_candy", "add": 0, "reason": f"Tab {number}, turn {turn}"}
                edit.press("append", ["adjustments"], adjustment)
                edit.press("save")
                while "changed underneath" in edit.page:
                    edit.press("merge")
                    edit.press("save")

        before = rulepress.load_record(folder / "party.yaml").values["chaos_candy"]
        with ThreadPoolExecutor(TABS) as threads:
            list(threads.map(work, range(TABS)))
        party = rulepress.load_record(folder / "party.yaml")
        kept = party.values["chaos_candy"] - before + len({each["reason"] for each in party.data["adjustments"]})
    made = 2 * TABS * TURNS
    return Figure(
        f"Saves and rolls lost by {TABS} tabs at once", abs(made - kept), made, "all that were made", 0, "writes"
    )


def figures() -> Iterator[Figure]:
    yield recomputing()
    yield losses()


if __name__ == "__main__":
    main(figures)
