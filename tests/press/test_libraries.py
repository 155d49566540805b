"""Pango is found on macOS and Windows. Each system's search is stood in for, with the variables of a real worker."""

import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import closing
from ctypes.macholib.dyld import dyld_default_search  # type: ignore[attr-defined]
from pathlib import Path

import pytest

import prepare
from rulepress.press.worker_pool import Worker

FALLBACK, DLL_FOLDERS = "DYLD_FALLBACK_LIBRARY_PATH", "WEASYPRINT_DLL_DIRECTORIES"
# WeasyPrint's names for GObject, in its order. Homebrew and MSYS2 have the first, and conda only the second.
MAC_GOBJECT = ("libgobject-2.0.dylib", "libgobject-2.0.0.dylib")
WINDOWS_GOBJECT = ("libgobject-2.0-0.dll", "gobject-2.0-0.dll")
WEASYPRINT_WITH_HOMEBREW = """
from ctypes.macholib.dyld import dyld_default_search
if "/opt/homebrew/lib/libpango-1.0.dylib" not in dyld_default_search("libpango-1.0.dylib"):
    raise OSError("cannot load library")
"""


@pytest.fixture(autouse=True)
def prefix(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Python's own folder, with no Pango in it yet."""
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path / "python"))
    monkeypatch.delenv(FALLBACK, raising=False)
    monkeypatch.delenv(DLL_FOLDERS, raising=False)
    return tmp_path / "python"


def put(folder: Path, *names: str) -> Path:
    folder.mkdir(parents=True)
    for name in names:
        (folder / name).touch()
    return folder


def worker_variables(platform: str) -> dict[str, str]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        worker = Worker()
    with closing(worker):
        return {name: value for name in (FALLBACK, DLL_FOLDERS, "PATH") if (value := worker.call(os.getenv, name))}


def found_on_mac(names: Iterable[str], files: list[str]) -> str | None:
    """By the search that ctypes does for cffi on macOS."""
    variables = worker_variables("darwin")
    return next((path for name in names for path in dyld_default_search(name, variables) if path in files), None)


@pytest.mark.parametrize("folder", ["/opt/homebrew/lib", "/opt/local/lib", "/usr/local/lib"])
def test_a_worker_on_macos_finds_what_a_package_manager_installed(folder: str) -> None:
    file = f"{folder}/{MAC_GOBJECT[0]}"
    assert found_on_mac(MAC_GOBJECT, [file]) == file


def test_a_folder_that_the_user_names_on_macos_comes_first(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv(FALLBACK, "/mine")
    files = [f"{folder}/{MAC_GOBJECT[0]}" for folder in ("/mine", "/usr/local/lib", "/opt/homebrew/lib")]
    assert found_on_mac(MAC_GOBJECT, files) == files[0]


@pytest.mark.parametrize("homebrew", ["/opt/homebrew/lib", "/usr/local/lib"])
def test_conda_on_macos_takes_nothing_from_homebrew(
    homebrew: str, prefix: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv(FALLBACK, homebrew)
    own = f"{put(prefix / 'lib', 'libpango-1.0.0.dylib')}/{MAC_GOBJECT[1]}"
    assert found_on_mac(MAC_GOBJECT, [own, f"{homebrew}/{MAC_GOBJECT[0]}"]) == own


def test_conda_on_windows_needs_no_activating_and_takes_nothing_from_msys2(
    prefix: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    own = put(prefix / "Library" / "bin", "pango-1.0-0.dll", WINDOWS_GOBJECT[1])
    monkeypatch.setenv("PATH", str(put(tmp_path / "msys2", WINDOWS_GOBJECT[0])))
    variables = worker_variables("win32")
    # As ctypes.util.find_library does on Windows.
    tried = (Path(folder, name) for name in WINDOWS_GOBJECT for folder in variables["PATH"].split(os.pathsep))
    assert next(filter(Path.exists, tried)) == own / WINDOWS_GOBJECT[1]
    assert variables[DLL_FOLDERS] == str(own)


def test_windows_without_conda_is_left_to_find_msys2() -> None:
    assert worker_variables("win32") == {"PATH": os.environ["PATH"]}


@pytest.mark.parametrize(("platform", "found"), [("darwin", True), ("linux", False)])
def test_prepare_looks_in_homebrew_on_macos(
    platform: str, found: bool, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (tmp_path / "weasyprint.py").write_text(WEASYPRINT_WITH_HOMEBREW, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", platform)
    assert prepare.has_pango() is found


def test_prepare_gives_advice_on_windows_when_pacman_is_on_the_path(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.delattr(os, "geteuid", raising=False)
    monkeypatch.setattr(shutil, "which", lambda name: name if name == "pacman" else None)
    monkeypatch.setattr(prepare, "has_pango", lambda: False)
    monkeypatch.setattr(prepare, "succeeds", lambda *command: pytest.fail(f"It ran {command}."))
    assert not prepare.libraries()
    advice = capsys.readouterr().out
    assert advice.index("conda") < advice.index("mingw-w64-ucrt-x86_64-pango")
    assert "sudo" not in advice
