"""What a trial finds: faults in the rules, as against a sample that breaks them."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

from ..problems import Problem, Problems, RulepressError, Severity
from ..record import Doubt

_FAULTS = ("cycle", "wrong_type", "unknown_name", "no_answer", "limit", "syntax", "out_of_bounds")


def faults_of(work: Callable[[], object]) -> list[Problem]:
    """Those that the work raises or gives. Work that leans on a field in doubt shows none."""
    try:
        problems = result if isinstance(result := work(), Problems) else []
    except Doubt:
        return []
    except RulepressError as error:
        problems = error.problems
    return [each for each in problems if each.place and each.is_error and each.code in _FAULTS]


def is_sure(fault: Problem) -> bool:
    """A number that is missing or out of bounds, or a division by zero, may be the sample's doing."""
    return fault.code not in ("no_answer", "out_of_bounds")


def _cause(fault: Problem) -> Hashable:
    """A cycle is met from each of its values."""
    return fault.code, fault.about if fault.code == "cycle" and fault.about else fault.place


def in_every(tries: Sequence[list[Problem]]) -> list[Problem]:
    return [fault for fault in tries[0] if all(_cause(fault) in map(_cause, each) for each in tries)]


def told(faults: Iterable[Problem], when: str, severity: Severity = "error") -> list[Problem]:
    return [replace(each, message=f"{each.message} That happens {when}.", severity=severity) for each in faults]


def once_each(problems: Iterable[Problem]) -> list[Problem]:
    """A formula that fails for many samples is told of once, by its first error."""
    first: dict[Hashable, Problem] = {}
    for problem in sorted(problems, key=lambda each: not each.is_error):
        first.setdefault(_cause(problem), problem)
    return list(first.values())
