"""The entries that a record holds: those that her file lists, and those that come with them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from .. import limits
from ..formula import tree, walk
from ..ids import to_id, to_number
from ..problems import Place, RulepressError
from ..reading import FieldPath, Map, Seq
from ..ruleset import Formula, Ruleset, selector_node
from ..schema import Rules
from .drafts import Draft

GRANTED = "granted"


@dataclass(eq=False)
class Holding:
    kind: str
    id: str
    origin: str = "bought"
    level: int = 1
    note: str | None = None
    answers: dict[str, Seq] = field(default_factory=dict)
    place: Place | None = None
    path: FieldPath | None = None  # where the file lists it, if it does
    giver: "Holding | None" = None
    also_listed: bool = False  # granted, and listed as if it were bought


def answer_meaning(ruleset: Ruleset, choice: Map, word: str) -> Any:
    """What an answer stands for: an option's id, a number, an entry's (kind, id), or else just the word.

    It goes by the kinds that `from` mentions and not by working `from` out, which may depend on what is granted.
    """
    if "options" in choice:
        named = {to_id(option["name"]): name for name, option in choice["options"].items() if "name" in option}
        return to_id(word) if to_id(word) in choice["options"] else named.get(to_id(word), to_id(word))
    if (number := to_number(word)) is not None:
        return number
    for node in (node for text in choice.get("from", ()) for node in walk(selector_node(text))):
        kinds = [ruleset.kind_called(node.kind)] if isinstance(node, tree.Every) else []
        kinds += [kind for kind, _ in ruleset.names.get(node.id, ())] if isinstance(node, tree.Name) else []
        for kind in kinds:
            if name := ruleset.find(kind, word):
                return kind, name
    try:
        return ruleset.locate(word)
    except RulepressError:
        return word


def picked_options(ruleset: Ruleset, holding: Holding) -> Iterator[tuple[str, str, Map]]:
    """Each option that is picked, as often as it is: its choice's id, its own id and its fields."""
    for name, choice in ruleset.entries[holding.kind][holding.id].get("choices", {}).items():
        for answer in holding.answers.get(name, ()) if "options" in choice else ():
            if (option := answer_meaning(ruleset, choice, answer.get("id", ""))) in choice["options"]:
                yield name, option, choice["options"][option]


class Gatherer:
    """`holds` judges a grant's condition, given what is held so far."""

    def __init__(
        self, ruleset: Ruleset, draft: Draft, holds: Callable[[Formula, Holding, list[Holding]], bool]
    ) -> None:
        self.ruleset = ruleset
        self.draft = draft
        self.holds = holds
        self.held: list[Holding] = []
        self.loose_answers = dict(draft.data.get("choices", {}))
        self.conditional: list[tuple[Formula, Holding]] = []

    def gather(self) -> list[Holding]:
        for key, rules in self.ruleset.own_fields(self.draft.type).items():
            found = self._listed(self.draft.data.get(key, rules.get("default")), rules, (key,))
            # In the order of their ids, so that the order of a list changes nothing.
            for holding in sorted(found, key=lambda holding: holding.id):
                self._take(holding)
        done = 0
        while True:
            while done < len(self.held):
                self._follow(self.held[done])
                done += 1
            due = [each for each in self.conditional if self.holds(each[0], each[1].giver or each[1], self.held)]
            if not due:
                return self.held
            for each in due:
                self.conditional.remove(each)
                self._grant(each[1])

    def _listed(self, value: Any, rules: Rules, path: FieldPath) -> Iterator[Holding]:
        if value is None:
            return
        if rules["type"] == "holding":
            kind, name = self.ruleset.locate(value["id"], rules.get("kind"))
            yield _holding(kind, name, rules.get("origin", "bought"), value, value.place_of("id"), path)
        elif rules["type"] == "list":
            for index, item in enumerate(value):
                yield from self._listed(item, rules["schema"], (*path, index))
        elif rules["type"] == "dict":
            for key, item in value.items():
                yield from self._listed(item, rules.get("valuesrules") or rules["schema"][key], (*path, key))

    def _take(self, holding: Holding) -> None:
        """The same id listed again, with nothing said of it, is one more level."""
        last = self.held[-1] if self.held else None
        is_bare = not (holding.note or holding.answers or holding.giver)
        if is_bare and last and (last.kind, last.id, last.origin) == (holding.kind, holding.id, holding.origin):
            last.level += holding.level
            last.place = holding.place
            return
        if len(self.held) >= limits.HELD:
            raise RulepressError(f"This record passes the limit of {limits.HELD:,} held entries.", holding.place)
        self.held.append(holding)

    def _follow(self, holding: Holding) -> None:
        entry = self.ruleset.entries[holding.kind][holding.id]
        choices = entry.get("choices", {})
        for name in choices:
            if name not in holding.answers and name in self.loose_answers:
                holding.answers[name] = self.loose_answers.pop(name)
        for feature in (entry, *(option for _, _, option in picked_options(self.ruleset, holding))):
            for grant in feature.get("grants", ()):
                granted = _holding(
                    *self.ruleset.locate(grant["id"]), grant.get("origin", GRANTED), grant, holding.place
                )
                granted.giver = holding
                if condition := Formula.at(grant, "if"):
                    self.conditional.append((condition, granted))
                else:
                    self._grant(granted)
        for name, choice in choices.items():
            for index, answer in enumerate(holding.answers.get(name, ()) if choice.get("grant") else ()):
                if isinstance(meaning := answer_meaning(self.ruleset, choice, answer.get("id", "")), tuple):
                    path = (*answers_path(self.draft, holding, name), index)
                    granted = _holding(meaning[0], meaning[1], GRANTED, answer, answer.place_of("id"), path)
                    granted.giver = holding
                    self._grant(granted)

    def _grant(self, granted: Holding) -> None:
        giver = granted.giver
        while giver:
            if (giver.kind, giver.id) == (granted.kind, granted.id):
                return  # entries that grant each other
            giver = giver.giver
        twin = next((each for each in self.held if (each.kind, each.id) == (granted.kind, granted.id)), None)
        if twin is None or self.ruleset.entries[granted.kind][granted.id].get("levels", 1) > 1:
            self._take(granted)
        elif twin.giver is None:
            # She may list what she is given, to add a note or an answer. It is still the one that she is given.
            twin.origin, twin.giver, twin.also_listed = granted.origin, granted.giver, True
            twin.note = twin.note or granted.note
            twin.answers = granted.answers | twin.answers


def answers_path(draft: Draft, holding: Holding, choice: str) -> FieldPath:
    """Where the file has, or would have, the answers to one of a holding's choices."""
    loose = draft.data.get("choices", {})
    if choice in holding.answers:
        at_top = holding.answers[choice] is loose.get(choice)
    else:
        at_top = holding.path is not None and len(holding.path) == 1
    return ("choices", choice) if at_top or holding.path is None else (*holding.path, "choices", choice)


def _holding(
    kind: str, name: str, origin: str, said: Map, place: Place | None, path: FieldPath | None = None
) -> Holding:
    return Holding(
        kind, name, origin, said.get("level", 1), said.get("note"), dict(said.get("choices", {})), place, path
    )
