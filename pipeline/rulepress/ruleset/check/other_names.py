"""Report another name that could never be understood, since something else answers to it."""

from collections import defaultdict

from ...ids import to_id
from ...problems import Place, Problems
from ...reading import Seq
from ...schema import Field, GroupField
from ..other_names import also_called
from ..ruleset import Ruleset, per_ruleset


@per_ruleset
def _claims(ruleset: Ruleset, kind: str) -> dict[str, list[str]]:
    claims = defaultdict(list)
    for name, entry in ruleset.entries[kind].items():
        for word in also_called(entry):
            claims[to_id(word)].append(name)
    return claims


def _is_later(ruleset: Ruleset, rival: Place | None, place: Place | None) -> bool:
    """A fork is free to use a word that its parent has only as another name."""
    return (layer := ruleset.layer_at(rival)) is not None and ruleset.is_above(layer, place)


def check_entry_names(ruleset: Ruleset, kind: str, name: str, problems: Problems) -> None:
    entry = ruleset.entries[kind][name]
    if not isinstance(said := entry.get("also_called"), Seq):
        return
    # Whatever has a number is named with no kind, under `bonuses`.
    valued = ["value", *filter(ruleset.values_of, ruleset.kinds)]
    for word, place in ((word, place) for word, place in said.placed() if isinstance(word, str)):
        for each in valued if kind in valued else [kind]:
            rivals = dict.fromkeys(_claims(ruleset, each).get(to_id(word), ()), "also_called")
            # A value takes the word only there, and leaves it to the entry wherever the kind is known.
            if (own := ruleset.find_by_own_name(each, word)) and (each != "value" or kind == "value"):
                rivals[own] = ""
            for other, key in rivals.items():
                spot = ruleset.entries[each][other].place_of(key)
                if (each, other) != (kind, name) and not _is_later(ruleset, spot, place):
                    problems.warn(_clash(word, f"the {each.replace('_', ' ')} '{other}'"), place, "clash")


def check_field_names(ruleset: Ruleset, own: GroupField, whole: Field, problems: Problems) -> None:
    for key, field in own.fields.items():
        for word, place in field.written.get("also_called", Seq()).placed():
            for other, rival in whole.named.items():
                is_rival = other != key and to_id(word) in (other, *map(to_id, rival.also_called))
                if is_rival and not _is_later(ruleset, rival.written.place_of("also_called"), place):
                    problems.warn(_clash(word, f"the field '{other}'"), place, "clash")


def _clash(word: str, rival: str) -> str:
    return f"'{word}' is a name of {rival} too. Take it out of 'also_called'."
