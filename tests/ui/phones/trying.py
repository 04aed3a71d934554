"""Presses every button of a trusted phone, at moments all through a game, and takes each press back."""

from dataclasses import dataclass

from tests.conformance.playing import Play
from tests.host.calling import Caller, umpire
from umpire.bots.autoplay import answerer_for
from umpire.bots.random_player import any_answer
from umpire.engine.rules import Line, reaches
from umpire.engine.rules.pauses import passing
from umpire.host.host import Host
from umpire.host.phones import Phones

MOST_QUESTIONS = 8


@dataclass
class Press:
    """`previewed` is what the phone said beforehand, and `told` what its side was told once it had been carried out."""

    previewed: list[str]
    told: list[Line]
    ruled: bool


class Table:
    def __init__(self, case):
        self.game, self.rng = case.start(), case.rng("players")
        self.play, self._pressed = Play(self.game, self.rng), set()

    def buttons(self, figures):
        """Each that can be pressed now and is new to this phase and go, with its phone."""
        self.host = Host(self.game)
        self.host.remember(trusted=True, seats=())
        self.phones, head = Phones(self.host), self.game.history.head
        for side in self.game.state.sides:
            player = Caller(self.phones, side)
            own = [one.id for one in self.game.view(side).scene.tokens if one.side == side and one.can_still_act]
            rest = [one.id for one in self.game.view(side).scene.tokens if one.side == side and not one.out]
            for id in dict.fromkeys(
                one for some in (own, rest) for one in self.rng.sample(some, min(figures, len(some)))
            ):
                for deed in player.say("focus", pieces=[id]).shown["deeds"]:
                    kind = deed["id"], self.game.state.clock.phase, self.game.state.clock.side == side
                    if deed["piece"] and not deed["why_not"] and kind not in self._pressed:
                        self._pressed.add(kind)
                        yield player, deed
                        while self.game.history.head > head:
                            umpire(self.host.undo)

    def teams(self):
        """Each way round, two who share a side's figures. The first runs one alone: the last to act, if it can."""
        game = self.game
        for side in game.state.sides:
            own = [one.id for one in game.view(side).scene.tokens if one.side == side and one.group and not one.out]
            last = game.history.present.account.command.actor
            own.sort(key=lambda id: id != last)
            for shares in ((own[:1], own[1:]), (own[1:], own[:1])) if len(own) > 1 else ():
                self.host = Host(game)
                self.host.remember(trusted=True, seats=())
                self.phones = Phones(self.host)
                yield [Caller(self.phones, side, *share) for share in shares]

    def movers(self, player):
        """His figures that are yet to act, and could be moved now."""
        seat = player.phone.seat
        due = [one.id for one in seat.yet_to_act(self.game.view(seat.side).scene)]
        return {one.actor for one in self.host.offers(seat, *due) if one.gesture == "drag" and not one.why_not}

    def press(self, player, deed):
        """With any answers. What comes to the umpire he accepts. None if nothing came of it."""
        game, head, previewed, inbox = self.game, self.game.history.head, [], self.phones.inbox
        what = {"action": deed["id"], "actor": deed["actor"]} if deed["actor"] else {"mark": deed["id"]}
        given = self.rng.choice(deed["targets"]) if deed["targets"] else None
        player.say("act" if deed["actor"] else "mark", given=given, pieces=list(player.phone.picked), **what)
        for _ in range(MOST_QUESTIONS):
            if player.phone.page.plans and (shown := player.shown)["planning"]:
                previewed += shown["prompt"]["workings"]["said"]
                asked = player.phone.page.plans[-1].question(self.host.game)
                player.answer(self._any(asked.request) if asked else True)
        player.phone.page.plan()
        ruled = bool(inbox.for_the_umpire or (game.waiting and self._is_a_ruling(game.waiting.request)))
        for item in inbox.for_the_umpire:
            umpire(inbox.accept, item)
        bots = answerer_for(game.system, self.play.players)
        if game.waiting:
            umpire(self.host.resume, lambda request, c: passing(request, c) or bots(request, c))
        if game.waiting:
            umpire(self.host.drop)
        for item in inbox.items:
            inbox.refuse(item)
        lines = game.history.present.account.lines
        told = [one for one in lines if reaches(one.to, player.phone.seat.side)]
        return Press(previewed, told, ruled) if game.history.head > head else None

    def _any(self, request):
        if request.field.kind == "confirm":
            return True
        value = any_answer(request, self.rng)
        return [list(one) for one in value if one] if request.field.kind == "path" else value

    @staticmethod
    def _is_a_ruling(request):
        return request.by is None and request.name == "result"
