"""A change that raises an entry's level."""

GAME = {
    "g/ruleset.yaml": "name: G",
    "g/kinds.yaml": "calling: {}",
    "g/callings.yaml": "wrecker: {levels: 3}",
    "g/schemas/character.yaml": "callings: {type: list, schema: {type: holding, kind: calling}}",
    "g/procedures.yaml": """
        train:
          roles: {diver: character}
          inputs: {taking: {one_of: every calling}}
          changes: {level: {target: diver.callings, raise: taking}}
          follow_ups: {cram: {}}
        """,
    "ivo.yaml": "ruleset: ./g\nname: Ivo\ncallings: [{id: wrecker, level: 2}]",
}


def test_the_level_reached_is_told_and_one_past_the_top_is_warned_of(write, run):
    write(GAME)
    once = run("roll", "g", "train", "diver=ivo.yaml", "taking=wrecker").text
    assert "a level of Wrecker (to level 3)" in once and "warning" not in once
    twice = run("roll", "g", "train", "diver=ivo.yaml", "taking=wrecker", "--then", "cram").text
    assert "warning: Ivo: Wrecker can be taken up to level 3, not 4." in twice
