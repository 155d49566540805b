"""The words of `roll` or `odds`, where they are dice, a table or a deck and no procedure."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import rulepress

from ..problems import RulepressError
from .arguments import pairs

if TYPE_CHECKING:
    from .tables import AtTable

_A_NAME = re.compile(r"[\w./\\-]+")
_DICE = re.compile(r"(?<![^\W\d])d(?:[0-9%{]|f(?!\w))|^[-(\s]*[0-9]|\(", re.IGNORECASE)


class Bare(NamedTuple):
    expression: str
    inputs: dict[str, str]
    rules: "rulepress.Ruleset | rulepress.Record | None" = None
    found: "AtTable | None" = None  # if the table was looked for

    @staticmethod
    def of(words: Sequence[str]) -> "Bare":
        given = [
            word for word in words[1:] if word.partition("=")[0].isidentifier() and "=" in word and "==" not in word
        ]
        return Bare(" ".join(word for word in words if word not in given), pairs(given))

    def at(self, table: "AtTable") -> "Bare":
        return self._replace(rules=table.party or next(iter(table.people), table.ruleset), found=table)

    def faults(self) -> list[str]:
        """The codes of what is wrong with it, if there is no game."""
        from ..formula import checked_expression

        try:
            checked_expression(self.expression, self.inputs)
        except RulepressError as error:
            return [each.code for each in error.problems]
        return []


def looks_like_dice(word: str) -> bool:
    return bool(_DICE.search(word.partition("=")[0]))


def is_a_ruleset(word: str) -> bool:
    from ..ruleset import find_ruleset

    try:
        return bool(find_ruleset(word))
    except RulepressError:
        return False


def bare_dice(words: Sequence[str]) -> Bare | None:
    """If the words are dice, such as `4d6kh3`, and not a ruleset, such as `d20-modern`, and its procedure."""
    if not looks_like_dice(words[0]):
        return Bare(" ".join(words), {}) if _is_another_tools(words) else None
    faults = (bare := Bare.of(words)).faults()
    # A name with no ruleset behind it is better told so than told that it is bad dice.
    if faults and (is_a_ruleset(words[0]) or (_A_NAME.fullmatch(words[0]) and "".join(words[1:2]).isidentifier())):
        return None
    return bare


def _is_another_tools(words: Sequence[str]) -> bool:
    """Such as `/r 1d20`, whose first word is no ruleset."""
    from ..formula import respelt

    is_a_command = words[0].lower().startswith(("/", "!", "[", "output"))
    return is_a_command and respelt(" ".join(words)) is not None and not is_a_ruleset(words[0])


def bare_in(ruleset: "rulepress.Ruleset", words: Sequence[str]) -> Bare | None:
    """A procedure comes before a table of the same name."""
    from ..ruleset import expression_for

    if ruleset.find("procedure", words[0]):
        return None
    bare = Bare.of(words)._replace(rules=ruleset)
    is_ours = (
        looks_like_dice(words[0])
        or words[0] == "shuffle"
        or expression_for(ruleset, bare.expression) != bare.expression
    )
    return bare if is_ours else None
