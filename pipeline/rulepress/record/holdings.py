"""The entries that a record holds: those that her file lists, and those that come with them."""

import dataclasses
from collections.abc import Container, Hashable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from .. import limits
from ..formula import Formula, identity, selector_node, tree, walk
from ..ids import old_spellings, to_id, to_key, to_number
from ..problems import Place, RulepressError
from ..reading import FieldPath, Map, Seq
from ..ruleset import Ruleset
from ..schema import Field, HoldingField
from .basis import laid_over, with_basis
from .drafts import Draft

GRANTED = "granted"


@dataclass(eq=False)
class Holding:
    kind: str
    id: str
    origin: str = "bought"
    level: int = 1
    note: str | None = None
    answers: dict[str, Seq] = dataclasses.field(default_factory=dict)
    place: Place | None = None
    paths: tuple[FieldPath, ...] = ()  # where the file lists it
    giver: "Holding | None" = None
    also_listed: bool = False  # granted, and listed as if it were bought
    field: HoldingField | None = None  # the field that lists it
    given: Map = dataclasses.field(default_factory=Map)  # the fields that she lays over its entry's
    is_written_out: bool = False  # with no entry behind it
    handle: str = ""  # what tells it from the others in its list, if its id does not

    @staticmethod
    def listed(ruleset: Ruleset, said: Map, field: HoldingField, path: FieldPath | None) -> "Holding":
        """As a field has it."""
        is_written_out = "id" not in said
        if is_written_out:
            kind, name, place = field.kind or "", to_id(str(identity(said.get("name", "")))), said.place
        else:
            (kind, name), place = ruleset.locate(said["id"], field.kind), said.place_of("id")
        holding = _holding(kind, name, field.origin, said, place, path)
        holding.field, holding.is_written_out, holding.given.place = field, is_written_out, said.place
        for key in (key for key in said if key in field.parts_given):
            holding.given.put(key, said[key], *said.spots[key])
        if "level" in holding.given:  # a spell's level is its own, and not how often it is taken
            holding.level = 1
        return holding

    @property
    def is_a_thing_apart(self) -> bool:
        """Whether another of the same entry is a second thing, and not a second level."""
        return bool(self.field and self.field.is_counted)

    def data(self, ruleset: Ruleset) -> Map:
        """Its entry's fields, with hers over them."""
        if self.is_written_out:
            return self.given
        entry = ruleset.entries[self.kind][self.id]
        return laid_over(entry, self.given, ruleset.schema_of(self.kind)) if self.given else entry

    @property
    def path(self) -> FieldPath | None:
        return self.paths[0] if self.paths else None

    @property
    def lineage(self) -> tuple[Hashable, ...]:
        return self.kind, self.id, self.path or (self.giver and self.giver.lineage)


class GrantKey(NamedTuple):
    """Which grant to whom, in any gathering."""

    record: str
    givers: tuple[Hashable, ...]
    id: str
    place: Place | None


class Grant(NamedTuple):
    """A holding that waits on a condition."""

    condition: Formula
    giver: Holding
    granted: Holding


def answer_meaning(ruleset: Ruleset, choice: Map, word: str) -> Any:
    """What an answer stands for: an option's id, a number, an entry's (kind, id), or else just the word.

    It goes by the kinds that `from` mentions and not by working `from` out, which may depend on what is granted.
    """
    if "options" in choice:
        named = {
            to_id(identity(option["name"])): name for name, option in choice["options"].items() if "name" in option
        }
        named |= old_spellings(choice["options"])
        return key if (key := to_key(word)) in choice["options"] else named.get(to_id(word), to_id(word))
    if (number := to_number(word)) is not None:
        return number
    kinds: list[str] = []
    for node in (node for text in choice.get("from", ()) for node in walk(selector_node(text))):
        kinds += [ruleset.kind_called(node.kind)] if isinstance(node, tree.Every) else []
        kinds += [kind for kind, _ in ruleset.names.get(node.id, ())] if isinstance(node, tree.Name) else []
        if found := [(kind, name) for kind in kinds if (name := ruleset.find_by_own_name(kind, word))]:
            return found[0]
    if to_id(word) not in ruleset.names and (found := ruleset.find_among(kinds, word)):
        return found[0]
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


