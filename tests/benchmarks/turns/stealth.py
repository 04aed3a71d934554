"""The Drop; a squad and a hero run; four shots are recorded; four guards and three Leaders roll. The turn ends."""

SCENARIO, LIMIT = "hollywood/secret-base", 35
SQUAD = [f"gi-{number}" for number in range(1, 6)]


def set_up(umpire):
    umpire.tonight().tonight("none").next()


def play(umpire):
    umpire.key(5, 2)
    umpire.mark("Ran").squad("First squad").tap("captain-america")
    umpire.mark("Fired").tap("gi-6", "gi-7", "larkin")
    umpire.mark("Attack").tap("phillips", "guard-1").press("Out")
    umpire.next()
    umpire.chip("Guard 2", "near").chip("Guard 3", "near")
    umpire.key(1, 5, 1, 2, 1, 2, 3)
    umpire.next()


def check(umpire):
    lines = [line for step in umpire.game.history.line for line in step.account.lines]
    reactions = [umpire[f"guard-{number}"].reaction for number in range(2, 6)]
    assert reactions == ["Huh?", "Achtung!", "Patrol", "Patrol"]
    assert sum(roll.typed for line in lines for roll in line.rolls) == 9
    assert sum(int(line.text.split()[-3]) for line in lines if line.text.startswith("Running feet")) == 6
    assert sum(" fires the " in line.text for line in lines) == 4 and umpire["guard-1"].status == "out"
    assert [umpire[id].reaction for id in ("red-skull", "baron", "sergeant")] == ["Stays in"] * 3
    assert not any(umpire[id].shown for id in (*SQUAD, "agent-8"))
    assert umpire.view.turn == 2 and not umpire.prompt
    assert not any(line.broken for line in lines)
