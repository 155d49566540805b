"""Numbers."""

from dataclasses import replace

from ...words import all_of, say
from .. import tree
from ..evaluation import call_fault
from ..tree import Node
from ..values import MISSING
from .dice import DiceWording
from .phrases import Grip, NoPlainReading, Phrase, constant, literal

_ARITHMETIC = {"+": ("+", Grip.SUM), "-": ("−", Grip.SUM), "*": ("×", Grip.PRODUCT), "/": ("÷", Grip.PRODUCT)}


class Wording(DiceWording):
    def whole(self, node: Node) -> str:
        match self.use, node:
            case "need", _ if needed := self.needed(node):
                return needed.words
            case "need", _:
                return say("that {condition}", condition=self.condition(node).words)
            case "condition", _:
                return self.condition(node).words
            case "selection", _:
                return self.items(node, "every").words
            case "inline", _:
                return self.phrase(node).at(Grip.WHOLE)
        return self.phrase(node).words

    def phrase(self, node: Node) -> Phrase:
        match node:
            case tree.Literal():
                self.terms.add(node)
                return Phrase(literal(node.value))
            case tree.Name() | tree.Member() | tree.Index():
                return self.named(node)
            case tree.Items() | tree.Every() | tree.Where() | tree.Each() | tree.Binary(operator="except"):
                return self.items(node, "every")
            case tree.If():
                return self.cases(node)
            case tree.Unary(operator="+" | "-"):
                return Phrase(_ARITHMETIC[node.operator][0] + self.at(node.operand, Grip.WHOLE))
            case tree.Binary(operator="+" | "-" | "*" | "/" | "mod" | "otherwise"):
                return self.arithmetic(node)
            case tree.Unary() | tree.Binary() | tree.Call(function="has" | "may_take" | "any" | "all"):
                words = self.condition(node).at(Grip.OR)
                return Phrase(say("yes if {condition}", condition=words), Grip.CASES)
            case tree.Call():
                return self.call(node)
            case tree.Reroll():
                return self.rerolled(node)
        assert isinstance(node, tree.Dice)
        return self.dice(node)

    def arithmetic(self, node: tree.Binary, *, is_operand: bool = False) -> Phrase:
        if node.operator == "otherwise":
            if constant(node.right) == 0:  # what is not there counts for nothing without saying
                return self.phrase(node.left)
            gaps = {"amount": self.at(node.left, Grip.COMMA), "other": self.at(node.right, Grip.OPEN)}
            return Phrase(say("{amount}, or {other} if there is none", **gaps), Grip.COMMA)
        if node.operator == "mod":
            gaps = {"amount": self.at(node.left, Grip.PRODUCT), "divisor": self.at(node.right, Grip.WHOLE)}
            return Phrase(say("the remainder of {amount} ÷ {divisor}", **gaps), Grip.OPEN)
        if node.operator == "/" and constant(node.left) is not None and constant(node.right) is not None:
            return Phrase(f"{self.at(node.left, Grip.WHOLE)}/{self.at(node.right, Grip.WHOLE)}", Grip.PRODUCT)
        if node.operator == "/" and constant(node.right) == 2 and not is_operand:
            return Phrase(say("half of {amount}", amount=self.at(node.left, Grip.WHOLE)), Grip.OPEN)
        sign, grip = _ARITHMETIC[node.operator]
        left, right = (
            self.arithmetic(each, is_operand=True)
            if isinstance(each, tree.Binary) and each.operator == "/"
            else self.phrase(each)
            for each in (node.left, node.right)
        )
        return Phrase(f"{left.at(grip)} {sign} {right.at(Grip(grip + 1))}", grip)

    def cases(self, node: tree.If) -> Phrase:
        """A case that the game's options settle is not a case."""
        cases: list[tuple[Node, Node]] = []
        rest: Node = node
        while isinstance(rest, tree.If):
            settled = MISSING if self.reader.varies(rest.condition) else self.reader.value(rest.condition)
            if not isinstance(settled, bool):
                cases.append((rest.then, rest.condition))
            rest = rest.then if settled is True else rest.otherwise
        if not cases:
            return self.phrase(rest)
        said = "; ".join(
            say(
                "{result} if {condition}",
                result=self.at(then, Grip.COMMA),
                condition=self.condition(test).at(Grip.OR),
            )
            for then, test in cases
        )
        if isinstance(rest, tree.Literal) and rest.value in (None, ""):
            return Phrase(said, Grip.CASES)
        return Phrase(say("{cases}; otherwise {result}", cases=said, result=self.at(rest, Grip.COMMA)), Grip.CASES)

    def call(self, node: tree.Call) -> Phrase:
        if call_fault(node):
            raise NoPlainReading
        match node.function, node.arguments:
            case "floor" | "ceil" | "round", (number,):
                amount = self.at(number, Grip.OPEN)
                words = {
                    "floor": say("{amount}, rounded down", amount=amount),
                    "ceil": say("{amount}, rounded up", amount=amount),
                    "round": say("{amount}, rounded to the nearest", amount=amount),
                }[node.function]
                return Phrase(words, Grip.COMMA)
            case "sum" | "min" | "max", (_,):
                return self.aggregate(node)
            case "sum", parts:
                totals = (tree.Call(0, "sum", (each,)) if self.reader.noun(each).item else each for each in parts)
                return Phrase(" + ".join(self.at(each, Grip.SUM) for each in totals), Grip.SUM)
            case "min" | "max", _:
                return self.extreme(node)
            case "clamp", (number, low, high):
                gaps = {"low": self.at(low, Grip.SUM), "high": self.at(high, Grip.SUM)}
                words = say(
                    "{amount}, but at least {low} and at most {high}", amount=self.at(number, Grip.COMMA), **gaps
                )
                return Phrase(words, Grip.COMMA)
            case "abs", (tree.Binary(operator="-", left=one, right=other),):
                gaps = {"one": self.at(one, Grip.SUM), "other": self.at(other, Grip.SUM)}
                return Phrase(say("the difference between {one} and {other}", **gaps), Grip.OPEN)
            case "abs", (number,):
                return Phrase(say("{amount}, ignoring any minus sign", amount=self.at(number, Grip.OPEN)), Grip.COMMA)
            case "signed", (number,):
                return Phrase(f"+{self.at(number, Grip.WHOLE)}")
            case "count", (source,):
                items = self.items(source, "bare")
                return self.totalled(node, items._replace(words=say("the number of {items}", items=items.words)))
            case "first" | "last", (source,):
                if looked_up := self.look_up(node):
                    return looked_up
                items = self.items(source, "all")
                if node.function == "first":
                    return items._replace(words=say("the first of {items}", items=items.words))
                return items._replace(words=say("the last of {items}", items=items.words))
            case "position", (item, source):
                gaps = {"item": self.identified(item), "items": self.items(source, "all").at(Grip.OPEN)}
                return Phrase(say("the place of {item} among {items}", **gaps), Grip.OPEN)
            case "range", (low, high):
                gaps = {"low": self.at(low, Grip.WHOLE), "high": self.at(high, Grip.WHOLE)}
                return Phrase(say("the numbers from {low} to {high}", **gaps), Grip.OPEN)
            case "join", _:
                return self.items(node, "every")
            case "entry", (_, tree.Literal(value=str(name))):
                return Phrase(self.number(node, self.name(tree.Name(node.at, name)).words))
            case "entry", (_, name):
                return self.name(name)
        return self.of_dice(node)

    def extreme(self, node: tree.Call) -> Phrase:
        amount, *others = sorted(node.arguments, key=lambda each: constant(each) is not None)
        is_list = [bool(self.reader.noun(each).item) for each in node.arguments]
        if len(others) == 1 and constant(others[0]) is not None:
            amount = replace(node, arguments=(amount,)) if any(is_list) else amount
            gaps = {"amount": self.at(amount, Grip.COMMA), "bound": self.at(others[0], Grip.WHOLE)}
            if node.function == "max":
                return Phrase(say("{amount}, but at least {bound}", **gaps), Grip.COMMA)
            return Phrase(say("{amount}, but at most {bound}", **gaps), Grip.COMMA)
        items = all_of(self.at(each, Grip.SUM) for each in node.arguments)
        if len(others) == 1 and not any(is_list):
            most, least = say("the higher of {items}", items=items), say("the lower of {items}", items=items)
        else:
            most, least = say("the highest of {items}", items=items), say("the lowest of {items}", items=items)
        return Phrase(most if node.function == "max" else least, Grip.OPEN)
