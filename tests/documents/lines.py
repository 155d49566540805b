"""Reads a printed table as a person does: along a line, or down from a label."""

import ctypes

import pypdfium2
import pypdfium2.raw as pdfium

from press.reading_back import find, letters_of

WORD_GAP = 1.3  # mm


def _words(letters):
    words, previous = [], None
    for letter in sorted(letters, key=lambda each: each.left):
        if previous is None or letter.left - previous.right > WORD_GAP:
            words.append("")
        words[-1] += letter.text
        previous = letter
    return words


def line_of(file, label, page=0, place=0):
    """The cells on the label's line, from the label on. Each has lost its spaces."""
    _, y = sorted(find(file, label, page), key=lambda centre: centre[1])[place]
    words = _words(each for each in letters_of(file, page) if abs((each.top + each.bottom) / 2 - y) < 1.3)
    start = next(at for at, word in enumerate(words) if "".join(label.split()) in word)
    return words[start + 1 :]


def under(file, label, page=0):
    """What is written in the box that has this label in its corner."""
    letters, wanted = letters_of(file, page), "".join(label.upper().split())
    first = letters["".join(each.text for each in letters).index(wanted)]
    below = (each for each in letters if 1 < each.bottom - first.bottom < 6 and each.left > first.left - 1)
    return _words(below)[0]


def fields_of(file):
    """Each form field's name and value."""

    def read(getter, annotation):
        buffer = (ctypes.c_ushort * 4096)()
        size = getter(pdf.formenv, annotation, buffer, ctypes.sizeof(buffer))
        return bytes(buffer)[: max(size - 2, 0)].decode("utf-16-le")

    found = []
    with pypdfium2.PdfDocument(file) as pdf:
        pdf.init_forms()
        for page in pdf:
            for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
                annotation = pdfium.FPDFPage_GetAnnot(page, index)
                found.append(
                    (
                        read(pdfium.FPDFAnnot_GetFormFieldName, annotation),
                        read(pdfium.FPDFAnnot_GetFormFieldValue, annotation),
                    )
                )
                pdfium.FPDFPage_CloseAnnot(annotation)
    return dict(found)


def ticked(fields, prefix):
    return [value == "Yes" for name, value in fields.items() if name.removeprefix(prefix + "_").isdecimal()]
