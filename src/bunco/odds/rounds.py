"""One round at every table of many nights: play to the bell, the turns still owed, and roll-offs."""

from dataclasses import dataclass
from itertools import count

import numpy as np

from bunco.odds.luck import Luck
from bunco.odds.outcomes import Array
from bunco.odds.tables import Game, Tables, Triples, remainder, roll
from bunco.rules.scoring import Kind, rings_bell
from bunco.rules.turns import turns_after_bell

# Nights whose bell has rung roll on, unheeded, until dropping them is worth a copy of the arrays.
_DROP_BELOW = 0.8


@dataclass(frozen=True)
class Round:
    """Each array has an element for each lane."""

    scores: Array
    winner: Array
    rolls: Array
    rolls_to_bell: Array
    triples: Triples


def play_round(game: Game, ghosts: Array, first_rollers: Array, targets: Array, luck: Luck) -> Round:
    lanes = ghosts.size
    tables = Tables(
        np.arange(lanes),
        ghosts,
        first_rollers.copy(),
        np.zeros(lanes, bool),
        np.zeros((game.sides, lanes), game.score_type),
    )
    if game.timer_beats is None:
        rolls_to_bell, ringers, triples = _play_to_goal(game, tables, targets, luck)
    else:
        rolls_to_bell, ringers = np.full(lanes, game.timer_beats, np.int32), np.empty(0, np.intp)
        triples = []
        for beat in range(game.timer_beats):
            tables, rolled, _ = roll(game, tables, targets, beat, luck)
            triples.append(rolled)
    owed = _owed_after_bell(game, tables, first_rollers)
    owed[ringers] = 0
    rolls = rolls_to_bell.copy()
    triples += _finish(game, tables, owed, rolls, targets, luck)
    winner = ((tables.scores == tables.scores.max(axis=0)) * game.side_numbers).max(axis=0)
    return Round(tables.scores, winner, rolls, rolls_to_bell, _joined(triples))


def _joined(triples: list[Triples]) -> Triples:
    return Triples(*map(np.concatenate, zip(*triples, strict=True)))


def _tables_that_ring(game: Game, kind: Kind, score: int) -> int:
    """How many tables, counting from the head, ring the bell with such a roll."""
    if rings_bell(game.rules, 2, kind, [score]):
        return game.tables
    return int(rings_bell(game.rules, 1, kind, [score]))


def _play_to_goal(game: Game, room: Tables, targets: Array, luck: Luck) -> tuple[Array, Array, list[Triples]]:
    """Leaves `room` as it is at the bell. Gives each lane's rolls, the lanes that rang, and the triples."""
    by_goal, by_bunco = _tables_that_ring(game, "hit", game.rules.goal), _tables_that_ring(game, "bunco", 0)
    may_ring = max(by_goal, by_bunco)
    table_numbers = np.arange(game.tables)[:, None]
    rolls = np.empty(room.lane.size, np.int32)
    ringers, triples = [], []
    before, playing = room, np.ones(room.lane.size // game.tables, bool)
    for beat in count():
        nights = playing.size
        after, rolled, buncos = roll(game, before, targets, beat, luck)
        triples.append(rolled)
        rings = np.zeros(may_ring * nights, bool)
        rings[: by_goal * nights] = after.scores[:, : by_goal * nights].max(axis=0) >= game.rules.goal
        rings[buncos[buncos < by_bunco * nights]] = True
        by_table = rings.reshape(may_ring, nights)
        rung = (by_table.any(axis=0) & playing).nonzero()[0]
        if rung.size:
            # The bell binds the later tables in the same beat, so they are kept as they were before it.
            ringer = by_table.take(rung, axis=1).argmax(axis=0)
            at, in_time = table_numbers * nights + rung, table_numbers <= ringer
            room.keep(before, at[~in_time])
            room.keep(after, at[in_time])
            rolls[after.lane.take(at)] = beat + in_time
            ringers.append(after.lane.take(ringer * nights + rung))
            playing[rung] = False
            left = np.count_nonzero(playing)
            if not left:
                break
            if left < nights * _DROP_BELOW:
                after = after.pick((table_numbers * nights + playing.nonzero()[0]).ravel())
                playing = np.ones(left, bool)
        before = after
    every = _joined(triples)
    heeded = (every.beat < rolls.take(every.lane)).nonzero()[0]
    return rolls, np.concatenate(ringers), [Triples(*(column.take(heeded) for column in every))]


def _owed_after_bell(game: Game, tables: Tables, first_rollers: Array) -> Array:
    """A bit for each seat that still has a turn."""
    seats = game.seats
    owed = [
        sum(1 << each for each in turns_after_bell(game.rules, seat, seats, mid_turn=mid, turns_done=done))
        for done in range(seats + 1)
        for seat in range(seats)
        for mid in (False, True)
    ]
    done = np.minimum(tables.turn - first_rollers, seats)
    case: Array = (done * seats + remainder(tables.turn, seats)) * 2 + tables.mid_turn
    return np.array(owed, np.int16).take(case)


def _level_seats(game: Game, scores: Array) -> Array:
    """A bit for each seat that is level at the top; none where one side leads alone."""
    seats_of_side = sum(1 << seat for seat in range(0, game.seats, game.sides)) << game.side_numbers
    leading = scores == scores.max(axis=0)
    seats: Array = (leading * seats_of_side).sum(axis=0, dtype=np.int16)
    level: Array = seats * (leading.sum(axis=0, dtype=np.int8) > 1)
    return level


def _finish(game: Game, room: Tables, owed: Array, rolls: Array, targets: Array, luck: Luck) -> list[Triples]:
    """Plays on in `room`, counting in `rolls`, until no turn is owed and every table has a winner."""
    nobody = np.empty(0, np.int16)
    triples = [Triples(nobody.astype(np.intp), nobody, nobody, nobody.astype(np.uint8))]
    tables, rolling_off = room, np.zeros(owed.size, bool)
    while True:
        compared = owed == 0
        rolling_off |= compared
        owed = owed + compared * _level_seats(game, tables.scores)
        if tables is not room:
            room.keep(tables, (owed == 0).nonzero()[0])
        playing = (owed != 0).nonzero()[0]
        if not playing.size:
            return triples
        tables, owed, rolling_off = tables.pick(playing), owed.take(playing), rolling_off.take(playing)
        while (passed_over := owed & (seat := 1 << remainder(tables.turn, game.seats)) == 0).any():
            tables.turn += passed_over
        beats = rolls.take(tables.lane)
        rolls[tables.lane] = beats + 1
        tables, rolled, _ = roll(game, tables, targets, beats, luck)
        triples.append(rolled)
        owed -= seat * ~tables.mid_turn
        if game.rules.tie == "sudden-death":
            owed *= ~rolling_off
