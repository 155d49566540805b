"""Whether a record keeps to its ruleset: its answers, its entries' requirements, and the ruleset's checks."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..formula import Scope, evaluate, identity, parse, tree
from ..ids import to_id
from ..problems import Place, Problem, Problems, RulepressError, listed, nearest, suggest
from ..reading import Map, Seq, place_at
from .choosing import Choice, choices_of, obstacles, rivals, unmet
from .entry import Entry, Fields, condition_met, filled, selected
from .holdings import GRANTED
from .record import Doubt, Record


def breaches(record: Record) -> Problems:
    """The record should be wary, so that a rule which leans on a slip is passed over rather than broken."""
    problems = Problems()

    def attempt(judge: Callable[[Problems], None]) -> None:
        try:
            judge(problems)
        except Doubt:
            pass
        except RulepressError as error:
            problems.extend(error.at(record.data.place))

    attempt(partial(_judge_choices, record))
    if record.draft.sketch:
        return problems
    # A wrong answer leaves values wrong, and requirements lean on values.
    attempt(partial(_judge_holdings, record, trusts_values=not problems.has_errors and not record.draft.doubts))
    for name, check in record.ruleset.belonging_to(record.type, "check").items():
        attempt(partial(judge_check, record, name, check))
    if _has_unknown_field(record):  # it may be the very thing that the advice would ask for
        problems = Problems(problem for problem in problems if problem.severity == "error")
    attempt(partial(_judge_adjustments, record))
    return _less_waivers(record, problems)


def _has_unknown_field(record: Record) -> bool:
    return not record.draft.doubts <= record.ruleset.record_rules(record.type)["schema"].keys()


def _judge_adjustments(record: Record, problems: Problems) -> None:
    for adjustment in record.data.get("adjustments", ()) if not record.draft.doubts else ():
        for target, place in adjustment.get("target", Seq()).placed():
            kind = record.ruleset.valued_kind_of(name := target.partition(".")[0])
            if kind and not (entry := record.entry(*record.ruleset.locate(name, kind))).in_play:
                problems.warn(f"{record.label} does not have {entry.label}, so this changes nothing.", place)


def _less_waivers(record: Record, problems: Problems) -> Problems:
    ruleset, waivers = record.ruleset, record.data.get("waivers", Map())
    waived: set[str] = set()
    for word in waivers:
        found = [ruleset.find(kind, word) for kind in ("check", *ruleset.kinds)]
        waived.update(filter(None, found))
        if not any(found):
            hint = suggest(word, [*ruleset.belonging_to(record.type, "check"), *ruleset.names])
            problems.error(f"There is no check or entry called '{word}' to waive.{hint}", waivers.key_place(word))
    return Problems(problem for problem in problems if problem.rule not in waived)


# Answers


def _judge_choices(record: Record, problems: Problems) -> None:
    choices = choices_of(record)
    meant = _judge_strays(record, choices, problems)
    for choice in choices:
        if choice.id not in meant and "choices" not in record.draft.doubts:
            try:
                _judge_answers(choice, problems)
            except Doubt:
                continue


def _judge_strays(record: Record, choices: list[Choice], problems: Problems) -> set[str]:
    """Report answers to choices that nothing asks. Gives the choices that they were likely meant for."""
    loose = record.data.get("choices", Map())
    taken = {choice.id for choice in choices if choice.path == ("choices", choice.id)}
    strays = (
        []
        if record.doubts_holdings or _has_unknown_field(record)
        else [(key, loose.key_place(key), choices) for key in loose if key not in taken]
    )
    for entry in record.sources:
        own = [choice for choice in choices if choice.entry is entry]
        for key, answers in entry.holding.answers.items() if entry.holding else ():
            if key not in entry.data.get("choices", ()):
                strays.append((key, answers.place, own))
    meant = set()
    for key, place, candidates in strays:
        if any(choice.id == key for choice in candidates):
            problems.error(f"'{key}' is answered twice: here, and beside its entry. Keep one.", place)
            continue
        names = [choice.id for choice in candidates]
        meant.add(nearest(key, names) or "")
        problems.error(f"Nothing that {record.label} has asks for '{key}'.{suggest(key, names)}", place)
    return meant


def _judge_answers(choice: Choice, problems: Problems) -> None:
    entry, answers, places = choice.entry, choice.answers, choice.places
    rule = entry.id
    if not choice.is_asked:
        if answers:
            problems.error(
                f"{entry.label} does not ask for '{choice.id}' with these other choices. Take it out.", places[0], rule
            )
        return
    options = [identity(option) for option in choice.options]
    seen = []
    for answer, place in zip(answers, places, strict=True):
        if identity(answer) not in options:
            words = [str(option) for option in options]
            hint = suggest(to_id(answer), words) if isinstance(answer, str) else suggest("", words)
            problems.error(f"'{identity(answer)}' cannot be picked for '{choice.id}'.{hint}", place, rule)
        elif identity(answer) in seen and not choice.repeat:
            problems.error(f"'{identity(answer)}' is picked twice for '{choice.id}'.", place, rule)
        seen.append(identity(answer))
    if len(answers) > choice.pick:
        problems.error(f"'{choice.id}' takes {choice.pick}, but has {len(answers)}.", places[choice.pick], rule)
    elif len(answers) < choice.pick and (answers or not choice.optional):
        among = f" from {listed(map(str, options), 'or')}" if 0 < len(options) <= 8 else ""
        wanted = f"{choice.pick - len(answers)} more" if answers else choice.pick
        message = f"{entry.label} leaves '{choice.id}' open: pick {wanted}{among}."
        problems.warn(message, places[-1] if places else entry.held[0].place, rule)


# Held entries


def _judge_holdings(record: Record, problems: Problems, *, trusts_values: bool) -> None:
    for entry in record.sources:
        if (holding := entry.holding) is None:
            continue
        all_of_it = record.holdings_of(entry.kind, entry.id)
        level, most = sum(each.level for each in all_of_it), entry.data.get("levels", 1)
        if level > most and holding is max(all_of_it, key=lambda each: (each.giver is None, each.place or Place(""))):
            limit = "only once" if most == 1 else f"up to level {most}, not {level}"
            problems.error(f"{entry.label} can be taken {limit}.", holding.place, entry.id)
        if (
            holding.also_listed
            and holding.origin == GRANTED
            and holding.giver
            and not (holding.note or holding.answers)
        ):
            giver = record.entry(holding.giver.kind, holding.giver.id).label
            problems.warn(
                f"{entry.label} comes with {giver} already, so listing it changes nothing.", holding.place, entry.id
            )
        for other in rivals(entry):
            first, later = sorted((entry, other), key=lambda each: (each.held[0].place or Place(""), each.id))
            problems.error(f"{later.label} cannot be taken with {first.label}.", later.held[0].place, later.id)
        is_picked = holding.giver is None or (holding.path is not None and not holding.also_listed)
        if trusts_values and is_picked:
            for reason in obstacles(entry) if not entry.in_play else unmet(entry):
                problems.error(reason, holding.place, entry.id)


# The ruleset's checks


def judge_check(record: Record, name: str, check: Map, problems: Problems) -> None:
    if not condition_met(check, record.scope):
        return
    items = selected(check["for_each"], record.scope) if "for_each" in check else (None,)
    for scope in (record.scope.inner({"this": item}) for item in items):
        if not condition_met(check, scope, "that"):
            place = _place(check["at"], scope) if "at" in check else None
            message = filled(check, "message", scope)
            problems.append(Problem(message, place or record.data.place, check.get("severity", "error"), name))


def _place(formula: str, scope: Scope) -> Place | None:
    """Where the field or the held entry that a formula names is written."""
    node = parse(formula)
    value = evaluate(node, scope)
    if isinstance(value, Entry) and value.holding:
        return value.holding.place
    if field := field_named(node, scope):
        return place_at(field[0].record.data, (*(field[0].path or ()), field[1]))
    return value.place if isinstance(value, Fields) else None


def field_named(node: tree.Node, scope: Scope) -> tuple[Fields, str] | None:
    """The group of a record's fields, and the key in it, that a formula leads to."""
    owner: Any
    match node:
        case tree.Name():
            owner, key = _record_of(scope), node.id
        case tree.Member():
            owner, key = evaluate(node.owner, scope), node.id
        case tree.Index():
            owner, key = evaluate(node.owner, scope), identity(evaluate(node.key, scope))
        case _:
            return None
    fields = owner.fields if isinstance(owner, Record) else owner
    if isinstance(fields, Fields) and fields.path is not None and key is not None and fields.rules_for(str(key)):
        return fields, str(key)
    return None


def _record_of(scope: Scope) -> Any:
    while scope.outer:
        scope = scope.outer
    return scope.names
