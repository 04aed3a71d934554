"""Where the module's text is plain, and what the options make of it."""

import pytest

from tests.systems.falklands.playing import fight


@pytest.mark.rule("falklands/chaplain-rally")
@pytest.mark.parametrize(("helper", "needs"), [("chaplain", 8), ("captain", 7)])
def test_a_chaplain_helps_a_shaken_leader_and_another_leader_does_not(helper, needs):
    game = fight(lt="lieutenant C1 shaken", other=f"{helper} C1", start=[4, 4])
    assert f"needing {needs} or less" in game.told() and game["lt"].shaken is (needs < 8)
