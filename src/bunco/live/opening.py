"""Storing a new night."""

from collections.abc import Sequence

from bunco.live.journal import wall_clock
from bunco.live.keys import new_code, new_device
from bunco.night import events as e
from bunco.night.ask import Ask, Luck
from bunco.night.commands import Guest
from bunco.night.decide import open_night
from bunco.night.settings import Settings
from bunco.rules.options import Rules
from bunco.store.database import Store
from bunco.store.rows import Row


def store_new_night(
    store: Store, rules: Rules, based_on: str, settings: Settings, guests: Sequence[Guest], luck: Luck
) -> tuple[str, str]:
    """The night's code, and its first host's secret."""
    secret, key = new_device("host")
    ask = Ask("open", key.device or "", wall_clock(), luck)
    _, entries = open_night(rules, based_on, settings, guests, ask)
    rows = [Row(seq, f"open:{seq}", ask.now, e.encode(events)) for seq, events in enumerate(entries, 1)]
    while not store.create_night(code := new_code(), rows, [key]):
        pass
    return code, secret
