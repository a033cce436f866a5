"""The live server under load, against boardgame.io and a bare broadcast. See docs/performance.md."""

import argparse
import json
import os
import platform
import sys
import time
from typing import Any

import psutil

from bench.reopening import reopening
from bench.room import BenchFailed
from bench.side_by_side import FULL, QUICK, Figures, side_by_side
from bench.stage import PINNED, run
from bench.two_servers import two_servers

AT_LEAST = {"rolls_vs_peer": 1.0}
AT_MOST = {
    "p99_vs_peer": 2.0,
    "bell_vs_bare": 2.0,
    "cost_250_vs_25_tables": 1.3,
    "kib_per_connection": 60,
    "acknowledged_lost": 0,
    "reopen_1000_vs_100": 12,
}


async def measure(*, quick: bool) -> Figures:
    machine = {
        "system": platform.platform(terse=True),
        "python": platform.python_version(),
        "cores": os.cpu_count(),
        "pinned": PINNED,
        "load_before": psutil.getloadavg()[0],
    }
    figures = await side_by_side(QUICK if quick else FULL, say)
    if not quick:
        say("Reopening finished nights")
        figures |= await reopening()
        say("Two servers on PostgreSQL")
        figures["two_servers"] = await two_servers(FULL)
        figures["acknowledged_lost"] += figures["two_servers"].get("acknowledged_lost", 0)
    missed = [key for key, least in AT_LEAST.items() if figures[key] < least]
    missed += [key for key, most in AT_MOST.items() if figures.get(key, 0) > most]
    return figures | {"machine": machine, "missed": missed}


def say(step: str) -> None:
    print(f"{time.time() - psutil.Process().create_time():3.0f} s  {step}...", file=sys.stderr)


def rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: rounded(each) for key, each in value.items()}
    return round(value, 2) if isinstance(value, float) else value


def show(figures: Figures, indent: str = "") -> None:
    for key, value in figures.items():
        if isinstance(value, dict):
            print(indent + key)
            show(value, indent + "  ")
        elif not indent and key in AT_LEAST | AT_MOST:
            target = f"at least {AT_LEAST[key]}" if key in AT_LEAST else f"at most {AT_MOST[key]}"
            print(f"{key:<28}{value:<10}{target}: {'MISSED' if key in figures['missed'] else 'met'}")
        elif key != "missed":
            print(f"{indent + key:<28}{value}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="under a minute: no reopening, no PostgreSQL")
    parser.add_argument("--json", action="store_true", help="print one JSON document")
    flags = parser.parse_args()
    try:
        figures = rounded(run(measure(quick=flags.quick)))
    except BenchFailed as error:
        sys.exit(str(error))
    if flags.json:
        print(json.dumps(figures, indent=2))
    else:
        show(figures)
    # A miss is a result, and may be the machine's noise. A lost roll never is.
    sys.exit(figures["acknowledged_lost"] > 0)


if __name__ == "__main__":
    main()
