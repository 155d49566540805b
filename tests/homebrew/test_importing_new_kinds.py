"""Files that were not written for the ruleset: other headings, nested JSON, and kinds that are not there yet."""

import json

import pytest
from pypdf import PdfReader

import rulepress
from rulepress.reading import plain
from songs import SONGS


@pytest.fixture
def bring(fork, write, run):
    fork({"schemas/charm.yaml": "patch: {weight: {type: number, min: 0}, maker: {type: string}}"})

    def bring(content, *flags, kind="charms"):
        write({"sheet": (content if isinstance(content, str) else json.dumps(content)).encode()})
        return run("import", "fork", kind, "sheet", "--json", *flags)

    return bring


def entries(kind):
    return plain(dict(rulepress.load_ruleset("fork").entries[kind]))


def fields(kind):
    return rulepress.load_ruleset("fork").kind_fields(kind)


def messages(ran):
    return [each["message"] for each in ran.json["problems"] if each["severity"] == "error"]


def test_nested_json_goes_from_an_empty_folder_to_cards_in_three_commands(write, run, tmp_path):
    write({"songs.json": json.dumps(SONGS)})
    assert run("new", "ruleset", "book").status == 0
    assert "level" in run("import", "book", "songs", "songs.json").out
    [file] = run("build", "book", "--only", "cards", "--json").json["files"]
    printed = " ".join(" ".join(page.extract_text() for page in PdfReader(tmp_path / file).pages).split())
    assert all(song["name"] in printed for song in SONGS)
    assert "Les rames se lèvent" in printed and "BERCEUSE" in printed.upper() and "/api/" not in printed
    assert run("check", "book").status == 0


def test_a_new_kind_gets_its_schema_from_the_data(bring):
    assert bring(SONGS, kind="songs").status == 0
    song = fields("song")
    assert {key: each.type for key, each in song.items()} == {
        **dict.fromkeys(("range", "school", "url", "echo_type"), "string"),
        "level": "integer",
        "ritual": "boolean",
        "classes": "list",
        "higher_level": "text",
        "echo_at_level": "dict",
    }
    assert (song["school"].allowed, song["classes"].each.allowed) == (["Berceuse", "Complainte"], ["Barde", "Mousse"])
    assert (song["range"].allowed, song["url"].hidden, song["school"].hidden) == (None, True, False)
    first = entries("song")["song_0"]
    assert first["text"] == "Les rames se lèvent, et le vent tombe.\n\n| Dé | Vent |\n|---|---|\n| 1 | Nord |"
    assert (first["level"], first["classes"], first["echo_type"]) == (0, ["Barde", "Mousse"], "Brume")
    again = bring(SONGS, kind="songs").json
    assert (len(again["unchanged"]), again["files"]) == (len(SONGS), [])


@pytest.mark.parametrize(
    ("cells", "sort"),
    [
        (["1", "-2", ""], "integer"),
        (["1", "2.5", "1/2"], "number"),
        (["1", "varies", "2"], "string"),
        (["007", "12", "3"], "string"),
        (["Yes", "no", ""], "boolean"),
        (["x", "", "X"], "boolean"),
        (["d6", "2d8 + 1", "1d4"], "dice"),
        (["fire, ice", "ice", "ice, fire"], "list"),
        (["Smith, John", "Jones, Ann", "Lee"], "string"),
        (["", "", ""], "string"),
    ],
)
def test_a_column_has_the_narrowest_type_that_all_of_it_meets(bring, cells, sort):
    sheet = "name,odd\n" + "".join(f'{name},"{cell}"\n' for name, cell in zip("ABC", cells, strict=True))
    assert bring(sheet, kind="boats").status == 0
    assert fields("boat")["odd"].type == sort


def test_headings_give_labels_and_units_and_never_take_a_shared_field_by_mistake(bring):
    sheet = "Boat,HP,Weight (lb),Effects,Origin,Source,Story\nSkiff,4,90,Leaks,North,p. 3,It was found on the sand.\n"
    assert bring(sheet, kind="boats").status == 0
    assert entries("boat")["skiff"] == {
        "name": "Skiff",
        "hp": 4,
        "weight": 90,
        "boat_effects": "Leaks",
        "boat_origin": "North",
        "source": "p. 3",
        "text": "It was found on the sand.",
    }
    boat = fields("boat")
    assert (boat["hp"].name, boat["weight"].unit, boat["boat_effects"].name) == ("HP", "lb", "Effects")
    assert bring(sheet, "--map", "text=Story", kind="boats").json["unchanged"] == ["skiff"]


def test_a_rare_word_that_is_much_like_a_common_one_is_pointed_out(bring):
    words = ["Complainte"] * 8 + ["Complaintte"]
    ran = bring("name,school\n" + "".join(f"S{at},{each}\n" for at, each in enumerate(words)), kind="songs")
    [warning] = ran.json["problems"]
    assert warning["line"] == 10 and "'Complaintte' may be a slip for 'Complainte'" in warning["message"]


