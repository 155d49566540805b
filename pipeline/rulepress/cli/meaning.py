"""What the words of `roll` or `odds` ask for: a procedure with its cast, or bare dice."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from .arguments import pairs
from .bare import Bare, bare_dice

if TYPE_CHECKING:
    from .casting import Cast


def meant(
    words: Sequence[str],
    characters: Iterable[str] | None,
    party: str | None,
    encounter: str | None,
    options: Iterable[str] | None,
    *,
    alone: bool,
) -> "Cast | Bare":
    """Dice that need no game are answered without loading one."""
    bare = bare_dice(words)
    if bare and not (party or encounter or "unknown_name" in bare.faults()):
        return bare
    from .casting import cast
    from .tables import Finder

    finder = Finder(party, encounter, options=pairs(options))
    if bare:
        return bare.at(table) if (table := finder.table()) else bare
    return cast(words, characters, finder, alone=alone)
