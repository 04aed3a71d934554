"""The key to the umpire's seat."""

import hmac
import secrets
from dataclasses import dataclass

COOKIE = "umpire"
COOKIE_SECONDS = 24 * 60 * 60


def is_same(given: str, token: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), token.encode())


@dataclass(eq=False)
class UmpiresCode:
    """The first device to present the code is given a secret, and from then on the code alone opens nothing.

    The secret is a cookie that no script reads, so it is in no address bar for a player to photograph.
    """

    code: str
    _secret: str = ""

    @property
    def used(self) -> bool:
        return bool(self._secret)

    def exchange(self) -> str:
        self._secret = secrets.token_urlsafe(32)
        return self._secret

    def is_held(self, cookie: str) -> bool:
        return self.used and is_same(cookie, self._secret)
