"""Packs, and house rules that belong to one scenario."""

import base64
import io
import json
import random
import zipfile

import pytest

from ui.cli import main
from umpire.engine.errors import BadInput
from umpire.engine.state import Tables
from umpire.storage import folders
from umpire.storage.catalogue import shelving
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.loading import load_rules, load_scenario, load_tables
from umpire.storage.catalogue.packs import add_pack, offered, write_pack
from umpire.storage.checking import check_file
from umpire.storage.formats.archives import files_in, zipped
from umpire.storage.formats.problems import BadFile
from umpire.storage.games.campaigns import standings, start_fixture
from umpire.storage.games.files import keep, open_game
from umpire.systems import CAMPAIGN, SYSTEMS, system_named

DOT = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
RAID = """\
system: hollywood
title: Night raid
sides: [{id: allies, name: Allies}, {id: axis, name: Axis}]
table: {width: 24, height: 24, picture: ground.png}
pieces:
  - {id: zed, profile: zed, side: allies, at: [2, 2]}
  - {id: guard, profile: hydra-agent, side: axis, at: [20, 20]}
house-rules:
  Weapons:
    Longbow: {Range: 30"}
"""
SAGA = """\
system: hollywood-campaign
title: Our saga
sides: [{id: allies, name: Allies}, {id: axis, name: Axis}]
missions: [{scenario: raid, title: The raid}]
house-rules: {weapons: {longbow: {range: 3, strength: 9}}}
"""


def club_file(name, text):
    (path := folders.club() / "hollywood" / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def everything_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def raid():
    """A club's scenario, with a picture, a character of the club's own, a club's house rule and one of its own."""
    agent = (
        load_tables(system_named("hollywood"))
        .profiles["hydra-agent"]
        .model_dump(mode="json", exclude={"mark", "marks"})
    )
    club_file("profiles.yaml", json.dumps({"zed": agent | {"name": "Zed", "side": "allies"}}))
    club_file("weapons.yaml", "luger: {strength: 5}\nlongbow: {range: 20}\n")
    club_file("scenarios/ground.png", DOT)
    return club_file("scenarios/raid.yaml", RAID)


@pytest.fixture
def sent(raid, tmp_path, monkeypatch):
    """Packs something, and goes to a friend's empty club folder."""

    def send(name="hollywood/raid"):
        write_pack(path := tmp_path / "sent.umpirepack", load_scenario(name))
        monkeypatch.setenv("UMPIRE_HOME", str(tmp_path / "friend"))
        return path

    return send


def repacked(path, **changes):
    files = files_in(path) | {name.replace("_", "."): text.encode() for name, text in changes.items()}
    path.write_bytes(zipped({name: data for name, data in files.items() if data}))
    return path


def test_a_scenarios_house_rules_lie_over_the_clubs_and_reach_no_other(raid):
    weapons = load_scenario(raid).start().state.one(Tables).weapons
    assert (weapons["longbow"].range, weapons["longbow"].mark_of("range"), weapons["luger"].strength) == (
        30,
        "house",
        5,
    )
    assert load_scenario("hollywood/sentry-post").tables().weapons["longbow"].range == 20


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Weapons", "Wepons", 9, "did you mean 'weapons'"),
        ("Range", "Rang", 10, "did you mean 'range'"),
        ('30"', "-1", 10, "or more"),
    ],
)
def test_a_fault_in_a_scenarios_house_rules_has_its_line(raid, old, new, line, cause):
    raid.write_text(RAID.replace(old, new))
    with pytest.raises(BadFile, match=f"raid.yaml, line {line}: .*{cause}"):
        check_file(raid)


def test_a_pack_plays_at_a_friends_as_it_did_at_home_whatever_his_house_rules(raid, sent):
    at_home, pack = load_scenario(raid).start(random.Random(1)).state, sent()
    club_file("weapons.yaml", "knife: {strength: 7}\nluger: {strength: 1}\n")
    away = load_scenario(pack).start(random.Random(1)).state
    assert [away[id] for id in ("tables", "terrain", "zed")] == [at_home[id] for id in ("tables", "terrain", "zed")]
    assert base64.b64decode(load_scenario(pack).scenario.table.picture) == DOT


@pytest.mark.parametrize("system", [*SYSTEMS, "hollywood" + CAMPAIGN, "steelrift" + CAMPAIGN])
def test_every_game_and_campaign_can_be_packed(system, tmp_path):
    loaded = load_scenario(min(scenario_paths(system).values(), key=lambda path: path.stat().st_size))
    write_pack(path := tmp_path / "one.umpirepack", loaded)
    assert load_scenario(path).scenario == loaded.scenario.but(club_rules=False)
    assert loaded.scenario.title in check_file(path)


