"""What the planner costs a live table: taps on a real server, with the planner idle and flat out by turns.

Run as `uv run python -m bench.planner`.
"""

import statistics
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx

from tests.servers import Server

TURNS = 5
TURN_SECONDS = 2
TAP_GAP_SECONDS = 0.03
LONG_ROUNDS = {"based_on": "austin", "goal": 140, "ghost": "scores-zero"}


def questions() -> Iterator[dict[str, object]]:
    """Small and large rooms, short and long rounds, and never the same twice, so the cache is no help."""
    for number in count(10):
        for players, options in ((11, {}), (999, {}), (2, LONG_ROUNDS), (999, LONG_ROUNDS)):
            yield {"players": players, "options": options | {"round_seconds": number}}


def time_plans(url: str, asking: Iterator[dict[str, object]]) -> list[float]:
    times, end = [], time.perf_counter() + TURN_SECONDS
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as host:
        while (start := time.perf_counter()) < end:
            host.post("/api/v1/plan", json=next(asking)).raise_for_status()
            times.append(time.perf_counter() - start)
    return times


def time_taps(phone: httpx.Client) -> list[float]:
    """Opens a timed night of its own and taps at its first table."""
    guests = [{"name": f"Player {number}"} for number in range(12)]
    night = phone.post("/api/v1/nights", json={"options": {"bell": "timer"}, "guests": guests}).json()

    def do(number: int, **command: object) -> None:
        phone.post(
            f"/api/v1/nights/{night['code']}/commands",
            json={"id": f"command{number}", "command": {"round": 1, **command}},
            headers={"Authorization": f"Bearer {night['secret']}"},
        ).raise_for_status()

    do(0, type="start_round")
    times: list[float] = []
    end = time.perf_counter() + TURN_SECONDS
    while (start := time.perf_counter()) < end:
        do(len(times) + 1, type="tap", table=1, side=0, button="one")
        times.append(time.perf_counter() - start)
        time.sleep(TAP_GAP_SECONDS)
    return times


def report(name: str, times: list[float]) -> float:
    median, slow = statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[-1]
    print(f"{name}: median {median * 1000:.1f} ms, 99th percentile {slow * 1000:.1f} ms, of {len(times)}")
    return median


def main() -> None:
    idle, busy, plans, asking = [], [], [], questions()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        httpx.Client(base_url=server.url, trust_env=False) as phone,
        ThreadPoolExecutor(1) as host,
    ):
        for _ in range(TURNS):
            idle += time_taps(phone)
            planning = host.submit(time_plans, server.url, asking)
            busy += time_taps(phone)
            plans += planning.result()
    report("plans", plans)
    ratio = report("taps while planning", busy) / report("taps with the planner idle", idle)
    print(f"A tap takes {ratio:.1f} times as long while the planner works flat out.")


if __name__ == "__main__":
    main()
