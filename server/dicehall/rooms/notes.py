"""A room's notes: chat and tentative holds. They have a task of their own, so none delays a move."""

import asyncio
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import msgspec

from dicehall.games.notes import topic
from dicehall.rooms.jobs import Done
from dicehall.rooms.refusals import unavailable
from dicehall.rooms.scheduler import Share, pause
from dicehall.store.log import Store, Unavailable
from dicehall_protocol import Refused
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import Note, Said

_AT_ONCE = 100  # a move that shares their round trip to the store waits for no more than these
_MOST_WAITING = 10_000

_note: msgspec.json.Decoder[Any] = msgspec.json.Decoder(Note)


class _Posted(NamedTuple):
    note: Note
    done: Done


class Notes:
    def __init__(
        self,
        store: Store,
        code: str,
        show: Callable[[Note, bytes], None],
        outage: Callable[[Unavailable], None],
        share: Share,
    ) -> None:
        self._store = store
        self._code = code
        self._show = show
        self._outage = outage
        self._share = share
        self._kept: dict[str, dict[Hashable, Note]] = {}  # by topic, oldest first
        self._waiting: deque[_Posted] = deque()
        self._stale = False  # the store may hold notes that no hint will bring
        self._task: asyncio.Task[None] | None = None

    def in_sight(self, table: int | None) -> list[Note]:
        topics = (list(notes.values()) for notes in self._kept.values())
        return [note for notes in topics if notes[0].table in (None, table) for note in notes]

    def post(self, note: Note, done: Done) -> None:
        """Store a note, and then show it."""
        if len(self._waiting) >= _MOST_WAITING:
            done(Refused("too_fast", "Too much is being said in this room at once. Wait a moment."))
        else:
            self._waiting.append(_Posted(note, done))
            self._start()

    def hear(self, payload: bytes) -> None:
        """Show a note that is stored, unless it has been shown."""
        note: Note = _note.decode(payload)
        if not self._knows(note):
            name, keep = topic(note)
            kept = self._kept.setdefault(name, {})
            kept[_identity(note)] = note
            if len(kept) > keep:
                del kept[next(iter(kept))]
            self._show(note, payload)

    def missed(self) -> None:
        self._stale = True
        self._start()

    def detach(self) -> None:
        self._show = lambda *_: None  # a note may still be on its way

    def _knows(self, note: Note) -> bool:
        return _identity(note) in self._kept.get(topic(note)[0], ())

    def _start(self) -> None:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._share.pace(self._run))

    async def _run(self) -> None:
        while self._waiting or self._stale:
            posted = [self._waiting.popleft() for _ in range(min(_AT_ONCE, len(self._waiting)))]
            failure = None
            try:
                await self._exchange([each.note for each in posted])
            except Unavailable as error:
                self._outage(error)  # the recovery will say that notes were missed
                failure = unavailable()
                posted += self._waiting
                self._waiting.clear()
            for each in posted:
                each.done(failure)

    async def _exchange(self, notes: list[Note]) -> None:
        if self._stale:
            self._stale = False
            for payload in await self._store.notes(self._code):
                self.hear(payload)
                await pause()
        # Of a line that was sent twice, one is kept. Of holds, each replaces the one before.
        new: dict[Hashable, Note]
        new = {_identity(note): note for note in notes if isinstance(note, Said) and not self._knows(note)}
        new |= {topic(note): note for note in notes if not isinstance(note, Said)}
        payloads = [encode(note) for note in new.values()]
        writes = [
            self._store.note(self._code, name, payload, keep)
            for (name, keep), payload in zip(map(topic, new.values()), payloads, strict=True)
        ]
        await asyncio.gather(*writes)
        for payload in payloads:
            self.hear(payload)
            await pause()


def _identity(note: Note) -> Hashable:
    """A line that is resent has a later time, but the same id."""
    return (note.id, note.player) if isinstance(note, Said) else note
