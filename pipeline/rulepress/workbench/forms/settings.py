"""What a ruling comes to under each setting of its option."""

import re
from typing import Any

from ...actions import text_of
from ...problems import RulepressError
from ...ruleset import Ruleset, per_ruleset
from .controls import Control, as_text

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+")


@per_ruleset
def _ruling_with(ruleset: Ruleset, name: str, setting: Any) -> list[str]:
    """Its sentences, or none if the option cannot be set so."""
    try:
        return _BETWEEN_SENTENCES.split(text_of(ruleset.with_options({name: setting}), "ruling", name, "text").strip())
    except RulepressError:
        return []


def explain_settings(ruleset: Ruleset, control: Control) -> None:
    """Each setting of a list gets the sentences that set it apart. For a number, the ruling follows what is typed."""
    name, chosen = str(control.path[-1]), as_text(control.value) or control.placeholder
    texts = {each: _ruling_with(ruleset, name, each.value) for each in control.options}
    shared = set.intersection(*map(set, texts.values())) if texts else set()
    own = {each: " ".join(line for line in lines if line not in shared) for each, lines in texts.items()}
    if any(own.values()):
        control.meanings = [(each.label, words, each.value == chosen) for each, words in own.items() if words]
    elif words := " ".join(_ruling_with(ruleset, name, chosen)):
        control.meanings = [("", words, True)]
