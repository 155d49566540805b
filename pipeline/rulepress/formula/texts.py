"""Rule text with `{{ formulas }}` in it, so that its numbers come from the rules."""

import re
from collections.abc import Iterator

from .evaluation import Scope, evaluate
from .values import shown

_PLACEHOLDER = re.compile(r"\{\{([^{}]*)\}\}")


def placeholders(text: str) -> Iterator[tuple[str, int]]:
    """Each formula in the text, with its offset."""
    for found in _PLACEHOLDER.finditer(text):
        yield found[1].strip(), found.end(1) - len(found[1].lstrip())


def fill(text: str, scope: Scope) -> str:
    return _PLACEHOLDER.sub(lambda found: shown(evaluate(found[1].strip(), scope)), text)
