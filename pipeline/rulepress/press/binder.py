"""Binds finished PDFs into one, keeping their bookmarks, links, fields and tags."""

import io
from collections.abc import Sequence
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    TextStringObject,
)

from .print_dialog import print_preferences


def bind(title: str, language: str, parts: Sequence[tuple[str, bytes]], backs: str) -> bytes:
    """Each part is a title and a PDF. For a duplex printer, every part starts on the front of a new sheet."""
    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    tags = _Tags(writer)
    preferences = {name: NameObject(value) for name, value in print_preferences(backs).items()}
    # pypdf tells readers apart by their address in memory, so all must stay alive.
    readers = [PdfReader(io.BytesIO(pdf)) for _, pdf in parts]
    for number, ((heading, _), reader) in enumerate(zip(parts, readers, strict=True), 1):
        if "Duplex" in preferences and len(writer.pages) % 2:
            writer.add_blank_page()
        _set_apart(reader, f"part{number}")
        start = len(writer.pages)
        writer.append(reader, outline_item=heading)
        tags.take(reader, start)
    writer.add_metadata({"/Title": title, "/Creator": "Rulepress"})
    writer.root_object.update(
        _dictionary(
            Lang=TextStringObject(language),
            PageMode=NameObject("/UseOutlines"),
            MarkInfo=_dictionary(Marked=BooleanObject(True)),
            ViewerPreferences=_dictionary(DisplayDocTitle=BooleanObject(True), **preferences),
        )
    )
    writer.write(result := io.BytesIO())
    return result.getvalue()


def _dictionary(**items: Any) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{name}"): value for name, value in items.items()})


def _set_apart(reader: PdfReader, prefix: str) -> None:
    """Two sheets have the same names for their fields and link targets, which would make them one."""
    root: Any = reader.root_object
    for field in root["/AcroForm"]["/Fields"] if "/AcroForm" in root else ():
        field.get_object()[NameObject("/T")] = TextStringObject(f"{prefix}_{field.get_object()['/T']}")
    if "/Names" in root and "/Dests" in root["/Names"]:
        names = root["/Names"]["/Dests"]["/Names"]
        names[::2] = [TextStringObject(f"{prefix}_{name}") for name in names[::2]]
    for page in reader.pages:
        for annotation in page.annotations or ():
            if "/Dest" in (link := annotation.get_object()):
                link[NameObject("/Dest")] = TextStringObject(f"{prefix}_{link['/Dest']}")


class _Tags:
    """pypdf leaves the structure tree behind, so each part's is grafted onto a new root."""

    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        self._parts, self._parents = ArrayObject(), ArrayObject()
        root = _dictionary(
            Type=NameObject("/StructTreeRoot"), K=self._parts, ParentTree=_dictionary(Nums=self._parents)
        )
        self._root = writer._add_object(root)
        writer.root_object[NameObject("/StructTreeRoot")] = self._root

    def take(self, reader: PdfReader, start: int) -> None:
        tree: Any = reader.root_object["/StructTreeRoot"]
        document = tree["/K"][0].get_object()
        del document["/P"]
        grafted = document.clone(self._writer)
        grafted[NameObject("/P")] = self._root
        self._parts.append(grafted.indirect_reference)
        numbers = tree["/ParentTree"]["/Nums"]
        parents = dict(zip(numbers[::2], numbers[1::2], strict=True))
        for index in range(len(reader.pages)):
            page = self._writer.pages[start + index]
            self._adopt(page, "/StructParents", parents[index])
            for annotation in page.annotations or ():
                if "/StructParent" in (link := annotation.get_object()):
                    self._adopt(link, "/StructParent", parents[link["/StructParent"]])

    def _adopt(self, item: Any, key: str, parent: Any) -> None:
        item[NameObject(key)] = number = NumberObject(len(self._parents) // 2)
        self._parents += [number, parent.clone(self._writer)]
