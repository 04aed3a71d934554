"""What an id is called, for a person."""

from umpire.engine.state.entities import Entity, TableRow, Tables
from umpire.engine.state.state import State
from umpire.engine.words import titled


def entity_name(state: State, entity: Entity) -> str:
    """One with no name of its own goes by its kind, and by its side if it has one."""
    if name := getattr(entity, "name", ""):
        return str(name)
    side = getattr(entity, "side", None)
    if side in state.sides and side in entity.id:
        return f"{titled(entity.tag)} of {state.side_name(side)}"
    return titled(entity.id if entity.tag in entity.id else f"{entity.tag} {entity.id}")


def name_of(state: State, id: str) -> str:
    """A piece's, a side's or a table row's name. Any other id is written as words."""
    if name := getattr(state.maybe(Entity, id), "name", ""):
        return str(name)
    rows = (table.get(id) for table in state.one(Tables).__dict__.values() if isinstance(table, dict))
    return next(
        (row.name for row in rows if isinstance(row, TableRow) and row.name), titled(id) if id.islower() else id
    )
