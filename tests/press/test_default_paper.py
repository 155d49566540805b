"""The default documents of a game with no templates. The numbers are worked by hand from examples/fifth-edition."""

import re
import shutil

import pytest

import rulepress
from documents.pages import cards_in, field, printed_html, words
from press.reading_back import pages_of
from rulepress.press import PrintSettings, build
from support import ROOT

GAME = ROOT / "examples" / "fifth-edition"
PARTY = ROOT / "examples" / "fifth-edition-party" / "party.yaml"


def printed(target, out, only, **settings):
    result = build(target, out, PrintSettings(only=only, **settings))
    assert list(result.problems) == []
    return result.files[0]


def html_of(target, out, only):
    return printed(target, out, only, format="html").read_text("utf-8")


def ticked(html, prefix):
    return set(re.findall(rf'data-field="{prefix}_(\w+)" data-ticked="yes"', html))


@pytest.fixture(scope="module")
def paper(tmp_path_factory):
    return printed_html(PARTY, tmp_path_factory.mktemp("out"))


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return html_of(GAME, tmp_path_factory.mktemp("out"), "rulebook")


@pytest.fixture
def game(tmp_path):
    shutil.copytree(PARTY.parent, tmp_path / PARTY.parent.name)
    return shutil.copytree(GAME, tmp_path / GAME.name)


def append(file, text):
    file.write_text(file.read_text("utf-8") + text, "utf-8")


def test_a_goblin_fits_one_poker_card_with_what_it_rolls(tmp_path):
    [text] = pages_of(printed(PARTY, tmp_path, "opponents"))
    for said in ("Dexterity 14 +2 +2", "Stealth +6; others: ability modifier", "To hit +4, Damage 1d6 + 2", "Nimble"):
        assert said in text
    assert [each for each in ("Arcana", "1 to 6", "State", "2/2") if each in text] == []


def test_an_opponents_state_prints_once_it_says_something_new(game):
    party = game.with_name(PARTY.parent.name)
    append(party / "goblin.yaml", "state: {hit_points: 3, conditions: [prone]}\n")
    text = words(html_of(party / "party.yaml", party / "out", "opponents"))
    assert "Hit points: 3" in text and text.count("Prone") == 1


def test_a_villains_card_does_not_repeat_her_state(write):
    pony = "ruleset: dont-rest-your-hooves\nname: Moon\nreactions: {passive: 3}\n"
    pony += "state: {spark: 1, conditions: [villain], villain_dice: 4}"
    party = "ruleset: dont-rest-your-hooves\nrecord: party\nname: Herd\nopponents: [moon.yaml]"
    folder = write({"moon.yaml": pony, "party.yaml": party})
    text = dict(cards_in(printed_html(folder / "party.yaml", folder / "out", "opponents")["opponents"]))["Moon"]
    assert (text.count("Spark dice"), text.count("as a villain"), text.count("State")) == (1, 1, 0)


def test_a_kinds_ticks_follow_its_formulas(paper):
    sheet = paper["corin-ashgrove/sheet"]
    assert ticked(sheet, "skills") == {"acrobatics", "history", "perception"}  # the last is an elf's
    assert ticked(sheet, "proficient_save") == {"strength", "constitution"}
    assert "sleep" in ticked(sheet, "prepared") and "mage_armor" not in ticked(sheet, "prepared")
    assert words(sheet).count("Misty Step") == 1


def test_a_slip_in_a_tick_is_reported_at_its_line(game):
    lines = len((game / "kinds.yaml").read_text("utf-8").splitlines())
    append(game / "kinds.yaml", "  sheet: {ticks: {now: this in state.condishuns}}\n")
    [problem] = rulepress.check(game)
    assert problem.place.line == lines + 1 and "conditions" in problem.message


def test_classes_keep_her_order_and_their_figures(paper):
    assert [field(paper["corin-ashgrove/sheet"], f"class_{row}_hit_die") for row in (1, 2)] == ["d10", "d6"]


def test_a_fighter_has_no_table_of_spells(paper):
    assert "Spell" not in words(paper["dagny-flint/sheet"])


def test_the_blank_has_lines_for_what_is_granted(tmp_path):
    front, back = pages_of(printed(GAME, tmp_path, "sheet"))
    assert "FEATURES" in front and "SPELLS" in back


def test_the_party_pages_have_levels_and_what_is_seen_at_a_glance(paper):
    assert "Fighter 2, Wizard 3" in words(paper["party"]) and "17 (+3)" in words(paper["party"])
    assert [field(paper["encounter"], f"row_3_fact_{column}") for column in (1, 2)] == ["7/7", "15"]
    assert field(paper["encounter"], "row_2_notes") == "Slots: 4 / 2 / 0"


def test_an_ability_does_not_repeat_its_entrys_name(paper, book):
    assert dict(cards_in(paper["dagny-flint/cards"]))["Second Wind"].count("Second Wind") == 1
    assert "Second Wind." not in words(book)


def test_a_shared_label_heads_its_list_and_the_cover_has_its_colour(book):
    assert 'class="shared"' not in book and "Feature · Fighter" in words(book)
    assert re.search('class="plate" style="--accent: #8a1f1f', book)


def test_a_long_box_has_its_example_beside_it(book):
    fighter = book.partition('id="class.fighter"')[2]
    assert fighter.index("44 hit points") < fighter.index('class="stats')


def test_a_few_entries_named_together_keep_their_order(game):
    chapter = game / "chapters" / "classes.md"
    chapter.write_text("# Classes\n::: entries second_wind, action_surge, extra_attack, sculpt_spells\n", "utf-8")
    found = re.findall(r'<h3 id="feature\.(\w+)"', html_of(game, game.parent / "out", "rulebook"))
    assert found[:4] == ["second_wind", "action_surge", "extra_attack", "sculpt_spells"]


def test_a_fraction_prints_in_a_smaller_unit_or_as_a_decimal(book, game):
    assert "2 sp" in words(book)
    manifest = game / "ruleset.yaml"
    manifest.write_text(manifest.read_text("utf-8").partition("units:")[0], "utf-8")
    assert "0.2 gp" in words(html_of(game, game.parent / "out", "rulebook"))


def test_a_table_has_its_die_and_a_deck_its_suits_once(write):
    tables = "gems: {weights: {agate: 6, pearl: 4}}\npack: {ranks: [2, King], suits: [Cups, Coins], cards: [Fool]}"
    folder = write({"lots/ruleset.yaml": "name: Lots", "lots/tables.yaml": tables})
    [text] = [each for each in pages_of(printed(folder / "lots", folder / "out", "rulebook")) if "agate" in each]
    assert "d10 Result 1–6 agate 7–10 pearl" in text
    assert "Cards: 5 · Suits: Cups, Coins" in text and text.count("Cups") == 1
