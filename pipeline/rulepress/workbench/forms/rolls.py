"""A procedure's form, for a roll or for its odds: who takes part, its inputs, and what is switched on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from flask import request
from werkzeug.datastructures import MultiDict

from ...actions import AskedInput, Description, asked_input, descriptions
from ...formula import condition_met, shown
from ...ids import to_id, to_number
from ...play import combatants, is_out
from ...record import Record, situational_words
from ...ruleset import Ruleset, dice_names, plan_of
from ...schema import label_of
from ..bench import bench
from .controls import Option, as_text

EVERYONE = "*"
_SHORTEST_SLIDER = 12
_FITS_HALF = 13  # letters


@dataclass
class Prompt:
    """With no options it is typed in. Left empty, it comes to what is `usual`."""

    id: str
    name: str
    label: str
    help: str = ""
    value: str = ""
    usual: str = ""
    options: list[Option] | None = None
    is_needed: bool = False
    is_whole: bool = False
    low: Any = None
    high: Any = None
    slider: tuple[int, int, int] = (0, 0, 0)  # its ends, and where it stands

    @property
    def unanswered(self) -> str:
        """The option that leaves it empty."""
        return self.usual if self.usual == "Nobody" else f"Default ({self.usual})"

    @property
    def is_wide(self) -> bool:
        """Whether half a narrow panel would cut one of its options short."""
        labels = [*(each.label for each in self.options or ()), *[self.unanswered] * (not self.is_needed)]
        return self.options is not None and any(len(each) > _FITS_HALF for each in labels)


def procedures_of(ruleset: Ruleset) -> dict[str, Description]:
    """Those that are in play, with each group together."""
    scope = Record.blank(ruleset).scope
    found = [
        each
        for name, each in descriptions(ruleset, "procedure").items()
        if condition_met(ruleset.entries["procedure"][name], scope)
    ]
    return {each.id: each for each in sorted(found, key=lambda each: each.group)}


def chosen_procedure(ruleset: Ruleset, *, has_people: bool, said: MultiDict[str, str] | None = None) -> str | None:
    """The one that was asked for. At first, one that rolls dice, suits who is here, and is most leant on by others."""
    offered = procedures_of(ruleset)
    if (asked := (request.values if said is None else said).get("procedure")) in offered:
        return asked
    written = ruleset.entries["procedure"]

    def standing(name: str) -> tuple[bool, bool, int]:
        steps = (step for each in written for step in plan_of(ruleset, each).uses)
        needs_people = any(not role.optional for role in plan_of(ruleset, name).roles.values())
        return (
            bool(dice_names(ruleset, name)),
            needs_people == has_people,
            sum(step.procedure == name for step in steps),
        )

    return max(offered, key=standing, default=None)


def members_of(table: Record | None) -> list[Record]:
    return list(dict.fromkeys([*combatants(table), table])) if table else []


def key_of(record: Record) -> str:
    """A copy goes by its encounter's file and its handle."""
    key = bench().folder.key_of(record.file) if record.file else ""
    return f"{key}#{record.draft.inside[-1]}" if record.draft.inside else key


