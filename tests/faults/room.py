"""A room whose scorepads keep tapping through a fault, and the reckoning afterwards."""

import asyncio
from collections import Counter
from contextlib import closing

from bunco.store.database import open_store
from tests.faults.phones import Night, Phone, socket_url, until


class Room:
    """The first tables have scorepads, spread among the servers; the rest score on paper."""

    def __init__(self, *servers, players=24, scorepads=6, tap_seconds=0.02):
        self.night = Night(servers[-1], players).start()
        self._urls = [socket_url(server, self.night.code) for server in servers]
        self._secrets = {table: self.night.scorepad(table) for table in self.night.tables[:scorepads]}
        self._tap_seconds = tap_seconds
        self.taps = Counter()
        self.pads = {}

    async def __aenter__(self):
        for table, secret in self._secrets.items():
            first = table % len(self._urls)
            urls = self._urls[first:] + self._urls[:first]
            self.pads[table] = Phone(urls, secret, ["night", f"table:{table}"])
        self._tapping = asyncio.create_task(self._tap())
        await self.progress()
        return self

    async def __aexit__(self, *_):
        self._tapping.cancel()
        for pad in self.pads.values():
            await pad.close()

    @property
    def acknowledged(self):
        return [command for pad in self.pads.values() for command in pad.acknowledged]

    async def progress(self):
        """Waits until every table has had more taps acknowledged."""
        before = {pad: len(pad.acknowledged) for pad in self.pads.values()}
        await until(lambda: all(len(pad.acknowledged) > count for pad, count in before.items()))

    async def lose_answers(self, table):
        """Leaves a scorepad with taps that are stored, but that it will have to send again."""
        pad = self.pads[table]
        pad.losing_answers = True
        await until(lambda: pad.waiting.keys() & self.stored().keys())

    def stored(self):
        with closing(open_store(self.night.server.db, create=False)) as store:
            return Counter(row.command_id.rpartition(":")[2] for row in store.read(self.night.code))

    async def finish(self):
        """Every tap is stored once and scored once, and the night reaches its prizes."""
        self._tapping.cancel()
        await until(lambda: not any(pad.waiting for pad in self.pads.values()))
        assert [pad.refused for pad in self.pads.values()] == [[]] * len(self.pads)
        stored = self.stored()
        assert {stored[command] for command in self.acknowledged} == {1}

        self.night.do("ring_bell", round=1)
        for table, pad in self.pads.items():
            await pad.do("done", round=1, table=table)
        desk = Phone(self._urls, self.night.secret)
        for table in self.night.tables[len(self.pads) :]:
            await desk.do("report", round=1, table=table, winner=0)
        await until(lambda: not desk.waiting)
        await desk.close()
        await until(
            lambda: all(pad.views.get("night", {}).get("phase") == "over" for pad in self.pads.values())
        )
        scores = {
            line["table"]: line["scores"] for line in self.night.view("round:1")["tables"][: len(self.pads)]
        }
        assert scores == {table: [taps, 0] for table, taps in self.taps.items()}
        assert self.night.view("results")["awarded"]
        assert "Traceback" not in self.night.server.log

    async def _tap(self):
        while True:
            for table, pad in self.pads.items():
                if len(pad.waiting) < 8:
                    self.taps[table] += 1
                    await pad.do("tap", round=1, table=table, side=0, button="one")
            await asyncio.sleep(self._tap_seconds)
