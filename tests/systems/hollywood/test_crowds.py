"""What a crowd of guards has seen of a place is kept, and must be just what each would see now."""

import random

from tests.benchmarks.stealth import LANE, PLOT, Size, stealth_game
from umpire.boards.measured.floors import Place
from umpire.systems.hollywood.ground.sight import CROWD, Eye, sight


def test_a_crowd_sees_what_its_members_see_one_by_one():
    rng, lines = random.Random(1), sight(stealth_game(Size(4, 4, 3)).state)
    points = [(rng.uniform(0, 4 * PLOT[0]), rng.randrange(4) * PLOT[1] + LANE) for _ in range(400)]
    eyes = [Eye(at, 0, rng.randrange(360)) for at in points[:CROWD]]
    for step in range(30):
        if step > 20:
            eyes[step % CROWD] = Eye(rng.choice(points), 0, rng.randrange(360))
        places = [Place(at, 0) for at in rng.choices(points, k=40)]
        grid = lines.grid(eyes, places)
        assert grid.any() and grid.tolist() == [lines.grid([eye], places)[0].tolist() for eye in eyes]
