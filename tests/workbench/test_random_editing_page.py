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

    def press(self, button):
        self.person.button(button).click()
        self.server.server or self.server.start()
        self.person.wait()

    def remove(self, item):
        self.person.button(f"Remove {item}").dispatch_event("click")

    def add(self, item):
        self.press("Add to Gear")
        self.person.type("Name", item, self.person.part("Number"))

    def look(self):
        self.person.page.wait_for_timeout(1100)

    def restart(self):
        """It stays away until she needs an answer."""
        self.server.stop()

    def lose_an_answer(self):
        self.loses = True

    def save(self):
        self.press("Save")
        for button in ("Add my changes to the new version", "Keep mine"):
            while self.person.button(button).count():
                self.person.button(button).dispatch_event("click")
                self.person.wait()
        self.press("Save")
        expect(self.person.page.locator("#status")).to_have_text("Saved in wren.yaml")


@pytest.mark.parametrize("seed", range(3))
def test_a_save_keeps_what_the_model_does(person, server, wren, seed):
    person.open("/edit?file=wren.yaml&tab=details")
    Sitting(seed, wren, Form(person, server, seed)).run(30)
    person.page.unroute_all(behavior="ignoreErrors")
