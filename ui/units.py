"""Inches or centimetres. Games are stored in inches, and converted only on their way to and from the screen."""

import re

from ui.preferences import preference

CENTIMETRES = 2.54
_LENGTH = re.compile(r"(\d+(?:\.\d+)?)″")

_metric: list[bool] = []


def metric() -> bool:
    if not _metric:
        _metric.append(preference("centimetres", False))
    return _metric[0]


def use_centimetres(on: bool) -> None:
    _metric[:] = [on]


def in_units(text: str) -> str:
    """A sentence with its lengths in the units that the umpire prefers."""
    if "″" not in text or not metric():
        return text
    return _LENGTH.sub(lambda match: f"{round(float(match[1]) * CENTIMETRES, 1):g} cm", text)
