import pytest
from playwright.sync_api import expect

from support import write_files

MARKUP = "<img src=x onerror=alert(1)><b id=planted>"
UNLABELLED = """() => [...document.querySelectorAll("input:not([type=hidden]), select, textarea, button:not([hidden])")]
    .filter((each) => !(each.labels.length || each.ariaLabel || (each.matches("button") && each.textContent.trim())))
    .map((each) => each.outerHTML)"""
REPEATED_IDS = """() => [...document.querySelectorAll("[id]")].map((each) => each.getAttribute("id"))
    .filter((id, at, ids) => ids.indexOf(id) != at)"""


@pytest.mark.parametrize(
    ("game", "ruleset", "member", "entry"),
    [
        ("wasteland", "fallout-equestria", "ash.yaml", "kind=procedure&id=skill_roll"),
        ("herd", "dont-rest-your-hooves", "tansy.yaml", "kind=procedure&id=conflict"),
    ],
)
def test_pages_fit_a_phone_and_label_their_controls(request, person, game, ruleset, member, entry):
    request.getfixturevalue(game)
    person.page.set_viewport_size({"width": 360, "height": 740})
    entries = [f"/rules/{page}?ruleset={ruleset}&{entry}" for page in ("entry", "edit")]
    for address in [
        "/",
        f"/edit?file={member}",
        "/edit?file=party.yaml",
        "/play",
        "/odds",
        "/rules",
        "/print",
        "/handout",
        f"/rules/edit?ruleset={ruleset}&kind={'race&id=donkey' if game == 'wasteland' else 'candy'}",
        *entries,
    ]:
        person.open(address)
        assert person.page.evaluate("document.documentElement.scrollWidth") <= 360, address
        assert person.page.evaluate(UNLABELLED) == [], address
        assert person.page.evaluate(REPEATED_IDS) == [], address


def test_content_stays_text(person, folder, lanterns):
    (lanterns / "callings" / "rogue.yaml").write_text(
        f"name: {MARKUP}\nsummary: {MARKUP}\ntext: {MARKUP} [here](javascript:alert(1))\n", "utf-8"
    )
    write_files(folder, {"wren.yaml": f"ruleset: lanterns\nname: {MARKUP}\ncalling: rogue\n"})
    entry = "/rules/entry?ruleset=rulesets/lanterns/&kind=calling&id=rogue"
    for address in ("/", "/edit?file=wren.yaml", "/play", "/odds", "/rules?kind=calling", "/print", entry):
        person.open(address)
        expect(person.page.locator("#page")).to_contain_text(MARKUP)
        assert person.page.locator("#planted, [onerror], [href^=javascript]").count() == 0, address


def test_a_stopped_server_is_told_and_the_form_kept(person, server, herd):
    person.open("/edit?file=tansy.yaml")
    person.type("Spark", "Patience")
    server.stop()
    expect(person.page.get_by_text("The workbench is not answering")).to_be_visible()
    expect(person.field("Spark")).to_have_value("Patience")
