"""A procedure as numbered steps, and an example as a story."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ...examples import Example, Worked, worked
from ...formula import Formula, condition_met, noting_unworded
from ...problems import RulepressError
from ...procedure import Thrown
from ...reading import Map, Seq
from ...record import change_words, cost_words, has_own_words, limit_words, procedure_steps
from ...schema import label_of
from ...words import say, sentence
from ..chapters import unless_outdated
from ..prose import markdown
from ..templating import View
from .audience import Audience
from .entries import Page
from .plain import Plain
from .rules import ProcedureView

_DICE = re.compile("\ue000(\\d+)\ue001")  # holds the place of some dice while the words are read as Markdown
_ONE_PARAGRAPH = re.compile(r"<p>((?:(?!</?p>).)*)</p>\s*", re.DOTALL)


def steps_of(page: Page) -> list[Any]:
    """Each has `id`, `number`, `name` and `text`."""
    if not isinstance(page, ProcedureView):
        return []
    steps = list(_written_steps(page) if "how" in page._data else _worded_steps(page))
    return [Plain(id=key, number=at, name=name, text=text) for at, (key, name, text) in enumerate(steps, 1)]


def _written_steps(page: ProcedureView) -> Iterator[tuple[str, str, Markup]]:
    for key, step in page._data["how"].items():
        with unless_outdated(page._ruleset, step.place_of("text")):
            if condition_met(step, page._scope):
                text = Formula(step["text"], step.place_of("text"))
                yield key, step.get("name", ""), _run_in(_prose(page._said(text), text))


def _worded_steps(page: ProcedureView) -> list[tuple[str, str, Markup]]:
    """Steps that cannot all be worded give way to the editor's own words."""
    with noting_unworded() as unworded:
        steps = list(procedure_steps(page._ruleset, page.id))
    if unworded and has_own_words(page._data):
        return []
    lines = [(each.id, each.label, each.text) for each in steps]
    if changes := change_words(page._ruleset, page.id):
        lines.append(("changes", say("What changes"), changes))
    offers: list[Any] = page.follow_ups
    if lines and offers:
        names = "; ".join(_offer(page, each) for each in offers)
        lines.append(("follow_ups", say("What may follow"), sentence(names)))
    return [(key, name, Markup.escape(text)) for key, name, text in lines]


def _offer(page: ProcedureView, offer: Any) -> str:
    terms = "; ".join(filter(None, (words(page._ruleset, page.id, offer.id) for words in (limit_words, cost_words))))
    return f"{offer.name} ({terms})" if terms else str(offer.name)


def examples_for(page: Page) -> list[Example]:
    """Those that may print for an entry, the best first."""
    ruleset = page._audience.ruleset
    written = page._data.get("examples", {}).items()
    shown = [Example(ruleset, page.kind, page.id, key, each) for key, each in written if not each.get("hidden")]
    return [each for each in shown if "story" in each.written] + [
        each for each in shown if "story" not in each.written and "text" in each.written
    ]


def story_of(example: Example, audience: Audience) -> View | None:
    """Nothing if a fork's rules have made it untrue, or it rolls what is secret."""
    named = audience.ruleset.find("procedure", example.written.get("procedure", ""))
    if (named and not audience.may_see("procedure", named)) or (run := worked(example)) is None:
        return None
    if problems := run.story_problems():
        raise RulepressError(problems)
    try:
        return _story(run, audience) if "story" in example.written else _plain_example(run)
    except RulepressError:
        return None


def _story(run: Worked, audience: Audience) -> View:
    written, example = run.example.written, run.example
    pages = [ProcedureView("procedure", example.entry, audience)] if run.how else []
    lines = ((step, _told(run, run.how[step.id], "story")) for page in pages for step in steps_of(page))
    figures = ((name, run.story.figure(Formula(name, place))) for name, place in written.get("tally", Seq()).placed())
    values = example.ruleset.entries["value"]
    return Plain(
        id=example.id,
        name=written.get("name", ""),
        is_story=True,
        scene=_told(run, written, "story"),
        steps=[Plain(id=step.id, number=step.number, text=_run_in(line)) for step, line in lines if line],
        ending=_told(run, written, "ending"),
        tally=[
            Plain(id=name, name=figure[0] or label_of(name.rpartition(".")[2], values.get(name)), text=figure[1])
            for name, figure in figures
            if figure
        ],
    )


def _plain_example(run: Worked) -> View:
    """Its words, its dice, and what the roll tells."""
    written, roll = run.example.written, run.roll
    thrown = [Thrown(pool, faces) for pool, faces in roll.dice.items() if faces] if roll else []
    dice = Markup(" ").join(
        Markup('<span class="pool">{} {}</span>').format(label_of(each.pool), _drawn(each)) for each in thrown
    )
    paragraph = Markup("<p>{}</p>")
    return Plain(
        id=run.example.id,
        name=written.get("name", ""),
        is_story=False,
        scene=paragraph.format(written.get("text", "")),
        steps=[],
        ending=(paragraph.format(dice) if dice else Markup())
        + (paragraph.format(" ".join(map(_closed, roll.told))) if roll else ""),
        tally=[],
    )


def _closed(sentence: str) -> str:
    return f"{sentence}." if sentence[-1:].isalnum() else sentence


def _told(run: Worked, data: Map, key: str) -> Markup:
    text = Formula.at(data, key)
    if text is None or (pieces := run.story.told(text)) is None:
        return Markup()
    words = "".join(f"\ue000{at}\ue001" if isinstance(each, Thrown) else each for at, each in enumerate(pieces))
    dice = {str(at): _drawn(each) for at, each in enumerate(pieces) if isinstance(each, Thrown)}
    return Markup(_DICE.sub(lambda found: dice.get(found[1], ""), str(_prose(words, text))))


def _drawn(dice: Thrown) -> Markup:
    die = Markup('<span class="thrown" data-pool="{0}" data-face="{1}">{1}</span>')
    return Markup(" ").join(die.format(dice.pool, face) for face in dice.faces)


def _prose(words: str, source: Formula) -> Markup:
    return markdown(words, source.place and Path(source.place.file))


def _run_in(html: Markup) -> Markup:
    """A lone paragraph loses its tags, so that it can follow a name on its line."""
    return Markup(found[1]) if (found := _ONE_PARAGRAPH.fullmatch(html)) else html
