"""A scene as stamps."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from ui.board.drawing.chips import chip_stamps
from ui.board.drawing.lens import Lens, Stamp
from ui.board.drawing.overlays import overlay_stamps
from ui.board.drawing.poses import Pose, poses_of
from ui.board.drawing.shelters import shelter_stamps
from ui.board.drawing.tags import Room, name_stamps
from ui.board.drawing.tokens import token_depth, token_stamp
from ui.theme import party_of
from umpire.engine.scene import Scene, Token
from umpire.engine.state import Point, remembered_each
from umpire.engine.views.view import Party

OWN_LAYERS = {"names": "Place names", "grid": "Grid", "chips": "States", "ghosts": "Last seen"}
"""The switches that every table has. A scene's overlays add their own."""


@dataclass
class Drawing:
    """All that stands on the ground, and the room that it takes."""

    poses: list[Pose] = field(default_factory=list)
    stamps: list[Stamp] = field(default_factory=list)
    room: Room = field(default_factory=Room)
    _last_hit: tuple[Point, Token | None] | None = None

    def pose(self, id: str) -> Pose | None:
        """The piece itself, rather than where it was last seen."""
        return min((one for one in self.poses if one.token.id == id), key=lambda one: one.token.ghost, default=None)

    def token_at(self, pixel: Point) -> Token | None:
        """One on the floor that is shown comes first. Of several on one layer, the one whose middle is nearest."""

        def rank(pose: Pose) -> tuple[bool, int, float]:
            return pose.dim, -int(token_depth(pose)), (pose.at[0] - pixel[0]) ** 2 + (pose.at[1] - pixel[1]) ** 2

        if self._last_hit is None or self._last_hit[0] != pixel:
            x = pixel[0]
            abreast = [pose for pose in self.poses if abs(pose.at[0] - x) <= pose.half[0] + pose.half[1] + 4]
            found = min((pose for pose in abreast if pose.holds(pixel)), key=rank, default=None)
            self._last_hit = pixel, found.token if found else None
        return self._last_hit[1]


def drawing_of(
    scene: Scene,
    sides: Sequence[Party],
    lens: Lens,
    hidden: frozenset[str] = frozenset(),
    earlier: Drawing | None = None,
    opened: Collection[str] = (),
) -> Drawing:
    """Whatever is unchanged since the `earlier` drawing is taken from it. `opened` is as for `poses_of`."""
    if scene.board is None:
        return Drawing()
    sides, frame = tuple(sides), lens.frame(scene.board)
    tokens = [token for token in scene.tokens if not token.ghost] if "ghosts" in hidden else scene.tokens
    poses, room = poses_of(tokens, lens, earlier.poses if earlier else (), scene.board, opened), Room(frame)
    stamps = _token_stamps(poses, sides, lens) if earlier else [_token_stamp(pose, sides, lens) for pose in poses]
    if not lens.small:
        room.reserve(pose.box for pose in poses)
        stamps += (shelters := list(shelter_stamps(poses, scene.board)))
        stamps += chip_stamps(() if "chips" in hidden else poses, room)
        room.reserve(() if scene.board.cells else (one.box for one in shelters))
    if not lens.small and "names" not in hidden:
        stamps += name_stamps(scene.board, sides, lens, room)
    return Drawing(poses, stamps + overlay_stamps(scene.overlays, sides, lens, frame, hidden, room), room)


def _token_stamp(pose: Pose, sides: tuple[Party, ...], lens: Lens) -> Stamp:
    return token_stamp(pose, party_of(sides, pose.token.side), lens.turn, small=lens.small)


_token_stamps = remembered_each(4)(_token_stamp)
