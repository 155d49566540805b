"""Find the table that a command is about, and say which it was."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .. import play
from ..filenames import YAML_SUFFIXES
from ..ids import to_id
from ..problems import RulepressError, listed, no_such, short_path
from ..record import Record, is_encounter, meant_by, open_records, read_record_file
from ..ruleset import Ruleset
from .output import say


def is_file(word: str) -> bool:
    return Path(word).suffix.lower() in YAML_SUFFIXES


@dataclass
class AtTable:
    """`party` may be in an encounter. A folder with no party has only `people`."""

    ruleset: Ruleset
    party: Record | None
    people: list[Record]

    def called(self, words: str) -> list[Record]:
        return play.people_called(self.people, self.party, words)

    def knows(self, words: str, *, exactly: bool = False) -> bool:
        """A word that fits several is known too, so that it is told as that."""
        try:
            parts = filter(None, words.split(","))
            return any(play.everyone_called(self.people, self.party, each, exactly=exactly) for each in parts)
        except RulepressError:
            return True

    def announce(self, *, errors: bool = False) -> None:
        if self.party and self.party.file and self.party.type == "party":
            parts = [("Party: ", "dim"), f"{self.party.label} ({short_path(self.party.file)})"]
            parts += [(". Encounter: ", "dim"), self.party.encounter.name] if self.party.encounter else []
            say(*parts, errors=errors)  # type: ignore[arg-type]


@dataclass
class Finder:
    """What the flags say of the table. The rest is looked for in the working folder."""

    party: str | None = None
    encounter: str | None = None
    ruleset: Ruleset | None = None
    options: Mapping[str, str] | None = None

    def opened(self, file: str | Path) -> AtTable:
        ruleset, party, _ = open_records([], party=file, ruleset=self.ruleset, options=self.options)
        assert party
        return AtTable(ruleset, party, [*party.characters, *party.opponents] if not party.encounter else _all_in(party))

    def party_file(self, names: Sequence[str] = ()) -> Path | None:
        """Of several, the one with an open encounter, or with those who are named, or `party.yaml`."""
        if self.party:
            return read_record_file(self.party).path
        parties = play.Campaign.around(Path()).parties
        for fits in (
            lambda file: any(self.opened(file).knows(name) for name in names[:1]),
            play.open_encounter_of,
            lambda file: file.name == "party.yaml",
        ):
            parties = list(filter(fits, parties)) or parties if len(parties) > 1 else parties
        if len(parties) > 1:
            raise RulepressError(f"Say which party with --party: {listed(map(short_path, parties), 'or')}.")
        return parties[0] if parties else None

    def table(self, names: Sequence[str] = ()) -> AtTable | None:
        """The party, in its open encounter if it has one."""
        if self.encounter and is_file(self.encounter) and Path(self.encounter).is_file():
            return self.opened(self.encounter)
        if (party := self.party_file(names)) is None:
            if self.encounter:
                raise no_party()
            if not (loose := play.Campaign.around(Path()).loose):
                return None
            ruleset, _, people = open_records(loose, ruleset=self.ruleset, options=self.options)
            return AtTable(ruleset, None, people)
        if self.party and is_encounter(read_record_file(party)):
            return self.opened(party)
        return self.opened(_named(party, self.encounter) if self.encounter else play.open_encounter_of(party) or party)

    def reaching(self, table: AtTable, names: Sequence[str]) -> AtTable:
        """With no encounter open, the one that has those who are named. The party's own opponents are given one."""
        party = table.party
        if party is None or party.encounter or party.file is None:
            return table
        squads = [each for each in party.opponents if each.data.get("count", 1) > 1]
        singles = AtTable(table.ruleset, party, [each for each in table.people if each not in squads])
        if not (missing := [name for name in names if not is_file(name) and not singles.knows(name)]):
            return table
        fitting: list[AtTable] = []
        for each in play.encounters_of(party.file):
            with suppress(RulepressError):
                fitting += filter(lambda there: any(map(there.knows, missing)), [self.opened(each.file)])
        if len(fitting) > 1:
            files = listed(
                (there.party.encounter.file.stem for there in fitting if there.party and there.party.encounter), "or"
            )
            raise RulepressError(f"No encounter is open. Start one, or say which with --encounter: {files}.")
        stems = {each: (play.typed_name(each), each.name) for each in squads}
        if not fitting and any(meant_by(name.partition(",")[0].rstrip("0123456789s"), stems) for name in missing):
            return self.opened(first_encounter(party))
        return fitting[0] if fitting else table

    def in_an_encounter(self, *, or_the_only_one: bool = False) -> AtTable:
        if (table := self.table()) is None or table.party is None or table.party.file is None:
            raise no_party()
        if table.party.encounter:
            return table
        known = play.encounters_of(table.party.file)
        waiting = [each for each in known if not each.is_over] or known
        if or_the_only_one and len(waiting) == 1:
            return self.opened(waiting[0].file)
        if or_the_only_one and not known and table.party.opponents:
            return self.opened(first_encounter(table.party))
        if not known:
            raise RulepressError(
                "This party has no encounter yet. Make one with: rulepress new encounter NAME OPPONENT=3"
            )
        names = listed((each.file.stem for each in known), "or")
        raise RulepressError(
            f"Name the encounter: {names}." if or_the_only_one else f"No encounter is open. Start one: {names}."
        )


def _all_in(party: Record) -> list[Record]:
    """One who has turned against the party is there as her copy."""
    present = play.combatants(party)
    return [*present, *(each for each in party.characters if each.name not in {one.name for one in present})]


def no_party() -> RulepressError:
    return RulepressError("There is no party in this folder. Go to the campaign's folder, or give --party.")


def first_encounter(party: Record) -> Path:
    file = play.new_encounter(party, "Opponents")
    say(f"Wrote {short_path(file)}, in which each of the party's opponents has its own state.", errors=True)
    return file


def _named(party: Path, word: str) -> Path:
    known = {each.file: (each.file.stem, each.name) for each in play.encounters_of(party)}
    if len(found := meant_by(Path(word).stem if is_file(word) else word, known)) > 1:
        raise RulepressError(f"'{word}' could be {listed((each.stem for each in found), 'or')}.", code="wrong_choice")
    if not found:
        for file in (party.parent / play.ENCOUNTERS).glob("*.y*ml"):
            if to_id(file.stem) == to_id(word):
                return file  # opening it tells what is wrong with it
        raise RulepressError([no_such("encounter", word, (each.stem for each in known))])
    return found[0]
