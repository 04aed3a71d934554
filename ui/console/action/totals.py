"""The pad on which a roll is entered as what its dice add up to, and the way between that and each die."""

from collections.abc import Callable
from functools import partial

from ui.console.action.replies import Give, Reply
from ui.widgets.basics import Grow, Item, button, label, row
from ui.widgets.dice_entry import SWITCH_KEY, FaceButton, laid_out
from umpire.engine.fields import Totals

MOST_ACROSS = 12


def totals_reply(totals: Totals, give: Give) -> Reply:
    taps = {one: partial(give, {"result": one.value}) for one in totals.options}
    pad = [FaceButton(one.label.split()[0], tap, meaning=one.detail) for one, tap in taps.items()]
    keys = {one.key: tap for one, tap in taps.items() if one.key}

    def press(key: str) -> bool:
        if tap := keys.get(key.upper()):
            tap()
        return tap is not None

    return Reply([label(totals.question, "title", wrap=True), laid_out(pad, MOST_ACROSS)], press=press)


def with_a_switch(asked: str, switch: Callable[[], object], each_die: bool) -> Item:
    other = f"{'The total' if each_die else 'Each die'} ({SWITCH_KEY})"
    return row(Grow(label(asked, "strong", wrap=True)), button(other, switch, "link"), gap=0)