def test_adding_a_pack_adds_one_file_and_hides_no_other_scenario(sent):
    pack = sent()
    club_file("weapons.yaml", "luger: {strength: 1}\n"), club_file("scenarios/night-raid.yaml", "mine")
    before, preview = everything_in(folders.home()), offered(pack)
    assert [*map(str, preview.changes)] == ["Zed: new", "Longbow: range 30, not 18", "Luger: strength 5, not 4"]
    added = add_pack(preview)
    assert everything_in(folders.home()) == before | {
        "data/hollywood/scenarios/night-raid-2.umpirepack": pack.read_bytes()
    }
    assert load_scenario("hollywood/night-raid-2").scenario.title == "Night raid"
    assert add_pack(offered(pack)) == added


def test_a_new_version_replaces_the_old_only_when_asked(sent):
    first = add_pack(offered(pack := sent()))
    newer = offered(repacked(pack, raid_yaml=files_in(pack)["raid.yaml"].decode() + "turns: 7\n"))
    assert add_pack(newer) != first and load_scenario(first).scenario.turns is None
    assert add_pack(newer, replacing=True) == first and load_scenario(first).scenario.turns == 7
    assert [load_scenario(one).scenario.turns for one in (folders.home() / "deleted").rglob("*.umpirepack")] == [None]


def test_a_packed_campaign_plays_its_own_scenarios_and_rules_after_the_pack_is_gone(sent, tmp_path):
    club_file("campaigns/saga.yaml", SAGA)
    pack = sent("hollywood-campaign/saga")
    keep(load_scenario(pack).start(), tmp_path / "saga.umpire").close()
    pack.unlink()
    game = start_fixture(campaign := open_game(tmp_path / "saga.umpire"), standings(campaign)[0].fixture)
    game.close(), campaign.close()
    weapons = game.state.one(Tables).weapons
    assert (game.state["zed"].name, weapons["luger"].strength) == ("Zed", 5)
    assert (weapons["longbow"].range, weapons["longbow"].strength) == (30, 9)


@pytest.fixture
def league(tmp_path):
    """A packed campaign whose one battlefield has a picture."""
    fields = load_scenario("steelrift-campaign/club-campaign").scenario.model_dump(mode="json", by_alias=True)
    fields["battlefields"] = [{"width": 36, "height": 36, "picture": "ground.png"}]
    (folder := tmp_path / "steelrift").mkdir()
    (folder / "league.yaml").write_text(json.dumps(fields)), (folder / "ground.png").write_bytes(DOT)
    write_pack(pack := tmp_path / "league.umpirepack", load_scenario(folder / "league.yaml"))
    return pack


def test_the_picture_of_a_campaigns_battlefield_travels(league):
    assert DOT in files_in(league).values()
    [battlefield] = load_scenario(league).start().state["season"].battlefields
    assert base64.b64decode(battlefield.picture) == DOT


def test_the_picture_of_a_packed_battlefield_is_not_looked_for_outside(league):
    league.write_bytes(zipped({name: data for name, data in files_in(league).items() if data != DOT}))
    with pytest.raises(BadFile, match="not in the pack"):
        load_scenario(league)


def test_nothing_that_a_pack_names_is_looked_for_outside_it(sent, tmp_path):
    club_file("campaigns/saga.yaml", SAGA)
    pack = sent("hollywood-campaign/saga")
    whole = pack.read_bytes()
    (tmp_path / "saga-game-1.png").write_bytes(DOT), (tmp_path / "beside.yaml").write_text(RAID)
    for changes in (
        {"saga-game-1_png": ""},
        {"pack_yaml": "opens: beside.yaml"},
        {"pack_yaml": f"opens: {tmp_path / 'beside.yaml'}"},
        {"saga_yaml": SAGA.replace("scenario: raid", "scenario: sentry-post")},
    ):
        pack.write_bytes(whole)
        with pytest.raises(BadFile, match="not in the pack"):
            check_file(repacked(pack, **changes))


@pytest.mark.parametrize("name", ["../up.yaml", "/top.yaml", "a/../../up.yaml", "C:\\drive.yaml", "..\\up.yaml"])
def test_a_pack_with_a_path_that_leads_out_is_refused(sent, name):
    pack = sent()
    pack.write_bytes(zipped(files_in(pack) | {name: b"x"}))
    with pytest.raises(BadFile, match="outside the pack"):
        offered(pack)


