"""Everything to print for one table. A side's pages are made from its own View, and share a page with no other's."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cached_property, partial

from ui.printing.cutouts import has_counter, print_cards, print_counters, print_dice
from ui.printing.maps import print_map, side_ink
from ui.printing.pages import GREY, Pages, print_sheet
from ui.printing.parts import PARTS
from ui.printing.records import has_record, print_records
from ui.printing.reference import print_reference, rule_lines
from ui.printing.templates import print_ruler, print_templates
from ui.theme import LIGHT
from umpire.engine.errors import BadInput
from umpire.engine.kit import Kit, OnPaper
from umpire.engine.progress import counted
from umpire.engine.scene import Sheet, Token
from umpire.engine.state import EVERYONE, UMPIRE, State
from umpire.engine.views.view import Party, View
from umpire.engine.words import listed, plural
from umpire.host.reading import ReadOnlyGame
from umpire.mechanics.missions.arrivals import all_come, waiting
from umpire.mechanics.missions.special import Special
from umpire.mechanics.missions.system import how_to_win, rules_of, usual_terms
from umpire.mechanics.pieces import Fighter

Record = tuple[Token, OnPaper]
"""A piece with all that its paper sheet shows, and what is explained after the sheets."""

ONE_DEAL = (
    "This scenario deals its secrets afresh for each game, and this page shows one deal. "
    "To match a game in the console, print from that game."
)


class Printout:
    """Only the umpire, as `audience`, gets everything. `sample` says that the deal of secrets is one of many."""

    def __init__(self, game: ReadOnlyGame, audience: str = UMPIRE, *, sample: bool = False) -> None:
        self._game, self._audience, self._sample = game, audience, sample
        self._own, self._public = self._view(audience), self._view(EVERYONE)
        self._known = game.system.known(game.state, EVERYONE)
        self._kit: Kit = game.system.kit(game.system.known(game.state, audience))

    def pdf(self, paper: str, parts: Collection[str] = PARTS) -> bytes:
        jobs = list(self._jobs(parts))
        if not jobs:
            raise BadInput(f"{self._own.game} has nothing of that kind to print")
        with Pages(paper, f"{self._own.title} · {self._own.game}", self._game.system.credit) as pages:
            for job in counted(jobs, "Laying out the pages"):
                job(pages)
        return pages.pdf

    def _view(self, audience: str) -> View:
        return self._game.view(audience, step=self._game.history.head, focus=())

    def _jobs(self, parts: Collection[str]) -> Iterator[Callable[[Pages], None]]:
        kit = self._kit
        if "map" in parts and self._audience == UMPIRE:
            yield self._umpires_map
        for party in self._own.sides:
            if self._audience in (UMPIRE, party.id):
                view = self._view(party.id)
                own = [token for token in view.scene.tokens if token.side == party.id]
                known = self._game.system.known(self._game.state, party.id)
                records = [*_records(own, self._game.system.kit(known)), *self._to_come(party.id)]
                if "briefings" in parts:
                    yield partial(self._briefing, view, party)
                if "sheets" in parts and records:
                    yield partial(self._sheets, records, party)
        if "reference" in parts:
            terms = how_to_win(self._game.system, self._game.state)
            yield lambda pages: print_reference(pages, self._game.system, self._known, self._public, kit, terms)
        if "cards" in parts and kit.cards:
            yield self._cards
        dice, counters = "dice" in parts and bool(kit.dice), "counters" in parts and bool(kit.counters or self._units)
        if dice or counters:
            yield partial(self._small_things, dice, counters)
        if "templates" in parts and kit.templates:
            yield lambda pages: print_templates(pages, kit.templates)

    @property
    def _units(self) -> list[Token]:
        return [token for token in (*self._own.scene.tokens, *self._awaited) if has_counter(token)]

    @cached_property
    def _later(self) -> State:
        """With every reinforcement and captive in play."""
        state, rules = self._game.state, rules_of(self._game.system)
        return all_come(rules, state) if rules and waiting(state) else state

    @cached_property
    def _awaited(self) -> list[Token]:
        """The pieces that are not yet in play, and that the reader knows of."""
        every = waiting(self._game.state)
        return self._tokens_of({one.piece for one in every if self._audience in (UMPIRE, *one.told)})

    def _tokens_of(self, ids: Collection[str]) -> list[Token]:
        return [one for one in self._game.system.scene(self._later, UMPIRE).tokens if one.id in ids] if ids else []

    def _to_come(self, audience: str) -> list[Record]:
        """The reinforcements and captives that a side knows of. The umpire has those that their own side does not."""
        every = waiting(self._game.state)
        ids = {one.piece for one in every if (one.side if one.side in one.told else UMPIRE) == audience}
        return _records(self._tokens_of(ids), self._game.system.kit(self._later)) if ids else []

    def _special_rules(self, pages: Pages, view: View) -> None:
        """Those of the reader's own figures, here or to come, and of any others that it knows to have one."""
        known = self._game.system.known(self._game.state, view.audience)
        coming = {one.piece for one in waiting(self._game.state) if view.audience in (UMPIRE, *one.told)}
        here = ((rule, one) for rule in known.all(Special) for one in known.all(Fighter))
        to_come = (
            (rule, one)
            for rule in self._later.all(Special)
            for one in self._later.all(Fighter)
            if one.id in coming and (view.audience in (UMPIRE, one.side) or not rule.rule.secret)
        )
        bearers: dict[str, list[str]] = {}
        for rule, one in (*here, *to_come):
            if rule.is_on(one):
                bearers.setdefault(rule.in_full, []).append(one.name)
        if bearers:
            pages.heading("Special rules")
        for text, names in bearers.items():
            pages.paragraph(f"{listed(dict.fromkeys(names))}: {text}", 11, after=3)

    def _introduce(self, pages: Pages, view: View, title: str) -> None:
        turns = plural(view.last_turn, "turn") if view.last_turn else ""
        now = f"as it stands in turn {view.turn}" if view.turn else ""
        pages.title(title, " · ".join(filter(None, (view.title, turns, now))))
        for text in (*view.summary.splitlines(), *view.scene.story, usual_terms(self._game.system, self._game.state)):
            pages.paragraph(text)

    def _map(self, pages: Pages, view: View) -> None:
        pages.paragraph(ONE_DEAL * self._sample, 10, ink=LIGHT.secret)
        pages.y += 4
        print_map(pages, view, 700)

    def _umpires_map(self, pages: Pages) -> None:
        view = self._own
        pages.begin("For the umpire alone", LIGHT.secret)
        self._introduce(pages, view, "The umpire's map" if view.scene.board else "The umpire's notes")
        self._map(pages, view)
        if secrets := _set_up_secrets(view, self._public):
            pages.heading("Not everyone is told")
        for text in secrets:
            pages.paragraph(text, 11, after=3)
        self._secret_sheets(pages, view)
        names = {party.id: party.name for party in view.sides}
        states = [(one, _states(one)) for one in view.scene.tokens if not one.ghost]
        turns = {one.piece: one.turn for one in waiting(self._game.state) if not one.captive}
        for one in (one for one in self._awaited if one.id in turns):
            states.append((one, f"arrives in turn {turns[one.id]}" if turns[one.id] else "arrives when called"))
        rows = ((one.label, one.name, names.get(one.side or "", ""), one.detail, state) for one, state in states)
        print_sheet(pages, Sheet("Key to the pieces", ("", "Piece", "Side", "What", "State"), tuple(rows)))
        if neutral := [one for one in view.scene.tokens if one.side not in names and one.tracks and has_record(one)]:
            pages.heading("Pieces of no side", 120)
            print_records(pages, neutral, None)
        if surprises := self._to_come(UMPIRE):
            pages.heading("To hand over when they arrive", 120)
            self._print_records(pages, surprises, None)

    def _briefing(self, view: View, party: Party, pages: Pages) -> None:
        pages.begin(f"For {party.name} alone", side_ink(party))
        self._introduce(pages, view, f"Briefing: {party.name}")
        orders = next(side.briefing for side in view.sides if side.id == party.id)
        if told := [*orders.splitlines(), *_set_up_secrets(view, self._public)]:
            pages.heading("For your eyes only")
        for text in told:
            pages.paragraph(text, after=4)
        self._secret_sheets(pages, view)
        self._map(pages, view)  # Last, since it shrinks to what is left of the page.

    def _secret_sheets(self, pages: Pages, view: View) -> None:
        for sheet in view.scene.sheets:
            if sheet not in self._public.scene.sheets:
                print_sheet(pages, sheet)
        self._special_rules(pages, view)

    def _sheets(self, records: list[Record], party: Party, pages: Pages) -> None:
        opposed = any(one.side not in (None, party.id) for one in self._later.all(Fighter))
        pages.begin(f"For {party.name} alone" if opposed else "Record sheets", side_ink(party))
        self._print_records(pages, records, party)

    def _print_records(self, pages: Pages, records: list[Record], party: Party | None) -> None:
        print_records(pages, [token for token, _ in records], party)
        needs = [more for _, more in records]
        rules = rule_lines(self._game.system, [id for one in needs for id in one.rules])
        lines = sorted({*rules, *(term for one in needs for term in one.terms)})
        print_sheet(pages, Sheet("What the words on these sheets mean", ("", ""), tuple(lines)))

    def _cards(self, pages: Pages) -> None:
        pages.begin("Cards to cut out", GREY)
        print_cards(pages, self._kit.cards, self._own.sides)

    def _small_things(self, dice: bool, counters: bool, pages: Pages) -> None:
        secret = counters and not {one.id for one in self._units} <= {one.id for one in self._public.scene.tokens}
        pages.begin("To cut out: shows hidden pieces" if secret else "To cut out", LIGHT.secret if secret else GREY)
        print_ruler(pages)
        if dice:
            print_dice(pages, self._kit.dice)
        if counters:
            backs = self._game.system.kit(self._later).backs if self._awaited else {}
            print_counters(pages, replace(self._kit, backs={**backs, **self._kit.backs}), self._units, self._own.sides)


def _records(tokens: list[Token], kit: Kit) -> list[Record]:
    def record(token: Token) -> Record:
        more, tracks = kit.on_paper.get(token.id, OnPaper()), token.tracks + kit.boxes.get(token.id, ())
        return replace(token, stats=token.stats + more.stats, tracks=tracks, sheets=token.sheets + more.sheets), more

    return [record(token) for token in tokens if has_record(token)]


def _set_up_secrets(view: View, public: View) -> list[str]:
    """What was told before the first turn, but not to everyone. A side's own briefing is printed apart."""
    common = {entry.text for entry in public.log}
    own = [line.strip() for side in view.sides if side.id == view.audience for line in side.briefing.splitlines()]
    told = (entry.text for entry in view.log if entry.turn == 0 and entry.step and entry.text not in common)
    return [text for text in told if not any(line in text for line in own if line)]


def _states(token: Token) -> str:
    return ", ".join(chip.text for chip in token.chips)
