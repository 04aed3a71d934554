"""Rays from an eye at (0, 0) among segments. Angles are radians, clockwise from north."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

AT_ONCE = 200_000
"""So many pairs of a ray and a segment are tested together, which bounds the memory."""
FIRST, SLACK, AT_THE_EYE = 48, 1e-6, 0.01


def cast(segments: Floats, angles: Floats, radius: float) -> Floats:
    """How far each ray gets. The nearest segments come first, and a ray that they stop meets no more."""
    reach, ways = np.full(len(angles), float(radius)), np.stack([np.sin(angles), -np.cos(angles)])
    gaps, turns = nearest(segments), angles % (2 * np.pi)
    left, going, most = np.argsort(gaps), np.argsort(turns), FIRST
    while len(left) and len(going := going[reach[going] >= gaps[left[0]] - SLACK]):
        first, counts = _rays_across(segments[left[:most]], turns[going])
        counts[gaps[left[:most]] < AT_THE_EYE] = len(going)
        taken = max(1, int(np.searchsorted(counts.cumsum(), AT_ONCE)))
        owner, nth = runs(counts[:taken])
        rays = going[(first[owner] + nth) % len(going)]
        np.minimum.at(reach, rays, _meetings(segments[left[owner]], ways[:, rays]))
        left, most = left[taken:], 2 * taken
    return reach


def _rays_across(segments: Floats, angles: Floats) -> tuple[Indices, Indices]:
    """For each segment, the first of these sorted angles that passes between its ends, and how many do."""
    a, b = np.arctan2(segments[..., 0], -segments[..., 1]).T
    turn = (b - a + np.pi) % (2 * np.pi) - np.pi
    start = (np.where(turn > 0, a, b) - SLACK) % (2 * np.pi)
    twice_round = np.concatenate([angles, angles + 2 * np.pi])
    first, last = np.searchsorted(twice_round, [start, start + abs(turn) + 2 * SLACK])
    return first, last - first


def _meetings(segments: Floats, ways: Floats) -> Floats:
    """How far each ray goes to meet its own segment, which is for ever if it misses."""
    (dx, dy), (sx, sy), (ex, ey) = ways, segments[:, 0].T, (segments[:, 1] - segments[:, 0]).T
    slant, aside = dx * ey - dy * ex, sx * dy - sy * dx
    with np.errstate(divide="ignore", invalid="ignore"):
        reach, share = (sx * ey - sy * ex) / slant, aside / slant
    # A wall in line with the eye is met at its nearer end.
    in_line = (abs(slant) < 1e-9) & (abs(aside) < 1e-9)
    reach = np.where(in_line, np.minimum(sx * dx + sy * dy, (sx + ex) * dx + (sy + ey) * dy), reach)
    return np.where((in_line | ((share >= 0) & (share <= 1))) & (reach >= 0), reach, np.inf)


def ends_within(segments: Floats, radius: float) -> Floats:
    """The ends of what is left of each segment inside a circle."""
    start, span = segments[:, 0], segments[:, 1] - segments[:, 0]
    square = (span**2).sum(axis=1)
    middle = -(start * span).sum(axis=1) / square
    spare = middle**2 - ((start**2).sum(axis=1) - radius**2) / square
    half = np.sqrt(spare.clip(min=0))
    shares = np.stack([middle - half, middle + half], axis=1).clip(0, 1)
    ends: Floats = start[:, None] + span[:, None] * shares[..., None]
    return ends[shares[:, 0] < shares[:, 1]].reshape(-1, 2)


def nearest(segments: Floats) -> Floats:
    (x, y), (dx, dy) = segments[:, 0].T, (segments[:, 1] - segments[:, 0]).T
    share = (-(x * dx + y * dy) / (dx**2 + dy**2)).clip(0, 1)
    return np.hypot(x + dx * share, y + dy * share)  # type: ignore[no-any-return]


def runs(counts: Indices) -> tuple[Indices, Indices]:
    """Each index as many times as its count, and which time that is."""
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, np.arange(len(owner)) - np.repeat(counts.cumsum() - counts, counts)
