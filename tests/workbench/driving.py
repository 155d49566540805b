"""Two ways to use a page: as a person in Chromium, or as bare requests."""

import json
from html.parser import HTMLParser

from ruamel.yaml import YAML


def saved(file):
    return YAML(typ="safe").load(file)


class Person:
    """Finds things by their labels and roles, and after each act waits until the page has caught up."""

    def __init__(self, page):
        self.page = page

    def wait(self):
        self.page.locator("[aria-busy], [data-poll], .waiting").first.wait_for(state="detached")

    def open(self, address):
        self.page.goto(address)
        self.wait()

    def part(self, name, role="group"):
        return self.page.get_by_role(role, name=name).first

    def field(self, label, within=None):
        fields = (within or self.page).locator("input, select, textarea")
        return (within or self.page).get_by_label(label, exact=True).and_(fields).filter(visible=True).first

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=isinstance(name, str)).first

    def press(self, name, within=None):
        self.button(name, within).click()
        self.wait()

    def follow(self, name, within=None):
        (within or self.page).get_by_role("link", name=name).first.click()
        self.page.wait_for_load_state()
        self.wait()

    def unfold(self, words, within=None):
        (within or self.page).locator("summary", has_text=words).filter(visible=True).first.click()

    def type(self, label, text, within=None):
        self.field(label, within).fill(str(text))
        self.field(label, within).blur()
        self.wait()

    def choose(self, label, option, within=None):
        self.field(label, within).select_option(label=option)
        self.wait()

    def tick(self, label, within=None, *, on=True):
        (within or self.page).get_by_role("checkbox", name=label).first.set_checked(on)
        self.wait()

    def pick_procedure(self, name):
        self.unfold("Procedure:")
        self.press(name, self.page.locator(".procedures"))

    def download(self, control):
        with self.page.expect_download() as download:
            control.click()
        return download.value

    def hold_answers(self):
        """Requests reach the server, and their answers wait until the function that this gives is called."""
        held = []

        def hold(route):
            held.append((route, route.fetch())) if route.request.method == "POST" else route.continue_()

        def release():
            while not held:
                self.page.wait_for_timeout(20)
            self.page.route("**/*", lambda route: route.continue_())  # the last one given comes first
            for route, answer in held:
                route.fulfill(response=answer)
            self.wait()

        self.page.route("**/*", hold)
        return release

    def value(self, name):
        return self.page.locator(f"[data-value='{name}']")


class _Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.hidden, self.words, self.fields, self.home = {}, [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if (named := dict(attributes)).get("type") == "hidden":
            self.hidden[named["name"]] = named["value"]
        elif tag in ("input", "textarea") and named.get("name", "").startswith("["):
            self.fields.append(named | {"tag": tag})
        self.home = named.get("data-home") or self.home

    def handle_data(self, data):
        self.words += data.split()


class Tab:
    def __init__(self, client, address):
        self.client = client
        self._take(client.get(address))

    def _take(self, response):
        assert response.status_code == 200, response.text
        page = _Reader(response.text)
        self.address, self.text = page.home or response.request.full_path, " ".join(page.words)
        self.hidden, self.fields, self.html = page.hidden, page.fields, response.text
        return self

    @property
    def data(self):
        return json.loads(self.hidden["data"])

    def post(self, **fields):
        """A request whose answer does not reach the page."""
        return self.client.post(self.address, data={"stay": "yes"} | self.hidden | fields, follow_redirects=True)

    def send(self, **fields):
        return self._take(self.post(**fields))

    def enter(self, path, value, reading="text"):
        name = json.dumps([reading, *(int(step) if step.isdigit() else step for step in path.split("."))])
        return self.send(changed=name, **{name: value})

    def press(self, *does, **fields):
        return self.send(do=json.dumps(does), **fields)
