"""Follow a page of the docs as a reader would, in the working folder.

- A fenced block whose first line is a comment with a path (`# races/kirin.yaml`, `{# templates/sheet.html #}`,
  `/* templates/style.css */`) is written there. After the path, `(add to the end)` appends it.
- In a `console` block, each `$ rulepress …` is run, and `$ cd …` is followed. The lines under a command have to be
  in its output in that order, spacing aside. `…` stands for any words. A command has to fail if an error is shown
  under it, and to succeed otherwise. Commands that wait for Ctrl-C are left out.
"""

import os
import re
import shlex
from pathlib import Path

_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_NAMED = re.compile(
    r"(?:#|\{#|/\*|<!--) ([\w./-]+\.(?:yaml|yml|csv|json|html|css|md))( \(add to the end\))?(?::.*| \S+)?\n"
)
_FAILURE = re.compile(r"\berror: |^FAILED ", re.MULTILINE)


def run_page(page, run):
    """`run` is the fixture of that name. Gives the commands that were run."""
    commands = []
    for language, body in _BLOCK.findall(Path(page).read_text(encoding="utf-8")):
        if language == "console":
            for step in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, _, shown = step.partition("\n")
                commands += [command] * _run_command(command, shown, run)
        elif named := _NAMED.match(body):
            file = Path(named[1])
            file.parent.mkdir(parents=True, exist_ok=True)
            assert file.exists() or not named[2], f"There is no {file} to add to."
            with file.open("a" if named[2] else "w", encoding="utf-8") as stream:
                stream.write(body[named.end() :])
    return commands


def _run_command(command, shown, run):
    program, *arguments = shlex.split(command, comments=True)
    if program == "cd":
        os.chdir(*arguments)
    if program != "rulepress" or "--watch" in arguments or arguments[:1] == ["serve"]:
        return False
    ran = run(*arguments)
    told = f"$ {command}\n{ran.text}"
    assert bool(ran.status) == bool(_FAILURE.search(shown)), f"It ended with status {ran.status}:\n{told}"
    # A terminal would show the two streams mixed, so each keeps its own order.
    streams = [[_squeezed(line) for line in stream.splitlines()] for stream in (ran.out, ran.err)]
    for line in filter(None, map(_squeezed, shown.splitlines())):
        pattern = re.compile(".*".join(map(re.escape, line.split("…"))))
        matches = ((lines, at) for lines in streams for at, each in enumerate(lines) if pattern.fullmatch(each))
        lines, at = next(matches, (None, 0))
        assert lines is not None, f"The page shows a line that is not there:\n{line}\n\n{told}"
        del lines[: at + (line != "…")]
    return True


def _squeezed(line):
    return " ".join(line.replace("\\", "/").split())
