"""Turns the elements marked `data-field` into form fields.

WeasyPrint's own fields leave each viewer to draw their values, and many then lose letters or draw nothing.
Here a field carries its own appearance: the very text that the flat page would have shown.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import pydyf
from weasyprint import Document, Page
from weasyprint.draw.text import draw_text
from weasyprint.formatting_structure import boxes

from .proofing import POINTS, children, descendants
from .typing_font import add_typing_font

PRINTS = 4  # an annotation's flag
MULTILINE = 1 << 12
ALIGNMENTS = {"center": 1, "right": 2, "end": 2}


class _Widget(pydyf.Dictionary):  # type: ignore[misc]
    """WeasyPrint's tags refer to a widget before `add_fields` can give it a number."""

    @property
    def reference(self) -> "_LateReference":
        return _LateReference(self)


@dataclass
class _LateReference(pydyf.Object):  # type: ignore[misc]
    target: _Widget

    @property
    def data(self) -> bytes:
        return b"%d 0 R" % self.target.number


@dataclass
class FormField:
    box: Any
    texts: list[Any]
    widget: pydyf.Dictionary
    appearance: Any = None

    @property
    def is_tick(self) -> bool:
        return "data-ticked" in self.box.element.attrib


class FormPage(Page):  # type: ignore[misc]
    """A page whose fields' values are painted into the fields, not onto the paper."""

    def __init__(self, page: Page) -> None:
        self.__dict__.update(page.__dict__)
        self.fields = list(map(_lift, _marked(page._page_box)))

    def paint(self, stream: Any, scale: float = 1) -> None:
        super().paint(stream, scale)
        for field in self.fields:
            field.appearance = _appearance(field, stream)


def _marked(box: Any) -> list[Any]:
    if box.style["transform"]:  # a widget cannot be turned with it
        return []
    is_block = isinstance(box, boxes.BlockContainerBox) and "::" not in str(box.element_tag)
    if is_block and box.element is not None and box.element.get("data-field"):
        return [box]
    return [found for child in children(box) for found in _marked(child)]


def _lift(box: Any) -> FormField:
    texts = [each for each in descendants(box) if isinstance(each, boxes.TextBox)]
    box.children = []
    box.widget_annotation = _Widget({"Type": "/Annot", "Subtype": "/Widget", "F": PRINTS})  # WeasyPrint tags it
    return FormField(box, texts, box.widget_annotation)


def _blank(box: Any) -> dict[str, Any]:
    size = pydyf.Array([0, 0, box.padding_width() * POINTS, box.padding_height() * POINTS])
    return {"Type": "/XObject", "Subtype": "/Form", "BBox": size}


def _appearance(field: FormField, page_stream: Any) -> Any:
    box = field.box
    width, height = box.padding_width(), box.padding_height()
    stream = page_stream.clone(tags=None, extra=_blank(box))
    stream.begin_marked_content("Tx")
    with stream.stacked():
        stream.transform(a=POINTS, d=-POINTS, f=height * POINTS)
        if field.is_tick:
            stream.set_line_width(min(width, height) / 6)
            for start, end in ((0.2, 0.8), (0.8, 0.2)):
                stream.move_to(width * 0.2, height * start)
                stream.line_to(width * 0.8, height * end)
            stream.stroke()
        stream.transform(e=-box.padding_box_x(), f=-box.padding_box_y())
        for text in field.texts:
            draw_text(stream, text, 0, "clip", "none")
    stream.end_marked_content()
    return stream


def add_fields(document: Document, pdf: pydyf.PDF) -> None:
    """A finisher for a document of `FormPage`s."""
    parts = Counter(field.box.element for page in document.pages for field in page.fields)
    names: Counter[str] = Counter()
    references = pydyf.Array()
    for page, reference in zip(document.pages, pdf.page_references, strict=True):
        pdf_page = pdf.objects[int(reference.split()[0])]
        for field in page.fields:
            box, widget = field.box, field.widget
            name = box.element.get("data-field").replace(".", "_")  # a full stop would nest fields
            names[name] += 1
            left, top = box.padding_box_x(), page.height - box.padding_box_y()
            corners = (left, top - box.padding_height(), left + box.padding_width(), top)
            widget["Rect"] = pydyf.Array([corner * POINTS for corner in corners])
            widget["T"] = pydyf.String(name if names[name] == 1 else f"{name}_{names[name]}")
            widget["TU"] = pydyf.String(box.element.get("title") or name.replace("_", " "))
            widget["P"] = reference
            field.appearance.extra["Resources"] = pdf_page["Resources"]
            pdf.add_object(field.appearance)
            widget.update(_tick(field, pdf) if field.is_tick else _text(field, whole=parts[box.element] == 1))
            pdf.add_object(widget)
            pdf_page.setdefault("Annots", pydyf.Array()).append(widget.reference)
            references.append(widget.reference)
    if references:
        resources = pydyf.Dictionary({"Font": pydyf.Dictionary({"Typing": add_typing_font(pdf)})})
        pdf.catalog["AcroForm"] = pydyf.Dictionary({"Fields": references, "DR": resources})


def _tick(field: FormField, pdf: pydyf.PDF) -> dict[str, Any]:
    pdf.add_object(off := pydyf.Stream(extra=_blank(field.box)))
    state = "/Yes" if field.box.element.get("data-ticked") == "yes" else "/Off"
    states = pydyf.Dictionary({"Yes": field.appearance.reference, "Off": off.reference})
    return {"FT": "/Btn", "V": state, "AS": state, "AP": pydyf.Dictionary({"N": states})}


def _text(field: FormField, whole: bool) -> dict[str, Any]:
    box = field.box
    # A field that runs over a page break becomes two, each with its own lines.
    value = "".join(box.element.itertext()) if whole else " ".join(text.text.strip() for text in field.texts)
    size = box.style["font_size"]
    is_tall = box.height > 2.3 * size or len({text.position_y for text in field.texts}) > 1
    return {
        "FT": "/Tx",
        "V": pydyf.String(value.strip()),
        "Ff": MULTILINE if is_tall else 0,
        "Q": ALIGNMENTS.get(box.style["text_align_all"], 0),
        "DA": pydyf.String(f"/Typing {size * POINTS:.1f} Tf 0 g"),
        "AP": pydyf.Dictionary({"N": field.appearance.reference}),
    }