@pytest.mark.parametrize(
    ("word", "kind", "plural"),
    [("Sea Stories", "sea_story", "sea_stories"), ("boss", "boss", "bosses"), ("hexes", "hex", "hexes")],
)
def test_a_kind_is_named_in_the_singular_or_the_plural(bring, word, kind, plural):
    assert bring("name\nOne\n", kind=word).json["kind"] == kind
    assert rulepress.load_ruleset("fork").plural(kind) == plural


def test_a_word_among_numbers_is_pointed_out(bring):
    [warning] = bring("name,crew\nA,1\nB,2\nC,3\nD,4\nE,many\n", kind="boats").json["problems"]
    assert warning["message"].startswith("Row 6, column B (crew): 'many' is no number")


def test_a_title_with_nothing_under_it_is_still_the_name(bring):
    assert "nothing to import" in messages(bring("title,body\n", kind="boats"))[0]
    assert "Row 2: This row has no name" in messages(bring("title,body\n,Odd\n", kind="boats"))[0]


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("patch", "left eye"),
        ("remove", True),
        ("if", "hungry"),
        ("colour", "Mottled"),
        ("icon", "/img/a.png"),
        ("1", "a"),
    ],
)
def test_a_key_that_means_something_else_here_is_kept_under_another(bring, key, value):
    assert bring([{"name": "Skiff", key: value}], kind="boats").status == 0
    assert entries("boat")["skiff"] == {"name": "Skiff", f"boat_{key}": value}


def test_a_misspelt_kind_is_not_made_unless_that_is_asked(bring):
    assert "Did you mean 'charms'?" in messages(bring("name\nOne\n", kind="charmms"))[0]
    assert bring("name\nOne\n", "--new-kind", kind="charmms").json["kind"] == "charmm"


def test_a_kind_that_was_only_started_gets_its_schema_too(bring, run, tmp_path):
    run("new", "kind", "song", "--in", "fork")
    before = (file := tmp_path / "fork/schemas/song.yaml").read_text("utf-8")
    assert bring(SONGS, kind="songs").status == 0
    assert file.read_text("utf-8").startswith(before) and fields("song")["level"].type == "integer"


@pytest.mark.parametrize(("rows", "flags"), [("A,{{ nothing }}\n", ()), ("A,Fine\n", ("--dry-run",))])
def test_a_new_kind_is_written_only_with_its_entries(bring, write, snapshot, rows, flags):
    write({"sheet": f"name,text\n{rows}"})
    before = snapshot()
    assert bring(f"name,text\n{rows}", *flags, kind="boats").status == (0 if flags else 1)
    assert snapshot() == before


def test_a_field_is_read_from_a_column_of_another_name(bring):
    sheet = "My things\nThing,Ounces (about),name,Front,Back\nBell,2,ignored,It rings.,Twice.\n"
    maps = ("name=thing", "weight=Ounces", "text=Front", "text=E")
    assert bring(sheet, *(f"--map={each}" for each in maps)).status == 0
    assert entries("charm")["bell"] == {"name": "Bell", "weight": 2, "text": "It rings.\n\nTwice."}


@pytest.mark.parametrize("kind", ["charm", "song"])
def test_a_map_reaches_inside_objects_and_through_lists(bring, kind):
    flags = ["--map", "maker=school.index", "--map", "labels=classes.name", "--map", "summary=desc"]
    songs = [{key: each[key] for key in ("name", "school", "classes", "desc")} for each in SONGS]
    assert bring(songs, *flags, kind=kind).status == 0
    assert entries(kind)["chant_b"] == {
        "name": "Chant B",
        "summary": "Le chant porte loin sur l'eau.\n\nIl dure tant que dure le souffle.",
        "maker": "complainte",
        "labels": ["barde"],
    }


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ("maker", "should be a field and its column"),
        ("makr=school", "Did you mean 'maker'?"),
        ("maker=schol", "Did you mean 'school'?"),
        ("maker=school.nme", "Did you mean 'name'?"),
        ("maker=level.x", "Its cells have no parts"),
        ("maker=echo", "--map maker=echo.echo_type.name"),
    ],
)
def test_a_map_that_cannot_be_followed_is_one_message(bring, given, says):
    others = (f"--ignore={key}" for key in SONGS[0] if key != "name")
    [message] = messages(bring(SONGS, "--map", given, *others))
    assert says in message


@pytest.mark.parametrize("kind", ["charm", "note_card"])
@pytest.mark.parametrize(
    "sheet",
    [
        "title,body\nBell,It rings.\n",
        "Mes cartes\n\nTitre;Texte\nBell;It rings.\n",
        "A, b\nTITLE,Body\nBell,It rings.\n",
    ],
)
def test_a_header_needs_no_column_called_name(bring, kind, sheet):
    assert bring(sheet, kind=kind).status == 0
    assert entries(kind)["bell"] == {"name": "Bell", "text": "It rings."}


