"""Dice notation: what it means, and what to say of the notation of other tools."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, Literal

from .. import limits
from .dice import Die, numbered, with_faces
from .errors import FormulaError
from .faces import Side, sides_from, value_of
from .hints import hint_for

_POINT = r"(?:[<>]=?|=)?-?[0-9]+"
MODIFIER = rf"!!?(?!=)|ro?{_POINT}|e(?:(?!-){_POINT})?|(?:k[hl]?|d[hl])[0-9]*"
# What follows the number of dice: the die, and then what is done with it.
NOTATION = re.compile(rf"d([0-9]+|%|f|\{{[^{{}}]*\}})((?:{MODIFIER})*)", re.IGNORECASE)

Change = Literal["reroll", "reroll until", "explode", "compound"]

_A_MODIFIER = re.compile(r"(!!?|ro?|e|k[hl]?|d[hl])([<>]=?|=)?(-?[0-9]+)?")
_SPAN = re.compile(r"(-?[0-9]{1,9})\s*\.\.\s*(-?[0-9]{1,9})")
_REPEATED = re.compile(r"(.*\S)\s*:\s*([0-9]{1,9})")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_CHANGES: dict[str, Change] = {"ro": "reroll", "r": "reroll until", "e": "explode", "!": "compound", "!!": "compound"}
_FOREIGN = re.compile(r"(?<![\w.])[0-9]*d(?:[0-9]+|%|f(?![a-z]{3}))[^\s()\[\],+*/]*", re.IGNORECASE)
_SPACED = re.compile(  # modifiers that stand apart from their dice
    r"(?:\s+(?:(?:k[hl]?|d[hl]|i?e|ro)[0-9]*|(?:i?[er]|ro|c[sf]|[tfd])[<>=]*[0-9]+|adv\w*|dis\w*|!(?!=))(?!\w))*", re.I
)
_OVER_AGAIN = re.compile(rf"\s*([0-9]{{1,4}})(?:\s*#\s*|\s+)([0-9]+{NOTATION.pattern}(?:\s*[-+]\s*[0-9]+)?)\s*", re.I)
_NAMED_DIE = re.compile(r"(?<![\w.])([0-9]+)d ?([^\W\d]\w*)", re.IGNORECASE)
_CHAT_COMMAND = re.compile(r"\s*[/!](?:r|roll|gr|gmr|gmroll|br|pr|sr)(?![a-z/.])\s*", re.IGNORECASE)
_LABEL = re.compile(r"(?<![\w.])([0-9]+|[0-9]*d(?:[0-9]+|%)[a-z0-9!]*)\s*\[[^\W\d][\w -]*\]", re.IGNORECASE)
_COMMENT = re.compile(r"\s+#.*")
_OUTPUT = re.compile(r'\s*output\s+(?=[0-9\[(]|d[0-9%{])(.*?)(?:\s+named\s+".*")?\s*$', re.IGNORECASE)
_ANYDICE = {  # its functions, each with our spelling
    r"\[highest ([0-9]+) of ([0-9]*d[0-9]+)\]": r"\2kh\1",
    r"\[lowest ([0-9]+) of ([0-9]*d[0-9]+)\]": r"\2kl\1",
    r"\[highest of ([^][]+) and ([^][]+)\]": r"max(\1, \2)",
    r"\[lowest of ([^][]+) and ([^][]+)\]": r"min(\1, \2)",
    r"\[explode (1?d[0-9]+)\]": r"\1!",
    r"\[count \{([0-9, ]+)\} in ([0-9]*d[0-9]+)\]": r"count(\2 where it in [\1])",
}


def die_in(notation: re.Match[str], at: int) -> Die:
    sides = notation[1].lower()
    if sides == "f":
        die = with_faces((-1, 0, 1), "dF")
    elif sides.startswith("{"):
        die = _listed(notation[1][1:-1], at)
    elif sides == "00":
        raise FormulaError("For percentile dice write d100, and for the tens die alone 10 * (d10 - 1).", at, "syntax")
    else:
        die = numbered(100 if sides == "%" else int(sides[: limits.NUMBER_DIGITS]), at)
    return modified(die, notation[2], at)


def _listed(items: str, at: int) -> Die:
    """As in AnyDice, `1..4` is each of those numbers, and `1:3` is that face three times."""
    written, texts = [each.strip() for each in items.split(",") if each.strip()], list[str]()
    for item in written:
        face, times = (found[1], int(found[2])) if (found := _REPEATED.fullmatch(item)) else (item, 1)
        span = _SPAN.fullmatch(face)
        faces = range(int(span[1]), int(span[2]) + 1) if span else [face]
        if not faces:
            raise FormulaError(f"'{face}' has no numbers in it. Put the lower one first.", at, "syntax")
        if times:
            numbered(len(texts) + len(faces) * times, at)
            texts += [*map(str, faces)] * times
    try:
        return with_faces(sides_from(texts), f"d{{{', '.join(written)}}}" if texts != written else "", at)
    except FormulaError as error:
        raise FormulaError(error.message, at, error.code) from None


def modified(die: Die, modifiers: str, at: int) -> Die:
    tests: dict[Change, list[Callable[[Side], bool]]] = {}
    for word, sign, digits in _A_MODIFIER.findall(modifiers.lower()):
        number = int(digits[: limits.NUMBER_DIGITS]) if digits else None
        if word in _CHANGES:
            tests.setdefault(_CHANGES[word], []).append(
                _test(sign, max(map(value_of, die.faces)) if number is None else number)
            )
        elif die.keep:
            raise FormulaError("Dice can be kept or dropped only once. Use highest() and lowest().", at, "syntax")
        else:
            how: Any = "kh" if word == "k" else word
            die = replace(die, keep=(how, 1 if number is None else number))
    for change, either in tests.items():
        if not (faces := frozenset(face for face in die.faces for test in either if test(face))):
            raise FormulaError(f"No face of a {die} is one to {change.split()[0]} on.", at, "no_answer")
        die = changed(die, change, faces, at)
    return die


def _test(sign: str, number: int) -> Callable[[Side], bool]:
    return lambda face: bool(_TESTS.get(sign, operator.eq)(value_of(face), number))


def changed(die: Die, change: Change, faces: frozenset[Side], at: int) -> Die:
    """With these faces to be rerolled, or to explode."""
    if not faces:
        return die
    is_reroll = change.startswith("reroll")
    if die.rerolled if is_reroll else die.explodes:
        raise FormulaError(f"Dice can {'be rerolled' if is_reroll else 'explode'} in only one way.", at, "syntax")
    if change == "compound" and die.has_names:
        raise FormulaError("Symbols do not add up. To add dice to the pool, use 'explode'.", at, "syntax")
    if is_reroll:
        die = replace(die, rerolled=faces, rerolls_once=change == "reroll")
    else:
        die = replace(die, explodes_on=faces, adds_dice=change == "explode")
    if (possible := die.one_throw().keys()) <= die.explodes_on:
        raise FormulaError(f"That would never end, since it is so on every face of a {die}.", at, "no_answer")
    can_explode = not die.explodes_on.isdisjoint(possible)  # not if those very faces are rerolled
    return die if can_explode else replace(die, explodes_on=frozenset(), adds_dice=False)


def foreign_notation(text: str, offset: int) -> tuple[str, int] | None:
    """What to say, and where, if a formula goes wrong inside what another tool would take for dice."""
    if (ours := respelt(text)) is not None:
        return _lacking(text.strip(), f"Write {ours}." if ours else "Write the dice alone, as in 4d6kh3 + 2."), 0
    if (group := re.search(r"\{[^{}]*d[0-9][^{}]*\}\S*", text)) and group.start() <= offset < group.end():
        return _lacking(group[0], "To keep the higher of two rolls, write max(2d6, d12)."), group.start()
    if again := _OVER_AGAIN.fullmatch(text):
        hint = f"For {again[1]} separate rolls, write sum({again[2]}) for each in range(1, {again[1]})."
        return _lacking(text.strip(), hint), 0
    for found in _FOREIGN.finditer(text):
        apart = _SPACED.match(text, found.end())
        typed = found[0] + (apart[0] if apart else "")
        if found.start() <= offset < found.start() + len(typed) and (advice := _hint(typed)):
            return _lacking(typed, advice), found.start()
    for found in _NAMED_DIE.finditer(text):
        if found.start() <= offset < found.end() and not NOTATION.fullmatch(found[0][len(found[1]) :]):
            return _lacking(found[0], f"For a die that has a name, write {found[1]}d({found[2]})."), found.start()
    return None


def _hint(typed: str) -> str | None:
    """None if the notation is ours."""
    closed = "".join(typed.split())
    count = closed[: len(closed) - len(closed.lstrip("0123456789"))]
    ours = NOTATION.match(closed, len(count))
    if ours is None or (closed == typed and ours.end() == len(closed)):
        return None
    if (other := re.search(r"\sd([0-9]{1,9})$", typed)) and int(other[1]) >= int(count[:9] or 1):
        return "Put an operator such as + between two sorts of dice."  # too many to be dice to drop
    return hint_for(count, ours[1], ours[2], closed[ours.end() :])


def respelt(text: str) -> str | None:
    """Dice without a chat's command, labels or AnyDice's words: None if they have none, and empty if we cannot say."""
    if not _FOREIGN.search(text) or "'" in text:
        return None
    ours = text[command.end() :] if (command := _CHAT_COMMAND.match(text)) else text
    ours = output[1] if (output := _OUTPUT.match(ours)) else ours
    if '"' in ours:
        return None
    for pattern, spelling in _ANYDICE.items():
        ours = re.sub(pattern, spelling, ours, flags=re.IGNORECASE)
    ours = _LABEL.sub(r"\1", _COMMENT.sub("", ours))
    if ours == text:
        return None
    return "" if output and re.search(r"\[[a-z]", ours, re.IGNORECASE) else ours.strip()


def _lacking(typed: str, hint: str) -> str:
    return f"'{typed}' is dice notation that Rulepress does not have. {hint}"


def notes_on(text: str) -> Iterator[str]:
    """For dice that another tool would read otherwise."""
    for found in re.finditer(
        rf"(?<![\w.])([0-9]{{0,4}}){NOTATION.pattern}(?!\w)(?:\s*([<>]=?|==?)\s*([0-9]{{1,9}})(?!\w))?", text, re.I
    ):
        count, sides, modifiers, sign, number = found.groups("")
        dice, plain = f"{count}d{sides}{modifiers}", f"{count}d{sides}"
        is_a_face = sides.isdecimal() and number and int(number) <= int(sides[:9])
        if re.fullmatch(r"([468])\1{1,2}", sides):
            digits = " + ".join(
                f"{10**place} * d{sides[0]}" if place else f"d{sides[0]}" for place in reversed(range(len(sides)))
            )
            yield f"d{sides} is one die with {sides} sides. For a die for each digit, write {digits}."
        if is_a_face and modifiers.endswith("!") and found[0].startswith(dice + sign):
            yield f"{found[0]} compares the total. To explode on those faces, write {plain}e{sign}{number}."
        if is_a_face and int(count or 1) > 1 and not re.search("[kd]", modifiers, re.IGNORECASE):
            counted = f"count({dice} where it {sign} {number})"
            yield f"{found[0]} compares the total. To count the dice that do, write {counted}."
        if "!" in modifiers and (re.search("[kd]", modifiers) or "where" in text):
            yield f"With !, a die that explodes is still one die. For more dice in the pool, write {plain}e."
        if strict := re.search(r"(ro?|e)([<>])([0-9]+)", modifiers, re.IGNORECASE):
            yield f"{strict[0]} leaves out {strict[3]} itself. To take it in, write {strict[1]}{strict[2]}={strict[3]}."
