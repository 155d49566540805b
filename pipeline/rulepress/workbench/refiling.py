"""The buttons that rename, duplicate and delete a record, and the list from which each can be undone."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from flask import request

from ..actions import Neighbours, delete_record, duplicate_record, rename_record, undo_refiling
from ..problems import RulepressError
from ..procedure import Refiling, refilings
from .bench import action, bench, view
from .folder import OpenedRecord

_MOST_LISTED = 20
_FRESH_SECONDS = 600


class Refiled(NamedTuple):
    done: Refiling
    when: str
    is_fresh: bool
    opened: OpenedRecord | None  # the record that it made


def surroundings() -> Neighbours:
    return Neighbours(view().record_files, lambda folder: view().rules_in(folder).usable())


def refile_pressed(opened: OpenedRecord) -> bool:
    among, form = surroundings(), request.form
    match action()[0]:
        case "rename":
            rename_record(opened.file, form.get("name", ""), among, None if "moves" in form else opened.file)
        case "duplicate":
            duplicate_record(opened.file, form.get("copy", ""), among)
        case "delete":
            delete_record(opened.file, among)
        case _:
            return False
    return True


def _all() -> list[Refiling]:
    """The newest first."""
    found = [each for folder in bench().folder.journal_folders() for each in refilings(folder)]
    return sorted(found, key=lambda each: each.time)[::-1]


def _record_made(done: Refiling) -> OpenedRecord | None:
    return view().records.get(bench().folder.key_of(done.result)) if done.result else None


def recently_refiled() -> list[Refiled]:
    """Those that still stand: a file that was made is there, and one that was deleted is not."""
    listed, seen = [], set()
    for each in _all():
        opened, file = _record_made(each), each.result or each.source
        with suppress(ValueError, TypeError):
            if (opened and file not in seen) or not each.result:
                time = datetime.fromisoformat(each.time)
                is_fresh = (datetime.now().astimezone() - time).total_seconds() < _FRESH_SECONDS
                listed.append(Refiled(each, f"{time.day} {time:%b, %H:%M}", is_fresh, opened))
        seen.add(file)
    return listed[:_MOST_LISTED]


def undo_pressed() -> Refiling | None:
    verb, arguments = action()
    if verb != "unfile":
        return None
    if (done := next((each for each in _all() if [each.id] == arguments), None)) is None:
        raise RulepressError("That has been undone already.")
    undo_refiling(done, surroundings())
    view(afresh=True)
    return done


def renamed_from(key: str) -> OpenedRecord | None:
    """For a form that was open while its record was renamed."""
    moves = (each for each in _all() if each.former_name is not None and bench().folder.key_of(each.source) == key)
    return next(filter(None, map(_record_made, moves)), None)
