"""The YAML parser's complaints, said again as causes that an editor can act on."""

import re

from ..problems import Place, RulepressError

_QUOTE_IT = "Put straight quotes around the whole text."
_CONFLICT = re.compile(r"^(<{7} |={7}$|>{7} )", re.MULTILINE)
_KEY_AND_VALUE = re.compile(r"\s*(?:- )?[^\s:#][^:#]*: +(.*)")


def explain(error: Exception, text: str, file: str) -> RulepressError:
    lines = text.split("\n")
    complaint = f"{getattr(error, 'context', '')} {getattr(error, 'problem', '')}"

    def place(name: str) -> Place | None:
        mark = getattr(error, name, None)
        return Place(file, min(mark.line + 1, len(lines)), mark.column + 1) if mark else None

    stopped = place("problem_mark") or Place(file)
    started = place("context_mark") or stopped
    if fence := next((number for number, line in enumerate(lines, 1) if line.startswith("```")), None):
        return RulepressError("This line of backticks is not YAML. Delete it, and its twin.", Place(file, fence))
    if conflict := _CONFLICT.search(text):
        marker = Place(file, text.count("\n", 0, conflict.start()) + 1)
        return RulepressError(
            "This is a marker from an unfinished merge. Keep one side and delete the markers.", marker
        )
    return RulepressError(*_cause(complaint, lines, started, stopped), code="syntax")


def _cause(complaint: str, lines: list[str], started: Place, stopped: Place) -> tuple[str, Place]:
    line = lines[stopped.line - 1]
    here = line[stopped.column - 1 : stopped.column]
    if here == "\t" or "\t" in line[: len(line) - len(line.lstrip())]:
        return "There is a tab here. YAML indents with spaces only.", stopped._replace(column=line.index("\t") + 1)
    if "escape" in complaint or "hexdecimal" in complaint:
        return "Inside double quotes a backslash is special. Use single quotes.", stopped
    if "quoted scalar" in complaint:
        return "This quote is never closed.", started
    if "flow" in complaint and here not in ("*", "&", "%", "@", "`"):
        opener = lines[started.line - 1][started.column - 1 : started.column]
        if closer := {"[": "]", "{": "}"}.get(opener):
            return (
                f"This '{opener}' needs a closing '{closer}', with a comma between items. Quote any sentence.",
                started,
            )
        return "An item is missing here, or a bracket above was never closed.", stopped
    if "simple key" in complaint:
        return "This line needs a colon and a space after its key, or more indent to continue the line above.", started
    if "mapping values" in complaint:
        return _stray_colon(line, lines[: stopped.line - 1], stopped)
    if any(
        word in complaint for word in ("any token", "alias", "anchor", "a tag", "directive", "block scalar", "flow")
    ):
        return f"Text cannot start with this sign unless it is quoted. {_QUOTE_IT}", started
    if "sequence entries" in complaint:
        return "A list starts on the line below its key, or goes in [brackets].", stopped
    if line[: stopped.column - 1].strip(" -"):
        return f"The value seemed to end before this point. {_QUOTE_IT}", stopped
    return "This line is not indented like the lines that it belongs with.", stopped


def _stray_colon(line: str, above: list[str], stopped: Place) -> tuple[str, Place]:
    if (pair := _KEY_AND_VALUE.match(line)) and pair.start(1) < stopped.column:
        curly = " Curly quotes do not count as quotes." if pair[1][:1] in "“‘„" else ""
        return f"A colon inside text is read as a new key. {_QUOTE_IT}{curly}", stopped
    for number in range(len(above), 0, -1):
        if (previous := above[number - 1].strip()) and not previous.startswith("#"):
            if ": " in previous or previous.startswith("- "):
                break
            return "This line needs a colon and a space after its key.", Place(stopped.file, number)
    return "This line is indented under one that already has a value. Line it up, or quote the text.", stopped
