"""The public surface as it is now: the API that docs/api.md lists, the command line, and the workbench's routes.

released.json holds the release, and is never edited. Run this file to write what has come since into added.json.
"""

import inspect
import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

import rulepress
from rulepress.cli import make_app
from rulepress.workbench.app import create_app

RELEASED = Path(__file__).with_name("released.json")
ADDED = Path(__file__).with_name("added.json")
API_PAGE = Path(__file__).parents[2] / "docs" / "api.md"


def parameters(function):
    """Each parameter's name, how it may be passed, and its default."""
    return [
        [each.name, each.kind.name, "required" if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def has_member(owner, name):
    return (
        hasattr(owner, name) or name in inspect.get_annotations(owner) or f"self.{name} =" in inspect.getsource(owner)
    )


def documented_members():
    rows = re.findall(r"^\| `([A-Z]\w+)` \| (.*) \|$", API_PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    return [(owner, member) for owner, words in rows for member in re.findall(r"`\.(\w+)", words)]


def calls():
    public = {name: getattr(rulepress, name) for name in rulepress.__all__}
    found = {name: each for name, each in public.items() if inspect.isfunction(each) or name == "PrintSettings"}
    methods = {f"{owner}.{name}": getattr(public[owner], name, None) for owner, name in documented_members()}
    return {
        name: parameters(each) for name, each in (found | methods).items() if inspect.isfunction(each) or name in found
    }


def commands():
    return {
        name: {
            "arguments": [each.name for each in command.params if not each.opts[0].startswith("-")],
            "flags": sorted(flag for each in command.params for flag in each.opts if flag.startswith("-")),
            "required": [each.name for each in command.params if each.required],
        }
        for name, command in typer.main.get_command(make_app()).commands.items()
    }


def routes():
    with TemporaryDirectory() as folder:
        rules = create_app(Path(folder)).url_map.iter_rules()
    return {f"{method} {rule.rule}": True for rule in rules for method in sorted(rule.methods - {"HEAD", "OPTIONS"})}


def surface():
    return {
        "names": dict.fromkeys(rulepress.__all__, True),
        "members": {f"{owner}.{name}": True for owner, name in documented_members()},
        "calls": calls(),
        "commands": commands(),
        "routes": routes(),
    }


def additions():
    released = json.loads(RELEASED.read_text(encoding="utf-8"))
    return {
        part: {name: item for name, item in items.items() if released[part].get(name) != item}
        for part, items in surface().items()
    }


if __name__ == "__main__":
    rows = {
        part: ",".join(f"\n    {json.dumps(key)}: {json.dumps(item)}" for key, item in items.items())
        for part, items in additions().items()
    }
    ADDED.write_text("{\n" + ",\n".join(f'  "{part}": {{{text}\n  }}' for part, text in rows.items()) + "\n}\n")
