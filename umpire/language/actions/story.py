"""How an action is told in the log: its dice on one line, and then a line for each piece that they changed."""

from collections.abc import Iterator, Sequence

from umpire.engine.rules import Context, Fact
from umpire.engine.state import EVERYONE, State
from umpire.engine.words import capitalised, listed, plural
from umpire.language.actions.deeds import Deed
from umpire.language.actions.values import counted
from umpire.language.actions.world import HIDDEN
from umpire.language.game_file import MODELS
from umpire.language.table.by_hand import harm_in_words
from umpire.language.table.definition import game_of
from umpire.language.table.harm import health
from umpire.language.table.hiding import VISIBILITY
from umpire.language.table.teams import team_of
from umpire.language.table.units import Unit


class Story:
    """It gathers what happens until `tell`. Each line goes to those who know of every piece that it names."""

    def __init__(self, c: Context, deed: Deed, actor: Unit | None) -> None:
        self.c, self.deed, self.actor = c, deed, actor
        self.words, self.about = "", ""
        self.why: Sequence[Fact] = ()
        self.brought: list[Unit] = []
        game = game_of(c.state)
        counts = any(name.partition(".")[2] in (*game.nearby, HIDDEN) for name in deed.rests_on)
        self.in_private = bool(actor and actor.side) and counts and game.hidden.by == "sight"
        """Its dice and modifiers may rest on friends that the enemy has not seen, or on which enemies it has seen."""
        self._rolls: list[str] = []
        self._why_these: list[Fact] = []
        self._before: dict[str, Unit] = {}
        self._begun = self._by_piece = self._took_effect = False

    def named(self, about: str) -> list[Unit]:
        ids = dict.fromkeys((self.actor.id if self.actor else "", about))
        return [unit for id in ids if (unit := self.c.state.maybe(Unit, id))]

    def changing(self, piece: str) -> Unit:
        unit = self.c.state.get(Unit, piece)
        self._before.setdefault(piece, unit)
        self._took_effect = bool(self._rolls)
        return unit

    def before_a_roll(self, about: str) -> None:
        if self._rolls and (self._took_effect or self.about != about):
            self.tell()

    def rolled(self, phrase: str, about: str, why: Sequence[Fact]) -> None:
        self._rolls.append(phrase)
        self._why_these += why
        self.about = about

    def tell(self, *, deed: bool = True, then_by_piece: bool = False) -> None:
        """Without `deed`, the action is named only if there are dice. In an area, each piece's dice have its name."""
        c, rule = self.c, self.deed.rule
        has_news = self._before or self.brought or then_by_piece
        tells_itself = rule.when or any(step.move for step in self.deed.steps)
        opens = deed and not self._begun and (not tells_itself or bool(rule.says and has_news))
        only_words = opens and rule.says and not self._rolls
        if self._rolls or opens:
            self._tell_the_dice()
        for before in self._before.values():
            words = list(_changes(c.state, before, c.now(before)))
            said = only_words and not rule.target and len(words) == 1 and before.tracks == c.now(before).tracks
            if words and not (said and not c.now(before).out):
                VISIBILITY.tell(c, f"{capitalised(before.name)} {listed(words)}.", self.deed.id, before, dice=False)
        if self.brought:
            text = f"{listed(one.name for one in self.brought)} {'appear' if self.brought[1:] else 'appears'}."
            VISIBILITY.tell(c, text, self.deed.id, *self.brought, dice=False)
        self._rolls, self._before, self.brought = [], {}, []
        self._took_effect, self._by_piece = False, self._by_piece or then_by_piece

    def _tell_the_dice(self) -> None:
        c, named, rolls = self.c, self.named(self.about), ", ".join(self._rolls)
        subject = named[-1].name if self._by_piece and named else self.words if named or self.deed.rule.says else ""
        text = capitalised(": ".join(filter(None, (subject, rolls)))) + "."
        readers = VISIBILITY.readers(c.state, *named)
        why, self._why_these = [*self.why, *dict.fromkeys(self._why_these)], []
        if self.actor and self.in_private:
            own = [side for side in team_of(c.state, self.actor.side) if EVERYONE in readers or side in readers]
            seen = f"{subject}." if EVERYONE in readers and not self._begun else ""
            c.log(text, self.deed.id, to=own, why=why, otherwise=seen)
        else:
            c.log(text, self.deed.id, to=readers, why=why, dice=bool(rolls))
        self._begun = True


def _changes(state: State, before: Unit, after: Unit) -> Iterator[str]:
    game = game_of(state)
    if after.out:
        yield "is taken off" if after.is_marker else "is out"
        return
    if before.models > after.models:
        yield f"loses {plural(before.models - after.models, 'model')} ({after.models} left)"
    elif health(state, before) != health(state, after):
        yield harm_in_words(state, before, after)
    for id, now in after.tracks.items():
        if id not in (MODELS, game.vital) and now != before.tracks.get(id, 0):
            name = game.track_name(id).lower()
            yield f"now has {counted(now, name) if now else f'no {name}'}"
    yield from (f"is {game.status_name(id)}" for id in after.statuses if id not in before.statuses)
    yield from (f"is no longer {game.status_name(id)}" for id in before.statuses if id not in after.statuses)
