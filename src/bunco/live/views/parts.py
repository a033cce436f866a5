"""Pieces that several views share."""

from typing import Literal

from pydantic import BaseModel

from bunco.night.commands import Feats


class Person(BaseModel):
    id: str
    name: str
    kind: Literal["person", "ghost", "computer"]


class CardView(BaseModel):
    wins: int
    losses: int
    buncos: int
    minis: int
    wipeouts: int
    points: int | None


class StandingView(BaseModel):
    rank: int
    player: Person
    card: CardView


class TableLine(BaseModel):
    """A table in one round. Seat `n` is on side `n % sides`; `scores` is null when scored on paper."""

    table: int
    name: str
    seats: list[Person]
    sides: int
    scores: list[int] | None
    status: Literal["waiting", "playing", "roll-off", "done"]
    winner: int | None
    feats: dict[str, Feats]
