"""What an action has done to whom, and that in a few words."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

from umpire.engine.words import capitalised
from umpire.language.actions.values import counted

NO_EFFECT, FLED = "No effect", "falling back"
EXCHANGES = (
    "Attacker out, both hurt",
    "Both hurt, attacker more",
    "Both out",
    "Both hurt alike",
    "Both hurt, target more",
    "Target out, both hurt",
)
"""From the worst for the attacker to the best."""


@dataclass
class Toll:
    """By piece: each track's change, each status that was put on (1) or taken off (−1), and its side's points."""

    tracks: Counter[tuple[str, str]] = field(default_factory=Counter)
    statuses: Counter[tuple[str, str]] = field(default_factory=Counter)
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Of the piece's side, or of the game."""
    out: list[str] = field(default_factory=list)
    fled: list[str] = field(default_factory=list)
    points: Counter[str] = field(default_factory=Counter)
    besides: list[tuple[object, ...]] = field(default_factory=list)
    """Each forced move, new piece and line that was said."""

    @property
    def in_full(self) -> tuple[object, ...]:
        """Two tolls with the same have left the table alike."""
        changes = (
            frozenset(one for one in all.items() if one[1])
            for all in (self.tracks, self.counts, self.statuses, self.points)
        )
        return *changes, frozenset(self.out), *self.besides

    def hurt(self, vital: Collection[str]) -> dict[str, int]:
        """How much each piece has lost of what keeps it in the game."""
        lost: Counter[str] = Counter()
        for (piece, track), change in self.tracks.items():
            lost[piece] -= change if track in vital else 0
        return dict(+lost)

    def touched(self, other_than: str) -> list[str]:
        changed = (piece for (piece, _), change in (*self.tracks.items(), *self.statuses.items()) if change)
        return [piece for piece in dict.fromkeys((*changed, *self.fled, *self.out)) if piece != other_than]

    def in_words(self, actor: str, vital: Collection[str], alone: bool, told: Callable[[str, str], bool]) -> str:
        """Of an actor that is not `alone`, only its harm is news. `told` picks by piece, and track or status."""
        theirs = ", ".join(self._phrases(lambda piece, name: (alone or piece != actor) and told(piece, name), vital))
        harm = (*vital, FLED, "")
        own = ", ".join(self._phrases(lambda piece, name: piece == actor and name in harm and told(piece, name), vital))
        if alone or not own:
            return capitalised(theirs) or NO_EFFECT
        return f"{capitalised(theirs)}; attacker: {own}" if theirs else f"Attacker: {own}"

    def exchange(self, actor: str, target: str, vital: Collection[str]) -> str:
        """Who came off worse, if just these two hurt each other. Every pair of amounts would be too many to read."""
        hurt = self.hurt(vital)
        if actor == target or hurt.keys() != {actor, target}:
            return ""
        attacker_out, worse, both_out, alike, better, target_out = EXCHANGES
        if actor in self.out:
            return both_out if target in self.out else attacker_out
        if target in self.out:
            return target_out
        return alike if hurt[actor] == hurt[target] else worse if hurt[actor] > hurt[target] else better

    def of_one(self, piece: str, vital: Collection[str]) -> str:
        return ", ".join(self._phrases(lambda one, name: one == piece and (one, name) not in self.counts, vital))

    def _phrases(self, counts: Callable[[str, str], bool], vital: Collection[str]) -> Iterator[str]:
        sums: Counter[str] = Counter()
        for (piece, track), change in (*self.tracks.items(), *self.counts.items()):
            sums[track] += change if counts(piece, track) else 0
        for track, change in sorted(sums.items(), key=lambda item: (item[0] not in vital, item[0])):
            if change:
                yield f"{counted(-change, track)} lost" if change < 0 else f"+{counted(change, track)}"
        out = [piece for piece in self.out if counts(piece, "")]
        changes = {
            (name, on) for (piece, name), on in self.statuses.items() if counts(piece, name) and piece not in out
        }
        for status, on in sorted(changes):
            if on:
                yield ("" if on > 0 else "no longer ") + status.replace("-", " ")
        if any(counts(piece, FLED) and piece not in out for piece in self.fled):
            yield "falls back"
        if out:
            yield "out" if len(out) == 1 else f"{len(out)} out"
