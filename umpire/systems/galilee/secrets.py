"""What each side knows: never the other's face-down card and, under hidden movement, only what it can see."""

from collections.abc import Iterator

from umpire.boards.measured.terrain import Terrain
from umpire.engine.fields import Flag
from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE, Entity, State
from umpire.mechanics.deployment import deploying
from umpire.mechanics.measuring import disclosed, measured, on_trust, plotted, which
from umpire.mechanics.visibility import Visibility, announce, remember
from umpire.systems.galilee.figures import Figure, Play, Sighting, Team, is_hidden, opponents, play, standing
from umpire.systems.galilee.ground.town import seen_from_any

HIDDEN = "hidden-movement"
VISIBILITY = Visibility[Figure](lambda state, audience, figure: not is_hidden(state, figure))
witnesses, tell = VISIBILITY.readers, VISIBILITY.tell


def proclaim(c: Context, text: str, rule: str, *about: Figure) -> None:
    """A line of the log that is also the result to be read aloud."""
    tell(c, text, rule, *about)
    c.headline(text, to=witnesses(c.state, *about))


def reveal(state: State, audience: str) -> Iterator[Entity]:
    open_table = state.clock.over or not state.option(HIDDEN)
    yield state.get(Terrain, "terrain")
    yield play(state) if open_table else _without_the_deck(play(state))
    for team in state.all(Team):
        card = ("card",) if audience == team.side or cards_are_up(state) else ()
        wounds = ("wounds",) if audience == team.side or open_table else ()
        yield team.showing("side", "spent", "card_down", *card, *wounds)
    for figure in state.all(Figure):
        if open_table or figure.side == audience or (figure.seen and figure.health):
            yield figure
        elif not figure.health:
            yield figure.showing("name", "label", "side", "squad")
    yield from state.all(Sighting)


def _without_the_deck(play: Play) -> Play:
    """A card drawn for an unseen figure would tell of its action."""
    return play.showing("team_a", "spares", "next_swap", "last_blast")


def cards_are_up(state: State) -> bool:
    return all(team.card_down for team in state.all(Team))


async def look(c: Context) -> None:
    """Brings up to date who sees whom. With a tape, the umpire has his say before anyone is told."""
    if not c.state.option(HIDDEN):
        return
    figures = standing(c.state)
    unseen = [one for one in figures if not (one.seen or one.seen_on_map)]
    one_of_each = {one.side: one for one in figures}
    eyes = {side: frozenset(enemy.place for enemy in opponents(c.state, one)) for side, one in one_of_each.items()}
    for figure in plotted(c.state, lambda: figures, ()):
        in_view = seen_from_any(c.state, figure.place, eyes[figure.side])
        if in_view != figure.seen_on_map or _has_moved_in_view(c.state, figure):
            c.change(figure, seen_on_map=in_view)
            set_seen(c, figure, in_view if in_view == figure.seen else await _is_seen(c, figure, in_view))
    if any(c.now(one).seen_on_map for one in unseen):
        await c.review()
    _mark_sightings(c)


def _has_moved_in_view(state: State, figure: Figure) -> bool:
    """The umpire's word that a figure is seen holds only for the place where it stood."""
    last = state.maybe(Sighting, f"sighting:{figure.id}")
    return last is not None and last.in_view and (last.at, last.level) != figure.place


async def _is_seen(c: Context, figure: Figure, on_the_map: bool) -> bool:
    """The map has changed its mind. An umpire at a real table is asked, once, starting at the answer that hides."""
    if on_trust(c):
        title, note = f"The enemy sees {figure.name}", f"{'In' if on_the_map else 'Out of'} sight on the sketch"
        if (question := f"{figure.id}: {note}") not in c.shared:
            c.shared[question] = await c.find(
                "seen", Flag(), bool, default=False, about=figure, title=title, note=note, rule=HIDDEN, secret=True
            )
        return bool(c.shared[question])
    title = f"{figure.name} comes into view"
    return on_the_map and (deploying(c.state) or await disclosed(c, "seen", title, HIDDEN, about=figure))


async def ask_who_is_seen(c: Context) -> None:
    """With no positions kept, the umpire says who is in the enemy's sight after each Move, or once for a squad's."""
    if c.shared.get("in-view"):
        return
    c.shared["in-view"] = True
    figures, title = plotted(c.state, list[Figure], standing(c.state)), "In the enemy's sight"
    before = [one.id for one in figures if one.seen]
    now = await which(c, "in-view", title, figures, lambda one: one.seen, HIDDEN, default=before, secret=True)
    for figure in figures:
        set_seen(c, figure, figure in now)
    _mark_sightings(c)


def set_seen(c: Context, figure: Figure, seen: bool) -> None:
    if c.state.option(HIDDEN) and c.now(figure).seen != seen:
        c.change(figure, seen=seen)
        news = f"{figure.name} {'comes into view' if seen else 'is lost to sight'}."
        announce(c, news, HIDDEN)
        c.headline(news, to=EVERYONE)


def _mark_sightings(c: Context) -> None:
    for old in c.state.all(Sighting):
        if not ((figure := c.state.maybe(Figure, old.piece)) and figure.health):
            c.remove(old)
        elif not figure.seen:
            c.change(old, in_view=False)
    for one in standing(c.state):
        if one.seen:
            remember(c, Sighting, f"sighting:{one.id}", one, in_view=True)


def give_away(c: Context, firer: Figure) -> None:
    """Sight is mutual, which only an exact map has already allowed for."""
    set_seen(c, firer, measured(c.state, lambda: c.now(firer).seen, True))
