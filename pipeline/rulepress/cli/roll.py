import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

import rulepress

from ..problems import Problem, RulepressError
from .arguments import Characters, EncounterName, Json, NoParty, Options, Party, Seed, Switches, pairs
from .bare import Bare, looks_like_dice
from .last_roll import last_roll, left_unfinished, remember
from .meaning import meant
from .output import print_json, report, say


def roll(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[[RULESET] PROCEDURE [NAME | INPUT=VALUE]... | [RULESET] DICE | [RULESET] TABLE]",
            help="With none of these, --then and --apply take up the last roll made in this folder.",
        ),
    ] = None,
    characters: Characters = None,
    party: Party = None,
    no_party: NoParty = False,
    encounter: EncounterName = None,
    dice: Annotated[
        list[str] | None, typer.Option(metavar="NAME=2,5,5", help="Real dice, or their total. Repeat it for each pool.")
    ] = None,
    switches: Switches = None,
    then: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FOLLOW_UP",
            help="Take a follow-up. Its own inputs and dice go in the quotes: 'reroll roll=12'. Repeatable.",
        ),
    ] = None,
    apply: Annotated[
        bool, typer.Option("--apply", "-a", help="Write the consequences to the character and party files.")
    ] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Take back the last roll that was applied.")] = False,
    inputs: Annotated[bool, typer.Option("--inputs", help="List what the procedure takes, and do not roll.")] = False,
    seed: Seed = None,
    options: Options = None,
    json: Json = False,
) -> None:
    """Run a procedure, or roll bare dice or on a table, and tell what happened.

    \b
    Examples:
      rulepress roll "4d6kh3"
      rulepress roll fallout-equestria random_encounters
      rulepress roll attack ash raider-2 --apply
      rulepress roll fallout-equestria skill_roll skill=sneak mfd=1/2 --character ash.yaml
      rulepress roll fallout-equestria attack --inputs
      rulepress roll --then reroll --apply
    """
    from .following import split

    words, follow_ups = words or [], [split(word) for word in then or () if word.strip()]
    if undo:
        _refuse({"--apply": apply, "--then": then, "--dice": dice}, "--undo")
        _undo(party or next(iter([*(characters or ()), *words]), None), json)
        return
    rolling = _Rolling(seed, json=json, applies=apply)
    casting = {"--character": characters, "--party": party, "--with": switches, "--option": options, "--inputs": inputs}
    casting |= {"--encounter": encounter}
    is_named = words and ("=" not in words[0] or looks_like_dice(words[0]))
    made = meant(words, characters, party, encounter, options, alone=no_party) if is_named else None
    if made and made.found and not json:
        made.found.announce()
    if isinstance(made, Bare):
        _refuse(casting | ({"--party": None, "--encounter": None, "--option": None} if made.rules else {}), "bare dice")
        outcome = rolling.bare(made, dice)
    elif made:
        if inputs:
            from .roll_inputs import print_inputs

            print_inputs(made.ruleset, made.plan.id, made.firsts, json)
            return
        report(left_unfinished(made.plan.id))
        typed = pairs(dice, "NAME=2,5,5", " A follow-up's dice go with it: --then 'reroll roll=12'." * bool(then))
        asked_later = {name for rule in made.plan.follow_ups.values() if rule.written.get("due") for name in rule.asks}
        rolling.answers = {
            key: made.inputs.pop(key) for key in asked_later - made.plan.inputs.keys() if key in made.inputs
        }
        outcome = rolling.told(
            rulepress.roll(
                made.ruleset,
                made.plan.id,
                made.inputs,
                roles=made.roles,
                dice=typed | made.dice,
                switches=switches or (),
                seed=seed,
            )
        )
    elif follow_ups or apply:
        _refuse(
            casting | ({} if follow_ups else {"--dice": dice, "An input": words}),
            "the last roll, which is made already",
        )
        outcome = last_roll()
        if follow_ups:  # with no roll of its own, what is typed beside --then is the follow-up's
            follow_ups[0] += [*words, *(f"dice.{word}" for word in dice or ())]
        if rolling.has_finished(outcome, follow_ups):
            return
    else:
        raise RulepressError("Name a ruleset and a procedure, or some dice. Try: rulepress roll --help")
    for name, *rest in follow_ups:
        outcome = rolling.then(outcome, name, rest)
    rolling.finish(outcome)


