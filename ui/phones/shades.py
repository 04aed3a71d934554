"""Each side's shade follows its table in a frame of its own. Merging it is slow, so that has a thread."""

import logging
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor

from ui.phones.frames import frame
from umpire.engine.scene import Overlay

Shade = Iterable[Overlay]


class Shades:
    """Its public methods are for the console's thread. A shade that is overtaken while it waits is never merged."""

    def __init__(self, send: Callable[[list[tuple[int, str, str]]], None]) -> None:
        self._send = send
        self._thread = ThreadPoolExecutor(1, "shades")
        self._wanted: Mapping[int, Shade] = {}
        self._sent: dict[int, tuple[Overlay, ...]] = {}

    def show(self, shades: Mapping[int, Shade]) -> None:
        """By each phone's number. Any that is left out has gone."""
        if shades != self._wanted:
            self._wanted = shades
            self._thread.submit(self._merge, shades)

    def wait(self) -> None:
        self._thread.submit(lambda: None).result()

    def stop(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _merge(self, shades: Mapping[int, Shade]) -> None:
        if shades is not self._wanted:
            return
        merged = {number: _merged(shade) for number, shade in shades.items()}
        changed = {number: one for number, one in merged.items() if one != self._sent.get(number, ())}
        texts = {one: frame("shade", overlays=one) for one in set(changed.values())}
        self._sent = merged
        self._send([(number, "shade", texts[one]) for number, one in changed.items()])


def _merged(shade: Shade) -> tuple[Overlay, ...]:
    try:
        return tuple(shade)
    except Exception:  # Nothing else would hear of it in this thread, and the other sides' shade must still go.
        logging.getLogger(__name__).exception("A side's shade cannot be drawn")
        return ()
