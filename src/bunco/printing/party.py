"""Who and what a kit is printed for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize

from bunco.rules.options import Rules
from bunco.rules.room import SEATS, table_count, table_name
from bunco.rules.text import name_key

GHOST = "Ghost"
UNTITLED = "Bunco night"


class Guest(NamedTuple):
    """`name` is empty on a card to be filled in; `table` is None until the seats are drawn."""

    name: str = ""
    table: int | None = None
    partner: str = ""
    ghost: bool = False


@dataclass(frozen=True)
class Party:
    """`links` holds each table's scorepad link, where the night is a stored one."""

    rules: Rules
    guests: Sequence[Guest]
    title: str = UNTITLED
    links: Mapping[int, str] = field(default_factory=dict)

    @cached_property
    def people(self) -> list[Guest]:
        """In the order a host looks them up in: by name, accents aside."""
        return sorted(
            (guest for guest in self.guests if not guest.ghost),
            key=lambda guest: (normalize("NFD", name_key(guest.name)), guest.table or 0),
        )

    @cached_property
    def ghosts(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.ghost]

    @cached_property
    def tables(self) -> int:
        return max(table_count(self.rules, len(self.people)), *(guest.table or 0 for guest in self.guests))

    def table_name(self, table: int) -> str:
        return table_name(self.rules, table, self.tables)


def seated(rules: Rules, tables: Sequence[Sequence[str | None]]) -> list[Guest]:
    """The guests at these tables, which list each seat's name, or None for a ghost."""
    guests = []
    for number, names in enumerate(tables, 1):
        shown = [GHOST if name is None else name for name in names]
        for seat, name in enumerate(names):
            partner = shown[(seat + 2) % SEATS] if rules.sides == "pairs" else ""
            guests.append(Guest(shown[seat], number, partner, ghost=name is None))
    return guests


def counted_rolls(rules: Rules) -> list[str]:
    """The rolls that go on a player's card under these rules."""
    return ["Buncos", *["Minis"] * bool(rules.mini_points), *["Wipeouts"] * rules.wipeout]
