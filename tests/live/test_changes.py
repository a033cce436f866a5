"""Sending only the views that an event can change, checked against drawing them all afresh."""

import asyncio
import json
import random

from hypothesis import given, settings

from bunco.live.access import Actor
from bunco.live.audience import Audience
from bunco.live.changes import Changes, changes_from, stage
from bunco.live.views.topics import view_json
from bunco.live.watcher import Watcher
from tests.night import antics
from tests.night.test_any_night import attempt, evenings, seeds

TOPICS = ["night", "rules", *(f"table:{number}" for number in range(1, 9))]
ROOM_WIDE = ["board", "race", "guests", "host", "results", "round:1"]


async def watch_through(evening, chance, kinds):
    evening.take_names()
    night, audience = evening.night, Audience("CODE")
    watchers = [Watcher(Actor(device, "guest")) for device in [*night.names_on, "tablet"]]
    for watcher in watchers:
        audience.watch(night, watcher, ["me"] + TOPICS * (watcher is watchers[0]))
    seen = {}
    for step in range(120):
        before = stage(night)
        antic = chance.choice(kinds)(evening, chance)
        if attempt(evening, antic) and evening.last_events:
            changes = changes_from(night, evening.last_events) if before == stage(night) else Changes(True)
            audience.publish(night, changes)
            for watcher in watchers:
                watcher.tell("{}")
                for message in json.loads(await watcher.next_frame())[1:]:
                    seen[watcher, message["topic"]] = message["view"]
            for (watcher, topic), view in seen.items():
                assert view == json.loads(view_json(night, "CODE", topic, watcher.actor)), (topic, antic)
        if step % 10 == 0:
            assert all(view_json(night, "CODE", topic) != "null" for topic in ROOM_WIDE)


@settings(max_examples=20)
@given(evenings(), seeds)
def test_every_phone_is_up_to_date_with_real_dice(evening, seed):
    kinds = [antics.at_a_scorepad] * 4 + [antics.at_the_door, antics.from_the_host, antics.from_the_host]
    asyncio.run(watch_through(evening, random.Random(seed), kinds))


@settings(max_examples=10)
@given(evenings({"dice": "screen"}), seeds)
def test_every_phone_is_up_to_date_on_screen(evening, seed):
    asyncio.run(watch_through(evening, random.Random(seed), [antics.on_screen] * 20 + [antics.at_the_door]))
