"""A deck between rolls. The file of the party, or of one who plays alone, keeps the cards that are out of it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from ..formula import Side
from ..record import Record
from ..ruleset import DRAWN, Ruleset, die_of, lots_in
from .changes import Change, Participants


def keeper_of(participants: Participants) -> Record | None:
    if "deck" not in lots_in(participants.ruleset).values():
        return None
    return participants.party or next(iter(participants.records.values()), None)


def cards_out(keeper: Record | None) -> Mapping[str, list[str]]:
    """Less any that the deck no longer has."""
    if keeper is None:
        return {}
    decks = (name for name, sort in lots_in(keeper.ruleset).items() if sort == "deck")
    whole = {name: Counter(map(str, die_of(keeper.ruleset, name).faces)) for name in decks}
    return {
        name: list((Counter(out) & whole[name]).elements())
        for name, out in keeper.data.get(DRAWN, {}).items()
        if name in whole
    }


def cards_left(keeper: Record, deck: str) -> int:
    return die_of(keeper.ruleset, deck).sides - len(cards_out(keeper).get(deck, ()))


def deck_changes(
    ruleset: Ruleset, keeper: Record | None, drawn: Mapping[str, list[Side]], shuffled: Iterable[str]
) -> Iterator[Change]:
    """A shuffle comes after the draws, and puts every card back."""
    gathered = set(shuffled)
    for deck in dict.fromkeys((*drawn, *sorted(gathered))) if keeper else ():
        assert keeper
        key, path, name = keeper.draft.key, (DRAWN, deck), ruleset.name_of("table", deck)
        if deck in gathered:
            yield Change(key, keeper.label, path, "reset", True, name)
        else:
            out = [*cards_out(keeper).get(deck, ()), *map(str, drawn[deck])]
            yield Change(key, keeper.label, path, "set", out, name, f"{die_of(ruleset, deck).sides - len(out)} cards")
