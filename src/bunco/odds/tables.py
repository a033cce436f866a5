"""Many tables at once, each an element of the same arrays, and what one roll does to them."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bunco.odds.luck import Luck
from bunco.odds.outcomes import BUNCO, FIRST_TRIPLE, WIPEOUT, Array, Outcomes
from bunco.rules.options import Rules
from bunco.rules.pace import Pace
from bunco.rules.room import SEATS, ghost_count, table_count
from bunco.rules.turns import side_count


class Game:
    """What is the same on every night."""

    def __init__(self, rules: Rules, people: int, pace: Pace) -> None:
        self.rules, self.people, self.pace = rules, people, pace
        self.ghosts = ghost_count(rules, people)
        self.tables = table_count(rules, people)
        self.seats = SEATS if rules.sides == "pairs" else people
        self.sides = side_count(rules, self.seats)
        self.side_numbers = np.arange(self.sides, dtype=np.int16)[:, None]
        self.outcomes = Outcomes(rules)
        self.timer_beats = pace.timer_beats(rules) if rules.bell == "timer" else None
        # Narrow scores are quicker, and only a long timer can take one past 16 bits.
        self.score_type = np.int32 if (self.timer_beats or 0) > 2000 else np.int16


def remainder(numbers: Array, divisor: int) -> Array:
    """`numbers % divisor`, for which NumPy has no vector instructions."""
    return numbers - numbers // divisor * divisor if divisor & (divisor - 1) else numbers & (divisor - 1)


class Triples(NamedTuple):
    """The rolls that can go on a card or pass the token."""

    lane: Array
    beat: Array
    seat: Array
    kind: Array


@dataclass
class Tables:
    lane: Array
    ghosts: Array  # a bit for each seat
    turn: Array  # the first roller's seat plus the turns since
    mid_turn: Array
    scores: Array  # a row for each side

    def pick(self, which: Array) -> "Tables":
        return Tables(
            self.lane.take(which),
            self.ghosts.take(which),
            self.turn.take(which),
            self.mid_turn.take(which),
            self.scores.take(which, axis=1),
        )

    def keep(self, tables: "Tables", which: Array) -> None:
        """Copies some of `tables` into their own lanes here."""
        lanes = tables.lane.take(which)
        self.turn[lanes] = tables.turn.take(which)
        self.mid_turn[lanes] = tables.mid_turn.take(which)
        for mine, theirs in zip(self.scores, tables.scores, strict=True):
            mine[lanes] = theirs.take(which)


def roll(
    game: Game, tables: Tables, targets: Array, beat: Array | int, luck: Luck
) -> tuple[Tables, Triples, Array]:
    """The tables one roll later, the triples rolled, and which of the tables rolled a Bunco."""
    rules, outcomes = game.rules, game.outcomes
    ranks = luck.rolls(tables.lane, beat)
    if game.ghosts and rules.ghost == "scores-zero":
        ranks *= (tables.ghosts >> remainder(tables.turn, game.seats)) & 1 == 0
    keeps = ranks >= outcomes.keeps_from
    points = np.zeros_like(ranks)
    for least in outcomes.points_from:
        points += (ranks >= least).view(np.uint8)

    rare = (ranks >= FIRST_TRIPLE).nonzero()[0]
    lanes = tables.lane.take(rare)
    triple = outcomes.triple(targets.take(lanes), ranks.take(rare))
    kinds = outcomes.kind.take(triple)
    points[rare] = outcomes.points.take(triple)
    keeps[rare] = outcomes.keeps.take(triple)
    beats = np.full(rare.size, beat, np.int32) if isinstance(beat, int) else beat.take(rare)
    triples = Triples(lanes, beats, remainder(tables.turn.take(rare), game.seats), kinds)

    side = remainder(tables.turn, game.sides)
    scores = tables.scores + points * (side == game.side_numbers).view(np.uint8)
    if rules.wipeout:
        wiped = rare[kinds == WIPEOUT]
        scores[side.take(wiped), wiped] = 0
    is_bunco = kinds == BUNCO
    buncos = rare[is_bunco]
    if rules.grab_points and buncos.size:
        for takers in luck.grabbers(lanes[is_bunco], beats[is_bunco], game.seats, tables.ghosts[buncos]):
            scores[remainder(takers, game.sides), buncos] += rules.grab_points
    return Tables(tables.lane, tables.ghosts, tables.turn + ~keeps, keeps, scores), triples, buncos
