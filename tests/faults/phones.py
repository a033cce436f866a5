"""Phones that behave as the app does: they keep each command until it is answered, and reconnect."""

import asyncio
import json
import socket as sockets
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count, cycle

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

_ids = count(1)


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


def socket_url(server, code):
    return f"ws://127.0.0.1:{server.port}/api/v1/nights/{code}/ws"


def do(type, **fields):
    return {"type": "do", "id": f"c{next(_ids)}", "command": {"type": type, **fields}}


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def deaf_client(server, code, **options):
    """A connection that says hello and never reads."""
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    deaf = await connect(socket_url(server, code), sock=narrow, compression=None, **options)
    deaf.transport.pause_reading()
    await deaf.send(json.dumps({"type": "hello"}))
    return deaf


async def ask_for_views(client):
    """Has the largest views sent afresh."""
    with suppress(WebSocketException):
        for topics in ([], ["board", "guests", "round:1", "results"]):
            await client.send(json.dumps({"type": "watch", "topics": topics}))


class Night:
    """A night as its host sees it over HTTP. Its one round is timed, so no number of taps ends it."""

    def __init__(self, server, players=12, settings=None, headers=None, **options):
        self.server = server
        self.tables = range(1, players // 4 + 1)
        self.http = httpx.Client(timeout=30, verify=False, headers=headers)
        made = self._ask(
            "POST",
            "",
            json={
                "options": {"rounds": 1, "bell": "timer", "round_seconds": 3600, **options},
                "settings": settings or {},
                "guests": [{"name": f"Guest {number}"} for number in range(players)],
            },
        )
        self.code, self.secret = made["code"], made["secret"]

    def do(self, type, **fields):
        answer = self._ask(
            "POST", f"/{self.code}/commands", json=do(type, **fields), headers=bearer(self.secret)
        )
        assert not answer.get("problem"), answer

    def start(self):
        self.do("start_round", round=1)
        return self

    def view(self, topic):
        return self._ask("GET", f"/{self.code}/views/{topic}", headers=bearer(self.secret))

    def new_devices(self, how_many):
        with ThreadPoolExecutor(4) as pool:
            passes = pool.map(lambda _: self._ask("POST", f"/{self.code}/devices", json={}), range(how_many))
            return [each["secret"] for each in passes]

    def scorepad(self, table):
        """The secret of a new device that keeps a table's score."""
        wanted = {"role": "scorepad", "table": table}
        path = self._ask("POST", f"/{self.code}/links", json=wanted, headers=bearer(self.secret))["path"]
        return self._ask("POST", f"/{self.code}/devices", json={"link": path.partition("#key=")[2]})["secret"]

    def _ask(self, method, path, **request):
        # A connection kept from before a kill would fail the first request after it.
        request["headers"] = {"Connection": "close", **request.get("headers", {})}
        response = self.http.request(method, f"{self.server.url}/api/v1/nights{path}", **request)
        assert response.is_success, response.text
        return response.json()


class Phone:
    """Tries each of `urls` in turn, as a load balancer would."""

    retry_seconds = 0.2

    def __init__(self, urls, secret=None, topics=()):
        self.waiting = {}
        self.acknowledged = []
        self.refused = []
        self.views = {}
        self.troubles = []
        self.retries = 0
        self.connections = 0
        # While set, whatever this connection is sent is lost on the way.
        self.losing_answers = False
        self._greeting = {"type": "hello", "secret": secret}
        self._watch = {"type": "watch", "topics": list(topics)}
        self._socket = None
        self._task = asyncio.create_task(self._stay_connected(urls))

    async def do(self, type, **fields):
        message = do(type, **fields)
        self.waiting[message["id"]] = message
        if self._socket:
            with suppress(WebSocketException):
                await self._socket.send(json.dumps(message))

    async def close(self):
        self._task.cancel()
        with suppress(asyncio.CancelledError):
            await self._task

    async def _stay_connected(self, urls):
        for url in cycle(urls):
            with suppress(OSError, WebSocketException):
                socket = await connect(url, proxy=None, compression=None, open_timeout=60, max_size=None)
                try:
                    await self._talk(socket)
                finally:
                    self._socket = None
                    socket.transport.abort()
            await asyncio.sleep(self.retry_seconds)

    async def _talk(self, socket):
        self.views, self.losing_answers = {}, False
        self.connections += 1
        await socket.send(json.dumps(self._greeting))
        self._socket = socket
        for message in [*self.waiting.values(), self._watch]:
            await socket.send(json.dumps(message))
        async for frame in socket:
            if self.losing_answers:
                continue
            retries = self.retries
            for message in json.loads(frame):
                self._hear(message)
            if self.retries > retries:
                return

    def _hear(self, message):
        if message["type"] == "view":
            self.views[message["topic"]] = message["view"]
        elif message["type"] == "trouble":
            self.troubles.append(message["problem"]["code"])
        elif message["type"] == "answer":
            if message.get("retry"):
                self.retries += 1
            elif self.waiting.pop(message["id"], None):
                if message.get("problem"):
                    self.refused.append(message["problem"])
                else:
                    self.acknowledged.append(message["id"])
