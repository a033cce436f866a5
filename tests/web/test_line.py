"""A connection's outbox, on a real socket whose far end stops reading for a while."""

import asyncio
import json
import socket

import uvicorn
from uvicorn.server import ServerState

from bunco.live.access import ONLOOKER
from bunco.live.watcher import Watcher
from bunco.web.line import Line


def test_a_stalled_phone_is_sent_every_answer_and_only_the_newest_view_once_it_reads_again():
    async def play():
        near, far = socket.socketpair()
        config = uvicorn.Config(lambda scope, receive, send: None, log_config=None)
        line = Line(stalled_seconds=60, config=config, server_state=ServerState(), app_state={})
        await asyncio.get_running_loop().create_connection(lambda: line, sock=near)
        watcher = Watcher(ONLOOKER, line)
        line.when_clear = watcher.send
        watcher.show("board", json.dumps("x" * 5_000_000))
        for number in (1, 2, 3):
            await asyncio.sleep(0)
            assert line.stalled
            watcher.show("board", f'"view {number}"')
            watcher.tell(f'"answer {number}"')
        reader, writer = await asyncio.open_connection(sock=far, limit=10_000_000)
        async with asyncio.timeout(30):
            await reader.readuntil(b"]")
            frame = await reader.readuntil(b"]")
        writer.close()
        line.transport.close()
        return json.loads(frame[2:])

    assert asyncio.run(play()) == ["answer 1", "answer 2", "answer 3", "view 3"]
