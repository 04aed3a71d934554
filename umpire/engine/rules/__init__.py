"""What a rule is written with, and the driver that steps it."""

from umpire.engine.rules.actions import Action, Gesture, PlayersWord, action
from umpire.engine.rules.card import Forecast, OnTheCard, SheetRow
from umpire.engine.rules.context import Context, Rule, piece_option
from umpire.engine.rules.documents import DocumentKind, Review
from umpire.engine.rules.real_table import DiceKind, Reaction, Readout, TallyMark
from umpire.engine.rules.requests import Choice, Finding, Interrupt, Request, Roll
from umpire.engine.rules.steps import (
    Account,
    Answer,
    Aside,
    Attempt,
    Cancelled,
    Command,
    Fact,
    Job,
    Line,
    Rolled,
    Unfinished,
    reaches,
)
from umpire.engine.rules.system import Campaign, Chart, Fixture, Profile, RuleText, System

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
    "DiceKind",
    "DocumentKind",
    "Fact",
    "Finding",
    "Fixture",
    "Forecast",
    "Gesture",
    "Interrupt",
    "Job",
    "Line",
    "OnTheCard",
    "PlayersWord",
    "Profile",
    "Reaction",
    "Readout",
    "Request",
    "Review",
    "Roll",
    "Rolled",
    "Rule",
    "RuleText",
    "SheetRow",
    "System",
    "TallyMark",
    "Unfinished",
    "action",
    "piece_option",
    "reaches",
]
