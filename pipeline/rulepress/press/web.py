"""A document as one HTML file that needs nothing else, runs nothing and fetches nothing."""

import base64
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any
from urllib.parse import urljoin
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import tinycss2
import tinyhtml5

from ..problems import RulepressError
from . import fonts
from .access import Access, media_type
from .cache import Cache, key
from .prose import LINKS

POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; form-action 'none'"
DROPPED = {"script", "noscript", "iframe", "frame", "frameset", "object", "embed", "base", "link", "template"}
IMPORT_DEPTH = 10
# Fonts are cut down to whole blocks of characters, so that most documents can share one cut.
BLOCK = 128
USUAL_CHARACTERS = "aé—−→"


class WebPage:
    def __init__(self, html: str, base_url: str, access: Access) -> None:
        self._access = access
        self._root = tinyhtml5.parse(html, namespace_html_elements=False)
        self._inline(self._root, base_url)
        self._text = "".join(next(self._root.iter("body")).itertext())

    def write(self, cache: Cache) -> bytes:
        head = next(self._root.iter("head"))
        styles = "".join(style.text or "" for style in self._root.iter("style"))
        embedded = Element("style")
        embedded.text = "".join(
            face.rule(_data_url("font/woff", _cut(face, self._text, cache)))
            for face in fonts.faces()
            if f'"{face.family}"' in styles
        )
        head[:0] = [Element("meta", charset="utf-8"), Element("meta", {"http-equiv": "Content-Security-Policy"})]
        head[1].set("content", POLICY)
        head.append(embedded)
        page = ElementTree.tostring(self._root, encoding="unicode", method="html")
        return f"<!doctype html>\n{page}\n".encode("utf-8", "replace")

    def _inline(self, element: Element, base_url: str) -> None:
        kept: list[Element] = []
        for child in element:
            if child.tag == "link" and child.get("rel") == "stylesheet":
                child.tag, child.text = "style", self._stylesheet(urljoin(base_url, child.attrib.pop("href", "")), 0)
                del child.attrib["rel"]
            elif isinstance(child.tag, str) and _local(child.tag) == "style":
                child.text = self._css(child.text or "", base_url, 0)
            if isinstance(child.tag, str) and not _is_dropped(child):
                kept.append(child)
                self._inline(child, base_url)
            elif kept:
                kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
            else:
                element.text = (element.text or "") + (child.tail or "")
        element[:] = kept
        element.tag = _local(element.tag)
        element.attrib = dict(self._attributes(element, base_url))

    def _attributes(self, element: Element, base_url: str) -> Iterator[tuple[str, str]]:
        for full_name, value in element.items():
            name = _local(full_name)
            if name == "style":
                yield name, self._css(value, base_url, IMPORT_DEPTH)
            elif name == "src" or (name == "href" and element.tag != "a"):
                yield name, self._embedded(value, base_url)
            elif name == "href":
                if value.lower().startswith(LINKS):
                    yield name, value
            elif not name.startswith("on") and name not in ("srcset", "ping", "xmlns", "xlink"):
                yield name, value

    def _embedded(self, address: str, base_url: str) -> str:
        if address.lower().startswith(("data:", "#")):
            return address
        path, content = self._access.fetch(urljoin(base_url, address))
        return _data_url(media_type(path), content)

    def _stylesheet(self, url: str, depth: int) -> str:
        if depth > IMPORT_DEPTH:
            raise RulepressError(f"Stylesheets import each other past the limit of {IMPORT_DEPTH} deep.")
        return self._css(self._access.fetch(url)[1].decode("utf-8-sig", "replace"), url, depth)

    def _css(self, css: str, base_url: str, depth: int) -> str:
        tokens = tinycss2.parse_component_value_list(css, skip_comments=True)
        # Inside <style>, nothing else can end the element.
        return "".join(self._tokens(tokens, base_url, depth)).replace("</", "<\\/")

    def _tokens(self, tokens: Iterable[Any], base_url: str, depth: int) -> Iterator[str]:
        stream = iter(tokens)
        for token in stream:
            if token.type == "at-keyword" and token.lower_value == "import":
                rule = takewhile(lambda each: each != ";", stream)
                named = [each.value if each.type == "string" else _address(each) for each in rule]
                yield self._stylesheet(urljoin(base_url, next(filter(None, named), "")), depth + 1)
            elif (address := _address(token)) is not None:
                yield f'url("{tinycss2.serializer.serialize_string_value(self._embedded(address, base_url))}")'
            elif token.type == "{} block":
                yield from ("{", *self._tokens(token.content, base_url, depth), "}")
            elif token.type != "error":
                yield token.serialize()


def _address(token: Any) -> str | None:
    if token.type == "function" and token.lower_name == "url":
        return next((str(each.value) for each in token.arguments if each.type == "string"), "")
    return token.value if token.type == "url" else None


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _is_dropped(element: Element) -> bool:
    tag = _local(element.tag)
    return tag in DROPPED or (tag == "meta" and element.get("name") is None) or "http-equiv" in element.attrib


def _data_url(sort: str, content: bytes) -> str:
    return f"data:{sort};base64,{base64.b64encode(content).decode()}"


def _cut(face: fonts.FontFace, text: str, cache: Cache) -> bytes:
    blocks = sorted({ord(character) // BLOCK for character in {*text, *USUAL_CHARACTERS}})
    name = key("font", face, blocks)
    if kept := cache.get(name):
        return kept[1][0]
    cut = fonts.subset(
        face.path.read_bytes(), "".join(chr(block * BLOCK + offset) for block in blocks for offset in range(BLOCK))
    )
    cache.put(name, None, [cut])
    return cut
