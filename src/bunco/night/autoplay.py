"""A whole night through the real engine, with computer players standing for people."""

from collections.abc import Callable

from bunco.night import commands as c
from bunco.night.ask import Ask, Luck
from bunco.night.decide import carry_out, decide, open_night
from bunco.night.deciding.rolling import throw
from bunco.night.record import NightRecord
from bunco.night.recording import night_record
from bunco.night.settings import Settings
from bunco.rules.options import Rules
from bunco.rules.pace import Pace
from bunco.rules.room import check_head_count


def play_night(
    rules: Rules,
    players: int,
    luck: Luck,
    pace: Pace | None = None,
    on_round: Callable[[], None] = lambda: None,
) -> NightRecord:
    check_head_count(rules, players)
    timer_beats = (pace or Pace()).timer_beats(rules) if rules.bell == "timer" else None
    ask = Ask("autoplay", "autoplay", 0, luck)
    guests = [c.Guest(name=f"Player {number}") for number in range(1, players + 1)]
    night, _ = open_night(rules, "classic", Settings(dice="screen"), guests, ask)
    for number in range(1, rules.rounds + 1):
        decide(night, c.StartRound(round=number), ask)
        round = night.rounds[number]
        beats = 0
        while not night.complete(round):
            if beats == timer_beats:
                decide(night, c.RingBell(round=number), ask)
            for table in round.tables.values():
                if not table.done:
                    carry_out(night, ask.now, throw(night, round, table, luck))
            beats += 1
        on_round()
    return night_record(night)
