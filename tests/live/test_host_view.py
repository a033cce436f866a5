"""The host's projected finish and warnings."""

from bunco.live.views.host import host_view
from tests.night.evening import Evening

MINUTE = 60_000


def test_the_projected_finish_follows_tonights_pace_and_ignores_a_break_for_food():
    evening = Evening(rounds=10)
    assert host_view(evening.night).projected_finish is None
    for move in (0, 1, 30, 1):
        evening.now += move * MINUTE
        evening.start()
        evening.now += 4 * MINUTE
        evening.finish()
    assert host_view(evening.night).projected_finish == evening.now + 6 * 5 * MINUTE


def test_a_timed_round_cut_short_does_not_bring_the_finish_forward():
    evening = Evening(rounds=3, bell="timer", round_seconds=180)
    evening.play(1)
    assert host_view(evening.night).projected_finish == evening.now + 2 * 4 * MINUTE


def test_the_host_is_warned_of_a_short_pot_before_play_and_of_missing_points_after():
    evening = Evening(4, buy_in=5, prizes=[{"for": "most-points", "amount": 25}])
    assert ["pot holds $20" in warning for warning in host_view(evening.night).warnings] == [True]
    evening.start()
    evening.at(1, "report", winner=0)
    assert "scores are missing" in host_view(evening.night).warnings[-1]
