"""Reads one step as an event: who harmed whom, in what words, and against what odds."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from umpire.debrief.wording import Cast
from umpire.engine.commands.running import parts_of
from umpire.engine.rules import Account, Line, System, reaches
from umpire.engine.rules.steps import Gamble
from umpire.engine.rules.telling import Notable
from umpire.engine.state import EVERYONE, UMPIRE, State
from umpire.mechanics.missions.entities import PROGRESS, Arrival, Cue, Progress
from umpire.mechanics.pieces import Fighter

OBJECTIVE, EVENT = 4, 3
"""The weights of a mission's turning points."""
FREED = Notable("Set free", "", "is freed.", OBJECTIVE)
ARRIVED = Notable("Reinforcements", "", "arrive", EVENT)
AWAY = Notable("Clean away", "", "leaves the table at", OBJECTIVE, once=True)


@dataclass(frozen=True, slots=True)
class Blow:
    """`by` is the fighter who is known to have struck it."""

    victim: Fighter
    by: Fighter | None
    harm: int
    fatal: bool


@dataclass(frozen=True, slots=True)
class Feat:
    """A notable line, or the result that says the same, and the fighter with whom it begins."""

    notable: Notable
    text: str
    by: Fighter | None
    side: str | None = None
    """The one that it favoured, where no fighter is named."""
    turn: int = 0
    """A mission's own, since the step that ends one turn also begins the next."""


@dataclass(frozen=True, slots=True)
class Throw:
    """A roll whose odds were kept, with whoever made it and the line that tells of it."""

    gamble: Gamble
    by: Fighter | None
    text: str


@dataclass(slots=True)
class Event:
    """One step. `said` are its results, as they were read aloud, and `logged` the lines that its rules wrote."""

    step: int
    turn: int
    said: tuple[str, ...]
    logged: tuple[str, ...]
    actor: Fighter | None
    blows: list[Blow]
    feats: list[Feat]
    throws: list[Throw]
    ends: bool
    """It ended the game."""
    attackers: Mapping[str, Fighter]
    """By the id of whoever was attacked, hurt or not."""
    left: list[Fighter]
    """Those that a mission took off the table."""
    returned: list[str] = field(default_factory=list)
    """The fighters that it brought back."""


