"""Defence dice, and their re-rolls."""

from typing import Any, NamedTuple

from umpire.engine.dice import D6, Reading, count
from umpire.engine.rules import Context
from umpire.mechanics.missions.special import edge_of
from umpire.systems.steelrift.pieces import Model


class Thrown(NamedTuple):
    """A pool as it has fallen. Of those that `failed`, the `fresh` have not been re-rolled."""

    pool: int
    needs: int
    failed: int
    fresh: int = 0


def saves(needs: int) -> Reading[int]:
    """A natural 1 always misses, and a 6 is no automatic save."""
    return count(lambda face: face >= max(2, needs), f"saving on {max(2, needs)}+")


def _saves_and_ones(needs: int) -> Reading[tuple[int, int]]:
    """A typed count is taken to include the re-rolled 1s."""
    return Reading(
        (0, 0),
        lambda so_far, face: (so_far[0] + (face.value >= needs), so_far[1] + (face.value == 1)),
        lambda total: total if isinstance(total, tuple) else (total, 0),
        f"saving on {needs}+. 1s are re-rolled: type a count only after that",
        lambda face: face.value >= needs,
        tally=True,
    )


async def throw(c: Context, target: Model, pool: int, needs: int, against: str, row: str, *, evading: bool) -> Thrown:
    """With the re-rolls of Return Fire and of a special rule. `row` is the roll's place in a reported action's grid."""
    asked: dict[str, Any] = {"by": target.side, "about": row if c.reported else target, "by_failures": c.reported}
    edge = edge_of(c.state, target, "defence")
    evades = evading and needs <= 6 and not edge.re_rolls  # That takes in the 1s.
    reading = _saves_and_ones(needs) if evades else saves(needs).then(lambda n: (n, 0))
    title = f"{target.name} defends against {against}"
    saved, ones = await c.roll("defence", D6 * pool, reading, title=title, rule="defence-roll", **asked)
    fresh = pool - saved - ones
    title = f"{target.name} re-rolls the 1s"
    saved += await c.roll("evade", D6 * ones, saves(needs), title=title, rule="return-fire", **asked)
    if needs <= 6 and edge.re_rolls:
        title = edge.again(f"{target.name} defends")
        saved += await c.roll("evade", D6 * fresh, saves(needs), title=title, rule="defence-roll", **asked)
    return Thrown(pool, needs, pool - saved, fresh if needs <= 6 and not edge.re_rolls else 0)
