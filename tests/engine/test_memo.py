"""Caching by identity."""

import random
from weakref import ref

from umpire.engine.state import Clock, Entity, Piece, Side, State, remembered, remembered_each, state_of


def test_a_result_is_kept_for_as_long_as_its_entity():
    badge = remembered(100)(lambda side: {side.name})
    side = Side(id="red", name="Red")
    kept = ref(badge(side))
    assert badge(side) is kept()
    del side
    assert kept() is None


def test_a_new_entity_never_gets_the_result_of_one_that_has_gone():
    name = remembered(100)(lambda side: side.name)
    assert [name(Side(id="red", name=str(number))) for number in range(50)] == [str(number) for number in range(50)]


def test_only_the_items_that_are_new_since_the_last_like_call_are_worked_on():
    worked = []

    @remembered_each(2)
    def greetings(side, word):
        worked.append(side.id)
        return f"{word} {side.name}" if side.name else None

    red, blue, green = Side(id="red", name="Red"), Side(id="blue", name="Blue"), Side(id="green", name="")
    assert greetings([red, blue, green], "Hail") == ["Hail Red", "Hail Blue", None]
    assert greetings([red], "Farewell") == ["Farewell Red"]
    worked.clear()
    assert greetings([red.but(name="Rose"), blue, green], "Hail") == ["Hail Rose", "Hail Blue", None]
    assert greetings([green, blue], "Hail") == [None, "Hail Blue"]
    assert worked == ["red"]


def test_only_the_last_calls_items_are_kept_and_no_new_one_gets_their_results():
    names, first = remembered_each(1)(lambda side: side.name), Side(id="red", name="Red")
    kept = ref(first)
    names([first])
    del first
    assert [names([Side(id="red", name=str(n))]) for n in range(50)] == [[str(n)] for n in range(50)]
    assert kept() is None


def test_a_large_state_tests_again_only_those_that_have_changed():
    tested = []

    def is_called(side, name):
        tested.append(side.id)
        return side.name == name

    before = State(Side(id=f"{number:03}", name="Red") for number in range(100))
    assert len(before.where(Side, is_called, "Red")) == 100 and not before.where(Side, is_called, "Blue")
    tested.clear()
    after = before.after({"007": before["007"].but(name="Blue")})
    assert after.where(Side, is_called, "Blue") == [after["007"]] and tested == ["007"]
    assert before.where(Side, is_called, "Blue") == []


def lists_of(state, kinds=(Entity, Piece, Side, Clock)):
    return [state.all(kind) for kind in kinds]


def any_entity(rng, id):
    return rng.choice((Piece, Side))(id=id, name=str(rng.random()), order=rng.randrange(3))


def test_a_state_that_is_derived_lists_what_a_new_one_would_and_leaves_the_old_one_alone():
    rng, state, entities = random.Random(1), State(), {}
    for _ in range(300):
        changes = {id: rng.choice((None, any_entity(rng, id))) for id in rng.sample("abcdefgh", 2)}
        old, was, state = state, State(entities.values()), state.after(changes)
        entities = {id: one for id, one in (entities | changes).items() if one}
        asked = rng.sample((Entity, Piece, Side, Clock), 2)
        assert lists_of(state, asked) == lists_of(State(entities.values()), asked)
        assert lists_of(old) == lists_of(was)


def test_a_state_made_from_the_last_one_holds_what_it_is_given_and_nothing_else():
    rng = random.Random(1)
    entities = [any_entity(rng, str(number)) for number in range(60)]
    for _ in range(200):
        for _ in range(rng.choice((0, 1, 2, 20))):
            entities[rng.randrange(60)] = any_entity(rng, str(rng.random()))
        given = [*entities[rng.randrange(3) :], *[any_entity(rng, entities[-1].id)] * (rng.random() < 0.2)]
        made = state_of(given, "test")
        assert made == State(given) and lists_of(made) == lists_of(State(given))
