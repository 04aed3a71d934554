"""The show itself. Its clock is driven by hand."""

import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from tests.scripted import Scripted
from tests.systems.falklands.playing import fight
from tests.systems.galilee.streets import RIFLE_HIT, street
from tests.systems.mines.skirmish import acting, area, foe, mine, zombie
from ui.board.motion.timeline import ANIMATION, CATCH_UP, LONGEST
from ui.preferences import prefer
from ui.screen.cards import columns
from ui.screen.header import Bill
from ui.screen.lettering import write
from ui.screen.show import LINGER, Show
from ui.theme import apply_theme
from umpire.boards.hexes.grid import centre
from umpire.engine.dice import D20
from umpire.engine.rules import Command
from umpire.engine.scene import Beat, Chip, Sheet
from umpire.engine.state import EVERYONE
from umpire.host.reading import ReadOnlyGame
from umpire.host.spectator import Call, Spectator
from umpire.storage.catalogue.loading import load_scenario
from umpire.systems.mines.pieces import Charge

SCENARIOS = [
    "galilee/street-fight",
    "hollywood/convoy-ambush",
    "mines/farmhouse",
    "falklands/harbour-landing",
    "steelrift/burning-horizon",
]


class Television:
    def __init__(self, game, audience=EVERYONE):
        self.spectator, self.show = Spectator(ReadOnlyGame(game), audience), Show()
        self.show.resize(1920, 1080)
        self.look().show.grab()

    def look(self, seconds=0):
        self.show.take(self.spectator.look())
        return self.after(seconds)

    def after(self, seconds):
        self.show.advance(seconds)
        return self

    def token(self, id):
        return next((one for one in self.show.performance.tokens() if one.id == id), None)

    @property
    def says(self):
        return self.show.accessibleName()


@pytest.fixture(autouse=True)
def dark(qapp):
    apply_theme("dark")


@pytest.fixture
def duel():
    game = street(anchor=(5, 5), brook=(50, 5), ember=(15, 5))
    game.adjust("anchor", player="Alice")
    game.adjust("ember", player="Erin")
    return game


@pytest.mark.parametrize("tiled", [False, True])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_from_three_metres_no_text_is_small_and_no_token_in_the_action(scenario, tiled, letters):
    game = load_scenario(scenario).start(random.Random(1))
    game.act(Command("free-roll", args={"dice": 14, "to": "everyone"}))
    look = Spectator(ReadOnlyGame(game), EVERYONE).look()
    look = replace(look, view=replace(look.view, scene=game.view().scene))
    first, *_, last = (one.id for one in look.view.scene.tokens if one.at and one.side and one.shape != "marker")
    shot, roll = Beat("shot", first, last, text="4 bars"), look.actions[-1][0]
    call = Call(game.state.sides[0], "To hit", "4 or more " * 30, (D20,) * 14, (shot,), 0.5, True)
    beats = shot, roll, Beat("hurt", last, text="−2"), Beat("result", text="A very long result. " * 40)
    bill = Bill("12 min left", "Next game 14:30", "3 seats free", (Sheet("Leaders", ("", ""), (("Ann" * 30, "3"),)),))
    (show := Show()).resize(1920, 1080)
    show.take(look, tiled=tiled)
    for moment in (replace(look, actions=(), call=call, cut=False), replace(look, actions=(beats,), cut=False)):
        show.take(moment, tiled=tiled)
        show.advance(LONGEST)
        show.grab()
        assert min(show.floor.widths[first], show.floor.widths[last]) >= 60
        show.post(bill)
    assert {"50%", "−2", "Next game 14:30"} <= {text for text, _ in letters}
    assert [(text, size) for text, size in letters if size < 26] == []


def test_it_calls_on_a_player_by_name_and_never_says_how_to_work_the_console(duel):
    duel.game.prefer("typed-dice", ["blue"])
    tv = Television(duel.game)
    assert "Blue to\u00a0play. Alice" in tv.says and "Drag" in duel.view().scene.hint and "Drag" not in tv.says
    duel.game.act(Command("attack", "anchor", {"target": "ember"}))
    assert "Alice, roll these at Erin" in tv.look().says


def test_a_move_glides_and_the_camera_follows_it_and_then_draws_back(duel):
    tv = Television(duel.game)
    whole = tv.show.stage.camera.framing
    duel.act("move", "brook", path=[(50, 9)])
    assert tv.look().token("brook").at == (50, 5)
    assert tv.after(0.45).token("brook").at == pytest.approx((50, 7))
    assert tv.after(1).token("brook").at == (50, 9)
    assert tv.show.stage.camera.framing.scale > 3 * whole.scale
    assert tv.show.stage.rect.contains(*tv.show.stage.pixel((50, 9)))
    assert tv.after(LINGER).after(1).show.stage.camera.framing == whole


