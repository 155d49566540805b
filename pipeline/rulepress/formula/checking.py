"""Find unknown names and wrong types in a formula, before anything runs."""

from collections.abc import Iterator
from dataclasses import replace

from ..ids import to_id
from ..problems import nearest, suggest
from . import tree, types
from .dice import Die, check_count
from .errors import FormulaError
from .evaluation import call_fault
from .functions import FUNCTIONS, rolls
from .notation import foreign_notation
from .tree import Node
from .types import ANY, NUMBER, POOL, TRUTH, Members, Type, list_of

_LOTS = {
    "die": ("a die", "d(NAME)"),
    "deck": ("a deck", "draw(NAME)"),
    "random": ("a table to roll on", "roll_on(NAME)"),
}


class Names:
    """What names will mean when a formula runs. A method raises FormulaError to say why a name will not do."""

    def __init__(self, members: Members | None = None, outer: "Names | None" = None) -> None:
        self.members = {} if members is None else members
        self.outer = outer

    def inner(self, members: Members) -> "Names":
        return Names(members, self)

    def plus(self, **members: Type) -> "Names":
        return self.inner(types.group(members).members or {})

    def find(self, name: str) -> Type | None:
        if name in self.members:
            return self.members[name].type()
        return self.outer.find(name) if self.outer else None

    def knows(self, name: str) -> bool:
        return name in self.members or (self.outer is not None and self.outer.knows(name))

    def __iter__(self) -> Iterator[str]:
        yield from self.members
        yield from self.outer or ()

    def lots(self) -> Members:
        """The game's dice, decks and tables to roll on, each with the type of one of its faces or rows."""
        return self.outer.lots() if self.outer else {}

    def entries(self, kind: str, name: str | None = None, owner: Type | None = None) -> Type:
        """The type of an entry of this kind."""
        if self.outer is None:
            raise FormulaError("There are no entries to choose from here.")
        return self.outer.entries(kind, name, owner)


class _Anything(Names):
    """The parts of an item whose type is not known."""

    def find(self, name: str) -> Type:
        return ANY

    def knows(self, name: str) -> bool:
        return True


