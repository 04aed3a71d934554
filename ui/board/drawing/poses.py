"""Where each token is drawn: stacks fanned out, and riders on their carriers."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ui.board.drawing.lens import Box, Lens
from umpire.boards.plane import ahead
from umpire.engine.scene import Token
from umpire.engine.state import Point

SMALLEST = {"figure": 10.0, "marker": 10.0, "counter": 12.0, "vehicle": 7.0}
"""Half the width in pixels below which a token's letters could not be read."""
RIDER = 7.5


class Pose(NamedTuple):
    """A token's place in pixels. `half` is half its width and half its length, and `heading` is as seen.

    `order` counts up a stack from 1.
    """

    token: Token
    at: Point
    half: Point
    heading: float | None
    dim: bool = False
    order: int = 0

    @property
    def riding(self) -> bool:
        return self.token.at is None

    @property
    def is_hull(self) -> bool:
        return self.token.shape == "vehicle" and not self.riding

    @property
    def reach(self) -> Point:
        """How far it extends across and down."""
        if not self.is_hull:
            return self.half
        angle = math.radians(self.heading or 0)
        cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
        return self.half[0] * cos + self.half[1] * sin, self.half[0] * sin + self.half[1] * cos

    @property
    def box(self) -> Box:
        (x, y), (across, down) = self.at, self.reach
        return x - across, y - down, x + across, y + down

    def holds(self, pixel: Point) -> bool:
        x, y = pixel[0] - self.at[0], pixel[1] - self.at[1]
        if self.is_hull:
            angle = math.radians(self.heading or 0)
            x, y = x * math.cos(angle) + y * math.sin(angle), y * math.cos(angle) - x * math.sin(angle)
        return abs(x) <= self.half[0] + 2 and abs(y) <= self.half[1] + 2


def pose_of(token: Token, at: Point, lens: Lens) -> Pose:
    width, length = max(token.size[0], 0.05), max(token.size[1], 0.05)
    half = max(width * lens.scale / 2, 3 if lens.small else SMALLEST[token.shape])
    heading = None if token.facing is None else token.facing + lens.turn
    long = half * length / width if token.shape == "vehicle" else half
    return Pose(token, lens.pixel(at), (half, long), heading, lens.dims(token.level))


def poses_of(tokens: Sequence[Token], lens: Lens, earlier: Iterable[Pose] = ()) -> list[Pose]:
    """A token that stood alone in one of the `earlier` poses, and is unchanged, keeps that very pose."""
    kept = {pose.token.id: pose for pose in earlier if not pose.order}
    stacks: defaultdict[Point, list[Pose]] = defaultdict(list)
    riders: defaultdict[str, list[Token]] = defaultdict(list)
    for token in tokens:
        if token.at is not None:
            pose = kept.get(token.id)
            same = pose is not None and (pose.token is token or pose.token == token)
            stacks[token.at].append(pose if pose and same else pose_of(token, token.at, lens))
        elif token.carrier and not token.out and not lens.small:
            riders[token.carrier].append(token)
    poses = [pose for stack in stacks.values() for pose in (stack if len(stack) == 1 else _fanned(stack))]
    carriers = [pose for pose in poses if pose.token.id in riders and not pose.token.ghost]
    return poses + [rider for pose in carriers for rider in _aboard(pose, riders[pose.token.id])]


def _fanned(stack: list[Pose]) -> Iterator[Pose]:
    """Rows about the shared point, which leave every one to be read and clicked."""
    columns = math.ceil(math.sqrt(len(stack)))
    rows = math.ceil(len(stack) / columns)
    pitch = max(pose.half[0] for pose in stack) * 2.04
    for order, pose in enumerate(stack, 1):
        row, column = divmod(order - 1, columns)
        across = column - (min(columns, len(stack) - row * columns) - 1) / 2
        down = row - (rows - 1) / 2 + across * 0.1
        yield pose._replace(at=(pose.at[0] + across * pitch, pose.at[1] + down * pitch), order=order)


def _aboard(carrier: Pose, riders: list[Token]) -> Iterator[Pose]:
    """They sit in rows along the top of their carrier, which leaves its middle to be read and clicked.

    On one that is too small for that, such as a bike, they sit at its tail, so that two abreast can still be read.
    """
    radius = max(RIDER + 2 * any(len(token.label) > 2 for token in riders), min(carrier.half[0] * 0.36, 13))
    across, down = carrier.reach
    if carrier.is_hull and max(across, down) < 2 * radius + 4:
        for order, token in enumerate(riders):
            at = ahead(carrier.at, carrier.heading or 0, -max(carrier.half[1], 9) - (2 * radius + 1) * (order + 0.55))
            yield Pose(token, at, (radius, radius), None, carrier.dim, order)
        return
    columns = min(len(riders), max(3, int(across / radius)))
    edge = min(down, max(carrier.half[0], down * 0.7)) if carrier.is_hull else down + radius * 0.8
    top = carrier.at[1] - max(edge, radius + 9)
    for order, token in enumerate(riders):
        row, column = divmod(order, columns)
        x = carrier.at[0] + (column - (min(columns, len(riders) - row * columns) - 1) / 2) * (2 * radius + 1)
        yield Pose(token, (x, top - row * (2 * radius + 1)), (radius, radius), None, carrier.dim, order)
