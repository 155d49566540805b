"""Exact odds beside icepool. Each question is put to each in a fresh process, and the answers have to be equal.

Times are CPU seconds. "Whole process" counts Python's start, the imports and, for us, reading and checking the ruleset.
"""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from harness import Figure, Measured, main, measure, python

OURS = """
import json, sys, time
from rulepress import dice_odds
start = time.process_time()
odds = dice_odds(sys.argv[1])
seconds = time.process_time() - start
print(json.dumps([seconds, {values["total"]: str(chance) for values, chance in odds.outcomes}]))
"""

THEIRS = """
import json, sys, time
from fractions import Fraction
from icepool import d
start = time.process_time()
die = eval(sys.argv[1])
chances = dict(zip(die.outcomes(), die.probabilities()))
seconds = time.process_time() - start
print(json.dumps([seconds, {total: str(chance) for total, chance in chances.items()}]))
"""

EVERYDAY = {
    "20d6": "20 @ d(6)",
    "4d6kh3": "d(6).highest(4, 3)",
    "10d10kh5": "d(10).highest(10, 5)",
    "100d100": "100 @ d(100)",
}

OUR_CONFLICT = """
import json, sys
from rulepress import find_odds, load_ruleset
inputs = dict(zip(("power", "spark", "discord"), sys.argv[1:]))
odds = find_odds(load_ruleset("dont-rest-your-hooves"), "conflict", inputs, of="winner,tone")
print(json.dumps({
    " ".join(map(str, setting.values())): {" ".join(values.values()): str(chance) for values, chance in outcomes}
    for setting, outcomes in odds.cells
}))
"""

# Written for this one question, and to keep as few states as it can: it holds the difference in successes and not
# both counts, stops counting Discord's once they pass the Spark floor, and forgets the pools once the tone is settled.
THEIR_CONFLICT = """
import json, sys
import icepool

TONES = ("friendship", "power", "spark", "discord")

class Conflict(icepool.MultisetEvaluator):
    def __init__(self, spark):
        self.spark = spark

    def initial_state(self, order, outcomes, *sizes):
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return 0, 0, (0, 0, 0, 0), 0

    def next_state(self, state, order, face, friendship, power, spark, discord):
        lead, against, behind, tone = state
        if face <= 3:
            lead += friendship + power + spark - discord
            against = min(against + discord, self.spark + 1)
        if behind:
            behind = (behind[0] + friendship, behind[1] + power, behind[2] + spark, behind[3] + discord)
            if best := max(behind):
                tone = behind.index(best)
                behind = () if behind.count(best) == 1 else tuple([dice - best for dice in behind])
        return lead, against, behind, tone

    def final_outcome(self, state, *_):
        lead, against, _, tone = state
        return ("pony " if lead >= 0 or against <= self.spark else "stablemaster ") + TONES[tone]

found = {}
for cell in sys.argv[1:]:
    power, spark, discord = map(int, cell.split())
    die = Conflict(spark).evaluate(*(icepool.d6.pool(size) for size in (3, power, spark, discord)))
    found[cell] = dict(zip(die.outcomes(), map(str, die.probabilities())))
print(json.dumps(found))
"""

GENESYS = {
    "boost": ["blank", "blank", "success", "success advantage", "2 advantage", "advantage"],
    "setback": ["blank", "blank", "failure", "failure", "threat", "threat"],
    "ability": ["blank", *["success", "advantage"] * 2, "2 success", "success advantage", "2 advantage"],
    "difficulty": ["blank", "failure", "2 failure", *["threat"] * 3, "2 threat", "failure threat"],
    "proficiency": ["blank", "advantage", "triumph", *["success", "2 success", "2 advantage"] * 2]
    + ["success advantage"] * 3,
    "challenge": ["blank", "despair", *["failure", "2 failure", "threat", "failure threat", "2 threat"] * 2],
}
POOL = {"ability": 2, "proficiency": 3, "boost": 1, "difficulty": 2, "challenge": 2, "setback": 1}

OTHER_GAMES = {
    "ruleset": {"name": "Other games"},
    "tables": {name: {"faces": faces} for name, faces in GENESYS.items()}
    | {"deck": {"ranks": list(range(2, 15)), "suits": list("cdhs"), "cards": [{"name": "Joker", "copies": 2}]}},
    "procedures": {
        "genesys": {
            "dice": {name: f"{count}d({name})" for name, count in POOL.items()},
            "steps": {"all": f"join({', '.join(f'dice.{name}' for name in POOL)})"},
            "outputs": {
                "successes": "all.success + all.triumph - all.failure - all.despair",
                "advantages": "all.advantage - all.threat",
            },
        },
        "ten_again": {"dice": {"pool": "15d10e10"}, "outputs": {"successes": "count(dice.pool where it >= 8)"}},
        "joker": {
            "dice": {"hand": "draw(deck, 6)"},
            "outputs": {"joker": "count(dice.hand where rank is 'joker') > 0"},
        },
    },
}

