"""Harmed files are used, or refused in words that name them. `UMPIRE_LONG=N` tries N times as many."""

import base64
import json
import random
import sqlite3
import struct
from contextlib import closing, contextmanager, suppress

import pytest

from tests.conformance.cases import DISTINCT, LONG, Case, scenarios_of, smallest_of
from tests.conformance.playing import Play
from tests.faults.mangling import mangled_bytes, mangled_data, mangled_text
from ui.cli import main
from umpire.engine.errors import BadInput, RuleError, StorageError
from umpire.engine.rules import Command
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.storage import folders
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.house_rules import HouseTable
from umpire.storage.catalogue.loading import load_tables, table_file, table_names
from umpire.storage.checking import check_file
from umpire.storage.games.files import keep, open_game
from umpire.storage.games.rescue import sound_game
from umpire.storage.games.summaries import summary_of
from umpire.systems import SYSTEMS, system_named

PICTURE = base64.b64encode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 700, 700)).decode()
CORNERS = [{"x": x, "y": y} for x, y in ((1, 1), (8, 1), (8, 8), (1, 8), (1, 3))]
MAP = {
    "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 10, "y": 10}, "pixels_per_grid": 70},
    "line_of_sight": [CORNERS],
    "objects_line_of_sight": [CORNERS[:2]],
    "portals": [{"bounds": [CORNERS[0], CORNERS[-1]], "closed": True}],
    "image": PICTURE,
}


def tries(count, name):
    return [random.Random(f"{name}/{number}") for number in range(count * (LONG or 1))]


@contextmanager
def used_or_refused(path):
    """A rule that fell over is no refusal, though it reaches the user as a message."""
    try:
        yield
    except BadInput as error:
        assert str(path) in str(error)
        assert not isinstance(error.__cause__, RuleError), error.__cause__


@pytest.mark.parametrize("system_id", DISTINCT)
def test_scenarios(system_id, tmp_path):
    path = tmp_path / "harmed.yaml"
    for rng in tries(12, system_id):
        text = scenario_paths(system_id)[rng.choice(scenarios_of(system_id))].read_text("utf-8")
        path.write_text(mangled_text(text, rng), "utf-8")
        with used_or_refused(path):
            assert check_file(path)


@pytest.mark.parametrize("system_id", SYSTEMS)
def test_house_rules(system_id):
    system, case = system_named(system_id), Case(smallest_of(system_id))
    for rng in tries(8, system_id):
        name = rng.choice(table_names(system))
        path = table_file(folders.club(), system, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(mangled_text(table_file(folders.shipped(), system, name).read_text("utf-8"), rng), "utf-8")
        with used_or_refused(".yaml"):
            assert check_file(path) and case.start().view(focus=(), log=0)
        path.unlink()


@pytest.mark.parametrize("system_id", SYSTEMS)
def test_spreadsheets(system_id, tmp_path):
    system, path = system_named(system_id), tmp_path / "harmed.csv"
    tables = load_tables(system)
    for rng in tries(12, system_id):
        table = HouseTable(system, rng.choice(table_names(system)))
        table.export(tables, path)
        data = mangled_text(path.read_text("utf-8"), rng).encode(rng.choice(["utf-8", "utf-16"]))
        path.write_bytes(mangled_bytes(data, rng) if data and rng.random() < 0.2 else data)
        with used_or_refused(path):
            assert table.rows(table.imported(tables, path))


def test_maps(tmp_path, capsys):
    path, out = tmp_path / "harmed.dd2vtt", tmp_path / "table.yaml"
    for rng in tries(50, "maps"):
        text = json.dumps(mangled_data(MAP, rng)) if rng.random() < 0.6 else mangled_text(json.dumps(MAP), rng)
        path.write_text(text, "utf-8")
        status, said = main(["import-map", str(path), "-o", str(out)]), capsys.readouterr().err
        assert (status == 0 and check_file(out)) or (status == 2 and str(path) in said), said


def harm_a_row(path, rng):
    columns = [("parts", "body")] * 5 + [
        ("steps", "body"),
        ("steps", "undo"),
        ("steps", "parent"),
        ("steps", "format"),
        ("preferences", "value"),
    ]
    table, column = rng.choice(columns + [("game", one) for one in ("head", "tip", "pending", "pending", "revision")])
    with closing(sqlite3.connect(path)) as connection, connection:
        row, value = rng.choice(connection.execute(f"SELECT rowid, {column} FROM {table}").fetchall())
        harmed = json.dumps(mangled_data(json.loads(value) if isinstance(value, str) else value, rng))
        connection.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (harmed, row))


@pytest.mark.parametrize("system_id", DISTINCT)
def test_game_files(system_id, tmp_path):
    case, path = Case(smallest_of(system_id)), tmp_path / "harmed.umpire"
    play = Play(case.start(), case.rng("players"))
    play.on(8), play.game.prefer("typed-dice", ["umpire"])
    any(play.game.waiting or not play.game.act(Command(one.action, one.actor)) for one in play.game.view().offers)
    keep(play.game, path).close()
    whole = path.read_bytes()
    for rng in tries(10, system_id):
        path.write_bytes(whole)
        harm_a_row(path, rng) if rng.random() < 0.6 else path.write_bytes(mangled_bytes(whole, rng))
        for read in (summary_of, check_file):
            with used_or_refused(path):
                assert read(path)
        with used_or_refused(path), closing(sound_game(path, open_game)) as game, suppress(StorageError):
            assert game.view(UMPIRE, focus=()).json() and game.view(EVERYONE, focus=()).json()
            game.undo(), game.undo(), game.redo(), game.act(Command("free-roll"))
