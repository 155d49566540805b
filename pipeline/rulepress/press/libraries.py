"""Where a process that imports WeasyPrint is to look for Pango and the libraries that go with it.

WeasyPrint opens each by a list of bare names, and takes the first name that is found anywhere. A conda environment's
folder is therefore given alone: with another in reach, GObject could come from one and Pango from the other.
"""

import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

# Homebrew on Apple silicon, and MacPorts.
MAC_PACKAGES = ("/opt/homebrew/lib", "/opt/local/lib")


def search_variables() -> dict[str, str]:
    """What to add to such a process's environment. A conda environment need not be activated."""
    prefix = Path(sys.base_prefix)
    if sys.platform == "win32":
        return _on_windows(prefix / "Library" / "bin")
    if sys.platform == "darwin":
        return {"DYLD_FALLBACK_LIBRARY_PATH": ":".join(_on_mac(prefix / "lib"))}
    return {}  # on Linux, conda's Python looks in its own lib folder first, by its RPATH


def load_weasyprint() -> None:
    """On Linux, each search for a bare name runs the C compiler. None is needed if the full names are known."""
    import ctypes.util

    search = ctypes.util.find_library
    if sys.platform == "linux":
        with suppress(OSError):
            for name in ("libpangoft2-1.0.so.0", "libharfbuzz-subset.so.0"):  # the rest come with these
                ctypes.CDLL(name)
            ctypes.util.find_library = lambda name: None
    try:
        import_module("weasyprint")
    finally:
        ctypes.util.find_library = search


def _on_windows(own: Path) -> dict[str, str]:
    if not (own / "pango-1.0-0.dll").exists():
        return {}
    # cffi finds conda's file names only on PATH, and Windows finds what those files need only in WeasyPrint's folders.
    return {"PATH": str(own), "WEASYPRINT_DLL_DIRECTORIES": str(own)}


def _on_mac(own: Path) -> list[str]:
    if (own / "libpango-1.0.0.dylib").exists():
        return [str(own), "/usr/lib"]
    chosen = filter(None, os.environ.get("DYLD_FALLBACK_LIBRARY_PATH", "").split(":"))
    # Setting the variable turns the usual folders off, so they are named again, ahead of the new ones.
    usual = (os.path.expanduser("~/lib"), "/usr/local/lib", "/lib", "/usr/lib")  # noqa: PTH111
    return [*chosen, *usual, *MAC_PACKAGES]
