"""Where a file may not be read as its writer meant, that is said."""

import pytest

import rulepress
from support import TANSY


def opened(write, power, encoding="utf-8"):
    write({"a.yaml": TANSY.replace("Finds what is lost", power).encode(encoding)})
    record = rulepress.load_record("a.yaml")
    return record.data["power"], [each for each in record.problems if each.code == "guessed"]


@pytest.mark.parametrize(
    ("encoding", "power"),
    [
        ("cp1251", "Огонь"),
        ("cp1251", "Находит потерянное"),
        ("cp1250", "Żółty ząb świeci"),
        ("cp1252", "Café crème"),
        ("mac_roman", "Café crème, naïve"),
    ],
)
def test_an_old_encoding_is_read_with_a_warning_that_quotes_a_word(write, encoding, power):
    text, [warning] = opened(write, power, encoding)
    assert (text, warning.place.line) == (power, 5)
    assert any(f"'{word.strip(',')}'" in warning.message for word in power.split())


@pytest.mark.parametrize(
    ("power", "read", "is_told"),
    [
        ("Opens room #3 of the vault", "Opens room", True),
        ('"Opens room #3 of the vault"', "Opens room #3 of the vault", False),
        ("Opens rooms  # of the vault", "Opens rooms", False),
        ('"see C:\\art\\boots.png"', "see C:\art\boots.png", True),
        ("&größe Grows", "Grows", False),
        ("&my.anchor Grows", "Grows", False),
    ],
)
def test_text_that_yaml_cuts_or_changes_is_told(write, power, read, is_told):
    text, warnings = opened(write, power)
    assert (text, len(warnings)) == (read, is_told)


def test_a_roll_tells_of_the_guess_too(write, run):
    opened(write, "Огонь", "cp1251")
    assert "'Огонь'" in run("roll", "dont-rest-your-hooves", "conflict", "discord=1", "--character", "a.yaml").err
