"""Whether a record keeps to its ruleset: its answers, its entries' requirements, and the ruleset's checks."""

from collections.abc import Callable, Iterator
from functools import partial

from ..formula import (
    Formula,
    Scope,
    condition_met,
    filled,
    for_each,
    identity,
    selector_of,
    shown,
)
from ..ids import old_spellings, to_id
from ..problems import Place, Problem, Problems, RulepressError, listed, nearest, suggest
from ..reading import Map, Seq, place_at
from ..ruleset import DRAWN, counted, die_of, is_secret, lots_in
from ..schema import format_of
from .choosing import Choice, choices_of, obstacles, rivals, unmet
from .entry import Doubt, Entry, Holder
from .fields import Fields, field_named
from .holdings import GRANTED, Holding, holdings_in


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
                problems.warn(
                    f"{record.label} does not have {entry.label}, so this changes nothing.", place, code="does_nothing"
                )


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
                problems.warn(message, holding.place, "own_words")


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
        message = (
            f"'{holding.given['name']}' is read as her own words, so it has no numbers. To use the "
            f"{shown(holding.kind)} {record.ruleset.name_of(holding.kind, name)} from the list, write {{{fields}}} "
            f"in its place. Or add 'format: {holding.field.own_words_before}' to the file: then every bare word "
            "is from the lists, and {name: …} is her own."
        )
        problems.warn(message, holding.place, "own_words")


def _less_waivers(record: Holder, problems: Problems) -> Problems:
    ruleset, waivers = record.ruleset, record.data.get("waivers", Map())
    waived: set[str] = set()
    for word in waivers:
        found = [ruleset.find(kind, word) for kind in ("check", *ruleset.kinds)]
        waived.update(filter(None, found))
        if not any(found):
            hint = suggest(word, [*ruleset.belonging_to(record.type, "check"), *ruleset.names])
            problems.error(
                f"There is no check or entry called '{word}' to waive.{hint}",
                waivers.key_place(word),
                code="unknown_name",
            )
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
            problems.error(
                f"'{key}' is answered twice: here, and beside its entry. Keep one.", place, code="given_twice"
            )
            continue
        names = [choice.id for choice in candidates]
        meant.add(nearest(key, names) or "")
        problems.error(
            f"Nothing that {record.label} has asks for '{key}'.{suggest(key, names)}", place, code="unknown_name"
        )
    return meant


def _judge_answers(choice: Choice, problems: Problems) -> None:
    entry, answers, places = choice.entry, choice.answers, choice.places
    rule = entry.id
    if not choice.is_asked:
        if answers:
            problems.error(
                f"{entry.label} does not ask for '{choice.id}' with these other choices. Take it out.",
                places[0],
                "wrong_choice",
                rule,
            )
        return
    options = [identity(option) for option in choice.options]
    seen = []
    for answer, place in zip(answers, places, strict=True):
        if identity(answer) not in options:
            words = [str(option) for option in options]
            hint = suggest(to_id(answer), words) if isinstance(answer, str) else suggest("", words)
            problems.error(
                f"'{identity(answer)}' cannot be picked for '{choice.id}'.{hint}", place, "wrong_choice", rule
            )
        elif identity(answer) in seen and not choice.repeat:
            problems.error(f"'{identity(answer)}' is picked twice for '{choice.id}'.", place, "wrong_choice", rule)
        seen.append(identity(answer))
    if len(answers) > choice.pick:
        problems.error(
            f"'{choice.id}' takes {choice.pick}, but has {len(answers)}.", places[choice.pick], "wrong_choice", rule
        )
    elif len(answers) < choice.pick and (answers or not choice.optional) and not entry.record.is_exempt:
        among = f" from {listed(map(str, options), 'or')}" if 0 < len(options) <= 8 else ""
        wanted = f"{choice.pick - len(answers)} more" if answers else choice.pick
        message = f"{entry.label} leaves '{choice.id}' open: pick {wanted}{among}."
        place = places[-1] if places else entry.held[0].place
        problems.append(Problem(message, place, "warning", rule, "open_choice", choice.id))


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
            problems.error(f"{entry.label} can be taken {limit}.", holding.place, "out_of_bounds", entry.id)
        if (
            holding.also_listed
            and holding.origin == GRANTED
            and holding.giver
            and not (holding.note or holding.answers)
        ):
            giver = record.entry(holding.giver.kind, holding.giver.id).label
            problems.warn(
                f"{entry.label} comes with {giver} already, so listing it changes nothing.",
                holding.place,
                "does_nothing",
                entry.id,
            )
        for other in rivals(entry):
            first, later = sorted((entry, other), key=lambda each: (each.held[0].place or Place(""), each.id))
            problems.error(f"{later.label} cannot be taken with {first.label}.", later.held[0].place, "clash", later.id)
        is_picked = holding.giver is None or (holding.path is not None and not holding.also_listed)
        if trusts_values and is_picked:
            for reason in obstacles(entry) if not entry.in_play else unmet(entry):
                problems.error(reason, holding.place, "unmet", entry.id)


# The ruleset's checks


def judge_check(record: Holder, name: str, check: Map, problems: Problems) -> None:
    if not condition_met(check, record.scope):
        return
    for scope in for_each(selector_of(check["for_each"]) if "for_each" in check else None, record.scope):
        if not condition_met(check, scope, "that"):
            place = _place(at, scope) if (at := Formula.at(check, "at")) else None
            message = filled(check, "message", scope)
            problems.append(
                Problem(message, place or record.data.place, check.get("severity", "error"), name, "broken_check")
            )


def _place(formula: Formula, scope: Scope) -> Place | None:
    """Where the field or the held entry that a formula names is written."""
    value = formula.value(scope)
    if isinstance(value, Entry) and value.holding:
        return value.holding.place
    if field := field_named(formula, scope):
        return place_at(field[0].record.data, (*(field[0].path or ()), field[1]))
    return value.place if isinstance(value, Fields) else None
