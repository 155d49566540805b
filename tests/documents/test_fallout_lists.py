"""Fallout's lists in the rulebook and in decks, and its screen, against what the rules' own files say."""

import html
import re

import pytest

from press.reading_back import pages_of, text_of
from rulepress.press import PrintSettings, build
from support import FORK, write_files

DECKS = {
    "weapon_cards": ("weapon", "quality"),
    "armour_cards": ("armour",),
    "gear_cards": ("item", "cybernetic"),
    "chem_cards": ("chem", "habit"),
    "perk_cards": ("perk",),
    "spell_cards": ("spell",),
    "recipe_cards": ("recipe",),
    "manoeuvre_cards": ("manoeuvre",),
    "creature_cards": ("stat_block",),
}
LISTS = [kind for kinds in DECKS.values() for kind in kinds]
MARKUP = re.compile(r"\{\{.*?\}\}|^\d+\. ", re.MULTILINE)  # a formula, or the number of a step

FORKS = {
    "armoury/ruleset.yaml": FORK,
    "armoury/schemas/weapon.yaml": "patch: {maker: {type: string, description: Who made it.}}\n",
    "armoury/skills.yaml": "siegecraft: {attribute: strength}\n",
    "armoury/weapons.yaml": """
        hunting_rifle: {patch: {maker: Ironshod}}
        trebuchet: {name: Trebuchet <b>, skill: siegecraft, damage: 9d6, shots: 3, incomplete: Its crew is not known.}
        moon_gun: {skill: small_guns, damage: 7d7, gm_only: true}
    """,
    "armoury/armour.yaml": "mail: {dt: 9, covers: [torso, left_foreleg], class: chain}\n",
    "armoury/gear.yaml": "tuba: {name: Tuba, price: 77, gm_text: It is cursed.}\n",
    "armoury/spells.yaml": "sunrise: {level: 10, strain: 9, summary: It is morning.}\n",
    # It had perks before the game did.
    "elder/ruleset.yaml": FORK,
    "elder/kinds.yaml": "perk: {name: Perk}\n",
    "elder/schemas/perk.yaml": "tier: {type: string, required: true, description: How rare it is.}\n",
    "elder/perks.yaml": "moon_touched: {tier: gold, summary: She glows at night.}\n",
}


def read(file):
    return file.read_text(encoding="utf-8")


def plain(markup):
    cells = re.sub(r"</t[dh]>", " | ", markup)
    return " ".join(html.unescape(re.sub(r"</?(?:b|i|em|strong|span|a)\b[^>]*>|(<[^>]*>)", _gap, cells)).split())


def _gap(tag):
    return " " if tag[1] else ""


def entries_in(book):
    """The words from each anchor to the next."""
    _, *parts = re.split(r'<\w+ [^>]*?\bid="([^"]+)"[^>]*>', book)
    return dict(zip(parts[::2], map(plain, parts[1::2]), strict=True))


def cards_in(file):
    return re.findall(r'data-id="([^"]+)"', read(file))


@pytest.fixture(scope="module")
def book(printed):
    return read(printed("fallout-equestria", only="rulebook", format="html")["fallout-equestria/rulebook.html"])


@pytest.fixture(scope="module")
def entries(book):
    return entries_in(book)


@pytest.fixture(scope="module")
def forks(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("forks"), FORKS)


@pytest.mark.parametrize("kind", LISTS)
def test_no_words_of_an_entry_are_lost(entries, fallout, kind):
    for name, data in fallout.entries[kind].items():
        texts = [data.get(key, "") for key in ("name", "summary", "text", "incomplete")]
        texts += [data.get(key, "") for key in ("needs", "ingredient", "ammunition", "kit", "loot")]
        texts += data.get("also_called", []) if "also_called" in fallout.kind_fields(kind) else []
        texts += [ability["text"] for ability in data.get("abilities", {}).values()]
        found = entries[f"{kind}.{name}"]
        wanted = {word for text in texts for word in re.findall(r"\w+", MARKUP.sub("", text))}
        assert wanted <= set(re.findall(r"\w+", found)), name
        assert all(label.replace("_", " ") in found.lower() for label in data.get("labels", ())), name
        assert data.get("source", "") in entries["sources"], name


