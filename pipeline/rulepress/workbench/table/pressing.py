"""What each button on the table does."""

import threading
from typing import Any, Literal

from flask import abort, request
from werkzeug.datastructures import MultiDict

from ... import play
from ...formula import exported
from ...ids import to_number
from ...problems import RulepressError
from ...procedure import Roll, apply, follow, history, judged_again, offers_in, roll, roll_dice, shuffle, undo
from ...record import Record
from ..bench import action, bench, decoded
from ..forms.controls import as_text
from ..forms.rolls import EVERYONE, RollForm, chosen_procedure, key_of, members_of
from ..log import Log, Logged
from ..tracks import STATE, track_moved
from .results import gist_of, offer_form

INITIATIVE = "initiative"
_journal = threading.Lock()  # so that Undo takes back the very roll that its button named


class Desk:
    """What the page's form says, and says next: a press may fill it in or clear it."""

    def __init__(self) -> None:
        self.said: MultiDict[str, str] = MultiDict(request.values)
        self.said.pop("do", None)
        self.current = self.said.get("roll", "")  # the roll that is shown
        self.notice = ""
        self.wants_form = False

    def keep_only(self, form: RollForm, kept: dict[str, str]) -> None:
        """Dice, switches and what was spent are good for one roll."""
        for each in (*form.questions, *form.pools):
            self.said.pop(each.name, None)
        self.said.pop("with", None)
        self.said.pop("move", None)
        for name, value in kept.items():
            self.said[f"{form.prefix}.{name}"] = value


