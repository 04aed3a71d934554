"""Where each token is drawn: stacks side by side, crowds eased apart, and riders with their carriers."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import compress
from operator import attrgetter, not_
from typing import NamedTuple

from ui.board.drawing.crowds import eased, grid, pitch_in_hex
from ui.board.drawing.lens import Box, Lens
from umpire.boards.plane import ahead, distance
from umpire.engine.scene import Board, Token
from umpire.engine.state import Point, changed_places, remembered_each

SMALLEST = {"figure": 12.0, "marker": 11.0, "counter": 12.0, "vehicle": 7.0}
"""Half the width in pixels below which a token's letters could not be read."""
RIDER, INMATE = 7.5, 11.0
MOST_EASED = 200
"""More pieces than this are told apart by zooming in."""
RIM = 2
"""The pixels that a stack leaves inside its hex, for the rings round its counters."""


class Pose(NamedTuple):
    """A token's place in pixels. `half` is half its width and half its length, and `heading` is as seen.

    `order` counts up a stack from 1. A stack that is `opened` has its full size, and a rider `inside` is in a bunker.
    """

    token: Token
    at: Point
    half: Point
    heading: float | None
    dim: bool = False
    order: int = 0
    opened: bool = False
    inside: bool = False
    eased: bool = False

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


def poses_of(
    tokens: Sequence[Token],
    lens: Lens,
    earlier: Sequence[Pose] = (),
    board: Board | None = None,
    opened: Collection[str] = (),
) -> list[Pose]:
    """A token whose place and looks are as in its `earlier` pose keeps that very pose.

    On a `board` of hexes a stack stays inside its hex, unless one of its ids is among those `opened`. On a measured
    table, a last-seen marker never moves a piece aside.
    """
    alone = _each_alone(tokens, lens) if earlier else [_alone(token, lens) for token in tokens]
    poses = list(filter(None, alone))
    riders: defaultdict[str, list[Token]] = defaultdict(list)
    for token in compress(tokens, map(not_, alone)):
        if token.carrier and not token.out and not lens.small:
            riders[token.carrier].append(token)
    if len(set(map(attrgetter("at"), poses))) < len(poses):
        poses = _in_stacks(poses, lens, board, opened)
    if not lens.small and len(poses) <= MOST_EASED:
        _ease(poses)
    carriers = [pose for pose in poses if pose.token.id in riders and not pose.token.ghost] if riders else []
    poses += [rider for pose in carriers for rider in _aboard(pose, riders[pose.token.id])]
    for index in changed_places(poses, earlier):
        if poses[index] == earlier[index]:
            poses[index] = earlier[index]
    return poses


def _alone(token: Token, lens: Lens) -> Pose | None:
    return None if token.at is None else pose_of(token, token.at, lens)


_each_alone = remembered_each(4)(_alone)


def _in_stacks(poses: list[Pose], lens: Lens, board: Board | None, opened: Collection[str]) -> list[Pose]:
    stacks: defaultdict[object, list[Pose]] = defaultdict(list)
    for pose in poses:
        stacks[pose.token.at, pose.token.ghost and not (board and board.cells)].append(pose)
    cell = distance(board.cells[0].centre, board.cells[0].corners[0]) * lens.scale if board and board.cells else 0
    return [
        pose
        for stack in stacks.values()
        for pose in (stack if len(stack) == 1 else _stacked(stack, lens, cell, opened))
    ]


def _stacked(stack: list[Pose], lens: Lens, cell: float, opened: Collection[str]) -> Iterator[Pose]:
    """Rows about the shared point, which leave every one to be seen and clicked. `cell` is a hex's radius."""
    places, pitch = grid(len(stack)), max(pose.half[0] for pose in stack) * 2 + 1
    shrinks = bool(cell) and not any(pose.is_hull for pose in stack)
    is_open = shrinks and any(pose.token.id in opened for pose in stack)
    if shrinks and not is_open:
        pitch = min(pitch, pitch_in_hex(places, cell - RIM, flat_topped=not lens.turn % 180))
    elif is_open:
        pitch += 4
    for order, (pose, (across, down)) in enumerate(zip(stack, places, strict=True), 1):
        half = (min(pose.half[0], max(pitch / 2 - 0.5, 1)),) * 2 if shrinks else pose.half
        at = pose.at[0] + across * pitch, pose.at[1] + down * pitch
        yield pose._replace(at=at, half=half, order=order, opened=is_open)


def _ease(poses: list[Pose]) -> None:
    standing = [
        index
        for index, pose in enumerate(poses)
        if pose.token.shape == "figure" and not (pose.dim or pose.token.out or pose.token.ghost)
    ]
    for index, at in eased(tuple((*poses[index].at, poses[index].half[0]) for index in standing)).items():
        poses[standing[index]] = poses[standing[index]]._replace(at=at, eased=True)


def _inside(bunker: Pose, garrison: list[Token]) -> Iterator[Pose]:
    """In rows behind it, where its walls are drawn round them."""
    radius = max(INMATE, bunker.half[0] * 0.5)
    places, pitch = grid(len(garrison)), 2 * radius + 1
    top = bunker.at[1] + bunker.half[1] + radius + 1 - places[0][1] * pitch
    for order, (token, (across, down)) in enumerate(zip(garrison, places, strict=True)):
        at = bunker.at[0] + across * pitch, top + down * pitch
        yield Pose(token, at, (radius, radius), None, bunker.dim, order, inside=True)


def _aboard(carrier: Pose, riders: list[Token]) -> Iterator[Pose]:
    """They sit in rows along the top of their carrier, which leaves its middle to be read and clicked.

    On one that is too small for that, such as a bike, they sit at its tail, so that two abreast can still be read.
    """
    if carrier.token.picture == "bunker":
        yield from _inside(carrier, riders)
        return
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
