"""A room in this worker's memory. One task does all its work in turn, so nothing sees a draft."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from dicehall.games import Room, notes, timers, views
from dicehall.games.private import Attend, Wake
from dicehall.rooms.advert import Advert
from dicehall.rooms.alarms import Alarms
from dicehall.rooms.attendance import Attendance
from dicehall.rooms.bulletin import Bulletin
from dicehall.rooms.herald import Herald
from dicehall.rooms.jobs import Job
from dicehall.rooms.options import Options
from dicehall.rooms.refusals import internal, unavailable
from dicehall.rooms.replica import Replica
from dicehall.rooms.scribe import Scribe
from dicehall.rooms.solution import LazySolution
from dicehall.rooms.viewer import Viewer, refuse
from dicehall.store.log import Commit, Diverged, Head, Store, Unavailable
from dicehall_protocol import Refused
from dicehall_protocol.base import Command
from dicehall_protocol.codec import encode
from dicehall_protocol.room import Back, Delete, Hello, Watch

log = logging.getLogger(__name__)
T = TypeVar("T")

# In ticks.
_READ_AFTER = 3  # of silence, in case a hint was lost
_LINGER = 5  # with no socket, before the room leaves memory


class LiveRoom:
    def __init__(
        self,
        store: Store,
        replica: Replica,
        options: Options,
        solution: LazySolution,
        outage: Callable[[], None],
    ) -> None:
        self.code = replica.room.code
        self.instance = replica.instance
        self.herald = Herald(options)
        self.attendance = Attendance(store, self.code, options)
        self.closed: Refused | None = None
        self._store = store
        self._options = options
        self._outage = outage
        self._scribe = Scribe(store, replica, options, self._announce)
        self._alarms = Alarms(options, solution, self._ring)
        self._jobs: list[Job] = []
        self._notes: list[bytes] | None = None  # other workers' notes; None: ask the store for all
        self._waking = self._ticked = False
        self._quiet = self._deserted = 0
        self._stalled_since: int | None = None  # nobody could move since then
        self._advert = Advert(store, self.code, options.tick)
        self._work = asyncio.Event()
        self.task = asyncio.create_task(self._run())

    # What sockets and routes ask.

    def join(self, viewer: Viewer, hello: Hello) -> None:
        self._waking |= not self.herald.crowd.viewers
        self.submit(Job(Back(), viewer.device))
        self.submit(Job(hello, viewer.device, partial(self._greet, viewer)))

    def watch(self, viewer: Viewer, watch: Watch) -> None:
        viewer.watching, viewer.overview = watch.table, watch.overview
        self.submit(Job(None, viewer.device, partial(self._greet, viewer)))

    def leave(self, viewer: Viewer) -> None:
        self.herald.crowd.remove(viewer)
        self.attendance.changed = True

    def submit(self, job: Job) -> None:
        if self.closed is None:
            self._jobs.append(job)
            self._deserted = 0
            self._work.set()
        elif job.done:
            job.done(self.closed)

    async def look(
        self, see: Callable[[Room], T], command: Command | None = None, device: str | None = None
    ) -> T:
        """Read the stored, current room, after a command if one is given. `see` must copy what it keeps."""
        seen: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def done(refusal: Refused | None) -> None:
            if seen.cancelled():
                return
            try:
                if refusal:
                    raise Refused(refusal.code, refusal.message)
                seen.set_result(see(self._room))
            except Exception as error:
                seen.set_exception(error)

        self.submit(Job(command, device, done))
        return await seen

    def knows(self, device: str | None) -> bool:
        return device in self._room.devices

    def spectators(self) -> int:
        """Those with no seat, beyond the number that could still take one."""
        room = self._room
        seatless = sum(
            len(tabs) for name, tabs in self.herald.crowd.by_device.items() if name not in room.devices
        )
        return seatless - (room.settings.seats - len(room.people()))

    # What the store hints.

    def committed(self, parent: Head, commit: Commit) -> None:
        self._scribe.hint(parent, commit)
        self._work.set()

    def noted(self, payload: bytes) -> None:
        if self._notes is not None:
            self._notes.append(payload)
        self._work.set()

    def missed(self) -> None:
        self._scribe.behind, self._notes = True, None
        self._work.set()

    # What the hall asks.

    def tick(self) -> None:
        self._quiet += 1
        self._deserted = 0 if self.herald.crowd.viewers else self._deserted + 1
        # Most rooms, most of the time, need nothing, and waking their task would cost as much as a move.
        if (
            self._quiet >= _READ_AFTER
            or self._deserted
            or self.herald.digest_due
            or self.attendance.unsettled
            or self._advert.posted
            or self._room.settings.listed
        ):
            self._ticked = True
            self._work.set()

    def stall(self) -> None:
        """The store is out of reach. The time until it is back counts against no turn and no limit."""
        if self._stalled_since is None:
            self._stalled_since = self._options.clock()

    def recover(self) -> None:
        self.attendance.changed = True
        self.missed()

    def close(self, reason: Refused) -> None:
        self.closed = reason
        self._alarms.clear()
        self._work.set()
        for viewer in list(self.herald.crowd.viewers):
            self.herald.send_off(viewer, reason)

    # The room's one task.

    async def _run(self) -> None:
        while self.closed is None:
            await self._work.wait()
            self._work.clear()
            batch, self._jobs = self._jobs, []
            self._answer(batch, failure := await self._try(partial(self._carry_out, batch)))
            if self._ticked and not failure:
                self._ticked = False
                await self._try(self._keep_house)
        self._answer(self._jobs, self.closed)
        await self.attendance.withdraw()

    def _answer(self, batch: list[Job], failure: Refused | None) -> None:
        for job in batch:
            try:
                if job.done:
                    job.done(failure or job.refusal)
            except Exception:
                self._break_down()
                failure = self.closed

    def _break_down(self) -> None:
        """After a bug, the copy cannot be trusted. Its sockets come back to a fresh one."""
        log.exception("A room failed", extra={"room": self.code})
        self.close(internal())

    async def _try(self, work: Callable[[], Awaitable[None]]) -> Refused | None:
        """Why the work failed as a whole, if it did."""
        try:
            while self.closed is None:
                try:
                    await work()
                    return None
                except Diverged:
                    await self._scribe.reload()
                    log.warning("The store lost this room's last commits", extra={"room": self.code})
                    self.herald.start_over(self._scribe.replica)
        except Unavailable:
            self.stall()
            self._outage()
            return unavailable()
        except Refused as refusal:
            self.close(refusal)
        except Exception:
            self._break_down()
        return self.closed

    async def _carry_out(self, batch: list[Job]) -> None:
        await self._scribe.keep_up()
        if self._notes is None or self._notes:
            await self._take_notes()
        arriving = self._waking and any(isinstance(job.command, Hello) for job in batch)
        if arriving and await self.attendance.are_first({job.device for job in batch if job.device}):
            self._stalled_since = 0  # asleep since its last commit
        if (since := self._stalled_since) is not None and (arriving or self.herald.crowd.viewers):
            # First, so that no timer finds a turn overdue.
            await self._scribe.commit(
                [Job(lambda now: Wake(max(since, self._scribe.replica.touched))), *batch]
            )
        elif batch:
            await self._scribe.commit(batch)
        self._stalled_since = None
        self._waking &= not arriving
        for job in batch:
            if job.note and not self.herald.knows(job.note):
                topic, keep = notes.shelf(job.note)
                await self._store.note(self.code, topic, payload := encode(job.note), keep)
                self.herald.pass_on(self._scribe.replica, payload)
            elif isinstance(job.command, Delete) and not job.refusal:
                await self._store.delete(self.code)
                raise Refused("no_room", "The host has deleted this room.")

    async def _take_notes(self) -> None:
        payloads, self._notes = self._notes, []
        for payload in await self._store.notes(self.code) if payloads is None else payloads:
            self.herald.pass_on(self._scribe.replica, payload)

    async def _keep_house(self) -> None:
        crowd = self.herald.crowd
        if crowd.viewers and self._quiet >= _READ_AFTER:
            self._quiet, self._scribe.behind = 0, True
            await self._scribe.keep_up()
            self._arm_all()
        self.herald.post_digests(self._scribe.replica)
        if self.attendance.unsettled:
            for device, away in await self.attendance.call_roll(self._room, crowd.by_device):
                self.submit(Job(Attend(away), device))
        await self._advert.renew(views.open_table(self._room) if crowd.viewers else None)
        if not crowd.viewers:
            self._alarms.clear()
            if self._deserted >= _LINGER and not self._jobs and not self.attendance.unsettled:
                self.close(unavailable())

    @property
    def _room(self) -> Room:
        return self._scribe.replica.room

    def _announce(self, bulletin: Bulletin, ours: bool) -> None:
        self._quiet = 0
        self.herald.announce(self._scribe.replica, bulletin)
        if self.herald.crowd.viewers:
            self._alarms.arm(self._room, bulletin.timers, on_time=ours)
            # Another worker may have judged a device away just as it connected here.
            self.attendance.changed |= bulletin.attendance

    def _greet(self, viewer: Viewer, refusal: Refused | None) -> None:
        if refusal and (self.closed or refusal.code in ("unavailable", "removed")):
            self.herald.send_off(viewer, refusal)
            return
        first = not self.herald.crowd.viewers
        self.herald.welcome(self._scribe.replica, viewer)
        self.attendance.changed = True
        if refusal:
            refuse(viewer.outlet, refusal)
        if first:
            self._arm_all()

    def _arm_all(self) -> None:
        self._alarms.arm(self._room, timers.every(self._room), on_time=False)

    def _ring(self, timer: int) -> None:
        if self.herald.crowd.viewers:
            self.submit(Job(lambda now: self._alarms.command(self._room, timer, now)))
