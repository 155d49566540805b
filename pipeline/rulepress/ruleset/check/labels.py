"""Whether each cancel and amend has an effect to act on. That depends on every file, so it is never remembered."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...problems import Problems, suggest
from ...reading import Map
from ..ruleset import Ruleset

_NOTHING: Mapping[str, Any] = {}


def report_idle_labels(ruleset: Ruleset, problems: Problems) -> None:
    """Only a warning, since a fork may remove the one entry that had the label."""
    labels = {"bonus", "penalty", *ruleset.kinds}
    aiming: list[tuple[Map, str]] = []
    for kind in (*ruleset.kinds, "record"):
        labels.update(ruleset.entries[kind])
        for entry in ruleset.entries[kind].values():
            labels.update(entry.get("labels", ()), entry.get("choices", ()))
            for feature in _features(entry) if "choices" in entry else (entry,):
                labels.update(feature.get("bonuses", ()), effects := feature.get("effects", _NOTHING))
                for effect in effects.values():
                    labels.update(effect.get("labels", ()))
                    aiming += [(effect, key) for key in ("cancel", "amend") if key in effect]
    for effect, key in aiming:
        for label in effect[key]:
            if label not in labels:
                problems.warn(
                    f"No effect has the label '{label}'.{suggest(label, labels)}",
                    effect.place_of(key),
                    code="does_nothing",
                )


def _features(entry: Map) -> Iterator[Map]:
    yield entry
    for choice in entry["choices"].values():
        yield from choice.get("options", _NOTHING).values()
