"""Random runs of editing in a real browser, whose person does not wait for slow answers."""

import random

import pytest
from playwright.sync_api import Error, expect

from workbench.random_editing import Sitting


class Form:
    def __init__(self, person, server, seed):
        self.person, self.server, self.random = person, server, random.Random(seed)
        self.loses = False
        person.page.route(lambda address: "/edit" in address, self.answer)

    def answer(self, route):
        loses, self.loses = self.loses, False
        try:
            response = route.fetch()
        except Error:  # the server is stopped
            return route.abort()
        self.person.page.wait_for_timeout(self.random.choice((0, 0, 400)))
        return route.abort() if loses else route.fulfill(response=response)

    def type(self, item, field, text):
        self.person.field(field.capitalize(), self.person.part(item) if item else None).fill(text)

    def until(self, button, locator, count):
        """A press whose answer is lost shows nothing, so she presses again."""
        self.server.server or self.server.start()
        self.person.wait()
        while locator.count() != count:
            self.person.press(button)

    def remove(self, item):
        self.until(f"Remove {item}", self.person.button(f"Remove {item}"), 0)

    def add(self, item):
        self.until("Add to Gear", blank := self.person.page.get_by_role("group", name="Number"), 1)
        self.person.field("Name", blank).fill(item)
        self.until("Details", blank, 0)

    def look(self):
        self.person.page.wait_for_timeout(1100)

    def restart(self):
        """It stays away until she needs an answer."""
        self.server.stop()

    def lose_an_answer(self):
        self.loses = True

    def save(self):
        self.loses, person = False, self.person
        self.server.server or self.server.start()
        person.press("Save")
        self.until("Add my changes to the new version", person.page.locator("#underneath"), 0)
        self.until("Keep mine", person.page.locator("#clashes"), 0)
        person.press("Save")
        expect(person.page.locator("#status")).to_have_text("Saved in wren.yaml")


@pytest.mark.parametrize("seed", range(3))
def test_a_save_keeps_what_the_model_does(person, server, wren, seed):
    person.open("/edit?file=wren.yaml&tab=details")
    Sitting(seed, wren, Form(person, server, seed)).run(30)
    person.page.unroute_all(behavior="ignoreErrors")
