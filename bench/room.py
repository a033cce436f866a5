"""The loads, which are the same whichever server a room is on."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

import psutil

from bench.phone import Phone

PATIENCE_SECONDS = 60
# Within every server's queue of connections waiting to be accepted.
CONNECTING_AT_ONCE = 100


class BenchFailed(Exception):
    """The run says nothing about speed."""


class Table:
    """A roll counts once all four phones have seen it."""

    def __init__(self) -> None:
        self.on_seen: Callable[[Table, float], None] = lambda table, seconds: None
        self.unseen: set[Phone] = set()
        self._sent_at = 0.0

    def roll(self) -> None:
        raise NotImplementedError

    def rolling(self, phones: Sequence[Phone]) -> None:
        self.unseen, self._sent_at = set(phones), time.perf_counter()

    def seen_by(self, phone: Phone, at: float) -> None:
        if phone in self.unseen:
            self.unseen.remove(phone)
            if not self.unseen:
                self.on_seen(self, at - self._sent_at)


class Burst(NamedTuple):
    """Rolls made flat out, and the seconds of wall clock and CPU that they took."""

    rolls: int
    seconds: float
    server_cpu: float
    generator_cpu: float


class Room:
    def __init__(self, processes: Sequence[psutil.Process]) -> None:
        self.processes = processes
        self.tables: list[Table] = []
        self.phones: list[Phone] = []
        self.troubles: list[str] = []

    async def connect(self) -> None:
        for start in range(0, len(self.phones), CONNECTING_AT_ONCE):
            await asyncio.gather(*(p.connect() for p in self.phones[start : start + CONNECTING_AT_ONCE]))

    def hang_up(self) -> None:
        for phone in self.phones:
            phone.hang_up()

    @asynccontextmanager
    async def alone(self, among: Sequence["Room"]) -> AsyncIterator[None]:
        """Keeps the other rooms' heartbeats off the core while this one is timed, then lets them catch up."""
        others = [process for room in among if room is not self for process in room.processes]
        for process in others:
            process.suspend()
        try:
            yield
        finally:
            for process in others:
                process.resume()
        await asyncio.sleep(0.4)

    async def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.troubles and not condition():
            if time.monotonic() > deadline:
                raise BenchFailed(f"The server made no progress in {PATIENCE_SECONDS} seconds.")
            await asyncio.sleep(0.005)
        if self.troubles:
            raise BenchFailed(self.troubles[0])

    async def settled(self) -> None:
        await self.until(lambda: not any(table.unseen for table in self.tables))

    async def roll_while(self, more: Callable[[Table], bool], tables: int | None = None) -> int:
        """Each table rolls again as soon as its last roll is seen. Gives the number of rolls."""
        rolls = 0

        def again(table: Table, _: float) -> None:
            nonlocal rolls
            if more(table):
                rolls += 1
                table.roll()

        for table in self.tables[:tables]:
            table.on_seen = again
            again(table, 0)
        await self.settled()
        return rolls

    async def flat_out(self, seconds: float, tables: int | None = None) -> Burst:
        began, server, generator = time.perf_counter(), self._cpu(), time.process_time()
        rolls = await self.roll_while(lambda _: time.perf_counter() < began + seconds, tables)
        return Burst(
            rolls, time.perf_counter() - began, self._cpu() - server, time.process_time() - generator
        )

    async def paced(self, more: Callable[[], bool], gap: float) -> list[float]:
        """Each table rolls once in `gap` seconds, at its own random moment. Gives each roll's seconds."""
        waits: list[float] = []
        # A roll that falls due while the table's last is unseen is timed from when it was due.
        overdue: dict[Table, list[float]] = {table: [] for table in self.tables}
        late_by: dict[Table, float] = {}

        def seen(table: Table, seconds: float) -> None:
            waits.append(seconds + late_by.pop(table, 0))
            if overdue[table]:
                late_by[table] = time.perf_counter() - overdue[table].pop(0)
                table.roll()

        moments = sorted(((random.uniform(0, gap), table) for table in self.tables), key=lambda m: m[0])
        lap = time.perf_counter()
        while more():
            for moment, table in moments:
                await asyncio.sleep(lap + moment - time.perf_counter())
                table.on_seen = seen
                if table.unseen:
                    overdue[table].append(time.perf_counter())
                else:
                    table.roll()
            lap += gap
        await self.settled()
        return waits

    async def listen_to(self, broadcast: Callable[[], None]) -> float:
        """Has every phone hold what arrives for a while after `broadcast`. Gives the time it was made."""
        # The servers share a core, and the last one may still be finishing its turn.
        await asyncio.sleep(0.2)
        for phone in self.phones:
            phone.hold()
        began = time.perf_counter()
        broadcast()
        await asyncio.sleep(0.25)
        for phone in self.phones:
            phone.release()
        return began

    def _cpu(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)
