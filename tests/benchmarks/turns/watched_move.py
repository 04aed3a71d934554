"""A stack moves four hexes in the enemy's sight, and he holds his fire."""

from umpire.boards.hexes.grid import centre

SCENARIO, LIMIT = "falklands/farm-patrol", 3


def set_up(umpire):
    umpire.tonight("tape", typed_dice=["british", "argentine", "umpire"], layout="both").next()
    umpire.press("Yes, spotted")


def play(umpire):
    umpire.drag("reid", centre("F6"))
    assert umpire.prompt.title.startswith("Opportunity fire")
    umpire.press("Hold for this move")


def check(umpire):
    assert [umpire[id].hex for id in ("para-3", "para-5", "reid")] == ["F6"] * 3
    answers = umpire.game.history.line[-1].account.answers
    assert sum(key.startswith("reaction/") for key in answers) > 1
    assert not umpire.prompt and not any(umpire[id].fired for id in ("army-1", "army-2", "army-3"))
