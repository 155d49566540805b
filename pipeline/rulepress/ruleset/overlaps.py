"""Where a fork and its parent have come to use one word for two things, each keeps its own meaning."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import permutations

from ..problems import Problems
from ..reading import Map
from .contributions import Contribution
from .growth import Claim, Growth
from .merging import merge
from .ruleset import INHERITED, Ruleset


def inherited_schemas(said: list[Contribution], growth: Growth) -> dict[str, Map]:
    """The parent's version of each schema that overlaps. Its own entries and formulas go by that."""
    found = {}
    for own, gained in list(growth.overlaps):
        if gained.kind in ("schema", "field"):
            name = gained.id.partition(".")[0]
            above = (each for each in said if own.layer.extends(each.layer))
            found[INHERITED.format(name)] = merge("schema", above, Problems(), growth).entries.get(name, Map())
    return found


def find_shared_words(ruleset: Ruleset, said: Mapping[str, list[Contribution]], growth: Growth) -> None:
    """A formula's bare word can be an entry of any kind, a value or a record's field."""
    claims: dict[str, list[Claim]] = defaultdict(list)
    for kind in (*ruleset.kinds, "value"):
        for each in said[kind]:
            if each.action == "add" and each.id in ruleset.entries[kind]:
                claims[each.id].append(Claim(each.layer, kind, each.id, each.place))
    for each in said["schema"]:
        for key in each.data if each.id in ruleset.record_types else ():
            if (
                place := ruleset.entries["schema"].get(each.id, Map()).spots.get(key, (None,))[0]
            ) == each.data.key_place(key):
                claims[key].append(Claim(each.layer, "field", f"{each.id}.{key}", place))
    for own, theirs in (pair for alike in claims.values() for pair in permutations(alike, 2)):
        if own.kind != theirs.kind and own.layer.extends(theirs.layer):
            growth.yields(own, theirs)
