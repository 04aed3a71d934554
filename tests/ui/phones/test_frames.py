"""The frames that are really sent are those from which the JavaScript's types are made."""

import json

from jsonschema import Draft7Validator

from tests.toy.installing import toy  # noqa: F401
from tests.ui.phones.frame_schema import frame_schema
from tests.ui.phones.test_phones import desk, duel, fire  # noqa: F401
from tests.ui.phoning import Caller


def test_frames_have_just_the_fields_that_their_types_name(duel, desk):  # noqa: F811
    caller = Caller(desk, "red")
    fire(duel)
    assert caller.shown["prompt"] and set(caller.phone.sent) == {"table", "seat"}
    for text in caller.phone.sent.values():
        Draft7Validator(frame_schema()).validate(json.loads(text))
