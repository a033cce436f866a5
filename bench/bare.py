"""The limit: uvicorn passing each message to every connection, with no rules and no storage."""

import sys
from collections.abc import Awaitable, Callable
from typing import Any

import psutil
import uvicorn

from bench.phone import Phone
from bench.room import Room

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]

BARE_COMMAND = [sys.executable, "-m", "bench.bare"]

_everyone: set[Send] = set()


async def app(scope: Message, receive: Callable[[], Awaitable[Message]], send: Send) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    _everyone.add(send)
    try:
        while text := (await receive()).get("text"):
            message = {"type": "websocket.send", "text": text}
            for each in list(_everyone):
                await each(message)
    finally:
        _everyone.remove(send)


class Listener(Phone):
    ready = False
    heard_at = 0.0

    def opened(self) -> None:
        self.ready = True

    def heard(self, message: bytes, at: float) -> None:
        self.heard_at = at


class Bare(Room):
    def __init__(self, process: psutil.Process, port: int, phones: int) -> None:
        super().__init__([process])
        self.phones = [Listener(f"ws://127.0.0.1:{port}/", self.troubles) for _ in range(phones)]

    async def open(self) -> None:
        await self.connect()
        await self.until(lambda: all(phone.ready for phone in self.phones))

    async def broadcast(self, message: bytes) -> float:
        """Seconds from one phone's sending to the last one's hearing."""
        began = await self.listen_to(lambda: self.phones[0].send(message))
        await self.until(lambda: all(phone.heard_at > began for phone in self.phones))
        return max(phone.heard_at for phone in self.phones) - began


if __name__ == "__main__":
    uvicorn.run(
        app,
        host="127.0.0.1",
        port=int(sys.argv[1]),
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_ping_interval=None,
        lifespan="off",
        log_level="warning",
    )
