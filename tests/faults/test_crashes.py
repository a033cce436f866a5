"""Servers, databases and disks fail under load. No acknowledged tap is lost, and none counts twice."""

import asyncio
import random

import psutil
import pytest

from tests.faults.phones import until
from tests.faults.room import Room


def test_twenty_kills_at_random_moments(start_server):
    server = start_server()
    moments = random.Random(1)

    async def play():
        async with Room(server) as room:
            for _ in range(20):
                await room.lose_answers(moments.choice(list(room.pads)))
                await asyncio.sleep(moments.uniform(0, 0.1))
                server.kill()
                await asyncio.to_thread(server.start)
                await room.progress()
            await room.finish()
            assert min(pad.connections for pad in room.pads.values()) > 20

    asyncio.run(play())


def test_one_of_two_servers_dies_mid_round(start_server, postgres):
    url = postgres.new_database()
    doomed, survivor = start_server(db=url), start_server(db=url)

    async def play():
        async with Room(doomed, survivor) as room:
            await room.lose_answers(2)
            doomed.kill()
            await until(lambda: sum(pad.connections > 1 for pad in room.pads.values()) >= len(room.pads) / 2)
            await room.progress()
            await room.finish()

    asyncio.run(play())


def test_the_database_restarts(start_server, postgres):
    url = postgres.new_database()
    servers = start_server(db=url), start_server(db=url)

    async def play():
        async with Room(*servers) as room:
            for mode in ("fast", "immediate"):
                await asyncio.to_thread(postgres.stop, mode)
                assert [server.healthy() for server in servers] == [False, False]
                await asyncio.to_thread(postgres.start)
                await room.progress()
                assert [server.healthy() for server in servers] == [True, True]
            await room.finish()

    asyncio.run(play())
    for server in servers:
        assert postgres.password not in server.log


@pytest.mark.skipif(
    not hasattr(psutil, "RLIMIT_FSIZE"), reason="Needs a limit on another process's file size"
)
def test_the_disk_fills(start_server):
    server = start_server()
    process = psutil.Process(server.process.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)

    async def play():
        async with Room(server) as room:
            # No write past the first kilobytes of any file succeeds now.
            process.rlimit(psutil.RLIMIT_FSIZE, (16_000, roomy[1]))
            await until(lambda: all(pad.retries for pad in room.pads.values()))
            assert set(room.acknowledged) <= set(room.stored())
            assert not await asyncio.to_thread(server.healthy)
            process.rlimit(psutil.RLIMIT_FSIZE, roomy)
            await room.progress()
            assert await asyncio.to_thread(server.healthy)
            await room.finish()

    asyncio.run(play())
    assert "disk" in server.log
