"""Dice, cards and rolls on tables."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from ... import limits
from ...words import one_of, say
from .. import tree
from ..dice import Die
from ..notation import modified
from ..readers import Noun
from ..tree import Node
from .conditions import Conditions
from .phrases import Grip, NoPlainReading, Phrase, constant


class DiceWording(Conditions):
    def so_many(self, count: Node, die: str) -> Phrase:
        if isinstance(count, tree.Literal):
            return Phrase(self.at(count, Grip.WHOLE) + die)
        return Phrase(say("as many {die} as {count}", die=die, count=self.at(count, Grip.SUM)), Grip.OPEN)

    def dice(self, node: tree.Dice) -> Phrase:
        if isinstance(node.die, Die):
            die, dice = node.die, self.so_many(node.count, str(node.die))
        else:
            die, dice = modified(Die(limits.SIDES), node.modifiers, 0), self._of_some_size(node.count, node.die)
        for clause in self._on_faces(die, is_fixed=die is node.die):
            dice = Phrase(clause(dice=dice.words), Grip.COMMA)
        if die.keep is None:
            return dice
        gaps = {"dice": dice.words, "number": say("die") if die.keep[1] == 1 else die.keep[1]}
        words = {
            "kh": say("{dice}, keeping the highest {number}", **gaps),
            "kl": say("{dice}, keeping the lowest {number}", **gaps),
            "dh": say("{dice}, dropping the highest {number}", **gaps),
            "dl": say("{dice}, dropping the lowest {number}", **gaps),
        }[die.keep[0]]
        return Phrase(words, Grip.COMMA)

    def _of_some_size(self, count: Node, sides: Node) -> Phrase:
        if isinstance(sides, tree.Lot) and (name := self.reader.lot(sides.id)):
            stem, _, last = name.rpartition(" ")
            name = stem if stem and last.casefold() in (say("die"), say("dice")) else name
            die = say("{name} die", name=name) if constant(count) == 1 else say("{name} dice", name=name)
            return self.so_many(count, f" {die}" if isinstance(count, tree.Literal) else die)
        return self.of_dice(tree.Call(sides.at, "pool", (count, sides)))

    def _on_faces(self, die: Die, *, is_fixed: bool) -> Iterator[Callable[..., str]]:
        def faces(some: frozenset[Any]) -> str:
            if not is_fixed and limits.SIDES in some:
                return say("top face") if len(some) == 1 else f"{min(some)}+"
            return f"{min(some)}–{max(some)}" if len(some) > 3 and is_fixed else one_of(map(str, sorted(some)))

        if die.rerolled and die.rerolls_once:
            yield lambda dice: say("{dice}, rerolling a {face} once", dice=dice, face=faces(die.rerolled))
        elif die.rerolled:
            yield lambda dice: say("{dice}, rerolling every {face}", dice=dice, face=faces(die.rerolled))
        if die.adds_dice:
            yield lambda dice: say("{dice}, with one more die for each {face}", dice=dice, face=faces(die.explodes_on))
        elif die.explodes:
            yield lambda dice: say(
                "{dice}, rolling again and adding on a {face}", dice=dice, face=faces(die.explodes_on)
            )

    def rerolled(self, node: tree.Reroll) -> Phrase:
        inner = self.inside(tree.Where(node.at, tree.Dice(node.at, tree.Literal(0, 1), Die(1)), node.condition))
        inner.reader = inner.reader.knowing(it=Noun(say("that die"), "pool", is_titled=True))
        gaps = {"dice": self.at(node.dice, Grip.COMMA), "condition": inner.condition(node.condition).at(Grip.OR)}
        words = {
            "reroll": say("{dice}, rerolling each once if {condition}", **gaps),
            "reroll until": say("{dice}, rerolling each until {condition}", **gaps),
            "explode": say("{dice}, with one more die if {condition}", **gaps),
        }[node.how]
        return Phrase(words, Grip.COMMA)

    def of_dice(self, node: tree.Call) -> Phrase:
        match node.function, node.arguments:
            case "roll", (dice,):
                return Phrase(self.identified(dice, Grip.WHOLE))
            case "plus", (dice, number):
                return Phrase(f"{self.identified(dice, Grip.SUM)} + {self.at(number, Grip.PRODUCT)}", Grip.SUM)
            case "more_dice", (dice, count):
                gaps = {"dice": self.identified(dice), "count": self.at(count, Grip.SUM)}
                return Phrase(say("{dice}, with extra dice equal to {count}", **gaps), Grip.COMMA)
            case "dice_in", (dice,):
                return Phrase(say("the number of dice in {dice}", dice=self.identified(dice, Grip.WHOLE)))
            case "least", (dice,):
                return Phrase(say("the lowest possible roll of {dice}", dice=self.identified(dice, Grip.WHOLE)))
            case "most", (dice,):
                return Phrase(say("the highest possible roll of {dice}", dice=self.identified(dice, Grip.WHOLE)))
            case "draw", (tree.Lot(id=name), *rest):
                gaps = {"count": self.at(rest[0], Grip.SUM) if rest else "1", "deck": self.reader.lot(name) or name}
                if gaps["count"] == "1":
                    return Phrase(say("a card drawn from {deck}", **gaps), Grip.OPEN)
                if constant(rest[0]) is None:
                    return Phrase(say("as many cards as {count}, drawn from {deck}", **gaps), Grip.COMMA)
                return Phrase(say("{count} cards drawn from {deck}", **gaps), Grip.OPEN)
            case "roll_on", (tree.Lot(id=name), *rest):
                words = say("a roll on {table}", table=self.reader.lot(name) or name)
                return Phrase(f"{words} ({self.phrase(rest[0]).words})" if rest else words, Grip.OPEN)
            case "pool", (count, sides):
                gaps = {"count": self.at(count, Grip.WHOLE), "sides": self.at(sides, Grip.WHOLE)}
                if constant(count) == 1:
                    return Phrase(say("a die with as many sides as {sides}", **gaps), Grip.OPEN)
                return Phrase(say("as many dice as {count}, with as many sides as {sides}", **gaps), Grip.COMMA)
            case "highest" | "lowest", (pool,):
                return self.aggregate(replace(node, function="max" if node.function == "highest" else "min"))
            case "highest" | "lowest", (pool, count):
                gaps = {"count": self.at(count, Grip.WHOLE), "dice": self.at(pool, Grip.OPEN)}
                if node.function == "highest":
                    return Phrase(say("the highest {count} of {dice}", **gaps), Grip.OPEN)
                return Phrase(say("the lowest {count} of {dice}", **gaps), Grip.OPEN)
        raise NoPlainReading
