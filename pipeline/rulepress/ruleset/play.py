"""What a ruleset says of how a type of record takes part at the table."""

from ..reading import Map
from .ruleset import Ruleset, per_ruleset

_BY_ID = ("conditions", "glance", "tracks", "moves", "each_round")


@per_ruleset
def play_of(ruleset: Ruleset, record_type: str) -> Map:
    """Its own `play`, over that of each type that it is like."""
    whole = Map()
    for each in ruleset.lineage(record_type):
        for key, part in (own := ruleset.entries["record"].get(each, Map()).get("play", Map())).items():
            if key in _BY_ID and key in whole:
                part, added = whole[key].copy(), part
                for name in added:
                    part.put(name, added[name], *added.spots[name])
            whole.put(key, part, *own.spots[key])
    return whole


def turn_order_of(ruleset: Ruleset, record_type: str) -> tuple[str, str] | None:
    """The procedure that gives its initiative, and that one's output. A fork may have taken it away."""
    order = play_of(ruleset, record_type).get("turn_order", Map())
    procedure = "use" in order and ruleset.find("procedure", order["use"], order.place_of("use"))
    return (procedure, order["by"]) if procedure else None
