"""The roll that lies on the table: its dice, what it says, what can follow, and what it would write."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from werkzeug.datastructures import MultiDict

from ... import play
from ...actions import throws_of
from ...files import digest_of
from ...problems import Problem, RulepressError
from ...procedure import Change, FollowUp, Roll, follow, judged_again, offers_in
from ...ruleset import Ruleset, follow_up_layers
from ...schema import label_of
from ..bench import noting
from ..forms.controls import Option
from ..forms.rolls import Prompt, RollForm, key_of
from ..log import Log, Logged, subject_of

_A_COLOUR = re.compile(r"#[0-9a-fA-F]{3,6}|[a-z]+")
_FEW_ANSWERS = 4
_FEW_PEOPLE = 4


class FaceUp(NamedTuple):
    reading: str
    fate: Literal["", "added", "gone"] = ""


class Handful(NamedTuple):
    name: str
    throw: str
    colour: str
    faces: list[FaceUp]


class Telling(NamedTuple):
    name: str
    who: str
    handfuls: list[Handful]
    told: tuple[str, ...]
    ends_part: int | None = None
    id: str = ""


class Offer(NamedTuple):
    follow_up: FollowUp
    part: int | None
    whose: str
    form: RollForm
    colour: str  # of the token that it spends

    @property
    def asked(self) -> list[Prompt]:
        """Its real questions."""
        return [
            *self.form.who,
            *(each for each in self.form.questions if each.id in self.follow_up.asks or each.is_needed),
        ]

    @property
    def answers(self) -> list[Option]:
        """If it asks one thing, which has few answers, each of those is a button."""
        options = self.asked[0].options if len(self.asked) == 1 and not self.form.who else None
        return options if options and len(options) <= _FEW_ANSWERS else []


@dataclass
class Result:
    entry: Logged
    tellings: list[Telling]
    is_applied: bool
    can_go_back: bool = False
    goes_on_in: str = ""  # the later roll, if it has been followed up
    is_judged_again: bool = False
    may_shift: bool = False  # it is for initiative, and has follow-ups
    gist: str = ""
    offers: list[Offer] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    warnings: tuple[str, ...] = ()
    tokens: dict[str, str] = field(default_factory=dict)
    stuck: list[Problem] = field(default_factory=list)

    @property
    def is_crowded(self) -> bool:
        """Then each one's follow-ups are folded away under her own roll."""
        told = {each.ends_part for each in self.tellings}
        owners = {each.part for each in self.offers if each.whose}
        return len(owners) > _FEW_PEOPLE and owners <= told

    @property
    def is_unfinished(self) -> bool:
        return any(each.follow_up.is_due for each in self.offers)


def gist_of(roll: Roll) -> str:
    """The same for two judgings that come to the same."""
    return digest_of([(each.told, [*map(str, each.changes)]) for each in roll.chain])[:16]


def result_of(log: Log, entry: Logged, applied: set[str], said: MultiDict[str, str], later: str) -> Result:
    """One that has been followed up is only told."""
    handfuls = [
        Handful(label_of(name), "", "", [FaceUp(str(each)) for each in faces]) for name, faces in entry.dice.items()
    ]
    result = Result(entry, [Telling(entry.name, entry.who, handfuls, tuple(entry.told))], entry.id in applied)
    with noting([] if result.is_applied else result.stuck):
        made = logged = log.resumed(entry)
        result.tellings = list(_tellings(made))
        if later:
            result.goes_on_in = later
            return result
        result.can_go_back = entry.can_be_taken_back(applied)
        try:
            made = judged_again(logged, applied)
        except RulepressError as error:
            raise RulepressError(
                f"As things now stand, this roll cannot be made. {error.problems[0].message}"
            ) from None
        result.tellings, result.gist = list(_tellings(made)), gist_of(made)
        result.is_judged_again = result.gist != gist_of(logged)
        result.changes, result.warnings = [each for each in made.due(applied) if not each.is_quiet], made.warnings
        result.offers = list(_offers(made, applied, said))
        result.may_shift = bool(result.offers) and any(each.only_sets_initiative for each in made.parts)
        if made.after and made.after.party and any(_token(made, each.id) for each in _written_offers(made)):
            result.tokens = play.glance(made.after.party)[-1].facts
    return result


