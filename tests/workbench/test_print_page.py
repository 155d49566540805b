from playwright.sync_api import expect

from press.reading_back import pages_of, size_of, text_of


def only(person, *documents):
    for box in person.part("Documents").get_by_role("checkbox").all():
        box.set_checked(box.get_attribute("value") in documents)
    person.wait()


def test_a_partys_sheets_are_seen_and_downloaded(person, wasteland):
    person.open("/print")
    only(person, "sheet")
    person.choose("Paper", "Letter")
    person.button("Make the pages").click()
    expect(person.page.get_by_role("progressbar")).to_be_visible()
    assert person.page.request.get("/play").ok
    person.wait()
    pdf = person.download(person.page.get_by_role("link", name="Download PDF")).path()
    assert "Ash Kettle" in text_of(pdf) and "Bramble" in text_of(pdf)
    assert size_of(pdf) == (215.9, 279.4)
    pictures = person.part("Pages", "region").get_by_role("img")
    expect(pictures).to_have_count(len(pages_of(pdf)))
    expect(pictures.first).to_have_js_property("naturalHeight", 1100)


def test_card_options_reach_the_pdf(person, herd):
    person.open("/print")
    person.choose("For", "Don't Rest Your Hooves")
    only(person, "cards")
    person.unfold("Card options")
    person.tick("Candies")
    person.type("Margin", "wide")
    person.press("Make the pages")
    expect(person.page.locator("#refusal")).to_contain_text("'wide' is not a length")
    person.type("Margin", "")
    person.type("Copies of each", 2)
    person.choose("Backs", "Long edge")
    person.press("Make the pages")
    fronts, backs = pages_of(person.download(person.page.get_by_role("link", name="Download PDF")).path())
    assert fronts.count("gained on a Discord tone") == 2
    assert "gained on a Discord tone" not in backs
