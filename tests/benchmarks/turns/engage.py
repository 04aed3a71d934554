"""A four-weapon Engage with real dice, all eleven of which fail, and Return Fire declined."""

SCENARIO, LIMIT = "steelrift/quick-start", 9


def set_up(umpire):
    dull = [kind.id for kind in umpire.game.system.dice_kinds if not kind.exciting]
    umpire.tonight("none", typed_dice=["blue", "red"], console_dice={"blue": dull, "red": dull}).next()


def play(umpire):
    umpire.tap("authority-heavy", "freelance-heavy")
    umpire.key(1, 1)


def check(umpire):
    target = umpire["freelance-heavy"]
    assert (target.armour, target.full_structure - target.structure) == (0, 1 + 2 + 2)
    assert umpire["authority-heavy"].fired == {"missiles": 1} and not target.activated and not umpire.prompt
    assert not any(line.broken for step in umpire.game.history.line for line in step.account.lines)
