"""What a rule is written with, and the driver that steps it."""

from umpire.engine.rules.actions import Action, Gesture, action
from umpire.engine.rules.context import Context, Forecast, Rule, piece_option
from umpire.engine.rules.requests import Choice, Finding, Request, Roll
from umpire.engine.rules.steps import (
    Account,
    Answer,
    Aside,
    Attempt,
    Cancelled,
    Command,
    Fact,
    Line,
    Rolled,
    Unfinished,
    reaches,
)
from umpire.engine.rules.system import Campaign, Chart, DocumentKind, Fixture, Profile, Review, System

__all__ = [
    "Account",
    "Action",
    "Answer",
    "Aside",
    "Attempt",
    "Campaign",
    "Cancelled",
    "Chart",
    "Choice",
    "Command",
    "Context",
    "DocumentKind",
    "Fact",
    "Finding",
    "Fixture",
    "Forecast",
    "Gesture",
    "Line",
    "Profile",
    "Request",
    "Review",
    "Roll",
    "Rolled",
    "Rule",
    "System",
    "Unfinished",
    "action",
    "piece_option",
    "reaches",
]