def test_a_wound_shows_only_once_the_shot_has_been_fired_and_the_dice_have_landed(duel):
    tv = Television(duel.game)
    duel.act("attack", "anchor", target="ember", dice=RIFLE_HIT)
    moments = [(tv.token("ember").tracks[0].value, len(tv.show.performance.dice)) for _ in range(3) if tv.look(0.6)]
    assert moments == [(6, 0), (6, 3), (4, 3)]
    assert tv.after(1).says.endswith("Alice hits Erin for 2 wounds.")


def test_the_last_result_that_matters_stays_readable(duel):
    tv = Television(duel.game)
    duel.act("attack", "anchor", target="ember", dice=RIFLE_HIT)
    duel.act("move", "brook", path=[(50, 6)])
    duel.act("move", "brook", path=[(50, 7)])
    for screen in (tv.look(9), Television(duel.game)):
        assert "Brook moves" in screen.says and screen.says.endswith("Earlier: Alice hits Erin for 2 wounds.")


def test_a_shot_is_told_by_its_result_and_not_by_its_last_line():
    tv = Television((game := acting(foe("bo", 10, 10), zombie(10, 20))).game)
    game.act("fire", "bo", dice=[1, 20])
    assert game.told(EVERYONE).endswith("takes no notice of the hit.")
    assert tv.look(9).says.endswith("Bo hits Zombie 1, which is unhurt.")


def test_no_result_of_an_action_is_lost(duel):
    def told(*beats):
        tv.show.take(replace(tv.spectator.look(), actions=(beats,)))
        return tv.after(LONGEST).says

    tv, long = Television(duel.game), "The mine goes off." * 8
    assert told(Beat("result", text="One."), Beat("result", text="Two.")).endswith("One. Two.")
    said = told(Beat("blast"), Beat("result", text=long), Beat("result", text="The farmhouse collapses."))
    assert said.endswith(f"The farmhouse collapses. Earlier: {long}")


def test_it_catches_up_when_it_falls_behind(duel):
    tv = Television(duel.game)
    look = replace(tv.spectator.look(), actions=((Beat("blast", points=((9, 9),), radius=2),) * 40,))
    tv.show.take(look)
    assert tv.after(LONGEST - 0.1).show.busy and not tv.after(0.2).show.busy
    tv.show.take(look)
    duel.act("move", "brook", path=[(50, 9)])
    assert tv.look(CATCH_UP + 0.91).token("brook").at == (50, 9)


def test_a_hidden_action_does_not_disturb_it(duel):
    quiet, busy = Television(duel.game), Television(duel.game)
    duel.act("move", "brook", path=[(50, 9)])
    for tv in (quiet, busy):
        tv.look(1).after(LINGER - 1)
    duel.act("free-roll", dice=[1])
    assert busy.look(2).show.stage.camera.goal == quiet.after(2).show.stage.camera.goal


def test_with_animation_off_everything_is_there_at_once(duel):
    prefer(ANIMATION, False)
    tv = Television(duel.game)
    duel.act("attack", "anchor", target="ember", dice=RIFLE_HIT)
    assert not tv.look().show.busy
    assert (tv.token("ember").tracks[0].value, tv.says.endswith("2 wounds.")) == (4, True)


def test_there_is_a_card_for_each_player_or_else_each_squad(duel):
    def titles(view):
        return [[crew.title for crew in column] for column in columns(view.scene.tokens, view)]

    assert titles(duel.view(EVERYONE)) == [["Alice", "Brook"], ["Erin"]]
    farmhouse = load_scenario("mines/farmhouse").start(random.Random(1)).view(EVERYONE)
    assert titles(farmhouse) == [["Pioneers", "Gun group"], ["Rifle team", "Gun team", "Zombies"]]


def written(show, letters):
    letters.clear()
    show.grab()
    return " ".join(" ".join(text for text, _ in letters).split())


@pytest.mark.parametrize("text", ["Engineering", "Bartholomew Featherstonehaugh", "W" * 200, "a b " * 50])
def test_words_stay_in_their_room(text):
    (image := QImage(400, 100, QImage.Format.Format_RGB32)).fill(0)
    blank = image.copy()
    with QPainter(image) as painter:
        write(painter, QRectF(0, 0, 180, 100), [(text, "")], 38, 700)
    assert image != blank and image.copy(183, 0, 200, 100) == blank.copy(183, 0, 200, 100)


def test_the_score_is_whole_however_crowded_the_head_is(duel, letters):
    tv = Television(duel.game, "red")
    look, score = tv.spectator.look(), (Chip("Blue took 11 wounds"), Chip("Red took 17 wounds"))
    view = replace(look.view, title="A long title " * 9, scene=replace(look.view.scene, status=score))
    tv.show.take(replace(look, view=view))
    tv.show.post(Bill("12 min left", "Next game 14:30", "3 seats free"))
    assert all(chip.text in written(tv.show, letters) for chip in score)


