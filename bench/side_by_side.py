"""Bunco, the peer and the bare broadcast, taking turns so that the machine's noise falls on all alike."""

import asyncio
import gc
import os
import statistics
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json

from bench.bare import BARE_COMMAND, Bare
from bench.hall import Hall
from bench.peer import Peer, peer_command
from bench.room import Burst, Room
from bench.stage import Stage, pin

TABLES = 250
FEW_TABLES = 25
ROLL_GAP_SECONDS = 2.0
# The rolls of each table in a paced turn. Turns are short, so that a slow spell falls on both servers.
LAPS = 2

Figures = dict[str, Any]


class Effort(NamedTuple):
    """How many turns each server has at each load."""

    bursts: int
    burst_seconds: float
    paced: int
    bells: int


QUICK = Effort(bursts=3, burst_seconds=0.4, paced=2, bells=3)
FULL = Effort(bursts=5, burst_seconds=1.2, paced=16, bells=7)


async def side_by_side(effort: Effort, say: Callable[[str], None]) -> Figures:
    with Stage() as stage:
        say("Starting the servers and seating the phones")
        pin(os.getpid(), None)
        big_server, small_server, peer_server, bare_server = await asyncio.gather(
            stage.server("big"),
            stage.server("small"),
            stage.reference(peer_command()),
            stage.reference(BARE_COMMAND),
        )
        big = Hall([big_server], TABLES)
        empty = big.processes[0].memory_info().rss
        small, peer = Hall([small_server], FEW_TABLES), Peer(*peer_server, TABLES)
        # Seating is not timed, so it may use every core.
        rooms = (big, small, peer)
        servers = [process.pid for room in rooms for process in room.processes]
        for pid in servers:
            pin(pid, None)
        await asyncio.gather(*map(stage.opened, rooms))
        for pid in servers:
            pin(pid, 0)
        kib = (big.processes[0].memory_info().rss - empty) / len(big.phones) / 1024
        pin(os.getpid(), -1)
        # The generator's own pauses would count against whichever server they fell on.
        gc.disable()
        stage.callback(gc.enable)

        say("Rolling flat out")
        # Node compiles as it goes, and needs this to reach its full speed.
        await peer.flat_out(2)
        loads = {"bunco_250": (big, TABLES), "peer_250": (peer, TABLES)}
        loads |= {"bunco_25": (small, FEW_TABLES), "peer_25": (peer, FEW_TABLES)}
        bursts: dict[str, list[Burst]] = {name: [] for name in loads}
        for _ in range(effort.bursts):
            for name, (room, tables) in loads.items():
                async with room.alone(rooms):
                    bursts[name].append(await room.flat_out(effort.burst_seconds, tables))
        flat_out = {name: burst_figures(each) for name, each in bursts.items()}

        # Idle phones still ping, so those that have no more to do are sent home.
        small.hang_up()
        say("Rolling at a party's pace")
        ours, theirs, syncs = [], [], []
        for _ in range(effort.paced):
            async with big.alone(rooms):
                ours += await at_party_pace(big, LAPS)
            async with peer.alone(rooms):
                theirs += await at_party_pace(peer, LAPS)
            syncs.append(stage.sync_seconds())
        paced = {"bunco": wait_figures(ours), "peer": wait_figures(theirs)}
        sync_ms = 1000 * statistics.median(syncs)

        peer.hang_up()
        say("Ringing the bell")
        bare = await stage.opened(Bare(*bare_server, len(big.phones)))
        # A connection's first message is its slowest, and Bunco's have had theirs.
        await bare.broadcast(b"warm")
        bells, broadcasts = [], []
        for _ in range(effort.bells):
            bells.append(await big.ring_bell())
            broadcasts.append(await bare.broadcast(to_json(big.night_view)))
        bell = {"bunco_ms": 1000 * statistics.median(bells), "bare_ms": 1000 * statistics.median(broadcasts)}

        big_server.kill()
        small_server.kill()
        lost = len(big.lost()) + len(small.lost())

    def peak(server: str) -> float:
        return max(flat_out[f"{server}_{size}"]["rolls_per_second"] for size in (TABLES, FEW_TABLES))

    return {
        "rolls_vs_peer": peak("bunco") / peak("peer"),
        "p99_vs_peer": paced["bunco"]["p99_ms"] / (paced["peer"]["p99_ms"] + sync_ms),
        "bell_vs_bare": bell["bunco_ms"] / bell["bare_ms"],
        "cost_250_vs_25_tables": flat_out["bunco_250"]["cpu_us_per_roll"]
        / flat_out["bunco_25"]["cpu_us_per_roll"],
        "kib_per_connection": kib,
        "acknowledged_lost": lost,
        "acknowledged": len(big.acknowledged) + len(small.acknowledged),
        "flat_out": flat_out,
        "paced": paced,
        "disk_sync_ms": sync_ms,
        "bell": bell,
    }


async def at_party_pace(room: Room, laps: int) -> list[float]:
    ends = time.perf_counter() + (laps - 0.5) * ROLL_GAP_SECONDS
    return await room.paced(lambda: time.perf_counter() < ends, ROLL_GAP_SECONDS)


def burst_figures(bursts: Sequence[Burst]) -> Figures:
    """`busy` is the share of one core: the generator is not the bottleneck while its own is well under 1."""
    total = Burst(*map(sum, zip(*bursts, strict=True)))
    return {
        "rolls_per_second": statistics.median(burst.rolls / burst.seconds for burst in bursts),
        "cpu_us_per_roll": 1e6 * total.server_cpu / total.rolls,
        "server_busy": total.server_cpu / total.seconds,
        "generator_busy": total.generator_cpu / total.seconds,
    }


def wait_figures(waits: Sequence[float]) -> Figures:
    percentiles = statistics.quantiles(waits, n=100, method="inclusive")
    return {
        "rolls": len(waits),
        "median_ms": 1000 * percentiles[49],
        "p99_ms": 1000 * percentiles[98],
        "worst_ms": 1000 * max(waits),
    }
