"""Whether a record keeps to its ruleset: its answers, its entries' requirements, and the ruleset's checks."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from ..formula import (
    Formula,
    Scope,
    as_whole,
    condition_met,
    filled,
    for_each,
    identity,
    selector_of,
    shown,
    worked_out,
)
from ..ids import old_spellings, to_id
from ..problems import Place, Problem, Problems, RulepressError, listed, nearest, suggest
from ..reading import FieldPath, Map, Seq, place_at
from ..ruleset import DRAWN, counted, die_of, is_secret, lots_in
from ..schema import format_of, label_of
from .breaking import breach
from .choosing import Choice, choices_of, obstacles, rivals, unmet
from .entry import Doubt, Entry, Holder
from .fields import Fields, field_named
from .holdings import GRANTED, Holding, holdings_in

_FEW_OPTIONS = 8  # more are not spelt out in a message


def breaches(record: Holder) -> Problems:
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
    attempt(partial(_judge_holdings, record, trusts_values=not problems.errors and not record.draft.doubts))
    for name, check in record.ruleset.belonging_to(record.type, "check").items():
        attempt(partial(judge_check, record, name, check))
    if _has_unknown_field(record):  # it may be the very thing that the advice would ask for
        problems = Problems(problem for problem in problems if problem.is_error)
    attempt(partial(_judge_adjustments, record))
    attempt(partial(_judge_cards_drawn, record))
    attempt(partial(_offer_entries, record))
    attempt(partial(_report_near_misses, record))
    return _less_waivers(record, problems)


def _judge_cards_drawn(record: Holder, problems: Problems) -> None:
    """A card or a deck may have been renamed since."""
    ruleset, drawn = record.ruleset, record.data.get(DRAWN, Map())
    for deck, out in drawn.items():
        is_deck = lots_in(ruleset).get(deck) == "deck"
        cards = set(map(str, die_of(ruleset, deck).faces)) if is_deck else set()
        for word, place in (
            [each for each in out.placed() if each[0] not in cards] if is_deck else [(deck, drawn.key_place(deck))]
        ):
            message = f"The rules have no {'card' if is_deck else 'deck'} '{word}', so it does not count as drawn."
            problems.warn(f"{message} Write its new name here, or delete it.", place, "unknown_name")


def _has_unknown_field(record: Holder) -> bool:
    return not record.draft.doubts <= record.ruleset.record_schema(record.type).fields.keys()


def _judge_adjustments(record: Holder, problems: Problems) -> None:
    for adjustment in record.data.get("adjustments", ()) if not record.draft.doubts else ():
        for target, place in adjustment.get("target", Seq()).placed():
            kind = record.ruleset.valued_kind_of(name := target.partition(".")[0])
            if kind and not (entry := record.entry(*record.ruleset.locate(name, kind))).in_play:
                words = f"{record.label} does not have {entry.label}, so this changes nothing."
                mend = "Aim it at something else, or remove it."
                problems.append(breach(words, place, "does_nothing", mend=mend, severity="warning"))


def adoptable(record: Holder) -> Iterator[tuple[Holding, str]]:
    """In an older file, each word of her own that a list has come to have, with that entry's id."""
    ruleset, file_format = record.ruleset, format_of(record.data)
    for holding in holdings_in(ruleset, record.data, ruleset.own_schema(record.type)):
        is_a_word = holding.is_written_out and holding.given.keys() <= {"name", "count"}
        if is_a_word and holding.field and holding.field.takes_own_words(file_format):
            name = ruleset.find(holding.kind, holding.given.get("name", ""))
            if name and not is_secret(ruleset, holding.kind, name):
                yield holding, name


def _report_near_misses(record: Holder, problems: Problems) -> None:
    """A bare name that is all but an entry's is more likely a slip than a thing of her own."""
    ruleset, file_format = record.ruleset, format_of(record.data)
    for holding in holdings_in(ruleset, record.data, ruleset.own_schema(record.type)):
        is_bare = holding.is_written_out and holding.given.keys() == {"name"} and not holding.note
        if is_bare and holding.field and not holding.field.takes_own_words(file_format):
            name = holding.given["name"]
            known = (each for each in ruleset.entries[holding.kind] if not is_secret(ruleset, holding.kind, each))
            if not ruleset.find(holding.kind, name) and (near := nearest(to_id(name), known, 0.88)):
                message = (
                    f"'{name}' is read as her own words, so it has no numbers. Did you mean "
                    f"{ruleset.name_of(holding.kind, near)}? If it is her own, give it a note."
                )
                problems.append(breach(message, holding.place, "own_words", severity="warning"))


def _offers(record: Holder) -> Iterator[tuple[Holding, str, str]]:
    """What is `adoptable`, and what has a count in its words, each with the fields that would say so."""
    yield from ((holding, name, f"id: {name}") for holding, name in adoptable(record))
    ruleset, file_format = record.ruleset, format_of(record.data)
    for holding in holdings_in(ruleset, record.data, ruleset.own_schema(record.type)):
        is_a_word = holding.is_written_out and holding.given.keys() == {"name"} and holding.is_a_thing_apart
        if is_a_word and holding.field and holding.field.takes_own_words(file_format):
            found = counted(ruleset, holding.kind, holding.id)
            if found and not is_secret(ruleset, holding.kind, found[1]):
                yield holding, found[1], f"id: {found[1]}, count: {found[0]}"


