"""Puts the players' names into a game's sentences."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from umpire.engine.words import listed
from umpire.mechanics.pieces import Fighter

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
MOST_LISTED = 3


class Cast:
    """Finds fighters in a sentence. Of several with one name it takes the one who was acting, or else the first."""

    def __init__(self, fighters: Sequence[Fighter], acting: Sequence[str | None] = ()) -> None:
        self._named = {one.name: one for one in reversed(fighters)}
        self._named |= {one.name: one for one in fighters if one.id in acting}

    def named_in(self, text: str) -> list[Fighter]:
        return [self._named[name] for name in self.pattern.findall(text)]

    def names(self, text: str, fighter: Fighter) -> bool:
        return fighter.name in self.pattern.findall(text)

    @property
    def pattern(self) -> re.Pattern[str]:
        return _pattern(frozenset(self._named))


@lru_cache(8)
def _pattern(names: frozenset[str]) -> re.Pattern[str]:
    """The longest name comes first, so that `Hero of 1 Section` is not read as `1 Section`."""
    choices = "|".join(map(re.escape, sorted(filter(str.strip, names), key=lambda name: (-len(name), name))))
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)" if choices else r"(?!)")


class Names:
    """`fighters` are by id, as they last stood: a name that was given in mid-game holds for all of it."""

    def __init__(self, fighters: Mapping[str, Fighter]) -> None:
        self.fighters = fighters
        self._cast = Cast(list(fighters.values()))
        self._spellings = {one.player.strip().casefold(): one.player.strip() for one in [*fighters.values()][::-1]}

    def player(self, fighter: Fighter) -> str:
        """In one spelling, whatever the letter case in which it was typed for each of his fighters."""
        typed = self.fighters.get(fighter.id, fighter).player.strip()
        return self._spellings.get(typed.casefold(), typed)

    def called(self, fighter: Fighter) -> str:
        """`Ann's Anchor`."""
        player = self.player(fighter)
        return f"{player}'s {fighter.name}" if player and player != fighter.name else fighter.name

    def some(self, fighters: Iterable[Fighter]) -> str:
        """A list that can be read in one breath. It names each player once in a row."""
        unique = list({one.id: one for one in fighters}.values())
        unique.sort(key=lambda one: (not one.side, not self.player(one), self.player(one), one.order, one.id))
        shown = unique if len(unique) <= MOST_LISTED + 1 else unique[:MOST_LISTED]
        rest = [f"{number(len(unique) - len(shown))} more"] if len(unique) > len(shown) else []
        before = ["", *map(self.player, shown)]
        names = (
            one.name if self.player(one) == last else self.called(one) for one, last in zip(shown, before, strict=False)
        )
        return listed([*names, *rest])

    def put_into(self, text: str) -> str:
        """Each player is named once, at the first of his fighters. What his only fighter owns is called his."""
        named: set[str] = set()

        def called(found: re.Match[str]) -> str:
            (fighter,) = self._cast.named_in(found[0])
            player, owns = self.player(fighter), text.startswith(("'s", "’s"), found.end())
            if not player or player in named or (owns and not self._plays_one(player)):
                return found[0]
            named.add(player)
            return player if owns else self.called(fighter)

        return self._cast.pattern.sub(called, text)

    def mentions(self, text: str, fighters: Iterable[Fighter]) -> bool:
        return any(self._cast.names(text, one) for one in fighters)

    def sides_in(self, text: str) -> set[str | None]:
        return {one.side for one in self._cast.named_in(text)}

    def _plays_one(self, player: str) -> bool:
        return sum(self.player(one) == player for one in self.fighters.values()) == 1


def number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def one_in(chance: float, noun: str = "chance") -> str:
    return f"1 {noun} in {round(1 / max(chance, 1e-6)):,}"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}." if text else ""
