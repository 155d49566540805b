"""A game written in Cyrillic, with every phrase in Greek letters, prints no Latin word."""

import json
import re
from html import unescape

import pytest

import missing_words
import rulepress
from rulepress.press import PrintSettings, build, language_of, phrases_of
from support import ROOT, write_files

GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϙρστθωςχυζ")
NOT_ENGLISH = {"Rulepress", "offset", "game", "icons", "net", "CC", "BY", "Pictogrammers"}  # names, and a flag
ICON_MAKERS = r"RPG Awesome \(Daniela Howe.*?Apache 2\.0\)"  # names too

FILES = {
    "маяк/ruleset.yaml": "name: Маяк\nlanguage: qaa\nsummary: Игра.\ntext: О маяке.\ncredits: Мы\nlicence: Даром",
    "маяк/kinds.yaml": """
        навык: {plural: Навыки, values: {ранг: "ранги[this]", кости: ранг + 1}}
        ремесло: {plural: Ремёсла}
        оберег: {plural: Обереги}
    """,
    "маяк/навыки.yaml": "гребля: {summary: Лодки.}\nпочинка: {summary: Сети., source: Книга, second_hand: true}",
    "маяк/ремёсла.yaml": """
        лоцман:
          плата: 3d6
          bonuses: {гребля: 2}
          grants: ключ
          choices: {досуг: {from: every навык except гребля, bonus: 1}}
          effects: {чутьё: {target: гребля.кости, add: 1, when: в тумане}}
          abilities: {оклик: {text: Громко., uses: 2}}
        сторож: {incomplete: Неизвестно., gm_text: Тайна.}
    """,
    "маяк/обереги.yaml": """
        ключ: {summary: Открывает., редкий: true}
        перо: {levels: 2, bonuses: {масло: level}, requires: {сила: гребля >= 1}, excludes: ракушка}
        ракушка: {text: Шумит., gm_only: true}
        пуговица: {text: Блестит.}
    """,
    "маяк/values.yaml": """
        метки: {of: game, formula: 5}
        масло: {formula: "max(3 + починка, floor(гребля / 2))", unit: мер}
        запас: {of: party, formula: sum(characters.масло)}
    """,
    "маяк/rulings.yaml": "грань: {question: Какая, text: Высокая., option: {type: integer, max: 6, default: 5}}",
    "маяк/tables.yaml": "погода: {columns: {бросок: Бросок, небо: Небо}, rows: {ясно: [1, Ясно], туман: [2, Туман]}}",
    "маяк/procedures.yaml": """
        поиск:
          inputs: {число: {min: 1, default: 1}}
          dice: {пламя: число d6}
          outputs:
            яркие: count(dice.пламя where it >= options.грань)
            удача: яркие > 0
            исход: {cases: {цела: яркие >= 1}, otherwise: пропала}
          examples:
            раз: {text: Две кости., inputs: {число: 2}, dice: {пламя: [6, 2]}, expect: {яркие: 1}}
    """,
    "маяк/records.yaml": """
        зверь: {name: Зверь}
        character: {play: {moves: {удар: {use: удар, against: враг, chance: {раны: [1]}, harm: раны}}}}
    """,
    "маяк/procedures/удар.yaml": """
        roles: {кто: character, враг: зверь}
        dice: {кость: d2}
        outputs: {раны: dice.кость - 1}
    """,
    "маяк/schemas/зверь.yaml": "укус: {type: integer, description: Укус.}",
    "маяк/schemas/ремесло.yaml": "плата: {type: dice, description: Плата.}",
    "маяк/schemas/оберег.yaml": "редкий: {type: boolean, description: Редкость.}",
    "маяк/schemas/character.yaml": """
        занятие: {type: holding, kind: ремесло, description: Занятие.}
        ранги:
          type: dict
          keysrules: {type: entry, kind: навык}
          valuesrules: {type: integer, min: 0, default: 0}
          description: Ранги.
        карманы: {type: list, schema: {type: holding, kind: оберег}, description: Карманы.}
        клятва: {type: boolean, description: Клятва.}
    """,
    "маяк/documents.yaml": """
        tokens: {patch: {pieces: {капля: {emblem: "1"}}}}
        screen:
          patch:
            odds:
              таблица: {procedure: поиск, inputs: {число: 1..3}, of: яркие}
              столбцы: {procedure: поиск, inputs: {число: 30}, of: яркие, chart: true}
              полосы: {procedure: поиск, of: удача, chart: true}
    """,
    "гавань/ruleset.yaml": "name: Гавань\nextends: ../маяк\noptions: {грань: 4}",
    "гавань/ремёсла.yaml": "лоцман: {patch: {name: Кормчий, text: Новое., bonuses: {гребля: 3, починка: 1}}}",
    "гавань/обереги.yaml": "пуговица: {remove: true}\nфонарь: {text: Светит., bonuses: {масло: 1}}",
    "гавань/values.yaml": "метки: {patch: {formula: 6}}",
    "марья.yaml": """
        ruleset: гавань
        name: Марья
        занятие: лоцман
        карманы: [{id: перо, level: 2, note: Чайка}]
        клятва: true
        choices: {досуг: починка}
        adjustments: [{target: масло, add: 1, reason: Дар}]
        waivers: {перо: Можно}
    """,
    "угорь.yaml": "ruleset: гавань\nrecord: зверь\nname: Угорь\nукус: 3",
    "отряд.yaml": """
        ruleset: гавань
        name: Дозор
        characters: [марья.yaml]
        opponents: [угорь.yaml]
        handouts: [весть.md]
    """,
    "бой.yaml": "ruleset: гавань\nrecord: encounter\nname: Бой\nparty: отряд.yaml\nopponents: [угорь: 2]",
    "весть.md": "---\nruleset: гавань\n---\n# Весть\n::: gm\nЛожь.\n:::\n::: table погода\n::: odds поиск --of исход",
}


