"""Gives a game a scenario's special rules: checks them, keeps their secrets, and shows them on each figure."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from umpire.engine.errors import BadInput
from umpire.engine.rules import Context, System
from umpire.engine.scene import Chip, Scene, Token
from umpire.engine.state import Entity, State, Tables
from umpire.engine.state.scenario import one_of
from umpire.engine.words import capitalised, signed
from umpire.mechanics.missions.arrivals import held_back
from umpire.mechanics.missions.checking import blaming
from umpire.mechanics.missions.places import as_id
from umpire.mechanics.missions.script import Scripted, SpecialRule
from umpire.mechanics.missions.special import Special
from umpire.mechanics.missions.stage import RollKind
from umpire.mechanics.pieces import Fighter


def with_special_rules(system: System, rolls: Collection[RollKind]) -> System:
    specials = _Specials(system, {one.id: one for one in rolls})
    return replace(
        system,
        entities=(*system.entities, Special),
        set_up=specials.set_up,
        reveal=specials.reveal,
        scene=specials.scene,
    )


def effect_of(rule: SpecialRule, rolls: Collection[RollKind]) -> str:
    """What it does to the dice: `Rolls to hit: +1, and re-roll a failure.`"""
    kind = next((one for one in rolls if one.id == rule.roll), None)
    parts = [signed(rule.modifier)] * bool(rule.modifier) + ["re-roll a failure"] * rule.re_roll
    return f"{capitalised(kind.title)}: {', and '.join(parts)}." if kind and parts else ""


@dataclass(frozen=True, slots=True)
class _Specials:
    system: System
    rolls: dict[str, RollKind]

    async def set_up(self, c: Context, scenario: Scripted) -> None:
        await self.system.set_up(c, scenario)
        for number, rule in enumerate(scenario.special_rules):
            with blaming("special_rules", number):
                self._check_bearers(rule, scenario, c.state)
                self._check_roll(rule)
            effect = effect_of(rule, self.rolls.values())
            c.put(Special(id=f"special-rule/{number + 1}", order=number, rule=rule, effect=effect))

    def _check_bearers(self, rule: SpecialRule, scenario: Scripted, state: State) -> None:
        if not (rule.who or rule.profiles):
            raise BadInput(f"the special rule “{rule.name}” is given to nobody")
        placed = [*(one for one in scenario.pieces if state.maybe(Fighter, one.id)), *held_back(scenario)]
        named = {*state.sides, *(one.id for one in placed), *(as_id(one.squad) for one in placed if one.squad)}
        for id in rule.who:
            one_of(id, named, "figure, squad or side")
        for id in rule.profiles:
            one_of(id, [one.id for one in self.system.profiles(state.one(Tables))], "profile")

    def _check_roll(self, rule: SpecialRule) -> None:
        called, changes = f"the special rule “{rule.name}”", rule.modifier or rule.re_roll
        if rule.roll is None:
            if changes:
                raise BadInput(f"{called} does not say which roll it changes")
            return
        kind = self.rolls[one_of(rule.roll, self.rolls, "kind of roll")]
        if not changes:
            raise BadInput(f"{called} names a roll, but has no modifier and no re-roll")
        if rule.re_roll and not kind.can_fail:
            raise BadInput(f"{called} cannot re-roll {kind.title}, which do not simply pass or fail")
        if rule.secret:
            raise BadInput(f"{called} cannot be secret, since the dice would give it away")

    def reveal(self, state: State, audience: str) -> Iterable[Entity]:
        known = self.system.reveal(state, audience)
        if not state.all(Special):
            return known
        known = list(known)
        return [*known, *_as_known(state, audience, [one for one in known if isinstance(one, Fighter)])]

    def scene(self, state: State, audience: str) -> Scene:
        scene = self.system.scene(state, audience)
        if not state.all(Special):
            return scene
        return replace(scene, tokens=tuple(_with_its_rules(state, token) for token in scene.tokens))


def _as_known(state: State, audience: str, seen: list[Fighter]) -> Iterator[Special]:
    """A rule is known only by the figures that are, so that its name, its number and its `who` tell of no others."""
    found = []
    for special in state.all(Special):
        is_open = state.clock.over or not special.rule.secret
        if bearers := tuple(one.id for one in seen if special.is_on(one) and (is_open or one.side == audience)):
            found.append((special.rule.model_copy(update={"who": bearers, "profiles": ()}), special.effect))
    for number, (rule, effect) in enumerate(found):
        yield Special(id=f"special-rule/{number + 1}", order=number, rule=rule, effect=effect)


def _with_its_rules(state: State, token: Token) -> Token:
    piece = state.maybe(Fighter, token.id)
    its = [one for one in state.all(Special) if piece and one.is_on(piece)]
    if not its or token.out or token.ghost:
        return token
    chips = (Chip(one.rule.name, "secret" if one.rule.secret else "info") for one in its)
    notes = (one.in_full for one in its)
    return replace(token, chips=(*token.chips, *chips), notes=(*token.notes, *notes))
