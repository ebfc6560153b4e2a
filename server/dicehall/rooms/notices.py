"""Calls people back to a room. The worker that stored a commit sends its notices, so each goes once."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from dicehall.games import Room, notices
from dicehall.games.notices import Notice
from dicehall.push.sender import Sender
from dicehall.rooms.effects import CommitEffects
from dicehall.rooms.viewer import Viewer
from dicehall.store.log import Unavailable

# By then every worker has told the store who is looking, and in a brisk game the turn has been taken.
_WAIT_TICKS = 2

Looking = Callable[[], Awaitable[set[str]]]  # the devices, on any worker, whose page is in front


class _Waiting(NamedTuple):
    tick: int  # at which it is due
    steps: list[int]  # of the turns that began
    finished: bool


class Notices:
    def __init__(self, code: str, sender: Sender) -> None:
        self._code = code
        self._sender = sender
        self._ticks = 0
        self._waiting: deque[_Waiting] = deque()
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._tasks)

    def hear(self, effects: CommitEffects) -> None:
        if not effects.turns and not effects.finished:
            return
        # Whoever began a turn by a move of their own knows of it.
        steps = [step for player, step in effects.turns.items() if player not in effects.movers]
        if steps or effects.finished:
            self._waiting.append(_Waiting(self._ticks + _WAIT_TICKS, steps, effects.finished))

    def tick(self) -> bool:
        """Whether any are due."""
        self._ticks += 1
        return self._is_due()

    def send_due(self, room: Room, here: Mapping[str, Collection[Viewer]], looking: Looking) -> None:
        """Send those that are still true of the room."""
        due: dict[str, Notice] = {}
        while self._is_due():
            waiting = self._waiting.popleft()
            due |= notices.of_turns(room, waiting.steps)
            due |= notices.of_finish(room) if waiting.finished else {}
        # Most players are looking, and on this worker. For them the store need not be asked.
        due = {
            device: notice
            for device, notice in due.items()
            if all(tab.hidden for tab in here.get(device, ()))
        }
        if due:
            self._tasks.add(task := asyncio.create_task(self._send(due, looking)))
            task.add_done_callback(self._tasks.discard)

    def _is_due(self) -> bool:
        return bool(self._waiting) and self._waiting[0].tick < self._ticks

    async def _send(self, due: dict[str, Notice], looking: Looking) -> None:
        with suppress(Unavailable):
            subscribed = await self._sender.subscriptions.of(self._code, list(due))
            present = await looking() if subscribed else set()
            for device in subscribed.keys() - present:
                self._sender.send(due[device], device, subscribed[device])
