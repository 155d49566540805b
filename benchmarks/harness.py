"""What the benchmarks share: measuring in a fresh process, and reporting each figure beside its baseline.

A benchmark is a module with `def figures() -> Iterator[Figure]`, and ends with `main(figures)` to run alone too.
"""

import io
import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parents[1]
RULEPRESS = [sys.executable, "-m", "rulepress"]
FIRST_RELEASE = "d835043"


@dataclass(frozen=True)
class Figure:
    """It holds if `ours / baseline` is at most `limit`."""

    name: str
    ours: float
    baseline: float
    against: str
    limit: float
    unit: str = "s"

    @property
    def holds(self) -> bool:
        return self.ours <= self.baseline * self.limit

    def __str__(self) -> str:
        return (
            f"{'ok  ' if self.holds else 'MISS'} {self.name}: {self.ours:.3g} {self.unit}, "
            f"against {self.baseline:.3g} {self.unit} for {self.against}; "
            f"ratio {self.ours / self.baseline:.3g}, at most {self.limit:.3g}"
        )


@dataclass(frozen=True)
class Measured:
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of the largest process; 0 where the system does not say
    output: str
    megabytes_together: float  # the peak of all its processes at once; 0 but on Linux

    @property
    def answer(self) -> Any:
        """The JSON on the last line that the process printed."""
        return json.loads(self.output.splitlines()[-1])


def measure(
    command: Sequence[str],
    *,
    cache: Path | None = None,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    quiet: bool = False,
) -> Measured:
    """Run a command to its end. Without a `cache` folder to share between runs, it starts cold."""
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile() as output:
        # Python keeps its compiled modules, as it does for any installed package.
        own = {
            "PYTHONDONTWRITEBYTECODE": "",
            "RULEPRESS_CACHE": str(cache or scratch),
            "RULEPRESS_STATE": scratch,
            **(env or {}),
        }
        start = time.perf_counter()
        process = subprocess.Popen(
            command, stdout=output, stderr=subprocess.DEVNULL if quiet else None, cwd=cwd, env=os.environ | own
        )
        cpu = megabytes = 0.0
        peaks = [0.0]
        threading.Thread(target=_weigh, args=(process, peaks), daemon=True).start()
        if hasattr(os, "wait4"):
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            cpu = usage.ru_utime + usage.ru_stime
            megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        else:
            process.wait()
        seconds = time.perf_counter() - start
        output.seek(0)
        printed = output.read().decode(errors="replace")
    if process.returncode:
        raise SystemExit(f"{' '.join(command)} failed:\n{printed[-2000:]}")
    return Measured(seconds, cpu or seconds, megabytes, printed, max(peaks))


def _weigh(process: "subprocess.Popen[bytes]", peaks: list[float]) -> None:
    def megabytes(pid: int | str) -> float:
        try:
            pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
            children = [
                each for task in Path(f"/proc/{pid}/task").iterdir() for each in (task / "children").read_text().split()
            ]
        except OSError:
            return 0
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20 + sum(map(megabytes, children))

    while process.returncode is None:
        time.sleep(0.25)
        peaks.append(megabytes(process.pid))


@cache
def first_release() -> dict[str, str]:
    """The variables under which a command runs the first release, which is taken out of git's history."""
    folder = ROOT / ".venv" / FIRST_RELEASE
    if not folder.exists():
        archive = subprocess.run(
            ["git", "-C", str(ROOT), "archive", "--format=zip", FIRST_RELEASE], capture_output=True, check=True
        )
        ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    return {"PYTHONPATH": str(folder / "pipeline"), "EXAMPLES": str(folder / "examples")}


def by_turns(*actions: Callable[[], float], turns: int = 7) -> list[float]:
    """The median of each. They take turns, so that a busy machine slows all alike. The first two turns fill caches."""
    rounds = [[action() for action in actions] for _ in range(turns + 2)]
    return [statistics.median(each) for each in zip(*rounds[2:], strict=True)]


def python(code: str, *arguments: str) -> list[str]:
    return [sys.executable, "-c", code, *arguments]


def median_seconds(action: Callable[[], object], times: int = 7) -> float:
    def once() -> float:
        start = time.perf_counter()
        action()
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(times))


def report(figures: Iterable[Figure]) -> bool:
    held = True
    for figure in figures:
        print(figure, flush=True)
        held &= figure.holds
    return held


def main(figures: Callable[[], Iterable[Figure]]) -> None:
    sys.exit(not report(figures()))
