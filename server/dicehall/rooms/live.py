"""A room in this worker's memory. One task does all its work in turn, so nothing sees a draft."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from dicehall.games import Room, notes, timers, views
from dicehall.games.engine import require_not_removed
from dicehall.games.private import Attend, Sleep, Wake
from dicehall.push.sender import Sender
from dicehall.rooms.accounts import Payer
from dicehall.rooms.bots import Bots
from dicehall.rooms.broadcaster import Broadcaster
from dicehall.rooms.effects import CommitEffects
from dicehall.rooms.forwarding import decode_request
from dicehall.rooms.jobs import CommandJob, Done, Job, NoteJob, ReadJob, TimerJob, batch_length, context_of
from dicehall.rooms.listing import Listing
from dicehall.rooms.log_sync import LogSync
from dicehall.rooms.notes import Notes
from dicehall.rooms.notices import Notices
from dicehall.rooms.options import Options
from dicehall.rooms.presence import Presence
from dicehall.rooms.refusals import from_wire, internal, to_wire, unavailable
from dicehall.rooms.replica import Replica
from dicehall.rooms.scheduler import Share, pause
from dicehall.rooms.states import Closed, Running, State, Stopped
from dicehall.rooms.timers import Timers
from dicehall.rooms.viewer import Viewer, refuse
from dicehall.store.log import Commit, Diverged, Full, Head, Store, Unavailable
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, NoteCommand
from dicehall_protocol.messages import Note, Settings
from dicehall_protocol.room import Back, Delete, Hello, Watch

log = logging.getLogger(__name__)
T = TypeVar("T")

_READ_AFTER_TICKS = 3  # of silence, in case a hint was lost
_LINGER_TICKS = 5  # with no socket, before the room leaves memory
_MOST_JOBS = 50_000  # waiting. A guest who arrives brings about five.


class LiveRoom:
    def __init__(
        self,
        store: Store,
        replica: Replica,
        options: Options,
        bots: Bots,
        push: Sender,
        outage: Callable[[Unavailable], None],
        payer: Payer,
    ) -> None:
        """The room runs on the time of its first payer's address."""
        self.payer, share = payer, payer.account.share
        self.code = replica.room.code
        self.instance = replica.instance
        self.state: State = Running()
        self.notes = Notes(store, self.code, self._show_note, outage, share.part())
        self.presence = Presence(store, self.code, options)
        self._broadcaster = Broadcaster(options, self.notes.in_sight, share.part())
        self.viewers = self._broadcaster.viewers
        # Told the number of a standing room's game, if this worker stored its last move.
        self.kept_game_ended: Callable[[LiveRoom, int], None] | None = None
        self._store = store
        self._options = options
        self._outage = outage
        self._sync = LogSync(store, replica, options, self)
        self._timers = Timers(options, bots, self._ring, lambda: self.payer.account.bot_tables)
        self._listing = Listing(store, self.code, options.tick)
        self._notices = Notices(self.code, push)
        self._jobs: list[Job] = []
        self._housekeeping_due = False
        self._silent_ticks = self._empty_ticks = 0
        self._emptied_at = 0  # when the last socket here left
        self._loaded_at = options.clock()
        self._loop = asyncio.get_running_loop()
        self._work: asyncio.Future[None] = self._loop.create_future()
        self.task = asyncio.create_task(self._run(share.part()))

    # What sockets and routes ask.

    def join(self, viewer: Viewer, hello: Hello) -> None:
        self.send(Back(), viewer.device)
        self.send(hello, viewer.device, partial(self._greet, viewer))

    def watch(self, viewer: Viewer, watch: Watch) -> None:
        viewer.watching, viewer.overview = watch.table, watch.overview
        self._submit(ReadJob(done=partial(self._greet, viewer)))

    def set_hidden(self, viewer: Viewer, hidden: bool) -> None:
        viewer.hidden = hidden
        self.presence.changed = True

    async def looking(self) -> set[str]:
        return await self.presence.looking(self.viewers.by_device)

    def leave(self, viewer: Viewer) -> None:
        was_last = self.viewers.all == {viewer}
        self.viewers.remove(viewer)
        self.presence.changed = True
        if was_last:
            self._emptied_at = self._options.clock()
            self.send(Sleep(), None)

    def send(self, command: Command, device: str | None, done: Done | None = None) -> None:
        if isinstance(command, NoteCommand):
            self._submit(NoteJob(command, device=device, done=done))
        else:
            self._submit(CommandJob(command, device=device, done=done))

    async def look(
        self, see: Callable[[Room], T], command: Command | None = None, device: str | None = None
    ) -> T:
        """Read the stored, current room, after a command if one is given. `see` must copy what it keeps."""
        seen: asyncio.Future[T] = self._loop.create_future()

        def done(refusal: Refused | None) -> None:
            if seen.cancelled():
                return
            try:
                if refusal:
                    raise from_wire(to_wire(refusal))  # a copy, since many jobs may share one
                seen.set_result(see(self._room))
            except Exception as error:
                seen.set_exception(error)

        self._submit(CommandJob(command, device=device, done=done) if command else ReadJob(done=done))
        return await seen

    @property
    def settings(self) -> Settings:
        return self._room.settings

    @property
    def games(self) -> int:
        return self._room.games

    @property
    def is_swamped(self) -> bool:
        return len(self._jobs) >= _MOST_JOBS

    def knows(self, device: str | None) -> bool:
        return device in self._room.devices

    @property
    def has_guest_list(self) -> bool:
        return bool(self._room.invited.entries)

    def salt_of(self, device: str, seed_hash: str) -> str | None:
        """Only for a job's `done`, since at other times the room may hold a draft."""
        return self._room.salts.get(device) if self._room.seed_hash == seed_hash else None

    def spectators(self) -> int:
        """Those with no seat, beyond the number that could still take one."""
        room = self._room
        seatless = len(self.viewers.seatless)
        return seatless - max(0, room.settings.seats + room.seats_lent() - room.roster.people)

    # What the store hints.

    def committed(self, parent: Head, commit: Commit) -> None:
        self._sync.hint(parent, commit)
        self.wake()

    def forwarded(self, payload: bytes) -> None:
        self._sync.request(decode_request(payload))
        self.wake()

    def noted(self, payload: bytes) -> None:
        self.notes.hear(payload)

    def missed(self) -> None:
        self._sync.behind = True
        self.notes.missed()
        self.wake()

    # What the worker asks.

    def tick(self) -> None:
        self._silent_ticks += 1
        self._empty_ticks = 0 if self.has_viewers() else self._empty_ticks + 1
        # Most rooms, most of the time, need nothing, and waking their task would cost as much as a move.
        if (
            self._notices.tick()
            or self._silent_ticks >= _READ_AFTER_TICKS
            or self._empty_ticks
            or self._broadcaster.digest_due
            or self.presence.unsettled
            or self._listing.posted
            or self._room.settings.listed
        ):
            self._housekeeping_due = True
            self.wake()

    def stall(self) -> None:
        if isinstance(self.state, Running):
            self.state = Stopped(self._options.clock())

    def recover(self) -> None:
        self.presence.changed = True
        self.missed()

    def close(self, reason: Refused) -> None:
        self.state = Closed(reason)
        self._timers.clear()
        self.wake()
        for viewer in list(self.viewers.all):
            self._broadcaster.send_off(viewer, reason)

    @property
    def closed(self) -> Refused | None:
        return self.state.reason if isinstance(self.state, Closed) else None

    # What the log's sync asks.

    async def announce(self, effects: CommitEffects, ours: bool) -> None:
        self._silent_ticks = 0
        room = (replica := self._sync.replica).room
        self.payer.charge(effects, len(room.players))
        await self._broadcaster.announce(replica, effects)
        if ours and effects.finished and room.settings.keep and self.kept_game_ended:
            self.kept_game_ended(self, room.games_over())
        if ours:
            self._notices.hear(effects)
        if self._keeps_timers():
            self._timers.arm(room, effects.timers, on_time=ours)
            # Another worker may have judged a device away just as it connected here.
            self.presence.changed |= effects.presence

    def has_viewers(self) -> bool:
        return bool(self.viewers.all)

    def wake(self) -> None:
        if not self._work.done():
            self._work.set_result(None)

    # The room's one task.

    def _submit(self, job: Job) -> None:
        if not isinstance(self.state, Closed):
            self._jobs.append(job)
            self._empty_ticks = 0
            self.wake()
        elif job.done:
            job.done(self.state.reason)

    async def _run(self, share: Share) -> None:
        share.adopt_task()
        while not isinstance(self.state, Closed):
            await self._work
            await share.turn()
            self._work = self._loop.create_future()
            if await self._try(self._carry_out) and self._housekeeping_due:
                self._housekeeping_due = False
                await self._try(self._keep_house)
        self._fail(self.state.reason)
        await self.presence.withdraw()
        # Each refers back to the room, which would then stay in memory until the collector's next thaw.
        for part in (self._sync, self._timers, self.notes):
            part.detach()

    async def _try(self, work: Callable[[], Awaitable[None]]) -> bool:
        """Whether the work was done. If not, every job has been told why."""
        try:
            while not isinstance(self.state, Closed):
                try:
                    await work()
                    return True
                except Diverged:
                    await self._sync.reload()
                    log.warning("The store lost this room's last commits", extra={"room": self.code})
                    await self._broadcaster.start_over(self._sync.replica)
                except Full as error:  # a host must still get in, to delete the room
                    self.stall()
                    self._outage(error)
                    self._take_jobs(len(self._jobs))
                    await self._sync.run_without_writing()
                    await self._finish()
                    break
        except Unavailable as error:
            self.stall()
            self._outage(error)
            self._fail(unavailable())
        except Refused as refusal:
            self.close(refusal)
        except Exception:
            self._break_down()
        return False

    async def _carry_out(self) -> None:
        sync = self._sync
        if sync.has_news():
            await sync.keep_up()
        if not self.viewers.all or isinstance(self.state, Stopped):
            await self._wake_room()
        self._take_jobs(batch_length(self._jobs))
        await sync.run()
        await self._finish()
        if self._broadcaster.owes_digests:
            await self._post_digests()

    async def _wake_room(self) -> None:
        arriving = () if self.viewers.all else self._arriving()
        if arriving and await self.presence.are_first(arriving) and not isinstance(self.state, Closed):
            self.state = Stopped(self._emptied_at)
        if isinstance(self.state, Stopped) and (arriving or self.viewers.all):
            # First, so that no timer finds a turn overdue.
            self._sync.waiting.insert(
                0, TimerJob(partial(self._wake_command, self.state.since), done=self._woken)
            )

    def _take_jobs(self, count: int) -> None:
        """Notes go to their own task, and the others to the log."""
        batch, self._jobs = self._jobs[:count], self._jobs[count:]
        if self._jobs:
            self.wake()
        for job in batch:
            if type(job) is not NoteJob or not self._post(job):
                self._sync.waiting.append(job)

    async def _finish(self) -> None:
        finished = self._sync.finished
        for job in finished:
            if job.asks(Delete) and not job.refusal:
                await self._store.delete(self.code)
                self.close(Refused("no_room", "The host has deleted this room."))
        self._sync.finished = []
        for job in finished:
            if job is not finished[0]:
                await pause()
            self._answer(job, self.closed)

    async def _post_digests(self) -> None:
        await self._broadcaster.post_some_digests(self._sync.replica)
        if self._broadcaster.owes_digests:
            self._loop.call_soon(self.wake)  # once the sockets have had their turn

    def _arriving(self) -> set[str]:
        return {job.device for job in self._jobs if job.device and job.asks(Hello)}

    def _wake_command(self, since: int, now: int) -> Wake:
        return Wake(max(since, self._sync.replica.touched))

    def _woken(self, refusal: Refused | None) -> None:
        if not refusal and not self.closed:
            self.state = Running()

    def _post(self, job: NoteJob) -> bool:
        """Hand a note over to be stored, unless it is refused."""
        try:
            require_not_removed(self._room, job.device)
            note = notes.note(self._room, job.command, context_of(job, self._options, self._options.clock()))
        except Refused as refusal:
            job.refusal = refusal
            return False
        self.notes.post(note, job.done or (lambda _: None))
        return True

    def _answer(self, job: Job, failure: Refused | None) -> None:
        try:
            # A note may have been refused only because a job before it was not done yet.
            if not failure and type(job) is NoteJob and self._post(job):
                return
            if job.done:
                job.done(failure or job.refusal)
        except Exception:
            self._break_down()

    def _fail(self, failure: Refused) -> None:
        jobs, self._jobs = self._sync.take_all() + self._jobs, []
        for job in jobs:
            self._answer(job, self.closed or failure)

    def _break_down(self) -> None:
        """After a bug, the copy cannot be trusted. Its sockets come back to a fresh one."""
        log.exception("A room failed", extra={"room": self.code})
        self.close(internal())

    async def _keep_house(self) -> None:
        if self.viewers.all and self._silent_ticks >= _READ_AFTER_TICKS:
            self._silent_ticks, self._sync.behind = 0, True
            await self._carry_out()
            self._arm_all()
        self._broadcaster.queue_digests()
        await self._post_digests()
        self._notices.send_due(self._room, self.viewers.by_device, self.looking)
        if self.presence.unsettled:
            for device, away in await self.presence.changes(self._room, self.viewers.by_device):
                self.send(Attend(away), device)
        await self._listing.renew(views.open_table(self._room) if self.viewers.all else None)
        if not self.viewers.all:
            if self._keeps_timers():
                self._arm_all()
            else:
                self._timers.clear()
            busy = self._jobs or self.presence.unsettled or self._notices.busy or self._timers.any_armed
            if self._empty_ticks >= _LINGER_TICKS and not busy:
                self.close(unavailable())

    def _keeps_timers(self) -> bool:
        """In a room that waits, bots play on for a while alone, or the next person would never be called."""
        if self.viewers.all:
            return True
        alone_for = self._options.clock() - max(self._loaded_at, self._emptied_at)
        return not self.closed and alone_for < self._options.unattended and timers.waits(self._room)

    @property
    def _room(self) -> Room:
        return self._sync.replica.room

    def _show_note(self, note: Note, payload: bytes) -> None:
        self._broadcaster.show_note(self._room, note, payload)

    def _greet(self, viewer: Viewer, refusal: Refused | None) -> None:
        if refusal and (self.closed or refusal.code in ("unavailable", "removed")):
            self._broadcaster.send_off(viewer, refusal)
            return
        first = not self.viewers.all
        self._broadcaster.welcome(self._sync.replica, viewer)
        self.presence.changed = True
        if refusal:
            refuse(viewer.socket, refusal)
        if first:
            self._arm_all()

    def _arm_all(self) -> None:
        self._timers.arm(self._room, timers.every(self._room), on_time=False)

    def _ring(self, timer: int) -> None:
        if self._keeps_timers():
            self._submit(TimerJob(lambda now: self._timers.command(self._room, timer, now)))
