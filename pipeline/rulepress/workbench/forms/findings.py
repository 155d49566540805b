"""What a record's form points out: her problems and what she has yet to pick, each with the way to its field."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...formula import as_number, shown
from ...problems import Problem, RulepressError
from ...reading import FieldPath, at_path, plain
from ...record import Breach, Choice
from .controls import Control
from .records import RecordControls, Tab, answers_at
from .slips import plainly

_THE_RULES_FAIL = "The rules cannot work something out here. Show the details to whoever keeps them."


class Spot(NamedTuple):
    """Where a control is. One above the tabs has none."""

    tab: str
    trail: tuple[str, ...]  # the names of its tab, of the boxes around it, and its own
    control: Control


class Finding(NamedTuple):
    severity: str
    words: str
    spot: Spot | None
    details: str = ""  # for whoever keeps the rules
    stray: FieldPath = ()  # an answer that no control shows, so that only a button can clear it


class ToPick(NamedTuple):
    label: str
    left: str
    spot: Spot


class Findings:
    """`controls` has each tab's, and under "" those above the tabs. Each is given the problems that are about it."""

    def __init__(self, maker: RecordControls, tabs: Mapping[str, Tab], controls: Mapping[str, list[Control]]) -> None:
        self.maker, self.record, self.placed = maker, maker.record, maker.placed
        self.spots = {
            spot.control.path: spot
            for name, own in controls.items()
            for spot in _spots(name, (tabs[name].name,) if name else (), own)
        }
        self.to_pick = self._to_pick()
        members = (*self.record.characters, *self.record.opponents)
        theirs = {problem for member in members for problem in member.problems}
        found = [(each, self._finding(each)) for each in self.record.problems if each not in theirs]
        for problem, finding in found:
            if finding.spot:
                finding.spot.control.problems.append(replace(problem, message=finding.words, place=None))
        self.problems = sorted(
            (finding for problem, finding in found if not self._is_counted(problem, finding)),
            key=lambda each: each.severity != "error",
        )

    def spot_at(self, path: FieldPath) -> Spot | None:
        """Of the innermost control on a path."""
        return next((self.spots[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self.spots), None)

    def count_in(self, tab: str) -> int:
        spots = [*(each.spot for each in self.problems), *(each.spot for each in self.to_pick)]
        return sum(spot.tab == tab for spot in spots if spot)

    def _to_pick(self) -> list[ToPick]:
        """In the order of the form."""
        counts: dict[FieldPath, tuple[str, object]] = {
            path: ("", left) for path, (_, left) in self.maker.left.items() if left > 0
        }
        for path, spot in self.spots.items():
            with suppress(RulepressError):
                if (spend := spot.control.rules.spend) and (left := as_number(spend.value(self.record.scope))) > 0:
                    counts[path] = "", left
        for choice in self.maker.choices if not self.record.is_exempt else ():
            if (left := choice.pick - len(choice.answers)) > 0 and (choice.answers or not choice.optional):
                counts[answers_at(choice, self.placed)] = f"{choice.entry.label}: ", left
        return [
            ToPick(counts[path][0] + spot.control.label, shown(counts[path][1]), spot)
            for path, spot in self.spots.items()
            if path in counts
        ]

    def _is_counted(self, problem: Problem, finding: Finding) -> bool:
        """Advice that only says what a count does is left to stand beside its field."""
        if problem.is_error or not finding.spot or not any(each.spot is finding.spot for each in self.to_pick):
            return False
        check, _ = self.maker.left.get(finding.spot.control.path, ("", 0))
        return problem.code == "open_choice" or problem.rule == check

    def _finding(self, problem: Problem) -> Finding:
        if problem.place and problem.place.file:
            if self.record.ruleset.layer_at(problem.place):
                return Finding(problem.severity, _THE_RULES_FAIL, None, str(problem))
            return Finding(problem.severity, plainly(problem, None, None), None)
        path = self._path_of(problem)
        spot, stray = self.spot_at(path), path[: path.index("choices") + 2] if "choices" in path[:-1] else ()
        words = plainly(problem, spot and spot.control, plain(at_path(self.placed.data, path)))
        return Finding(problem.severity, words, spot, stray=() if stray in self.spots else stray)

    def _path_of(self, problem: Problem) -> FieldPath:
        path = self.placed.path_of(problem.place)
        if isinstance(problem, Breach) and problem.path and not any(isinstance(step, int) for step in problem.path):
            return problem.path
        if problem.code == "missing_field" and problem.about and (*path, problem.about) in self.spots:
            return (*path, problem.about)
        choice = next((each for each in self.maker.choices if _leaves_open(each, problem)), None)
        return answers_at(choice, self.placed) if choice else path


def _leaves_open(choice: Choice, problem: Problem) -> bool:
    is_its_own = (problem.code, problem.rule, problem.about) == ("open_choice", choice.entry.id, choice.id)
    return is_its_own and problem.place in (*choice.places, choice.entry.held[0].place)


def _spots(tab: str, above: tuple[str, ...], controls: Iterable[Control]) -> Iterator[Spot]:
    for each in controls:
        trail = above if above[-1:] == (each.label,) else (*above, each.label)
        yield Spot(tab, trail, each)
        yield from _spots(tab, trail, (*each.children, *each.folded, *filter(None, [each.note])))