OUR_GAME = """
import json, sys, time
from rulepress import find_odds, load_ruleset
game = load_ruleset(sys.argv[1])
start = time.process_time()
odds = find_odds(game, sys.argv[2])
seconds = time.process_time() - start
print(json.dumps([seconds, {" ".join(map(str, values.values())): str(chance) for values, chance in odds.outcomes}]))
"""

THEIR_GAME = """
import json, sys, time
from itertools import product
from icepool import Deck, Die, Vector, d
start = time.process_time()
die = eval(sys.argv[1])
chances = dict(zip(die.outcomes(), die.probabilities()))
seconds = time.process_time() - start
words = lambda outcome: " ".join(map(str, outcome)) if isinstance(outcome, Vector) else str(outcome)
print(json.dumps([seconds, {words(outcome): str(chance) for outcome, chance in chances.items()}]))
"""


def as_a_vector(face: str) -> str:
    times, words = 2 if face[0] == "2" else 1, face.split()
    success = sum(map(words.count, ("success", "triumph"))) - sum(map(words.count, ("failure", "despair")))
    return f"Vector(({times * success}, {times * (words.count('advantage') - words.count('threat'))}))"


# icepool has faces that are netted already. It has the deck both whole, as we do, and boiled down to the question.
THEIR_GAMES = {
    "genesys": " + ".join(
        f"{count} @ Die([{', '.join(map(as_a_vector, GENESYS[name]))}])" for name, count in POOL.items()
    ),
    "ten_again": "15 @ d(10).explode([10], depth=10).map(lambda total: total // 10 + (total % 10 >= 8))",
    "joker": "Deck([*product(range(2, 15), 'cdhs'), *[(15, '')] * 2]).deal(6).keep_outcomes([(15, '')]).size() > 0",
    "joker, of which icepool has only two sorts of card": "Deck({0: 52, 1: 2}).deal(6).sum() > 0",
}

LARGE = "6 5 10"
SPOT_CHECKS = ("0 0 1", "0 0 12", "6 0 4", "0 5 7", "2 2 6", "3 1 9")
MEGABYTES = 500


def agree(question: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise SystemExit(f"Our odds of {question} differ from icepool's.")


def cpu(runs: list[Measured]) -> float:
    return median(run.cpu_seconds for run in runs)


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        # Both sides get compiled modules, as an installed package has. No result is kept between runs.
        compiled = {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}

        def run(code: str, *arguments: str) -> Measured:
            return measure(python(code, *arguments), env=compiled)

        run(OUR_CONFLICT, "0", "0", "1")
        run(OURS, "d6")
        run(THEIRS, "d(6)")
        yield from compared(run)
        yield from other_games(run, Path(folder, "games"))


def other_games(run: Callable[..., Measured], folder: Path) -> Iterator[Figure]:
    folder.mkdir()
    for name, content in OTHER_GAMES.items():
        (folder / f"{name}.yaml").write_text(json.dumps(content, indent=1), encoding="utf-8")
    for name, code in THEIR_GAMES.items():
        pairs = [
            (run(OUR_GAME, str(folder), name.partition(",")[0]).answer, run(THEIR_GAME, code).answer) for _ in range(11)
        ]
        agree(name, pairs[0][0][1], pairs[0][1][1])
        ours, theirs = (median(seconds for seconds, _ in side) for side in zip(*pairs, strict=True))
        yield Figure(f"{name}, after the imports and the rules", ours, theirs, "icepool", 1)


def compared(run: Callable[..., Measured]) -> Iterator[Figure]:
    theirs = run(THEIR_CONFLICT, LARGE)
    ours = [run(OUR_CONFLICT, *LARGE.split()) for _ in range(3)]
    agree("the conflict", ours[0].answer[""], theirs.answer[LARGE])
    yield Figure("conflict, 3+6+5 against 10, whole process", cpu(ours), theirs.cpu_seconds, "icepool", 1 / 20)

    table = run(OUR_CONFLICT, "0..6", "0..5", "1..12")
    cells = table.answer
    for cell, expected in (theirs.answer | run(THEIR_CONFLICT, *SPOT_CHECKS).answer).items():
        agree(f"the cell {cell}", cells[cell], expected)
    name = f"table of {len(cells)} conflicts, whole process"
    yield Figure(name, table.cpu_seconds, theirs.cpu_seconds, "icepool's one conflict", 1)

    peak = max(each.megabytes for each in (*ours, table))
    for text, code in EVERYDAY.items():
        turns = range(1 if text == "100d100" else 21)
        pairs = [(run(OURS, text), run(THEIRS, code)) for _ in turns]
        agree(text, pairs[0][0].answer[1], pairs[0][1].answer[1])
        sides = [list(side) for side in zip(*pairs, strict=True)]
        counting = [median(each.answer[0] for each in side) for side in sides]
        yield Figure(f"{text}, after the imports", counting[0], counting[1], "icepool", 1)
        yield Figure(f"{text}, whole process", cpu(sides[0]), cpu(sides[1]), "icepool", 1)
        peak = max(peak, *(each.megabytes for each in sides[0]))
    yield Figure("memory for any of these", peak, MEGABYTES, "the target", 1, "MB")


if __name__ == "__main__":
    main(figures)
