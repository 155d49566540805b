"""A document's stylesheets and fonts. Most documents bring no font of their own, and then a worker keeps both."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any
from urllib.parse import urljoin
from xml.etree.ElementTree import Element

from weasyprint import CSS
from weasyprint.css.counters import CounterStyle
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from .. import fonts
from .fetching import Fetcher
from .style_places import Stylesheet

_MOST_KEPT = 50
_MAY_BRING_MORE = re.compile(r"@(?!(page|media|top-|bottom-|left-|right-))", re.IGNORECASE)


_parsed: dict[Stylesheet, CSS] = {}


def take_styles(root: Element, base_url: str, fetcher: Fetcher) -> tuple[list[CSS], dict[str, Any]]:
    """Takes them out of its head. With them comes what WeasyPrint has to be given again at each layout."""
    sources = fetcher.stylesheets = list(_take_sources(next(root.iter("head")), base_url, fetcher))
    is_all = not any(str(each.tag).rpartition("}")[2] in ("style", "link") for each in root.iter())
    is_plain = is_all and not any(_MAY_BRING_MORE.search(each.text) for each in sources)
    config = our_fonts() if is_plain else _with_our_fonts()
    shared = {"font_config": config, "counter_style": CounterStyle(), "color_profiles": {}}

    def parsed(source: Stylesheet) -> CSS:
        if source not in kept:
            kept[source] = CSS(string=source.text, base_url=source.url, url_fetcher=fetcher, **shared)
        return kept[source]

    if len(_parsed) > _MOST_KEPT:
        forget_styles()
    kept = _parsed if is_plain else {}
    return list(map(parsed, sources)), shared


def forget_styles() -> None:
    _parsed.clear()


@cache
def our_fonts() -> FontConfiguration:
    return _with_our_fonts()


def _with_our_fonts() -> FontConfiguration:
    rules = "".join(face.rule(face.path.as_uri()) for face in fonts.faces())
    CSS(string=rules, url_fetcher=URLFetcher(allowed_protocols=("file",)), font_config=(config := FontConfiguration()))
    return config


def _take_sources(head: Element, base_url: str, fetcher: Fetcher) -> Iterator[Stylesheet]:
    for element in list(head):
        is_sheet = element.tag == "style" or (element.tag == "link" and element.get("rel") == "stylesheet")
        if not is_sheet or element.get("media", "print") not in ("print", "all"):
            continue
        head.remove(element)
        if element.tag == "style":
            yield Stylesheet(element.text or "", base_url)
        else:
            yield fetcher.stylesheet(urljoin(base_url, element.get("href", "")))
