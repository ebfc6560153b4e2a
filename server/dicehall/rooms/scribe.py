"""Keeps a replica and the stored log in step: appends what is decided here, reads what was not."""

import time
from collections.abc import Callable

from dicehall.games import timers
from dicehall.rooms import jobs, metrics
from dicehall.rooms.bulletin import Bulletin
from dicehall.rooms.jobs import Job
from dicehall.rooms.options import Options
from dicehall.rooms.refusals import no_room
from dicehall.rooms.replica import Replica, commit_after
from dicehall.store.log import Commit, Head, Store

PAGE = 500  # commits to a read


class Scribe:
    def __init__(
        self, store: Store, replica: Replica, options: Options, announce: Callable[[Bulletin, bool], None]
    ) -> None:
        """`announce` is given each commit's bulletin once it is stored, and whether it was decided here."""
        self.replica = replica
        self.behind = False  # the log may hold commits that no hint will bring
        self._store = store
        self._options = options
        self._announce = announce
        self._hints: list[tuple[Head, Commit]] = []

    def hint(self, parent: Head, commit: Commit) -> None:
        self._hints.append((parent, commit))

    async def keep_up(self) -> None:
        self._take_hints()
        if self.behind:
            await self._catch_up()

    async def commit(self, batch: list[Job]) -> None:
        """Decide the jobs on the log's true head, and store their events as one commit."""
        caught_up = False
        while True:
            now = max(self._options.clock(), self.replica.touched)  # workers' clocks differ
            bulletin = jobs.decide(self.replica, batch, self._options, now)
            if bulletin.events:
                if await self._append(bulletin, now):
                    metrics.MOVES.inc(sum(job.moved for job in batch))
                    self._announce(bulletin, True)
                    return
                metrics.CONFLICTS.inc()
                await self._catch_up()
            # A refusal, or a view, is only as good as the head that it was made on.
            elif (
                caught_up or not any(job.done and not job.note for job in batch) or not await self._catch_up()
            ):
                return
            caught_up = True

    async def reload(self) -> None:
        """After `Diverged`: take the log as it now is, if it is still this room's."""
        stored = await self._store.load(self.replica.room.code)
        if stored is None or stored.instance != self.replica.instance:
            raise no_room()
        self.replica, self.behind = Replica(stored), False

    async def _append(self, bulletin: Bulletin, now: int) -> bool:
        replica = self.replica
        commit = commit_after(replica.head, now, bulletin.events)
        snapshot, lifetime = replica.snapshot_with(commit, now), timers.lifetime(replica.room, now)
        began, stored = time.perf_counter(), False
        try:
            stored = await self._store.append(replica.room.code, replica.head, commit, lifetime, snapshot)
        finally:
            if stored:
                replica.confirm(commit, now, snapshot)
            else:
                self.behind = True
                replica.discard_draft()
        metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
        return stored

    async def _catch_up(self) -> bool:
        """Whether there was anything new."""
        before = self.replica.head
        self.behind = False
        try:
            while True:
                commits = await self._store.read(self.replica.room.code, self.replica.head, PAGE)
                for commit in commits:
                    self._announce(self.replica.follow(commit), False)
                if len(commits) < PAGE:
                    break
        except BaseException:
            self.behind = True
            raise
        self._take_hints()
        return self.replica.head != before

    def _take_hints(self) -> None:
        hints, self._hints = self._hints, []
        for parent, commit in hints:
            if parent == self.replica.head:
                self._announce(self.replica.follow(commit), False)
            elif commit.head.seq > self.replica.head.seq:
                self.behind = True