def test_a_card_gives_toughness_and_says_when_its_seat_is_free(duel, letters):
    show = Television(duel.game).show
    assert (written(show, letters).count("Toughness"), "seat free" in written(show, letters)) == (3, False)
    show.post(Bill(boarding=True))
    assert written(show, letters).count("seat free") == 1


def test_a_long_name_on_a_small_tile_is_broken_and_not_cut_to_initials(letters):
    game = load_scenario("hollywood/inside-the-base").start(random.Random(1))
    tv = Television(game)
    tv.show.take(replace(tv.spectator.look(), view=game.view()), tiled=True)
    assert "Captain America" in written(tv.show, letters)


def test_while_the_lead_is_settled_it_names_both_sides_and_then_the_one_that_must_roll():
    game = Scripted.scenario("hollywood/convoy-ambush")
    game.act("start")
    assert "Both sides. Who goes first?" in (tv := Television(game.game)).says
    game.game.prefer("typed-dice", game.state.sides)
    game.game.act(Command("roll-drop"))
    assert "Allies to\u00a0roll. Who goes first? Allies, roll this" in tv.look().says


def test_a_melee_is_called_as_a_fight_in_its_hex_with_the_number_needed():
    game = fight(p="para-squad C4", a="army-squad C5")
    game.adjust("a", fired=True, used=["own"])
    game.game.prefer("typed-dice", ["british"])
    tv = Television(game.game)
    game.prompt("move", "p", path=[centre("C5")])
    while game.game.waiting.request.name != "melee":
        game.game.answer(True)
    assert "roll these to fight" in tv.look(9).says and "They must add up to" in tv.says
    assert tv.token("p").at == centre("C5")


def test_a_counter_that_is_killed_and_leaves_the_scene_shows_as_a_casualty():
    tv = Television((game := fight(p="para-squad C4", a="army-squad C5")).game)
    game.move("p", "C5", dice=[8, 6, 1, 1])
    assert tv.look().show.performance.token("a").tracks[0].value == 2
    (fallen,) = (one for one in tv.after(LONGEST).show.performance.company() if one.id == "a")
    assert (fallen.out, fallen.tracks[0].value) == (True, 0)


def test_a_reveal_leaves_no_mark_on_an_attack(duel):
    tv = Television(duel.game)
    beats = Beat("shot", "anchor", "ember"), Beat("reveal", "brook"), Beat("result", text="A miss.")
    tv.show.take(replace(tv.spectator.look(), actions=(beats,)))
    assert "brook" in tv.after(1).show.performance.involved
    assert tv.after(9).show.performance.involved == ["anchor", "ember"]


def test_a_house_stands_until_the_mines_bring_it_down_and_that_is_not_forgotten():
    house = area("building", (14, 9), (22, 15), name="Farmhouse", material="wood")
    mines = (mine("pressure", x, 16, "satchel-charge") for x in (15, 18, 21))
    game = acting(foe("bo", 40, 40), zombie(40, 45), *mines, terrain=[house])
    for charge in game.state.all(Charge):
        game.adjust(charge.id, tripped=True)
    tv, moments = Television(game.game), []
    game.act("fire", "bo", target="zombie-1", dice=[1] * 6)
    show = tv.look().show.performance
    while tv.after(0.1).show.busy:
        if (act := show.timeline.current) and act.kind in ("blast", "collapse"):
            moments.append((act.kind, show.setting.scene.board.shapes[0].kind, show.caption))
    blast, collapse, *later = dict.fromkeys(moments)
    assert (blast[:2], collapse) == (("blast", "building"), ("collapse", "rubble", "The Farmhouse collapses!"))
    assert later and "The Farmhouse collapses: nobody is hurt." in tv.says


def test_the_console_plays_a_beat_after_its_paint_over_a_small_part_and_drops_it_at_the_next_change(console):
    driver = console("galilee/quick-demo")
    flourish, piece = driver.page.table.flourish, driver["anchor"]
    driver.session.act(Command("sync", piece.id, {"at": (piece.at[0] + 2, piece.at[1])}))
    driver.settle()
    assert not flourish.isVisible()
    flourish.catch_up()
    assert flourish.isVisible() and [beat.kind for beat in flourish.timeline.current.beats] == ["move"]
    canvas = driver.page.table.canvas
    assert flourish.geometry().contains(canvas.token_point(piece.id)) and flourish.width() < canvas.width() / 2
    flourish.advance(0.2)
    assert flourish.grab().toImage() != (flourish.advance(0.05) or flourish.grab().toImage())
    driver.session.select([piece.id])
    assert not flourish.isVisible()
