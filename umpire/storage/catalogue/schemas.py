"""JSON Schemas of the files that people edit, for editors that complete and check YAML."""

from typing import Any

from pydantic import TypeAdapter

from umpire.engine.rules import System
from umpire.storage.catalogue.loading import table_names
from umpire.storage.formats.reading import folded

DIALECT = "https://json-schema.org/draft/2020-12/schema"
WRITTEN_NUMBER = {"type": "string", "pattern": r"^[+-]?[0-9]*[.,]?[0-9]+ ?(\+|\"|″|in)?$"}


def schemas_of(system: System) -> dict[str, dict[str, Any]]:
    """By file name. A club's table gives only the cells that it changes, so there no cell is required."""
    found = {"scenario": _schema(system.scenario, f"{system.title}: a scenario")}
    if system.campaign:
        found["campaign"] = _schema(system.campaign.system.scenario, f"{system.title}: a campaign")
    for kind in system.documents:
        found[f"document-{kind.id}"] = schema = _schema(kind.model, f"{system.title}: {kind.title}")
        schema["properties"] |= {"format": {"const": 1}, "system": {"const": system.id}, "document": {"const": kind.id}}
    for name in table_names(system):
        annotation = system.tables.model_fields[name].annotation
        found[f"table-{folded(name)}"] = _schema(annotation, f"{system.title}: {folded(name)}", partial=True)
    return {f"{system.id}-{name}.json": schema for name, schema in found.items()}


def _schema(kind: Any, title: str, *, partial: bool = False) -> dict[str, Any]:
    return {"$schema": DIALECT, **_as_written(TypeAdapter(kind).json_schema(), partial), "title": title}


def _as_written(schema: Any, partial: bool) -> Any:
    """Keys have hyphens, a number may be written `4+` or `6"`, text needs no quotes, and a list of one no brackets."""
    if isinstance(schema, list):
        return [_as_written(one, partial) for one in schema]
    if not isinstance(schema, dict):
        return schema
    made = {key: value if key == "default" else _as_written(value, partial) for key, value in schema.items()}
    made.pop("identifier", None)
    if made.pop("one_or_more", None):
        return {"anyOf": [made, made["items"]], **{key: made[key] for key in ("title", "description") if key in made}}
    if isinstance(schema.get("properties"), dict) and schema.get("type") == "object":
        made["properties"] = {folded(name): _as_written(one, partial) for name, one in schema["properties"].items()}
        if schema.get("title") == "Feature":  # A large table writes many lines' points as one text.
            made["properties"]["points"] = {"anyOf": [made["properties"]["points"], {"type": "string"}]}
        made["required"] = [] if partial else [folded(name) for name in schema.get("required", ())]
    if schema.get("title") == "Trigger" and "properties" in schema:  # `when: alarm`
        return {"anyOf": [made, {"type": "string"}]}
    if schema.get("type") in ("integer", "number") and not {"const", "enum"} & schema.keys():
        return {"anyOf": [made, WRITTEN_NUMBER], **{key: made[key] for key in ("title", "description") if key in made}}
    if schema.get("type") == "string" and not {"const", "enum"} & schema.keys():
        made["type"] = ["string", "number", "boolean"]
    return made
