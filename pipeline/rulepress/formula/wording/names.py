"""Names, their parts, and cells of tables."""

from ...words import all_of, in_a_sentence, say
from .. import tree
from ..readers import Noun
from ..tree import Node
from ..values import MISSING, Thing, as_number, is_numeric, shown
from .phrases import Grip, NoPlainReading, Phrase, Phrasing, literal, operands

_MIRRORED = {"==": "==", "is": "is", "<": ">", ">": "<", "<=": ">=", ">=": "<="}


class Naming(Phrasing):
    def number(self, node: Node, words: str) -> str:
        """Some words, followed by what they come to for this reader."""
        value = self.reader.value(node) if self.has_numbers else MISSING
        if not is_numeric(value):
            return words
        is_entry = isinstance(value, Thing) and isinstance(node, tree.Name)
        return f"{value.label if is_entry else words} ({literal(as_number(value))})"

    def named(self, node: Node) -> Phrase:
        if self.reader.noun(node).sort == "option" and is_numeric(setting := self.reader.value(node)):
            self.terms.add(node)
            return Phrase(literal(setting))
        if looked_up := self.look_up(node):
            return looked_up
        name = self.name(node)
        return name._replace(words=self.number(node, name.words))

    def identified(self, node: Node, grip: Grip = Grip.OPEN) -> str:
        """Where it matters which entry or word it is, and not what it counts as."""
        if not isinstance(node, tree.Name | tree.Member) or self.is_in_a_table(node):
            return self.at(node, grip)
        words = self.name(node).at(grip)
        value = self.reader.value(node) if self.has_numbers and self.reader.is_personal else MISSING
        return words if value is MISSING or shown(value) == words else f"{words} ({shown(value)})"

    def name(self, node: Node) -> Phrase:
        noun = self.reader.noun(node)
        match node:
            case tree.Name() if noun.words:
                self.terms.add(node)
                return Phrase(self.called(noun))
            case tree.Name() if noun.item:
                return self.items(node, "every")
            case tree.Name():
                raise NoPlainReading
            case tree.Member() if not self.is_in_a_table(node):
                return self.member(node)
            case tree.Index() if not self.is_in_a_table(node):
                return self.index(node)
        return self.phrase(node)

    @staticmethod
    def called(noun: Noun) -> str:
        if noun.sort == "table":
            return say("the {name} table", name=noun.words)
        if noun.sort == "option":
            return say("the {name} option", name=noun.words)
        return say("the {dice}", dice=noun.words) if noun.sort == "pool" and not noun.is_titled else noun.words

    def owner(self, node: Node) -> Node | None:
        """The nearest owner that has to be named: of `who.state`, that is `who` or nobody."""
        if not self.reader.noun(node).is_understood or not isinstance(node, tree.Name | tree.Member):
            return node
        return self.owner(node.owner) if isinstance(node, tree.Member) else None

    def member(self, node: tree.Member) -> Phrase:
        part = self.reader.part(self.reader.noun(node.owner), node.id)
        owner = self.owner(node.owner)
        if not part.words:
            return self.name(node.owner)
        if owner is None:
            self.terms.add(node)
            return Phrase(self.called(part))
        noun = self.reader.noun(owner)
        if noun.item and noun.sort != "map":
            items = self.items(owner, "every")
            return Phrase(say("the {part} of {owner}", part=part.words, owner=items.words), min(items.grip, Grip.OPEN))
        whose = self.name(owner)
        if noun.sort == "record":
            return Phrase(say("{owner}’s {part}", owner=whose.at(Grip.WHOLE), part=part.words))
        if noun.sort == "pool":
            if noun.holds == "row":
                words = say("the {column} in {row}", column=part.words, row=whose.at(Grip.OPEN))
            elif self.is_a_symbol(node):
                gaps = {"symbol": self.symbol(node), "dice": whose.at(Grip.OPEN)}
                words = say("the number of {symbol} symbols on {dice}", **gaps)
            else:
                words = say("the {part} of {owner}", part=in_a_sentence(part.words), owner=whose.at(Grip.OPEN))
            return Phrase(words, min(whose.grip, Grip.PRODUCT))
        if isinstance(owner, tree.Name | tree.Member) and whose.grip == Grip.WHOLE:
            return Phrase(say("{owner} {part}", owner=whose.words, part=in_a_sentence(part.words)))
        return Phrase(say("the {part} of {owner}", part=part.words, owner=whose.at(Grip.OPEN)), Grip.OPEN)

    def is_a_symbol(self, node: tree.Member) -> bool:
        noun = self.reader.noun(node.owner)
        return noun.sort == "pool" and noun.holds == "dice" and node.id not in ("name", "value")

    def symbol(self, node: tree.Member) -> str:
        words = self.reader.part(self.reader.noun(node.owner), node.id).words
        return words[:1].upper() + words[1:]

    def index(self, node: tree.Index) -> Phrase:
        owner = self.name(node.owner).at(Grip.WHOLE)
        if self.reader.noun(node.owner).sort != "map" and self.reader.noun(node.owner).item:
            words = say("item {number} of {list}", number=self.at(node.key, Grip.WHOLE), list=owner)
        elif isinstance(node.key, tree.Name) and self.reader.noun(node.key).is_understood:
            words = say("the number under {field}", field=owner)
        else:
            words = say("{field} for {key}", field=owner, key=self.key(node.key))
        return Phrase(words)

    def key(self, node: Node) -> str:
        """With a record, the very entry or number that is looked for."""
        if not isinstance(node, tree.Name | tree.Member) or self.is_in_a_table(node):
            return self.at(node, Grip.WHOLE)
        value = self.reader.value(node) if self.has_numbers and self.reader.is_personal else MISSING
        words = self.name(node).at(Grip.WHOLE)
        if value is MISSING or value is None:
            return words
        if isinstance(value, Thing | str):
            return value.label if isinstance(value, Thing) else literal(value)
        return f"{words} {shown(value)}"

    # Tables

    def row(self, node: Node) -> tuple[Node, Node | tree.Call] | None:
        """The rows that one row is picked from, and its key or the call that picks it."""
        match node:
            case tree.Index(owner=rows, key=key) if self.reader.noun(rows).sort == "table":
                return rows, key
            case tree.Call(function="first" | "last", arguments=(rows,)) if self.reader.noun(rows).sort == "table":
                return rows, node
        return None

    def is_in_a_table(self, node: Node) -> bool:
        return bool(self.row(node) or (isinstance(node, tree.Member | tree.Index) and self.row(node.owner)))

    def look_up(self, node: Node) -> Phrase | None:
        if self.row(node):
            return self.cell(node, say("the row"))
        if not isinstance(node, tree.Member | tree.Index) or not self.row(node.owner):
            return None
        column = node.id if isinstance(node, tree.Member) else None
        if isinstance(node, tree.Index):
            column = node.key.value if isinstance(node.key, tree.Literal) else self.reader.value(node.key)
        if isinstance(column, str):
            heading = self.reader.part(self.reader.noun(node.owner), column).words
            return self.cell(node.owner, self.number(node, say("the {column}", column=heading)))
        assert isinstance(node, tree.Index)
        return self.cell(node.owner, self.number(node, say("the cell under {column}", column=self.key(node.key))))

    def cell(self, row: Node, cell: str) -> Phrase:
        picked = self.row(row)
        assert picked
        rows, pick = picked
        if pick is not row:
            table, keys = self.items(rows, "bare").at(Grip.WHOLE), [pick]
        elif isinstance(rows, tree.Where) and isinstance(row, tree.Call) and (keys := self.keys(rows, row.function)):
            table = self.items(rows.items, "bare").at(Grip.WHOLE)
        else:
            among = self.items(rows, "bare")
            if isinstance(row, tree.Call) and row.function == "first":
                words = say("{cell} in the first row of {table}", cell=cell, table=among.words)
            else:
                words = say("{cell} in the last row of {table}", cell=cell, table=among.words)
            return Phrase(words, min(among.grip, Grip.OPEN))
        sought = all_of(self.identified(key, Grip.SUM) if pick is key else self.at(key, Grip.SUM) for key in keys)
        return Phrase(say("{cell} in {table} for {key}", cell=cell, table=table, key=sought), Grip.OPEN)

    def keys(self, rows: tree.Where, end: str) -> list[Node]:
        """What is looked up, if the condition only matches columns to it, or finds the band that it falls in."""
        row = self.reader.noun(rows).each

        def reads_row(node: Node) -> bool:
            return any(name in ("it", rows.alias) or row.parts(name) for name, _ in tree.mentions(node))

        tests: list[tuple[str, Node]] = []
        for test in operands(rows.condition, "and"):
            if not isinstance(test, tree.Binary) or test.operator not in _MIRRORED:
                return []
            column, operator, key = test.left, test.operator, test.right
            if reads_row(key):
                column, operator, key = key, _MIRRORED[operator], column
            if reads_row(key) or not reads_row(column) or not isinstance(column, tree.Name | tree.Member):
                return []
            tests.append((operator, key))
        fitting = {"==", "is", "<=" if end == "last" else ">="}
        if {operator for operator, _ in tests} == {"<=", ">="} and len(tests) == 2:
            plain = type(self)(self.reader, self.use)
            return [tests[0][1]] if plain.phrase(tests[0][1]) == plain.phrase(tests[1][1]) else []
        return [key for _, key in tests] if all(operator in fitting for operator, _ in tests) else []
