"""The server's dice favour no face."""

from collections import Counter

from bunco.server import dice


def test_each_face_has_as_many_bytes_as_any_other_and_no_byte_is_used_twice(monkeypatch):
    fetched = []
    monkeypatch.setattr(dice.os, "urandom", lambda size: fetched.append(size) or bytes(range(256)))
    rng = dice.Dice()
    assert Counter(rng.randint(1, 6) for _ in range(2 * 252)) == dict.fromkeys(range(1, 7), 84)
    assert len(fetched) == 2


def test_other_ranges_are_whole():
    rng = dice.Dice()
    assert {rng.randint(0, 7) for _ in range(1000)} == set(range(8))
