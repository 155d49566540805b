import csv
import io
import re
from decimal import Decimal
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from rulepress import RulepressError, dice_odds, find_odds
from rulepress.odds import percent

HOSTILE = ["=1+1", "@SUM(A1)", "+x", "-x", " =x", "<b>&</b>", "bell\a"]


@pytest.fixture(scope="module")
def echo(ruleset_of):
    rules = ruleset_of("""
        echo:
          name: <script>"Echo"
          inputs: {word: {type: string}}
          dice: {coin: d2}
          outputs: {said: {name: "=Said", formula: "if dice.coin == 1 then word else 'quiet'"}, less: -dice.coin / 2}
    """)
    return lambda word: find_odds(rules, "echo", {"word": word})


def texts_in(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "0%"),
        (1, "100%"),
        (Fraction(21, 32), "65.6%"),
        (Fraction(1, 216), "0.46%"),
        (Fraction(1, 10**9), "<0.01%"),
        (1 - Fraction(1, 10**9), ">99.99%"),
    ],
)
def test_a_percentage_never_rounds_to_certainty(chance, words):
    assert percent(Fraction(chance)) == words


def test_chances_and_means_can_be_read_off():
    odds = dice_odds("2d6")
    assert odds.chance(total=7) == Fraction(1, 6)
    assert odds.chance(total=range(10, 99)) == odds.chance(total=[2, 3, 4]) == Fraction(1, 6)
    assert odds.mean() == 7
    assert dice_odds("d6 > 2").mean() is None


def test_one_output_can_be_taken_from_several(hooves):
    both = find_odds(hooves, "conflict", {"discord": 3}, of=["tone", "winner"])
    assert [(values, chance) for values, chance in both.only("winner").outcomes] == [
        ({"winner": "pony"}, Fraction(21, 32)),
        ({"winner": "stablemaster"}, Fraction(11, 32)),
    ]


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda table: table.outcomes, "Say which n"),
        (lambda table: table.at(n=9), "no odds for n 9"),
        (lambda table: table.chance(n=1, totl=2), "Did you mean 'total'"),
    ],
)
def test_a_wrong_look_up_is_explained(ask, message):
    with pytest.raises(RulepressError, match=message):
        ask(dice_odds("n d2", {"n": "1..2"}))


def test_a_table_as_text_as_json_and_as_csv():
    table = dice_odds("n d2", {"n": "1..2"})
    assert table.as_table() == [
        ["n", "1", "2", "3", "4", "Total, mean"],
        ["1", "50.0%", "50.0%", "0%", "0%", "1.50"],
        ["2", "0%", "25.0%", "50.0%", "25.0%", "3.00"],
    ]
    assert table.as_json()["cells"][0] == {
        "inputs": {"n": 1},
        "outcomes": [{"values": {"total": 1}, "probability": "1/2"}, {"values": {"total": 2}, "probability": "1/2"}],
        "means": {"total": "3/2"},
    }
    assert table.as_csv().splitlines()[:2] == ["n,total,probability,numerator,denominator", "1,1,0.5,1,2"]


def test_a_fraction_of_thousands_of_digits_can_be_written():
    odds = dice_odds("count(520d6! where it == 66) == 520")
    ways = odds.as_json()["outcomes"][0]["probability"].removeprefix("1/")
    assert Decimal(ways) == 6 ** (11 * 520)
    assert f",1,{ways}," in odds.as_csv()


def test_an_estimate_is_labelled_in_every_format():
    odds = dice_odds("d6", samples=100, seed=1)
    assert all(0 < each["margin"] < 0.1 for each in odds.as_json()["outcomes"])
    assert odds.as_csv().startswith("total,estimate,margin,samples")
    assert all("±" in row[-1] for row in odds.as_table()[1:])
    assert "An estimate from 100 rolls" in odds.as_svg()


@pytest.mark.parametrize("word", HOSTILE)
def test_no_cell_of_a_csv_is_a_formula(echo, word):
    rows = list(csv.DictReader(io.StringIO(echo(word).as_csv())))
    said = {row["less"]: row["said"] for row in rows}
    assert said["-1"] == "quiet"
    assert said["-0.5"].removeprefix("'") == word
    assert not re.match(r"\s*[=+@-]", said["-0.5"])


@pytest.mark.parametrize("word", HOSTILE)
def test_text_stays_text_in_a_chart(echo, word):
    texts = texts_in(echo(word).only("said").as_svg())
    assert texts[0] == '<script>"Echo": =Said'
    assert word.replace("\a", " ").strip() in [text.strip() for text in texts]


def test_a_long_label_wraps_and_loses_nothing(echo):
    words = " ".join(["considerable"] * 9)
    assert words in " ".join(texts_in(echo(words).only("said").as_svg(60)))


def test_bars_are_as_long_as_their_chances():
    widths = [float(width) for width in re.findall(r'd="M[^h"]*h([\d.]+)v', dice_odds("2d3").as_svg())]
    assert [round(width / widths[0], 2) for width in widths] == [1, 2, 3, 2, 1]


@pytest.mark.parametrize(
    ("text", "inputs", "label"),
    [
        ("d4", {}, "25.0%"),
        ("30d20", {}, "Mean: 315.00."),
        ("[d20, d20]", {}, "340 others"),
        ("0 * n", {"n": "1..1"}, "100%"),
        ("n d6 - 9", {"n": "1..5"}, "Total, mean"),
        ("n d6 > m", {"n": "1..3", "m": "1..9"}, "n 3"),
    ],
)
def test_every_sort_of_chart_prints_with_its_words(text, inputs, label):
    import pypdfium2
    import weasyprint

    pdf = weasyprint.HTML(string=dice_odds(text, inputs).as_svg()).write_pdf()
    page = pypdfium2.PdfDocument(pdf)[0]
    assert label.replace(" ", "") in "".join(page.get_textpage().get_text_range().split())
    assert page.render(grayscale=True).to_pil().getextrema()[0] < 100
