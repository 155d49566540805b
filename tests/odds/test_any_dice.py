"""Any dice, decks and tables: their odds against the roller, and against icepool."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb

import icepool
import pytest
from icepool import d

from odds.brute_force import as_counted
from rulepress import RulepressError, dice_odds, find_odds, limits, roll, roll_dice
from rulepress.odds import OverBudgetError
from rulepress.procedure import Tray

TABLES = """
    boon: {faces: [blank, hit, hit, 2 hit, hit edge, edge + 2]}
    bane: {faces: [blank, miss, miss edge]}
    pack: {ranks: [2, 3, King], suits: [Cups, Swords], cards: [{name: Fool, copies: 2}]}
    gems: {weights: {agate: 3, ruby: 1}}
    hoard:
      roll: 2d3
      results: {2-3: dust, 4-5: "{{ d2 * 10 }} coins", 6: "{{ roll_on(gems) }}"}
    """
PROCEDURES = """
    duel:
      dice: {mine: "draw(pack, 2)", yours: draw(pack)}
      outputs: {wins: max(dice.mine) > max(dice.yours), cups: "count(join(dice.mine, dice.yours) where suit is 'cups')"}
    twice:
      steps: {one: {use: duel}, other: {use: duel}}
      outputs: {both: one.wins and other.wins}
    """


@pytest.fixture(scope="module")
def game(ruleset_of):
    return ruleset_of(PROCEDURES, tables=TABLES)


def chances(odds):
    return {values[odds.outputs[0]]: chance for values, chance in odds.outcomes}


def die_by_die(text, game, monkeypatch):
    """Roll it once for every way that each single die can fall."""
    found, waiting = Counter(), [()]

    def faces(tray, name, die, count, among):
        fallen = []
        for _ in range(count):
            left = list((Counter(among) - Counter(fallen * die.is_drawn)).elements())
            if len(sizes) == len(picks):
                waiting.extend((*picks, other) for other in range(1, len(left)))
                picks.append(0)
            fallen.append(left[picks[len(sizes)]])
            sizes.append(len(left))
        return fallen

    monkeypatch.setattr(Tray, "_faces", faces)
    while waiting:
        picks, sizes, chance = list(waiting.pop()), [], Fraction(1)
        outputs = roll_dice(text, rules=game).outputs
        for size in sizes:
            chance /= size
        found[repr(list(outputs.values()))] += chance
    return dict(found)


@pytest.mark.parametrize(
    "text",
    [
        "4dF",
        "3dFkh2 + d{0,10,20}",
        "2d{2,3,3,4}ro2",
        "3d4ro<3kl2",
        "2d3r1",
        "2d3 reroll until it != 2",
        "2d4 + d3 reroll it mod 2 == 1",
        "d(d3 + 1)",
        "2d([1, 1, d2])kh1",
        "2d3e",
        "count(2d3e>=2 where it == 3)",
        "count(2d3e1)",
        "2d3ekh2",
        "2d3edl1",
        "2d3dh1 explode it == 2",
        "max(2d3e1) - min(d2e)",
        "count(d3ro1e3 where it >= 2)",
        "(3d(boon)).hit",
        "[(2d(boon)).edge, sum(2d(boon))]",
        "count(2d(boon) reroll hit == 0 where edge > 0)",
        "(d(boon) explode edge > 0).hit",
        "join(2d(boon), d(bane)).edge",
        "2d(bane)",
        "draw(pack, 2)",
        "sum(highest(draw(pack, 3), 2))",
        "count(draw(pack, 3) where rank is 'fool')",
        "draw(pack).suit",
        "roll_on(hoard)",
        "roll_on(hoard, d3 + 4) is 'ruby'",
    ],
)
def test_the_odds_are_those_of_the_roller(text, game, monkeypatch):
    monkeypatch.setattr(limits, "EXPLOSIONS", 3)
    assert as_counted(dice_odds(text, rules=game)) == die_by_die(text, game, monkeypatch)


@pytest.mark.parametrize(
    ("text", "theirs"),
    [
        ("4dF", lambda: 4 @ icepool.Die([-1, 0, 1])),
        ("4d6r1", lambda: 4 @ d(6).reroll([1], depth="inf")),
        ("4d6ro1kh3", lambda: d(6).reroll([1], depth=1).highest(4, 3)),
        ("2d6ro<3", lambda: 2 @ d(6).reroll([1, 2], depth=1)),
        ("10 * d6 + d6", lambda: 10 * d(6) + d(6)),
        ("max(d(4 + 4)!, d6!)", lambda: icepool.highest(d(8).explode(depth=10), d(6).explode(depth=10))),
        (
            "count(15d10e10 where it >= 8)",
            lambda: 15 @ d(10).explode(depth=10).map(lambda total: total // 10 + (total % 10 >= 8)),
        ),
        ("3d6ekh2", lambda: d(6).explode_to_pool(3, depth=10).highest(2).sum()),
    ],
)
def test_the_odds_are_icepools(text, theirs):
    die = theirs()
    assert chances(dice_odds(text)) == dict(zip(die.outcomes(), die.probabilities(), strict=True))


def test_symbols_are_counted_together(ruleset_of):
    rules = ruleset_of(
        """
        check:
          dice: {good: 3d(boon), bad: 2d(bane)}
          steps: {all: "join(dice.good, dice.bad)"}
          outputs: {net: all.hit - all.miss, edges: all.edge}
        """,
        tables=TABLES,
    )
    boon, bane = [(0, 0), (1, 0), (1, 0), (2, 0), (1, 1), (0, 1)], [(0, 0), (-1, 0), (-1, 1)]
    ways = Counter(tuple(map(sum, zip(*dice, strict=True))) for dice in product(*[boon] * 3, *[bane] * 2))
    counted = {tuple(values.values()): chance for values, chance in find_odds(rules, "check").outcomes}
    assert counted == {outcome: Fraction(count, 6**3 * 3**2) for outcome, count in ways.items()}


def test_two_hands_come_from_one_deck(game):
    cards = [(value, suit == "c") for value in (2, 3, 4) for suit in "cs"] + [(5, False)] * 2
    ways = Counter((max(a[0], b[0]) > c[0], a[1] + b[1] + c[1]) for a, b, c in permutations(cards, 3))
    counted = {tuple(values.values()): chance for values, chance in find_odds(game, "duel").outcomes}
    assert counted == {outcome: Fraction(count, 8 * 7 * 6) for outcome, count in ways.items()}
    for seed in range(30):
        drawn = [card for hand in roll(game, "duel", seed=seed).dice.values() for card in hand if card != "Fool"]
        assert len(drawn) == len(set(drawn))


def test_a_joker_among_six_of_54(ruleset_of):
    deck = f"deck: {{ranks: {list(range(2, 15))}, suits: [c, d, h, s], cards: [{{name: Joker, copies: 2}}]}}"
    odds = dice_odds("count(draw(deck, 6) where rank is 'joker') > 0", rules=ruleset_of("{}", tables=deck))
    assert chances(odds)[True] == 1 - Fraction(comb(52, 6), comb(54, 6))


def test_draws_that_the_count_would_put_back_are_refused_but_can_be_sampled(game):
    text = "draw(pack).name == draw(pack).name"
    for ask in (lambda: dice_odds(text, rules=game), lambda: find_odds(game, "twice")):
        with pytest.raises(OverBudgetError, match="more than once"):
            ask()
    alike = chances(dice_odds(text, rules=game, samples=2000, seed=1))[True]
    assert abs(alike - Fraction(2, 8 * 7)) < 0.015


@pytest.mark.parametrize(
    ("text", "dice", "total", "kept"),
    [
        ("4dF", "+,-,blank,+", 1, None),
        ("4d6ro1kh3", "1,1,4,5,1,6", 15, [6, 5, 4]),
        ("2d6r1", "1,3,1,1,2", 5, [3, 2]),
        ("2d10e10", "10,4,10,1", 25, None),
        ("(2d(boon)).hit", "hit+edge,2h", 3, None),
        ("sum(draw(pack, 2))", "king of cups,2s", 6, None),
    ],
)
def test_real_dice_are_typed_as_they_read(game, text, dice, total, kept):
    rolled = roll_dice(text, dice=dice, rules=game)
    assert (rolled.outputs["total"], rolled.dice_left.get("roll")) == (total, kept)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("8d10>=7", "count(8d10 where it >= 7)"),
        ("d66", "10 * d6 + d6"),
        ("4d6!>5", "4d6e>5"),
        ("count(5d10! where it >= 8)", "5d10e"),
    ],
)
def test_notation_that_other_tools_read_otherwise_has_a_note(text, note):
    assert any(note in each for each in dice_odds(text).notes)
    assert any(note in each for each in roll_dice(text).warnings)


def test_that_notation_keeps_its_meaning():
    assert chances(dice_odds("8d10>=7")) == {True: 1}
    assert chances(dice_odds("d66")) == dict.fromkeys(range(1, 67), Fraction(1, 66))


@pytest.mark.parametrize(
    "text", ["4d6d1", "3d6x6", "5d10!p", "8d10cs>7", "d20adv", "d20 adv", "4d6mi2", "{2d6,d12}kh1", "4d6rr1", "6d6t4"]
)
def test_notation_that_we_lack_is_refused_as_that(text):
    for ask in (dice_odds, roll_dice):
        with pytest.raises(RulepressError, match="dice notation that Rulepress does not have"):
            ask(text)


@pytest.mark.parametrize(
    ("text", "ours"),
    [
        ("1d20+5[fire]", "1d20+5"),
        ("1d6[fire] + 2d4 [cold iron]", "1d6 + 2d4"),
        ("/r 1d20+5", "1d20+5"),
        ("/roll 1d20+5 # to hit", "1d20+5"),
        ("!roll 2d20kh1", "2d20kh1"),
        ("output [highest 3 of 4d6]", "4d6kh3"),
        ('output [lowest of 2d6 and d12] + 1 named "x"', "min(2d6, d12) + 1"),
        ("output [count {5, 6} in 4d6]", "count(4d6 where it in [5, 6])"),
    ],
)
def test_another_tools_line_is_refused_with_our_spelling(run, text, ours):
    for ran in (run("roll", text), run("odds", *text.split())):
        assert ran.status == 1 and f"dice notation that Rulepress does not have. Write {ours}." in ran.text
    assert roll_dice(ours).dice


def test_a_row_may_list_its_numbers(ruleset_of):
    rules = ruleset_of("{}", tables="omens:\n  results:\n    1,2: crow\n    3, 5-6: dog\n    4: cat")
    assert chances(dice_odds("omens", rules=rules)) == {
        "crow": Fraction(2, 6),
        "dog": Fraction(3, 6),
        "cat": Fraction(1, 6),
    }


@pytest.mark.parametrize("text", ["d6r<7", "d1e", "2d6 reroll until it > 6", "d{1,2}r1e2"])
def test_dice_that_would_never_settle_are_refused(text):
    with pytest.raises(RulepressError, match="never end"):
        roll_dice(text)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("{roll: 2d6, results: {2-6: a, 8-12: b}}", "2d6 can come to 7, for which there is no row"),
        ("{roll: d66, results: {11-36: a, 41-66: b}}", "roll: 10 * d6 + d6"),
        ("{results: {1-3: a, 3-6: b}}", "1–3 and 3–6 overlap"),
        ("{results: {4+: a, 6: b, 1-3: c}}", "overlap"),
        ("{results: {'1, 3': a, 2-3: b}}", "2–3 and 3 overlap"),
        ("{results: {'1, 4': a, 2: b}}", "can come to 3"),
        ("{results: [a, b]}", "A plain list goes under 'any_of'"),
        ("{results: {six: a}}", "not a number or a range"),
        ("{any_of: ['{{ roll_on(gms) }}']}", "no die, deck or table called 'gms'"),
    ],
)
def test_a_faulty_table_is_told(ruleset_of, table, words):
    with pytest.raises(RulepressError) as refusal:
        ruleset_of("{}", tables=f"loot: {table}")
    assert words in str(refusal.value)


def test_digit_dice_leave_no_gap(ruleset_of):
    rules = ruleset_of("{}", tables="names: {roll: 10 * d6 + d6, results: {11-26: a, 31-66: b}}")
    assert chances(dice_odds("names", rules=rules)) == {"a": Fraction(1, 3), "b": Fraction(2, 3)}


def test_fallouts_encounters_have_the_chances_of_the_source(fallout):
    found = Counter(chances(dice_odds("random_encounters", rules=fallout)).values())
    assert found == {Fraction(1, 100): 94, Fraction(2, 100): 3}


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("(d{blank, hit, 2 hits, hit surge}).hit", 1),
        ("(d{hit, 2 hits}).hits", Fraction(3, 2)),
        ("d{+,+,-,0}", Fraction(1, 4)),
    ],
)
def test_plurals_and_signs_on_faces_count(text, mean):
    assert dice_odds(text).mean() == mean


@pytest.mark.parametrize("text", ["roll_on(gems) is 'Ruby'", "count(draw(pack) where name is 'the fool')"])
def test_a_word_that_no_row_or_card_has_is_told(game, text):
    with pytest.raises(RulepressError, match="This is never"):
        dice_odds(text, rules=game)


def test_one_number_for_a_table_is_its_total(game):
    assert roll_dice("hoard", dice="4", rules=game).outputs["result"] in ("10 coins", "20 coins")
    assert roll_dice("hoard", dice="3,3,4", rules=game).outputs["result"] == "ruby"
    for dice, words in (("7", "no row for 7"), ("1,1,2", "needs 2 dice")):
        with pytest.raises(RulepressError, match=words):
            roll_dice("hoard", dice=dice, rules=game)


def test_a_card_tells_its_text_and_one_that_was_renamed_since_is_told(write, run):
    deck = "events: {cards: [{name: The Storm, text: Lose a day.}, Calm]}\nmet: {any_of: [2d6 goblins]}"
    write({"g/ruleset.yaml": "name: G", "g/tables.yaml": deck, "party.yaml": "ruleset: ./g\nrecord: party"})
    assert "The Storm: Lose a day." in run("roll", "events", "roll=storm", "-a").out
    write({"g/tables.yaml": deck.replace("The Storm", "The Gale")})
    assert "no card 'The Storm'" in run("check", "party.yaml").text
    assert "write {{ 2d6 }}" in run("check", "g").text
    assert "Events now 0 cards" in run("roll", "events", "2", "-a").out


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("d{1..6}", [1, 2, 3, 4, 5, 6]),
        ("d{1:3,2}", [1, 1, 1, 2]),
        ("d{-1 .. 1:2, 5, 9:0}", [-1, -1, 0, 0, 1, 1, 5]),
        ("(d{blank:2, 2 hit:1}).hit", [0, 0, 2]),
    ],
)
def test_ranges_and_repeats_mean_what_they_do_in_anydice(text, faces):
    assert chances(dice_odds(text)) == {face: Fraction(faces.count(face), len(faces)) for face in faces}


@pytest.mark.parametrize(
    "face",
    [
        "1-3",
        "1–3",
        "1 to 3",
        "1...3",
        "1+2",
        "1 2",
        "1;2",
        "2*3",
        "1.5",
        "1/2",
        "½",
        "5+",
        "5 or more",
        "d6",
        "2d6",
        "4dF",
        "hit*2",
        "hit-1",
        "-hit",
        "0 hit",
        "2 blank",
        "++",
    ],
)
def test_a_face_that_looks_like_a_number_is_never_a_symbol(face):
    with pytest.raises(RulepressError, match="cannot be a face"):
        dice_odds(f"d{{{face}, 7}}")


def test_a_range_that_is_no_face_is_told_how_to_be_one(ruleset_of):
    with pytest.raises(RulepressError, match=r"tables.yaml:1:15: .*write 1, 2, 3\."):
        ruleset_of("{}", tables="low: {faces: [1..3, 6]}")
    for text, words in (("d{6..1}", "lower one first"), ("d{1..999999999}", "the limit")):
        with pytest.raises(RulepressError, match=words):
            dice_odds(text)


@pytest.mark.parametrize(
    ("text", "ours", "dice", "result"),
    [
        ("5d10>8f1", "sum(if die >= 8 then 1 else if die == 1 then -1 else 0 for die in 5d10)", "8,10,9,1,7", 2),
        ("3d10 t8 f2", "sum(if die >= 8 then 1 else if die <= 2 then -1 else 0 for die in 3d10)", "8,1,2", -1),
        ("1d20cs>19", "1d20 >= 19", "19", True),
        ("3d8cs>6", "count(3d8 where it > 6)", "6,7,8", 2),
        ("2d6!p", "sum(die - floor((die - 1) / 6) for die in 2d6!)", "6,6,1,5", 6 + 5 + 0 + 5),
        ("4d6 k3", "4d6k3", "1,2,3,4", 9),
        ("3d8 d1", "3d8dl1", "1,2,3", 5),
        ("2d6 e6", "2d6e6", "6,1,2", 9),
        ("2d8!7", "2d8e7", "7,8,2", 17),
        ("2d8rr2", "2d8r2", "2,3,2,4", 7),
        ("2d8mi3", "sum(max(die, 3) for die in 2d8)", "1,5", 8),
        ("3d10 t8", "count(3d10 where it >= 8)", "7,8,9", 2),
        ("2 3d6k2", "sum(3d6k2) for each in range(1, 2)", "1,2,3,4,5,6", [5, 11]),
        ("2dbane", "2d(bane)", "miss,miss", ["miss", "miss"]),
    ],
)
def test_a_refusal_spells_her_own_dice(game, text, ours, dice, result):
    with pytest.raises(RulepressError, match="dice notation that Rulepress does not have") as refusal:
        roll_dice(text, rules=game)
    assert f"rite {ours}" in str(refusal.value)
    assert list(roll_dice(ours, dice=dice, rules=game).outputs.values()) == [result]


def test_an_ordinary_die_stands_in_for_symbols_as_the_table_prints(ruleset_of, game):
    rules = ruleset_of("{}", tables="tide: {faces: [blank, pearl, blank, 2 pearl]}")
    for number, face in enumerate(["blank", "blank", "pearl", "2 pearl"], 1):
        assert roll_dice("tide", dice=str(number), rules=rules).outputs["result"] == face
        assert roll_dice(f"tables.tide[{number}].result", rules=rules).outputs["result"] == face
    assert roll_dice("3d(tide)", dice="b,p,4", rules=rules).dice["roll"] == ["blank", "pearl", "2 pearl"]
    assert roll_dice("3dF", dice="b,p,p").outputs["total"] == 2
    for text, dice in (("tide", "5"), ("2d(tide)", "3 pearl")):
        with pytest.raises(RulepressError, match="an ordinary d4 shows, from 1 to 4"):
            roll_dice(text, dice=dice, rules=rules)
    with pytest.raises(RulepressError, match="type the face, and not the number of its row"):
        roll_dice("boon", dice="2", rules=game)


def test_too_few_dice_are_told_why_there_are_more():
    with pytest.raises(RulepressError, match="shows 1 is rerolled and a die that shows 6 explodes"):
        roll_dice("3d6ro1e6", dice="1,6,3")
    assert roll_dice("d6ro1e6", dice="6,1,4").outputs["total"] == 10


@pytest.mark.parametrize(
    ("faces", "is_a_slip"),
    [
        ("pearl, pearl, 2 perl", True),
        ("blank, blank, blnk", True),
        ("pearl, pearl, 2 pearls", False),
        ("shark, shark, spark", False),
    ],
)
def test_a_symbol_that_is_likely_a_slip_is_warned_of(write, run, faces, is_a_slip):
    dive = "dive: {dice: {own: d(tide)}, outputs: {lit: dice.own.spark}}"
    tables = f"tide: {{faces: [{faces}]}}\nlamp: {{faces: [spark]}}"
    write({"g/ruleset.yaml": "name: G", "g/tables.yaml": tables, "g/procedures.yaml": dive})
    checked = run("check", "g")
    assert checked.status == 0 and (f"Did you mean '{faces[:5]}'?" in checked.text) == is_a_slip


def test_a_table_that_rolls_on_itself_is_named_as_the_cause(ruleset_of):
    tables = """
        gems: {any_of: [agate, pearl, ruby]}
        chest: {any_of: [sand, "{{ roll_on(gems) }} and {{ roll_on(chest) }}"]}
        again: {any_of: [sand, "{{ roll_on(again) }}"]}
        """
    rules = ruleset_of("dig: {dice: {find: roll_on(chest)}, outputs: {found: dice.find}}", tables=tables)
    for ask in (lambda: dice_odds("roll_on(chest) is 'sand'", rules=rules), lambda: find_odds(rules, "dig")):
        with pytest.raises(OverBudgetError, match="a row of 'chest' leads to another roll on it"):
            ask()
    assert chances(dice_odds("roll_on(again) is 'sand'", rules=rules))[False] == Fraction(1, 2**11)
