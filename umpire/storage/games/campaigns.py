"""A campaign and its games are separate files. Each holds a link to the other, so either can be put away for weeks."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from umpire.debrief.debrief import debrief_of
from umpire.engine.commands.campaigns import result_command
from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.game import Game
from umpire.engine.rules import Fixture
from umpire.engine.rules.driver import Outcome
from umpire.engine.state import EVERYONE, Setup
from umpire.engine.words import listed
from umpire.storage import folders
from umpire.storage.catalogue.loading import OWN_GAMES, OwnGames, fixture_scenario, folder_name
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.reading import Reader
from umpire.storage.games.connecting import SUFFIX
from umpire.storage.games.copies import furthest_on
from umpire.storage.games.database import GameFile
from umpire.storage.games.files import free_name, keep, open_game, read_game
from umpire.storage.games.summaries import Summary, summary_of

CAMPAIGN_LINK = "campaign"
"""A game's preference: its campaign's `file` and `identity`, and its `fixture` with that fixture's `terms`."""
GAME_LINKS = "fixtures"
"""A campaign's preference: for each fixture, the `file`, `identity` and `terms` of the game last started for it."""


@dataclass(frozen=True, slots=True)
class Standing:
    """A fixture, and its game if one was started and can be found.

    That game is `outdated` if the campaign has since changed what it asks for, as after an Undo. If copies of it
    have `parted`, it is the one last played.
    """

    fixture: Fixture
    game: Summary | None = None
    outdated: bool = False
    lost: bool = False
    parted: bool = False


class Parted(BadInput):
    """Copies of a campaign have gone different ways, and only the umpire can say which counts."""

    def __init__(self, copies: Sequence[Summary]) -> None:
        names = listed(str(one.path) for one in copies)
        super().__init__(f"This game's campaign has gone different ways in {names}. Take the result into one of them.")
        self.copies = copies


def standings(campaign: Game, also: Sequence[Path] = ()) -> list[Standing]:
    """`also` are more files that may be copies of its games, such as those that were opened lately."""
    rules = campaign.system.campaign
    found = []
    for fixture in rules.fixtures(campaign.state) if rules and not campaign.state.clock.over else ():
        link = _mapping(_mapping(campaign.preferences.get(GAME_LINKS)).get(fixture.id))
        if not link or f"counted-{link.get('identity')}" in campaign.state:
            found.append(Standing(fixture))
        else:
            copies = _followed(link, _file(campaign).path, also)
            game = copies[0] if copies else None
            outdated = game is not None and _outdated(link, fixture, game.path)
            found.append(Standing(fixture, game, outdated, not game, len(copies) > 1))
    return found


def start_fixture(campaign: Game, fixture: Fixture) -> Game:
    """A new game for a fixture, stored in the club's folder. Close it when done."""
    brought = Reader((own := _file(campaign)).path).validated(OwnGames, campaign.preferences.get(OWN_GAMES, {}))
    loaded = fixture_scenario(campaign.system, fixture, brought)
    game = loaded.start()
    game.prefer(CAMPAIGN_LINK, _link(own, fixture) | {"fixture": fixture.id})
    keep(game, free_name(folders.games(), f"{own.path.stem}-{loaded.id.partition('/')[2]}"))
    with ExitStack() as undo:
        undo.callback(game.close)
        links = _mapping(campaign.preferences.get(GAME_LINKS))
        campaign.prefer(GAME_LINKS, {**links, fixture.id: _link(_file(game), fixture)})
        undo.pop_all()
    return game


