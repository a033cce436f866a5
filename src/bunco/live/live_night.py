"""A night in play. One queue orders its commands and reads, so nobody is told of what is not committed."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from bunco.live.access import SERVER, Actor
from bunco.live.audience import Audience
from bunco.live.changes import Changes, changes_from, stage
from bunco.live.journal import Journal, Request, wall_clock
from bunco.live.keys import for_log
from bunco.live.watcher import Watcher
from bunco.live.wire import Answer, Problem, Trouble
from bunco.night import commands as c
from bunco.night import events as e
from bunco.night.deciding.deadlines import next_deadline
from bunco.night.refusal import Refusal
from bunco.night.state import Night
from bunco.store.database import NoSuchNight, StoreError

T = TypeVar("T")

RETRY_SECONDS = 1.0
# Someone playing over plain HTTP has no connection, and counts as present for this long after a command.
HTTP_PRESENCE_SECONDS = 30.0
UNAVAILABLE = Problem(code="unavailable", message="The game could not save that just now. Trying again.")

log = logging.getLogger("bunco")


class _Job(NamedTuple):
    request: Request
    reply: Watcher | asyncio.Future[Answer] | None


class LiveNight:
    def __init__(self, journal: Journal) -> None:
        self.code = journal.code
        self.audience = Audience(journal.code)
        self.length = journal.night.length
        self.used_at = time.monotonic()
        self.gone = False
        self._journal = journal
        self._loop = asyncio.get_running_loop()
        self._jobs: list[_Job] = []
        self._reads: list[Callable[[Night | None], None]] = []
        self._behind = False
        self._worker: asyncio.Task[None] | None = None
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        self._stage = stage(journal.night)
        self._present_until = 0.0
        self._attended = False
        self._mind_the_clock(journal.night)

    @property
    def idle(self) -> bool:
        """Nobody is connected and nothing is waiting to happen."""
        return not (self.audience.watchers or self._worker or self._alarms)

    @property
    def in_play(self) -> bool:
        return bool(self.audience.watchers) and not self._journal.night.over

    def connect(self, watcher: Watcher) -> None:
        self.audience.watchers.add(watcher)
        self._later("clock", 0, self._mind_the_clock, keep=True)

    def disconnect(self, watcher: Watcher) -> None:
        self.used_at = time.monotonic()
        self.audience.leave(watcher)
        self._later("clock", 0, self._mind_the_clock, keep=True)

    def watch(self, watcher: Watcher, topics: Sequence[str]) -> None:
        def send_views(night: Night | None) -> None:
            watcher.unanswered -= 1
            if night is None:
                watcher.close()
            elif watcher in self.audience.watchers:
                self.audience.watch(night, watcher, topics)

        watcher.unanswered += 1
        self._when_settled(send_views)

    def submit(self, watcher: Watcher, command_id: str, command: c.Command) -> None:
        """The answer goes to the watcher's outbox, ahead of any view that shows the command."""
        watcher.unanswered += 1
        self._enqueue(_Job(Request(watcher.actor, command_id, command), watcher))

    async def do(self, actor: Actor, command_id: str, command: c.Command | c.PlayAgain) -> Answer:
        self.used_at = time.monotonic()
        if isinstance(command, c.Roll | c.Grab | c.StartRound | c.AutoRoll) and not self.audience.watchers:
            self._present_until = self.used_at + HTTP_PRESENCE_SECONDS
            self._later("http", HTTP_PRESENCE_SECONDS, self._mind_the_clock)
            self._by_itself(c.Resume())
        answer: asyncio.Future[Answer] = self._loop.create_future()
        self._enqueue(_Job(Request(actor, command_id, command), answer))
        return await answer

    async def read(self, look: Callable[[Night], T]) -> T:
        """What `look` makes of the committed night. It must not keep any part that can change."""
        self.used_at = time.monotonic()
        result: asyncio.Future[T] = self._loop.create_future()

        def run(night: Night | None) -> None:
            if result.done():
                return
            try:
                if night is None:
                    raise NoSuchNight(self.code) if self.gone else StoreError(UNAVAILABLE.message)
                result.set_result(look(night))
            except Exception as error:
                result.set_exception(error)

        self._when_settled(run)
        return await result

    def catch_up(self) -> None:
        """Takes in what another server has written, or may have."""
        self._behind = True
        self._work()

    def drop(self) -> None:
        """The night was deleted, or has left memory: tells those connected and stops its timers."""
        self.gone = True
        problem = Problem(code="no-such-night", message=str(NoSuchNight(self.code)))
        for watcher in self.audience.watchers:
            watcher.tell(Trouble(problem=problem, final=True).model_dump_json())
            watcher.close()
        for alarm in self._alarms.values():
            alarm.cancel()
        self._alarms.clear()

    async def finish_writing(self) -> None:
        while self._worker:
            await self._worker

    def _enqueue(self, job: _Job) -> None:
        self._jobs.append(job)
        self._work()

    def _work(self) -> None:
        self._worker = self._worker or self._loop.create_task(self._run())

    def _when_settled(self, read: Callable[[Night | None], None]) -> None:
        if self._worker or self._journal.unsure:
            self._reads.append(read)
            self._work()
        else:
            read(None if self.gone else self._journal.night)

    async def _run(self) -> None:
        try:
            while self._jobs or self._reads or self._behind:
                # Commands that arrived during the last commit share this one.
                jobs, reads, self._jobs, self._reads = self._jobs, self._reads, [], []
                if jobs or self._behind or self._journal.unsure:
                    await self._commit(jobs)
                night = None if self.gone or self._journal.unsure else self._journal.night
                if night and self._journal.news != []:
                    await self._bell_first(night, jobs)
                    self._guarded(self._publish, night)
                for read in reads:
                    self._guarded(read, night)
        finally:
            self._worker = None

    def _guarded(self, step: Callable[[T], None], night: T) -> None:
        """A fault in one view must not leave the queue's other callers waiting for ever."""
        try:
            step(night)
        except Exception:
            log.exception("Night %s could not show a view", for_log(self.code))

    async def _commit(self, jobs: list[_Job]) -> None:
        self._behind = False
        live = [job for job in jobs if not (isinstance(job.reply, Watcher) and job.reply.closing)]
        try:
            if self.gone:
                raise NoSuchNight(self.code)
            refusals = await asyncio.to_thread(self._journal.write, [job.request for job in live])
        except NoSuchNight as error:
            self.drop()
            refusals = [Refusal("no-such-night", str(error))] * len(live)
        except Exception as error:
            log.warning("Night %s could not be saved: %s", for_log(self.code), str(error).partition("\n")[0])
            self._alarm("retry", RETRY_SECONDS, self._try_again)
            for job in live:
                _reply(job, Answer(id=job.request.id, problem=UNAVAILABLE, retry=True))
            return
        self.length = self._journal.night.length
        for job, refusal in zip(live, refusals, strict=True):
            problem = Problem(code=refusal.code, message=str(refusal)) if refusal else None
            _reply(job, Answer(id=job.request.id, problem=problem))
        if any(job.request.actor is SERVER for job in live):
            self._later("clock", 0.01, self._mind_the_clock, keep=True)

    def _try_again(self) -> None:
        self.catch_up()
        self._when_settled(lambda night: self._mind_the_clock(night) if night else None)

    async def _bell_first(self, night: Night, jobs: list[_Job]) -> None:
        """A bell changes nearly every view, and must not wait while they are all made."""
        if any(isinstance(event, e.BellRang) for event in self._journal.news or ()):
            # A phone drops an answered tap, so its table's view has to come with the answer.
            tables = {job.request.command.table for job in jobs if isinstance(job.request.command, c.AtTable)}
            self._guarded(lambda it: self.audience.publish(it, Changes(night=True, tables=tables)), night)
            # One turn of the loop for the senders, and one for it to write what they sent.
            await asyncio.sleep(0)
            await asyncio.sleep(0)

    def _publish(self, night: Night) -> None:
        news, self._journal.news = self._journal.news, []
        before, self._stage = self._stage, stage(night)
        moved_on = news is None or before != self._stage
        self.audience.publish(
            night, Changes(everything=True) if moved_on else changes_from(night, news or ())
        )
        self._later("room", 0, self._refresh_room, keep=True)
        # Finding the next deadline looks at every table, so a large room does it less often.
        self._later("clock", night.round.size / 2500 if night.round else 0, self._mind_the_clock, keep=True)

    def _refresh_room(self, night: Night) -> None:
        if (wait := self.audience.refresh_room(night)) is not None:
            self._later("next room", wait, self._refresh_room)

    def _mind_the_clock(self, night: Night) -> None:
        """Sets the alarm for the next deadline. On-screen play stops while nobody is there."""
        if alarm := self._alarms.pop("deadline", None):
            alarm.cancel()
        if self._journal.full:
            return
        if night.settings.on_screen and night.round and not night.over:
            was_attended, self._attended = self._attended, self._anyone_here(night)
            if self._attended and night.room_empty:
                self._by_itself(c.Resume())
            if was_attended and not self._attended:
                self._by_itself(c.Pause(empty_room=True))
            if not self._attended:
                return
        if (deadline := next_deadline(night)) is not None:
            wait = (deadline - night.clock(wall_clock()) + 1) / 1000
            self._alarm("deadline", wait, lambda: self._by_itself(c.Tick()))

    def _anyone_here(self, night: Night) -> bool:
        actors = (watcher.actor for watcher in self.audience.watchers)
        connected = any(actor.role == "host" or night.names_on.get(actor.device) for actor in actors)
        return connected or time.monotonic() < self._present_until

    def _by_itself(self, command: c.Tick | c.Pause | c.Resume) -> None:
        # These do only what the state calls for, so any number of servers may send them.
        self._enqueue(_Job(Request(SERVER, f"{command.type}-{time.time_ns()}", command), None))

    def _later(self, name: str, wait: float, step: Callable[[Night], None], *, keep: bool = False) -> None:
        """Runs `step` on the committed night. With `keep`, an alarm already set under this name stands."""
        if not (keep and name in self._alarms):
            self._alarm(name, wait, lambda: self._when_settled(lambda night: step(night) if night else None))

    def _alarm(self, name: str, wait: float, ring: Callable[[], None]) -> None:
        def rung() -> None:
            del self._alarms[name]
            ring()

        if earlier := self._alarms.pop(name, None):
            earlier.cancel()
        if not self.gone:
            self._alarms[name] = self._loop.call_later(max(wait, 0), rung)


def _reply(job: _Job, answer: Answer) -> None:
    if isinstance(job.reply, Watcher):
        job.reply.unanswered -= 1
        job.reply.tell(answer.model_dump_json())
        if answer.retry:
            job.reply.close()
    elif job.reply is not None and not job.reply.done():
        job.reply.set_result(answer)