def _tellings(roll: Roll) -> Iterator[Telling]:
    ends = {each.id: at for at, each in enumerate(roll.parts)}
    for each in roll.chain:
        if each.told or each.dice:
            name = ": ".join(filter(None, (each.name, subject_of(each))))
            left_out = each.asked.left_out if each.asked else ()
            who, told = " and ".join(each.people), (*each.told, *left_out)
            yield Telling(name, who, list(_handfuls(each)), told, ends.get(each.id), each.id)


def _handfuls(roll: Roll) -> Iterator[Handful]:
    for name in dict.fromkeys((*roll.throws, *roll.dice, *roll.dice_left)):  # as they fell
        fallen = roll.dice.get(name, [])
        left, faces, throw = Counter(roll.dice_left.get(name, fallen)), list[FaceUp](), roll.throws.get(name)
        read = throw.reading if throw else str
        for face in reversed(fallen):  # of two alike, it is the earlier that was rerolled
            faces.insert(0, FaceUp(read(face), "" if left[face] > 0 else "gone"))
            left[face] -= 1
        faces += [FaceUp(read(face), "added") for face in left.elements()]
        words = f"total of {throw}" if throw and throw.is_total else str(throw or "")
        if faces:
            yield Handful(label_of(name), words, _colour_of(roll.before.ruleset, name) if roll.before else "", faces)


def _colour_of(ruleset: Ruleset, reference: str) -> str:
    """That of the game's own entry by that name, if it has one."""
    kind, _, name = reference.rpartition(".")
    entries = (ruleset.entries[each].get(name) for each in ruleset.kinds if kind in ("", each))
    colours = (str(each.get("colour", "")) for each in entries if each)
    return next(filter(_A_COLOUR.fullmatch, colours), "")


def _written_offers(roll: Roll) -> list[FollowUp]:
    return [offer for each in roll.history for offer in each.follow_ups]


def _token(roll: Roll, offer: str) -> str:
    if not roll.before or roll.procedure not in roll.before.ruleset.entries["procedure"]:
        return ""
    layers = follow_up_layers(roll.before.ruleset, roll.procedure, offer)
    return next((str(each.written["token"]) for each in layers if "token" in each.written), "")


def _offers(made: Roll, applied: set[str], said: MultiDict[str, str]) -> Iterator[Offer]:
    for part, offer in offers_in(made, applied):
        if made.after and offer.procedure in made.after.ruleset.entries["procedure"]:
            form = offer_form(made, part, offer, said)
            if form.who and not form.who[0].options:
                continue
            roles = {each.id: made.after.records[_keys(made)[each.value]] for each in form.who}
            with suppress(RulepressError):
                if form.pools and not offer.obstacle:
                    trial = partial(follow, made, offer.id, roles=roles, part=part)
                    form.name_dice(throws_of(trial, made))
            whose = made.after.records[key].label if part is not None and (key := made.whose(part)) else ""
            yield Offer(offer, part, whose, form, _colour_of(made.after.ruleset, _token(made, offer.id)))


def _keys(made: Roll) -> Mapping[str, str]:
    return {key_of(each): key for key, each in made.after.records.items()} if made.after else {}


def offer_form(made: Roll, part: int | None, offer: FollowUp, said: MultiDict[str, str]) -> RollForm:
    """For what is left to say. What it asks starts at its usual answer."""
    assert made.after
    prefix = ".".join(str(each) for each in (made.id, offer.id, part) if each is not None)
    form = RollForm(made.after.ruleset, offer.procedure, prefix, said)
    form.roles = {role: made.after.records[key] for role, key in offer.roles.items()}
    for role in (each for each in offer.asks if each in form.plan.roles):
        taken = {each.first.roles.get(role) for each in made.parts}
        table = made.after.party
        others = [each for each in (play.in_turn_order(table) if table else ()) if each.draft.key not in taken]
        form.ask_who(role, sorted(others, key=lambda each: (play.is_out(each), each in form.roles.values())))
    source = made if part is None else made.parts[part]
    form.pools = [pool for pool in form.pools if pool.id not in offer.kept_of(source.dice)]
    usual = {name: value for name, value in offer.inputs.items() if name in offer.asks}
    return form.ask(((name, value) for name, value in offer.inputs.items() if name not in usual), usual=usual)
