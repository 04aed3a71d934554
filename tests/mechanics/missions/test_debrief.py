"""A mission in the debrief."""

from umpire.host.reading import ReadOnlyGame


def debrief(game, audience="everyone"):
    return ReadOnlyGame(game.game).debrief(audience)


def moments(game, audience="everyone"):
    return [(one.title, one.text, one.side) for one in debrief(game, audience).moments]


def test_an_objectives_first_points_are_a_turning_point_for_those_who_know(mission):
    hold = {"side": "red", "hold": "yard", "each": "turn", "points": 2, "title": "The yard", "told": "red"}
    game = mission(objectives=[hold]).put("ash", (16, 16)).end_turn().end_turn()
    met = [("An objective is met", "The yard: 2 points to Red.", "red")]
    assert (moments(game, "red"), moments(game, "blue")) == (met, [])
    game.act("score-now")
    assert moments(game, "blue") == met


def test_an_event_is_a_turning_point_once_and_only_as_the_players_heard_of_it(mission):
    events = [
        {"title": "The dog", "when": "turn-end", "do": {"say": "A dog barks."}},
        {"title": "For my eyes", "when": {"button": "Now"}, "do": {"remind": "Feed the dog"}},
    ]
    game = mission(events=events).end_turn().end_turn()
    game.press("Now")
    assert moments(game) == [("A twist", "A dog barks.", None)]
    game.act("score-now")
    assert moments(game) == [("The dog", "A dog barks.", None)]


def test_a_player_whose_figure_got_away_is_still_in_the_story(mission):
    game = mission(objectives=[{"side": "red", "exit": "south-edge", "each": "piece"}])
    game.adjust("ash", player="Ann")
    game.put("ash", (5, 23)).act("score-now")
    story = debrief(game)
    told = [one.text for one in story.deeds if one.side == "red"]
    assert (told, story.credit) == (["Got away in turn 1."], "Well played, Ann.")


def test_a_rescue_is_told_from_its_terms_to_its_turning_points(mission):
    escort = {"side": "red", "escort": "alder", "to": "yard", "wins": True}
    game = mission({"alder": {"captive": True, "at": (8, 2)}, "cedar": {"arrives": 2}}, objectives=[escort])
    briefing = game.view("everyone").summary
    assert "must have a friend within 3″" in briefing and "freed when a friend ends an action in base" in briefing
    game.put("ash", (7, 2)).put("alder", (16, 16)).end_turn()

    def hints(audience):
        return sum("needs a friend within 3″" in one.text for one in game.view(audience).log)

    assert (hints("red"), hints("blue")) == (1, 0)
    game.put("ash", (16, 13.5))
    freed, arrived, away = moments(game)
    assert (freed[0], arrived[0]) == ("Set free", "Reinforcements") and "leaves the table at the Yard" in away[1]


def test_what_happens_as_a_turn_begins_is_dated_in_that_turn_and_what_ends_one_is_not(mission):
    events = [{"when": {"turn_begins": 3}, "do": {"say": "Dawn breaks."}}]
    game = mission({"cedar": {"arrives": 2}}, events=events).end_turn().end_turn()
    assert [(one.text, one.turn) for one in debrief(game).moments] == [("Cedar arrives.", 2), ("Dawn breaks.", 3)]
    hold = {"side": "red", "hold": "yard", "each": "turn"}
    game = mission(objectives=[hold]).put("ash", (16, 16)).end_turn()
    assert [one.turn for one in debrief(game).moments] == [1]
