"""All of one worker's live rooms, and its standing with the store."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import msgspec

from dicehall.games import Context, open_room, timers
from dicehall.push.sender import Sender
from dicehall.rooms import identity, metrics
from dicehall.rooms.accounts import Payer
from dicehall.rooms.bots import Bots
from dicehall.rooms.clock import StoreClock
from dicehall.rooms.live import LiveRoom
from dicehall.rooms.options import Options
from dicehall.rooms.refusals import no_room, unavailable
from dicehall.rooms.replica import Replica, commit_after
from dicehall.rooms.scheduler import Scheduler
from dicehall.rooms.stored import commit_envelope
from dicehall.store.log import Store, Unavailable
from dicehall_protocol.api import Created, OpenTable
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import Settings, Status

log = logging.getLogger(__name__)

_LEASE_TICKS = 6
_OPEN_TABLES = 50

# How full the store may be. What is left above these is for the games in play.
NO_NEW_ROOMS = 0.8
NO_NEW_GAMES = 0.9


class Worker:
    def __init__(self, store: Store, bots: Bots, options: Options) -> None:
        self.store = store
        self.bots = bots
        self._clock = StoreClock(options.clock)
        self.options = replace(options, clock=self._clock)
        self.scheduler = Scheduler()
        self.fullness = 0.0  # of the store, from 0 to 1
        self.push = Sender(store, options.push_services)
        self.rooms: dict[str, LiveRoom] = {}
        self.kept_game_ended: Callable[[LiveRoom, int], None] | None = None
        self._loading: dict[str, asyncio.Task[LiveRoom | None]] = {}
        self._workers: frozenset[str] = frozenset()
        self.available = True
        self._outage_causes: set[str] = set()  # each is logged once in an outage
        self._closing = asyncio.Event()
        self._chores: list[asyncio.Task[None]] = []

    async def open(self) -> None:
        await asyncio.gather(self._renew(), self._gauge())
        chores = (self._renew, self._gauge, self._tick)
        self._chores = [asyncio.create_task(self._each_tick(chore)) for chore in chores]

    async def close(self) -> None:
        self._closing.set()
        rooms = list(self.rooms.values())
        for room in rooms:
            room.close(unavailable())
        await self.bots.close()
        await self.push.close()
        # A store that is down must not hold up the exit. What is in flight is safe either way.
        await asyncio.wait([*self._chores, *(room.task for room in rooms)], timeout=0.5)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.store.close(), 1)

    async def create(self, settings: Settings) -> Created:
        token, now = identity.new_token(), self.options.clock()
        context = Context(identity.device_of(token), now, identity.new_seed)
        while True:
            room, events = open_room(identity.new_code(), settings, context)
            first = commit_after(None, commit_envelope(now, map(encode, events)))
            if await self.store.create(room.code, first, timers.lifetime(room, now)):
                return Created(room.code, token)

    async def room(self, typed: str, payer_in: Callable[[str], Payer]) -> LiveRoom:
        """`payer_in` is given the code, and names who pays if the room must be loaded."""
        code = identity.read_code(typed)
        while (room := self.rooms.get(code)) is None or room.closed:
            if code not in self._loading:
                load = partial(self._load, code, payer := payer_in(code))
                self._loading[code] = asyncio.create_task(payer.account.share.part().pace(load))
            if await asyncio.shield(self._loading[code]) is None:
                raise no_room()
        return room

    async def open_tables(self) -> list[OpenTable]:
        return [
            msgspec.json.decode(listing, type=OpenTable) for listing in await self.store.listed(_OPEN_TABLES)
        ]

    def outage(self, error: Unavailable) -> None:
        if (cause := str(error)) not in self._outage_causes:
            self._outage_causes.add(cause)
            log.error("The store is unavailable: %s", cause)
        if self.available:
            self.available = False
            self._tell_all(Status(available=False))

    async def _load(self, code: str, payer: Payer) -> LiveRoom | None:
        try:
            stored, notes = await asyncio.gather(self.store.load(code), self.store.notes(code))
            replica = await Replica.load(stored) if stored else None
        finally:
            del self._loading[code]
        if replica is None:
            return None
        room = self.rooms[code] = LiveRoom(
            self.store, replica, self.options, self.bots, self.push, self.outage, payer
        )
        room.kept_game_ended = self.kept_game_ended
        for note in notes:
            room.noted(note)
        self.store.follow(code, room)
        room.task.add_done_callback(lambda _: self._forget(room))
        metrics.ROOMS.inc()
        return room

    def _forget(self, room: LiveRoom) -> None:
        metrics.ROOMS.dec()
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]
            self.store.unfollow(room.code)

    async def _each_tick(self, chore: Callable[[], Awaitable[None]]) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), self.options.tick / 1000)
                return
            try:
                await chore()
            except Exception:
                log.exception("Housekeeping failed")

    async def _tick(self) -> None:
        metrics.publish_appends()
        for count, room in enumerate(list(self.rooms.values()), 1):
            room.tick()
            if count % 100 == 0:
                await asyncio.sleep(0)  # moves go in between

    async def _gauge(self) -> None:
        asked_at = self._clock.steady()
        try:
            now, fullness = await self.store.gauge()
        except Unavailable:  # the lease's renewal reports it
            return
        if now is not None and self.options.follow_store_clock:
            self._clock.set(now, asked_at)
        if self.fullness < NO_NEW_ROOMS <= fullness:
            log.warning("The store is %.0f%% full, so new rooms are refused", fullness * 100)
        self.fullness = fullness
        metrics.FULLNESS.set(fullness)

    async def _renew(self) -> None:
        try:
            workers = await self.store.renew(_LEASE_TICKS * self.options.tick)
        except Unavailable as error:
            self.outage(error)
            for room in self.rooms.values():
                room.stall()
            return
        if self._workers - workers:  # a worker's players have lapsed with it
            for room in self.rooms.values():
                room.presence.changed = True
        self._workers = workers
        if not self.available:
            log.warning("The store is back")
            self._outage_causes.clear()
            self.available = True
            self._tell_all(Status(available=True))
            for room in self.rooms.values():
                room.recover()

    def _tell_all(self, status: Status) -> None:
        message = encode(status)
        for room in self.rooms.values():
            room.viewers.post(room.viewers.all, message)
