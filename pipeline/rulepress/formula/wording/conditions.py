"""What has to be true."""

from ...words import all_of, one_of, say
from .. import tree
from ..evaluation import call_fault
from ..tree import Node
from .lists import Lists
from .phrases import Grip, NoPlainReading, Phrase, constant, operands

_OPPOSITE = {"==": "!=", "is": "is not", "<": ">=", ">": "<=", "in": "not in"}
_OPPOSITE |= {other: one for one, other in _OPPOSITE.items()}
_SOME: dict[tuple[str, object], bool] = {
    (">", 0): True,
    (">=", 1): True,
    ("!=", 0): True,
    ("==", 0): False,
    ("<", 1): False,
}


class Conditions(Lists):
    def condition(self, node: Node, holds: bool = True) -> Phrase:
        """That it holds; or that it does not, with the "not" where a person would put it."""
        match node:
            case tree.Unary(operator="not"):
                return self.condition(node.operand, not holds)
            case tree.Binary(operator="and" | "or"):
                return self.several(node, holds)
            case tree.Binary(left=tree.Call(function="count", arguments=(source,))) if (
                is_some := _SOME.get((node.operator, constant(node.right)))
            ) is not None and self.reader.noun(source).sort != "pool":
                return self.some(source, is_some == holds)
            case tree.Binary(left=tree.Member(owner=dice) as part) if (
                is_some := _SOME.get((node.operator, constant(node.right)))
            ) is not None and self.is_a_symbol(part):
                gaps = {"symbol": self.symbol(part), "dice": self.name(dice).at(Grip.OPEN)}
                if is_some == holds:
                    return Phrase(say("there is at least one {symbol} on {dice}", **gaps), Grip.CLAUSE)
                return Phrase(say("there is no {symbol} on {dice}", **gaps), Grip.CLAUSE)
            case tree.Binary(operator="==" | "!=", right=tree.Literal(value=bool(wanted))):
                return self.condition(node.left, holds == (wanted == (node.operator == "==")))
            case tree.Binary(operator=operator) if operator in _OPPOSITE:
                words = self.comparison(node, operator if holds else _OPPOSITE[operator])
                return Phrase(words, Grip.OR if isinstance(node.right, tree.Items) else Grip.CLAUSE)
            case tree.Call(function="has" | "may_take") if not call_fault(node):
                return Phrase(self.having(node, holds), Grip.CLAUSE)
            case tree.Call(function="any" | "all", arguments=(source,)):
                return self.quantified(source, holds, is_all=(node.function == "all") == holds)
            case tree.Name() | tree.Member() | tree.Index():
                return self.flag(node, holds)
        raise NoPlainReading

    def needed(self, node: Node) -> Phrase | None:
        """As a thing to have, where it is one: `Strength of at least 5`, `Flight or Magic`."""
        match node:
            case tree.Call(function="has", arguments=(entries,)):
                return self.items(entries, "any")._replace(
                    grip=Grip.OR if isinstance(entries, tree.Items) else Grip.CLAUSE
                )
            case tree.Binary(operator=">=", left=tree.Name() | tree.Member()) if not self.reader.is_personal:
                gaps = {"one": self.at(node.left, Grip.WHOLE), "other": self.at(node.right, Grip.OPEN)}
                return Phrase(say("{one} of at least {other}", **gaps), Grip.CLAUSE)
            case tree.Binary(operator="and" | "or"):
                parts = [self.needed(each) for each in operands(node, node.operator)]
                if all(parts):
                    return _together([each for each in parts if each], is_both=node.operator == "and")
        return None

    def several(self, node: tree.Binary, holds: bool) -> Phrase:
        parts = operands(node, node.operator)
        are_held = all(
            isinstance(each, tree.Call) and each.function == "has" and len(each.arguments) == 1 for each in parts
        )
        if holds and are_held and (entries := self.needed(node)):
            return entries._replace(words=say("{who} has {entry}", who=say("the character"), entry=entries.words))
        return _together([self.condition(each, holds) for each in parts], is_both=(node.operator == "and") == holds)

    def some(self, source: Node, holds: bool) -> Phrase:
        inner = source
        while isinstance(inner, tree.Where):
            inner = inner.items
        items = self.items(source, "one").words
        if isinstance(inner, tree.Every):
            words = say("there is at least one {item}", item=items) if holds else say("there is no {item}", item=items)
        else:
            words = (
                say("there is something in {list}", list=items)
                if holds
                else say("there is nothing in {list}", list=items)
            )
        return Phrase(words, Grip.CLAUSE if inner is source else Grip.OR)

    def flag(self, node: Node, holds: bool) -> Phrase:
        name = self.name(node).at(Grip.OPEN)
        if self.reader.noun(node).sort == "option":
            words = say("{option} is on", option=name) if holds else say("{option} is off", option=name)
        elif self.use == "need" or not name[:1].isupper():
            words = say("{name} applies", name=name) if holds else say("{name} does not apply", name=name)
        else:
            words = name if holds else say("not {name}", name=name)
        return Phrase(words, Grip.CLAUSE)

    def comparison(self, node: tree.Binary, operator: str) -> str:
        is_so = operator in ("==", "is", "in")
        if operator in ("in", "not in"):
            return self.membership(node.left, node.right, is_so)
        if isinstance(node.right, tree.Literal) and node.right.value is None:
            name = self.name(node.left).at(Grip.OPEN)
            return say("{name} is not given", name=name) if is_so else say("{name} is given", name=name)
        if operator in ("is", "is not") or (operator in ("==", "!=") and self.is_a_word(node.right)):
            gaps = {"one": self.identified(node.left), "other": self.identified(node.right)}
            return say("{one} is {other}", **gaps) if is_so else say("{one} is not {other}", **gaps)
        gaps = {"one": self.at(node.left, Grip.OPEN), "other": self.at(node.right, Grip.OPEN)}
        is_written = constant(node.right) is not None
        return {
            "==": say("{one} is {other}", **gaps) if is_written else say("{one} equals {other}", **gaps),
            "!=": say("{one} is not {other}", **gaps),
            "<": say("{one} is less than {other}", **gaps),
            "<=": say("{one} is at most {other}", **gaps),
            ">": say("{one} is more than {other}", **gaps),
            ">=": say("{one} is at least {other}", **gaps),
        }[operator]

    def membership(self, item: Node, items: Node, holds: bool) -> str:
        if isinstance(items, tree.Items):
            gaps = {"one": self.identified(item), "other": self.items(items, "any").words}
            return say("{one} is {other}", **gaps) if holds else say("{one} is not {other}", **gaps)
        if isinstance(items, tree.Member) and items.id == "labels":
            gaps = {"one": self.identified(items.owner), "label": self.identified(item)}
            return say("{one} is marked {label}", **gaps) if holds else say("{one} is not marked {label}", **gaps)
        gaps = {"one": self.identified(item), "other": self.items(items, "bare").at(Grip.OPEN)}
        return say("{one} is among {other}", **gaps) if holds else say("{one} is not among {other}", **gaps)

    def is_a_word(self, node: Node) -> bool:
        if isinstance(node, tree.Literal):
            return isinstance(node.value, str)
        noun = self.reader.noun(node)
        return bool(noun.plural) and not noun.has_number

    def having(self, node: tree.Call, holds: bool) -> str:
        entries, *whose = node.arguments
        who = self.name(whose[0]).words if whose else say("the character")
        gaps = {"who": who, "entry": self.items(entries, "any").at(Grip.CLAUSE)}
        if node.function == "may_take":
            return say("{who} may take {entry}", **gaps) if holds else say("{who} may not take {entry}", **gaps)
        return say("{who} has {entry}", **gaps) if holds else say("{who} does not have {entry}", **gaps)

    def quantified(self, source: Node, holds: bool, *, is_all: bool) -> Phrase:
        if isinstance(source, tree.Member):
            source = tree.Each(0, tree.Member(0, tree.Name(0, "it"), source.id), "it", source.owner)
        if not isinstance(source, tree.Each):
            raise NoPlainReading
        items = self.items(source.items, "each" if is_all else "any").at(Grip.CLAUSE)
        inner = type(self)(self.inside(source).reader, "need", terms=self.terms)
        test = inner.condition(source.result, holds).at(Grip.CLAUSE)
        return Phrase(say("for {items}, {condition}", items=items, condition=test), Grip.OR)


def _together(parts: list[Phrase], *, is_both: bool) -> Phrase:
    words = [each.at(Grip.CLAUSE) for each in parts]
    return Phrase(all_of(words), Grip.AND) if is_both else Phrase(one_of(words), Grip.OR)