def disguised(phrase):
    return re.sub(
        r"\{\w+\}|[A-Za-z]", lambda part: part[0] if part[0][1:] else part[0].lower().translate(GREEK), phrase
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("translated"), FILES)
    words = {phrase: disguised(phrase) for phrase in phrases_of(rulepress.load_ruleset(folder / "маяк"))}
    return write_files(folder, {"маяк/templates/words/qaa.yaml": json.dumps({"words": words}, ensure_ascii=False)})


@pytest.mark.parametrize("document", sorted(rulepress.load_ruleset(ROOT / "tests" / "lanterns").entries["document"]))
def test_no_english_is_left(folder, tmp_path, document):
    targets = [folder / "гавань", folder / "отряд.yaml", folder / "бой.yaml"]
    result = build(targets, tmp_path, PrintSettings(format="html", gm=True, only=document))
    assert result.ok and result.files, result.problems
    for file in result.files:
        html = re.sub(rf"(?s)<style.*?</style>|{ICON_MAKERS}", "", file.read_text(encoding="utf-8"))
        shown = [re.sub(r"<[^>]*>", " ", html), *re.findall(r' (?:data-colophon|title|alt)="([^"]*)"', html)]
        assert set(re.findall("[A-Za-z]{2,}", unescape(" ".join(shown)))) - NOT_ENGLISH == set()


def test_no_stylesheet_has_words():
    worded = [
        (file.name, text)
        for file in (ROOT / "templates").rglob("*.css")
        for value in re.findall(r"(?<![\w-])content:([^;}]*)", file.read_text(encoding="utf-8"))
        for text in re.findall(r'"([^"]*)"', value)
        if re.search("[A-Za-z]", re.sub(r"\\[0-9a-fA-F]+", "", text))
    ]
    assert worded == []


def test_the_catalogue_is_that_of_the_source():
    written = json.loads(missing_words.CATALOGUE.read_bytes())
    assert written == missing_words.catalogue(), "Run tools/missing_words.py."


def test_each_bundled_language_has_each_phrase_and_no_other():
    assert list(missing_words.faults()) == []


@pytest.mark.parametrize("code", missing_words.LANGUAGES)
def test_the_bundled_words_are_sound_and_own_up_to_a_machine(write, code):
    for game in ("fallout-equestria", "dont-rest-your-hooves"):
        write({f"{game}-{code}/ruleset.yaml": f"name: Fork\nextends: {game}\nlanguage: {code}"})
        language = language_of(rulepress.load_ruleset(f"{game}-{code}"))
        assert language.machine_translated and language.alphabet
