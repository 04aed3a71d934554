"""A mission that fits any scenario, with open and secret parts, and what docs/missions.md keeps from each side."""

from dataclasses import dataclass

from tests.conformance.cases import Case, all_but, hider, twister
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Done
from umpire.engine.state import EVERYONE
from umpire.mechanics.missions.entities import Arrival, Cue, Goal, Patrol, Plot, Progress
from umpire.mechanics.missions.places import point_of
from umpire.mechanics.missions.stage import Rules
from umpire.mechanics.missions.system import rules_of
from umpire.mechanics.pieces import Fighter
from umpire.storage.catalogue.loading import load_scenario


def mission_for(loaded, rng):
    """Each side has a secret objective, route, arrival and events. The first has a captive as well."""
    scenario, state = loaded.scenario, loaded.start(rng).state
    rules: Rules = rules_of(loaded.system)
    pieces, found = list(scenario.pieces), {"places": [], "objectives": [], "routes": [], "events": []}
    for side in state.sides:
        own = [one for one in pieces if one.side == side and point_of(one) and state.maybe(Fighter, one.id)]
        first, foe = own[0], state.enemy(side)
        pieces += [first.but(id=f"{side}-{id}", name=f"{id} of {side}", **more) for id, more in _EXTRA.items()]
        found["places"].append({"id": f"{side}-camp", "at": point_of(first), "radius": 3})
        found["routes"].append({"who": first.id, "through": ["north-edge", f"{side}-camp"], "loop": True})
        found["objectives"] += [
            {"side": side, "casualties": foe, "told": side},
            {"side": side, "hold": f"{side}-camp", "points": 2, "told": side},
            {"side": side, "exit": f"{foe}-camp", "who": own[-1].id, "told": side},
            {"side": side, "survive": side, "count": 1},
        ]
        whisper = {"say": "A whisper.", "to": side}
        found["events"] += [
            {"when": {"phase_begins": rules.stage.phases[-1]}, "do": [whisper, {"roll": "luck"}], "told": side},
            {
                "when": {"leaves": f"{side}-camp", "who": side},
                "do": [{"change": "steps", "by": "1"}, {"remind": "Hush."}],
            },
            {"when": {"hurt": side}, "if": "steps >= 0", "do": {"score": 1, "side": foe}, "told": side},
            {"when": {"turn_begins": 1}, "after": "1 turn", "do": {"arrive": f"{side}-called"}, "told": side},
            {"when": {"button": f"Flare for {side}"}, "do": {"draw": "fate"}},
        ]
    found["events"].append({"when": "turn-ends", "do": {"say": "Thunder."}, "told": EVERYONE})
    return found | {
        "turns": 2,
        "pieces": pieces,
        "tables": {"luck": {"1-3": {"change": "steps", "by": "turn"}, "4-6": []}},
        "decks": {"fate": {"Calm": [], "Omen": {"remind": "An omen."}}},
    }


_EXTRA = {"late": {"arrives": 2}, "called": {}, "prisoner": {"captive": True}}


@dataclass(frozen=True)
class MissionCase(Case):
    def start(self):
        loaded = load_scenario(self.scenario)
        plain = Case(self.scenario, self.options).start()
        options = plain.history.line[0].account.command.args["scenario"]["options"]
        changes = mission_for(loaded, self.rng("mission")) | {"options": options}
        game = loaded.changed(changes).start(self.rng("dice"))
        if self.measuring not in ("", game.state.measuring):
            assert isinstance(game.act(Command("settings", args={"measuring": self.measuring})), Done)
        return game


def _kept_from(side, part):
    return not {EVERYONE, side} & set(part.told)


def hidden_with_mission(system_id):
    def hidden(state, side):
        yield from (hider(system_id) or (lambda *_: ()))(state, side)
        for one in state:
            if isinstance(one, Plot | Progress):
                yield one, all_but(one, "id")
            elif isinstance(one, Arrival) and one.captive:
                yield one, all_but(one, "id", "name", "at", *["known_free"] * (one.side == side))
            elif isinstance(one, Goal | Cue | Arrival | Patrol) and _kept_from(side, one):
                yield one, None
            elif isinstance(one, Goal | Cue):
                yield one, ["there"]

    return hidden


def twisted_with_mission(system_id):
    """What the side is not told of is dropped, moved, renamed or doubled."""

    def twisted(state, side, rng):
        if state.clock.over:
            return None
        state, changes = twister(system_id)(state, side, rng) or state, {}
        for one in state:
            if isinstance(one, Goal | Cue | Arrival | Patrol) and _kept_from(side, one):
                if getattr(one, "captive", False):
                    continue
                changes[one.id] = one.but(name="Something else", order=rng.randint(0, 9), **_otherwise(one))
                if isinstance(one, Cue | Patrol) and one.id.count("/") == 2 and rng.random() < 0.5:
                    changes[f"{one.id}/again"] = one.but(id=f"{one.id}/again")
        plot, progress = state.one(Plot), state.one(Progress)
        moved = {
            id: one.but(name="Elsewhere", middle=(3, 3)) for id, one in plot.places.items() if _kept_from(side, one)
        }
        changes[plot.id] = plot.but(places=plot.places | moved)
        changes[progress.id] = progress.but(counters={"steps": rng.randint(0, 9)})
        return state.after(changes)

    return twisted


def _otherwise(part):
    if isinstance(part, Patrol):
        return {"points": part.points[::-1]}
    if isinstance(part, Goal):
        return {"text": "Another aim.", "rule": part.rule.but(points=part.rule.points + 1)}
    if isinstance(part, Cue):
        rule = part.rule.but(do=[{"remind": "Something else."}, *part.rule.do[-2:]])
        return {"text": "Another event.", "times": part.times + 1, "rule": rule}
    return {"turn": 2 if part.turn is None else part.turn + 1}
