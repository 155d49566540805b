"""A rule that a record breaks, said twice: to whoever types her file, and to a player at a form."""

from dataclasses import dataclass

from ..problems import Code, Place, Problem, Severity
from ..reading import FieldPath


@dataclass(frozen=True)
class Breach(Problem):
    """Its `message` may name keys to write. Its `plainly` has only the game's words, and says how to mend it."""

    plainly: str = ""
    path: FieldPath = ()  # of its field, which has no place while the file leaves it out


def breach(
    words: str,
    place: Place | None,
    code: Code,
    rule: str | None = None,
    *,
    mend: str = "",
    in_a_file: str = "",
    severity: Severity = "error",
    about: str | None = None,
    path: FieldPath = (),
) -> Breach:
    """`mend` follows the words at a form, and `in_a_file` everywhere else."""
    message, plainly = f"{words} {in_a_file}".strip(), f"{words} {mend}".strip()
    return Breach(message, place, severity, rule, code, about, plainly=plainly, path=path)
