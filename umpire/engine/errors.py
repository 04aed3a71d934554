"""The errors that a person is meant to read."""


class UmpireError(Exception):
    """Something went wrong, nothing changed, and the message says why."""


class BadInput(UmpireError):
    """A value, a name or a file that cannot be used."""


class BadEntry(BadInput):
    """Something in a scenario that cannot be used. `path` is the keys that lead to it."""

    def __init__(self, reason: str, path: tuple[str | int, ...] = ()) -> None:
        super().__init__(reason)
        self.path = path


class StorageError(UmpireError):
    """A game file could not be read or written."""


class RuleError(UmpireError):
    """A rule raised an unexpected exception. Only its draft is lost."""


class Refusal(UmpireError):
    """The rules forbid this. The umpire may allow it anyway, unless it is `firm`: it cannot be carried out."""

    def __init__(self, reason: str, rule: str = "", *, firm: bool = False) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule
        self.firm = firm
