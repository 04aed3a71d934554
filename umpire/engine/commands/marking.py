"""From a tap on the tally board to the command that it stands for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from umpire.engine.commands.running import actions_of, together
from umpire.engine.errors import BadInput
from umpire.engine.fields import pick
from umpire.engine.rules import Command, System, TallyMark
from umpire.engine.state import Piece, State
from umpire.engine.words import listed


@dataclass(frozen=True, slots=True)
class MarkOffer:
    id: str
    title: str
    key: str
    aimed: bool = False


def marks_offered(system: System, known: State) -> tuple[MarkOffer, ...]:
    shown = (one for one in system.marks if not known.clock.over and one.shown(known))
    return tuple(MarkOffer(one.id, one.title, one.key, one.aimed) for one in shown)


def marked(system: System, state: State, mark_id: str, ids: Sequence[str], target: str | None = None) -> Command:
    """One step for all these pieces. Those that the mark means nothing to are passed over."""
    marks = {one.id: one for one in system.marks}
    mark = marks[pick(*marks).check(mark_id)]
    pieces = [piece for id in ids if (piece := state.maybe(Piece, id))]
    args = {**mark.args, **({"target": target} if target else {})}
    commands = [Command(action, one.id, args) for one in pieces if (action := action_for(system, state, mark, one))]
    if not commands:
        raise BadInput(f"“{mark.title}” is not for {listed(one.name for one in pieces)}.")
    if len(commands) == 1:
        return replace(commands[0], reported=True)
    if not mark.group_action:
        return replace(together(*commands), reported=True)
    group = [one.actor for one in commands]
    by_a_piece = issubclass(actions_of(system)[mark.group_action].actor, Piece)
    return Command(mark.group_action, group[0] if by_a_piece else None, {**args, "group": group}, reported=True)


def toggled(system: System, state: State, mark_id: str, ids: Sequence[str], target: str | None = None) -> Command:
    """The umpire's tap. It adds the mark to those who lack it or, if none does, takes it off."""
    mark = next((one for one in system.marks if one.id == mark_id), None)
    pieces = [piece for id in ids if (piece := state.maybe(Piece, id))]
    if mark is None or not mark.off:
        return marked(system, state, mark_id, ids, target)
    able = [one for one in pieces if action_for(system, state, mark, one)]
    if lacking := [one.id for one in able if not mark.is_on(one)]:
        return marked(system, state, mark_id, lacking, target)
    if not (commands := [Command(mark.off, one.id) for one in able]):
        return marked(system, state, mark_id, ids, target)
    return replace(together(*commands) if commands[1:] else commands[0], reported=True)


def action_for(system: System, state: State, mark: TallyMark, piece: Piece) -> str | None:
    id = mark.action if isinstance(mark.action, str) else mark.action(state, piece)
    return id if id and isinstance(piece, actions_of(system)[id].actor) else None
