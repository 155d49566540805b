"""Whatever is kept to save time gives what working it out afresh would."""

import json
import pickle

import pytest

import rulepress
from rulepress.formula import kept_trees, parsing, save_trees, tree
from rulepress.reading import Map, Seq, plain
from rulepress.ruleset import for_players, having, snapshots
from rulepress.ruleset.lazy_entries import PackedEntries
from support import ROOT

GAME = {
    "game/ruleset.yaml": "name: Game",
    "game/kinds.yaml": "knack: {}",
    "game/values.yaml": "grit: 3/2",
    "game/knacks.yaml": "old: {bonuses: {grit: 1}, former_ids: [older]}\nhid: {gm_only: true, text: A secret.}",
}


def in_a_new_process(name):
    snapshots._latest.clear()
    return rulepress.load_ruleset(name)


def from_a_snapshot(name):
    ruleset = [in_a_new_process(name) for _ in range(3)][-1]
    assert isinstance(ruleset.entries["value"], PackedEntries)
    return ruleset


def whole(value):
    if isinstance(value, Map):
        parts = [(key, value.key_place(key), value.place_of(key), whole(value[key])) for key in value]
        return value.place, value.removed, parts
    if isinstance(value, Seq):
        return value.place, [(place, whole(item)) for item, place in value.placed()]
    return type(value), value


def everything(ruleset):
    entries = [(kind, name, whole(each)) for kind in ruleset.entries for name, each in ruleset.entries[kind].items()]
    schemas = [
        (field.type, field.bounds, field.required, plain(field.default), list(field.named))
        for name in ruleset.entries["schema"]
        for field in ruleset.schemas.group(name).nested()
    ]
    parts = ("fingerprint", "authors", "patch_files", "filed_alone", "settings", "names", "layers")
    return entries, schemas, [getattr(ruleset, part) for part in parts]


@pytest.mark.parametrize("name", ["dont-rest-your-hooves", "examples/fifth-edition", "examples/my-wasteland"])
def test_a_snapshot_is_the_ruleset_with_all_its_places(name, tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path))
    monkeypatch.chdir(ROOT)
    fresh = in_a_new_process(name)
    assert type(fresh.entries["value"]) is dict
    kept = from_a_snapshot(name)
    assert everything(kept) == everything(pickle.loads(pickle.dumps(kept))) == everything(fresh)


def test_every_sort_of_edit_is_seen_at_once(write, tmp_path):
    write(GAME)
    assert from_a_snapshot("game") is rulepress.load_ruleset("game")
    write({"game/values.yaml": "grit: 5/2"})  # of the same size
    assert rulepress.load_ruleset("game").entries["value"]["grit"]["formula"] == "5/2"
    from_a_snapshot("game")
    write({"game/knacks/new.yaml": "name: New"})
    assert "new" in rulepress.load_ruleset("game").entries["knack"]
    from_a_snapshot("game")
    (tmp_path / "game/knacks/new.yaml").rename(tmp_path / "game/knacks/newer.yaml")
    write({"game/ruleset.yaml": "name: Other"})
    assert (ruleset := rulepress.load_ruleset("game")).name == "Other" and "newer" in ruleset.entries["knack"]


def test_a_warning_is_given_every_time(write):
    write(GAME | {"game/schemas/nobody.yaml": "size: integer"})
    assert all(in_a_new_process("game").warnings for _ in range(3))


def test_entries_that_are_read_on_demand_are_a_dict_to_any_program(write):
    write(GAME)
    expected = plain(dict(in_a_new_process("game").entries["knack"]))
    for use in (dict, lambda each: {**each}, lambda each: each | {}, lambda each: each.copy(), plain):
        assert use(from_a_snapshot("game").entries["knack"]) == expected
    assert json.loads(json.dumps(from_a_snapshot("game").entries["knack"])) == expected
    ruleset = from_a_snapshot("game")
    assert having(ruleset.entries["knack"], "former_ids") == ["old"]
    assert ruleset.names["older"] == [("knack", "old")]
    assert for_players(ruleset).veiled == {("knack", "hid")}
    assert "secret" not in repr(for_players(ruleset).entries["knack"])


def shape(part):
    if isinstance(part, tree.Node):
        return type(part), {key: shape(each) for key, each in vars(part).items()}
    return tuple(map(shape, part)) if type(part) is tuple else (type(part), part)


@pytest.mark.parametrize(
    "text",
    [
        "1.5 * luck + 4d6kh3 − 2d%",
        "if not a then 'Die' else [1, none, true] except b.c[2]",
        "sum(x.y for x in every skill of attacker where x is not z)",
        "(n + 1) d(sides)! reroll until it > 2",
        "3dF + draw(deck, 2) + d{1,1,2}",
    ],
)
def test_a_tree_that_was_kept_is_the_tree_that_was_parsed(text, tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path))
    kept_trees._kept.cache_clear()
    kept_trees._new.clear()
    parsed = parsing.parse.__wrapped__(text)
    save_trees()
    kept_trees._kept.cache_clear()
    assert shape(kept_trees.kept_tree(text)) == shape(parsed)