class Reader:
    """Reads one step. What its `ears` know of the states is worked out only for a step that has something to tell."""

    def __init__(self, system: System, account: Account, before: State, after: State, ears: str) -> None:
        self._system, self._account, self._ears = system, account, ears
        self._true, self._lines = (before, after), _told(account.lines, ears)
        self._logged = tuple(one.text for one in self._lines if one.rule)
        said = [one.text for one in _told(account.headlines, ears)] or self._logged
        self._said = tuple(one for one in said if one != after.clock.verdict)
        self._acting = [one.actor for one in parts_of(account.command)] if ears == UMPIRE else []

    @cached_property
    def _before(self) -> State:
        return self._system.known(self._true[0], self._ears)

    @cached_property
    def _after(self) -> State:
        return self._system.known(self._true[1], self._ears)

    @cached_property
    def _cast(self) -> Cast:
        everyone = {one.id: one for state in (self._after, self._before) for one in state.all(Fighter)}
        return Cast(list(everyone.values()), self._acting)

    def event(self, number: int, changed: Iterable[str]) -> Event:
        (before, after), telling = self._true, self._system.telling
        hurt = (id for id in changed if (one := before.maybe(Fighter, id)) and self._harm(one, before, after))
        blows = [blow for id in hurt if (blow := self._blow(id))]
        ruled = ((kind, one) for one in self._lines for kind in telling.notable if kind.rule == one.rule)
        found = [(kind, one) for kind, one in ruled if kind.words in one.text and one.text != after.clock.verdict]
        gambles = [one for one in self._account.gambles if self._ears == UMPIRE and one.name in telling.luck]
        about = [one for one in self._lines for blow in blows[:1] if self._cast.names(one.text, blow.victim)]
        mission = *self._objectives(), *self._happenings(changed), *self._comings_and_goings(changed)
        return Event(
            number,
            next((one.turn for one in (*reversed(about), *(line for _, line in found))), before.clock.turn),
            self._said,
            self._logged,
            before.maybe(Fighter, next(iter(self._acting), None)),
            blows,
            [*(self._feat(kind, one) for kind, one in found), *map(self._dated, mission)],
            [self._throw(one) for one in gambles],
            after.clock.over and not before.clock.over,
            self._attackers(),
            list(self._leavers(changed)),
        )

    def _dated(self, feat: Feat) -> Feat:
        return replace(feat, turn=next((one.turn for one in self._lines if feat.text in one.text), 0))

    def _objectives(self) -> Iterator[Feat]:
        """The first points that each is heard to give."""
        was, now = (one.awards if (one := state.maybe(Progress, PROGRESS)) else () for state in self._true)
        heard = {(one.side, one.reason) for one in was if reaches(one.told, self._ears)}
        for award in now[len(was) :]:
            title = award.reason.rstrip(".")
            first = (award.side, award.reason) not in heard
            if first and (text := next((one.text for one in self._lines if one.text.startswith(f"{title}: ")), "")):
                yield Feat(Notable("An objective is met", "", weight=OBJECTIVE), text, None, award.side)

    def _happenings(self, changed: Iterable[str]) -> Iterator[Feat]:
        """A mission's event, the first time, as it was told to the players. One that none was told of is left out."""
        before, after = self._true
        for id in changed:
            if (was := before.maybe(Cue, id)) and not was.times and (cue := after.maybe(Cue, id)) and cue.times:
                title = cue.name.rstrip(".")
                said = (one.say for one in cue.rule.do if EVERYONE in one.hearers)
                text = next((one for one in said if one in self._said), "")
                announced = (one.text for one in self._lines if one.text.startswith(f"Event: {title}."))
                if text := text or next(announced, "") * bool(cue.told):
                    known = reaches(cue.told, self._ears)
                    yield Feat(Notable(title if known else "A twist", "", weight=EVENT), text, None)

    def _comings_and_goings(self, changed: Iterable[str]) -> Iterator[Feat]:
        """A captive who is freed, reinforcements, and a piece that gets away, if they were heard of."""
        before, after = self._true
        held = (one for id in changed if (one := before.maybe(Arrival, id)) and one.waiting)
        come = [one for one in held if not ((now := after.maybe(Arrival, one.id)) and now.waiting)]
        news = [(FREED if one.captive else ARRIVED, one.name, one.side) for one in come]
        news += [(AWAY, one.name, one.side) for one in self._leavers(changed)]
        for kind, name, side in news:
            if text := next((one.text for one in self._lines if name in one.text and kind.words in one.text), ""):
                yield Feat(kind, text, None, side)

    def _leavers(self, changed: Iterable[str]) -> Iterator[Fighter]:
        roles = progress.roles if (progress := self._true[1].maybe(Progress, PROGRESS)) else {}
        for id in changed:
            if id in roles and roles[id].fate == "left" and (one := self._before.maybe(Fighter, id)):
                yield one

    def _attacks(self) -> list[tuple[str | None, str | None]]:
        """Who attacked whom, the last first. In a fight each attacks the other."""
        beats = [one.beat for one in reversed(self._account.cues) if reaches(one.to, self._ears)]
        attacks = [(one.piece, one.target) for one in beats if one.kind in ("shot", "fight")]
        return attacks + [(one.target, one.piece) for one in beats if one.kind == "fight"]

    def _attackers(self) -> dict[str, Fighter]:
        attacked = (one for _, id in self._attacks() if (one := self._before.maybe(Fighter, id)))
        return {one.id: striker for one in attacked if (striker := self._striker(one))}

    def _feat(self, kind: Notable, line: Line) -> Feat:
        text = next((one for one in self._said if kind.words and kind.words in one), line.text)
        return Feat(kind, text, next((one for one in self._cast.named_in(text) if text.startswith(one.name)), None))

    def _harm(self, fighter: Fighter, before: State, after: State) -> int:
        """One of no side, such as a zombie, is removed when it falls. Any other that is removed has not fallen."""
        health = self._system.telling.health
        if now := after.maybe(Fighter, fighter.id):
            return health(before, fighter) - health(after, now)
        return 0 if fighter.side or self._account.command.action == "remove" else health(before, fighter)

    def _blow(self, id: str) -> Blow | None:
        victim, now = self._before.maybe(Fighter, id), self._after.maybe(Fighter, id)
        if victim is None or not (harm := self._harm(victim, self._before, self._after)):
            return None
        if self._ears != UMPIRE and not any(self._cast.names(one.text, victim) for one in self._lines):
            return None
        return Blow(victim, self._striker(victim), harm, not (now and self._system.telling.health(self._after, now)))

    def _striker(self, victim: Fighter) -> Fighter | None:
        """An enemy cued as attacking him, or one whose action it was, or the first in a result that names him.

        Of a group that fires together, it is the one that the result names first.
        """
        cued = [one for id, at in self._attacks() if at == victim.id and (one := self._before.maybe(Fighter, id))]
        told = [named for text in self._said if self._cast.names(text, victim) and (named := self._cast.named_in(text))]
        leading = [named[0] for named in reversed(told)]
        caught_up = self._account.command.reported and self._before.clock.phase != self._after.clock.phase
        acting = [one for id in self._acting if not caught_up and (one := self._before.maybe(Fighter, id))]
        foremost = [one for one in leading if one in cued]
        return next((one for one in (*foremost, *cued, *acting, *leading) if one.side != victim.side), None)

    def _throw(self, gamble: Gamble) -> Throw:
        text = next((one.text for one in self._account.lines[gamble.after :] if one.rolls), "")
        about = [one for id in (gamble.about, *self._acting) if (one := self._before.maybe(Fighter, id))]
        likely = (*self._cast.named_in(gamble.title), *self._cast.named_in(text), *about)
        return Throw(gamble, next((one for one in likely if one.side == gamble.by), None), text)


def _told(lines: Sequence[Line], ears: str) -> list[Line]:
    heard = (one if reaches(one.to, ears) else Line(one.otherwise, turn=one.turn) for one in lines if not one.broken)
    return [one for one in heard if one.text]
