"""The frames that are really sent are those from which the JavaScript's types are made."""

import json

from jsonschema import Draft7Validator

from tests.host.calling import Caller
from tests.toy.installing import toy  # noqa: F401
from tests.ui.phones.frame_schema import frame_schema
from tests.ui.phones.test_phones import duel, fire, phones  # noqa: F401
from ui.phones.frames import changed_frames


def test_frames_have_just_the_fields_that_their_types_name(duel, phones):  # noqa: F811
    caller = Caller(phones, "red")
    fire(duel)
    changed_frames(phones)
    assert caller.shown["prompt"] and set(caller.phone.sent) == {"table", "seat"}
    for text in caller.phone.sent.values():
        Draft7Validator(frame_schema()).validate(json.loads(text))
