"""A mission is written in the editor with pickers, and drawn on its table."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QPlainTextEdit

from tests.ui.editor.editing import Hand
from ui.editor.model import mission
from ui.editor.model.files import examples
from ui.editor.model.preview import Preview, preview_of
from ui.editor.model.work import Work
from umpire.mechanics.missions.script import Effect, Objective, Trigger
from umpire.storage.catalogue.loading import load_tables
from umpire.systems import SYSTEMS, system_named

READY = "Ready to play."


class Organiser(Hand):
    def pick(self, name, text):
        box = self.named(name, QComboBox)
        index = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0, [box.itemText(index) for index in range(box.count())]
        box.setCurrentIndex(index)
        box.activated.emit(index)
        return self.settle()


@pytest.fixture
def hand(window):
    """A Hollywood table with a commando, a captive and two of the enemy."""
    hand = Organiser(window).new("hollywood")
    pieces = [
        {"id": "phillips", "profile": "phillips", "side": "allies", "at": (10, 30)},
        {"id": "daria", "profile": "daria", "side": "allies", "at": (10, 20), "captive": True},
        {"id": "sentry", "profile": "hydra-agent", "side": "axis", "at": (30, 5)},
        {"id": "relief", "profile": "hydra-agent", "side": "axis", "at": (40, 5), "name": "Relief"},
    ]
    hand.page.work.edit(lambda: hand.scenario.but(pieces=pieces))
    return hand.tab("Mission")


def test_a_rescue_is_written_drawn_and_played(hand):
    hand.pick("Add an objective", "Escort").pick("Prize", "the game").pick("To", "Draw a new place")
    hand.stroke((5, 30), (15, 35)).type("Landing field")
    hand.press("Draw a route").tap((30, 5), (30, 15)).double_tap((20, 15))
    hand.pick("Add an event", "A captive is freed").pick("Add an effect", "Bring on").pick("Delay", "2 turns")
    hand.pick("Known to", "only Axis")
    made = hand.scenario
    assert made.objectives == (Objective(side="allies", escort="daria", to="landing-field", wins=True),)
    assert made.otherwise == "axis" and made.routes[0].through == ((30, 5), (30, 15), (20, 15))
    assert hand.page.canvas.preview.names.event(made.events[0]) == (
        "The first time that Daria is freed: after 2 turns, bring on Relief."
    )
    drawn = hand.page.canvas.preview
    assert [one.kind for one in drawn.scene.overlays] == ["area", "label", "line"] and drawn.tokens["relief"].ghost
    assert hand.status == READY
    hand.press("Play  ›")
    assert "escort Daria to Landing field, to win" in hand.window.session.view.summary


def test_a_mistake_is_shown_where_it_is_and_undone(hand):
    hand.pick("Add an event", "A turn ends").fill("Condition", "trun > 2")
    assert "did you mean 'turn'" in hand.status
    hand.pick("Add an objective", "Hold").tab("Scenario").press("Show")
    assert hand.named("Condition").text() == "trun > 2"
    hand.press("Undo").press("Undo")
    assert hand.status == READY and not hand.scenario.events[0].condition


def test_a_table_and_a_deck_are_made_and_renamed_with_whatever_uses_them(hand):
    hand.pick("Add a table", "A deck").press("Add a card").pick("Add a table", "A table").pick("Rolls 1-3", "1 to 5")
    hand.press("Add a row").press("Delete 6-8")
    hand.pick("Add an event", "A turn begins").pick("Add an effect", "Roll on").pick("Add an effect", "Draw")
    hand.page.mission.open(("tables", "table"))
    hand.settle().fill("Name", "Bad weather")
    assert hand.scenario.tables == {"bad-weather": {"1-8": (), "9": ()}} and len(hand.scenario.decks["deck"]) == 3
    assert hand.scenario.events[0].do == (Effect(roll="bad-weather"), Effect(draw="deck")) and hand.status == READY


def test_places_and_routes_on_a_hex_map_are_made_of_hexes(window):
    hand = Organiser(window).new("falklands").tab("Forces")
    hand.recruit(hand.named("Catalogue").item(0).text()).tap("B2").tab("Mission")
    hand.press("Draw a place").stroke("C3", "D4").press("Draw a route").tap("B2").double_tap("F5")
    assert "C3" in hand.scenario.places[0].hexes and hand.scenario.routes[0].through == ("b2", "f5")
    assert not hand.page.canvas.preview.fault


def previewed(scenario):
    system = system_named(scenario.system)
    return preview_of(Work(system, load_tables(system), scenario), Preview())


@pytest.mark.parametrize("system_id", SYSTEMS)
def test_every_sentence_on_a_menu_starts_as_one_that_can_be_played(qapp, system_id):
    scenario = examples(system_id)[0].but(tables={"luck": {"1": (), "2": ()}}, decks={"fate": {"Calm": ()}})
    names = previewed(scenario).names
    effects = [mission.new_sentence(names, Effect, verb) for verb in mission.verbs(names, Effect)]
    objectives = [mission.new_objective(names, verb) for verb in mission.verbs(names, Objective)]
    events = [mission.new_event(names, verb).but(do=effects) for verb in mission.verbs(names, Trigger)]
    assert len(effects) > 12 and previewed(scenario.but(objectives=objectives, events=events)).fault == ""


@pytest.mark.parametrize("system_id", SYSTEMS)
def test_the_games_own_scenarios_are_ready(qapp, system_id):
    assert {previewed(one).advice for one in examples(system_id)} == {""}


@pytest.mark.parametrize(
    ("system_id", "change", "doubt"),
    [
        ("hollywood", {"guard": True}, "“Guard” means nothing to Sergeant Phillips"),
        ("hollywood", {"facing": 90}, "has no facing"),
        ("galilee", {"level": 7}, "is set on level 7, but the game would start it on level"),
        ("falklands", {"buttoned": True}, "“Buttoned” means nothing"),
        ("steelrift", {"leader": True}, "“Leader” means nothing"),
        ("mines", {"arrives": 99}, "after the game is over"),
    ],
)
def test_nothing_that_the_game_would_ignore_or_change_is_called_ready(qapp, system_id, change, doubt):
    scenario = examples(system_id)[0]
    found = previewed(scenario.but(pieces=[scenario.pieces[0].but(**change), *scenario.pieces[1:]]))
    assert doubt in found.advice and found.where == ("pieces", 0)


def test_a_special_rule_is_written_given_and_played(hand):
    hand.press("Add a rule").type("Poacher")
    assert "given to nobody" in hand.status
    hand.pick("Give it to", "Sergeant Phillips").pick("Give it to", "any Hydra Agent").pick("Give it to", "Daria")
    hand.press("Take it from Daria").pick("Kind of roll", "rolls to hit").pick("Modifier", "+2")
    hand.named("Re-roll a failure", QCheckBox).click()
    hand.settle()
    hand.named("What the rule says", QPlainTextEdit).setPlainText("Never caught.")
    [rule] = hand.settle().scenario.special_rules
    assert (rule.who, rule.profiles, hand.status) == (("phillips",), ("hydra-agent",), READY)
    hand.press("Play  ›")
    [token] = [one for one in hand.window.session.view.scene.tokens if one.id == "relief"]
    assert token.notes[-1] == "Poacher. Never caught. Rolls to hit: +2, and re-roll a failure."


def test_an_alarm_that_nobody_can_raise_is_not_ready_and_its_reinforcement_is_marked(hand):
    pieces = [one.but(guard=one.id == "sentry") for one in hand.scenario.pieces]
    hand.page.work.edit(lambda: hand.scenario.but(stealth=True, pieces=pieces))
    hand.settle().pick("Add an event", "The alarm is raised").pick("Add an effect", "Bring on")
    assert hand.status.startswith("Only an Axis Leader") and "When the alarm is raised: bring on Relief" in hand.status
    drawn = hand.page.canvas.preview
    assert [one.points[0] for one in drawn.scene.overlays if one.kind == "cone"] == [(30, 5)]
    assert [one.text for one in drawn.tokens["relief"].chips] == ["reinforcement"]


def test_a_special_rule_is_added_from_the_selected_figure(hand):
    hand.tap((10, 30)).tab("Selected").press("Add a special rule").type("Ace")
    assert [(one.name, one.who) for one in hand.scenario.special_rules] == [("Ace", ("phillips",))]


@pytest.mark.parametrize(
    ("squads", "brought"),
    [({}, "relief"), ({"relief": "Lorry"}, "lorry"), ({"relief": "All", "daria": "All"}, "relief")],
)
def test_bring_on_starts_with_nobody_who_has_a_part_already(hand, squads, brought):
    pieces = [
        {"id": "relief", "profile": "hydra-agent", "side": "axis", "at": (20, 5)},
        {"id": "sentry", "profile": "hydra-agent", "side": "axis", "at": (10, 5)},
        {"id": "daria", "profile": "daria", "side": "allies", "at": (10, 20), "captive": True},
    ]
    scenario = hand.scenario.but(
        pieces=[one | {"squad": squads.get(one["id"], "")} for one in pieces],
        routes=[{"who": "sentry", "through": [(10, 10)]}],
    )
    assert mission.new_sentence(previewed(scenario).names, Effect, "arrive").arrive == (brought,)


def test_a_special_rule_is_offered_only_the_rolls_that_its_figures_make(hand):
    pieces = [one.but(guard=one.id == "sentry") for one in hand.scenario.pieces]
    hand.page.work.edit(lambda: hand.scenario.but(stealth=True, pieces=pieces))
    hand.settle().press("Add a rule").pick("Give it to", "Sergeant Phillips")
    assert hand.named("Kind of roll", QComboBox).findText("reaction rolls") < 0
    hand.pick("Give it to", "every Axis").pick("Kind of roll", "reaction rolls")
    assert "Nobody who has" not in hand.status
    hand.press("Take it from every Axis")
    assert hand.status == "Nobody who has “New rule” makes reaction rolls, so it does nothing."


def test_a_piece_is_given_an_id_and_whatever_named_it_follows(hand):
    def naming(id):
        watch = {"when": {"out": [id, "relief"]}, "if": f"value('{id}', 'wounds') < 1", "do": {"remove": id}}
        pieces = [one.but(id=id) if one.at == (30, 5) else one for one in start.pieces]
        return start.but(
            pieces=pieces,
            victory={"goal": "escape", "quarry": id, "exits": ["east"]},
            routes=[{"who": id, "through": [(30, 9)]}],
            special_rules=[{"name": "sentry", "who": id}],
            objectives=[{"side": "allies", "destroy": id}],
            events=[watch],
        )

    start = hand.scenario
    hand.page.work.edit(lambda: naming("sentry"))
    hand.settle().tap((30, 5)).fill("Id", "relief")
    assert hand.status == "Not changed. Something else has the id relief."
    hand.named("Id").setFocus()
    hand.key("Ctrl+A").type("Gate keeper").press("Save")
    assert hand.scenario == naming("gate-keeper") and hand.page.work.selection == "gate-keeper"