def _offer_entries(record: Holder, problems: Problems) -> None:
    for holding, name, fields in _offers(record):
        assert holding.field
        words = f"'{holding.given['name']}' is read as her own words, so it has no numbers."
        listed_one = f"the {shown(holding.kind)} {record.ruleset.name_of(holding.kind, name)}"
        in_a_file = (
            f"That is because the file lacks the line 'format: {holding.field.own_words_before}'. Add it, and every "
            "bare word is from the lists, while {name: …} is her own. "
            f"Or, for {listed_one} alone, write {{{fields}}} here."
        )
        mend = f"To use {listed_one} from the list, remove this one and pick that."
        problems.append(breach(words, holding.place, "own_words", mend=mend, in_a_file=in_a_file, severity="warning"))


def _less_waivers(record: Holder, problems: Problems) -> Problems:
    ruleset, waivers = record.ruleset, record.data.get("waivers", Map())
    waived: set[str] = set()
    for word in waivers:
        found = [ruleset.find(kind, word) for kind in ("check", *ruleset.kinds)]
        waived.update(filter(None, found))
        if not any(found):
            hint = suggest(word, [*ruleset.belonging_to(record.type, "check"), *ruleset.names])
            words, place = "There is no check or entry", waivers.key_place(word)
            mend, in_a_file = "of this name to waive. Remove it.", f"called '{word}' to waive.{hint}"
            problems.append(breach(words, place, "unknown_name", mend=mend, in_a_file=in_a_file))
    return Problems(problem for problem in problems if problem.rule not in waived)


# Answers


def _judge_choices(record: Holder, problems: Problems) -> None:
    choices = choices_of(record)
    meant = _judge_strays(record, choices, problems)
    for choice in choices:
        if choice.id not in meant and "choices" not in record.draft.doubts:
            try:
                _judge_answers(choice, problems)
            except Doubt:
                continue


def _judge_strays(record: Holder, choices: list[Choice], problems: Problems) -> set[str]:
    """Report answers to choices that nothing asks. Gives the choices that they were likely meant for."""
    loose = record.data.get("choices", Map())
    taken = {choice.id for choice in choices if choice.path == ("choices", choice.id)}
    strays = (
        []
        if record.doubts_holdings or _has_unknown_field(record)
        else [(key, loose.key_place(key), choices) for key in loose if key not in {*taken, *old_spellings(taken)}]
    )
    for entry in record.sources:
        own = [choice for choice in choices if choice.entry is entry]
        for key, answers in entry.holding.answers.items() if entry.holding else ():
            if key not in entry.data.get("choices", ()):
                strays.append((key, answers.place, own))
    meant = set()
    for key, place, candidates in strays:
        if any(choice.id == key for choice in candidates):
            words = f"{next(each.name for each in candidates if each.id == key)} is answered twice."
            in_a_file = f"'{key}' is here, and beside its entry. Keep one."
            problems.append(breach(words, place, "given_twice", mend="Clear this answer.", in_a_file=in_a_file))
            continue
        names = [choice.id for choice in candidates]
        meant.add(nearest(key, names) or "")
        words = f"Nothing that {record.label} has asks for {label_of(key)}."
        in_a_file = f"Change '{key}', or take it out.{suggest(key, names)}"
        problems.append(breach(words, place, "unknown_name", mend="Clear this answer.", in_a_file=in_a_file))
    return meant


def _judge_answers(choice: Choice, problems: Problems) -> None:
    entry, answers, places, key = choice.entry, choice.answers, choice.places, f"'{choice.id}'"

    def wrong(words: str, place: Place | None, mend: str, in_a_file: str) -> None:
        problems.append(breach(words, place, "wrong_choice", entry.id, mend=mend, in_a_file=in_a_file, about=choice.id))

    if not choice.is_asked:
        if answers:
            words = f"{entry.label} does not ask for {choice.name} with these other choices."
            wrong(words, places[0], "Clear it.", f"Take {key} out.")
        return
    options = [identity(option) for option in choice.options]
    seen = []
    for answer, place in zip(answers, places, strict=True):
        if identity(answer) not in options:
            hint = suggest(to_id(answer) if isinstance(answer, str) else "", map(str, options))
            words = f"{shown(answer)} cannot be picked for {choice.name}."
            wrong(words, place, "Pick another in its place.", f"Change '{identity(answer)}' under {key}.{hint}")
        elif identity(answer) in seen and not choice.repeat:
            words = f"{shown(answer)} is picked twice for {choice.name}."
            wrong(words, place, "Pick another in its place.", f"Change one '{identity(answer)}' under {key}.")
        seen.append(identity(answer))
    if (over := len(answers) - choice.pick) > 0:
        words = f"{choice.name} takes {choice.pick}, but has {len(answers)}."
        wrong(words, places[choice.pick], f"Drop {over}.", f"Take {over} out of {key}.")
    elif over < 0 and (answers or not choice.optional) and not entry.record.is_exempt:
        problems.append(_left_open(choice))


