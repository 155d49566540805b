"""Markdown to HTML in which markup stays text, and the names of entries found in it."""

import re
from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

LINKS = ("#", "http://", "https://", "mailto:")
LONGEST_NAME = 8  # words
_WORD = re.compile(r"\w+")
CODE = re.compile(r"(`+)[^`].*?\1", re.DOTALL)
OPEN_COMMENT = re.compile("<![-–—]")  # a word processor makes a dash of two hyphens
_COMMENT = re.compile(r"(?P<code>`[^`\n]+`)|<![-–—].*?(?:--|[–—]) ?>", re.DOTALL)
_SPACED_PICTURE = re.compile(r"(!\[[^\]\n]*\]\()([^<>()\"\n]* [^<>()\"\n]*\.\w+)\)")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


@cache
def _parser() -> MarkdownIt:
    # Without `code`, a paragraph that happens to be indented stays a paragraph.
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("code")
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # judged below, and by `Access`
    parser.inline.ruler.before("emphasis", "as_typed", _as_typed)
    return parser


def _as_typed(state: StateInline, silent: bool) -> bool:
    """`<br>` breaks a line, and the star in `2d6*10` multiplies."""
    text, at = state.src, state.pos
    line_break = _BREAK.match(text, at)
    if not line_break and not (
        at and re.fullmatch(r"[^\W_]\*[^\W_]|\)\*[\d(]|\d\*\(", text[at - 1 : at + 2], re.ASCII)
    ):
        return False
    if not silent and line_break:
        state.push("hardbreak", "br", 0)
    elif not silent:
        state.pending += "*"
    state.pos = line_break.end() if line_break else at + 1
    return True


def without_comments(text: str) -> str:
    """A preview hides them, so people keep secrets there. The lines keep their numbers."""
    return _COMMENT.sub(lambda found: found["code"] or "\n" * found[0].count("\n"), text)


def _tokens(text: str, env: dict[str, Any]) -> list[Token]:
    return _parser().parse(_SPACED_PICTURE.sub(r"\1<\2>)", without_comments(text)), env)


def links_in(text: str) -> dict[str, Any]:
    """The links that a text defines, for its parts to use when they are read one by one."""
    _tokens(text, env := dict[str, Any]())
    return env


def plain_text(line: str) -> str:
    parts = (each for block in _parser().parseInline(line) for each in block.children or ())
    return "".join(each.content for each in parts if each.type in ("text", "code_inline"))


def markdown(
    text: str, beside: Path | None = None, first_heading: int = 4, links: dict[str, Any] | None = None
) -> Markup:
    """Pictures are found from the file that the text is `beside`."""
    parser = _parser()
    tokens = _tokens(text, {"references": dict((links or {}).get("references", {}))})
    for token in (each for block in tokens for each in (block, *(block.children or ()))):
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, int(token.tag[1]) + first_heading - 1)}"
        elif token.type == "image" and beside:
            token.attrs["src"] = _address(token, beside)
        elif token.type == "link_open" and not str(token.attrs["href"]).lower().startswith(LINKS):
            del token.attrs["href"]
    return Markup(parser.renderer.render(tokens, parser.options, {}))


def _address(picture: Token, beside: Path) -> str:
    address = str(picture.attrs["src"]).replace("%5C", "/")
    return f"file:///{address}" if re.match("[A-Za-z]:/", address) else urljoin(beside.absolute().as_uri(), address)


def pictures_in(text: str, beside: Path) -> list[str]:
    tokens = (each for block in _tokens(text, {}) for each in block.children or ())
    return [_address(each, beside) for each in tokens if each.type == "image"]


def _replace_names(text: str, names: Collection[str], replacement: Callable[[str], str]) -> str:
    """Replaces each whole name, the longest first. Its time does not grow with the number of names."""
    words = [word.span() for word in _WORD.finditer(text)] if names else []
    pieces, done = [], 0
    for index, (start, _) in enumerate(words):
        ends = (end + bracket for _, end in reversed(words[index : index + LONGEST_NAME]) for bracket in (1, 0))
        if start >= done and (name := next((text[start:end] for end in ends if text[start:end] in names), None)):
            pieces += [text[done:start], replacement(name)]
            done = start + len(name)
    return "".join(pieces) + text[done:]


def link_names(html: Markup, anchors: dict[str, str], own: str = "") -> Markup:
    """Links the first mention of each name. `anchors` holds names as they stand in HTML."""
    seen = {own}

    def link(name: str) -> str:
        if anchors[name] in seen:
            return name
        seen.add(anchors[name])
        return f'<a class="mention" href="#{anchors[name]}">{name}</a>'

    pieces = re.split(r"(<a .*?</a>|<(?:h\d|b)\b.*?</(?:h\d|b)>|<[^>]*>)", str(html), flags=re.DOTALL)
    pieces[::2] = [_replace_names(piece, anchors, link) for piece in pieces[::2]]
    return Markup("".join(pieces))
