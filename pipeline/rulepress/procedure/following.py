"""Go on from a roll: with a follow-up, with one more person's roll, or by judging it again as things now stand."""

from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from operator import eq
from typing import Any

from ..ids import to_id
from ..problems import RulepressError, suggest
from ..record import Record
from ..ruleset import Plan, dice_names, plan_of
from .changes import Change
from .dice import Seed, Tray, typed_faces
from .follow_ups import FollowUp
from .inputs import named_inputs
from .journal import applied_ids
from .participants import Participants
from .rolling import play
from .rolls import Asked, Roll


def follow(
    previous: Roll,
    follow_up: str,
    inputs: Mapping[str, Any] | None = None,
    *,
    dice: Mapping[str, Any] | None = None,
    seed: Seed = None,
    roles: Mapping[str, Record] | None = None,
    part: int | None = None,
) -> Roll:
    """Take one of a roll's follow-ups. If several people are in it, `part` is an index of its `parts`."""
    said = Asked(dict(inputs or {}), {role: each.draft.key for role, each in (roles or {}).items()}, to_id(follow_up))
    if beside := next(filter(None, (role_widened_by(each, said.follow_up) for each in previous.chain)), ""):
        return one_more(previous, replace(said, beside=beside), dice, seed)
    source = previous if part is None else previous.parts[part]
    if previous.has_gone_on_from(source):
        raise RulepressError("That part of the roll has been followed up already.", code="unmet")
    offer = offer_of(source, follow_up)
    is_written_over = offer.same_dice and source.only_sets_initiative
    if (source is not previous or is_written_over) and source.before and source.id in applied_ids(source.before):
        if offer.same_dice and not is_written_over:  # it can no longer go in between
            raise RulepressError(f"This roll has been applied already. To take '{offer.id}', undo it first.")
        plan = _plan(source.before, offer.procedure)
        given, keys = offer.inputs | named_inputs(plan, said.inputs), offer.roles | said.roles
        alone = Asked(given, keys, beside=next(iter(plan.roles), ""), goes_on_from=source.id)
        tray = Tray(typed_faces(dice, dice_names(source.before.ruleset, plan.id)), seed)
        costs = tuple(filter(None, [offer.cost]))
        return and_then(previous, plan.id, alone, _tray_of(source) if is_written_over else tray, costs)
    if source is previous:
        return _follow(previous, offer, said, dice, seed)
    history = previous.history
    later = history[next(at for at, each in enumerate(history) if each is source) + 1 :]
    return _asked_again(_follow(source, offer, said, dice, seed), later)


def offers_in(roll: Roll, applied: Container[str]) -> list[tuple[int | None, FollowUp]]:
    """Each follow-up that is open, with the part that it belongs to if there are several."""
    if len(parts := roll.parts) == 1:
        found: list[tuple[int | None, FollowUp]] = [(None, each) for each in roll.open_follow_ups(applied)]
    else:
        standing = ((at, part) for at, part in enumerate(parts) if not roll.has_gone_on_from(part))
        found = [(at, each) for at, part in standing for each in part.open_follow_ups(applied)]
    widening = {offer.id: offer for each in roll.chain for offer in each.follow_ups if role_widened_by(each, offer.id)}
    return [(at, each) for at, each in found if each.id not in widening] + [(None, each) for each in widening.values()]


def offer_of(roll: Roll, follow_up: str) -> FollowUp:
    offers = {each.id: each for each in roll.follow_ups}
    if (offer := offers.get(to_id(follow_up))) is None:
        hint = suggest(to_id(follow_up), offers) if offers else " It has none."
        raise RulepressError(f"This roll has no follow-up called '{follow_up}'.{hint}", code="unknown_name")
    if offer.obstacle:
        raise RulepressError(offer.obstacle)
    return offer


def role_widened_by(roll: Roll, follow_up: str) -> str:
    """The role that one more person takes by this follow-up, if it is of that sort."""
    if all(each.id != follow_up for each in roll.follow_ups):
        return ""
    roles = _plan(roll.before, roll.procedure).roles
    return next((name for name, role in roles.items() if role.others == follow_up), "")


def _plan(participants: Participants | None, procedure: str) -> Plan:
    assert participants, "only a procedure has follow-ups"
    return plan_of(participants.ruleset, participants.ruleset.require("procedure", procedure))


