"""Binds finished PDFs into one, keeping their bookmarks, links, fields and tags."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_uppercase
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

from .packing import packed
from .print_dialog import EDGES, print_preferences

SUBSET = re.compile(r"/([A-Z]{6})\+(.*)")


def joined(pdfs: Sequence[bytes], backs: str) -> bytes:
    """The runs of one document's pages."""
    first: Any = PdfReader(io.BytesIO(pdfs[0]))
    return bind(first.metadata.title or "", first.root_object["/Lang"], [(None, pdf) for pdf in pdfs], backs)


def bind(title: str, language: str, parts: Sequence[tuple[str | None, bytes]], backs: str) -> bytes:
    """Each part is a title and a PDF. For a duplex printer, every part starts on the front of a new sheet."""
    writer = PdfWriter()
    tags = _Tags(writer)
    subset_tags = map("".join, product(ascii_uppercase, repeat=6))
    # pypdf tells readers apart by their address in memory, so all must stay alive.
    readers = [PdfReader(io.BytesIO(pdf)) for _, pdf in parts]
    preferences = _preferences(readers, backs)
    for number, ((heading, _), reader) in enumerate(zip(parts, readers, strict=True), 1):
        if backs in EDGES and len(writer.pages) % 2:
            _add_blank_back(writer)
        _set_apart(reader, f"part{number}")
        _rename_subsets(reader, subset_tags)
        start = len(writer.pages)
        writer.append(reader, outline_item=heading)
        tags.take(reader, start)
    tags.index_cells()
    writer.add_metadata({"/Title": title, "/Creator": "Rulepress"})
    writer.root_object.update(
        _dictionary(
            Lang=TextStringObject(language),
            PageMode=NameObject("/UseOutlines"),
            MarkInfo=_dictionary(Marked=BooleanObject(True)),
            ViewerPreferences=_dictionary(DisplayDocTitle=BooleanObject(True), **preferences),
        )
    )
    return packed(writer)


def _preferences(readers: list[PdfReader], backs: str) -> dict[str, NameObject]:
    """It asks for the edge that its decks turn on, and for none if they disagree."""
    wanted = print_preferences(backs)
    if wanted.pop("Duplex", None):
        asked: list[Any] = [reader.viewer_preferences for reader in readers]
        edges = {each["/Duplex"] for each in asked if "/Duplex" in each} or {EDGES[backs]}
        wanted |= {"Duplex": edges.pop()} if len(edges) == 1 else {}
    return {name: NameObject(value) for name, value in wanted.items()}


def _add_blank_back(writer: PdfWriter) -> None:
    front, back = writer.pages[-1], writer.add_blank_page()
    back.mediabox, back.bleedbox, back.trimbox = front.mediabox, front.bleedbox, front.trimbox


def _dictionary(**items: Any) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{name}"): value for name, value in items.items()})


def _dictionaries(reader: PdfReader) -> Iterator[Any]:
    trailer: Any = reader.trailer
    for number in range(1, trailer["/Size"]):
        if isinstance(found := reader.get_object(number), DictionaryObject):
            yield found


def _set_apart(reader: PdfReader, prefix: str) -> None:
    """Two sheets have the same names for their fields, link targets and cells, which would make them one."""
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
    for element in _dictionaries(reader):
        if element.get("/S") == "/TH" and "/ID" in element:
            element[NameObject("/ID")] = TextStringObject(f"{prefix}_{element['/ID']}")
        elif element.get("/S") == "/TD" and (headers := element.get("/A", {}).get("/Headers")):
            headers[:] = [TextStringObject(f"{prefix}_{name}") for name in headers]


def _rename_subsets(reader: PdfReader, unused_tags: Iterator[str]) -> None:
    """WeasyPrint gives all subsets of a font one tag, but in one file they must differ (ISO 32000-1, 9.6.4)."""
    tags: defaultdict[str, str] = defaultdict(lambda: next(unused_tags))
    for item, key in product(_dictionaries(reader), ("/BaseFont", "/FontName")):
        if subset := SUBSET.fullmatch(item.get(key, "")):
            item[NameObject(key)] = NameObject(f"/{tags[subset[1]]}+{subset[2]}")


class _Tags:
    """pypdf leaves the structure tree behind, so each part's is grafted onto a new root."""

    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        self._parts, self._parents = ArrayObject(), ArrayObject()
        self._cells: dict[str, Any] = {}
        self._tree = _dictionary(Type=NameObject("/StructTreeRoot"), ParentTree=_dictionary(Nums=self._parents))
        writer.root_object[NameObject("/StructTreeRoot")] = root = writer._add_object(self._tree)
        # A tagged PDF has one element at the top (ISO 32000-1, 14.8.4.2).
        whole = _dictionary(Type=NameObject("/StructElem"), S=NameObject("/Document"), P=root, K=self._parts)
        self._whole = writer._add_object(whole)
        self._tree[NameObject("/K")] = ArrayObject([self._whole])

    def take(self, reader: PdfReader, start: int) -> None:
        tree: Any = reader.root_object["/StructTreeRoot"]
        document = tree["/K"][0].get_object()
        del document["/P"]
        grafted = document.clone(self._writer)
        grafted.update(_dictionary(S=NameObject("/Part"), P=self._whole))
        self._parts.append(grafted.indirect_reference)
        numbers = tree["/ParentTree"]["/Nums"]
        parents = dict(zip(numbers[::2], numbers[1::2], strict=True))
        for index in range(len(reader.pages)):
            page = self._writer.pages[start + index]
            self._adopt(page, "/StructParents", parents[index])
            for annotation in page.annotations or ():
                if "/StructParent" in (link := annotation.get_object()):
                    self._adopt(link, "/StructParent", parents[link["/StructParent"]])
        for cell in _dictionaries(reader):
            if cell.get("/S") == "/TH" and "/ID" in cell:
                self._cells[cell["/ID"]] = cell.indirect_reference.clone(self._writer)

    def index_cells(self) -> None:
        """A cell names its headers by their ids, which are looked up in this sorted list."""
        if self._cells:
            names = ArrayObject(each for name in sorted(self._cells) for each in (name, self._cells[name]))
            self._tree[NameObject("/IDTree")] = self._writer._add_object(_dictionary(Names=names))

    def _adopt(self, item: Any, key: str, parent: Any) -> None:
        item[NameObject(key)] = number = NumberObject(len(self._parents) // 2)
        self._parents += [number, parent.clone(self._writer)]
