"""What a form needs to know of a model, read from its JSON schema."""

import math
from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel

from umpire.engine.fields import Number
from umpire.engine.words import titled

Shape = Mapping[str, Any]
"""A JSON schema, or a part of one."""

UNBOUNDED = 99_999


@cache
def schema_of(model: type[BaseModel]) -> Shape:
    return model.model_json_schema()


def resolved(shape: Shape, schema: Shape) -> Shape:
    """A reference replaced by what it names. A record's own name is kept under `model`."""
    if "$ref" not in shape:
        return shape
    target = schema["$defs"][shape["$ref"].rpartition("/")[2]]
    own = {key: value for key, value in shape.items() if key != "$ref"}
    return {**target, "model": target.get("title"), **own}


def members(shape: Shape) -> list[Shape]:
    """The alternatives of a union, without None."""
    return [one for one in shape.get("anyOf", shape.get("oneOf", ())) if one.get("type") != "null"]


def is_optional(shape: Shape) -> bool:
    return any(one.get("type") == "null" for one in shape.get("anyOf", ()))


def is_point(shape: Shape) -> bool:
    return [one.get("type") for one in shape.get("prefixItems", ())] == ["number", "number"]


def fits(shape: Shape, value: Any) -> bool:
    """Whether a value is of this alternative of a union."""
    if "const" in shape or "enum" in shape:
        return value in shape.get("enum", [shape.get("const")])
    if "properties" in shape and isinstance(value, dict):
        fields = shape["properties"]
        return all(name in fields and fields[name].get("const", one) == one for name, one in value.items())
    kinds = {bool: "boolean", int: "integer number", float: "number", str: "string", list: "array", dict: "object"}
    return shape.get("type", "?") in kinds.get(type(value), "")


def title_of(name: str, shape: Shape) -> str:
    """pydantic makes up a title where a field has none, in a style that is not ours."""
    given: str = shape.get("title", "")
    return given if given and given != name.title().replace("_", " ").strip() else titled(name).strip()


def number_field(shape: Shape, value: float | None) -> Number:
    whole = shape["type"] == "integer"
    step, room = 1 if whole else 0.1, max(UNBOUNDED, math.ceil(abs(value or 0)))
    least = shape.get("minimum", shape["exclusiveMinimum"] + step if "exclusiveMinimum" in shape else -room)
    most = shape.get("maximum", shape["exclusiveMaximum"] - step if "exclusiveMaximum" in shape else room)
    return Number(least, most, whole)


def summary(value: Any, labels: Mapping[str, str]) -> str:
    """A few words that tell a record from its neighbours."""
    words = [one for one in value.values() if one and isinstance(one, str)] if isinstance(value, dict) else []
    if words and isinstance(name := value.get("name") or value.get("title"), str):
        return name[:80]
    return " · ".join(labels.get(word, word) for word in words[:2])[:80]
