import os

import pytest

from rulepress.press import cache
from rulepress.press.cache import Cache


def test_an_item_comes_back(tmp_path):
    Cache(tmp_path).put("k", {"a": ["é"]}, [b"one\n", b"", b"\nthree"])
    assert Cache(tmp_path).get("k") == ({"a": ["é"]}, [b"one\n", b"", b"\nthree"])


@pytest.mark.parametrize(
    "damage", [lambda b: b[:-1], lambda b: b"", lambda b: b"\xff" + b, lambda b: b.replace(b"one", b"two")]
)
def test_a_damaged_item_is_a_miss(tmp_path, damage):
    Cache(tmp_path).put("k", None, [b"one"])
    (tmp_path / "k").write_bytes(damage((tmp_path / "k").read_bytes()))
    assert Cache(tmp_path).get("k") is None


def test_an_item_under_another_key_is_a_miss(tmp_path):
    Cache(tmp_path).put("k", None, [b"one"])
    (tmp_path / "k").rename(tmp_path / "other")
    assert Cache(tmp_path).get("other") is None


def test_a_folder_that_cannot_be_made_keeps_nothing(tmp_path):
    (tmp_path / "file").touch()
    store = Cache(tmp_path / "file" / "cache")
    store.put("k", None, [b"one"])
    store.trim()
    assert store.get("k") is None


def test_trimming_forgets_what_was_used_longest_ago(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "KEPT_BYTES", 2500)
    store = Cache(tmp_path)
    for age, name in enumerate("abc"):
        store.put(name, None, [bytes(1000)])
        os.utime(tmp_path / name, (age, age))
    store.get("a")
    store.trim()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "c"]
