"""What was surely typed to hide something from the players, and would not."""

import re

_GM = "(?:gm|mg|гм|мг|пь)"  # also as Polish and Russian have it, and as it comes out on a Russian keyboard
_NEAR_MISS = re.compile(
    rf"(?:[:;：] ?){{2,}}[\s{{.\[]*{_GM}\b"  # `:: gm` anywhere
    r"|^[\s>*+-]*[:;!<\[{=~`：]+[\s/.]*gm(?:[ _-]?only)?[\W_]*$"  # `gm` alone among marks
    rf"|^[\s>]*(?:…|([^\s#*_])\1+)\s*{_GM}\W*$"  # or after another key, struck several times
    r"|^\W*gm[ _-]?(?:only\W*[:=]\W*(?:true|yes|on)\b|text\s*:)"  # a field that has slipped into the text
    r"|(?<!`)\bgm_(?:only|text): ",  # where YAML may have folded it into a line
    re.IGNORECASE,
)
_TELLING = re.compile(f"{_GM}|<!--", re.IGNORECASE)


def is_near_miss(line: str) -> bool:
    return bool(_NEAR_MISS.search(line[:1000]))


def fails_to_hide(text: str) -> str | None:
    """What is wrong with a rule's text, in which the marks of a handout hide nothing."""
    for line in text.split("\n") if _TELLING.search(text) else ():
        if is_near_miss(line) or "<!--" in line:
            is_field = re.search(r"\bgm[ _-]?(only|text)", line, re.IGNORECASE)
            advice = "Start that line as far left as 'text:'." if is_field else "Put a secret under 'gm_text:'."
            return f"'{line.strip()[:40]}' is part of the text, so it would be printed for the players. {advice}"
    return None
