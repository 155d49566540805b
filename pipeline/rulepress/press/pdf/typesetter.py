"""Lays out a document's HTML with WeasyPrint."""

from collections.abc import Callable, Sequence
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
from weasyprint import DEFAULT_OPTIONS, HTML, Document, Page
from weasyprint.layout.background import layout_box_backgrounds

from ..print_dialog import print_preferences
from .fetching import Fetcher
from .proofing import dropped
from .stylesheets import take_styles


class _Styled(Document):  # type: ignore[misc]
    """Leaves the computed styles on the HTML, which is how text hidden on purpose is told from text that was lost."""

    @classmethod
    def _build_layout_context(cls, html: HTML, *arguments: Any) -> Any:
        context = super()._build_layout_context(html, *arguments)
        html.style_for, html.get_image = context.style_for, context.get_image_from_uri
        return context


class Typesetter:
    """One document. Its stylesheets are parsed once, so that parts of it can be laid out again cheaply."""

    def __init__(self, html: str, base_url: str, fetcher: Fetcher) -> None:
        self._html = HTML(string=html, base_url=base_url, url_fetcher=fetcher)
        self._images: dict[str, Any] = {}
        self._document: Document = None
        self.dropped: dict[Element, str] = {}
        self.root: Element = self._html.etree_element
        self.body = next(self.root.iter("body"))
        self._stylesheets, self._shared = take_styles(self.root, self._html.base_url, fetcher)

    def lay_out(self, parts: Sequence[Element] | None = None) -> list[Page]:
        """The whole document, or these elements in place of its body."""
        if parts is not None:
            self.body[:] = parts
            self._html.wrapper_element = cssselect2.ElementWrapper.from_html_root(self.root, content_language=None)
        options = DEFAULT_OPTIONS | {"stylesheets": self._stylesheets, "cache": self._images}
        self._document = _Styled._render(self._html, **self._shared, options=options)
        again = set(self.body.iter())
        self.dropped = {element: text for element, text in self.dropped.items() if element not in again}
        self.dropped |= dropped(self.body, self._document.pages, self._html.style_for)
        return list(self._document.pages)

    def paint_again(self, box: Any, page_box: Any) -> None:
        """Works out where the backgrounds of a box go, after it has been moved or stretched."""
        layout_box_backgrounds(page_box, box, self._html.get_image)

    def write(
        self, pages: Sequence[Page], finisher: Callable[[Document, Any], None] | None = None, backs: str = "none"
    ) -> bytes:
        def finish(document: Document, pdf: Any) -> None:
            pdf.catalog["ViewerPreferences"].update(print_preferences(backs))
            if finisher:
                finisher(document, pdf)

        # Given no version, WeasyPrint writes 1.7 but puts the tags in a namespace of PDF 2.0.
        return bytes(self._document.copy(pages).write_pdf(pdf_version="1.7", pdf_tags=True, finisher=finish))
