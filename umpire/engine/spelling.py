"""Which name was meant by one that is not known: a slip in typing it, or another word for the same thing."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

ALIKE, LONGEST = 0.75, 200
_SYNONYMS = (
    "begins start starts begin beginning",
    "ends end ending finish finishes",
    "turn round",
    "enemy foe opponent",
    "enemies foes opponents",
    "friend ally",
    "friends allies",
    "range distance",
    "wounds health hp",
    "models figures men",
    "out dead destroyed killed",
    "hurt wounded",
    "hidden concealed unseen",
    "profile type kind",
    "stats statistics attributes",
    "require requirements needs conditions",
    "retreat withdraw recoil pushback",
    "advance charge",
    "remove kill destroy",
    "stacking stack",
    "visibility sight",
    "beast cavalry horse",
    "launcher cannon artillery",
    "marsh swamp bog mire",
    "woods forest trees",
    "water river lake",
    "hexes hex hexagons",
)


def meant(name: str, known: Sequence[str]) -> str | None:
    """None unless one stands out."""
    name = name[:LONGEST]
    if same := next((one for one in _in_other_words(name) if one in known), None):
        return same
    best = sorted(((_likeness(name, one), one) for one in dict.fromkeys(known)), reverse=True)[:2]
    stands_out = best and best[0][0] >= ALIKE and all(other < best[0][0] for other, _ in best[1:])
    return best[0][1] if stands_out else None


def _in_other_words(name: str) -> Iterator[str]:
    for word in re.finditer("[a-z]+", name):
        for group in (words for words in map(str.split, _SYNONYMS) if word[0] in words):
            yield from (name[: word.start()] + one + name[word.end() :] for one in group if one != word[0])


def _likeness(name: str, other: str) -> float:
    """The words that they share count for nothing, or `turn-start` would be very like `turn-ends`."""
    ours, theirs = (re.split(r"[-./_ ]", one.casefold()) for one in (name, other))
    if "".join(ours) == "".join(theirs):
        return 1
    for end in (0, -1):
        while ours and theirs and ours[end] == theirs[end]:
            del ours[end], theirs[end]
    typed, right = "".join(ours), "".join(theirs)
    jumbled = typed[:1] == right[:1] and sorted(typed) == sorted(right)
    cut_short = len(name) > 2 and other.startswith(name) and (len(typed) > 2 or not typed)
    one_letter = len(typed) == len(right) > 2 and sum(map(str.__ne__, typed, right)) == 1
    return max(SequenceMatcher(None, typed, right).ratio(), ALIKE * (jumbled or cut_short or one_letter))
