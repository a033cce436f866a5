import pytest

from bunco.rules.loading import resolve
from bunco.rules.turns import roll_off_turns, turns_after_bell


@pytest.mark.parametrize(
    ("at_bell", "mid_turn", "turns_done", "seats"),
    [
        ("stop", True, 0, []),
        ("finish-turn", True, 0, [3]),
        ("finish-turn", False, 1, []),
        ("everyone-rolls", False, 0, [3, 0, 1, 2]),
        ("everyone-rolls", True, 1, [3, 0, 1]),
        ("everyone-rolls", False, 3, [3]),
        ("everyone-rolls", True, 9, [3]),
        ("everyone-rolls", False, 4, []),
    ],
)
def test_who_may_roll_after_the_bell(at_bell, mid_turn, turns_done, seats):
    rules = resolve({"at_bell": at_bell})
    assert turns_after_bell(rules, 3, 4, mid_turn=mid_turn, turns_done=turns_done) == seats


@pytest.mark.parametrize(
    ("options", "scores", "seats"),
    [
        ({}, [7, 7], [2, 3, 0, 1]),
        ({"tie": "sudden-death"}, [7, 7], [2]),
        ({"sides": "individuals"}, [9, 9, 1, 9], [3, 0, 1]),
        ({"sides": "individuals", "tie": "sudden-death"}, [9, 9, 1, 4], [0]),
    ],
)
def test_who_rolls_in_a_roll_off(options, scores, seats):
    assert roll_off_turns(resolve(options), 2, 4, scores) == seats
