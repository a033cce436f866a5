"""A thousand phones behind one address, and a client that never reads."""

import asyncio
import json
import socket
from contextlib import suppress

import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from bunco.web.open_files import allow_many_open_files
from tests.faults.phones import Phone, socket_url, until
from tests.faults.room import Room


def test_a_thousand_phones_reconnect_at_once(start_server):
    allow_many_open_files()
    server = start_server()

    async def play():
        async with Room(server, players=1000, scorepads=6) as room:
            url = socket_url(server, room.night.code)
            secrets = await asyncio.to_thread(lambda: [room.night.new_device() for _ in range(1000)])
            phones = [Phone([url], secret, ["night", "me"]) for secret in secrets]
            for number, phone in enumerate(phones, 1):
                await phone.do("take_name", player=f"p{number}")

            def all_live(connections):
                return all(
                    phone.connections >= connections and phone.views.get("me", {}).get("players")
                    for phone in phones
                )

            await until(lambda: all_live(1))
            server.kill()
            await asyncio.to_thread(server.start)
            await until(lambda: all_live(2))
            await room.progress()
            await room.finish()
            await until(lambda: all(phone.views["night"]["phase"] == "over" for phone in phones))
            # No limit was met on the way.
            assert not any(phone.troubles or phone.refused or phone.retries for phone in phones)
            await asyncio.gather(*(phone.close() for phone in phones))

    asyncio.run(play())


def test_a_client_that_never_reads(start_server):
    server = start_server()
    memory = psutil.Process(server.process.pid).memory_info

    async def play():
        async with Room(server, players=200, scorepads=6) as room:
            narrow = socket.socket()
            narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            narrow.connect(("127.0.0.1", server.port))
            deaf = await connect(socket_url(server, room.night.code), sock=narrow, compression=None)
            deaf.transport.pause_reading()
            before = memory().rss
            # Were they all queued, these views and answers would come to more than 100 MB.
            with suppress(WebSocketException, TimeoutError):
                async with asyncio.timeout(3):
                    await deaf.send(json.dumps({"type": "hello"}))
                    for _ in range(2000):
                        for topics in (["board", "guests", "round:1"], []):
                            await deaf.send(json.dumps({"type": "watch", "topics": topics}))
                        await asyncio.sleep(0)
            await room.progress()
            await room.finish()
            assert memory().rss - before < 30_000_000
            # Nor does it hold up a shutdown.
            await asyncio.to_thread(server.stop)
            deaf.transport.abort()

    asyncio.run(play())
