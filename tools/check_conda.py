"""Check that environment.yml prints with its own Pango, and run the quick tests on conda-forge's newest Python.

These are two environments, since environment.yml keeps to a Python on which nothing has to be compiled. Neither is
activated. It needs micromamba, and Linux for /proc.
"""

import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from check_installs import PYTEST, ROOT, UV, run

CONDA_FORGE = ["--override-channels", "--channel", "conda-forge"]
LIBRARIES = ("pango-1.0", "pangoft2-1.0", "harfbuzz", "harfbuzz-subset", "fontconfig", "gobject-2.0")
BROWSER_TESTS = "workbench/test_*_page.py"
# These print whole games, or fill in every document of one many times over.
SLOW_TESTS = (
    "actions/test_trials.py",
    "documents",
    "homebrew/test_scaffolding.py",
    "play/test_evenings.py",
    "press/test_cards.py",
    "press/test_documents.py",
    "test_docs.py",
)
# Workers are kept after a build, so the one that answers is one that printed. A new one would have no Pango loaded.
PRINT_AND_SHOW_MAPS = """
from pathlib import Path
import rulepress
from rulepress.press.worker_pool import Crew

result = rulepress.build("dont-rest-your-hooves", settings=rulepress.PrintSettings(only="sheet", cache=False))
assert result.ok, result.problems
assert result.files[0].read_bytes().startswith(b"%PDF"), result.files
print(Crew().call(Path("/proc/self/maps").read_text))
"""


def check_prints_with_its_own(environment: Path) -> None:
    python = environment / "bin" / "python"
    maps = run(python, "-c", PRINT_AND_SHOW_MAPS, cwd=environment.parent)
    loaded = {Path(file) for file in re.findall(r" (/.+)", maps)}
    print(f"{run(python, '--version', cwd=environment).strip()} printed a PDF with:")
    for library in LIBRARIES:
        files = [file for file in loaded if file.name.startswith(f"lib{library}.so")]
        if [file.parent for file in files] != [environment / "lib"]:
            sys.exit(f"{library} should come from {environment}, but the worker had {files or 'none'}.")
        print(f"    {files[0]}", flush=True)


def newest_python() -> str:
    packages = json.loads(run("micromamba", "search", "--json", *CONDA_FORGE, "python", cwd=ROOT))["result"]["pkgs"]
    releases: list[str] = [package["version"] for package in packages if re.fullmatch(r"[\d.]+", package["version"])]
    return max(releases, key=lambda version: [int(part) for part in version.split(".")])


def check_environment_file(environment: Path) -> None:
    run("micromamba", "create", "--yes", "--prefix", environment, *CONDA_FORGE, "--file", "environment.yml", cwd=ROOT)
    check_prints_with_its_own(environment)


def check_newest_python(environment: Path) -> None:
    version, python = newest_python(), environment / "bin" / "python"
    # The compiler is for dependencies that have no wheel for this Python yet.
    packages = [f"python={version}", "pango", "harfbuzz", "c-compiler"]
    run("micromamba", "create", "--yes", "--prefix", environment, *CONDA_FORGE, *packages, cwd=ROOT)
    install = [*UV, "pip", "install", "--python", python, f"{ROOT}[dev]", "--reinstall-package", "rulepress"]
    run("micromamba", "run", "--prefix", environment, *install, cwd=ROOT)
    check_prints_with_its_own(environment)
    left_out = [f"--ignore-glob=tests/{tests}" for tests in (BROWSER_TESTS, *SLOW_TESTS)]
    report = run(python, *PYTEST, *left_out, cwd=ROOT)
    print(f"On Python {version}: {report.splitlines()[-1]}")


if __name__ == "__main__":
    if not shutil.which("micromamba"):
        sys.exit(
            "This needs micromamba on the PATH. Install it with your package manager (brew install micromamba), "
            'or as "Micromamba Installation" in the Mamba manual says.'
        )
    os.environ.pop("PYTHONPATH", None)  # the installed copy is the one to test
    with tempfile.TemporaryDirectory() as temporary:
        check_environment_file(Path(temporary).resolve() / "as-written")
        check_newest_python(Path(temporary).resolve() / "newest")
