"""A roll in the terminal: what happened, and what can be done next."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..play import typed_name
from ..problems import Problem, Problems
from ..procedure import FollowUp, Roll, applied_ids, by_owner, offers_in
from ..record import situational_words
from ..ruleset import plan_of
from .output import print_table, report, say

_FEW = 6


def tell(roll: Roll, *, warn: bool = False) -> None:
    if roll.procedure or roll.dice:
        say((roll.name, "bold"), f": {' and '.join(roll.people)}" if roll.people else "")
    for words in _switched_on(roll):
        say(("  With ", "dim"), words)
    if pools := {name: faces for name, faces in roll.dice.items() if faces}:
        print_table([(name.replace("_", " "), "dim"), _faces(roll, name)] for name in pools)
    for sentence in roll.told:
        say(f"  {sentence}" if roll.procedure or roll.dice else sentence)
    for sentence in roll.asked.left_out if roll.asked else ():
        say(sentence)
    if not roll.procedure:
        for note in roll.warnings:
            say((note, "dim"))
    report(Problem(message, severity="warning") for message in roll.warnings if warn and roll.procedure)


def _faces(roll: Roll, pool: str) -> str:
    if (throw := roll.throws.get(pool)) and throw.is_total:
        return f"{roll.dice[pool][0]} on {throw}"
    fallen, left = (
        " ".join(f"[{throw.reading(face) if throw else face}]" for face in faces)
        for faces in (roll.dice[pool], roll.dice_left.get(pool, ()))
    )
    are_all_kept = len(roll.dice_left.get(pool, roll.dice[pool])) >= len(roll.dice[pool])
    return fallen if are_all_kept else f"{fallen}  kept {left or 'none'}"


def _switched_on(roll: Roll) -> Iterator[str]:
    for key in roll.roles.values() if roll.switches and roll.before else ():
        assert roll.before
        record = roll.before.records[key]
        still_off = record.switched(roll.switches).situational
        switched = (each for each in record.situational if each not in still_off)
        yield from (words for words, _ in situational_words(record, switched))


def offer_next(roll: Roll, applied: tuple[str, ...] | None) -> None:
    done = applied_ids(roll.before) if roll.before else set()
    due = roll.due(done)
    offers = [
        (
            f"--then {shlex.quote(as_typed(roll, part, each))}",
            each.name + (f" (not now: {each.obstacle})" if each.obstacle else f" ({each.cost})" if each.cost else ""),
        )
        for part, each in offers_in(roll, done)
    ]
    if applied is not None:
        say(("Written to the files: ", "bold"), in_brief(applied) or "there was nothing to change")
        offers.append(("--undo", "Take that back"))
        report(_opened_by_a_level(roll))
    elif any(change.record for change in due):
        offers.append(("--apply", "Write it down: " + in_brief([str(each) for each in due if not each.is_quiet])))
    if offers:
        say(("Next", "bold"))
        print_table([(f"rulepress roll {flags}", "cyan"), words] for flags, words in offers)


def _opened_by_a_level(roll: Roll) -> Iterator[Problem]:
    """Such as a choice that she now has to make."""
    for key in {each.record for each in roll.changes if each.operation == "raise" and each.record}:
        assert roll.before
        assert roll.after
        fresh = Problems(roll.after.records[key].problems).since(roll.before.records[key].problems)
        yield from (replace(each, place=None) for each in fresh)


def in_brief(changes: Sequence[str]) -> str:
    return "; ".join(changes if len(changes) <= _FEW else by_owner(changes))


def as_typed(roll: Roll, part: int | None, offer: FollowUp) -> str:
    """With whose it is, and with its questions."""
    assert roll.after
    plan, words = plan_of(roll.after.ruleset, offer.procedure), [offer.id]
    if part is not None and (key := roll.whose(part)):
        words.append(typed_name(roll.after.records[key]))
    for name in offer.asks:
        word = next((typed for typed, meant in offer.typed_as.items() if meant == name), name)
        if name in plan.roles:
            words.append("NAME")
        elif (usual := offer.inputs.get(name)) is not None:
            words.append(f"{word}={ ({True: 'yes', False: 'no'}[usual] if isinstance(usual, bool) else usual) }")
        else:
            words.append(f"{word}={'|'.join(plan.inputs[name].words or ['…'])}")
    return " ".join(words)