class Table:
    def __init__(self, record: Record, desk: Desk) -> None:
        assert record.file
        self.record, self.folder, self.desk = record, record.file.parent, desk
        self.members = members_of(record)
        self.log = Log(record)

    def form(self) -> RollForm | None:
        said = self.desk.said
        if (procedure := chosen_procedure(self.record.ruleset, has_people=True, said=said)) is None:
            return None
        return RollForm(self.record.ruleset, procedure, said=said).cast(self.members, or_everyone=True).ask()

    def applied(self) -> set[str]:
        return {name for each in history(self.folder) for name in each.rolls}

    def member(self, key: str) -> Record:
        if (record := next((each for each in self.members if key_of(each) == key), None)) is None:
            raise RulepressError("That record is no longer at this table.")
        return record

    def type_over(self, name: str, text: str) -> None:
        """A typed number is what the track is to be, whatever it has become meanwhile. `+20` is so many more."""
        member, *path = decoded(name, list) or abort(400)
        path = path[path.index(STATE) if STATE in path else 0 :]  # format 1's pages put the old number first
        if (number := to_number(text)) is None:
            raise RulepressError(f"A track holds a number, not '{text}'.")
        how: Literal["add", "set"] = "add" if text.strip().startswith("+") else "set"
        if path == [INITIATIVE]:
            self._write(play.set_initiative(self.record, {self.member(str(member)): number}))
        else:
            self._move(str(member), tuple(path), how, exported(number))

    def act(self) -> None:
        desk = self.desk
        match action():
            case "roll", []:
                self._roll()
            case "press", [str(member), str(move)]:
                self._press(self.member(member), move)
            case "aim", [str(role), str(member)]:
                desk.said[role] = member
                self._roll_or_ask()
            case "roll on", [str(name)]:
                made = roll_dice(name, rules=self.record)
                with self.log.held():
                    self.log.add(made)
                desk.current = made.id
            case "shuffle", [str(name)]:
                self._write(shuffle(self.record, name))
            case "cancel", []:
                desk.said.pop("move", None)
            case "show", [str(name)]:
                desk.current = name
            case "follow", [str(name), str(offer)]:
                self._follow(name, offer, None, {})
            case "follow", [str(name), str(offer), int() | None as part, dict(answers)]:
                self._follow(name, offer, part, answers)
            case "back", [str(name)]:
                self._take_back(name)
            case "apply", [str(name)]:
                self._apply(name)
            case "move", [str(member), list(path), amount] if to_number(str(amount)):
                self._move(member, tuple(path), "add", amount)
            case "undo", [list(rolls)]:
                with _journal:
                    if [each.rolls for each in history(self.folder)[-1:]] != [tuple(rolls)]:
                        raise RulepressError("Nothing was undone, since the last change is now another one.")
                    undone = undo(self.folder)
                    desk.notice = f"Undone: {'; '.join(undone.changes) or undone.name}"
            case _:
                self._run_the_encounter()

    def _run_the_encounter(self) -> None:
        table, said = self.record, self.desk.said
        match action():
            case "condition", [str(member)]:
                people, rounds = [self.member(member)] if member else [], self._number(f"rounds.{member}")
                words, picked = said.get(f"words.{member}", "").strip(), said.get(f"condition.{member}", "")
                if words and picked:
                    raise RulepressError(f"Set one at a time: {picked}, or {words}.")
                self._write(play.set_condition(table, people, words or picked, rounds=rounds))
            case "clear", [str(member), str(words)]:
                self._write(play.set_condition(table, [self.member(member)] if member else [], words, clear=True))
            case "start", []:
                self._write(play.start_encounter(table))
                said.pop("danger", None)
            case "next", [str(seen)]:
                if seen != play.headline(table):
                    raise RulepressError("The turn has passed on already.")
                self._write(play.next_turn(table, whole_round=not play.takes_turns(table)))
            case "round", []:
                self._write(play.next_turn(table, whole_round=True))
            case "end", []:
                self._write(play.end_encounter(table))
            case "reset", []:
                self._write(play.reset_encounter(table))
            case "danger", []:
                said["danger"] = "" if said.get("danger") else "yes"
            case "add", []:
                self._write(play.reinforce(table, {said.get("newcomer", ""): self._number("newcomers") or 1}))
            case "dismiss", [str(member)]:
                self._write(play.remove_opponents(table, [self.member(member)]))
            case "new", []:
                self._new_encounter()

    def _number(self, name: str) -> int | None:
        if (text := self.desk.said.get(name, "").strip()) and not isinstance(to_number(text), int):
            raise RulepressError(f"That should be a whole number, not '{text}'.")
        return int(to_number(text) or 0) if text else None

    def _new_encounter(self) -> None:
        said = self.desk.said
        if not (name := said.get("encounter.name", "").strip()):
            raise RulepressError("Give the encounter a name.")
        party = play.party_of(self.record)
        file = play.new_encounter(party, name, None if said.get("encounter.theirs") else {})
        said["encounter"] = bench().folder.key_of(file)

    def _write(self, made: Roll | None) -> None:
        if made is None or not made.due(()):
            return
        with _journal:
            apply(made)
        with self.log.held():
            self.log.add(made)
        if any(each.dice for each in made.chain):
            self.desk.current = made.id

    def _move(self, member: str, path: tuple[Any, ...], how: Literal["add", "set"], amount: Any) -> None:
        self._write(track_moved(self.record, self.member(member), path, how, amount))

    def _press(self, record: Record, name: str) -> None:
        """It fills in the form. Then it rolls, unless it has a target or something else has to be said."""
        if (move := next((each for each in play.moves_of(record) if each.id == name), None)) is None:
            raise RulepressError(f"{record.label} can no longer do that.")
        said, roles = self.desk.said, list(move.plan.roles)
        for key in [key for key in said if key.startswith("role.")]:
            del said[key]
        said["procedure"] = move.plan.id
        if role := move.role:
            for_all = "" if move.plan.roles[role].optional and len(move.plan.people) < len(roles) else EVERYONE
            said[f"role.{roles.index(role)}"] = for_all if record.type == "party" else key_of(record)
        if move.helps and move.against:
            said[f"role.{roles.index(move.against)}"] = key_of(record)
        self.desk.keep_only(
            RollForm(record.ruleset, move.plan.id, said=said).ask(),
            {key: as_text(each) for key, each in move.inputs.items()},
        )
        form = self.form()
        assert form
        self.desk.current = ""
        if move.against:
            said["move"] = move.id
            others = (each for each in form.who if each.id != move.role)
            self.desk.wants_form = not any(each.is_needed or len(each.options or ()) > 1 for each in others)
        elif said.get("ask_first") or any(each.is_needed and each.id not in move.inputs for each in form.questions):
            self.desk.wants_form = True
        else:
            self._roll()

    def _roll_or_ask(self) -> None:
        """A target may leave something to say, such as the dice of a villain who has none written down."""
        if (form := self.form()) and form.open_questions:
            self.desk.wants_form = True
            self.desk.said.pop("move", None)
        else:
            self._roll()

    def _roll(self) -> None:
        if (form := self.form()) is None:
            raise RulepressError("These rules have no procedure to roll.")
        roles: dict[str, Any] = {**form.roles, **form.several}
        roles |= {"party": self.record} if self.record.type == "party" else {}
        self.desk.wants_form = True  # if it is refused
        made = roll(self.record.ruleset, form.plan.id, form.inputs, roles=roles, dice=form.dice, switches=form.switches)
        with self.log.held():
            self.log.add(made)
        self.desk.current, self.desk.wants_form = made.id, False
        subject = next((each for each in form.questions if form.plan.inputs[each.id].one_of), None)
        lasting = (each for each in form.questions if each.is_needed or each is subject or not form.pools)
        self.desk.keep_only(form, {each.id: each.value for each in lasting})

    def _logged(self, name: str) -> Logged:
        entries = self.log.entries()
        if name not in entries:
            raise RulepressError("That roll is no longer in the log.")
        if any(name in each.follows for each in entries.values()):
            raise RulepressError("That roll has been followed up already. Go on from the later one in the log.")
        return entries[name]

    def _as_it_stands(self, entry: Logged) -> Roll:
        """Judged again. If that is not what the page showed, nothing is done until it has."""
        logged = self.log.resumed(entry)
        made = judged_again(logged, self.applied())
        if gist_of(made) not in (gist_of(logged), self.desk.said.get("seen")):
            self.desk.current = entry.id
            raise RulepressError("Nothing was done, since things have changed. Here is that roll as it now comes out.")
        return made

    def _follow(self, name: str, offer_id: str, part: int | None, answers: dict[str, Any]) -> None:
        with self.log.held():
            previous = self._as_it_stands(entry := self._logged(name))
            offers = [
                (at, each) for at, each in offers_in(previous, self.applied()) if (at, each.id) == (part, offer_id)
            ]
            if not offers:
                raise RulepressError("The rules no longer offer that for this roll.")
            form = offer_form(previous, part, offer := offers[0][1], self.desk.said)
            said = {each.id: each.value for each in form.questions if each.value} | answers
            if open_questions := offer.open_questions(said):
                raise RulepressError(f"First say which {form.plan.inputs[open_questions[0]].label.lower()}.")
            roles = {each.id: self.member(each.value) for each in form.who}
            made = follow(previous, offer_id, said, dice=form.dice, roles=roles, part=part)
            self.log.add(made, after=entry)
        self.desk.current = made.id
        self.desk.keep_only(form, {})

    def _take_back(self, name: str) -> None:
        with self.log.held():
            if not (entry := self._logged(name)).can_be_taken_back(self.applied()):
                raise RulepressError("That can no longer be taken back. If it is applied, undo it.")
            self.log.withdraw(entry)
        self.desk.current = entry.replaces

    def _apply(self, name: str) -> None:
        with _journal:
            made = self._as_it_stands(entry := self._logged(name))
            for _, offer in offers_in(made, ()):
                if offer.is_due and made.id not in self.applied():
                    raise RulepressError(f"This roll is not finished. First: {offer.name}.")
            apply(made)
        if gist_of(made) != gist_of(self.log.resumed(entry)):
            with self.log.held():
                self.log.add(made, after=entry)
        self.desk.current = made.id
