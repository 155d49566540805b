from typing import TYPE_CHECKING, Annotated, Any

import typer

import rulepress

from .arguments import Json, NoParty, Options, Party, Switches, pairs
from .output import fail_on_errors, print_json, print_table, report, say

if TYPE_CHECKING:
    from ..record import Record
    from .tables import Finder


def show(
    file: Annotated[
        str | None,
        typer.Argument(
            help="A file, or someone's or an encounter's name; or, with ENTRY, a ruleset. By default, the table."
        ),
    ] = None,
    entry: Annotated[
        str | None, typer.Argument(help="An entry to show as resolved, with the layer behind each field.")
    ] = None,
    explain: Annotated[str | None, typer.Option(metavar="VALUE", help="Give one value's sum, line by line.")] = None,
    party: Party = None,
    no_party: NoParty = False,
    switches: Switches = None,
    options: Options = None,
    json: Json = False,
) -> None:
    """Work out a character, or see how a party or an encounter stands.

    Example: rulepress show ash.yaml --explain sneak
    """
    from ..procedure import known_switches
    from .glancing import glance_json, print_glance

    opened = _opened(file, party, pairs(options), alone=no_party or entry is not None, is_quiet=json)
    if entry is not None:
        from .show_entry import show_entry

        show_entry(opened.ruleset if isinstance(opened, rulepress.Record) else opened, entry, json)
        return
    if not isinstance(opened, rulepress.Record):
        raise rulepress.RulepressError(
            f"{opened.name} is a ruleset. Name one of its entries after it, or show a character's file."
        )
    record = opened.switched(known_switches(opened.ruleset, switches or ()))
    if json:
        more: dict[str, Any] = {"explanation": _explanation(record, explain)} if explain else {}
        more |= {"decks": decks} if (decks := _decks(record)) else {}
        print_json(record.as_json() | more | (glance_json(record) if record.type == "party" else {}))
    else:
        if explain:
            _print_explanation(record, explain)
        elif file and not record.draft.encounter:
            _print_record(record)
        if record.type == "party" and not explain:
            print_glance(record)
        if not explain:
            _print_decks(record)
        report(record.problems)
    fail_on_errors(record.problems)


def _opened(
    word: str | None, party: str | None, options: dict[str, str], *, alone: bool, is_quiet: bool
) -> "Record | rulepress.Ruleset":
    from ..targets import open_target
    from .casting import with_their_party
    from .tables import AtTable, Finder, is_file, no_party

    finder = Finder(party, options=options)
    if word is not None:
        try:
            theirs = with_their_party([word], None, options) if is_file(word) and not (party or alone) else None
            opened = theirs[2][0] if theirs else open_target(word, party=party, options=options)
            is_found = bool(theirs)
        except rulepress.RulepressError:
            if is_file(word) or (named := _by_name(finder, word)) is None:
                raise
            is_found, opened = bool(named.file), named
        if is_found and isinstance(opened, rulepress.Record) and not is_quiet:
            AtTable(opened.ruleset, opened.party or opened, []).announce()
        return opened
    if (table := finder.table()) is None or table.party is None:
        raise no_party()
    if not is_quiet:
        table.announce()
    return table.party


def _by_name(finder: "Finder", word: str) -> "Record | None":
    from ..play import encounters_of
    from ..record import meant_by

    if (table := finder.table([word])) is None:
        return None
    file = table.party and table.party.file
    known = {each.file: (each.file.stem, each.name) for each in (encounters_of(file) if file else ())}
    if not table.knows(word, exactly=True) and len(found := meant_by(word, known)) == 1:
        return finder.opened(found[0]).party
    if not (table := finder.reaching(table, [word])).knows(word):
        return None
    return people[0] if len(people := table.called(word)) == 1 else table.party


def _explanation(record: "Record", value: str) -> list[dict[str, Any]]:
    from ..formula import exported

    return [
        line._asdict() | {"amount": exported(line.amount), "total": exported(line.total)}
        for line in record.explain(value).lines
    ]