class _Rolling:
    """One command's rolls, each told as it is made."""

    def __init__(self, seed: int | None, *, json: bool, applies: bool) -> None:
        self.seed, self.json, self.applies = seed, json, applies
        self.answers: dict[str, str] = {}  # to what a follow-up that is due will ask

    def told(self, outcome: "rulepress.Roll", known: "rulepress.Roll | None" = None) -> "rulepress.Roll":
        from .telling import tell

        remember(outcome)
        old = [(each.id, each.told, each.dice) for each in known.chain] if known else []
        for each in () if self.json else outcome.chain:
            if (each.id, each.told, each.dice) not in old or (each is outcome and len(each.parts) == 1):
                tell(each, warn=not self.applies)
        return outcome

    def bare(self, made: Bare, dice: list[str] | None) -> "rulepress.Roll":
        action, _, deck = made.expression.partition(" ")
        if action == "shuffle" and isinstance(made.rules, rulepress.Record):
            self.applies = True
            return self.told(rulepress.shuffle(made.rules, deck))
        if action == "shuffle":
            raise RulepressError("A deck is kept in a party's file. Go to the campaign's folder, or give --party.")
        if "roll" in made.inputs and not re.search(r"\broll\b", made.expression):
            dice = [*(dice or ()), made.inputs.pop("roll")]
        faces = ",".join(word.rpartition("=")[2] for word in dice) if dice else None
        return self.told(
            rulepress.roll_dice(made.expression, dice=faces, seed=self.seed, inputs=made.inputs, rules=made.rules)
        )

    def then(self, previous: "rulepress.Roll", name: str, words: list[str]) -> "rulepress.Roll":
        from .following import then

        self.seed = None if self.seed is None else self.seed + 1
        is_due = any(offer.is_due and offer.id == name for part in previous.parts for offer in part.follow_ups)
        answers = [f"{key}={value}" for key, value in self.answers.items() if is_due]
        return self.told(then(previous, name, [*words, *answers], self.seed), previous)

    def has_finished(self, outcome: "rulepress.Roll", follow_ups: list[list[str]]) -> bool:
        """Whether all that is asked for is a follow-up that was due, and that --apply has taken by itself."""
        offers = outcome.earlier.follow_ups if outcome.earlier and outcome.asked else ()
        if not any(each.is_due and follow_ups == [[each.id]] for each in offers) or outcome.follow_ups:
            return False
        from ..procedure import applied_ids

        if not outcome.before or outcome.id not in applied_ids(outcome.before):
            return False
        print_json(outcome.as_json() | {"applied": True}) if self.json else say("That is taken and written already.")
        return True

    def finish(self, outcome: "rulepress.Roll") -> None:
        from .telling import offer_next

        outcome, unfinished = self._with_what_is_due(outcome) if self.applies or self.answers else (outcome, [])
        applied = rulepress.apply(outcome) if self.applies else None
        if applied:
            remember(outcome, is_unfinished=bool(unfinished))
        if self.json:
            print_json(outcome.as_json() | {"applied": bool(applied)})
        else:
            offer_next(outcome, applied.changes if applied else None)
        report(Problem(message, severity="warning") for message in unfinished)

    def _with_what_is_due(self, outcome: "rulepress.Roll") -> tuple["rulepress.Roll", list[str]]:
        """It is taken unless it has a question to ask, or changes someone who is not there."""
        from ..play import typed_name
        from ..procedure import follow, offers_in
        from .following import unanswered

        unfinished = []
        for part, offer in [(part, each) for part, each in offers_in(outcome, ()) if each.is_due]:
            assert outcome.after
            if offer.open_questions(self.answers):
                unfinished.append(unanswered(outcome, part, offer))
            elif all(change.record for change in follow(outcome, offer.id, self.answers, part=part).due(())):
                whose = [typed_name(outcome.after.records[outcome.whose(part) or ""])] if part is not None else []
                outcome = self.then(outcome, offer.id, whose)
            else:
                unfinished.append(f"This roll is not finished, for want of someone's file: {offer.name}.")
        return outcome, unfinished


def _refuse(flags: Mapping[str, object], subject: str) -> None:
    if flag := next((flag for flag, value in flags.items() if value), None):
        raise RulepressError(f"{flag} has no meaning for {subject}.")


def _undo(near: str | None, json: bool) -> None:
    from .telling import in_brief

    folder = Path(near or "")
    if near is None and not rulepress.history(folder):
        with suppress(RulepressError):
            from ..procedure import journal_folder

            participants = last_roll(even_if_stale=True).before
            folder = (participants and journal_folder(participants)) or folder
    try:
        standing = last_roll()
    except RulepressError:
        standing = None
    undone = rulepress.undo(folder)
    if standing and standing.id in undone.rolls:
        # It can be amended, and applied again. If it followed one that still stands, that one's follow-ups are open.
        remember(next((each for each in reversed(standing.chain) if each.id not in undone.rolls), standing))
    if json:
        print_json({"undone": undone.name, "changes": list(undone.changes)})
    else:
        say((f"Undone: {undone.name}", "bold"), f" ({in_brief(undone.changes)})" if undone.changes else "")