def _follow(
    previous: Roll,
    offer: FollowUp,
    said: Asked,
    dice: Mapping[str, Any] | None,
    seed: Seed,
    *,
    old: Roll | None = None,
    source: Roll | None = None,
) -> Roll:
    """`old` is what came of it before, whose dice stand. `source` made the offer, if the roll before did not."""
    participants, source = previous.before if offer.same_dice else previous.after, source or previous
    plan = _plan(participants, offer.procedure)
    assert participants
    meant = named_inputs(plan, {key: each for key, each in said.inputs.items() if to_id(key) not in offer.typed_as})
    meant |= {offer.typed_as[to_id(key)]: each for key, each in said.inputs.items() if to_id(key) in offer.typed_as}
    typed = typed_faces(dice, dice_names(participants.ruleset, plan.id))
    costs = (*(previous.costs if offer.same_dice else ()), *offer.spent, *filter(None, [offer.cost]))
    kept = offer.kept_of(source.dice)
    if said.beside:  # the GM may roll for each, after all
        kept = {name: faces for name, faces in kept.items() if name not in typed}
    if offer.kept and (fallen := next((name for name in typed if name in kept), None)):
        raise RulepressError(f"The dice '{fallen}' stay as they fell, so they cannot be typed in for '{offer.id}'.")
    # Where the same dice are judged again, any that are typed in come after those that have fallen.
    faces = {name: [*kept.get(name, ()), *typed.get(name, ())] for name in (*kept, *typed)}
    tray = Tray(
        faces, seed, reused=offer.same_dice or bool(kept), kept={name: source.throws.get(name) for name in kept}
    )
    given, keys = offer.inputs | meant, offer.roles | said.roles
    if old and said.beside:  # dice that were the first person's too are so still, if she has had more since
        shared = {name: faces for name, faces in kept.items() if all(map(eq, faces, old.dice.get(name, ())))}
        old = replace(
            old,
            dice=old.dice | shared,
            throws=old.throws | {name: source.throws[name] for name in shared.keys() & source.throws},
        )
    rolled, _ = play(participants, plan, given, keys, previous.switches, _tray_of(old) if old else tray, costs)
    if unused := next(
        (name for name in typed if name in kept and len(faces.get(name, ())) > len(tray.fallen.get(name, ()))), None
    ):
        raise RulepressError(f"The dice '{unused}' stay as they fell, and '{offer.id}' does not need those typed in.")
    if offer.same_dice:
        return replace(rolled, id=previous.id, earlier=previous.earlier, instead_of=previous, asked=said)
    return replace(rolled, earlier=previous, asked=said)


def one_more(previous: Roll, said: Asked, dice: Mapping[str, Any] | None, seed: Seed, old: Roll | None = None) -> Roll:
    """The same thing reaches one more person, by the follow-up that was last offered for that."""
    name, key = said.follow_up, said.roles.get(said.beside)
    assert previous.after
    if key not in previous.after.records:
        raise RulepressError(f"Say who else it is, as the {said.beside}.", code="missing_field")
    offers = ((roll, each) for roll in reversed(previous.chain) for each in roll.follow_ups if each.id == name)
    source, offer = next(offers, (previous, None))
    if offer is None:
        raise RulepressError(f"This roll does not reach {previous.after.records[key].label}.", code="unmet")
    if any(part.first.roles.get(said.beside) == key for part in previous.parts):
        raise RulepressError(f"{previous.after.records[key].label} is in this roll already.", code="given_twice")
    return _follow(previous, offer, said, dice, seed, old=old, source=source)


def and_then(previous: Roll, procedure: str, said: Asked, tray: Tray, costs: tuple[Change, ...] = ()) -> Roll:
    """Another roll, to be applied with this one."""
    assert previous.after
    plan = _plan(previous.after, procedure)
    keys = previous.after.party_roles(plan) | said.roles
    rolled, _ = play(previous.after, plan, named_inputs(plan, said.inputs), keys, previous.switches, tray, costs)
    return replace(rolled, earlier=previous, asked=said)


def _tray_of(roll: Roll) -> Tray:
    """Dice that it did not need before fall the same way however often it is judged."""
    typed = {name: list(faces) for name, faces in roll.dice.items()}
    return Tray(
        typed,
        int.from_bytes(roll.id.encode(), "big"),
        reused=True,
        kept={name: roll.throws.get(name) for name in typed},
    )


def _asked_again(roll: Roll, later: Iterable[Roll]) -> Roll:
    """What the rules no longer offer is left out, and so is the rest of that person's part."""
    is_passed_over = False
    for old in later:
        if old.asked and (old.asked.beside or not is_passed_over):
            is_passed_over = True
            with suppress(RulepressError):
                roll, is_passed_over = _again(roll, old, old.asked), False
    return roll


def _again(previous: Roll, old: Roll, said: Asked) -> Roll:
    if said.goes_on_from and all(each.id != said.goes_on_from for each in previous.chain):
        raise RulepressError("The roll that this went on from no longer stands.", code="unmet")
    if not said.follow_up:
        made = and_then(previous, old.procedure, said, _tray_of(old), old.costs)
    elif said.beside:
        made = one_more(previous, said, None, None, old)
    else:
        made = _follow(previous, offer_of(previous, said.follow_up), said, None, None, old=old)
    return made if made.instead_of else replace(made, id=old.id)


def judged_again(roll: Roll, applied: Container[str]) -> Roll:
    """One that is resumed already, over its files as they are now."""
    first, *later = [each for each in roll.history if each.id not in applied] or [roll]
    if first.id in applied or not first.procedure or not first.asked or not first.before:
        return roll
    if first.earlier:
        made = _again(first.earlier, first, first.asked)
    else:
        plan = _plan(first.before, first.procedure)
        made, _ = play(first.before, plan, first.asked.inputs, first.roles, first.switches, _tray_of(first))
    return _asked_again(replace(made, id=first.id, asked=first.asked), later)
