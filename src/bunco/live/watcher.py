"""One connection's outbox."""

import asyncio

from bunco.live.access import Actor


class Watcher:
    """Keeps only the newest unsent view of each topic, so a slow phone costs bounded memory."""

    __slots__ = ("_messages", "_sent", "_views", "_waiting", "actor", "closing", "topics", "unanswered")

    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self.topics: set[str] = set()
        # Once set, nothing more is decided for this connection: it must reconnect and resend, in order.
        self.closing = False
        self.unanswered = 0
        self._messages: list[str] = []
        self._views: dict[str, str] = {}
        self._sent: dict[str, str] = {}
        # A bare future is lighter than an `asyncio.Event`, and a roll wakes four.
        self._waiting: asyncio.Future[None] | None = None

    def tell(self, message: str) -> None:
        self._messages.append(message)
        self._wake()

    def show(self, topic: str, view: str) -> None:
        if self._sent.get(topic) != view:
            self._views[topic] = self._sent[topic] = view
            self._wake()

    def forget(self, topic: str) -> None:
        self._views.pop(topic, None)
        self._sent.pop(topic, None)

    def close(self) -> None:
        self.closing = True
        self._wake()

    async def caught_up(self, backlog: int) -> None:
        """Waits while this much is unsent or undecided, so that a flood slows only its own connection."""
        while len(self._messages) + self.unanswered >= backlog and not self.closing:  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    async def next_frame(self) -> str | None:
        """All that is waiting, answers before views; None once closing with nothing left to say."""
        while not (self._messages or self._views):
            if self.closing:
                return None
            self._waiting = asyncio.get_running_loop().create_future()
            await self._waiting
        frame = f"[{','.join([*self._messages, *self._views.values()])}]"
        self._messages.clear()
        self._views.clear()
        return frame

    def _wake(self) -> None:
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)
