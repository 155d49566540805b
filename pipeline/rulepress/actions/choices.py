"""What a record is asked, and the answers that a change to her leaves behind."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ..formula import identity, shown
from ..problems import RulepressError
from ..reading import DELETE, FieldPath, at_path
from ..record import Choice, Record, choice_words, choices_of, with_value
from .edits import Data


class OpenChoice(NamedTuple):
    """`path` leads to its answers in her data. `options` has each answer that she could give, with its name."""

    entry: str
    id: str
    name: str
    text: str
    pick: int
    optional: bool
    answers: tuple[Any, ...]
    options: dict[Any, str]
    path: FieldPath


def asked_choices(record: Record) -> Iterator[Choice]:
    with suppress(RulepressError):  # it is among her problems
        yield from (choice for choice in choices_of(record) if choice.is_asked)


def open_choices(record: Record) -> list[OpenChoice]:
    """The choices that she has yet to answer in full, the optional ones too."""
    return [
        OpenChoice(
            choice.entry.id,
            choice.id,
            choice.name,
            choice_words(choice.entry, choice.id),
            choice.pick,
            choice.optional,
            identity(choice.answers),
            {identity(option): shown(option) for option in choice.options},
            choice.path,
        )
        for choice in asked_choices(record)
        if len(choice.answers) < choice.pick
    ]


def without_stale_answers(
    before: Data, after: Data, opened: Callable[[Data], tuple[Record, Callable[[Choice], FieldPath]]]
) -> Data:
    """Less the answers to what she is no longer asked. `opened` gives her, and where the data has each answer."""

    def questions(data: Data) -> set[tuple[str, FieldPath]]:
        record, path_of = opened(data)
        return {(choice.entry.id, path_of(choice)) for choice in asked_choices(record)}

    asked, last = questions(before), None
    while after != last:  # an answer may have granted an entry with choices of its own
        last = after
        for entry, path in asked - questions(after):
            holding = at_path(after, path[:-2])
            # Answers that stand inside an entry go with it, but those at the top of the file would be left behind.
            if len(path) == 2 or (holding.get("id") if isinstance(holding, dict) else holding) == entry:
                after = with_value(after, path, DELETE)
    return after
