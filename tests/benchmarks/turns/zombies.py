"""Each squad moves as one, six shots are recorded, one man watches and holds, and the zombies are walked through."""

from umpire.systems.mines.roster import active_unit, men, zombies

SCENARIO, LIMIT = "mines/farmhouse", 45


def set_up(umpire):
    others = [kind.id for kind in umpire.game.system.dice_kinds if kind.id != "shots"]
    sides = ["attacker", "defender"]
    umpire.tonight("tape", layout="both", typed_dice=sides, console_dice=dict.fromkeys(sides, others)).next()


def move(umpire, leader, east, south):
    x, y = umpire[leader].at
    umpire.drag(leader, (x + east, y + south))


def shoot(umpire, firer, result):
    """At the last of the zombies that his unit was told it has in sight."""
    umpire.tap(firer, active_unit(umpire.game.state).sighted[-1]).press(result)


def play(umpire):
    umpire.tap("sokolov").press("Mark for opportunity fire")
    move(umpire, "brandt", 0, -3.5)
    umpire.press("Hold for this phase")
    move(umpire.squad("Rifle team"), "orlov", 1.2, 0)
    shoot(umpire, "orlov", "Miss")
    shoot(umpire, "petrov", "Destroyed")
    move(umpire, "lange", 0, -3.5)
    shoot(umpire, "huber", "Miss")
    shoot(umpire, "stein", "Miss")
    move(umpire.squad("Gun team"), "morozov", -1.2, 0)
    shoot(umpire, "gusev", "Destroyed")
    shoot(umpire, "morozov", "Miss")
    while umpire.view.turn == 1:
        if not umpire.prompt:
            umpire.next()
        elif umpire.prompt.reaction:
            umpire.press("Hold for this phase")
        else:
            umpire.key("A" if umpire.prompt.name == "near" else "Return")


def check(umpire):
    state, steps = umpire.game.state, umpire.game.history.line
    assert [man.id for man in men(state) if man.moved_on != 1] == ["sokolov"]
    assert len([man for man in men(state) if man.fired_on == 1]) == 6
    assert len(zombies(state)) <= 6 and all(zombie.moved_on == 1 for zombie in zombies(state))
    assert all(len({job.piece for job in step.account.jobs if job.piece}) <= 1 for step in steps)
    assert umpire.view.turn == 2 and not umpire.prompt
    assert not any(line.broken for step in steps for line in step.account.lines)
