"""What the events on a table's score sheet do to it, to the cards and to the token."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from bunco.night import events as e
from bunco.night.codec import version
from bunco.night.state.card import Card
from bunco.night.state.night import PRACTICE, Night, Round
from bunco.night.state.player import is_ghost
from bunco.night.state.swaps import exchange_chairs, exchange_seats
from bunco.night.state.table import Mark, SheetEvent, Table
from bunco.rules.scoring import DICE


def _table(night: Night, event: e.TableEvent) -> Table:
    return night.rounds[event.round].tables[event.table]


def recount(night: Night, round: Round, table: Table) -> None:
    """Brings the round and the cards into line with a table, at a cost that does not grow with the night."""
    (round.done.add if table.done else round.done.discard)(table.number)
    round.finished = (round.finished or night.clock()) if night.complete(round) else None
    if round.number == PRACTICE:
        return
    lines = table.lines()
    for count, cards in ((Card.minus, table.counted), (Card.plus, lines)):
        for player, line in cards.items():
            if not is_ghost(player):
                night.cards[player] = count(night.cards[player], line)
    table.counted = lines


def _rewritten(night: Night, round: Round, table: Table, struck: Iterable[Mark] = ()) -> None:
    """Adds a sheet up afresh."""
    table.add_up()
    for mark in [*struck, *table.marks]:
        night.token_trail.pop(mark.order, None)
    if round.number != PRACTICE:
        night.token_trail = dict(sorted((night.token_trail | _token_trail(table)).items()))
    recount(night, round, table)


def _token_trail(table: Table) -> dict[int, str | None]:
    trail: dict[int, str | None] = {}
    for mark in table.marks:
        order, event = mark.order, mark.event
        if isinstance(event, e.Reported) and version(event) > 1:
            # Someone whose rolls here were all taken off did not take the token with them.
            cleared = {player for player, feats in event.feats.items() if not any(feats)}
            trail = {order: holder for order, holder in trail.items() if holder not in cleared}
        if isinstance(event, e.Rolled | e.Reported) and event.token and not is_ghost(event.token):
            trail[order] = event.token
    return trail


def _mark(night: Night, event: SheetEvent) -> None:
    round = night.rounds[event.round]
    table = round.tables[event.table]
    table.add(Mark(night.next_order(), night.length, event))
    if isinstance(event, e.Reported):
        _rewritten(night, round, table)
    elif table.winners:
        recount(night, round, table)


roll_off_began = finished = reported = _mark


def rolled(night: Night, event: e.Rolled) -> None:
    round = night.rounds[event.round]
    table = round.tables[event.table]
    table.marks.append(Mark(night.next_order(), night.length, event))
    table.count_roll(event)
    if event.token and round.number != PRACTICE:
        night.token_trail[night.order] = event.token
    if table.winners or event.credit:
        recount(night, round, table)
    if event.dice is None:
        return
    turn = table.turn
    turn.last, turn.since, turn.mid_turn, turn.grabbed_by = event, night.clock(), bool(event.keeps_dice), ()
    turn.last_seat = turn.seat
    turn.rolls += 1
    if not event.keeps_dice:
        turn.turns_done += 1
        turn.owed = turn.owed and turn.owed[1:]
        turn.seat = turn.owed[0] if turn.owed else (turn.seat + 1) % len(table.seats)


def grab_opened(night: Night, event: e.GrabOpened) -> None:
    turn = _table(night, event).turn
    turn.grabbed_by, turn.snatches = (None,) * DICE, event.snatches


def die_grabbed(night: Night, event: e.DieGrabbed) -> None:
    _mark(night, event)
    turn = _table(night, event).turn
    if turn.grabbed_by:
        turn.grabbed_by = (*turn.grabbed_by[: event.die], event.player, *turn.grabbed_by[event.die + 1 :])
        if not turn.loose_dice:
            turn.since = night.clock()


def turns_owed(night: Night, event: e.TurnsOwed) -> None:
    turn = _table(night, event).turn
    turn.owed, turn.seat = event.seats, event.seats[0]


def bell_taken_back(night: Night, event: e.BellTakenBack) -> None:
    round = night.rounds[event.round]
    rang = round.bell.order if round.bell else night.order
    round.bell = None
    round.bells_taken_back += 1
    if event.seconds is not None:
        round.ends = night.clock() + event.seconds * 1000
    for table in round.tables.values():
        table.marks = [
            kept for mark in table.marks for kept in ([mark] if mark.order < rang else _reopened(mark, event))
        ]
        _rewritten(night, round, table)


def _reopened(mark: Mark, taken_back: e.BellTakenBack) -> list[Mark]:
    """What is left of a mark made since a bell that was taken back: all but "We're done"."""
    if isinstance(mark.event, e.Reported) and version(taken_back) == 1:
        return [replace(mark, event=replace(mark.event, winner=None, scores=None))]
    return [] if isinstance(mark.event, e.Finished | e.RollOffBegan) else [mark]


def undone(night: Night, event: e.Undone) -> None:
    table = _table(night, event)
    if any(late.tap == event.tap for late in table.late):
        table.late = [late for late in table.late if late.tap != event.tap]
        return
    table.late[:0] = table.counted_late.pop(event.tap, [])
    entry = table.marks[-1].entry
    struck = [mark for mark in table.marks if mark.entry == entry]
    del table.marks[-len(struck) :]
    _rewritten(night, night.rounds[event.round], table, struck)


def swapped(night: Night, event: e.Swapped) -> None:
    round = night.rounds[event.round]
    numbers = {round.table_of.pop(player, None) for player in event.players}
    for table in [round.tables[number] for number in numbers if number]:
        (exchange_seats if len(numbers) == 1 else exchange_chairs)(table, *event.players)
        round.table_of.update(dict.fromkeys(table.seats, table.number))
        _rewritten(night, round, table)


def winners_changed(night: Night, event: e.WinnersChanged) -> None:
    table = _table(night, event)
    result: dict[str, Any] = {"winner": event.winners[0], "runners_up": event.winners[1:] or None}
    table.marks = [
        replace(mark, event=replace(mark.event, **result)) if mark.event is table.settled_by else mark
        for mark in table.marks
    ]
    _rewritten(night, night.rounds[event.round], table)


def pad_taken_over(night: Night, event: e.PadTakenOver) -> None:
    table = _table(night, event)
    table.taken_from = table.taken_from.union(event.losers) - {event.device}


def late_tap_kept(night: Night, event: e.LateTapKept) -> None:
    _table(night, event).late.append(event)


def late_taps_counted(night: Night, event: e.LateTapsCounted) -> None:
    table = _table(night, event)
    held = table.late or table.dropped
    table.counted_late[event.tap] = list(held)
    held.clear()


def late_taps_dismissed(night: Night, event: e.LateTapsDismissed) -> None:
    table = _table(night, event)
    table.dropped, table.late = table.late, []
