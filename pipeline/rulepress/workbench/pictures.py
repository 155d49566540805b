"""Pictures that are uploaded to a form. They wait in the scratch folder until their entry is saved."""

import io
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from ..files import digest, write_atomically
from ..ids import loosely
from ..press import file_of_look
from ..problems import RulepressError
from ..reading import Map
from ..ruleset import Ruleset

FOLDER = "pictures"
_ENDINGS = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "GIF": ".gif", "WEBP": ".webp"}


def _ending(content: bytes) -> str:
    from PIL import Image

    if b"<svg" in content[:2000]:
        return ".svg"
    with suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        (picture := Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"])).load()
        return _ENDINGS[picture.format or ""]
    raise RulepressError("That file is not a picture that can be printed. Use PNG, JPEG, GIF, WebP or SVG.")


def keep_upload(scratch: Path, name: str, content: bytes) -> str:
    """Gives what an entry calls it. Its digest is in that, so it never takes another picture's place."""
    stem = loosely(PurePosixPath(name.replace("\\", "/")).stem)[:40].replace("_", "-") or "picture"
    mark = f"-{digest(content)[:6]}"
    called = f"{FOLDER}/{stem.removesuffix(mark)}{mark}{_ending(content)}"
    write_atomically(scratch / called, content)
    return called


def uploaded(scratch: Path, data: dict[str, Any]) -> dict[str, bytes]:
    """The picture that a form names, if it is one that waits. The name is only looked up."""
    waiting = {f"{FOLDER}/{file.name}": file for file in (scratch / FOLDER).glob("*")}
    return {name: waiting[name].read_bytes()} if (name := str(data.get("picture"))) in waiting else {}


def kept_files(ruleset: Ruleset, saved: Map, data: dict[str, Any]) -> dict[str, bytes]:
    """The files that an entry has already and still names, for trying it out somewhere else."""
    found = {}
    for key in (each for each in ("picture", "icon") if each in saved and data.get(each) == saved[each]):
        name = PurePosixPath(saved[key].replace("\\", "/"))
        with suppress(RulepressError):
            if name.suffix and not name.is_absolute() and ".." not in name.parts and ":" not in str(name):
                found[str(name)] = file_of_look(ruleset, saved, key).read_bytes()
    return found
