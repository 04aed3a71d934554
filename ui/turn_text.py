"""Where a game has got to, in words."""

from umpire.engine.views.view import View
from umpire.systems import CAMPAIGN


def turn_text(view: View) -> str:
    if view.system.endswith(CAMPAIGN):
        return "Finished" if view.over else "In progress"
    if view.over:
        return "Game over"
    return "Deployment" if not view.turn else f"Turn {view.turn}" + f" of {view.last_turn}" * bool(view.last_turn)
