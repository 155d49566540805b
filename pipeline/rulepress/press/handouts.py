"""A GM's Markdown file, cut at its `:::` lines into text and embedded rules."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from ..files import digest_of
from ..ids import to_id
from ..problems import Place, Problem, Problems, suggest
from ..reading import Map, decode, parse, read_bytes
from ..schema import Field, GroupField, conform, is_near_miss
from .prose import CODE, OPEN_COMMENT, plain_text, without_comments

EMBEDS = ("entry", "entries", "list", "example", "table", "odds", "chart")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
# Lenient about what stands before it, so that a secret is not printed for the sake of an indent.
_DIRECTIVE = re.compile(r"[\s>*+-]*:{3,}\s*(\S*)\s*(.*?)[\s:]*")
_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")
_HEADING = re.compile(r"^# +(.+?)[ #]*$", re.MULTILINE)
_FIELDS = {"ruleset": Field("string"), "title": Field("string"), "gm_only": Field("boolean")}


class Section(NamedTuple):
    sort: str  # text, page, or one of the embeds
    text: str
    gm_only: bool
    place: Place


@dataclass(frozen=True)
class Handout:
    path: Path
    front: Map
    sections: tuple[Section, ...]
    warnings: tuple[Problem, ...] = ()
    secrets: str = ""  # a digest of what is hidden in it

    @property
    def has_secrets(self) -> bool:
        return self.gm_only or any(section.gm_only for section in self.sections)

    def for_players(self) -> "Handout":
        return replace(self, sections=tuple(each for each in self.sections if not each.gm_only))

    @property
    def gm_only(self) -> bool:
        return bool(self.front.get("gm_only"))

    @property
    def body(self) -> tuple[Section, ...]:
        """Its sections, less the heading that gives its title."""
        first = self._first_text if self.has_heading else None
        return tuple(
            each._replace(text=_HEADING.sub("", each.text, count=1)) if each is first else each
            for each in self.sections
        )

    @property
    def _first_text(self) -> Section | None:
        return next((each for each in self.sections if each.sort == "text" and not each.gm_only), None)

    @property
    def _heading(self) -> str | None:
        first = self._first_text
        return plain_text(found[1]) if first and (found := _HEADING.match(first.text.lstrip())) else None

    @property
    def has_heading(self) -> bool:
        return self._heading is not None

    @property
    def title(self) -> str:
        return str(self.front.get("title") or self._heading or self.path.stem.replace("_", " ").replace("-", " "))


def split_front_matter(text: str) -> tuple[str, str]:
    found = _FRONT_MATTER.match(text)
    return (found[0], text[found.end() :]) if found else ("", text)


def read_handout(path: Path, content: bytes | None = None) -> Handout:
    """`content` is the file's, if it has been read already."""
    problems, file = Problems(), str(path)
    text = decode(read_bytes(path) if content is None else content, file, problems).text
    front, skipped = Map(Place(file)), 0
    if found := _FRONT_MATTER.match(text):
        if written := parse("\n" * text.count("\n", 0, found.start(1)) + (found[1] or ""), file, problems):
            front = conform(written, GroupField(fields=_FIELDS), problems, Place(file), path.name)
        text, skipped = text[found.end() :], found[0].count("\n")
    text = without_comments(text)
    if unclosed := OPEN_COMMENT.search(CODE.sub(lambda code: "\n" * code[0].count("\n"), text)):
        line = skipped + 1 + unclosed.string.count("\n", 0, unclosed.start())
        problems.error("This comment never ends. Put '-->' after it.", Place(file, line), "syntax")
    sections = _sections(text.split("\n"), file, skipped + 1, problems)
    problems.raise_errors()
    secrets = digest_of(bool(front.get("gm_only")), [each.text for each in sections if each.gm_only])
    return Handout(path, front, tuple(sections), tuple(problems), secrets)


def _sections(lines: list[str], file: str, first_line: int, problems: Problems) -> list[Section]:
    sections: list[Section] = []
    waiting: list[str] = []
    opened: Place | None = None  # where the GM's part began
    fence = ""  # the marks that opened a block of code

    def end_text(number: int) -> None:
        if "".join(waiting).strip():
            sections.append(Section("text", "\n".join(waiting), bool(opened), Place(file, number - len(waiting))))
        waiting.clear()

    for number, line in enumerate(lines, first_line):
        found = _DIRECTIVE.fullmatch(line[:1000]) if ":::" in line and not fence else None
        if not found:
            if is_near_miss(line) or (":::" in CODE.sub("", line) and not fence):
                message = (
                    "This would be printed for the players. "
                    "Put '::: gm' on a line of its own, and ':::' on another after the secret."
                )
                advice = "Put 'gm_only: true' at the very top, between two lines of '---'."
                problems.error(
                    advice if "only" in line.lower() and "::" not in line else message, Place(file, number), "syntax"
                )
            if marks := _FENCE.match(line):
                fence = marks[1] if not fence else "" if marks[1].startswith(fence) else fence
            waiting.append(line)
            continue
        end_text(number)
        word, rest, place = to_id(found[1]), found[2], Place(file, number)
        if word == "gm" and not opened:
            opened = place
            sections += [Section("text", rest, True, place)] if rest else []
        elif not word and opened:
            opened = None
        elif word == "page" or (word in EMBEDS and rest):
            sections.append(Section(word, rest, bool(opened), place))
        else:
            problems.error(_complaint(word), place)
    end_text(first_line + len(lines))
    if opened:
        problems.error("This part for the GM never ends. Put a line with only ':::' after it.", opened)
    return sections


def _complaint(word: str) -> str:
    if word in EMBEDS:
        return f"Say which {'entries' if word == 'list' else word} to print, after '::: {word}'."
    if word == "gm":
        return "The part for the GM above has not ended. Put a line with only ':::' after it."
    if not word:
        return "This ':::' ends nothing. Only '::: gm' needs an end."
    return f"There is no '::: {word}'.{suggest(word, ('gm', 'page', *EMBEDS))}"
