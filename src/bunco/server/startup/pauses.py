"""Keeps the interpreter's own pauses short, since every table on the server waits through each one."""

import asyncio
import gc
import sys

FULL_COLLECTION_SECONDS = 600
LOOK_SECONDS = 10
# Roughly 400 MB, which is more than opening the longest night adds.
GROWTH_IN_BLOCKS = 4_000_000
_NEVER = 2**30


async def keep_pauses_short() -> None:
    # A tap takes the interpreter lock a dozen times, and waits this long each time while a log is replayed.
    sys.setswitchinterval(0.0005)
    # A full collection walks every roll of every night in memory, and by default a growing heap sets one off
    # again and again. So they go by the clock, or sooner if garbage piles up, and skip what start-up made.
    gc.freeze()
    gc.set_threshold(5000, _NEVER, _NEVER)
    while True:
        too_many = sys.getallocatedblocks() + GROWTH_IN_BLOCKS
        for _ in range(FULL_COLLECTION_SECONDS // LOOK_SECONDS):
            await asyncio.sleep(LOOK_SECONDS)
            if sys.getallocatedblocks() > too_many:
                break
        gc.collect()