@pytest.mark.parametrize("kind", LISTS)
def test_no_number_of_an_entry_is_lost(entries, fallout, kind):
    fields = fallout.kind_fields(kind)
    headings = ("level", "from_level" if kind == "perk" else "", "duration")
    for name, data in fallout.entries[kind].items():
        # The head of the weapons' chapter says what "placed" stands for.
        found = re.findall(r"\d+", entries[f"{kind}.{name}"].replace("| placed |", "within 5 feet"))
        for key, field in fields.items():
            value = data.get(key)
            is_plain = type(value) is int or (value and field.type == "dice")
            if is_plain and value != field.default and not field.hidden and key not in headings:
                assert set(re.findall(r"\d+", str(value))) <= set(found), (name, key)


@pytest.mark.parametrize(
    ("anchor", "words"),
    [
        ("weapon.hunting_rifle", "| 4d8 | ×1 | 25 | 75 feet | .32 cal | 1/5 | 6 | 150 | detachable | yes |"),
        ("weapon.composite_bow", "4d4 + 3×STR"),
        ("weapon.dynamite", "| 6d12 | 40 | thrown | 6d12 | 2d12 | 15 feet |"),
        ("chapter.weapons", "One that is placed is set within 5 feet of her."),
        ("chapter.weapons", "thrown has a range increment of 5 feet for each 2 full points of her Strength."),
        ("weapon.dynamite", "Its fuse burns for up to 2 rounds."),
        ("armour.stronghoof_family_powered_armor", "| 44 | Torso and legs | 35 | 6500 |"),
        ("chem.cactus_fruit_cocktail", "| 5 minutes | Alcohol addiction | 10 |"),
        ("item.heavy_battle_saddle", "Heaviest weapon: 4 × Strength."),
        ("spell.gatling_beam", "Strain 2 · Damage 8d12 · AP 35 · DT ignored 5"),
        ("spell.gatling_beam", "Damage bonus Magic ÷ 5, rounded down"),
        ("spell.gatling_beam", "Precursors Magical Beam II and Disruptor Beam"),
        ("stat_block.giant_ant_soldier", "6 | 4 | 5 | 0 | 2 | 4 | 2 |"),
        ("stat_block.giant_ant_soldier", "Antennae | 0 | 1/4 | Head | 5 | 1/2 | Thorax | 5 | 1 | Legs | 5 | 3/4 |"),
        ("stat_block.giant_ant_soldier", "Bite. Unarmed 3d8 + 18 · Critical 1.5 · DT ignored 5."),
        ("stat_block.fire_ant_soldier", "The fire catches only if the bite gets past DT."),
    ],
)
def test_an_entry_s_figures_are_in_their_places(entries, anchor, words):
    assert words in entries[anchor]


def test_the_lists_formulas_read_as_arithmetic(entries):
    lists = " ".join(words for anchor, words in entries.items() if anchor.partition(".")[0] in LISTS)
    assert "| 5×½STR feet |" in entries["weapon.recurve_bow"]
    assert not re.search(r"holder (strength|magic|intelligence)|(strength|Strength)[ .]current", lists)


def test_the_appendix_says_once_that_a_list_is_second_hand(entries, fallout):
    for kind in set(LISTS) - {"stat_block"}:  # each creature cites its own page
        assert entries["sources"].count(f"{fallout.plural_name(kind)}: Second-hand.") == 1, kind
    assert not [
        anchor for anchor, words in entries.items() if anchor.partition(".")[0] in LISTS and "econd-hand" in words
    ]


def test_tables_and_creatures_locations_are_in_their_chapters(book, entries):
    order = ["chapter.fighting", "table.reloading", "chapter.wounds", "table.potions", "table.radiation_sickness"]
    assert [anchor for anchor in entries if anchor in order] == order
    assert "Thorax" not in plain(book[: book.index('id="kind.stat_block"')])