class Checker:
    """Works out a formula's type, and keeps its faults. A faulty part counts as anything, so faults never cascade."""

    def __init__(self, *, rolls: bool = False) -> None:
        self.rolls = rolls
        self.faults: list[FormulaError] = []

    def expect(self, node: Node, names: Names, wanted: Type) -> Type:
        if (
            wanted.sort == "number"
            and type(node) is tree.Name
            and not foreign_notation(node.id, 0)
            and not names.knows(node.id)
            and not nearest(node.id, names, 0.7)
        ):
            message = f"There is nothing called '{node.id}' here. A number or a formula is needed."
            self.faults.append(FormulaError(message, node.at, "unknown_name"))
            return ANY
        found = self.infer(node, names)
        if not found.fits(wanted):
            self.faults.append(FormulaError(_misfit(found, wanted), node.at))
            return ANY
        if wanted.each.sort in ("number", "truth") and not found.presumed.fits(wanted):
            self.faults.append(FormulaError(_misfit(found.presumed, wanted), node.at, latent=True))
        self._match_words(node, wanted.each if wanted.sort == "list" else wanted)
        return found

    def infer(self, node: Node, names: Names) -> Type:
        try:
            return self._infer(node, names)
        except FormulaError as fault:
            self.faults.append(FormulaError(fault.message, node.at, fault.code))
            return ANY

    def _infer(self, node: Node, names: Names) -> Type:
        match node:
            case tree.Literal(value=value):
                return _literal(value)
            case tree.Lot(id=name) if name in names.lots():
                return names.lots()[name].type()
            case tree.Name(id=name):
                if found := names.find(name):
                    return found
                if foreign := foreign_notation(name, 0):
                    raise FormulaError(foreign[0], code="syntax")
                if name[0] == "d" and name[1:] in names.lots() and names.lots()[name[1:]].type().lot == "die":
                    raise FormulaError(f"For a die that has a name, write d({name[1:]}).", code="unknown_name")
                if isinstance(node, tree.Lot):
                    hint = suggest(name, names.lots())
                    raise FormulaError(f"There is no die, deck or table called '{name}'.{hint}", code="unknown_name")
                near = nearest(name, names, 0.7)
                hint = f" Did you mean '{near}'?" if near else f" If it is meant as a word, write '{name}' in quotes."
                raise FormulaError(f"There is nothing called '{name}' here.{hint}", code="unknown_name")
            case tree.Member():
                return _member(self.infer(node.owner, names), node.id)
            case tree.Index():
                return self._index(node, names)
            case tree.Items():
                return list_of(types.common(_flat(self.infer(item, names)) for item in node.items))
            case tree.If():
                self.expect(node.condition, names, TRUTH)
                return types.common([self.infer(node.then, names), self.infer(node.otherwise, names)])
            case tree.Every():
                return list_of(names.entries(node.kind, owner=self.infer(node.owner, names) if node.owner else None))
            case tree.Unary():
                result = TRUTH if node.operator == "not" else NUMBER
                self.expect(node.operand, names, result)
                return result
            case tree.Binary():
                return self._binary(node, names)
            case tree.Call():
                return self._call(node, names)
            case tree.Where():
                items = self.infer(node.items, names)
                item = items.each
                self.expect(node.condition, _around(item, names).plus(**{"it": item, node.alias: item}), TRUTH)
                return items if items.sort in ("pool", "any") else replace(list_of(item), rows=items.rows)
            case tree.Each():
                item = self.infer(node.items, names).each
                return list_of(_flat(self.infer(node.result, names.plus(**{node.alias: item}))))
            case tree.Reroll():
                return self._reroll(node, names)
        assert isinstance(node, tree.Dice)
        self.expect(node.count, names, NUMBER)
        if isinstance(node.count, tree.Literal) and isinstance(node.count.value, int):
            check_count(node.count.value)
        self._need_rolls()
        face = self._face(node, names)
        return POOL if face is NUMBER else replace(POOL, item=face)

    def _reroll(self, node: tree.Reroll, names: Names) -> Type:
        dice = self.infer(node.dice, names)
        if not any(map(rolls, tree.walk(node.dice))):
            raise FormulaError(f"'{node.how}' follows dice where they are rolled, as in: 2d6 {node.how} it == 1.")
        face = dice.each if dice.sort == "pool" else NUMBER
        self.expect(node.condition, _around(face, names).plus(it=face), TRUTH)
        return dice

    def _face(self, node: tree.Dice, names: Names) -> Type:
        if isinstance(node.die, Die):
            return ANY if node.die.has_names else NUMBER
        sides = self._lot(node.die, names, "die")
        if (
            not sides.lot
            and sides.sort not in ("word", "any")
            and not sides.fits(NUMBER)
            and not sides.each.fits(NUMBER)
        ):
            raise FormulaError(
                f"A die's brackets hold its number of sides, its faces or its name, but this is {sides}."
            )
        return sides if sides.lot and len(sides.members or ()) > 2 else ANY if sides.sort == "word" else NUMBER

    def _lot(self, node: Node, names: Names, sort: str) -> Type:
        is_named = isinstance(node, tree.Literal) and isinstance(node.value, str)
        found = self.infer(
            tree.Lot(node.at, to_id(node.value)) if isinstance(node, tree.Literal) and is_named else node, names
        )
        if found.lot not in (None, sort):
            raise FormulaError(f"This is {_LOTS[found.lot][0]}, so write {_LOTS[found.lot][1]}.")
        return found

    def _need_rolls(self) -> None:
        if not self.rolls:
            raise FormulaError("Dice cannot be rolled here. Name them under a procedure's 'dice'.")

    def _index(self, node: tree.Index, names: Names) -> Type:
        owner = self.infer(node.owner, names)
        if owner.sort == "list":
            self.expect(node.key, names, ANY if owner.rows else NUMBER)
            if owner.numbers and isinstance(node.key, tree.Literal) and str(node.key.value) not in owner.numbers:
                message = f"No row has the id {node.key.value}. Name a row by its id, or use first() or last()."
                self.faults.append(FormulaError(message, node.at, "no_answer", latent=True))
            return owner.each
        self.infer(node.key, names)
        if owner.sort not in ("thing", "any"):
            raise FormulaError(f"[ ] picks from a list or a group of fields, but this is {owner}.")
        return owner.item or ANY

    def _binary(self, node: tree.Binary, names: Names) -> Type:
        if node.operator in ("and", "or", "+", "-", "*", "/", "mod", "<", "<=", ">", ">="):
            operands = TRUTH if node.operator in ("and", "or") else NUMBER
            self.expect(node.left, names, operands)
            self.expect(node.right, names, operands)
            return TRUTH if node.operator[0] in "<>" else operands
        left, right = self.infer(node.left, names), self.infer(node.right, names)
        if node.operator == "otherwise":
            return types.common([left, right])
        if node.operator == "except":
            return list_of(left.each)
        right = right.each if node.operator.endswith("in") else right
        if "random" not in (left.lot, right.lot) and not (
            left.fits(right) or right.fits(left) or (left.fits(NUMBER) and right.fits(NUMBER))
        ):
            hint = " For a card's or a face's name, put .name after it." * any(
                each.sort == "pool" and each.item is not None for each in (left, right)
            )
            raise FormulaError(f"This compares {left} with {right}, which are never the same.{hint}")
        self._match_words(node.left, right)
        self._match_words(node.right, left)
        return TRUTH

    def _match_words(self, node: Node, other: Type) -> None:
        """A quoted word has to be one that the other side can be."""
        for part in node.items if isinstance(node, tree.Items) else (node,):
            word = part.value if isinstance(part, tree.Literal) else None
            if isinstance(word, str) and other.words and word not in other.words:
                self.faults.append(FormulaError(f"This is never '{word}'.{suggest(word, other.words)}", part.at))

    def _call(self, node: tree.Call, names: Names) -> Type:
        if fault := call_fault(node):
            raise FormulaError(fault)
        function = FUNCTIONS[node.function]
        if function.rolls:
            self._need_rolls()
        sort = {"draw": "deck", "roll_on": "random"}.get(node.function)
        given = [
            (lot if (lot := self._lot(argument, names, sort)).lot else ANY)
            if sort and not position
            else self.expect(argument, names, function.takes[min(position, len(function.takes) - 1)])
            for position, argument in enumerate(node.arguments)
        ]
        match node:
            case tree.Call(function="entry", arguments=(tree.Literal(value=str(kind)), name)):
                return names.entries(kind, str(name.value) if isinstance(name, tree.Literal) else None)
            case tree.Call(function="has") if given[0].each.sort != "any" and not given[0].each.kind:
                raise FormulaError(f"has() asks about an entry, but this is {given[0]}.")
        return function.gives if isinstance(function.gives, Type) else function.gives(given)


