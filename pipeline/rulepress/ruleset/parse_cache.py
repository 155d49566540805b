"""Keep each layer's files as they were after shaping, so that an unchanged file need not be parsed again."""

import json
from contextlib import suppress

from ..files import digest_of, keep, recall
from ..memo import cached_property
from ..problems import Problems
from ..reading import packed, unpacked
from ..schema import Field
from .check_cache import engine_stamp
from .contributions import ContentFile, Contribution, contributions_in
from .layers import Layer


class ParseCache:
    """One layer's share of the cache. A line is a file: its key, and each entry's id, action and fields."""

    def __init__(self, layer: Layer) -> None:
        self.name = f"shapes/{digest_of(str(layer.folder))}"
        self.used: dict[str, str] = {}

    @cached_property
    def kept(self) -> dict[str, str]:
        return {line[:64]: line[64:] for line in (recall(self.name) or b"").decode().split("\n") if line}

    @property
    def is_current(self) -> bool:
        return self.used.keys() <= self.kept.keys()

    def contributions(
        self, file: ContentFile, content: bytes, digest: str, schema: Field, context: str, problems: Problems
    ) -> list[Contribution]:
        """What a file says. `context` stands for the schema that shapes it."""
        key, path = digest_of(engine_stamp(), context, file.alone, digest), str(file.path)
        if key in self.kept:
            self.used[key] = self.kept[key]
            heads, *texts = self.kept[key].split("\t")
            rows = ((*head, unpacked(text, path)) for head, text in zip(json.loads(heads), texts, strict=True))
            return [
                Contribution(file.layer, name, action, data, data.place, digest, file.alone)
                for name, action, data in rows
            ]
        before = len(problems)
        said = contributions_in(file, content, schema, problems)
        if len(problems) == before:
            with suppress(TypeError):  # the edits of a patch are not kept
                heads = json.dumps([[each.id, each.action] for each in said])
                self.used[key] = "\t".join([heads, *(packed(each.data, path) for each in said)])
        return said

    def save(self) -> None:
        if not self.is_current:
            # A parent is shaped anew under a fork's schemas; keep a little of what other forks use.
            spare = [key for key in self.kept if key not in self.used][: len(self.used)]
            rows = self.used | {key: self.kept[key] for key in spare}
            keep(self.name, "\n".join(key + text for key, text in rows.items()).encode())
