"""The words that Rulepress adds to a page, in the page's language. Each phrase is known by its English."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from .ids import without_accents
from .problems import listed

GAP = re.compile(r"\{(\w+)\}")
_CAPITAL_NOUNS = ("de", "lb")
_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
_CODE = re.compile(r"[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2}|-[0-9]{3})?(?:-[a-z0-9]{1,8})*")
_NAMES = {  # what people write in place of a code
    "ar": "arabic العربية", "de": "german deutsch deu ger", "en": "english eng", "es": "spanish español espanol spa",
    "fr": "french français francais fra fre", "he": "hebrew עברית iw", "it": "italian italiano",
    "nl": "dutch nederlands", "pl": "polish polski pol", "pt": "portuguese português", "ru": "russian русский rus",
    "uk": "ukrainian українська ua",
}  # fmt: skip


def code_of(typed: str) -> str | None:
    """A language's code as browsers and hyphenation want it: `PT_br` is `pt-BR`, and `French` is `fr`."""
    text = typed.strip().lower().replace("_", "-")
    text = next((code for code, names in _NAMES.items() if text in names.split()), text)
    if not _CODE.fullmatch(text):
        return None
    language, *rest = text.split("-")
    return "-".join([language, *(part.upper() if len(part) == 2 else part.title() for part in rest)])


@dataclass(frozen=True)
class Language:
    code: str = "en"
    words: Mapping[str, str] = field(default_factory=dict, hash=False)
    alphabet: str = ""  # a letter that is not in it sorts without its accent
    articles: tuple[str, ...] = ()  # passed over in sorting
    machine_translated: bool = False

    @property
    def direction(self) -> str:
        return "rtl" if re.split("[-_]", self.code.lower())[0] in _RIGHT_TO_LEFT else "ltr"

    def filed_as(self, name: str) -> str:
        """A name as an index files it: without its article, case, punctuation or foreign accents."""
        text = unicodedata.normalize("NFC", name).casefold().replace("’", "'").strip()
        starts = (each if each.endswith("'") else f"{each} " for each in self.articles)
        text = text.removeprefix(next((each for each in starts if text.startswith(each) and text != each), ""))
        bare = "".join(each if each in self.alphabet else without_accents(each) for each in text)
        return " ".join(re.findall(r"[^\W_]+", bare.replace("'", "")))

    def sort_key(self, name: str) -> tuple[tuple[int, int], ...]:
        """Numbers come first and by their size, then the alphabet, then all other letters."""
        return tuple(
            (0, -1) if part == " " else (0, int(part)) if part.isdecimal()
            else (1, self.alphabet.index(part)) if part in self.alphabet else (2, ord(part))
            for part in re.findall(r"\d{1,9}|.", self.filed_as(name))
        )  # fmt: skip


_ENGLISH = Language()
_spoken = ContextVar("language", default=_ENGLISH)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """While a page is filled in. Everywhere else, the words are English."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def spoken() -> Language:
    return _spoken.get()


def is_on_paper() -> bool:
    """Whether the words are for a page, where there is room for more than in a terminal's line."""
    return _spoken.get() is not _ENGLISH


def say(phrase: str, /, **gaps: object) -> str:
    """`say("Level {number}", number=3)`. Write the phrase out in the call, which is how it is found for translators."""
    words = spoken().words.get(phrase, phrase)
    return GAP.sub(lambda gap: str(gaps.get(gap[1], gap[0])), words) if gaps else words


def all_of(words: Iterable[str]) -> str:
    """`a, b and c`."""
    return listed(words, say("and"))


def one_of(words: Iterable[str]) -> str:
    """`a, b or c`."""
    return listed(words, say("or"))


def in_a_sentence(name: str) -> str:
    """A common noun's label without its capital, unless it is an abbreviation or the language keeps them."""
    keeps = name[1:2].isupper() or re.split("[-_]", spoken().code.lower())[0] in _CAPITAL_NOUNS
    return name if keeps else name[:1].lower() + name[1:]


def sentence(words: str) -> str:
    return re.sub(r"^\(*\w", lambda start: start[0].upper(), words) + "."
