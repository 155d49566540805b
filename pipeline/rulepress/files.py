"""Where Rulepress's own files are, and how any file is written."""

import os
import secrets
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from .problems import RulepressError, short_path


@cache
def bundled(folder: Literal["content", "templates"]) -> Path:
    """The bundled content or templates: inside the package when installed, at the top of a checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "bundled" / folder
    return installed if installed.is_dir() else package.parents[1] / folder


def cache_folder() -> Path:
    """Where results that can be worked out again are kept. It may be missing or unwritable."""
    if chosen := os.environ.get("RULEPRESS_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("rulepress", appauthor=False)


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a kill or a full disk leaves the old one whole."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise RulepressError(f"{short_path(path)} could not be written: {error.strerror or error}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
