"""What the store holds. It never looks inside an entry's events."""

from typing import Literal, NamedTuple

Role = Literal["host", "volunteer", "guest"]


class Row(NamedTuple):
    """One accepted command. `seq` counts from 1 with no gaps; `at` is milliseconds since the epoch."""

    seq: int
    command_id: str
    at: int
    events: str


class Key(NamedTuple):
    """A hashed secret and what it allows.

    With a `device` it is that device's own; without, it is a link that makes devices of its role and table.
    """

    hash: str
    role: Role
    device: str | None = None
    table: int | None = None


class StoredNight(NamedTuple):
    code: str
    created_at: int
    updated_at: int
    length: int