def test_the_index_has_all_but_the_junk(book, fallout):
    indexed = set(re.findall(r'href="#([^"]+)"', book[book.index('id="index"') :]))
    for kind in LISTS:
        for name, data in fallout.entries[kind].items():
            assert (f"{kind}.{name}" in indexed) == (data.get("category") != "junk")


def test_a_fork_s_new_entries_and_fields_are_in_the_book(printed, forks):
    book = read(printed(forks / "armoury", only="rulebook", format="html", gm=True)["armoury/rulebook-gm.html"])
    entries = entries_in(book)
    assert "Maker: Ironshod." in entries["weapon.hunting_rifle"]
    assert all(
        words in entries["weapon.trebuchet"] for words in ("<b>", "9d6", "Siegecraft", "Shots: 3.", "is not known.")
    )
    assert "GM only" in entries["weapon.moon_gun"]
    assert "| 9 | Torso and Left foreleg | Class: chain." in entries["armour.mail"]
    assert all(words in entries["item.tuba"] for words in ("77", "It is cursed."))
    assert "Strain 9 It is morning." in entries["spell.sunrise"]
    assert all(words in plain(book) for words in ("Other weapons", "Level 10"))
    assert "Weapons: Second-hand." not in entries["sources"] and "Trebuchet" not in entries["sources"]


def test_a_fork_that_had_perks_first_keeps_its_own_in_the_book_and_the_main_deck(forks, tmp_path):
    built = build(forks / "elder", tmp_path, PrintSettings(only=("rulebook", "cards"), format="html"))
    assert {problem.code for problem in built.problems} == {"drift"}
    files = {file.stem: file for file in built.files}
    assert "She glows at night. Tier: gold" in entries_in(read(files["rulebook"]))["perk.moon_touched"]
    assert [card for card in cards_in(files["cards"]) if card.startswith("perk.")] == ["perk.moon_touched"]


def test_each_list_has_a_deck_and_stays_out_of_the_main_one(printed, fallout):
    files = printed("fallout-equestria", only=("cards", *DECKS), format="html")
    assert not [card for card in cards_in(files["fallout-equestria/cards.html"]) if card.partition(".")[0] in LISTS]
    for deck, kinds in DECKS.items():
        cards = cards_in(files[f"fallout-equestria/{deck.replace('_', '-')}.html"])
        entries = {f"{kind}.{name}": each for kind in kinds for name, each in fallout.entries[kind].items()}
        assert cards == [name for name in entries if name in cards]
        # Junk has no card, and nor has an entry whose rule is not known.
        for name, entry in entries.items():
            assert (name in cards) == (entry.get("category") != "junk") or (name not in cards and "incomplete" in entry)


@pytest.mark.parametrize("only", [(), "cards"])
def test_a_kind_that_is_picked_prints_once(printed, fallout, only):
    (file,) = printed("fallout-equestria", only=only, kinds=("weapons",), format="html").values()
    assert cards_in(file) == [f"weapon.{name}" for name in fallout.entries["weapon"]]


def test_cards_that_are_picked_have_their_numbers(printed):
    files = printed("fallout-equestria", only="cards", ids=("hunting_rifle", "dynamite", "giant_ant_soldier"))
    text = " ".join(text_of(files["fallout-equestria/cards.pdf"]).split())
    assert all(words in text for words in ("DAMAGE 4d8", "half of Strength", "Unarmed 3d8 + 18", "Antennae 0 1/4"))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_screen_has_a_panel_for_the_fight_and_one_for_its_wounds(printed, paper):
    screen = printed("fallout-equestria", only="screen", paper=paper)["fallout-equestria/screen.pdf"]
    _, combat, wounds, _ = pages_of(screen)
    assert all(words in combat for words in ("Surprise Any", "SATS One", "Dodging and blocking", "Breech 1d4 + 1 25"))
    assert "Rank 0 1–24 25–49 50–74 75–99 100 Wounds 1 d4 d6+1 d8+2 d10+3 d12+4" in wounds
    assert "600 −3 −2 −1" in wounds
    assert "Horn Crippled, it doubles the strain of her spells. Her spells are two steps harder" in wounds
    assert not any(words in wounds for words in ("Thorax", "Other "))
