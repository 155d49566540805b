"""Grants with conditions. One may ask about anyone in the party, so those of a whole party are settled together."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from .. import limits
from ..problems import RulepressError
from ..ruleset import Ruleset
from .drafts import Draft
from .entry import Entry, Holder
from .holdings import Gatherer, GrantKey, Holding

# Gives one of the records, by its key, as it would be if each held what is listed.
Probe = Callable[[Mapping[str, list[Holding]]], Callable[[str], Holder]]


def settle_grants(ruleset: Ruleset, drafts: Sequence[Draft], probe: Probe) -> dict[str, list[Holding] | RulepressError]:
    """What each record holds. A grant's condition is judged with every other grant that is given, but not itself."""
    failures: dict[str, RulepressError] = {}

    @cache
    def supposing(given: frozenset[GrantKey]) -> tuple[dict[str, Gatherer], Callable[[str], Holder]]:
        gatherers = {draft.key: Gatherer(ruleset, draft, given) for draft in drafts}
        return gatherers, probe({key: each.held for key, each in gatherers.items()})

    def is_due(key: GrantKey, others: frozenset[GrantKey]) -> bool:
        gatherers, record = supposing(others)
        if (grant := gatherers[key.record].conditional.get(key)) is None:
            return False
        try:
            return grant.condition.is_met(
                Entry(record(key.record), grant.giver.kind, grant.giver.id, grant.giver).scope
            )
        except RulepressError as error:
            failures[key.record] = error
            return False

    tried: list[frozenset[GrantKey]] = []
    given: frozenset[GrantKey] = frozenset()
    while given not in tried and len(tried) <= limits.HELD:
        tried.append(given)
        failures.clear()
        offered = [key for gatherer in supposing(given)[0].values() for key in gatherer.conditional]
        given = frozenset(key for key in offered if is_due(key, given - {key}))
    for key in given ^ tried[-1]:
        message = "This grant depends on itself: whether it is given changes another, which changes it."
        failures[key.record] = RulepressError(message, key.place, "cycle")
    return {key: failures.get(key) or each.held for key, each in supposing(given)[0].items()}
