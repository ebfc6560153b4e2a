"""Guests who throw on their turn, and tables that time each throw."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from random import random
from time import perf_counter
from typing import Any, NamedTuple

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


class _Heard(NamedTuple):
    throws: list[int]  # by their numbers
    turns: dict[int, int]  # each player's step
    other: _Message | None


_decode = msgspec.json.Decoder(_Message).decode


@lru_cache(1024)  # a table's guests get the same frames
def _read(text: bytes) -> _Heard:
    events = (message := _decode(text)).events
    throws = [event.number for event in events if event.type == "thrown"]
    turns = {event.player: event.step for event in events if event.type == "turn"}
    return _Heard(throws, turns, None if events else message)


@dataclass
class Table:
    number: int
    size: int
    pace: float  # seconds from a turn to its throw
    sent: list[float] = field(default_factory=list)  # when each throw was made
    seen: list[float] = field(default_factory=list)  # when the last of the table saw it
    witnesses: dict[int, int] = field(default_factory=dict)  # by the number of the throw
    resting: bool = False  # its guests send nothing
    put_off: Callable[[], None] | None = None  # the throw that came due meanwhile

    def play_on(self) -> None:
        throw, self.put_off, self.resting = self.put_off, None, False
        if throw:
            throw()

    def see(self, throw: int) -> None:
        if (count := self.witnesses.pop(throw, 0) + 1) < self.size:
            self.witnesses[throw] = count
        else:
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
        throws, turns, other = _read(text)
        for number in throws:
            self._unanswered = None
            self.table.see(number)
        if self.seat in turns:
            self._take_turn(turns[self.seat])
        elif other:
            self._receive(other)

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
        if self.table.resting:
            self.table.put_off = self._throw
            return
        self._unanswered = b'{"type":"throw","step":%d}' % self._step
        self.table.sent.append(perf_counter())
        self.send(self._unanswered)

    def _ping(self) -> None:
        if self.table.resting:
            self._loop.call_later(HEARTBEAT_S, self._ping)
            return
        self._pinged_at = perf_counter()
        self.command("ping")

    def _pong_is_late(self) -> bool:
        return self._pinged_at is not None and perf_counter() - self._pinged_at > PATIENCE_S