def _left_open(choice: Choice) -> Problem:
    entry, taken = choice.entry, [identity(each) for each in choice.answers]
    free = [each for each in choice.options if choice.repeat or identity(each) not in taken]
    wanted = f"{choice.pick - len(taken)} more" if taken else choice.pick
    names = f", from {listed(map(shown, free), 'or')}" * (0 < len(free) <= _FEW_OPTIONS)
    ids = f": write {listed((str(identity(each)) for each in free), 'or')}" * bool(names)
    return breach(
        f"{entry.label}: pick {wanted} for {choice.name}{names}.",
        choice.places[-1] if choice.places else entry.held[0].place,
        "open_choice",
        entry.id,
        in_a_file=f"The file leaves '{choice.id}' open{ids}.",
        severity="warning",
        about=choice.id,
    )


# Held entries


def _judge_holdings(record: Holder, problems: Problems, *, trusts_values: bool) -> None:
    for entry in record.sources:
        if (holding := entry.holding) is None:
            continue
        all_of_it = [each for each in record.holdings_of(entry.kind, entry.id) if not each.is_a_thing_apart]
        all_of_it = [holding] if holding.is_a_thing_apart else all_of_it
        level, most = sum(each.level for each in all_of_it), entry.data.get("levels", 1)
        if level > most and holding is max(all_of_it, key=lambda each: (each.giver is None, each.place or Place(""))):
            limit = "only once" if most == 1 else f"up to level {most}, not {level}"
            words, mend = f"{entry.label} can be taken {limit}.", "Remove one." if most == 1 else "Lower its level."
            problems.append(breach(words, holding.place, "out_of_bounds", entry.id, mend=mend))
        if (
            holding.also_listed
            and holding.origin == GRANTED
            and holding.giver
            and not (holding.note or holding.answers)
        ):
            giver = record.entry(holding.giver.kind, holding.giver.id).label
            words = f"{entry.label} comes with {giver} already, so listing it changes nothing."
            problems.append(
                breach(words, holding.place, "does_nothing", entry.id, mend="Remove it here.", severity="warning")
            )
        for other in rivals(entry):
            first, later = sorted((entry, other), key=lambda each: (each.held[0].place or Place(""), each.id))
            words = f"{later.label} cannot be taken with {first.label}."
            problems.append(breach(words, later.held[0].place, "clash", later.id, mend="Give up one of the two."))
        is_picked = holding.giver is None or (holding.path is not None and not holding.also_listed)
        if trusts_values and is_picked:
            for reason in obstacles(entry) if not entry.in_play else unmet(entry):
                mend = "See to that, or give it up." if entry.in_play else "Remove it."
                problems.append(breach(reason, holding.place, "unmet", entry.id, mend=mend))


# The ruleset's checks


def judge_check(record: Holder, name: str, check: Map, problems: Problems) -> None:
    for scope in _scopes(record, check):
        if not condition_met(check, scope, "that"):
            at = Formula.at(check, "at")
            problems.append(
                breach(
                    filled(check, "message", scope),
                    (at and _place(at, scope)) or record.data.place,
                    "broken_check",
                    name,
                    mend=filled(check, "mend", scope),
                    in_a_file=filled(check, "in_a_file", scope),
                    severity=check.get("severity", "error"),
                    path=_path(at, scope),
                )
            )


def left_to_pick(record: Holder) -> dict[FieldPath, tuple[str, int]]:
    """By field, the check that counts what she has yet to pick or spend there, and its count."""
    found = {}
    for name, check in record.ruleset.belonging_to(record.type, "check").items():
        with suppress(RulepressError):  # a fork may have taken away what its parent's count rests on
            for scope in _scopes(record, check) if "left" in check else ():
                left = worked_out(Formula.at(check, "left"), scope)
                if left is not None and (path := _path(Formula.at(check, "at"), scope)):
                    found[path] = name, as_whole(left)
    return found


def _scopes(record: Holder, check: Map) -> Iterable[Scope]:
    if not condition_met(check, record.scope):
        return ()
    field = (formula := Formula.at(check, "unless_written")) and field_named(formula, record.scope)
    if field and field[1] in field[0].data:
        return ()
    return for_each(selector_of(check["for_each"]) if "for_each" in check else None, record.scope)


def _path(formula: Formula | None, scope: Scope) -> FieldPath:
    field = formula and field_named(formula, scope)
    return (*(field[0].path or ()), field[1]) if field else ()


def _place(formula: Formula, scope: Scope) -> Place | None:
    """Where the field or the held entry that a formula names is written."""
    value = formula.value(scope)
    if isinstance(value, Entry) and value.holding:
        return value.holding.place
    if field := field_named(formula, scope):
        return place_at(field[0].record.data, (*(field[0].path or ()), field[1]))
    return value.place if isinstance(value, Fields) else None
