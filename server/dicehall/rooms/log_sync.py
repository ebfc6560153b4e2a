"""Keeps a replica and the stored log in step: appends what is decided here, and reads what was not."""

import time
from collections.abc import Sequence
from functools import partial
from typing import Protocol

from dicehall.games import timers
from dicehall.rooms import bookmarks, jobs, metrics
from dicehall.rooms.bookmarks import Bookmark
from dicehall.rooms.effects import CommitEffects
from dicehall.rooms.forwarding import Forwarder, Request, accept
from dicehall.rooms.jobs import Job
from dicehall.rooms.options import Options
from dicehall.rooms.refusals import no_room, unavailable
from dicehall.rooms.replica import Replica, Term, commit_after
from dicehall.rooms.stored import Answer, commit_envelope, zip_if_large
from dicehall.store.log import Commit, Head, Store, is_full_page

PAGE = 500  # commits to a read


class Owner(Protocol):
    async def announce(self, effects: CommitEffects, ours: bool) -> None:
        """A commit is stored and applied. It is ours if it was decided here."""

    def has_viewers(self) -> bool: ...

    def wake(self) -> None:
        """There is work for `run`."""


class LogSync:
    """A job is waiting, then perhaps forwarded, and then finished. Jobs finish in their order."""

    def __init__(self, store: Store, replica: Replica, options: Options, owner: Owner) -> None:
        self.replica = replica
        self.behind = False  # the log may hold commits that no hint will bring
        self.waiting: list[Job] = []
        self.finished: list[Job] = []
        self._store = store
        self._options = options
        self._owner = owner
        self._hints: list[tuple[Head, Commit]] = []
        self._requests: list[Request] = []  # from other workers
        self._forwarder = Forwarder(partial(store.forward, replica.room.code), owner.wake)

    def hint(self, parent: Head, commit: Commit) -> None:
        self._hints.append((parent, commit))

    def request(self, request: Request) -> None:
        self._requests.append(request)

    def take_all(self) -> list[Job]:
        finished, self.finished = self.finished, []
        return finished + self.take_unfinished()

    def take_unfinished(self) -> list[Job]:
        """After a failure. What was forwarded may yet be applied, like any write that got no reply."""
        unfinished, self.waiting = self._forwarder.take_back() + self.waiting, []
        return unfinished

    def detach(self) -> None:
        self._forwarder.detach()
        del self._owner

    def has_news(self) -> bool:
        return self.behind or bool(self._hints)

    async def keep_up(self) -> None:
        await self._take_hints()
        if self.behind:
            await self._catch_up()

    async def run(self) -> None:
        """Decide the waiting jobs on the log's true head and store them as one commit, or forward them."""
        forwarder = self._forwarder
        if forwarder.is_overdue:
            await self._end_term()
        requests, self._requests = self._requests, []
        current = False
        while self.waiting or requests:
            if (invited := self.replica.room.invited).entries:
                await jobs.prepare(invited.index)
            now = self._now()
            if self._forward(now) or forwarder.sent:
                return
            if await self._decide(requests, now, current):
                self.finished += self.waiting
                self.waiting = []
                return
            current = True

    async def run_without_writing(self) -> None:
        """For a full store. Jobs that would add to the log are refused, and the others are done."""
        self.waiting = self.take_unfinished()
        await self._catch_up()
        now, waiting, self.waiting = self._now(), self.waiting, []
        self.finished += waiting
        for job in waiting:
            if jobs.would_write(self.replica.room, job, self._options, now):
                job.refusal = unavailable()
            else:
                await jobs.decide(self.replica, [job], self._options, now)

    async def reload(self) -> None:
        """After `Diverged`: take the log as it now is, if it is still this room's."""
        loaded = await self._store.load(self.replica.room.code)
        if loaded is None or loaded.instance != self.replica.instance:
            raise no_room()
        self.replica, self.behind = await Replica.load(loaded), False
        self.waiting = self.take_unfinished()

    def _now(self) -> int:
        return max(self._options.clock(), self.replica.touched)  # workers' clocks differ

    def _forward(self, now: int) -> bool:
        replica, writer = self.replica, self.replica.term.writer
        if writer in ("", self._store.worker) or not self._forwarder.is_busy:
            return False
        # Reads and refusals alone must add nothing to the log, and an answer would.
        if not any(jobs.would_write(replica.room, job, self._options, now) for job in self.waiting):
            return False
        self._forwarder.forward(self.waiting, writer, replica.head.seq, now)
        self.waiting = []
        return True

    async def _decide(self, requests: list[Request], now: int, current: bool) -> bool:
        """Whether the outcome stands. If not, the replica has caught up and they must be decided again."""
        term = self.replica.term
        batch, accepted = self.waiting, []
        if requests and term.writer == self._store.worker:
            accepted = list(accept(requests, term))
            batch = batch + [job for each in accepted for job in each.jobs]
        effects = await jobs.decide(self.replica, batch, self._options, now)
        if not effects.events and not accepted:
            # A refusal, or a view, is only as good as the head that it was made on.
            return current or not any(job.done for job in batch) or not await self._catch_up()
        return await self._append(effects, now, [each.answer() for each in accepted] if accepted else ())

    async def _end_term(self) -> None:
        """The writer has not answered. An empty commit ends its term, which frees the forwarded jobs."""
        await self._catch_up()
        if self._forwarder.is_overdue and not await self._append(CommitEffects(), self._now()):
            self._forwarder.resend(self.replica.term.writer)  # it lives, so the request was lost

    async def _append(self, effects: CommitEffects, now: int, answers: Sequence[Answer] = ()) -> bool:
        replica, term, parent = self.replica, self.replica.term, self.replica.head
        # A worker with no socket in the room keeps no timers, and will soon forget it.
        writer = self._store.worker if self._owner.has_viewers() else ""
        snapshot, lifetime = replica.snapshot_with(effects.events, now), timers.lifetime(replica.room, now)
        envelope = commit_envelope(now, effects.events, writer, answers, len(snapshot))
        commit = commit_after(parent, envelope)
        began, stored = time.perf_counter(), False
        try:
            zipped = await zip_if_large(snapshot) if snapshot else None
            stored = await self._store.append(replica.room.code, parent, commit, lifetime, zipped)
        finally:
            self.behind |= not stored
            if effects.events and not stored:
                replica.discard_draft()
        metrics.count_append(time.perf_counter() - began, effects.moves if stored else 0)
        if stored:
            replica.confirm(commit, envelope, snapshot)
            self._free_forwarded(term)
            await self._owner.announce(effects, True)
            if effects.starts:
                marks = {
                    game: Bookmark(parent, await zip_if_large(start))
                    for game, start in effects.starts.items()
                }
                await bookmarks.save(self._store, replica.room.code, commit.head, marks)
        else:
            metrics.CONFLICTS.inc()
            self._forwarder.mark_busy()
            await self._catch_up()
        return stored

    async def _follow(self, commit: Commit) -> None:
        term = self.replica.term
        envelope, effects = await self.replica.follow(commit)
        self.finished += self._forwarder.hear(envelope.answers)
        self._free_forwarded(term)
        await self._owner.announce(effects, False)

    def _free_forwarded(self, former: Term) -> None:
        if self.replica.term is not former:
            self.waiting[:0] = self._forwarder.take_back()

    async def _catch_up(self) -> bool:
        """Whether there was anything new."""
        before = self.replica.head
        self.behind = False
        try:
            while True:
                commits = await self._store.read(self.replica.room.code, self.replica.head, PAGE)
                for commit in commits:
                    await self._follow(commit)
                if not is_full_page(commits, PAGE):
                    break
        except BaseException:
            self.behind = True
            raise
        await self._take_hints()
        return self.replica.head != before

    async def _take_hints(self) -> None:
        hints, self._hints = self._hints, []
        for parent, commit in hints:
            if parent == self.replica.head:
                await self._follow(commit)
            elif commit.head.seq > self.replica.head.seq:
                self.behind = True
