"""The checklist's lines from one step: which of them read as one, and which earlier ones they outdate."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from umpire.engine.views.checklist import PLACE, Chore
from umpire.engine.words import listed

TAKEN_BACK, BY, EACH = "Taken back: ", " by ", "each of "
SWEEP = "Take off every "


class Item(NamedTuple):
    """Lines of one batch that are of one `kind` make one task."""

    key: str
    chore: Chore
    kind: int
    topics: tuple[object, ...]


class Batch(NamedTuple):
    """What one step or correction asks for, and the topics on which it `settles` earlier lines."""

    lines: list[Item]
    settles: set[object]
    by_console: bool = False


def batch_of(keys: list[str], found: Sequence[Chore], *, by_console: bool = False) -> Batch:
    lines: list[Item] = []
    kinds: dict[Chore, int] = {}
    gone = {(one.board, one.piece) for one in found if one.takes_off}
    for at, (key, one) in enumerate(zip(keys, found, strict=True), 1):
        if one.aspect == PLACE and not one.whole and (one.board, one.piece) in gone and not _built_on(one, found[at:]):
            continue
        kind = replace(one, subject="", piece="") if one.subject and one.piece else replace(one, piece=key)
        if beside := _beside_someone(one):
            one, kind = beside, replace(beside, subject="", aspect="")
        lines.append(Item(key, one, kinds.setdefault(kind, len(kinds)), _topics(one)))
    return Batch(lines, settled_by(found), by_console)


def _built_on(move: Chore, later: Sequence[Chore]) -> bool:
    """Whether a rule's later line, such as a blast to measure, needs the piece where this move leaves it."""
    return any(not (one.piece or one.tell) and move.subject in one.text for one in later)


def unswept(lines: Sequence[Item], sweeps: list[Chore]) -> list[Item]:
    """Without those about a thing that a later line takes off everywhere. Such lines are added to `sweeps`."""
    if not (sweeps or any(one.chore.opening.startswith(SWEEP) for one in lines)):
        return list(lines)
    kept: list[Item] = []
    for line in reversed(lines):
        chore = line.chore
        things = (one.subject or one.opening.removeprefix(SWEEP) for one in sweeps if one.board == chore.board)
        if not any(thing in chore.text for thing in things):
            kept.insert(0, line)
            sweeps += [chore] * chore.opening.startswith(SWEEP)
    return kept


def _topics(chore: Chore) -> tuple[object, ...]:
    return (chore.board, chore.piece, chore.aspect), (chore.board, chore.piece)


def settled_by(later: Sequence[Chore]) -> set[object]:
    """The topics on which earlier lines no longer hold: said afresh, asked for again or taken off."""
    topics: set[object] = {
        _topics(one)[0] for one in later if one.aspect and (one.whole or one.opening.startswith(TAKEN_BACK))
    }
    topics |= {_topics(taken_back(one))[0] for one in later if not one.whole}
    topics |= {_topics(one)[1] for one in later if one.takes_off}
    return topics


def taken_back(chore: Chore) -> Chore:
    return replace(chore, opening=TAKEN_BACK + chore.opening, aspect=f"not {chore.text}")


def key_of(origin: int, chore: Chore, repeat: int = 0) -> str:
    """The same for every audience that reads the same words, and through an Amend that leaves them alone."""
    words = f"{chore.board}/{chore.piece}/{chore.opening}{chore.subject}{chore.rest}/{repeat}"
    return f"{origin}:{hashlib.blake2s(words.encode(errors='replace'), digest_size=5).hexdigest()}"


def _beside_someone(chore: Chore) -> Chore | None:
    """A rule's line such as "Put a counter by Ann", with her as its subject, so that several make one."""
    opening, by, name = chore.opening.rpartition(BY)
    plain = by and not (chore.piece or chore.subject or name.startswith(EACH))
    return replace(chore, opening=opening + by, subject=name) if plain else None


def joined(alike: list[Item]) -> Chore:
    first = alike[0].chore
    if len(alike) == 1:
        return first
    opening = first.opening + EACH * first.opening.endswith(BY)
    return replace(first, opening=opening, subject=listed(one.chore.subject for one in alike))
