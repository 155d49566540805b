"""WeasyPrint styles a bullet and five marks of notes for every element. Here they are styled where they are drawn."""

from copy import copy
from math import inf
from typing import Any

from weasyprint import css
from weasyprint.css import StyleFor, declaration_precedence


def style_marks_when_asked() -> None:
    css.StyleFor = _StyleFor


class _StyleFor(StyleFor):  # type: ignore[misc]
    def __init__(self, html: Any, sheets: list[Any], *more: Any) -> None:
        (built_in, origin, _), *others = sheets
        rest = copy(built_in)
        rest.matcher = copy(built_in.matcher)
        rest.matcher.other_selectors = []
        self._marks: dict[str, dict[str, Any]] = {}
        for rule in built_in.matcher.other_selectors:
            _, specificity, _, mark, (declarations, _) = rule
            if mark and specificity == (0, 0, 1):  # nothing stands before the `::`
                weight = (declaration_precedence(origin, False), inf, specificity)
                self._marks[mark] = {name: (value, weight) for name, value, _ in declarations}
            else:
                rest.matcher.other_selectors.append(rule)
        self._html, self._styled = html, set[tuple[Any, str]]()
        super().__init__(html, [(rest, origin, None), *others], *more)

    def __call__(self, element: Any, pseudo_type: str | None = None) -> Any:
        if pseudo_type in self._marks and (key := (element, pseudo_type)) not in self._styled:
            self._styled.add(key)
            own = self._computed_styles.get(key)
            self._cascaded_styles[key] = self._marks[pseudo_type] | (own.cascaded if own is not None else {})
            self.set_computed_styles(element, element, self._html.etree_element, pseudo_type, self._html.base_url)
        return super().__call__(element, pseudo_type)
