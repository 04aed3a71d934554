"""Pick-up games for a game whose forces are plain lists of its profiles."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import Field

from umpire.engine.errors import BadInput
from umpire.engine.fields import Option
from umpire.engine.rules import DocumentKind, Profile, Review
from umpire.engine.rules.pick_up import PickUp, Size
from umpire.engine.scene import Sheet, Track
from umpire.engine.state import Name, Record
from umpire.engine.state.scenario import Id, one_of
from umpire.engine.words import capitalised, listed, plural, titled
from umpire.mechanics.pick_up.missions import MISSIONS

MOST_LINES = 100


class Recruit(Record):
    """A line of a force. A game adds its own fields, under the names that its placements give them."""

    profile: Id
    number: int = Field(1, ge=1, le=20)
    name: Name = ""
    label: str = Field("", max_length=4)
    squad: Name = ""


class ForceList(Record):
    name: Name = "New force"
    pieces: tuple[Recruit, ...] = Field((), max_length=MOST_LINES)


class ListPickUp(PickUp):
    """Each piece costs 1 `noun`, unless the game prices it."""

    model: type[ForceList]
    noun: str
    usual_sizes: tuple[Size, ...]
    missions: tuple[Option, ...] = MISSIONS

    def __init__(self) -> None:
        self.force = DocumentKind("force", "Force list", self.model, self._review, self._options, self._gist)

    @abstractmethod
    def profiles(self, tables: Any) -> Sequence[Profile]:
        """Those that a force may take. One with a `side` serves no other."""

    def choices(self, tables: Any) -> Mapping[str, Sequence[Option]]:
        """What the game's own fields may name."""
        return {}

    def price(self, tables: Any, recruit: Any) -> int:
        """Of one. It raises `BadInput` at kit that the profile cannot have."""
        return 1

    def recruit_of(self, placement: Any) -> Recruit:
        kind: type[Recruit] = self.model.model_fields["pieces"].annotation.__args__[0]  # type: ignore[union-attr]
        return kind.model_validate({name: getattr(placement, name) for name in kind.model_fields if name != "number"})

    def sizes(self, tables: Any) -> Sequence[Size]:
        return self.usual_sizes

    def amount(self, cost: int) -> str:
        return plural(cost, self.noun)

    def cost(self, tables: Any, force: ForceList) -> int:
        return sum(self._priced(tables, one)[0] for one in force.pieces)

    def serves(self, tables: Any, force: ForceList, side: str) -> bool:
        return self._sides_of(tables, force) <= {side}

    def problems(self, tables: Any, force: ForceList, size: Size) -> Iterator[str]:
        if (cost := self.cost(tables, force)) > size.limit:
            yield f"The force is {self.amount(cost)}, and {size.title} games allow {size.limit}."
        yield from self._faults(tables, force)

    def force_in(self, tables: Any, scenario: Any, side: str) -> ForceList | None:
        usable = {one.id: one.side for one in self.profiles(tables)}
        own = (one for one in scenario.pieces if one.profile in usable and (one.side or usable[one.profile]) == side)
        pieces = [self.recruit_of(one) for one in own if not one.captive][:MOST_LINES]
        name = next(one.name for one in scenario.sides if one.id == side)
        return self.model(name=name, pieces=tuple(pieces)) if pieces else None

    def placements(self, tables: Any, force: ForceList, side: str) -> list[dict[str, Any]]:
        """With no positions. Those that would share a name are numbered."""
        titles = {one.id: one.title.partition(" (")[0] for one in self.profiles(tables)}
        every = [(one, one.name or titles.get(one.profile, "")) for one in force.pieces for _ in range(one.number)]
        namesakes, seen, placed = Counter(name for _, name in every), Counter[str](), []
        for number, (recruit, name) in enumerate(every, 1):
            seen[name] += 1
            fields = recruit.model_dump(exclude={"number"}) | {"id": f"{side}-{number}", "side": side, "name": name}
            if namesakes[name] > 1:
                fields |= {"name": f"{name[:190]} {seen[name]}", "label": f"{(recruit.label or name)[:1]}{number}"[:4]}
            placed.append(fields)
        return placed

    def _priced(self, tables: Any, recruit: Recruit) -> tuple[int, str]:
        """What a line costs, or else what is wrong with it."""
        try:
            one_of(recruit.profile, [one.id for one in self.profiles(tables)], "profile")
            for name, options in self.choices(tables).items():
                given = getattr(recruit, name, None) or ()
                for id in [given] if isinstance(given, str) else given:
                    one_of(id, [one.value for one in options], name.removesuffix("s"))
            return recruit.number * self.price(tables, recruit), ""
        except BadInput as error:
            return 0, f"{capitalised(str(error)).rstrip('.')}{'' if str(error).endswith('?') else '.'}"

    def _sides_of(self, tables: Any, force: ForceList) -> set[str]:
        taken = {one.profile for one in force.pieces}
        return {one.side for one in self.profiles(tables) if one.id in taken and one.side}

    def _faults(self, tables: Any, force: ForceList) -> Iterator[str]:
        if not force.pieces:
            yield "A force needs at least one piece."
        if len(sides := self._sides_of(tables, force)) > 1:
            yield f"It mixes the two sides, {listed(map(titled, sorted(sides)))}."
        yield from dict.fromkeys(fault for one in force.pieces if (fault := self._priced(tables, one)[1]))

    def _review(self, tables: Any, force: ForceList) -> Review:
        cost, titles = self.cost(tables, force), {one.id: one.title for one in self.profiles(tables)}
        size = next((one for one in self.usual_sizes if cost <= one.limit), self.usual_sizes[-1])
        heading = capitalised(f"{self.noun}s")
        rows = tuple(
            (one.name or titles.get(one.profile, one.profile), str(one.number), str(self._priced(tables, one)[0]))
            for one in force.pieces
        )
        return Review(
            (Track(f"{heading}, for {size.title}", cost, size.limit, "good", "number"),),
            tuple((fault, "") for fault in self._faults(tables, force)),
            (Sheet("The force", ("Piece", "Number", heading), rows),) if rows else (),
        )

    def _options(self, tables: Any) -> Mapping[str, Sequence[Option]]:
        def detail(profile: Profile) -> str:
            return ", ".join(filter(None, (titled(profile.side or ""), f"{profile.points} pts" * bool(profile.points))))

        profiles = [Option(one.id, one.title, detail(one)) for one in self.profiles(tables)]
        return {"profile": profiles, **self.choices(tables)}

    def _gist(self, tables: Any, force: ForceList) -> str:
        return self.amount(self.cost(tables, force))
