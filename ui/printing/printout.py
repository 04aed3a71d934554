"""Everything to print for one table. A side's pages are made from its own View, and share a page with no other's."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial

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
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.engine.views.view import Party, View
from umpire.engine.words import plural
from umpire.host.reading import ReadOnlyGame
from umpire.mechanics.missions.arrivals import all_come, waiting
from umpire.mechanics.missions.system import rules_of, usual_terms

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
            yield lambda pages: print_reference(pages, self._game.system, self._known, self._public, kit)
        if "cards" in parts and kit.cards:
            yield self._cards
        dice, counters = "dice" in parts and bool(kit.dice), "counters" in parts and bool(kit.counters or self._units)
        if dice or counters:
            yield partial(self._small_things, dice, counters)
        if "templates" in parts and kit.templates:
            yield lambda pages: print_templates(pages, kit.templates)

    @property
    def _units(self) -> list[Token]:
        return [token for token in self._own.scene.tokens if has_counter(token)]

    def _to_come(self, audience: str) -> list[Record]:
        """The reinforcements and captives that a side knows of. The umpire has those that their own side does not."""
        state, rules = self._game.state, rules_of(self._game.system)
        ids = {one.piece for one in waiting(state) if (one.side if one.side in one.told else UMPIRE) == audience}
        if not (rules and ids):
            return []
        later = all_come(rules, state)
        tokens = [token for token in self._game.system.scene(later, UMPIRE).tokens if token.id in ids]
        return _records(tokens, rules.system.kit(later))

    def _introduce(self, pages: Pages, view: View, title: str) -> None:
        turns = plural(view.last_turn, "turn") if view.last_turn else ""
        now = f"as it stands in turn {view.turn}" if view.turn else ""
        pages.title(title, " · ".join(filter(None, (view.title, turns, now))))
        for text in (*view.summary.splitlines(), *view.scene.story, usual_terms(self._game.system, self._known)):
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
        rows = (
            (token.label, token.name, names.get(token.side or "", ""), token.detail, _states(token))
            for token in view.scene.tokens
            if not token.ghost
        )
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
        self._map(pages, view)
        self._secret_sheets(pages, view)

    def _secret_sheets(self, pages: Pages, view: View) -> None:
        for sheet in view.scene.sheets:
            if sheet not in self._public.scene.sheets:
                print_sheet(pages, sheet)

    def _sheets(self, records: list[Record], party: Party, pages: Pages) -> None:
        pages.begin(f"For {party.name} alone", side_ink(party))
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
            print_counters(pages, self._kit, self._units, self._own.sides)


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
