"""A WebSocket client light enough that one core runs thousands. Every server is driven through it."""

import asyncio
import time
from functools import lru_cache

from pydantic_core import from_json
from websockets.client import ClientProtocol
from websockets.protocol import State
from websockets.uri import parse_uri

_WHOLE_TEXT = 0x81
_LENGTH_BYTES = {126: 2, 127: 8}

# A table's four phones are mostly sent the same bytes.
parsed = lru_cache(maxsize=1000)(from_json)


class Phone(asyncio.Protocol):
    def __init__(self, url: str, troubles: list[str]) -> None:
        self.troubles = troubles
        self._uri = parse_uri(url)
        self._protocol = ClientProtocol(self._uri, max_size=None)
        self._unread = b""
        self._held: list[tuple[bytes, float]] | None = None
        self._transport: asyncio.Transport | None = None

    def opened(self) -> None:
        """The handshake is over."""

    def heard(self, message: bytes, at: float) -> None:
        """`at` is when it arrived."""

    async def connect(self) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, self._uri.host, self._uri.port)

    def send(self, message: bytes) -> None:
        self._protocol.send_text(message)
        self._flush()

    def hold(self) -> None:
        """Only notes what arrives and when, so that reading a broadcast adds nothing to its time."""
        self._held = []

    def release(self) -> None:
        held, self._held = self._held or [], None
        for data, at in held:
            self._read(data, at)

    def hang_up(self) -> None:
        transport, self._transport = self._transport, None
        if transport:
            transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def connection_lost(self, error: Exception | None) -> None:
        if self._transport:
            self._transport = None
            self.troubles.append(f"The server dropped a phone: {error or self._protocol.handshake_exc}")

    def data_received(self, data: bytes) -> None:
        if self._held is None:
            self._read(data, time.perf_counter())
        else:
            self._held.append((data, time.perf_counter()))

    def _read(self, data: bytes, at: float) -> None:
        data = self._unread + data
        if self._protocol.state is State.CONNECTING and b"\r\n\r\n" in data:
            head, end, data = data.partition(b"\r\n\r\n")
            self._protocol.receive_data(head + end)
            self.opened()
        # The library's parser would take most of the generator's core, so it gets only the control frames.
        while self._protocol.state is State.OPEN and len(data) >= 2:
            start = 2 + _LENGTH_BYTES.get(data[1], 0)
            end = start + int.from_bytes(data[2:start] or data[1:2])
            if len(data) < end:
                break
            if data[0] == _WHOLE_TEXT:
                self.heard(data[start:end], at)
            else:
                self._protocol.receive_data(data[:end])
                self._flush()
            data = data[end:]
        self._unread = data

    def _flush(self) -> None:
        if self._transport:
            self._transport.write(b"".join(self._protocol.data_to_send()))
