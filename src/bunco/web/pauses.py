"""Keeps the interpreter's own pauses short, since every table on the server waits through each one."""

import asyncio
import gc
import sys

FULL_COLLECTION_SECONDS = 600
_NEVER = 2**30


async def keep_pauses_short() -> None:
    # A tap takes the interpreter lock a dozen times, and waits this long each time while a log is replayed.
    sys.setswitchinterval(0.0005)
    # A full collection walks every roll of every night in memory, and by default a growing heap sets one off
    # again and again. So they go by the clock and skip what start-up made, and in between only the newest
    # objects are looked at.
    gc.freeze()
    gc.set_threshold(1000, _NEVER, _NEVER)
    while True:
        await asyncio.sleep(FULL_COLLECTION_SECONDS)
        gc.collect()
