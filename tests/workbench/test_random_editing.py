"""Many random runs of editing, as bare requests."""

import json
import re
from html import unescape

import pytest

from rulepress.workbench.app import create_app
from workbench.random_editing import Sitting


class Form:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder
        self.loses = False

    def at(self, item):
        return [each.get("name") for each in self.page.data["gear"]].index(item)

    def type(self, item, field, text):
        self.page.enter(f"gear.{self.at(item)}.{field}" if item else field, text)

    def remove(self, item):
        self.page.press("remove", ["gear", self.at(item)])

    def add(self, item):
        self.page.press("append", ["gear"], {})
        self.page.enter(f"gear.{self.at(None)}.name", item)

    def look(self):
        self.page.send()

    def restart(self):
        self.page.client = create_app(self.folder).test_client()

    def lose_an_answer(self):
        self.loses = True

    def save(self):
        if "changed on disk" in self.page.send().text:
            self.page.press("merge")
        while keep := re.search(r'value="([^"]*)"[^>]*>Keep mine<', self.page.html):
            self.page.press(*json.loads(unescape(keep[1])))
        if self.loses:
            self.page.post(do='["save"]')
        self.loses = False
        assert "Saved in wren.yaml" in self.page.press("save").text


@pytest.mark.parametrize("seed", range(20))
def test_a_save_keeps_what_the_model_does(tab, wren, seed):
    Sitting(seed, wren, Form(tab("/edit?file=wren.yaml"), wren.parent)).run(40)
