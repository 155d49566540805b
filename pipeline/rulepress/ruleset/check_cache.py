"""Remember which files passed which checks, so that only what changed is checked again.

The memory is a list of hashes. A hash is there only if that very content passed, so losing or damaging it costs time
and nothing else.
"""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from ..files import bundled, digest_of, keep, program_stamp, recall
from ..memo import cached_property
from ..problems import Problems


@cache
def engine_stamp() -> str:
    """Stands for the files that do the judging."""
    package = Path(__file__).parents[1]
    folders = [
        bundled("content") / "schemas",
        *(package / room for room in ("reading", "formula", "schema", "ruleset", "record", "procedure", "actions")),
    ]
    files = [
        package / "limits.py",
        package / "ids.py",
        package / "typos.py",
        *folders,
    ]
    return program_stamp(*files)


class CheckCache:
    def __init__(self, folder: Path, problems: Problems) -> None:
        self.name = f"checks/{digest_of(str(folder))}"
        self.problems = problems
        self.passed: set[str] = set()

    @cached_property
    def remembered(self) -> set[str]:
        return set((recall(self.name) or b"").decode().split())

    def judge(self, depends_on: Iterable[str], check: Callable[[], object]) -> None:
        """Run a check, unless it has passed before on all that it depends on."""
        key, before = self.key(*depends_on), len(self.problems)
        if not self.has_passed(key):
            check()
        if len(self.problems) == before:
            self.passed.add(key)

    @staticmethod
    def key(*depends_on: object) -> str:
        return digest_of(engine_stamp(), *depends_on)

    def has_passed(self, key: str) -> bool:
        if key in self.remembered:
            self.passed.add(key)
        return key in self.remembered

    def unless_idle(self, depends_on: Iterable[str], work: Callable[[], bool]) -> None:
        """Do some work, unless it is known to change nothing. It tells whether it did."""
        if self.has_passed(key := self.key(*depends_on)) or not work():
            self.passed.add(key)

    def save(self) -> None:
        # With an error about, some checks hold their tongue, and a pass means less.
        if not self.passed <= self.remembered and not self.problems.errors:
            keep(self.name, "\n".join(self.passed).encode())
