"""A stored night opens whatever today's limits are, but never with something in it left unread."""

import json

import pytest

from bunco.night import codec
from bunco.night.events import TargetCorrected
from bunco.rules.loading import resolve
from bunco.rules.mistakes import RulesError
from tests.night.evening import Evening

BEYOND = {
    "goal": 500,
    "targets": [1] * 121,
    "table_names": ["T" * 61, "b", "c"],
    "pod_tables": 1,
    "prizes": [{"for": "most-wins", "gift": "G" * 61}, {"for": "kitty", "gift": "Mug"}],
}


def stored_with(rules=(), settings=()):
    evening = Evening(4, rounds=2)
    evening.play(1)
    at, text = evening.log[0]
    (opened,) = json.loads(text)
    opened["rules"].update(rules)
    opened["settings"].update(settings)
    evening.log[0] = at, json.dumps([opened])
    evening.night = evening.replayed()
    return evening


@pytest.mark.parametrize("key", BEYOND)
def test_rules_beyond_a_limit_are_refused_when_new_and_played_on_when_stored(key):
    with pytest.raises(RulesError, match=key):
        resolve({key: BEYOND[key]})
    evening = stored_with({key: BEYOND[key]})
    evening.do("set_rounds", rounds=3)
    evening.play()
    assert evening.night.over
    assert evening.record.rules[key] == BEYOND[key]
    assert evening.replayed() == evening.night


def test_a_setting_beyond_a_limit_stays_while_others_change():
    evening = stored_with(settings={"title": "T" * 81})
    evening.do("change_settings", settings={"locked": True})
    settings = evening.replayed().settings
    assert (settings.title, settings.locked) == ("T" * 81, True)
    with evening.refused("bad-setting"):
        evening.do("change_settings", settings={"title": "U" * 81})


@pytest.mark.parametrize(
    ("rules", "settings", "cause"),
    [
        ({"jokers": 2}, {}, "newer"),
        ({"rotation": "spiral"}, {}, "newer"),
        ({"prizes": [{"for": "door", "gift": "Mug", "wrapped": True}]}, {}, "newer"),
        ({}, {"music": True}, "newer"),
        ({"goal": "high"}, {}, "damaged"),
    ],
)
def test_what_this_release_does_not_know_is_an_error(rules, settings, cause):
    with pytest.raises(codec.UnreadableLog, match=cause):
        stored_with(rules, settings)


def test_an_event_from_a_newer_release_is_an_error():
    with pytest.raises(codec.UnreadableLog, match="newer"):
        codec.decode('[{"type": "rolled.99"}]')


def test_an_event_that_could_not_be_read_back_is_not_stored():
    with pytest.raises(ValueError, match="Expected `int`"):
        codec.encode([TargetCorrected(round=1, target="six")])
