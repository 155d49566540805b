"""`roll --then`: from its words to a follow-up, whose it is, and its inputs and dice."""

import shlex
from typing import Any

from .. import play
from ..ids import to_id
from ..problems import RulepressError, listed
from ..procedure import FollowUp, Roll, applied_ids, follow, offers_in
from ..record import Record
from ..ruleset import dice_names, plan_of
from .arguments import pairs
from .casting import input_meant
from .tables import AtTable
from .telling import as_typed


def split(words: str) -> list[str]:
    try:
        reader = shlex.shlex(words, posix=True)
        reader.whitespace_split, reader.commenters, reader.escape = True, "", ""  # a backslash is part of a path
        return list(reader)
    except ValueError:  # a lone apostrophe
        return words.split()


def then(previous: Roll, name: str, words: list[str], seed: int | None) -> Roll:
    """A word names dice if it starts with `dice.`, or is the name of a pool and of no input that is still open."""
    given: dict[str, Any] = pairs([word for word in words if "=" in word], "INPUT=VALUE")
    bare, after = [word for word in words if "=" not in word], previous.after
    offers = [(part, each) for part, each in offers_in(previous, ()) if each.id == to_id(name)]
    if not offers or after is None:
        return follow(previous, name)
    table = AtTable(after.ruleset, after.party, [each for each in after.records.values() if each.type != "party"])
    part, offer = _whose(previous, offers, bare, table)
    if (part, offer) not in offers_in(previous, applied_ids(after)):
        raise RulepressError(f"This roll has been applied already. To take '{offer.id}', undo it first.")
    plan = plan_of(after.ruleset, offer.procedure)
    roles: dict[str, Record] = {}
    for role in (each for each in offer.asks if each in plan.roles and (each in given or bare)):
        if len(people := table.called(given.pop(role) if role in given else bare.pop(0))) > 1:
            raise RulepressError(f"Name one at a time for '{offer.id}'.", code="wrong_choice")
        roles[role] = people[0]
    seated = {role: after.records[key] for role, key in offer.roles.items()} | roles
    settled = {key: value for key, value in offer.inputs.items() if key not in offer.asks}
    for word in bare:
        asks = [each for each in offer.asks if each in plan.inputs]
        given |= input_meant(word, after.ruleset, plan, settled | given, seated, asks) or pairs([word], "INPUT=VALUE")
    if offer.open_questions(given):
        raise RulepressError(unanswered(previous, part, offer), code="missing_field")
    pools = set(dice_names(after.ruleset, plan.id)) - {key for key in plan.inputs if offer.inputs.get(key) is None}
    typed = {
        key.removeprefix("dice."): given.pop(key) for key in list(given) if key.startswith("dice.") or key in pools
    }
    return follow(previous, name, given, dice=typed, seed=seed, roles=roles, part=part)


def unanswered(roll: Roll, part: int | None, offer: FollowUp) -> str:
    assert roll.after
    inputs = plan_of(roll.after.ruleset, offer.procedure).inputs
    asked = listed(inputs[name].label.lower() for name in offer.open_questions({}) if name in inputs)
    return f"This roll is not finished. Say which {asked}: rulepress roll --then '{as_typed(roll, part, offer)}'"


def _whose(
    roll: Roll, offers: list[tuple[int | None, FollowUp]], bare: list[str], table: AtTable
) -> tuple[int | None, FollowUp]:
    """It takes her name out of the words."""
    assert roll.after
    owners = {roll.whose(part): (part, offer) for part, offer in offers if part is not None}
    if owners and bare and table.knows(bare[0]):
        named = table.called(bare.pop(0))[0]
        if named.draft.key not in owners:
            raise RulepressError(f"'{offers[0][1].id}' is not on offer for {named.label}.", code="unmet")
        return owners[named.draft.key]
    if len(offers) > 1:
        names = listed((play.typed_name(roll.after.records[key]) for key in owners if key), "or")
        raise RulepressError(f"Say whose '{offers[0][1].id}' it is, after its name: {names}.", code="missing_field")
    return offers[0]