def take_result(campaign: Game, fixture: Fixture, path: Path) -> Outcome:
    """Takes in the finished game at `path`. The campaign refuses a game that it has counted, or any copy of it."""
    game, rules = read_game(path), campaign.system.campaign
    setup, link = game.state.one(Setup), _mapping(game.preferences.get(CAMPAIGN_LINK))
    identity = summary_of(path).identity
    if rules is None or game.system.id != folder_name(campaign.system):
        raise bad_file(path, "this is not a game of the kind that this campaign plays")
    if not game.state.clock.over:
        raise bad_file(path, "this game is not over. Play it to its end, or use Score now")
    if f"counted-{identity}" in campaign.state:
        raise bad_file(path, "the campaign has already counted this game")
    if link.get("identity") == _file(campaign).identity and link.get("fixture") != fixture.id:
        raise bad_file(path, f"this is another of the campaign's games, not “{fixture.title}”")
    if not _is_of_its_scenario(game, fixture):
        raise bad_file(path, f"this is a game of “{setup.title}”, and the campaign is waiting for “{fixture.title}”")
    try:
        summary = to_jsonable_python(rules.summarise(game.state))
    except (LookupError, ValueError, StopIteration) as error:
        raise bad_file(path, "this game lacks something that the campaign needs from it") from error
    story = debrief_of(game.system, game.history, game.state, EVERYONE).in_brief
    return campaign.act(result_command(fixture.id, identity, summary, story))


def open_campaign(game: Game, also: Iterable[Path] = ()) -> Game:
    """The campaign that a game was started from, in the copy that is furthest on. Close it when done."""
    link = _mapping(game.preferences.get(CAMPAIGN_LINK))
    copies = _followed(link, _file(game).path, also)
    if len(copies) > 1:
        raise Parted(copies)
    if copies:
        return open_game(copies[0].path)
    raise BadInput(
        f"This game's campaign is no longer at {link.get('file')}. Open the campaign, and take the result from a file."
    )


def hand_in(campaign: Game, game: Game) -> Outcome | None:
    """Takes in a game that was started from this campaign. None if it is counted already."""
    own, link = _file(game), _mapping(game.preferences.get(CAMPAIGN_LINK))
    if f"counted-{own.identity}" in campaign.state:
        return None
    fixture = next((one.fixture for one in standings(campaign) if one.fixture.id == link.get("fixture")), None)
    if fixture is None:
        raise BadInput("The campaign is no longer waiting for this game, so its result was not taken in.")
    if _outdated(link, fixture, own.path):
        raise BadInput("The campaign has changed since this game was set up. Take its result in only if it stands.")
    return take_result(campaign, fixture, own.path)


def _file(game: Game) -> GameFile:
    if not isinstance(game.store, GameFile):
        raise BadInput("This game has not been stored in a file.")
    return game.store


def _mapping(value: Any) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


def _terms(fixture: Fixture) -> str:
    text = json.dumps(to_jsonable_python([fixture.scenario, dict(fixture.changes)]), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _outdated(link: Mapping[str, Any], fixture: Fixture, path: Path) -> bool:
    """Another version words the same terms differently, so when they differ the game's own set-up decides."""
    if link.get("terms") == _terms(fixture):
        return False
    try:
        game = read_game(path)
        began = game.system.scenario.model_validate(game.history.line[0].account.command.args["scenario"])
        was, now = (one.model_dump(exclude={"table": {"picture"}}) for one in (began, began.but(**fixture.changes)))
    except (UmpireError, ValueError, LookupError):
        return True
    return was != now or not _is_of_its_scenario(game, fixture)


def _is_of_its_scenario(game: Game, fixture: Fixture) -> bool:
    return game.state.one(Setup).scenario.rpartition("/")[2] == fixture.scenario.rpartition("/")[2]


def _link(to: GameFile, fixture: Fixture) -> dict[str, str]:
    return {"file": str(to.path.resolve()), "identity": to.identity, "terms": _terms(fixture)}


def _followed(link: Mapping[str, Any], origin: Path, also: Iterable[Path]) -> list[Summary]:
    """A file that has been moved, renamed or copied is known by its identity."""
    places = _places(Path(str(link.get("file", "")).replace("\\", "/")), origin)
    return furthest_on(str(link.get("identity")), [*places, *also])


def _places(path: Path, origin: Path) -> Iterator[Path]:
    """Beside the file that links to it comes first, so that of level copies a copied folder keeps to its own."""
    yield origin.parent / path.name
    yield path
    for folder in dict.fromkeys((origin.parent, folders.games())):
        yield from sorted(folder.glob(f"*{SUFFIX}"))