def _around(item: Type, names: Names) -> Names:
    return _Anything(None, names) if item.sort == "any" else names.inner(item.members or {})


def _literal(value: object) -> Type:
    if isinstance(value, str):
        return Type("word", words=(value,))
    return types.NONE if value is None else TRUTH if isinstance(value, bool) else NUMBER


def _flat(found: Type) -> Type:
    return found.each if found.sort == "list" else found


def _member(owner: Type, name: str) -> Type:
    if owner.sort == "list":
        return list_of(_flat(_member(owner.each, name)))
    if owner.sort == "any":
        return ANY
    if owner.sort == "pool" and owner.item:
        return part if (part := _member(owner.item, name)).sort == "number" else replace(ANY, words=part.words)
    if owner.members is None and owner.item:
        return owner.item
    members = owner.members or {}
    if name not in members:
        raise FormulaError(f"'{name}' is not a part of {owner}.{suggest(name, members)}", code="unknown_name")
    return members[name].type()


def _misfit(found: Type, wanted: Type) -> str:
    needed = f"list with {wanted.each} for each item" if wanted.sort == "list" else str(wanted).partition(" ")[2]
    hint = " Roll them with roll() under 'dice'." if found.sort == "recipe" else ""
    return f"{'An' if needed[0] in 'aeiou' else 'A'} {needed} is needed here, but this is {found}.{hint}"
