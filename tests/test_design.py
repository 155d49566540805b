"""What docs/architecture.md says of the code's shape."""

import ast
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import product

import pytest

import rulepress
from rulepress.formula import MISSING, Die, FormulaError, Pool, Thing, as_items, parsing
from rulepress.formula.notation import modified
from rulepress.record import Record
from rulepress.record.holdings import Gatherer
from rulepress.ruleset.vocabulary import record_type_of
from support import ROOT

EXAMPLES = ROOT / "examples"


def test_no_two_classes_share_a_name():
    trees = (ast.parse(file.read_text(encoding="utf-8")) for file in (ROOT / "pipeline").rglob("*.py"))
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("file", ["wasteland-party/party.yaml", "wasteland-party/ash.yaml", "hooves-herd/party.yaml"])
def test_each_name_has_a_value_of_the_type_that_the_checker_gives_it(file):
    sorts = {"number": (int, Fraction, Thing), "truth": bool, "word": str, "list": tuple, "thing": Thing}
    seen = set()

    def compare(thing, declared):
        for name, binding in declared.members.items():
            try:
                found = binding.type()
            except FormulaError:  # the checker refuses it here
                continue
            value = thing.named(name)
            assert value is not MISSING, name
            assert value is None or isinstance(value, sorts.get(found.sort, object)), name
            each = found.each if found.sort == "list" else found
            for item in as_items(value)[:1] if each.members and (key := (name, str(each))) not in seen else ():
                if not each.kind or each.kind in item.record.ruleset.belonging_to(item.record.type, "kind"):
                    seen.add(key)
                    compare(item, each)
        assert thing.named("no_such_name") is MISSING

    record = rulepress.load_record(EXAMPLES / file)
    compare(record, record_type_of(record.ruleset, record.type))
    assert len(seen) > 10


def test_a_new_sort_of_die_needs_only_its_faces(monkeypatch):
    class Fudge(Die):
        faces = (-1, -1, 0, 0, 0, 1)

    monkeypatch.setattr(parsing, "die_in", lambda notation, at: modified(Fudge(6), notation[2], at))
    for text, read in (("3d7777", sum), ("3d7777kh2", lambda dice: Pool(dice).highest(2).total())):
        ways = Counter(map(read, product(Fudge.faces, repeat=3)))
        counted = {values["total"]: chance for values, chance in rulepress.dice_odds(text).outcomes}
        assert counted == {total: Fraction(count, 216) for total, count in ways.items()}
        assert {rulepress.roll_dice(text, seed=seed).outputs["total"] for seed in range(300)} <= set(ways)
    assert rulepress.roll_dice("3d7777", dice="-1,-1,0").outputs["total"] == -2


IN_A_BROWSER = """
import sys, sysconfig
from importlib.machinery import PathFinder, ExtensionFileLoader

class NothingCompiled:
    def find_spec(name, path=None, target=None):
        spec = PathFinder.find_spec(name, path)
        if spec and isinstance(spec.loader, ExtensionFileLoader) and "site-packages" in spec.origin:
            raise ImportError(name)

def no_process(event, _):
    assert event not in ("subprocess.Popen", "os.fork", "os.posix_spawn", "_thread.start_new_thread"), event

sys.meta_path.insert(0, NothingCompiled)
sys.addaudithook(no_process)
import rulepress
game = rulepress.load_ruleset("dont-rest-your-hooves")
pony = rulepress.random_record(game, seed=1)
rulepress.open_choices(pony), rulepress.describe_entry(game, "conflict")
rulepress.roll(game, "conflict", {"discord": 3}, roles={"pony": pony})
print(len(rulepress.find_odds(game, "conflict", {"discord": 3}, of="winner").outcomes))
"""


def test_the_engine_needs_no_process_and_no_compiled_module(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path))
    ran = subprocess.run([sys.executable, "-c", IN_A_BROWSER], capture_output=True, text=True, encoding="utf-8")
    assert (ran.stderr, ran.stdout) == ("", "2\n")


def test_threads_that_work_out_two_records_do_not_wait_for_each_other(monkeypatch):
    """`check` and the workbench both do this, and a wait in each direction would never end."""
    ash = rulepress.load_record(EXAMPLES / "wasteland-party/ash.yaml")
    both_at_work = threading.Barrier(2, timeout=60)

    def gather(*arguments):
        both_at_work.wait()
        return Gatherer(*arguments)

    monkeypatch.setattr("rulepress.record.record.Gatherer", gather)
    with ThreadPoolExecutor(2) as threads:
        answers = threads.map(lambda race: Record(ash.ruleset, ash.draft).has("race", race), ["zonkey", "sand_dog"])
        assert list(answers) == [True, False]
