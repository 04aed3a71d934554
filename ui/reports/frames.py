"""A game as frames, for the replay in a report: one for each step in which its reader saw or heard something."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from umpire.debrief.events import states_of
from umpire.engine.rules import reaches
from umpire.engine.scene import Beat, Scene
from umpire.engine.state import State
from umpire.engine.views.beats import beats_of
from umpire.engine.views.building import seen
from umpire.host.reading import ReadOnlyGame


@dataclass(frozen=True, slots=True)
class Frame:
    """`step` counts hidden steps too, so it is never shown. Unless it is `placed`, no positions were kept."""

    turn: int
    scene: Scene
    placed: bool
    said: tuple[str, ...] = ()
    beats: tuple[Beat, ...] = ()
    step: int = field(default=1, compare=False)


def frames_of(game: ReadOnlyGame, audience: str) -> Iterator[Frame]:
    """A game with no board has none."""
    system, history = game.system, game.history
    if system.board is None:
        return

    def frame(state: State, turn: int, step: int, said: tuple[str, ...], beats: tuple[Beat, ...] = ()) -> Frame:
        return Frame(turn, seen(system, state, audience)[1], state.measuring != "none", said, beats, step)

    yield (last := frame(history.state_at(1), 0, 1, ("The table is set.",)))
    for number, before, after in states_of(history):
        account = history.line[number - 1].account
        beats = beats_of(system, before, after, account, audience)
        lines = [one.text if reaches(one.to, audience) else one.otherwise for one in account.lines]
        said = tuple(one.text for one in beats if one.kind == "result") or tuple(filter(None, lines))
        now = frame(after, after.clock.turn, number, said, beats)
        if said or (now.scene.tokens, now.scene.board) != (last.scene.tokens, last.scene.board):
            yield (last := now)
