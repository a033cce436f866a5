"""What each address has cost in processor time and disk, whichever routes and messages it used."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, partial

from bunco.night.refusal import Refusal
from bunco.server.guards.limits import Limits

# A share of the processor is an average over this long.
AVERAGE_SECONDS = 120
ADDRESSES_KEPT = 50_000
# Past this share of the database's limit, what is left is for the nights under way.
NEARLY_FULL = 0.9
# Carrying a message is not timed, and is taken to cost this.
MESSAGE_SECONDS = 1e-4
BYTE_SECONDS = 2e-8

log = logging.getLogger("bunco")


class Allowance:
    """Unlike a rate limiter's, it can be overdrawn, since a cost is known only afterwards."""

    def __init__(self, amount: float, every_seconds: float) -> None:
        self._per_second = amount / every_seconds
        self._seconds = every_seconds
        self._repaid_at = 0.0

    @property
    def wait(self) -> float:
        """Seconds until it is no longer overdrawn."""
        return max(0, self._repaid_at - self._seconds - time.monotonic())

    def spend(self, amount: float) -> None:
        self._repaid_at = max(self._repaid_at, time.monotonic()) + amount / self._per_second

    def take(self, amount: float) -> bool:
        """Spends only if that leaves it not overdrawn."""
        now = time.monotonic()
        owed = max(self._repaid_at - now, 0) + amount / self._per_second
        if owed <= self._seconds:
            self._repaid_at = now + owed
        return owed <= self._seconds

    @contextmanager
    def timing(self) -> Iterator[None]:
        """Spends the processor time that this thread takes over the block."""
        began = time.thread_time()
        try:
            yield
        finally:
            self.spend(time.thread_time() - began)


class Accounts:
    """Each address's account, and the totals for the server."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.of = lru_cache(ADDRESSES_KEPT)(partial(Account, self))
        self.self_play = _share(limits.self_play_percent)
        self.database_bytes = 0

    @property
    def fullness(self) -> float:
        return self.database_bytes / (self.limits.database_megabytes * 1e6)


class Account:
    """Files and self-play have allowances of their own, so that neither can hold up an address's taps."""

    def __init__(self, server: Accounts, address: str) -> None:
        self.address = address
        self._server = server
        self.work = _share(server.limits.work_percent_per_address)
        self.files = _share(server.limits.work_percent_per_address)
        self.self_play = _share(server.limits.self_play_percent_per_address)
        self.disk = Allowance(server.limits.megabytes_per_hour * 1e6, 3600)

    @property
    def may_store(self) -> bool:
        return not self.disk.wait and self._server.fullness < 1

    @property
    def self_play_spent(self) -> bool:
        return bool(self.self_play.wait or self._server.self_play.wait) or not self.may_store

    def check(self, allowance: Allowance) -> None:
        if allowance.wait:
            raise too_many("requests", self.address)

    def store(self, size: int) -> None:
        """Charges for something new that is about to be stored, or refuses it."""
        if self._server.fullness >= NEARLY_FULL:
            log.warning("The database is near its limit: delete old nights, or raise database-megabytes")
            raise Refusal("server-full", "This server has no room for more. Tell whoever runs it.")
        self.check(self.disk)
        self.disk.spend(size)

    def carried(self, size: int) -> None:
        self.work.spend(MESSAGE_SECONDS + size * BYTE_SECONDS)

    def played(self, seconds: float, size: float, *, by_itself: bool) -> None:
        self.disk.spend(size)
        for allowance in (self.self_play, self._server.self_play) if by_itself else (self.work,):
            allowance.spend(seconds)


def too_many(what: str, address: str) -> Refusal:
    log.warning("Too many %s from %s", what, address)
    return Refusal("too-fast", f"Too many {what} from this network. Try again in a few minutes.")


def server_busy(what: str) -> Refusal:
    log.warning("The server has no more %s", what)
    return Refusal("too-fast", "This server is full just now. Try again in a few minutes.")


def _share(percent: int) -> Allowance:
    return Allowance(AVERAGE_SECONDS * percent / 100, AVERAGE_SECONDS)


_NOBODY = Account(Accounts(Limits()), "this server")
# Whose request or connection is being served.
paying = ContextVar("paying", default=_NOBODY)
