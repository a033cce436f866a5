"""A WebSocket client light enough that one core runs thousands. Every server is driven through it."""

import asyncio
import time

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri


class Phone(asyncio.Protocol):
    def __init__(self, url: str, troubles: list[str]) -> None:
        self.troubles = troubles
        self._uri = parse_uri(url)
        self._protocol = ClientProtocol(self._uri, max_size=None)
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
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self.opened()
            elif event.opcode is Opcode.TEXT:
                self.heard(event.data, at)
            else:
                self._flush()

    def _flush(self) -> None:
        if self._transport:
            self._transport.write(b"".join(self._protocol.data_to_send()))