def _print_explanation(record: "Record", value: str) -> None:
    from ..formula import shown
    from ..record import explanation

    title, rows, situational = explanation(record, value)
    say((f"{record.label}: {title} is {shown(record.explain(value).value)}", "bold"))
    print_table(((source, step, total, (note, "dim")) for source, step, total, note in rows), right=[1, 2])
    for words in situational:
        say(("  Not counted: ", "dim"), words)


def _print_record(record: "Record") -> None:
    from ..formula import shown
    from ..play import CLEARED, cleared_of, conditions_of, facts_of
    from ..record import summary_of
    from .glancing import in_a_line

    ruleset = record.ruleset
    say((record.label, "bold"), (f"  {record.type}, {ruleset.name} {ruleset.version}", "dim"))
    if conditions := conditions_of(record):
        say(("  Now: ", "dim"), (", ".join(map(str, conditions)), "red"))
    if record.type != "party" and (facts := facts_of(record)):
        say(f"  {in_a_line(facts)}")
    if cleared := cleared_of(record):
        say((f"  {CLEARED}: ", "dim"), ", ".join(map(str, cleared)))
    for side, members in (("Characters", record.characters), ("Opponents", record.opponents)):
        if members:
            say((f"  {side}: ", "dim"), shown([member.label for member in members]))
    held = [entry for entry in (*record.held(), *record.written_out) if not entry.main_value]
    for kind in dict.fromkeys(entry.kind for entry in held):
        names = [entry.label + _details(entry) for entry in held if entry.kind == kind]
        heading = ruleset.plural_name(kind) if len(names) > 1 else ruleset.name_of("kind", kind)
        say((f"  {heading}: ", "dim"), ", ".join(names))
    summary = summary_of(record)
    for name, columns, rows in summary.tables:
        say()
        cells = ([label, *(each.text for each in figures)] for label, figures in rows)
        print_table(cells, [name, *columns], right=range(1, len(columns) + 1))
    if summary.figures:
        say()
        print_table(((each.name, each.text, (each.unit, "dim")) for each in summary.figures), right=[1])
    if summary.situational:
        say()
        switches = ((words, (f"--with {switch}", "dim")) for words, switch in summary.situational)
        print_table(switches, ["Situational", "Switch it on with"])
    for name, reason in record.data.get("waivers", {}).items():
        say(("  Waived: ", "dim"), f"{shown(name)} ({reason})")
    for each in filter(None, record.data.get("adjustments", ())):
        say(("  Adjusted: ", "dim"), f"{shown(list(each.get('target', ())))} ({each.get('reason', '')})")


def _decks(record: "Record") -> dict[str, dict[str, Any]]:
    """As her party has left them, if she has one."""
    from ..procedure import cards_left, cards_out
    from ..ruleset import lots_in

    keeper = record.party or record
    return {
        name: {"left": cards_left(keeper, name), "drawn": cards_out(keeper).get(name, [])}
        for name, sort in lots_in(record.ruleset).items()
        if sort == "deck"
    }


def _print_decks(record: "Record") -> None:
    for name, deck in _decks(record).items():
        left, drawn = deck["left"], deck["drawn"]
        say(
            (f"  {record.ruleset.name_of('table', name)}: ", "dim"),
            f"{left} of {left + len(drawn)} cards {'is' if left == 1 else 'are'} left.",
            f" Drawn: {', '.join(drawn)}" if drawn else "",
        )


def _details(entry: Any) -> str:
    holding = entry.holding
    details = [f"level {holding.level}"] * (holding.level > 1) + [holding.origin] * (holding.origin != "bought")
    details += [f"× {holding.given['count']}"] if holding.given.get("count", 1) != 1 else []
    details += filter(None, [holding.note])
    return f" ({', '.join(details)})" if details else ""
