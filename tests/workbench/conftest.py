"""A real server and a real browser; and for what needs no browser, a tab that sends forms as the script would."""

import os
import shutil
import threading
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from rulepress.workbench.app import create_app
from rulepress.workbench.server import Server
from support import ASH, BRAMBLE, LANTERNS, TANSY, write_files
from workbench.driving import Person, Tab

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
GEAR = """
    patch:
      notes: {type: string}
      gear:
        type: list
        schema: {type: dict, schema: {name: {type: string}, colour: {type: string}, owner: {type: string}}}
    """
WREN = """
    ruleset: ./house
    name: Wren
    notes: She rows at night.
    gear:
      - {name: Rope, colour: grey, owner: guild}  # frayed
      - {name: Hook, colour: black, owner: guild}  # blunt
      - {name: Net, colour: green, owner: aunt}  # torn
    """
PATIENCE = 60_000  # milliseconds; only a failing test waits this long


@pytest.fixture(scope="package")
def browser():
    """There is no skipping: with no browser at all, Playwright's own error says how to get one."""
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    path = os.environ.get("RULEPRESS_BROWSER") or next(filter(None, found), None)
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS + ["--no-sandbox"] * is_root)
        yield browser
        browser.close()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "campaign").mkdir()
    return (tmp_path / "campaign").resolve()


@pytest.fixture
def wasteland(folder):
    party = """\
        ruleset: fallout-equestria
        name: The Tuesday table
        characters: [ash.yaml, bramble.yaml]  # in participants order
        options: {live_by_luck: true}
        """
    ash = "# Played by Sam\n" + ASH.replace("load: 72", "load: 72  # mostly scrap")
    return write_files(folder, {"party.yaml": party, "ash.yaml": ash, "bramble.yaml": BRAMBLE})


@pytest.fixture
def herd(folder):
    party = "ruleset: dont-rest-your-hooves\nname: The herd\ncharacters: [tansy.yaml]\nstate: {chaos: 1}  # sour\n"
    return write_files(folder, {"party.yaml": party, "tansy.yaml": TANSY})


@pytest.fixture
def lanterns(folder):
    return shutil.copytree(LANTERNS, folder / "rulesets" / "lanterns")


@pytest.fixture
def house(folder, lanterns):
    return write_files(folder / "house", {"ruleset.yaml": "name: House\nextends: ../rulesets/lanterns\n"})


@pytest.fixture
def wren(folder, house):
    """A character with notes, and with gear that has a comment on each item."""
    write_files(house, {"schemas/character.yaml": GEAR})
    return write_files(folder, {"wren.yaml": WREN}) / "wren.yaml"


class Served:
    """A server that can be stopped, and started again at the same address."""

    def __init__(self, folder):
        self.folder, self.port, self.server = folder, 0, None

    def start(self):
        self.server = Server(self.folder, self.port)
        self.url, self.port = self.server.url, urlsplit(self.server.url).port
        self.thread = threading.Thread(target=self.server.run)
        self.thread.start()

    def stop(self):
        if self.server:
            self.server.stop()
            self.thread.join()
            self.server = None


@pytest.fixture
def server(folder):
    (served := Served(folder)).start()
    yield served
    served.stop()


@pytest.fixture
def person(browser, server):
    """Any error in the script, and any request to another address, fails the test."""
    context = browser.new_context(base_url=server.url, viewport={"width": 1400, "height": 900})
    context.set_default_timeout(PATIENCE)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda sent: server.url[:-1] in sent.url or faults.append(sent.url))
    context.on("response", lambda answer: answer.status < 500 or faults.append(answer.url))
    yield Person(context.new_page())
    context.close()
    assert not faults


@pytest.fixture
def app(folder):
    app = create_app(folder)
    app.testing = True
    return app


@pytest.fixture
def tab(app):
    """Open a page without a browser: tab("/play")."""
    return lambda address: Tab(app.test_client(), address)
