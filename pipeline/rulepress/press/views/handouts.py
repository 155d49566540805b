"""A handout as the parts that its template prints."""

from typing import Any

from ...formula import Formula
from ...problems import RulepressError
from ...record import Record
from ..handouts import Handout, Section
from ..prose import links_in, markdown
from ..templating import View
from .audience import Audience
from .plain import Plain
from .rolls import odds_view
from .rules import pages_of


def handout_view(handout: Handout, audience: Audience) -> View:
    parts, links = [], links_in("\n\n".join(each.text for each in handout.sections if each.sort == "text"))
    for section in handout.sections:
        try:
            parts += _parts(section, handout, audience, links)
        except RulepressError as error:
            raise RulepressError(error.at(section.place)) from None
    return Plain(title=handout.title, parts=parts, has_heading=handout.has_heading)


def _filled(section: Section, game: Record) -> str:
    lines = enumerate(section.text.split("\n"), section.place.line)
    return "\n".join(Formula(line, section.place._replace(line=number)).filled(game.scope) for number, line in lines)


def _parts(section: Section, handout: Handout, audience: Audience, links: dict[str, Any]) -> list[View]:
    ruleset, sort = audience.ruleset, section.sort
    contents: list[object]
    if sort == "text":
        contents = [markdown(_filled(section, Record.blank(ruleset)), handout.path, first_heading=1, links=links)]
    elif sort in ("odds", "chart"):
        question, _, outputs = section.text.partition("--of")
        words = question.split()
        named = [word for word in words if "=" not in word]
        inputs = dict(word.split("=", 1) for word in words if "=" in word)
        if not audience.may_see("procedure", ruleset.find("procedure", " ".join(named)) or ""):
            return []
        odds = odds_view(audience, " ".join(named), outputs.replace(",", " ").split(), **inputs)
        contents = [odds.titled(odds.name, odds.given(inputs), as_chart=sort == "chart")]
    elif sort == "page":
        contents = [None]
    else:
        kind, name = ruleset.locate(section.text, "table" if sort == "table" else None)
        contents = list(pages_of(kind, audience, [name]))
    return [Plain(sort="odds" if sort == "chart" else sort, content=each, gm_only=section.gm_only) for each in contents]
