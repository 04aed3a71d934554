"""What the show has on at this moment, which may be some beats behind the game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ui.board.motion.effects import way_so_far
from ui.board.motion.timeline import Act, Timeline
from ui.screen.lettering import Names, a_few
from umpire.engine.dice import Shown
from umpire.engine.scene import Beat, Scene, Token
from umpire.engine.state import Point
from umpire.engine.views.beats import AIMED, ATTACKS, on_show, places, vital
from umpire.engine.views.view import View
from umpire.host.results import ONE_BREATH
from umpire.host.spectator import Call, Look

VERBS = {
    "shot": ("fires", "fire", " at"),
    "fight": ("fights", "fight", ""),
    "move": ("moves", "move", ""),
    "reveal": ("comes into view", "come into view", ""),
}
HARMS = ("blast", "collapse", "hurt", "fall")
FEW_DICE = 4


class Performance:
    """`caption` says what has just happened. `earlier` is the last attack's result, when that is something else.

    `detail` says how the last dice fell, until their result is told.
    `marks` are the acts that have left something on the table.
    `setting` is the view, but with the ground and the score as far as they have been acted out.
    """

    def __init__(self, look: Look) -> None:
        self.view = self.setting = look.view
        self.timeline = Timeline()
        self.caption = self.detail = self.earlier = ""
        self.dice: tuple[Shown, ...] = ()
        self.marks: list[Act] = []
        self.places: dict[str, Point] = {}
        """Where each piece was last shown, though it may since have left the table."""
        self.changes = 0
        """Counts the times that any piece has changed, other than by gliding."""
        self._call: Call | None = None
        self._cast = on_show(look.view.scene)
        self._departed: dict[str, Token] = {}
        self._fallen: set[str | None] = set()
        self._last_attack = self._gravest = ""
        self._attacking = self._told = False
        self.names = Names(self._cast.values(), look.view.sides)
        self.take(look)

    @property
    def call(self) -> Call | None:
        """It waits for the beats that came before it."""
        return None if self.timeline.to_come else self._call

    @property
    def latest(self) -> tuple[View, Call | None]:
        """What it was last given."""
        return self.view, self._call

    @property
    def actors(self) -> list[str]:
        """The pieces that are doing something."""
        return [beat.piece for beat in self._beats() if beat.piece and beat.kind in ("move", *AIMED)]

    @property
    def involved(self) -> list[str]:
        return list(dict.fromkeys(id for beat in self._beats() for id in (beat.piece, beat.target) if id))

    def take(self, look: Look) -> None:
        """Old beats are run through at once, for the words that they leave."""
        if look.call and look.call != self._call:
            self.timeline.hurry()
        self.view, self._call = look.view, look.call
        if look.cut:
            self.timeline.clear()
            self._cast, self._departed, self.places, self.marks, self.dice = {}, {}, {}, [], ()
            self.caption = self.earlier = self._last_attack = self._gravest = ""
        for place, beats in enumerate(look.actions):
            self.timeline.add(_captioned(beats), opens=bool(place) or not look.resumed)
        if look.cut:
            self.advance(float("inf"))
            self.marks = []
        self.names = Names((self._departed | self._cast | on_show(look.view.scene)).values(), look.view.sides)
        self._recast()

    def advance(self, seconds: float) -> list[Act]:
        """Gives the acts that began."""
        playing, begun = self.timeline.current, []
        for act in self.timeline.advance(seconds):
            self._begin(act)
            begun.append(act)
        if begun or playing is not self.timeline.current:
            self._recast()
        return begun

    def token(self, id: str | None) -> Token | None:
        """One that fell and left the table is given as a casualty."""
        token = self._cast.get(id or "")
        if token or (token := self._departed.get(id or "")) is None or id not in self._fallen:
            return token
        spent = tuple(replace(track, value=0) if vital(track) else track for track in token.tracks)
        return replace(token, out=True, ready=False, tracks=spent, chips=())

    def company(self) -> list[Token]:
        """Those on the table, and those in the action who have left it."""
        gone = (self.token(id) for id in self.involved if id not in self._cast)
        return [*self.tokens(), *filter(None, gone)]

    def acted(self) -> list[tuple[Beat, float]]:
        """The beats that are on the floor, and how far each has got. In an attack a reveal leaves no mark."""
        if (call := self.call) and call.attacks:
            return [(beat, 1) for beat in call.attacks]
        marks = (act for act in self.marks if act.kind != "reveal" or act.progress < 1 or not self._attacking)
        return [(beat, act.progress) for act in marks for beat in act.beats]

    def tokens(self) -> list[Token]:
        """As they stand at this instant."""
        cast, act, call = dict(self._cast), self.timeline.current, self.call
        for id, at in (place for beat in (call.attacks if call else ()) for place in places(beat)):
            if _placed(cast.get(id)):
                cast[id] = replace(cast[id], at=at)
        for beat in act.beats if act and act.kind == "move" else ():
            if act and beat.piece in cast and beat.points:
                cast[beat.piece] = replace(cast[beat.piece], at=way_so_far(beat.points, act.progress)[-1])
        return [*cast.values(), *(one for one in self.view.scene.tokens if one.ghost and not _placed(cast.get(one.id)))]

    def focus(self) -> list[Point]:
        """All that the camera should hold: this part of the action, from its start to its result."""
        beats = list(self._beats())
        for act in self.timeline.acts:
            if act.opens or (act.kind == "result" and any(beat.kind in ATTACKS for beat in beats)):
                break
            beats += act.beats
        points = [self.places[id] for beat in beats for id in (beat.piece, beat.target) if id and id in self.places]
        for beat in beats:
            reach = beat.radius if beat.kind == "blast" else 0
            points += [(x + way * reach, y + way * reach) for x, y in beat.points for way in (-1, 1)]
        return points

    def deed(self, beats: Sequence[Beat]) -> str:
        """`Ann and Bo fire at Cy`."""
        one, several, at = VERBS[beats[0].kind]
        doers = {token.name: None for beat in beats if (token := self.token(beat.piece))}
        targets = [token.name for beat in beats if (token := self.token(beat.target))]
        whom = f"{at} {a_few(targets)}" if targets else ""
        return f"{a_few(doers) if doers else 'Someone'} {several if len(doers) > 1 else one}{whom}"

    def _beats(self) -> Iterator[Beat]:
        return (beat for beat, _ in self.acted())

    def _begin(self, act: Act) -> None:
        if act.opens or (self._told and self._moves_on(act)):
            self._gravest = "" if act.opens else self._gravest
            self.marks, self.dice, self.earlier = [], (), self._gravest or self._last_attack
            self._attacking = self._told = False
            self.caption = "" if act.kind != "result" else self.caption
        self.detail = self.detail if act.kind in ("hurt", "fall") else ""
        self._attacking |= act.kind in (*AIMED, *HARMS)
        self._fallen |= {beat.piece for beat in act.beats if beat.kind == "fall"}
        if act.kind == "result":
            next_up = self.timeline.acts[0].kind if self.timeline.acts else "result"
            self._tell(act.beats[0].text, as_caption=act.opens and next_up != "result")
        elif act.kind == "roll":
            self.dice += tuple(die for beat in act.beats for die in beat.dice)
            self.detail = act.beats[-1].text if self.caption else ""
            self.caption = self.caption or act.beats[-1].text
        else:
            self.marks.append(act)
            if act.kind in ("blast", "collapse"):
                self.caption = act.beats[0].text or "An explosion!"
            elif act.kind in AIMED or (act.kind in VERBS and not self.caption):
                self.caption = self.deed(act.beats) + "."
        self.places |= {beat.piece: beat.points[-1] for beat in act.beats if _is_a_move(beat) and beat.piece}

    def _moves_on(self, act: Act) -> bool:
        """Whether it begins something new. Those who were shot at on the way may finish their move."""
        movers = [beat for beat in self._beats() if _is_a_move(beat)]
        starts, ids = [beat.points[0] for beat in movers], [beat.piece for beat in movers]
        finishing = self._attacking and all(
            one.piece in ids or any(at in starts for at in one.points[:1]) for one in act.beats
        )
        return act.kind in (*ATTACKS, "collapse") or (act.kind == "move" and not finishing)

    def _tell(self, text: str, *, as_caption: bool) -> None:
        """What follows a result is added to it or, if the two would be too long, takes its place."""
        if not self._told:
            self.caption = text
        elif len(self.caption) + len(text) <= ONE_BREATH:
            self.caption += f" {text}"
        else:
            self.caption, self.earlier, self._attacking = text, self._last_attack, False
        self._told = not as_caption
        if any(act.kind == "collapse" for act in self.marks):
            self._gravest = self._gravest or text
        if self._attacking:
            self._last_attack = self.caption
        elif len(self.dice) > FEW_DICE:  # The words of a routine step do not explain a heap of them.
            self.dice = ()

    def _recast(self) -> None:
        """Each piece is as the game has it, but for what is still to be acted out."""
        was, cast = self._cast, on_show(self.view.scene)
        self._fallen -= {id for id, token in cast.items() if not token.out}
        for act in reversed(self.timeline.to_come):
            for beat in act.beats:
                for id in filter(None, (beat.piece, beat.target)):
                    pending = act is not self.timeline.current and beat.kind in ("hurt", "fall")
                    if id in was and (pending or (not _placed(cast.get(id)) and _placed(was[id]))):
                        cast[id] = replace(was[id], at=self.places.get(id) if was[id].at else None)
                if beat.piece in cast and _is_a_move(beat):
                    cast[beat.piece] = replace(cast[beat.piece], at=beat.points[0])
                if beat.kind == "reveal" and beat.piece and act is not self.timeline.current:
                    cast.pop(beat.piece, None)
        self._departed |= {id: token for id, token in was.items() if id not in cast}
        playing = self.timeline.current.beats if self.timeline.current else ()
        moving = {beat.piece for beat in playing if _is_a_move(beat)}
        self.places |= {id: token.at for id, token in cast.items() if token.at and id not in moving}
        self._cast, self.changes = cast, self.changes + 1
        self.setting = replace(self.view, scene=self._scenery())

    def _scenery(self) -> Scene:
        was, now, coming = self.setting.scene, self.view.scene, {act.kind for act in self.timeline.acts}
        if "collapse" in coming:
            now = replace(now, board=was.board)
        return replace(now, overlays=was.overlays, status=was.status) if coming.intersection(HARMS) else now


def _placed(token: Token | None) -> bool:
    return token is not None and token.at is not None


def _is_a_move(beat: Beat) -> bool:
    return beat.kind == "move" and bool(beat.points)


def _captioned(beats: Sequence[Beat]) -> Sequence[Beat]:
    """Where pieces only move, the words come first."""
    words = [beat for beat in beats if beat.kind == "result"]
    plain = len(words) == 1 and all(beat.kind in ("move", "result", "noise", "reveal") for beat in beats)
    return [*words, *(beat for beat in beats if beat.kind != "result")] if plain else beats
