import pytest
from pypdf import PdfReader

from press.campaign import picture
from press.reading_back import pages_of, text_of

FRONT = "---\nruleset: fork\n---\n"


def test_a_handout_embeds_pictures_entries_tables_and_odds(kit):
    file = kit["night-watch/handouts/letter.pdf"]
    text = text_of(file)
    assert "Come at dusk, with 5 marks. <script>alert(1)</script>" in text
    assert "She brings the boats in" in text and "Thick fog" in text and "55.6%" in text
    assert [image.image.size for image in PdfReader(file).pages[0].images] == [(300, 120)]
    assert PdfReader(file).metadata.title == "A letter"


def test_a_handout_needs_no_ruleset_and_may_be_saved_any_way(fork):
    [file] = fork({"Old note.MD": "Café\r\n\r\n::: page\r\n\r\nMore".encode("utf-16")}, "Old note.MD").files
    first, second = pages_of(file)
    assert file.name == "old-note.pdf" and first.startswith("Old note Café") and second.startswith("More")


@pytest.mark.parametrize("opening", ["::: gm", ":::GM", "  :::: gm ::::", "> ::: gm", "- ::: gm"])
def test_a_secret_is_kept_however_it_is_marked(fork, opening):
    players, gms = fork({"a.md": f"Open\n{opening}\nHidden\n:::\nAfter"}, "a.md", format="html").files
    assert b"Hidden" not in players.read_bytes() and b"After" in players.read_bytes() and b"Hidden" in gms.read_bytes()


def test_a_handout_for_the_gm_alone_has_one_copy(fork):
    assert [file.name for file in fork({"a.md": "---\ngm_only: yes\n---\nPlot"}, "a.md").files] == ["a-gm.pdf"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (FRONT + "One\n\n::: entry pilto", 6, "Did you mean 'pilot'"),
        (FRONT + "::: entyr pilot", 4, "Did you mean 'entry'"),
        (FRONT + "::: gm\nNever closed", 4, "never ends"),
        (FRONT + "Text\n:::", 5, "ends nothing"),
        (FRONT + "::: odds brave_teh_dark", 4, "Did you mean 'brave_the_dark'"),
        (FRONT + "One\n\nHas {{ markz }} marks", 6, "markz"),
        ("---\nrulset: fork\n---\n", 2, "Did you mean 'ruleset'"),
        ("---\nruleset: nowhere\n---\n", 2, "no ruleset called"),
        ("![gone](gone.png)", 1, "There is no file gone.png"),
        ("![text](a.md)", 1, "not a picture"),
    ],
)
def test_a_slip_is_reported_at_its_line(fork, text, line, words):
    [problem] = fork({"a.md": text}, "a.md").problems
    assert words in problem.message and (problem.place.file.endswith("a.md"), problem.place.line) == (True, line)


def test_a_picture_outside_the_handouts_folder_is_refused(fork):
    [problem] = fork({"notes/a.md": "![x](../private.png)", "private.png": picture()}, "notes/a.md").problems
    assert "private.png was refused" in problem.message


@pytest.mark.parametrize(
    "text",
    [
        ":: gm\nHidden\n::",
        "Text. ::: gm Hidden :::",
        "1. ::: gm\nHidden\n:::",
        ": : : gm\nHidden",
        ";;; gm\nHidden\n;;;",
        "::: {.gm}\nHidden",
        "[GM]\nHidden\n[/GM]",
        "<gm>\nHidden\n</gm>",
        "gm_only: true\n\nHidden",
        "# Title\n---\ngm_only: true\n---\nHidden",
        "<!-- Hidden",
        "ЖЖЖ gm\nHidden\nЖЖЖ",
        ":: mg\nHidden\n::",
        "… gm\nHidden",
        "---\ngm_only:\n---\nHidden",
    ],
)
def test_a_near_miss_is_an_error_and_nothing_is_printed(fork, text):
    result = fork({"a.md": text}, "a.md", format="html")
    assert not result.ok and result.files == () and result.problems[0].place.file.endswith("a.md")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("See [the map][m].\n\n::: page\n\n[m]: #map", ">the map</a>"),
        ("```\n::: not a directive\n```", "::: not a directive"),
        ("One<br>two", "One<br"),
        ("![](sea map.png)", "data:image/png"),
        ("# The *old* mill", "<title>The old mill</title>"),
        ("Ask the GM: she knows.", "Ask the GM: she knows."),
    ],
)
def test_ordinary_markdown_prints_as_a_preview_shows_it(fork, text, html):
    [file] = fork({"a.md": text, "sea map.png": picture()}, "a.md", format="html").files
    assert html in file.read_text("utf-8")
