"""Pieces that several views share."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from bunco.night.commands import Feats
from bunco.night.deciding.scorepad import can_undo
from bunco.night.deciding.sheet_words import undo_words
from bunco.night.results.standings import named_counts, standings
from bunco.night.state.card import Card
from bunco.night.state.night import Night, Round
from bunco.night.state.player import kind_of
from bunco.night.state.table import Table
from bunco.rules.room import table_name

Status = Literal["waiting", "playing", "roll-off", "done"]


class Person(BaseModel, frozen=True):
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
    named: dict[str, int]


class StandingView(BaseModel):
    rank: int
    player: Person
    card: CardView


class LastTap(BaseModel):
    tap: str
    words: str


# A table is drawn for every tap, so its views are plain dicts, which cost a fraction of a model.
class TableLine(TypedDict):
    """A table in one round. Seat `n` is on side `n % sides`; `scores` is null when scored on paper."""

    table: int
    name: str
    seats: list[Person]
    sides: int
    scores: list[int] | None
    status: Status
    winner: int | None
    feats: dict[str, Feats]
    winners: Annotated[list[int], Field(description="Every winning side, best first.")]
    winning_sides: Annotated[int, Field(description="How many sides win here.")]
    buncos: Annotated[list[int], Field(description="The Buncos tapped for each side.")]
    others: Annotated[list[Person], Field(description="Those in `feats` who no longer have a chair here.")]
    last: Annotated[LastTap | None, Field(description="What the host's `undo` would take back.")]
    sponsor: str


def person(night: Night, player: str) -> Person:
    return _person(player, night.players[player].name)


# Every tap draws its table's people and feats again, and models are slow to make.
@lru_cache(maxsize=10_000)
def _person(player: str, name: str) -> Person:
    return Person(id=player, name=name, kind=kind_of(player))


@lru_cache(maxsize=1000)
def _feats(card: Card, names: tuple[str, ...]) -> Feats:
    named = dict(zip(names, card.named, strict=False))
    return Feats.model_construct(buncos=card.buncos, minis=card.minis, wipeouts=card.wipeouts, named=named)


def card_view(night: Night, card: Card) -> CardView:
    return CardView(
        named=named_counts(night.rules, card),
        **card._asdict() | {"points": None if card.unscored else card.points},
    )


def standing_views(night: Night) -> list[StandingView]:
    return [
        StandingView(rank=line.rank, player=person(night, line.player), card=CardView(**line.model_dump()))
        for line in standings(night)
    ]


def name_of(night: Night, round: Round, table: int) -> str:
    return table_name(night.rules, table, round.size)


def table_line(night: Night, round: Round, table: Table) -> TableLine:
    line: TableLine = {
        "table": table.number,
        "name": name_of(night, round, table.number),
        "seats": [_person(player, night.players[player].name) for player in table.seats],
        "sides": table.sides,
        "scores": table.scores,
        "status": _status(round, table),
        "winner": table.winner,
        "feats": {},
        "winners": table.winners,
        "winning_sides": night.rules.table_format.winning_sides(len(table.seats)),
        "buncos": table.buncos,
        "others": [],
        "last": _last_tap(night, round, table),
        "sponsor": night.sponsors.get(table.number, ""),
    }
    for player, card in table.feats.items():
        line["feats"][player] = _feats(card, tuple(roll.name for roll in night.rules.rolls))
        if player not in table.seats and any(card):
            line["others"].append(person(night, player))
    return line


def _status(round: Round, table: Table) -> Status:
    if table.done:
        return "done"
    return "roll-off" if table.roll_off else "playing" if round.started else "waiting"


def _last_tap(night: Night, round: Round, table: Table) -> LastTap | None:
    if night.settings.on_screen or not can_undo(night, round, table):
        return None
    event = next(mark.event for mark in table.marks if mark.entry == table.marks[-1].entry)
    return LastTap(tap=event.tap or "", words=undo_words(night, table, event))


def table_lines(night: Night, round: Round | None) -> list[TableLine]:
    if round is None:
        return []
    return [table_line(night, round, round.tables[number]) for number in sorted(round.tables)]


def wall_time(night: Night, clock: int | None) -> int | None:
    """When the night's clock will show this, if it is running."""
    return None if clock is None or night.paused_at is not None else clock + night.paused_for
