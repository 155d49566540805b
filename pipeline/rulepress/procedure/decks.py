"""A deck between rolls. The file of the party, or of one who plays alone, keeps the cards that are out of it."""

from collections import Counter
from collections.abc import Mapping

from ..formula import CARDS_OUT, Scope
from ..record import Record
from ..ruleset import DRAWN, Ruleset, die_of, lots_in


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


def scope_with_decks(ruleset: Ruleset, keeper: Record | None) -> Scope:
    """The game's names, in which a draw passes over the cards that are out."""
    game = Record.blank(ruleset).scope
    return game.inner({CARDS_OUT: cards_out(keeper)}) if keeper else game


def cards_left(keeper: Record, deck: str) -> int:
    return die_of(keeper.ruleset, deck).sides - len(cards_out(keeper).get(deck, ()))
