"""Our spelling of someone's own dice, where she has typed them as another tool would have them."""

import re

_SIGN = r"(?:[<>]=?|=)"
_NUMBER = r"([0-9]{1,9})"


def hint_for(count: str, sides: str, modifiers: str, rest: str) -> str:
    """The dice are ours as far as their `modifiers` go. The `rest` is what follows, with no spaces."""
    plain, tail, rest = f"{count}d{sides}", (modifiers + rest).lower(), rest.lower()
    dice = plain + modifiers
    if found := re.match(rf"(?:t|>=?){_NUMBER}f({_SIGN})?{_NUMBER}", rest):
        fails = "<=" if rest[0] == "t" else _taking_in(found[2])
        each = f"if die >= {found[1]} then 1 else if die {fails} {found[3]} then -1 else 0"
        return f"For successes less failures, write sum({each} for die in {dice})."
    if found := re.match(rf"t{_NUMBER}", rest):
        return f"To count successes, write count({dice} where it >= {found[1]})."
    if found := re.match(rf"c[sf]({_SIGN})?{_NUMBER}", rest):
        if count in ("", "1") or "k" in modifiers.lower():
            test = f"{dice} {_taking_in(found[1])} {found[2]}"
            return f"A critical range is not a part of the dice. Roll {dice}, and for its chance write {test}."
        sign = "==" if found[1] in (None, "=") else found[1]
        return f"To count such dice, write count({dice} where it {sign} {found[2]})."
    if re.match(r"!*p", tail) and sides.isdecimal():
        each = f"die - floor((die - 1) / {sides})"
        return f"For penetrating dice, whose further throws each count 1 less, write sum({each} for die in {plain}!)."
    if found := re.match(rf"d{_NUMBER}", rest):
        return f"To drop the lowest, write {dice}dl{found[1]}."
    if found := re.match(rf"x({_SIGN})?{_NUMBER}?", rest):
        explode = f"For dice that explode, write {dice}e{found[1] or ''}{found[2] or ''}."
        return f"To multiply, write * and not x. {explode}" if found[2] and not found[1] else explode
    if found := re.match(rf"(?:!+|ie)({_SIGN}?[0-9]+)", tail):
        return f"For dice that explode on those faces and add to the pool, write {plain}e{found[1]}."
    if re.match("adv|dis", rest):
        if count not in ("", "1"):
            return f"For advantage write max({dice}, {dice}), and for disadvantage min({dice}, {dice})."
        return f"For advantage write 2d{sides}{modifiers}kh1, and for disadvantage 2d{sides}{modifiers}kl1."
    if found := re.match(rf"m(in?|ax?){_NUMBER}", rest):
        bound, function = ("floor", "max") if found[1][0] == "i" else ("ceiling", "min")
        return f"For a {bound} on each die, write sum({function}(die, {found[2]}) for die in {dice})."
    if found := re.match(rf"(?:rr|ir|r)({_SIGN}?[0-9]+)?(?![a-z])", rest or tail):
        start, faces = dice if rest else plain, found[1] or "1"
        return f"To reroll until it is gone write {start}r{faces}, and to reroll once {start}ro{faces}."
    return "It has kh, kl, dh, dl, r, ro, e and !." if rest else f"Write {dice}, with no space."


def _taking_in(sign: str | None) -> str:
    """To Roll20, `>8` is 8 or more."""
    return "==" if sign in (None, "=") else f"{sign[0]}="
