"""A club's own game, with one scenario."""

GAME = """\
# Duels, as we play them on Tuesdays.
id: duel
title: Duel

profiles:
  # The usual sort.
  fencer: {stats: {skill: 4+, move: 6}}
  master:
    stats: {skill: 2+, move: 6}  # Since the rematch.
    points: 20

tracks:
  wounds: {size: 2, vital: true}

statuses:
  winded: {}

tables:
  luck:
    rows: {1-3: Nothing, 4-6: Something}

actions:
  lunge:
    target: enemy
    require: {range <= 24: Too far.}
    steps:
      # One die is enough.
      - {roll: hits, die: d6, at-least: actor.skill}
      - {lose: {wounds: hits}}
"""
SCENARIO = """\
system: duel
title: At dawn
turns: 2
sides: [{id: blue, name: Blue}, {id: red, name: Red}]
table: {width: 12, height: 12}
pieces:
  - {id: ann, profile: fencer, side: blue, at: [3, 3]}
  - {id: bob, profile: master, side: red, at: [8, 8]}
"""


def install(folder, text=GAME):
    (folder / "scenarios").mkdir(parents=True)
    (folder / "scenarios/dawn.yaml").write_text(SCENARIO, encoding="utf-8")
    (path := folder / "game.yaml").write_text(text, encoding="utf-8")
    return path
