"""Random edits to a form and to its file, and a plain model of what a save must then keep.

The model: the file as it stands, with each edit that the form has made since its last save laid over it.
"""

import random
import re
from itertools import count

from workbench.driving import saved

GONE = None


class Sitting:
    """`form` has `type`, `remove`, `add`, `save`, `look`, `restart` and `lose_an_answer`."""

    def __init__(self, seed, file, form):
        self.random, self.file, self.form = random.Random(seed), file, form
        self.words = (f"w{number}x" for number in count())
        self.comments = dict(re.findall(r"name: (\w+).*# (\w+)", file.read_text("utf-8")))
        self.ours = list(self.comments)  # the items that the form touches; the editor removes only those that it added
        self.edits = {}  # by item and field; the record itself is the item ""

    def run(self, steps):
        acts = [self.type] * 4 + [self.edit_file] * 3 + [self.remove, self.add, self.add_to_file, self.cut_from_file]
        acts += [self.shuffle_file, self.save, self.form.look, self.form.restart, self.form.lose_an_answer]
        for _ in range(steps):
            self.random.choice(acts)()
        self.save()

    def cell(self, items):
        item = self.random.choice(["", *items])
        return item, self.random.choice(("colour", "owner") if item else ("name", "notes"))

    def type(self):
        cell = self.cell(self.ours)
        self.edits[cell] = next(self.words)
        self.form.type(*cell, self.edits[cell])

    def remove(self):
        if len(self.ours) > 1:
            self.ours.remove(item := self.random.choice(self.ours))
            self.edits[item, GONE] = GONE
            self.form.remove(item)

    def add(self):
        self.ours.append(item := next(self.words).capitalize())
        self.edits[item, "name"] = item
        self.form.add(item)

    def change_lines(self, change):
        head, _, rest = self.file.read_text("utf-8").partition("gear:\n")
        items = re.findall(r"^ *- .*\n(?:    .*\n)*", rest, re.MULTILINE)
        change(items)
        self.file.write_text(f"{head}gear:\n{''.join(items)}", "utf-8")

    def edit_file(self):
        items = {"": (data := saved(self.file)), **{each["name"]: each for each in data["gear"]}}
        item, field = self.cell(list(items)[1:])
        if old := items[item].get(field):
            start = rf"name: {item}\b[\s\S]*?" if item else "^"
            text = re.sub(
                f"(?m)({start}{field}: ){old}", rf"\g<1>{next(self.words)}", self.file.read_text("utf-8"), count=1
            )
            self.file.write_text(text, "utf-8")

    def add_to_file(self):
        item = f"Their{next(self.words)}"
        self.comments[item] = next(self.words)
        line = f"  - {{name: {item}, colour: {next(self.words)}}}  # {self.comments[item]}\n"
        self.change_lines(lambda items: items.insert(self.random.randint(0, len(items)), line))

    def cut_from_file(self):
        self.change_lines(
            lambda items: [items.remove(each) for each in items if "Their" in each and self.random.random() < 0.5]
        )

    def shuffle_file(self):
        self.change_lines(self.random.shuffle)

    def save(self):
        wanted = saved(self.file)
        items = {"": wanted, **{each["name"]: each for each in wanted["gear"]}}
        for (item, field), value in self.edits.items():
            if field is GONE:
                items.pop(item, None)
            else:
                items.setdefault(item, {})[field] = value
        order = [each["name"] for each in wanted["gear"] if each["name"] in items]
        self.form.save()
        self.edits.clear()
        found = saved(self.file)
        assert (found["name"], found["notes"]) == (items[""]["name"], items.pop("")["notes"])
        assert sorted(found["gear"], key=lambda each: each["name"]) == [items[name] for name in sorted(items)]
        assert [each["name"] for each in found["gear"] if each["name"] in order] == order
        comments = dict(re.findall(r"name: (\w+).*# (\w+)", self.file.read_text("utf-8")))
        assert comments == {item: comment for item, comment in self.comments.items() if item in items}
