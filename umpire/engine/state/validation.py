"""Why a value does not fit its field, in our words and not pydantic's."""

from dataclasses import dataclass
from typing import Any

from pydantic import GetCoreSchemaHandler, ValidationError
from pydantic_core import ErrorDetails, core_schema

from umpire.engine.words import plural

OUR_OWN = ("value_error", "assertion_error", "written")

_BY_TYPE = {
    "missing": "this is missing",
    "extra_forbidden": "there is no such key",
    "finite_number": "it must be a number",
    "greater_than": "it must be more than {gt:g}",
    "greater_than_equal": "it must be {ge:g} or more",
    "less_than": "it must be less than {lt:g}",
    "less_than_equal": "it must be {le:g} or less",
    "literal_error": "it must be {expected}",
    "none_required": "it must be left empty",
    "string_too_long": "it has room for {max_length} letters at most",
    "string_too_short": "it is too short",
    "string_pattern_mismatch": "it is not written in the way that is needed here",
    "union_tag_invalid": "it must be one of {expected_tags}",
}
_BY_KIND = {
    "int": "a whole number",
    "float": "a number",
    "bool": "yes or no",
    "string": "text",
    "list": "a list, such as [a, b]",
    "tuple": "a list, such as [a, b]",
    "frozen": "a list, such as [a, b]",
    "dict": "names with their values, such as {name: value}",
    "model": "names with their values, such as {name: value}",
}


@dataclass(frozen=True, slots=True)
class Written:
    """Goes after a field's pattern, and says in words what that asks for."""

    how: str

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.custom_error_schema(handler(source), "written", custom_error_message=f"write {self.how}")


def causes_of(error: ValidationError) -> list[ErrorDetails]:
    """A list that is short only for want of the entries that were refused has no fault of its own."""
    every = error.errors()
    holders = {one["loc"][:depth] for one in every for depth in range(len(one["loc"]))}
    return [one for one in every if not (one["type"] == "too_short" and one["loc"] in holders)]


def complaint(error: ErrorDetails) -> str:
    kind, facts = error["type"], error.get("ctx", {})
    if kind in OUR_OWN:
        return str(facts.get("error", error["msg"]))
    if kind in _BY_TYPE:
        return _BY_TYPE[kind].format(**facts)
    if kind == "too_short":
        return f"it needs at least {plural(facts['min_length'], 'entry', 'entries')}"
    if kind == "too_long":
        return f"it has room for {plural(facts['max_length'], 'entry', 'entries')} at most"
    return f"it must be {what}" if (what := _BY_KIND.get(kind.partition("_")[0])) else "it cannot be used here"
