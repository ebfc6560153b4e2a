"""Guests who throw on their turn, and tables that time each throw."""

import asyncio
import secrets
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from random import random
from time import perf_counter
from typing import Any

import msgspec

from bench.rig.link import HEARTBEAT_S, PATIENCE_S
from bench.rig.websocket import WebSocket


# The few fields that a guest reads, of whichever messages and events have them.
class _Event(msgspec.Struct, gc=False):
    type: str
    player: Any = None
    step: int = 0
    number: int = 0


class _Turn(msgspec.Struct):
    player: int
    step: int


class _View(msgspec.Struct):
    turn: _Turn | None = None


class _Message(msgspec.Struct, gc=False):
    type: str
    events: tuple[_Event, ...] = ()
    you: tuple[int, ...] = ()
    room: _View | None = None
    available: bool = False
    code: str = ""


_decode = lru_cache(1024)(msgspec.json.Decoder(_Message).decode)  # a table's guests get the same frames


@dataclass
class Table:
    number: int
    size: int
    pace: float  # seconds from a turn to its throw
    sent: list[float] = field(default_factory=list)  # when each throw was made
    seen: list[float] = field(default_factory=list)  # when the last of the table saw it
    witnesses: Counter[int] = field(default_factory=Counter)  # by the number of the throw

    def see(self, throw: int) -> None:
        self.witnesses[throw] += 1
        if self.witnesses[throw] == self.size:
            del self.witnesses[throw]
            self.seen.append(perf_counter())

    def delays(self, since: float, until: float) -> list[float]:
        """Of the throws made between two times. One that some have yet to see counts until now."""
        seen = self.seen + [perf_counter()] * (len(self.sent) - len(self.seen))
        return [end - start for start, end in zip(self.sent, seen, strict=True) if since <= start < until]

    def longest_gap(self, since: float, until: float) -> float:
        """The longest that the table went without seeing a throw, between two times."""
        times = [since, *(at for at in self.seen if since < at < until), until]
        return max(later - earlier for earlier, later in pairwise(times))


class Guest(WebSocket):
    """It keeps the page's heartbeat. Where a page would reconnect, it stays and is counted as dropped."""

    def __init__(self, table: Table, worker: int, name: str, token: str | None = None) -> None:
        super().__init__()
        self.table = table
        self.worker = worker
        self.seat: int | None = None
        self.chat_heard = 0
        self.refusals: Counter[str] = Counter()
        self._hello = {"token": token or secrets.token_hex(16), "name": name, "card": table.number}
        self._loop = asyncio.get_running_loop()
        self._step = -1  # of its latest turn
        self._unanswered: bytes | None = None  # its throw, until it sees it
        self._pinged_at: float | None = None
        self._pong_was_late = False

    @property
    def dropped(self) -> bool:
        return self.closed or self._pong_was_late or self._pong_is_late()

    def command(self, type: str, **fields: object) -> None:
        self.send(msgspec.json.encode({"type": type, **fields}))

    def on_open(self) -> None:
        self.command("hello", **self._hello)
        self._loop.call_later(HEARTBEAT_S * random(), self._ping)

    def on_text(self, text: bytes) -> None:
        message = _decode(text)
        for event in message.events:
            if event.type == "thrown":
                self._unanswered = None
                self.table.see(event.number)
            elif event.type == "turn" and event.player == self.seat:
                self._take_turn(event.step)
        if not message.events:
            self._receive(message)

    def _receive(self, message: _Message) -> None:
        match message:
            case _Message("welcome", you=[seat], room=_View(turn)):
                self.seat = seat
                if turn and turn.player == seat:
                    self._take_turn(turn.step)
            case _Message("pong"):
                self._pong_was_late |= self._pong_is_late()
                self._pinged_at = None
                self._loop.call_later(HEARTBEAT_S, self._ping)
            case _Message("status", available=True) if self._unanswered:
                self.send(self._unanswered)
            case _Message("said"):
                self.chat_heard += 1
            case _Message("error"):
                self.refusals[message.code] += 1

    def _take_turn(self, step: int) -> None:
        if step == self._step:
            return
        self._step = step
        if pace := self.table.pace:
            # All tables begin at the same instant, but real ones do not stay in step.
            self._loop.call_later(pace if self.table.sent else pace * random(), self._throw)
        else:
            self._throw()

    def _throw(self) -> None:
        self._unanswered = b'{"type":"throw","step":%d}' % self._step
        self.table.sent.append(perf_counter())
        self.send(self._unanswered)

    def _ping(self) -> None:
        self._pinged_at = perf_counter()
        self.command("ping")

    def _pong_is_late(self) -> bool:
        return self._pinged_at is not None and perf_counter() - self._pinged_at > PATIENCE_S