class RollForm:
    """Its fields are named with a `prefix`, so that what was said for one procedure is not heard by another."""

    def __init__(
        self, ruleset: Ruleset, procedure: str, prefix: str | None = None, said: MultiDict[str, str] | None = None
    ) -> None:
        self.ruleset = ruleset
        self.plan = plan_of(ruleset, procedure)
        self.prefix = prefix or procedure
        self.said = request.values if said is None else said
        self.roles: dict[str, Record] = {}
        self.several: dict[str, list[Record]] = {}  # a role that the whole party takes. `roles` has the first.
        self.inputs: dict[str, Any] = {}
        self.who: list[Prompt] = []
        self.questions: list[Prompt] = []
        self.switch_options: list[Option] = []
        self.switches: list[str] = []
        self.pools = [
            Prompt(name, key, label_of(name), value=self.said.get(key, ""))
            for name in dice_names(ruleset, procedure)
            for key in [f"{self.prefix}.dice.{name}"]
        ]

    @property
    def dice(self) -> dict[str, str]:
        return {pool.id: pool.value for pool in self.pools if pool.value.strip()}

    @property
    def open_questions(self) -> list[Prompt]:
        return [each for each in self.questions if each.is_needed and not each.value]

    def name_dice(self, throws: Mapping[str, str]) -> None:
        for pool in self.pools:
            pool.usual = throws.get(pool.id, "")

    def cast(self, members: list[Record], *, or_everyone: bool = False) -> "RollForm":
        """Until someone is picked, the first role takes whoever can act, and the next that is needed takes a foe."""
        characters = [each for each in members if each.type == "character"]
        for number, (role, written) in enumerate(self.plan.roles.items()):
            suited = {key_of(each): each for each in members if written.record in self.ruleset.lineage(each.type)}
            if written.record == "party":
                self.roles |= dict(zip([role], suited.values(), strict=False))
                continue
            name, is_needed, is_first = f"role.{number}", not written.optional, role == self.plan.people[0]
            options = [Option(each, record.label) for each, record in suited.items()]
            if or_everyone and is_first and len(characters) > 1 and key_of(characters[0]) in suited:
                options.append(Option(EVERYONE, "The whole party"))
            key = self.said.get(name)
            if key not in (*(each.value for each in options), *[""] * written.optional):
                key = self._likeliest(suited) if is_first or is_needed else ""
            if key == EVERYONE:
                self.roles[role], self.several[role] = characters[0], characters
            elif key:
                self.roles[role] = suited[key]
            if suited or is_needed:
                question = Prompt(role, name, written.label, value=key or "", options=options)
                question.usual, question.is_needed = "Nobody", is_needed and bool(suited)
                self.who.append(question)
        self._offer_switches()
        return self

    def _likeliest(self, suited: Mapping[str, Record]) -> str:
        seated = [each for each in self.roles.values() if each.type != "party"]

        def standing(key: str) -> tuple[bool, ...]:
            record = suited[key]
            return record in seated, is_out(record), any(record.type == each.type for each in seated)

        return min(suited, key=standing, default="")

    def ask_who(self, role: str, people: list[Record]) -> None:
        suited, name = {key_of(each): each for each in people}, f"{self.prefix}.role.{role}"
        key = said if (said := self.said.get(name, "")) in suited else next(iter(suited), "")
        options = [Option(each, record.label) for each, record in suited.items()]
        self.who.append(Prompt(role, name, self.plan.roles[role].label, value=key, options=options, is_needed=True))
        self.roles |= {role: suited[key]} if key else {}

    def _offer_switches(self) -> None:
        said: dict[str, list[str]] = {}
        for record in self.roles.values():
            for words, switch in situational_words(record, record.situational):
                said.setdefault(switch, []).append(words)
        self.switch_options = [Option(switch, "; ".join(dict.fromkeys(words))) for switch, words in said.items()]
        self.switches = [each for each in self.said.getlist("with") if each in said]

    def ask(
        self, settled: Iterable[tuple[str, Any]] = (), *, from_examples: bool = False, usual: Mapping[str, Any] = {}
    ) -> "RollForm":
        """Each input sees those before it. What a follow-up has `settled` is not asked, but for its `usual` answers."""
        self.inputs = dict(settled)
        examples = self.ruleset.entries["procedure"][self.plan.id].get("examples", {}).values()
        for name in self.plan.inputs:
            if name not in self.inputs:
                samples = [each["inputs"][name] for each in examples if name in each.get("inputs", ())]
                asked = asked_input(self.ruleset, self.plan, name, self.inputs, self.roles)
                self.questions.append(question := self._question(asked, samples, usual.get(name)))
                # An example's number only stands in, so that it gives way once the rules have one.
                if from_examples and question.is_needed and not question.value:
                    self.inputs[name] = question.usual = next(iter(samples), shown(max(question.low or 0, 1)))
                    question.slider = _slider(question, samples) if question.is_whole else question.slider
                self.inputs |= {name: question.value} if question.value else {}
        return self

    def _question(self, asked: AskedInput, samples: list[str], start: Any) -> Prompt:
        key = f"{self.prefix}.{asked.id}"
        question = Prompt(
            asked.id, key, asked.name, asked.text, self.said.get(key, "" if start is None else as_text(start)).strip()
        )
        question.usual, question.options = shown(asked.default) if asked.has_default else "", _options(asked)
        question.is_needed, question.low, question.high = asked.is_needed, asked.min, asked.max
        if question.options is not None:
            values = [option.value for option in question.options]
            meant = next((each for each in values if question.value in (each, to_id(each))), "")
            question.value = meant or next(iter(values if question.is_needed else ()), "")
        elif asked.type == "integer":
            question.is_whole, question.slider = True, _slider(question, samples)
        return question


def _options(asked: AskedInput) -> list[Option] | None:
    if asked.type == "boolean":
        return [Option("yes", "Yes"), Option("no", "No")]
    return None if asked.options is None else [Option(as_text(key), name) for key, name in asked.options.items()]


def _slider(question: Prompt, samples: list[str]) -> tuple[int, int, int]:
    """Where the rules give no bound, the worked examples show what size of number is meant."""
    numbers = [abs(int(to_number(text) or 0)) for text in (question.usual, *samples)]
    now = int(to_number(question.value or question.usual) or 0)
    reach = max(_SHORTEST_SLIDER, abs(now), 2 * max(numbers))
    low = int(-reach if question.low is None else question.low)
    return low, int(max(reach, low + 1) if question.high is None else question.high), now