def holdings_in(ruleset: Ruleset, value: Any, field: Field, path: FieldPath = ()) -> Iterator[Holding]:
    """All that a field lists, however deep."""
    if value is not None and isinstance(field, HoldingField):
        yield Holding.listed(ruleset, value, field, path)
    elif type(field) is not Field:
        for step, part, inner in field.parts(value):
            yield from holdings_in(ruleset, part, inner, (*path, step))


class Gatherer:
    """Gathers what a record holds, if of her `conditional` grants just those are `given`."""

    def __init__(self, ruleset: Ruleset, draft: Draft, given: Container[GrantKey] = ()) -> None:
        self.ruleset = ruleset
        self.draft = draft
        self.held: list[Holding] = []
        self.conditional: dict[GrantKey, Grant] = {}
        self.loose_answers = dict(draft.data.get("choices", {}))
        data = with_basis(ruleset, draft)
        for key, field in ruleset.own_fields(draft.type).items():
            found = (
                each
                for each in holdings_in(ruleset, data.get(key, field.default), field, (key,))
                if not each.is_written_out
            )
            # In the order of their ids, so that the order of a list changes nothing.
            for holding in sorted(found, key=lambda holding: holding.id):
                self._take(holding)
        followed = judged = 0
        while followed < len(self.held):
            self._follow(self.held[followed])
            if (followed := followed + 1) == len(self.held):
                waiting, judged = list(self.conditional.items())[judged:], len(self.conditional)
                for grant in (grant for key, grant in waiting if key in given):
                    self._grant(grant.granted)

    def _take(self, holding: Holding) -> None:
        """The same id again in one list, with nothing said of it, is one more level."""
        last = self.held[-1] if self.held else None
        is_bare = not (holding.note or holding.answers or holding.giver or holding.given or holding.is_a_thing_apart)
        if is_bare and last and (last.kind, last.id) == (holding.kind, holding.id) and _in_one_list(last, holding):
            last.level += holding.level
            last.paths += holding.paths
            last.place = holding.place
            return
        if len(self.held) >= limits.HELD:
            raise RulepressError(
                f"This record passes the limit of {limits.HELD:,} held entries.", holding.place, code="limit"
            )
        self.held.append(holding)

    def _follow(self, holding: Holding) -> None:
        entry = self.ruleset.entries[holding.kind][holding.id]
        choices = entry.get("choices", {})
        for name in choices:
            for answers in (holding.answers, self.loose_answers) if not name.isascii() else ():
                for old in answers.keys() & old_spellings([name]):
                    answers[name] = answers.pop(old)
            if name not in holding.answers and name in self.loose_answers:
                holding.answers[name] = self.loose_answers.pop(name)
        for feature in (entry, *(option for _, _, option in picked_options(self.ruleset, holding))):
            for grant in feature.get("grants", ()):
                granted = _holding(
                    *self.ruleset.locate(grant["id"], None, grant.place),
                    grant.get("origin", GRANTED),
                    grant,
                    holding.place,
                )
                granted.giver = holding
                if condition := Formula.at(grant, "if"):
                    key = GrantKey(self.draft.key, holding.lineage, granted.id, condition.place)
                    while key in self.conditional:  # an option that is picked twice
                        key = key._replace(givers=(*key.givers, "again"))
                    self.conditional[key] = Grant(condition, holding, granted)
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


def _in_one_list(one: Holding, other: Holding) -> bool:
    return (
        bool(one.path and other.path) and one.paths[0][:-1] == other.paths[0][:-1] and isinstance(one.paths[0][-1], int)
    )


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
        kind,
        name,
        origin,
        said.get("level", 1),
        said.get("note"),
        dict(said.get("choices", {})),
        place,
        (path,) if path else (),
    )
