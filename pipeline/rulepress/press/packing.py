"""Writes a pypdf document through pydyf, which has the object streams that pypdf lacks.

Tags are thousands of tiny objects, and left bare they are most of a file.
"""

import io
from collections import deque
from typing import Any

import pydyf
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, StreamObject


def packed(writer: PdfWriter) -> bytes:
    """A PDF 1.7 with the writer's metadata and all that its catalogue leads to."""
    pdf = pydyf.PDF()
    copier = _Copier(pdf)
    root = writer.root_object
    copier.copy_into(pdf.catalog, root)
    copier.copy_into(pdf.pages, root["/Pages"])
    pdf.info.update(copier.entries(DictionaryObject(writer.metadata or {})))
    copier.finish()
    pdf.write(result := io.BytesIO(), version="1.7", compress=True)
    return result.getvalue()


class _Written(pydyf.Object):  # type: ignore[misc]
    """An object that is neither a dictionary nor a stream."""

    data = b""


class _Copier:
    """Objects wait in a queue, since a chain of references can be deeper than Python's stack."""

    def __init__(self, pdf: pydyf.PDF) -> None:
        self._pdf = pdf
        self._copies: dict[int, Any] = {}
        self._waiting: deque[tuple[Any, Any]] = deque()

    def copy_into(self, copy: Any, original: Any) -> None:
        self._copies[original.indirect_reference.idnum] = copy
        self._waiting.append((copy, original))

    def finish(self) -> None:
        while self._waiting:
            copy, original = self._waiting.popleft()
            if isinstance(original, StreamObject):
                # The base class gives the bytes as they are stored, still compressed.
                copy.stream, copy.extra = [StreamObject.get_data(original)], self.entries(original)
            elif isinstance(original, DictionaryObject):
                copy.update(self.entries(original))
            else:
                copy.data = self._written(original)

    def entries(self, original: DictionaryObject) -> dict[str, bytes]:
        return {self._written(key)[1:].decode(): self._written(value) for key, value in original.items()}

    def _written(self, item: Any) -> bytes:
        if isinstance(item, IndirectObject):
            return self._reference(item)
        if isinstance(item, DictionaryObject):
            return bytes(pydyf.Dictionary(self.entries(item)).data)
        if isinstance(item, ArrayObject):
            return bytes(pydyf.Array(map(self._written, item)).data)
        item.write_to_stream(result := io.BytesIO())
        return result.getvalue()

    def _reference(self, reference: IndirectObject) -> bytes:
        if reference.idnum not in self._copies:
            original = reference.get_object()
            if isinstance(original, StreamObject):
                copy = pydyf.Stream()
            else:
                copy = pydyf.Dictionary() if isinstance(original, DictionaryObject) else _Written()
            self._pdf.add_object(copy)
            self.copy_into(copy, original)
        return bytes(self._copies[reference.idnum].reference)
