from typing import Literal

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import Field

from umpire.engine.state import Point, Record
from umpire.engine.state.scenario import Id
from umpire.storage.formats.reading import read_model
from umpire.storage.formats.writing import write_model, yaml_of


class Gun(Record):
    kind: Id
    long_range: float | None = 12
    class_: Literal["light", "heavy"] = Field("light", alias="class")


class Tank(Record):
    name: str
    crew: int = 3
    open_top: bool = False
    route: tuple[Point, ...] = ()
    guns: tuple[Gun, ...] = ()
    notes: dict[str, str] = Field(default_factory=dict)


TEXT = st.text() | st.sampled_from(["null", "~", "no", "3:1", "", " a ", "a\n b\n\n", "a\x85b", "# x", "- a", "<<"])
LENGTH = st.floats(-1e9, 1e9)
GUNS = st.builds(lambda reach: Gun.model_validate({"kind": "mg-34", "long_range": reach}), st.none() | LENGTH)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=120)
@given(TEXT, st.lists(st.tuples(LENGTH, LENGTH), max_size=3), st.lists(GUNS, max_size=2), st.dictionaries(TEXT, TEXT))
def test_whatever_is_written_reads_back_equal(tmp_path, name, route, guns, notes):
    tank = Tank(name=name, route=route, guns=guns, notes=notes)
    write_model(tmp_path / "tank.yaml", tank)
    assert read_model(tmp_path / "tank.yaml", Tank) == tank


def test_it_reads_as_a_person_would_have_typed_it():
    gun = Gun.model_validate({"kind": "mg-34", "long_range": None, "class": "heavy"})
    tank = Tank(name="Königstiger", open_top=True, route=[(1, 2.5), (3, 4)], guns=[gun])
    assert yaml_of(tank, {"document": "tank"}).splitlines() == [
        "document: tank",
        "name: Königstiger",
        "open-top: true",
        "route: [[1, 2.5], [3, 4]]",
        "guns:",
        "- {kind: mg-34, long-range: null, class: heavy}",
    ]
