"""WeasyPrint's HTML parser files each pattern that it compiles under the wrong key, and so builds it at every use."""

import re
from collections.abc import Iterable

from tinyhtml5 import inputstream


def keep_patterns() -> None:
    if not isinstance(getattr(inputstream, "characters_until_regex", None), _Patterns):
        inputstream.characters_until_regex = _Patterns()


class _Patterns(dict[tuple[Iterable[str], bool], re.Pattern[str]]):
    def __missing__(self, key: tuple[Iterable[str], bool]) -> re.Pattern[str]:
        characters, are_wanted = key
        self[key] = re.compile(f"[{'' if are_wanted else '^'}{re.escape(''.join(characters))}]+")
        return self[key]