def test_a_pack_is_capped_by_what_it_unpacks_to_even_if_it_understates_that(sent, monkeypatch):
    pack = repacked(sent(), padding_txt=" " * 300_000)
    monkeypatch.setattr("umpire.storage.formats.archives.MOST_UNPACKED", 200_000)
    with pytest.raises(BadFile, match="unpacked, it is larger"):
        check_file(pack)
    pack.write_bytes(pack.read_bytes().replace((300_000).to_bytes(4, "little"), (9).to_bytes(4, "little")))
    with pytest.raises(BadFile, match="damaged"):
        check_file(pack)


def test_a_pack_that_was_zipped_again_on_a_mac_still_opens(sent):
    pack, out = sent(), io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.mkdir("Raid")
        for name, data in files_in(pack).items():
            archive.writestr(f"Raid/{name.upper()}", data), archive.writestr(f"__MACOSX/Raid/._{name}", b"\0")
    pack.write_bytes(out.getvalue())
    assert "Night raid" in check_file(pack)


def test_a_damaged_pack_is_used_or_refused_in_words(sent):
    whole, rng, refused = (pack := sent()).read_bytes(), random.Random(5), 0
    for _ in range(400):
        data = bytearray(whole[: rng.choice([len(whole)] * 9 + [rng.randrange(1, len(whole))])])
        data[rng.randrange(len(data))] = rng.randrange(256)
        pack.write_bytes(data)
        try:
            assert load_scenario(pack).scenario.title == "Night raid"
        except BadFile:
            refused += 1
    assert refused > 200


def test_a_newer_pack_and_a_fault_inside_one_are_named(sent):
    pack = sent()
    with pytest.raises(BadFile, match=r"sent.umpirepack.raid.yaml, line 2: unknown key 'titel'"):
        check_file(repacked(pack, raid_yaml=RAID.replace("title", "titel")))
    with pytest.raises(BadFile, match="newer version"):
        check_file(repacked(pack, pack_yaml="format: 2"))


def test_the_command_packs_only_what_can_be_played_and_its_pack_serves_as_a_scenario(raid, tmp_path, capsys):
    pack = str(tmp_path / "raid.umpirepack")
    assert main(["pack", "hollywood/raid", "-o", pack]) == main(["check", pack]) == 0
    assert main(["pack", pack, "-o", str(again := tmp_path / "raid" / "raid.umpirepack")]) == 0
    assert files_in(again) == files_in(tmp_path / "raid.umpirepack")
    raid.write_text(RAID.replace("profile: zed", "profile: nobody"))
    assert main(["pack", str(raid), "-o", str(tmp_path / "bad.umpirepack")]) == 2
    assert "nobody" in capsys.readouterr().err and not (tmp_path / "bad.umpirepack").exists()


def test_renaming_keeps_comments_and_the_name_that_a_campaign_knows(raid):
    raid.write_text(f"# For the open day.\n{RAID}")
    moved = shelving.rename(raid, "Château raid")
    assert (moved.name, raid.exists()) == ("chateau-raid.yaml", False)
    assert moved.read_text().startswith("# For the open day.\n") and "{range: 30}" in moved.read_text()
    club_file("campaigns/saga.yaml", SAGA.replace("scenario: raid", "scenario: chateau-raid"))
    assert (
        shelving.rename(moved, "Dawn raid") == moved
        and load_scenario(moved).start().view("umpire").title == "Dawn raid"
    )
    with pytest.raises(BadInput, match="played in “Our saga”"):
        shelving.delete(moved)


def test_a_deleted_scenario_is_kept_aside(raid):
    first = shelving.delete(raid)
    second = shelving.delete(club_file("scenarios/raid.yaml", "another"))
    assert (first.read_text(), second.read_text()) == (RAID, "another")
    assert "hollywood/raid" not in scenario_paths("hollywood")


def test_a_clubs_rule_reference_adds_and_replaces_and_a_broken_one_says_so():
    system = system_named("hollywood")
    shipped = load_rules(system)
    first = next(iter(shipped))
    rule = "- {{id: {}, title: Ours, text: As we play it., mark: house}}\n"
    club_file("rules.yaml", rule.format(first) + rule.format("tea"))
    assert [*load_rules(system)] == [*shipped, "tea"] and load_rules(system)[first].text == "As we play it."
    club_file("rules.yaml", "- {id: tea}")
    fault, *rest = load_rules(system).values()
    assert "rules.yaml, line 1" in fault.text and rest == list(shipped.values())