def test_headings_that_mean_nothing_are_quoted_with_the_way_out(bring):
    [message] = messages(bring("front;back\nBell;It rings, twice, or more.\n"))
    assert "'front' and 'back'" in message and "--map name=front" in message
    assert bring("front;back\nBell;It rings, twice, or more.\n", kind="boats").status == 0
    assert entries("boat")["bell"]["text"] == "It rings, twice, or more."


@pytest.mark.parametrize("cell", ["heavy", "about {}", "-{}"])
def test_one_slip_on_300_rows_is_one_message(bring, cell):
    rows = "".join(f"C{at},{cell.format(at + 1)}\n" for at in range(300))
    [message] = messages(bring(f"name,weight\nGood,1\n{rows}"))
    assert message.startswith("Row 3, column B (weight): ") and message.endswith("300 rows: 3, 4, 5 and 297 more.")


def test_another_slip_is_not_lost_among_them(bring):
    ran = bring("name,weight\n" + "".join(f"C{at},heavy\n" for at in range(20)) + "Last,-1\n")
    assert [each["line"] for each in ran.json["problems"]] == [2, 22]


def test_many_columns_that_fit_no_field_are_one_message(bring):
    [message] = messages(bring(SONGS))
    assert "8 columns" in message and "'higher_level'" in message


def test_rows_that_would_change_entries_are_one_message(bring):
    names = [f"Charm {each}" for each in "ABCDEFGH"]
    bring([{"name": name, "weight": 1} for name in names])
    [message] = messages(bring([{"name": name, "weight": 2} for name in names]))
    assert "--update" in message and "8 items" in message


TOOLS = """
    patch:
      damage: {type: dice}
      knack: {type: entry, kind: knack}
      effort: {type: integer, name: AP}
      weight: {type: number, default: 0}
      marks: {type: number, also_called: [cost]}
      range: {type: string}
    """


def test_odd_headings_are_guessed_and_each_guess_is_told(bring, fork):
    fork({"schemas/charm.yaml": TOOLS})
    ran = bring("Charm Name,Dmg,Knack used,AP cost,Wt (lbs),Cost (marks),Notes\nOar,2d6,Row,3,4,12,It floats.\n")
    wanted = {
        "name": "Oar",
        "damage": "2d6",
        "knack": "row",
        "effort": 3,
        "weight": 4,
        "marks": 12,
        "text": "It floats.",
    }
    assert entries("charm")["oar"] == wanted
    assert [each["message"].split("'")[1] for each in ran.json["problems"]] == list(wanted)


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Damage type", "2"),
        ("Dmg", "very sharp"),
        ("Knack used", "Juggling"),
        ("GM notes", "It is cursed."),
        ("Notes (secret)", "It is cursed."),
        ("Min range,Max range", "near,far"),
        ("Weight,Wt", "1,2"),
        ("Width", "3"),
    ],
)
def test_an_unlikely_heading_is_not_guessed(bring, fork, headings, cells):
    fork({"schemas/charm.yaml": TOOLS})
    ran = bring(f"name,{headings}\nOar,{cells}\n")
    assert {each["code"] for each in ran.json["problems"]} == {"unknown_field"}


@pytest.mark.parametrize("gap", ["n/a", "N/A", "-", "—", "?"])
@pytest.mark.parametrize("kind", ["boats", "charms"])
def test_a_placeholder_among_numbers_is_an_empty_cell(bring, gap, kind):
    [warning] = bring(f"name,weight,maker\nA,1,Ode\nB,{gap},{gap}\n", kind=kind).json["problems"]
    assert warning["message"] == f"Row 3, column B (weight): '{gap}' is no number, so it is read as an empty cell."
    made = entries(kind[:-1])
    assert (made["a"]["weight"], made["b"]) == (1, {"name": "B", "maker": gap})


@pytest.mark.parametrize(
    "sheet",
    [
        "name\nBrass Key\nGULL FEATHER\noar\n",
        "id,name\nbrass_key,Brass key\n",
        "name,weight\nBrass key,0\n",
        "name,knack\nOld Oar,Sculling\n",
    ],
)
def test_a_row_that_says_what_an_entry_has_already_changes_nothing(bring, fork, sheet):
    oar, row = "oar: {name: Old Oar, knack: row}", "row: {patch: {also_called: [Sculling]}}"
    fork({"schemas/charm.yaml": TOOLS, "charms.yaml": oar, "knacks.yaml": row})
    ran = bring(sheet)
    assert (ran.status, ran.json["changed"], ran.json["files"]) == (0, [], [])


def test_a_name_finds_an_entry_and_only_an_id_renames_it(bring, tmp_path):
    bring("name,weight\nBrass Key,2\n", "--update")
    assert (tmp_path / "fork/charms.yaml").read_text(encoding="utf-8").split() == [
        "brass_key:",
        "patch:",
        "{weight:",
        "2}",
    ]
    bring("id,name\nbrass_key,Brass Key\n", "--update")
    assert entries("charm")["brass_key"]["name"] == "Brass Key"
