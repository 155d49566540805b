"""The page Play as a GM's table."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from rulepress.workbench.app import create_app
from rulepress.workbench.guests import Guests
from support import ROOT, write_files
from workbench.driving import saved

FIGHT = """\
    ruleset: fallout-equestria
    record: encounter
    name: Toll bridge
    opponents: [{raider: 5}, toll-boss]
    state: {round: 1, initiative: {ash: 8, raider_1: 9, bramble: 21, toll_boss: 55, quill: 62, nub: 90}}
    """
FILE = "encounters/toll-bridge.yaml"
HIT = {"procedure": "attack", "role.0": "bramble.yaml", "role.1": f"{FILE}#raider_1", "attack.dice.hit": "50"}


@pytest.fixture
def party(folder):
    return shutil.copytree(ROOT / "examples" / "wasteland-party", folder, dirs_exist_ok=True)


@pytest.fixture
def fight(party):
    return write_files(party, {FILE: FIGHT})


@pytest.fixture
def orchard(folder):
    return shutil.copytree(ROOT / "examples" / "hooves-herd", folder, dirs_exist_ok=True)


def test_an_evening_of_fallout(person, party):
    def attack(weapon, target, **dice):
        person.press(weapon)
        if not person.page.locator("#real-dice[open]").count():
            person.unfold("Type in real dice")
        for pool, faces in dice.items():
            person.type(f"{pool.title()} dice", faces, person.part("Roll", "region"))
        person.press(re.compile(f"Target {target}"))

    person.open("/play")
    result = person.part("Result", "region")
    person.type("The encounter's name", "Toll bridge")
    person.press("Make it")
    person.press("Start")
    for number, name in enumerate(("Bramble", "Bridge raider 1", "Ash Kettle"), -3):
        person.type(f"{name}: Initiative", number)
    cards = person.part("Everyone", "region").get_by_role("heading", level=2)
    assert cards.all_inner_texts()[:3] == ["Bramble", "Bridge raider 1", "Ash Kettle"]

    person.press("Ash Kettle: Varmint Rifle")
    expect(person.button("Target Bridge raider 2, 75.0%")).to_be_visible()
    attack("Bramble: Fence-post maul", "Bridge raider 1", hit=48, damage=24)
    expect(result).to_contain_text("Attack: Fence-post maul")
    person.press("Apply")
    expect(person.part("Bridge raider 1", "article")).to_contain_text("Torso crippled")
    attack("Ash Kettle: Varmint Rifle", "Bridge raider 1", hit=20, damage=21)
    person.press("Apply")
    expect(person.part("Bridge raider 1", "article")).to_contain_text("dead")
    person.press("Next turn")
    expect(person.part("Turns", "region")).to_contain_text("the turn of Ash Kettle")

    attack("Mother Toll: Frag Grenade", "Quill", hit=30, damage="7 3 9 2 1 5")
    person.choose("Target", "Nub", result)
    person.type("Distance", 10, result)
    person.press("Someone else is in the blast")
    person.press(re.compile("Quill: The target spends a luck card to escape"))
    person.press("Take back the last step")
    person.press("Apply")
    assert set(saved(party / "quill.yaml")["state"]["wounds"].values()) == {27 * 3 // 4 // 10}
    assert set(saved(party / "nub.yaml")["state"]["wounds"].values()) == {21 * 3 // 4 // 10}
    assert "luck_cards" not in saved(party / "quill.yaml")["state"]

    person.press("End the encounter")
    person.press("The Tuesday table: Rest")
    person.press("Apply")
    assert set(saved(party / "quill.yaml")["state"]["wounds"].values()) == {1}
    person.unfold("Skills and more", person.part("Ash Kettle", "article"))
    person.press("Ash Kettle: Take")
    person.press("Target Bridge raider 1")
    person.press("Apply")
    assert saved(party / "ash.yaml")["weapons"][2:] == ["pistol_32", "nail_board"]
    foes = saved(party / FILE)["state"]["opponents"]
    assert foes["raider_1"]["state"]["wounds"] == {"torso": (24 + 30 - 5) // 12 + (21 + 3 - 5) // 12}
    person.press("Ash Kettle: Sneak")
    expect(person.part("Log", "region").get_by_role("listitem").first).to_contain_text("Skill roll: Sneak")


@pytest.mark.parametrize("size", [(390, 800), (1024, 768), (1440, 900)], ids=["phone", "tablet", "desk"])
def test_an_attack_takes_three_presses_on_any_screen(person, fight, size):
    person.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    person.open("/play")
    for card in person.part("Everyone", "region").get_by_role("article").all() if size[0] > 1400 else ():
        expect(card).to_be_in_viewport(ratio=1)
    person.press("Ash Kettle: Varmint Rifle")
    person.press(re.compile("Target Bridge raider 5"))
    expect(person.button("Apply")).to_be_in_viewport()
    person.press("Apply")
    assert saved(fight / "ash.yaml")["weapons"][0] == {"id": "varmint_rifle", "loaded": 4}
    assert person.page.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_an_evening_of_hooves(person, orchard):
    person.open("/play")
    result = person.part("Result", "region")
    person.press("Tansy: Conflict")
    person.type("Discord", 4)
    person.type("Power", 2)
    person.choose("Take spark", "Yes")
    person.unfold("Type in real dice")
    for pool, faces in {"Friendship": "6 4 2", "Spark": "4", "Power": "5 5", "Discord": "1 2 4 4"}.items():
        person.type(f"{pool} dice", faces)
    person.press("Roll")
    assert person.field("Take spark").input_value() == person.field("Power").input_value() == ""
    person.press(re.compile("Spend a Chaos candy on a Friendship"))
    person.press(re.compile("Spend a Harmony"))
    expect(result.locator(".die.gone")).to_contain_text("6")
    expect(result.locator(".die.added")).to_contain_text("1")
    expect(person.button("Apply")).to_have_count(0)
    person.press("Aggressive")
    person.press("Undo")
    person.press("Passive")
    person.press("Apply")
    assert saved(orchard / "tansy.yaml")["state"] == {"spark": 1, "passive": 1}
    assert saved(orchard / "party.yaml")["state"] == {"chaos": 0, "harmony": 1}

    moon = person.part("Moon Thistle", "article")
    person.unfold("Change", moon)
    person.choose("Moon Thistle: Condition", "villain")
    person.press("Set a condition on Moon Thistle")
    person.type("Moon Thistle: Discord dice as a villain", 3)
    person.press("Ginger Snap: Conflict")
    person.press(re.compile("Target Moon Thistle"))
    expect(result).to_contain_text("Discord 3d6")


def test_a_refused_number_in_a_track_is_told_where_it_can_be_seen(person, fight):
    person.open("/play")
    person.unfold("Change", person.part("Bridge raider 5", "article"))
    person.type("Bridge raider 5: Rads", -4)
    expect(person.page.locator("#refusal .banner")).to_be_in_viewport()
    expect(person.page.locator("#refusal")).to_contain_text("at least 0")


def test_the_second_of_two_logged_hits_says_that_it_kills_before_it_is_applied(tab, fight):
    page = tab("/play")
    first, second = (page.press("roll", **HIT, **{"attack.dice.damage": "12"}).hidden["roll"] for _ in "12")
    assert "The torso is crippled" in page.text  # (12 + 30 − 5) ÷ 12 is 3 wounds, of the 5 that kill
    page.press("apply", first)
    assert "things have changed" in page.press("apply", second).text and "Bridge raider 1 is dead" in page.text
    assert saved(fight / FILE)["state"]["opponents"]["raider_1"]["state"]["wounds"] == {"torso": 3}
    page.press("apply", second)
    assert saved(fight / FILE)["state"]["opponents"]["raider_1"]["state"]["wounds"] == {"torso": 6}


def test_a_roll_that_could_no_longer_be_made_is_not_applied(tab, fight):
    page = tab("/play").press("roll", **HIT)
    name = page.hidden["roll"]
    page.press("condition", "bramble.yaml", **{"condition.bramble.yaml": "dead"})
    assert "Bramble is dead" in page.press("apply", name).text
    assert "opponents" not in saved(fight / FILE)["state"]


def test_a_follow_up_asks_how_far_to_shift(tab, fight):
    page = tab("/play").press("roll", procedure="initiative", **{"role.0": "ash.yaml", "initiative.dice.roll": "50"})
    name = page.hidden["roll"]
    assert f'name="{name}.sooner.shift" ' in page.html
    page.press("follow", name, "sooner", **{f"{name}.sooner.shift": "-7"}).press("apply", name)
    assert saved(fight / FILE)["state"]["initiative"]["ash"] == 43


def test_the_usual_target_is_a_foe_and_each_box_names_its_dice(tab, fight):
    page = tab("/play?procedure=attack")
    assert re.search(r'id="role.1".*?#raider_1" selected', page.html, re.DOTALL)
    assert "Damage dice 4d6" in page.text and "Hit dice d100" in page.text


def test_a_second_press_of_next_from_a_stale_page_skips_nobody(tab, fight):
    seen = "Round 1: the turn of Ash Kettle."
    assert "passed on already" in tab("/play").press("next", seen).press("next", seen).text
    assert saved(fight / FILE)["state"]["turn"] == "raider_1"


@pytest.mark.parametrize("game", ["fallout-equestria", "dont-rest-your-hooves"])
def test_no_roll_speaks_of_flags(game):
    for file in (ROOT / "content" / game / "procedures").rglob("*.yaml"):
        assert not re.search(r"\w=(?:[A-Z]+\b|true|\{\{)| --[a-z]", file.read_text("utf-8")), file


def test_a_phone_is_let_in_only_by_the_key(party):
    guests = Guests("192.168.1.20")
    client = create_app(party, guests).test_client()

    def status(path, host="192.168.1.20"):
        return client.get(path, base_url=f"http://{host}", environ_base={"REMOTE_ADDR": "192.168.1.31"}).status_code

    assert [status("/play"), status("/play", "localhost"), status("/wrong")] == [403, 403, 403]
    assert [status(f"/{guests.key}"), status("/play")] == [303, 200]


def test_the_form_keeps_the_weapon_and_forgets_the_boost(tab, fight):
    fields = HIT | {"role.0": f"{FILE}#toll_boss", "role.1": "ash.yaml", "attack.weapon": "frag_grenade"}
    page = tab("/play").press("roll", **fields, **{"attack.modifier": "5"})
    assert re.search(r'value="frag_grenade" selected', page.html)
    assert re.search(r'name="attack.modifier"[^>]* value=""', page.html)


def test_one_whose_file_is_half_typed_keeps_her_card_and_her_turn(tab, fight):
    assert "the turn of Ash Kettle" in tab("/play").text
    with (fight / "ash.yaml").open("a") as file:
        file.write("notes: [\n")
    page = tab("/play")
    assert "the turn of Ash Kettle" in page.text and 'id="member-ash.yaml"' in page.html


def test_an_opponent_is_taken_out_and_a_plus_adds_to_a_track(tab, fight):
    page = tab("/play").press("dismiss", f"{FILE}#raider_2")
    assert "#raider_2" not in page.html and "#raider_3" in page.html
    track = '["ash.yaml", "state", "caps"]'
    page.send(changed=track, **{track: "+20"})
    assert saved(fight / "ash.yaml")["state"]["caps"] == 35 + 20


def test_a_table_is_rolled_on_and_a_deck_is_kept_until_it_is_shuffled(tab, folder):
    rules = "pack: {cards: [Sun, Moon, Star]}\nomens: {any_of: [A black dog]}\nboon: {faces: [hit edge]}"
    party = "ruleset: ./fates\nrecord: party\nname: Friday\n"
    write_files(folder, {"fates/ruleset.yaml": "name: Fates", "fates/tables.yaml": rules, "party.yaml": party})
    page = tab("/play")
    assert "Result: A black dog" in page.press("roll on", "omens").text
    assert "hit edge" in page.press("roll on", "boon").text
    for _ in range(3):
        page.press("apply", page.press("roll on", "pack").hidden["roll"])
    assert sorted(saved(folder / "party.yaml")["cards_drawn"]["pack"]) == ["Moon", "Star", "Sun"]
    assert "Shuffle it first" in page.press("roll on", "pack").text
    assert "Pack (3 left)" in page.press("shuffle", "pack").text
    assert "Result: A black dog" in tab("/rules/entry?ruleset=fates/&kind=table&id=omens").press("roll").text


def typed(page, *path, text):
    return page.send(changed=json.dumps(path), **{json.dumps(path): text})


@pytest.mark.parametrize(
    ("path", "text", "words"),
    [
        (("nub.yaml", "state", "strain"), "99", "Nub: Strain can be at most 16, not 99."),
        (("ash.yaml", "state", "wounds", "torso"), "50", "Wounds (Torso) can be at most 5, not 50."),
        (("ash.yaml", "state", "rads"), "2.5", "Rads has to be a whole number, not 2.5."),
        (("ash.yaml", "state", "luck_cards"), "-1", "Luck cards has to be at least 0, not -1."),
    ],
)
def test_a_track_refuses_what_the_rules_cannot_hold(tab, fight, path, text, words):
    before = (fight / path[0]).read_bytes()
    assert words in typed(tab("/play"), *path, text=text).text
    assert (fight / path[0]).read_bytes() == before


def test_a_track_takes_what_the_rules_allow(tab, fight):
    with (fight / "ash.yaml").open("a") as file:
        file.write("  wounds: {left_foreleg: 9}\n")  # as one great blow may leave it
    page = typed(tab("/play"), "ash.yaml", "state", "wounds", "left_foreleg", text="8")
    typed(page, "ash.yaml", "state", "luck_cards", text="9")  # cards can be won
    assert saved(fight / "ash.yaml")["state"] == {"caps": 35, "wounds": {"left_foreleg": 8}, "luck_cards": 9}
    assert 'value="2.5"' in typed(page, "ash.yaml", "initiative", text="2.5").html


def test_a_track_may_not_break_a_check(tab, orchard):
    assert "Spark stops at 6 dice" in typed(tab("/play"), "tansy.yaml", "state", "spark", text="7").text
    assert "state" not in saved(orchard / "tansy.yaml")


@pytest.mark.parametrize("patient", ["quill", "bramble"])
def test_a_potion_is_for_whoever_is_pressed(tab, party, patient):
    page = typed(tab("/play"), "quill.yaml", "state", "wounds", "left_foreleg", text="1")
    page.press("press", "quill.yaml", "remedy.healing_potion")
    assert re.findall(r'aria-label="Target (\w+)', page.html) == ["Bramble", "Quill"]
    fields = {"procedure": "use_item", "role.1": "quill.yaml", "use_item.item": "healing_potion"}
    page.press("apply", page.press("aim", "role.0", f"{patient}.yaml", **fields).hidden["roll"])
    assert not saved(party / f"{patient}.yaml")["state"]["wounds"].get("left_foreleg")
    assert saved(party / "quill.yaml")["gear"][1] == {"healing_potion": 2}


def test_start_offers_each_one_her_shift_once(tab, party):
    write_files(party, {FILE: FIGHT.partition("    state")[0]})
    page = tab(f"/play?encounter={FILE}").press("start")
    name, rolled = page.hidden["roll"], saved(party / FILE)["state"]["initiative"]
    assert "Ash Kettle: Move it down by up to 20" in page.text  # a quarter of her Agility target of 80
    page.press("follow", name, "sooner", 1, {"shift": "-7"})
    assert "Ash Kettle: Move it" not in page.text and "Bramble: Move it" in page.text
    page.press("apply", page.hidden["roll"])
    assert saved(party / FILE)["state"]["initiative"] == rolled | {"ash": rolled["ash"] - 7}


def test_a_villain_with_no_dice_is_a_target_and_they_are_asked_for(tab, orchard):
    page = tab("/play").press("condition", "moon-thistle.yaml", **{"condition.moon-thistle.yaml": "villain"})
    assert re.findall(r'aria-label="Target (\w+)', page.press("press", "tansy.yaml", "conflict").html) == ["Moon"]
    assert "Still to say: Discord." in page.press("aim", "role.2", "moon-thistle.yaml", procedure="conflict").text


def test_a_refusal_goes_when_the_file_is_mended(person, orchard):
    file = orchard / "tansy.yaml"
    sound = file.read_text()
    file.write_text(f"{sound}state: {{spark: 9}}\n")
    person.open("/play?procedure=conflict&role.0=tansy.yaml")
    person.type("Discord", 2)
    person.press("Roll")
    expect(person.page.locator("#refusal")).to_contain_text("Spark stops at 6")
    file.write_text(sound)
    expect(person.page.locator("#refusal")).to_be_empty()


def test_no_dropdown_is_cut_short_on_a_tablet(person, fight):
    person.page.set_viewport_size({"width": 1024, "height": 768})
    person.open("/play")
    person.press("Quill: FIP-7 Magical Beam Pistol")
    cut = """boxes => boxes.filter(box => {
        const pen = document.createElement("canvas").getContext("2d");
        pen.font = getComputedStyle(box).font;
        return [...box.options].some(each => pen.measureText(each.text).width + 30 > box.clientWidth);
    }).map(box => box.name)"""
    assert person.page.locator("#rolling select").filter(visible=True).evaluate_all(cut) == []


def test_the_odds_across_skills_add_up_success(tab, party):
    page = tab("/odds?procedure=skill_roll")
    asked = {"procedure": "skill_roll", "role.0": "ash.yaml"}
    table = page.client.post("/odds/answer", data=asked | {"skill_roll:across": "skill"}).text
    assert re.search(r'Small Guns</th><td class="total">75.0%', table)  # her target is 75
    one = page.client.post("/odds/answer", data=asked | {"skill_roll.skill": "small_guns"}).text
    assert "success, in all</th><td>75.0%" in one


def blast_on_three(page):
    """Bramble is hit, and two others are added one by one."""
    said = {"role.0": f"{FILE}#toll_boss", "role.1": "bramble.yaml", "attack.weapon": "frag_grenade"}
    page.press("roll", procedure="attack", **said, **{"attack.dice.hit": "20", "attack.dice.damage": "6 6 6 6 6 6"})
    for _ in range(2):
        page.press("follow", page.hidden["roll"], "also_caught")
    return page


def test_a_blast_is_one_entry_of_the_log_and_a_spent_follow_up_is_gone(tab, fight):
    page = blast_on_three(tab("/play"))
    name = page.hidden["roll"]

    def badges():
        return re.findall(r'class="badge[^>]*>([^<]*applied[^<]*)', page.html)

    page.press("apply", name)
    assert badges() == ["applied"]
    page.press("follow", name, "negate_wounds", 0, {}, **{f"{name}.negate_wounds.0.dice.roll": "90"})
    assert badges() == ["applied, but not its follow-up"]
    assert "Bramble: The target spends" not in page.text and page.text.count("Bramble: Spend another card") == 1
    assert "no longer offer" in page.press("follow", page.hidden["roll"], "negate_wounds", 0, {}).text


def test_a_follow_ups_result_is_brought_into_sight_on_a_tablet(person, tab, fight):
    blast_on_three(tab("/play"))
    person.page.set_viewport_size({"width": 820, "height": 1180})
    person.open("/play")
    person.part("Log", "region").get_by_role("listitem").first.get_by_role("button").click()
    for who in ("Ash Kettle", "Bramble"):
        person.press(re.compile(f"{who}: The target spends a luck card to negate wounds"))
        telling = person.page.locator(".telling", has_text="Negate wounds").filter(has_text=who)
        expect(telling).to_be_in_viewport(ratio=0.95)
